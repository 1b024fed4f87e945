//! A whole picture: its panels or frames, their headings, and its caption.

use std::sync::OnceLock;

use super::animation;
use super::canvas::{Canvas, Element};
use super::geometry::{Length, Point, Rect, point};
use super::labels::TurnLabel;
use super::palette::{Paint, Palette};
use super::panel::{Foreground, draw_background};
use super::text_block::TextBlock;
use super::viewport::Viewport;
use crate::error::Result;
use crate::limits;
use crate::scene::elements::Scene;
use crate::style::builder::Style;
use crate::style::format::Theme;
use crate::style::width::{self, Width};

/// The space between the cells and the edge of their panel.
const MARGIN: f64 = 14.0;
/// The space around panels, where there are several.
const GUTTER: f64 = 14.0;

/// The picture's card and each panel have an edge this wide, with these insets and corners.
const EDGE: f64 = 1.5;
const CARD_INSET: f64 = 1.0;
const CARD_RADIUS: f64 = 12.0;
const PANEL_INSET: f64 = 2.0;
const PANEL_RADIUS: f64 = 8.0;

/// Words are larger in a larger picture, which is printed smaller. This is the number of
/// letters that fit across it.
const LETTERS_ACROSS: f64 = 30.0;
const SMALLEST_FONT: f64 = 13.0;
/// A heading may be this much larger than its own panel asks for, and a caption than a heading.
const HEADING_SCALE: f64 = 1.5;
const CAPTION_SCALE: f64 = 1.2;
/// The height that a heading has, in font sizes, and the space below it.
const HEADING_HEIGHT: f64 = 4.0;
const HEADING_GAP: f64 = 3.0;

/// Draws `scenes`, which are at least one, and share their background and their crop. The background
/// is drawn into `blank`, unless that has it already.
pub(crate) fn render(
    scenes: &[Scene<'_>],
    style: &Style,
    description: &str,
    blank: &OnceLock<String>,
) -> Result<String> {
    let viewport = viewport(scenes, style);
    let cells = cell_count(&viewport);
    limits::PICTURE.check_states(
        cells.saturating_mul(scenes.len()),
        scenes.len(),
        limits::PICTURE.most / cells.max(1),
    )?;

    let has_headings = style.animate || scenes.len() > 1;
    let turn_label = if has_headings { TurnLabel::InHeading } else { TurnLabel::BesideTrail };
    let (foregrounds, panel) = lay_out(scenes, &viewport, turn_label);
    let layout = Layout::new(scenes, style, panel);
    let palette = viewport.palette;

    let blank = blank.get_or_init(|| {
        let mut canvas = Canvas::default();
        draw_background(&mut canvas, &scenes[0], &viewport);
        canvas.finish()
    });
    on_card(&layout, &viewport, style, description, |canvas| {
        let draw_heading =
            |canvas: &mut Canvas, index: usize| layout.draw_heading(canvas, index, palette);
        let draw_panel = |canvas: &mut Canvas, index: usize| {
            canvas.add_drawn(blank);
            foregrounds[index].draw_still(canvas, &viewport);
        };
        if style.animate {
            canvas.add_drawn(blank);
            animation::draw(canvas, scenes, &foregrounds, &viewport, draw_heading);
        } else if scenes.len() == 1 {
            draw_panel(canvas, 0);
        } else {
            for index in 0..scenes.len() {
                let shift = format!("translate({})", layout.shift(index));
                canvas.add_group(Element::new("g").set("transform", shift), |canvas| {
                    let outline = Element::rect(layout.panel.grown(-PANEL_INSET), PANEL_RADIUS);
                    canvas.add(outline.stroke(edge_color(palette), EDGE));
                    draw_heading(canvas, index);
                    draw_panel(canvas, index);
                });
            }
        }
    })
}

/// A picture whose foreground a script exchanges for that of another scene.
pub(crate) struct ReplayPicture<'a> {
    scenes: &'a [Scene<'a>],
    style: &'a Style,
    viewport: Viewport<'a>,
    foregrounds: Vec<Foreground<'a>>,
    panel: Rect,
}

impl<'a> ReplayPicture<'a> {
    /// `scenes` are as for [`render`].
    pub fn new(scenes: &'a [Scene<'a>], style: &'a Style) -> Result<Self> {
        let viewport = viewport(scenes, style);
        limits::PICTURE.check(cell_count(&viewport))?;
        let (foregrounds, panel) = lay_out(scenes, &viewport, TurnLabel::InHeading);
        Ok(Self { scenes, style, viewport, foregrounds, panel })
    }

    /// The whole picture of the first scene. Its foreground is in the group with `data-foreground`.
    pub fn first(&self, description: &str) -> Result<String> {
        let Self { scenes, style, viewport, .. } = self;
        on_card(
            &Layout::new(&scenes[..1], style, self.panel),
            viewport,
            style,
            description,
            |canvas| {
                draw_background(canvas, &scenes[0], viewport);
                let group = Element::new("g").set("data-foreground", "");
                canvas.add_group(group, |canvas| self.foregrounds[0].draw_still(canvas, viewport));
            },
        )
    }

    /// The elements of one scene's foreground.
    pub fn foreground(&self, index: usize) -> String {
        let mut canvas = Canvas::default();
        self.foregrounds[index].draw_still(&mut canvas, &self.viewport);
        canvas.finish()
    }
}

