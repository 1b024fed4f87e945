use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::*;

fn preprocess(renderer: &str, key: &str, content: &str) -> Run {
    let folder = Folder::new();
    folder.write("text/part/garden.txt", "*.\n");
    let inner = json!({"Chapter": {"content": content, "path": "part/b.md", "sub_items": []}});
    let outer = json!({"Chapter": {"content": "", "path": null, "sub_items": [inner]}});
    let book = json!({"novel": [1], key: ["Separator", outer]});
    let context =
        json!({"root": folder.path(""), "renderer": renderer, "config": {"book": {"src": "text"}}});
    folder.run("mdbook", json!([context, book]).to_string())
}

fn chapter(renderer: &str, key: &str, content: &str) -> String {
    let book: Value = preprocess(renderer, key, content).ok().parse().unwrap();
    assert_eq!((&book["novel"], &book[key][0]), (&json!([1]), &json!("Separator")));
    book[key][1]["Chapter"]["sub_items"][0]["Chapter"]["content"].as_str().unwrap().to_owned()
}

#[test]
fn html_gets_inline_pictures_in_both_protocols() {
    run("mdbook supports html", "").prints("");
    for key in ["sections", "items"] {
        let html = chapter(
            "html",
            key,
            "- <!-- boardwright flowers garden.txt -->\n  ```text\n  *1\n  ```\n  Text",
        );
        assert!(html.starts_with("- <div") && html.ends_with("</svg></div>\n\n  Text"), "{html}");
        assert!(html.contains("currentColor") && !html.contains("```"), "{html}");
    }
    let two = chapter("html", "items", "<!-- boardwright draw --title {{x}}\n1\n2\n-->");
    assert_eq!((two.matches("<svg").count(), two.contains("{{")), (2, false));
}

#[test]
fn other_renderers_get_the_fence() {
    let picture = "<!-- boardwright draw 0 20 --alt x --width 9 -o b.svg -->\n\n![x](b.svg)\n";
    assert_eq!(chapter("markdown", "items", picture), format!("```text\n{FIRST}```\n"));
    let json = "<!-- boardwright flowers garden.txt --format json -->";
    assert_eq!(chapter("html", "items", json), "```json\n[\"*1\"]\n```");
}

#[test]
fn bad_input_fails_the_build() {
    preprocess("html", "items", "\n<!-- boardwright draw 99 -->").refuses(&["b.md:2", "0 to 79"]);
    run("mdbook", "{}").refuses(&["mdbook build"]);
}

#[test]
fn included_markers() {
    let folder = Folder::new();
    let (marker, chapter) = (
        "<!-- boardwright flowers g.txt -->\n",
        "# A\n\n{{#include part/i.md}}\n\n<!-- Boardwright -->\n",
    );
    folder
        .write("docs/a.md", chapter)
        .write("docs/part/i.md", marker)
        .write("docs/part/g.txt", "*")
        .write("book/book.toml", "");
    let build = |after: Value, content: &str| {
        let config =
            json!({"book": {"src": "../docs"}, "preprocessor": {"boardwright": {"after": after}}});
        let context = json!({"root": folder.path("book"), "renderer": "html", "config": config});
        let book = json!({"items": [{"Chapter": {"content": content, "path": "a.md"}}]});
        folder.run("mdbook", json!([context, book]).to_string())
    };
    assert_has(
        &build(json!([]), chapter).exits(2).err,
        &["a.md:3: error", "i.md", r#"after = ["links"]"#],
    );
    let pasted = chapter.replace("{{#include part/i.md}}", &format!("One\n\nTwo\n\n{marker}"));
    build(json!(["links"]), &pasted).refuses(&[
        "a.md:3: in the included",
        "relative to that chapter",
        "a.md:5: error",
    ]);
    folder.write("docs/g.txt", "*");
    let pasted = pasted.replace("<!-- Boardwright -->", "");
    assert_has(&build(json!(["links"]), &pasted).ok(), &["<svg"]);
}

#[test]
fn the_book_has_no_closing_comment_and_all_of_the_authors_text() {
    let drawn = run("update -", "<!-- boardwright draw 1 --crop 0-3 -->\nLast.\n").ok();
    let page = drawn.replace("draw 1", "draw 2").replace("```text", "First.\n\n```text");
    let html = chapter("html", "items", &page);
    assert!(
        html.starts_with("<!-- -->\n\nFirst.\n\n<div") && html.ends_with("</div>\n\nLast.\n"),
        "{html}"
    );

    let book = preprocess("html", "items", &page.replace("* o\n", "* o  !!\n"));
    let html = book.warns(&["b.md:1", "shows both"]);
    assert_has(&html, &["<svg", "First.", "* o  !!", "Last."]);
    assert!(!html.contains("boardwright end"));
}

#[test]
fn a_picture_that_the_author_shows_or_has_edited_comes_from_its_file() {
    let folder = Folder::new();
    let marker = "<!-- boardwright draw 0 -o b.svg -->\n";
    folder.write("src/a.md", marker).run("update", "").ok();
    let build = |content: &str| {
        let context = json!({"root": folder.path(""), "renderer": "html", "config": {}});
        let book = json!({"items": [{"Chapter": {"content": content, "path": "a.md"}}]});
        folder.run("mdbook", json!([context, book]).to_string()).ok()
    };
    let drawn = folder.read("src/a.md");
    assert!(build(&drawn).contains("<svg") && !build(&drawn).contains("!["));
    for page in [format!("{marker}\n<img src=b.svg alt=Mine>\n"), drawn.replace("![", "![Mine ")] {
        assert!(build(&page).contains("Mine") && !build(&page).contains("<svg"), "{page}");
    }
    folder.write("src/b.svg", folder.read("src/b.svg") + "<!-- mine -->");
    assert!(build(&drawn).contains("](b.svg)") && !build(&drawn).contains("<svg"));
}
