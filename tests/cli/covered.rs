use pretty_assertions::assert_eq;

use crate::support::*;

const GARDEN: &str = ".*.\n...\n..*\n";

#[test]
fn cells_are_covered_in_the_gardens_own_spelling() {
    let play = "flowers --open 2,1-2 --flag 1,2 --label 1,1=A";
    for (options, garden, shown) in [
        ("", ".*\n..\n", "AF\n11\n"),
        ("", "- * -\n- - -\n", "A F #\n1 1 #\n"),
        ("", "+---+\n| * |\n|   |\n+---+\n", "+---+\n|AF#|\n|11#|\n+---+\n"),
        ("", "[[0,1,0],[0,0,0]]", "[[\"A\",\"F\",\"#\"],[1,1,\"#\"]]\n"),
        ("", "  1 2 3\n1 . * .\n2 . . .\n", "  1 2 3\n1 A F #\n2 1 1 #\n"),
        ("--flower F --empty '#'", "#F#\n###\n", "AP%\n11%\n"),
    ] {
        run(&format!("{play} {options}"), garden).prints(shown);
    }
}

#[test]
fn none_covers_all() {
    run("flowers --open none", "*.\n").prints("##\n");
}

#[test]
fn no_format_gives_a_covered_cell_away() {
    for format in ["text", "unicode", "json", "svg", "text --color always"] {
        let draw = |garden| {
            run(&format!("flowers --open 1,1 --flag 3,3 --label 2,1=A --format {format}"), garden)
                .ok()
        };
        assert_eq!(draw(GARDEN), draw("...\n*..\n**.\n"), "{format}");
    }
}

#[test]
fn a_puzzle_and_its_solution_share_a_file() {
    let folder = Folder::new();
    let document =
        "<!-- boardwright flowers g --open 1,1 -o p.svg -->\n\n<!-- boardwright flowers g -->\n";
    folder.write("g", GARDEN).write("d.md", document).run("update d.md", "").quiet();
    assert_has(
        &folder.read("d.md"),
        &["8 covered cells and 0 flags. Open: row 1, column 1 shows 1.", "1*1\n122\n"],
    );
    folder.write("want", "1##\n###\n###\n").run("flowers g --open 1,1 --expect want", "").ok();
    folder.run("flowers g --open 1,2 --expect want", "").reports(&["#*#"]);
}

#[test]
fn a_bad_cell_is_refused() {
    for (options, cause) in [
        ("--open 4,1", "3 rows and 3 columns"),
        ("--open 0,1", "from 1"),
        ("--flag 2", "not a row and a column"),
        ("--open 3-1,1", "backwards"),
        ("--open 1-2,1 --flag 2,1", "row 2, column 1 is both"),
        ("--label 1,1=AB", "one character"),
        ("--label 1,1=A --label 1,1=B", "two labels"),
        ("--label 1,1=A --flag 1,1", "would hide"),
    ] {
        run(&format!("flowers {options}"), GARDEN).refuses(&[cause]);
    }
}

#[test]
fn rulers_are_kept_and_checked() {
    for ruled in [
        " |123|\n-|---|\n1|*a.|\n2|aa.|\n-|---|\n",
        "   0  1  2\n0  *  a  .  0\n1  a  a  .  1\n   0  1  2\n",
        "  │ 1 │ 2 │ 3 │\n──┼───┼───┼───┤\n1 │ * │ a │   │\n──┼───┼───┼───┤\n2 │ a │ a │   │\n",
        " │123│\n—│———│\n1│*a.│\n2│aa.│\n—│———│\n",
        "\t1\t2\t3\n1\t*\ta\t.\n2\ta\ta\t.\n",
        " 123\n1*a.\n2aa.\n",
        "   1 2 3 4 5 6 7 8 9 10\n1: * a . . . . . . . .\n2: a a . . . . . . . .\n",
    ] {
        let answer = ruled.replace('a', "1");
        let empty = if ruled.contains('.') { "." } else { " " };
        run("flowers", ruled.replace('a', empty)).prints(&answer);
        run("flowers --check", &answer).quiet();
        let wrong = ruled.replacen('a', "3", 1).replace('a', "1");
        run("flowers --check", wrong).reports(&["row 1, column 2"]);
    }
    for answer in [" 123\n11*1\n2111\n3000\n", "  1\n1 *\n2 1\n"] {
        run("flowers --check", answer).quiet();
    }
    // These are wrong answers without rulers.
    for answer in [" 1\n1*\n", " 12\n12*\n1*2\n"] {
        run("flowers --check", answer).reports(&["wrong counts", "row 1, column"]);
    }
    run("flowers", "2 3\n  1 2 3\n1 * . .\n2 . . .\n").refuses(&[":1:1", "with rulers"]);
    run("flowers", "  1 2\n1 * .\n3 . .\n").refuses(&[":3:1", "the number 2"]);
    run("flowers", "  1 2\n1 * .\n2 . x\n").refuses(&[":3:5", "`x` is not"]);
    run("flowers", "  1 2\n1 * . .\n").refuses(&[":2:7", "no column"]);
}

#[test]
fn counts_may_stand_any_even_distance_apart() {
    for answer in ["*  1  0\n1  1  0\n", "* 1 0 \n1 1 0 \n", "  *  2  *\n", "* \n1 \n", " * 1 \n"] {
        run("flowers --check", answer).quiet();
    }
    run("flowers --check", "*  1  0\n1  2  0\n").reports(&["row 2, column 2: expected 2"]);
    for unsolved in ["*  *\n", "* *\n* *\n", " * * \n"] {
        run("flowers --check", unsolved).reports(&["wrong counts"]);
    }
}

#[test]
fn spaced_counts_may_be_framed_in_json_or_without_zeros() {
    for answer in [
        "+-------+\n| * 1 0 |\n| 1 a 0 |\n+-------+\n",
        "* 1  \n1 a  \n     \n",
        "*  1   \n1  a   \n       \n",
        "* 1 0\n1 a 0\n \n",
        r#"["*  1  0","1  a  0"]"#,
        r#"["* 1 0 ","1 a 0 "]"#,
    ] {
        run("flowers --check", answer.replace('a', "1")).quiet();
        run("flowers --check", answer.replace('a', "2")).reports(&["row 2, column 2: expected 2"]);
    }
    run("flowers --check", "0  0  0\n0  0  3\n").reports(&["row 2, column 3"]);
    run("flowers --check", "* *\n   \n").reports(&["row 1, column 2"]);
}

#[test]
fn a_further_line_under_a_size_is_named() {
    for (options, field) in
        [("--flower 1 --empty 0", "2 3\n2 2\n0 0 1\n0 0 0\n"), ("", "2 3\n1\n..*\n...\n")]
    {
        run(&format!("flowers {options}"), field).refuses(&[":2:1", "between the field's size"]);
    }
}

#[test]
fn a_garden_in_place_of_its_file_name_is_told_where_it_belongs() {
    for line in ["flowers '.*.'", "hunt '.*.'", r#"flowers '[".*.","..."]'"#] {
        run(line, "").refuses(&["no file called", "save the garden"]);
    }
}
