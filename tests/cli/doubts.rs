//! Input with two readings is an error. A warning is only advice, which `--strict` makes an error.

use pretty_assertions::assert_eq;

use crate::support::*;

const UPDATING: (&str, &str) = ("BOARDWRIGHT_UPDATE", "1");

#[test]
fn strict_advice_keeps_the_output_file_as_it_was() {
    for (line, input) in [("draw --lenient", "9 9\n"), ("draw --value-format 0", "9\n")] {
        let folder = Folder::new();
        folder.write("out", "old").run(&format!("{line} --strict -o out"), input).refuses(&[]);
        assert_eq!(folder.read("out"), "old");
        folder.run(&format!("{line} -o out"), input).warns(&[]);
    }
    assert_eq!(run("draw 0 20 --strict", "").quiet(), FIRST);
}

#[test]
fn only_the_document_with_the_warning_is_left_unwritten() {
    let doubtful = "<!-- boardwright draw 9 9 --lenient -o a.svg -->\n";
    let folder = Folder::new();
    folder.write("a.md", doubtful).write("b.md", "<!-- boardwright draw 1 --crop 0-3 -->\n");
    assert_has(&folder.run("update --strict", "").exits(2).err, &["a.md:1: error: ", "twice"]);
    assert_eq!(folder.read("a.md"), doubtful);
    assert!(!folder.path("a.svg").exists());
    assert_has(&folder.read("b.md"), &["# # * o"]);
}

#[test]
fn a_list_with_two_readings_names_both() {
    for (input, words) in [
        ("1. red:3\n", ["<stdin>:1:1", "write `1` for a piece on that square, or remove `1.`"]),
        ("1. red:3.\n", ["<stdin>:1:1", "`1.` is not a square"]),
        ("2.red:3\n", ["<stdin>:1:1", "remove `2.`"]),
        ("red:3,#4,#7\n", ["<stdin>:1:7", "write `4` for a piece on that square, or `# 4`"]),
        ("#4 #7\n", ["<stdin>:1:1", "`#4` is not a square"]),
        ("[3,\n 1, #4\n]\n", ["<stdin>:2:5", "`#4`"]),
        ("red:\n  3\n", ["<stdin>:1:1", "as in `red:3,7`, or write `[]`"]),
    ] {
        run("draw", input).refuses(&words);
    }
    assert_has(&run("draw", "1 2\nmove 1+2, #2+2\n").exits(2).err, &["<stdin>:2:11"]);
    for (input, list) in [
        ("[1. 2.e+00]  # NumPy\n", "1 2"),
        ("red:[1. 2.]", "red:1,2"),
        ("2.0 3\n", "2 3"),
        ("#0 20\n1 # 2 next\n", "1"),
        ("[1,\n#2,\n3]", "1 3"),
        ("red: blue:3\n", "blue:3"),
        ("red: []\n", "[]"),
    ] {
        assert_eq!(run("draw", input).quiet(), run(&format!("draw {list}"), "").ok());
    }
}

#[test]
fn a_label_that_may_hold_more_is_refused() {
    for option in [
        "--move '6+3=Three, 13+5=Five'",
        "--move '6+3=Three; 13 back 2'",
        "--arrow '1,8=A 3,9=B'",
        "--forbid '6+2=No, 13+1'",
        "--label '3=A, red:home=B'",
        "--label '3=A,4=B'",
        "--label '3 = A, 4 = B'",
    ] {
        run(&format!("draw yellow:6,13 {option}"), "").refuses(&["of its own", "for one label"]);
    }
    assert_has(&run("draw", "6 13\nmove 6+3=Three, 13+5=Five\n").exits(2).err, &["<stdin>:2:17"]);
    for (typed, label) in [
        ("p=0.3", "p=0.3"),
        ("3+2=5", "3+2=5"),
        ("Roll 1 + 2 = 3", "Roll 1 + 2 = 3"),
        ("Either 1+2, 3+4", "Either 1+2, 3+4"),
        (r"A\,4\=B", "A,4=B"),
    ] {
        assert_has(
            &run(&format!("draw 6 --label '3={typed}'"), "").quiet(),
            &[&format!("= {label} (3)")],
        );
    }
    assert_has(&run(r"draw 6 --move '6+3=Three\, 13+5'", "").quiet(), &["Three, 13+5"]);
}

