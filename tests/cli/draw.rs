use std::io::{Read, Write};
use std::process::{Command, Stdio};

use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn the_reference_diagrams() {
    run("draw []", "").prints(BLANK);
    run("draw", "# nothing but a comment\n").prints(BLANK);
    run("draw", b"\xff\xfe").prints(BLANK);
    run("draw [0, 20]", "").prints(FIRST);
    run("draw [2, 7, 66]", "").prints(SECOND);
}

#[test]
fn lists_as_people_type_them() {
    for list in [
        "0 20",
        "0,20",
        "0;20;;",
        "'0\t20'",
        "0,\u{a0}20",
        "'(0, 20)'",
        "{0, 20}",
        "'[\"0\", \"20\"]'",
        "“0”, “20”",
        "000 020",
        "[0, 20] ->",
        "0 20→",
        "0-0 20–20",
        "--one-based 1 21",
    ] {
        run(&format!("draw {list}"), "").prints(FIRST);
    }
}

#[test]
fn slides() {
    let ends = |line: &str| run("read", run(line, "").ok()).ok();
    assert_eq!(ends("draw 5 12 20 27 35 42 50 57 6"), "[0, 6, 9, 15, 24, 30, 39, 45, 54]\n");
    assert_eq!(ends("draw --slides never 5 9"), "[5, 9]\n");
    assert_eq!(ends("draw 12 y:5,20 g:57"), "15 yellow:5,24 green:0\n");
    assert_eq!(ends("draw --slides always RED: [35, home] Y: 60-61"), "yellow:60,61 red:39,home\n");
}

#[test]
fn many_lists_however_saved() {
    let lists = "[0,\n  20] # über\n\n,,,\n# second\n2\u{a0}7 66\n";
    for saved in as_saved(lists) {
        run("draw -", saved).prints(&format!("{FIRST}\n{SECOND}"));
    }
}

#[test]
fn bad_lists_say_why() {
    for (list, words) in [
        ("80", &["`80`", "0 to 79", "--one-based"][..]),
        ("--one-based 0", &["1 to 80"]),
        ("0 -1,5", &["`-1`", "0 to 79"]),
        ("99999999999999999999999", &["0 to 79"]),
        ("3 3", &["3 is listed twice"]),
        ("--one-based 6 10", &["square 10", "6 slides to 10"]),
        ("1.5", &["`1.5`", "^^^"]),
        ("--numbers -1", &["`-1`", "0 to 79"]),
        ("0 abc", &["`abc`"]),
        ("1-2-3", &["`1-2-3`"]),
        ("'0 #5'", &["`#5`"]),
        ("64-60", &["backwards", "60-64"]),
        ("[0, 20", &["never closed", "`]`"]),
        ("[0, 20)", &["`)`", "`]`"]),
        ("[0] [20]", &["already ended"]),
        ("'\"0'", &["quote"]),
        ("pink:1", &["`pink`", "yellow, green, red and blue"]),
        ("red:1-4,start", &["red has only 4 pieces"]),
        ("red:60", &["yellow's safe zone"]),
        ("home", &["needs a player"]),
        ("--from absent.txt", &["absent.txt"]),
    ] {
        run(&format!("draw {list}"), "").refuses(words);
    }
}

#[test]
fn the_first_bad_line_stops_the_stream() {
    let folder = Folder::new();
    folder.write("lists.txt", "0 20\n[1,\n 2, 99]\n3\n");
    let run = folder.run("draw --from lists.txt", "").exits(2);
    assert_eq!(run.out, FIRST);
    assert_has(&run.err, &["lists.txt:3:5"]);
}

#[test]
fn a_broken_spreadsheet_cell_is_no_comment() {
    run("draw", "#N/A,7\n").refuses(&["`#N/A`"]);
}

#[test]
fn a_forgotten_bracket_is_blamed_and_not_the_next_list() {
    for rest in ["[0, 20]\n", "0 20\n"] {
        run("draw", format!("[0, 20\n{rest}")).refuses(&["<stdin>:1:1", "never closed"]);
    }
}

#[test]
fn a_board_comes_out_before_the_input_ends() {
    let mut command = Command::new(BINARY);
    let mut child =
        command.arg("draw").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"0 20\r").unwrap();
    let mut board = vec![0; FIRST.len()];
    child.stdout.as_mut().unwrap().read_exact(&mut board).unwrap();
    assert_eq!(board, FIRST.as_bytes());
    assert!(child.wait().unwrap().success());
}

#[test]
fn drawing_is_the_default_command() {
    for line in ["0 20", "'[0, 20]'", "-b sorry 0 20", "draw -b 'Sorry!' 0 20"] {
        run(line, "").prints(FIRST);
    }
    run("white:3 -b 'royal game of ur'", "").prints(&run("draw --board ur white:3", "").ok());
    run("drw 0", "").refuses(&["drw", "draw"]);
    run("draw Ludo red:3", "").refuses(&["`--board ludo`"]);
}

#[test]
fn a_bump_without_a_start_names_the_key() {
    let file = "format = 2\nname = 'b'\ntemplate = 'o o o'\nbump = true\npaths = [{ walk = '0,0 R2' }]\nplayers = [{ name = 'a' }, { name = 'b' }]";
    run("draw --board - a:0 b:1 --move 0+1", file).refuses(&["give b the key `start = "]);
}

#[test]
fn a_count_repeats_a_piece() {
    run("draw red:start*3,4,home*0", "").prints(&run("draw red:start,start,start,4", "").ok());
    run("draw -b ludo 3×2", "").prints(&run("draw -b ludo 3 3", "").ok());
    run("draw", r#"{"red": "start*2"}"#).prints(&run("draw red:start,start", "").ok());
    run("read", format!("{BLANK}red:start*2\n")).prints("red:start,start\n");
    run("draw red:start*5", "").refuses(&["only 4 pieces"]);
    run("draw -b ludo 3*99999999999", "").refuses(&["250,000 pieces", "3*9"]);
    for list in ["3*", "3 * 2", "3*1.5", "3*2*2", "red:*2"] {
        run(&format!("draw -b ludo {list}"), "").refuses(&["not a square"]);
    }
}

#[test]
fn first_mistakes_name_their_cure() {
    run("flowers .*.", "").refuses(&["standard input"]);
    run("hunt", "").refuses(&["--random"]);
    run("draw --roll 3 --roll 4", "").refuses(&["3,4", "log"]);
    run("draw -b lodo", "").refuses(&["`ludo`? Or "]);
    assert_eq!(run("draw -b Parchís", "").ok(), run("draw -b parchis", "").ok());
    assert_eq!(run("flowers --random 4x6", "").ok().matches('*').count(), 5);
}
