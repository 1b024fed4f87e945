//! Fenced code blocks, and the signs that one holds more than its author meant it to.
//!
//! A fence that has lost its closing line runs on to the next fence, and takes in the text between
//! the two. Replacing its content would delete that text.

/// A fenced code block that is closed.
pub(crate) struct Fence {
    /// The number of its opening line.
    pub line: usize,
    pub content: String,
    /// Whether git has left a merge conflict inside it. The conflict's own lines are not in `content`.
    pub has_conflict: bool,
    /// Why it may have lost its closing line.
    pub overrun: Option<Overrun>,
    pub(super) info: String,
    /// The backticks or tildes that open it.
    pub(super) opening: String,
}

/// A line which shows that a fence does not end where its author meant it to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Overrun {
    pub line: usize,
    /// Completes a sentence that begins with "line N".
    pub sign: &'static str,
}

impl Fence {
    pub(super) fn has_tag(&self, tag: &str) -> bool {
        self.info.split([' ', '\t', ',']).next() == Some(tag)
    }

    /// The index of the first line of the content that was written to open a fence like this one.
    pub(super) fn inner_opening(&self) -> Option<usize> {
        self.content.lines().position(|line| line.trim_start().starts_with(&self.opening))
    }

    /// The index of the first line of the content that is no part of any diagram, and what it is.
    pub(super) fn foreign_line(
        &self,
        is_marker: impl Fn(&str) -> bool,
    ) -> Option<(usize, &'static str)> {
        let opening = self.inner_opening();
        let mut follows_empty_line = false;
        for (index, line) in self.content.lines().enumerate() {
            if Some(index) == opening {
                return Some((index, "opens another fence inside it"));
            }
            if is_marker(line) {
                return Some((index, "is a marker inside it"));
            }
            if follows_empty_line && is_heading(line) {
                return Some((index, "is a heading inside it"));
            }
            follows_empty_line = line.trim().is_empty();
        }
        None
    }

    /// Whether it is a MyST directive such as `{note}`, whose content is Markdown and not code.
    pub(super) fn is_directive(&self) -> bool {
        const OF_CODE: [&str; 6] =
            ["code", "sourcecode", "literalinclude", "raw", "markdown", "md"];
        let name = self.info.strip_prefix('{').and_then(|rest| rest.split_once('}'));
        name.is_some_and(|(name, _)| {
            name.starts_with(|c: char| c.is_ascii_alphabetic())
                && !OF_CODE.iter().any(|code| name.split([' ', ',', '-']).next() == Some(code))
        })
    }
}

/// Whether `line` is a heading such as `## Next`. A board's row such as `# R #` is none.
fn is_heading(line: &str) -> bool {
    let words = line.trim_start_matches('#');
    let is_word = |word: &str| word.chars().filter(|c| c.is_alphabetic()).count() >= 3;
    line.starts_with('#')
        && words.starts_with(' ')
        && !words.contains('#')
        && words.split(' ').any(is_word)
}

/// A fence around `content`, with `opening` lengthened until no line of that could close it.
pub(crate) fn fenced(opening: &str, info: &str, content: &str) -> String {
    let mark = &opening[..1];
    let run =
        |line: &str| line.trim_start().len() - line.trim_start().trim_start_matches(mark).len();
    let longest = content.lines().map(run).max().unwrap_or(0);
    let fence = mark.repeat(opening.len().max(longest + 1));
    format!("{fence}{info}\n{content}{fence}")
}
