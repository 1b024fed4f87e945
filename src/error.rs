//! What went wrong, and where in the input.

use std::ops::Range;
use std::{fmt, io};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};

use crate::setting::{Message, MethodNames, Setting, SettingNames};
use crate::words::{printable, shorten};

pub(crate) type Result<T> = std::result::Result<T, Error>;

/// Characters shown on each side of the caret.
const CONTEXT: usize = 44;
const FILE_NAME_WIDTH: usize = 300;

/// The kinds of [`Error`], for programs to match on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not a piece list.
    InvalidList,
    /// The board has no such square.
    NoSuchSquare,
    /// The board has no such player.
    NoSuchPlayer,
    /// No built-in board has that name.
    NoSuchBoard,
    /// The pieces cannot stand like that: a shared square, one too many, another player's path.
    InvalidPosition,
    /// The board file breaks a rule.
    InvalidBoard,
    /// The diagram is damaged or missing.
    InvalidDiagram,
    /// The text is not a garden, or the garden has no eggs to hunt.
    InvalidGarden,
    /// The options contradict each other, or the format cannot show one.
    InvalidOption,
    /// The input is past a documented limit.
    TooLarge,
    /// Reading failed. The [`source`](std::error::Error::source) is the [`io::Error`].
    Read,
    /// Writing failed. The [`source`](std::error::Error::source) is the [`io::Error`].
    Write,
    /// The text is not a move, or the move is impossible.
    InvalidMove,
}

/// Bad input or failed I/O, with its place, cause and help.
///
/// `Display` gives one line, and [`report`](Self::report) the whole message.
///
/// ```
/// use boardwright::{Board, ErrorKind};
///
/// let error = Board::sorry().position("[9, 5]").unwrap_err();
/// assert_eq!(error.kind(), ErrorKind::InvalidPosition);
/// assert_eq!((error.line(), error.column()), (Some(1), Some(5)));
/// assert!(error.report().contains("5 slides to 9"));
/// ```
pub struct Error(Box<Details>);

struct Details {
    is_illegal_move: bool,
    kind: ErrorKind,
    message: Message,
    /// Ways to fix the input. Any one of them is enough.
    helps: Vec<Message>,
    /// The file's name, and how many of its lines come before the input.
    file: Option<(String, usize)>,
    excerpt: Option<Excerpt>,
    source: Option<io::Error>,
}

/// The part of one line around the offending text.
struct Excerpt {
    /// Where the offending text begins in its text.
    place: Bookmark,
    line: usize,
    column: usize,
    shown: Vec<char>,
    /// How many characters of the line come before `shown`.
    skipped: usize,
    /// Ranges of characters of the line. The first is the offending text.
    labels: Vec<(Range<usize>, String)>,
}

/// A byte of a text with its line and column, from which a later place is found without counting
/// from the start again.
#[derive(Clone, Copy, Default)]
pub(crate) struct Bookmark {
    byte: usize,
    lines_above: usize,
    chars_before: usize,
}

