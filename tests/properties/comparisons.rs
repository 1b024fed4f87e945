//! No comparison passes what differs.

use std::fs;

use boardwright::{Drawing, Format, Garden, Style, compare};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tempfile::TempDir;

use crate::boards::positions;
use crate::support::*;

/// Whether `diff` finds the two texts the same, as text and then as positions.
fn verdicts(expected: &str, actual: &str) -> [bool; 2] {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("e"), expected).unwrap();
    fs::write(folder.path().join("a"), actual).unwrap();
    ["text", "position"]
        .map(|what| status(&folder, &["diff", "e", "a", "--match", what]) == Some(0))
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn another_position_fails_every_comparison(
        (board, list) in positions(),
        at: Index,
        format in select(&[Format::Text, Format::Unicode, Format::Json][..]),
        numbers: bool,
        is_cropped: bool,
    ) {
        let mut entries: Vec<&str> = list.split_whitespace().collect();
        prop_assume!(!entries.is_empty());
        entries.remove(at.index(entries.len()));
        let [whole, other] = [board.position(&list)?, board.position(&entries.join(" "))?];
        let mut style = Style::new().format(format);
        if format != Format::Json {
            style = style.numbers(numbers);
            style = if is_cropped { style.crop(board.squares().take(6)) } else { style };
        }
        let texts = [whole.render(&style)?, other.render(&style)?];
        prop_assume!(texts[0] != texts[1]);
        prop_assert!(compare(Drawing::of_positions(&[whole], &style)?, &texts[1]).is_err());
        prop_assert!(compare(&texts[1], &texts[0]).is_err());

        let beside = texts.each_ref().map(|text| format!("{}\n{text}", include_str!("../expected/sorry-0-20.txt")));
        prop_assert_eq!(verdicts(&texts[0], &texts[1]), [false; 2], "{}{}", texts[0], texts[1]);
        if format != Format::Json {
            prop_assert_eq!(verdicts(&beside[1], &beside[0]), [false; 2], "{}{}", texts[0], texts[1]);
        }
    }

    #[test]
    fn another_cell_fails_every_comparison(
        seed: u64,
        at: Index,
        new in select(&["", "*", "7", "X", "11"][..]),
        format in select(&[Format::Text, Format::Unicode, Format::Json][..]),
        title in select(&["", "Mine:\n"][..]),
    ) {
        let (garden, style) = ([Garden::random(3, 4, 3, seed)?], Style::new().format(format));
        let right = garden[0].render(&style)?;
        let cells: Vec<(usize, &str)> = right.match_indices(|c: char| c.is_ascii_digit() || "*.✿·".contains(c)).collect();
        let &(start, old) = at.get(&cells);
        // Without its only dot, a garden is one of spaces whose trailing space an editor has stripped.
        prop_assume!(old != new && !(new.is_empty() && right.matches('.').count() == 1 && old == "."));
        let title = if format == Format::Text { title } else { "" };
        let wrong = format!("{title}{}{new}{}", &right[..start], &right[start + old.len()..]);
        prop_assert!(compare(Drawing::of_gardens(&garden, &style)?, &wrong).is_err());
        prop_assert_eq!(verdicts(&wrong, &right), [false; 2], "{}", wrong);
        prop_assert_eq!(verdicts(&right, &wrong), [false; 2], "{}", wrong);
    }
}
