//! Puts trails that share a stretch of track side by side.

use std::collections::{HashMap, HashSet};

use crate::grid::cell::Cell;

/// The distance between lanes, while there is room for it.
const SPACING: f64 = 11.5;
/// All the lanes on a track stay within this.
const WIDTH: f64 = 26.0;
/// Further trails on one stretch share these lanes.
const MOST_LANES: usize = 8;

/// The same for both ways between two cells.
type Stretch = (Cell, Cell);

/// Part of a trail that never meets itself.
struct Run {
    lane: usize,
    /// 1 or -1, so that runs in opposite directions count their lanes from the same side.
    side: f64,
    /// Its parent in a union-find forest, whose trees are the runs that have to leave each other room.
    parent: usize,
}

/// For each step of each of `trails`, how far it lies to the right of the middle of the track.
pub(super) fn offsets(trails: &[&[Cell]]) -> Vec<Vec<f64>> {
    let mut runs: Vec<Run> = Vec::new();
    // The runs on each stretch, and whether each goes from its first cell to its second.
    let mut traffic: HashMap<Stretch, Vec<(usize, bool)>> = HashMap::new();
    let mut runs_of_steps: Vec<Vec<usize>> = Vec::new();
    for cells in trails {
        let mut of_steps = Vec::new();
        for steps in split(cells) {
            let index = runs.len();
            let mut taken = [false; MOST_LANES];
            let mut side = None;
            runs.push(Run { lane: 0, side: 1.0, parent: index });
            for &(stretch, forwards) in &steps {
                let others = traffic.entry(stretch).or_default();
                for &(other, other_forwards) in others.iter() {
                    taken[runs[other].lane] = true;
                    side.get_or_insert(if forwards == other_forwards {
                        runs[other].side
                    } else {
                        -runs[other].side
                    });
                    let root = root_of(&mut runs, other);
                    runs[root].parent = index;
                }
                if others.len() < MOST_LANES {
                    others.push((index, forwards));
                }
            }
            runs[index].lane = taken.iter().position(|taken| !taken).unwrap_or(index % MOST_LANES);
            runs[index].side = side.unwrap_or(1.0);
            of_steps.extend(steps.iter().map(|_| index));
        }
        runs_of_steps.push(of_steps);
    }

    let roots: Vec<usize> = (0..runs.len()).map(|run| root_of(&mut runs, run)).collect();
    let mut last_lanes = vec![0; runs.len()];
    for (run, &root) in runs.iter().zip(&roots) {
        last_lanes[root] = last_lanes[root].max(run.lane);
    }
    let offset = |run: usize| {
        let last = last_lanes[roots[run]] as f64;
        (runs[run].lane as f64 - last / 2.0) * SPACING.min(WIDTH / last.max(1.0)) * runs[run].side
    };
    runs_of_steps.into_iter().map(|steps| steps.into_iter().map(offset).collect()).collect()
}

fn root_of(runs: &mut [Run], mut run: usize) -> usize {
    while runs[run].parent != run {
        runs[run].parent = runs[runs[run].parent].parent;
        run = runs[run].parent;
    }
    run
}

/// The steps of a trail, cut wherever it comes to a stretch again.
fn split(cells: &[Cell]) -> Vec<Vec<(Stretch, bool)>> {
    let (mut runs, mut seen): (Vec<Vec<_>>, _) = (Vec::new(), HashSet::new());
    for pair in cells.windows(2) {
        let stretch = (pair[0].min(pair[1]), pair[0].max(pair[1]));
        if !seen.insert(stretch) || runs.is_empty() {
            runs.push(Vec::new());
            seen = HashSet::from([stretch]);
        }
        if let Some(run) = runs.last_mut() {
            run.push((stretch, pair[0] < pair[1]));
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_trails_that_share_a_stretch_move_aside() {
        let [there, back, bounce, apart] = [&[0, 1, 2][..], &[2, 1], &[5, 6, 5], &[2, 3]]
            .map(|columns| columns.iter().map(|&column| Cell::new(0, column)).collect::<Vec<_>>());
        let half = -SPACING / 2.0;
        // Each keeps to its own left, so opposite ways are apart.
        let expected = [vec![half, half], vec![half], vec![half, half], vec![0.0]];
        assert_eq!(offsets(&[&there, &back, &bounce, &apart]), expected);
    }
}
