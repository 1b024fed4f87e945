//! The assertion macros, and what they expand to.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use super::drawing::Drawing;
use super::matching::{CompareOptions, compare, refuse_taken_slides, with_plain_line_ends};
use super::report::Mismatch;
use super::rewrite::Target;
use super::{inline, rewrite};
use crate::input::blanks::strip_escapes;
use crate::input::reader::TextReader;

/// Asserts that a position, a garden, a [`Drawing`] or your own rendered text matches the expected
/// text, and panics with the report of [`compare`] if not. A message may follow, as in [`assert!`].
///
/// The expected text may be indented. If it is a literal, `BOARDWRIGHT_UPDATE=1 cargo test` rewrites
/// it when it is stale. Make the position of an engine's state with
/// [`Board::arrange`](crate::Board::arrange), which takes no slide for the engine.
///
/// ```
/// use boardwright::{Garden, assert_board};
///
/// let garden: Garden = "*..\n...".parse()?;
/// assert_board!(garden, "
///     *1.
///     11.
/// ");
/// # Ok::<(), boardwright::Error>(())
/// ```
#[macro_export]
macro_rules! assert_board {
    ($actual:expr, $expected:literal $(, $($message:tt)*)?) => {
        $crate::__fail!($crate::__site!().literal(&$actual, $expected) $(, $($message)*)?)
    };
    ($actual:expr, $expected:expr $(, $($message:tt)*)?) => {
        $crate::__fail!($crate::__Site::expression(&$actual, &$expected) $(, $($message)*)?)
    };
}

