//! Uses the public items that the manual and the crate's front page show. A change that
//! needs an edit here, other than an addition, breaks programs that follow them.

use std::error::Error as _;
use std::io;

use boardwright::{
    Answer, Board, Cell, Drawing, Error, ErrorKind, Format, Garden, GardenOptions, GardenReader,
    Hunt, Mismatch, NurInUnseremGartenException, Piece, Position, Slides, Style, Theme,
    assert_board, compare,
};
use pretty_assertions::assert_eq;

const FIRST: &str = include_str!("expected/sorry-0-20.txt");

#[test]
fn traits() {
    fn value<T: Clone + std::fmt::Debug + Send + Sync>() {}
    fn key<T: Copy + Eq + std::hash::Hash>() {}
    fn error<T: std::error::Error + Send + Sync + 'static>() {}
    value::<(Board, Position<'_>, Piece<'_>, Garden, GardenOptions, Hunt, Style, Drawing<'_>)>();
    key::<(Answer, Cell, ErrorKind, Format, Slides, Theme, NurInUnseremGartenException)>();
    error::<Error>();
    error::<Mismatch>();
    error::<NurInUnseremGartenException>();
    assert_eq!(Slides::default(), Slides::Others);
    assert!(Cell { row: 0, column: 9 } < Cell::new(1, 0));
}

#[test]
fn boards() -> Result<(), Error> {
    let names: Vec<&'static str> = Board::built_in_names().take(3).collect();
    assert_eq!(names, ["sorry", "ludo", "snakes-and-ladders"]);
    let board: Board = Board::from_toml(Board::built_in("sorry")?.source().as_bytes())?;
    assert_eq!((board.name(), board.description().is_empty()), ("sorry", false));

    assert_eq!(board.place(&[0u32, 20])?.to_string(), FIRST);
    assert_eq!(board.read(FIRST)?.list(), "[0, 24]");
    assert_eq!(board.position("0 20")?.render(&Style::default())?, FIRST);
    let mut drawn = Vec::new();
    board.draw_all(&b"0 20\n"[..], &mut drawn, &Style::new())?;
    assert_eq!(drawn, FIRST.as_bytes());

    for (rule, list) in [(Slides::Never, "yellow:6,21"), (Slides::Others, "yellow:6,25")] {
        assert_eq!(Board::sorry().one_based().with_slides(rule).position("y:6,21")?.list(), list);
    }
    let pieces: Vec<Piece<'_>> = board.position("20 red:start,home")?.pieces().collect();
    let facts = |p: &Piece<'_>| (p.given(), p.square(), p.cell());
    assert_eq!(facts(&pieces[0]), (Some(20), Some(24), Cell::new(2, 0)));
    assert_eq!(facts(&pieces[1]), (None, None, Cell::new(1, 4)));
    assert_eq!((pieces[2].player(), pieces[2].place().is_home()), (Some("red"), true));
    Ok(())
}

#[test]
fn styles() -> Result<(), Error> {
    let board = Board::sorry();
    let position = board.place(&[0])?;
    for theme in [Theme::Light, Theme::Dark, Theme::Page] {
        let style = Style::new().format(Format::Svg).theme(theme).title("T").mark([1]).arrow(1, 2);
        assert!(position.render(&style.numbers(true))?.starts_with("<svg"));
    }
    assert!(position.render(&Style::new().format(Format::Unicode).color(true))?.contains('\x1b'));
    assert!(position.render(&Style::new().format(Format::Json))?.starts_with('{'));
    let garden: Garden = "*  ".parse()?;
    assert_eq!(garden.render(&Style::new().format(Format::Text).zero('0'))?, "*10\n");
    Ok(())
}

#[test]
fn gardens() -> Result<(), Error> {
    let options = GardenOptions::default().flower('X').empty('o').separator(Some('/')).pad(true);
    let garden = Garden::read(&b"X/o\no\n"[..], &options)?;
    assert_eq!((garden.rows(), garden.columns(), garden.flowers()), (2usize, 2usize, 1usize));
    assert!(garden.has_flower(Cell::new(0, 0)));
    let near =
        [(0, 0), (1, 1), (2, 0)].map(|(row, column)| garden.flowers_near(Cell::new(row, column)));
    assert_eq!(near, [None, Some(1u8), None]);

    let reader = || GardenReader::new(&b"Title\n*.\n"[..], &GardenOptions::new());
    let mut counts = Vec::new();
    reader()?.annotate(&mut counts, &Style::new())?;
    assert_eq!(counts, b"*1\n");
    assert_eq!(reader()?.garden()?.to_string(), reader()?.gardens()?[0].to_string());
    Ok(())
}

#[test]
fn a_seed_gives_the_same_garden_in_every_release() -> Result<(), Error> {
    assert_eq!(Garden::random(4, 6, 5, 1)?.to_string(), ".12*21\n12*4*2\n*213*2\n11.111\n");
    assert_eq!(Garden::random(2, 9, 7, u64::MAX)?.to_string(), "**1.1**4*\n221.13**2\n");
    Ok(())
}

#[test]
fn hunts() -> Result<(), Error> {
    let mut hunt = Hunt::new("* - *".parse()?)?;
    let outside = hunt.ask(-1i64, 1i64).unwrap_err();
    assert_eq!((outside.rows(), outside.columns()), (hunt.rows(), hunt.columns()));
    let answers = [1, 1, 2].map(|column| hunt.ask(1, column).unwrap());
    assert_eq!(answers, [Answer::Egg, Answer::AlreadyFound, Answer::Near(2)]);
    assert_eq!((hunt.known(1, 1), hunt.known(1, 3)), (Some(Answer::Egg), None));
    assert_eq!((hunt.eggs(), hunt.found(), hunt.steps(), hunt.is_finished()), (2, 1, 3, false));
    Ok(())
}

#[test]
fn comparisons() -> Result<(), Error> {
    let board = Board::sorry();
    assert_board!(board.place(&[0, 20])?, FIRST);
    assert_board!(board.place(&[0, 20])?, FIRST.replace('\n', "\r\n"), "move {}", 1);
    let (positions, gardens) = ([board.place(&[0, 20])?], ["*.".parse::<Garden>()?]);
    let drawing = Drawing::of_positions(&positions, &Style::new())?;
    assert_eq!((drawing.as_str(), drawing.format()), (FIRST, Format::Text));
    assert!(drawing.description().contains("24") && drawing.to_string() == FIRST);
    assert_eq!(compare(&drawing, FIRST), Ok(()));
    let mismatch: Mismatch =
        compare(Drawing::of_gardens(&gardens, &Style::new())?, "*2").unwrap_err();
    assert!(mismatch.to_string().contains("row 1, column 2"));
    Ok(())
}

#[test]
#[should_panic(expected = "a piece on 24")]
fn a_failed_assertion_shows_the_report() {
    assert_board!(Board::sorry().place(&[0]).unwrap(), FIRST);
}

#[test]
fn errors() {
    struct Broken;
    impl io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }

    let board = Board::sorry();
    let list = |list: &str| board.position(list).unwrap_err();
    for (error, kind) in [
        (list("x"), ErrorKind::InvalidList),
        (list("80"), ErrorKind::NoSuchSquare),
        (list("x:1"), ErrorKind::NoSuchPlayer),
        (list("1 1"), ErrorKind::InvalidPosition),
        (Board::built_in("x").unwrap_err(), ErrorKind::NoSuchBoard),
        (Board::from_toml(io::empty()).unwrap_err(), ErrorKind::InvalidBoard),
        (board.read("").unwrap_err(), ErrorKind::InvalidDiagram),
        ("*x".parse::<Garden>().unwrap_err(), ErrorKind::InvalidGarden),
        (
            board.place(&[]).unwrap().render(&Style::new().zero('0')).unwrap_err(),
            ErrorKind::InvalidOption,
        ),
        (board.steps(io::repeat(b'1')).unwrap_err(), ErrorKind::TooLarge),
        (board.steps(Broken).unwrap_err(), ErrorKind::Read),
        (
            board.draw_all(io::empty(), &mut [0u8; 1][..], &Style::new()).unwrap_err(),
            ErrorKind::Write,
        ),
    ] {
        assert_eq!(error.kind(), kind);
        let io = error.source().is_some_and(|source| source.is::<io::Error>());
        assert_eq!(io, matches!(kind, ErrorKind::Read | ErrorKind::Write));
    }
    let error = list("1 x");
    assert_eq!((error.line(), error.column()), (Some(1usize), Some(3usize)));
    assert!(error.report().contains('^'));
}

