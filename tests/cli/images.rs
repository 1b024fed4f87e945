//! Images that the author has touched.

use std::fs;

use pretty_assertions::assert_eq;

use crate::support::*;

const ALT: &str = "Sorry! board with a piece on 1.";

#[track_caller]
fn update(folder: &Folder, document: &str) -> (String, String) {
    let said = folder.write("a.md", document).run("update", "").exits(0).err;
    folder.run("check", "").ok();
    (folder.read("a.md"), said)
}

#[test]
fn only_the_alt_text_is_refreshed() {
    let marker = "<!-- boardwright draw 1 -o 'i/b c.svg' -->\n\n";
    for image in [
        "![@](i/b%20c.svg){ width=50% }",
        "![@](<./i/../i/b c.svg> 'Mine') and words",
        "[![@](i/b%20c.svg?raw=true)](https://example.org)",
        "![@][b]\n\n[b]: i/b%20c.svg",
        "<img width=300 alt=\"@\" SRC='i/b c.svg'>",
        "<div align=\"center\">\n\n![@](i/b%20c.svg)\n\n</div>",
        "<center>\n<p>\n\n<img src='i/b c.svg' alt=\"@\">\n\n</p></center>",
        "<figure markdown>\n  ![@](i/b%20c.svg)\n  <figcaption>Mine</figcaption>\n</figure>",
        "<p align=\"center\">\n  <img src=\"i/b%20c.svg\"\n    alt=\"@\" />\n</p>",
    ] {
        let [old, new] =
            ["old *words*", ALT].map(|alt| format!("{marker}{}\n", image.replace('@', alt)));
        assert_eq!(update(&Folder::new(), &old).0, new);
    }
    let (after, _) =
        update(&Folder::new(), &format!("{marker}<img src=\"i/b c.svg\" width=\"3\">"));
    assert_eq!(after, format!("{marker}<img src=\"i/b c.svg\" alt=\"{ALT}\" width=\"3\">"));
    let (after, _) = update(&Folder::new(), &format!("{marker}![b][]\n\n[b]: <i/b c.svg>"));
    assert_eq!(after, format!("{marker}![{ALT}][b]\n\n[b]: <i/b c.svg>"));
}

#[test]
fn an_image_that_no_marker_draws_is_replaced() {
    let folder = Folder::new();
    let (before, _) = update(&folder, "<!-- boardwright draw 2 -o old.svg -->\n");
    let renamed = before.replace("2 -o old", "1 -o new");
    let (after, said) = update(&folder, &renamed);
    assert_eq!(after, format!("<!-- boardwright draw 1 -o new.svg -->\n\n![{ALT}](new.svg)\n"));
    assert_has(&said, &["this marker does not draw old.svg"]);

    let (as_text, _) = update(&folder, &before.replace("2 -o old.svg", "0 20"));
    assert_eq!(as_text, format!("<!-- boardwright draw 0 20 -->\n\n```text\n{FIRST}```\n"));
    fs::remove_file(folder.path("old.svg")).unwrap();
    assert_eq!(update(&folder, &renamed).0, after);

    folder.write("b.md", &before).run("update b.md", "").ok();
    assert_has(&update(&folder, &renamed).0, &["(new.svg)", "(old.svg)"]);
}

#[test]
fn a_leftover_fence_gets_a_warning_until_it_is_gone() {
    let folder = Folder::new();
    let (after, said) =
        update(&folder, &format!("<!-- boardwright draw 1 -o b.svg -->\n\n```text\n{FIRST}```\n"));
    assert_has(&said, &["a.md:3: warning", "fence"]);
    assert_has(&update(&folder, &after).1, &["a.md:5: warning", "fence"]);
    assert_eq!(update(&folder, &after.replace(FIRST, "my own\n")).1, "");
}

#[test]
fn a_stray_byte_spoils_only_its_own_line() {
    let folder = Folder::new();
    let rest = "<!-- boardwright flowers\n*··\n-->\n\n```text\n*1·\n```\n\n<!-- boardwright draw 1 -o grün.svg -->\n";
    let document = [b"caf\xe9\n\n", rest.as_bytes()].concat();
    folder.write("a.md", &document).run("update", "").ok();
    let image = format!("\n![{ALT}](grün.svg)\n");
    assert_eq!(fs::read(folder.path("a.md")).unwrap(), [document, image.into()].concat());
    assert!(folder.path("grün.svg").exists());
}

#[test]
fn a_wrapped_image_follows_its_marker_to_another_file() {
    let folder = Folder::new();
    let page = |file: &str, shown: &str| {
        format!("<!-- boardwright draw 1 -o {file} -->\n\n<div>\n\n![{ALT}]({shown})\n\n</div>\n")
    };
    update(&folder, &page("old.svg", "old.svg"));
    assert_eq!(update(&folder, &page("new.svg", "old.svg")).0, page("new.svg", "new.svg"));
}

