//! Any step of a log, in the author's own words and colours.

use pretty_assertions::assert_eq;

use crate::support::*;

const GAME: &str =
    "white:1 black:15\nroll 2\ncaption White runs\nmove 1+2\nmove 15+1\nmark 9\nmove 3+3\n";

fn ur(options: &str, log: &str) -> Run {
    run(&format!("draw -b ur {options}"), log)
}

/// The texts that a picture shows.
fn lettering(svg: &str) -> Vec<String> {
    let picture = roxmltree::Document::parse(svg).unwrap();
    let texts = picture.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text().map(String::from)).collect()
}

#[test]
fn a_step_is_drawn_as_in_the_whole_log() {
    for layout in ["", "--wide", "--format unicode --crop auto"] {
        let parts =
            ["1", "2-3", "last"].map(|step| ur(&format!("{layout} --step {step}"), GAME).ok());
        assert_eq!(parts.join("\n"), ur(layout, GAME).ok());
    }
    assert_eq!(ur("--step 1-last", GAME).ok(), ur("", GAME).ok());
    assert_eq!(run("draw --step 3", "1\n2\n3\n4\n6\n").ok(), run("draw 3", "").ok());
}

#[test]
fn turns_on_the_command_line_count_as_in_a_replay() {
    let turns = "white:1 black:15 --move 1+2 --move 15+1";
    assert_eq!(ur(&format!("{turns} --step 3"), "").ok(), ur("--step 3", GAME).ok());
}

#[test]
fn a_replay_of_some_steps_knows_the_position_before_them() {
    let page = run("draw --format html --step 2", "green:15\ngreen:16\ngreen:17").ok();
    assert_has(&page, &["green moved from 15 to 16"]);
    assert_has(&ur("--format html --step 3", GAME).ok(), &["the first position of 1."]);
}

#[test]
fn the_whole_log_is_checked() {
    ur("--step 5", GAME).refuses(&["no step 5", "4 steps"]);
    ur("--step 1", &GAME.replace("1+2", "1+1")).refuses(&["<stdin>:7"]);
    ur("--step 1", &GAME.replace("mark 9", "arrow 2+1")).refuses(&["<stdin>:6"]);
    for (steps, cure) in [("0", "count from 1"), ("3-2", "earlier step first"), ("x", "like 4")] {
        ur(&format!("--step {steps}"), GAME).refuses(&[cure]);
    }
}

#[test]
fn a_pass_moves_nothing_and_keeps_its_words() {
    let log = "white:1\nroll 0\nmove pass=Stuck\nmove 1+1\n";
    let text = ur("", log).ok();
    assert_has(&text, &["pass (Stuck)"]);
    run("read -b ur", text).prints("white:1\nwhite:1\nwhite:2\n");
    let json = ur("--format json --step 2", log).ok();
    assert_has(&json, &[r#""moves":[],"passes":[{"turn":1,"label":"Stuck"}],"roll":[0]"#]);
    assert_eq!(ur("", &json).ok(), ur("white:1", "").ok());
    for options in ["--step 2", "", "--animate"] {
        let picture = ur(&format!("--format svg {options}"), log).ok();
        assert!(lettering(&picture).contains(&"Stuck".into()), "{options}");
    }
    ur("white:1 --arrow pass", "").refuses(&["a pass has no trail"]);
}

#[test]
fn a_caption_keeps_its_lines() {
    let log = "caption Un\ncaption Deux\nwhite:1\n";
    for layout in ["", "--wide"] {
        assert!(ur(layout, log).ok().ends_with("\nUn\nDeux\n"));
    }
    assert!(ur("white:1 --caption 'Un\r\n\r\nDeux\n'", "").ok().ends_with("\nUn\n\nDeux\n"));
    assert!(lettering(&ur("--format svg", log).ok()).ends_with(&["Un".into(), "Deux".into()]));
    run("read -b ur", ur("white:1 --caption 'Un\nwhite:start'", "").ok()).prints("white:1\n");
    assert_has(
        &run("draw blue:0 --crop 0-1 --caption 'Blue is to move'", "").ok(),
        &["Blue is to move"],
    );
}

#[test]
fn panels_can_do_without_english() {
    let words = lettering(&ur("--format svg --legend none", GAME).ok()).join(" ");
    assert!(words.contains("White runs") && !words.contains(" to "), "{words}");
    ur("--format svg --legend full", GAME).refuses(&["`--legend full`"]);
}

#[test]
fn an_annotation_takes_a_colour() {
    for annotation in
        ["--mark {}7", "--label {}7=A", "--arrow {}7,9", "--arrow {}1+2", "--forbid {}1+2"]
    {
        let picture = |color| {
            ur(&format!("white:1 --format svg {}", annotation.replace("{}", color)), "").ok()
        };
        assert!(
            picture("orange:").contains("#ec8428") && !picture("").contains("#ec8428"),
            "{annotation}"
        );
    }
    assert_has(&ur("[] --mark green:7 --mark white:8", "").ok(), &["= green 7\n", "= white 8\n"]);
    assert_has(&ur("[] --mark green:7 --wide", "").ok(), &["[ ]green"]);
    ur("[] --mark green:7 --mark 6-8", "").refuses(&["square 7 has two marks"]);
    ur("green:7", "").refuses(&["no player is called `green`"]);
}

#[test]
fn a_crop_shows_a_start_with_its_pieces_or_only_names_it() {
    let figure = "draw -b mensch yellow:11 'green:15,start*3' --move 11+4 --format svg --crop";
    let letters = |crop: &str| lettering(&run(&format!("{figure} {crop}"), "").ok());
    let greens = |crop: &str| letters(crop).iter().filter(|text| *text == "G").count();
    assert!(
        letters("auto").contains(&"START".into()) && !letters("auto").contains(&"START G".into())
    );
    assert_eq!(greens("green:start,10-15,44-47"), greens("auto") + 4);
}

#[test]
fn a_newcomer_is_told_where_a_word_belongs() {
    let folder = Folder::new();
    folder.write("pos.txt", "0\n").run("draw pos.txt", "").refuses(&["`--from pos.txt`"]);
    for (pieces, cure) in [
        ("0 20 out.png", "`-o out.png`"),
        ("0 mine.toml", "`--board mine.toml`"),
        ("red 5", "`red:5`"),
        ("red=5", "`red:5`"),
    ] {
        run(&format!("draw {pieces}"), "").refuses(&[cure]);
    }
    assert_eq!(run("", "0 20\n").ok(), run("0 20", "").ok());
    run("", "").refuses(&["Usage"]);
}
