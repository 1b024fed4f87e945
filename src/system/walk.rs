//! Searches a folder where git cannot be asked, and still honours its ignore files.
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use ignore::gitignore::{Gitignore, GitignoreBuilder, gitconfig_excludes_path};

use super::git;

/// The files and links below `folder`, by name. Unless `all` are wanted, those are left out that
/// an ignore file covers.
pub fn search(folder: &Path, all: bool) -> Vec<Result<PathBuf>> {
    let real =
        match folder.canonicalize().with_context(|| format!("cannot read {}", folder.display())) {
            Ok(real) => real,
            Err(error) => return vec![Err(error)],
        };
    // Inside a work tree, the ignore files above it do not count. Outside, any that is found does.
    let top = real.ancestors().position(|folder| folder.join(".git").exists());
    let above: Vec<&Path> = real.ancestors().take(top.map_or(usize::MAX, |top| top + 1)).collect();
    let global = gitconfig_excludes_path().map(|file| rules(above[above.len() - 1], &file));
    let inherited = above[1..].iter().rev().flat_map(|folder| rules_of(folder));
    let rules = global.into_iter().chain(inherited).collect();
    let mut walk = Walk { rules, all, found: Vec::new() };
    walk.enter(folder, &real);
    walk.found
}

struct Walk {
    /// From the weakest to the strongest.
    rules: Vec<Gitignore>,
    all: bool,
    found: Vec<Result<PathBuf>>,
}

impl Walk {
    fn enter(&mut self, shown: &Path, real: &Path) {
        let entries = fs::read_dir(real).and_then(Iterator::collect::<Result<Vec<_>, _>>);
        let mut entries = match entries.with_context(|| format!("cannot read {}", shown.display()))
        {
            Ok(entries) => entries,
            Err(error) => return self.found.push(Err(error)),
        };
        entries.sort_by_key(fs::DirEntry::file_name);
        let outer = self.rules.len();
        self.rules.extend(rules_of(real));
        for entry in entries.iter().filter(|entry| entry.file_name() != ".git") {
            let (shown, real) = (shown.join(entry.file_name()), entry.path());
            let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
            let mut verdicts = self.rules.iter().rev().map(|rules| rules.matched(&real, is_folder));
            if !self.all && verdicts.find(|v| !v.is_none()).is_some_and(|v| v.is_ignore()) {
                continue;
            }
            if !is_folder {
                self.found.push(Ok(shown));
            } else if !self.all
                && real.join(".git").exists()
                && let Some(found) = git::search(&shown)
            {
                self.found.extend(found);
            } else {
                self.enter(&shown, &real);
            }
        }
        self.rules.truncate(outer);
    }
}

fn rules_of(folder: &Path) -> impl Iterator<Item = Gitignore> {
    let files = [".git/info/exclude", ".gitignore"].map(|name| folder.join(name));
    files.into_iter().filter(|file| file.is_file()).map(|file| rules(folder, &file))
}

/// The patterns in `file`, which hold below `folder`. As in git, one that is broken matches nothing.
fn rules(folder: &Path, file: &Path) -> Gitignore {
    let mut builder = GitignoreBuilder::new(folder);
    builder.allow_unclosed_class(false);
    let bytes = fs::read(file).unwrap_or_default();
    for line in String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').lines() {
        _ = builder.add_line(None, &escape_braces(line));
    }
    builder.build().unwrap_or_else(|_| Gitignore::empty())
}

/// To git a brace is an ordinary character, where the `ignore` crate would read alternatives.
fn escape_braces(pattern: &str) -> String {
    let mut escaped = String::new();
    let mut chars = pattern.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => escaped.extend([c].into_iter().chain(chars.next())),
            '{' | '}' => escaped.extend(['\\', c]),
            _ => escaped.push(c),
        }
    }
    escaped
}
