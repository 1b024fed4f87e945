//! Where results go: standard output, or a file that is replaced all at once.

use std::fs::{self, File};
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use tempfile::TempPath;

use super::diagnostics::{Status, is_closed_pipe};
use super::input::is_dash;
use super::relay::Relay;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// A destination. A file keeps its old content unless [`finish`](Self::finish) succeeds.
pub struct Output {
    sink: Relay,
    /// The temporary file being written, and the one that it will replace.
    replacement: Option<(TempPath, PathBuf)>,
    name: String,
}

impl Output {
    /// `None` and `-` are standard output.
    pub fn open(path: Option<&Path>) -> Result<Self> {
        let Some(path) = path.filter(|path| !is_dash(path)) else {
            return Ok(Self { sink: stdout(), replacement: None, name: "the output".into() });
        };
        let name = path.display().to_string();
        let (file, replacement) = create(path).with_context(|| format!("cannot write {name}"))?;
        Ok(Self { sink: Relay::new(Box::new(file), true), replacement, name })
    }

    pub fn finish(self) -> Result<()> {
        let Self { mut sink, replacement, name } = self;
        // This also closes the file, without which Windows could not rename it.
        let flushed = sink.close();
        let replace = |(temporary, path): (TempPath, PathBuf)| Ok(temporary.persist(path)?);
        let finished = flushed.and_then(|()| replacement.map_or(Ok(()), replace));
        finished.with_context(|| format!("cannot write {name}"))
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

/// Writes all of `content` to a file, or to standard output.
pub fn write(path: Option<&Path>, content: impl AsRef<[u8]>) -> Result<()> {
    let mut output = Output::open(path)?;
    output.write_all(content.as_ref()).with_context(|| format!("cannot write {}", output.name))?;
    output.finish()
}

/// Prints `text` and returns `status`, which a closed pipe must not turn into success.
pub fn print(text: impl AsRef<[u8]>, status: Status) -> Result<Status> {
    match write(None, text) {
        Err(error) if !is_closed_pipe(&error) => Err(error),
        _ => Ok(status),
    }
}

/// Whether standard output is a terminal that wants colour.
pub fn wants_color() -> bool {
    io::stdout().is_terminal()
        && !anstyle_query::no_color()
        && anstyle_query::windows::enable_ansi_colors()
            .unwrap_or_else(anstyle_query::term_supports_color)
}

/// Standard output without its line buffer, which would split every large write in two.
#[cfg(unix)]
fn stdout() -> Relay {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    let Ok(file) = io::stdout().as_fd().try_clone_to_owned().map(File::from) else {
        return Relay::new(Box::new(io::stdout()), false);
    };
    // A larger pipe means fewer turns between writer and reader. On anything else this fails.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&file, 256 << 10);
    // A thread helps with files and pipes, but not with a terminal or another device.
    let device = file.metadata().is_ok_and(|data| data.file_type().is_char_device());
    Relay::new(Box::new(file), !device)
}

#[cfg(not(unix))]
fn stdout() -> Relay {
    Relay::new(Box::new(io::stdout()), !io::stdout().is_terminal())
}

fn create(path: &Path) -> io::Result<(File, Option<(TempPath, PathBuf)>)> {
    let old = fs::metadata(path).ok();
    let replaceable = old.as_ref().is_none_or(fs::Metadata::is_file);
    let Some(target) = follow_links(path)?.filter(|_| replaceable) else {
        return Ok((File::options().append(true).open(path)?, None));
    };
    // Made like any new file, so that its mode follows the umask.
    let (file, temporary) = tempfile::Builder::new()
        .prefix(".boardwright-")
        .suffix(".tmp")
        .make_in(folder_of(&target), |path| File::create_new(path))?
        .into_parts();
    if let Some(old) = old {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only some users may keep the owner, and the content matters more.
            let _ = fchown(&file, Some(old.uid()), Some(old.gid()));
        }
        file.set_permissions(old.permissions())?;
    }
    Ok((file, Some((temporary, target))))
}

/// The file that `path` leads to, whether or not it exists. `None` for an open descriptor such as
/// `/dev/stdout`, whose file belongs to whoever opened it.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = folder_of(&path).canonicalize()?;
        if folder.starts_with("/proc") || folder == Path::new("/dev/fd") {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
