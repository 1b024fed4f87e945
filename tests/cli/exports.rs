//! Input as programs write it.

use crate::support::*;

#[test]
fn a_position_may_be_a_json_or_python_literal() {
    let drawn = run("draw yellow:0,start red:35", "").ok();
    for literal in [
        r#"{"yellow": [0, "start"], "red": 35}"#,
        "{'yellow': (0, 'start',), 'red': 35}",
        "{\n  \"yellow\": [\n    0,\n    \"start\"\n  ],\n  \"red\": 35.0\n}\n",
    ] {
        run("draw", literal).prints(&drawn);
    }
    run("draw", "[[0, 20], [2, 7, 66]]").prints(&format!("{FIRST}\n{SECOND}"));
    run("draw", r#"{"purple": 3}"#).refuses(&["purple", "yellow"]);
}

#[test]
fn the_json_of_draw_is_drawn_as_it_stands() {
    let json = run("draw 20 red:start --slides never --format json", "").ok();
    run("draw", json).prints(&run("draw 20 red:start --slides never", "").ok());
    run("draw", run("draw 3 --board ludo --format json", "").ok()).refuses(&["--board"]);
}

#[test]
fn numbers_are_read_as_tools_write_them() {
    for list in ["0.0,20.0", "0.000000e+00 2.000000e+01", "\u{200e}0,\u{200b}20\u{2060}"] {
        run("draw", list).prints(FIRST);
    }
    run("draw", "```text\n0 20\n```\n").prints(FIRST);
    run("draw", "0.5").refuses(&["0.5"]);
    run("draw", "2\u{200b}0").refuses(&["U+200B"]);
    run("draw", "red:-1").refuses(&["start"]);
}

#[test]
fn a_garden_may_be_a_literal() {
    for cells in ["[[0,1],[0,0]]", "[[False, True], [False, False]]", "[['.', '*'], ['.', '.'],]"] {
        let answer: serde_json::Value = run("flowers", cells).ok().parse().unwrap();
        assert_eq!(answer, serde_json::json!([[1, "*"], [1, 1]]));
    }
    run("flowers", "['*..',\n '...',\n]").prints(&run("flowers", r#"["*..","..."]"#).ok());
    run("flowers", "[[0,1],[0]]").exits(2);
    run("flowers", "[[null,1]]").refuses(&["1:3"]);
}

#[test]
fn a_garden_may_be_wrapped() {
    run("flowers", "```text\n*..\n...\n```\n").prints("*1.\n11.\n");
    run("flowers --flower 1 --empty 0", "1 3\n100\n").prints("Field #1:\n110\n");
    run("flowers --flower ❤️", "❤️..\n").prints("❤️1.\n");
    let border = format!("+{}+\n", "-".repeat(800_000));
    let framed = |row: &str| format!("{border}|{row}{}|\n{border}", " ".repeat(799_998));
    assert!(run("flowers", framed("* ")).ok() == framed("*1"));
}

#[test]
fn a_lookalike_is_named() {
    run("flowers", "[[3, 4], [5, 6]]").refuses(&["coordinates"]);
    run("flowers", ",0,1\n0,*,.\n1,.,.\n").refuses(&["pandas", "index"]);
}

#[test]
fn a_diagram_is_read_inside_quotes_and_comments() {
    let folder = Folder::new();
    folder.write("b.toml", include_str!("../../docs/examples/race.toml"));
    for (board, prefix) in [("sorry", "/// "), ("sorry", "> > "), ("b.toml", "> ")] {
        let diagram = folder.run(&format!("draw 3 --slides never --board {board}"), "").ok();
        let quoted: String = diagram.lines().flat_map(|line| [prefix, line, "\n"]).collect();
        folder.run(&format!("read --board {board}"), quoted).prints("[3]\n");
    }
}

#[test]
fn a_named_bit_leaves_the_other_for_the_other_cell() {
    for option in ["--flower 0", "--empty 1"] {
        run(&format!("flowers {option}"), "[[0,1,0,0]]").prints("[[\"*\",2,\"*\",\"*\"]]\n");
    }
    run("flowers", "[[1,true,0]]").prints("[[\"*\",\"*\",1]]\n");
    run("flowers --flower 9", "[[0,9,1]]").refuses(&["`1` is not a flower"]);
    run("flowers", r#"[[1,"*"],[1,1]]"#).refuses(&["two kinds of flower"]);
    run("flowers --check", "[[1,true],[1,1]]").prints("");
}

#[test]
fn tables_and_coordinates_are_named_in_any_form() {
    for table in [",A,B\n0,.,*\n1,.,.\n", "0,.,*\n1,.,.\n", ",left,right\n0,0,1\n1,0,0\n2,0,0\n"] {
        run("flowers", table).refuses(&["pandas", "index=False"]);
    }
    run("flowers --flower 1 --empty 0", "   0  1\n0  0  1\n1  0  0\n").refuses(&["pandas"]);
    run("flowers", "x,y\n0,1\n2,3\n").refuses(&["coordinates"]);
    run("flowers", "[[0,-1],[0,0]]").refuses(&["`-1` is not a flower"]);
    run("draw", r#"{"red": "-1"}"#).refuses(&["`-1`", "start"]);
}

#[test]
fn a_board_key_may_stand_beside_the_players() {
    run("draw", r#"{"board": "sorry", "red": [3]}"#).prints(&run("draw red:3", "").ok());
    run("draw", r#"{"red": [3], "board": "ludo"}"#).refuses(&["on the board `ludo`"]);
    run("draw", r#"{"board": "sorry", "pawns": [3]}"#).refuses(&["`pawns`"]);
    run("draw", r#"{"board": "sorry", "pieces": []}"#).prints(BLANK);
    run("draw", r#"{"board": "sorry", "pieces": [], "red": [3]}"#).refuses(&["under `pieces`"]);
    run("draw", r#"{"pieces": [{"player": 2, "square": 3}]}"#).refuses(&["a name or null"]);
}

#[test]
fn only_numpys_wrappers_are_read_as_their_values() {
    run("draw", "[np.uint8(0), numpy.float64(20.0)]").prints(FIRST);
    run("draw", "array([0, 20], dtype=int8)").prints(FIRST);
    for call in ["range(60, 64)", "[Pawn(1, pos=12)]", "np.arange(4)", "set()", "np.int64()"] {
        let name = call.trim_start_matches('[').split('(').next().unwrap();
        run("draw", format!("{{'yellow': {call}}}")).refuses(&[&format!("`{name}` is a call")]);
    }
    run("draw", "[np.int64(1, 2)]").refuses(&["only `dtype`"]);
    run("flowers", "[[0, Mine(1)]]").refuses(&["`Mine` is a call"]);
}

#[test]
fn a_piece_out_of_play_is_told_of_start() {
    run("draw red:null", "").refuses(&["`red:start`"]);
    run("draw --board ur white:0", "").refuses(&["`white:start`"]);
    run("draw", r#"{"red": [3, null]}"#).refuses(&["<stdin>:1:13", ":start`"]);
}

#[test]
fn each_lenient_warning_in_a_long_array_has_its_own_place() {
    let states = format!("[[1], [3, 3],\n{}[\"é\"]]", "[4, 4], ".repeat(3));
    let said = run("draw --lenient --format json", states.replace('é', "5")).exits(0).err;
    assert_has(
        &said,
        &["<stdin>:1:11", "<stdin>:2:5", "<stdin>:2:13", "<stdin>:2:21", "first here"],
    );
}

#[test]
fn a_long_line_inside_a_literal_has_the_limit_of_literals() {
    let long = format!("[\n[0],{}[20]\n]\n", " ".repeat(2 << 20));
    assert_eq!(run("draw", long).ok(), run("draw", "0\n20\n").ok());
}
