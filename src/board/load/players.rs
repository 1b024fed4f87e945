//! Players, and their places off the paths.

use toml::Spanned;

use super::{Loader, label};
use crate::board::file::PlayerEntry;
use crate::board::{Player, list};
use crate::error::Result;
use crate::grid::Cell;
use crate::scene::{Area, Color, Role};
use crate::words::quote;

const MOST_PLAYERS: usize = 26;

impl Loader<'_> {
    pub(super) fn add_players(&mut self, entries: &[PlayerEntry]) -> Result<()> {
        for (index, entry) in entries.iter().enumerate() {
            let name = label(self.source, &entry.name)?;
            let blame = |message: String| self.source.error(entry.name.span(), message);
            if index == MOST_PLAYERS {
                return Err(blame(format!("a board has at most {MOST_PLAYERS} players")));
            }
            let initial = name.chars().flat_map(char::to_uppercase).next();
            let Some(initial) = initial.filter(|_| list::is_name(&name)) else {
                return Err(blame(format!("{} cannot be typed in a piece list", quote(&name)))
                    .help("begin with a letter, and go on with letters, digits, `-` or `_`"));
            };
            let letter = entry.letter.as_ref().map_or(initial, |letter| *letter.get_ref());
            let span = entry.letter.as_ref().map_or(entry.name.span(), Spanned::span);
            if !letter.is_alphabetic() {
                let error = self.source.error(span, "a player's letter must be a letter");
                return Err(error.help("it is typed in piece lists, as in `R:5`"));
            }
            for (word, span) in [(name.clone(), entry.name.span()), (letter.to_string(), span)] {
                if let Some(other) = self.board.find_player(&word) {
                    let other = &self.board.player(other).name;
                    let message = format!("{name} and {other} both go by {}", quote(&word));
                    let help = r#"give each a name and a letter of its own, as in `letter = "K"`"#;
                    return Err(self.source.error(span, message).help(help));
                }
            }
            let color = entry.color.or(named_color(&name)).unwrap_or_else(|| self.spare(entries));
            let pieces = entry.pieces;
            self.board.players.push(Player {
                name,
                letter,
                color,
                pieces,
                start: None,
                home: None,
            });
        }
        Ok(())
    }

    /// The colour that the fewest players have or will have.
    fn spare(&self, entries: &[PlayerEntry]) -> Color {
        let later = entries[self.board.players.len()..].iter();
        let used: Vec<Color> = (self.board.players.iter().map(|player| player.color))
            .chain(later.filter_map(|entry| entry.color.or(named_color(entry.name.get_ref()))))
            .collect();
        let colors = Color::NAMED.iter().map(|&(_, color)| color);
        colors.min_by_key(|color| used.iter().filter(|&c| c == color).count()).unwrap_or(Color::Red)
    }

    pub(super) fn add_places(&mut self, entries: &[PlayerEntry]) -> Result<()> {
        for (index, entry) in entries.iter().enumerate() {
            let color = self.board.players[index].color;
            if let Some(number) = &entry.entry {
                let at = self.square(number)?.index();
                let next = self.board.squares.get(at + 1).map(|square| square.cell);
                let tile = &mut self.board.tiles[self.board.squares[at].cell];
                (tile.role, tile.color) = (Role::Entry { next }, Some(color));
            }
            self.board.players[index].start =
                self.add_area("START", color, entry.start.as_ref(), entry.start_area.as_ref())?;
            self.board.players[index].home =
                self.add_area("HOME", color, entry.home.as_ref(), entry.home_area.as_ref())?;
        }
        Ok(())
    }

    fn add_area(
        &mut self,
        label: &'static str,
        color: Color,
        place: Option<&Spanned<Vec<usize>>>,
        area: Option<&Spanned<Vec<usize>>>,
    ) -> Result<Option<Cell>> {
        let Some(place) = place else {
            return area.map_or(Ok(None), |area| {
                let error = self.source.error(area.span(), "this area has no cell");
                Err(error.help(format!("add `{} = [row, column]`", label.to_lowercase())))
            });
        };
        let [cell] = self.cells(place, "[row, column]")?;
        let taken = self.board.areas.iter().any(|other| other.cell == cell);
        if taken || self.board.tiles[cell].number.is_some() {
            let error = self.source.error(place.span(), "this cell overlaps another place");
            return Err(error.help("each Start and Home needs a cell of its own, off the paths"));
        }
        let mut corners = (cell, cell);
        if let Some(area) = area {
            let [first, last] = self.cells(area, "[top, left, bottom, right]")?;
            let rows = first.row..=last.row;
            if !rows.contains(&cell.row) || !(first.column..=last.column).contains(&cell.column) {
                let message = format!("this area leaves out cell {},{}", cell.row, cell.column);
                let help = "write [top, left, bottom, right] around the Start or Home";
                return Err(self.source.error(area.span(), message).help(help));
            }
            corners = (first, last);
        }
        self.board.tiles[cell].color = Some(color);
        self.board.areas.push(Area { label, color, cell, corners });
        Ok(Some(cell))
    }

    /// Reads `numbers` as `N` cells of the template.
    fn cells<const N: usize>(
        &self,
        numbers: &Spanned<Vec<usize>>,
        form: &str,
    ) -> Result<[Cell; N]> {
        let size = self.board.tiles.size();
        let (pairs, odd) = numbers.get_ref().as_chunks();
        let cells = <[[usize; 2]; N]>::try_from(pairs).ok().filter(|_| odd.is_empty());
        cells
            .map(|pairs| pairs.map(|[row, column]| Cell::new(row, column)))
            .filter(|cells| cells.iter().all(|&cell| size.contains(cell)))
            .ok_or_else(|| {
                let (rows, columns) = (size.rows - 1, size.columns - 1);
                self.source
                    .error(numbers.span(), "this is not a place in the template")
                    .help(format!("write {form}, with rows 0 to {rows} and columns 0 to {columns}"))
            })
    }
}

fn named_color(name: &str) -> Option<Color> {
    Color::NAMED.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|&(_, c)| c)
}
