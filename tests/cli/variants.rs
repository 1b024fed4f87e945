use pretty_assertions::assert_eq;

use crate::support::*;

const RING: &str = "paths = [{ walk = '0,0 R4 D2 L4 U', loop = true }]\nstart = [1, 2]\nplayers = [{ name = 'a' }, { name = 'b' }]";

/// Runs `line` on a board whose `keys` begin on line 3 of its file.
fn on(keys: &str, line: &str) -> Run {
    Folder::new()
        .write("b.toml", format!("format = 3\nname = 'b'\n{keys}\n"))
        .run(&format!("{line} --board b.toml"), "")
}

/// The position that `draw` leaves, as `read` lists it.
fn after(keys: &str, pieces: &str) -> String {
    let folder = Folder::new();
    folder.write("b.toml", format!("format = 3\nname = 'b'\n{keys}\n"));
    folder
        .run("read --board b.toml", folder.run(&format!("draw --board b.toml {pieces}"), "").ok())
        .ok()
        .trim_end()
        .into()
}

#[test]
fn format_3_files_still_open() {
    let folder = Folder::new();
    // The file's wide diagram lacks a name, which is a fault that an update mends.
    let report = folder.copy_from("tests/fixtures/format-3").run("check document.md", "").exits(1);
    assert_has(&report.out, &["document.md:57:", "|Too long |", "5 diagrams in 1 file: 1 stale"]);
    folder.run("update --force document.md", "").quiet();
    folder.run("check document.md", "").ok();
}

#[test]
fn a_base_alone_changes_nothing() {
    for name in boardwright::Board::built_in_names() {
        for options in ["2", "2 --numbers --format unicode", "2 --format svg"] {
            let same = run(&format!("draw --board {name} {options}"), "").ok();
            on(&format!("base = '{name}'"), &format!("draw {options}")).prints(&same);
        }
    }
}

#[test]
fn new_numbers_hold_in_input_output_and_messages() {
    let keys = "base = 'sorry'\nrenumber = '26-59, 0-25'";
    on(keys, "draw 34 54").prints(FIRST);
    assert_eq!(after(keys, "red:32-34 blue:1"), "red:32,33,34 blue:4");
    assert_has(&on(keys, "draw red:2 --move 2+2 --mark 33,34,35").ok(), &["2 to 71", "= 33-35"]);
    on(keys, "draw 1 4").refuses(&["1 slides to 4"]);
    assert_eq!(after(&format!("{keys}\nslides = [{{ from = 0, to = 3 }}]"), "0 1"), "[1, 3]");
    assert_eq!(after("base = 'ludo'\nfirst = 1", "red:start --move red:start+1"), "red:1");
}

#[test]
fn printed_numbers_and_symbols_follow() {
    assert_has(
        &on("base = 'snakes-and-ladders'\nfirst = 0", "draw []").ok(),
        &["99 98  97v", "\n 0^  1   2 "],
    );
    assert_has(
        &on("base = 'goose'\nrenumber = '63-1'", "draw []").ok(),
        &["|63      62 ", "58 >52", " 1 End"],
    );
    assert_has(
        &on("base = 'ludo'\nstars = [1]", "draw []").ok(),
        &["# > + # # #   H   # # # # # #"],
    );
    assert_has(
        &on("base = 'ludo'\nslides = [{ from = 1, to = 3 }]", "draw []").ok(),
        &["# > > - o #"],
    );
    let moved =
        on("base = 'ur'\nplayers = [{ was = 'white', start = [0, 5], home = [0, 4] }]", "draw []")
            .ok();
    assert_has(&moved, &["(<)  H   S  {+}"]);
}

#[test]
fn was_changes_one_player_and_keeps_its_letter_and_colour() {
    let keys = "base = 'sorry'\nplayers = [{ was = 'red', name = 'green' }, { was = 'G', name = 'red' }, { name = 'zoe' }]";
    on(keys, "draw green:70 red:65").prints(&run("draw red:70 green:65", "").ok());
    on(keys, "draw green:70 --color always").prints(&run("draw red:70 --color always", "").ok());
    assert_eq!(after(keys, "zoe:1 blue:2"), "blue:2 zoe:1");
    on(keys, "draw red:70").refuses(&["green's safe zone"]);
}

#[test]
fn without_a_template_the_text_is_drawn_from_the_paths() {
    on(RING, "draw a:1").prints("# A # # #\n#   S   #\n# # # # #\n");
    let keys = "cell_width = 3\npaths = [{ walk = '0,0 R4' }]\nhome = [1, 4]\nslides = [{ from = 3, to = 0, kind = 'snake' }]
        players = [{ name = 'hare' }]
        faces = [{ squares = [0, 3], label = 'Hop' }, { squares = 1, label = 'Long' }, { squares = 2, label = '🥚' }]";
    on(keys, "draw []").prints("hop  #   #   v   #\n                 h\n");
}

