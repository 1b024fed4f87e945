use pretty_assertions::assert_eq;
use roxmltree::Document;

use crate::support::*;

const GAME: &str = "yellow:0 red:56\nmove 0 back 4=Back\nmove 56+5\n";

fn texts(svg: &str) -> Vec<String> {
    let svg = Document::parse(svg).unwrap();
    svg.descendants()
        .filter(|node| node.has_tag_name("text"))
        .map(|node| node.text().unwrap().into())
        .collect()
}

fn size(svg: &str) -> Vec<f64> {
    let svg = Document::parse(svg).unwrap();
    svg.root_element()
        .attribute("viewBox")
        .unwrap()
        .split(' ')
        .skip(2)
        .map(|n| n.parse().unwrap())
        .collect()
}

#[test]
fn crops() {
    run("draw 0 --crop 54-59,0", "").prints("    #   o\nS   #   #\n* - - < #\n");
    run("draw 11 --crop auto --format unicode", "").prints("╭─────╮\n│ ▲   │\n│ ● □ │\n╰─────╯\n");
    run("draw [] --crop auto", "").prints(BLANK);
    run("draw --board goose 1 --crop 1", "").prints("+--------\n|  [*]\n+       +\n");
    run("read", run("draw 0 --crop 12,56", "").ok()).refuses(&["cropped"]);
    run("draw 0 --crop 0,1 --expect -", "# *\n").prints("");
    run("draw 0 --crop 0,1 --expect -", "* #\n").reports(&["-* #", "+# *"]);
    run("draw --board goose --crop red:start []", "").refuses(&["--crop"]);
}

#[test]
fn a_legend_explains_each_glyph() {
    let figure = run(
        "draw b:3 --mark 1-3,8 --mark r:start --label 59=B --label 58=A --arrow '47,r:home=In'",
        "",
    )
    .ok();
    assert!(
        figure.ends_with(
            "? = 1-3, 8\n+ = red Start\nb = B (59)\nA = 58\ni = In (from 47 to red's Home)\n"
        ),
        "{figure}"
    );
    run("read", &figure).prints("blue:3\n");
    run("read", figure.replace("b = B", "")).refuses(&["expected", "but found"]);
}

#[test]
fn a_caption_is_never_read_as_pieces() {
    for (caption, shown) in [
        ("red:7 wins", "red:7 wins"),
        ("red:start", "\"red:start\""),
        ("Red: home", "\"Red: home\""),
    ] {
        let figure = run(&format!("draw 0 20 --caption '{caption}'"), "").ok();
        assert_eq!(figure, format!("{FIRST}{shown}\n"));
        run("read", figure).prints("[0, 24]\n");
    }
    run("flowers --caption 'A flower in a bed'", "*.......\n")
        .prints("*1......\nA flower\nin a bed\n");
}

#[test]
fn users_text_stays_text() {
    let text = "<b>&amp; ]]> \"x\"";
    let svg = run(&format!("draw 0 --format svg --caption '{text}' --label '59={text}' --arrow '1,8={text}' --alt '{text}'"), "").ok();
    assert_eq!(texts(&svg).join(" ").matches(text).count(), 3);
    assert_has(&svg, &["<desc>&lt;b&gt;&amp;amp; ]]&gt;"]);
}

