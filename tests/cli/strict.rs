//! What is skipped or guessed gets a warning, which `--strict` makes an error.

use pretty_assertions::assert_eq;

use crate::support::*;

const MARKER: &str = "<!-- boardwright draw 1 --crop 0-3 -->\n";

#[test]
fn a_warning_keeps_the_output_file_as_it_was() {
    for (line, input) in [
        ("draw --lenient", "9 9\n"),
        ("draw -b ur", "[[1, 2, 3, 4, 5, 6, 7], [1, 2, 3, 4, 5, 6, 7]]\n"),
        ("flowers", "My garden\n*.\n"),
        ("flowers", "1 2\n*.\n0 0\nmore\n"),
    ] {
        let folder = Folder::new();
        folder.write("out", "old").run(&format!("{line} --strict -o out"), input).refuses(&[]);
        assert_eq!(folder.read("out"), "old");
        folder.run(&format!("{line} -o out"), input).warns(&[]);
    }
    assert_eq!(run("draw 0 20 --strict", "").quiet(), FIRST);
    Folder::new().write("g", "Eggs\n*.\n").run("hunt g --strict", "1 1").refuses(&["title"]);
    run("flowers --check --strict", "Answer:\n*1\n").refuses(&["title"]);
}

#[test]
fn only_the_document_with_the_warning_is_left_unwritten() {
    let doubtful = "<!-- boardwright draw 9 9 --lenient -o a.svg -->\n";
    let folder = Folder::new();
    folder.write("a.md", doubtful).write("b.md", MARKER);
    assert_has(&folder.run("update --strict", "").exits(2).err, &["a.md:1: error: ", "twice"]);
    assert_eq!(folder.read("a.md"), doubtful);
    assert!(!folder.path("a.svg").exists());
    assert_has(&folder.read("b.md"), &["# # * o"]);
}

#[test]
fn a_list_with_two_readings_says_which_was_taken() {
    for (input, words) in [
        ("0\n1. red:3\n", ["<stdin>:2:1", "`1.` is read as a piece on square 1"]),
        ("2.red:3\n", ["<stdin>:1:1", "a piece on square 2"]),
        ("red:3,#4,#7\n", ["<stdin>:1:7", "`#4,#7` is skipped as a comment"]),
        ("#4 #7\n", ["<stdin>:1:1", "skipped"]),
        ("[3,\n 1, #4\n]\n", ["<stdin>:2:5", "skipped"]),
        ("1 2\nmove 1+2, #2+2\n", ["<stdin>:2:11", "skipped"]),
    ] {
        run("draw", input).warns(&words);
    }
    run("draw 1. 2 3", "").warns(&["`1.`"]);
    for input in ["[1. 2.]  # NumPy\n", "1. 2.\n", "20.\n", "2.0 3\n", "#0 20\n1 # 2 next\n"] {
        run("draw", input).quiet();
    }
}

#[test]
fn a_label_that_may_hold_more_gets_a_warning() {
    for option in [
        "--move '6+3=Three, 13+5=Five'",
        "--move '6+3=Three; 13 back 2'",
        "--arrow '1,8=A 3,9=B'",
        "--forbid '6+2=No, 13+1'",
        "--label '3=A, red:home=B'",
    ] {
        run(&format!("draw yellow:6,13 {option}"), "").warns(&["is read as one label"]);
    }
    run("draw", "6 13\nmove 6+3=Three, 13+5=Five\n").warns(&["<stdin>:2:10"]);
    run("draw 6 --move '6+3=Three, at last' --label 1=p=0.3 --label 2=3+2=5", "").quiet();
}

#[test]
fn a_repeated_key_or_half_a_cell_of_a_piece_is_named() {
    for (keys, skipped, cure) in [
        (r#""square": 1, "player": "red", "square": 3"#, "`square`", "again"),
        (r#""player": "blue", "square": 3, "player": "red""#, "`player`", "again"),
        (r#""row": 9, "player": "red", "square": 3"#, "`row`", "both"),
        (r#""row": 1.5, "column": 2, "player": "red", "square": 3"#, "`row`", "whole"),
    ] {
        let drawn = run("draw", format!(r#"{{"pieces": [{{{keys}}}]}}"#)).exits(0);
        assert_has(&drawn.err, &["<stdin>:1:14", skipped, cure]);
        assert_eq!(drawn.out, run("draw red:3", "").ok());
    }
}

#[test]
fn each_unknown_key_of_a_record_is_named_once() {
    let state =
        r#"{"pieces": [{"color": "red", "square": 3}, {"color": "red", "square": 4}], "rows": 2}"#;
    let said = run("draw", format!("{state}\n{state}\n")).exits(0).err;
    assert_has(&said, &["<stdin>:1:14", "the key `color` is skipped", "the key `rows` is skipped"]);
    assert_eq!(said.matches("warning").count(), 2);
    run("draw --strict", state).refuses(&["`color`"]);

    let ours = run("draw red:3 --move 3+1 --format json", "").ok();
    run("draw --strict", ours.replace(r#""player""#, r#""later":1,"player""#)).quiet();
}

#[test]
fn text_is_not_written_under_the_name_of_a_picture() {
    for option in ["-o x.bmp", "-o x.TIFF", "-o x.eps", "--expect x.gif"] {
        let updating = ("BOARDWRIGHT_UPDATE", "1");
        Folder::new().run_with(&format!("draw 0 {option}"), "", updating).refuses(&[".svg"]);
    }
}

#[test]
fn a_program_that_printed_nothing_replaces_no_expected_board() {
    let updating = ("BOARDWRIGHT_UPDATE", "1");
    for (command, expected) in [("draw", FIRST), ("draw --wide", "+--\n| R\n"), ("flowers", "*1\n")]
    {
        let folder = Folder::new();
        let line = format!("{command} --expect e");
        folder.write("e", expected).run_with(&line, "\n", updating).refuses(&["`[]`"]);
        assert_eq!(folder.read("e"), expected);
        folder.run_with(&line, "[]", updating).ok();
        assert_ne!(folder.read("e"), expected);
    }
    let folder = Folder::new();
    folder.write("e", BLANK).run("draw --expect e", "# nothing\n").warns(&["`[]`"]);
    folder.run("draw --expect e --strict", "").refuses(&["`[]`"]);
    folder.run("draw --expect e", "[]").quiet();
    assert_eq!(folder.run("draw", "").quiet(), BLANK);
    folder.write("a", "").write("b", "").run("diff a b", "").warns(&["both empty"]);
}
