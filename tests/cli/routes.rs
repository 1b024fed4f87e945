//! Routes, and moves that are not allowed.

use crate::support::*;

#[test]
fn a_route_runs_from_start_to_home() {
    run("draw -b ur --route white", "").prints(
        "\
+-----+-----+-----+-----+           +-----+-----+
| {+} |     |     |     |  S     H  | {+} |     |
|     <     <     <     <           <     <     |
+--v--+-----+-----+-----+-----+-----+-----+--^--+
|     |     |     | {+} |     |     |     |     |
|     >     >     >     >     >     >     >     |
+-----+-----+-----+-----+-----+-----+-----+-----+
| {+} |     |     |     |  S     H  | {+} |     |
|     |     |     |     |           |     |     |
+-----+-----+-----+-----+           +-----+-----+
",
    );
    assert_has(&run("draw -b ludo --route r", "").ok(), &["|S> >   >", "/>"]);
    assert_has(
        &run("draw -b ur --route black --format svg", "").ok(),
        &["black: Start, 15-18, 5-12, 19-20, Home."],
    );
}

#[test]
fn a_trail_along_a_route_is_doubled() {
    assert_has(&run("draw -b ur white:5 --move 5+1 --route white", "").ok(), &["| (W) >> W  >"]);
}

#[test]
fn a_route_needs_a_player_of_the_board() {
    run("draw --route pink", "").refuses(&["no player is called `pink`", "--route:1:1"]);
    run("draw --route red --format json", "").refuses(&["cannot show `--route`"]);
}

#[test]
fn a_move_is_crossed_out_whatever_the_rules_say() {
    let figure = |options: &str| run(&format!("draw -b ur white:6,13 black:8 {options}"), "").ok();
    assert_has(&figure("--forbid '6+2=Safe here'"), &["> X B X |", "\nX = Safe here\n"]);
    assert_has(&figure("--forbid 6+1"), &["|  W  > XXX |"]);
    assert_has(
        &figure("--forbid 13+4=Exact --forbid '6 to 15=Theirs'"),
        &["a = Exact\nb = Theirs\n"],
    );
    run("draw -b ur white:6 --forbid 7+1", "").refuses(&["no piece on 7", "--forbid:1:1"]);
}

#[test]
fn a_piece_that_cannot_move_at_all_is_crossed_out_where_it_stands() {
    assert_has(&run("draw red:home --forbid home+1=Done", "").ok(), &["X H 1R X", "X = Done"]);
    assert_has(&run("draw red:home --forbid home+1=Done --format svg", "").ok(), &[">Done<"]);
}
