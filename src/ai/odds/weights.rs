//! What a [`Leaning`] makes of a ship's place and of a whole layout.

use crate::ai::bitboard::Place;
use crate::game::{Footprint, Orientation, Size, Span};
use crate::model::Leaning;
use std::sync::LazyLock;

/// The logarithm of a place's weight for each step of its cells' mean pull.
const PULL_STEP: f64 = 0.3;

/// A place's weight, indexed by its length and then by the sum of its pulls above the least
/// possible. A large board asks for the same few weights millions of times.
static BY_TOTAL_PULL: LazyLock<Vec<Vec<f64>>> = LazyLock::new(|| {
    let of_length = |length: usize| {
        let limit = i32::from(Leaning::MAX_PULL) * length as i32;
        let totals = (-limit..=limit).map(f64::from);
        totals.map(|total| weight_of(total, length)).collect()
    };
    (0..=Size::MAX_SIDE).map(of_length).collect()
});

/// A place's weight. It uses `libm`, which gives the same digits on every platform, as the standard
/// library does not promise to.
fn weight_of(total_pull: f64, length: usize) -> f64 {
    libm::exp(PULL_STEP * total_pull / length as f64)
}

/// Gives layouts their weights.
#[derive(Clone, Copy)]
pub struct Weights<'a>(pub &'a Leaning);

impl Weights<'_> {
    /// The weight of a place whose cells have these pulls.
    pub fn of_pulls(place: Place, size: Size, pull: impl Fn(usize) -> f64) -> f64 {
        weight_of(place.indices(size).map(pull).sum(), place.span.length())
    }

    pub fn of_place(self, place: Place) -> f64 {
        let pull = &self.0.pull;
        let length = place.span.length();
        let above_least = |index: usize| (pull.values()[index] + Leaning::MAX_PULL) as usize;
        let total: usize = place.indices(pull.size()).map(above_least).sum();
        let is_across = length > 1 && place.span.orientation() == Orientation::Across;
        BY_TOTAL_PULL[length][total] * if is_across { self.0.across } else { 1.0 }
    }

    /// A footprint's weight. A leaning has no say in where a shaped ship goes.
    pub fn of_footprint(self, footprint: Footprint) -> f64 {
        let place = footprint.span().map(Place::new);
        place.map_or(1.0, |place| self.of_place(place))
    }

    pub fn minds_contact(self) -> bool {
        self.0.side != 1.0 || self.0.corner != 1.0
    }

    /// The factor for the ships that `span` would touch.
    #[inline]
    pub fn of_contacts<'a>(self, span: Span, others: impl IntoIterator<Item = &'a Place>) -> f64 {
        let factor = |other: &Place| match span.gap(other.span) {
            (1, 1) => self.0.corner,
            (0, 1) | (1, 0) => self.0.side,
            _ => 1.0,
        };
        others.into_iter().map(factor).product()
    }

    /// The factor that `ships` add to a layout that already has `earlier`.
    pub fn of_ships(self, ships: &[Place], earlier: &[Place]) -> f64 {
        let factor = |(index, &place): (usize, &Place)| {
            self.of_place(place)
                * self.of_contacts(place.span, ships[..index].iter().chain(earlier))
        };
        ships.iter().enumerate().map(factor).product()
    }
}
