//! `update` loses no edit, wherever it was made.

use std::fs;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use tempfile::TempDir;

use crate::support::*;

/// Each `@` becomes a number that no other block has.
const BLOCKS: [&str; 11] = [
    "<!-- boardwright draw 1 --crop 0-3 -->\n",
    "<!-- boardwright draw 1 --crop 0-3 -o @.svg -->\n",
    "<!-- boardwright draw 1 --format json -->\n",
    "<!-- boardwright flowers\n*.\n..\n-->\n",
    "- prose\n\n  <!-- boardwright draw 1 --crop 0-3 -->\n\n  prose\n",
    "> <!-- boardwright draw 1 --crop 0-3 -o @.svg -->\n> prose\n",
    "<!-- boardwright draw 1 --crop 0-3 -o @.svg -->\n\n<img src=\"@.svg\">\n",
    "## prose\n\n```text\nprose\n```\n",
    "<!-- prose -->\n",
    "![prose](photo.png)\n",
    "~~~sh\nprose\n~~~\n",
];

/// What is typed. boardwright never draws a `§`, so each that is lost was the author's.
const TYPED: [&str; 8] = [
    "§",
    " § ",
    "\n§\n",
    "\n\n§\n\n",
    "\n```text\n§\n```\n",
    "\n\n![§](1.svg)\n\n",
    "<!-- § -->",
    "`§`",
];

#[derive(Clone, Debug)]
enum Edit {
    Type(Index, &'static str),
    TypeAtLineEnd(Index, &'static str),
    DeleteLines(Index, usize),
    MoveLine(Index, Index),
}

fn edits() -> impl Strategy<Value = Edit> {
    prop_oneof![
        (any::<Index>(), select(&TYPED[..])).prop_map(|(at, text)| Edit::Type(at, text)),
        (any::<Index>(), select(&TYPED[..])).prop_map(|(at, text)| Edit::TypeAtLineEnd(at, text)),
        (any::<Index>(), 1..4usize).prop_map(|(at, count)| Edit::DeleteLines(at, count)),
        any::<(Index, Index)>().prop_map(|(from, to)| Edit::MoveLine(from, to)),
    ]
}

fn apply(edit: &Edit, text: &str) -> String {
    let mut lines: Vec<String> = text.split('\n').map(String::from).collect();
    match *edit {
        Edit::Type(at, typed) => {
            let mut chars: Vec<String> = text.chars().map(String::from).collect();
            chars.insert(at.index(chars.len() + 1), typed.into());
            return chars.concat();
        }
        Edit::TypeAtLineEnd(at, typed) => *at.get_mut(&mut lines) += typed,
        Edit::DeleteLines(at, count) => {
            let first = at.index(lines.len());
            lines.drain(first..lines.len().min(first + count));
        }
        Edit::MoveLine(from, to) => {
            let moved = lines.remove(from.index(lines.len()));
            lines.insert(to.index(lines.len() + 1), moved);
        }
    }
    lines.join("\n")
}

/// The names and texts of the files in `folder`, with the document last.
fn files(folder: &TempDir) -> Vec<(String, String)> {
    let file = |entry: fs::DirEntry| {
        (entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).unwrap())
    };
    let mut files: Vec<_> = fs::read_dir(folder).unwrap().flatten().map(file).collect();
    files.sort_by_key(|(name, _)| (name == "a.md", name.clone()));
    files
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn either_nothing_is_written_or_every_edit_is_still_there(
        blocks in vec(select(&BLOCKS[..]), 0..5),
        edits in vec((edits(), proptest::option::weighted(0.2, any::<Index>())), 1..4),
    ) {
        let folder = TempDir::new().unwrap();
        let path = |name: &str| folder.path().join(name);
        let blocks = [BLOCKS[0]].into_iter().chain(blocks).enumerate();
        let blocks: Vec<_> = blocks.map(|(index, block)| block.replace('@', &index.to_string())).collect();
        fs::write(path("a.md"), blocks.join("\n")).unwrap();
        prop_assert_eq!(status(&folder, &["update", "a.md"]), Some(0));

        // Every board becomes stale, so that there is something to replace.
        let drawn = fs::read_to_string(path("a.md")).unwrap();
        fs::write(path("a.md"), drawn.replace("draw 1", "draw 2")).unwrap();
        for (edit, file) in edits {
            let files = files(&folder);
            let (name, text) = file.map_or(&files[files.len() - 1], |file| file.get(&files));
            fs::write(path(name), apply(&edit, text)).unwrap();
        }

        let before = files(&folder);
        if status(&folder, &["update", "a.md"]) != Some(0) {
            prop_assert_eq!(files(&folder), before);
            prop_assert_ne!(status(&folder, &["check", "a.md"]), Some(0));
            return Ok(());
        }
        prop_assert_eq!(status(&folder, &["check", "a.md"]), Some(0));
        for (name, old) in before {
            let new = fs::read_to_string(path(&name)).unwrap();
            for words in ["§", "prose"] {
                prop_assert!(new.matches(words).count() >= old.matches(words).count(), "{}\n{}", old, new);
            }
        }
    }
}
