//! A file with a `base`: its keys are filled up with those of a built-in board.
//!
//! The base's file is treated as if it followed the user's, so the span of a value tells which of the
//! two it comes from.

use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::built_in;
use super::keys::BoardFile;
use super::source::Source;
use crate::board::definition::Board;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{join, quote};

/// No built-in board had these rules before format 4, and an older variant keeps the rules that it had.
const INHERITED_SINCE_FORMAT_4: [&str; 5] =
    ["again", "swap", "blockade", "bump_on_entry", "from_start"];

/// Parses `text`, adds the keys of its base if it has one, and hands them to `build`. Any error is at
/// a place in `text`.
pub(crate) fn read<T>(
    text: &str,
    build: impl Fn(Source<'_>, &BoardFile) -> Result<T>,
) -> Result<T> {
    let alone = Source::new(text);
    let own = alone.table()?;
    alone.check_format(&own)?;
    let name =
        own.get_ref().get("base").and_then(|name| Some((name.get_ref().as_str()?, name.span())));
    let Some((name, name_span)) = name else { return build(alone, &alone.keys(own)?) };

    let base = find_base(name).map_err(|error| error.at(text, name_span.clone()))?;
    let both = format!("{text}\n{}", base.source());
    let shifted = " ".repeat(text.len() + 1) + base.source();
    let source = Source { text: &both, own_length: text.len(), base: Some(base) };
    let inherited = Source::new(&shifted).table()?.into_inner();
    let attempt = |own: DeTable<'_>| {
        build(source, &source.keys(Spanned::new(0..0, merged(source, own, &inherited)?))?)
    };

    attempt(own.get_ref().clone()).map_err(|error| {
        let Some(key) = inherited_key_at(source, &inherited, &error) else { return error };
        // The cause is the user's key without which this error would not be there.
        let outcomes =
            without_each_key(own.get_ref()).map(|(span, rest)| (span, attempt(rest).err()));
        let causes = outcomes.filter(|(_, other)| {
            other.as_ref().is_none_or(|other| other.to_string() != error.to_string())
        });
        let cause =
            causes.min_by_key(|(_, other)| other.is_some()).map_or(name_span, |(span, _)| span);
        clash(base, key, &error).at(text, cause)
    })
}

fn find_base(name: &str) -> Result<&'static Board> {
    let found = built_in::find(name).map(built_in::board);
    found.map_err(|error| error.replace_kind(ErrorKind::NoSuchBoard, ErrorKind::InvalidBoard))
}

/// `own` with each key of `inherited` that it lacks, except the name.
fn merged<'t>(
    source: Source<'_>,
    mut own: DeTable<'t>,
    inherited: &DeTable<'t>,
) -> Result<DeTable<'t>> {
    if let Some((players, base_players)) = own.get_mut("players").zip(inherited.get("players")) {
        merge_players(source, players.get_mut(), base_players.get_ref())?;
    }
    let format = own.get("format").and_then(|format| format.get_ref().as_integer());
    let is_older = format.is_some_and(|format| {
        i64::from_str_radix(format.as_str(), format.radix()).is_ok_and(|format| format < 4)
    });
    let is_inherited = |key: &str| {
        !(["format", "name"].contains(&key) || is_older && INHERITED_SINCE_FORMAT_4.contains(&key))
    };
    fill_up(&mut own, inherited, is_inherited);
    Ok(own)
}

fn fill_up<'t>(
    own: &mut DeTable<'t>,
    inherited: &DeTable<'t>,
    is_inherited: impl Fn(&str) -> bool,
) {
    for (key, value) in inherited.iter().filter(|(key, _)| is_inherited(key.get_ref())) {
        own.entry(key.clone()).or_insert_with(|| value.clone());
    }
}

/// If any of the `own` players has `was`, makes them the base's players with those changes, followed
/// by the players without `was`.
fn merge_players<'t>(
    source: Source<'_>,
    own: &mut DeValue<'t>,
    inherited: &DeValue<'t>,
) -> Result<()> {
    let (DeValue::Array(entries), Some(base)) = (&*own, source.base) else { return Ok(()) };
    if !entries.iter().any(|entry| entry.get_ref().get("was").is_some()) {
        return Ok(());
    }
    let mut players: Vec<Spanned<DeValue<'t>>> =
        inherited.as_array().into_iter().flatten().cloned().collect();
    for mut entry in entries.iter().cloned() {
        let was =
            entry.get_ref().get("was").and_then(|was| Some((was.get_ref().as_str()?, was.span())));
        let Some((name, span)) = was else {
            players.push(entry);
            continue;
        };
        let Some(id) = base.definition.find_player(name) else {
            let error =
                source.error(span, format!("{} has no player called {}", base.name(), quote(name)));
            return Err(error.with_help(format!("its players are {}", join(base.players(), "and"))));
        };
        let former = &mut players[id.index()];
        if former.get_ref().get("was").is_some() {
            return Err(source
                .error(span, "this player has been changed already")
                .with_help("put all its keys into one entry"));
        }
        if let (DeValue::Table(keys), DeValue::Table(former_keys)) =
            (entry.get_mut(), former.get_ref())
        {
            fill_up(keys, former_keys, |_| true);
        }
        *former = entry;
    }
    *own = DeValue::Array(players.into_iter().collect());
    Ok(())
}

/// The key of the base that `error` is about, unless it is about the user's own text.
fn inherited_key_at<'t>(
    source: Source<'_>,
    inherited: &'t DeTable<'_>,
    error: &Error,
) -> Option<&'t str> {
    let line_of = |byte: usize| source.text[..byte].matches('\n').count() + 1;
    let above = inherited.keys().filter(|key| Some(line_of(key.span().start)) <= error.line());
    above.max_by_key(|key| key.span().start).map(|key| &**key.get_ref())
}

/// For each key of a player and each key of the board: its span, and `own` without it.
fn without_each_key<'a, 't>(
    own: &'a DeTable<'t>,
) -> impl Iterator<Item = (Range<usize>, DeTable<'t>)> + 'a {
    let players =
        own.get("players").and_then(|players| players.get_ref().as_array()).into_iter().flatten();
    let changed = players.enumerate().filter(|(_, entry)| entry.get_ref().get("was").is_some());
    let of_players = changed.flat_map(|(index, entry)| {
        entry
            .get_ref()
            .as_table()
            .into_iter()
            .flat_map(DeTable::keys)
            .map(move |key| (Some(index), key))
    });
    let all = of_players.chain(own.keys().map(|key| (None, key)));
    all.filter(|&(player, key)| {
        !matches!((player, &**key.get_ref()), (_, "was") | (None, "format" | "name" | "base"))
    })
    .map(|(player, key)| {
        let mut rest = own.clone();
        match (player, rest.get_mut("players").map(Spanned::get_mut)) {
            (Some(index), Some(DeValue::Array(entries))) => {
                if let DeValue::Table(keys) = entries.as_mut()[index].get_mut() {
                    keys.remove(key);
                }
            }
            _ => _ = rest.remove(key),
        }
        (key.span(), rest)
    })
}

/// The error for a user's key that leads to `error` in the inherited `key`.
fn clash(base: &Board, key: &str, error: &Error) -> Error {
    let message = format!("this does not fit the `{key}` of {}: {}", base.name(), error.message());
    let own_key = match key {
        "players" => "change that player too, with `was`".to_owned(),
        _ => format!("give your own `{key}`"),
    };
    let mut clash = Error::new(error.kind(), message);
    if let Some(help) = error.help() {
        clash = clash.with_help(help);
    }
    clash.with_help(format!("{own_key} (`boardwright boards {}` prints the base)", base.name()))
}