#[test]
fn no_key_of_a_record_is_dropped() {
    for (state, words) in [
        (r#"{"pieces": [{"color": "red", "square": 3}]}"#, "`color` would be dropped"),
        (r#"{"pieces": [{"color": "red", "square": 3}], "rows": []}"#, "`color` would be"),
        (r#"{"pieces": [{"square": 3}], "home": ["red"]}"#, "`home` would be dropped"),
        (r#"{"pieces": [{"square": 3}], "roll": 3}"#, "`roll` would be dropped"),
        (r#"{"pieces": [{"square": 3}], "pieces": []}"#, "`pieces` is repeated"),
        (r#"{"pieces": [{"square": 1, "square": 3}]}"#, "`square` is repeated"),
        (r#"{"red": [1], "red": [3]}"#, "`red` is repeated"),
        (r#"{"pieces": [{"row": 9, "square": 3}]}"#, "both `row` and `column`"),
        (r#"{"pieces": [{"row": 1.5, "column": 2, "square": 3}]}"#, "whole numbers"),
    ] {
        run("draw", state).refuses(&["<stdin>:1:", words]);
    }
    let ours = run("draw --format json", "red:3\nroll 1\nmove 3+1=A\n").ok();
    assert_eq!(run("draw", ours).quiet(), run("draw", "red:3\nred:4\n").ok());
}

#[test]
fn text_is_not_written_under_the_name_of_a_picture() {
    for option in ["-o x.bmp", "-o x.TIFF", "-o x.eps", "--expect x.gif"] {
        Folder::new().run_with(&format!("draw 0 {option}"), "", UPDATING).refuses(&[".svg"]);
    }
}

#[test]
fn nothing_is_no_result() {
    for (command, expected) in [("draw", BLANK), ("draw ''", BLANK), ("flowers", "\n")] {
        let folder = Folder::new();
        let line = format!("{command} --expect e");
        folder.run_with(&line, "\n", UPDATING).refuses(&["is empty", "`[]`"]);
        assert!(!folder.path("e").exists());
        folder.write("e", expected).run(&line, "").refuses(&["is empty", "`[]`"]);
    }
    let folder = Folder::new();
    folder.write("e", BLANK).run("draw --expect e", "# nothing\n").refuses(&["`[]`"]);
    folder.run("draw --expect e", "[]").quiet();
    assert_eq!(folder.run("draw", "").quiet(), BLANK);
    folder.write("a", "").write("b", "\n").run("diff a b", "").refuses(&["both empty"]);
    run("flowers --check", "Field #1:\n").refuses(&["<stdin>:1", "no rows"]);
}

#[test]
fn the_result_never_replaces_an_input() {
    let board = run("boards ur", "").ok();
    for (line, content) in [
        ("draw --from in", "0 20\n"),
        ("draw [] --board ./in", &board),
        ("draw [] --values in", "9,1\n"),
        ("draw --from log", "9,1\n"),
        ("flowers in", "*.\n"),
    ] {
        let folder = Folder::new();
        folder.write("in", content).write("log", "values in\n[]\n");
        for result in ["-o ./in", "--expect in"] {
            folder.run_with(&format!("{line} {result}"), "", UPDATING).refuses(&["in is an input"]);
            assert_eq!(folder.read("in"), content);
        }
    }
}

#[cfg(unix)]
#[test]
fn nor_one_that_is_redirected_or_linked() {
    let folder = Folder::new();
    std::os::unix::fs::symlink("in", folder.write("in", "0\n").path("link")).unwrap();
    folder.run("draw --from link -o in", "").refuses(&["is an input"]);
    let mut command = std::process::Command::new(BINARY);
    command.args(["draw", "-o"]).arg(folder.path("in"));
    let output = command.stdin(std::fs::File::open(folder.path("in")).unwrap()).output().unwrap();
    assert_eq!((output.status.code(), folder.read("in")), (Some(2), "0\n".into()));
}

#[test]
fn another_encoding_is_refused_at_its_line() {
    let saved = |text: &str| encoding_rs::WINDOWS_1251.encode(text).0.into_owned();
    for (line, text) in [
        ("draw", "# a\ncaption Ход\nred:1\n"),
        ("flowers", "\nХод\n*.\n"),
        ("read", "\nХод\n"),
        ("draw [] --values -", "\nХод\n9,1\n"),
        ("draw [] --board -", "\n# Ход\n"),
    ] {
        run(line, saved(text)).refuses(&["<stdin>:2:", "save the file as UTF-8"]);
    }
}

#[test]
fn no_row_of_a_garden_is_dropped() {
    for (options, garden, words) in [
        ("", "..x.. oops\n.*...\n", ["<stdin>:1", "a title or a row"]),
        ("", ".. oops\n.*...\n", ["<stdin>:1", "a title or a row"]),
        ("", "     oops\n *   \n", ["<stdin>:1", "a title or a row"]),
        ("", "..ab.\n.*...\n", ["<stdin>:1", "a title or a row"]),
        ("", "1 1\n*\n0 0\n1 1\n*\n", ["<stdin>:4", "after the `0 0`"]),
        ("", "```\n*.\n```\n\nAnd:\n\n```text\n..\n```\n", ["<stdin>:7", "more after the garden"]),
        ("", "Garden,,\n,,\n*,,\n", ["<stdin>:2", "could be row 1"]),
        ("--pad", "\n* \n", ["<stdin>:1", "could be a row"]),
        ("--check", "NaN NaN\n* 1\n1 1\n", ["<stdin>:1", "a title or a row"]),
    ] {
        run(&format!("flowers {options}"), garden).refuses(&words);
    }
}

#[test]
fn a_garden_with_one_reading_is_counted_in_silence() {
    for (garden, counts) in [
        ("[My garden]\n\n*.\n", "*1\n"),
        ("--- Garden ---\n-*-------\n", "1*1------\n"),
        ("Hi,,,,,\n*,,,,,\n", "*,1,,,,\n"),
        ("Mine:\n```\n*.\n```\nThat is all.\n", "*1\n"),
        (r#"[" ", "*"]"#, "[\"1\",\"*\"]\n"),
    ] {
        assert_eq!(run("flowers", garden).quiet(), counts);
    }
    run("flowers --check", run("flowers", "2 2\n*.\n..\n1 2\n.*\n0 0\n").ok()).quiet();
}

#[test]
fn repeated_marks_and_ranges_are_within_the_limits() {
    let log = "mark 3\n".repeat(1001) + "0\n";
    assert_eq!(run("draw", log).quiet(), run("draw 0 --mark 3", "").ok());
    let garden = "flowers --random 400x400 --seed 1";
    let ranges = String::from_iter((1..=1000).map(|n| format!(" --open {}-400,1-400", 2 + n % 9)));
    assert!(
        run(&format!("{garden}{ranges}"), "").ok()
            == run(&format!("{garden} --open 2-400,1-400"), "").ok()
    );
}
