use pretty_assertions::assert_eq;

use crate::support::*;

#[test]
fn answers_in_the_same_spelling() {
    for (garden, counts) in [
        ("*  \n   \n", "*1 \n11 \n"),
        ("*\u{a0}\u{a0}\n", "*1 \n"),
        ("* *\n", "*2*\n"),
        ("  *__ \n\t___\n", "*1_\n11_\n"),
        ("* - -\n-  - -\n", "* 1 -\n1 1 -\n"),
        ("*, ., .\n", "*, 1, .\n"),
        (",,,\n*,.,.,\n,,,\n", "*,1,.\n"),
        ("*;;\n;;\n", "*;1;\n1;1;\n"),
        ("\t\t\n*\t\t\n", "1\t1\t\n*\t1\t\n"),
        ("*, , ,*\n", "*,1,1,*\n"),
        ("\"*\",\"\",\"\"\n", "*,1,\n"),
        ("\"*\",\".\",\".\"\n", "*,1,.\n"),
        (" +-----+\n | *-- |\n +-----+\n", "+-----+\n| *1- |\n+-----+\n"),
        ("[\n \"*  \",\n \"   \"\n]", "[\"*1 \",\"11 \"]\n"),
        ("[\"+--+\",\"|* |\",\"+--+\"]", "[\"+--+\",\"|*1|\",\"+--+\"]\n"),
        ("1 3\n*..\n\n2 1\n.\n*\n", "Field #1:\n*10\n\nField #2:\n1\n*\n"),
        ("0 0\n", ""),
        ("", ""),
        ("\n", "\n"),
    ] {
        assert_eq!(run("flowers", garden).ok(), counts, "{garden:?}");
    }
}

#[test]
fn however_saved() {
    for (garden, counts) in
        [("·*·\n···\n", "1*1\n111\n"), ("   \n*  \n", "11 \n*1 \n"), (",,\n*,,\n", "1,1,\n*,1,\n")]
    {
        for saved in as_saved(garden) {
            run("flowers", saved).prints(counts);
        }
    }
}

#[test]
fn options() {
    for (options, garden, counts) in [
        ("--format json", "", "[]\n"),
        ("--format json", "\n", "[\"\"]\n"),
        ("--format json --zero '\"'", "*..", "[\"*1\\\"\"]\n"),
        ("--format json", "1 2\n*.\n1 1\n.\n", "[\"*1\"]\n[\"0\"]\n"),
        ("--format text", "[\"*.\"]", "*1\n"),
        ("--flower 🌷", "🌷  ", "🌷1 \n"),
        ("--flower X --empty o", "ooo\nXoo", "11o\nX1o\n"),
        ("--flower 9 --empty 0", "0 0\n9 0\n", "1 1\n9 1\n"),
        ("--flower . --zero ·", ".  ", ".1·\n"),
        ("--separator space", "* *", "* *\n"),
        ("--separator '|'", "|*||", "|*|1|\n"),
        ("--separator comma", "*\n\n\n\n*\n", "*\n1\n\n1\n*\n"),
        ("--pad", " *\n\n   *\n", "1*1 \n1121\n  1*\n"),
        ("--pad", "2 3\n*\n\n", "Field #1:\n*10\n110\n"),
    ] {
        assert_eq!(run(&format!("flowers {options}"), garden).ok(), counts, "{options} {garden:?}");
    }
}

