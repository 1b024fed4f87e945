//! A marker, the block that it may own, and the Markdown that is written for it.

use std::ops::Range;

use super::Edit;

pub struct Marker {
    /// The line of its `<!--`, counted from 1.
    pub line: usize,
    /// The command line after `boardwright`.
    pub command: String,
    /// The comment's further lines, and the number of the first.
    pub body: String,
    pub body_line: usize,
    /// From `<!--` to the end of the line with `-->`.
    pub(super) comment: Range<usize>,
    /// What a new line must begin with to stay in the same list or block quote.
    pub(super) prefix: String,
    /// Whether the line after the comment has text on it.
    pub(super) text_follows: bool,
    pub(super) next: Option<Block>,
}

/// The block after a marker, if it is of a kind that a marker can own.
pub(super) struct Block {
    pub kind: Kind,
    /// The end of its last line.
    pub end: usize,
    pub text_follows: bool,
}

pub(super) enum Kind {
    Fence(Fence),
    Image(Image),
}

pub struct Fence {
    pub content: String,
    pub(super) info: String,
    /// The backticks or tildes that open it.
    pub(super) opening: String,
}

pub struct Image {
    pub(super) alt: String,
    pub(super) url: String,
    pub(super) title: String,
}

impl Image {
    /// Formatters may wrap the words differently.
    pub fn has_alt(&self, alt: &str) -> bool {
        self.alt.split_whitespace().eq(alt.split_whitespace())
    }
}

impl Marker {
    /// The next block, if it is a fence tagged `tag`.
    pub fn fence(&self, tag: &str) -> Option<&Fence> {
        let Kind::Fence(fence) = &self.next.as_ref()?.kind else { return None };
        (fence.info.split([' ', '\t', ',']).next() == Some(tag)).then_some(fence)
    }

    /// The next block, if it is an image line that points to `path`.
    pub fn image(&self, path: &str) -> Option<&Image> {
        let Kind::Image(image) = &self.next.as_ref()?.kind else { return None };
        let normal = |url: &str| encode_url(url.trim_start_matches("./")).replace("%25", "%");
        (normal(&image.url) == normal(path)).then_some(image)
    }

    /// About how many bytes `content` would take in the marker's list or block quote.
    pub fn nested_size(&self, content: &str) -> usize {
        content.lines().count().saturating_mul(self.prefix.len()).saturating_add(content.len())
    }

    /// Puts `content` after the marker, in its own fence if it has one.
    pub fn set_fence(&self, tag: &str, content: &str) -> Edit {
        let old = self.fence(tag);
        let (opening, info) = old.map_or(("```", tag), |old| (&old.opening, &old.info));
        let (end, _) = self.extent(old.is_some());
        self.edit(self.comment.end..end, &format!("\n\n{}", fenced(opening, info, content)))
    }

    /// Puts an image line after the marker, in place of its own if it has one.
    pub fn set_image(&self, path: &str, alt: &str) -> Edit {
        let old = self.image(path);
        let title = old.filter(|old| !old.title.is_empty());
        let title = title.map_or(String::new(), |old| format!(" \"{}\"", escape(&old.title)));
        let (end, text_follows) = self.extent(old.is_some());
        // Without an empty line, the next line would join the image's paragraph.
        let gap = if text_follows && old.is_none() { "\n" } else { "" };
        let line = format!("\n\n![{}]({}{title}){gap}", escape(alt), encode_url(path));
        self.edit(self.comment.end..end, &line)
    }

    /// Replaces the marker with `markdown`, and its next block too if it `owns` that.
    pub fn replace(&self, markdown: &str, owns: bool) -> Edit {
        let (end, text_follows) = self.extent(owns);
        let gap = if text_follows { "\n" } else { "" };
        self.edit(self.comment.start..end, &format!("{markdown}{gap}"))
    }

    /// A fence of its own around `content`.
    pub fn fenced(tag: &str, content: &str) -> String {
        fenced("```", tag, content)
    }

    /// Where what the marker owns ends, and whether text follows at once.
    fn extent(&self, owns_next: bool) -> (usize, bool) {
        match self.next.as_ref().filter(|_| owns_next) {
            Some(block) => (block.end, block.text_follows),
            None => (self.comment.end, self.text_follows),
        }
    }

    /// The first line of `lines` continues the line on which `range` begins.
    fn edit(&self, range: Range<usize>, lines: &str) -> Edit {
        let mut lines = lines.split('\n');
        let mut text = lines.next().unwrap_or_default().to_owned();
        for line in lines {
            text.extend(["\n", &self.prefix, line]);
            text.truncate(text.trim_end_matches([' ', '\t']).len());
        }
        Edit { range, text }
    }
}

/// Lengthens `opening` until no line of `content` could close it.
fn fenced(opening: &str, info: &str, content: &str) -> String {
    let mark = &opening[..1];
    let run =
        |line: &str| line.trim_start().len() - line.trim_start().trim_start_matches(mark).len();
    let longest = content.lines().map(run).max().unwrap_or(0);
    let fence = mark.repeat(opening.len().max(longest + 1));
    format!("{fence}{info}\n{content}{fence}")
}

/// Makes `text` mean only itself inside an image's brackets or quotes.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for c in text.chars() {
        escaped.extend("\\`*_[]<>&\"~$|".contains(c).then_some('\\'));
        escaped.push(if c == '\n' { ' ' } else { c });
    }
    escaped
}

fn encode_url(path: &str) -> String {
    let encode = |c: char| match c {
        '/' | '.' | '-' | '_' | '+' | '@' => c.to_string(),
        _ if c.is_alphanumeric() => c.to_string(),
        _ => c.to_string().bytes().map(|byte| format!("%{byte:02X}")).collect(),
    };
    path.chars().map(encode).collect()
}
