//! Fenced code blocks.

#[derive(Clone)]
pub(crate) struct Fence {
    pub content: String,
    /// Whether git has left a merge conflict inside it. The conflict's own lines are not in `content`.
    pub has_conflict: bool,
    /// Its language and attributes.
    pub info: String,
    /// The backticks or tildes that open it.
    pub(super) opening: String,
}

/// The languages of the fences that boardwright writes.
const OWN_TAGS: [&str; 2] = ["text", "json"];

impl Fence {
    /// A fence around `content`. It keeps the marks and the attributes of the `old` one.
    pub fn new(tag: &str, content: &str, old: Option<&Self>) -> Self {
        let info = match old {
            Some(old) if old.has_own_tag() => old.info.replacen(old.tag(), tag, 1),
            Some(old) => old.info.clone(),
            None => tag.to_owned(),
        };
        let opening = old.map_or("```", |old| &old.opening).to_owned();
        Self { content: content.to_owned(), has_conflict: false, info, opening }
    }

    /// Its language, which is `text` in `text`, `text{2}` and `{.text .no-copy}`.
    pub fn tag(&self) -> &str {
        let mut words = self.info.split([' ', '\t', ',', ':', '{', '}']);
        let language = match self.info.starts_with('{') {
            true => words.find_map(|word| word.strip_prefix('.')),
            false => words.next(),
        };
        language.unwrap_or_default()
    }

    pub(super) fn has_own_tag(&self) -> bool {
        OWN_TAGS.contains(&self.tag())
    }

    /// Whether a line of the content was written to open another fence, so that this one has lost its end.
    pub(super) fn has_inner_opening(&self) -> bool {
        let is_margin = |c: char| c.is_ascii_digit() || " \t>-*+.)".contains(c);
        self.content
            .lines()
            .any(|line| line.trim_start_matches(is_margin).starts_with(&self.opening))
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

    /// Its Markdown, with marks so long that no line of the content could close it.
    pub fn markdown(&self) -> String {
        let mark = &self.opening[..1];
        let marks_at_start =
            |line: &str| line.trim_start().len() - line.trim_start().trim_start_matches(mark).len();
        let longest = self.content.lines().map(marks_at_start).max().unwrap_or(0);
        let marks = mark.repeat(self.opening.len().max(longest + 1));
        format!("{marks}{}\n{}{marks}", self.info, self.content)
    }
}
