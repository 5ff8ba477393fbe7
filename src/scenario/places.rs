//! A numbering of each ship's places that follows from the rules alone.

use crate::game::{Footprint, Rules, Ship};

/// For each ship, its places in the order of their cells, read row by row.
pub fn numbered_places(rules: &Rules) -> Vec<Vec<Footprint>> {
    let of_ship = |ship: &Ship| {
        let mut places: Vec<Footprint> = rules.places(ship).collect();
        places.sort_by(|one, other| one.cells().cmp(other.cells()));
        places
    };
    rules.ships().iter().map(of_ship).collect()
}
