//! Markers beyond plain Markdown: front matter, MkDocs, MDX and Rust.

use pretty_assertions::assert_eq;

use crate::support::*;

const COMMAND: &str = "boardwright flowers g.txt";
const FENCE: &str = "```text\n*1.\n```\n";

fn marker() -> String {
    format!("<!-- {COMMAND} -->\n")
}

fn prefixed(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}").trim_end().to_owned() + "\n").collect()
}

/// What an update says of a `document` that it refuses, even though another one is good.
#[track_caller]
fn refusal(name: &str, document: &str) -> String {
    let folder = Folder::new();
    folder.write("g.txt", "*..\n").write("good.md", marker()).write(name, document);
    let said = folder.run(&format!("update good.md {name}"), "").exits(2).err;
    folder.run(&format!("check good.md {name}"), "").exits(2);
    assert_eq!(folder.read(name), document);
    said
}

/// The document after a forced update that settles, without its closing comments, and what the update
/// said on stderr.
#[track_caller]
fn updated(name: &str, document: &str) -> (String, String) {
    let folder = Folder::new();
    let said =
        folder.write("g.txt", "*..\n").write(name, document).run("update --force", "").exits(0).err;
    folder.run("check", "").ok();
    (without_ends(&folder.read(name)), said)
}

#[test]
fn front_matter_is_not_markdown() {
    for front in [
        "---\nnote: |\n  ```\n---\n",
        "+++\na = '''\n```\n'''\n+++\n",
        "---\n\n# c\nk: |\n  ~~~\n...\n",
    ] {
        assert_eq!(
            updated("a.md", &format!("{front}{}", marker())).0,
            format!("{front}{}\n{FENCE}", marker())
        );
    }
    let inside = format!("---\nk: |\n  {}---\n", marker());
    assert_has(&refusal("a.md", &inside), &["a.md:3: error", "front matter"]);
    assert_has(&updated("a.md", &format!("---\n\n{}\n---\n", marker())).0, &[FENCE]);
}

#[test]
fn admonitions_tabs_and_definitions() {
    for opening in [
        "!!! note\n\n",
        "???+ tip \"T\"\n",
        "=== \"Tab\"\n\n",
        "===! \"Tab\"\n\n",
        "!!!Übung\n\n",
        "===\u{a0}\"Tab\"\n\n",
        "Term\n: Text\n\n",
    ] {
        let stale = format!("{}\n```text\n...\n```\n", marker());
        let fresh = format!("{}\n{FENCE}", marker());
        let nested = |text: &str| opening.to_owned() + &prefixed("    ", text);
        assert_eq!(updated("a.md", &nested(&stale)), (nested(&fresh), String::new()));
        let twice = |text: &str| "!!! outer\n\n".to_owned() + &prefixed("    ", &nested(text));
        assert_eq!(updated("a.md", &twice(&stale)).0, twice(&fresh));
    }
}

#[test]
fn a_masked_line_may_have_any_characters() {
    let document = format!("{{/* {COMMAND} */}}\n\n   ```text\n<Aé>\n   ```\n");
    assert_has(&updated("a.mdx", &document).0, &["*1."]);
}

#[test]
fn mdx() {
    let marker = format!("{{/* {COMMAND} */}}\n");
    let fresh = format!("{marker}\n{FENCE}");
    let in_tab = |text: &str| {
        format!("<Tabs>\n  <TabItem>\n{}  </TabItem>\n</Tabs>\n", prefixed("    ", text))
    };
    assert_eq!(updated("a.mdx", &marker).0, fresh);
    assert_eq!(updated("a.mdx", &in_tab(&marker)).0, in_tab(&format!("{fresh}\n")));
    assert_eq!(updated("a.mdx", &format!("{marker}Text\n")).0, format!("{fresh}\nText\n"));
    assert_has(&updated("a.mdx", "{/* boardwright flowers\n*..\n*/}\n").0, &[FENCE]);
    let example = format!("````\n{marker}````\n");
    assert_eq!(updated("a.mdx", &format!("{example}\n{marker}")).0, format!("{example}\n{fresh}"));
    run("check -", &marker).refuses(&["error", ".mdx"]);
}

