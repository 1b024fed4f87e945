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
    /// The document's byte at which the line above it ends.
    pub(super) line_above_end: usize,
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
    /// Whether its language is `tag`, as in `text`, `text{2}` or `{.text .no-copy}`.
    pub(super) fn has_tag(&self, tag: &str) -> bool {
        let mut words = self.info.split([' ', '\t', ',', ':', '{', '}']);
        let language = match self.info.starts_with('{') {
            true => words.find_map(|word| word.strip_prefix('.')),
            false => words.next(),
        };
        language == Some(tag)
    }

    /// The index of the first line of the content that was written to open a fence like this one.
    pub(super) fn inner_opening(&self) -> Option<usize> {
        self.content.lines().position(|line| without_margin(line).starts_with(&self.opening))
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

/// The index of a line in `rest`, the text after a diagram, that closes a code sample which was never
/// opened. That sample's opening line may have closed the diagram.
///
/// This pairs up the lines themselves, since CommonMark sees no fence inside a block of HTML.
pub(super) fn unpaired_line(rest: &str, is_marker: impl Fn(&str) -> bool) -> Option<usize> {
    // The index and the marks of the line that opened the current fence, and whether it has a tag.
    let mut open: Option<(usize, &str, bool)> = None;
    for (index, line) in rest.lines().map(without_margin).enumerate() {
        let tag = line.trim_start_matches(if line.starts_with('~') { '~' } else { '`' });
        let marks = &line[..line.len() - tag.len()];
        let has_tag = !tag.trim().is_empty();
        let is_fence = marks.len() >= 3 && !tag.contains('`');
        match open {
            None if is_marker(line) => return None,
            None if is_fence => open = Some((index, marks, has_tag)),
            Some((first, opening, false)) if is_fence && has_tag && marks.starts_with(opening) => {
                return Some(first);
            }
            Some((_, opening, _)) if !has_tag && marks.starts_with(opening) => open = None,
            _ => {}
        }
    }
    open.filter(|&(_, _, has_tag)| !has_tag).map(|(first, ..)| first)
}

/// `line` without its indentation and the marks of lists and block quotes.
fn without_margin(line: &str) -> &str {
    line.trim_start_matches(|c: char| c.is_ascii_digit() || " \t>-*+.)".contains(c))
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
