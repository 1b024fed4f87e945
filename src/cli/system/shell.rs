//! The host of a command that runs in a shell.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufRead, IsTerminal, Write};
use std::path::Path;
use std::{env, fs};

use crate::cli::{Files, Host, Input, Output, Stream};
use anstream::{AutoStream, ColorChoice};
use anyhow::Result;
use same_file::Handle;

use super::disk::Disk;
use super::index::Index;
use super::output::Destination;

/// The files, streams and environment of this process.
#[derive(Debug)]
pub struct Shell;

impl Host for Shell {
    fn files(&self) -> &dyn Files {
        &Disk
    }

    fn stdin(&self) -> Result<Input<'_>> {
        Ok(Input::new(io::stdin(), "<stdin>"))
    }

    fn write(&self, path: Option<&Path>) -> io::Result<Box<dyn Output + '_>> {
        Ok(Box::new(match path {
            Some(path) => Destination::file(path)?,
            None => Destination::stdout(),
        }))
    }

    fn write_stderr(&self, text: &str) {
        _ = io::stderr().write_all(text.as_bytes());
    }

    fn random(&self) -> u64 {
        RandomState::new().hash_one(())
    }

    /// No name on Windows has a `*` or a `?`, but one may have brackets.
    #[cfg(windows)]
    fn expand(&self, path: &Path) -> Vec<std::path::PathBuf> {
        let pattern = path.to_str().filter(|text| text.contains(['*', '?']));
        let options = glob::MatchOptions { case_sensitive: false, ..glob::MatchOptions::new() };
        let found =
            pattern.and_then(|text| glob::glob_with(&text.replace('[', "[[]"), options).ok());
        // A folder that cannot be read is passed on, and reported like any other.
        let found = found
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap_or_else(|error| error.path().to_owned()));
        let found = Vec::from_iter(found);
        if found.is_empty() { vec![path.to_owned()] } else { found }
    }

    fn is_same_file(&self, file: &Path, input: &Path) -> bool {
        // Opening a pipe would wait for its other end.
        let handle = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        let input = if input == Path::new("-") { Handle::stdin().ok() } else { handle(input) };
        input.is_some() && handle(file) == input
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        fs::create_dir_all(path)
    }

    fn is_terminal(&self, stream: Stream) -> bool {
        match stream {
            Stream::Input => io::stdin().is_terminal(),
            Stream::Output => io::stdout().is_terminal(),
        }
    }

    fn has_piped_input(&self) -> bool {
        let has_bytes = || io::stdin().lock().fill_buf().is_ok_and(|bytes| !bytes.is_empty());
        !self.is_terminal(Stream::Input) && has_bytes()
    }

    /// The same decision as clap's for `--help`.
    fn wants_color(&self) -> bool {
        AutoStream::auto(io::stdout()).current_choice() == ColorChoice::AlwaysAnsi
    }

    fn variable(&self, name: &str) -> Option<String> {
        let value = env::var(name).ok();
        // Windows keeps the user's language elsewhere.
        #[cfg(windows)]
        let value = value.or_else(|| sys_locale::get_locale().filter(|_| name == "LANG"));
        value
    }

    fn staged(&self) -> Result<Box<dyn Files + '_>> {
        Ok(Box::new(Index::open()?))
    }
}
