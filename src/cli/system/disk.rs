//! The files on disk.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::{env, io};

use crate::cli::{FileKind, Files, Selection};
use anyhow::Result;

use super::output::is_descriptor;
use super::{git, walk};

pub struct Disk;

impl Files for Disk {
    fn read(&self, path: &Path) -> io::Result<Box<dyn io::Read + '_>> {
        Ok(Box::new(File::open(path)?))
    }

    fn entry(&self, path: &Path) -> Option<FileKind> {
        let kind = fs::symlink_metadata(path).ok()?.file_type();
        Some(match () {
            () if path.parent().is_some_and(is_descriptor) => FileKind::Stream,
            () if kind.is_symlink() => FileKind::Link(fs::read_link(path).ok()?),
            () if kind.is_dir() => FileKind::Folder,
            () if kind.is_file() => FileKind::File,
            () => FileKind::Stream,
        })
    }

    fn current_folder(&self) -> io::Result<PathBuf> {
        env::current_dir()
    }

    fn search(&self, folder: &Path, selection: Selection) -> Vec<Result<PathBuf>> {
        let by_git = (selection == Selection::NotIgnored).then(|| git::search(folder)).flatten();
        by_git.unwrap_or_else(|| walk::search(folder, selection))
    }
}