#[test]
fn every_theme_has_a_look_of_its_own() -> Result<(), Error> {
    let board = Board::sorry();
    let draw = |theme| board.place(&[0])?.render(&Style::new().format(Format::Svg).theme(theme));
    let pictures = [draw(Theme::Light)?, draw(Theme::Dark)?, draw(Theme::Page)?];
    assert_eq!(std::collections::HashSet::<&String>::from_iter(&pictures).len(), pictures.len());
    Ok(())
}

#[test]
fn messages_name_methods_and_no_flags() {
    let board = Board::sorry();
    for (error, method) in [
        (board.position("5 9").unwrap_err(), "`Slides::Never`"),
        (board.place(&[80]).unwrap_err(), "`Board::one_based`"),
        (board.place(&[]).unwrap().render(&Style::new().title("")).unwrap_err(), "`Style::title`"),
        ("* \n*".parse::<Garden>().unwrap_err(), "`GardenOptions::pad`"),
    ] {
        assert!(error.report().contains(method) && !error.report().contains("`--"), "{error:?}");
    }
}

#[test]
fn moves() -> Result<(), Error> {
    use boardwright::{Move, Outcome, Place};

    let board = Board::sorry();
    let before = board.position("yellow:31,start green:37 red:3")?;
    let turn = [
        Move::walk(31, 4u32),
        Move::put(Place::start("y"), 10),
        Move::back(Place::square("y", 10), 2),
        Move::swap(8, 3),
    ];
    let after: Position<'_> = before.play_moves(turn)?;
    assert_eq!(
        after.to_string(),
        before.play("31+4, y:start to 10, 10 back 2, 8 swap 3")?.to_string()
    );
    let outcomes: Vec<Outcome<'_>> = after.outcomes().collect();
    let (from, to): (Place, Place) = (outcomes[0].from(), outcomes[0].to());
    assert_eq!(
        (from.player(), from.number(), to.to_string()),
        (Some("yellow"), Some(31), "yellow:39".into())
    );
    assert_eq!((outcomes.len(), outcomes[0].path().count()), (5, 4));
    assert_eq!(outcomes[0].bumped().collect::<Vec<_>>(), [Place::square("green", 37)]);
    assert!(outcomes[1].from().is_start() && Place::home("red").is_home());
    assert_eq!(after.clone().without_moves().outcomes().count(), 0);
    assert_eq!(
        ["3-1", "4+1"].map(|turn| before.play(turn).unwrap_err().kind()),
        [ErrorKind::InvalidMove; 2]
    );
    Ok(())
}

