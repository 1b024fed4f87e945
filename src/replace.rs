//! Replaces a file all at once, so that no reader and no crash ever finds half of it.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A temporary file beside the one that it will replace. Dropping it leaves that as it was.
#[derive(Debug)]
pub struct Replacement {
    temporary: NamedTempFile,
    target: PathBuf,
}

impl Replacement {
    /// Starts to replace `target`, which must not be a symbolic link and need not exist.
    pub fn begin(target: &Path) -> io::Result<Self> {
        // Made like any new file, so that its mode follows the umask.
        let temporary = tempfile::Builder::new()
            .prefix(".boardwright-")
            .suffix(".tmp")
            .make_in(target.with_file_name("."), |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(target) {
            #[cfg(unix)]
            {
                use std::os::unix::fs::{MetadataExt, fchown};
                // Only some users may keep the owner, and the content matters more.
                _ = fchown(temporary.as_file(), Some(old.uid()), Some(old.gid()));
            }
            temporary.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { temporary, target: target.to_owned() })
    }

    /// The file to write the new content to.
    pub fn file(&self) -> &File {
        self.temporary.as_file()
    }

    /// Puts the new content in place. On Windows, every clone of the file must be closed first.
    pub fn commit(self) -> io::Result<()> {
        Ok(self.temporary.into_temp_path().persist(self.target)?)
    }
}
