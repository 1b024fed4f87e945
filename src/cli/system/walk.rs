//! Searches a folder that is not in a git work tree.

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow};
use walkdir::WalkDir;

use super::git;
use crate::cli::Selection;

/// The files and links below `folder`, by name. Git is asked about any work tree further down.
pub fn search(folder: &Path, selection: Selection) -> Vec<Result<PathBuf>> {
    let mut found = Vec::new();
    let mut entries = WalkDir::new(folder).min_depth(1).sort_by_file_name().into_iter();
    while let Some(entry) = entries.next() {
        match entry {
            Ok(entry) if entry.file_type().is_dir() => {
                if let Some(files) = without_walking(entry.path(), selection) {
                    found.extend(files);
                    entries.skip_current_dir();
                }
            }
            Ok(entry) => found.push(Ok(entry.into_path())),
            Err(error) => {
                let path = error.path().unwrap_or(folder).display();
                let cause = error.io_error().map_or(error.to_string(), ToString::to_string);
                found.push(Err(anyhow!("cannot read {path}: {cause}")));
            }
        }
    }
    found
}

/// The selected files of a folder that is skipped, or that git can list.
fn without_walking(folder: &Path, selection: Selection) -> Option<Vec<Result<PathBuf>>> {
    let name = folder.file_name()?;
    match selection {
        Selection::All => (name == ".git").then(Vec::new),
        Selection::NotIgnored if name.as_encoded_bytes().starts_with(b".") => Some(Vec::new()),
        Selection::NotIgnored if folder.join(".git").exists() => git::search(folder),
        Selection::NotIgnored => None,
    }
}
