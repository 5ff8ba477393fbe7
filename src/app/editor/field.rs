//! What each page of the editor holds. A ship or a weapon goes by its index in the draft.

use crate::game::{KindName, Rules, RulesSetup, Turn, WeaponSetup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditorPage {
    Rules,
    Ship(usize),
    Weapon(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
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
    pub fn fields(self, setup: &RulesSetup) -> Vec<Field> {
        let mut fields: Vec<Field> = Vec::new();
        match self {
            Self::Rules => {
                fields.extend([Field::Name, Field::Width, Field::Height, Field::Land]);
                fields.extend([Field::Touching, Field::Turn]);
                fields.extend((setup.turn == Turn::Salvo).then_some(Field::Salvo));
                fields.extend([Field::Report, Field::Sinking]);
                fields.extend((0..setup.ships.len()).map(Field::Ship));
                fields.extend((setup.ships.len() < Rules::MAX_SHIPS).then_some(Field::AddShip));
                fields.extend((0..setup.weapons.len()).map(Field::Weapon));
                let has_room = setup.weapons.len() < WeaponSetup::MAX_WEAPONS;
                fields.extend(has_room.then_some(Field::AddWeapon));
                fields.push(Field::Save);
            }
            Self::Ship(ship) => {
                fields.extend([
                    Field::ShipName(ship),
                    Field::Length(ship),
                    Field::Shape(ship),
                ]);
                fields.extend([Field::Count(ship), Field::RemoveShip(ship), Field::Done]);
            }
            Self::Weapon(weapon) => {
                fields.extend([Field::WeaponName(weapon), Field::Kind(weapon)]);
                let has_pattern = setup.weapons[weapon].kind != KindName::Torpedo;
                fields.extend(has_pattern.then_some(Field::Pattern(weapon)));
                fields.extend([Field::Uses(weapon), Field::TiedTo(weapon)]);
                fields.extend([Field::RemoveWeapon(weapon), Field::Done]);
            }
        }
        fields
    }
}

impl Field {
    /// Whether left and right change its value.
    pub fn is_adjustable(self) -> bool {
        !matches!(
            self,
            Self::Name
                | Self::Land
                | Self::AddShip
                | Self::AddWeapon
                | Self::Save
                | Self::ShipName(_)
                | Self::Shape(_)
                | Self::RemoveShip(_)
                | Self::WeaponName(_)
                | Self::Pattern(_)
                | Self::RemoveWeapon(_)
                | Self::Done
        )
    }
}