fn viewport<'a>(scenes: &[Scene<'a>], style: &Style) -> Viewport<'a> {
    Viewport::new(
        scenes[0].background,
        scenes[0].crop,
        Palette::of(style.theme.unwrap_or(Theme::Light)),
        style,
    )
}

/// The cells of one panel that count towards the limit.
fn cell_count(viewport: &Viewport<'_>) -> usize {
    let background = viewport.background;
    let off_the_grid = background
        .template
        .map_or(0, |template| background.extent().area() - template.size().area());
    viewport.cell_count() - if viewport.is_cropped { 0 } else { off_the_grid }
}

/// The foreground of each scene, and a panel that is large enough for any of them.
fn lay_out<'a>(
    scenes: &'a [Scene<'a>],
    viewport: &Viewport<'_>,
    turn_label: TurnLabel,
) -> (Vec<Foreground<'a>>, Rect) {
    let foregrounds: Vec<Foreground<'_>> =
        scenes.iter().map(|scene| Foreground::new(scene, viewport, turn_label)).collect();
    let bounds =
        foregrounds.iter().map(|foreground| foreground.bounds).fold(viewport.frame, Rect::union);
    (foregrounds, bounds.grown(MARGIN))
}

/// The document, with `content` between its card and its caption.
fn on_card(
    layout: &Layout,
    viewport: &Viewport<'_>,
    style: &Style,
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
        layout.draw_caption(canvas, palette);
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
        .set("font-family", "Helvetica, Arial, Liberation Sans, DejaVu Sans, sans-serif")
        .set("font-weight", "bold"))
}

/// Where the panels, headings and caption go. The first panel keeps the board's own coordinates.
struct Layout {
    panel: Rect,
    columns: usize,
    /// From one panel to the next, across and down.
    pitch: Point,
    headings: Vec<Option<TextBlock>>,
    caption: Option<TextBlock>,
    whole: Rect,
}

impl Layout {
    fn new(scenes: &[Scene<'_>], style: &Style, panel: Rect) -> Self {
        let count = if style.animate { 1 } else { scenes.len() };
        let columns = style.columns.unwrap_or_else(|| usual_columns(count, panel.size)).min(count);
        let gutter = if count > 1 { GUTTER } else { 0.0 };
        let width = (panel.size.x + gutter) * columns as f64 + gutter;
        let font_size = |width: f64| (width / LETTERS_ACROSS).max(SMALLEST_FONT);

        let heading_size = font_size(width).min(font_size(panel.size.x) * HEADING_SCALE);
        let heading = |scene: &Scene<'_>| {
            let words = scene.heading().filter(|_| scenes.len() > 1 || style.animate)?;
            Some(TextBlock::fitted(
                &words,
                heading_size,
                point(panel.size.x - MARGIN, HEADING_HEIGHT * heading_size),
            ))
        };
        let headings: Vec<Option<TextBlock>> = scenes.iter().map(heading).collect();
        let above =
            headings.iter().flatten().map(|block| block.size().y + MARGIN).fold(0.0, f64::max);
        let pitch = panel.size + point(gutter, gutter + above);

        let caption =
            style.commentary.caption.as_ref().filter(|caption| !caption.trim().is_empty());
        let caption = caption.map(|text| {
            TextBlock::wrapped(
                text,
                font_size(width).min(heading_size * CAPTION_SCALE),
                width - 2.0 * MARGIN,
            )
        });
        let below = caption.as_ref().map_or(0.0, |block| block.size().y + MARGIN);
        let height = pitch.y * count.div_ceil(columns) as f64 + gutter + below;
        let whole = Rect::at(panel.corner() - point(gutter, gutter + above), point(width, height));
        Self { panel, columns, pitch, headings, caption, whole }
    }

    fn shift(&self, index: usize) -> Point {
        point(
            (index % self.columns) as f64 * self.pitch.x,
            (index / self.columns) as f64 * self.pitch.y,
        )
    }

    fn draw_heading(&self, canvas: &mut Canvas, index: usize, palette: &Palette) {
        if let Some(block) = &self.headings[index] {
            let up = (self.panel.size.y + block.size().y) / 2.0 + HEADING_GAP;
            block.draw(canvas, self.panel.center - point(0.0, up), palette.ink);
        }
    }

    fn draw_caption(&self, canvas: &mut Canvas, palette: &Palette) {
        if let Some(block) = &self.caption {
            let down = (self.whole.size.y - block.size().y) / 2.0 - MARGIN;
            block.draw(canvas, self.whole.center + point(0.0, down), palette.ink);
        }
    }
}

/// Up to three panels stand in one row. More are set out roughly as a square. Panels that are over
/// twice as wide as they are high get half as many columns.
fn usual_columns(count: usize, panel: Point) -> usize {
    let square = if count <= 3 { count } else { (count as f64).sqrt().ceil() as usize };
    if panel.x > 2.0 * panel.y { square / 2 } else { square }.max(1)
}