#[test]
fn never_guesses() {
    for (garden, words) in [
        ("*  \n* \n", [":2:3", "--pad"]),
        ("*.\n*..\n", [":2:3", "3 cells"]),
        ("*.\n\n*.\n", [":2:1", "empty line"]),
        ("*.-\n", [":1:3", "two kinds"]),
        ("*..\n. *\n", [":2:2", "two kinds"]),
        (" *.\n.* \n", [":2:1", "two kinds"]),
        ("*,,.\n", [":1:3", "two kinds"]),
        ("\t * \n\t*  \n", [":1:2", "--separator"]),
        ("* .\n*.\n", [":2:1", "--separator"]),
        ("0 1\n1 0\n", [":1:1", "--flower"]),
        ("0 0\n1 0\n", [":1:1", "--flower"]),
        ("oXo\nXoo\n", [":1:1", "--flower"]),
        ("XX.\n...\n", [":1:1", "--flower"]),
        ("+--+\n|*|\n+--+\n", [":2:1", "frame"]),
        ("+-+\n|*|\n", [":3:1", "never closed"]),
        ("+-+\n|*|\n+-+\n*\n", [":4:1", "below the frame"]),
        ("2 2\n*.\n", [":1:1", "ends after 1"]),
        ("1 2\n*.\n..\n", [":3:1", "more rows"]),
        ("1 3\n*.\n", [":2:3", "header on line 1"]),
        ("[\"*.\",\n \".x\"]", [":2:4", "`x`"]),
        ("[\"*\", \"\", \"*\"]", [":1:", "0 cells"]),
        ("[\"*\", 1]", [":1:7", "not one row"]),
        ("[\"*\"] x", [":1:7", "not valid JSON"]),
    ] {
        run("flowers", garden).refuses(&words);
    }
    run("flowers --pad", ". . .\n.   *\n").refuses(&[":2:", "two kinds"]);
    run("flowers --flower X --empty o", "ooxo\noXoo\n").refuses(&[":1:3", "`x`"]);
    run("flowers --flower . --empty .", "").refuses(&["both"]);
    run("flowers --separator space", "*   *").refuses(&["only where empty cells are visible"]);
}

#[test]
fn a_garden_of_1_mib_prints_nothing_when_it_fails() {
    run("flowers", "*.*\n".repeat((1 << 18) - 1) + "*.x\n").refuses(&[":262144:3"]);
}

#[test]
fn a_contradiction_past_the_look_ahead_is_located() {
    let run = run("flowers", "*      \n".repeat(300_000) + "*  .   \n").exits(2);
    assert_has(&run.err, &[":300001:4", "two kinds"]);
}

#[test]
fn a_garden_with_counts_gets_advice_that_works() {
    for answer in ["*1.\n11.\n", "[[\"*\", 1], [1, 1]]", "[[\"*\", 2, \"*\"]]"] {
        run("flowers", answer).refuses(&["`flowers --check`"]);
        run("flowers --check", answer).ok();
    }
    for counts in ["-1 1 0\n1 1 0\n", "1,-1,1\n", "[[-1, 2, -1]]", "[[0, 1, -1]]"] {
        run("flowers", counts).refuses(&["`-1` is not", "`flowers --check`"]);
        let flower = if counts.starts_with('[') { "\"*\"" } else { "*" };
        run("flowers --check", counts.replace("-1", flower)).ok();
    }
}

#[test]
fn bars_may_stand_around_each_cell() {
    for (options, garden, counts) in [
        ("", "+-+-+\n|*| |\n+-+-+\n| | |\n+-+-+\n", "+-+-+\n|*|1|\n+-+-+\n|1|1|\n+-+-+\n"),
        ("", "┌───┬───┐\n│ * │ . │\n└───┴───┘\n", "┌───┬───┐\n│ * │ 1 │\n└───┴───┘\n"),
        ("--separator '|'", "|*| | |\n| | |*|\n", "|*|2|1|\n|1|2|*|\n"),
        ("--separator '|'", "|*|||\n", "|*|1| |\n"),
        ("--separator '|'", "|*|\n| |\n", "|*|\n|1|\n"),
    ] {
        run(&format!("flowers {options}"), garden).prints(counts);
        run(&format!("flowers --check {options}"), counts).prints("");
    }
    run("flowers", "+-+-+\n|*|. |\n").refuses(&["<stdin>:2:1", "line up"]);
    run("flowers", "|*| |\n".repeat(500_001)).refuses(&["500,000 lines"]);
}

#[test]
fn counts_may_have_minus_one_for_a_flower() {
    for counts in ["[[0,1,-1],[0,1,1]]", " 0  1 -1\n 0  1  1\n", "0,1,-1\n0,1,1\n"] {
        run("flowers --check", counts).prints("");
        run("flowers --check", counts.replacen('1', "2", 1)).reports(&["row 1, column 2"]);
    }
}

#[test]
fn tabs_in_rulers_are_escaped_in_json() {
    run("flowers --format json", "\t1\t2\n1\t*\t.\n").prints("[\"\\t1\\t2\",\"1\\t*\\t1\"]\n");
}
