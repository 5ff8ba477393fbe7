//! The odds of a chart, from whichever engine suits it. Estimated odds never claim certainty.

use super::deduction::{Clues, Guess};
use super::odds::{Effort, NoLayout, Odds, has_no_layout};
use super::position::Position;
use crate::game::{Chart, Coord, Grid, Rng};

/// The quick guess counts as this many samples. It matters only where the samples are few.
const GUESS_AS_SAMPLES: f64 = 4.0;
/// No chance that is not proved is nearer than this to 0 or to 1.
const MIN_DOUBT: f64 = 1e-4;

/// Whether it is proved that no layout fits the chart.
pub fn is_impossible(chart: &Chart) -> bool {
    match Position::of(chart) {
        Some(position) => has_no_layout(&position),
        None => Clues::new(chart).is_impossible(Effort::CAREFUL),
    }
}

impl Odds {
    /// Uses the fast engine where that can take the chart, and otherwise the general one.
    pub fn of_chart(chart: &Chart, effort: Effort, rng: &mut Rng) -> Result<Self, NoLayout> {
        match Position::of(chart) {
            Some(position) => Self::of(&position, effort, rng),
            None => Clues::new(chart).odds(effort, rng),
        }
    }

    /// The odds as a person is shown them. A few samples can agree by accident, so each cell's chance
    /// is drawn towards the quick guess, and is 0 or 1 only where the clues prove it.
    pub fn with_caution(mut self, chart: &Chart) -> Self {
        if self.is_exact() {
            return self;
        }
        let clues = Clues::new(chart);
        let proved = clues.proved_cells();
        let guessed = Guess::of(&clues).density(&clues, |_| 1.0);
        let guess_share = GUESS_AS_SAMPLES / (GUESS_AS_SAMPLES + self.samples);
        let chance = |at: Coord| match proved[at] {
            Some(has_ship) => f64::from(has_ship),
            None => {
                let blend = self.cells[at] + guess_share * (guessed[at].min(1.0) - self.cells[at]);
                blend.clamp(MIN_DOUBT, 1.0 - MIN_DOUBT)
            }
        };
        self.cells = Grid::from_fn(clues.size, chance);
        self
    }

    /// How much of the gap between two cells' chances may be the samples' error: two standard errors.
    pub fn margin_between(&self, one: Coord, other: Coord) -> f64 {
        let variance = |at: Coord| self.cells[at] * (1.0 - self.cells[at]);
        let samples = self.samples + GUESS_AS_SAMPLES;
        2.0 * ((variance(one) + variance(other) + 1.0 / samples) / samples).sqrt()
    }
}

#[cfg(test)]
mod tests {
    use crate::ai::odds::{Effort, Odds};
    use crate::ai::{Review, Shooter};
    use crate::game::{Battle, Board, BySide, Fleet, Mark, Rules, Side, seeded_rng};
    use crate::model::{Belief, Level};
    use crate::testing::{any_rules, for_all};
    use proptest::prelude::any;

    /// The officer's hunt of the fleet, for up to so many turns.
    fn hunted(fleet: &Fleet, turns: usize) -> Battle {
        let mut board = Board::with_fleet(fleet);
        let mut battle = Battle::hunt(fleet.rules());
        while battle.turn().is_some() && battle.volleys().len() < turns {
            let allowance = battle.allowance(Side::One);
            let officer = Shooter::Level(Level::Officer);
            let chosen = officer.choose(battle.chart(Side::One), &allowance, 1, &Belief::default());
            battle.play(&chosen, &mut board).unwrap();
        }
        battle
    }

    #[test]
    fn odds_from_very_few_samples_are_never_certain_and_wrong() {
        let hardly_any = Effort {
            counting: 0,
            sampling: 300,
        };
        for_all(
            150,
            (any_rules(7, 7, 4), any::<u64>(), 0..15_usize),
            |(rules, seed, turns)| {
                let fleet = Fleet::random(&rules, seed);
                let battle = hunted(&fleet, turns);
                let chart = battle.chart(Side::One);
                let odds = Odds::of_chart(chart, hardly_any, &mut seeded_rng(seed, 0))
                    .unwrap()
                    .with_caution(chart);
                for at in chart.cells_marked(Mark::Unknown) {
                    let has_ship = fleet.footprints().iter().any(|ship| ship.contains(at));
                    assert_ne!(odds.cells[at], f64::from(!has_ship), "{at}");
                }
            },
        );
    }

    #[test]
    fn no_hit_is_graded_as_a_shot_that_could_not_hit() {
        let file = "width = 16\nheight = 16\nturn = 'salvo'\nsalvo = 8\nreport = 'totals'\nsinking = 'silent'
            ships = [{ name = 'Long', length = 4, count = 4 }, { name = 'Mid', length = 3, count = 8 }, { name = 'Boat', length = 1, count = 8 }]";
        let fleet = Fleet::random(&Rules::from_toml(file, "Large").unwrap(), 1);
        let review = Review::of(&hunted(&fleet, 20), &BySide::default(), &|| true, || ()).unwrap();
        for grade in &review.grades {
            let at = grade.shot.at;
            let has_ship = fleet.footprints().iter().any(|ship| ship.contains(at));
            assert!(!has_ship || grade.chance() > 0.0, "{at}");
        }
    }
}