#[test]
fn widths() {
    assert_has(
        &run("draw 0 --crop 0,1 --format svg --width '54 MM'", "").ok(),
        &[r#"width="54mm" height="34mm""#],
    );
    assert_has(
        &run("flowers --format svg --width 300", "*").ok(),
        &[r#"width="300" height="300""#],
    );
    for width in ["0", "nan", "50%", "1\" x=\""] {
        run(&format!("draw 0 --format svg --width '{width}'"), "").refuses(&["--width", "80mm"]);
    }
}

#[test]
fn panels_and_frames() {
    let draw = |options: &str| run(&format!("draw --format svg {options}"), GAME).ok();
    let (row, column, animation) = (draw(""), draw("--columns 1"), draw("--animate"));
    assert!(size(&row)[0] > 2.5 * size(&row)[1] && size(&column)[1] > 2.5 * size(&column)[0]);
    assert!(
        texts(&row).contains(&"Back".into())
            && texts(&row).contains(&"yellow 56+5: 56 to 62".into())
    );
    assert_eq!(
        (animation.matches("<animate ").count(), animation.matches("<animateTransform").count()),
        (3, 3)
    );
    assert_eq!(animation.matches(r#"<g opacity="1""#).count(), 1);
    run("draw --format svg", "0\n".repeat(977)).refuses(&["250,000 cells"]);
    run("draw 0 --format svg --animate --columns 2", "").refuses(&["--columns"]);
}

#[test]
fn a_cropped_animation_has_one_clock_and_shows_a_piece_until_it_leaves() {
    let svg = run("draw --format svg --animate --crop auto", GAME).ok();
    let svg = Document::parse(&svg).unwrap();
    let walks = svg.descendants().filter(|node| node.has_tag_name("animateTransform"));
    let pieces: Vec<_> = walks.map(|walk| walk.parent().unwrap()).collect();
    for piece in &pieces {
        assert_eq!(piece.ancestors().filter(|node| node.has_tag_name("svg")).count(), 1);
    }
    let opacities: Vec<_> = pieces.iter().map(|piece| piece.attribute("opacity")).collect();
    assert_eq!(opacities, [None, Some("0"), None]);
    let fade = pieces[1].children().find(|node| node.has_tag_name("animate")).unwrap();
    assert!(fade.attribute("values").is_some_and(|v| v.starts_with("1;") && v.ends_with(";0")));
}

#[test]
fn a_squares_own_text_is_its_label() {
    let board = "format = 1\nname = 'b'\ncell_width = 3\ntemplate = ' #   #  Inn  ?   # '\npaths = [{ walk = '0,0 R4' }]";
    assert_eq!(texts(&run("draw [] --board - --format svg", board).ok()), ["Inn", "?"]);
}

#[test]
fn help_for_a_bad_annotation_is_about_it() {
    for (option, words) in [
        ("--arrow x", "FROM,TO"),
        ("--arrow 1,2,3", "two ends"),
        ("--arrow 4+1", "no piece on 4"),
        ("--arrow 10-4", "back 4"),
        ("--mark x", "red:start"),
        ("--mark start", "needs a player"),
        ("--label 3", "SQUARE=TEXT"),
        ("--crop x", "60-64"),
    ] {
        let refusal = run(&format!("draw 0 {option}"), "");
        assert!(!refusal.err.contains("--from"), "{}", refusal.err);
        refusal.refuses(&[option.split(' ').next().unwrap(), words]);
    }
}

#[test]
fn several_turns_become_panels_or_frames_as_in_a_log() {
    let (pieces, turns) = ("yellow:1,20 red:3 green:7", ["1+2=Bump", "24 swap 7", "3+2, 5 back 1"]);
    let log = format!("{pieces}\nmove {}\n", turns.join("\nmove "));
    for option in ["--columns 2", "--animate"] {
        let moves = format!("--move '{}'", turns.join("' --move '"));
        run(&format!("draw {pieces} {moves} {option} --format svg"), "")
            .prints(&run(&format!("draw {option} --format svg"), &log).ok());
    }
}

#[test]
fn a_face_breaks_between_words_and_a_crop_needs_no_inner_svg() {
    let face = "faces = [{ squares = 1, label = 'Whitechapel Road' }]\nbump";
    let folder = Folder::new();
    folder.write("b.toml", run("boards mensch", "").ok().replace("bump", face));
    let picture = folder.run("draw -b b.toml --crop 0-3 --format svg", "").ok();
    assert_has(&picture, &[">Whitechapel<", ">Road<"]);
    assert_eq!(picture.matches("<svg").count(), 1);
}

#[test]
fn a_lane_has_its_letter_once() {
    let picture = run("draw -b mensch --crop 40-43 --format svg", "").ok();
    assert_eq!(picture.matches(">Y<").count(), 1);
}

/// The texts of a picture, in the order in which they are drawn.
fn lettering(line: &str) -> Vec<String> {
    let svg = run(&format!("draw {line} --format svg"), "").ok();
    let document = roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.has_tag_name("text"));
    texts.filter_map(|node| node.text()).map(String::from).collect()
}

#[test]
fn a_name_is_drawn_over_the_piece_on_its_square() {
    let texts = lettering("-b goose red:51 --move 51+1 --crop 51-52");
    assert_eq!(texts[texts.len() - 2..], ["R", "Prison"]);
}

#[test]
fn a_name_is_drawn_again_over_the_line_of_a_label_but_not_over_a_swap() {
    let starts = |options: &str| {
        let words = lettering(&format!("-b ur {options}"));
        words.iter().filter(|word| ["START", "HOME"].contains(&word.as_str())).count()
    };
    assert_eq!(starts("white:9 --forbid 9+1=No"), 4 + 1);
    assert_eq!(starts("white:9 black:10 --move '9 swap 10'"), 4);
}

#[test]
fn a_crop_has_nothing_of_an_area_whose_pieces_it_leaves_out() {
    assert!(!lettering("-b ludo [] --crop 2,7").iter().any(|word| word.contains("START")));
    assert!(lettering("-b parcheesi []").contains(&"HOME".into()));
    let squares = run("draw --crop 26-27 [] --format svg", "").ok().matches("<rect").count();
    assert_eq!(squares, 1 + 2, "the card and two squares");
}

#[test]
fn text_has_its_own_direction() {
    let svg = run("draw 0 --caption 'תור הלבן.' --format svg", "").ok();
    assert_has(&svg, &[r#"direction="ltr""#, r#"direction="rtl">תור הלבן."#]);
}
