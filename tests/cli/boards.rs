use pretty_assertions::assert_eq;

use crate::support::*;

const RACE: &str = r#"format = 2
name = "race"
template = '''
# # # # #
#   S   #
# # # # #
'''
paths = [{ walk = "0,0 R4 D2 L4 U", loop = true }]
slides = [{ from = 1, to = 3 }]
slide_marks = true
bump = true
start = [1, 2]
players = [
  { name = "fox", color = "orange", pieces = 2 },
  { name = "hare", entry = 6 },
]
"#;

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
        ("pieces = 2", "pieces = '2'", 14, "a whole number from 0"),
        ("bump = true", "bump = 'yes'", 11, "`true` or `false`"),
        ("format = 2", "format = 5\nnovel = true", 1, "newer"),
        ("\"race\"", "\"\\u001b[2J\"", 2, "control character"),
        ("#   S", "#\tS", 5, "a tab"),
        ("#   S", "#  SS", 5, "raise `cell_width`"),
        ("#   S", "#   🥚", 5, "one column wide"),
        ("#   S", "#   *", 5, "ambiguous"),
        ("#   S", "#   H", 15, "lower case"),
        ("L4 U", "L4 U2", 8, "`loop = true`"),
        ("R4", "R4000000000", 8, "leaves the template"),
        ("R4", "R D", 8, "blank"),
        ("R4", "X4", 8, "not part of a walk"),
        (slides, "[{ from = 1, to = 3 }, { from = 1, to = 4 }]", 9, "second slide"),
        (slides, "[{ from = 1, to = 3 }, { from = 3, to = 4 }]", 9, "chain"),
        (slides, "[{ from = 1, to = 1 }]", 9, "leads nowhere"),
        (slides, "[{ from = 1, to = 12 }]", 9, "no square 12"),
        (slides, "[{ from = 1, to = 3, owner = \"owl\" }]", 9, "`owl`"),
        ("# # # # #", "# 1 # # #", 9, "no room for its mark"),
        ("slides", "piece = \"7\"\nslides", 9, "cannot stand for a piece"),
        ("slides", "piece = \"o\"\nslides", 9, "ambiguous"),
        ("slides", "unicode = { \"#\" = \"F\" }\nslides", 9, "ambiguous"),
        ("bump", "safe = \"1-x\"\nbump", 11, "not a square or a range"),
        ("bump", "faces = [{ label = \"x\" }]\nbump", 11, "`squares` or `area`"),
        ("bump", "faces = [{ squares = 1, symbol = \"owl\" }]\nbump", 11, "no symbol"),
        ("bump", "symbols = { x = 'M0,0\"/><script' }\nbump", 11, "path data"),
        ("\"orange\"", "\"#12\"", 14, "#rrggbb"),
        ("\"hare\"", "\"frog\"", 15, "both go by `F`"),
        ("\"hare\"", "\"big hare\"", 15, "cannot be typed"),
        ("entry = 6", "route = \"6-9, 7\"", 15, "7 twice"),
        ("entry = 6", "entry = 6, route = \"7-9\"", 15, "does not begin"),
        ("[1, 2]", "[0, 2]", 12, "overlaps"),
        ("[1, 2]", "[1, 2, 3]", 12, "[row, column]"),
        ("[1, 2]", "[1, 2]\nstart_area = [0, 0, 0, 0]", 13, "leaves out"),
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
    // The changelog's step for a piece on a slide of its own colour.
    let before = before.replace("board.toml\n", "board.toml --slides always\n");
    folder.write("document.md", &before);
    // Its picture has the look of that release, and no checksum says who drew it.
    assert_has(&folder.run("update document.md", "").exits(2).err, &["picture.svg", "--force"]);
    folder.run("update --force document.md", "").ok();
    // The picture and its words, which come last, are free to change.
    let diagrams = |document: &str| document.split("![").next().unwrap().to_owned();
    assert_eq!(diagrams(&without_ends(&folder.read("document.md"))), diagrams(&before));
    assert_eq!(folder.run("read --board ludo document.md", "").ok(), "red:3,3 blue:3,70,home\n");
}

#[test]
fn files_in_format_2_still_open() {
    let folder = Folder::new();
    assert_has(
        &folder.copy_from("tests/fixtures/format-2").run("check document.md", "").ok(),
        &["7 diagrams"],
    );
}

#[test]
fn writing_format_2_changes_nothing_in_a_file_of_format_1() {
    let old = include_str!("../fixtures/format-1/board.toml");
    let draw = |file: &str| run("draw --board - --numbers a:10,start p:15", file).exits(0);
    assert_eq!(
        (draw(old).out, draw(old).err),
        (draw(&old.replace("format = 1", "format = 2")).out, String::new())
    );
}

#[test]
fn a_moved_ladder_moves_in_text() {
    let moved = run("boards snakes-and-ladders", "").ok().replace("from = 4,", "from = 7,");
    assert_has(&run("draw [] --board -", moved).ok(), &[" 3   4   5   6   7^  8"]);
}

#[test]
fn an_entry_on_a_paths_last_square_points_nowhere() {
    let board = "format = 1\nname = 'b'\ntemplate = '# # # #'\npaths = [{ walk = '0,0 R' }, { walk = '0,2 R' }]";
    let arrows = |entry: u32| {
        let board = format!("{board}\nplayers = [{{ name = 'red', entry = {entry} }}]");
        run("draw [] --board - --format svg", board).ok().matches("<path").count()
    };
    assert_eq!((arrows(0), arrows(1)), (1, 0));
}

#[test]
fn every_built_in_file_passes_the_checks_of_a_users_file() {
    for name in boardwright::Board::built_in_names() {
        let file = run(&format!("boards {name}"), "").ok();
        run("draw [] --board -", file).prints(&run(&format!("draw [] --board {name}"), "").ok());
    }
}

#[test]
fn a_board_is_printed_as_data_with_its_base_resolved() {
    let folder = Folder::new();
    folder.write("v.toml", "format = 3\nname = 'v'\nbase = 'snakes-and-ladders'\nsafe = [7]\n");
    let data: serde_json::Value =
        serde_json::from_str(&folder.run("boards v.toml --format json", "").quiet()).unwrap();
    assert_eq!(data["squares"][0].to_string(), r#"{"square":1,"row":9,"column":0,"label":null}"#);
    assert_eq!(data["slides"][0].to_string(), r#"{"from":1,"to":38,"player":null}"#);
    assert_eq!(
        (data["players"][0]["route"][99].as_u64(), data["safe"][0].as_u64()),
        (Some(100), Some(7))
    );
}
