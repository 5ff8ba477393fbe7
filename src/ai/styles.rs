//! Ways of placing a fleet, for measuring a shooter against habits.

use super::bitboard::Place;
use super::odds::Weights;
use super::shares::{leaning_towards, people_share};
use super::weighted_fleet::weighted_fleet;
use crate::game::{Chart, Fleet, Grid, Rng, Rules, Span};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    clap::ValueEnum,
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
        let is_on_rim = |span: Span| span.cells().any(|at| size.distance_to_edge(at) == 0);
        let is_near_diagonal =
            |span: Span| span.cells().all(|at| at.row().abs_diff(at.column()) <= 2);
        let is_baiting = game < BAIT_GAMES;
        match (self, last) {
            (Self::KeepOne, Some((fleet, _))) => fleet.clone(),
            (Self::KeepThree, Some((fleet, _))) if !game.is_multiple_of(3) => fleet.clone(),
            (Self::Dodge, Some((_, chart))) => {
                let is_unfired = |span: Span| span.cells().all(|at| !chart.marks()[at].is_fired());
                on_suitable_spans(rules, is_unfired, rng)
            }
            (Self::Uniform | Self::KeepOne | Self::KeepThree | Self::Dodge, _) => {
                Fleet::random_with(rules, rng)
            }
            (Self::Apart, _) => with_contact(rules, Contact::None, rng),
            (Self::ApartThenHuddled, _) if is_baiting => with_contact(rules, Contact::None, rng),
            (Self::Huddled | Self::ApartThenHuddled, _) => {
                with_contact(rules, Contact::EveryShip, rng)
            }
            (Self::Rim, _) => on_suitable_spans(rules, is_on_rim, rng),
            (Self::RimThenInland, _) if is_baiting => on_suitable_spans(rules, is_on_rim, rng),
            (Self::Inland | Self::RimThenInland, _) => {
                on_suitable_spans(rules, |span| !is_on_rim(span), rng)
            }
            (Self::Diagonal, _) => on_suitable_spans(rules, is_near_diagonal, rng),
            (Self::People, _) => as_people_place(rules, rng),
        }
    }
}

/// Other spans stay just possible, for rules under which too few are suitable.
fn on_suitable_spans(rules: &Rules, is_suitable: impl Fn(Span) -> bool, rng: &mut Rng) -> Fleet {
    let weight = |&span: &Span| if is_suitable(span) { 1.0 } else { 1e-4 };
    weighted_fleet(rules, |spans| spans.iter().map(weight).collect(), rng)
}

fn as_people_place(rules: &Rules, rng: &mut Rng) -> Fleet {
    let size = rules.size();
    let leaning = leaning_towards(rules, &Grid::from_fn(size, |at| people_share(size, at)));
    let weight = |&span: &Span| Weights(&leaning).of_place(Place::new(span));
    weighted_fleet(rules, |spans| spans.iter().map(weight).collect(), rng)
}

/// Which ships touch another.
#[derive(Clone, Copy)]
enum Contact {
    None,
    EveryShip,
}

fn with_contact(rules: &Rules, contact: Contact, rng: &mut Rng) -> Fleet {
    let has_habit = |fleet: &Fleet| {
        let spans = fleet.spans();
        let touches = |span: &Span| spans.iter().any(|&other| span.distance(other) == 1);
        match contact {
            Contact::None => !spans.iter().any(touches),
            Contact::EveryShip => spans.iter().all(touches),
        }
    };
    let tries = if rules.touching() { TRIES } else { 0 };
    (0..tries)
        .map(|_| Fleet::random_with(rules, rng))
        .find(has_habit)
        .unwrap_or_else(|| Fleet::random_with(rules, rng))
}