#[test]
fn rust_doc_comments() {
    let code = format!(
        "const A: &str = \"\n/// {0}\";\nconst B: char = '\"';\nconst C: &str = r#\"\"\n/// {0}\"#;\n/*\n/// x\n*/\n",
        marker()
    );
    for prefix in ["/// ", "    //! ", "\t/// "] {
        let file = |text: &str| {
            format!("{code}{}fn f() {{}}\n", prefixed(prefix, &format!("Text.\n\n{text}")))
        };
        let fresh = file(&format!("{}\n{FENCE}", marker()));
        assert_eq!(updated("lib.rs", &file(&marker())), (fresh.clone(), String::new()));
        let windows = |text: &str| text.replace('\n', "\r\n");
        assert_eq!(updated("lib.rs", &windows(&file(&marker()))).0, windows(&fresh));
    }
}

#[test]
fn further_lines_may_continue_the_command() {
    for marker in [
        "<!-- boardwright flowers\n  --zero 0\n--*\n-->\n",
        "<!-- boardwright flowers\n--*\n  --zero=0 -->\n",
    ] {
        assert_has(&updated("a.md", marker).0, &["```text\n01*\n"]);
    }
    assert_has(&updated("a.md", "<!-- boardwright flowers --flower o\n--o-\n-->\n").0, &["-1o1\n"]);
    run("check -", "<!-- boardwright draw\n--one-based\n0\n-->").refuses(&["<stdin>:3:1"]);
}

#[test]
fn what_quoting_would_drop_is_an_error() {
    for (command, words) in [
        ("-o img\\b.svg", "`\\`"),
        ("0 --caption Move #1", "`#`"),
        ("0 --caption Move # 1", "`#`"),
        ("red:3 #4", "`#`"),
        ("0 # x --mark 3", "`#`"),
    ] {
        let said = refusal("a.md", &format!("<!-- boardwright draw {command} -->"));
        assert_has(&said, &["a.md:1: error", words]);
    }
    assert_eq!(
        updated("a.md", "<!-- boardwright draw -o 'a\\b.svg' --title a#b\\ c # why - so -->").1,
        ""
    );
}

#[test]
fn an_image_in_jsx_is_the_authors() {
    let marker = "{/* boardwright draw 1 --alt A -o b.svg */}\n\n";
    for image in [
        "<img src=\"b.svg\" alt=\"@\" style={{ width: 300 }} />",
        "<img\n  src={require(\"./b.svg\").default}\n  alt=\"@\"\n/>",
        "<Figure>\n![@](b.svg)\n</Figure>",
    ] {
        let document = format!("{marker}{}\n", image.replace('@', "Mine"));
        assert_eq!(updated("a.mdx", &document).0, document);
    }
}

#[test]
fn a_string_in_mdx_is_left_alone() {
    let marker = format!("{{/* {COMMAND} */}}\n");
    for code in ["<Code code={`\n@`} />\n\n", "export const a = `\n\\`\n@`;\n\n"] {
        let document = code.replace('@', &marker) + &marker;
        assert_eq!(updated("a.mdx", &document).0, format!("{document}\n{FENCE}"));
    }
    let spaced = format!("{marker}\n{{ /* {COMMAND} */ }}\n");
    assert_has(&refusal("a.mdx", &spaced), &["a.mdx:3: error", "nearly"]);
}

#[test]
fn quarto_and_r_markdown_are_searched() {
    let folder = Folder::new();
    let marker = "<!-- boardwright draw 0 20 -->\n";
    folder.write("a.qmd", marker).write("b.Rmd", marker).run("update", "").ok();
    for name in ["a.qmd", "b.Rmd"] {
        assert_has(&folder.read(name), &[FIRST]);
    }
}

