use pretty_assertions::assert_eq;

use crate::support::*;

const GAME: &str = "caption Red to move\nroll 3\narrow 3+3=0.31\nred:3 green:6\n\
                    caption It takes\nmove 3+3=Hit\n";

#[test]
fn a_line_belongs_to_the_next_step_and_adds_to_the_options() {
    let step = |line: &str| run(&format!("draw -b ludo --mark 20 {line}"), "").ok();
    assert_eq!(
        run("draw -b ludo --mark 20", "red:4\nMARK 9\ncaption It's # 1\nred:3\nred:4\n").ok(),
        [step("red:4"), step(r#"red:3 --mark 9 --caption "It's # 1""#), step("red:4")].join("\n")
    );
}

#[test]
fn a_bad_line_is_named() {
    for (log, words) in [
        ("red:3\nmark 4 99\nred:4\n", ["<stdin>:2:8", "`99` is not on the board"]),
        ("red:3\narrow 7+1\nred:4\n", ["<stdin>:2:1", "no piece on 7"]),
        ("red:3\ncaption Last\n", ["<stdin>:2:1", "no move or position follows"]),
        ("values 1=1\nvalues 2=2\nred:4\n", ["<stdin>:2:1", "already"]),
        ("red:3\nlabel\nred:4\n", ["<stdin>:2:1", "is empty"]),
        ("red:3\nvalues -\nred:4\n", ["<stdin>:2:1", "standard input"]),
    ] {
        assert_has(&run("draw -b ludo", log).exits(2).err, &words);
    }
    run("draw --format json", "mark 3\n[]\n").refuses(&["<stdin>:1:1", "cannot show `--mark`"]);
}

#[test]
fn a_caption_heads_its_step_and_a_label_stays() {
    for options in ["--format svg", "--format svg --animate", "--columns 2"] {
        let drawn = run(&format!("draw -b ludo --caption All {options}"), GAME).ok();
        let drawn = drawn.rsplit("</desc>").next().unwrap();
        assert_has(drawn, &["Red to move", "It takes", "Hit", "0.31", "All"]);
        assert!(!drawn.contains("(Hit)\nred 3+3"), "{options}");
    }
}

#[test]
fn text_panels_are_aligned() {
    let log = "caption One\nred:1\nmove 1+1\nred:3,3\n";
    let drawn = run("draw -b ludo --crop 0-4 --columns 2", log).ok();
    assert_eq!(drawn.lines().next(), Some("One                red 1+1: 1 to 2"));
    assert_eq!(drawn.lines().nth(1).unwrap().rfind('R'), Some(19 + 4));
    assert!(drawn.ends_with("\nred:3,3\n"));
}

#[test]
fn panels_share_a_scale_and_a_stream_does_not() {
    let log = "values 9=1 10=2\n[]\nvalues 9=50 10=100\n[]\n";
    let keys = |options: &str| {
        let drawn = run(&format!("draw -b ur --crop 9-10 {options}"), log).ok();
        let keys =
            drawn.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit() || c == '-'));
        Vec::from_iter(keys.map(|key| key.split(' ').step_by(2).collect::<Vec<_>>().join("..")))
    };
    assert_eq!(keys(""), ["1..2", "50..100"]);
    assert_eq!(keys("--columns 2"), ["1..100"]);
    assert_eq!(keys("--value-range -1..5 --value-format 0.0"), ["-1.0..5.0", "-1.0..5.0"]);
    for options in ["", "--animate"] {
        let picture = run(&format!("draw -b ur --format svg {options}"), log).ok();
        assert_eq!(picture.matches(">100</text>").count(), 2, "a square and the key");
    }
}

#[test]
fn bad_ranges_and_patterns_are_refused() {
    for option in
        ["--value-range 1", "--value-range 2..1", "--value-range 0...5", "--value-format %.2f"]
    {
        run(&format!("draw --values 1=1 {option}"), "").refuses(&["--value-"]);
    }
    run("draw 3 --value-format 0", "").warns(&["no values for `--value-format`"]);
}

#[test]
fn values_that_are_too_small_get_a_warning() {
    run("draw --format svg --values 1=1234.567891", "").warns(&["--value-format"]);
    run("draw --format svg --values 1=0.123456789 --value-format 0.0%", "").quiet();
    run("draw --values 1=0.123456789", "").quiet();
}

#[test]
fn a_vector_has_a_number_for_each_square_and_maybe_start() {
    let draw = |text: &str| run("draw -b snakes-and-ladders [] --values -", text);
    let numbers = |first: u32| Vec::from_iter((first..=100).map(|n| (n * 7 % 23).to_string()));
    let pairs = Vec::from_iter((1..).zip(numbers(1)).map(|(n, value)| format!("{n}={value}")));
    let wanted = draw(&pairs.join(" ")).ok();
    assert_eq!(draw(&numbers(1).join("\r\n")).ok(), wanted);
    assert_eq!(draw(&format!("chance\n{}\n", numbers(1).join("\n"))).ok(), wanted);
    assert_eq!(draw(&format!("[{}]", numbers(1).join(",\n"))).ok(), wanted);
    assert_eq!(
        draw(&format!("value\n{}", numbers(0).join("\n"))).ok(),
        draw(&format!("red:start=0 {}", pairs.join(" "))).ok()
    );
    assert_has(&draw(&"0,5\n0,25\n".repeat(50)).ok(), &["0,25 |"]);
    assert_eq!(draw(&format!("nan\n{}", numbers(1).join("\n"))).ok(), wanted);
    assert_eq!(draw(&format!("My run\n\nRun 1\n{}", numbers(1).join("\n"))).ok(), wanted);
    let with_gap = draw(&format!("7\nNA\n{}", numbers(2).join(",\n"))).ok();
    assert_eq!(with_gap, draw(&format!("red:start=7 {}", pairs[1..].join(" "))).ok());
    draw(&numbers(2).join("\n")).refuses(&["99 numbers", "100 squares"]);
    for (header, value) in [("0", "0.5\n"), ("0", "3\n"), ("2024", "0.5\n")] {
        draw(&format!("{header}\n{}", value.repeat(100))).refuses(&[":1:1", "could be a header"]);
    }
    assert_eq!(draw(&format!("0\n{}", "3\n".repeat(101))).ok(), draw(&"3\n".repeat(101)).ok());
}

#[test]
fn routes_may_be_counted_from_zero() {
    let from_zero = "draw -b ludo --by-route --start-count -1";
    let drawn = run(from_zero, "[[-1, 55], [12], [], []]\nmove red:-1 to 0\nmove red:55+1\n").ok();
    assert_has(&drawn, &["red start to 0", "55 to Home"]);
    let first = run(&format!("{from_zero} red:-1,0 green:12"), "").ok();
    assert_eq!(first, run("draw -b ludo red:start,0 green:25", "").ok());
    run("read -b ludo --by-route --start-count -1", &first).prints("red:0,start green:12\n");
    run(&format!("{from_zero} red:-1*2"), "").prints(&run("draw -b ludo red:start*2", "").ok());
    let record = run(&format!("{from_zero} red:5 --format json"), "").ok();
    run("draw -b ludo --by-route", record).refuses(&["--start-count -1"]);
    run(&format!("{from_zero} red:57"), "").refuses(&["-1 is Start", "56 is Home"]);
    for line in ["-b ludo red:-1", "-b ludo --by-route red:-1", "-b ur white:0", "red:0,0"] {
        run(&format!("draw {line}"), "").refuses(&["--by-route --start-count -1"]);
    }
}
