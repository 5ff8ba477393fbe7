//! How much work the engine has under a set of rules, known before it starts.
//!
//! The limits are counted in work and not in time, so every machine leaves out the same things.

use super::position::Position;
use crate::game::{Battle, Rules, Side};
use std::collections::HashSet;

/// Long work calls this between its steps, and stops if it returns `false`.
pub type Proceed<'a> = &'a (dyn Fn() -> bool + Sync);

/// How many times slower the general engine is than the fast one.
const GENERAL_ENGINE_FACTOR: usize = 7;
/// The fixed cost of grading a shot. `GRADING_LIMIT` is about a second of grading.
const GRADING_A_SHOT: usize = 150_000;
const GRADING_LIMIT: usize = 30_000_000;
/// A hunt under any preset costs no more than this.
const LIGHT_HUNT: usize = 8_000_000;

/// The work of looking at one position: the cells of every place where a kind of ship can lie.
fn position_cost(rules: &Rules) -> usize {
    let size = rules.size();
    let ships = rules.ships().iter();
    let shapes: HashSet<_> = ships.flat_map(|ship| ship.shape().variants()).collect();
    let cells = shapes.iter().map(|shape| {
        let rows = (size.height() + 1).saturating_sub(shape.height());
        let columns = (size.width() + 1).saturating_sub(shape.width());
        rows * columns * shape.offsets().count()
    });
    if Position::suits(rules) {
        cells.sum()
    } else {
        GENERAL_ENGINE_FACTOR * cells.sum::<usize>()
    }
}

/// The work of sinking one fleet.
pub fn hunt_cost(rules: &Rules) -> usize {
    position_cost(rules) * rules.size().area()
}

/// Whether the computer's moves cost about what they do under a preset.
pub fn is_light(rules: &Rules) -> bool {
    hunt_cost(rules) <= LIGHT_HUNT
}

/// Whether grading either side's shots takes no more than about a second.
pub fn is_quick_to_grade(battle: &Battle) -> bool {
    let shots = |side: Side| battle.chart(side).shots().len();
    can_grade_quickly(battle.rules(), shots(Side::One).max(shots(Side::Two)))
}

fn can_grade_quickly(rules: &Rules, shots: usize) -> bool {
    shots * (GRADING_A_SHOT + position_cost(rules)) <= GRADING_LIMIT
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::par;
    use crate::game::Fleet;
    use crate::scenario::Mission;
    use crate::testing::crowded_rules;

    #[test]
    fn nothing_is_left_out_under_a_preset_or_in_a_mission() {
        let missions = Mission::all().iter().map(|mission| mission.rules().clone());
        for rules in Rules::presets().chain(missions) {
            assert!(is_light(&rules), "{}", rules.name());
            let longest_game = rules.size().area();
            assert!(can_grade_quickly(&rules, longest_game), "{}", rules.name());
        }
    }

    #[test]
    fn a_crowded_board_of_shapes_has_no_par_and_only_a_short_game_is_graded() {
        let rules = crowded_rules();
        let fleet = Fleet::random(&rules, 1);
        assert_eq!(par(&fleet), None);
        assert!(can_grade_quickly(&rules, 20) && !can_grade_quickly(&rules, 140));
    }
}
