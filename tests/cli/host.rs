//! What only another host can show: a terminal, a locale, and files that change during a run.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use boardwright::cli::{CommandLine, FileKind, Files, Host, Input, Output, Status, Stream};
use pretty_assertions::assert_eq;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

use crate::support::{FIRST, assert_has};

#[derive(Default)]
struct Memory {
    /// Standard output is the file `/out`.
    files: RefCell<HashMap<PathBuf, Vec<u8>>>,
    stdin: &'static str,
    stderr: RefCell<String>,
    terminal: bool,
    variables: Vec<(&'static str, &'static str)>,
    /// What someone else saves over a file while it is being synced.
    meanwhile: Option<&'static str>,
}

struct Pending<'a>(&'a Memory, PathBuf, Vec<u8>);

impl Memory {
    fn put(&self, name: impl AsRef<Path>, content: impl Into<Vec<u8>>) -> &Self {
        self.files.borrow_mut().insert(Path::new("/").join(name), content.into());
        self
    }

    fn get(&self, name: &str) -> String {
        String::from_utf8(self.files.borrow()[&Path::new("/").join(name)].clone()).unwrap()
    }

    fn run(&self, line: &str) -> Status {
        let words = shlex::split(&format!("boardwright {line}")).unwrap();
        CommandLine::default().run(words.into_iter().map(Into::into).collect(), self.put("out", ""))
    }
}

impl Host for Memory {
    fn files(&self) -> &dyn Files {
        self
    }

    fn stdin(&self) -> anyhow::Result<Input<'_>> {
        Ok(Input::new(self.stdin.as_bytes(), "<stdin>"))
    }

    fn write(&self, path: Option<&Path>) -> io::Result<Box<dyn Output + '_>> {
        Ok(Box::new(Pending(self, path.unwrap_or("out".as_ref()).into(), Vec::new())))
    }

    fn write_stderr(&self, text: &str) {
        self.stderr.borrow_mut().push_str(text);
    }

    fn random(&self) -> u64 {
        1
    }

    fn is_terminal(&self, _: Stream) -> bool {
        self.terminal
    }

    fn variable(&self, name: &str) -> Option<String> {
        self.variables.iter().find(|(known, _)| *known == name).map(|(_, value)| (*value).into())
    }
}

impl Files for Memory {
    fn read(&self, path: &Path) -> io::Result<Box<dyn Read + '_>> {
        let content = self.files.borrow().get(&Path::new("/").join(path)).cloned();
        Ok(Box::new(io::Cursor::new(content.ok_or(io::ErrorKind::NotFound)?)))
    }

    fn entry(&self, path: &Path) -> Option<FileKind> {
        self.files.borrow().contains_key(path).then_some(FileKind::File)
    }
}

impl Write for Pending<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.1 == Path::new("out") {
            return self.0.files.borrow_mut().get_mut(Path::new("/out")).unwrap().write(bytes);
        }
        self.2.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Output for Pending<'_> {
    fn sync(&mut self) -> io::Result<()> {
        self.0.meanwhile.inspect(|text| _ = self.0.put(&self.1, *text));
        Ok(())
    }

    fn finish(self: Box<Self>) -> io::Result<()> {
        if self.1 != Path::new("out") {
            self.0.put(self.1, self.2);
        }
        Ok(())
    }
}

#[test]
fn a_person_gets_a_prompt_and_a_map() {
    let host = Memory { stdin: "1 2\n1 1\n", terminal: true, ..Memory::default() };
    assert_eq!(host.put("g", "*.\n").run("hunt g"), Status::Success);
    let parts = [
        "Row and column? There is 1 egg",
        " 1 │  ·  1\n",
        " 1 │  *  1\n",
        "Eggs: 1 of 1   Steps: 2",
    ];
    assert_has(&host.get("out"), &parts);
}

#[test]
fn giving_up_shows_the_eggs() {
    let host = Memory { stdin: "1 1\nq\n", terminal: true, ..Memory::default() };
    assert_eq!(host.put("g", "*.*\n").run("hunt g"), Status::Mismatch);
    assert_has(&host.get("out"), &[" 1 │  *  ·  o\n"]);
}