#[test]
fn a_slide_does_not_hide_a_ladder_that_it_passes() {
    let (ladder, slide) = ("{ from = 2, to = 8, kind = 'ladder' }", "{ from = 1, to = 4 }");
    for slides in [[ladder, slide], [slide, ladder]] {
        let text = on(&format!("{RING}\nslides = [{}]", slides.join(", ")), "draw []").ok();
        assert_eq!(text.lines().next(), Some("# > ^ - o"));
    }
}

#[test]
fn a_first_board_gets_the_cure_for_its_usual_mistakes() {
    on(RING, "draw a:home").refuses(&["`home = [row, column]`"]);
    on(&format!("{RING}\nstack = true"), "draw").refuses(&["one character in quotes"]);
    on(&format!("{RING}\nslides = [{{ from = 1, to = 4 }}]"), "draw a:0 b:4 --move 0+1")
        .refuses(&["square 4 is taken by b, and landing on 1 leads there"]);
    on("paths = [{ walk = '0,0 R4' }]", "draw start").refuses(&["has no players"]);
    run("draw --board wood", "").refuses(&["give its file"]);
}

#[test]
fn landing_swaps_unless_the_square_is_safe() {
    let keys = format!("swap = true\nsafe = 6\n{RING}");
    assert_has(&on(&keys, "draw a:1 b:4 --move 1+3").ok(), &["a 1+3: 1 to 4; b 4 to 1"]);
    assert_eq!(after(&keys, "a:start b:1 --move a:start+2"), "a:1 b:start");
    on(&keys, "draw a:1 b:6 --move 1+5").refuses(&["safe there"]);
    on(&keys, "draw a:1,4 --move 1+3").refuses(&["own piece"]);
    assert_eq!(after("base = 'ludo'\nswap = true", "red:1 blue:4,4 --move 1+3"), "red:4 blue:1,1");
    on("base = 'ur'\nswap = true", "draw white:4 black:5 --move 4+1")
        .refuses(&["cannot change places", "white's row"]);
}

#[test]
fn again_repeats_a_walk_in_its_last_direction() {
    let goose = "base = 'goose'\nagain = [5, 14, 18, 59]";
    assert_has(
        &on(goose, "draw red:10 --move 10+4").ok(),
        &["red 10+4: 10 to 14, again to 18, again to 22"],
    );
    assert_eq!(after(goose, "red:60 --move 60+7"), "red:52");
    assert_eq!(after(goose, "red:4 --move 4+1"), "red:12");
    assert_eq!(after(goose, "red:4 --move '4 to 5'"), "red:5");
    on(goose, "draw red:11 --move '11 back 6'").refuses(&["`again`", "back past 1"]);
    on(&format!("again = '0-11'\n{RING}"), "draw 1 --move 1+1").refuses(&["never end", "`again`"]);
}

