//! Keeps a document's paths inside its project, since the document may come from a stranger.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result};

use super::diagnostics::problem;

pub struct Sandbox {
    root: PathBuf,
    /// The document's folder.
    base: PathBuf,
}

/// The git work tree that a canonical `folder` is in.
pub fn work_tree(folder: &Path) -> Option<&Path> {
    folder.ancestors().find(|folder| folder.join(".git").exists())
}

impl Sandbox {
    /// For a document in the folder `base`. The root is its git work tree, or else `fallback`.
    /// Both paths must be canonical.
    pub fn new(base: &Path, fallback: &Path) -> Self {
        Self { root: work_tree(base).unwrap_or(fallback).to_owned(), base: base.to_owned() }
    }

    /// Where `path` leads, without symbolic links. The file need not exist.
    pub fn resolve(&self, path: &Path) -> Result<PathBuf> {
        let shown = path.display();
        let mut real = self.base.clone();
        for component in path.components() {
            match component {
                Component::CurDir => {}
                Component::ParentDir => drop(real.pop()),
                Component::Normal(name) => real.push(name),
                Component::RootDir | Component::Prefix(_) => {
                    let cure = "write it relative to the document";
                    return Err(problem(format_args!("{shown} is an absolute path"), cure));
                }
            }
            if real.is_symlink() {
                real = real.canonicalize().with_context(|| format!("cannot follow {shown}"))?;
            }
            if !self.contains(&real) {
                return Err(problem(
                    format_args!("{shown} leads out of the work tree"),
                    format_args!("keep a document's files inside {}", self.root.display()),
                ));
            }
        }
        Ok(real)
    }

    /// Whether a canonical path is inside, and not among git's own files.
    pub fn contains(&self, real: &Path) -> bool {
        let inside = real.strip_prefix(&self.root);
        inside.is_ok_and(|inside| !inside.iter().any(|name| name.eq_ignore_ascii_case(".git")))
    }
}
