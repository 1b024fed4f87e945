//! The two rules that `update` and the comparisons keep to.

use std::fs;

use assert_cmd::Command;
use boardwright::{Drawing, Format, Garden, Style, compare};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select, subsequence};
use tempfile::TempDir;

use crate::boards::positions;
use crate::support::*;

/// Each `@` becomes a number that no other line has, which tells the author's lines from ours.
const BLOCKS: [&str; 15] = [
    "```text\nprose @\n```\n",
    "![prose @](a.svg)\n",
    "<!-- prose @ -->\n",
    "<!-- boardwright flowers\n*.\n..\n-->\n",
    "<!-- boardwright draw 1 --crop 0-2 -->\n",
    "- prose @\n\n  <!-- boardwright draw 2 --crop 0-2 -->\n\n  prose @\n",
    "> <!-- boardwright draw 3 --crop auto -->\n> prose @\n",
    "<!-- boardwright draw 1 -o a.svg -->\n",
    "## prose @\n",
    "prose @\nprose @\n",
    "```\nprose @\n```\n",
    "```sh\nprose @\n```\n",
    "~~~\nprose @\n~~~\n",
    "prose @\n````\n```sh\nprose @\n```\n````\n",
    "1. prose @\n   ```\n   prose @\n   ```\n",
];

fn documents() -> impl Strategy<Value = String> {
    vec(select(&BLOCKS[..]), 1..7).prop_map(|blocks| {
        let text = format!("{}\n{}", BLOCKS[4], blocks.join("\n"));
        let numbered =
            |(index, line): (usize, &str)| line.replace('@', &format!("{index}.")) + "\n";
        text.lines().enumerate().map(numbered).collect()
    })
}

/// The exit status, and what went to standard error.
fn run(folder: &TempDir, args: &[&str]) -> (Option<i32>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_boardwright"));
    let output = command.args(args).current_dir(folder).output().unwrap();
    (output.status.code(), String::from_utf8(output.stderr).unwrap())
}

/// `PIECE` stands for a piece of the position, and `SQUARE` for a square of its board.
const OPTIONS: [&str; 14] = [
    "--move PIECE+4",
    "--move 'PIECE back 1=Two words'",
    "--move 'PIECE to SQUARE' --animate",
    "--arrow 'PIECE+3=A long label, this'",
    "--arrow PIECE,SQUARE",
    "--forbid PIECE+2=Never",
    "--mark SQUARE",
    "--label SQUARE=Here",
    "--values SQUARE=3",
    "--roll 3,4",
    "--rotate 90",
    "--numbers",
    "--wide",
    "--format unicode",
];

/// Whether `diff` finds the two texts the same, as text and then as positions.
fn verdicts(expected: &str, actual: &str) -> [bool; 2] {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("e"), expected).unwrap();
    fs::write(folder.path().join("a"), actual).unwrap();
    ["text", "position"].map(|what| run(&folder, &["diff", "e", "a", "--match", what]).0 == Some(0))
}

proptest! {
    #![proptest_config(config(48))]

    #[test]
    fn each_sentence_stays_in_the_file_or_is_quoted(document in documents(), edits in vec((0..5, any::<Index>(), any::<Index>()), 1..3)) {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.md");
        fs::write(&path, &document).unwrap();
        prop_assert_eq!(run(&folder, &["update", "a.md"]).0, Some(0), "{}", document);

        let updated = fs::read_to_string(&path).unwrap();
        let mut lines: Vec<&str> = updated.lines().collect();
        for (kind, at, other) in edits {
            let fences: Vec<usize> = (0..lines.len()).filter(|&at| lines[at].contains("```")).collect();
            let first = at.index(lines.len());
            let range = first..lines.len().min(first + 1 + other.index(6));
            match kind {
                0 if range.len() < lines.len() => _ = lines.drain(range),
                1 if !fences.is_empty() => _ = lines.remove(*at.get(&fences)),
                2 => lines.insert(first, lines[first]),
                3 => {
                    let moved = lines.remove(first);
                    lines.insert(other.index(lines.len() + 1), moved);
                }
                _ => {
                    let side = &lines[range.clone()];
                    let conflict = [&["<<<<<<< HEAD"], side, &["======="], side, &[">>>>>>> other"]].concat();
                    lines.splice(range, conflict);
                }
            }
        }
        let damaged = lines.join("\n") + "\n";
        fs::write(&path, &damaged).unwrap();
        let (status, said) = run(&folder, &["update", "a.md"]);
        let after = fs::read_to_string(&path).unwrap();
        for (at, _) in damaged.match_indices("prose") {
            let sentence = damaged[at..].split_inclusive('.').next().unwrap();
            prop_assert!(after.contains(sentence) || said.contains(sentence), "{}\n{}", sentence, damaged);
        }
        prop_assert!(status == Some(0) || status == Some(2) && after == damaged, "{}", damaged);
    }

    #[test]
    fn no_word_of_ours_is_taken_for_the_authors(
        (board, list) in positions(),
        options in subsequence(&OPTIONS[..], 1..4),
        (piece, square) in any::<(Index, Index)>(),
        is_picture: bool,
    ) {
        let pieces: Vec<_> = board.position(&list)?.pieces().map(|piece| piece.place()).collect();
        prop_assume!(!pieces.is_empty());
        let square = square.get(&Vec::from_iter(board.squares())).to_string();
        let options = options.join(" ").replace("PIECE", &piece.get(&pieces).to_string()).replace("SQUARE", &square);
        let output = if is_picture { "-o a.svg" } else { "" };
        let old = format!("draw -b b.toml '{list}' {options} {output}");

        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.md");
        fs::write(folder.path().join("b.toml"), board.source()).unwrap();
        fs::write(&path, format!("<!-- boardwright {old} -->\n")).unwrap();
        prop_assume!(run(&folder, &["update", "a.md"]).0 == Some(0));
        let drawn = fs::read_to_string(&path).unwrap();
        fs::write(&path, drawn.replace(&old, &format!("draw -b b.toml [] --crop {square} {output}"))).unwrap();
        let (_, said) = run(&folder, &["update", "a.md"]);
        // In wide text, a turn's label stands alone like a caption.
        prop_assert!(said.is_empty() || said.contains("| Two words\n"), "{}{}", drawn, said);
    }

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
