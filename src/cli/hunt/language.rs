//! Everything that the hunt says, in German and English.

use boardwright::{Answer, Hunt, NurInUnseremGartenException};
use clap::ValueEnum;

use crate::cli::diagnostics::count;

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    De,
    En,
}

use Language::{De, En};

impl Language {
    /// Scripts get German everywhere, and a person gets it only in a German locale.
    pub fn default_for(terminal: bool) -> Self {
        let german = |locale: String| locale.split(['-', '_']).next() == Some("de");
        if !terminal || sys_locale::get_locale().is_some_and(german) { De } else { En }
    }

    pub fn introduction(self) -> &'static str {
        match self {
            De => "Such die Eier! Tippe Zeile und Spalte, zum Beispiel 2 3. Mit q hörst Du auf.",
            En => "Find the eggs! Type a row and a column, like 2 3. Type q to stop.",
        }
    }

    pub fn prompt(self) -> &'static str {
        match self {
            De => "Zeile und Spalte? ",
            En => "Row and column? ",
        }
    }

    pub fn hint(self, line: &str) -> String {
        let line: String = line.trim().chars().take(40).collect();
        match self {
            De => format!("„{line}“ verstehe ich nicht. Tippe Zeile und Spalte, zum Beispiel 2 3."),
            En => format!("I do not understand “{line}”. Type a row and a column, like 2 3."),
        }
    }

    pub fn answer(self, answer: Result<Answer, NurInUnseremGartenException>) -> String {
        match (self, answer) {
            (De, Ok(Answer::Egg)) => "Du hast ein Ei gefunden.".into(),
            (En, Ok(Answer::Egg)) => "You found an egg.".into(),
            (De, Ok(Answer::AlreadyFound)) => "Dieses Ei hast Du schon gefunden.".into(),
            (En, Ok(Answer::AlreadyFound)) => "You have already found this egg.".into(),
            (De, Ok(Answer::Near(1))) => "Es ist 1 Ei in Deiner Nähe.".into(),
            (En, Ok(Answer::Near(1))) => "There is 1 egg near you.".into(),
            (De, Ok(Answer::Near(eggs))) => format!("Es sind {eggs} Eier in Deiner Nähe."),
            (En, Ok(Answer::Near(eggs))) => format!("There are {eggs} eggs near you."),
            (De, Err(outside)) => format!(
                "NurInUnseremGartenException: Der Garten hat die Zeilen 1 bis {} und die Spalten \
                 1 bis {}.",
                outside.rows(),
                outside.columns()
            ),
            (En, Err(outside)) => format!(
                "NurInUnseremGartenException: The garden has rows 1 to {} and columns 1 to {}.",
                outside.rows(),
                outside.columns()
            ),
        }
    }

    pub fn score(self, hunt: &Hunt) -> String {
        let (found, eggs, steps) = (hunt.found(), hunt.eggs(), hunt.steps());
        match self {
            De => format!("Eier: {found} von {eggs}   Schritte: {steps}"),
            En => format!("Eggs: {found} of {eggs}   Steps: {steps}"),
        }
    }

    pub fn finished(self, hunt: &Hunt) -> String {
        let steps = self.steps(hunt);
        match (self, hunt.eggs()) {
            (De, 1) => format!("Das Kind hat das Ei in {steps} gefunden."),
            (En, 1) => format!("The child found the egg in {steps}."),
            (De, eggs) => format!("Das Kind hat alle {eggs} Eier in {steps} gefunden."),
            (En, eggs) => format!("The child found all {eggs} eggs in {steps}."),
        }
    }

    pub fn unfinished(self, hunt: &Hunt) -> String {
        let (found, eggs, steps) = (hunt.found(), hunt.eggs(), self.steps(hunt));
        let eier = if eggs == 1 { "Ei" } else { "Eiern" };
        match self {
            De => format!("Die Suche endet nach {steps}: {found} von {eggs} {eier} gefunden."),
            En => format!("The hunt ends after {steps}: {found} of {} found.", count(eggs, "egg")),
        }
    }

    fn steps(self, hunt: &Hunt) -> String {
        match (self, hunt.steps()) {
            (De, 1) => "1 Schritt".into(),
            (De, steps) => format!("{steps} Schritten"),
            (En, steps) => count(steps, "step"),
        }
    }
}
