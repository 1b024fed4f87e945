use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

const MARKER: &str = "<!-- boardwright draw 0 20 -->\n";
const GARDEN: &str = "<!-- boardwright flowers\n*  \n-->\n";

fn fresh() -> String {
    format!("{MARKER}\n```text\n{FIRST}```\n\n<!-- boardwright end b502e7a3 -->\n")
}

/// A blank board that boardwright drew.
fn stale() -> String {
    run("update -", "<!-- boardwright draw [] -->\n").ok().replacen("[]", "0 20", 1)
}

/// Updates a document, and checks that the result is settled.
#[track_caller]
fn updated_bytes(document: &[u8]) -> Vec<u8> {
    let folder = Folder::new();
    folder.write("doc.md", document).run("update doc.md", "").ok();
    folder.run("check doc.md", "").ok();
    assert_has(&folder.run("update doc.md", "").ok(), &[": 0 updated"]);
    fs::read(folder.path("doc.md")).unwrap()
}

#[track_caller]
fn updated(document: &str) -> String {
    String::from_utf8(updated_bytes(document.as_bytes())).unwrap()
}

fn nested(first: &str, prefix: &str, text: &str) -> String {
    let prefixes = [first].into_iter().chain(std::iter::repeat(prefix));
    prefixes
        .zip(text.lines())
        .map(|(p, line)| format!("{p}{line}").trim_end().to_owned() + "\n")
        .collect()
}

#[test]
fn inserts_or_replaces_and_keeps_the_rest() {
    for old in [
        MARKER.into(),
        stale(),
        stale().replace("```\n\n", "```\n"),
        format!("{MARKER}\n```text\n```\n"),
    ] {
        assert_eq!(
            updated(&format!("# Title  \n{old}After.")),
            format!("# Title  \n{}After.", fresh())
        );
    }
    assert_eq!(updated(MARKER.trim_end()), fresh().trim_end());
    let own_fence = |text: String| text.replace("```", "~~~~").replace("text", "text wide");
    assert_eq!(updated(&own_fence(stale())), own_fence(fresh()));
}

#[test]
fn the_authors_blocks_are_left() {
    for theirs in [
        "```rust\nfn main() {}\n```\n",
        "```\nuntagged\n```\n",
        "    indented\n",
        "![a photo](photo.png)\n",
        "[link]: target\n\n```text\nmine\n```\n",
        &format!("````markdown\n{}````\n\n`{}`\n", stale(), MARKER.trim_end()),
    ] {
        assert_eq!(updated(&format!("{MARKER}\n{theirs}")), format!("{}\n{theirs}", fresh()));
    }
}

#[test]
fn lists_and_quotes() {
    for (first, prefix) in [
        ("> ", "> "),
        ("- ", "  "),
        ("10. ", "    "),
        ("> - > ", ">   > "),
        ("  ", "  "),
        ("-\t", " \t"),
    ] {
        for old in [MARKER.into(), stale()] {
            assert_eq!(updated(&nested(first, prefix, &old)), nested(first, prefix, &fresh()));
        }
    }
    assert_has(
        &updated("  <!-- boardwright flowers\n   *\n  -->"),
        &["  -->\n\n  ```text\n  1*\n  ```\n\n  <!--"],
    );
    assert_has(&updated("><!-- boardwright draw --board ludo -->"), &["\n>             # # #\n"]);
}

#[test]
fn line_ends_and_encodings_are_kept() {
    let old = format!("Nähe\n\n{GARDEN}");
    let new = updated(&old);
    assert_eq!(without_ends(&new), format!("{old}\n```text\n*1·\n```\n"));
    let forms: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| text.replacen('\n', "\r\n", 2).into(),
        |text| format!("\u{feff}{}", &text[7..]).into(),
        |text| utf16(&text.replace('\n', "\r\n"), u16::to_le_bytes),
        |text| utf16(text, u16::to_be_bytes),
    ];
    for form in forms {
        assert_eq!(updated_bytes(&form(&old)), form(&new));
    }
}

#[test]
fn another_encoding_is_passed_through_around_ascii() {
    for encoding in [encoding_rs::SHIFT_JIS, encoding_rs::WINDOWS_1251] {
        let saved = |text: &str| encoding.encode(&format!("Ход\n\n{text}\nХод\n")).0.into_owned();
        assert_eq!(updated_bytes(&saved(&stale())), saved(&fresh()));
        for options in ["--format unicode", "--caption Ход"] {
            let document = saved(&format!("<!-- boardwright draw {options} -->\n"));
            let said = Folder::new().write("a.md", document).run("update", "").exits(2).err;
            assert_has(&said, &["a.md", "save it as UTF-8"]);
        }
    }
}

