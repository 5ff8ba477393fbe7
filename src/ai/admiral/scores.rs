//! Scores cells for the admiral. A game ends on a hunt for the last ships, most often the smallest.
//! So a cell is worth its chance of a hit, plus what a miss there would do for that hunt.

use crate::game::{Chart, Coord, Grid, Mark, Rng};
use rand::RngExt;

/// For this many shots, a cell within `OPENING_SPREAD` of the best score may be chosen instead.
const OPENING_SHOTS: usize = 3;
const OPENING_SPREAD: f64 = 0.1;

// These weights were tuned under `tabletop` on the arena's seed 1. `HUNT_` weights apply while
// looking for a ship, and `FINISH_` weights while sinking one.
const HUNT_SMALLEST: f64 = 2.0;
const HUNT_FIRST_SET: f64 = 0.25;
const HUNT_OTHER_SETS: f64 = 0.08;
const FINISH_SMALLEST: f64 = 1.2;
const FINISH_FIRST_SET: f64 = 0.15;

/// What a cell's score is made from, beside its chance.
pub struct Scoring<'a> {
    /// Whether no ship is hit and still afloat.
    pub is_hunting: bool,
    /// The chance of the smallest ship on each cell.
    pub smallest: Grid<f64>,
    pub hitting_sets: &'a [Grid<bool>],
}

impl Scoring<'_> {
    pub fn scores(&self, chances: &Grid<f64>) -> Grid<f64> {
        let small = &self.smallest;
        let most = small
            .values()
            .iter()
            .copied()
            .fold(f64::MIN_POSITIVE, f64::max);
        let bonus_of_set = |rank: usize| match rank {
            0 if self.is_hunting => HUNT_FIRST_SET,
            0 => FINISH_FIRST_SET,
            _ if self.is_hunting => HUNT_OTHER_SETS,
            _ => 0.0,
        };
        Grid::from_fn(chances.size(), |at| {
            let mut score = if self.is_hunting {
                chances[at] + HUNT_SMALLEST * small[at]
            } else {
                chances[at] * (1.0 + FINISH_SMALLEST * small[at] / most)
            };
            for (rank, set) in self.hitting_sets.iter().enumerate() {
                if set[at] {
                    score *= 1.0 + bonus_of_set(rank);
                }
            }
            score
        })
    }
}

/// Adds noise to the scores, which breaks ties. Until the first hit of the opening, the noise is
/// large enough to reorder nearly equal cells too.
pub fn vary(scores: &mut Grid<f64>, chart: &Chart, rng: &mut Rng) {
    let is_opening = chart.shots().len() < OPENING_SHOTS && chart.hits() == 0;
    let spread = if is_opening { OPENING_SPREAD } else { 1e-9 };
    for score in scores.values_mut() {
        *score *= 1.0 + spread * rng.random::<f64>();
    }
}

/// Replaces `chosen` with the likeliest cell beside a burning ship, if that is as good. Leaving
/// ships to burn costs nothing on average, but to the other player it looks like a fault.
pub fn finishing_first(chosen: Coord, open: &[Coord], chart: &Chart, chances: &Grid<f64>) -> Coord {
    let size = chart.rules().size();
    let is_beside_a_fire = |at: Coord| {
        size.beside(at)
            .any(|neighbour| chart.marks()[neighbour] == Mark::Hit)
    };
    if is_beside_a_fire(chosen) {
        return chosen;
    }
    // A shape that touches no other must be felt out cell by cell sooner or later, so there even a
    // far less likely shot costs nothing in the end.
    let share = if chart.rules().has_shapes() && !chart.rules().touching() {
        0.5
    } else {
        1.0
    };
    let is_as_good =
        |at: &Coord| is_beside_a_fire(*at) && chances[*at] >= share * chances[chosen] - 1e-9;
    let rivals = open.iter().copied().filter(is_as_good);
    rivals
        .max_by(|&one, &other| chances[one].total_cmp(&chances[other]))
        .unwrap_or(chosen)
}
