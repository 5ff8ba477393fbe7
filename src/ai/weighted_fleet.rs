//! Draws a fleet whose ships prefer some places to others.

use crate::game::{Fleet, Footprint, Rng, Rules, Ship};
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;

/// The places of one ship, and how likely each is.
struct WeightedPlaces {
    places: Vec<Footprint>,
    index: WeightedIndex<f64>,
}

/// A fleet drawn by the product of its ships' weights; `weigh` is given all places of one ship.
/// Where the weights allow no fleet, it is a uniform one.
pub fn weighted_fleet(
    rules: &Rules,
    weigh: impl Fn(&[Footprint]) -> Vec<f64>,
    rng: &mut Rng,
) -> Fleet {
    let weighted_places = |ship: &Ship| {
        let places: Vec<Footprint> = rules.places(ship).collect();
        let index = WeightedIndex::new(weigh(&places)).ok()?;
        Some(WeightedPlaces { places, index })
    };
    let ships: Vec<Option<WeightedPlaces>> = rules.ships().iter().map(weighted_places).collect();
    let drawn = Fleet::by_rejection_sampling(rules, |ship| {
        let WeightedPlaces { places, index } = ships[ship].as_ref()?;
        Some(places[index.sample(rng)])
    });
    drawn.unwrap_or_else(|| Fleet::random_with(rules, rng))
}
