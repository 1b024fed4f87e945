//! Mends expected boards on disk, while other tests do the same in other threads and processes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{env, fs, io, thread};

use super::inline;

pub(crate) const VARIABLE: &str = "BOARDWRIGHT_UPDATE";

/// A lock that is older was left behind by a process that was killed.
const PATIENCE: Duration = Duration::from_secs(30);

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
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let path = path.canonicalize().unwrap_or(path.to_owned());
    let _lock = Lock::take(&path)?;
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
    let _lock = Lock::take(&path)?;
    let mut source = fs::read_to_string(&path)?;
    // Rewriting moves the lines of a file, but keeps its literals in their order.
    let compiled = as_compiled(&path, &source)?;
    let index = inline::argument(&compiled, line, column);
    let value = |source: &str| inline::value(&source[inline::strings(source).nth(index?)?]);
    let span = index
        .and_then(|index| inline::strings(&source).nth(index))
        .filter(|_| value(&compiled).as_deref() == Some(old));
    let span =
        span.ok_or_else(|| io::Error::other("the literal is not written in the call itself"))?;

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

/// A file about `path` among the test programs, where it litters no project.
fn beside_the_tests(path: &Path, extension: &str) -> io::Result<PathBuf> {
    let mut hasher = DefaultHasher::new();
    path.hash(&mut hasher);
    Ok(env::current_exe()?
        .with_file_name(format!("boardwright-{:016x}.{extension}", hasher.finish())))
}

/// All at once, so that a test that reads the file never sees half of it.
fn replace(path: &Path, content: &str) -> io::Result<()> {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let temporary = path.with_file_name(format!(".boardwright-{name}.tmp"));
    fs::write(&temporary, content)?;
    if let Ok(old) = fs::metadata(path) {
        fs::set_permissions(&temporary, old.permissions())?;
    }
    fs::rename(temporary, path)
}

struct Lock(PathBuf);

impl Lock {
    fn take(path: &Path) -> io::Result<Self> {
        let lock = beside_the_tests(path, "lock")?;
        while let Err(error) = fs::File::create_new(&lock) {
            if error.kind() != io::ErrorKind::AlreadyExists {
                return Err(error);
            }
            let age = fs::metadata(&lock)
                .and_then(|data| data.modified())
                .ok()
                .and_then(|made| made.elapsed().ok());
            if age.is_some_and(|age| age > PATIENCE) {
                _ = fs::remove_file(&lock);
            }
            thread::sleep(Duration::from_millis(5));
        }
        Ok(Self(lock))
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.0);
    }
}
