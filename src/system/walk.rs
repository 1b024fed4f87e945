//! Searches a folder where git cannot be asked, and still honours its ignore files.

use std::fs;
use std::path::{Path, PathBuf};

use crate::command::Selection;
use anyhow::{Context, Result};

use super::git;
use super::ignore::IgnoreRules;

/// The files and links below `folder`, by name. Git is asked about any work tree further down.
pub fn search(folder: &Path, selection: Selection) -> Vec<Result<PathBuf>> {
    let real = match folder.canonicalize().with_context(|| cannot_read(folder)) {
        Ok(real) => real,
        Err(error) => return vec![Err(error)],
    };
    let mut walk = Walk { selection, found: Vec::new() };
    walk.enter(folder, &real, &IgnoreRules::above(&real));
    walk.found
}

struct Walk {
    selection: Selection,
    found: Vec<Result<PathBuf>>,
}

impl Walk {
    /// Searches the folder at the `real` path, which the user knows as `shown`.
    fn enter(&mut self, shown: &Path, real: &Path, inherited: &IgnoreRules) {
        let entries = fs::read_dir(real).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = match entries.with_context(|| cannot_read(shown)) {
            Ok(entries) => entries,
            Err(error) => return self.found.push(Err(error)),
        };
        entries.sort_by_key(fs::DirEntry::file_name);
        let rules = inherited.clone().with_folder(real);
        let takes_all = self.selection == Selection::All;
        for entry in entries.iter().filter(|entry| entry.file_name() != ".git") {
            let shown = shown.join(entry.file_name());
            let real = entry.path();
            if !takes_all && rules.ignores(entry) {
                continue;
            }
            if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                self.found.push(Ok(shown));
            } else if !takes_all
                && real.join(".git").exists()
                && let Some(found) = git::search(&shown)
            {
                self.found.extend(found);
            } else {
                self.enter(&shown, &real, &rules);
            }
        }
    }
}

fn cannot_read(folder: &Path) -> String {
    format!("cannot read {}", folder.display())
}
