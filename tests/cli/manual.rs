//! Keeps the README, the docs and the help true.

use crate::support::*;

#[test]
fn every_diagram_is_up_to_date() {
    assert_cmd::Command::new(BINARY)
        .current_dir(PROJECT)
        .args(["check", "--strict", "README.md", "docs"])
        .assert()
        .success();
}

#[test]
fn the_tutorial_shows_the_board_that_it_draws() {
    assert_has(
        include_str!("../../docs/boards.md"),
        &[
            include_str!("../../docs/examples/mine.toml"),
            include_str!("../../docs/examples/alice.toml"),
            include_str!("../../docs/examples/house-ludo.toml"),
            include_str!("../../docs/examples/race.toml"),
            include_str!("../../docs/examples/senet.toml"),
        ],
    );
}

#[test]
fn every_command_has_a_short_help_with_examples() {
    let (page, script) = (run("man", "").ok(), run("completions bash", "").ok());
    for command in [
        "draw",
        "read",
        "diff",
        "boards",
        "flowers",
        "hunt",
        "update",
        "check",
        "mdbook",
        "completions",
        "man",
    ] {
        let help = run(&format!("{command} --help"), "").ok();
        assert!(help.contains("Example") && help.lines().count() <= 56, "{help}");
        assert_has(&page, &[&format!(".SH {}", command.to_uppercase())]);
        assert_has(&script, &[&format!("boardwright,{command})")]);
    }
    assert_has(&page, &["one\\-based"]);
    assert_has(&script, &["--one-based", "sorry ludo snakes-and-ladders mensch"]);
}

/// Runs each `sh` block, and compares each `console` block with what its commands print.
#[cfg(unix)]
#[test]
fn every_example_runs() {
    use std::fs;
    use std::path::{Path, PathBuf};

    // `cargo run` is the binary under test. Other tools are not this project's to test.
    const PRELUDE: &str = "exec 2>&1
        cargo() { if [ $1 = run ]; then shift 2; boardwright \"$@\"; fi; }\n";

    let docs =
        fs::read_dir(Path::new(PROJECT).join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> = docs.filter(|path| path.is_file()).collect();
    pages.push(Path::new(PROJECT).join("README.md"));
    let path = format!(
        "{}:{}",
        Path::new(BINARY).parent().unwrap().display(),
        std::env::var("PATH").unwrap()
    );
    let mut examples = 0;
    for page in pages {
        let folder = Folder::new();
        folder.copy_from("docs/examples");
        let shell = |script: &str| {
            let mut command = std::process::Command::new("sh");
            command.arg("-ec").arg(PRELUDE.to_owned() + script).env("PATH", &path);
            command.current_dir(folder.path("")).output().unwrap()
        };
        for block in fs::read_to_string(&page).unwrap().split("\n```") {
            if let Some(script) = block.strip_prefix("sh\n") {
                let output = shell(script);
                assert!(output.status.success(), "{script}\n{output:?}");
                examples += 1;
            }
            for example in block.strip_prefix("console").unwrap_or("").split("\n$ ").skip(1) {
                let (command, expected) = example.split_once('\n').unwrap_or((example, ""));
                let output = shell(command);
                let printed = String::from_utf8(output.stdout).unwrap();
                let mismatch = ["does not match", "To mend them", "The hunt ends", ": expected "];
                let status = match expected {
                    _ if expected.starts_with("error:") => 2,
                    _ => i32::from(mismatch.iter().any(|words| expected.contains(words))),
                };
                assert_eq!(output.status.code(), Some(status), "{command}");
                pretty_assertions::assert_eq!(printed.trim_end(), expected, "{command}");
                examples += 1;
            }
        }
    }
    assert!(examples > 20, "only {examples} examples were found");
}
