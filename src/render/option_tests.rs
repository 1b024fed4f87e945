//! Holds each row of the table of options to what it declares.

use pretty_assertions::assert_eq;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::test_runner::RngSeed;

use crate::board::caller::Library;
use crate::board::definition::Board;
use crate::board::written::Written;
use crate::error::Result;
use crate::figure::style::argument::Argument;
use crate::figure::style::builder::Style;
use crate::figure::style::format::Format;
use crate::figure::style::options::{OPTIONS, StyleOption, Subjects, Takes};
use crate::garden::flowers::Garden;

const FORMATS: [Format; 5] =
    [Format::Text, Format::Unicode, Format::Svg, Format::Json, Format::Html];

fn with_flags() -> impl Iterator<Item = &'static StyleOption> {
    OPTIONS.iter().filter(|option| option.flag.is_some())
}

fn with_example(style: Style, option: &StyleOption) -> Style {
    with_value(style, option, option.flag.as_ref().unwrap().example).unwrap()
}

fn with_value(style: Style, option: &StyleOption, value: &str) -> Result<Style> {
    let flag = option.flag.as_ref().unwrap();
    let written = &Written::after_flag(option.setting.flag, value);
    let board = Some(Board::shared("ludo").unwrap());
    flag.add_to(style, &Argument { written, board, caller: &Library })
}

/// A board that has kept nothing from earlier drawings.
fn new_board() -> Board {
    let mut board = Board::built_in("ludo").unwrap();
    board.cache = Default::default();
    board
}

fn draw_game(board: &Board, style: &Style) -> Result<String> {
    let mut drawn = Vec::new();
    // The options of heat maps need values, which JSON refuses.
    let values = if style.format == Some(Format::Json) { "" } else { "values 5=1 6=2\nred:1\n" };
    let log = format!("red:1\nred:1,9\nmove 9+1\n{values}");
    board.draw_all(log.as_bytes(), &mut drawn, style)?;
    Ok(String::from_utf8(drawn).unwrap())
}

#[test]
fn each_option_sets_only_itself() {
    for option in with_flags() {
        let style = with_example(Style::new(), option);
        assert_eq!(Vec::from_iter(style.options().map(StyleOption::name)), [option.name()]);
        assert!((option.is_set)(&style));
    }
}

#[test]
fn each_field_of_a_style_has_an_option() {
    let [plain, full] = [Style::new(), with_flags().fold(Style::new(), with_example)];
    let [plain, full] = [plain, full].map(|style| format!("{style:#?}"));
    let is_unchanged =
        |line: &&str| line.ends_with(',') && full.lines().any(|other| other == *line);
    let unset = plain.lines().filter(is_unchanged).filter_map(|line| line.trim().split_once(':'));
    assert_eq!(
        Vec::from_iter(unset.map(|(field, _)| field)),
        ["format", "is_png", "stands_in_for_picture", "written", "color", "visible_spaces"],
        "only these are set without a flag"
    );
}

#[test]
fn each_format_shows_an_option_or_refuses_it() {
    let garden: Garden = "*..".parse().unwrap();
    for (option, format) in with_flags().flat_map(|option| FORMATS.map(|format| (option, format))) {
        let draw = |style: &Style| match option.subjects {
            Subjects::Gardens => garden.render(style),
            _ => draw_game(&new_board(), style),
        };
        let plain = Style::new().format(format);
        let drawn = draw(&with_example(plain.clone(), option)).ok();
        let case = format!("{} in {}", option.setting.flag, format.name());
        assert_eq!(drawn.is_some(), option.formats.contains(&format), "{case}");
        assert!(drawn.is_none() || drawn != draw(&plain).ok(), "{case} is not drawn");
    }
}

#[test]
fn a_line_of_a_log_draws_like_its_flag() {
    let board = new_board();
    for option in with_flags().filter(|option| option.is_log_line) {
        for &format in option.formats {
            let style = Style::new().format(format);
            let log =
                format!("{} {}\nred:1\n", option.name(), option.flag.as_ref().unwrap().example);
            let mut logged = Vec::new();
            board.draw_all(log.as_bytes(), &mut logged, &style).unwrap();
            let flagged = board.position("red:1").unwrap().render(&with_example(style, option));
            assert_eq!(String::from_utf8(logged).unwrap(), flagged.unwrap());
        }
    }
}

fn for_board_text() -> impl Iterator<Item = &'static StyleOption> {
    with_flags().filter(|option| {
        option.subjects != Subjects::Gardens && option.formats.contains(&Format::Text)
    })
}

#[test]
fn the_wide_layout_shows_each_option_of_text() {
    let wide = Style::new().wide(true);
    for option in for_board_text().filter(|option| option.name() != "wide") {
        let drawn = draw_game(&new_board(), &with_example(wide.clone(), option)).unwrap();
        assert!(drawn != draw_game(&new_board(), &wide).unwrap(), "{}", option.setting.flag);
    }
}

#[test]
fn free_text_is_limited_and_passes_for_no_piece_and_no_escape() {
    let board = new_board();
    let position = board.position("red:1").unwrap();
    let is_free = |option: &&StyleOption| {
        matches!(option.flag.as_ref().unwrap().takes, Takes::One("TEXT") | Takes::Many("TEXT"))
    };
    for option in for_board_text().filter(is_free) {
        let draw = |text: &str| position.render(&with_value(Style::new(), option, text)?);
        assert_eq!(board.read(&draw("red:start").unwrap()).unwrap(), position);
        assert!(!draw("\u{1b}[2J").unwrap().contains('\u{1b}'), "{}", option.setting.flag);
        assert!(draw(&"long ".repeat(300)).is_err(), "{}", option.setting.flag);
    }
}

fn board_styles() -> impl Strategy<Value = Style> {
    let indices = (0..OPTIONS.len()).filter(|&index| {
        OPTIONS[index].flag.is_some() && OPTIONS[index].subjects != Subjects::Gardens
    });
    (select(&FORMATS[..]), subsequence(Vec::from_iter(indices), 0..4), any::<bool>()).prop_map(
        |(format, indices, color)| {
            let options = indices.into_iter().map(|index| &OPTIONS[index]);
            let style = Style::new().format(format).color(color && format == Format::Unicode);
            options.filter(|option| option.formats.contains(&format)).fold(style, with_example)
        },
    )
}

#[test]
fn no_option_is_lost_in_what_a_board_keeps() {
    let used = new_board();
    for (option, format) in with_flags().flat_map(|option| FORMATS.map(|format| (option, format))) {
        let plain = Style::new().format(format);
        for style in [plain.clone(), with_example(plain.clone(), option), plain] {
            let is_same = draw_game(&used, &style).ok() == draw_game(&new_board(), &style).ok();
            assert!(is_same, "{} changes more than it declares", option.setting.flag);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::with_cases(32) })]

    #[test]
    fn a_used_board_draws_like_a_new_one(styles in proptest::collection::vec(board_styles(), 2..6)) {
        let used = new_board();
        for style in styles {
            prop_assert!(draw_game(&used, &style).ok() == draw_game(&new_board(), &style).ok());
        }
    }
}
