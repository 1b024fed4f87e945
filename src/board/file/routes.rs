//! Each player's way from Start to Home.

use toml::Spanned;

use super::builder::BoardBuilder;
use super::keys::{BoardFile, PathEntry, PlayerEntry, Squares};
use super::source::Source;
use crate::board::definition::Board;
use crate::board::parts::{Path, PlayerId, Route, Square};
use crate::error::{Error, Result};

pub(super) fn add_routes(builder: &mut BoardBuilder<'_>, entries: &[PlayerEntry]) -> Result<()> {
    for (id, keys) in (0..).map(PlayerId).zip(entries) {
        let entry = keys.entry.as_ref().map(|number| builder.square(number)).transpose()?;
        let (entry, squares) = match &keys.route {
            Some(route) => written_route(builder, id, route, keys.entry.as_ref())?,
            None => implied_route(builder, id, entry),
        };
        let route = Route::new(squares, builder.definition.squares.len()).map_err(|twice| {
            let message = format!("this route comes to square {} twice", builder.number(twice));
            let span = keys.route.as_ref().map_or(keys.name.span(), Spanned::span);
            builder
                .source
                .error(span, message)
                .with_help("name each square once, so that a piece's next step is clear")
        })?;
        let player = &mut builder.definition.players[id.index()];
        player.entry = entry;
        player.route = route;
        if let Some(entry) = entry.filter(|_| keys.entry.is_some()) {
            builder.definition.artwork.entries.push((id, entry));
        }
    }
    Ok(())
}

/// A warning for each path whose owner walks past it.
pub(crate) fn unreached_paths(source: Source<'_>, file: &BoardFile, board: &Board) -> Vec<Error> {
    let unreached = |(path, keys): (&Path, &PathEntry)| {
        let owner = path.owner?;
        let player = board.player(owner);
        let mut way = player.entry.iter().chain(&player.route.squares);
        if way.any(|square| (path.first..=path.last).contains(square)) {
            return None;
        }
        let [first, last] = [path.first, path.last].map(|end| board.definition.number_in_file(end));
        let message = format!("no `route` leads {} into its own {}", player.name, path.name);
        let help = format!("give {} a `route` that has the squares {first}-{last}", player.name);
        // A variant may have inherited either of the two.
        let spans = [file.players[owner.index()].name.span(), keys.walk.span()];
        let span = spans.into_iter().find(|span| source.inherited_from(span.clone()).is_none())?;
        Some(source.error(span, message).with_help(help))
    };
    board.definition.paths.iter().zip(file.paths.get_ref()).filter_map(unreached).collect()
}

/// The square on which the player comes into play, and its route.
type Way = (Option<Square>, Vec<Square>);

fn written_route(
    builder: &BoardBuilder<'_>,
    id: PlayerId,
    route: &Spanned<Squares>,
    entry: Option<&Spanned<u32>>,
) -> Result<Way> {
    let definition = &builder.definition;
    let squares = builder.squares(route)?;
    let owner = |square: &Square| definition.paths[definition.squares[square.index()].path].owner;
    if let Some((square, other)) =
        squares.iter().find_map(|s| Some((*s, owner(s).filter(|&o| o != id)?)))
    {
        let message = format!(
            "square {} is only for {}",
            builder.number(square),
            definition.players[other.index()].name
        );
        return Err(builder
            .source
            .error(route.span(), message)
            .with_help("leave it out, or take the `owner` off its path"));
    }
    let first = squares.first().copied();
    if let Some(number) = entry.filter(|number| builder.square(number).ok() != first) {
        let error =
            builder.source.error(number.span(), "the player's route does not begin on this square");
        return Err(error.with_help("make `entry` the first square of `route`"));
    }
    Ok((first, squares))
}

/// The entry and the route of a player who has no `route` key. On a board with one path, the route
/// is that path. On other boards there is none, and pieces follow the paths.
fn implied_route(builder: &BoardBuilder<'_>, id: PlayerId, entry: Option<Square>) -> Way {
    let [path] = builder.definition.paths.as_slice() else { return (entry, Vec::new()) };
    let entry = entry.unwrap_or(path.first);
    // Without a Home, a piece goes round a loop for ever, so there is no route.
    if path.loops && builder.definition.players[id.index()].home.is_none() {
        return (Some(entry), Vec::new());
    }
    let once_round = |&square: &Square| path.after(square).filter(|&next| next != entry);
    (Some(entry), std::iter::successors(Some(entry), once_round).collect())
}
