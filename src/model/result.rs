//! How a game has ended.

use crate::game::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won {
        winner: Side,
        /// Whether the win counts. A peer's counts only once their fleet is verified, as they could
        /// have won by answering "miss" to everything.
        counts: bool,
        forfeit: Option<(Side, Forfeit)>,
    },
    /// The game was closed with no winner, as the other player never came back.
    Abandoned,
    /// A server ended the game with no winner.
    CalledOff,
}

/// How a side lost with its fleet still afloat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forfeit {
    Resigned,
    OutOfTime,
    StayedAway,
}

impl GameResult {
    pub fn winner(self) -> Option<Side> {
        match self {
            Self::Won { winner, .. } => Some(winner),
            Self::Abandoned | Self::CalledOff => None,
        }
    }

    /// The winner for the score and the statistics.
    pub fn counted_winner(self) -> Option<Side> {
        self.winner()
            .filter(|_| matches!(self, Self::Won { counts: true, .. }))
    }
}
