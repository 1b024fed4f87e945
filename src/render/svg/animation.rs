//! Several scenes as one looping picture, with SMIL. A renderer that cannot animate shows the last.

use std::collections::HashMap;

use super::canvas::{Canvas, Element};
use super::geometry::Point;
use super::panel::Foreground;
use super::pieces::PlacedPiece;
use super::viewport::Viewport;
use crate::figure::scene::elements::{Trail, TrailKind};

// All in seconds.
const PAUSE_BEFORE_MOVES: f64 = 0.5;
const PAUSE_AFTER_MOVES: f64 = 1.4;
const STEP: f64 = 0.28;
const ARC: f64 = 0.8;

/// Where a piece is at each time, counted from the beginning of its scene.
type Keyframes = Vec<(f64, Point)>;

/// The movements of one scene.
struct Motion {
    /// By the id of the piece.
    keyframes: HashMap<usize, Keyframes>,
    duration: f64,
}

/// Draws a frame for each of `foregrounds`. `begin_frame` draws what lies under the one with an index.
pub(super) fn draw(
    canvas: &mut Canvas,
    foregrounds: &[Foreground<'_>],
    begin_frame: impl Fn(&mut Canvas, usize),
) {
    let motions: Vec<Motion> = foregrounds.iter().map(Motion::new).collect();
    let timeline = Timeline { total: motions.iter().map(|motion| motion.duration).sum() };
    let mut begin = 0.0;
    for (index, (foreground, motion)) in foregrounds.iter().zip(&motions).enumerate() {
        let viewport = &*foreground.viewport;
        let is_last = index + 1 == foregrounds.len();
        let mut opacities = vec![(begin, 1)];
        if index > 0 {
            opacities.insert(0, (0.0, 0));
        }
        if !is_last {
            opacities.push((begin + motion.duration, 0));
        }
        let draw_piece = |canvas: &mut Canvas, piece: &PlacedPiece| match piece
            .id
            .and_then(|id| motion.keyframes.get(&id))
        {
            Some(keyframes) => draw_moving(canvas, viewport, piece, keyframes, begin, timeline),
            None => piece.draw(canvas, viewport),
        };
        canvas.add_group(Element::new("g").set("opacity", u8::from(is_last)), |canvas| {
            canvas
                .add(timeline.animate("animate", "opacity", opacities).set("calcMode", "discrete"));
            begin_frame(canvas, index);
            foreground.draw(canvas, draw_piece);
            // A piece that ends outside a crop is seen until it leaves.
            for piece in foreground.scene.pieces.iter().filter(|piece| !viewport.shows(piece.cell))
            {
                if let Some(&(_, end)) = motion.keyframes.get(&piece.id).and_then(|all| all.last())
                {
                    draw_piece(canvas, &PlacedPiece::new(piece.owner, Some(piece.id), end));
                }
            }
        });
        begin += motion.duration;
    }
}

/// Draws a piece where it ends, and shifts it back along its way in the scene that starts at `begin`.
///
/// It fades out at the edge of a crop, since only what stands still can be cut there.
fn draw_moving(
    canvas: &mut Canvas,
    viewport: &Viewport<'_>,
    piece: &PlacedPiece,
    keyframes: &Keyframes,
    begin: f64,
    timeline: Timeline,
) {
    let mut stops = vec![(0.0, keyframes[0].1)];
    stops.extend(keyframes.iter().map(|&(time, at)| (begin + time, at)));
    stops.push((timeline.total, piece.center));
    let opacity = |at: Point| u8::from(viewport.frame.contains(at));
    let group = Element::new("g");
    let group = if opacity(piece.center) == 0 { group.set("opacity", 0) } else { group };
    canvas.add_group(group, |canvas| {
        let shifts = stops.iter().map(|&(time, at)| (time, at - piece.center));
        canvas.add(
            timeline.animate("animateTransform", "transform", shifts).set("type", "translate"),
        );
        if stops.iter().any(|&(_, at)| opacity(at) == 0) {
            let opacities = stops.iter().map(|&(time, at)| (time, opacity(at)));
            canvas.add(timeline.animate("animate", "opacity", opacities));
        }
        piece.draw(canvas, viewport);
    });
}

impl Motion {
    /// The pieces move one after another, in the order of their trails.
    fn new(foreground: &Foreground<'_>) -> Self {
        let mut keyframes: HashMap<usize, Keyframes> = HashMap::new();
        let mut time = PAUSE_BEFORE_MOVES;
        for path in &foreground.paths {
            let Some(id) = path.trail.piece else { continue };
            let duration = duration_of(path.trail);
            let legs = (path.whole.len() - 1) as f64;
            let times = (0..).map(|leg| time + duration * f64::from(leg) / legs);
            keyframes.entry(id).or_default().extend(times.zip(path.whole.iter().copied()));
            time += duration + STEP / 2.0;
        }
        // A piece that shares its cell ends beside the middle.
        for (id, center) in foreground.centers() {
            if let Some((_, end)) = keyframes.get_mut(&id).and_then(|all| all.last_mut()) {
                *end = center;
            }
        }
        Self { keyframes, duration: time + PAUSE_AFTER_MOVES }
    }
}

fn duration_of(trail: &Trail) -> f64 {
    let slide = if trail.cells.len() > trail.steps + 1 { ARC / 2.0 } else { 0.0 };
    if trail.kind == TrailKind::Walk { STEP * trail.steps as f64 + slide } else { ARC }
}

/// The timeline of the whole picture.
#[derive(Clone, Copy)]
struct Timeline {
    /// In seconds.
    total: f64,
}

impl Timeline {
    /// An animation element called `name` that gives `attribute` each value at its time.
    fn animate(
        self,
        name: &'static str,
        attribute: &str,
        keys: impl IntoIterator<Item = (f64, impl ToString)>,
    ) -> Element {
        /// Times are rounded to six decimals.
        const PRECISION: f64 = 1e6;

        let part =
            |time: f64| ((time / self.total).clamp(0.0, 1.0) * PRECISION).round() / PRECISION;
        let (times, values): (Vec<_>, Vec<_>) = keys
            .into_iter()
            .map(|(time, value)| (part(time).to_string(), value.to_string()))
            .unzip();
        Element::new(name)
            .set("attributeName", attribute)
            .set("dur", format_args!("{:.2}s", self.total))
            .set("repeatCount", "indefinite")
            .set("keyTimes", times.join(";"))
            .set("values", values.join(";"))
    }
}
