//! Ways of placing a fleet, for measuring a shooter against habits.

use super::odds::Weights;
use super::shares::{leaning_towards, people_share};
use super::weighted_fleet::weighted_fleet;
use crate::game::{Chart, Fleet, Footprint, Grid, Rng, Rules, Size, seeded_rng};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::EnumMessage,
    strum::VariantArray,
    serde::Serialize,
    strum::IntoStaticStr,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum FleetStyle {
    /// Every legal layout equally likely
    #[default]
    Uniform,
    /// Ships never touch
    Apart,
    /// Every ship touches another
    Huddled,
    /// Every ship reaches the rim
    Rim,
    /// No ship reaches the rim
    Inland,
    /// Every ship is near the diagonal from A1, a habit that the admiral has no name for
    Diagonal,
    /// Cells are used as often as people use them
    People,
    /// Ships lie where the shooter did not fire in the game before
    Dodge,
    /// A new fleet every three games
    KeepThree,
    /// One fleet for the whole match
    KeepOne,
    /// Apart for five games, then huddled
    ApartThenHuddled,
    /// On the rim for five games, then inland
    RimThenInland,
}

/// How many fleets are tried for one that has a habit, as the rules may make it impossible.
const TRIES: usize = 2_000;
const BAIT_GAMES: usize = 5;

impl FleetStyle {
    /// The fleet for game `game` of a match, given the last game's fleet and the shots at it.
    pub fn fleet(
        self,
        rules: &Rules,
        game: usize,
        last: Option<&(Fleet, Chart)>,
        rng: &mut Rng,
    ) -> Fleet {
        match (self, last) {
            (Self::KeepOne, Some((fleet, _))) => fleet.clone(),
            (Self::KeepThree, Some((fleet, _))) if !game.is_multiple_of(3) => fleet.clone(),
            (Self::Dodge, Some((_, chart))) => {
                let is_unfired =
                    |place: Footprint| place.cells().all(|at| !chart.marks()[at].is_fired());
                on_suitable_places(rules, is_unfired, rng)
            }
            (Self::People, _) => as_people_place(rules, rng),
            _ => match self.constraint(game) {
                Some(constraint) => constraint.fleet(rules, rng),
                None => Fleet::random_with(rules, rng),
            },
        }
    }

    /// Whether fleets of this style can be had under the rules, going by a few samples.
    pub fn suits(self, rules: &Rules) -> bool {
        const SAMPLES: usize = 5;
        let rng = &mut seeded_rng(0, 0);
        let mut constraints = [0, BAIT_GAMES]
            .into_iter()
            .filter_map(|game| self.constraint(game));
        constraints.all(|constraint| {
            // Sampling would take many seconds to give up on a crowded board.
            let is_hopeless = constraint == Constraint::Apart && !rules.could_keep_ships_apart();
            !is_hopeless && (0..SAMPLES).all(|_| constraint.holds(&constraint.fleet(rules, rng)))
        })
    }

    fn constraint(self, game: usize) -> Option<Constraint> {
        let is_baiting = game < BAIT_GAMES;
        Some(match self {
            Self::Apart => Constraint::Apart,
            Self::ApartThenHuddled if is_baiting => Constraint::Apart,
            Self::Huddled | Self::ApartThenHuddled => Constraint::Huddled,
            Self::Rim => Constraint::Rim,
            Self::RimThenInland if is_baiting => Constraint::Rim,
            Self::Inland | Self::RimThenInland => Constraint::Inland,
            Self::Diagonal => Constraint::Diagonal,
            Self::Uniform | Self::People | Self::Dodge | Self::KeepThree | Self::KeepOne => {
                return None;
            }
        })
    }
}

/// Draws a fleet on suitable places. The others keep a tiny weight, for rules under which too few
/// are suitable.
fn on_suitable_places(
    rules: &Rules,
    is_suitable: impl Fn(Footprint) -> bool,
    rng: &mut Rng,
) -> Fleet {
    let weight = |&place: &Footprint| if is_suitable(place) { 1.0 } else { 1e-4 };
    weighted_fleet(rules, |places| places.iter().map(weight).collect(), rng)
}

fn as_people_place(rules: &Rules, rng: &mut Rng) -> Fleet {
    let size = rules.size();
    let leaning = leaning_towards(rules, &Grid::from_fn(size, |at| people_share(size, at)));
    let weight = |&place: &Footprint| Weights(&leaning).of_footprint(place);
    weighted_fleet(rules, |places| places.iter().map(weight).collect(), rng)
}

/// What every ship of a fleet has to meet.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Constraint {
    Apart,
    Huddled,
    Rim,
    Inland,
    Diagonal,
}

impl Constraint {
    /// Draws a fleet that meets the constraint. If none is found, the fleet may fall short of it.
    fn fleet(self, rules: &Rules, rng: &mut Rng) -> Fleet {
        if !matches!(self, Self::Apart | Self::Huddled) {
            return on_suitable_places(rules, |place| self.allows(place, &[], rules.size()), rng);
        }
        let tries = if rules.touching() { TRIES } else { 0 };
        (0..tries)
            .map(|_| Fleet::random_with(rules, rng))
            .find(|fleet| self.holds(fleet))
            .unwrap_or_else(|| Fleet::random_with(rules, rng))
    }

    fn holds(self, fleet: &Fleet) -> bool {
        let places = fleet.footprints();
        places
            .iter()
            .all(|&place| self.allows(place, places, fleet.rules().size()))
    }

    fn allows(self, place: Footprint, fleet: &[Footprint], size: Size) -> bool {
        let touches = || {
            fleet
                .iter()
                .any(|&other| other != place && place.is_within(1, other))
        };
        let is_on_rim = || place.cells().any(|at| size.distance_to_edge(at) == 0);
        match self {
            Self::Apart => !touches(),
            Self::Huddled => touches(),
            Self::Rim => is_on_rim(),
            Self::Inland => !is_on_rim(),
            Self::Diagonal => place.cells().all(|at| at.row().abs_diff(at.column()) <= 2),
        }
    }
}
