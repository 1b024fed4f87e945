use std::io::{self, Read};

use boardwright::{Garden, GardenOptions, GardenReader, Style, compare};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use crate::support::*;

/// Gives out its bytes in reads of the given sizes, in turn.
struct Trickle<'a>(&'a [u8], std::iter::Cycle<std::vec::IntoIter<usize>>);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

/// An empty cell, a separator, and whether there is a frame.
const SPELLINGS: [(&str, &str, bool); 12] = [
    (" ", "", false),
    (".", "", false),
    ("·", "", false),
    ("-", "", false),
    ("_", " ", false),
    (".", ", ", false),
    ("", ",", false),
    ("", ";", false),
    ("", "\t", false),
    ("-", "\t", false),
    (" ", "", true),
    ("-", " ", true),
];

fn gardens(
    rows: impl Strategy<Value = usize>,
    columns: impl Strategy<Value = usize>,
) -> impl Strategy<Value = Vec<Vec<bool>>> {
    (rows, columns, 0.0..1.0).prop_flat_map(|(rows, columns, density)| {
        vec(vec(prop::bool::weighted(density), columns), rows)
    })
}

/// The garden as text, with its counts if `counted`, worked out the plainest way.
fn spell(
    garden: &[Vec<bool>],
    (empty, gap, framed): (&str, &str, bool),
    counted: bool,
) -> Vec<String> {
    let near = |y: usize, x: usize| -> usize {
        let rows = garden.iter().take(y + 2).skip(y.saturating_sub(1));
        rows.flat_map(|row| row.iter().take(x + 2).skip(x.saturating_sub(1)))
            .filter(|&&f| f)
            .count()
    };
    let cell = |y: usize, x: usize| match (garden[y][x], if counted { near(y, x) } else { 0 }) {
        (true, _) => "*".to_owned(),
        (false, 0) => empty.to_owned(),
        (false, near) => near.to_string(),
    };
    let row = |y: usize| (0..garden[y].len()).map(|x| cell(y, x)).collect::<Vec<_>>().join(gap);
    let rows: Vec<String> = (0..garden.len()).map(row).collect();
    if !framed {
        return rows;
    }
    let border = format!("+{}+", "-".repeat(rows.first().map_or(0, |row| row.chars().count())));
    [border.clone()]
        .into_iter()
        .chain(rows.iter().map(|row| format!("|{row}|")))
        .chain([border])
        .collect()
}

fn lines(rows: &[String], end: &str) -> String {
    rows.iter().flat_map(|row| [row, end]).collect()
}

fn annotate(text: impl Read, options: &GardenOptions) -> String {
    let mut out = Vec::new();
    GardenReader::new(text, options).unwrap().annotate(&mut out, &Style::new()).unwrap();
    String::from_utf8(out).unwrap()
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn the_kernel_equals_a_naive_count(
        garden in gardens(0..6usize, prop_oneof![0..4usize, 4..70usize]),
        spelling in select(&SPELLINGS[..]),
        end in select(vec!["\n", "\r\n", "\r"]),
        utf16: bool,
        reads in vec(1..9usize, 1..4),
    ) {
        // One blank column is empty lines, which cannot be told from those around a garden.
        prop_assume!(!spelling.0.is_empty() || garden.first().is_none_or(|row| row.len() != 1));
        let (rows, counts) = (spell(&garden, spelling, false), spell(&garden, spelling, true));
        // Only a garden of flowers alone fits two spellings.
        let options = GardenOptions::new();
        let full = garden.iter().flatten().all(|&flower| flower);
        let options = if full { options.separator(spelling.1.chars().next()) } else { options };
        prop_assume!(!(full && spelling.1 == ", " || garden.iter().any(Vec::is_empty) && !spelling.1.is_empty()));

        let text = lines(&rows, end);
        let bytes: Vec<u8> = match utf16 {
            true => format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            false => text.into(),
        };
        let expected = lines(&counts, "\n");
        prop_assert_eq!(&annotate(Trickle(&bytes, reads.into_iter().cycle()), &options), &expected);
        prop_assert_eq!(&Garden::read(&bytes[..], &options)?.to_string(), &expected);
        let json = annotate(serde_json::to_string(&rows)?.as_bytes(), &options);
        prop_assert_eq!(serde_json::from_str::<Vec<String>>(&json)?, counts);
    }

    #[test]
    fn a_changed_or_shifted_answer_fails(
        garden in gardens(1..7usize, 2..5usize),
        spelling in select(&SPELLINGS[..4]),
        sparse in 0..4usize,
        (row, column, digit) in (0..6usize, 0..4usize, b'1'..b'9'),
        shift in 1..6usize,
    ) {
        // Whole rows without a count are what a comparison can lose.
        let keep = |y: usize| garden[y].iter().map(|&flower| flower && (sparse == 0 || y == sparse)).collect();
        let garden: Vec<Vec<bool>> = (0..garden.len()).map(keep).collect();
        let parsed: Garden = lines(&spell(&garden, spelling, false), "\n").parse()?;
        let right = spell(&garden, spelling, true);
        let stripped: Vec<String> = right.iter().map(|row| row.trim_end().into()).collect();
        prop_assert!(compare(&parsed, &lines(&stripped, "\r\n")).is_ok());

        let (mut changed, mut shifted) = (right.clone(), right.clone());
        let (row, column) = (row % right.len(), column % garden[0].len());
        changed[row] = right[row].chars().enumerate().map(|(x, cell)| if x == column { digit.into() } else { cell }).collect();
        shifted.rotate_left(shift % right.len());
        for wrong in [changed, shifted].into_iter().filter(|wrong| *wrong != right) {
            prop_assert!(compare(&parsed, &lines(&wrong, "\n")).is_err(), "{wrong:?} passes for {right:?}");
        }
    }

    #[test]
    fn counted_fields_equal_a_naive_count(fields in vec(gardens(1..4usize, 1..5usize), 1..4)) {
        let (mut text, mut answers) = (String::new(), Vec::new());
        for (index, field) in fields.iter().enumerate() {
            text += &format!("{} {}\n{}", field.len(), field[0].len(), lines(&spell(field, (".", "", false), false), "\n"));
            answers.push(format!("Field #{}:\n{}", index + 1, lines(&spell(field, ("0", "", false), true), "\n")));
        }
        prop_assert_eq!(annotate(text.as_bytes(), &GardenOptions::new()), answers.join("\n"));
    }
}

