//! Where results go: standard output, or a file that is replaced all at once.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use boardwright::command::Output;
use tempfile::TempPath;

use super::background_writer::BackgroundWriter;

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub struct Destination {
    sink: BackgroundWriter,
    replacement: Option<Replacement>,
}

/// A temporary file that is being written, and the one that it will replace.
struct Replacement {
    file: File,
    temporary: TempPath,
    target: PathBuf,
}

impl Destination {
    pub fn stdout() -> Self {
        Self { sink: stdout(), replacement: None }
    }

    pub fn file(path: &Path) -> io::Result<Self> {
        let (file, replacement) = create(path)?;
        Ok(Self { sink: BackgroundWriter::new(Box::new(file), true), replacement })
    }
}

impl Output for Destination {
    fn sync(&mut self) -> io::Result<()> {
        self.sink.close()?;
        self.replacement.as_ref().map_or(Ok(()), |replacement| replacement.file.sync_all())
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        let Self { mut sink, replacement } = *self;
        // Windows cannot rename a file that is still open.
        sink.close()?;
        let Some(Replacement { file, temporary, target }) = replacement else { return Ok(()) };
        drop(file);
        Ok(temporary.persist(target)?)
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
        return BackgroundWriter::new(Box::new(io::stdout()), false);
    };
    // A larger pipe means fewer turns between writer and reader. On anything else this fails.
    #[cfg(target_os = "linux")]
    let _ = rustix::pipe::fcntl_setpipe_size(&file, 256 << 10);
    // A thread helps with files and pipes, but not with a terminal or another device.
    let device = file.metadata().is_ok_and(|data| data.file_type().is_char_device());
    BackgroundWriter::new(Box::new(file), !device)
}

#[cfg(not(unix))]
fn stdout() -> BackgroundWriter {
    BackgroundWriter::new(Box::new(io::stdout()), !io::IsTerminal::is_terminal(&io::stdout()))
}

fn create(path: &Path) -> io::Result<(File, Option<Replacement>)> {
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
    Ok((file.try_clone()?, Some(Replacement { file, temporary, target })))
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
