//! A legal move gets its real outcome, and no forbidden capture is drawn.

use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::*;

/// The position after `turn`, on a variant with `keys`.
fn played(keys: &str, before: &str, turn: &str) -> Run {
    let folder = Folder::new();
    folder.write("b.toml", format!("name = 'b'\n{keys}\n"));
    let drawn = folder.run(&format!("draw -b b.toml {before} --move '{turn}'"), "");
    if drawn.out.is_empty() { drawn } else { folder.run("read -b b.toml", drawn.ok()) }
}

fn base(format: u8, name: &str) -> String {
    format!("format = {format}\nbase = '{name}'")
}

#[test]
fn each_rule_is_inherited_from_format_4_on() {
    for (name, before, turn, real, former) in [
        ("goose", "red:3", "3+2", "red:7", "red:5"),
        ("goose", "red:10", "10+4", "red:22", "red:14"),
        ("goose", "red:60", "60+7", "red:52", "red:59"),
        ("goose", "red:1 blue:4", "1+3", "red:4 blue:1", "red:4 blue:4"),
        ("goose", "red:3 blue:12", "3+3", "red:12 blue:3", "red:12 blue:12"),
        ("parcheesi", "y:start b:5", "y:start+1", "yellow:5 blue:start", "yellow:5 blue:5"),
        ("parcheesi", "y:start,5 b:5", "start to 5", "yellow:5,5 blue:start", "yellow:5,5 blue:5"),
    ] {
        played(&base(4, name), before, turn).prints(&format!("{real}\n"));
        played(&base(3, name), before, turn).prints(&format!("{former}\n"));
    }
    for (name, before, turn, words, former) in [
        ("goose", "red:start", "start+9", "`start to 26` or `start to 53`", "red:9"),
        ("ludo", "r:1 g:3,3", "1+2", "pair of green on 3", "red:3 green:start,start"),
        ("parcheesi", "y:start b:5,5", "start+1", "blockade", "yellow:5 blue:5,5"),
        ("parcheesi", "y:start b:5 r:5", "start+1", "blue and red", "yellow:5 blue:5 red:5"),
    ] {
        played(&base(4, name), before, turn).refuses(&[words]);
        played(&base(3, name), before, turn).prints(&format!("{former}\n"));
    }
}

#[test]
fn where_nobody_is_captured_pieces_share() {
    played(&base(4, "ludo"), "r:5 g:8,8", "5+3").prints("red:8 green:8,8\n");
    played(&base(4, "ludo"), "r:start g:0", "start+1").prints("red:0 green:0\n");
    played(&base(4, "parcheesi"), "y:2 b:5", "2+3").prints("yellow:5 blue:5\n");
}

#[test]
fn a_variant_overrides_the_rules_of_its_base() {
    let goose = base(4, "goose");
    played(&format!("{goose}\nbump = true"), "r:1 b:4", "1+3").prints("red:4 blue:start\n");
    let one_goal = format!("{goose}\nfrom_start = [{{ steps = 9, to = 26 }}]");
    played(&one_goal, "r:start b:26", "r:start+9").prints("red:26 blue:start\n");
    played(&format!("{goose}\nfrom_start = []"), "r:start", "start+9").prints("red:63\n");
    played(&format!("{goose}\nrenumber = '63-1'"), "r:start", "start+9").refuses(&["to 38"]);
    for (entries, words) in [
        ("{ steps = 0, to = 2 }", "out of range"),
        ("{ steps = 2, to = [] }", "no square"),
        ("{ steps = 2, to = 64 }", "no square 64"),
        ("{ steps = 2, to = 3 }, { steps = 2, to = 4 }", "already"),
    ] {
        let keys = format!("{goose}\nfrom_start = [{entries}]");
        played(&keys, "r:1", "1+1").refuses(&["b.toml:4:", words]);
    }
}

#[test]
fn a_piece_does_not_slide_on_its_own_colour() {
    let sorry = base(4, "sorry");
    played(&sorry, "yellow:55 red:59", "55+2").prints("yellow:57 red:59\n");
    played(&sorry, "yellow:57", "57+3").prints("yellow:61\n");
    played(&sorry, "red:55 55", "55+2").refuses(&["twice"]);
    played(&sorry, "red:55", "55+2").prints("red:0\n");
}

#[test]
fn a_slide_into_another_players_lane_is_named() {
    let keys = base(4, "sorry") + "\nslides = [{ from = 57, to = 60 }]";
    for (before, turn) in [("red:55", "55+2"), ("red:57,3", "3+1")] {
        played(&keys, before, turn).refuses(&["the slide from 57 leads to 60", "yellow's"]);
    }
}

#[test]
fn the_rules_and_labels_are_data() {
    let data: Value = serde_json::from_str(&run("boards goose --format json", "").ok()).unwrap();
    assert_eq!(data["rules"]["from_start"], json!([{ "steps": 9, "to": [26, 53] }]));
    assert_eq!([&data["rules"]["swap"], &data["rules"]["bump"]], [true, false]);
    assert_eq!(data["rules"]["again"][12], 59);
    let labels = [0, 5, 18, 51].map(|index| data["squares"][index]["label"].as_str());
    assert_eq!(labels, [None, Some("Bridge"), Some("Inn"), Some("Prison")]);
}

#[test]
fn arrows_follow_the_routes() {
    let arrows = |route: &str| {
        let board = format!(
            "format = 4\nname = 'b'\ncues = ['arrows']\npaths = [{{ walk = '0,0 R3' }}]\n\
             players = [{{ name = 'a', route = '{route}' }}]"
        );
        let picture = run("draw [] --format svg --board -", board).exits(0).out;
        picture.lines().rfind(|line| line.starts_with("<path")).unwrap().to_owned()
    };
    assert_eq!(["0-3", "3-0", "1-2"].map(|route| arrows(route).matches('Z').count()), [3, 3, 1]);
    assert_ne!(arrows("0-3"), arrows("3-0"));
}

#[test]
fn files_in_format_4_still_open() {
    let folder = Folder::new();
    let before = folder.copy_from("tests/fixtures/format-4").read("document.md");
    // A picture may look different now. Its checksum shows that it can be drawn again.
    folder.run("update document.md", "").quiet();
    let diagrams = |document: &str| document.split("![").next().unwrap().to_owned();
    assert_eq!(diagrams(&folder.read("document.md")), diagrams(&before));
    // Each closing comment still vouches for its diagram when the marker changes.
    folder.write("document.md", before.replace("--board", "--numbers --board"));
    std::fs::remove_file(folder.path("picture.svg")).unwrap();
    assert_has(&folder.run("update document.md", "").quiet(), &["updated"]);
}
