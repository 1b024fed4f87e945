//! A log as steps that an editor can change and write back, with all their words and comments.

use serde::{Deserialize, Serialize};

use super::option_lines::Keyword;
use crate::board::list::comments::without_comment;
use crate::board::notation::turn::{WrittenTurn, after_keyword, begins_with_a_move};
use crate::board::notation::{label, roll};
use crate::input::blanks::is_blank;
use crate::input::brackets::left_open;

/// The steps of a log as they are written.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct LogText {
    steps: Vec<StepText>,
    /// The lines after the last step.
    last_comments: Vec<String>,
}

/// A move or a position, and the lines above it.
#[derive(Debug, Default, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct StepText {
    is_move: bool,
    /// A turn without its label, or a piece list.
    text: String,
    label: String,
    /// One for each of its lines.
    rolls: Vec<String>,
    options: Vec<OptionText>,
    comments: Vec<String>,
}

#[derive(Debug, Deserialize, Serialize)]
struct OptionText {
    /// With its dashes.
    name: String,
    value: String,
}

impl StepText {
    /// The step of a `--move`. One that is no turn keeps all its text.
    pub fn of_turn(text: &str) -> Self {
        let mut step = Self::default();
        step.set_turn(text, WrittenTurn::parse(text).ok());
        step
    }

    fn set_turn(&mut self, text: &str, turn: Option<WrittenTurn<'_>>) {
        self.is_move = true;
        self.text = turn.as_ref().map_or(text.trim(), WrittenTurn::moves_text).into();
        let Some(turn) = turn else { return };
        let comment = &text[without_comment(text).len()..];
        match turn.label {
            Some(label) => self.label = label,
            None => self.comments.extend((!comment.is_empty()).then(|| comment.to_owned())),
        }
    }
}

impl LogText {
    /// A comment at the end of a move or a roll becomes a line above it.
    pub fn read(log: &str) -> Self {
        let mut steps: Vec<StepText> = Vec::new();
        let mut next = StepText::default();
        let mut depth = 0;
        for line in log.trim_end().lines() {
            let code = line.trim_start_matches(is_blank);
            if let Some(open) = steps.last_mut().filter(|_| depth > 0) {
                open.text.extend(["\n", line]);
                depth += left_open(line);
            } else if code.is_empty() || code.starts_with('#') || code.starts_with("```") {
                next.comments.push(line.into());
            } else if let Some(rest) = after_keyword(line, "move") {
                next.set_turn(rest, WrittenTurn::in_log(line, rest).ok());
                steps.push(std::mem::take(&mut next));
            } else if let Some((_, rest)) =
                Keyword::split_off(line).filter(|(keyword, _)| keyword.is_roll())
            {
                let (rolled, comment) = rest.split_at(roll::without_comment(rest).len());
                next.rolls.push(roll::unescaped(rolled.trim()));
                next.comments.extend(Some(comment.into()).filter(|_| !comment.is_empty()));
            } else if let Some((Keyword { name, .. }, rest)) = Keyword::split_off(line) {
                next.options
                    .push(OptionText { name: format!("--{name}"), value: rest.trim().into() });
            } else {
                next.text = line.into();
                depth = left_open(line);
                steps.push(std::mem::take(&mut next));
            }
        }
        Self { steps, last_comments: next.comments }
    }

    /// The log that reads as these steps.
    pub fn write(&self) -> String {
        let mut lines = Vec::new();
        for StepText { is_move, text, label, rolls, options, comments } in &self.steps {
            lines.extend_from_slice(comments);
            lines.extend(rolls.iter().map(|rolled| format!("roll {}", roll::escaped(rolled))));
            for OptionText { name, value } in options {
                let name = name.trim_start_matches('-');
                let parts = value.split(['\r', '\n']).filter(|part| !part.trim().is_empty());
                lines.extend(match Vec::from_iter(parts) {
                    parts if name == "caption" && parts.len() > 1 => {
                        Vec::from_iter(parts.iter().map(|part| format!("{name} {part}")))
                    }
                    parts => vec![format!("{name} {}", parts.join(" "))],
                });
            }
            lines.push(match (is_move, label.is_empty()) {
                (true, true) => format!("move {text}"),
                (true, false) => {
                    let label =
                        label::escaped(&label.replace(['\r', '\n'], " "), begins_with_a_move);
                    format!("move {text}={label}")
                }
                (false, _) => text.clone(),
            });
        }
        lines.extend_from_slice(&self.last_comments);
        lines.join("\n") + "\n"
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_log_is_written_back_with_all_its_words() {
        let log = "# A\n[1,\n 3]\nroll Card \\# 7\nroll 2\ncaption B # C\nmove 3+4=D\n\n# E\n";
        assert_eq!(LogText::read(log).write(), log);
        assert_eq!(LogText::read(log).steps[1].rolls, ["Card # 7", "2"]);
        assert_eq!(LogText::read("3\nmove 3+4 #go=Hello").write(), "3\n#go=Hello\nmove 3+4\n");
    }
}
