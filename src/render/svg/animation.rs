//! Several scenes as one looping picture, with SMIL. A renderer that cannot animate shows the last.

use std::collections::HashMap;
use std::iter;

use super::canvas::{Canvas, Element};
use super::geometry::Point;
use super::panel::Foreground;
use super::pieces::PlacedPiece;
use super::viewport::Viewport;
use crate::scene::elements::{Scene, TrailKind};

/// In seconds: before a scene's first move and after its last, for a step, and for a leap.
const PAUSES: (f64, f64) = (0.5, 1.4);
const STEP: f64 = 0.28;
const LEAP: f64 = 0.8;

/// When a piece is where, counted from the beginning of its scene.
type Keyframes = Vec<(f64, Point)>;

/// `draw_heading` adds a scene's words to its frame.
pub(super) fn draw(
    canvas: &mut Canvas,
    scenes: &[Scene<'_>],
    viewport: &Viewport<'_>,
    draw_heading: impl Fn(&mut Canvas, usize),
) {
    let foregrounds: Vec<Foreground<'_>> =
        scenes.iter().map(|scene| Foreground::new(scene, viewport)).collect();
    let timed: Vec<(HashMap<usize, Keyframes>, f64)> = foregrounds.iter().map(journeys).collect();
    let timeline = Timeline { total: timed.iter().map(|(_, length)| length).sum() };

    let mut begin = 0.0;
    for (index, (foreground, (journeys, length))) in foregrounds.iter().zip(&timed).enumerate() {
        let is_last = index + 1 == foregrounds.len();
        let frame = Element::new("g").set("opacity", u8::from(is_last));
        canvas.add_group(frame, |canvas| {
            let keys = [(index > 0, 0.0, "0"), (true, begin, "1"), (!is_last, begin + length, "0")];
            let keys = keys.iter().filter(|key| key.0).map(|&(_, time, value)| (time, value));
            canvas.add(timeline.animate("animate", "opacity", keys).set("calcMode", "discrete"));
            draw_heading(canvas, index);
            let draw_piece = |canvas: &mut Canvas, piece: &PlacedPiece| match piece
                .piece
                .and_then(|id| journeys.get(&id))
            {
                Some(journey) => travel(canvas, viewport, piece, journey, begin, timeline),
                None => piece.draw(canvas, viewport),
            };
            foreground.draw(canvas, viewport, true, draw_piece);
            // One that ends outside a crop is seen until it leaves.
            for piece in scenes[index].pieces.iter().filter(|piece| !viewport.shows(piece.cell)) {
                if let Some(&(_, end)) = journeys.get(&piece.id).and_then(|journey| journey.last())
                {
                    draw_piece(canvas, &PlacedPiece::alone(piece, end));
                }
            }
        });
        begin += length;
    }
}

/// Draws a piece where it ends, and shifts it back along its way in the scene that starts at `begin`.
///
/// It fades out at the edge of a crop. An inner `svg` would clip it, but has a clock of its own in
/// browsers, which does not pause or restart with the picture's.
fn travel(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    piece: &PlacedPiece,
    journey: &Keyframes,
    begin: f64,
    timeline: Timeline,
) {
    let stops = iter::once((0.0, journey[0].1))
        .chain(journey.iter().map(|&(time, at)| (begin + time, at)))
        .chain([(timeline.total, piece.center)]);
    let opacity = |at: Point| u8::from(viewport.frame.contains(at));
    let group = Element::new("g");
    let group = if opacity(piece.center) == 0 { group.set("opacity", 0) } else { group };
    canvas.add_group(group, |canvas| {
        let shifts = stops.clone().map(|(time, at)| (time, at - piece.center));
        canvas.add(
            timeline.animate("animateTransform", "transform", shifts).set("type", "translate"),
        );
        if stops.clone().any(|(_, at)| opacity(at) == 0) {
            let keys = stops.map(|(time, at)| (time, opacity(at)));
            canvas.add(timeline.animate("animate", "opacity", keys));
        }
        piece.draw(canvas, viewport);
    });
}

/// The journey of each piece that moves, by the id of its pawn, and how long the scene lasts.
fn journeys(foreground: &Foreground<'_>) -> (HashMap<usize, Keyframes>, f64) {
    let mut journeys: HashMap<usize, Keyframes> = HashMap::new();
    let mut time = PAUSES.0;
    for (path, id) in foreground.paths.iter().filter_map(|path| Some((path, path.trail.piece?))) {
        let (trail, legs) = (path.trail, (path.whole.len() - 1) as f64);
        let slide = if trail.cells.len() > trail.steps + 1 { LEAP / 2.0 } else { 0.0 };
        let length =
            if trail.kind == TrailKind::Walk { STEP * trail.steps as f64 + slide } else { LEAP };
        let stops = (0..).map(|leg| time + length * f64::from(leg) / legs);
        journeys.entry(id).or_default().extend(stops.zip(path.whole.iter().copied()));
        time += length + STEP / 2.0;
    }
    for (id, center) in foreground.pieces() {
        journeys
            .get_mut(&id)
            .and_then(|journey| journey.last_mut())
            .into_iter()
            .for_each(|last| last.1 = center);
    }
    (journeys, time + PAUSES.1)
}

/// The timeline of the whole picture.
#[derive(Clone, Copy)]
struct Timeline {
    /// In seconds.
    total: f64,
}

impl Timeline {
    /// An animation element that gives `attribute` each value at its time.
    fn animate(
        self,
        name: &'static str,
        attribute: &str,
        keys: impl Iterator<Item = (f64, impl ToString)>,
    ) -> Element {
        let part = |time: f64| ((time / self.total).clamp(0.0, 1.0) * 1e6).round() / 1e6;
        let (times, values): (Vec<_>, Vec<_>) =
            keys.map(|(time, value)| (part(time).to_string(), value.to_string())).unzip();
        Element::new(name)
            .set("attributeName", attribute)
            .set("dur", format_args!("{:.2}s", self.total))
            .set("repeatCount", "indefinite")
            .set("keyTimes", times.join(";"))
            .set("values", values.join(";"))
    }
}