/// Like [`assert_board!`], with the expected text in a file. Its path is relative to the folder of
/// the test's source. `BOARDWRIGHT_UPDATE=1 cargo test` writes the file if it is stale or missing.
///
/// ```no_run
/// let board = boardwright::Board::sorry();
/// boardwright::assert_board_file!(board.position("red:24")?, "boards/07.txt");
/// # Ok::<(), boardwright::Error>(())
/// ```
#[macro_export]
macro_rules! assert_board_file {
    ($actual:expr, $path:expr $(, $($message:tt)*)?) => {
        $crate::__fail!($crate::__site!().file(&$actual, ::core::convert::AsRef::as_ref(&$path)) $(, $($message)*)?)
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __site {
    () => {
        $crate::__Site {
            package: ::core::option_env!("CARGO_MANIFEST_DIR"),
            source: ::core::file!(),
            position: (::core::line!(), ::core::column!()),
        }
    };
}

#[doc(hidden)]
#[macro_export]
macro_rules! __fail {
    ($outcome:expr $(,)?) => {
        $crate::__fail!($outcome, "the board is not as expected")
    };
    ($outcome:expr, $($message:tt)+) => {
        if let ::core::result::Result::Err(report) = $outcome {
            ::core::panic!("{}\n{}", ::core::format_args!($($message)+), report);
        }
    };
}

/// The place of an assertion in its source. Each method fails with the report to panic with.
#[derive(Debug)]
pub struct Site {
    /// The folder of the package.
    pub package: Option<&'static str>,
    /// The source file, relative to the workspace.
    pub source: &'static str,
    /// The line and the column.
    pub position: (u32, u32),
}

impl Site {
    /// Compares with a text that is no literal, and so cannot be rewritten.
    pub fn expression<'a>(actual: impl Into<Drawing<'a>>, expected: &str) -> Result<(), String> {
        Self::text(actual, expected).map_err(|mismatch| match is_updating() {
            true => format!("{mismatch}\n\ncannot update: {}", rewrite::NOT_IN_THE_CALL),
            false => mismatch.to_string(),
        })
    }

    /// Compares with a text that may be indented.
    fn text<'a>(actual: impl Into<Drawing<'a>>, expected: &str) -> Result<(), Mismatch> {
        let drawing = actual.into();
        let expected = with_plain_line_ends(expected);
        let Err(as_written) = compare(&drawing, &expected) else { return Ok(()) };
        // Unless it begins on a line of its own, a garden's leading spaces are cells.
        if drawing.has_blank_cells() && !expected.starts_with('\n') {
            return Err(as_written);
        }
        let outcomes = inline::dedented(&expected).into_iter().map(|text| compare(&drawing, &text));
        let size = |outcome: &Result<(), Mismatch>| match outcome {
            Ok(()) => 0,
            Err(mismatch) => 1 + mismatch.findings().len(),
        };
        outcomes.min_by_key(size).unwrap_or(Err(as_written))
    }

    /// Compares with the literal in the call.
    pub fn literal<'a>(
        &self,
        actual: impl Into<Drawing<'a>>,
        expected: &str,
    ) -> Result<(), String> {
        let drawing = actual.into();
        refuse_taken_slides(&drawing).map_err(|mismatch| mismatch.to_string())?;
        let report = Self::text(&drawing, expected).err().map(|mismatch| mismatch.to_string());
        if self.is_in_a_doctest() {
            let cause =
                "a doctest is compiled from a copy, so its literal has to be edited by hand";
            return report
                .map_or(Ok(()), |report| Err(format!("{report}\n\ncannot update: {cause}")));
        }
        let source = self.path();
        let text = plain(&drawing);
        let target = Target { path: &source, call: Some(self.position) };
        update_or_fail(report, target, &text, || {
            rewrite::literal(&source, self.position, expected, &text)?;
            let place = format!("{}:{}", self.source, self.position.0);
            announce(&place, Some(expected), &drawing)
        })
    }

    /// Compares with a file.
    pub fn file<'a>(&self, actual: impl Into<Drawing<'a>>, path: &Path) -> Result<(), String> {
        if self.is_in_a_doctest() && path.is_relative() {
            return Err(format!(
                "cannot find {}: rustdoc does not tell a merged doctest where its source is\n\
                 help: write concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/PATH\"), or tag the block `standalone_crate`",
                path.display()
            ));
        }
        let drawing = actual.into();
        refuse_taken_slides(&drawing).map_err(|mismatch| mismatch.to_string())?;
        let path = self.path().with_file_name("").join(path);
        let expected = match fs::read(&path) {
            Ok(bytes) => {
                let text = TextReader::new(&bytes[..]).read_to_string(usize::MAX);
                Some(text.map_err(|error| error.report())?)
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => None,
            Err(error) => return Err(format!("cannot read {}: {error}", path.display())),
        };
        let report = match &expected {
            Some(expected) => compare(&drawing, expected)
                .err()
                .map(|mismatch| format!("{} does not match\n{mismatch}", path.display())),
            None => Some(format!("{} does not exist", path.display())),
        };
        let text = plain(&drawing);
        update_or_fail(report, Target { path: &path, call: None }, &text, || {
            rewrite::file(&path, &text)?;
            announce(&path.display().to_string(), expected.as_deref(), &drawing)
        })
    }

    /// Whether the source is the temporary file into which rustdoc merges the doctests of edition 2024.
    fn is_in_a_doctest(&self) -> bool {
        let folder = Path::new(self.source).parent().and_then(Path::file_name);
        folder.is_some_and(|name| name.to_string_lossy().starts_with("rustdoctest"))
    }

    /// The workspace is the package's folder or one above it, and the source is usually inside the
    /// package.
    fn path(&self) -> PathBuf {
        let package = Path::new(self.package.unwrap_or("."));
        let candidates = || {
            package.ancestors().map(|folder| folder.join(self.source)).filter(|path| path.is_file())
        };
        candidates()
            .find(|path| path.starts_with(package))
            .or_else(|| candidates().next())
            .unwrap_or(self.source.into())
    }
}

fn plain(drawing: &Drawing<'_>) -> String {
    strip_escapes(&with_plain_line_ends(drawing.as_str())).into_owned()
}

/// Says what an update did. The test harness would hide an `eprintln!` of a test that passes.
fn announce(place: &str, old: Option<&str>, drawing: &Drawing<'_>) -> io::Result<()> {
    let line = format!("updated {place}: {}\n", CompareOptions::default().summary(old, drawing));
    io::stderr().write_all(line.as_bytes())
}

fn is_updating() -> bool {
    rewrite::is_asked(env::var(rewrite::VARIABLE).ok().as_deref())
}

/// Deals with the `report` of a mismatch, if there is one. In an update, `write` then makes `text`
/// the content of `target`.
fn update_or_fail(
    report: Option<String>,
    target: Target<'_>,
    text: &str,
    write: impl FnOnce() -> io::Result<()>,
) -> Result<(), String> {
    if !is_updating() {
        let help = format!("If the actual board is right, run: {}=1 cargo test", rewrite::VARIABLE);
        return report.map_or(Ok(()), |report| Err(format!("{report}\n\n{help}")));
    }
    // A board that matches is claimed too, or a later one could replace it.
    let outcome = target.claim(text).and_then(|()| if report.is_some() { write() } else { Ok(()) });
    outcome.map_err(|error| {
        let report = report.map_or(String::new(), |report| report + "\n\n");
        format!("{report}cannot update {}: {error}", target.path.display())
    })
}
