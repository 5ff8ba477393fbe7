//! Remembers whether the player has aimed since their last move, which decides what Enter means.

use super::held_key::HeldKeyGuard;
use std::time::Duration;

#[derive(Default)]
pub(super) struct Trigger {
    /// Whether the aim has moved since a move was last made at it.
    pub has_aimed: bool,
    /// The guard stands from a move until the aim moves or the presses pause.
    guard: Option<HeldKeyGuard>,
}

impl Trigger {
    pub fn note_aim(&mut self) {
        self.has_aimed = true;
        self.release();
    }

    /// Keeps the key that was just pressed from making a move if it stays down.
    pub fn guard(&mut self, now: Duration) {
        self.guard = Some(HeldKeyGuard::new(now));
    }

    pub fn release(&mut self) {
        self.guard = None;
    }

    /// Whether a press at `now` may be a repeat of the one that was guarded against.
    pub fn is_held(&mut self, now: Duration) -> bool {
        self.guard.take_if(|guard| guard.admits(now));
        self.guard.is_some()
    }
}
