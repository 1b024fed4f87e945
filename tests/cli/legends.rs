use pretty_assertions::assert_eq;

use crate::support::*;

const FIGURE: &str = "draw -b ludo red:3,start green:5 --move 3+2=Zug --mark 9 --label 11=Achtung";

#[test]
fn none_leaves_only_the_authors_words() {
    for layout in ["", "--wide", "--move 5+1 --columns 2"] {
        let drawn =
            run(&format!("{FIGURE} --rotate 90 --caption Ende --legend none {layout}"), "").ok();
        let words = drawn.split(|c: char| !c.is_alphabetic()).filter(|word| word.len() > 2);
        let mut words = Vec::from_iter(words);
        words.sort_unstable();
        words.dedup();
        assert_eq!(words, ["Achtung", "Ende", "Zug"], "{layout}");
    }
}

#[test]
fn full_explains_the_signs_that_show() {
    run("draw yellow:52 --move 52+2 --crop 52-55 --legend full", "").prints(
        "\
@
~
Y
#
yellow 52+2: 52 to 54
@ = where a move begins
~ = a square that a move passes
Y = yellow's piece
# = a square
",
    );
    let wide = run(&format!("{FIGURE} --forbid 5+1 --arrow 1,20 --wide --legend full"), "").ok();
    assert_has(
        &wide,
        &["(R) = where red's piece stood", "xG = green's", "[ ] = ", "X = ", "a> = ", "? = "],
    );
}

#[test]
fn a_sign_of_the_board_has_one_meaning_and_only_if_it_shows() {
    let ur = run("draw -b ur [] --legend full", "").ok();
    assert_has(&ur, &["{+} = a safe square\n", "(<) and (>) = a square, and the way"]);
    assert_eq!(ur.matches("{+} = ").count(), 1);
    run("draw -b ludo red:1 --numbers --crop 1-4 --legend full", "")
        .prints("1R 2  3  4\nR = red's piece\n");
}

#[test]
fn a_diagram_is_read_with_any_legend_that_holds_its_position() {
    let read = |line: &str| run("read -b ludo", run(line, "").ok()).quiet();
    assert_eq!(read(&format!("{FIGURE} --legend full")), read(FIGURE));
    assert_eq!(read("draw -b ludo red:3 --move 3+1=red:start --legend none"), "red:4\n");
}
