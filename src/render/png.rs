//! An SVG picture as pixels, with the fonts of the system.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{Group, Node, Options, Tree};

use crate::error::{Error, ErrorKind, Result};
use crate::limits;
use crate::style::width::{self, Width};
use crate::words::quote_char;

/// The pixels for each unit of a picture without a width. That is sharp on dense screens too.
const USUAL_SCALE: f32 = 2.0;
/// The resolution for a width in units of paper, such as `80mm`.
const PRINT_DPI: f32 = 300.0;
/// The resolution of SVG's own units.
const SVG_DPI: f32 = 96.0;

/// Finding the fonts takes longer than drawing a picture, so it is done once.
static FONTS: LazyLock<Arc<Database>> = LazyLock::new(|| {
    let mut fonts = Database::new();
    fonts.load_system_fonts();
    Arc::new(fonts)
});

/// `svg` is one of our own pictures, and `width` what its style says.
pub(crate) fn convert(svg: &str, width: Option<&str>) -> Result<Vec<u8>> {
    convert_with(Arc::clone(&FONTS), svg, width)
}

fn convert_with(fontdb: Arc<Database>, svg: &str, width: Option<&str>) -> Result<Vec<u8>> {
    let tree = Tree::from_str(svg, &Options { fontdb, ..Options::default() }).map_err(failed)?;
    // resvg leaves out a text that it has no font for, and does not say so.
    if count_texts(tree.root())? == 0 && svg.contains("<text") {
        return Err(failed("there is no font for its words")
            .with_help("install Liberation Sans, DejaVu Sans, Arial or Helvetica"));
    }

    let scale = match width.map(width::parse).transpose()? {
        None => USUAL_SCALE,
        Some(Width { unit: "" | "px" | "em", .. }) => 1.0,
        Some(_) => PRINT_DPI / SVG_DPI,
    };
    let [columns, rows] = [tree.size().width(), tree.size().height()]
        .map(|length| (length * scale).round().max(1.0) as u32);
    limits::PIXELS
        .check((columns as usize).saturating_mul(rows as usize))
        .map_err(|error| error.with_help("give it a smaller width"))?;
    let mut pixels = Pixmap::new(columns, rows).ok_or_else(|| limits::PIXELS.error())?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixels.as_mut());
    pixels.encode_png().map_err(failed)
}

/// The number of texts in `group`. Fails at a character that no font has.
fn count_texts(group: &Group) -> Result<usize> {
    let count = |node: &Node| match node {
        Node::Group(inner) => count_texts(inner),
        Node::Text(text) => {
            let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
            match glyphs.filter(|glyph| glyph.id.0 == 0).find_map(|glyph| glyph.text.chars().next())
            {
                Some(c) => Err(failed(format!("no font has {}", quote_char(c)))
                    .with_help("install one that does, such as a Noto font")),
                None => Ok(1),
            }
        }
        _ => Ok(0),
    };
    group.children().iter().map(count).sum()
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::InvalidOption, format!("cannot make a PNG: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_without_a_font_are_an_error() {
        let svg =
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>A</text></svg>"#;
        let error = convert_with(Arc::default(), svg, None).unwrap_err();
        assert!(error.report().contains("no font"), "{error:?}");
    }
}