impl Bookmark {
    /// The bookmark for a later `byte` of the same `text`.
    pub fn advanced(self, text: &str, byte: usize) -> Self {
        let from = if self.byte <= byte { self } else { Self::default() };
        let between = &text[from.byte..byte];
        let chars_before = match between.rsplit_once('\n') {
            Some((_, line)) => line.chars().count(),
            None => from.chars_before + between.chars().count(),
        };
        Self { byte, lines_above: from.lines_above + between.matches('\n').count(), chars_before }
    }
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            is_illegal_move: false,
            kind,
            message: message.into(),
            helps: Vec::new(),
            file: None,
            excerpt: None,
            source: None,
        }))
    }

    pub(crate) fn reading(source: io::Error) -> Self {
        Self::new(ErrorKind::Read, format!("cannot read the input: {source}")).caused_by(source)
    }

    pub(crate) fn writing(source: io::Error) -> Self {
        Self::new(ErrorKind::Write, format!("cannot write the output: {source}")).caused_by(source)
    }

    pub(crate) fn caused_by(mut self, source: io::Error) -> Self {
        self.0.source = Some(source);
        self
    }

    /// Adds a way to fix the input.
    pub(crate) fn with_help(mut self, help: impl Into<Message>) -> Self {
        self.0.helps.push(help.into());
        self
    }

    /// Drops the help texts so far, for a caller that knows better ones.
    pub(crate) fn without_help(mut self) -> Self {
        self.0.helps.clear();
        self
    }

    /// Changes the kind, if it is `from`.
    pub(crate) fn replace_kind(mut self, from: ErrorKind, to: ErrorKind) -> Self {
        if self.0.kind == from {
            self.0.kind = to;
        }
        self
    }

    /// Adds a help text in which `{}` stands for any one of `settings`.
    pub(crate) fn suggest(self, settings: &[Setting], help: impl AsRef<str>) -> Self {
        self.with_help(Message::naming(settings, help.as_ref()))
    }

    /// Points at the bytes `span` of `text`.
    pub(crate) fn at(self, text: &str, span: Range<usize>) -> Self {
        self.at_after(Bookmark::default(), text, span)
    }

    /// Like [`at`](Self::at), in time that follows the distance from `bookmark`.
    pub(crate) fn at_after(mut self, bookmark: Bookmark, text: &str, span: Range<usize>) -> Self {
        let (place, chars_of_span) = find(bookmark, text, span);
        let line = place.lines_above + 1;
        let skipped = chars_of_span.start.saturating_sub(CONTEXT);
        let before = text[..place.byte].char_indices().rev().take(chars_of_span.start - skipped);
        let first = before.last().map_or(place.byte, |(byte, _)| byte);
        let chars = text[first..].chars().take_while(|&c| c != '\n').take(2 * CONTEXT + 1);
        self.0.excerpt = Some(Excerpt {
            place,
            line,
            column: chars_of_span.start + 1,
            shown: chars.map(|c| if c == '\t' { ' ' } else { printable(c) }).collect(),
            skipped,
            labels: vec![(chars_of_span, String::new())],
        });
        self
    }

    /// Points into `line`, for an error about its end from byte `start` on. An error that points
    /// nowhere yet gets the whole line.
    pub(crate) fn in_end_of(self, line: &str, start: usize) -> Self {
        let Some(excerpt) = &self.0.excerpt else { return self.at(line, 0..line.len()) };
        let byte = |chars: usize| match line[start..].char_indices().nth(chars) {
            Some((offset, _)) => start + offset,
            None => line.len(),
        };
        let (chars, _) = &excerpt.labels[0];
        let span = byte(chars.start)..byte(chars.end);
        self.at(line, span)
    }

    /// Turns an error about an impossible position into one about the move that would lead there.
    pub(crate) fn of_illegal_move(mut self) -> Self {
        self.0.is_illegal_move = self.0.kind == ErrorKind::InvalidPosition;
        self.replace_kind(ErrorKind::InvalidPosition, ErrorKind::InvalidMove)
    }

    /// Whether a move was understood, and is impossible. Its [`kind`](Self::kind) may be that of a
    /// mistyped one.
    pub fn is_illegal_move(&self) -> bool {
        self.0.is_illegal_move
    }

    /// Writes `label` beside the caret.
    pub(crate) fn with_label(mut self, label: String) -> Self {
        if let Some(excerpt) = &mut self.0.excerpt {
            excerpt.labels[0].1 = label;
        }
        self
    }

    /// Marks a second span of the text given to [`at`](Self::at), if the excerpt shows it.
    pub(crate) fn with_secondary_label(
        mut self,
        text: &str,
        span: Range<usize>,
        label: String,
    ) -> Self {
        if let Some(excerpt) = &mut self.0.excerpt
            && let Some(between) = text.get(span.start..excerpt.place.byte)
            && !between.contains('\n')
            && let Some(start) = excerpt.place.chars_before.checked_sub(between.chars().count())
            && (excerpt.skipped..excerpt.column - 1).contains(&start)
        {
            excerpt.labels.push((start..start + text[span].chars().count(), label));
        }
        self
    }

    /// Shifts the line number, for a text given to [`at`](Self::at) that began on line `first` of
    /// the input.
    pub(crate) fn on_line(mut self, first: usize) -> Self {
        if let Some(excerpt) = &mut self.0.excerpt {
            excerpt.line = excerpt.line.saturating_add(first.saturating_sub(1));
        }
        self
    }

    /// Names the file that the input came from, and the line of it on which the input began.
    pub(crate) fn in_file(mut self, name: &str, first_line: usize) -> Self {
        self.0.file = Some((shorten(name, FILE_NAME_WIDTH), first_line.saturating_sub(1)));
        self
    }

    /// What kind of error this is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The name that [`in_file`](Self::in_file) gave.
    pub(crate) fn file(&self) -> Option<&str> {
        self.0.file.as_ref().map(|(name, _)| name.as_str())
    }

    /// The error's line, counted from 1.
    pub fn line(&self) -> Option<usize> {
        let above = self.0.file.as_ref().map_or(0, |&(_, above)| above);
        self.0.excerpt.as_ref().map(|excerpt| excerpt.line.saturating_add(above))
    }

    /// The error's column in characters, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.0.excerpt.as_ref().map(|excerpt| excerpt.column)
    }

    /// How to fix it, if there is more to say.
    pub fn help(&self) -> Option<String> {
        self.help_in(&MethodNames)
    }

    /// The cause alone, without its place.
    pub fn message(&self) -> String {
        self.0.message.render(&MethodNames)
    }

    fn help_in(&self, names: &dyn SettingNames) -> Option<String> {
        let helps: Vec<_> =
            self.0.helps.iter().filter_map(|c| c.render_open_choices(names)).collect();
        helps.into_iter().reduce(|all, next| {
            let link = if all.ends_with('?') { " Or " } else { ", or " };
            all + link + &next
        })
    }

    /// The whole message: the cause, the line with a caret, and the help.
    pub fn report(&self) -> String {
        format!("error: {}", self.report_in(&MethodNames))
    }

    /// The report without its leading `error: `, with the settings called by `names`.
    pub(crate) fn report_in(&self, names: &dyn SettingNames) -> String {
        let mut report = self.0.message.render(names);
        let indent = " ".repeat(self.line().map_or(1, |line| line.to_string().len()));
        // The renderer sees only the excerpt, so it could not work out the true column itself.
        if self.0.file.is_some() {
            report += &format!("\n{indent}--> {}", self.place());
        }
        if let Some((excerpt, line)) = self.0.excerpt.as_ref().zip(self.line()) {
            let group = Group::with_level(Level::ERROR).element(excerpt.snippet(line));
            report += "\n";
            report += &Renderer::plain().term_width(4 * CONTEXT).render(&[group]);
        }
        if let Some(help) = self.help_in(names) {
            report += &format!("\n{indent} = help: {help}");
        }
        report
    }

    /// As much of `file:line:column` as is known.
    fn place(&self) -> String {
        let numbers = self.line().into_iter().chain(self.column());
        let parts =
            self.0.file.iter().map(|(name, _)| name.clone()).chain(numbers.map(|n| n.to_string()));
        parts.collect::<Vec<_>>().join(":")
    }
}

