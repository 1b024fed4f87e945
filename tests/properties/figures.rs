use boardwright::{Annotation, Board, Format, Move, Position, Style};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use roxmltree::{Document, Node};

use crate::boards::positions;
use crate::support::*;

/// Left, top, right and bottom.
type Bounds = [f64; 4];
/// A kind of annotation, two places, and a text.
type Wish = (u8, Index, Index, String);

fn wishes() -> impl Strategy<Value = Vec<Wish>> {
    vec((0..5u8, any::<Index>(), any::<Index>(), "[A-Za-z]{4,9}( [a-z]{2,8}){0,4}"), 1..10)
}

/// Adds those wishes that are possible in `position`.
fn annotated(mut style: Style, board: &Board, position: &Position<'_>, wishes: &[Wish]) -> Style {
    let squares: Vec<u32> = board.squares().collect();
    let pieces: Vec<_> = position.pieces().map(|piece| piece.place()).collect();
    for (kind, first, second, text) in wishes {
        let walk = || [Move::walk(first.get(&pieces).clone(), 1 + second.index(9) as u32)];
        let annotation = match kind {
            0 if !pieces.is_empty() => Annotation::trail(walk()),
            1 if !pieces.is_empty() => Annotation::forbidden(walk()),
            2 => Annotation::arrow(*first.get(&squares), *second.get(&squares)),
            _ => Annotation::mark(*first.get(&squares)),
        };
        let annotation = annotation.text(text);
        if position.render(&Style::new().annotate(annotation.clone())).is_ok() {
            style = style.annotate(annotation);
        }
    }
    style
}

fn numbers(text: &str) -> Vec<f64> {
    text.split(|c: char| !c.is_ascii_digit() && c != '.' && c != '-')
        .filter_map(|word| word.parse().ok())
        .collect()
}

fn bounds(rect: Node<'_, '_>) -> Bounds {
    let [x, y, width, height] = ["x", "y", "width", "height"]
        .map(|name| rect.attribute(name).unwrap().parse::<f64>().unwrap());
    [x, y, x + width, y + height]
}

fn overlap(a: Bounds, b: Bounds) -> bool {
    a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3]
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn words_cover_no_square_piece_or_other_words((board, list) in positions(), wishes in wishes()) {
        let position = board.position(&list)?;
        let svg = position.render(&annotated(Style::new().format(Format::Svg), &board, &position, &wishes))?;
        let picture = Document::parse(&svg)?;
        let is_label = |node: &Node<'_, '_>| {
            node.has_tag_name("rect") && node.attribute("fill") == Some("#ffffff") && node.attribute("stroke-width") == Some("2")
        };
        let labels: Vec<Bounds> = picture.descendants().filter(is_label).map(bounds).collect();
        prop_assert!(labels.len() >= usize::from(wishes.iter().any(|wish| wish.0 > 2)));

        let squares = board.squares().map(|square| {
            let cell = board.cell(square).unwrap();
            [cell.column, cell.row, cell.column + 1, cell.row + 1].map(|count| 40.0 * count as f64)
        });
        let pieces = picture.descendants().filter(|node| node.has_tag_name("g")).filter_map(|group| {
            let [x, y, scale] = numbers(group.attribute("transform")?)[..] else { return None };
            Some([x - 13.0 * scale, y - 16.0 * scale, x + 13.0 * scale, y + 16.0 * scale])
        });
        let mut taken: Vec<Bounds> = squares.chain(pieces).collect();
        let view = numbers(picture.root_element().attribute("viewBox").unwrap());
        for label in labels {
            prop_assert!(!taken.iter().any(|&other| overlap(label, other)), "{label:?} in {svg}");
            prop_assert!(view[0] < label[0] && view[1] < label[1] && label[2] < view[0] + view[2] && label[3] < view[1] + view[3]);
            taken.push(label);
        }
    }

    #[test]
    fn a_figure_is_read_as_its_position_or_refused(
        (board, list) in positions(),
        wishes in wishes(),
        degrees in select(&[0, 90, 180, 270]),
        roll in select(&["", "3", "6,6,12", "| R |"]),
        (wide, unicode, numbers) in any::<(bool, bool, bool)>(),
    ) {
        let position = board.position(&list)?;
        let mut style = Style::new().format(if unicode { Format::Unicode } else { Format::Text }).rotate(degrees).numbers(numbers);
        if !roll.is_empty() {
            style = style.roll(roll);
        }
        if wide {
            let figure = position.render(&annotated(style.wide(true), &board, &position, &wishes))?;
            prop_assert!(board.read(&figure).is_err(), "{figure}");
        } else {
            let figure = position.render(&style)?;
            prop_assert_eq!(board.read(&figure).map_err(|error| TestCaseError::fail(format!("{error:?}\n{figure}")))?, position);
        }
    }
}