proptest! {
    #![proptest_config(config(12))]

    /// A small garden is repeated until it is well past the look-ahead, so that it streams.
    #[test]
    fn streaming_equals_a_naive_count_wherever_reads_split(
        tile in gardens(2..4usize, 2..40usize),
        across in select(vec![1usize, 50, 7000]),
        spelling in select(SPELLINGS.into_iter().filter(|spelling| !spelling.2).collect::<Vec<_>>()),
        end in select(vec!["\n", "\r\n"]),
        reads in vec(1..200_000usize, 1..5),
    ) {
        let tile: Vec<Vec<bool>> = tile.iter().map(|row| [&row[..], &[false]].concat().repeat(across)).collect();
        let (rows, counts) = (spell(&tile, spelling, false), spell(&[&tile[..], &tile, &tile].concat(), spelling, true));
        let block = lines(&rows, end);
        let middle = 2_000_000 / block.len();
        let [top, inner, bottom] = [0, 1, 2].map(|part| lines(&counts[part * rows.len()..][..rows.len()], "\n"));

        let text = block.repeat(middle + 2);
        let streamed = annotate(Trickle(text.as_bytes(), reads.into_iter().cycle()), &GardenOptions::new());
        prop_assert!(streamed == top + &inner.repeat(middle) + &bottom);
    }
}

proptest! {
    #![proptest_config(config(48))]

    /// Padding changes nothing in a rectangle, but has every row parsed by itself and the garden held whole.
    #[test]
    fn the_shortcuts_for_rows_give_what_the_general_parser_does(
        garden in gardens(90..110usize, 60..70usize),
        spelling in select(&SPELLINGS[..]),
        damage in proptest::option::of((0..15usize, 0..50usize)),
    ) {
        let mut rows = spell(&garden, spelling, false);
        if let Some((row, column)) = damage {
            let row = &mut rows[75 + row];
            let (at, old) = row.char_indices().nth(1 + column).unwrap();
            row.replace_range(at..at + old.len_utf8(), "?");
        }
        let text = lines(&rows, "\n");
        let outcome = |options: GardenOptions| {
            let mut out = Vec::new();
            let done = GardenReader::new(text.as_bytes(), &options).and_then(|mut reader| reader.annotate(&mut out, &Style::new()));
            done.map(|()| out).map_err(|error| error.to_string())
        };
        let quick = outcome(GardenOptions::new());
        prop_assert_eq!(quick.is_err(), damage.is_some());
        prop_assert_eq!(quick, outcome(GardenOptions::new().pad(true)));
    }
}
