//! Git's ignore files, for a search that cannot ask git. `gix-ignore` reads and matches their patterns.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::rc::Rc;
use std::{env, fs};

use gix_ignore::Search;
use gix_ignore::glob::pattern::Case;
use gix_ignore::search::Ignore;

/// The ignore files that hold in one folder, from the weakest to the strongest.
#[derive(Clone, Default)]
pub struct IgnoreRules(Vec<Rc<IgnoreFile>>);

struct IgnoreFile {
    /// The folder below which it holds.
    base: PathBuf,
    patterns: Search,
}

impl IgnoreRules {
    /// The user's global rules, and those of the folders above the real `folder`, up to the top of
    /// its work tree if it is in one.
    pub fn above(folder: &Path) -> Self {
        let top = folder.ancestors().position(|above| above.join(".git").exists());
        let folders: Vec<&Path> =
            folder.ancestors().take(top.map_or(usize::MAX, |top| top + 1)).collect();
        let mut rules = Self::default();
        if let Some(file) = global_file() {
            rules.add_file(folders[folders.len() - 1], &file);
        }
        folders[1..].iter().rev().fold(rules, |rules, above| rules.with_folder(above))
    }

    /// Adds the rules of the real `folder`.
    pub fn with_folder(mut self, folder: &Path) -> Self {
        for name in [".git/info/exclude", ".gitignore"] {
            self.add_file(folder, &folder.join(name));
        }
        self
    }

    pub fn ignores(&self, entry: &fs::DirEntry) -> bool {
        let path = entry.path();
        let is_folder = entry.file_type().is_ok_and(|kind| kind.is_dir());
        let verdict = |file: &Rc<IgnoreFile>| {
            let relative =
                path.strip_prefix(&file.base).ok()?.to_string_lossy().replace(MAIN_SEPARATOR, "/");
            let found = file.patterns.pattern_matching_relative_path(
                relative.as_str().into(),
                Some(is_folder),
                Case::Sensitive,
            )?;
            Some(!found.pattern.is_negative())
        };
        self.0.iter().rev().find_map(verdict).unwrap_or(false)
    }

    fn add_file(&mut self, base: &Path, file: &Path) {
        let mut patterns = Search::default();
        if file.is_file()
            && let Ok(bytes) = fs::read(file)
            && patterns.add_patterns_buffer(&bytes, file, None, Ignore::default()).is_ok()
        {
            self.0.push(Rc::new(IgnoreFile { base: base.to_owned(), patterns }));
        }
    }
}

/// The user's own ignore file: `core.excludesFile` in git's global settings, or else the usual one.
fn global_file() -> Option<PathBuf> {
    let home = env::home_dir()?;
    let xdg = env::var_os("XDG_CONFIG_HOME").filter(|folder| !folder.is_empty());
    let folder = xdg.map_or(home.join(".config"), PathBuf::from).join("git");
    let setting = |line: &str| {
        let (key, value) = line.split_once('=')?;
        let value = value.trim().trim_matches('"');
        let path = value.strip_prefix("~/").map_or(value.into(), |rest| home.join(rest));
        key.trim().eq_ignore_ascii_case("excludesfile").then_some(path)
    };
    let settings = [home.join(".gitconfig"), folder.join("config")];
    let named =
        settings.iter().find_map(|file| fs::read_to_string(file).ok()?.lines().find_map(setting));
    named.or(Some(folder.join("ignore")))
}
