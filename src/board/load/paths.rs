//! Squares and slides.

use std::iter::successors;
use std::ops::Range;

use toml::Spanned;

use super::{Loader, label};
use crate::board::file::{PathEntry, SlideEntry};
use crate::board::{PlayerId, Slide, SquareFacts, walk};
use crate::error::{Error, Result};
use crate::grid::Cell;
use crate::scene::{Link, LinkKind, Role};
use crate::words::count;

impl Loader<'_> {
    pub(super) fn add_paths(&mut self, paths: &Spanned<Vec<PathEntry>>) -> Result<()> {
        if paths.get_ref().is_empty() {
            let error = self.source.error(paths.span(), "the board has no squares");
            return Err(error.help(r#"add a path, such as `{ walk = "0,0 R3" }`"#));
        }
        paths.get_ref().iter().try_for_each(|path| self.add_path(path))
    }

    fn add_path(&mut self, path: &PathEntry) -> Result<()> {
        let source = self.source;
        let blame = |span: Range<usize>, message: String| -> Error {
            source.error(source.within(&path.walk, span), message).help(
                "a walk is a cell (row,column from 0), then steps U, D, L, R, UL, UR, DL or DR \
                 with a count, as in `0,0 R3 D2`",
            )
        };
        let owner = self.owner(path.owner.as_ref())?;
        let name = path.name.as_ref().map_or(Ok("path".into()), |name| label(source, name))?;
        let walk = walk::parse(path.walk.get_ref())
            .map_err(|span| blame(span, "this is not part of a walk".into()))?;

        let (span, start) = walk.start;
        let mut cell = self.add_square(Some(start), owner).map_err(|why| blame(span, why))?;
        for (span, leg) in walk.legs {
            for _ in 0..leg.steps {
                let next = cell.offset(leg.down, leg.right);
                cell = self.add_square(next, owner).map_err(|why| blame(span.clone(), why))?;
            }
        }
        self.board.path_names.push(name);
        Ok(())
    }

    /// Makes `cell` the next square, or says why it cannot be.
    fn add_square(
        &mut self,
        cell: Option<Cell>,
        owner: Option<PlayerId>,
    ) -> std::result::Result<Cell, String> {
        let board = &mut self.board;
        let size = board.tiles.size();
        let number = board.first + board.squares.len() as u32;
        let Some(cell) = cell.filter(|&cell| size.contains(cell)) else {
            let (rows, columns) = (count(size.rows, "row"), count(size.columns, "column"));
            return Err(format!(
                "square {number} leaves the template, which has {rows} and {columns}"
            ));
        };
        let color = owner.map(|id| board.player(id).color);
        let tile = &mut board.tiles[cell];
        let Cell { row, column } = cell;
        if let Some(other) = tile.number {
            return Err(format!("square {number} overlaps square {other} on cell {row},{column}"));
        }
        if tile.is_blank() {
            return Err(format!(
                "square {number} is on cell {row},{column}, which is blank (indentation counts)"
            ));
        }
        let digits: String = tile.text.chars().filter(char::is_ascii_digit).collect();
        if tile.is_numbered() && digits.parse() != Ok(number) {
            return Err(format!("square {number} is on a cell that says {digits} (see `first`)"));
        }
        tile.number = Some(number);
        tile.color = color;
        tile.role = if owner.is_some() { Role::Lane } else { Role::Square };
        board.squares.push(SquareFacts { cell, path: board.path_names.len(), owner, slide: None });
        Ok(cell)
    }

    pub(super) fn add_slides(&mut self, slides: &[SlideEntry]) -> Result<()> {
        for entry in slides {
            let (from, to) = (self.square(&entry.from)?, self.square(&entry.to)?);
            let number = entry.from.get_ref();
            if from == to {
                let message = format!("the slide from {number} leads nowhere");
                return Err(self.source.error(entry.to.span(), message).help("end it elsewhere"));
            }
            let slide = Slide { to, owner: self.owner(entry.owner.as_ref())?, kind: entry.kind };
            if self.board.squares[from.index()].slide.replace(slide).is_some() {
                let message = format!("a second slide begins on {number}");
                return Err(self.source.error(entry.from.span(), message).help("keep one of them"));
            }
            self.add_link(self.board.squares[from.index()].cell, slide);
        }
        for entry in slides {
            if self.board.squares[self.square(&entry.to)?.index()].slide.is_some() {
                let message = format!("slides chain: another begins on {}", entry.to.get_ref());
                let help = "end this slide where the other one ends";
                return Err(self.source.error(entry.to.span(), message).help(help));
            }
        }
        Ok(())
    }

    fn add_link(&mut self, from: Cell, slide: Slide) {
        /// Only so many squares of a slide take its colour, which keeps loading linear.
        const LONGEST: usize = 64;

        let board = &mut self.board;
        let to = board.squares[slide.to.index()].cell;
        let color = slide.owner.map(|id| board.player(id).color);
        board.links.push(Link { from, to, kind: slide.kind, color });

        let straight = from.row == to.row || from.column == to.column;
        if slide.kind == LinkKind::Slide && straight {
            let (down, right) =
                (to.row.cmp(&from.row) as isize, to.column.cmp(&from.column) as isize);
            let next = |&cell: &Cell| cell.offset(down, right).filter(|_| cell != to);
            for cell in successors(Some(from), next).take(LONGEST) {
                let tile = &mut board.tiles[cell];
                tile.color = tile.color.or(color);
            }
        }
    }
}
