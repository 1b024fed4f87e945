use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use assert_cmd::Command;
use pretty_assertions::assert_eq;
use tempfile::TempDir;

pub const BINARY: &str = env!("CARGO_BIN_EXE_boardwright");
pub const PROJECT: &str = env!("CARGO_MANIFEST_DIR");
pub const BLANK: &str = include_str!("../expected/sorry-blank.txt");
pub const FIRST: &str = include_str!("../expected/sorry-0-20.txt");
pub const SECOND: &str = include_str!("../expected/sorry-2-7-66.txt");

/// A scratch folder to run the command in.
pub struct Folder(TempDir);

pub struct Run {
    pub status: i32,
    pub out: String,
    pub err: String,
}

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), content).unwrap();
        self
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn copy_from(&self, folder: &str) -> &Self {
        for entry in fs::read_dir(Path::new(PROJECT).join(folder)).unwrap().map(Result::unwrap) {
            self.write(entry.file_name().to_str().unwrap(), fs::read(entry.path()).unwrap());
        }
        self
    }

    /// `line` is split as a shell would split it.
    pub fn run(&self, line: &str, stdin: impl AsRef<[u8]>) -> Run {
        self.run_with(line, stdin, ("BOARDWRIGHT_UPDATE", ""))
    }

    pub fn run_with(&self, line: &str, stdin: impl AsRef<[u8]>, variable: (&str, &str)) -> Run {
        let output = Command::new(BINARY)
            .env(variable.0, variable.1)
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path())
            .write_stdin(stdin.as_ref())
            .timeout(Duration::from_secs(120))
            .output()
            .unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Run {
            status: output.status.code().unwrap(),
            out: text(output.stdout),
            err: text(output.stderr),
        }
    }
}

pub fn run(line: &str, stdin: impl AsRef<[u8]>) -> Run {
    Folder::new().run(line, stdin)
}

impl Run {
    #[track_caller]
    pub fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, status, "{}{}", self.out, self.err);
        self
    }

    #[track_caller]
    pub fn ok(self) -> String {
        self.exits(0).out
    }

    #[track_caller]
    pub fn prints(self, expected: &str) {
        assert_eq!(self.ok(), expected);
    }

    /// Bad input: status 2, no result, and a message with all of `words`.
    #[track_caller]
    pub fn refuses(self, words: &[&str]) {
        let run = self.exits(2);
        assert_eq!(run.out, "");
        assert_has(&run.err, words);
    }

    /// A result, and a warning with all of `words`.
    #[track_caller]
    pub fn warns(self, words: &[&str]) -> String {
        assert_has(&self.err, &["warning: "]);
        assert_has(&self.err, words);
        self.ok()
    }

    /// A result, and nothing on standard error.
    #[track_caller]
    pub fn quiet(self) -> String {
        assert_eq!(self.err, "");
        self.ok()
    }

    #[track_caller]
    pub fn reports(self, words: &[&str]) {
        assert_has(&self.exits(1).out, words);
    }
}

#[track_caller]
pub fn assert_has(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "no {word:?} in:\n{text}");
    }
}

pub fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

/// `text` as editors and shells save it.
pub fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    vec![
        text.replace('\n', "\r").into(),
        text.replacen('\n', "\r\n", 1).into(),
        text[..text.len() - 1].into(),
        format!("\n\n{text}\n\n").into(),
        format!("\u{feff}{windows}").into(),
        utf16(&windows, u16::to_le_bytes),
        utf16(text, u16::to_be_bytes),
    ]
}

/// `document` without its closing comments, and the empty line above each.
pub fn without_ends(document: &str) -> String {
    let mut lines: Vec<&str> = Vec::new();
    for line in document.split_inclusive('\n') {
        if line.contains("boardwright end ") {
            lines.pop();
        } else {
            lines.push(line);
        }
    }
    lines.concat()
}
