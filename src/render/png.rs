//! An SVG picture as pixels, with the fonts of the system.

use std::sync::{Arc, LazyLock};

use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::fontdb::Database;
use resvg::usvg::{Group, Node, Options, Text, Tree};

use super::svg::picture::FONT_FAMILY;
use crate::error::{Error, ErrorKind, Result};
use crate::figure::style::width::{self, Width};
use crate::limits;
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
    let options = Options { fontdb, ..Options::default() };
    // resvg knows no `direction`, but follows Unicode's marks.
    let svg = svg.replace(r#"direction="rtl">"#, ">\u{202b}");
    let tree = Tree::from_str(&svg, &options).map_err(failed)?;
    let mut texts = Vec::new();
    collect_texts(tree.root(), &mut texts);
    if let Some(c) =
        texts.iter().find_map(|text| missing_characters(text).find(|&c| !has_font(c, &options)))
    {
        return Err(failed(format!("no font has {}", quote_char(c)))
            .with_help("install one that does, such as a Noto font"));
    }
    if let Some(c) = texts.iter().flat_map(|text| missing_characters(text)).next() {
        return Err(failed(format!(
            "the font of {} cannot be combined with the others of its text",
            quote_char(c)
        ))
        .with_help("keep one script or only simple emoji in that text")
        .with_help("write an .svg file"));
    }
    // resvg leaves out a text that it has no font for, and does not say so.
    if texts.is_empty() && svg.contains("<text") {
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
    encode(pixels, scale * SVG_DPI).map_err(failed)
}

/// The file records its resolution, by which programs for print give it its size.
fn encode(pixels: Pixmap, dpi: f32) -> std::result::Result<Vec<u8>, png::EncodingError> {
    const INCHES_PER_METRE: f32 = 1.0 / 0.0254;

    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixels.width(), pixels.height());
    encoder.set_color(png::ColorType::Rgba);
    let per_metre = (dpi * INCHES_PER_METRE).round() as u32;
    let unit = png::Unit::Meter;
    encoder.set_pixel_dims(Some(png::PixelDimensions { xppu: per_metre, yppu: per_metre, unit }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&pixels.take_demultiplied())?;
    writer.finish()?;
    Ok(file)
}

fn collect_texts<'a>(group: &'a Group, texts: &mut Vec<&'a Text>) {
    for node in group.children() {
        match node {
            Node::Group(inner) => collect_texts(inner, texts),
            Node::Text(text) => texts.push(text),
            _ => {}
        }
    }
}

/// The characters of `text` for which resvg has found no glyph.
fn missing_characters(text: &Text) -> impl Iterator<Item = char> {
    let glyphs = text.layouted().iter().flat_map(|span| &span.positioned_glyphs);
    glyphs.filter(|glyph| glyph.id.0 == 0).filter_map(|glyph| glyph.text.chars().next())
}

/// Whether `c` can be drawn by itself.
fn has_font(c: char, options: &Options<'_>) -> bool {
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" font-family="{FONT_FAMILY}"><text>&#{};</text></svg>"#,
        u32::from(c)
    );
    let Ok(tree) = Tree::from_str(&svg, options) else { return false };
    let mut texts = Vec::new();
    collect_texts(tree.root(), &mut texts);
    texts.first().is_some_and(|text| missing_characters(text).next().is_none())
}

fn failed(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::InvalidOption, format!("cannot make a PNG: {cause}"))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_records_its_resolution() {
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="80mm" height="1mm"/>"#;
        let file = convert_with(Arc::default(), svg, Some("80mm")).unwrap();
        let reader = png::Decoder::new(std::io::Cursor::new(file)).read_info().unwrap();
        let info = reader.info();
        assert_eq!(1000 * info.width / info.pixel_dims.unwrap().xppu, 80);
    }

    #[test]
    fn words_without_a_font_are_an_error() {
        let svg =
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><text>A</text></svg>"#;
        let error = convert_with(Arc::default(), svg, None).unwrap_err();
        assert!(error.report().contains("no font"), "{error:?}");
    }
}
