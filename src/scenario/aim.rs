//! What a mission asks for its third star.

use crate::game::{Battle, Side};
use serde::Deserialize;

/// An aim for [`Side::One`]. A name in it is that of a ship in the mission's rules.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Aim {
    WinWithinTurns(usize),
    WinKeepingAfloat(String),
    /// Sink this ship before any other of the enemy's. The battle need not be won.
    SinkFirst(String),
}

impl Aim {
    pub fn is_met_in(&self, battle: &Battle) -> bool {
        let is_won = battle.winner() == Some(Side::One);
        let sunk_by = |side: Side| {
            battle
                .chart(side)
                .shots()
                .iter()
                .flat_map(|shot| shot.sunk())
        };
        match self {
            Self::WinWithinTurns(most) => is_won && battle.turns_of(Side::One) <= *most,
            Self::WinKeepingAfloat(ship) => {
                is_won && battle.chart(Side::Two).afloat().any(|it| it.name() == ship)
            }
            Self::SinkFirst(ship) => sunk_by(Side::One).next().is_some_and(|first| first == ship),
        }
    }
}
