//! Players, and their places off the paths.

use toml::Spanned;

use super::draft::Draft;
use super::keys::{ColorName, PlayerEntry};
use crate::board::artwork::Area;
use crate::board::parts::{Player, PlayerId, Spot};
use crate::color::Color;
use crate::error::Result;
use crate::grid::{Cell, Window};
use crate::notation::list::grammar::is_name;
use crate::words::quote;

const MOST_PLAYERS: usize = 26;

type Numbers = Spanned<Vec<usize>>;

pub(super) fn add_players(draft: &mut Draft<'_>, entries: &[PlayerEntry]) -> Result<()> {
    let Draft { source, game, .. } = draft;
    for (index, entry) in entries.iter().enumerate() {
        let name = source.words(&entry.name)?;
        let blame = |message: String| source.error(entry.name.span(), message);
        if index == MOST_PLAYERS {
            return Err(blame(format!("a board has at most {MOST_PLAYERS} players")));
        }
        let initial = name.chars().flat_map(char::to_uppercase).next();
        let Some(initial) = initial.filter(|_| is_name(&name)) else {
            return Err(blame(format!("{} cannot be typed in a piece list", quote(&name)))
                .cure("begin with a letter, and go on with letters, digits, `-` or `_`"));
        };
        let letter = entry.letter.as_ref().map_or(initial, |letter| *letter.get_ref());
        let span = entry.letter.as_ref().map_or(entry.name.span(), Spanned::span);
        if !letter.is_alphabetic() {
            let error = source.error(span, "a player's letter must be a letter");
            return Err(error.cure("it is typed in piece lists, as in `R:5`"));
        }
        for (word, span) in [(name.clone(), entry.name.span()), (letter.to_string(), span)] {
            if let Some(other) = game.find_player(&word) {
                let other = &game.players[other.index()].name;
                let message = format!("{name} and {other} both go by {}", quote(&word));
                let cure = r#"give each a name and a letter of its own, as in `letter = "K"`"#;
                return Err(source.error(span, message).cure(cure));
            }
        }
        let spare = || spare_color(&game.artwork.colors, &entries[index..]);
        game.artwork.colors.push(own_color(entry).unwrap_or_else(spare));
        game.players.push(Player { name, letter, pieces: entry.pieces, ..Player::default() });
    }
    Ok(())
}

fn own_color(entry: &PlayerEntry) -> Option<Color> {
    entry.color.map(|ColorName(color)| color).or(Color::named(entry.name.get_ref()))
}

/// The colour that the fewest players have or will have.
fn spare_color(taken: &[Color], later: &[PlayerEntry]) -> Color {
    let used: Vec<Color> =
        taken.iter().copied().chain(later.iter().filter_map(own_color)).collect();
    let colors = Color::NAMED.iter().map(|&(_, color)| color);
    colors.min_by_key(|color| used.iter().filter(|&c| c == color).count()).unwrap_or(Color::Red)
}

pub(super) fn add_places(draft: &mut Draft<'_>, entries: &[PlayerEntry]) -> Result<()> {
    for (id, keys) in (0..).map(PlayerId).zip(entries) {
        let entry = keys.entry.as_ref().map(|number| draft.square(number)).transpose()?;
        let start =
            add_area(draft, id, Spot::Start, keys.start.as_ref(), keys.start_area.as_ref())?;
        let home = add_area(draft, id, Spot::Home, keys.home.as_ref(), keys.home_area.as_ref())?;
        let player = &mut draft.game.players[id.index()];
        (player.entry, player.start, player.home) = (entry, start, home);
    }
    Ok(())
}

fn add_area(
    draft: &mut Draft<'_>,
    owner: PlayerId,
    spot: Spot,
    place: Option<&Numbers>,
    area: Option<&Numbers>,
) -> Result<Option<Cell>> {
    let source = draft.source;
    let Some(place) = place else {
        let key = if spot == Spot::Start { "start" } else { "home" };
        return area.map_or(Ok(None), |area| {
            let error = source.error(area.span(), "this area has no cell");
            Err(error.cure(format!("add `{key} = [row, column]`")))
        });
    };
    let [cell] = cells(draft, place, "[row, column]")?;
    let taken = draft.game.artwork.areas.iter().any(|other| other.cell == cell);
    if taken || draft.squares[cell].is_some() {
        let error = source.error(place.span(), "this cell overlaps another place");
        return Err(error.cure("each Start and Home needs a cell of its own, off the paths"));
    }
    let mut window = Window::of(cell);
    if let Some(area) = area {
        let [first, last] = cells(draft, area, "[top, left, bottom, right]")?;
        window = Window { first, last };
        if !window.contains(cell) {
            let message = format!("this area leaves out cell {},{}", cell.row, cell.column);
            let cure = "write [top, left, bottom, right] around the Start or Home";
            return Err(source.error(area.span(), message).cure(cure));
        }
    }
    draft.game.artwork.areas.push(Area { spot, owner, cell, window });
    Ok(Some(cell))
}

/// Reads `numbers` as `N` cells of the template.
fn cells<const N: usize>(draft: &Draft<'_>, numbers: &Numbers, form: &str) -> Result<[Cell; N]> {
    let size = draft.squares.size();
    let (pairs, odd) = numbers.get_ref().as_chunks();
    let cells = <[[usize; 2]; N]>::try_from(pairs).ok().filter(|_| odd.is_empty());
    cells
        .map(|pairs| pairs.map(|[row, column]| Cell::new(row, column)))
        .filter(|cells| cells.iter().all(|&cell| size.contains(cell)))
        .ok_or_else(|| {
            let (rows, columns) = (size.rows - 1, size.columns - 1);
            (draft.source.error(numbers.span(), "this is not a place in the template"))
                .cure(format!("write {form}, with rows 0 to {rows} and columns 0 to {columns}"))
        })
}
