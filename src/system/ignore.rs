//! Git's ignore files, for a search that cannot ask git. The `glob` crate does the matching.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{env, fs};

use glob::{MatchOptions, Pattern};

/// As in git, `*` does not match a `/`.
const MATCHING: MatchOptions = MatchOptions {
    case_sensitive: true,
    require_literal_separator: true,
    require_literal_leading_dot: false,
};

/// The rules that hold in one folder, from the weakest to the strongest.
#[derive(Clone, Default)]
pub struct IgnoreRules(Vec<Rc<Rule>>);

/// One line of an ignore file.
struct Rule {
    /// The folder below which it holds.
    base: PathBuf,
    pattern: Pattern,
    /// Whether it began with `!`, and so takes a file back in.
    is_negated: bool,
    is_only_for_folders: bool,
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
        let applies = |rule: &&Rc<Rule>| {
            let relative = path.strip_prefix(&rule.base);
            (is_folder || !rule.is_only_for_folders)
                && relative.is_ok_and(|relative| rule.pattern.matches_path_with(relative, MATCHING))
        };
        self.0.iter().rfind(applies).is_some_and(|rule| !rule.is_negated)
    }

    fn add_file(&mut self, base: &Path, file: &Path) {
        let bytes = if file.is_file() { fs::read(file).unwrap_or_default() } else { Vec::new() };
        let text = String::from_utf8_lossy(&bytes);
        let lines = text.trim_start_matches('\u{feff}').lines();
        self.0.extend(lines.filter_map(|line| Rule::parse(base, line)).map(Rc::new));
    }
}

impl Rule {
    /// `None` for a comment, and for a broken pattern, which matches nothing in git either.
    fn parse(base: &Path, line: &str) -> Option<Self> {
        let line = if line.ends_with("\\ ") { line } else { line.trim_end() };
        let path = line.strip_prefix('!').unwrap_or(line).trim_end_matches('/');
        if path.is_empty() || line.starts_with('#') {
            return None;
        }
        // Only a `/` ties a pattern to its folder.
        let mut glob = String::from(if path.contains('/') { "" } else { "**/" });
        let path = path.trim_start_matches('/').replace("[^", "[!");
        let mut chars = path.chars();
        while let Some(c) = chars.next() {
            match c {
                '\\' => glob += &Pattern::escape(&chars.next()?.to_string()),
                _ => glob.push(c),
            }
        }
        Some(Self {
            base: base.to_owned(),
            // Unless it stands between slashes, git reads `**` as `*`.
            pattern: Pattern::new(&glob).or_else(|_| Pattern::new(&single_stars(&glob))).ok()?,
            is_negated: line.starts_with('!'),
            is_only_for_folders: line.ends_with('/'),
        })
    }
}

fn single_stars(glob: &str) -> String {
    let names = glob
        .split('/')
        .map(|name| if name == "**" { name.into() } else { name.replace("**", "*") });
    names.collect::<Vec<_>>().join("/")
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
