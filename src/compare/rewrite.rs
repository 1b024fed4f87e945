//! Rewrites expected boards on disk, while other tests do the same in other threads and processes.

use std::hash::{BuildHasher, DefaultHasher, Hash, Hasher, RandomState};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{env, fs, io};

use super::inline;
use crate::replace::Replacement;

pub(crate) const VARIABLE: &str = "BOARDWRIGHT_UPDATE";

pub(super) const NOT_IN_THE_CALL: &str = "the expected text is not a literal in the call itself, \
    but comes from a variable, another macro or a doc comment; write it there, or use `assert_board_file!`";

/// Tells this run of the tests from earlier ones. Under nextest, a run is many processes.
static RUN: LazyLock<String> = LazyLock::new(|| {
    env::var("NEXTEST_RUN_ID").unwrap_or_else(|_| RandomState::new().hash_one(()).to_string())
});

/// What holds an expected board: a file, or the macro call at a line and column of one.
#[derive(Clone, Copy)]
pub(super) struct Target<'a> {
    pub path: &'a Path,
    pub call: Option<(u32, u32)>,
}

impl Target<'_> {
    /// Fails if this run has already asked for something other than `text` here.
    pub fn claim(self, text: &str) -> io::Result<()> {
        if self.call.is_none() {
            fs::create_dir_all(self.path.parent().unwrap_or(self.path))?;
        }
        let record = beside_the_tests((real(self.path)?, self.call), "claim")?;
        let _lock = lock(&record)?;
        let earlier = fs::read_to_string(&record).unwrap_or_default();
        match earlier.split_once('\n') {
            Some((run, board)) if run == *RUN && board != text => Err(io::Error::other(
                "it is compared with two different boards in this run; give each board a file of its own",
            )),
            _ => fs::write(record, format!("{}\n{text}", *RUN)),
        }
    }
}

/// `path` without links. Only its folder has to exist.
fn real(path: &Path) -> io::Result<PathBuf> {
    let in_folder = |folder: PathBuf| folder.join(path.file_name().unwrap_or_default());
    path.canonicalize().or_else(|_| path.with_file_name(".").canonicalize().map(in_folder))
}

/// Whether this value of [`VARIABLE`] asks for expected boards to be rewritten.
pub(crate) fn is_asked(value: Option<&str>) -> bool {
    value.is_some_and(|value| {
        !["", "0", "false", "no", "off"].iter().any(|no| no.eq_ignore_ascii_case(value))
    })
}

/// `text` with the line ends of the `old` file that it replaces.
pub(crate) fn ended_like(old: &[u8], text: &str) -> String {
    if old.contains(&b'\r') { text.replace('\n', "\r\n") } else { text.to_owned() }
}

pub(super) fn file(path: &Path, text: &str) -> io::Result<()> {
    let path = real(path)?;
    let _lock = lock(&path)?;
    replace(&path, &ended_like(&fs::read(&path).unwrap_or_default(), text))
}

/// Makes `new` the value of the literal `old`, in the macro call at `line` and `column` of `path`.
pub(super) fn literal(
    path: &Path,
    (line, column): (u32, u32),
    old: &str,
    new: &str,
) -> io::Result<()> {
    let path = path.canonicalize()?;
    let _lock = lock(&path)?;
    let mut source = fs::read_to_string(&path)?;
    // Rewriting moves the lines of a file, but keeps its literals in their order.
    let compiled = as_compiled(&path, &source)?;
    let index = inline::argument(&compiled, line, column);
    let value = |source: &str| inline::value(&source[inline::strings(source).nth(index?)?]);
    let span = index
        .and_then(|index| inline::strings(&source).nth(index))
        .filter(|_| value(&compiled).as_deref() == Some(old));
    let span = span.ok_or_else(|| io::Error::other(NOT_IN_THE_CALL))?;

    let line_end = if source.contains("\r\n") { "\r\n" } else { "\n" };
    let literal = inline::literal(new, inline::margin_at(&source, span.start), line_end);
    let meaning =
        |literal: &str| inline::value(literal).map(|value| inline::dedented(&value).pop());
    if value(&source).as_deref() != Some(old) && meaning(&source[span.clone()]) != meaning(&literal)
    {
        return Err(io::Error::other(
            "this call is reached with different boards, and has only one literal",
        ));
    }
    source.replace_range(span, &literal);
    replace(&path, &source)
}

/// The source that the running test was compiled from. The first rewrite keeps a copy for the rest.
fn as_compiled(path: &Path, current: &str) -> io::Result<String> {
    let copy = beside_the_tests(path, "source")?;
    let modified = |path: &Path| fs::metadata(path)?.modified();
    if modified(&copy).is_ok_and(|copied| {
        env::current_exe().and_then(|test| modified(&test)).is_ok_and(|built| built <= copied)
    }) {
        return fs::read_to_string(copy);
    }
    fs::write(copy, current).map(|()| current.to_owned())
}

/// A file for bookkeeping about `subject`. It lies beside the test program, and so outside the
/// project's sources.
fn beside_the_tests(subject: impl Hash, extension: &str) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    subject.hash(&mut hasher);
    Ok(env::current_exe()?
        .with_file_name(format!("boardwright-{:016x}.{extension}", hasher.finish())))
}

fn replace(path: &Path, content: &str) -> io::Result<()> {
    let replacement = Replacement::begin(path)?;
    replacement.file().write_all(content.as_bytes())?;
    replacement.commit()
}

/// Waits until no other test works on `path`. The lock lasts as long as the returned file is open.
fn lock(path: &Path) -> io::Result<fs::File> {
    let lock_path = beside_the_tests(path, "lock")?;
    let file = fs::File::options().write(true).create(true).truncate(false).open(lock_path)?;
    file.lock()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::thread;

    use pretty_assertions::assert_eq;
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn threads_rewrite_the_literals_of_one_source() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.rs");
        let source = |literal: &dyn Fn(u32) -> String| -> String {
            (1..=16).map(|line| format!("m!(\"x\", {});\r\n", literal(line))).collect()
        };
        fs::write(&path, source(&|_| "\"\"".into())).unwrap();
        thread::scope(|scope| {
            for line in 1..=16 {
                let path = &path;
                scope.spawn(move || literal(path, (line, 1), "", &format!("{line}\n")).unwrap());
            }
        });
        let expected = source(&|line| format!("r\"\r\n    {line}\r\n\""));
        assert_eq!(fs::read_to_string(&path).unwrap(), expected);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }

    #[test]
    fn a_literal_out_of_reach_is_explained_and_left_alone() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.rs");
        let source = "/// m!(x, \"\");\nwrapper!(x);\n";
        fs::write(&path, source).unwrap();
        for call in [(1, 5), (2, 1), (9, 1)] {
            assert_eq!(literal(&path, call, "", "new").unwrap_err().to_string(), NOT_IN_THE_CALL);
        }
        assert_eq!(fs::read_to_string(&path).unwrap(), source);
    }

    #[test]
    fn a_target_takes_one_board_in_a_run() {
        let folder = TempDir::new().unwrap();
        let paths = ["new/a.txt", "new/../new/a.txt"].map(|name| folder.path().join(name));
        let [first, second] = paths.each_ref().map(|path| Target { path, call: None });
        first.claim("one").unwrap();
        file(first.path, "one").unwrap();
        second.claim("one").unwrap();
        assert!(second.claim("two").unwrap_err().to_string().contains("two different boards"));
        Target { call: Some((1, 1)), ..first }.claim("two").unwrap();
    }
}
