//! A whole picture: its panels or frames, their headings, and its caption.

use std::collections::BTreeMap;
use std::rc::Rc;
use std::sync::{Arc, OnceLock};
use std::{ptr, slice};

use super::animation;
use super::canvas::{Canvas, Element};
use super::geometry::{Length, Point, Rect};
use super::labels::TurnLabel;
use super::layout::{Layout, MARGIN};
use super::palette::{Paint, Palette};
use super::panel::{self, Foreground};
use super::values::Key;
use super::viewport::Viewport;
use crate::error::Result;
use crate::figure::scene::elements::Scene;
use crate::figure::style::builder::Style;
use crate::figure::style::width::{self, Width};
use crate::limits;

pub(crate) const FONT_FAMILY: &str = "Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif";

/// The picture's card and each panel have an edge this wide, with these insets and corners.
const EDGE: f64 = 1.5;
const CARD_INSET: f64 = 1.0;
const CARD_RADIUS: f64 = 12.0;
const PANEL_INSET: f64 = 2.0;
const PANEL_RADIUS: f64 = 8.0;

/// Draws `scenes`, which are at least one, and share their crop. A board that
/// is the same in all is drawn into `blank`, unless that has it already.
pub(crate) fn render(
    scenes: &[Scene<'_>],
    style: &Style,
    description: &str,
    blank: Option<&OnceLock<String>>,
) -> Result<String> {
    let is_plain =
        |scene: &Scene<'_>| scene.values.cells.is_empty() && scene.routes().next().is_none();
    let is_panels = scenes.len() > 1 && !style.animate;
    let board = BoardArea::new(&scenes[0], style, !is_panels);
    let cells = cell_count(&board.viewport);
    limits::PICTURE.check_states(
        cells.saturating_mul(scenes.len()),
        scenes.len(),
        limits::PICTURE.most / cells.max(1),
    )?;

    let has_headings = style.animate || scenes.len() > 1;
    let foregrounds = Vec::from_iter(scenes.iter().map(|scene| board.lay_out(scene, has_headings)));
    let bounds = foregrounds.iter().map(|foreground| foreground.bounds);
    let layout =
        Layout::new(scenes, style, bounds.fold(board.viewport.frame, Rect::union).grown(MARGIN));
    let palette = board.viewport.palette;

    let unkept = OnceLock::new();
    let blank = blank.filter(|_| scenes.iter().all(is_plain)).unwrap_or(&unkept);
    let draw_board = |canvas: &mut Canvas, index: usize| match board.varies(&scenes[index]) {
        true => foregrounds[index].draw_background(canvas),
        false => canvas.add_drawn(blank.get_or_init(|| {
            let mut canvas = Canvas::default();
            foregrounds[index].draw_background(&mut canvas);
            canvas.finish()
        })),
    };
    let draw_panel = |canvas: &mut Canvas, index: usize| {
        layout.draw_heading(canvas, index, palette);
        draw_board(canvas, index);
        foregrounds[index].draw_still(canvas);
    };
    on_card(&layout, &board, description, |canvas| {
        if style.animate {
            let is_redrawn = scenes.iter().any(|scene| board.varies(scene));
            if !is_redrawn {
                draw_board(canvas, 0);
            }
            animation::draw(canvas, &foregrounds, |canvas, index| {
                layout.draw_heading(canvas, index, palette);
                if is_redrawn {
                    draw_board(canvas, index);
                }
            });
        } else if is_panels {
            for index in 0..scenes.len() {
                let shift = format!("translate({})", layout.shift(index));
                canvas.add_group(Element::new("g").set("transform", shift), |canvas| {
                    let outline = Element::rect(layout.panel.grown(-PANEL_INSET), PANEL_RADIUS);
                    canvas.add(outline.stroke(edge_color(palette), EDGE));
                    draw_panel(canvas, index);
                });
            }
        } else {
            draw_panel(canvas, 0);
        }
    })
}

/// The board as the first scene shows it.
struct BoardArea<'a> {
    style: &'a Style,
    viewport: Rc<Viewport<'a>>,
    has_route: bool,
    /// Where the key of a heat map stands, if that is right under the board.
    key: Option<Rect>,
}

impl<'a> BoardArea<'a> {
    fn new(first: &Scene<'a>, style: &'a Style, has_own_key: bool) -> Self {
        let viewport = Viewport::new(first, style);
        let key = Key::of(&viewport).filter(|_| has_own_key).map(|key| key.under(viewport.frame));
        Self { style, viewport: Rc::new(viewport), has_route: first.routes().next().is_some(), key }
    }

    /// Whether the board under `scene` is another than under the first.
    fn varies(&self, scene: &Scene<'_>) -> bool {
        !ptr::addr_eq(scene.background, self.viewport.background)
            || !Arc::ptr_eq(&scene.values, &self.viewport.values)
            || scene.routes().next().is_some() != self.has_route
    }

    /// A turn's label is its heading, where it `has_heading` and no caption for that.
    fn lay_out<'s>(&self, scene: &'s Scene<'s>, has_heading: bool) -> Foreground<'s>
    where
        'a: 's,
    {
        let is_heading = has_heading && scene.caption.is_none();
        let turn_label = if is_heading { TurnLabel::InHeading } else { TurnLabel::BesideTrail };
        let viewport = match self.varies(scene) {
            true => Rc::new(Viewport::new(scene, self.style)),
            false => Rc::clone(&self.viewport),
        };
        Foreground::new(scene, viewport, turn_label, self.key)
    }
}

