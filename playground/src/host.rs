//! A host in memory: it reads the page's files, and keeps what a command prints.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::Result;
use boardwright::Style;
use boardwright::cli::{CommandLine, FileKind, Files, Host, Input, Output, ResultHandler, Subject};
use serde::{Deserialize, Serialize};

/// A browser would stall on showing more.
const MOST_OUTPUT: usize = 1 << 20;

thread_local! {
    static COMMAND_LINE: RefCell<CommandLine> = RefCell::new(CommandLine::of_games());
}

/// A command, and all that it can read.
#[derive(Deserialize)]
pub struct Request {
    /// Without the program's name.
    words: Vec<String>,
    files: BTreeMap<String, String>,
    stdin: String,
}

#[derive(Serialize)]
pub struct Printed {
    status: u8,
    stdout: String,
    stderr: String,
}

/// The options of the commands, as JSON.
pub fn options() -> serde_json::Result<String> {
    COMMAND_LINE.with_borrow(|line| serde_json::to_string(&line.options()))
}

impl Request {
    pub fn run(&self, handler: Option<&ResultHandler<'_>>) -> Printed {
        let host = Memory {
            request: self,
            handler,
            stdout: RefCell::default(),
            stderr: RefCell::default(),
        };
        let words = ["boardwright"].into_iter().chain(self.words.iter().map(String::as_str));
        let status =
            COMMAND_LINE.with_borrow_mut(|line| line.run(words.map(Into::into).collect(), &host));
        Printed {
            status: status as u8,
            stdout: String::from_utf8_lossy(&host.stdout.borrow()).into_owned(),
            stderr: host.stderr.take(),
        }
    }

    /// What `look` finds in the command's positions or gardens, if the command gets that far.
    pub fn inspect<T>(&self, look: impl Fn(Subject<'_>, &Style) -> Option<T>) -> Option<T> {
        let found = RefCell::new(None);
        self.run(Some(&|subject: Subject<'_>, style: &Style| {
            found.replace(look(subject, style));
            Ok(())
        }));
        found.into_inner()
    }

    fn file(&self, path: &Path) -> Option<&String> {
        self.files.get(path.to_str()?)
    }
}

impl Files for Request {
    fn read(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let missing = || io::Error::new(io::ErrorKind::NotFound, "this page has no such file");
        Ok(Box::new(self.file(path).ok_or_else(missing)?.as_bytes()))
    }

    fn entry(&self, path: &Path) -> Option<FileKind> {
        self.file(path).map(|_| FileKind::File)
    }
}

struct Memory<'a> {
    request: &'a Request,
    handler: Option<&'a ResultHandler<'a>>,
    stdout: RefCell<Vec<u8>>,
    stderr: RefCell<String>,
}

impl Host for Memory<'_> {
    fn files(&self) -> &dyn Files {
        self.request
    }

    fn stdin(&self) -> Result<Input<'_>> {
        Ok(Input::new(self.request.stdin.as_bytes(), "<stdin>"))
    }

    fn write(&self, path: Option<&Path>) -> io::Result<Box<dyn Output + '_>> {
        match path {
            None => Ok(Box::new(Stdout(&self.stdout))),
            Some(_) => Err(io::Error::other("this page writes no files")),
        }
    }

    fn write_stderr(&self, text: &str) {
        let mut stderr = self.stderr.borrow_mut();
        if stderr.len() < MOST_OUTPUT {
            stderr.push_str(text);
        }
    }

    /// The page runs a command again after each edit and tap, and must get the same garden.
    fn random(&self) -> u64 {
        1
    }

    fn result_handler(&self) -> Option<&ResultHandler<'_>> {
        self.handler
    }
}

struct Stdout<'a>(&'a RefCell<Vec<u8>>);

impl Write for Stdout<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let mut written = self.0.borrow_mut();
        if written.len() + bytes.len() > MOST_OUTPUT {
            return Err(io::Error::other(
                "it is past this page's limit of 1 MiB\n  = help: draw less, or run it in a shell",
            ));
        }
        written.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Output for Stdout<'_> {}
