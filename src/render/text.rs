//! The text and Unicode formats: a grid of characters, and the lines under it.

use super::ansi;
use super::stencil::{Stamp, Stencil, shown};
use crate::scene::stage::Scene;

/// Appends `scene`, whose scenery `stencil` has laid out.
pub(crate) fn write(scene: &Scene<'_>, stencil: &Stencil, out: &mut String) {
    stencil.print(&pawn_stamps(scene, stencil), out);
    if let Some(hidden) = &scene.hidden {
        out.extend([hidden, "\n"]);
    }
}

/// For each cell with pawns, the glyph of the one, or the glyph of a stack.
pub(crate) fn pawn_stamps(scene: &Scene<'_>, stencil: &Stencil) -> Vec<Stamp> {
    let scenery = scene.scenery;
    let mut stamps = Vec::with_capacity(scene.pawns.len());
    for group in scene.groups() {
        let (glyph, color) = match (group, scenery.lettering.stack) {
            ([_, _, ..], Some(stack)) => (stack, None),
            _ => (group[0].glyph, group[0].color),
        };
        let (glyph, style) = (shown(scenery, stencil.look, glyph), ansi::pawn_style(color));
        stamps.push(Stamp { cell: group[0].cell, glyph, is_piece: true, style });
    }
    stamps
}
