//! Places the admiral's fleet where an opponent looks late.

use super::shares::leaning_towards;

use crate::ai::odds::Weights;
use crate::ai::sea::Place;
use crate::ai::styles::weighted_fleet;
use crate::game::{Chart, Dice, Fleet, Grid, Outcome, Rules, Ship, Span};

/// How strongly a place's mean lateness counts, and how many games' doubt it starts with.
const BOLDNESS: f64 = 90.0;
const DOUBT: f64 = 2.0;
/// One place in this many shares the greatest weight.
const LEVELLED: usize = 32;

/// When a search reached each cell, from 0 for its first shot to 1 for never. Shots fired to
/// finish a damaged ship say nothing of where the shooter likes to look, and are left out.
pub fn search_order(chart: &Chart) -> Grid<f64> {
    let rules = chart.rules();
    let mut order = Grid::from_fn(rules.size(), |_| 1.0);
    let long_search = (rules.size().area() as f64 * 0.45).max(1.0);
    let (mut searched, mut unfinished) = (0.0, 0_usize);
    for shot in chart.shots() {
        if unfinished == 0 {
            order[shot.at] = f64::min(searched / long_search, 1.0);
            searched += 1.0;
        }
        unfinished += usize::from(shot.is_hit());
        if let Outcome::Sunk { name, .. } = &shot.outcome {
            unfinished = unfinished.saturating_sub(rules.ship_named(name).map_or(0, Ship::length));
        }
    }
    order
}

/// With no searches to go by, every cell is as likely as any other to hold a ship, so hunting the
/// centre first gains nothing. Each search seen tilts that towards the places found latest.
pub fn hide(rules: &Rules, searches: &[Grid<f64>], dice: &mut Dice) -> Fleet {
    let even = leaning_towards(rules, &Grid::from_fn(rules.size(), |_| 1.0));

    let games = searches.len() as f64;
    let boldness = BOLDNESS / (games + DOUBT);
    let weight = |span: Span| {
        let found = |search: &Grid<f64>| span.cells().map(|at| search[at]).fold(1.0, f64::min);
        Weights(&even).of_place(Place::new(span))
            * libm::exp(boldness * searches.iter().map(found).sum::<f64>())
    };
    weighted_fleet(
        rules,
        |spans| capped(spans.iter().copied().map(weight).collect()),
        dice,
    )
}

/// Levels the heaviest weights, so that no ship has one likeliest place that could be read.
fn capped(mut weights: Vec<f64>) -> Vec<f64> {
    let mut sorted = weights.clone();
    sorted.sort_by(|one, other| other.total_cmp(one));
    let cap = sorted[sorted.len() / LEVELLED];
    weights
        .iter_mut()
        .for_each(|weight| *weight = weight.min(cap));
    weights
}

/// Says so if the opponent's searches keep starting in the middle, or on the rim.
pub fn noticed(searches: &[Grid<f64>]) -> Option<&'static str> {
    const ENOUGH_GAMES: usize = 3;
    const EARLY: f64 = 0.3;
    let size = searches.get(ENOUGH_GAMES - 1)?.size();
    let early = || {
        searches
            .iter()
            .flat_map(|search| size.coords().filter(|&at| search[at] < EARLY))
    };
    let on_rim = early().filter(|&at| size.depth(at) == 0).count() as f64 / early().count() as f64;
    let by_chance =
        size.coords().filter(|&at| size.depth(at) == 0).count() as f64 / size.area() as f64;
    match on_rim / by_chance {
        ..0.4 => Some("you search the rim last"),
        1.7.. => Some("you search the rim first"),
        _ => None,
    }
}
