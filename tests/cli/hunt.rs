use pretty_assertions::assert_eq;

use crate::support::*;

fn play(garden: &str, options: &str, questions: impl AsRef<[u8]>) -> Run {
    Folder::new().write("g.txt", garden).run(&format!("hunt g.txt {options}"), questions)
}

#[test]
fn every_answer_however_the_questions_are_saved() {
    for questions in as_saved("1 1\n1 2\n0 1\nhä?\n1 1\n2 1\n2 4\n1 3\nnever read\n") {
        let run = play("* - * -\n- - - -\n", "", questions).exits(0);
        assert_eq!(
            run.out,
            "Du hast ein Ei gefunden.\n\
             Es sind 2 Eier in Deiner Nähe.\n\
             NurInUnseremGartenException: Der Garten hat die Zeilen 1 bis 2 und die Spalten 1 bis 4.\n\
             Dieses Ei hast Du schon gefunden.\n\
             Es ist 1 Ei in Deiner Nähe.\n\
             Es ist 1 Ei in Deiner Nähe.\n\
             Du hast ein Ei gefunden.\n\
             Das Kind hat alle 2 Eier in 6 Schritten gefunden.\n"
        );
        assert_has(&run.err, &["„hä?“"]);
    }
}

#[test]
fn one_egg_in_one_step() {
    assert_has(&play("*", "", "1 1").ok(), &["Das Kind hat das Ei in 1 Schritt gefunden."]);
    assert_has(&play("*", "--lang en", "1 1").ok(), &["The child found the egg in 1 step."]);
}

#[test]
fn a_space_separates_only_if_both_readings_fit() {
    assert_has(&play("* *\n", "", "1 1\n1 2\n").ok(), &["alle 2 Eier"]);
    assert_has(&play(" * * \n", "", "1 2\n1 4\n").ok(), &["alle 2 Eier"]);
    assert_has(&play("* *\n", "--separator none", "1 1\n1 3\n").ok(), &["alle 2 Eier"]);
}

#[test]
fn an_unfinished_hunt_says_how_far_it_got() {
    for questions in ["1 1\n", "1 1\nq\n1 2\n"] {
        assert_has(&play("**", "--lang en", questions).exits(1).err, &["1 step", "1 of 2 eggs"]);
    }
}

#[test]
fn a_hunt_that_cannot_be_played() {
    play("- -", "", "").refuses(&["g.txt", "no eggs"]);
    play("1 1\n*\n1 1\n*\n", "", "").refuses(&["one garden"]);
    run("hunt -", "*").refuses(&["standard input"]);
    run("hunt --random 2x2 --eggs 5", "").refuses(&["4 cells"]);
    run("hunt --random 2by2 --eggs 1", "").refuses(&["4x6"]);
}
