use pretty_assertions::assert_eq;

use crate::support::*;

const RACE: &str = include_str!("../../docs/examples/race.toml");

#[test]
fn a_printed_board_file_loads_however_saved() {
    let folder = Folder::new();
    let file = run("boards sorry", "").ok();
    for saved in &as_saved(&file)[..7] {
        folder.write("mine", saved).run("draw --board mine 0 20", "").prints(FIRST);
    }
}

#[test]
fn a_mistyped_name_gets_a_suggestion() {
    run("draw --board lduo", "").refuses(&["did you mean `ludo`"]);
    run("boards snakes", "").refuses(&["snakes-and-ladders"]);
    run("draw --board ludo.toml", "").refuses(&["cannot read ludo.toml"]);
}

#[test]
fn ladders_go_up_and_snakes_down() {
    let board = run("draw --board snakes-and-ladders 1 80 16 98 r:6", "").ok();
    run("read --board snakes-and-ladders", board).prints("6,38,78,100 red:6\n");
}

#[test]
fn mistakes_are_pointed_at() {
    let slides = "[{ from = 1, to = 3 }]";
    for (old, new, line, words) in [
        ("name = \"race\"", "nmae = \"race\"", 2, "unknown field `nmae`"),
        ("format = 1", "format = 2\nnovel = true", 1, "newer"),
        ("\"race\"", "\"\\u001b[2J\"", 2, "control character"),
        ("#   S", "#\tS", 5, "a tab"),
        ("#   S", "#  SS", 5, "between two cells"),
        ("#   S", "#   🥚", 5, "one column wide"),
        ("#   S", "#   *", 5, "ambiguous"),
        ("#   S", "#   H", 12, "ambiguous"),
        ("L4 U", "L4 U2", 8, "overlaps square 0"),
        ("R4", "R4000000000", 8, "leaves the template"),
        ("R4", "R D", 8, "blank"),
        ("# > -", "1 > -", 8, "square 0 is on a cell that says 1"),
        ("R4", "X4", 8, "not part of a walk"),
        (slides, "[{ from = 1, to = 3 }, { from = 1, to = 4 }]", 9, "second slide"),
        (slides, "[{ from = 1, to = 3 }, { from = 3, to = 4 }]", 9, "chain"),
        (slides, "[{ from = 1, to = 1 }]", 9, "leads nowhere"),
        (slides, "[{ from = 1, to = 12 }]", 9, "no square 12"),
        (slides, "[{ from = 1, to = 3, owner = \"owl\" }]", 9, "`owl`"),
        ("slides", "piece = \"7\"\nslides", 9, "cannot stand for a piece"),
        ("slides", "unicode = { \"#\" = \"F\" }\nslides", 9, "ambiguous"),
        ("\"hare\"", "\"frog\"", 12, "both go by `F`"),
        ("\"hare\"", "\"big hare\"", 12, "cannot be typed"),
        ("[1, 2]", "[0, 2]", 11, "overlaps"),
        ("[1, 2]", "[1, 2, 3]", 11, "[row, column]"),
        ("[1, 2]", "[1, 2], start_area = [0, 0, 0, 0]", 11, "leaves out"),
    ] {
        let folder = Folder::new();
        folder.write("b.toml", RACE.replacen(old, new, 1));
        folder.run("draw --board b.toml", "").refuses(&[&format!("b.toml:{line}:"), words]);
    }
}

#[test]
fn files_in_format_1_still_open() {
    let folder = Folder::new();
    let before = folder.copy_from("tests/fixtures/format-1").read("document.md");
    folder.run("update document.md", "").ok();
    // The picture and its words, which come last, are free to change.
    let diagrams = |document: &str| document.split("![").next().unwrap().to_owned();
    assert_eq!(diagrams(&folder.read("document.md")), diagrams(&before));
    assert_eq!(folder.run("read --board ludo document.md", "").ok(), "red:3,3 blue:3,70,home\n");
}
