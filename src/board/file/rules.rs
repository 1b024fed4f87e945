//! The keys that say what a move does.

use std::collections::BTreeMap;

use toml::Spanned;

use super::builder::BoardBuilder;
use super::keys::{BoardFile, is_on};
use super::source::Source;
use crate::board::parts::Square;
use crate::board::rules::Rules;
use crate::error::Result;

/// The rules that name no square.
pub(super) fn without_squares(source: Source<'_>, file: &BoardFile) -> Result<Rules<Square>> {
    let own = |key: &Option<Spanned<bool>>| {
        let span = key.as_ref().filter(|_| is_on(key)).map(Spanned::span);
        span.filter(|span| source.inherited_from(span.clone()).is_none())
    };
    let has_own_bump = own(&file.bump).is_some();
    if let Some(span) = own(&file.swap).filter(|_| has_own_bump) {
        let error = source.error(span, "`swap` and `bump` both say what happens to an opponent");
        return Err(error.with_help("keep one of them"));
    }
    // Of the two, the file's own overrides that of its base.
    let swap = is_on(&file.swap) && !has_own_bump;
    Ok(Rules {
        stack: file.stack.is_some(),
        bump: is_on(&file.bump) && !swap,
        swap,
        blockade: is_on(&file.blockade),
        bump_on_entry: is_on(&file.bump_on_entry),
        sweep: is_on(&file.sweep),
        bounce: is_on(&file.bounce),
        again: Vec::new(),
        from_start: BTreeMap::new(),
    })
}

/// Adds the rules that name squares.
pub(super) fn add_squares(builder: &mut BoardBuilder<'_>, file: &BoardFile) -> Result<()> {
    for square in builder.any_squares(file.safe.as_ref())? {
        builder.definition.squares[square.index()].is_safe = true;
    }
    let mut again = builder.any_squares(file.again.as_ref())?;
    again.sort_unstable();
    again.dedup();
    builder.definition.rules.again = again;

    let source = builder.source;
    for entry in &file.from_start {
        let steps = source.bounded(Some(&entry.steps), 1..=u32::MAX)?;
        let goals = builder.squares(&entry.to)?;
        if goals.is_empty() {
            return Err(source
                .error(entry.to.span(), "this names no square")
                .with_help("name one"));
        }
        if builder.definition.rules.from_start.insert(steps, goals).is_some() {
            let error = source.error(entry.steps.span(), "these steps have an entry already");
            return Err(error.with_help("list all their squares in one `to`"));
        }
    }
    Ok(())
}
