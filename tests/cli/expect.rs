use crate::support::*;

fn flowers(garden: &str, options: &str, expected: &str) -> Run {
    Folder::new().write("g", garden).run(&format!("flowers g {options} --expect -"), expected)
}

#[test]
fn saving_never_causes_a_mismatch() {
    for saved in as_saved(&FIRST.replace('\n', " \t\n")) {
        run("draw 0 20 --expect -", saved).prints("");
    }
    flowers("   \n   \n*  \n", "", "\n11\n*1").prints("");
    flowers("*  \n   \n   \n", "", "*1\n11").prints("");
    flowers("[\"*.\"]", "", "[\n  \"*1\"\n]").prints("");
}

#[test]
fn boards_differ_in_their_own_terms() {
    let against = |ours: &str, theirs: &str| {
        run(&format!("draw {ours} --expect -"), run(&format!("draw {theirs}"), "").ok())
    };
    against("20", "20 --slides never").reports(&["expected a piece on 20, but 20 slides to 24"]);
    against("20", "3").reports(&["a piece: expected on 3, found on 24"]);
    against("g:16", "g:15").reports(&["green: expected on 15, found on 16"]);
    against("r:3,start", "b:3")
        .reports(&["a blue piece on 3", "did not expect a red piece in Start"]);
    against("3", "3 --format unicode").reports(&["the position is the same", "format"]);
    against("0-4 60-79", "[]").reports(&["... and 15 more differences", "more rows"]);
}

#[test]
fn text_that_is_not_the_diagram() {
    let expect = |text: String| run("draw 0 20 --expect -", text);
    expect(FIRST.replace("  ", " ")).reports(&["only the spacing differs"]);
    expect(FIRST.replacen('S', "?", 1)).reports(&["line 2, column 9", "\n           |         ^"]);
    expect(FIRST.repeat(2)).reports(&["board 2 is missing"]);
    expect("hello\x07\n".into()).reports(&["no diagram", "-hello␇", "+# > - -"]);
}

#[test]
fn gardens_differ_in_their_own_terms() {
    let wrong = "row 2, column 2: expected 2, but 1 flower is near";
    flowers("*..\n...\n", "", "*1.\n12.\n").reports(&[wrong, "\n           |  ^"]);
    flowers("*,,\n,,\n", "", "*,1,\n1,2,\n").reports(&[wrong, "\n           |   ^"]);
    flowers("+--+\n|* |\n|  |\n+--+\n", "", "+--+\n|*1|\n|12|\n+--+\n").reports(&[wrong]);
    flowers("*.\n..", "--format unicode", "╭─────╮\n│ ✿ 1 │\n│ 1 2 │\n╰─────╯").reports(&[wrong]);
    flowers(" \n \n*\n", "", "2\n*\n").reports(&["row 2, column 1"]);
    flowers("1 1\n*\n1 1\n.\n", "", "Field #1:\n*\n\nField #2:\n*\n").reports(&["field 2, row 1"]);
    flowers("* -\n", "", "*1\n").reports(&["only the spacing differs"]);
    flowers("*.\n", "", "*1.\n").reports(&["more than its 2 cells"]);
    flowers("*.\n", "", "*1\n11\n").reports(&["2 lines", "-11"]);
}

#[test]
fn a_missing_or_contested_file_is_an_error() {
    run("draw 0 --expect absent.txt", "").refuses(&["absent.txt"]);
    run("draw --expect -", "0").refuses(&["standard input"]);
    run("flowers --expect -", "*").refuses(&["standard input"]);
}

