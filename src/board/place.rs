//! Puts a list's pieces on a board: slides them, and refuses what cannot be.

use std::mem;
use std::ops::{Range, RangeInclusive};

use super::list::{self, Entry, Found, Origin};
use super::position::{Placed, Position, Spot};
use super::{Board, PlayerId, Slides, Square, SquareFacts};
use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::text::span_of;
use crate::words::{count, join, quote};

impl Board {
    /// Places a piece list and resolves its slides.
    ///
    /// The list may be as people type or paste it: `0 20`, `0,20`, `0;20`, `[0, 20]`, `(0, 20)`,
    /// `{0, 20}`, with quotes, leading zeros, spare separators, a trailing `->` and ranges such as
    /// `60-64`. A player's name or letter and a colon owns the pieces up to the next name.
    ///
    /// ```
    /// let board = boardwright::Board::sorry();
    /// let position = board.position("R: 35 start  Y: 0, 60-61")?;
    /// assert_eq!(position.list(), "yellow:0,60,61 red:39,start");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first entry that is not a square, or whose piece cannot stand there.
    pub fn position(&self, list: &str) -> Result<Position<'_>> {
        limits::LIST.check(list.len())?;
        let mut placer = Placer::new(self, self.rule);
        placer.add_list(list, Origin::Argument)?.complete()?;
        Ok(placer.position)
    }

    /// Places a piece of no player on each of `squares`, and resolves their slides.
    ///
    /// ```
    /// assert_eq!(boardwright::Board::sorry().place(&[0, 20])?.list(), "[0, 24]");
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`position`](Self::position).
    pub fn place(&self, squares: &[u32]) -> Result<Position<'_>> {
        self.position(&format!("{squares:?}"))
    }

    /// The numbers in a list of squares, in its order and with no slide taken.
    ///
    /// ```
    /// assert_eq!(boardwright::Board::sorry().parse_squares("20, 60-62")?, [20, 60, 61, 62]);
    /// # Ok::<(), boardwright::Error>(())
    /// ```
    ///
    /// # Errors
    /// At the first entry that is not a square of this board.
    pub fn parse_squares(&self, list: &str) -> Result<Vec<u32>> {
        let mut numbers = Vec::new();
        list::parse(list, Origin::Argument, |entry, span| match entry {
            Entry::Squares(first, last) => {
                self.range(first..=last, list, span)?;
                numbers.extend(first..=last);
                limits::PIECES.check(numbers.len())
            }
            Entry::Negative => Err(self.negative(list, span)),
            Entry::Owner(_) | Entry::Start | Entry::Home => {
                Err(list::invalid("only squares belong here", list, span))
            }
        })?
        .complete()?;
        Ok(numbers)
    }

    /// The indices of the squares with `numbers`, which are written at `span` of `text`.
    fn range(
        &self,
        numbers: RangeInclusive<u32>,
        text: &str,
        span: Range<usize>,
    ) -> Result<RangeInclusive<u32>> {
        let (first, last) = numbers.into_inner();
        match (self.square(first), self.square(last)) {
            (Some(from), Some(to)) if from <= to => Ok(from.0..=to.0),
            (Some(_), Some(_)) => {
                let message = format!("the range {} runs backwards", quote(&text[span.clone()]));
                Err(list::invalid(&message, text, span).help(format!("write `{last}-{first}`")))
            }
            _ => Err(self.no_such_square(&text[span.clone()]).at(text, span)),
        }
    }

    #[cold]
    fn negative(&self, text: &str, span: Range<usize>) -> Error {
        let word = list::word_around(text, span.clone());
        if word.len() > span.len() {
            return list::not_a_square(text, span.start);
        }
        self.no_such_square(word).at(text, span_of(text, word))
    }

    #[cold]
    fn no_such_player(&self, name: &str) -> Error {
        let help = match self.players.as_slice() {
            [] => "this board has no players, so list bare squares".into(),
            players => format!("the players are {}", join(players.iter().map(|p| &p.name), "and")),
        };
        let message = format!("no player is called {}", quote(name));
        Error::new(ErrorKind::NoSuchPlayer, message).help(help)
    }
}

/// Builds one position after another in the same memory.
pub(super) struct Placer<'b> {
    pub position: Position<'b>,
    rule: Slides,
    /// Where a piece on each square ends up, unless the slide is its own.
    landings: Vec<Square>,
    /// Counts positions. A square is taken if it holds this count, so none needs clearing.
    round: u64,
    taken: Vec<u64>,
    /// How many pieces each player has.
    owned: Vec<usize>,
}

impl<'b> Placer<'b> {
    pub fn new(board: &'b Board, rule: Slides) -> Self {
        let landing = |(index, facts): (u32, &SquareFacts)| match facts.slide {
            Some(slide) if rule != Slides::Never => slide.to,
            _ => Square(index),
        };
        Self {
            landings: (0..).zip(&board.squares).map(landing).collect(),
            position: Position { board, pieces: Vec::new(), has_hidden: false },
            rule,
            round: 1,
            taken: vec![0; board.squares.len()],
            owned: vec![0; board.players.len()],
        }
    }

    #[inline]
    pub fn clear(&mut self) {
        self.position.pieces.clear();
        self.position.has_hidden = false;
        self.round += 1;
        self.owned.fill(0);
    }

