//! Ways of placing a fleet, for measuring a shooter against habits.

use super::bitboard::Place;
use super::learning::{leaning_towards, people_share};
use super::odds::Weights;
use crate::game::{Chart, Fleet, Grid, Rng, Rules, Span};
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum, serde::Serialize)]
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

/// Fleets to try for one that has a habit, before giving up on it under rules that forbid it.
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
        let size = rules.size();
        let only = |fits: &dyn Fn(Span) -> bool, rng: &mut Rng| {
            weighted_fleet(
                rules,
                |spans| {
                    spans
                        .iter()
                        .map(|&span| if fits(span) { 1.0 } else { 1e-4 })
                        .collect()
                },
                rng,
            )
        };
        let on_rim = |span: Span| span.cells().any(|at| size.distance_to_edge(at) == 0);
        match (self, last) {
            (Self::KeepOne, Some((fleet, _))) => fleet.clone(),
            (Self::KeepThree, Some((fleet, _))) if !game.is_multiple_of(3) => fleet.clone(),
            (Self::Dodge, Some((_, chart))) => only(
                &|span| span.cells().all(|at| !chart.marks()[at].is_fired()),
                rng,
            ),
            (Self::Uniform | Self::KeepOne | Self::KeepThree | Self::Dodge, _) => {
                Fleet::random_with(rules, rng)
            }
            (Self::Apart, _) => with_contacts(rules, false, rng),
            (Self::Huddled, _) => with_contacts(rules, true, rng),
            (Self::Rim, _) => only(&on_rim, rng),
            (Self::Inland, _) => only(&|span| !on_rim(span), rng),
            (Self::Diagonal, _) => only(
                &|span| span.cells().all(|at| at.row().abs_diff(at.column()) <= 2),
                rng,
            ),
            (Self::People, _) => {
                let leaning =
                    leaning_towards(rules, &Grid::from_fn(size, |at| people_share(size, at)));
                weighted_fleet(
                    rules,
                    |spans| {
                        spans
                            .iter()
                            .map(|&span| Weights(&leaning).of_place(Place::new(span)))
                            .collect()
                    },
                    rng,
                )
            }
            (Self::ApartThenHuddled, _) => with_contacts(rules, game >= BAIT_GAMES, rng),
            (Self::RimThenInland, _) => only(&|span| on_rim(span) == (game < BAIT_GAMES), rng),
        }
    }
}

/// A fleet in which every ship touches another, or none does.
fn with_contacts(rules: &Rules, touching: bool, rng: &mut Rng) -> Fleet {
    let has_habit = |fleet: &Fleet| {
        let spans = fleet.spans();
        spans
            .iter()
            .all(|&span| spans.iter().any(|&other| span.distance(other) == 1) == touching)
    };
    let tries = if rules.touching() { TRIES } else { 0 };
    (0..tries)
        .map(|_| Fleet::random_with(rules, rng))
        .find(has_habit)
        .unwrap_or_else(|| Fleet::random_with(rules, rng))
}

/// A fleet drawn by the product of its ships' weights; `weigh` is given all places of one length.
pub fn weighted_fleet(rules: &Rules, weigh: impl Fn(&[Span]) -> Vec<f64>, rng: &mut Rng) -> Fleet {
    let choices = |length: usize| {
        let spans: Vec<Span> = Span::all(length, rules.size()).collect();
        WeightedIndex::new(weigh(&spans))
            .ok()
            .map(|index| (spans, index))
    };
    let ships: Vec<Option<(Vec<Span>, WeightedIndex<f64>)>> = rules
        .ships()
        .iter()
        .map(|ship| choices(ship.length()))
        .collect();
    let drawn = Fleet::by_rejection_sampling(rules, |ship| {
        ships[ship]
            .as_ref()
            .map(|(spans, index)| spans[index.sample(rng)])
    });
    drawn.unwrap_or_else(|| Fleet::random_with(rules, rng))
}
