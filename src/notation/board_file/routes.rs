//! Each player's way from Start to Home.

use toml::Spanned;

use super::draft::Draft;
use super::keys::{PlayerEntry, Squares};
use crate::board::parts::{PlayerId, Route, Square};
use crate::error::Result;

pub(super) fn add_routes(draft: &mut Draft<'_>, entries: &[PlayerEntry]) -> Result<()> {
    for (id, keys) in (0..).map(PlayerId).zip(entries) {
        let entry = keys.entry.as_ref().map(|number| draft.square(number)).transpose()?;
        let (entry, squares) = match &keys.route {
            Some(route) => written_route(draft, id, route, keys.entry.as_ref())?,
            None => implied_route(draft, id, entry),
        };
        let route = Route::new(squares, draft.game.squares.len()).map_err(|twice| {
            let message = format!("this route comes to square {} twice", draft.number(twice));
            let span = keys.route.as_ref().map_or(keys.name.span(), Spanned::span);
            draft
                .source
                .error(span, message)
                .cure("name each square once, so that a piece's next step is clear")
        })?;
        let player = &mut draft.game.players[id.index()];
        (player.entry, player.route) = (entry, route);
        if let Some(entry) = entry.filter(|_| keys.entry.is_some()) {
            draft.game.artwork.entries.push((id, entry));
        }
    }
    Ok(())
}

/// The square on which the player comes into play, and its route.
type Way = (Option<Square>, Vec<Square>);

fn written_route(
    draft: &Draft<'_>,
    id: PlayerId,
    route: &Spanned<Squares>,
    entry: Option<&Spanned<u32>>,
) -> Result<Way> {
    let (game, squares) = (&draft.game, draft.squares(route)?);
    let owner = |square: &Square| game.paths[game.squares[square.index()].path].owner;
    if let Some((square, other)) =
        squares.iter().find_map(|s| Some((*s, owner(s).filter(|&o| o != id)?)))
    {
        let message = format!(
            "square {} is only for {}",
            draft.number(square),
            game.players[other.index()].name
        );
        return Err(draft
            .source
            .error(route.span(), message)
            .cure("leave it out, or take the `owner` off its path"));
    }
    let first = squares.first().copied();
    if let Some(number) = entry.filter(|number| draft.square(number).ok() != first) {
        let error =
            draft.source.error(number.span(), "the player's route does not begin on this square");
        return Err(error.cure("make `entry` the first square of `route`"));
    }
    Ok((first, squares))
}

/// On a board of one path, that is the route. Elsewhere a player without one follows the paths.
fn implied_route(draft: &Draft<'_>, id: PlayerId, entry: Option<Square>) -> Way {
    let [path] = draft.game.paths.as_slice() else { return (entry, Vec::new()) };
    let entry = entry.unwrap_or(path.first);
    // With no Home to turn into, a loop has no end.
    if path.loops && draft.game.players[id.index()].home.is_none() {
        return (Some(entry), Vec::new());
    }
    let once_round = |&square: &Square| path.after(square).filter(|&next| next != entry);
    (Some(entry), std::iter::successors(Some(entry), once_round).collect())
}
