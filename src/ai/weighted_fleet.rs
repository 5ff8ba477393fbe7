//! Draws a fleet whose ships prefer some places to others.

use crate::game::{Fleet, Rng, Rules, Ship, Span};
use rand::distr::Distribution;
use rand::distr::weighted::WeightedIndex;

/// The places of one ship, and how likely each is.
struct WeightedSpans {
    spans: Vec<Span>,
    index: WeightedIndex<f64>,
}

/// A fleet drawn by the product of its ships' weights; `weigh` is given all places of one length.
/// Where the weights allow no fleet, it is a uniform one.
pub fn weighted_fleet(rules: &Rules, weigh: impl Fn(&[Span]) -> Vec<f64>, rng: &mut Rng) -> Fleet {
    let weighted_spans = |ship: &Ship| {
        let spans: Vec<Span> = Span::all(ship.length(), rules.size()).collect();
        let index = WeightedIndex::new(weigh(&spans)).ok()?;
        Some(WeightedSpans { spans, index })
    };
    let ships: Vec<Option<WeightedSpans>> = rules.ships().iter().map(weighted_spans).collect();
    let drawn = Fleet::by_rejection_sampling(rules, |ship| {
        let WeightedSpans { spans, index } = ships[ship].as_ref()?;
        Some(spans[index.sample(rng)])
    });
    drawn.unwrap_or_else(|| Fleet::random_with(rules, rng))
}
