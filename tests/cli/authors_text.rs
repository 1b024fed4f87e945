//! `update` replaces only what its closing comments say that it drew.

use pretty_assertions::assert_eq;

use crate::support::*;

const MARKER: &str = "<!-- boardwright draw 1 --crop 0-3 -->\n";
const DRAWN: &str = "# # * o\n";
const MOVED: &str = "# * # o\n";
/// Python's `zlib.crc32(b"##*o")` gives this checksum.
const END: &str = "<!-- boardwright end 1bae9794 -->\n";

fn drawn() -> String {
    format!("{MARKER}\n```text\n{DRAWN}```\n\n{END}")
}

/// `document` after its author has changed the marker.
fn moved(document: &str) -> String {
    document.replace("draw 1 ", "draw 2 ")
}

/// `update` refuses `document` with `words`. Returns the status of `check`.
#[track_caller]
fn left_alone(document: &str, words: &[&str]) -> i32 {
    let folder = Folder::new();
    assert_has(&folder.write("a.md", document).run("update", "").exits(2).err, words);
    assert_eq!(folder.read("a.md"), document);
    folder.run("check", "").status
}

#[track_caller]
fn after(command: &str, name: &str, document: &str) -> String {
    let folder = Folder::new();
    folder.write(name, document).run(command, "").quiet();
    folder.run("check", "").quiet();
    folder.read(name)
}

#[track_caller]
fn updated(document: &str) -> String {
    after("update --strict", "a.md", document)
}

#[test]
fn a_diagram_ends_in_its_checksum() {
    assert_eq!(updated(MARKER), drawn());
    let mdx = |text: &str| text.replace("<!--", "{/*").replace("-->", "*/}");
    assert_eq!(after("update", "a.mdx", &mdx(MARKER)), mdx(&drawn()));
}

#[test]
fn a_current_diagram_passes_and_gets_the_right_closing_comment() {
    for end in ["", "\n<!-- boardwright end -->\n", "\n<!-- boardwright end 1234abcd -->\n"] {
        let document = format!("{MARKER}\n```text\n{DRAWN}```\n{end}");
        Folder::new().write("a.md", &document).run("check --strict", "").quiet();
        assert_eq!(updated(&document), drawn());
    }
}

#[test]
fn what_we_wrote_is_redrawn_whatever_its_white_space() {
    for rows in [DRAWN, "# # * o  \n", "\n  #  #  *  o\n\n"] {
        let stale = moved(&drawn()).replace(DRAWN, rows);
        Folder::new().write("a.md", &stale).run("check", "").reports(&["the diagram is stale"]);
        assert_eq!(
            without_ends(&updated(&stale)),
            without_ends(&moved(&drawn()).replace(DRAWN, MOVED))
        );
    }
    assert_eq!(updated(&format!("{MARKER}\n```text\n##*o\n```\n")), drawn());
}

#[test]
fn a_deleted_diagram_is_drawn_again() {
    for deleted in
        [DRAWN.into(), format!("```text\n{DRAWN}```\n"), format!("\n```text\n{DRAWN}```\n\n")]
    {
        let document = drawn().replace(&deleted, "");
        Folder::new().write("a.md", &document).run("check", "").reports(&["is missing"]);
        assert_eq!(updated(&document), drawn());
    }
}

#[test]
fn anything_else_is_shown_and_kept_until_it_is_forced() {
    for note in ["3 + 4 = 7", "blue bumps red on 7", "!!", "# # # *", "规则七"] {
        let edited = drawn().replace(DRAWN, &format!("{DRAWN}{note}\n"));
        for document in [&edited, &moved(&edited), &without_ends(&edited)] {
            let words = ["a.md:1: error", "on line 3", &format!("\n-{note}\n"), "--force"];
            assert_eq!(left_alone(document, &words), 1);
        }
        assert_eq!(after("update --force", "a.md", &edited), drawn());
    }
    let json = "<!-- boardwright draw 1 --format json -->\n\n```json\n{\"a\": 1}\n```\n";
    assert_eq!(left_alone(json, &["-{\"a\": 1}"]), 1);
}

#[test]
fn the_authors_blocks_between_the_two_comments_are_kept() {
    let document = moved(&drawn())
        .replace("```text", "Words.\n\n```sh\nls\n```\n\n<!-- vale off -->\n```text{2} title=A")
        .replace(END, &format!("![A photo](photo.png)\n\n> A quote.\n\n{END}"));
    assert_eq!(without_ends(&updated(&document)), without_ends(&document.replace(DRAWN, MOVED)));
    let last = drawn().replace(END, &format!("```sh\nls\n```\n\n{END}"));
    assert_eq!(left_alone(&last, &["on line 7", "-ls"]), 1);
}

#[test]
fn a_fence_keeps_its_attributes_and_its_tag_follows_the_format() {
    for info in ["text{2}", "{.text .no-copy}", "{ #fig .text }", "text:line-numbers"] {
        let document = updated(&format!("{MARKER}\n~~~~{info}\n~~~~\n"));
        assert_has(&document, &[&format!("\n~~~~{info}\n{DRAWN}~~~~\n")]);
        let json = updated(&document.replace("--crop 0-3", "--format json"));
        assert_has(&json, &[&format!("\n~~~~{}\n{{", info.replace("text", "json"))]);
        assert_eq!(left_alone(&document.replace("0-3", "0-3 -o a.svg"), &[info, "--force"]), 1);
    }
}