#[test]
fn figures() -> Result<(), Error> {
    use boardwright::{Annotation, Move, Place};

    let board = Board::sorry();
    let position = board.place(&[0])?;
    let label = Style::new().annotate(Annotation::mark(1).text("A")).caption("Hi");
    assert_eq!(position.render(&label.crop([0, 1]))?, "A *\nA = 1\nHi\n");
    let arrows = Style::new()
        .annotate(Annotation::arrow(1, Place::home("red")))
        .annotate(Annotation::trail([Move::walk(0, 2)]));
    let style = arrows.format(Format::Svg).theme(Theme::Print).crop_auto().alt("Alt").width("80mm");
    let positions = [position.clone(), position];
    let panels = Drawing::of_positions(&positions, &style.clone().columns(1usize))?;
    assert!(panels.description() == "Alt" && panels.as_str().contains("80mm"));
    assert!(Drawing::of_positions(&positions, &style.animate(true))?.as_str().contains("<animate"));
    Ok(())
}

#[test]
fn regression_tests() -> Result<(), Error> {
    use std::collections::HashSet;

    use boardwright::{Place, assert_board_file};

    fn opening() -> Result<Position<'static>, Error> {
        Board::shared("sorry")?.arrange([Place::square("red", 20), Place::start("blue")])
    }
    let board = Board::sorry();
    assert_eq!(
        opening()?.pieces().map(|piece| piece.place().to_string()).collect::<Vec<_>>(),
        ["red:20", "blue:start"]
    );
    assert_eq!(HashSet::from([board.arrange([24, 0])?, board.position("0 20")?]).len(), 1);
    assert_eq!((board.squares(), board.players().count(), board.route("red")?[0]), (0..=79, 4, 30));
    assert_eq!(board.cell(24), board.position("24")?.pieces().next().map(|piece| piece.cell()));
    assert_board_file!(board.arrange([0, 24])?, "expected/sorry-0-20.txt");
    assert_board!(FIRST.to_owned(), FIRST);

    let garden = Garden::from_rows([[true, false], [false, false]])?;
    assert_eq!(HashSet::from([garden.clone(), "*.\n..".parse()?]).len(), 1);
    assert_board!(
        garden,
        "
        *1
        11
    "
    );
    let mismatch = compare(&garden, "*1\n12\n").unwrap_err();
    assert_eq!(mismatch.findings().len(), 1);

    let error = board.position("80").unwrap_err();
    assert!(error.message().contains("80") && error.help().is_some());

    let hearts = GardenOptions::new().flower_str("❤️").empty_str("⬜");
    assert_eq!(Garden::read("❤️⬜".as_bytes(), &hearts)?.to_string(), "❤️1\n");
    Ok(())
}

