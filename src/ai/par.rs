//! What a hunt is measured against.

use super::Shooter;
use crate::game::{Battle, Board, Fleet, SharedSort, Side};
use crate::model::{Belief, Level};
use rayon::prelude::*;

/// One hunt alone can be lucky by ten shots. On a large board one is all that there is time for.
const HUNTS: u64 = 5;
const MAX_AREA_FOR_SEVERAL: usize = 144;

/// The turns that an admiral with no memory needs for this fleet: the median of its hunts.
pub fn par(fleet: &Fleet) -> usize {
    let is_large = fleet.rules().size().area() > MAX_AREA_FOR_SEVERAL;
    let hunts = if is_large { 1 } else { HUNTS };
    let mut turns: Vec<usize> = (0..hunts)
        .into_par_iter()
        .map(|seed| turns_to_sink(fleet, seed))
        .collect();
    turns.order();
    turns[turns.len() / 2]
}

fn turns_to_sink(fleet: &Fleet, seed: u64) -> usize {
    let admiral = Shooter::Level(Level::Admiral);
    let mut board = Board::with_fleet(fleet);
    let mut battle = Battle::solo(fleet.rules());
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
            .map(|seed| par(&Fleet::random(&Rules::classic(), seed)))
            .collect();
        let mean = pars.iter().sum::<usize>() / pars.len();
        assert!(
            (38..=50).contains(&mean) && pars.iter().any(|&par| par != pars[0]),
            "{pars:?}"
        );
    }
}
