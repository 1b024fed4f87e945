use crate::support::*;

#[test]
fn dice_stand_beside_the_board() {
    run("draw -b ludo 1 --crop 0-2 --roll 3,12", "").prints(
        "> * #   .-------. .-------.
        |     o | |       |
        |   o   | |  12   |
        | o     | |       |
        '-------' '-------'\n",
    );
}

#[test]
fn text_and_the_numbers_of_a_card_game_are_cards() {
    assert_has(&run("draw --roll 'Sorry!'", "").ok(), &["   | Sorry! |\n"]);
    assert_has(&run("draw --roll 4", "").ok(), &["   |   4   |\n"]);
    assert_has(&run("draw -b ludo --roll 'Back, then 3'", "").ok(), &["| Back, then 3 |"]);
}

#[test]
fn a_roll_in_a_log_belongs_to_the_next_move_or_state() {
    let log = "roll 1\nred:3\nroll 3\nmove 3+4\nmove 7+1\nroll Joker\nred:9\n";
    let records = run("draw -b ludo --format json", log).ok();
    let rolls: Vec<_> = records.lines().map(|line| line.split("\"roll\":").nth(1)).collect();
    assert_eq!(rolls, [Some("[1]}"), Some("[3]}"), None, Some("[\"Joker\"]}")]);
    assert_eq!(run("draw -b ludo", "1\n2\n3\nroll 1\n4\n").ok().matches("|   o   |").count(), 1);
}

#[test]
fn a_roll_is_never_dropped() {
    assert_has(
        &run("draw", "red:3\nroll 4\n").exits(2).err,
        &["no move or position follows", ":2:"],
    );
    run("draw", "roll\n").refuses(&["is empty"]);
    run(&format!("draw --roll {}", "1,".repeat(13)), "").refuses(&["12 dice"]);
    run("draw --roll 3 --format json", "").refuses(&["cannot show `--roll`"]);
}

#[test]
fn the_pieces_under_a_roll_are_read() {
    for options in
        ["--roll 3", "--roll '| W |' --numbers", "--roll 1,2 --format unicode --rotate 180"]
    {
        let diagram = run(&format!("draw -b ur white:13,start {options}"), "").ok();
        run("read -b ur", diagram).prints("white:13,start\n");
    }
    let cut = run("draw -b ur white:start --roll 3", "").ok().replace("'-------'", "");
    run("read -b ur", cut).refuses(&["lower edge"]);
}

#[test]
fn a_comment_after_a_roll_is_not_part_of_it() {
    for (line, roll) in [
        ("6 #lucky", "[6]"),
        ("6 #", "[6]"),
        ("6\t# lucky", "[6]"),
        ("Card #3 # lucky", r#"["Card #3"]"#),
        ("C#", r#"["C#"]"#),
    ] {
        let json = run("draw -b ludo --format json", format!("red:3\nroll {line}\nred:9\n")).ok();
        assert_has(&json, &[&format!(r#""roll":{roll}"#)]);
    }
}
