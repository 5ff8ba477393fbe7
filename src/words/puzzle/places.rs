//! The places that are left for some ships, and why they cannot all be used.

use crate::language::say;
use crate::puzzle::{Comparison, Crowding, CrowdingCause, FEW_PLACES, ShipGroup, Stretch};
use crate::text::listed;

/// The ships' length, and whether longer ones are in the group too.
pub(super) fn length_of(group: ShipGroup) -> (usize, bool) {
    match group {
        ShipGroup::OfLength(length) => (length, false),
        ShipGroup::AtLeast(length) => (length, true),
    }
}

/// `the missing ship of 4 cells has 3 places left`
pub(super) fn places_of_missing_ships(group: ShipGroup, comparison: &Comparison) -> String {
    let (length, or_more) = length_of(group);
    let (ships, places) = (comparison.ships, comparison.places.len());
    say!(
        "hint-places-of-missing-ships",
        ships,
        length,
        or_more,
        places,
        is_tight = places <= ships
    )
}

/// `the ship on B4-B5 has 2 places left`
pub(super) fn places_of_ship_on(run: Stretch, comparison: &Comparison) -> String {
    let places = comparison.places.len();
    say!(
        "hint-places-of-ship-on",
        run,
        places,
        is_tight = places <= comparison.ships
    )
}

/// Adds to the clause that counts the `places` their names if they are few, and what keeps them from
/// all being used.
pub(super) fn places_left(mut places: String, comparison: &Comparison) -> String {
    if (1..=FEW_PLACES).contains(&comparison.places.len()) {
        places = say!(
            "hint-with-places-named",
            places,
            names = listed(&comparison.places)
        );
    }
    match crowded_lines(comparison) {
        Some(crowding) => say!("hint-places-but-crowded", places, crowding),
        None => places,
    }
}

/// What keeps the places from all being used, if anything does.
pub(super) fn crowded_lines(comparison: &Comparison) -> Option<String> {
    let are_alike =
        |one: &Crowding, next: &Crowding| (one.cause, one.usable) == (next.cause, next.usable);
    let lines = comparison.crowding.chunk_by(are_alike).map(crowding);
    lines.reduce(|one, other| say!("hint-both-crowdings", one, other))
}

/// The lines all have the same cause, and room for as many ships.
fn crowding(alike: &[Crowding]) -> String {
    let Crowding {
        line,
        usable,
        cause,
        ..
    } = alike[0];
    let (axis, label) = (line.axis, line.label());
    let named = |it: &Crowding| say!("grid-line", axis = it.line.axis, label = it.line.label());
    let lines = listed(&Vec::from_iter(alike.iter().map(named)));
    match (cause, alike.len()) {
        (CrowdingCause::Touching, 1) => say!("hint-crowding-by-touching", axis, label, usable),
        (CrowdingCause::Touching, _) => say!("hint-crowding-by-touching-in-each", lines, usable),
        (CrowdingCause::Total, 1) => say!("hint-crowding-by-total", axis, label, usable),
        (CrowdingCause::Total, _) => say!("hint-crowding-by-totals", lines, usable),
    }
}

/// Names the place that is being shown. `index` counts from 0.
pub fn one_of_the_places(index: usize, places: &[Stretch]) -> String {
    match places {
        [only] => say!("hint-only-place", place = only),
        _ => say!(
            "hint-numbered-place",
            number = index + 1,
            place = places[index]
        ),
    }
}

/// Says what has become of the places that were open before a supposition.
pub fn lost_places(places: &[Stretch]) -> String {
    let count = places.len();
    if count <= FEW_PLACES {
        say!("hint-named-places-blocked", count, names = listed(places))
    } else {
        say!("hint-places-blocked", count)
    }
}
