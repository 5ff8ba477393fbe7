//! What a person does with a keyboard or a pointer, whatever it arrived by.

use crate::game::Direction;
use crate::preferences::{Key, latin_key_at};
use ratatui::layout::Position;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key that types this character.
    Character(char),
    /// A key that types nothing, such as an arrow.
    Key(Key),
    /// A key that types nothing, with Ctrl or Alt held.
    ModifiedKey(Key),
    /// Ctrl with the key that has this letter on a Latin layout.
    Control(char),
    Paste(String),
    Pointer(Gesture, Position),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Gesture {
    Press,
    /// A move between a press and its release.
    Drag,
    Release,
    /// The press ends with no effect, as it does when a second finger comes down.
    Cancel,
    RightPress,
    /// A move with no button held, which a finger cannot make.
    Hover,
    /// A browser scrolls by itself.
    #[serde(skip)]
    Scroll(Direction),
}

/// The keys held with another. Shift is left out, as it has already changed the character.
#[derive(Clone, Copy)]
pub struct Modifiers {
    pub control: bool,
    pub alt: bool,
}

impl Input {
    /// `None` for a combination that the game has no use for.
    pub fn of_character(typed: char, held: Modifiers) -> Option<Self> {
        match (held.control, held.alt) {
            // Ctrl and Alt together are AltGr, which types.
            (false, false) | (true, true) => {
                (!typed.is_control()).then_some(Self::Character(typed))
            }
            (true, false) => Some(match latin_key_at(typed) {
                // Some terminals send these for Backspace and Enter.
                'h' => Self::Key(Key::Backspace),
                'j' => Self::Key(Key::Enter),
                letter => Self::Control(letter),
            }),
            (false, true) => None,
        }
    }

    pub fn of_key(key: Key, held: Modifiers) -> Self {
        if held.control || held.alt {
            Self::ModifiedKey(key)
        } else {
            Self::Key(key)
        }
    }
}