/// Where `span` begins, and its part on that line as a range of the line's characters.
fn find(bookmark: Bookmark, text: &str, span: Range<usize>) -> (Bookmark, Range<usize>) {
    let boundary = |at: usize| (0..=at.min(text.len())).rfind(|&at| text.is_char_boundary(at));
    let start = boundary(span.start).unwrap_or(0);
    let end = boundary(span.end).unwrap_or(0).max(start);
    let length = text[start..end].chars().take_while(|&c| c != '\n').count();
    let place = bookmark.advanced(text, start);
    (place, place.chars_before..place.chars_before + length)
}

impl Excerpt {
    fn snippet(&self, line: usize) -> Snippet<'_, annotate_snippets::Annotation<'_>> {
        let lead = if self.skipped > 0 { "..." } else { "" };
        let shown = &self.shown[..self.shown.len().min(2 * CONTEXT)];
        let tail = if shown.len() < self.shown.len() { "..." } else { "" };
        let byte = |at: usize| -> usize {
            let before = shown.iter().take(at - self.skipped);
            lead.len() + before.map(|c| c.len_utf8()).sum::<usize>()
        };
        let labels = self.labels.iter().enumerate().map(|(index, (chars, label))| {
            let kind = if index == 0 { AnnotationKind::Primary } else { AnnotationKind::Context };
            let label = (!label.is_empty()).then_some(label);
            kind.span(byte(chars.start)..byte(chars.end)).label(label)
        });
        Snippet::source(format!("{lead}{}{tail}\n", String::from_iter(shown)))
            .line_start(line)
            .annotations(labels)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.place().as_str() {
            "" => f.write_str(&self.message()),
            place => write!(f, "{place}: {}", self.message()),
        }
    }
}

/// The kind and the report, since `unwrap` and a `main` that returns an error show `Debug`.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}\n{}", self.kind(), self.report())
    }
}

impl std::error::Error for Error {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        self.0.source.as_ref().map(|source| source as _)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_cut_but_keeps_its_column() {
        let text = format!("first\n{}\x1bX{}", "é".repeat(5000), "b".repeat(5000));
        let at = text.find('X').unwrap();
        let error = Error::new(ErrorKind::InvalidList, "bad").at(&text, at..at + 1);
        let report = error.in_file("f.txt", 10).report();
        assert!(report.contains("--> f.txt:11:5002"), "{report}");
        assert!(report.len() < 400 && !report.contains('\x1b'), "{report}");
        let column = |c| report.lines().find_map(|line| line.chars().position(|x| x == c));
        assert_eq!(column('^'), column('X'));
    }
}
