use pretty_assertions::assert_eq;

use crate::support::*;

const STATE: &str = "[[9, 20, 0, 0], [3, 0, 0, 57], [52, 0, 0, 0], [0, 0, 0, 0]]";

/// The position that `draw` leaves, as `read` lists it. Both get `options`.
fn after(options: &str, pieces: &str) -> String {
    run(&format!("read {options}"), run(&format!("draw {options} {pieces}"), "").ok()).ok()
}

#[test]
fn a_list_of_lists_is_one_position_and_a_list_of_those_a_series() {
    let same = run(
        "draw -b ludo red:8,19,start*2 green:15,start*2,home yellow:62,start*3 blue:start*4",
        "",
    )
    .ok();
    run("draw -b ludo --by-route", STATE).prints(&same);
    run("draw -b ludo --by-route", format!("array({STATE})")).prints(&same);
    for series in [format!("[{STATE},\n{STATE}]"), format!("{STATE}\n{STATE}")] {
        run("draw -b ludo --by-route", series).prints(&format!("{same}\n{same}"));
    }
    assert_eq!(after("-b ur --by-route", r#"'[{"black": [1]}, [[], [2]]]'"#), "black:1\nblack:2\n");
    run("draw -b ludo --by-route [[1],[2]]", "")
        .refuses(&["each of 4 players, but found 2", "`[]`"]);
    run("draw -b ur --by-route [[1],[2],[3]]", "").refuses(&["found more"]);
}

#[test]
fn without_the_option_an_error_suggests_it() {
    run("draw -b ludo", STATE).refuses(&["--by-route", "one list a line"]);
    assert_has(&run("draw -b ludo", format!("[{STATE}]")).exits(2).err, &["--by-route"]);
    assert_eq!(run("draw -b ludo", "[[1, 2], [3, 4]]").exits(0).err, "");
    run("draw -b ur black:2", "").refuses(&["white's row", "--by-route"]);
}

#[test]
fn moves_count_along_the_route_of_their_piece() {
    assert_eq!(after("-b ur --by-route", "black:12,1 --move 'black:12 to 15'"), "black:1,home\n");
    assert_eq!(
        after("-b ur --by-route", "black:0 white:3 --move 0+2 --move '3 via 5 to 7'"),
        "white:7 black:2\n"
    );
    let text = run("draw -b ludo --by-route red:13 green:3 --move 13+3", "").ok();
    assert_has(&text, &["red 13+3: 13 to 16, bumps green on 3"]);
    run("draw -b ludo --by-route red:3 green:3 --move 3+1", "").refuses(&["red and green both"]);
    run("draw -b ludo --by-route red:3 --move 4+1", "").refuses(&["no piece on 4"]);
}

#[test]
fn a_piece_off_its_route_has_the_boards_number() {
    assert_eq!(after("--by-route", "yellow:1 --move '1 back 1'"), "yellow:@59\n");
    assert_eq!(after("--by-route", "yellow:@59 --move @59+2"), "yellow:2\n");
    let json = run("draw --by-route red:1 --move '1 back 1' --format json", "").ok();
    assert_has(&json, &[r#""given":1,"square":"@29""#]);
    assert_eq!(run("read", run("draw --by-route", json).ok()).ok(), "red:29\n");
}

#[test]
fn annotations_and_numbers_count_the_same_way() {
    assert_has(
        &run("draw -b ludo --by-route [] --mark green:1-3,0", "").ok(),
        &["= green 1-3, Start"],
    );
    assert_has(
        &run("draw -b ur --by-route [] --numbers --mark 8", "").ok(),
        &["12(>)\n 4{+}  3 ", "= 8"],
    );
    assert_has(
        &run("draw -b ludo --by-route [] --numbers --route blue --crop blue:1", "").ok(),
        &["1^"],
    );
    run("draw -b ludo --by-route [] --numbers", "").refuses(&["for each player", "--route"]);
    run("draw -b ludo --by-route [] --mark 3", "").refuses(&["needs a player"]);
}

#[test]
fn reports_count_the_same_way() {
    let folder = Folder::new();
    folder.run("draw -b ludo --by-route green:3,3 -o a.txt", "").ok();
    folder.run("draw -b ludo --by-route green:3,4 -o b.txt", "").ok();
    folder
        .run("diff -b ludo --by-route a.txt b.txt", "")
        .reports(&["green: expected on 3, found on 4"]);
    folder.run("read -b ludo a.txt", "").refuses(&["--by-route"]);
}

#[test]
fn what_has_no_count_is_refused() {
    run("draw -b ludo --by-route 3", "").refuses(&["needs a player"]);
    run("draw -b goose --by-route 3", "").refuses(&["needs a player"]);
    run("read --by-route", FIRST).refuses(&["needs a player"]);
    run("draw -b ludo --by-route red:58", "").refuses(&["not on red's route", "57 is Home"]);
    run("draw -b mensch --by-route red:45", "").refuses(&["1 to 44"]);
    run("draw --by-route yellow:17 green:2", "")
        .refuses(&["`yellow:17` and `green:2` are the same square"]);
    run("draw --by-route --one-based red:1", "").refuses(&["cannot be used with"]);
}
