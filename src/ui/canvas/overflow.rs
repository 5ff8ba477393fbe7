//! How keys and the wheel move a page that is taller than the room for it.

use crate::app::{Action, App};
use crate::game::Direction;
use crate::preferences::Command;

/// The rows that a key or a notch of the wheel scrolls by.
const STEP: u16 = 3;

/// How many rows of the page in front do not fit.
#[derive(Clone, Copy, Debug)]
pub struct Overflow(pub u16);

impl Overflow {
    /// The row that the page is to start at, if `action` scrolls it.
    pub fn row_after(self, action: &Action, app: &App) -> Option<u16> {
        let command = match *action {
            Action::Command(command) => command,
            Action::Character(typed) => app
                .preferences()
                .settings
                .keys
                .command_for_character(typed, app.key_set())?,
            Action::Scroll(Direction::Up) => Command::Up,
            Action::Scroll(Direction::Down) => Command::Down,
            _ => return None,
        };
        let row = app.scrolled().min(self.0);
        match command {
            Command::Up => Some(row.saturating_sub(STEP)),
            Command::Down => Some((row + STEP).min(self.0)),
            _ => None,
        }
    }
}
