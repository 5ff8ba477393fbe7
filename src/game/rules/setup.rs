//! Rules as they are written in a file or sent to a peer, and the checks that make them [`Rules`].

use super::{Checked, Rules, Sinking, Turn, same_name};
use crate::game::packing::{Packing, pack};
use crate::game::{Ship, Size, Span, seeded_rng};
use crate::text;
use crate::text::{LocatedError, any_case, strip_and_shorten};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;
use std::sync::Arc;
use unicode_width::UnicodeWidthChar;

/// The packing search runs once in order and then afresh in random orders, because one unlucky
/// early choice can cost it everything. Together these steps stay well inside a second.
const ORDERLY_STEPS: usize = 900_000;
const RESTARTS: u64 = 60;
const RESTART_STEPS: usize = 10_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RulesSetup {
    name: Option<String>,
    width: WholeNumber,
    height: WholeNumber,
    #[serde(default = "ships_may_touch")]
    touching: bool,
    #[serde(default, deserialize_with = "any_case")]
    turn: Turn,
    #[serde(default, deserialize_with = "any_case")]
    sinking: Sinking,
    ships: Vec<ShipSetup>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct ShipSetup {
    name: String,
    length: WholeNumber,
    #[serde(skip_serializing_if = "Option::is_none")]
    count: Option<WholeNumber>,
    letter: Option<String>,
}

fn ships_may_touch() -> bool {
    true
}

/// An integer whose type error tells the writer what to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged, expecting = "write a whole number without quotes, such as 4")]
enum WholeNumber {
    Number(i64),
}

/// What is wrong, and the keys that lead to it.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub(crate) struct SetupError {
    path: Vec<String>,
    message: String,
}

impl SetupError {
    fn at(key: &str, message: impl Into<String>) -> Self {
        Self {
            path: vec![key.to_owned()],
            message: message.into(),
        }
    }

    fn in_ship(mut self, index: usize) -> Self {
        self.path
            .splice(..0, ["ships".to_owned(), index.to_string()]);
        self
    }

    pub(super) fn located_in(self, file: &str) -> LocatedError {
        text::error_at_key(
            file,
            &self.path.iter().map(String::as_str).collect::<Vec<&str>>(),
            self.message,
        )
    }
}

impl WholeNumber {
    fn of(number: usize) -> Self {
        Self::Number(number as i64)
    }

    fn within(self, key: &str, range: RangeInclusive<usize>) -> Result<usize, SetupError> {
        let Self::Number(number) = self;
        let message = || {
            format!(
                "{key} is {number}; make it {} to {}",
                range.start(),
                range.end()
            )
        };
        usize::try_from(number)
            .ok()
            .filter(|number| range.contains(number))
            .ok_or_else(|| SetupError::at(key, message()))
    }
}

fn checked_name(name: &str) -> Result<String, SetupError> {
    let name = strip_and_shorten(name, usize::MAX);
    match name.chars().count() {
        1..=Rules::MAX_NAME_CHARS => Ok(name),
        length => Err(SetupError::at(
            "name",
            format!(
                "the name has {length} characters; give it 1 to {}",
                Rules::MAX_NAME_CHARS
            ),
        )),
    }
}

impl ShipSetup {
    /// Adds this entry's ships to those before it.
    fn add_to(&self, ships: &mut Vec<Ship>, size: Size) -> Result<(), SetupError> {
        let name = checked_name(&self.name)?;
        if name.contains('#') {
            return Err(SetupError::at(
                "name",
                "# starts a comment in a list of shots; leave it out of a ship's name",
            ));
        }
        let length = self.length.within("length", 1..=Size::MAX_SIDE)?;
        let longest = size.width().max(size.height());
        if length > longest {
            let message =
                format!("the {name} is longer than the {size} board; make it at most {longest}");
            return Err(SetupError::at("length", message));
        }
        let namesake = ships.iter().find(|ship| same_name(ship.name(), &name));
        if namesake.is_some_and(|ship| ship.length() != length) {
            return Err(SetupError::at(
                "name",
                format!("a ship of another length is called {name}; rename one of them"),
            ));
        }
        let mut ship = Ship::new(namesake.map_or(&name, |ship| ship.name()), length);
        if let Some(letter) = &self.letter {
            let is_visible = |letter: char| letter.width().is_some_and(|width| width > 0);
            match letter.trim().parse::<char>() {
                Ok(letter) if letter == ship.letter() || is_visible(letter) => {
                    ship = ship.lettered(letter)
                }
                _ => {
                    let message = "make the letter one visible character, such as \"c\"";
                    return Err(SetupError::at("letter", message));
                }
            }
        }
        let count = self
            .count
            .map_or(Ok(1), |count| count.within("count", 1..=Rules::MAX_SHIPS))?;
        ships.extend(std::iter::repeat_n(ship, count));
        if ships.len() > Rules::MAX_SHIPS {
            let message = format!(
                "that makes {} ships; keep the fleet to {}",
                ships.len(),
                Rules::MAX_SHIPS
            );
            return Err(SetupError::at("count", message));
        }
        Ok(())
    }
}

