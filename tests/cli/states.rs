//! `--expect` alone catches an engine's bugs, and says where they begin.

use crate::support::*;

const UPDATE: (&str, &str) = ("BOARDWRIGHT_UPDATE", "1");

/// A folder in which the file `e` expects the states of `log`.
fn expecting(log: &str) -> Folder {
    let folder = Folder::new();
    folder.run_with("draw --expect e", log, UPDATE).exits(0);
    folder
}

fn game(squares: impl IntoIterator<Item = u32>) -> String {
    let step = |(turn, square)| format!("caption Card {turn}\nred:{square}\n");
    (1..).zip(squares).map(step).collect()
}

#[test]
fn a_state_is_judged_as_it_is() {
    let folder = expecting("yellow:24");
    let forgotten =
        ["yellow: expected on 24, found on 20 (20 slides to 24, and this piece did not)"];
    folder.run("draw --expect e", r#"{"yellow": [20]}"#).reports(&forgotten);
    folder.run("draw --expect e --slides others", "yellow:20").prints("");
    expecting("red:35").run("draw --expect e", "red:39").reports(&["(35 slides to 39, and this"]);
    assert_eq!(expecting("yellow:20").read("e"), run("draw yellow:20 --slides never", "").ok());
}

#[test]
fn moves_and_pieces_without_a_player_still_slide() {
    assert_eq!(expecting("0 20").read("e"), run("draw 0 24", "").ok());
    assert_has(&expecting("yellow:18\nmove 18+2").read("e"), &["slides to 24"]);
}

#[test]
fn a_replay_shows_a_state_as_it_is() {
    let page = |flags: &str| run(&format!("draw --format html {flags}"), "yellow:20").ok();
    assert!(page("") == page("--slides never"));
    assert!(page("") != page("--slides others"));
}

#[test]
fn an_impossible_state_never_passes_unless_it_is_allowed() {
    let folder = expecting("yellow:3 red:start");
    let missed_bump = "yellow:3 red:3";
    let findings = ["red: expected in Start, found on 3", "impossible: square 3 is listed twice"];
    folder.run("draw --expect e", missed_bump).reports(&findings);
    folder.run_with("draw --expect e", missed_bump, UPDATE).refuses(&["`--lenient`"]);
    assert_has(&folder.read("e"), &["red:start"]);

    folder.run_with("draw --expect e --lenient", missed_bump, UPDATE).exits(0);
    folder.run("draw --expect e --lenient", missed_bump).exits(0);
    folder.run("draw --expect e", missed_bump).reports(&findings[1..]);
}

#[test]
fn the_report_begins_at_the_first_board_that_differs() {
    let folder = expecting(&game([1, 2, 3, 4, 6, 7]));
    folder.run("draw --expect e", game([1, 2, 16, 17, 18, 19])).reports(&[
        "board 3 is the first that differs: `Card 3`\nthe position before it is red:2\n",
        "red: expected on 3, found on 16\nthere are differences in 3 later boards\n",
    ]);
    folder
        .run("draw --expect e", game([1, 2]))
        .reports(&["\nboards 3 to 6, at the end, are missing\n"]);
    folder.run("draw --expect e", game([1, 16, 17])).reports(&["board 2 is", "boards 4 to 6"]);
}

#[test]
fn an_update_says_what_it_did() {
    let folder = Folder::new();
    folder.run("draw --expect e", "1").refuses(&["does not exist", "BOARDWRIGHT_UPDATE=1"]);
    for (file, log, summary) in [
        ("e", "1\n2\n3", "updated e: wrote 3 boards\n"),
        ("e", "1\n2\n4", "updated e: rewrote 3 boards\n"),
        ("e", "1\n2", "updated e: 3 boards became 2\n"),
        ("e.json", "1\n2", "updated e.json: wrote 2 boards\n"),
        ("e.json", "1", "updated e.json: 2 boards became 1\n"),
    ] {
        assert_eq!(folder.run_with(&format!("draw --expect {file}"), log, UPDATE).err, summary);
    }
}
