//! The hunt as a game of questions and answers.

use std::path::PathBuf;
use std::slice;

use anyhow::{Context, Result};
use clap::ValueHint;

use super::language::Language;
use super::map;
use super::question::{self, Question};
use crate::cli::diagnostics::{Status, error_with_help, print_diagnostic};
use crate::cli::host::{Host, Output, Stream, is_dash};
use crate::cli::input::{locate_error, one_stdin, open_garden};
use crate::cli::options::{SpellingArgs, garden_size, hidden_count};
use crate::cli::warnings::StrictArg;
use crate::compare::drawing::Subject;
use crate::figure::style::builder::Style;
use crate::garden::flowers::Garden;
use crate::garden::hunt::Hunt;
use crate::input::blanks::strip_escapes;
use crate::limits;

#[derive(clap::Args)]
#[command(after_help = "\
Ask one question a line, row then column, counted from 1: `2 3`, `2,3`, `2/3`,
`Zeile 2 / Spalte 3` or `row 2 column 3`. `q` gives up.

Examples:
  boardwright hunt garden.txt
  boardwright hunt --random 4x6 --eggs 5 --seed 1 --lang en")]
pub struct Args {
    /// The garden, with * for an egg
    #[arg(value_hint = ValueHint::FilePath)]
    garden: Option<PathBuf>,

    /// Hide the eggs in a new garden of this size
    #[arg(long, value_name = "ROWSxCOLUMNS", value_parser = garden_size)]
    #[arg(conflicts_with_all = ["garden", "flower", "empty", "separator", "pad"])]
    random: Option<(usize, usize)>,

    /// How many eggs to hide [default: a fifth of the cells]
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "garden")]
    #[arg(value_parser = clap::value_parser!(u32).range(1..))]
    eggs: Option<u32>,

    /// Hide them the same way every time
    #[arg(long, value_name = "N", requires = "random", conflicts_with = "garden")]
    seed: Option<u64>,

    /// The language [default: German, or in a terminal English unless the locale is German]
    #[arg(long, value_enum)]
    lang: Option<Language>,

    #[command(flatten)]
    spelling: SpellingArgs,

    #[command(flatten)]
    strict: StrictArg,
}

pub fn run(args: &Args, host: &dyn Host) -> Result<Status> {
    let terminal = host.is_terminal(Stream::Input) && host.is_terminal(Stream::Output);
    // A script gets the same language on every machine.
    let language =
        args.lang.unwrap_or(if terminal { Language::of_locale(host) } else { Language::De });
    let hunt = args.hunt(host)?;
    let mut game = Game { host, hunt, language, terminal, output: host.write(None)? };
    game.play()?;
    if let Some(handler) = host.result_handler() {
        handler(
            Subject::Gardens(slice::from_ref(&game.hunt.garden)),
            &game.hunt.shown_in(Style::new()),
        )?;
    }
    if game.hunt.is_finished() {
        return Ok(Status::Success);
    }
    game.reveal()?;
    print_diagnostic(host, language.unfinished(&game.hunt));
    Ok(Status::Mismatch)
}

impl Args {
    fn hunt(&self, host: &dyn Host) -> Result<Hunt> {
        if let Some(path) = &self.garden {
            one_stdin(&[("the garden", is_dash(path)), ("the questions", true)])?;
            let options = self.spelling.options().prefer_separated(true);
            let input = open_garden(host, path)?;
            return input.read_garden(&options, |reader| Ok(Hunt::new(reader.garden()?)?));
        }
        let (rows, columns) = self.random.ok_or_else(|| {
            error_with_help(
                "there is no garden to search",
                "name its file, or hide eggs with `--random 4x6`",
            )
        })?;
        let seed = self.seed.unwrap_or_else(|| host.random());
        Ok(Hunt::new(Garden::random(rows, columns, hidden_count(self.eggs, rows, columns), seed)?)?)
    }
}

struct Game<'a> {
    host: &'a dyn Host,
    hunt: Hunt,
    language: Language,
    /// Whether a person is playing, who gets a prompt and a map.
    terminal: bool,
    output: Box<dyn Output + 'a>,
}

impl Game<'_> {
    fn play(&mut self) -> Result<()> {
        let input = self.host.stdin()?;
        let name = input.name.clone();
        let mut questions = input.into_text();
        self.show(self.language.introduction().to_owned() + "\n")?;
        self.show_map((1, 1))?;
        while !self.hunt.is_finished() {
            self.show(self.language.prompt().into())?;
            let line = questions.line(limits::LINE).map_err(|error| locate_error(&name, error))?;
            let Some(line) = line.map(|line| line.text.into_owned()) else {
                return self.show("\n".into());
            };
            match question::parse(&line) {
                Some(Question::Quit) => return Ok(()),
                Some(Question::Place(row, column)) => self.answer(row, column)?,
                None if line.trim().is_empty() => {}
                None => print_diagnostic(self.host, self.language.hint(&line)),
            }
        }
        self.print(self.language.finished(&self.hunt) + "\n")
    }

    /// Shows a person who gave up where the eggs were.
    fn reveal(&mut self) -> Result<()> {
        if !self.terminal {
            return Ok(());
        }
        let map = self.colored_if_wanted(map::solution(&self.hunt));
        self.print(format!("\n{}\n\n{map}\n", self.language.solution()))
    }

    fn answer(&mut self, row: i64, column: i64) -> Result<()> {
        let answer = self.hunt.ask(row, column);
        self.print(self.language.answer(answer) + "\n")?;
        self.show_map((row, column))
    }

    fn show_map(&mut self, around: (i64, i64)) -> Result<()> {
        if !self.terminal {
            return Ok(());
        }
        let map = self.colored_if_wanted(map::known(&self.hunt, around));
        self.print(format!("\n{map}\n{}\n\n", self.language.score(&self.hunt)))
    }

    fn colored_if_wanted(&self, map: String) -> String {
        if self.host.wants_color() { map } else { strip_escapes(&map).into_owned() }
    }

    /// Prints what only a person needs.
    fn show(&mut self, text: String) -> Result<()> {
        if self.terminal { self.print(text) } else { Ok(()) }
    }

    fn print(&mut self, text: String) -> Result<()> {
        let written = self.output.write_all(text.as_bytes()).and_then(|()| self.output.flush());
        written.context("cannot write the output")
    }
}
