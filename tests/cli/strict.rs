//! What is skipped or guessed gets a warning, which `--strict` makes an error.

use pretty_assertions::assert_eq;

use crate::support::*;

const MARKER: &str = "<!-- boardwright draw 1 --crop 0-3 -->\n";
const DIAGRAM: &str = "\n```text\n# # * o\n```\n\n";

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
fn a_skipped_marker_is_counted_or_fails() {
    for skipped in [
        format!("```sh\nls\n\n{MARKER}{DIAGRAM}"),
        MARKER.replace("boardwright", "boardwrigt"),
        format!("Prose.\n\n     {MARKER}"),
    ] {
        let folder = Folder::new();
        folder.write("a.md", format!("{MARKER}{DIAGRAM}{skipped}"));
        folder.run("check", "").prints("1 diagram in 1 file: 0 stale, 1 warning\n");
        assert_has(&folder.run("check --strict", "").exits(2).err, &["a.md:", ": error: "]);
    }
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
