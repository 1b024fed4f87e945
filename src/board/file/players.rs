//! Players: their names, letters and colours.

use toml::Spanned;

use super::builder::BoardBuilder;
use super::keys::PlayerEntry;
use super::source::Source;
use crate::board::definition::Board;
use crate::board::list::grammar::is_name;
use crate::board::parts::{Player, PlayerId};
use crate::color::Color;
use crate::error::Result;
use crate::words::quote;

const MOST_PLAYERS: usize = 26;

pub(super) fn add_players(builder: &mut BoardBuilder<'_>, entries: &[PlayerEntry]) -> Result<()> {
    let BoardBuilder { source, definition, former_players, .. } = builder;
    for (index, entry) in entries.iter().enumerate() {
        let name = source.words(&entry.name)?;
        let locate_error = |message: String| source.error(entry.name.span(), message);
        if index == MOST_PLAYERS {
            return Err(locate_error(format!("a board has at most {MOST_PLAYERS} players")));
        }
        let initial = name.chars().flat_map(char::to_uppercase).next();
        let Some(initial) = initial.filter(|_| is_name(&name)) else {
            return Err(locate_error(format!("{} cannot be typed in a piece list", quote(&name)))
                .with_help("begin with a letter, and go on with letters, digits, `-` or `_`"));
        };
        let former = former_player(*source, entry)?;
        former_players.push(former.map(|(_, id)| id));
        let usual_letter = former.map_or(initial, |(base, id)| base.player(id).letter);
        let letter = entry.letter.as_ref().map_or(usual_letter, |letter| *letter.get_ref());
        let span = entry.letter.as_ref().map_or(entry.name.span(), Spanned::span);
        if !letter.is_alphabetic() {
            let error = source.error(span, "a player's letter must be a letter");
            return Err(error.with_help("it is typed in piece lists, as in `R:5`"));
        }
        for (word, span) in [(name.clone(), entry.name.span()), (letter.to_string(), span)] {
            if let Some(other) = definition.find_player(&word) {
                let other = &definition.players[other.index()].name;
                let message = format!("{name} and {other} both go by {}", quote(&word));
                let help = r#"give each a name and a letter of its own, as in `letter = "K"`"#;
                return Err(source.error(span, message).with_help(help));
            }
        }
        let spare = || spare_color(&definition.artwork.colors, &entries[index..]);
        let former_color = former
            .filter(|_| entry.color.is_none())
            .map(|(base, id)| base.definition.artwork.colors[id.index()]);
        definition.artwork.colors.push(former_color.or(own_color(entry)).unwrap_or_else(spare));
        definition.players.push(Player { name, letter, pieces: entry.pieces, ..Player::default() });
    }
    Ok(())
}

/// The base, and the player of it that `entry` changes.
fn former_player(
    source: Source<'_>,
    entry: &PlayerEntry,
) -> Result<Option<(&'static Board, PlayerId)>> {
    let find = |was: &Spanned<String>| {
        let found =
            source.base.and_then(|base| Some((base, base.definition.find_player(was.get_ref())?)));
        found.ok_or_else(|| {
            source
                .error(was.span(), "`was` names a player of the base, but this board has none")
                .with_help(r#"add a key such as `base = "ludo"`, or leave `was` out"#)
        })
    };
    entry.was.as_ref().map(find).transpose()
}

fn own_color(entry: &PlayerEntry) -> Option<Color> {
    entry.color.as_ref().map(|color| color.get_ref().0).or(Color::named(entry.name.get_ref()))
}

/// The colour that the fewest players have or will have.
fn spare_color(taken: &[Color], later: &[PlayerEntry]) -> Color {
    let used: Vec<Color> =
        taken.iter().copied().chain(later.iter().filter_map(own_color)).collect();
    let colors = Color::NAMED.iter().map(|&(_, color)| color);
    colors.min_by_key(|color| used.iter().filter(|&c| c == color).count()).unwrap_or(Color::Red)
}
