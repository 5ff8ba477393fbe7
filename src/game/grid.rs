//! One value for each cell of a board.

use super::{Coord, Letters, Size, Transpose};
use std::ops::{Index, IndexMut};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid<T> {
    size: Size,
    values: Vec<T>,
}

impl<T> Grid<T> {
    pub fn from_fn(size: Size, value: impl FnMut(Coord) -> T) -> Self {
        Self {
            size,
            values: size.coords().map(value).collect(),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, at: Coord) -> Option<&T> {
        self.size.contains(at).then(|| &self[at])
    }

    /// Every value, in the order of [`Size::coords`].
    pub fn values(&self) -> &[T] {
        &self.values
    }

    pub fn values_mut(&mut self) -> &mut [T] {
        &mut self.values
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.values.chunks(self.size.width())
    }

    /// The grid as lines of text under column numbers, with each value right-aligned in `width`.
    pub fn render(&self, width: usize, show: impl Fn(Coord, &T) -> String) -> String {
        let size = self.size.as_seen();
        let margin = Letters::row_label(size.height() - 1).len();
        let mut text = " ".repeat(margin);
        text.extend((0..size.width()).map(|it| format!(" {:>width$}", Letters::column_label(it))));
        for seen in size.coords() {
            if seen.column() == 0 {
                text.push_str(&format!("\n{:>margin$}", Letters::row_label(seen.row())));
            }
            let at = seen.as_seen();
            text.push_str(&format!(" {:>width$}", show(at, &self[at])));
        }
        text + "\n"
    }

    /// As [`Self::render`], with one letter a cell. Past ten columns the numbers need more room.
    pub fn render_letters(&self, letter: impl Fn(&T) -> char) -> String {
        let width = if self.size.width() > 10 { 2 } else { 1 };
        self.render(width, |_, value| letter(value).to_string())
    }
}

impl<T: Clone> Transpose for Grid<T> {
    fn transposed(&self) -> Self {
        Self::from_fn(self.size().transposed(), |at| self[at.transposed()].clone())
    }
}

impl<T> Index<Coord> for Grid<T> {
    type Output = T;

    fn index(&self, at: Coord) -> &T {
        #[cfg(test)]
        assert!(self.size.contains(at));
        &self.values[self.size.index(at)]
    }
}

impl<T> IndexMut<Coord> for Grid<T> {
    fn index_mut(&mut self, at: Coord) -> &mut T {
        #[cfg(test)]
        assert!(self.size.contains(at));
        &mut self.values[self.size.index(at)]
    }
}