#[test]
fn json_may_be_laid_out_and_escaped_in_any_way() {
    flowers(r#"["*··"]"#, "", r#"[ "*1\u00b7" ]"#).prints("");
    flowers(r#"["*··"]"#, "", r#"["*2·"]"#).reports(&["-  \"*2·\"", "+  \"*1·\""]);
    let record: serde_json::Value = run("draw 1 --format json", "").ok().parse().unwrap();
    let sorted: std::collections::BTreeMap<_, _> =
        record.as_object().unwrap().iter().rev().collect();
    run("draw 1 --format json --expect -", serde_json::to_string_pretty(&sorted).unwrap())
        .prints("");
}

#[test]
fn a_rows_place_counts() {
    let garden = "   \n   \n*  \n   \n";
    for shifted in ["11 \n*1 \n11 \n   \n", "11\n*1\n11\n", "   \n   \n11 \n*1 \n11 \n"] {
        flowers(garden, "", shifted).reports(&["shifted"]);
    }
}

#[test]
fn an_answer_with_zeros_is_told_of_the_option() {
    flowers("*..\n", "", "*10\n").reports(&["--zero 0"]);
}

#[test]
fn a_series_is_aligned() {
    let folder = Folder::new();
    folder.write("all", run("draw", "1\n2\n3\n4\n6\n").ok());
    let report = folder.run("draw --expect all", "1\n2\n3\n6\n").exits(1).out;
    assert_has(&report, &["board 4 is missing"]);
    assert!(!report.contains("moved"), "{report}");
    folder.run("draw --expect all", "1\n2\n3\n4\n7\n").reports(&["board 5", "row 16"]);
}

#[test]
fn only_the_position_may_count() {
    let squeezed = format!("After the turn:\n{}Red wins.\n", FIRST.replace("  ", " "));
    run("draw 0 20 --expect - --match position", &squeezed).prints("");
    run("draw 0 21 --expect - --match position", &squeezed)
        .reports(&["expected on 24, found on 21"]);
}

#[test]
fn diff_compares_files_and_folders() {
    let folder = Folder::new();
    folder.write("old/same", FIRST).write("old/other", FIRST).write("old/in/gone", FIRST);
    folder.write("new/same", FIRST.replace('\n', "\r\n")).write("new/other", SECOND);
    folder.run("diff old/same new/same", "").prints("");
    folder.run("diff old/other -", SECOND).reports(&["66"]);
    folder.run("diff old new", "").reports(&["other", "gone", "3 files: 1 different, 1 missing"]);
    folder.run("diff old new/same", "").refuses(&["folder"]);
    folder.run("diff old/same absent", "").refuses(&["absent"]);
    folder
        .write("garden", "*1.\n11.\n")
        .run("diff garden -", "*1.\n12.\n")
        .reports(&["row 2, column 2"]);
}

#[test]
fn an_impossible_position_is_drawn_on_request() {
    for list in ["red:3 blue:3", "red:1,2,3,4,6", "red:60"] {
        run(&format!("draw {list}"), "").exits(2);
        let drawn = run("draw --lenient", format!("{list}\n0 20\n")).exits(0);
        assert_has(&drawn.err, &["warning"]);
        assert!(drawn.out.ends_with(FIRST) && drawn.out.len() > 2 * FIRST.len(), "{}", drawn.out);
    }
    run("draw --lenient 99", "").refuses(&["99"]);
}

#[test]
fn read_prints_the_json_of_draw() {
    let diagram = run("draw yellow:0 red:35,start --slides never", "").ok();
    let json = run("draw yellow:0 red:35,start --slides never --format json", "").ok();
    run("read --format json", diagram).prints(&json);
}

#[test]
fn an_annotated_garden_is_checked_by_itself() {
    for right in ["*1.\n11.\n", "*1 \n11 \n", "*,1,0\n1,1,0\n", "+--+\n|*1|\n+--+\n"] {
        run("flowers --check", right).prints("");
    }
    run("flowers --check", "*1.\n12.\n").reports(&["row 2, column 2"]);
    run("flowers --check", "*..\n11.\n").reports(&["row 1, column 2"]);
}

#[test]
fn a_random_garden_is_the_one_that_hunt_hides() {
    let garden = run("flowers --random 4x6 --flowers 5 --seed 3", "").ok();
    let cells = garden.lines().zip(1..).flat_map(|(line, row)| {
        line.chars()
            .zip(1..)
            .filter(|&(cell, _)| cell == '*')
            .map(move |(_, column)| format!("{row} {column}\n"))
    });
    let hunt = run("hunt --random 4x6 --eggs 5 --seed 3", cells.collect::<String>());
    assert_has(&hunt.ok(), &["alle 5 Eier in 5 Schritten"]);
}

fn diff(expected: &str, actual: &str, options: &str) -> Run {
    Folder::new().write("e", expected).write("a", actual).run(&format!("diff e a {options}"), "")
}

#[test]
fn no_board_or_garden_passes_as_text_around_another() {
    let position = "--match position";
    let ludo = |list: &str| run(&format!("draw --board ludo {list}"), "").ok();
    let with = |other: &str| format!("{FIRST}\n{other}");
    diff(&with(&ludo("red:3")), &with(&ludo("red:4")), position)
        .reports(&["red: expected on 3, found on 4"]);
    diff(&with(&ludo("red:3")), FIRST, position).reports(&["missing"]);
    diff(&with("*1\n11\n"), &with("1*\n11\n"), position).reports(&["gardens"]);
    diff(&format!("1\n{FIRST}"), &format!("2\n{FIRST}"), position).prints("");

    let fences = |second: &str| format!("```\n*1\n```\n```\n{second}\n```\n");
    diff(&fences("*1"), &fences("*7"), position).reports(&["*7"]);
    run("flowers --check", fences("*7")).refuses(&["<stdin>:4", "one garden a file"]);
}

#[test]
fn a_garden_may_stand_among_words() {
    flowers("..*\n...\n", "--match position", "Answer:\n.1*\n.11\nDone\n").prints("");
    flowers("   \n*  \n   \n", "--match position", "```\n11\n*1\n11\n```\n").prints("");
    flowers("* *\n", "--match position", "```\n*2\n```\n").exits(1);
}

#[test]
fn zeros_are_named_on_either_side() {
    diff("1*1.\n", "1*10\n", "").reports(&["the actual text has 0"]);
    flowers(r#"[" *  "]"#, "", r#"["1*10"]"#).reports(&["--zero"]);
}

#[test]
fn an_update_loses_no_text_that_was_ignored() {
    let folder = Folder::new();
    let update = |file: &str| {
        let mut command = assert_cmd::Command::new(BINARY);
        command.current_dir(folder.path("")).env("BOARDWRIGHT_UPDATE", "1");
        command.args(["draw", "1", "--match", "position", "--expect", file]).assert()
    };
    let notes = format!("My notes\n{FIRST}");
    folder.write("notes", &notes).write("bare", FIRST);
    update("notes").code(2);
    update("bare").success();
    assert_eq!((folder.read("notes"), folder.read("bare")), (notes, run("draw 1", "").ok()));
}

#[cfg(unix)]
#[test]
fn diff_follows_a_link_to_a_folder_but_no_circle() {
    let folder = Folder::new();
    folder.write("e/1", FIRST).write("a/1", FIRST).write("r/x", "*1").write("a/s/x", "1*");
    std::os::unix::fs::symlink("../r", folder.path("e/s")).unwrap();
    folder.run("diff e a", "").reports(&["2 files: 1 different, 0 missing"]);
    std::os::unix::fs::symlink(".", folder.path("r/again")).unwrap();
    folder.run("diff e a", "").refuses(&["again is a link to a folder"]);
}
