use pretty_assertions::assert_eq;
use serde_json::{Value, json};

use crate::support::*;

#[track_caller]
fn table(board: &str, options: &str, rows: &[(&str, &str, &str)]) {
    for (before, turn, after) in rows {
        let drawn =
            run(&format!("draw --board {board} {options} {before} --move '{turn}'"), "").ok();
        assert_eq!(
            run(&format!("read --board {board}"), drawn).ok().trim(),
            *after,
            "{before}: {turn}"
        );
    }
}

#[test]
fn sorry() {
    table(
        "sorry",
        "",
        &[
            ("y:52", "52+10", "yellow:63"),
            ("g:52", "52 + 10", "green:2"),
            ("y:59", "59+2", "yellow:1"),
            ("y:0", "0 BACK 4", "yellow:56"),
            ("y:61", "61 back 4", "yellow:56"),
            ("r:29", "29 back 3", "red:26"),
            ("y:9,62", "9+2; 62+3,", "yellow:11,home"),
            ("b:start,start", "start+1", "blue:45,start"),
            ("y:31,38 g:37 b:39", "31+4", "yellow:39,start green:start blue:start"),
            ("y:55 g:59 r:0", "55+2", "yellow:57 green:59 red:0"),
            ("b:55 g:59 r:0", "55+2", "green:start red:start blue:0"),
            ("y:37 r:35", "37 swap 35", "yellow:39 red:start"),
            ("y:start r:47", "y:start to 47", "yellow:47 red:start"),
            ("y:home", "home to 3", "yellow:3"),
            ("58", "58+4", "[2]"),
            ("3", "3+60", "[3]"),
        ],
    );
}

#[test]
fn the_other_games() {
    table(
        "ludo",
        "",
        &[
            ("r:48", "48+5", "red:54"),
            ("r:5 b:7", "5+2", "red:7 blue:start"),
            ("r:11 b:13", "11+2", "red:13 blue:13"),
        ],
    );
    table("snakes-and-ladders", "", &[("r:start g:38", "r:start+1", "red:38 green:38")]);
    table(
        "mensch",
        "",
        &[("y:37", "37+4", "yellow:41"), ("g:8", "8+2", "green:44"), ("b:29", "29+4", "black:55")],
    );
    table(
        "trouble",
        "",
        &[("r:26", "26+3", "red:29"), ("g:27", "27+1", "green:0"), ("b:20", "20+1", "blue:40")],
    );
    table(
        "parcheesi",
        "",
        &[
            ("y:66", "66+4", "yellow:70"),
            ("b:16", "16+9", "blue:home"),
            ("y:9 b:12", "9+3", "yellow:12 blue:12"),
        ],
    );
    table(
        "ur",
        "",
        &[
            ("b:start+4", "18+2", "black:6"),
            ("w:5 b:7", "5+2", "white:7 black:start"),
            ("b:5", "5 back 1", "black:18"),
        ],
    );
    table(
        "goose",
        "",
        &[("r:start", "start+6", "red:12"), ("r:61", "61+5", "red:60"), ("r:63", "63+5", "red:1")],
    );
}

#[test]
fn pieces_of_format_1_walk_along_their_paths() {
    let folder = Folder::new();
    folder.copy_from("tests/fixtures/format-1");
    let draw =
        |line: &str| folder.run(&format!("draw --board board.toml --slides never {line}"), "");
    assert_has(
        &draw("a:start,26 p:15 --move 'start+3, 26+1'").ok(),
        &["Start to 15", "26 to Home", "apple:15,home blackberry:15"],
    );
    draw("a:25 --move 25+1").refuses(&["past 25"]);
    draw("p:start+1").refuses(&["comes into play", "`route`"]);
}

#[test]
fn impossible_moves_are_pointed_at() {
    for (before, turn, words) in [
        ("y:3", "4+1", &["no piece on 4", ":1:1"][..]),
        ("y:20", "20+1", &["now on 24"]),
        ("y:1,4", "1+3", &["4 is taken by yellow's own", ":1:2"]),
        ("y:1 --board ludo", "1+2, y:start+1", &["no yellow piece in Start", ":1:6"]),
        ("y:10", "10-4", &["`10 back 4`", "`10 to 4`"]),
        ("y:10", "10 to 66", &["green's safe zone"]),
        ("y:61 r:3", "61 swap 3", &["yellow's safe zone"]),
        ("y:start r:3", "start swap 3", &["two squares"]),
        ("y:start r:start", "start+1", &["yellow and red", "`yellow:start`"]),
        ("y:start", "start back 1", &["back past Start"]),
        ("y:3", "3+99999999999999999999", &["past Home"]),
        ("3", "3+4000000000", &["limit", "1,000 steps"]),
        ("31 37", "31+4", &["37 has no Start"]),
        ("w:5 b:8 --board ur", "5+3", &["8", "safe"]),
        ("y:3", "3+0", &["no steps"]),
        ("y:3", "3 forward 2", &["`forward`", "`back`"]),
        ("y:3", "3+2 5+1", &["`,`"]),
        ("y:3", "", &["nothing"]),
    ] {
        run(&format!("draw {before} --move '{turn}'"), "").refuses(&[words, &["^"]].concat());
    }
}

#[test]
fn text_marks_the_trail_and_tells_each_turn() {
    let turns = "--move '31+4=Ouch \x1b' --move '39 swap 3' --crop 31,40";
    run(&format!("draw y:31 g:37 r:3 {turns}"), "").prints(
        "@ ~ ~ ~ ~ - x - R #\ngreen:start\n\
         1. yellow 31+4: 31 to 35, slides to 39, bumps green on 37 (Ouch ␛)\n\
         2. yellow 39 swap 3; red 3 to 39\n",
    );
}

#[test]
fn json_lists_the_moves() {
    let record: Value =
        run("draw y:62 r:3 --move 62+3=In --move '3 to 5' --format json", "").ok().parse().unwrap();
    let home = json!({"player": "yellow", "from": 62, "path": [63, 64, "home"], "to": "home", "bumped": [], "turn": 1, "label": "In"});
    let put = json!({"player": "red", "from": 3, "path": [5], "to": 9, "bumped": [], "turn": 2});
    assert_eq!(record["moves"], json!([home, put]));
    assert!(!run("draw 3 --format json", "").ok().contains("moves"));
}

#[test]
fn a_log_however_saved() {
    for log in as_saved("y:0 r:56\n\n# back\n  Move 0 back 4 # why\nr:1\nmove 1+1=Nähe # 1\n") {
        let boards = run("draw", log).ok();
        assert_has(&boards, &["(Nähe # 1)"]);
        run("read", boards).prints("yellow:0 red:56\nyellow:56 red:start\nred:1\nred:2\n");
    }
    assert_has(&run("draw", "y:0\nmove 0+1\nmove 0+1\n").exits(2).err, &["<stdin>:3:6"]);
    run("draw", "move 0+1\n").refuses(&["no position"]);
}
