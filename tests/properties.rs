//! Seeded property tests.

use std::io::{self, Read};

use boardwright::{Board, Format, Garden, GardenOptions, GardenReader, Slides, Style, compare};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(20),
        failure_persistence: None,
        ..Default::default()
    }
}

/// Gives out its bytes in reads of the given sizes, in turn.
struct Trickle<'a>(&'a [u8], std::iter::Cycle<std::vec::IntoIter<usize>>);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let size = self.1.next().unwrap().min(buffer.len());
        self.0.read(&mut buffer[..size])
    }
}

/// Every built-in board, and one that uses every key.
fn boards() -> impl Strategy<Value = Board> {
    let own = Board::from_toml(&include_bytes!("fixtures/format-1/board.toml")[..]).unwrap();
    let built_in = Board::built_in_names().map(|name| Board::built_in(name).unwrap());
    (select(built_in.chain([own]).collect::<Vec<_>>()), any::<bool>())
        .prop_map(|(board, one_based)| if one_based { board.one_based() } else { board })
}

/// A board and a list, made of those wishes that the board accepts.
fn positions() -> impl Strategy<Value = (Board, String)> {
    let player = select(vec!["", "", "r:", "g:", "y:", "b:", "a:", "p:"]);
    let place = prop_oneof![6 => 0..101u32, 3 => 9..14u32].prop_map(|square| square.to_string());
    let place = prop_oneof![8 => place, 1 => select(vec!["start".to_owned(), "home".to_owned()])];
    (boards(), vec((player, place), 0..24)).prop_map(|(board, mut wishes)| {
        wishes.sort_by_key(|(player, _)| !player.is_empty());
        let list = wishes.iter().fold("".to_owned(), |list, (player, place)| {
            let longer = format!("{list} {player}{place}");
            if board.position(&longer).is_ok() { longer } else { list }
        });
        (board, list)
    })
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

/// `text` with a few stretches replaced by troublesome pieces.
fn mangled(text: impl Strategy<Value = String>) -> impl Strategy<Value = String> {
    let pieces = "[-*#&.,;:'\"\\[\\]|+ \n\r\t0-9RSé·\u{1b}]{0,3}";
    (text, vec((any::<Index>(), 0..3usize, pieces), 0..4)).prop_map(|(text, edits)| {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, length, piece) in edits {
            let at = at.index(chars.len() + 1);
            chars.splice(at..(at + length).min(chars.len()), piece.chars());
        }
        chars.into_iter().collect()
    })
}

proptest! {
    #![proptest_config(config(256))]

    #[test]
    fn reading_a_drawing_gives_its_position((board, list) in positions(), unicode: bool, numbers: bool, color: bool) {
        let format = if unicode { Format::Unicode } else { Format::Text };
        let style = Style::new().format(format).numbers(numbers).color(color);
        let position = board.position(&list)?;
        let diagram = position.render(&style)?;
        let read = board.read(&diagram)?.list();
        prop_assert_eq!(&read, &position.list());

        let collapsed = diagram.split(' ').filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ");
        prop_assert_eq!(&board.read(&collapsed)?.list(), &read);
        let still = board.clone().with_slides(Slides::Never);
        prop_assert_eq!(still.position(&read)?.render(&style)?, diagram);
    }

    #[test]
    fn short_numbers_are_read_like_long_ones(squares in vec(0..120u32, 0..8)) {
        let board = Board::built_in("snakes-and-ladders")?;
        let long: String = squares.iter().map(|square| format!("{square:04};")).collect();
        let read = |list: &str| board.parse_squares(list).ok();
        let valid = squares.iter().all(|square| (1..=100).contains(square));
        prop_assert_eq!(read(&format!("{squares:?}")), valid.then(|| squares.clone()));
        prop_assert_eq!(read(&long), valid.then_some(squares));
    }

    #[test]
    fn a_streamed_board_is_the_rendered_one((board, list) in positions()) {
        let mut streamed = Vec::new();
        board.draw_all(format!("[{list}]\n[{list}]").as_bytes(), &mut streamed, &Style::new())?;
        let one = board.position(&list)?.to_string();
        prop_assert_eq!(String::from_utf8(streamed)?, format!("{one}\n{one}"));
    }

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
    fn counted_fields_equal_a_naive_count(fields in vec(gardens(1..4usize, 1..5usize), 1..4)) {
        let (mut text, mut answers) = (String::new(), Vec::new());
        for (index, field) in fields.iter().enumerate() {
            text += &format!("{} {}\n{}", field.len(), field[0].len(), lines(&spell(field, (".", "", false), false), "\n"));
            answers.push(format!("Field #{}:\n{}", index + 1, lines(&spell(field, ("0", "", false), true), "\n")));
        }
        prop_assert_eq!(annotate(text.as_bytes(), &GardenOptions::new()), answers.join("\n"));
    }

    #[test]
    fn any_list_is_placed_or_located(list in prop_oneof![".{0,12}", mangled(positions().prop_map(|(_, list)| list))]) {
        if let Err(error) = Board::sorry().position(&list) {
            prop_assert!(error.column().is_some() && error.report().contains('^'), "{}", error.report());
        }
    }

    #[test]
    fn a_changed_diagram_is_read_or_refused_and_compared(diagram in mangled(Just(include_str!("expected/sorry-0-20.txt").to_owned()))) {
        let board = Board::sorry();
        let original = board.place(&[0, 20])?;
        let same = board.read(&diagram).map_err(|error| error.report()).is_ok_and(|read| read.list() == original.list());
        prop_assert!(same || compare(&original, &diagram).is_err());
    }

    #[test]
    fn a_changed_board_file_loads_and_reads_back_or_is_located(file in mangled(Just(include_str!("fixtures/format-1/board.toml").to_owned()))) {
        match Board::from_toml(file.as_bytes()) {
            Ok(board) => prop_assert_eq!(board.read(&board.place(&[])?.to_string())?.list(), "[]"),
            Err(error) => prop_assert!(error.line().is_some(), "{}", error.report()),
        }
    }
}

proptest! {
    #![proptest_config(config(8))]

    /// A small garden is repeated until it is well past the look-ahead, so that it streams.
    #[test]
    fn streaming_equals_a_naive_count_wherever_reads_split(
        tile in gardens(2..4usize, 2..40usize),
        across in select(vec![1usize, 50, 7000]),
        spelling in select(vec![(" ", "", false), (".", "", false), ("·", "", false), ("-", " ", false)]),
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
