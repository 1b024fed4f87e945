use crate::support::*;

fn flowers(garden: &str, options: &str, expected: &str) -> Run {
    Folder::new().write("g", garden).run(&format!("flowers g {options} --expect -"), expected)
}

#[test]
fn saving_never_causes_a_mismatch() {
    for saved in as_saved(&FIRST.replace('\n', " \t\n")) {
        run("draw 0 20 --expect -", saved).prints("");
    }
    flowers("   \n   \n*  \n", "", "11\n*1").prints("");
    flowers("[\"*.\"]", "", "[\n  \"*1\"\n]").prints("");
}

#[test]
fn boards_differ_in_their_own_terms() {
    let against = |ours: &str, theirs: &str| {
        run(&format!("draw {ours} --expect -"), run(&format!("draw {theirs}"), "").ok())
    };
    against("20", "20 --slides never").reports(&["expected a piece on 20, but 20 slides to 24"]);
    against("20", "3")
        .reports(&["has a piece on 3, but the list has none", "did not expect a piece on 24"]);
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
    expect(FIRST.repeat(2)).reports(&["2 boards"]);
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
