//! A pass means that everything was compared.

use pretty_assertions::assert_eq;

use crate::support::*;

fn drawn(options: &str) -> String {
    run(&format!("draw {options}"), "").ok()
}

fn positions(expected: &str, actual: &str) -> Run {
    Folder::new().write("e", expected).run("diff e - --match position", actual)
}

#[test]
fn what_looks_drawn_is_never_text_around_the_board() {
    let others = [
        [drawn("1 --crop 0-3"), drawn("2 --crop 0-3")],
        ["red:31", "blue:31"].map(|piece| drawn(&format!("--board goose {piece} --crop 30-32"))),
        ["red:3", "red:4"].map(|piece| drawn(&format!("--board ludo {piece}"))),
        ["*1\n11\n", "1*\n11\n"].map(String::from),
        ["red:3", "red:4"].map(|piece| drawn(&format!("{piece} --format json"))),
        ["000\n000\n", "00\n00\n"].map(String::from),
        ["Then:\nblue:start\n", "Then:\nblue:home\n"].map(String::from),
    ];
    for [one, other] in others {
        let [one, other] = [one, other].map(|rest| format!("{FIRST}\n{rest}"));
        positions(&format!("Mine:\n{one}"), &one).prints("");
        for (expected, actual) in [(&*one, &*other), (&one, FIRST), (FIRST, &one)] {
            positions(expected, actual).exits(1);
        }
        run("draw 0 20 --match position --expect -", one).exits(1);
    }
}

#[test]
fn words_and_numbering_around_the_board_do_not_count() {
    let page = format!(
        "Test 1\n======\n\n2.\n\n[0, 20] ->\n```\n{FIRST}```\n? = 3\n\n[I] done\n\n| Name |\n|---|\n\n3/10\n"
    );
    positions(&page, FIRST).prints("");
    run("draw 0 20 --caption '+ 1' --match position --expect -", page).prints("");
    positions(&format!("{FIRST}\n*1.\n11.\n"), &format!("{FIRST}\n* 1 0\n1 1 0\n")).prints("");
}

#[test]
fn an_update_of_the_position_keeps_notes_and_legends() {
    let update = |options: &str, old: &str| {
        let folder = Folder::new();
        let line = format!("{options} --match position --expect e");
        let status =
            folder.write("e", old).run_with(&line, "*.", ("BOARDWRIGHT_UPDATE", "1")).status;
        (status, folder.read("e") == old)
    };
    let labelled = drawn("1 --label 8=Mine");
    assert_eq!(update("draw 2", &labelled), (2, true));
    assert_eq!(update("draw 2 --label 8=Mine", &labelled), (0, false));
    assert_eq!(update("draw 2", &(drawn("1") + &"my notes\n".repeat(200_000))), (2, true));
    assert_eq!(update("flowers", "Mine:\n   \n111\n1*1\n"), (2, true));
    assert_eq!(update("flowers", "1*\n"), (0, false));
}

#[test]
fn a_check_skips_titles_and_no_row() {
    for answer in ["HHF3\n0000\n1100\n*100\n", "abc\n111\n1*1\n", "1 xy 1\n1 1 1\n1 * 1\n"] {
        run("flowers --check", answer).refuses(&["<stdin>:1", "a title or a row"]);
    }
    run("flowers --check", "9*9\nField #1:\n*1\n").refuses(&["<stdin>:1", "above the first field"]);
    for answer in ["Mine\n*1\n", "Mine\n\nField #1:\n*1\n"] {
        run("flowers --check", answer).quiet();
    }
    positions("*100\nHHF3\n", "*100\nHHF4\n").exits(1);
}

#[test]
fn a_garden_of_spaces_needs_a_line_for_each_row() {
    let against =
        |expected| Folder::new().write("g", "  \n  \n").run("flowers g --expect -", expected);
    assert_eq!(["", "\n", "  \n", "  \n  \n  \n"].map(|text| against(text).status), [1; 4]);
    assert_eq!(["\n\n", "  \n  \n", "\n  \n  \n\n"].map(|text| against(text).status), [0; 3]);
    positions("  \n", "").exits(1);
    positions("", "  \n").exits(1);
}

#[test]
fn json_is_compared_to_its_end() {
    let diff =
        |expected: &str, actual: &str| Folder::new().write("e", expected).run("diff e -", actual);
    let nested = |depth: usize| "[".repeat(depth) + "@" + &"]".repeat(depth);
    for pattern in [
        r#"{"a":1e999,"b":@}"#,
        r#"{"a":@,"a":0}"#,
        r#"{"a":123456789012345678901234567890@}"#,
        r#"["\ud800",@]"#,
        &nested(17),
        &nested(200),
    ] {
        let [one, two] = ["1", "2"].map(|value| pattern.replace('@', value));
        diff(&one, &two).exits(1);
        diff(&format!("{one}\n\n"), &one).prints("");
    }
    diff(r#"[{"a":1e999,"b":{"c":[],"d":2}}]"#, r#"[ {"b": {"d": 2, "c": []}, "a": 1e999} ]"#)
        .prints("");
}

#[test]
fn a_near_miss_of_pieces_is_compared() {
    for line in ["red:start.", "red=start", "R : 3, start", "red start"] {
        let folder = Folder::new();
        folder.write("e", format!("{FIRST}{line}\n"));
        folder.run("draw 0 20 --expect e --match position", "").reports(&[line]);
        folder.run("read e", "").refuses(&["e:17", "could be pieces"]);
        let captioned = run(&format!("draw 0 20 --caption '{line}'"), "").ok();
        run("read", captioned).prints("[0, 24]\n");
    }
    let folder = Folder::new();
    folder.write("e", format!("{FIRST}Red is back in Start.\n1. Then 2 more moves\n"));
    folder.run("draw 0 20 --expect e --match position", "").quiet();
}

#[test]
fn a_gardens_row_with_a_remark_is_compared() {
    for expected in ["1*1\n111\n... <- empty\n", "1*1\n111\n222 wrong\n", "000 top\n1*1\n111\n"] {
        let folder = Folder::new();
        folder
            .write("e", expected)
            .run("flowers --expect e --match position", ".*.\n...\n")
            .exits(1);
    }
    let folder = Folder::new();
    folder
        .write("e", format!("{FIRST}\n1*1\n1*2  <- here\n"))
        .write("a", format!("{FIRST}\n1*1\n"));
    folder.run("diff e a --match position", "").reports(&["here"]);
}

#[test]
fn a_caption_that_names_a_player_and_a_place_is_no_near_miss() {
    for caption in ["Red home", "Yellow - Start!"] {
        let folder = Folder::new();
        folder.write("e", run(&format!("draw red:3 --caption '{caption}'"), "").ok());
        folder.run("draw red:3 --expect e --match position", "").quiet();
        folder.run("read e", "").quiet();
    }
}
