//! Several scenes as one looping picture, with SMIL. A renderer that cannot animate shows the last.

use std::collections::HashMap;
use std::iter;

use super::canvas::{Canvas, Element};
use super::easel::Easel;
use super::geometry::Point;
use super::panel::Action;
use super::pawns::Figurine;
use crate::scene::stage::{Scene, TrailKind};

/// In seconds: before a scene's first move and after its last, for a step, and for a leap.
const PAUSES: (f64, f64) = (0.5, 1.4);
const STEP: f64 = 0.28;
const LEAP: f64 = 0.8;

/// When a piece is where, counted from the beginning of its scene.
type Journey = Vec<(f64, Point)>;

/// `draw_heading` adds a scene's words to its frame.
pub(super) fn draw(
    canvas: &mut Canvas,
    scenes: &[Scene<'_>],
    easel: &Easel<'_>,
    draw_heading: impl Fn(&mut Canvas, usize),
) {
    let actions: Vec<Action<'_>> = scenes.iter().map(|scene| Action::new(scene, easel)).collect();
    let timed: Vec<(HashMap<usize, Journey>, f64)> = actions.iter().map(journeys).collect();
    let clock = Clock { total: timed.iter().map(|(_, length)| length).sum() };

    let mut begin = 0.0;
    for (index, (action, (journeys, length))) in actions.iter().zip(&timed).enumerate() {
        let is_last = index + 1 == actions.len();
        let frame = Element::new("g").set("opacity", u8::from(is_last));
        canvas.add_group(frame, |canvas| {
            let keys = [(index > 0, 0.0, "0"), (true, begin, "1"), (!is_last, begin + length, "0")];
            let keys = keys.iter().filter(|key| key.0).map(|&(_, time, value)| (time, value));
            canvas.add(clock.animate("animate", "opacity", keys).set("calcMode", "discrete"));
            draw_heading(canvas, index);
            let draw_piece = |canvas: &mut Canvas, piece: &Figurine| match piece
                .pawn
                .and_then(|id| journeys.get(&id))
            {
                Some(journey) => travel(canvas, easel, piece, journey, begin, clock),
                None => piece.draw(canvas, easel),
            };
            action.draw(canvas, easel, true, draw_piece);
            // One that ends outside a crop is seen until it leaves.
            for pawn in scenes[index].pawns.iter().filter(|pawn| !easel.shows(pawn.cell)) {
                if let Some(&(_, end)) = journeys.get(&pawn.id).and_then(|journey| journey.last()) {
                    draw_piece(canvas, &Figurine::alone(pawn, end));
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
    easel: &Easel<'_>,
    piece: &Figurine,
    journey: &Journey,
    begin: f64,
    clock: Clock,
) {
    let stops = iter::once((0.0, journey[0].1))
        .chain(journey.iter().map(|&(time, at)| (begin + time, at)))
        .chain([(clock.total, piece.center)]);
    let opacity = |at: Point| u8::from(easel.frame.contains(at));
    let group = Element::new("g");
    let group = if opacity(piece.center) == 0 { group.set("opacity", 0) } else { group };
    canvas.add_group(group, |canvas| {
        let shifts = stops.clone().map(|(time, at)| (time, at - piece.center));
        canvas.add(clock.animate("animateTransform", "transform", shifts).set("type", "translate"));
        if stops.clone().any(|(_, at)| opacity(at) == 0) {
            let keys = stops.map(|(time, at)| (time, opacity(at)));
            canvas.add(clock.animate("animate", "opacity", keys));
        }
        piece.draw(canvas, easel);
    });
}

/// The journey of each piece that moves, by the id of its pawn, and how long the scene lasts.
fn journeys(action: &Action<'_>) -> (HashMap<usize, Journey>, f64) {
    let mut journeys: HashMap<usize, Journey> = HashMap::new();
    let mut time = PAUSES.0;
    for (course, id) in
        action.courses.iter().filter_map(|course| Some((course, course.trail.pawn?)))
    {
        let (trail, legs) = (course.trail, (course.whole.len() - 1) as f64);
        let slide = if trail.cells.len() > trail.steps + 1 { LEAP / 2.0 } else { 0.0 };
        let length =
            if trail.kind == TrailKind::Walk { STEP * trail.steps as f64 + slide } else { LEAP };
        let stops = (0..).map(|leg| time + length * f64::from(leg) / legs);
        journeys.entry(id).or_default().extend(stops.zip(course.whole.iter().copied()));
        time += length + STEP / 2.0;
    }
    for (id, center) in action.pieces() {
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
struct Clock {
    /// In seconds.
    total: f64,
}

impl Clock {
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
