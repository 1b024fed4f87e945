use pretty_assertions::assert_eq;
use serde_json::Value;

use crate::support::*;

/// The picture, text, words, pieces and fault of each step.
fn steps(options: &str, log: &str) -> Vec<[String; 5]> {
    fn text(fragments: &Value, index: &Value) -> String {
        match &fragments[index.as_u64().unwrap() as usize] {
            Value::Array(all) => all.iter().map(|index| text(fragments, index)).collect(),
            part => part.as_str().unwrap().into(),
        }
    }
    let page = run(&format!("draw --format html {options}"), log).ok();
    let json = page.split_once("data-steps>").unwrap().1.split_once("</script>").unwrap().0;
    let data: Value = serde_json::from_str(json).unwrap();
    let step = |step: &Value| [0, 1, 2, 3, 4].map(|field| text(&data["fragments"], &step[field]));
    data["steps"].as_array().unwrap().iter().map(step).collect()
}

/// The words of the last step, and whether it has a trail.
fn change(options: &str, log: &str) -> (String, bool) {
    let [picture, _, words, ..] = steps(options, log).pop().unwrap();
    (words, picture.contains(r#"stroke-width="3.6""#))
}

#[test]
fn a_change_has_a_trail_only_if_one_walk_explains_it() {
    for (options, log, words, has_trail) in [
        ("", "green:15\ngreen:16", "green moved from 15 to 16", true),
        ("", "green:19\ngreen:16", "green moved from 19 to 16", true),
        ("", "3\n4", "a piece moved from 3 to 4", true),
        (
            "",
            "yellow:31 green:37\nyellow:39 green:start",
            "yellow moved from 31 to 39, capturing green on 37",
            true,
        ),
        (
            "",
            "green:31 yellow:33\ngreen:33 yellow:start",
            "green moved from 31 to 33, capturing yellow on 33",
            true,
        ),
        ("-b goose", "red:62\nred:61", "red moved from 62 to 61, bouncing back from 63", true),
        ("--slides never", "yellow:19\nyellow:20", "yellow moved from 19 to 20", true),
        ("-b ludo --by-route", "blue:0,0\nblue:1,0", "blue moved from Start to 1", true),
        ("", "red:1\nroll 17\nred:18", "Roll: 17. red moved from 1 to 18", true),
        ("", "red:1\nred:18", "red moved from 1 to 18", false),
        ("", "red:1 blue:3\nred:3 blue:1", "red moved from 1 to 3; blue moved from 3 to 1", false),
        ("", "red:1,8\nred:2,10", "red left 1 and 8, and reached 2 and 10", false),
        ("", "red:1\nblue:2", "red vanished from 1; blue appeared at 2", false),
        ("", "red:1,2\nred:2,1", "nothing moved", false),
        ("-b snakes-and-ladders", "red:50\nred:53", "red moved from 50 to 53", false),
        (
            "-b snakes-and-ladders",
            "red:50\nroll 6\nred:53",
            "Roll: 6. red moved from 50 to 53",
            true,
        ),
    ] {
        assert_eq!(change(options, log), (words.into(), has_trail), "{log}");
    }
}

#[test]
fn each_turn_is_a_step_with_the_text_of_the_command() {
    let log = "yellow:0 red:56\nroll 4\nmove 0 back 4=Back\nmove 56+5\n";
    let texts: Vec<String> = steps("", log).into_iter().map(|[_, text, ..]| text).collect();
    assert_eq!(texts.join("\n"), run("draw", log).ok());
    let lists: Vec<String> = steps("red:1 --move 1+1 --move 2+1", "")
        .into_iter()
        .map(|[.., pieces, _]| pieces)
        .collect();
    assert_eq!(lists, ["red:1", "red:2", "red:3"]);
}

#[test]
fn impossible_states_are_flagged() {
    let faults: Vec<String> =
        steps("--lenient", "1\n2 2\n3\n").into_iter().map(|[.., fault]| fault).collect();
    assert_eq!(faults, ["", "Impossible: square 2 is listed twice", ""]);
    run("draw --format html", "1\n2 2\n").refuses(&["listed twice"]);
}

#[test]
fn users_text_stays_text() {
    let word = "</script><!--<img>";
    let page = run(
        &format!("draw --format html --title '{word}' --caption '{word}' --label '3={word}'"),
        format!("red:1\nroll {word}\nmove 1+1={word}"),
    )
    .ok();
    assert_eq!(
        (page.matches("</script>").count(), page.contains("<img"), page.contains("<!--")),
        (2, false, false)
    );
}

#[test]
fn a_thousand_states_of_sixteen_pieces_take_under_a_megabyte() {
    let mut rows = [[0; 4]; 4];
    let mut random = oorandom::Rand32::new(1);
    let mut next = |turn: usize| {
        let piece = &mut rows[turn % 4][random.rand_range(0..4) as usize];
        *piece = (*piece + random.rand_range(1..7)) % 58;
        format!("{rows:?}\n")
    };
    let folder = Folder::new();
    folder
        .run("draw -b ludo --by-route -o game.html", (0..1000).map(&mut next).collect::<String>())
        .prints("");
    let page = folder.read("game.html");
    assert!(page.starts_with("<!doctype html>") && page.len() < 1_000_000, "{} bytes", page.len());
    assert_eq!(page.matches("<svg").count(), 1);
}

#[test]
fn a_refusal_counts_states_and_gives_a_cure() {
    run("draw -b ur --format html", "1\n".repeat(50_001)).refuses(&[
        "50001 states",
        "50000",
        "in parts",
    ]);
    for options in ["--animate", "--columns 9"] {
        run(&format!("draw --format svg {options}"), "1\n".repeat(1000)).refuses(&[
            "1000 states",
            "976",
            ".html",
        ]);
    }
    run("flowers --format html", "*.\n").refuses(&["garden"]);
    run("draw 1 --format html --animate", "").refuses(&["--animate"]);
}

#[test]
fn an_animation_has_the_same_trails_and_a_short_description() {
    let short = run("draw --format svg --animate", "green:15\ngreen:16").ok();
    assert_has(&short, &["Then green moved from 15 to 16.", "animateTransform"]);
    let long = run("draw --format svg --animate", "1\n2\n".repeat(100)).ok();
    assert_has(&long, &["on 1. 199 more positions follow, and the last has a piece on 2.</desc>"]);
}
