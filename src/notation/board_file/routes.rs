//! Each player's way from Start to Home.

use toml::Spanned;

use super::builder::BoardBuilder;
use super::keys::{PlayerEntry, Squares};
use crate::board::parts::{PlayerId, Route, Square};
use crate::error::Result;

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
        (player.entry, player.route) = (entry, route);
        if let Some(entry) = entry.filter(|_| keys.entry.is_some()) {
            builder.definition.artwork.entries.push((id, entry));
        }
    }
    Ok(())
}

/// The square on which the player comes into play, and its route.
type Way = (Option<Square>, Vec<Square>);

fn written_route(
    builder: &BoardBuilder<'_>,
    id: PlayerId,
    route: &Spanned<Squares>,
    entry: Option<&Spanned<u32>>,
) -> Result<Way> {
    let (definition, squares) = (&builder.definition, builder.squares(route)?);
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
