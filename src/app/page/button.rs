//! What a page offers to do, beyond choosing its rows.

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
    pub const HELP: Self = Self::new(Command::Help, "help");
    pub const BACK: Self = Self::new(Command::Back, "back");
    pub const MENU: Self = Self::new(Command::Back, "menu");
    pub const QUIT: Self = Self::new(Command::Quit, "quit");
    pub const COPY: Self = Self::new(Command::Copy, "copy");
    pub const MOVE: Self = Self::moving(Keys::UpDown, "move");
    pub const SCROLL: Self = Self::moving(Keys::UpDown, "scroll");
    pub const AIM: Self = Self::moving(Keys::Arrows, "aim");
    pub const CHOOSE: Self = Self::at_cursor(Command::Confirm, "choose");
    pub const CHANGE: Self = Self::moving(Keys::LeftRight, "change");

    const fn with(keys: Keys, label: &'static str, scope: Scope) -> Self {
        Self {
            keys,
            label,
            scope,
            is_enabled: true,
        }
    }

    pub const fn new(command: Command, label: &'static str) -> Self {
        Self::with(Keys::One(command), label, Scope::Page)
    }

    pub const fn sideways(label: &'static str) -> Self {
        Self::with(Keys::LeftRight, label, Scope::Page)
    }

    pub const fn on_row(command: Command, label: &'static str) -> Self {
        Self::with(Keys::One(command), label, Scope::SelectedRow)
    }

    pub const fn at_cursor(command: Command, label: &'static str) -> Self {
        Self::with(Keys::One(command), label, Scope::Cursor)
    }

    pub const fn moving(keys: Keys, label: &'static str) -> Self {
        Self::with(keys, label, Scope::Cursor)
    }

    pub fn enabled_if(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn gives(&self, command: Command) -> bool {
        self.keys == Keys::One(command)
    }
}
