//! Resolves symbolic links, and keeps the paths in a document inside its project.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::diagnostics::error_with_help;
use super::host::{FileKind, Files};

/// As many as Linux follows.
const MOST_LINKS: usize = 40;

/// The absolute path that `path` leads to, without symbolic links. It need not exist.
pub(super) fn real_path(files: &dyn Files, path: &Path) -> Result<PathBuf> {
    let mut real = files.current_folder().context("cannot read the current folder")?;
    follow(files, &mut real, path, &mut 0)
        .with_context(|| format!("cannot follow {}", path.display()))?;
    Ok(real)
}

/// Appends `path` to the real path `real`, and replaces each symbolic link by its target. `links`
/// counts those, so that a circle of them ends in an error.
fn follow(files: &dyn Files, real: &mut PathBuf, path: &Path, links: &mut usize) -> Result<()> {
    for component in path.components() {
        match component {
            Component::CurDir => continue,
            Component::ParentDir => _ = real.pop(),
            other => real.push(other),
        }
        if let Some(FileKind::Link(target)) = files.entry(real) {
            *links += 1;
            if *links > MOST_LINKS {
                bail!("its symbolic links go round in a circle");
            }
            real.pop();
            follow(files, real, &target, links)?;
        }
    }
    Ok(())
}

/// The kind of thing that `path` leads to through any links, if it exists.
pub(super) fn resolved_entry(files: &dyn Files, path: &Path) -> Option<FileKind> {
    files.entry(&real_path(files, path).ok()?)
}

pub(super) fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

/// Keeps a document's paths inside its project, since the document may come from a stranger.
#[derive(Clone)]
pub(super) struct Boundary {
    root: PathBuf,
    /// The document's folder.
    base: PathBuf,
}

impl Boundary {
    /// For a document in the folder `base`. The root is its git work tree, or else `fallback`.
    /// Both paths must be real.
    pub fn new(files: &dyn Files, base: &Path, fallback: &Path) -> Self {
        let work_tree = base.ancestors().find(|folder| files.entry(&folder.join(".git")).is_some());
        Self { root: work_tree.unwrap_or(fallback).to_owned(), base: base.to_owned() }
    }

    /// The real path that `path` leads to from the document. The file need not exist.
    pub fn resolve(&self, files: &dyn Files, path: &Path) -> Result<PathBuf> {
        let shown = path.display();
        let mut real = self.base.clone();
        let mut links = 0;
        for component in path.components() {
            if matches!(component, Component::RootDir | Component::Prefix(_)) {
                let help = "write it relative to the document";
                return Err(error_with_help(format_args!("{shown} is an absolute path"), help));
            }
            let followed = follow(files, &mut real, component.as_ref(), &mut links);
            followed.with_context(|| format!("cannot follow {shown}"))?;
            if !self.allows(&real) {
                return Err(error_with_help(
                    format_args!("{shown} leads out of the work tree"),
                    format_args!("keep a document's files inside {}", self.root.display()),
                ));
            }
        }
        Ok(real)
    }

    /// Whether a document may use a real path: it is inside the root, and not in `.git`.
    pub fn allows(&self, real: &Path) -> bool {
        let inside = real.strip_prefix(&self.root);
        inside.is_ok_and(|inside| !inside.iter().any(|name| name.eq_ignore_ascii_case(".git")))
    }
}
