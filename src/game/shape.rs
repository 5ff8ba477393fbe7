//! The outline of a ship, wherever it lies.

use super::Coord;

/// A box of cells, less its holes. Only a straight line may be longer than [`Self::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shape {
    height: u8,
    width: u8,
    /// A bit for each cell of the box that is left out, `MAX_SIDE` to a row.
    holes: u32,
}

impl Shape {
    pub const MAX_SIDE: usize = 5;

    /// A straight shape that lies across.
    pub fn straight(length: usize) -> Self {
        Self {
            height: 1,
            width: length as u8,
            holes: 0,
        }
    }

    /// The shape of `cells`, which must all be different. `None` if there are none, or the shape
    /// would be too large.
    pub fn of(cells: &[Coord]) -> Option<Self> {
        let corner = corner_of(cells)?;
        let height = cells.iter().map(|at| at.row() - corner.row()).max()? + 1;
        let width = cells.iter().map(|at| at.column() - corner.column()).max()? + 1;
        let is_line = height.min(width) == 1 && cells.len() == height * width;
        if !is_line && height.max(width) > Self::MAX_SIDE {
            return None;
        }
        Some(Self::from_fn(height, width, |row, column| {
            let at = corner.offset(row as isize, column as isize);
            at.is_some_and(|at| cells.contains(&at))
        }))
    }

    fn from_fn(height: usize, width: usize, has: impl Fn(usize, usize) -> bool) -> Self {
        let mut holes = 0;
        for row in 0..height {
            for column in (0..width).filter(|&column| !has(row, column)) {
                holes |= 1 << (row * Self::MAX_SIDE + column);
            }
        }
        Self {
            height: height as u8,
            width: width as u8,
            holes,
        }
    }

    pub fn height(self) -> usize {
        self.height.into()
    }

    pub fn width(self) -> usize {
        self.width.into()
    }

    pub fn cell_count(self) -> usize {
        self.height() * self.width() - self.holes.count_ones() as usize
    }

    pub fn is_straight(self) -> bool {
        self.holes == 0 && self.height.min(self.width) == 1
    }

    pub fn has(self, row: usize, column: usize) -> bool {
        let is_in_box = row < self.height() && column < self.width();
        is_in_box && (self.holes == 0 || self.holes >> (row * Self::MAX_SIDE + column) & 1 == 0)
    }

    /// A bit for each cell of a row, the leftmost lowest.
    pub fn row_bits(self, row: usize) -> u32 {
        let whole = (1 << self.width) - 1;
        match self.holes {
            _ if row >= self.height() => 0,
            0 => whole,
            holes => whole & !(holes >> (row * Self::MAX_SIDE)),
        }
    }

    /// One row of the cells round the shape, corners included, as bits from the column left of its box.
    pub fn margin_bits(self, row: isize) -> u32 {
        let bits = |row: isize| usize::try_from(row).map_or(0, |row| self.row_bits(row) << 1);
        let near = bits(row - 1) | bits(row) | bits(row + 1);
        (near << 1 | near | near >> 1) & !bits(row)
    }

    /// The row and column of each cell, row by row.
    pub fn offsets(self) -> impl Iterator<Item = (usize, usize)> + Clone {
        (0..self.height())
            .flat_map(move |row| (0..self.width()).map(move |column| (row, column)))
            .filter(move |&(row, column)| self.has(row, column))
    }

    /// The shape after a quarter turn clockwise.
    pub fn turned(self) -> Self {
        Self::from_fn(self.width(), self.height(), |row, column| {
            self.has(self.height() - 1 - column, row)
        })
    }

    /// The shape with left and right swapped.
    pub fn mirrored(self) -> Self {
        Self::from_fn(self.height(), self.width(), |row, column| {
            self.has(row, self.width() - 1 - column)
        })
    }

    /// Each different way that the shape can lie, this one first.
    pub fn variants(self) -> Vec<Self> {
        let mut variants: Vec<Self> = Vec::new();
        for side in [self, self.mirrored()] {
            let turns = std::iter::successors(Some(side), |shape| Some(shape.turned()));
            for shape in turns.take(4) {
                if !variants.contains(&shape) {
                    variants.push(shape);
                }
            }
        }
        variants
    }

    /// Whether every cell can be reached from every other, side to side.
    pub fn is_joined(self) -> bool {
        let mut unreached: Vec<(usize, usize)> = self.offsets().collect();
        let mut frontier: Vec<(usize, usize)> = unreached.pop().into_iter().collect();
        while let Some((row, column)) = frontier.pop() {
            let is_beside =
                |other: &mut (usize, usize)| other.0.abs_diff(row) + other.1.abs_diff(column) == 1;
            frontier.extend(unreached.extract_if(.., is_beside));
        }
        unreached.is_empty()
    }

    /// The shape as a rules file writes it: `#` for a cell, and `.` for a hole.
    pub fn rows(self) -> Vec<String> {
        picture_rows(self.height(), self.width(), |row, column| {
            self.has(row, column)
        })
    }
}

/// The top left of the cells' bounding box.
pub(super) fn corner_of(cells: &[Coord]) -> Option<Coord> {
    let top = cells.iter().map(|at| at.row()).min()?;
    let left = cells.iter().map(|at| at.column()).min()?;
    Coord::new(top, left)
}

pub(crate) fn picture_rows(
    height: usize,
    width: usize,
    has: impl Fn(usize, usize) -> bool,
) -> Vec<String> {
    let symbol = |row: usize, column: usize| if has(row, column) { '#' } else { '.' };
    (0..height)
        .map(|row| (0..width).map(|column| symbol(row, column)).collect())
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::parse_cells;

    fn shape(cells: &str) -> Shape {
        Shape::of(&parse_cells(cells).unwrap()).unwrap()
    }

    #[test]
    fn a_shape_has_as_many_variants_as_its_symmetry_leaves() {
        for (cells, count) in [
            ("A1", 1),
            ("A1 A2 B1 B2", 1),
            ("A1 A2 A3 A4 A5 A6 A7", 2),
            ("A1 A2 B1", 4),
            ("A1 A2 B2 B3", 4),
            ("A1 A2 A3 B1", 8),
        ] {
            assert_eq!(shape(cells).variants().len(), count, "{cells}");
        }
    }

    #[test]
    fn a_shape_turns_clockwise_and_mirrors_left_for_right() {
        let hook = shape("C3 C4 C5 D3");
        assert_eq!(hook.rows(), ["###", "#.."]);
        assert_eq!(hook.turned().rows(), ["##", ".#", ".#"]);
        assert_eq!(hook.mirrored().rows(), ["###", "..#"]);
    }

    #[test]
    fn a_margin_follows_the_outline_and_leaves_out_what_no_cell_touches() {
        let margin = |row| shape("A1 A2 A3 B1 C1").margin_bits(row);
        let rows = [-1, 0, 1, 2, 3].map(margin);
        assert_eq!(rows, [0b11111, 0b10001, 0b11101, 0b00101, 0b00111]);
    }

    #[test]
    fn cells_that_meet_only_at_a_corner_are_not_joined() {
        assert!(shape("A1 A2 B2").is_joined());
        assert!(!shape("A1 B2").is_joined());
        assert!(!shape("A1 A3").is_joined());
    }
}
