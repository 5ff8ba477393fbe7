//! What a hunt is measured against.

use super::Shooter;
use super::cost::{hunt_cost, is_light};
use crate::game::{Battle, Board, Fleet, Side};
use crate::model::{Belief, Level};
use rayon::prelude::*;

/// Par is the median of this many hunts, as one alone can be lucky by ten shots. Heavier rules
/// leave time for only one.
const HUNTS: u64 = 5;
const MAX_AREA_FOR_SEVERAL: usize = 144;
const MAX_COST_OF_ONE: usize = 20_000_000;

/// The turns that an admiral with no memory needs for this fleet: the median of its hunts. It is
/// `None` where even one hunt would take too long.
pub fn par(fleet: &Fleet) -> Option<usize> {
    let rules = fleet.rules();
    let hunts = if is_light(rules) && rules.size().area() <= MAX_AREA_FOR_SEVERAL {
        HUNTS
    } else if hunt_cost(rules) <= MAX_COST_OF_ONE {
        1
    } else {
        return None;
    };
    let mut turns: Vec<usize> = (0..hunts)
        .into_par_iter()
        .map(|seed| turns_to_sink(fleet, seed))
        .collect();
    turns.sort();
    Some(turns[turns.len() / 2])
}

fn turns_to_sink(fleet: &Fleet, seed: u64) -> usize {
    let admiral = Shooter::Level(Level::Admiral);
    let mut board = Board::with_fleet(fleet);
    let mut battle = Battle::hunt(fleet.rules());
    while battle.turn().is_some() {
        let allowance = battle.allowance(Side::One);
        let chosen = admiral.choose(
            battle.chart(Side::One),
            &allowance,
            seed,
            &Belief::default(),
        );
        if battle.play(&chosen, &mut board).is_err() {
            break;
        }
    }
    battle.volleys().len()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Rules;

    #[test]
    fn par_follows_the_fleet_and_averages_what_the_admiral_needs() {
        let pars: Vec<usize> = (0..6)
            .map(|seed| par(&Fleet::random(&Rules::classic(), seed)).unwrap())
            .collect();
        let mean = pars.iter().sum::<usize>() / pars.len();
        assert!(
            (38..=50).contains(&mean) && pars.iter().any(|&par| par != pars[0]),
            "{pars:?}"
        );
    }
}
