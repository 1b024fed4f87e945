//! Gardens as the panels of one picture, or of one text.

use crate::error::Result;
use crate::figure::scene::english;
use crate::figure::scene::garden::{GardenGlyphs, background, scene};
use crate::figure::scene::garden_view::GardenView;
use crate::figure::style::builder::Style;
use crate::limits;
use crate::render::svg::picture;
use crate::render::text::figure::{LEAST_TEXT_WIDTH, write_caption};
use crate::render::text::panels::{LEAST_WIDTH, Panel, side_by_side, width_of};

/// There is at least one of `views`. The caption of an only garden stands under it, as a step's does.
pub(super) fn picture(views: &[GardenView<'_>], style: &Style) -> Result<String> {
    limits::PICTURE.check(views.iter().map(|view| view.size().area()).sum())?;
    let zero = style.zero.as_deref().unwrap_or_default();
    let backgrounds = Vec::from_iter(views.iter().map(|view| {
        let flower = view.own_flower().unwrap_or_default();
        background(view, GardenGlyphs { flower, zero, covered: "", flag: "", signs: &[] })
    }));
    let mut scenes =
        Vec::from_iter(views.iter().zip(&backgrounds).map(|(view, all)| scene(view, all)));
    let mut style = style.clone();
    if let [only] = &mut scenes[..] {
        style.commentary.caption = style.commentary.caption.or_else(|| only.caption.take());
    }
    picture::render(&scenes, &style, &english::gardens(views), None)
}

/// Sets each of `grids` under the caption of its view.
pub(super) fn text(views: &[GardenView<'_>], grids: Vec<String>, style: &Style) -> String {
    let width = grids.iter().map(|grid| width_of(grid)).fold(LEAST_WIDTH, usize::max);
    let panel = |(view, body): (&GardenView<'_>, String)| {
        let mut heading = String::new();
        write_caption(view.caption().unwrap_or_default(), width, |_| false, &mut heading);
        Panel { heading, body }
    };
    let panels = Vec::from_iter(views.iter().zip(grids).map(panel));
    let mut text = side_by_side(&panels, style.columns.unwrap_or(1));
    if let Some(caption) = &style.commentary.caption {
        text.push('\n');
        write_caption(caption, width_of(&text).max(LEAST_TEXT_WIDTH), |_| false, &mut text);
    }
    text
}