#[test]
fn figures_that_explain() -> Result<(), Error> {
    use boardwright::{Annotation, Move};

    let position = Board::shared("ur")?.position("white:6,start*2 black:8")?;
    let style = Style::new()
        .wide(true)
        .rotate(180)
        .roll("2")
        .values([(9, "25%"), (10, "37.5%")])
        .annotate(Annotation::route("black"))
        .annotate(Annotation::forbidden([Move::walk(6, 2)]).text("Safe"));
    let figure = position.render(&style)?;
    assert!(
        ["37.5%", "Safe", "rotated 180"].iter().all(|words| figure.contains(words)),
        "{figure}"
    );
    Ok(())
}

#[cfg(feature = "png")]
#[test]
fn a_picture_as_png() -> Result<(), Error> {
    let positions = [Board::shared("ur")?.position("white:6")?];
    let drawing = Drawing::of_positions(&positions, &Style::new().format(Format::Svg))?;
    assert!(drawing.png()?.starts_with(b"\x89PNG"));
    Ok(())
}

#[test]
fn a_variant_and_a_named_way() -> Result<(), Error> {
    let board = Board::from_toml(&b"format = 3\nname = 'mine'\nbase = 'ludo'\nfirst = 1"[..])?;
    let after = board.position("red:5")?.play_moves([boardwright::Move::via(5, [18, 31], 32)])?;
    assert_eq!(after.list(), "red:32");
    Ok(())
}

#[test]
fn an_engines_states_and_their_replay() -> Result<(), Error> {
    let board = Board::built_in("ur")?.by_route();
    let positions = [board.position("[[0], [3]]")?, board.position("[[0], [5]]")?];
    assert_eq!(
        positions[1].pieces().map(|piece| piece.square()).collect::<Vec<_>>(),
        [None, Some(5)]
    );
    let page = Drawing::of_positions(&positions, &Style::new().format(Format::Html))?;
    assert!(page.as_str().contains("black moved from 3 to 5"));
    Ok(())
}

#[test]
fn what_a_board_keeps_for_drawing_follows_its_numbering() -> Result<(), Error> {
    fn can_cross_threads_and_panics<
        T: Send + Sync + std::panic::UnwindSafe + std::panic::RefUnwindSafe,
    >(
        _: &T,
    ) {
    }

    let (board, style) = (Board::sorry(), Style::new().numbers(true));
    can_cross_threads_and_panics(&board);
    assert!(board.place(&[])?.render(&style)?.starts_with("26 "));
    assert!(board.one_based().place(&[])?.render(&style)?.starts_with("27 "));
    Ok(())
}

#[test]
fn all_counts_of_a_garden() -> Result<(), Error> {
    let garden: Garden = "*.\n..".parse()?;
    assert_eq!(garden.counts_in_row(0).collect::<Vec<_>>(), [None, Some(1)]);
    assert_eq!(garden.counts_in_row(2).len(), 0);

    let in_play = Garden::read_in_play("1#F*.".as_bytes(), &GardenOptions::new())?.remove(0);
    assert!(in_play.counts_in_row(0).eq([Some(1), None, None, None, Some(0)]));
    assert_eq!(in_play.flowers(), 1);
    Ok(())
}

