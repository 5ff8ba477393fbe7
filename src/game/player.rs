//! A person or program with a board.

use super::{Board, Chart, Rules, Ship};
use crate::text::strip_and_shorten;

/// A name and a board.
///
/// ```
/// use battleship::game::{Board, Fleet, Player, Rules};
///
/// let player = Player::new("Ada", Board::with_fleet(&Fleet::random(&Rules::classic(), 7)));
/// assert!(!player.has_lost());
/// assert!(player.board().render(true).contains('S'));
/// assert!(!player.view().render().contains('S'));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    name: String,
    board: Board,
}

impl Player {
    /// A player with this board. The name loses its control characters, and is cut to 24
    /// characters.
    pub fn new(name: &str, board: Board) -> Self {
        Self {
            name: strip_and_shorten(name, Rules::MAX_NAME_CHARS),
            board,
        }
    }

    /// What the player is called.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The player's own board.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The player's own board, to place ships on or to fire at.
    pub fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    /// The player's ships, in the order of the rules.
    pub fn ships(&self) -> &[Ship] {
        self.board.ships()
    }

    /// Whether all of the player's ships are sunk.
    pub fn has_lost(&self) -> bool {
        self.board.all_sunk()
    }

    /// What the opponent has learned of this player's waters.
    pub fn view(&self) -> &Chart {
        self.board.chart()
    }
}
