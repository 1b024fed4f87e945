//! `update` replaces only what boardwright drew.

use pretty_assertions::assert_eq;

use crate::support::*;

const MARKER: &str = "<!-- boardwright draw 0 20 -->\n";

#[track_caller]
fn left_alone(document: &str, words: &[&str]) {
    let folder = Folder::new();
    folder.write("a.md", document).run("update", "").refuses(words);
    assert_eq!(folder.read("a.md"), document);
    folder.run("check", "").exits(2);
}

#[track_caller]
fn updated(name: &str, document: &str) -> String {
    let folder = Folder::new();
    folder.write(name, document).run("update", "").ok();
    folder.run("check", "").ok();
    folder.read(name)
}

#[test]
fn a_fence_that_lost_its_closing_line_is_refused() {
    for (rest, sign) in [
        ("Prose.\n\n```sh\nls\n```\n", "line 8 opens another fence"),
        ("Prose.\n```\nls\n```\n", "line 9 is a fence without a partner"),
        ("Prose.\n```\na\n```\n\n```\nb\n```\n\n```sh\nc\n```\n", "line 13 is a fence without"),
        (
            "~~~\nls\n~~~\n\n<!-- boardwright draw 1 -->\n\n```text\nold\n```\n",
            "line 10 is a marker",
        ),
        ("## Next\n\nProse.\n```\n", "line 6 is a heading"),
    ] {
        left_alone(&format!("{MARKER}\n```text\nold\n\n{rest}"), &["a.md:1", "on line 3", sign]);
    }
}

#[test]
fn a_garbled_diagram_is_redrawn() {
    for (old, rest) in [("", ""), ("# R\n\nA caption\n\n~~~\n?\n", ""), ("old\n", "\n```sh\nls\n")]
    {
        let document = |diagram| format!("{MARKER}\n```text\n{diagram}```\n{rest}");
        assert_eq!(updated("a.md", &document(old)), document(FIRST));
    }
}