#[test]
fn a_lenient_position_names_its_fault() {
    use boardwright::Place;

    let board = Board::sorry();
    let twice =
        board.arrange_leniently([Place::square("red", 9), Place::square("blue", 9)]).unwrap();
    assert_eq!(
        (twice.list().as_str(), twice.fault()),
        ("red:9 blue:9", Some("square 9 is listed twice"))
    );
    assert_eq!(board.arrange_leniently([9]).unwrap().fault(), None);
    assert_eq!(board.arrange_leniently([99]).unwrap_err().kind(), ErrorKind::NoSuchSquare);
}

#[test]
fn steps_have_their_own_commentary() -> Result<(), Error> {
    use boardwright::{Annotation, Drawing, Place, Step};

    let board = Board::built_in("ludo")?.by_route_from_zero();
    let made = [
        Step::new(board.position("red:3")?)
            .caption("One")
            .roll("2")
            .values([(Place::square("red", 5), 1)]),
        Step::new(board.position("red:-1")?).annotate(Annotation::mark(Place::home("red"))),
    ];
    let log = "caption One\nroll 2\nvalues red:5=1\nred:3\nmark red:home\nred:start\n";
    let read = board.steps(log.as_bytes())?;
    let style = Style::new().columns(2).value_range(0.0..=4.0).value_format("0.0");
    let drawn = Drawing::of_steps(&made, &style)?;
    assert_eq!(drawn.as_str(), Drawing::of_steps(&read, &style)?.as_str());
    assert!(drawn.as_str().ends_with("| 4.0\n"));
    assert_eq!(read[1].position().list(), "red:start");
    Ok(())
}

#[test]
fn a_legend_is_chosen() -> Result<(), Error> {
    use boardwright::Legend;

    let board = Board::sorry();
    let draw = |legend| board.position("red:start")?.render(&Style::new().legend(legend));
    assert!(draw(Legend::Auto)?.ends_with("red:start\n"));
    assert!(!draw(Legend::None)?.contains("red"));
    assert!(draw(Legend::Full)?.contains("S = START"));
    Ok(())
}

#[test]
fn a_garden_in_play() -> Result<(), Error> {
    use boardwright::{Cell, Hunt};

    let garden: Garden = "..*".parse()?;
    let style = Style::new().flag([Cell::new(0, 2)]).label_cell(Cell::new(0, 0), 'A');
    assert_eq!(garden.render(&style.clone().open([Cell::new(0, 1)]))?, "A1F\n");
    let mut hunt = Hunt::new(garden)?;
    assert_eq!(hunt.render(&Style::new())?, "###\n");
    hunt.ask(1, 2).unwrap();
    assert_eq!(hunt.render(&style)?, "A1F\n");
    Ok(())
}

#[test]
fn a_board_as_data() -> Result<(), Error> {
    assert_eq!(Board::sorry().one_based().slides().next(), Some((6, 10)));
    assert!(Board::built_in("ur")?.safe_squares().any(|square| square == 8));
    let goose = Board::built_in("goose")?;
    assert_eq!(goose.rules().from_start[&9], [26, 53]);
    assert!(goose.labels().any(|(square, label)| (square, &*label) == (52, "Prison")));
    Ok(())
}

#[test]
fn an_illegal_move_is_told_from_a_mistyped_one() -> Result<(), Error> {
    let goose = Board::built_in("goose")?;
    assert!(!goose.position("red:start")?.play("start+9").unwrap_err().is_illegal_move());
    let board = Board::sorry();
    let position = board.position("yellow:62")?;
    let is_illegal = |turn| position.play(turn).unwrap_err().is_illegal_move();
    assert_eq!(["62+9", "62++", "yelow:62+1"].map(is_illegal), [true, false, false]);
    assert!(position.play_moves([boardwright::Move::walk(62, 9)]).unwrap_err().is_illegal_move());
    Ok(())
}

#[test]
fn a_slide_that_was_taken_for_an_engine_fails_every_comparison() {
    let board = Board::sorry();
    let slid = board.position("yellow:20 red:1").unwrap();
    for position in [slid.clone(), slid.play("24+1").unwrap()] {
        let report = boardwright::compare(&position, &position.to_string()).unwrap_err();
        assert!(report.to_string().contains("`Board::arrange`"), "{report}");
    }
    let moved = board.position("5 yellow:18").unwrap().play("18+2").unwrap();
    boardwright::assert_board!(moved, moved.to_string());
}
