//! The library's own work, without a process or files: `cargo bench`.

use std::io;

use boardwright::{Board, Format, Garden, GardenOptions, GardenReader, Style};
use divan::counter::{BytesCount, ItemsCount};
use divan::{Bencher, black_box};

fn main() {
    divan::main();
}

/// About four million cells with `.` for an empty one, 15% of them flowers.
fn garden(columns: usize) -> String {
    let rows = 4_000_000 / columns;
    let garden = Garden::random(rows, columns, rows * columns * 15 / 100, 1).unwrap();
    garden.to_string().replace(|c: char| c.is_ascii_digit(), ".")
}

fn annotate(bencher: Bencher<'_, '_>, text: &str) {
    bencher.counter(BytesCount::of_str(text)).bench(|| {
        let mut reader = GardenReader::new(text.as_bytes(), &GardenOptions::new()).unwrap();
        reader.annotate(black_box(&mut io::sink() as &mut dyn io::Write), &Style::new()).unwrap();
    });
}

#[divan::bench(args = [3, 2_000, 1_000_000])]
fn garden_by_columns(bencher: Bencher<'_, '_>, columns: usize) {
    annotate(bencher, &garden(columns));
}

#[divan::bench(args = ["crlf", "middle dot", "separated"], sample_count = 10)]
fn garden_by_spelling(bencher: Bencher<'_, '_>, spelling: &str) {
    let plain = garden(2_000);
    let text = match spelling {
        "crlf" => plain.replace('\n', "\r\n"),
        "middle dot" => plain.replace('.', "·"),
        _ => plain.replace('.', ". ").replace('*', "* "),
    };
    annotate(bencher, &text);
}

#[divan::bench(args = [Format::Text, Format::Unicode, Format::Json], sample_count = 20)]
fn boards_by_format(bencher: Bencher<'_, '_>, format: Format) {
    const BOARDS: usize = 1_000;
    let lists = "[1, 3, 5, 12, 18, 20, 33, 35, 41, 47, 50, 58, 61, 66, 72, 79]\n".repeat(BOARDS);
    let (board, style) = (Board::sorry(), Style::new().format(format));
    bencher.counter(ItemsCount::new(BOARDS)).bench(|| {
        let mut sink = io::sink();
        board.draw_all(lists.as_bytes(), black_box(&mut sink as &mut dyn io::Write), &style)
    });
}

/// One call for one position, as a program makes it.
#[divan::bench(args = [Format::Text, Format::Svg])]
fn one_board(bencher: Bencher<'_, '_>, format: Format) {
    let (board, style) = (Board::sorry(), Style::new().format(format));
    let position = board.position("yellow:31,start*3 green:37,start*3 red:3,8,start,home").unwrap();
    bencher.bench(|| position.render(&style));
}

#[divan::bench]
fn load_a_board() -> Board {
    Board::from_toml(Board::sorry().source().as_bytes()).unwrap()
}
