//! `update` quotes whatever words of the author it removes.

use pretty_assertions::assert_eq;

use crate::support::*;

const MARKER: &str = "<!-- boardwright draw 1 --crop 0-3 -->\n";

/// What `update` says of `document`, once `--strict` has been seen to leave it alone.
#[track_caller]
fn warnings(document: &str) -> String {
    let folder = Folder::new();
    folder.write("a.md", document).run("update --strict", "").exits(2);
    assert_eq!(folder.read("a.md"), document);
    assert!(!folder.path("a.svg").exists());
    folder.run("update", "").exits(0).err
}

#[test]
fn a_note_in_the_fence_is_quoted_with_its_line() {
    let long = "A long note. ".repeat(100);
    for note in [
        "Note: see rule 7.",
        "# # # *   <- red wins",
        "* = your pawn",
        "R = Red (you)",
        "Go to the end (see below)",
        "white to start",
        "## A heading",
        "规则七",
        long.trim(),
    ] {
        let said = warnings(&format!("{MARKER}\n```text\n# # # *\n\n{note}\n\n```\n"));
        assert_has(&said, &["a.md:6: warning", note]);
        assert_eq!(said.matches("warning").count(), 1, "{said}");
    }
}

#[test]
fn a_sample_under_a_new_marker_is_quoted() {
    let table = "+------+-------+\n| Name | Score |\n+------+-------+";
    assert_has(&warnings(&format!("{MARKER}\n```text\n{table}\n```\n")), &["| Name | Score |"]);
    let marker = "<!-- boardwright draw 1 --format json -->\n";
    for sample in
        [r#"{"board": "my idea"}"#, r#"{"x": 1}"#, r#"{"board": "x", "rows": [], "mine": 1}"#]
    {
        assert_has(&warnings(&format!("{marker}\n```json\n{sample}\n```\n")), &[sample]);
    }
}

#[test]
fn an_alt_text_is_quoted() {
    for (image, alt) in [
        ("![My opening](a.svg)", "My opening"),
        ("> ![My\n> opening](a.svg)", "My opening"),
        ("<img src=\"a.svg\" alt='Tom &amp; Ann'>", "Tom & Ann"),
        ("![The board with my pieces](a.svg)", "my pieces"),
        ("![Sorry! board with a piece on 1. Note its corner.](a.svg)", "Note its corner."),
    ] {
        let margin = if image.starts_with('>') { "> " } else { "" };
        let document = format!("{margin}<!-- boardwright draw 2 -o a.svg -->\n{image}\n");
        assert_has(&warnings(&document), &["a.md:2: warning", "alt text", alt]);
    }
}

#[test]
fn our_own_words_go_without_a_warning() {
    let senet = include_str!("../../docs/examples/senet.toml");
    for (old, new) in [
        ("draw -b goose red:19 --roll 'Go on'", "draw -b goose red:31 --crop 1-3"),
        ("draw -b senet.toml [] --wide", "draw -b senet.toml [] --crop 1"),
        (
            "draw 3 --move '3+1=A step' --label 9=Here --caption 'A very fine move'",
            "draw 3 --crop 0-3 --caption 'A very fine move'",
        ),
        (
            "draw 3 --wide --label 4=Here --label '5=A longer label' --values '4=1km 5=2km'",
            "draw 3",
        ),
        ("draw 3 --move '3+1=A step' --caption Mine -o a.svg", "draw 5 --caption Mine -o a.svg"),
        ("flowers --random 2x2 --flowers 1 --seed 1 -o a.svg", "draw 5 -o a.svg"),
    ] {
        let folder = Folder::new();
        folder.write("senet.toml", senet).write("a.md", format!("> <!-- boardwright {old} -->\n"));
        folder.run("update", "").quiet();
        folder.write("a.md", folder.read("a.md").replace(old, new));
        assert_has(&folder.run("update --strict", "").quiet(), &["1 updated"]);
    }
}

#[test]
fn our_json_goes_without_a_warning_however_it_is_laid_out() {
    let record = run("draw red:3 --move 3+1=Step --format json", "").ok();
    let spread = format!("{:#}", record.parse::<serde_json::Value>().unwrap());
    let marker = "<!-- boardwright draw 1 --format json -->";
    Folder::new()
        .write("a.md", format!("{marker}\n```json\n{spread}\n```\n"))
        .run("update", "")
        .quiet();
}
