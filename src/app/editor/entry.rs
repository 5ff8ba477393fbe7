//! What each page of the editor holds. A ship or a weapon goes by its index in the draft.

use crate::app::page::{Control, RowId};
use crate::app::selection::HasRowId;
use crate::game::{KindName, Rules, RulesSetup, Turn, WeaponSetup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorPage {
    Rules,
    Ship(usize),
    Weapon(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Entry {
    Name,
    Width,
    Height,
    Land,
    Touching,
    Turn,
    Salvo,
    Report,
    Sinking,
    /// Opens its page; left and right change how many there are.
    Ship(usize),
    AddShip,
    /// Opens its page; left and right change how many uses it has.
    Weapon(usize),
    AddWeapon,
    Save,
    ShipName(usize),
    Length(usize),
    Shape(usize),
    Count(usize),
    RemoveShip(usize),
    WeaponName(usize),
    Kind(usize),
    Pattern(usize),
    Uses(usize),
    TiedTo(usize),
    RemoveWeapon(usize),
    Done,
}

impl EditorPage {
    pub fn entries(self, setup: &RulesSetup) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        match self {
            Self::Rules => {
                entries.extend([Entry::Name, Entry::Width, Entry::Height, Entry::Land]);
                entries.extend([Entry::Touching, Entry::Turn]);
                entries.extend((setup.turn == Turn::Salvo).then_some(Entry::Salvo));
                entries.extend([Entry::Report, Entry::Sinking]);
                entries.extend((0..setup.ships.len()).map(Entry::Ship));
                entries.extend((setup.ships.len() < Rules::MAX_SHIPS).then_some(Entry::AddShip));
                entries.extend((0..setup.weapons.len()).map(Entry::Weapon));
                let has_room = setup.weapons.len() < WeaponSetup::MAX_WEAPONS;
                entries.extend(has_room.then_some(Entry::AddWeapon));
                entries.push(Entry::Save);
            }
            Self::Ship(ship) => {
                entries.extend([
                    Entry::ShipName(ship),
                    Entry::Length(ship),
                    Entry::Shape(ship),
                ]);
                entries.extend([Entry::Count(ship), Entry::RemoveShip(ship), Entry::Done]);
            }
            Self::Weapon(weapon) => {
                entries.extend([Entry::WeaponName(weapon), Entry::Kind(weapon)]);
                let has_pattern = setup.weapons[weapon].kind != KindName::Torpedo;
                entries.extend(has_pattern.then_some(Entry::Pattern(weapon)));
                entries.extend([Entry::Uses(weapon), Entry::TiedTo(weapon)]);
                entries.extend([Entry::RemoveWeapon(weapon), Entry::Done]);
            }
        }
        entries
    }
}

impl Entry {
    pub fn control(self) -> Control {
        match self {
            Self::Name | Self::ShipName(_) | Self::WeaponName(_) => Control::Field,
            Self::Land
            | Self::AddShip
            | Self::AddWeapon
            | Self::Save
            | Self::Shape(_)
            | Self::RemoveShip(_)
            | Self::Pattern(_)
            | Self::RemoveWeapon(_)
            | Self::Done => Control::Button,
            _ => Control::Steps,
        }
    }
}

impl HasRowId for Entry {
    fn row_id(&self) -> RowId {
        RowId::of_variant(self, self)
    }
}