#[test]
fn a_marker_that_would_be_skipped_is_an_error() {
    let good = marker();
    for (name, document, error) in [
        (
            "a.md",
            &*format!("\n```{{note}}\n{good}```\n"),
            "3: error: this marker is in a directive",
        ),
        (
            "a.md",
            &format!("Text\n\n    code\n    {good}"),
            "4: error: this marker is in an indented",
        ),
        ("a.md", "\n[//]: # (boardwright draw 0)\n", "2: error: a marker does not work"),
        ("a.md", "> [comment]: <> \"boardwright flowers\"\n", "1: error: a marker does not work"),
        ("a.md", "1. [//]: # (boardwright draw 0)\n", "1: error: a marker does not work"),
        ("a.adoc", "= T\n\n// boardwright draw 0\n", "3: error: a marker does not work"),
        ("a.org", "# boardwright draw 0\n", "1: error: a marker does not work"),
        ("a.rs", &format!("\n// {good}"), "2: error: this marker is not in a doc comment"),
        ("a.mdx", "\n{/_ boardwright flowers\n._\n_/}\n", "2: error: a formatter"),
        ("a.mdx", "\n{/\\* boardwright flowers\n\n.*\n\\*/}\n", "2: error: a formatter"),
        ("a.rst", &format!("Title\n\n{good}"), "3: error: markers do not work"),
        ("a.rst", ".. boardwright draw 0\n", "1: error: markers do not work"),
    ] {
        assert_has(&refusal(name, document), &[&format!("{name}:{error}")]);
    }
    let prose =
        "# boardwright draw\n\n- boardwright draw 0\n\n```c\n// boardwright draw 0\n```\n\n";
    assert_eq!(run("update -", format!("{prose}<!-- boardwright draw -->")).exits(0).err, "");
    let quoted = "Do not write `[//]: # (boardwright draw 0)`.\n\n<!-- boardwright draw -->";
    assert_eq!(run("update -", quoted).exits(0).err, "");
    let example =
        "<!-- boardwright draw 0 -->\n\n```{code-block} md\n<!-- boardwright draw 0 -->\n```\n";
    assert_eq!(run("update -", example).exits(0).err, "");
}

#[test]
fn a_marker_that_suits_mdx_badly_is_run_with_advice() {
    for (document, advice) in [
        ("\n<!-- boardwright draw 0 -->\n", "a.mdx:2: warning: MDX has no"),
        ("{/* boardwright flowers\n.*\n*/}\n", "a.mdx:1: warning: Prettier breaks"),
    ] {
        assert_has(&updated("a.mdx", document).1, &[advice]);
    }
}

#[test]
fn a_backslash_continues_the_command() {
    for marker in
        ["draw 0 \\\n  20 -->", "draw \\\n0 2\\\n0 \\\n-->", "draw 0 \\\n 20\n --color never\n-->"]
    {
        assert_has(&run("update -", format!("<!-- boardwright {marker}\n")).ok(), &[FIRST]);
    }
}

#[test]
fn a_closer_inside_quotes_is_named() {
    run("update -", "<!-- boardwright draw 0 --caption 'a --> b' -->\n")
        .refuses(&["inside these quotes"]);
    let mended = run("update -", "<!-- boardwright draw 0 --caption 'a --''> b' -->\n").ok();
    assert_has(&mended, &["\na --> b\n"]);
}

#[test]
fn a_wrapped_marker_is_told_to_join_its_lines() {
    for lines in
        ["draw red:3\n/// blue:4", "draw 3 --mark\n/// 4", "draw -b ludo\n/// red:3 --mark 4"]
    {
        let source = format!("/// <!-- boardwright {lines} -->\nfn f() {{}}\n");
        Folder::new().write("a.rs", source).run("check", "").refuses(&["a.rs:1", "join its lines"]);
    }
    let folder = Folder::new();
    let said =
        folder.write("a.md", "<!-- boardwright draw\n99\n-->\n").run("check", "").exits(2).err;
    assert!(!said.contains("join"), "{said}");
}
