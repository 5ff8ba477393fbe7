//! What two visitors to a server agree on before a game.

use crate::game::Rules;
use crate::model::TimeControl;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conditions {
    pub rules: Rules,
    pub is_rated: bool,
    pub clock: TimeControl,
}

impl Conditions {
    /// An unrated game with the normal clock.
    pub fn casual(rules: Rules) -> Self {
        Self {
            rules,
            is_rated: false,
            clock: TimeControl::default(),
        }
    }

    /// An unrated game with no clock.
    pub fn of_a_room(rules: Rules) -> Self {
        Self {
            clock: TimeControl::Untimed,
            ..Self::casual(rules)
        }
    }
}
