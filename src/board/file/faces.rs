//! What pictures print on squares: labels, colours and symbols.

use toml::Spanned;
use unicode_segmentation::UnicodeSegmentation;

use super::builder::BoardBuilder;
use super::keys::{BoardFile, ColorName};
use crate::board::artwork::{Face, Symbol};
use crate::error::Result;
use crate::words::{join, quote};

/// A picture repeats a symbol's outline for each square that has it.
const LONGEST_OUTLINE: usize = 2000;

pub(super) fn add_faces(builder: &mut BoardBuilder<'_>, file: &BoardFile) -> Result<()> {
    let source = builder.source;
    let stars = file.stars.iter().map(|star| builder.square(star)).collect::<Result<_>>()?;
    builder
        .definition
        .artwork
        .faces
        .push((stars, Face { symbol: Some(Symbol::Star), ..Face::default() }));

    for outline in file.symbols.values() {
        let is_path_data = |c: char| {
            c.is_ascii_digit() || c.is_ascii_whitespace() || "+-.,eMmLlHhVvCcSsQqTtAaZz".contains(c)
        };
        let data = outline.get_ref().trim();
        if !data.starts_with(['M', 'm'])
            || !data.chars().all(is_path_data)
            || data.len() > LONGEST_OUTLINE
        {
            let help = format!(
                r#"write up to {LONGEST_OUTLINE} characters of SVG path data, such as "M20,8 32,30H8Z""#
            );
            return Err(source
                .error(outline.span(), "this is not the outline of a symbol")
                .with_help(help));
        }
    }
    for entry in &file.faces {
        let keys = entry.get_ref();
        let face = Face {
            label: keys
                .label
                .as_ref()
                .map(|label| source.words(label))
                .transpose()?
                .map(Into::into),
            color: keys.color.map(|ColorName(color)| color),
            symbol: keys.symbol.as_ref().map(|name| symbol(builder, file, name)).transpose()?,
        };
        match (&keys.squares, &keys.area) {
            (Some(squares), None) => {
                let squares = builder.squares(squares)?;
                builder.definition.artwork.faces.push((squares, face));
            }
            (None, Some(area)) => {
                let window = builder.window(area)?;
                builder.definition.artwork.ornaments.push((window, face));
            }
            _ => {
                let error = source.error(entry.span(), "a face needs either `squares` or `area`");
                return Err(error.with_help("name squares, or an area off the paths, but not both"));
            }
        }
    }
    Ok(())
}

fn symbol(builder: &BoardBuilder<'_>, file: &BoardFile, name: &Spanned<String>) -> Result<Symbol> {
    let text = builder.source.words(name)?;
    if let Some(outline) = file.symbols.get(&text) {
        let words: Vec<&str> = outline.get_ref().split_ascii_whitespace().collect();
        return Ok(Symbol::Outline(words.join(" ").into()));
    }
    match text.as_str() {
        "star" => Ok(Symbol::Star),
        _ if text.graphemes(true).count() == 1 => Ok(Symbol::Character(text.into())),
        _ => {
            let names =
                join(["star"].into_iter().chain(file.symbols.keys().map(String::as_str)), "or");
            Err((builder
                .source
                .error(name.span(), format!("no symbol is called {}", quote(&text))))
            .with_help(format!("write one character or {names}"))
            .with_help("add its outline to `symbols`"))
        }
    }
}
