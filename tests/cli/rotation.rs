use crate::support::*;

#[test]
fn the_sorry_board_looks_the_same_from_each_seat() {
    for (degrees, same) in [(90, "18 66"), (180, "33 71"), (270, "48 76")] {
        let upright = run(&format!("draw {same}"), "").ok();
        run(&format!("draw 3 61 --rotate {degrees}"), "")
            .prints(&format!("{upright}rotated {degrees} degrees\n"));
    }
    run("draw --rotate 0", "").prints(BLANK);
}

#[test]
fn glyphs_that_point_are_turned_and_numbers_are_not() {
    run("draw -b ur white:2 --rotate 180", "").prints(
        "(>) {+}  H   S  (>) (>) (>) {+}\n\
         (<) (<) (<) (<) {+} (<) (<) (<)\n\
         (>) {+}  H   S  (>) [W] (>) {+}\nrotated 180 degrees\n",
    );
    assert_has(&run("draw -b ur --rotate 90 --format unicode", "").ok(), &["(↑) (↓) (↑)"]);
    assert!(run("draw -b snakes-and-ladders --rotate 90", "").ok().starts_with(" 1^ 20  21^"));
}

#[test]
fn a_crop_names_squares_wherever_they_are_shown() {
    run("draw 1 --crop 0-2 --rotate 90", "").prints("#\n*\no\nrotated 90 degrees\n");
}

#[test]
fn a_rotation_that_is_lost_or_misplaced_is_refused() {
    let ur = run("draw -b ur white:2 --rotate 90", "").ok();
    run("read -b ur", ur.replace("rotated 90 degrees\n", "")).refuses(&["write `rotated 90"]);
    run("read -b ur", ur.replace("90", "45")).refuses(&["90, 180 or 270"]);
    run("read", format!("{BLANK}red:start\nrotated 90 degrees\n")).refuses(&["directly under"]);
}

#[test]
fn a_caption_does_not_pass_for_a_rotation() {
    run("read", run("draw 3 --caption 'Rotated 90 degrees'", "").ok()).prints("[3]\n");
}

#[test]
fn only_quarter_turns_are_drawn() {
    run("draw --rotate 45", "").refuses(&["`--rotate` cannot be 45", "90, 180 or 270"]);
    run("draw --rotate -90", "").refuses(&["90, 180 or 270"]);
    run("draw --rotate 90 --format json", "").refuses(&["cannot show `--rotate`"]);
}
