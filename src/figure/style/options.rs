//! The one declaration of each option of a style.
//!
//! The command's flags and help, the checks of formats, the names in messages and the use of a board's
//! cache all follow from [`OPTIONS`]. Python and the playground pass on the command's flags.

use super::argument::{self, Argument};
use super::builder::Style;
use super::cells::CellAction;
use super::format::{Format, Legend};
use crate::board::annotation::Annotation;
use crate::board::annotation::AnnotationKind::{Arrow, Forbidden, Moves, Route};
use crate::error::Result;
use crate::setting::Setting;

pub(crate) struct StyleOption {
    pub setting: Setting,
    pub flag: Option<Flag>,
    pub is_set: fn(&Style) -> bool,
    /// The formats that show it. The others refuse it.
    pub formats: &'static [Format],
    pub subjects: Subjects,
    pub invalidates: Invalidates,
    /// Whether a log may give it to one step, in a line that begins with its name. It then has to
    /// set nothing but the style's `Commentary`.
    pub is_log_line: bool,
}

/// How an option is typed.
#[allow(dead_code, reason = "only the command reads the help, and only tests the example")]
pub(crate) struct Flag {
    pub help: &'static str,
    pub heading: Heading,
    pub takes: Takes,
    /// A value with which the tests try it.
    pub example: &'static str,
    pub read: fn(Style, &Argument<'_>) -> Result<Style>,
}

/// Where `--help` lists an option.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Heading {
    /// It adds to a drawing, or takes from it.
    Figures,
    /// Only pictures have it.
    Pictures,
    /// It says where or in which form the result goes.
    Output,
}