#[test]
fn a_file_without_a_marker_never_fails_a_search() {
    let folder = Folder::new();
    let huge = "generated\n".repeat(1_800_000);
    folder.write("a.md", fresh()).write("huge.md", &huge).write("damaged.md", b"\xff\xfe\x00\xd8a");
    folder.write("russian.md", b"\xd5\xee\xe4").run("check", "").quiet();
    folder.write("huge.md", huge + MARKER);
    assert_has(&folder.run("check", "").exits(2).err, &["huge.md", "16 MiB"]);
}

#[test]
fn a_garden_that_a_formatter_would_change_gets_a_warning() {
    assert_has(&run("update -", GARDEN).exits(0).err, &[":1: warning", "trailing spaces"]);
    assert_eq!(run("update -", GARDEN.replace("*", "*.")).exits(0).err, "");
}

#[test]
fn reformatted_json_is_not_stale() {
    let document = "<!-- boardwright flowers\n[\"* \"]\n-->\n\n```json\n[\n  \"*1\"\n]\n```\n";
    assert_eq!(without_ends(&updated(document)), document);
}

#[test]
fn a_picture_and_its_image_line() {
    let folder = Folder::new();
    let marker = "<!-- boardwright draw 20 -o 'my img/b.svg' -->\n";
    let line = "![Sorry! board with a piece on 24, having slid from 20.](my%20img/b.svg";
    folder.write("doc.md", format!("{marker}Text\n")).run("update", "").ok();
    assert_eq!(without_ends(&folder.read("doc.md")), format!("{marker}\n{line})\nText\n"));

    folder
        .write("my img/b.svg", folder.read("my img/b.svg").replace('\n', "\r\n"))
        .run("check", "")
        .ok();
    folder.run("draw 1 -o 'my img/b.svg'", "").ok();
    folder.run("check", "").reports(&["b.svg is not what boardwright drew"]);
    fs::remove_file(folder.path("my img/b.svg")).unwrap();
    folder.run("check", "").reports(&["b.svg is missing"]);
}

#[test]
fn a_boards_words_stay_text_in_markdown() {
    let folder = Folder::new();
    folder.write("b.toml", "format = 1\nname = '*a*](x) <b> &'\ncell_width = 3\ntemplate = '```'\npaths = [{ walk = '0,0' }]");
    folder.write("doc.md", "<!-- boardwright draw --board b.toml -->\n<!-- boardwright draw --board b.toml -o b.svg -->\n");
    folder.run("update", "").ok();
    assert_has(
        &folder.read("doc.md"),
        &["````text\n```\n````\n", r"![\*a\*\](x) &#60;b\> & board"],
    );
    folder.run("check", "").ok();
}

#[test]
fn a_bad_marker_spoils_only_its_own_document() {
    for (bad, words) in [
        ("<!-- boardwright -->", "subcommand"),
        ("<!-- boardwright drwa -->", "'drwa'"),
        ("<!-- boardwright draw --nubmers -->", "--numbers"),
        ("<!-- boardwright draw 99 -->", "0 to 79"),
        ("<!-- boardwright draw\n1\n2 99\n-->", "bad.md:27:3"),
        ("<!-- boardwright draw 1\n2\n-->", "further lines"),
        ("<!-- boardwright draw '1 -->", "quote"),
        ("<!-- boardwright draw 1 ->", "never closed"),
        ("<!-- boardwright draw -->\n\n```text\nopen", "never closed"),
        ("<!-- boardwright draw --> text", "inside other text"),
        ("Text <!-- boardwright draw -->", "inside other text"),
        ("<div><!-- boardwright draw -->", "inside other text"),
        ("<!-- boardwright flowers -->", "no garden"),
        ("<!-- boardwright flowers - -->", "standard input"),
        ("<!-- boardwright flowers absent.txt -->", "absent.txt"),
        ("<!-- boardwright flowers ../secret.txt -->", "leads out"),
        ("<!-- boardwright draw --board ../secret.txt -->", "leads out"),
        ("<!-- boardwright draw --from /secret.txt -->", "absolute"),
        ("<!-- boardwright draw -o new/../../x.svg -->", "leads out"),
        ("<!-- boardwright draw -o x.txt -->", "only an svg"),
        ("<!-- boardwright draw -o logo.svg -->", "not what boardwright drew"),
        ("<!-- boardwright draw --format svg -->", "--output"),
        ("<!-- boardwright draw --expect x -->", "--expect"),
        ("<!-- boardwright draw --color always -->", "--color"),
    ] {
        let folder = Folder::new();
        let document = format!("{}\n\n{bad}\n", stale());
        folder.write("secret.txt", "*").write("docs/logo.svg", "<svg/>");
        folder.write("docs/bad.md", &document).write("docs/good.md", MARKER);
        assert_has(&folder.run("update docs", "").exits(2).err, &["bad.md:25: error", words]);
        assert_eq!((folder.read("docs/bad.md"), folder.read("docs/good.md")), (document, fresh()));
        assert_eq!(folder.read("docs/logo.svg"), "<svg/>");
    }
}