#[test]
fn the_variable_makes_expect_write_its_file() {
    let host = Memory { variables: vec![("BOARDWRIGHT_UPDATE", "1")], ..Memory::default() };
    assert_eq!(host.run("draw 0 20 --expect new"), Status::Success);
    assert_eq!(host.put("old", "stale\r\n").run("draw 0 20 --expect old"), Status::Success);
    assert_eq!([host.get("new"), host.get("old")], [FIRST.into(), FIRST.replace('\n', "\r\n")]);
}

#[test]
fn a_terminal_speaks_the_locales_language() {
    for (variables, greeting) in [
        (vec![("LANG", "de_AT.UTF-8")], "Such"),
        (vec![("LANG", "de_DE"), ("LC_ALL", "fr_FR")], "Find"),
        (vec![("LANG", "en_GB"), ("LANGUAGE", "de:en")], "Such"),
        (vec![("LANG", "C.UTF-8"), ("LANGUAGE", "de")], "Find"),
        (vec![("LANGUAGE", "de")], "Find"),
    ] {
        let host = Memory { terminal: true, variables, ..Memory::default() };
        host.run("hunt --random 2x2 --eggs 1");
        assert!(host.get("out").starts_with(greeting), "{:?}", host.variables);
    }
}

#[test]
fn an_edit_saved_during_an_update_is_kept() {
    let host = Memory { meanwhile: Some("mine"), ..Memory::default() };
    assert_eq!(host.put("a.md", "<!-- boardwright draw -->").run("update a.md"), Status::Failure);
    assert_eq!(host.get("a.md"), "mine");
    assert_has(&host.stderr.borrow(), &["a.md changed while it was being updated"]);
}

/// What opens a container, and what its further lines begin with.
const CONTAINERS: [(&str, &str); 12] = [
    ("> ", "> "),
    (">", ">"),
    (">\t", ">\t"),
    ("- ", "  "),
    ("-\t", "\t"),
    ("1. ", "   "),
    ("10)\t", "\t"),
    ("*   ", "    "),
    (" ", " "),
    ("!!! note\n\n    ", "    "),
    ("=== \"Tab\"\n\t", "\t"),
    ("Term\n:   ", "    "),
];

fn nest((opening, further): (&str, &str), text: &str) -> String {
    opening.to_owned() + &text.replace('\n', &format!("\n{further}"))
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 400, rng_seed: RngSeed::Fixed(11), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_second_update_changes_nothing(
        containers in vec(select(&CONTAINERS[..]), 0..4),
        picture in prop::option::of("[-a%20 ()<>&#?*_\\[\\]é\\\\\"]{1,6}"),
        after in select(vec!["", "\ntext", "\n\n```text\nold\n```", "\n![x](x.png)", "\n\n: term"]),
        doc_comment: bool,
    ) {
        let output = picture.map_or(String::new(), |name| format!("'--output=x{name}.svg'"));
        let marker = format!("<!-- boardwright draw --board ludo 3 {output} -->{after}");
        let text = containers.iter().fold(marker, |text, &container| nest(container, &text));
        let (name, text) = if doc_comment { ("a.rs", nest(("  /// ", "  /// "), &text)) } else { ("a.md", text) };
        let host = Memory::default();
        let status = host.put(name, text.clone()).run(&format!("update --force {name}"));
        let (once, said) = (host.get(name), host.stderr.take());
        // Some of these nestings make a code block, in which a marker is only an example.
        if status != Status::Success {
            prop_assert!(said.contains("only an example") || said.contains("inside other text"), "{said}");
            prop_assert_eq!(once, text);
            return Ok(());
        }
        prop_assert_eq!(host.run(&format!("check {name}")), Status::Success);
        prop_assert_eq!(host.run(&format!("update {name}")), Status::Success);
        prop_assert_eq!(host.get(name), once);
    }
}
