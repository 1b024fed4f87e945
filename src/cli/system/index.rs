//! Git's index as a tree of files.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Child, ChildStdout, Stdio};

use crate::cli::{FileKind, Files, Selection};
use anyhow::{Context, Result};

use super::disk::Disk;
use super::git::{self, path};

/// No input of a command may be larger.
const LARGEST_FILE: u64 = 256 << 20;

/// The files as they would be committed.
pub struct Index {
    top: PathBuf,
    /// By absolute path.
    files: BTreeMap<PathBuf, Staged>,
    /// The commit of each submodule, by its absolute path.
    submodules: BTreeMap<PathBuf, String>,
    /// A `git cat-file --batch`, and its answers.
    reader: RefCell<(Child, BufReader<ChildStdout>)>,
}

struct Staged {
    object: String,
    is_link: bool,
    has_conflict: bool,
    /// Whether a clean filter has changed its content on the way into the index.
    is_filtered: bool,
}

impl Index {
    /// The index of the repository around the current folder.
    pub fn open() -> Result<Self> {
        let ask = |folder: &Path, args: &[&str]| {
            let answer = git::run(&mut git::command(folder, args));
            answer.map(|answer| answer.stdout).context("cannot read git's index")
        };
        let top = ask(&dunce::canonicalize(".")?, &["rev-parse", "--show-toplevel"])?;
        let top = dunce::canonicalize(path(top.trim_ascii_end()))?;
        let set = |args: &[&str]| -> Result<BTreeSet<PathBuf>> {
            Ok(git::paths(&ask(&top, args)?).collect())
        };
        // `git add -N` makes an empty entry, which no commit would have.
        let only_intended = set(&["diff-files", "-z", "--name-only", "--diff-filter=A"])?;
        let filtered = set(&["ls-files", "-z", "--", ".", ":(exclude,attr:!filter)"])?;

        let mut files = BTreeMap::new();
        let mut submodules = BTreeMap::new();
        for line in ask(&top, &["ls-files", "-z", "--stage"])?.split(|&byte| byte == 0) {
            let Some(tab) = line.iter().position(|&byte| byte == b'\t') else { continue };
            let fields = String::from_utf8_lossy(&line[..tab]);
            let file = path(&line[tab + 1..]);
            let [mode, object, stage] = fields.split(' ').collect::<Vec<_>>()[..] else { continue };
            if mode == "160000" {
                submodules.insert(top.join(file), object.to_owned());
            } else if !only_intended.contains(&file) {
                let staged = Staged {
                    object: object.into(),
                    is_link: mode == "120000",
                    has_conflict: stage != "0",
                    is_filtered: filtered.contains(&file),
                };
                files.insert(top.join(file), staged);
            }
        }
        let mut command = git::command(&top, &["cat-file", "--batch"]);
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.spawn().context("cannot run git")?;
        let answers = BufReader::new(child.stdout.take().context("cannot run git")?);
        Ok(Self { top, files, submodules, reader: RefCell::new((child, answers)) })
    }

    fn content(&self, staged: &Staged) -> io::Result<Vec<u8>> {
        let (child, answers) = &mut *self.reader.borrow_mut();
        writeln!(child.stdin.as_mut().ok_or(io::ErrorKind::NotConnected)?, "{}", staged.object)?;
        let mut header = String::new();
        answers.read_line(&mut header)?;
        let size = header.split_whitespace().nth(2).and_then(|size| size.parse::<u64>().ok());
        let size = size.ok_or_else(|| io::Error::other("git has lost its content"))?;
        let mut content = Vec::new();
        answers.take(size.min(LARGEST_FILE)).read_to_end(&mut content)?;
        // A line end follows each answer.
        io::copy(&mut answers.take(size - content.len() as u64 + 1), &mut io::sink())?;
        if size > LARGEST_FILE {
            return Err(io::Error::other("it is past the limit of 256 MiB for a staged file"));
        }
        Ok(content)
    }

