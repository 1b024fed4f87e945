use pretty_assertions::assert_eq;
use roxmltree::Document;
use serde_json::{Value, json};
use unicode_width::UnicodeWidthStr;

use crate::support::*;

const BOARDS: [(&str, u32, u32); 3] =
    [("sorry", 0, 79), ("ludo", 0, 71), ("snakes-and-ladders", 1, 100)];

fn numbers(text: &str) -> Vec<u32> {
    let mut numbers: Vec<u32> =
        text.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse).collect();
    numbers.sort();
    numbers
}

fn texts(svg: &str, tag: &str) -> String {
    let svg = Document::parse(svg).unwrap();
    let nodes = svg.descendants().filter(|node| node.has_tag_name(tag));
    nodes.filter_map(|node| node.text()).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_number_is_shown_once() {
    for (board, first, last) in BOARDS {
        for format in ["text", "unicode", "svg"] {
            let out =
                run(&format!("draw --board {board} --numbers --format {format} 2 r:3"), "").ok();
            let shown = if format == "svg" { texts(&out, "text") } else { out };
            assert_eq!(numbers(&shown), Vec::from_iter(first..=last), "{board} {format}");
        }
    }
}

#[test]
fn unicode_lines_up() {
    for (board, ..) in BOARDS {
        for numbers in ["", "--numbers"] {
            let out =
                run(&format!("draw --board {board} {numbers} --format unicode 2 r:3"), "").ok();
            assert!(
                out.lines().all(|line| line.width() == out.lines().next().unwrap().width()),
                "{out}"
            );
        }
    }
}

#[test]
fn colour_adds_only_escapes() {
    for (command, stdin) in [
        ("draw 2 r:3,start", ""),
        ("draw --board snakes-and-ladders --numbers 10 10", ""),
        ("draw --board ludo --format unicode r:3", ""),
        ("flowers", "*  \n"),
        ("flowers --format unicode", "*..\n"),
    ] {
        let coloured = run(&format!("{command} --color always"), stdin).ok();
        let mut parts = coloured.split("\x1b[");
        let start = parts.next().unwrap().to_owned();
        let plain = parts.fold(start, |plain, part| plain + part.split_once('m').unwrap().1);
        assert_ne!(plain, coloured);
        run(command, stdin).prints(&plain);
    }
}

#[test]
fn json_is_one_object_a_line() {
    let out = run("draw --one-based --format json", "1 21\nr:home\n").ok();
    let boards: Vec<Value> = out.lines().map(|line| line.parse().unwrap()).collect();
    let slid = json!({"player": null, "given": 21, "square": 25, "row": 2, "column": 0});
    let home = json!({"player": "red", "given": "home", "square": "home", "row": 6, "column": 2});
    assert_eq!((&boards[0]["pieces"][1], &boards[1]["pieces"][0]), (&slid, &home));
    assert_eq!(boards[0]["rows"], FIRST.lines().collect::<Value>());
}

#[test]
fn svg_is_safe_to_inline_and_says_what_it_shows() {
    let svg =
        run("draw 20 r:start,start --format svg --mark 3 --arrow 1,8 --title '</title>&\x01'", "")
            .ok();
    assert_eq!(texts(&svg, "title"), "</title>&␁");
    assert_has(
        &texts(&svg, "desc"),
        &[
            "a piece on 24, having slid from 20",
            "2 red pieces in Start",
            "Marked: 3",
            "from 1 to 8",
        ],
    );
    let leaks = |node: roxmltree::Node<'_, '_>| {
        node.has_tag_name("style")
            || ["id", "class", "style", "href"].iter().any(|name| node.has_attribute(*name))
    };
    assert!(!Document::parse(&svg).unwrap().descendants().any(leaks));
}

#[test]
fn a_file_name_implies_its_format() {
    let folder = Folder::new();
    for line in ["draw 0 -o a.SVG", "draw 0 -o b.json", "draw 0 20 -o c.svg --format text"] {
        folder.run(line, "").prints("");
    }
    assert!(folder.read("a.SVG").starts_with("<svg") && folder.read("b.json").starts_with('{'));
    assert_eq!(folder.read("c.svg"), FIRST);
}

#[test]
fn what_a_format_cannot_show_is_refused() {
    run("draw 0 -o board.jpg", "").refuses(&[".svg or .png"]);
    run("draw 0 --mark 3 --format json", "").refuses(&["--mark", "svg"]);
    run("draw 0 --animate", "").refuses(&["--animate", "svg"]);
    run("draw 0 --format json --numbers", "").refuses(&["--numbers"]);
    run("draw 0 --format svg --color always", "").refuses(&["--color"]);
    run("flowers --title x", "*").refuses(&["--title", "svg"]);
    run("draw 0 --format svg --mark 80", "").refuses(&["--mark", "0 to 79"]);
    run("draw 0 --format svg --arrow 1,2,3", "").refuses(&["FROM,TO"]);
    run("draw 0 --format svg --arrow 1,1", "").refuses(&["ends where it begins"]);
}

#[test]
fn colour_follows_the_same_variables_as_help() {
    for (variables, coloured) in [
        (&[][..], false),
        (&[("CLICOLOR_FORCE", "1")], true),
        (&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")], false),
    ] {
        for argument in ["0", "--help"] {
            let mut command = assert_cmd::Command::new(BINARY);
            let output =
                command.env_clear().envs(variables.to_vec()).args(["draw", argument]).unwrap();
            assert_eq!(output.stdout.contains(&0x1b), coloured, "{variables:?} {argument}");
        }
    }
}

#[test]
fn a_gardens_counts_have_a_contrast_of_four_and_a_half() {
    let luminance = |color: &str| {
        let channel =
            |at: usize| f64::from(u8::from_str_radix(&color[at..at + 2], 16).unwrap()) / 255.0;
        let linear = |at: usize| ((channel(at) + 0.055) / 1.055).powf(2.4);
        0.2126 * linear(1) + 0.7152 * linear(3) + 0.0722 * linear(5) + 0.05
    };
    for theme in ["light", "dark"] {
        let svg = run(
            &format!("flowers --random 30x30 --flowers 500 --seed 1 --format svg --theme {theme}"),
            "",
        )
        .ok();
        let svg = Document::parse(&svg).unwrap();
        let fills = |tag| {
            svg.descendants()
                .filter(move |node| node.has_tag_name(tag))
                .filter_map(|node| node.attribute("fill"))
        };
        let tile = luminance(fills("g").next().unwrap());
        for ink in fills("text") {
            assert!((luminance(ink) / tile).max(tile / luminance(ink)) >= 4.5, "{ink} in {theme}");
        }
    }
}

#[test]
fn a_message_names_the_format_that_was_asked_for() {
    run("draw 0 -o x.png --wide", "").refuses(&["the png format cannot show `--wide`"]);
    run("draw 0 --match position --expect x.svg", "").refuses(&["not svg", "expect a text file"]);
    run("draw 0 --match position --expect x.json", "").refuses(&["not json"]);
}
