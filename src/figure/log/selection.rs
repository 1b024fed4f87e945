//! Chooses some steps of a game, and checks the others.

use std::collections::VecDeque;
use std::str::FromStr;

use crate::board::position::Position;
use crate::board::step::Step;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::scene::background::Background;
use crate::figure::scene::board::background;
use crate::figure::scene::elements::Scene;
use crate::figure::scene::notes::annotate;
use crate::words::count;

/// `4`, `4-6`, `4-last` or `last`, counted from 1. `None` stands for the last step.
#[derive(Clone, Copy)]
pub(crate) struct StepRange {
    first: Option<usize>,
    last: Option<usize>,
}

impl FromStr for StepRange {
    type Err = &'static str;

    fn from_str(text: &str) -> std::result::Result<Self, Self::Err> {
        let end = |word: &str| match word.trim().parse() {
            Ok(0) => Err("steps count from 1"),
            Ok(number) => Ok(Some(number)),
            Err(_) if word.trim().eq_ignore_ascii_case("last") => Ok(None),
            Err(_) => Err("write a step like 4 or last, or a range like 4-6"),
        };
        let (first, last) = text.split_once(['-', '–']).unwrap_or((text, text));
        let (first, last) = (end(first)?, end(last)?);
        match first.unwrap_or(usize::MAX) <= last.unwrap_or(usize::MAX) {
            true => Ok(Self { first, last }),
            false => Err("write the earlier step first"),
        }
    }
}

/// Takes all steps of a game, and gives out those in its range. It buffers the latest of those until
/// the game has ended, so that a faulty log never yields a complete result.
pub(super) struct Selection<'b> {
    range: StepRange,
    steps_seen: usize,
    has_ended: bool,
    previous: Option<Position<'b>>,
    chosen: VecDeque<Step<'b>>,
    /// The step that [`next`](Self::next) has lent.
    current: Option<Step<'b>>,
    /// Made once a step has annotations to check.
    background: Option<Background<'static>>,
}

impl<'b> Selection<'b> {
    pub fn new(range: StepRange) -> Self {
        Self {
            range,
            steps_seen: 0,
            has_ended: false,
            previous: None,
            chosen: VecDeque::new(),
            current: None,
            background: None,
        }
    }

    pub fn needs_more(&self) -> bool {
        !self.has_ended && self.chosen.len() < 2
    }

    /// As in a replay, each turn of `step` counts as a step, and so does the position before them.
    pub fn add(&mut self, step: &Step<'b>) -> Result<()> {
        match step.turn_by_turn(self.previous.as_ref()) {
            apart if apart.len() > 1 => apart.into_iter().try_for_each(|step| self.add_one(step)),
            _ => self.add_one(step.clone()),
        }
    }

    fn add_one(&mut self, mut step: Step<'b>) -> Result<()> {
        let Step { position, commentary, .. } = &step;
        if !commentary.annotations.is_empty() {
            let background = self.background.get_or_insert_with(|| background(position.board));
            annotate(&mut Scene::new(background), position, commentary.annotations.iter())
                .map_err(|error| commentary.locate(error))?;
        }
        self.steps_seen += 1;
        step.previous = self.previous.replace(position.clone()).map(Box::new);
        let StepRange { first, last } = self.range;
        if first.is_none() {
            self.chosen.clear();
        }
        if (first.unwrap_or(0)..=last.unwrap_or(usize::MAX)).contains(&self.steps_seen) {
            self.chosen.push_back(step);
        }
        Ok(())
    }

    /// Fails if the game has ended before the range.
    pub fn end(&mut self) -> Result<()> {
        self.has_ended = true;
        let highest = self.range.last.or(self.range.first);
        let Some(missing) = highest.filter(|&number| number > self.steps_seen) else {
            return Ok(());
        };
        let message =
            format!("there is no step {missing}: the game has {}", count(self.steps_seen, "step"));
        Err(Error::new(ErrorKind::InvalidOption, message)
            .with_help("count each position and each turn from 1, or write `last`"))
    }

    pub fn next(&mut self) -> Option<&Step<'b>> {
        self.current = self.chosen.pop_front();
        self.current.as_ref()
    }
}
