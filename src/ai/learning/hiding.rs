//! Places the admiral's fleet where an opponent looks late.

use crate::ai::odds::Weights;
use crate::ai::shares::leaning_towards;
use crate::ai::weighted_fleet::weighted_fleet;
use crate::game::{Chart, Fleet, Footprint, Grid, Rng, Rules, Ship, Shot};
use crate::model::Habit;

/// How strongly a place's mean lateness counts. The mean is taken as if `DOUBT` more games had
/// shown nothing.
const BOLDNESS: f64 = 90.0;
const DOUBT: f64 = 2.0;
/// One place in this many shares the greatest weight.
const LEVELLED: usize = 32;

/// The shots that looked for a new ship, each with the chance that a blind shot then had. Shots
/// fired to finish a damaged ship say nothing of where the shooter likes to look.
fn searching_shots(chart: &Chart) -> impl Iterator<Item = (&Shot, f64)> {
    let rules = chart.rules();
    let mut hits = 0;
    let mut sunk = 0;
    chart
        .shots()
        .iter()
        .filter(|shot| shot.is_fired())
        .enumerate()
        .filter_map(move |(fired, shot)| {
            let blind =
                rules.fleet_cells().saturating_sub(hits) as f64 / (rules.water() - fired) as f64;
            let is_searching = hits <= sunk;
            hits += shot.hits();
            for name in shot.sunk() {
                sunk += rules.ship_named(name).map_or(0, Ship::length);
            }
            is_searching.then_some((shot, blind))
        })
}

/// When a search reached each cell, from 0 for its first shot to 1 for never.
pub fn search_order(chart: &Chart) -> Grid<f64> {
    let size = chart.rules().size();
    let mut order = Grid::from_fn(size, |_| 1.0);
    let long_search = size.area() as f64 * 0.45;
    for (searched, (shot, _)) in searching_shots(chart).enumerate() {
        order[shot.at] = f64::min(searched as f64 / long_search, 1.0);
    }
    order
}

/// How well the opponent has lately been finding ships, compared with firing blind. An opponent who
/// does well is predicting the hiding places, so the admiral hides less.
pub struct Exposure {
    found: f64,
    blind: f64,
}

impl Default for Exposure {
    fn default() -> Self {
        Self {
            found: 6.0,
            blind: 8.0,
        }
    }
}

impl Exposure {
    const FADING: f64 = 0.9;
    /// Above this ratio of finds to blind finds the admiral hides less, and at `READ` it would
    /// stop.
    const SAFE: f64 = 1.0;
    const READ: f64 = 1.25;
    /// A good hunter beats blind fire against any fleet that does not hide, so with no boldness at
    /// all the admiral would never find out that hiding works again.
    const MIN_BOLDNESS_SHARE: f64 = 0.25;

    pub fn add(&mut self, chart: &Chart) {
        self.found *= Self::FADING;
        self.blind *= Self::FADING;
        for (shot, blind) in searching_shots(chart) {
            self.found += shot.hits() as f64;
            self.blind += blind;
        }
    }

    fn boldness_share(&self) -> f64 {
        ((Self::READ - self.found / self.blind) / (Self::READ - Self::SAFE))
            .clamp(Self::MIN_BOLDNESS_SHARE, 1.0)
    }
}

/// Places a fleet. With no searches to go by, every cell is as likely as any other to hold a ship,
/// so hunting the centre first gains nothing. Each search seen tilts that towards the places found
/// latest.
pub fn hide(rules: &Rules, searches: &[Grid<f64>], exposure: &Exposure, rng: &mut Rng) -> Fleet {
    let even = leaning_towards(rules, &Grid::from_fn(rules.size(), |_| 1.0));

    let games = searches.len() as f64;
    let boldness = exposure.boldness_share() * BOLDNESS / (games + DOUBT);
    let weight = |place: Footprint| {
        let found = |search: &Grid<f64>| place.cells().map(|at| search[at]).fold(1.0, f64::min);
        Weights(&even).of_footprint(place)
            * libm::exp(boldness * searches.iter().map(found).sum::<f64>())
    };
    weighted_fleet(
        rules,
        |places| capped(places.iter().copied().map(weight).collect()),
        rng,
    )
}

/// Caps the heaviest weights, so that no ship has one likeliest place that an opponent could
/// predict.
fn capped(mut weights: Vec<f64>) -> Vec<f64> {
    let mut sorted = weights.clone();
    sorted.sort_by(|one, other| other.total_cmp(one));
    let cap = sorted[sorted.len() / LEVELLED];
    for weight in &mut weights {
        *weight = weight.min(cap);
    }
    weights
}

/// The opponent's habit of starting their search in the middle or on the rim, if they have one.
pub fn noticed(searches: &[Grid<f64>]) -> Option<Habit> {
    const ENOUGH_GAMES: usize = 3;
    const EARLY: f64 = 0.3;
    let size = searches.get(ENOUGH_GAMES - 1)?.size();
    let early = || {
        searches
            .iter()
            .flat_map(|search| size.coords().filter(|&at| search[at] < EARLY))
    };
    let on_rim = early().filter(|&at| size.distance_to_edge(at) == 0).count() as f64
        / early().count() as f64;
    let by_chance = size
        .coords()
        .filter(|&at| size.distance_to_edge(at) == 0)
        .count() as f64
        / size.area() as f64;
    match on_rim / by_chance {
        ..0.4 => Some(Habit::SearchRimLast),
        1.7.. => Some(Habit::SearchRimFirst),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::chart_of;

    #[test]
    fn boldness_falls_while_ships_are_found_at_once_and_returns_when_they_are_not() {
        let mut exposure = Exposure::default();
        assert_eq!(exposure.boldness_share(), 1.0);
        for _ in 0..5 {
            exposure.add(&chart_of(
                "classic",
                "A1 hit; A2 sunk Destroyer A1-A2; J1 hit",
            ));
        }
        assert_eq!(exposure.boldness_share(), Exposure::MIN_BOLDNESS_SHARE);
        for _ in 0..15 {
            exposure.add(&chart_of("classic", "A1 miss; B2 miss; C3 miss; D4 miss"));
        }
        assert_eq!(exposure.boldness_share(), 1.0);
    }
}
