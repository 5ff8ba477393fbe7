//! Where a cell is, and how large a board is.

use std::fmt;

/// A cell's place, written as a row letter and a column number from `A1` at the top left.
///
/// ```
/// use battleship::game::Coord;
///
/// let cell: Coord = "[4,2]".parse()?;
/// assert_eq!((cell.row(), cell.column()), (1, 3));
/// assert_eq!(cell.to_string(), "B4");
/// # Ok::<(), battleship::game::ParseError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Coord {
    row: u8,
    column: u8,
}

impl Coord {
    /// The cell at `row` and `column`, counted from 0; `None` past the largest board.
    pub fn new(row: usize, column: usize) -> Option<Self> {
        (row < Size::MAX_SIDE && column < Size::MAX_SIDE).then_some(Self {
            row: row as u8,
            column: column as u8,
        })
    }

    /// The row, from 0 at the top.
    pub fn row(self) -> usize {
        self.row.into()
    }

    /// The column, from 0 at the left.
    pub fn column(self) -> usize {
        self.column.into()
    }

    pub(crate) fn row_letter(self) -> char {
        char::from(b'A' + self.row)
    }

    pub(crate) fn offset(self, rows: isize, columns: isize) -> Option<Self> {
        Self::new(
            self.row().checked_add_signed(rows)?,
            self.column().checked_add_signed(columns)?,
        )
    }

    /// The distance to `other`, in the moves of a chess king.
    pub(crate) fn distance(self, other: Self) -> usize {
        let rows = self.row.abs_diff(other.row);
        rows.max(self.column.abs_diff(other.column)).into()
    }
}

impl fmt::Display for Coord {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.row_letter(), self.column + 1)
    }
}

/// A board's width and height, each from 2 to 26.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    last: Coord,
}

impl Size {
    pub(crate) const MIN_SIDE: usize = 2;
    /// Rows are named by the letters A to Z.
    pub(crate) const MAX_SIDE: usize = 26;

    pub(crate) fn new(width: usize, height: usize) -> Option<Self> {
        if width.min(height) < Self::MIN_SIDE {
            return None;
        }
        Coord::new(height - 1, width - 1).map(|last| Self { last })
    }

    /// The number of columns.
    pub fn width(self) -> usize {
        self.last.column() + 1
    }

    /// The number of rows.
    pub fn height(self) -> usize {
        self.last.row() + 1
    }

    /// Whether `at` is on the board.
    pub fn contains(self, at: Coord) -> bool {
        at.row <= self.last.row && at.column <= self.last.column
    }

    /// Every cell, row by row.
    pub fn coords(self) -> impl Iterator<Item = Coord> + Clone {
        (0..=self.last.row)
            .flat_map(move |row| (0..=self.last.column).map(move |column| Coord { row, column }))
    }

    pub(crate) fn area(self) -> usize {
        self.width() * self.height()
    }

    pub(crate) fn last(self) -> Coord {
        self.last
    }

    pub(crate) fn centre(self) -> Coord {
        Coord {
            row: self.last.row / 2,
            column: self.last.column / 2,
        }
    }

    /// The position of `at` in [`Self::coords`].
    pub(crate) fn index(self, at: Coord) -> usize {
        at.row() * self.width() + at.column()
    }

    /// The inverse of [`Self::index`].
    pub(crate) fn coord(self, index: usize) -> Coord {
        #[cfg(test)]
        assert!(index < self.area());
        Coord {
            row: (index / self.width()) as u8,
            column: (index % self.width()) as u8,
        }
    }

    pub(crate) fn step(self, from: Coord, rows: isize, columns: isize) -> Option<Coord> {
        from.offset(rows, columns).filter(|&to| self.contains(to))
    }

    /// The cells that share a side with `at`.
    pub(crate) fn beside(self, at: Coord) -> impl Iterator<Item = Coord> {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .into_iter()
            .filter_map(move |(rows, columns)| self.step(at, rows, columns))
    }

    /// How many cells lie between `at` and the nearest edge.
    pub(crate) fn distance_to_edge(self, at: Coord) -> usize {
        at.row
            .min(at.column)
            .min(self.last.row - at.row)
            .min(self.last.column - at.column)
            .into()
    }

    pub(crate) fn is_corner(self, at: Coord) -> bool {
        self.beside(at).count() == 2
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())
    }
}
