//! What a page offers to do, beyond choosing its rows.

use crate::language::say;
use crate::preferences::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Button {
    pub keys: Keys,
    pub label: &'static str,
    pub scope: Scope,
    /// A button that cannot be used now is disabled, and keeps its place.
    pub is_enabled: bool,
}

/// The commands that a button gives. Each front end finds their keys in the player's bindings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    One(Command),
    /// These go to the previous or the next of something.
    LeftRight,
    UpDown,
    Arrows,
}

/// What a button acts on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Page,
    SelectedRow,
    /// The button moves the cursor or the selection, or acts where that is. A front end that goes
    /// straight to a cell or a row has no use for it.
    Cursor,
}

impl Keys {
    pub fn commands(&self) -> &[Command] {
        match self {
            Self::One(command) => std::slice::from_ref(command),
            Self::LeftRight => &[Command::Left, Command::Right],
            Self::UpDown => &[Command::Up, Command::Down],
            Self::Arrows => &[Command::Left, Command::Up, Command::Down, Command::Right],
        }
    }
}

impl Button {
    pub fn help() -> Self {
        Self::new(Command::Help, say!("button-help"))
    }

    pub fn back() -> Self {
        Self::new(Command::Back, say!("button-back"))
    }

    pub fn menu() -> Self {
        Self::new(Command::Back, say!("button-menu"))
    }

    pub fn quit() -> Self {
        Self::new(Command::Quit, say!("button-quit"))
    }

    pub fn copy() -> Self {
        Self::new(Command::Copy, say!("button-copy"))
    }

    pub fn moving_up_and_down() -> Self {
        Self::moving(Keys::UpDown, say!("button-move"))
    }

    pub fn scroll() -> Self {
        Self::moving(Keys::UpDown, say!("button-scroll"))
    }

    pub fn aim() -> Self {
        Self::moving(Keys::Arrows, say!("button-aim"))
    }

    pub fn choose() -> Self {
        Self::at_cursor(Command::Confirm, say!("button-choose"))
    }

    pub fn change() -> Self {
        Self::moving(Keys::LeftRight, say!("button-change"))
    }

    fn with(keys: Keys, label: &'static str, scope: Scope) -> Self {
        Self {
            keys,
            label,
            scope,
            is_enabled: true,
        }
    }

    pub fn new(command: Command, label: &'static str) -> Self {
        Self::with(Keys::One(command), label, Scope::Page)
    }

    pub fn sideways(label: &'static str) -> Self {
        Self::with(Keys::LeftRight, label, Scope::Page)
    }

    pub fn on_row(command: Command, label: &'static str) -> Self {
        Self::with(Keys::One(command), label, Scope::SelectedRow)
    }

    pub fn at_cursor(command: Command, label: &'static str) -> Self {
        Self::with(Keys::One(command), label, Scope::Cursor)
    }

    pub fn moving(keys: Keys, label: &'static str) -> Self {
        Self::with(keys, label, Scope::Cursor)
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn gives(&self, command: Command) -> bool {
        self.keys == Keys::One(command)
    }
}
