//! A marker's picture, its image line, and the author's own ways to show it.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

const MARKER: &str = "<!-- boardwright draw 1 -o a.svg -->\n";
const ALT: &str = "Sorry! board with a piece on 1.";

/// The document after an update that settles, and what the update said on stderr.
#[track_caller]
fn update(folder: &Folder, document: &str) -> (String, String) {
    let said = folder.write("a.md", document).run("update", "").exits(0).err;
    folder.run("check", "").ok();
    (folder.read("a.md"), said)
}

#[test]
fn our_picture_and_our_line_are_redrawn() {
    let folder = Folder::new();
    let (before, _) = update(&folder, &MARKER.replace('1', "2"));
    let edited = before.replace("draw 2", "draw 1").replace("![", "Words.\n\n![");
    folder.write("a.md", &edited).run("check", "").reports(&["a.svg is stale", "line is stale"]);
    let (after, said) = update(&folder, &edited.replace(".svg)\n", ".svg)\n*Mine*\n"));
    assert_eq!(without_ends(&after), format!("{MARKER}\nWords.\n\n![{ALT}](a.svg)\n*Mine*\n"));
    assert_eq!((said, folder.read("a.svg")), (String::new(), run("draw 1 --format svg", "").ok()));
}

#[test]
fn an_edited_picture_keeps_the_document_and_all_its_pictures_unwritten() {
    let folder = Folder::new();
    let (drawn, _) = update(&folder, &format!("{MARKER}<!-- boardwright draw 1 -o b.svg -->\n"));
    let original = folder.read("a.svg");
    let edited = original.replace("</svg>", "<text>mine</text></svg>");
    folder.write("b.svg", &edited);
    for document in [drawn.clone(), drawn.replace("draw 1", "draw 2")] {
        folder.write("a.md", &document).run("check", "").reports(&["b.svg is not what", "--force"]);
        assert_has(&folder.run("update", "").exits(2).err, &["b.svg", "<text>mine", "--force"]);
        assert_eq!(
            ["a.md", "a.svg", "b.svg"].map(|name| folder.read(name)),
            [document, original.clone(), edited.clone()]
        );
    }
    folder.run("update --force", "").quiet();
    assert_eq!(folder.read("b.svg"), folder.read("a.svg"));
}

#[test]
fn a_checksum_does_not_make_a_strangers_file_ours() {
    let folder = Folder::new();
    let checksum = crc32fast::hash(b"<svg/>");
    folder.write("a.md", format!("{MARKER}\n<!-- boardwright end 00000000 {checksum:08x} -->\n"));
    folder.write("a.svg", "<svg/>").run("update", "").exits(2);
    assert_eq!(folder.read("a.svg"), "<svg/>");
}

#[test]
fn an_edited_alt_text_is_kept() {
    let folder = Folder::new();
    let (drawn, _) = update(&folder, MARKER);
    for alt in ["3.2", &format!("{ALT} !!"), &ALT.replace("piece", "*piece*")] {
        for document in [drawn.replace(ALT, alt), without_ends(&drawn).replace(ALT, alt)] {
            assert_has(
                &folder.write("a.md", &document).run("update", "").exits(2).err,
                &["--force"],
            );
            assert_eq!(folder.read("a.md"), document);
        }
    }
    let below = drawn.replace(&format!("![{ALT}](a.svg)\n\n"), "") + "\n![Mine](a.svg)\n";
    assert_eq!(without_ends(&update(&folder, &below).0), format!("{MARKER}\n![Mine](a.svg)\n"));
}

#[test]
fn a_formatter_may_drop_the_escapes_of_an_alt_text() {
    let folder = Folder::new();
    let (drawn, _) = update(&folder, "<!-- boardwright draw 1 --alt '*a* `b` <c>' -o a.svg -->\n");
    let formatted = drawn.replace('\\', "").replace("&#60;", "<");
    assert_eq!(update(&folder, &formatted).0, formatted);
}

#[test]
fn an_alt_text_has_no_control_characters() {
    let folder = Folder::new();
    folder.write("log", "caption a\x1b[31m\x07\u{202e}b\n1\n");
    let (after, _) = update(&folder, "<!-- boardwright draw --from log -o a.svg -->\n");
    assert!(!after.contains(['\x1b', '\x07', '\u{202e}']), "{after}");
}