/// A picture whose foreground a script exchanges for that of another scene.
pub(crate) struct ReplayPicture<'a> {
    board: BoardArea<'a>,
    /// Whether the foreground takes in the board's upper layers, which then differ between scenes.
    is_redrawn: bool,
    /// The board's top layer, by whether a scene has a route and whether it has values.
    top_layers: BTreeMap<(bool, bool), String>,
    /// Around all foregrounds so far.
    bounds: Rect,
}

impl<'a> ReplayPicture<'a> {
    pub fn new(first: &Scene<'a>, style: &'a Style, is_redrawn: bool) -> Result<Self> {
        let board = BoardArea::new(first, style, true);
        limits::PICTURE.check(cell_count(&board.viewport))?;
        Ok(Self { bounds: board.viewport.frame, board, is_redrawn, top_layers: BTreeMap::new() })
    }

    /// The elements that change with the scene.
    pub fn foreground(&mut self, scene: &Scene<'_>) -> String {
        let foreground = self.board.lay_out(scene, true);
        self.bounds = self.bounds.union(foreground.bounds);
        let mut canvas = Canvas::default();
        if self.is_redrawn {
            let viewport = &foreground.viewport;
            panel::draw_shades(&mut canvas, viewport);
            let key = (scene.routes().next().is_some(), !scene.values.cells.is_empty());
            canvas.add_drawn(self.top_layers.entry(key).or_insert_with(|| {
                let mut canvas = Canvas::default();
                panel::draw_over_shades(&mut canvas, scene, viewport);
                canvas.finish()
            }));
        }
        foreground.draw_still(&mut canvas);
        canvas.finish()
    }

    /// The picture of the `first` scene, with room for all foregrounds so far. Its own is in the
    /// group with `data-foreground`.
    pub fn whole(&mut self, first: &Scene<'_>, description: &str) -> Result<String> {
        let foreground = self.foreground(first);
        let layout =
            Layout::new(slice::from_ref(first), self.board.style, self.bounds.grown(MARGIN));
        on_card(&layout, &self.board, description, |canvas| {
            match self.is_redrawn {
                true => panel::draw_under_shades(canvas, &self.board.viewport),
                false => panel::draw_background(canvas, first, &self.board.viewport),
            }
            let group = Element::new("g").set("data-foreground", "");
            canvas.add_group(group, |canvas| canvas.add_drawn(&foreground));
        })
    }
}

/// The cells of one panel that count towards the limit.
fn cell_count(viewport: &Viewport<'_>) -> usize {
    let background = viewport.background;
    let off_the_grid = match background.picture_window().zip(background.template) {
        Some((picture, template)) => picture.size().area() - template.size().area(),
        None => 0,
    };
    viewport.cell_count() - if viewport.is_cropped { 0 } else { off_the_grid }
}

/// The document, with `content` between its card and its caption.
fn on_card(
    layout: &Layout<'_>,
    BoardArea { style, viewport, key, .. }: &BoardArea<'_>,
    description: &str,
    content: impl FnOnce(&mut Canvas),
) -> Result<String> {
    let mut canvas = Canvas::default();
    let palette = viewport.palette;
    let mut root = root(layout.whole, style)?;
    if viewport.is_cropped {
        // The playground needs to know which cells are shown.
        root = root
            .set("data-crop", format_args!("{} {}", viewport.frame.corner(), viewport.frame.size));
    }
    canvas.add_group(root, |canvas| {
        canvas.add_text(
            Element::new("title"),
            style.title.as_deref().unwrap_or(&viewport.background.title),
        );
        canvas.add_text(Element::new("desc"), style.alt.as_deref().unwrap_or(description));
        let card = Element::rect(layout.whole.grown(-CARD_INSET), CARD_RADIUS);
        canvas.add(card.fill(palette.card).stroke(edge_color(palette), EDGE));
        content(canvas);
        if let Some((key, rect)) = Key::of(viewport).zip(*key) {
            key.draw(canvas, rect.center, palette);
        }
        layout.draw_footer(canvas, palette);
    });
    Ok(canvas.finish())
}

fn edge_color(palette: &Palette) -> Paint {
    if palette.is_grey { palette.slate } else { palette.hairline }
}

fn root(whole: Rect, style: &Style) -> Result<Element> {
    let Point { x, y } = whole.size;
    let Width { number: width, unit } = match &style.width {
        Some(text) => width::parse(text)?,
        None => Width { number: x, unit: "" },
    };
    let sized = |length: f64| format!("{}{unit}", (length * 100.0).round() / 100.0);
    let view = [whole.corner().x, whole.corner().y, x, y].map(|length| Length(length).to_string());
    Ok(Element::new("svg")
        .set("xmlns", "http://www.w3.org/2000/svg")
        // `update` replaces only pictures that carry this attribute.
        .set("data-generator", "boardwright")
        .set("role", "img")
        .set("viewBox", view.join(" "))
        .set("width", sized(width))
        .set("height", sized(width * y / x))
        .set("fill", "none")
        .set("stroke-linecap", "round")
        .set("stroke-linejoin", "round")
        .set("font-family", FONT_FAMILY)
        .set("font-weight", "bold")
        // A page that the picture is inlined in would hand these down.
        .set("direction", "ltr")
        .set("font-style", "normal")
        .set("letter-spacing", "normal")
        .set("word-spacing", "normal"))
}
