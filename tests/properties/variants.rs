//! Board format 3: boards that are drawn from their paths, and variants of the built-in ones.

use boardwright::{Board, Format, Style};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use crate::support::*;

const FILES: [&str; 2] = [
    include_str!("../fixtures/format-3/track.toml"),
    include_str!("../fixtures/format-3/variant.toml"),
];

/// A walk that winds down the page, so that it never crosses itself.
fn walks() -> impl Strategy<Value = String> {
    vec((any::<bool>(), 1..4usize), 1..5).prop_map(|rows| {
        let leg = |(goes_right, length)| format!("{}{length}", if goes_right { 'R' } else { 'L' });
        format!("0,12 {}", rows.into_iter().map(leg).collect::<Vec<_>>().join(" D "))
    })
}

proptest! {
    #![proptest_config(config(64))]

    #[test]
    fn a_board_without_a_template_reads_back(
        walk in walks(),
        cell_width in 1..6usize,
        label in "[A-Za-z#*]{1,5}",
        square: Index,
        format in select(&[Format::Text, Format::Unicode][..]),
    ) {
        let file = format!(
            "format = 3\nname = 'b'\ncell_width = {cell_width}\npaths = [{{ walk = '{walk}' }}]\n\
             faces = [{{ squares = 1, label = '{label}' }}]\nplayers = [{{ name = 'red' }}]"
        );
        let board = Board::from_toml(file.as_bytes())?;
        let position = board.position(&format!("red:{}", square.index(board.squares().count())))?;
        let drawn = position.render(&Style::new().format(format))?;
        prop_assert_eq!(board.read(&drawn)?, position);
    }

    #[test]
    fn a_renumbered_variant_puts_a_piece_where_its_base_does(
        name in select(Vec::from_iter(Board::built_in_names())),
        (split, square) in any::<(Index, Index)>(),
    ) {
        let base = Board::built_in(name)?;
        let mut numbers = Vec::from_iter(base.squares());
        let (first, count) = (numbers[0], numbers.len());
        numbers.rotate_left(split.index(count));
        let order = Vec::from_iter(numbers.iter().map(u32::to_string)).join(",");
        let file = format!("format = 3\nname = 'b'\nbase = '{name}'\nrenumber = '{order}'");
        // A number of three digits has no room beside the mark of a snake.
        let Ok(variant) = Board::from_toml(file.as_bytes()) else {
            prop_assert_eq!(name, "snakes-and-ladders");
            return Ok(());
        };
        let rank = square.index(count);
        let [ours, theirs] = [variant.place(&[first + rank as u32])?, base.place(&[numbers[rank]])?];
        prop_assert_eq!(ours.pieces().next().unwrap().cell(), theirs.pieces().next().unwrap().cell());
        prop_assert_eq!(variant.read(&ours.to_string())?, ours);
    }

    #[test]
    fn a_changed_file_loads_and_reads_back_or_is_located(file in mangled(select(&FILES[..]).prop_map(str::to_owned))) {
        match Board::from_toml(file.as_bytes()) {
            Ok(board) => prop_assert_eq!(board.read(&board.place(&[])?.to_string())?.list(), "[]"),
            Err(error) => prop_assert!(error.line() <= Some(file.lines().count() + 1) && error.line().is_some(), "{}", error.report()),
        }
    }
}
