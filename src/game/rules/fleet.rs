//! The ships of a rules file, and the proof that they fit.

use super::written::{SetupError, Texts, WholeNumber, checked_told_name};
use super::{Reporting, Rules};
use crate::game::packing::{Packing, Sea, pack};
use crate::game::{Footprint, Shape, Ship, Size, seeded_rng};
use crate::language::say;
use crate::text::same_in_any_case;
use serde::{Deserialize, Serialize};
use unicode_width::UnicodeWidthChar;

/// The packing search's budgets. It restarts in random orders as well as running in a fixed one,
/// because one unlucky early choice can use up a whole run. All the runs together take well under a
/// second.
const ORDERLY_STEPS: usize = 900_000;
const RESTARTS: u64 = 60;
const RESTART_STEPS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ShipSetup {
    pub name: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub length: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shape: Option<Texts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<WholeNumber>,
    pub letter: Option<String>,
}

impl ShipSetup {
    /// The entry for a run of identical ships.
    pub(super) fn of(equals: &[Ship]) -> Self {
        let ship = &equals[0];
        let is_straight = ship.is_straight();
        Self {
            name: ship.name().to_owned(),
            length: is_straight.then(|| WholeNumber::of(ship.length())),
            shape: (!is_straight).then(|| Texts::List(ship.shape().rows())),
            count: (equals.len() > 1).then(|| WholeNumber::of(equals.len())),
            letter: Some(ship.letter().to_string()),
        }
    }

    /// Adds this entry's ships to those before it.
    pub(super) fn add_to(
        &self,
        ships: &mut Vec<Ship>,
        size: Size,
        reporting: Reporting,
    ) -> Result<(), SetupError> {
        let name = checked_told_name(&self.name, "ship")?;
        if reporting == Reporting::Totals && name.contains([',', ';']) {
            let message = say!("rulefile-name-has-comma");
            return Err(SetupError::at("name", message));
        }
        let shape = self.checked_shape(&name, size)?;
        let mut ship = match ships
            .iter()
            .find(|ship| same_in_any_case(ship.name(), &name))
        {
            None => Ship::new(&name, shape.cell_count()).shaped(shape),
            Some(namesake) if shape.variants().contains(&namesake.shape()) => {
                Ship::new(namesake.name(), namesake.length()).shaped(namesake.shape())
            }
            Some(namesake) => {
                let is_straight = namesake.is_straight() && shape.is_straight();
                let message = if is_straight {
                    say!("rulefile-namesake-of-other-length", name)
                } else {
                    say!("rulefile-namesake-of-other-shape", name)
                };
                return Err(SetupError::at("name", message));
            }
        };
        if let Some(letter) = &self.letter {
            let is_visible = |letter: char| letter.width().is_some_and(|width| width > 0);
            match letter.trim().parse::<char>() {
                Ok(letter) if letter == ship.letter() || is_visible(letter) => {
                    ship = ship.lettered(letter)
                }
                _ => {
                    let message = say!("rulefile-bad-letter");
                    return Err(SetupError::at("letter", message));
                }
            }
        }
        let count = self
            .count
            .map_or(Ok(1), |count| count.within("count", 1..=Rules::MAX_SHIPS))?;
        ships.extend(std::iter::repeat_n(ship, count));
        if ships.len() > Rules::MAX_SHIPS {
            let message = say!(
                "rulefile-too-many-ships",
                count = ships.len(),
                most = Rules::MAX_SHIPS
            );
            return Err(SetupError::at("count", message));
        }
        Ok(())
    }

    fn checked_shape(&self, name: &str, size: Size) -> Result<Shape, SetupError> {
        match (self.length, &self.shape) {
            (Some(length), None) => {
                let length = length.within("length", 1..=Size::MAX_SIDE)?;
                let longest = size.width().max(size.height());
                if length > longest {
                    let message = say!("rulefile-ship-too-long", name, size, longest);
                    return Err(SetupError::at("length", message));
                }
                Ok(Shape::straight(length))
            }
            (None, Some(rows)) => {
                let cells = rows.picture("shape", Shape::MAX_SIDE)?.cells;
                let Some(shape) = Shape::of(&cells).filter(|shape| shape.is_joined()) else {
                    let message = say!("rulefile-ship-in-pieces", name);
                    return Err(SetupError::at("shape", message));
                };
                if Footprint::all(shape, size).next().is_none() {
                    let message = say!("rulefile-ship-too-large", name, size);
                    return Err(SetupError::at("shape", message));
                }
                Ok(shape)
            }
            (Some(_), Some(_)) => {
                let message = say!("rulefile-length-and-shape", name);
                Err(SetupError::at("shape", message))
            }
            (None, None) => {
                let message = say!("rulefile-no-length", name);
                Err(SetupError::at("name", message))
            }
        }
    }
}

pub(super) fn find_layout(sea: Sea, ships: &[Ship]) -> Result<Vec<Footprint>, String> {
    let size = sea.size;
    let has_land = !sea.land.is_empty();
    let cells: usize = ships.iter().map(Ship::length).sum();
    let water = size.area() - sea.land.len();
    if cells == 0 {
        return Err(say!("rulefile-no-ships").into());
    } else if cells > water {
        return Err(say!("rulefile-too-few-cells", cells, size, water, has_land));
    }
    // A step tries every way to lay each shape, so it costs more where there are many.
    let cost = if ships.iter().all(Ship::is_straight) {
        1
    } else {
        8
    };
    let ships: Vec<(Shape, Option<Footprint>)> =
        ships.iter().map(|ship| (ship.shape(), None)).collect();
    let mut runs = (0..RESTARTS + 2).map(|run| match run {
        0 => pack(sea, &ships, RESTART_STEPS, None),
        1..=RESTARTS => {
            let rng = &mut seeded_rng(run - 1, 0);
            pack(sea, &ships, RESTART_STEPS / cost, Some(rng))
        }
        _ => pack(sea, &ships, ORDERLY_STEPS / cost, None),
    });
    let apart = !sea.touching;
    match runs.find(|packing| !matches!(packing, Packing::Unsettled)) {
        Some(Packing::Found(layout)) => Ok(layout),
        Some(_) => Err(say!("rulefile-no-arrangement", size, has_land, apart)),
        None => Err(say!("rulefile-fit-unsettled", has_land, apart)),
    }
}