/// What follows a flag, with the name that `--help` gives it.
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command has a help"))]
pub(crate) enum Takes {
    Nothing,
    One(&'static str),
    OneOf(&'static str, &'static [&'static str]),
    /// One each time, and the flag may be repeated.
    Many(&'static str),
}

/// What an option can be used on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Subjects {
    Boards,
    Gardens,
    Both,
}

/// The cache that an option invalidates.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Invalidates {
    /// The tiles, and so every format.
    Background,
    /// Only the picture of the board without pieces.
    BlankPicture,
    /// The option is drawn over the blank board, or is part of the cache's key.
    Nothing,
}

const DRAWN: &[Format] = &[Format::Text, Format::Unicode, Format::Svg, Format::Html];
const OF_GARDENS: &[Format] = &[Format::Text, Format::Unicode, Format::Svg, Format::Json];
const PICTURES: &[Format] = &[Format::Svg, Format::Html];

/// In the order of `--help`, which is also the order in which they are read.
pub(crate) const OPTIONS: &[StyleOption] = &[
    StyleOption {
        setting: Setting::new("--numbers", "Style::numbers"),
        flag: Some(Flag {
            help: "Show each square's number",
            heading: Heading::Figures,
            takes: Takes::Nothing,
            example: "",
            read: |style, _| Ok(style.numbers(true)),
        }),
        is_set: |style| style.numbers,
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::MARK,
        flag: Some(Flag {
            help: "Highlight squares: 60-64, red:start, or in a colour orange:7",
            heading: Heading::Figures,
            takes: Takes::Many("SQUARES"),
            example: "3-4",
            read: argument::mark,
        }),
        is_set: |style| {
            has(style, |annotation| annotation.is_on_a_place() && annotation.text.is_none())
        },
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::new("--label", "Style::annotate"),
        flag: Some(Flag {
            help: "Write on a square: 59=B",
            heading: Heading::Figures,
            takes: Takes::Many("SQUARE=TEXT"),
            example: "4=A",
            read: argument::label,
        }),
        is_set: |style| {
            has(style, |annotation| annotation.is_on_a_place() && annotation.text.is_some())
        },
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::new("--arrow", "Style::arrow"),
        flag: Some(Flag {
            help: "Point FROM,TO, or show a move without making it: 1,8 or 10+10=A",
            heading: Heading::Figures,
            takes: Takes::Many("ARROW"),
            example: "1,8",
            read: argument::arrow,
        }),
        is_set: |style| has(style, |annotation| matches!(annotation.kind, Arrow(..) | Moves(_))),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::FORBID,
        flag: Some(Flag {
            help: "Cross out a move that is not allowed: 6+2=Safe",
            heading: Heading::Figures,
            takes: Takes::Many("TURN"),
            example: "1+2",
            read: argument::forbid,
        }),
        is_set: |style| has(style, |annotation| matches!(annotation.kind, Forbidden(_))),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::ROUTE,
        flag: Some(Flag {
            help: "Show a player's way from Start to Home",
            heading: Heading::Figures,
            takes: Takes::Many("PLAYER"),
            example: "red",
            read: argument::route,
        }),
        is_set: |style| has(style, |annotation| matches!(annotation.kind, Route(_))),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::BlankPicture,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::VALUES,
        flag: Some(Flag {
            help: "Draw a heat map: '9=25% 10=37.5%', or a CSV or JSON file",
            heading: Heading::Figures,
            takes: Takes::One("VALUES"),
            example: "3=1 4=2",
            read: argument::values,
        }),
        is_set: |style| !style.commentary.values.is_empty(),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::BlankPicture,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::VALUE_RANGE,
        flag: Some(Flag {
            help: "Fix its scale: 0..0.2",
            heading: Heading::Figures,
            takes: Takes::One("RANGE"),
            example: "0..9",
            read: argument::value_range,
        }),
        is_set: |style| style.value_range.is_some(),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::BlankPicture,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::VALUE_FORMAT,
        flag: Some(Flag {
            help: "Write its values like 0, 0.00 or 0.0%, or none for shades alone",
            heading: Heading::Figures,
            takes: Takes::One("PATTERN"),
            example: "0.0",
            read: argument::value_format,
        }),
        is_set: |style| style.value_format.is_some(),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::BlankPicture,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--roll", "Style::roll"),
        flag: Some(Flag {
            help: "Show dice or a card beside the board: 3,4 or Sorry!",
            heading: Heading::Figures,
            takes: Takes::One("ROLL"),
            example: "3,4",
            read: argument::roll,
        }),
        is_set: |style| !style.commentary.roll.is_empty(),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::CROP,
        flag: Some(Flag {
            help: "Show only these squares, or with auto what the figure is about",
            heading: Heading::Figures,
            takes: Takes::One("SQUARES"),
            example: "0-4",
            read: argument::crop,
        }),
        is_set: |style| style.crop.is_some(),
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::BlankPicture,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::ROTATE,
        flag: Some(Flag {
            help: "Turn the board clockwise by 90, 180 or 270 degrees",
            heading: Heading::Figures,
            takes: Takes::One("DEGREES"),
            example: "90",
            read: |style, argument| Ok(style.rotate(argument.number("give 90, 180 or 270")?)),
        }),
        is_set: |style| style.degrees != 0,
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Background,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--open", "Style::open"),
        flag: Some(Flag {
            help: "Open cells, counted from 1, and cover the others: 2,3 or 1-2,4-6 or none",
            heading: Heading::Figures,
            takes: Takes::Many("ROW,COLUMN"),
            example: "1,2-3",
            read: argument::open,
        }),
        is_set: |style| {
            chooses(style, &CellAction::Open)
                || style.is_covered && !chooses(style, &CellAction::Flag)
        },
        formats: OF_GARDENS,
        subjects: Subjects::Gardens,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--flag", "Style::flag"),
        flag: Some(Flag {
            help: "Plant flags, and cover all that is not open",
            heading: Heading::Figures,
            takes: Takes::Many("ROW,COLUMN"),
            example: "1,1",
            read: argument::flag,
        }),
        is_set: |style| chooses(style, &CellAction::Flag),
        formats: OF_GARDENS,
        subjects: Subjects::Gardens,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--label", "Style::label_cell"),
        flag: Some(Flag {
            help: "Write one character on a cell: 3,1=A",
            heading: Heading::Figures,
            takes: Takes::Many("ROW,COLUMN=CHAR"),
            example: "1,2=A",
            read: argument::cell_label,
        }),
        is_set: |style| {
            style.cells.iter().any(|choice| matches!(choice.action, CellAction::Label(_)))
        },
        formats: OF_GARDENS,
        subjects: Subjects::Gardens,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--mark", "Style::mark_cells"),
        flag: Some(Flag {
            help: "Highlight cells, maybe in a colour: 1,3 or green:1,2-4",
            heading: Heading::Figures,
            takes: Takes::Many("ROW,COLUMN"),
            example: "1,3",
            read: argument::cell_mark,
        }),
        is_set: |style| {
            style.cells.iter().any(|choice| matches!(choice.action, CellAction::Mark(_)))
        },
        formats: &[Format::Text, Format::Unicode, Format::Svg],
        subjects: Subjects::Gardens,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--caption", "Style::caption"),
        flag: Some(Flag {
            help: "Write TEXT under the figure",
            heading: Heading::Figures,
            takes: Takes::One("TEXT"),
            example: "Words",
            read: argument::caption,
        }),
        is_set: |style| style.commentary.caption.is_some(),
        formats: DRAWN,
        subjects: Subjects::Both,
        invalidates: Invalidates::Nothing,
        is_log_line: true,
    },
    StyleOption {
        setting: Setting::COLUMNS,
        flag: Some(Flag {
            help: "How many panels stand side by side",
            heading: Heading::Figures,
            takes: Takes::One("N"),
            example: "1",
            read: |style, argument| Ok(style.columns(argument.number("give 1 or more")?)),
        }),
        is_set: |style| style.columns.is_some(),
        formats: &[Format::Text, Format::Unicode, Format::Svg],
        subjects: Subjects::Both,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--animate", "Style::animate"),
        flag: Some(Flag {
            help: "Show several lists or turns as one looping animation",
            heading: Heading::Pictures,
            takes: Takes::Nothing,
            example: "",
            read: |style, _| Ok(style.animate(true)),
        }),
        is_set: |style| style.animate,
        formats: &[Format::Svg],
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--title", "Style::title"),
        flag: Some(Flag {
            help: "The picture's name",
            heading: Heading::Pictures,
            takes: Takes::One("TEXT"),
            example: "Words",
            read: |style, argument| Ok(style.title(argument.text())),
        }),
        is_set: |style| style.title.is_some(),
        formats: PICTURES,
        subjects: Subjects::Both,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--alt", "Style::alt"),
        flag: Some(Flag {
            help: "Its description and a marker's alt text, in place of the English one",
            heading: Heading::Pictures,
            takes: Takes::One("TEXT"),
            example: "Words",
            read: |style, argument| Ok(style.alt(argument.text())),
        }),
        is_set: |style| style.alt.is_some(),
        formats: PICTURES,
        subjects: Subjects::Both,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::WIDTH,
        flag: Some(Flag {
            help: "Its width, such as 300 or 80mm",
            heading: Heading::Pictures,
            takes: Takes::One("LENGTH"),
            example: "80mm",
            read: |style, argument| Ok(style.width(argument.text())),
        }),
        is_set: |style| style.width.is_some(),
        formats: PICTURES,
        subjects: Subjects::Both,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--theme", "Style::theme"),
        flag: Some(Flag {
            help: "Its colours [default: light]",
            heading: Heading::Pictures,
            takes: Takes::OneOf("THEME", &argument::THEMES),
            example: "dark",
            read: argument::theme,
        }),
        is_set: |style| style.theme.is_some(),
        formats: PICTURES,
        subjects: Subjects::Both,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--wide", "Style::wide"),
        flag: Some(Flag {
            help: "Give text a box for each square, with room for labels and arrows",
            heading: Heading::Output,
            takes: Takes::Nothing,
            example: "",
            read: |style, _| Ok(style.wide(true)),
        }),
        is_set: |style| style.wide,
        formats: &[Format::Text, Format::Unicode, Format::Html],
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::new("--legend", "Style::legend"),
        flag: Some(Flag {
            help: "Only your own words, or what each sign means",
            heading: Heading::Output,
            takes: Takes::OneOf("KIND", &argument::LEGENDS),
            example: "none",
            read: argument::legend,
        }),
        is_set: |style| style.legend != Legend::Auto,
        formats: DRAWN,
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    // One value of `--legend`, which a picture cannot show.
    StyleOption {
        setting: Setting::new("--legend full", "Legend::Full"),
        flag: None,
        is_set: |style| style.legend == Legend::Full,
        formats: &[Format::Text, Format::Unicode, Format::Html],
        subjects: Subjects::Boards,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    StyleOption {
        setting: Setting::ZERO,
        flag: Some(Flag {
            help: "What a cell with no flower near it shows [default: as it was]",
            heading: Heading::Output,
            takes: Takes::One("CHAR"),
            example: "0",
            read: argument::zero,
        }),
        is_set: |style| style.zero.is_some(),
        formats: OF_GARDENS,
        subjects: Subjects::Gardens,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
    // The command decides this from `--color` and from where its output goes.
    StyleOption {
        setting: Setting::new("--color", "Style::color"),
        flag: None,
        is_set: |style| style.color,
        formats: &[Format::Text, Format::Unicode],
        subjects: Subjects::Both,
        invalidates: Invalidates::Nothing,
        is_log_line: false,
    },
];

fn has(style: &Style, is_wanted: impl Fn(&Annotation) -> bool) -> bool {
    style.commentary.annotations.iter().any(is_wanted)
}

fn chooses(style: &Style, action: &CellAction) -> bool {
    style.cells.iter().any(|choice| choice.action == *action)
}

impl StyleOption {
    /// Its flag without the dashes.
    pub fn name(&self) -> &'static str {
        self.setting.flag.trim_start_matches('-')
    }
}

impl Flag {
    /// `style` with `argument` as the value of this flag.
    pub fn add_to(&self, style: Style, argument: &Argument<'_>) -> Result<Style> {
        (self.read)(style, argument).map_err(|error| argument.written.locate(error))
    }
}