#[test]
fn only_the_leftover_image_itself_gives_way_to_a_fence() {
    let marker = "<!-- boardwright draw 0 20 -->\n\n";
    for (block, kept) in [
        ("![](a.svg){ width=50% }\n", ""),
        ("![](a.svg)\n{{#include notes.md}}\n", "\n\n{{#include notes.md}}\n"),
        ("![](a.svg)[^1]\n\n[^1]: Note.\n", "\n[^1]\n\n[^1]: Note.\n"),
        (
            "<p><img src=a.svg><video src=b.mp4></video></p>\n",
            "\n<p><video src=b.mp4></video></p>\n",
        ),
        ("[![x](a.svg)](b.md)\n", "\n[![x](a.svg)](b.md)\n"),
        ("![x](a.svg \"Mine\")\n", "\n![x](a.svg \"Mine\")\n"),
        ("![Mine](a.svg)\n", "\n![Mine](a.svg)\n"),
        ("![x](a.svg) and words\n", "\n![x](a.svg) and words\n"),
    ] {
        let folder = Folder::new();
        folder.run("draw 1 -o a.svg", "").ok();
        let (after, _) = update(&folder, &format!("{marker}{block}"));
        assert_eq!(after, format!("{marker}```text\n{FIRST}```\n{kept}"));
    }
}

#[test]
fn a_block_that_names_the_file_gets_no_further_image() {
    let single = "<!-- boardwright draw 1 -o static/img/a.svg -->\n";
    let two = format!("{single}\n<!-- boardwright draw 2\n  -o static/img/b.svg -->\n");
    for (markers, block) in [
        (
            &*two,
            "<picture>\n<source srcset=\"static/img/a.svg 2x\">\n\n<source srcset=/img/b.svg>\n</picture>",
        ),
        (&two, "| Before | After |\n|---|---|\n| ![mine](static/img/a.svg) | ![too](/img/b.svg) |"),
        (single, "![Mine](/img/a.svg)"),
        (single, "![Mine](https://example.org/main/static/img/a.svg?raw=1)"),
        (single, "{{< figure src=\"img/a.svg\" >}}"),
        (single, "![Mine]({{ site.baseurl }}/img/a.svg)"),
        (single, "<img src=\"{{ '/img/a.svg' | relative_url }}\">"),
        (single, "```{figure} static/img/a.svg\n:width: 50%\n\nMine\n```"),
        (single, ":::{figure} /img/a.svg\n:::"),
    ] {
        let (folder, document) = (Folder::new(), format!("{markers}\n{block}\n"));
        assert_eq!(update(&folder, &document).0, document);
        assert!(folder.path("static/img/a.svg").exists());
    }
    for block in [
        "![x](/other/a.svg)",
        "![x](/img/data.svg)",
        "Run `static/img/a.svg`.",
        "```sh\nls static/img/a.svg\n```",
    ] {
        let (after, _) = update(&Folder::new(), &format!("{single}\n{block}\n"));
        assert_eq!(after, format!("{single}\n![{ALT}](static/img/a.svg)\n\n{block}\n"));
    }
}

#[test]
fn a_shared_block_keeps_our_alt_texts_fresh_and_gains_what_it_lacks() {
    let markers = "<!-- boardwright draw 1 -o a.svg -->\n<!-- boardwright draw 1 -o b.svg -->\n\n";
    let stale = ALT.replace('1', "2");
    let row = |alt: &str| format!("{markers}| ![{alt}](b.svg) | ![{alt}](a.svg) |\n");
    assert_eq!(update(&Folder::new(), &row(&stale)).0, row(ALT));
    let (after, _) = update(&Folder::new(), &format!("{markers}| ![x](a.svg) |\n"));
    assert_eq!(after, format!("{markers}![{ALT}](b.svg)\n\n| ![x](a.svg) |\n"));
}

#[test]
fn a_site_link_follows_a_renamed_picture() {
    let page = |file: &str, shown: &str| {
        format!("<!-- boardwright draw 1 -o static/img/{file} -->\n\n![{ALT}](/img/{shown})\n")
    };
    assert_eq!(update(&Folder::new(), &page("new.svg", "old.svg")).0, page("new.svg", "new.svg"));
}

#[test]
fn a_quarto_caption_is_the_authors() {
    let (folder, page) =
        (Folder::new(), "<!-- boardwright draw 1 -o a.svg -->\n\n![Mine](a.svg){#fig-a}\n");
    folder.write("a.qmd", page).run("update", "").ok();
    assert_eq!(folder.read("a.qmd"), page);
}

#[test]
fn a_quarto_caption_outlives_a_new_file_name() {
    let page = |file| {
        format!("<!-- boardwright draw 1 -o new.svg -->\n\n![My *first*]({file}){{#fig-a}}\n")
    };
    let folder = Folder::new();
    folder.run("draw 1 -o old.svg", "").ok();
    folder.write("a.qmd", page("old.svg")).run("update", "").ok();
    assert_eq!(folder.read("a.qmd"), page("new.svg"));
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
