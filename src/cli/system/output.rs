//! Where results go: standard output, or a file that is replaced all at once.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::cli::{Output, Replacement};

use super::background_writer::BackgroundWriter;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub struct Destination {
    sink: BackgroundWriter,
    replacement: Option<Replacement>,
}

impl Destination {
    pub fn stdout() -> Self {
        Self { sink: stdout(), replacement: None }
    }

    pub fn file(path: &Path) -> io::Result<Self> {
        let (file, replacement) = create(path)?;
        Ok(Self { sink: BackgroundWriter::new(Box::new(file)), replacement })
    }
}

impl Output for Destination {
    fn sync(&mut self) -> io::Result<()> {
        self.sink.close()?;
        self.replacement.as_ref().map_or(Ok(()), |replacement| replacement.file().sync_all())
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        let Self { mut sink, replacement } = *self;
        // Windows cannot rename a file that is still open.
        sink.close()?;
        replacement.map_or(Ok(()), Replacement::commit)
    }
}

impl Write for Destination {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.sink.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.sink.flush()
    }
}

/// Standard output without its line buffer, which would split every large write in two.
#[cfg(unix)]
fn stdout() -> BackgroundWriter {
    use std::os::fd::AsFd;
    use std::os::unix::fs::FileTypeExt;

    let Ok(file) = io::stdout().as_fd().try_clone_to_owned().map(File::from) else {
        return BackgroundWriter::without_thread(Box::new(io::stdout()));
    };
    // A thread helps with files and pipes, but not with a terminal or another device.
    match file.metadata().is_ok_and(|data| data.file_type().is_char_device()) {
        true => BackgroundWriter::without_thread(Box::new(file)),
        false => BackgroundWriter::new(Box::new(file)),
    }
}

#[cfg(not(unix))]
fn stdout() -> BackgroundWriter {
    match io::IsTerminal::is_terminal(&io::stdout()) {
        true => BackgroundWriter::without_thread(Box::new(io::stdout())),
        false => BackgroundWriter::new(Box::new(io::stdout())),
    }
}

/// Opens `path` for writing: an ordinary file by way of its replacement, and anything else directly.
fn create(path: &Path) -> io::Result<(File, Option<Replacement>)> {
    let replaceable = fs::metadata(path).ok().is_none_or(|old| old.is_file());
    let Some(target) = follow_links(path)?.filter(|_| replaceable) else {
        return Ok((File::options().append(true).open(path)?, None));
    };
    let replacement = Replacement::begin(&target)?;
    Ok((replacement.file().try_clone()?, Some(replacement)))
}

/// The file that `path` leads to, whether or not it exists. `None` for an open descriptor such as
/// `/dev/stdout`, whose file belongs to whoever opened it.
fn follow_links(path: &Path) -> io::Result<Option<PathBuf>> {
    let mut path = path.to_owned();
    for _ in 0..MOST_LINKS {
        let folder = folder_of(&path).canonicalize()?;
        if is_descriptor(&folder) {
            return Ok(None);
        }
        match fs::read_link(&path) {
            Ok(target) => path = folder.join(target),
            Err(_) => return Ok(Some(path)),
        }
    }
    Err(io::Error::other("its symbolic links go round in a circle"))
}

/// Whether the entries of the real `folder` are a process's open descriptors.
pub fn is_descriptor(folder: &Path) -> bool {
    folder.ends_with("fd") && (folder.starts_with("/proc") || folder == Path::new("/dev/fd"))
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}
