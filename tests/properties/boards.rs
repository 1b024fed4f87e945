use boardwright::{Annotation, Board, Format, Place, Slides, Style, compare};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use toml::{Table, Value};

use crate::support::*;

const FILES: [&str; 2] = [
    include_str!("../fixtures/format-1/board.toml"),
    include_str!("../fixtures/format-2/board.toml"),
];

/// Every built-in board, and for each format one that uses every key.
fn boards() -> impl Strategy<Value = Board> {
    let own = FILES.map(|file| Board::from_toml(file.as_bytes()).unwrap());
    let built_in = Board::built_in_names().map(|name| Board::built_in(name).unwrap());
    (select(built_in.chain(own).collect::<Vec<_>>()), any::<bool>())
        .prop_map(|(board, one_based)| if one_based { board.one_based() } else { board })
}

/// A board and a list that it must accept. What is possible is read from the board's file, so that
/// a board that wrongly refuses a list cannot filter it out.
pub fn positions() -> impl Strategy<Value = (Board, String)> {
    (boards(), vec((any::<Index>(), any::<Index>(), 0..10), 0..24)).prop_map(|(board, wishes)| {
        let file: Table = toml::from_str(board.source()).unwrap();
        let tables =
            |key: &str| file.get(key).map_or(Vec::new(), |list| list.as_array().unwrap().clone());
        let number = |table: &Value, key: &str| table.get(key).and_then(Value::as_integer);
        let steps = |leg: &str| leg.trim_start_matches(char::is_alphabetic).parse().unwrap_or(1);
        let owners = tables("paths").into_iter().flat_map(|path| {
            let length = path["walk"].as_str().unwrap().split_whitespace().map(steps).sum();
            vec![path.get("owner").cloned(); length]
        });
        let (owners, players): (Vec<_>, _) = (owners.collect(), tables("players"));
        let first = file.get("first").map_or(0, |first| first.as_integer().unwrap());
        let shown_first = i64::from(*board.squares().start());

        let mut pieces: Vec<(Option<&str>, String, Option<i64>)> = Vec::new();
        for (who, square, kind) in wishes {
            let player = players.get(who.index(players.len() + 2));
            let name = player.map(|player| player["name"].as_str().unwrap());
            // A few low squares come up often, so that pieces meet.
            let index = square.index(if kind < 3 { 5 } else { owners.len() });
            let given = first + index as i64;
            let slide =
                tables("slides").into_iter().find(|slide| number(slide, "from") == Some(given));
            let end = slide.map_or(given, |slide| number(&slide, "to").unwrap());
            let has = |key: &str| player.is_some_and(|p| p.get(key).or(file.get(key)).is_some());
            let (place, end) = match kind {
                8 if has("start") => ("start".into(), None),
                9 if has("home") => ("home".into(), None),
                _ => ((shown_first + index as i64).to_string(), Some(end)),
            };
            let is_own = |owner: &Value| {
                player.is_none_or(|p| *owner == p["name"] || Some(owner) == p.get("letter"))
            };
            let taken =
                end.is_some() && !file.contains_key("stack") && pieces.iter().any(|p| p.2 == end);
            let most = player.and_then(|player| number(player, "pieces")).unwrap_or(i64::MAX);
            let has_more = (pieces.iter().filter(|piece| piece.0 == name).count() as i64) < most;
            if has_more && !taken && (end.is_none() || owners[index].as_ref().is_none_or(is_own)) {
                pieces.push((name, place, end));
            }
        }
        pieces.sort_by_key(|piece| piece.0.is_some());
        let entry = |(name, place, _): &(Option<&str>, String, _)| {
            name.map_or(place.clone(), |name| format!("{name}:{place}"))
        };
        let list = pieces.iter().map(entry).collect::<Vec<_>>().join(" ");
        (board, list)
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
    fn annotations_on_start_and_home_do_not_change_what_is_read(
        (board, list) in positions(),
        notes in vec((any::<Index>(), any::<Index>(), 0..4), 1..6),
        unicode: bool,
        numbers: bool,
    ) {
        let areas = board.players().flat_map(|name| [Place::start(name), Place::home(name)]);
        let areas: Vec<Place> = areas.filter(|area| board.cell(area.clone()).is_some()).collect();
        prop_assume!(!areas.is_empty());
        let squares: Vec<u32> = board.squares().collect();
        let mut style = Style::new().format(if unicode { Format::Unicode } else { Format::Text });
        for (area, square, kind) in notes {
            let (area, square) = (area.get(&areas).clone(), *square.get(&squares));
            style = style.annotate(match kind {
                0 => Annotation::mark(area),
                1 => Annotation::mark(area).text("Here"),
                2 => Annotation::arrow(area, square),
                _ => Annotation::arrow(square, area),
            });
        }
        let position = board.position(&list)?;
        let diagram = position.render(&style.numbers(numbers))?;
        prop_assert_eq!(board.read(&diagram)?.list(), position.list(), "{}", diagram);
    }


    #[test]
    fn streamed_boards_are_the_rendered_ones((board, list) in positions()) {
        let entries: Vec<&str> = list.split_whitespace().collect();
        let lists: Vec<String> = (0..entries.len() + 3).map(|end| format!("[{}]", entries[..end.saturating_sub(2)].join(" "))).collect();
        let mut streamed = Vec::new();
        board.draw_all(lists.join("\n").as_bytes(), &mut streamed, &Style::new())?;
        let rendered: Vec<String> = lists.iter().map(|list| board.position(list).unwrap().to_string()).collect();
        prop_assert_eq!(String::from_utf8(streamed)?, rendered.join("\n"));
    }

    #[test]
    fn the_shortcut_for_bare_numbers_draws_what_the_general_code_does(
        name in select(Board::built_in_names().collect::<Vec<_>>()),
        lines in vec(prop_oneof![
            20 => "[0-6]?[0-9]((,| |, )[0-6]?[0-9]){0,2}",
            20 => vec(0..64u32, 0..4).prop_map(|squares| format!("{squares:?}")),
            1 => "[\\[\\]0-9, .-]{0,6}",
            1 => Just("move 1+1".to_owned()),
        ], 0..12),
    ) {
        let board = Board::shared(name)?;
        let draw = |log: String| {
            let mut text = Vec::new();
            let outcome = board.draw_all(log.as_bytes(), &mut text, &Style::new());
            (text, outcome.map_err(|error| (error.line(), error.message())))
        };
        // A line that begins with a space is never taken by the shortcut.
        let general = lines.iter().map(|line| format!(" {line}\n")).collect();
        prop_assert_eq!(draw(lines.iter().map(|line| format!("{line}\n")).collect()), draw(general));
    }

    #[test]
    fn bare_squares_are_placed_like_a_players_literal(squares in vec(0..82u32, 0..5)) {
        let board = Board::sorry().with_slides(boardwright::Slides::Always);
        let ends = |list: &str| board.position(list).map(|all| all.pieces().map(|piece| piece.square()).collect::<Vec<_>>()).ok();
        prop_assume!(squares.iter().all(|square| !(65..80).contains(square)));
        prop_assert_eq!(ends(&format!("{squares:?}")), ends(&format!("{{\"yellow\": {squares:?}}}")));
    }

    #[test]
    fn a_json_string_is_escaped_only_where_it_has_to_be(label in "[a\"\\\\\u{1}\t\u{7f}é]{0,40}") {
        let board = Board::sorry();
        let json = board.place(&[1])?.play(&format!("1+1=<{label}>"))?.render(&Style::new().format(Format::Json))?;
        let escaped = serde_json::to_string(&format!("<{label}>"))?;
        prop_assert!(json.contains(&escaped), "{}", json);
    }

    #[test]
    fn any_list_is_placed_or_located(list in prop_oneof![".{0,12}", mangled(positions().prop_map(|(_, list)| list))]) {
        if let Err(error) = Board::sorry().position(&list) {
            prop_assert!(error.column().is_some() && error.report().contains('^'), "{}", error.report());
        }
    }

    #[test]
    fn a_changed_diagram_is_read_or_refused_and_compared(diagram in mangled(Just(include_str!("../expected/sorry-0-20.txt").to_owned()))) {
        let board = Board::sorry();
        let original = board.place(&[0, 20])?;
        let same = board.read(&diagram).map_err(|error| error.report()).is_ok_and(|read| read.list() == original.list());
        prop_assert!(same || compare(&original, &diagram).is_err());
    }

    #[test]
    fn a_changed_board_file_loads_and_reads_back_or_is_located(file in mangled(select(&FILES[..]).prop_map(str::to_owned))) {
        match Board::from_toml(file.as_bytes()) {
            Ok(board) => prop_assert_eq!(board.read(&board.place(&[])?.to_string())?.list(), "[]"),
            Err(error) => prop_assert!(error.line().is_some(), "{}", error.report()),
        }
    }
}