    /// The content as a checkout would have it. This takes a git process for each file, since
    /// `--batch` reports the size that a file had before its filter.
    fn checked_out(&self, path: &Path, staged: &Staged) -> io::Result<Vec<u8>> {
        let mut command = git::command(&self.top, &["cat-file", "--filters", "--path"]);
        command.arg(path.strip_prefix(&self.top).unwrap_or(path)).arg(&staged.object);
        Ok(git::run(&mut command).map_err(io::Error::other)?.stdout)
    }

    /// The folder and the commit of the submodule that `path` is in.
    fn submodule_of(&self, path: &Path) -> Option<(&PathBuf, &String)> {
        path.ancestors().find_map(|folder| self.submodules.get_key_value(folder))
    }

    fn below(&self, folder: &Path) -> impl Iterator<Item = &Path> {
        let from_here = self.files.range(folder.to_owned()..).map(|(path, _)| path.as_path());
        from_here.take_while(move |path| path.starts_with(folder))
    }
}

/// The file at `path` as `commit` has it, of the submodule in `folder`.
fn committed(folder: &Path, commit: &str, path: &Path) -> Result<Vec<u8>> {
    let ask = |args: &[&str], inside: &Path| {
        let name = inside.strip_prefix(folder)?.to_string_lossy().replace(MAIN_SEPARATOR, "/");
        let mut command = git::command(folder, args);
        command.env_remove("GIT_INDEX_FILE").arg(format!("{commit}:{name}"));
        let answer = git::run(&mut command);
        Ok::<_, anyhow::Error>(
            answer.context("it is not in the staged commit of its submodule")?.stdout,
        )
    };
    let above = path.ancestors().take_while(|above| *above != folder);
    match above.filter(|above| above.join(".git").exists()).last() {
        Some(inner) => {
            let commit = String::from_utf8(ask(&["rev-parse"], inner)?)?;
            committed(inner, commit.trim(), path)
        }
        None => ask(&["cat-file", "blob"], path),
    }
}

impl Files for Index {
    fn read(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        match self.files.get(path) {
            Some(staged) if staged.has_conflict => {
                Err(io::Error::other("it has an unresolved conflict"))
            }
            Some(staged) if staged.is_filtered => {
                Ok(Box::new(io::Cursor::new(self.checked_out(path, staged)?)))
            }
            Some(staged) => Ok(Box::new(io::Cursor::new(self.content(staged)?))),
            None => match self.submodule_of(path) {
                Some((folder, commit)) => {
                    let content = committed(folder, commit, path).map_err(io::Error::other)?;
                    Ok(Box::new(io::Cursor::new(content)))
                }
                None => Err(io::Error::other("it is not staged: add it with `git add`")),
            },
        }
    }

    fn entry(&self, path: &Path) -> Option<FileKind> {
        match self.files.get(path) {
            Some(staged) if staged.is_link => {
                Some(FileKind::Link(self::path(&self.content(staged).ok()?)))
            }
            Some(_) => Some(FileKind::File),
            None if self.below(path).next().is_some()
                || self.top.join(".git").starts_with(path) =>
            {
                Some(FileKind::Folder)
            }
            None if self.submodule_of(path).is_some() => Disk.entry(path),
            // The way to the work tree may lead through links on disk.
            None if !path.starts_with(&self.top) => path.read_link().ok().map(FileKind::Link),
            None => None,
        }
    }

    fn current_folder(&self) -> io::Result<PathBuf> {
        dunce::canonicalize(".")
    }

    fn search(&self, folder: &Path, _: Selection) -> Vec<Result<PathBuf>> {
        let real = dunce::canonicalize(folder)
            .or_else(|_| std::path::absolute(folder))
            .unwrap_or_default();
        let shown = |path: &Path| Ok(folder.join(path.strip_prefix(&real)?));
        self.below(&real).map(shown).collect()
    }
}

impl Drop for Index {
    fn drop(&mut self) {
        // Waiting closes git's input, which ends it.
        _ = self.reader.get_mut().0.wait();
    }
}
