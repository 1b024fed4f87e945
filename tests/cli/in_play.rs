//! Gardens as a player has them: typed positions, marks and panels.

use pretty_assertions::assert_eq;

use crate::support::*;

const PATTERN: &str = "#FAB#\n11211\n.....\n";
const BOTH: &str = "caption Before\n###\n121\n\ncaption After\nF#F\n121\n";

fn in_play(options: &str, typed: &str) -> Run {
    run(&format!("flowers --in-play {options}"), typed)
}

#[test]
fn it_is_drawn_as_typed() {
    for typed in [
        PATTERN,
        "#?F\n012\n",
        "# # #\n# # #\n",
        "#*ä\n   \n",
        "#,F,\n1,1,\n",
        "+---+\n|#F |\n|12 |\n+---+\n",
        "+-+-+\n|#|F|\n+-+-+\n",
        "  1 2\n1 # F\n2 1 1\n",
        "[[\"#\",\"F\"],[1,1]]\n",
        "Field #1:\n#F\n01\n\nField #2:\n#\n",
    ] {
        in_play("", typed).prints(typed);
    }
    for saved in as_saved(PATTERN) {
        run("flowers --in-play", saved).prints(PATTERN);
    }
}

#[test]
fn our_own_output_gives_the_same_picture() {
    let play = "flowers --open 2-3,1-5 --open 1,4 --flag 1,2 --label 1,3=A";
    for garden in
        [".*.*.\n.....\n.....\n", " * * \n     \n     \n", "- * - * -\n- - - - -\n- - - - -\n"]
    {
        let picture = run(&format!("{play} --format svg"), garden).ok();
        for format in ["text", "unicode", "json"] {
            let typed = run(&format!("{play} --format {format}"), garden).ok();
            assert!(in_play("--format svg", &typed).ok() == picture, "{typed}");
        }
    }
}

#[test]
fn a_mistake_is_shown_as_it_was_typed() {
    in_play("", "###\n\n#F!\n").refuses(&["<stdin>:3:3", "#F!"]);
    in_play("", "###\ncaption Last\n").refuses(&["<stdin>:2:1", "no garden follows"]);
    in_play("", "\n").refuses(&["no garden"]);
    in_play("--open 1,1", PATTERN).refuses(&["cannot be opened"]);
    in_play("--format json", BOTH).refuses(&["`caption`"]);
    for typed in ["###\n121\n", PATTERN, "#FAB#\n"] {
        run("flowers", typed).refuses(&["--in-play"]);
    }
}

#[test]
fn a_mark_has_a_sign_and_hides_no_count() {
    in_play("--mark green:1,1-3 --mark 2-3,5", PATTERN)
        .prints("%FAB#\n11211\n....+\n+ = 2-3,5\n% = green 1,1-3\n");
    run("flowers --mark 1,2-3", "*..\n").prints("*1+\n+ = 1,2-3\n");
    assert_has(
        &in_play("--mark orange:1,1 --format svg", PATTERN).ok(),
        &["#ec8428", "Marked in orange"],
    );
    in_play("--mark 1,1 --mark red:1,1-2", PATTERN).refuses(&["two marks"]);
    in_play("--mark mauve:1,1", PATTERN).refuses(&["`mauve`", "green"]);
    in_play("--mark 4,1", PATTERN).refuses(&["outside the garden"]);
}

#[test]
fn several_gardens_are_a_stream_or_panels() {
    in_play("", BOTH).prints("###\n121\nBefore\n\nF#F\n121\nAfter\n");
    in_play("--columns 2", BOTH).prints("Before    After\n###       F#F\n121       121\n");
    let picture = in_play("--format svg", BOTH).ok();
    assert_has(&picture, &[">Before</text>", ">After</text>"]);
    assert_eq!(picture.matches("#d2352f").count(), 2, "the two flags of the second panel");
}

#[test]
fn it_works_in_markers_and_under_expect() {
    let folder = Folder::new();
    folder.write("d.md", format!("<!-- boardwright flowers --in-play --columns 2\n{BOTH}-->\n"));
    folder.run("update d.md", "").exits(0);
    assert_has(&folder.read("d.md"), &["###       F#F\n"]);
    folder.write("e", PATTERN).run("flowers --in-play --expect e", PATTERN).prints("");
    folder.run("flowers --in-play --expect e", PATTERN.replace('F', "#")).reports(&["+##AB#"]);
}

#[test]
fn a_picture_shows_the_named_flower() {
    let picture = run("flowers --flower 💣 --open 1,1-2 --format svg", "💣.\n..\n").ok();
    assert!(
        picture.contains(">💣</text>")
            && !picture.contains("lower")
            && !picture.contains("#4fa045")
    );
    let of_bits = run("flowers --flower 1 --empty 0 --format svg", "10\n").ok();
    assert!(of_bits == run("flowers --format svg", "*.\n").ok());
}