#[test]
fn a_document_that_shows_the_file_gets_no_image_line() {
    let single = "<!-- boardwright draw 1 -o 'static/img/a b.svg' -->\n";
    let two = format!("{single}\n<!-- boardwright draw 2\n  -o static/img/c.svg -->\n");
    for (markers, block) in [
        (single, "![Mine](static/img/a%20b.svg){ width=50% }"),
        (single, "![Mine](<./static/../static/img/a b.svg> 'Title')"),
        (single, "[![Mine](static/img/a%20b.svg?raw=true)](https://example.org)"),
        (single, "![Mine][b]\n\n[b]: static/img/a%20b.svg"),
        (single, "Words.\n\n# Far below\n\n![Mine](static/img/a%20b.svg)"),
        (single, "<p align=\"center\">\n  <img alt=Mine\n    SRC='static/img/a b.svg' />\n</p>"),
        (single, "<div>\n\n![Mine](static/img/a%20b.svg)\n\n</div>"),
        (single, "![Mine](/img/a%20b.svg)"),
        (single, "![Mine](https://example.org/main/static/img/a%20b.svg?raw=1)"),
        (single, "{{< figure src=\"img/a b.svg\" >}}"),
        (single, "![Mine]({{ site.baseurl }}/img/a%20b.svg)"),
        (single, "<img src=\"{{ '/img/a b.svg' | relative_url }}\">"),
        (single, "```{figure} static/img/a b.svg\n:width: 50%\n\nMine\n```"),
        (single, ":::{figure} /img/a b.svg\n:::"),
        (&two, "<picture>\n<source srcset=\"static/img/a%20b.svg 2x, /img/c.svg 1x\">\n</picture>"),
        (&two, "| A | B |\n|---|---|\n| ![](static/img/a%20b.svg) | ![](static/img/c.svg) |"),
    ] {
        let (folder, document) = (Folder::new(), format!("{markers}\n{block}\n"));
        assert_eq!(without_ends(&update(&folder, &document).0), document);
        assert!(folder.path("static/img/a b.svg").exists());
    }
}

#[test]
fn naming_the_file_is_not_showing_it() {
    for block in [
        "![x](/other/a.svg)",
        "![x](data.svg)",
        "See a.svg, or [download it](a.svg).",
        "<a href=\"a.svg\">Download</a>",
        "Write `<img src=a.svg>`.",
        "<!-- ![x](a.svg) -->",
        "```md\n![x](a.svg)\n```",
    ] {
        let (after, _) = update(&Folder::new(), &format!("{MARKER}\n{block}\n"));
        assert_eq!(without_ends(&after), format!("{MARKER}\n![{ALT}](a.svg)\n\n{block}\n"));
    }
}

#[test]
fn our_line_follows_the_output_and_the_old_file_stays() {
    let folder = Folder::new();
    let (before, _) = update(&folder, "<!-- boardwright draw 2 -o old.svg -->\n");
    let (after, said) = update(&folder, &before.replace("2 -o old", "1 -o a"));
    assert_eq!(without_ends(&after), format!("{MARKER}\n![{ALT}](a.svg)\n"));
    assert_has(&said, &["warning: this marker does not draw old.svg", "delete the file"]);
    assert!(folder.path("old.svg").exists());

    let taken_over =
        before.replace("2 -o old", "1 -o a") + "\n<!-- boardwright draw 2 -o old.svg -->\n";
    assert_eq!(update(&folder, &taken_over), (format!("{after}\n{before}"), String::new()));
}

#[test]
fn a_marker_changes_between_text_and_a_picture() {
    let folder = Folder::new();
    let (text, _) = update(&folder, "<!-- boardwright draw 1 -->\n");
    let (picture, _) = update(&folder, &text.replace("draw 1", "draw 1 -o a.svg"));
    assert_eq!(without_ends(&picture), format!("{MARKER}\n![{ALT}](a.svg)\n"));
    fs::remove_file(folder.path("a.svg")).unwrap();
    assert_eq!(update(&folder, &picture.replace(" -o a.svg", "")).0, text);

    let shown = text.replace("draw 1", "draw 1 -o a.svg") + "\n<img src=a.svg>\n";
    assert_eq!(without_ends(&update(&folder, &shown).0), format!("{MARKER}\n<img src=a.svg>\n"));
}

#[test]
fn a_quarto_caption_is_the_authors() {
    for image in ["![Mine](a.svg){#fig-a}", "![Mine](a.svg)"] {
        let (folder, page) = (Folder::new(), format!("{MARKER}\n{image}\n"));
        folder.write("a.qmd", &page).run("update", "").quiet();
        folder.run("check", "").quiet();
        assert_eq!(without_ends(&folder.read("a.qmd")), page);
    }
}

#[test]
fn names_that_differ_only_in_case_get_a_warning() {
    let folder = Folder::new();
    folder.write("a.md", "<!-- boardwright draw 1 -o img/a.svg -->\n");
    folder.write("b.md", "<!-- boardwright draw 2 -o Img/a.svg -->\n");
    folder.run("update --strict", "").exits(2);
    assert!(!folder.path("img").exists());
    assert_has(
        &folder.run("check", "").exits(1).err,
        &["a.md:1: warning", "b.md:1: warning", "letter case"],
    );
}
