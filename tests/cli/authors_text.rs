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
        ("Prose.\n1. ```sh\n   ls\n   ```\n", "line 7 opens another fence"),
        ("Prose.\n```\n<div>\n```\n", "line 9 is a fence without a partner"),
        ("Prose.\n```\nls\n```\n", "line 9 is a fence without a partner"),
        ("Prose.\n```\na\n```\n\n```\nb\n```\n\n```sh\nc\n```\n", "line 13 is a fence without"),
        (
            "~~~\nls\n~~~\n\n<!-- boardwright draw 1 -->\n\n```text\nold\n```\n",
            "line 10 is a marker",
        ),
    ] {
        left_alone(&format!("{MARKER}\n```text\nold\n\n{rest}"), &["a.md:1", "on line 3", sign]);
    }
}

#[test]
fn a_garbled_diagram_is_redrawn() {
    for (old, rest) in [
        ("", ""),
        ("# R\n\nA caption\n\n~~~\n?\n", ""),
        ("old\n", "\n```sh\nls\n"),
        ("old\n", "\n<details>\n```sh\nls\n\npwd\n```\n"),
    ] {
        let document = |diagram| format!("{MARKER}\n```text\n{diagram}```\n{rest}");
        assert_eq!(updated("a.md", &document(old)), document(FIRST));
    }
}

fn conflict(ours: &str, theirs: &str) -> String {
    format!("<<<<<<< HEAD\n{ours}||||||| base\n=======\n{theirs}>>>>>>> 1a2b (Don't \"quote)\n")
}

#[test]
fn an_unresolved_conflict_is_refused() {
    let diagram = format!("{MARKER}\n```text\nold\n");
    let section = format!("## Title\n\n{diagram}");
    left_alone(&format!("{}```\n", conflict(&section, &section)), &["a.md:1:", "conflict"]);
    left_alone(&format!("{MARKER}\n{}", conflict("a\n", "b\n")), &["a.md:3:", "conflict"]);
    let next = format!("```\n\nProse.\n\n{diagram}");
    left_alone(&format!("{diagram}{}```\n", conflict("", &next)), &["a.md:5:", "conflict"]);
    left_alone(&format!("{MARKER}\nProse.\n>>>>>>> other\n"), &["a.md:4:", "conflict"]);
}

#[test]
fn a_conflict_inside_a_diagram_is_redrawn_wherever_that_stands() {
    for (name, first, margin) in
        [("a.md", "", ""), ("a.md", "- ", "  "), ("a.md", "> ", "> "), ("a.rs", "/// ", "/// ")]
    {
        let nested = |text: &str| -> String {
            text.lines()
                .map(|line| format!("{margin}{line}").trim_end().to_owned() + "\n")
                .collect()
        };
        let document = |diagram: &str| {
            format!("{first}{MARKER}{}{diagram}{}", nested("\n```text"), nested("```\n\nProse."))
        };
        for theirs in ["", "* #"] {
            let conflicted = document(&conflict(&nested(FIRST), &nested(theirs)));
            Folder::new().write(name, &conflicted).run("check", "").reports(&["merge conflict"]);
            assert_eq!(updated(name, &conflicted), document(&nested(FIRST)));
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
        assert_has(&updated(name, &format!("{sample}{MARKER}")), &[&sample, "```text"]);
    }
}

#[test]
fn a_fence_with_attributes_keeps_its_opening_line() {
    for info in ["text{2}", "{.text .no-copy}", "{ #fig .text }", "text:line-numbers"] {
        let document = |diagram| format!("{MARKER}\n```{info}\n{diagram}```\n");
        assert_eq!(updated("a.md", &document(SECOND)), document(FIRST));
    }
}

#[test]
fn other_comments_may_stand_before_the_diagram() {
    for (name, head, margin) in [
        ("a.md", format!("{MARKER}\n<!-- markdownlint-disable MD013 -->\n\n"), ""),
        ("a.md", format!("{MARKER}<!-- a\nb --> <!-- c -->\n<!-- prettier-ignore -->\n"), ""),
        ("a.md", format!("- {MARKER}\n  <!-- prettier-ignore -->\n"), "  "),
        ("a.mdx", "{/* boardwright draw 0 20 */}\n\n{/* prettier-ignore */}\n".into(), ""),
    ] {
        let document = |diagram: &str| {
            let fence = format!("```text\n{diagram}```");
            fence.lines().fold(head.clone(), |text, line| text + margin + line + "\n")
        };
        assert_eq!(updated(name, &document(SECOND)), document(FIRST));
    }
    for image in ["![](a.svg)", "<div>\n\n![](a.svg)\n\n</div>", "{{< figure src=\"a.svg\" >}}"] {
        let document =
            format!("<!-- boardwright draw 0 -o a.svg -->\n\n<!-- vale off -->\n{image}\n");
        assert_eq!(updated("a.md", &document).matches("a.svg").count(), 2);
    }
    let mistyped = format!("{MARKER}\n<!-- boardwrigt draw 2 7 66 -->\n\n```text\n{SECOND}```\n");
    assert_has(&updated("a.md", &mistyped), &[FIRST, SECOND]);
}

#[test]
fn a_diagram_that_is_parted_from_its_marker_gets_a_warning() {
    let said = |marker: &str, between: &str, fence: &str| {
        let document = format!("<!-- boardwright {marker} -->\n\n{between}\n\n```{fence}```\n");
        Folder::new().write("a.md", document).run("update", "").exits(0).err
    };
    let whole = format!("text\n{FIRST}");
    for (marker, fence) in [
        ("draw 1", &*whole),
        ("draw 1 -o a.svg", &whole),
        ("draw 1 --crop 0-3", "\n# # # *\n"),
        ("flowers --random 2x2 --flowers 1 --seed 1", "txt\n*2\n2*\n"),
    ] {
        assert_has(&said(marker, "Here it is:", fence), &["a.md:5: warning", "marker on line 1"]);
    }
    assert_eq!(said("draw 1", "## Next", &whole), "");
    assert_eq!(said("draw 1", "Run:", "sh\nls -l\n"), "");
}
