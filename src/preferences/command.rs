//! What a key can ask for. The list here serves input, the key bar, the help and `config.toml`.

use super::Key;
use crate::game::{Reporting, Rules};
use crate::language::say;
use serde::{Deserialize, Serialize};
use strum::{Display, VariantArray};

/// A command means the same on every screen that has a use for it. It is displayed as
/// `config.toml` spells it.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Deserialize,
    Serialize,
    Display,
    VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Command {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Select,
    Rotate,
    Next,
    Previous,
    Shuffle,
    Undo,
    Type,
    Odds,
    Review,
    Chat,
    Discard,
    Mirror,
    Weapon,
    Note,
    Copy,
    Mute,
    Hint,
    Redo,
    Guess,
    First,
    Last,
    Help,
    Back,
    Quit,
}

/// The commands that the keys stand for on one kind of screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum KeySet {
    General,
    /// A puzzle has commands of its own in place of three general ones.
    Puzzle,
}

impl Command {
    /// For a puzzle's command, the general one whose keys it has until it is given its own.
    pub(super) fn counterpart(self) -> Option<Self> {
        match self {
            Self::Hint => Some(Self::Odds),
            Self::Redo => Some(Self::Rotate),
            Self::Guess => Some(Self::Note),
            _ => None,
        }
    }

    pub(super) fn is_in(self, set: KeySet) -> bool {
        match set {
            KeySet::General => self.counterpart().is_none(),
            KeySet::Puzzle => !matches!(self, Self::Odds | Self::Rotate | Self::Note),
        }
    }

    /// Whether the two are ever used on one screen, and so cannot have the same key.
    pub fn competes_with(self, other: Self) -> bool {
        let has_both = |&set: &KeySet| self.is_in(set) && other.is_in(set);
        KeySet::VARIANTS.iter().any(has_both)
    }

    /// Whether the command's default keys give way to a player's own binding of them, and to a row
    /// with that letter. A `config.toml` that binds one of those keys to another command then stays
    /// valid.
    pub fn yields_its_keys(self) -> bool {
        matches!(
            self,
            Self::Discard
                | Self::Mirror
                | Self::Weapon
                | Self::Note
                | Self::Guess
                | Self::Copy
                | Self::Mute
        )
    }

    /// Whether the command has a use under these rules.
    pub fn applies_under(self, rules: &Rules) -> bool {
        match self {
            Self::Mirror => rules.has_shapes(),
            Self::Weapon => !rules.weapons().is_empty(),
            Self::Note => rules.reporting() == Reporting::Totals,
            _ => true,
        }
    }

    pub(super) fn default_keys(self) -> &'static [Key] {
        match self {
            Self::Up => &[Key::Up, Key::Char('k')],
            Self::Down => &[Key::Down, Key::Char('j')],
            Self::Left => &[Key::Left, Key::Char('h')],
            Self::Right => &[Key::Right, Key::Char('l')],
            Self::Confirm => &[Key::Enter],
            Self::Select => &[Key::Space],
            Self::Rotate | Self::Redo => &[Key::Char('r')],
            Self::Next => &[Key::Tab],
            Self::Previous => &[Key::BackTab],
            Self::Shuffle => &[Key::Char('s')],
            Self::Undo => &[Key::Char('u'), Key::Backspace],
            Self::Type => &[Key::Char('/')],
            Self::Odds | Self::Hint => &[Key::Char('o')],
            Self::Review => &[Key::Char('v')],
            Self::Chat => &[Key::Char('t')],
            Self::Discard => &[Key::Char('x'), Key::Delete],
            Self::Mirror => &[Key::Char('m'), Key::Char('|')],
            Self::Weapon => &[Key::Char('w'), Key::Char('+')],
            Self::Note | Self::Guess => &[Key::Char('n'), Key::Char('!')],
            Self::Copy => &[Key::Char('c')],
            Self::Mute => &[Key::Char('-')],
            Self::First => &[Key::Home],
            Self::Last => &[Key::End],
            Self::Help => &[Key::Char('?')],
            Self::Back => &[Key::Esc],
            Self::Quit => &[Key::Char('q')],
        }
    }

    pub fn meaning(self) -> &'static str {
        match self {
            Self::Up => say!("keys-meaning-up"),
            Self::Down => say!("keys-meaning-down"),
            Self::Left => say!("keys-meaning-left"),
            Self::Right => say!("keys-meaning-right"),
            Self::Confirm => say!("keys-meaning-confirm"),
            Self::Select => say!("keys-meaning-select"),
            Self::Rotate => say!("keys-meaning-rotate"),
            Self::Next => say!("keys-meaning-next"),
            Self::Previous => say!("keys-meaning-previous"),
            Self::Shuffle => say!("keys-meaning-shuffle"),
            Self::Undo => say!("keys-meaning-undo"),
            Self::Type => say!("keys-meaning-type"),
            Self::Odds => say!("keys-meaning-odds"),
            Self::Review => say!("keys-meaning-review"),
            Self::Chat => say!("keys-meaning-chat"),
            Self::Discard => say!("keys-meaning-discard"),
            Self::Mirror => say!("keys-meaning-mirror"),
            Self::Weapon => say!("keys-meaning-weapon"),
            Self::Note => say!("keys-meaning-note"),
            Self::Hint => say!("keys-meaning-hint"),
            Self::Redo => say!("keys-meaning-redo"),
            Self::Guess => say!("keys-meaning-guess"),
            Self::Copy => say!("keys-meaning-copy"),
            Self::Mute => say!("keys-meaning-mute"),
            Self::First => say!("keys-meaning-first"),
            Self::Last => say!("keys-meaning-last"),
            Self::Help => say!("keys-meaning-help"),
            Self::Back => say!("keys-meaning-back"),
            Self::Quit => say!("keys-meaning-quit"),
        }
    }

    /// The rows and columns that the command moves the cursor by, if it is a direction.
    pub fn step(self) -> Option<(isize, isize)> {
        match self {
            Self::Up => Some((-1, 0)),
            Self::Down => Some((1, 0)),
            Self::Left => Some((0, -1)),
            Self::Right => Some((0, 1)),
            _ => None,
        }
    }
}
