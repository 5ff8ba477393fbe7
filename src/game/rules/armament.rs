//! The weapons of a rules file.

use super::written::{SetupError, Texts, WholeNumber, checked_told_name};
use crate::game::{Coord, Pattern, Ship, Weapon, WeaponKind, WeaponSpec, parse_cells};
use crate::language::say;
use crate::text::{any_case, excerpt, first_word, same_in_any_case};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct WeaponSetup {
    pub name: String,
    #[serde(deserialize_with = "any_case")]
    pub kind: KindName,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pattern: Option<Texts>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub uses: Option<WholeNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ship: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum KindName {
    Strike,
    Sonar,
    Torpedo,
}

impl WeaponSetup {
    pub const MAX_WEAPONS: usize = 6;
    pub const MAX_USES: usize = 9;

    pub(super) fn of(weapon: &Weapon) -> Self {
        Self {
            name: weapon.name.clone(),
            kind: match weapon.kind {
                WeaponKind::Strike(_) => KindName::Strike,
                WeaponKind::Sonar(_) => KindName::Sonar,
                WeaponKind::Torpedo => KindName::Torpedo,
            },
            pattern: weapon.pattern().map(|it| Texts::List(it.rows())),
            uses: (weapon.uses > 1).then(|| WholeNumber::of(weapon.uses)),
            ship: weapon.ship.clone(),
        }
    }

    /// Checks this entry and makes its weapon. `earlier` holds the weapons before it in the file.
    pub(super) fn check(&self, earlier: &[Weapon], ships: &[Ship]) -> Result<Weapon, SetupError> {
        let name = checked_told_name(&self.name, "weapon")?;
        let (word, _) = first_word(&name);
        let is_a_letter = word.is_ascii() && word.len() == 1;
        let objection = if earlier.len() == Self::MAX_WEAPONS {
            Some(say!("rulefile-too-many-weapons", most = Self::MAX_WEAPONS))
        } else if earlier
            .iter()
            .any(|other| same_in_any_case(&other.name, &name))
        {
            Some(say!("rulefile-weapon-namesake", name))
        } else if is_a_letter || parse_cells(word).is_ok() {
            Some(say!("rulefile-name-like-a-cell", word))
        } else {
            None
        };
        if let Some(message) = objection {
            return Err(SetupError::at("name", message));
        }
        let uses = self.uses.unwrap_or(WholeNumber::of(1));
        Ok(Weapon::new(WeaponSpec {
            kind: self.checked_kind(&name)?,
            uses: uses.within("uses", 1..=Self::MAX_USES)?,
            ship: self.checked_ship(ships)?,
            name,
        }))
    }

    fn checked_kind(&self, name: &str) -> Result<WeaponKind, SetupError> {
        match (self.kind, &self.pattern) {
            (KindName::Strike, Some(rows)) => checked_pattern(rows).map(WeaponKind::Strike),
            (KindName::Sonar, Some(rows)) => checked_pattern(rows).map(WeaponKind::Sonar),
            (KindName::Torpedo, None) => Ok(WeaponKind::Torpedo),
            (KindName::Torpedo, Some(_)) => {
                let message = say!("rulefile-torpedo-with-pattern");
                Err(SetupError::at("pattern", message))
            }
            (_, None) => {
                let message = say!("rulefile-no-pattern", name);
                Err(SetupError::at("kind", message))
            }
        }
    }

    fn checked_ship(&self, ships: &[Ship]) -> Result<Option<String>, SetupError> {
        let Some(given) = &self.ship else {
            return Ok(None);
        };
        match ships
            .iter()
            .find(|it| same_in_any_case(it.name(), given.trim()))
        {
            Some(ship) => Ok(Some(ship.name().to_owned())),
            None => {
                let given = excerpt(given);
                let message = say!("rulefile-no-such-ship", given);
                Err(SetupError::at("ship", message))
            }
        }
    }
}

fn checked_pattern(rows: &Texts) -> Result<Pattern, SetupError> {
    let picture = rows.picture("pattern", Pattern::MAX_SIDE)?;
    let height = picture.height;
    let width = picture.width;
    if height.is_multiple_of(2) || width.is_multiple_of(2) {
        let message = say!("rulefile-pattern-has-no-middle", width, height);
        return Err(SetupError::at("pattern", message));
    }
    let from_the_middle = |at: &Coord| {
        let rows = at.row() as isize - height as isize / 2;
        (rows, at.column() as isize - width as isize / 2)
    };
    Ok(Pattern(picture.cells.iter().map(from_the_middle).collect()))
}