    /// Adds the pieces of a list.
    pub fn add_list(&mut self, text: &str, origin: Origin) -> Result<Found> {
        let board = self.position.board;
        let mut player = None;
        list::parse(
            text,
            origin,
            #[inline(always)]
            |entry, span| match entry {
                Entry::Squares(first, last) => match board.square(first) {
                    Some(square) if first == last => self.add(player, square, text, span),
                    _ => self.add_range(player, first..=last, text, span),
                },
                Entry::Negative => Err(board.negative(text, span)),
                Entry::Owner(name) => {
                    let unknown = || board.no_such_player(name).at(text, span_of(text, name));
                    player = Some(board.find_player(name).ok_or_else(unknown)?);
                    Ok(())
                }
                Entry::Start => self.add_waiting(player, Spot::Start, text, span),
                Entry::Home => self.add_waiting(player, Spot::Home, text, span),
            },
        )
    }

    #[inline(never)]
    fn add_range(
        &mut self,
        player: Option<PlayerId>,
        numbers: RangeInclusive<u32>,
        text: &str,
        span: Range<usize>,
    ) -> Result<()> {
        let mut indices = self.position.board.range(numbers, text, span.clone())?;
        indices.try_for_each(|index| self.add(player, Square(index), text, span.clone()))
    }

    /// Adds a piece on `given`, which is written at `span` of `text`.
    #[inline(always)]
    pub fn add(
        &mut self,
        player: Option<PlayerId>,
        given: Square,
        text: &str,
        span: Range<usize>,
    ) -> Result<()> {
        let mut square = self.landings[given.index()];
        if let Some(player) = player {
            square = self.admit(player, given).map_err(|error| error.at(text, span.clone()))?;
        }
        self.push(player, Spot::Square(given), Spot::Square(square), span);
        if mem::replace(&mut self.taken[square.index()], self.round) == self.round {
            return self.share_square(text);
        }
        Ok(())
    }

    fn add_waiting(
        &mut self,
        player: Option<PlayerId>,
        spot: Spot,
        text: &str,
        span: Range<usize>,
    ) -> Result<()> {
        let board = self.position.board;
        if let Some(id) = player.filter(|_| board.cell_of(player, spot).is_some()) {
            self.count(id).map_err(|error| error.at(text, span.clone()))?;
            self.push(player, spot, spot, span);
            self.position.has_hidden = true;
            return Ok(());
        }
        let name = board.spot_name(spot);
        let error = match player {
            Some(id) => {
                impossible(format!("{} has no {name} on this board", board.player(id).name))
                    .help("leave the piece out, or give it a square")
            }
            None => impossible(format!("a piece in {name} needs a player"))
                .help(format!("put the player first, as in `red:{}`", name.to_lowercase())),
        };
        Err(error.at(text, span))
    }

    #[inline(always)]
    fn push(&mut self, player: Option<PlayerId>, given: Spot, spot: Spot, span: Range<usize>) {
        let span = [span.start as u32, span.end as u32];
        self.position.pieces.push(Placed { player, given, spot, span });
    }

    fn count(&mut self, id: PlayerId) -> Result<()> {
        let player = self.position.board.player(id);
        self.owned[id.index()] += 1;
        match player.pieces {
            Some(most) if self.owned[id.index()] > most => {
                Err(impossible(format!("{} has only {}", player.name, count(most, "piece")))
                    .help("remove a piece, or give it to another player"))
            }
            _ => Ok(()),
        }
    }

    /// Counts a piece of `player` on `given`, and returns the square where it ends up.
    fn admit(&mut self, player: PlayerId, given: Square) -> Result<Square> {
        let board = self.position.board;
        let own = board.squares[given.index()].slide.is_some_and(|s| s.owner == Some(player));
        let stays = own && self.rule == Slides::Others;
        let end = if stays { given } else { self.landings[given.index()] };
        for square in [given, end] {
            let facts = &board.squares[square.index()];
            if let Some(owner) = facts.owner.filter(|&owner| owner != player) {
                let (owner, path) = (&board.player(owner).name, &board.path_names[facts.path]);
                let (number, name) = (board.number(square), &board.player(player).name);
                return Err(impossible(format!("square {number} is in {owner}'s {path}"))
                    .help(format!("only {owner} may stand there, so move {name}'s piece")));
            }
        }
        self.count(player).map(|()| end)
    }

    /// Decides on the last piece, whose square was taken. Only stacks let ranges outgrow a board.
    #[cold]
    fn share_square(&mut self, text: &str) -> Result<()> {
        self.position.has_hidden = true;
        match self.position.board.lettering.stack {
            Some(_) => limits::PIECES.check(self.position.pieces.len()),
            None => Err(self.collision(text)),
        }
    }

    fn collision(&self, text: &str) -> Error {
        let board = self.position.board;
        let piece = self.position.pieces[self.position.pieces.len() - 1];
        let mut earlier = self.position.pieces.iter();
        let first = *earlier.find(|other| other.spot == piece.spot).unwrap_or(&piece);
        let (given, square) = (board.spot_name(piece.given), board.spot_name(piece.spot));
        if first.given == piece.given {
            return impossible(format!("square {given} is listed twice"))
                .at(text, piece.span())
                .also(text, first.span(), "first here".into())
                .help("a square of this board holds one piece");
        }
        let story = |piece: &Placed| board.slide_story(piece.given, piece.spot);
        let slides = join([&first, &piece].into_iter().filter_map(story), "and");
        impossible(format!("two pieces end on square {square}, because {slides}"))
            .at(text, piece.span())
            .label(story(&piece).unwrap_or("already taken".into()))
            .also(text, first.span(), story(&first).unwrap_or("already taken".into()))
            .help("pass `--slides never` to draw pieces where they stand")
    }
}

fn impossible(message: String) -> Error {
    Error::new(ErrorKind::InvalidPosition, message)
}
