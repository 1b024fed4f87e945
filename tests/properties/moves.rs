use boardwright::{Annotation, Board, Format, Move, Place, Position, Slides, Style, Theme};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::Index;

use crate::boards::positions;
use crate::support::*;

/// A kind of move, two pieces and a number, to be made sense of in a position.
type Wish = (u8, Index, Index, u32);

fn games() -> impl Strategy<Value = ((Board, String), Vec<Wish>)> {
    (positions(), vec((0..6u8, any::<Index>(), any::<Index>(), 1..20u32), 1..6))
}

fn place_of(position: &Position<'_>, index: Index) -> Option<Place> {
    let pieces: Vec<_> = position.pieces().collect();
    (!pieces.is_empty()).then(|| index.get(&pieces).place())
}

/// Plays those wishes that are possible, as values and as text, which must agree.
fn play<'b>(mut position: Position<'b>, wishes: &[Wish]) -> Position<'b> {
    for &(kind, first, second, number) in wishes {
        let Some((piece, other)) = place_of(&position, first).zip(place_of(&position, second))
        else {
            break;
        };
        let (text, value) = match kind {
            0 | 1 => (format!("{piece}+{number}"), Move::walk(piece, number)),
            2 => (format!("{piece} back {number}"), Move::back(piece, number)),
            3 => (format!("{piece} to {number}"), Move::put(piece, number)),
            4 => (
                format!("{piece} via {number} to {}", number + 9),
                Move::via(piece, [number], number + 9),
            ),
            _ => (format!("{piece} swap {other}"), Move::swap(piece, other)),
        };
        let (from_text, from_value) = (position.play(&text), position.play_moves([value]));
        assert_eq!(
            from_text.as_ref().map(Position::to_string).ok(),
            from_value.as_ref().map(Position::to_string).ok()
        );
        match from_text {
            Ok(after) => position = after,
            Err(error) => assert!(error.report().contains('^'), "{error:?}"),
        }
    }
    position
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn no_piece_appears_or_vanishes(((board, list), wishes) in games()) {
        let before = board.position(&list)?;
        let after = play(before.clone(), &wishes);
        prop_assert!(before.pieces().map(|p| p.player()).eq(after.pieces().map(|p| p.player())));
        // What a move leaves is a position that could have been listed.
        let still = board.clone().with_slides(Slides::Never);
        prop_assert_eq!(still.position(&after.list())?.list(), after.list());
    }

    #[test]
    fn a_list_by_route_names_the_same_position(((board, list), wishes) in games()) {
        let board = board.with_slides(Slides::Never);
        let (diagram, by_route) = (play(board.position(&list)?, &wishes).without_moves(), board.clone().by_route());
        let owned = diagram.pieces().filter(|piece| piece.player().is_some());
        let list: Vec<String> = owned.map(|piece| piece.place().to_string().replace(':', if piece.square().is_some() { ":@" } else { ":" })).collect();
        let position = by_route.position(&list.join(" "))?;
        prop_assert_eq!(&by_route.position(&position.list())?, &position);
        prop_assert_eq!(&by_route.read(&position.to_string())?, &position);
    }

    #[test]
    fn new_numbers_change_no_rule(order in Just(Vec::from_iter(0..80u32)).prop_shuffle(), red in 0..60u32, steps in 1..13u32) {
        let file = format!("format = 3\nname = 'b'\nbase = 'sorry'\nrenumber = {order:?}");
        let (base, variant) = (Board::sorry(), Board::from_toml(file.as_bytes())?);
        let new = |old: u32| order.iter().position(|&one| one == old).unwrap() as u32;
        let grid = |board: &Board, red: u32, blue: u32| {
            let before = board.arrange([Place::square("red", red), Place::square("blue", blue)]).ok()?;
            Some(before.play_moves([Move::walk(red, steps)]).ok()?.without_moves().to_string())
        };
        prop_assert_eq!(grid(&variant, new(red), new(37)), grid(&base, red, 37));
    }

    #[test]
    fn reading_a_drawn_move_gives_its_result(
        ((board, list), wishes) in games(),
        notes in vec((10..14u32, 0..3u8, "[a-cBR*:= ]{0,3}|red:start"), 0..4),
        caption in prop::option::of("(red|a):(start|7)[ ,a]{0,3}|[#o>< ]{1,40}|.{0,9}"),
        unicode: bool,
        numbers: bool,
    ) {
        let after = play(board.position(&list)?, &wishes);
        let format = if unicode { Format::Unicode } else { Format::Text };
        let mut style = caption.into_iter().fold(Style::new().format(format).numbers(numbers), Style::caption);
        for (square, kind, text) in notes {
            let annotation = if kind == 0 { Annotation::arrow(square, square + 1) } else { Annotation::mark(square) };
            style = style.annotate(annotation.text(text));
        }
        let diagram = after.render(&style)?;
        let read = board.read(&diagram).map_err(|error| format!("{diagram}{error:?}"));
        prop_assert_eq!(read.map(|read| read.list()), Ok(after.list()));
    }
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn a_picture_is_well_formed_and_in_print_grey(((board, list), wishes) in games(), crop: bool, animate: bool) {
        let style = Style::new().format(Format::Svg).theme(Theme::Print).animate(animate);
        let picture = play(board.position(&list)?, &wishes).render(&if crop { style.crop_auto() } else { style })?;
        let picture = roxmltree::Document::parse(&picture)?;
        for value in picture.descendants().flat_map(|node| node.attributes()).map(|attribute| attribute.value()) {
            prop_assert!(!value.contains("NaN") && !value.contains("inf,"), "{value}");
            prop_assert!(value.strip_prefix('#').is_none_or(|hex| hex == hex[..2].repeat(3)), "{value}");
        }
    }
}
