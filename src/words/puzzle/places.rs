//! The places that are left for some ships, and why they cannot all be used.

use crate::puzzle::{Comparison, Crowding, CrowdingCause, FEW_PLACES, ShipGroup, Stretch};
use crate::text::{counted, joined, listed};

/// `the 2 missing ships of 3 cells`
pub(super) fn missing_ships(group: ShipGroup, count: usize) -> String {
    let size = match group {
        ShipGroup::OfLength(length) => counted(length, "cell"),
        ShipGroup::AtLeast(length) => format!("{length} cells or more"),
    };
    match count {
        1 => format!("the missing ship of {size}"),
        _ => format!("the {count} missing ships of {size}"),
    }
}

/// `the missing ship of 4 cells has 3 places left`
pub(super) fn count_of_places(ships: &str, comparison: &Comparison) -> String {
    let verb = if comparison.ships == 1 { "has" } else { "have" };
    let places = match comparison.places.len() {
        0 => "no place".into(),
        count if count <= comparison.ships => format!("only {}", counted(count, "place")),
        count => counted(count, "place"),
    };
    format!("{ships} {verb} {places} left")
}

/// The count of the places, their names if they are few, and what keeps them from all being used.
pub(super) fn places_left(ships: &str, comparison: &Comparison) -> String {
    let mut text = count_of_places(ships, comparison);
    if (1..=FEW_PLACES).contains(&comparison.places.len()) {
        text += &format!(" ({})", listed(&comparison.places));
    }
    if let Some(crowding) = crowded_lines(comparison) {
        text += &format!(", but {crowding}");
    }
    text
}

/// What keeps the places from all being used, if anything does.
pub(super) fn crowded_lines(comparison: &Comparison) -> Option<String> {
    let are_alike =
        |one: &Crowding, next: &Crowding| (one.cause, one.usable) == (next.cause, next.usable);
    let lines = comparison.crowding.chunk_by(are_alike).map(crowding);
    (!comparison.crowding.is_empty()).then(|| joined(lines, ", and "))
}

/// The lines all have the same cause, and room for as many ships.
fn crowding(alike: &[Crowding]) -> String {
    let Crowding { usable, cause, .. } = alike[0];
    let lines = listed(&Vec::from_iter(alike.iter().map(|it| it.line)));
    match (cause, alike.len()) {
        (CrowdingCause::Touching, 1) => {
            format!("the places in {lines} overlap or touch, so only {usable} can be used")
        }
        (CrowdingCause::Touching, _) => {
            format!(
                "within each of {lines} the places overlap or touch, so only {usable} can be used"
            )
        }
        (CrowdingCause::Total, 1) => format!("the total of {lines} allows only {usable} there"),
        (CrowdingCause::Total, _) => format!("the totals of {lines} allow only {usable} in each"),
    }
}

/// Names the place that is being shown. `index` counts from 0.
pub fn one_of_the_places(index: usize, places: &[Stretch]) -> String {
    match places {
        [only] => format!("It is {only}."),
        _ => format!("Place {} is {}.", index + 1, places[index]),
    }
}

/// Says what has become of the places that were open before a supposition.
pub fn lost_places(places: &[Stretch]) -> String {
    let count = counted(places.len(), "place");
    let names = if places.len() <= FEW_PLACES {
        format!(" ({})", listed(places))
    } else {
        String::new()
    };
    format!("The supposed marks have blocked the {count} from before{names}.")
}
