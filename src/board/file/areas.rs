//! Starts and Homes.

use toml::Spanned;

use super::builder::BoardBuilder;
use super::keys::{BoardFile, Numbers};
use crate::board::artwork::Area;
use crate::board::parts::{PlayerId, Spot};
use crate::error::Result;
use crate::grid::cell::{Cell, Window};

/// The keys for one Start or Home.
#[derive(Clone, Copy)]
struct Keys<'a> {
    cell: Option<&'a Numbers>,
    area: Option<&'a Numbers>,
    label: Option<&'a Spanned<String>>,
}

impl<'a> Keys<'a> {
    fn new(
        cell: &'a Option<Numbers>,
        area: &'a Option<Numbers>,
        label: &'a Option<Spanned<String>>,
    ) -> Self {
        Self { cell: cell.as_ref(), area: area.as_ref(), label: label.as_ref() }
    }

    /// These keys, with those of the board for any that are missing.
    fn or(self, board: Self) -> Self {
        let area = if self.cell.is_some() { self.area } else { self.area.or(board.area) };
        Self { cell: self.cell.or(board.cell), area, label: self.label.or(board.label) }
    }
}

pub(super) fn add_areas(builder: &mut BoardBuilder<'_>, file: &BoardFile) -> Result<()> {
    let shared_start = Keys::new(&file.start, &file.start_area, &file.start_label);
    let shared_home = Keys::new(&file.home, &file.home_area, &file.home_label);
    for (id, keys) in (0..).map(PlayerId).zip(&file.players) {
        let start = Keys::new(&keys.start, &keys.start_area, &keys.start_label).or(shared_start);
        let home = Keys::new(&keys.home, &keys.home_area, &keys.home_label).or(shared_home);
        let start = add_area(builder, id, Spot::Start, start)?;
        let home = add_area(builder, id, Spot::Home, home)?;
        let player = &mut builder.definition.players[id.index()];
        player.start = start;
        player.home = home;
    }
    Ok(())
}

fn add_area(
    builder: &mut BoardBuilder<'_>,
    owner: PlayerId,
    spot: Spot,
    keys: Keys<'_>,
) -> Result<Option<Cell>> {
    let source = builder.source;
    let Some(numbers) = keys.cell else {
        let key = if spot == Spot::Start { "start" } else { "home" };
        return keys.area.map_or(Ok(None), |area| {
            let error = source.error(area.span(), "this area has no cell");
            Err(error.with_help(format!("add `{key} = [row, column]`")))
        });
    };
    let cell = builder.cell(numbers)?;
    let window = keys.area.map_or(Ok(Window::of(cell)), |area| builder.window(area))?;
    if let Some(area) = keys.area.filter(|_| !window.contains(cell)) {
        let message = format!("this area leaves out cell {},{}", cell.row, cell.column);
        let help = "write [top, left, bottom, right] around the Start or Home";
        return Err(source.error(area.span(), message).with_help(help));
    }
    let label = keys.label.map(|label| source.words(label)).transpose()?;

    let is_square = builder.grid.get(cell).is_some_and(Option::is_some);
    let overlap = |help: &str| {
        Err(source.error(numbers.span(), "this cell overlaps another place").with_help(help))
    };
    match builder.definition.artwork.areas.iter_mut().find(|other| other.cell == cell) {
        Some(other) if other.spot != spot => return overlap("give Start and Home a cell each"),
        Some(shared) => shared.owner = None,
        None if is_square => return overlap("put each Start and Home on a cell that is no square"),
        None => builder.definition.artwork.areas.push(Area {
            spot,
            owner: Some(owner),
            label,
            cell,
            window,
        }),
    }
    Ok(Some(cell))
}
