//! Turns "ships lie on each cell this often" into a way of placing them.

use crate::ai::odds::Weights;
use crate::ai::position::{Position, add_on};
use crate::game::{Chart, Coord, Grid, Rules, Size};
use crate::model::Leaning;

const ROUNDS: usize = 12;
/// How far one round moves a cell's pull for each unit of the logarithm of its shortfall.
const RATE: f64 = 3.5;

/// The percentage of people's games in which a cell holds a ship, from the 56,837 games of
/// C. Liam Brown's public data (cliambrown/battleship-data).
pub fn people_share(size: Size, at: Coord) -> f64 {
    match size.distance_to_edge(at) {
        0 if size.is_corner(at) => 18.0,
        0 => 19.0,
        1 => 17.0,
        _ => 15.0,
    }
}

/// The leaning whose ships cover cells about in proportion to `shares`, which must be positive.
/// Corners need a stronger pull than the centre for the same share, having fewer places.
pub fn leaning_towards(rules: &Rules, shares: &Grid<f64>) -> Leaning {
    let size = rules.size();
    // The places of a shaped ship have no weights to fit.
    let rounds = if rules.has_shapes() { 0 } else { ROUNDS };
    let empty = Position::new(&Chart::new(rules));
    let scale = rules.fleet_cells() as f64 / shares.values().iter().sum::<f64>();
    let limit = f64::from(Leaning::MAX_PULL);
    let mut pull = Grid::from_fn(size, |_| 0.0);
    for _ in 0..rounds {
        let mut covered = Grid::from_fn(size, |_| f64::MIN_POSITIVE);
        for group in &empty.groups {
            let weights: Vec<f64> = group
                .places
                .iter()
                .map(|&place| Weights::of_pulls(place, size, |index| pull.values()[index]))
                .collect();
            let each = f64::from(group.count) / weights.iter().sum::<f64>();
            for (&place, weight) in group.places.iter().zip(weights) {
                add_on(&mut covered, place, weight * each);
            }
        }
        pull = Grid::from_fn(size, |at| {
            (pull[at] + RATE * libm::log(shares[at] * scale / covered[at])).clamp(-limit, limit)
        });
    }
    Leaning {
        pull: Grid::from_fn(size, |at| pull[at].round() as i8),
        across: 1.0,
        side: 1.0,
        corner: 1.0,
    }
}