impl RulesSetup {
    pub fn check(&self, default_name: &str) -> Result<Rules, SetupError> {
        let name = match &self.name {
            Some(name) => checked_name(name)?,
            None => checked_name(&strip_and_shorten(default_name, Rules::MAX_NAME_CHARS))
                .unwrap_or_else(|_| "Custom".to_owned()),
        };
        let width = self
            .width
            .within("width", Size::MIN_SIDE..=Size::MAX_SIDE)?;
        let height = self
            .height
            .within("height", Size::MIN_SIDE..=Size::MAX_SIDE)?;
        let size = Size::new(width, height).expect("both sides are in range");
        let mut ships: Vec<Ship> = Vec::new();
        for (index, ship) in self.ships.iter().enumerate() {
            ship.add_to(&mut ships, size)
                .map_err(|error| error.in_ship(index))?;
        }
        let layout = self
            .find_layout(size, &ships)
            .map_err(|message| SetupError::at("ships", message))?;
        let Self {
            touching,
            turn,
            sinking,
            ..
        } = *self;
        Ok(Rules(Arc::new(Checked {
            name,
            size,
            touching,
            turn,
            sinking,
            ships,
            layout,
        })))
    }

    pub(super) fn with_ships_apart(self) -> Self {
        Self {
            touching: false,
            ..self
        }
    }

    fn find_layout(&self, size: Size, ships: &[Ship]) -> Result<Vec<Span>, String> {
        const MEND: &str = "enlarge the board or take out a ship";
        let cells: usize = ships.iter().map(Ship::length).sum();
        if cells == 0 {
            return Err(
                "there are no ships; add a [[ships]] table with a name and a length".to_owned(),
            );
        } else if cells > size.area() {
            return Err(format!(
                "the fleet needs {cells} cells and the {size} board has {}; {MEND}",
                size.area()
            ));
        }
        let ships: Vec<(usize, Option<Span>)> =
            ships.iter().map(|ship| (ship.length(), None)).collect();
        let orderly = |steps: usize| pack(size, self.touching, &ships, steps, None);
        let mut runs = (0..RESTARTS + 2).map(|run| match run {
            0 => orderly(RESTART_STEPS),
            1..=RESTARTS => {
                let rng = &mut seeded_rng(run - 1, 0);
                pack(size, self.touching, &ships, RESTART_STEPS, Some(rng))
            }
            _ => orderly(ORDERLY_STEPS),
        });
        let apart = if self.touching {
            ""
        } else {
            " without touching"
        };
        match runs.find(|packing| !matches!(packing, Packing::Unsettled)) {
            Some(Packing::Found(layout)) => Ok(layout),
            Some(_) => Err(format!(
                "the {size} board has cells enough, \
                 but no arrangement of these ships fits{apart}; {MEND}"
            )),
            None => Err(format!(
                "the fleet is so tight that the search could not settle \
                 whether it fits{apart}; {MEND}"
            )),
        }
    }
}

impl From<&Rules> for RulesSetup {
    fn from(rules: &Rules) -> Self {
        let entry = |equals: &[Ship]| ShipSetup {
            name: equals[0].name().to_owned(),
            length: WholeNumber::of(equals[0].length()),
            count: (equals.len() > 1).then(|| WholeNumber::of(equals.len())),
            letter: Some(equals[0].letter().to_string()),
        };
        Self {
            name: Some(rules.name().to_owned()),
            width: WholeNumber::of(rules.size().width()),
            height: WholeNumber::of(rules.size().height()),
            touching: rules.touching(),
            turn: rules.turn(),
            sinking: rules.sinking(),
            ships: rules.ships().chunk_by(Ship::eq).map(entry).collect(),
        }
    }
}
