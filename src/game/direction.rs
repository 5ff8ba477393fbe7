//! The four ways along a row or a column, in the words that people use for them.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(ascii_case_insensitive)]
pub(crate) enum Direction {
    #[strum(
        to_string = "right",
        serialize = "r",
        serialize = "east",
        serialize = "e"
    )]
    #[strum(serialize = "across", serialize = "a")]
    #[strum(serialize = "horizontal", serialize = "horizontally", serialize = "h")]
    Right,
    #[strum(
        to_string = "down",
        serialize = "d",
        serialize = "south",
        serialize = "s"
    )]
    #[strum(serialize = "vertical", serialize = "vertically", serialize = "v")]
    Down,
    #[strum(
        to_string = "left",
        serialize = "l",
        serialize = "west",
        serialize = "w"
    )]
    Left,
    #[strum(
        to_string = "up",
        serialize = "u",
        serialize = "north",
        serialize = "n"
    )]
    Up,
}

impl Direction {
    /// The four directions in clockwise order.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The direction after a quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub fn reversed(self) -> Self {
        self.turned().turned()
    }

    /// The change in row and column after moving `cells` cells this way.
    pub fn steps(self, cells: isize) -> (isize, isize) {
        match self {
            Self::Right => (0, cells),
            Self::Down => (cells, 0),
            Self::Left => (0, -cells),
            Self::Up => (-cells, 0),
        }
    }
}
