//! Questions for the `git` program.

use std::collections::BTreeSet;
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

use anyhow::{Context, Result, anyhow, bail};

/// They change what a pathspec means, and `git --literal-pathspecs commit` passes them to its hooks.
const PATHSPEC_VARIABLES: [&str; 4] =
    ["GIT_LITERAL_PATHSPECS", "GIT_GLOB_PATHSPECS", "GIT_NOGLOB_PATHSPECS", "GIT_ICASE_PATHSPECS"];

/// A git command that runs in the absolute `folder`.
pub fn command(folder: &Path, args: &[&str]) -> Command {
    let mut command = Command::new("git");
    command.current_dir(folder).args(args).stdin(Stdio::null()).env("LC_ALL", "C");
    for variable in PATHSPEC_VARIABLES {
        command.env_remove(variable);
    }
    // A hook in a linked work tree gets `GIT_DIR` alone, with which git would take any folder that
    // it runs in for the top of the work tree.
    let is_in_a_work_tree = folder.ancestors().any(|above| above.join(".git").exists());
    if is_in_a_work_tree && env::var_os("GIT_WORK_TREE").is_none() {
        command.env_remove("GIT_DIR");
    }
    command
}

/// Runs `command` to its end, and fails with git's message if that does.
pub fn run(command: &mut Command) -> Result<Output> {
    let output = command.output().context("cannot run git")?;
    if !output.status.success() {
        bail!("{}", String::from_utf8_lossy(&output.stderr).trim());
    }
    Ok(output)
}

/// The paths in an answer to `-z`.
pub fn paths(list: &[u8]) -> impl Iterator<Item = PathBuf> {
    list.split(|&byte| byte == 0).filter(|bytes| !bytes.is_empty()).map(path)
}

pub fn path(bytes: &[u8]) -> PathBuf {
    #[cfg(unix)]
    return <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes).into();
    #[cfg(not(unix))]
    return String::from_utf8_lossy(bytes).into_owned().into();
}

/// The files below `folder` that git tracks or would add, by name. Those of a submodule are not
/// among them. `None` without git, outside a work tree, and for a folder that is itself ignored,
/// which whoever named it wants searched all the same.
pub fn search(folder: &Path) -> Option<Vec<Result<PathBuf>>> {
    let real = dunce::canonicalize(folder).ok()?;
    // A hook's index belongs to its own repository, and `folder` may be in another.
    let ask = |args: &[&str]| run(command(&real, args).env_remove("GIT_INDEX_FILE"));
    if !real.join(".git").exists() && ask(&["check-ignore", "--quiet", "."]).is_ok() {
        return None;
    }
    let answer = ask(&["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).ok()?;
    let files: BTreeSet<PathBuf> = paths(&answer.stdout).collect();
    let warnings = String::from_utf8_lossy(&answer.stderr);
    let unread = warnings
        .lines()
        .filter_map(|line| line.strip_prefix("warning: could not open directory "))
        .map(|cause| Err(anyhow!("cannot read {cause}")));
    Some(files.iter().map(|file| Ok(folder.join(file))).chain(unread).collect())
}