#[test]
fn a_move_may_name_its_way() {
    let json = run("draw -b ludo red:4 blue:31 --move '4 via 17, 30 to 31' --format json", "").ok();
    assert_has(&json, &[r#""path":[17,30,31],"to":31,"bumped":[{"player":"blue""#]);
    assert_has(
        &run("draw -b ludo red:4 --move '4 via 17 30 to 31'", "").ok(),
        &["red 4 via 17 30 to 31"],
    );
    for (way, words) in [
        ("57 to 3", "green's home lane"),
        ("home to 3", "only over squares"),
        ("5 5 to 6", "already"),
        ("5 6", "then `to`"),
        ("99 to 3", "not on the board"),
    ] {
        run(&format!("draw -b ludo red:4 --move '4 via {way}'"), "").refuses(&[words]);
    }
}

#[test]
fn a_mistake_is_at_the_users_line_also_if_it_clashes_with_the_base() {
    for (keys, line, words) in [
        ("base = 'sory'", 3, "did you mean `sorry`"),
        ("base = 5", 3, "text in quotes"),
        ("base = 'sorry'\nrenumber = '0-5, 3'", 4, "square 3 twice"),
        ("base = 'sorry'\nrenumber = '80'", 4, "no square 80"),
        ("base = 'sorry'\nslids = []", 4, "unknown field"),
        ("base = 'sorry'\nplayers = [{ was = 'rad' }]", 4, "yellow, green, red and blue"),
        ("base = 'sorry'\nplayers = [{ was = 'red' },\n{ was = 'R' }]", 5, "changed already"),
        ("base = 'sorry'\nswap = true\nbump = true", 4, "keep one"),
        ("base = 'sorry'\ntitle = 'x'\nplayers = [{ name = 'ann' }]", 5, "the `paths` of sorry"),
        ("base = 'sorry'\ntitle = 'x'\ncell_width = 2", 5, "the `template` of sorry"),
        (
            "base = 'sorry'\nbump = false\npaths = [{ walk = '0,0 R3' }]",
            5,
            "give your own `slides`",
        ),
        ("base = 'sorry'\n[[players]]\nwas = 'yellow'\npieces = 2\nletter = 'B'", 7, "with `was`"),
        (
            "base = 'sorry'\n[[players]]\nwas = 'red'\nstart = [7, 7]\nname = 'ann'",
            6,
            "leaves out cell 7,7",
        ),
        ("base = 'snakes-and-ladders'\nfirst = 5000", 4, "no room"),
        ("paths = [{ walk = '0,0 R3' }]\nplayers = [{ was = 'red', name = 'a' }]", 4, "has none"),
        ("paths = [{ walk = '0,0 R3 U' }]", 3, "above row 0"),
        ("paths = [{ walk = '0,0 R999999999999' }]", 3, "250,000 cells"),
    ] {
        on(keys, "draw []").refuses(&[&format!("b.toml:{line}:"), words]);
    }
}

#[test]
fn smaller_paths_keep_none_of_the_bases_other_squares() {
    let folder = Folder::new();
    let paths = r#"paths = [{ walk = "1,0 R4 U L4" }]"#;
    let file = format!("format = 3\nname = 's'\nbase = 'snakes-and-ladders'\n{paths}\nslides = []");
    let drawn = folder.write("s.toml", file).run("draw -b s.toml red:3", "").quiet();
    assert_eq!(drawn, " 10  9   8   7   6\n 1   2  [R]  4   5\n");
    folder.run("read -b s.toml", drawn).prints("red:3\n");
}

#[test]
fn the_rows_that_a_variant_leaves_empty_are_not_shown() {
    let keys = "base = 'snakes-and-ladders'\npaths = [{ walk = '9,0 R4 U L4' }]\nslides = []";
    on(keys, "draw red:3").prints("10   9   8   7   6\n 1   2  [R]  4   5\n");
    assert_has(&on(keys, "draw red:3 --format svg").ok(), &[r#"viewBox="-14 306 228 148""#]);
    assert_eq!(after(keys, "red:3,start --rotate 90"), "red:3,start");
}

#[test]
fn a_stored_diagram_with_the_text_of_the_base_is_still_read() {
    let snakes = "base = 'snakes-and-ladders'\nslides = []";
    let variants = [
        ("base = 'ludo'", "players = [{ was = 'yellow', letter = 'E' }]", "red:3,start"),
        (snakes, "paths = [{ walk = '9,0 R9' }]", "red:3,start"),
        (snakes, "paths = [{ walk = '0,9 L9' }]\nfirst = 91", "red:93,start"),
    ];
    for (base, change, pieces) in variants {
        let folder = Folder::new();
        folder.write("b.toml", format!("format = 3\nname = 'b'\n{base}\n{change}\n"));
        folder.write("old.txt", on(base, &format!("draw {pieces}")).ok());
        folder.run("read -b b.toml old.txt", "").prints(&format!("{pieces}\n"));
        folder.run(&format!("draw -b b.toml {pieces} --expect old.txt --match position"), "").ok();
    }
}

#[test]
fn a_lane_that_its_owner_walks_past_gets_a_warning() {
    let file = |route: &str| {
        format!(
            r#"format = 3
            name = "m"
            paths = [{{ walk = "0,0 R4 D4 L4 U3", loop = true }}, {{ walk = "1,2 D", owner = "red" }}]
            players = [{{ name = "red", entry = 3, start = [1, 1], home = [3, 2]{route} }}]"#
        )
    };
    run("draw -b - red:1", file("")).warns(&["<stdin>:4", "`route` that has the squares 16-17"]);
    run("draw -b - red:1", file(r#", route = "3-15, 0-2, 16-17""#)).quiet();
}

#[test]
fn lanes_follow_a_changed_letter() {
    let drawn = on("base = 'ludo'\nplayers = [{ was = 'yellow', letter = 'E' }]", "draw []").ok();
    assert_eq!((drawn.matches('e').count(), drawn.contains('y')), (5, false));
}

#[test]
fn wide_text_wraps_a_name_that_its_cell_cannot_hold() {
    let keys = "paths = [{ walk = '0,0 R2' }]\nplayers = [{ name = 'jack' }]\n\
                faces = [{ squares = 1, label = 'Old Kent Road' }, { squares = 2, label = 'Jail' }]";
    on(keys, "draw jack:1 --wide").prints(
        "\
+---------+---------+---------+
|         |Old Kent |  Jail   |
|         |  Road   |         |
|         |    J    |         |
+---------+---------+---------+
",
    );
}
