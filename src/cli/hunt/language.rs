//! Everything that the hunt says, in German and English.

use clap::ValueEnum;

use crate::cli::host::Host;
use crate::garden::hunt::{Answer, Hunt, NurInUnseremGartenException};
use crate::words::count;

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    De,
    En,
}

use Language::{De, En};

impl Language {
    /// German in a German locale, and otherwise English.
    pub fn of_locale(host: &dyn Host) -> Self {
        let set = |name: &str| host.variable(name).filter(|value| !value.is_empty());
        let language =
            |locale: String| locale.split(['-', '_', '.', '@', ':']).next().map(str::to_owned);
        let locale = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(set).and_then(language);
        // As in gettext, `LANGUAGE` comes first, but only in a locale other than C.
        let locale = locale.filter(|locale| locale != "C" && locale != "POSIX");
        let chosen = locale.map(|locale| set("LANGUAGE").and_then(language).unwrap_or(locale));
        if chosen.as_deref() == Some("de") { De } else { En }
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
        let found = hunt.found();
        let eggs = hunt.eggs();
        let steps = hunt.steps();
        match self {
            De => format!("Eier: {found} von {eggs}   Schritte: {steps}"),
            En => format!("Eggs: {found} of {eggs}   Steps: {steps}"),
        }
    }

    pub fn solution(self) -> &'static str {
        match self {
            De => "Hier waren die Eier. Ein o hast Du nicht gefunden.",
            En => "This is where the eggs were. An o is one that you did not find.",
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
        let found = hunt.found();
        let eggs = hunt.eggs();
        let steps = self.steps(hunt);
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