#[test]
fn without_a_closing_comment_only_comments_may_stand_before_the_diagram() {
    for (head, margin) in [
        (format!("{MARKER}\n<!-- markdownlint-disable MD013 -->\n\n"), ""),
        (format!("{MARKER}<!-- a\nb --> <!-- c -->\n<!-- prettier-ignore -->\n"), ""),
        (format!("- {MARKER}\n  <!-- prettier-ignore -->\n"), "  "),
    ] {
        let document = format!("{head}{margin}```text\n{margin}{DRAWN}{margin}```\n");
        assert_eq!(updated(&document), format!("{document}\n{margin}{END}"));
    }
    for between in ["Words.", "# Title", "[a]: b", "<br>", "---", "![](b.svg)"] {
        let rest = format!("\n{between}\n\n```text\nmine\n```\n");
        assert_eq!(updated(&format!("{MARKER}{rest}")), drawn() + &rest);
    }
}

#[test]
fn a_closing_comment_without_its_marker_is_an_error() {
    for broken in [
        drawn().replace("boardwright draw", "bw draw"),
        drawn().replace(MARKER, ""),
        format!("```sh\nls\n\n{}", drawn()),
        END.into(),
    ] {
        assert_eq!(left_alone(&format!("{}\n{broken}", drawn()), &["no marker above it"]), 2);
    }
    let noted =
        drawn().replace(" -->\n\n```", " -->\n```").replace("1bae9794", "1bae9794 keep this");
    assert_eq!(left_alone(&noted, &["a.md:6", "other than its checksums"]), 2);
}

#[test]
fn force_takes_no_text_that_a_fence_has_swallowed() {
    let open = drawn().replace("o\n```\n", "o\n");
    for rest in [format!("\nProse.\n\n{}", drawn()), "\nProse.\n\n```sh\nls\n```\n".into()] {
        let folder = Folder::new();
        let said =
            folder.write("a.md", open.clone() + &rest).run("update --force", "").exits(2).err;
        assert_has(&said, &["a.md:3", "never to be closed"]);
        assert_eq!(folder.read("a.md"), open.clone() + &rest);
    }
}

fn conflict(ours: &str, theirs: &str) -> String {
    format!("<<<<<<< HEAD\n{ours}||||||| base\n=======\n{theirs}>>>>>>> 1a2b (Don't \"quote)\n")
}

#[test]
fn an_unresolved_conflict_is_refused() {
    let diagram = format!("{MARKER}\n```text\nold\n");
    let section = format!("## Title\n\n{diagram}");
    let next = format!("```\n\nProse.\n\n{diagram}");
    for (document, place) in [
        (format!("{}```\n", conflict(&section, &section)), "a.md:1:"),
        (format!("{MARKER}\n{}", conflict("a\n", "b\n")), "a.md:3:"),
        (format!("{diagram}{}```\n", conflict("", &next)), "a.md:5:"),
        (format!("{MARKER}\nProse.\n>>>>>>> other\n"), "a.md:4:"),
    ] {
        assert_eq!(left_alone(&document, &[place, "conflict"]), 2);
    }
}

#[test]
fn a_conflict_inside_a_diagram_can_be_forced_wherever_that_stands() {
    for (name, first, margin) in
        [("a.md", "", ""), ("a.md", "- ", "  "), ("a.md", "> ", "> "), ("a.rs", "/// ", "/// ")]
    {
        let nested = |text: &str| -> String {
            text.lines()
                .map(|line| format!("{margin}{line}").trim_end().to_owned() + "\n")
                .collect()
        };
        let document = |diagram: &str| {
            let rest = nested(&format!("```\n\n{END}\nProse."));
            format!("{first}{MARKER}{}{diagram}{rest}", nested("\n```text"))
        };
        for theirs in ["", MOVED] {
            let conflicted = document(&conflict(&nested(DRAWN), &nested(theirs)));
            let folder = Folder::new();
            folder.write(name, &conflicted).run("check", "").reports(&["merge conflict"]);
            folder.run("update", "").exits(2);
            assert_eq!(after("update --force", name, &conflicted), document(&nested(DRAWN)));
        }
    }
}

#[test]
fn a_quoted_conflict_is_no_conflict() {
    let quoted = conflict("a\n", "b\n");
    for (name, sample) in [
        ("a.md", format!("```diff\n{quoted}```\n\nTitle\n=======\n\n")),
        ("a.md", "```\n<<<<<<< HEAD\n```\n\nand\n\n~~~\n>>>>>>> other\n~~~\n\n".into()),
        ("a.md", format!("{{% highlight text %}}\n{quoted}{{% endhighlight %}}\n\n")),
        ("a.md", format!("<pre>\n{quoted}</pre>\n\n")),
        ("a.rs", format!("const A: &str = r#\"\n{quoted}\"#;\n/// ")),
    ] {
        assert_has(&after("update", name, &format!("{sample}{MARKER}")), &[&sample, "```text"]);
    }
}
