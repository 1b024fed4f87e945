//! From the paths on the command line to Markdown files.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ignore::WalkBuilder;

use crate::cli::diagnostics::say;
use crate::cli::input::is_dash;
use crate::cli::options::has_extension;
use crate::cli::output::folder_of;
use crate::cli::sandbox::{Sandbox, work_tree};

pub struct Found {
    /// As the user knows it.
    pub path: PathBuf,
    pub sandbox: Sandbox,
    real: PathBuf,
}

/// Each document once, however many paths lead to it, and in a fixed order.
pub fn documents(paths: &[PathBuf]) -> impl Iterator<Item = Result<Found>> {
    let mut seen = HashSet::new();
    let all =
        paths.iter().flat_map(|path| if path.is_dir() { search(path) } else { vec![named(path)] });
    all.filter(move |found| found.as_ref().map_or(true, |found| seen.insert(found.real.clone())))
}

fn named(path: &Path) -> Result<Found> {
    // A pipe has no folder of its own, so its paths are relative to the current one.
    let piped = is_dash(path) || path.exists() && !path.is_file();
    let real = if piped {
        canonical(Path::new("."))?.join(path.file_name().unwrap_or_default())
    } else {
        canonical(path)?
    };
    let folder = folder_of(&real);
    Ok(Found { path: path.to_owned(), sandbox: Sandbox::new(folder, folder), real })
}

fn search(folder: &Path) -> Vec<Result<Found>> {
    // Inside a work tree, the ignore files above it do not count. Outside, any that is found does.
    let in_git = canonical(folder).is_ok_and(|folder| work_tree(&folder).is_some());
    let walk = WalkBuilder::new(folder)
        .hidden(false)
        .ignore(false)
        .require_git(in_git)
        .filter_entry(|entry| entry.file_name() != ".git")
        .sort_by_file_name(Ord::cmp)
        .build();
    let found = walk.map(|entry| {
        let path = entry?.into_path();
        let markdown = ["md", "markdown"].iter().any(|extension| has_extension(&path, extension));
        if markdown && path.is_file() { inside(folder, &path) } else { Ok(None) }
    });
    found.filter_map(Result::transpose).collect()
}

/// A file found in `folder`, unless it is a link that leads out of the work tree.
fn inside(folder: &Path, path: &Path) -> Result<Option<Found>> {
    let (root, real) = (canonical(folder)?, canonical(path)?);
    let path = path.strip_prefix(".").unwrap_or(path).to_owned();
    if !Sandbox::new(&root, &root).contains(&real) {
        say(format_args!("warning: skipped {}, a link out of the work tree", path.display()));
        return Ok(None);
    }
    Ok(Some(Found { path, sandbox: Sandbox::new(folder_of(&real), &root), real }))
}

fn canonical(path: &Path) -> Result<PathBuf> {
    path.canonicalize().with_context(|| format!("cannot read {}", path.display()))
}