#[test]
fn the_work_tree_is_the_bound() {
    let folder = Folder::new();
    folder.write(".git/config", "*").write("garden.txt", "*");
    folder
        .write("docs/a.md", "<!-- boardwright flowers ../garden.txt -->")
        .run("update docs", "")
        .ok();
    folder.write("docs/a.md", "<!-- boardwright flowers ../.git/config -->");
    folder.run("update docs", "").refuses(&["leads out"]);
}

#[cfg(unix)]
#[test]
fn links_do_not_lead_out() {
    use std::os::unix::fs::symlink;

    let folder = Folder::new();
    folder.write("outside/theirs.md", MARKER).write("docs/notes.txt", "");
    symlink("../outside", folder.path("docs/img")).unwrap();
    symlink("../outside/new.svg", folder.path("docs/dangling.svg")).unwrap();
    symlink("notes.txt", folder.path("docs/notes.svg")).unwrap();
    symlink("../outside/theirs.md", folder.path("docs/link.md")).unwrap();
    for target in ["img/x.svg", "dangling.svg", "notes.svg"] {
        folder.write("docs/a.md", format!("<!-- boardwright draw -o {target} -->"));
        folder.run("update docs", "").refuses(&["a.md:1", target, "link.md has markers"]);
    }
    assert_eq!(fs::read_dir(folder.path("outside")).unwrap().count(), 1);
    assert_eq!(folder.read("outside/theirs.md"), MARKER);
}

#[test]
fn two_markers_may_share_a_picture_only_if_they_agree() {
    let folder = Folder::new();
    folder.write("a.md", "<!-- boardwright draw 1 -o x.svg -->");
    folder.write("b.md", "<!-- boardwright draw 2 -o ./x.svg -->");
    assert_has(&folder.run("update", "").exits(2).err, &["b.md:1", "a.md:1", "different picture"]);
    assert!(!folder.path("x.svg").exists());
    folder.write("b.md", "<!-- boardwright draw 1 -o ./x.svg -->").run("update", "").ok();
    folder.run("check", "").ok();
}

#[test]
fn near_misses_are_errors() {
    for near in [
        "<!-- boardwrigth draw -->",
        "<!-- Boardwright draw -->",
        "<!-- boardwright:draw -->",
        "<!--- boardwright draw -->",
        "<!- boardwright draw ->",
        "<!-- board wright draw -->",
        "```\n<!-- boardwright draw -->",
    ] {
        run("check -", near).refuses(&["<stdin>:1: error"]);
    }
    assert_eq!(run("check -", format!("<!-- board games -->\n{}", fresh())).exits(0).err, "");
}

#[test]
fn check_searches_folders_and_reports_every_stale_diagram() {
    let folder = Folder::new();
    folder.write(".built/c.md", MARKER).write("d.txt", MARKER);
    folder.write("a.md", stale() + &fresh()).write("sub/b.MARKDOWN", format!("\n{MARKER}"));
    folder.run("check . a.md", "").reports(&[
        "a.md:1: the diagram is stale\ndid not expect a piece on 0",
        "b.MARKDOWN:2: the diagram is missing",
        "3 diagrams in 2 files: 2 stale",
        "boardwright update . a.md",
    ]);
    assert_eq!(folder.read("a.md"), stale() + &fresh());
}

#[test]
fn update_is_a_filter_on_standard_input() {
    run("update -", MARKER).prints(&fresh());
    run("update -", fresh()).prints(&fresh());
    if cfg!(target_os = "linux") {
        run("update /dev/stdin", MARKER).prints(&fresh());
    }
}
