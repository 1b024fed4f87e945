//! Several scenes as one looping picture, with SMIL. A renderer that cannot animate shows the last.

use std::collections::HashMap;

use super::canvas::{Canvas, Element};
use super::easel::Easel;
use super::geometry::Point;
use super::panel::{Action, clipped};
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
    let total: f64 = timed.iter().map(|(_, length)| length).sum();
    let looping = |name: &'static str, attribute: &str, keys: Vec<(f64, String)>| {
        let (times, values): (Vec<_>, Vec<_>) =
            keys.into_iter().map(|(time, value)| (key_time(time / total), value)).unzip();
        let element = Element::new(name)
            .set("attributeName", attribute)
            .set("dur", format_args!("{total:.2}s"));
        element
            .set("repeatCount", "indefinite")
            .set("keyTimes", times.join(";"))
            .set("values", values.join(";"))
    };

    let mut begin = 0.0;
    for (index, (action, (journeys, length))) in actions.iter().zip(&timed).enumerate() {
        let is_last = index + 1 == actions.len();
        let frame = Element::new("g").set("opacity", u8::from(is_last));
        canvas.add_group(frame, |canvas| {
            let keys = [(index > 0, 0.0, "0"), (true, begin, "1"), (!is_last, begin + length, "0")];
            let keys =
                keys.iter().filter(|key| key.0).map(|&(_, time, value)| (time, value.to_owned()));
            canvas.add(looping("animate", "opacity", keys.collect()).set("calcMode", "discrete"));
            draw_heading(canvas, index);
            action.draw(canvas, easel, true, |canvas, piece| {
                let Some(journey) = piece.pawn.and_then(|id| journeys.get(&id)) else {
                    return piece.draw(canvas, easel);
                };
                // The piece is drawn where it ends, and shifted back along its way.
                let ends = [(0.0, journey[0].1), (total, piece.center)];
                let stops = [ends[0]]
                    .into_iter()
                    .chain(journey.iter().map(|&(time, at)| (begin + time, at)))
                    .chain([ends[1]]);
                let keys =
                    stops.map(|(time, at)| (time, (at - piece.center).to_string())).collect();
                clipped(canvas, easel, |canvas| {
                    canvas.add_group(Element::new("g"), |canvas| {
                        canvas.add(
                            looping("animateTransform", "transform", keys).set("type", "translate"),
                        );
                        piece.draw(canvas, easel);
                    });
                });
            });
        });
        begin += length;
    }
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

fn key_time(part: f64) -> String {
    ((part.clamp(0.0, 1.0) * 1e6).round() / 1e6).to_string()
}
