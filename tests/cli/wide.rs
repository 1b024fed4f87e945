use crate::support::*;

#[test]
fn a_capture_has_only_the_authors_words() {
    run("draw -b ur white:6,start*5 black:9,home --move 6+3=Geschlagen --wide --crop 1,10,17,black:home", "").prints(
        "\
+-------+-------+-------+
|       |       |       |   S       H
|       |       |       |  5W
+-------+-------+-------+-------+-------+
|       |       |  {+}  |       |       |
|  (W)  >       >       > W xB  |       |
+-------+-------+-------+-------+-------+
|       |       |       |   S       H
|       |       |       |  1B      1B
+-------+-------+-------+
Geschlagen
",
    );
}

#[test]
fn no_piece_hides_a_mark_an_arrow_or_a_label() {
    let row = |options: &str| {
        let figure =
            run(&format!("draw -b ludo red:2 green:3,3 --wide --crop 2,3 {options}"), "").ok();
        figure.lines().nth(1).unwrap().to_owned()
    };
    assert_eq!(row(""), "| R |GG |");
    assert_eq!(row("--mark 2 --mark blue:3"), "| [R] |[GG]b|");
    assert_eq!(row("--arrow 2,3"), "|   R   > GG ?  |");
    assert_eq!(row("--arrow 3,2=A"), "| R A < GG  |");
    assert_eq!(row("--label 2=B"), "|R \"B\"| GG  |");
}

#[test]
fn a_legend_names_only_long_labels_that_are_shown() {
    let options = "--label '2=A long way from Home' --label '30=Not in the picture' --label 3=安全";
    run(&format!("draw --wide --crop 2,3 {options}"), "")
        .prints("+-----+-----+\n|安全 |  a  |\n+-----+-----+\na = A long way from Home\n");
}

#[test]
fn a_jump_has_a_letter_at_both_ends() {
    assert_has(
        &run("draw -b snakes-and-ladders red:2 blue:start --move 2+2 --wide", "").ok(),
        &["| (R) >     > a>  |", "|>a R |", "   S\n  1B\n"],
    );
}

#[test]
fn words_wrap_at_forty_columns_under_a_narrow_grid() {
    let figure = run(&format!("draw 1 --crop 1 --wide --caption '{}'", "word ".repeat(9)), "").ok();
    assert!(figure.ends_with(&format!("{}word\nword\n", "word ".repeat(7))), "{figure}");
}

#[test]
fn a_wide_figure_is_refused_and_never_skipped() {
    for options in ["", "--format unicode --roll 3", "--rotate 90 --label 30=Here"] {
        let wide = run(&format!("draw 3 --wide {options}"), "").ok();
        run("read", format!("{wide}\n{FIRST}")).refuses(&["wide figure"]);
    }
}

#[test]
fn wide_figures_are_compared_as_text() {
    let folder = Folder::new();
    let figure =
        |square: u32| run(&format!("draw -b ur white:{square} --wide --label 7=Safe"), "").ok();
    folder.write("a", figure(6) + FIRST).write("b", figure(9) + FIRST).write("c", figure(6));
    folder.run("diff a b --match position", "").exits(1);
    folder.run("draw -b ur white:6 --wide --label 7=Safe --expect c", "").prints("");
    folder
        .run("draw -b ur white:9 --wide --label 7=Safe --expect c --match position", "")
        .reports(&["+++"]);
}

#[test]
fn only_text_is_wide() {
    run("draw --wide --format svg", "").refuses(&["cannot show `--wide`"]);
}
