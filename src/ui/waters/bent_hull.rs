//! The deck of a shaped ship, built from a piece for each cell: an end, a body, a corner or a
//! junction. The letters are those of `assets/art/hulls.txt`.

use crate::game::{Direction, Shape};

struct Deck {
    shape: Shape,
    /// The width of a cell, in pixels.
    width: i32,
    height: i32,
}

/// A cell, as its row and column.
type Piece = (i32, i32);

/// The deck's pixels and their letters, row by row, for cells of `width` by `height` pixels.
pub fn pixels(shape: Shape, width: i32, height: i32) -> Vec<(i32, i32, u8)> {
    let deck = Deck {
        shape,
        width,
        height,
    };
    let mut pixels: Vec<(i32, i32, u8)> = Vec::new();
    for y in 0..shape.height() as i32 * height {
        for x in (0..shape.width() as i32 * width).filter(|&x| deck.is_plated(x, y)) {
            pixels.push((x, y, deck.letter(x, y)));
        }
    }
    pixels
}

impl Deck {
    fn has(&self, (row, column): Piece) -> bool {
        row >= 0 && column >= 0 && self.shape.has(row as usize, column as usize)
    }

    fn joins(&self, (row, column): Piece) -> Vec<Direction> {
        let has_neighbour = |way: &Direction| {
            let (rows, columns) = way.steps(1);
            self.has((row + rows as i32, column + columns as i32))
        };
        Direction::ALL.into_iter().filter(has_neighbour).collect()
    }

    fn pieces(&self) -> impl Iterator<Item = Piece> {
        let offsets = self.shape.offsets();
        offsets.map(|(row, column)| (row as i32, column as i32))
    }

    /// The pixels of a cell's side that a hull takes, which leaves water between two ships.
    fn beam(side: i32) -> i32 {
        (side - 1).max(3)
    }

    fn is_plated(&self, x: i32, y: i32) -> bool {
        let piece = (y.div_euclid(self.height), x.div_euclid(self.width));
        let (row, column) = piece;
        let x = x.rem_euclid(self.width);
        let y = y.rem_euclid(self.height);
        // The strip along a cell's right or lower side is deck only where the ship goes on.
        let next_column = column + i32::from(x >= Self::beam(self.width));
        let next_row = row + i32::from(y >= Self::beam(self.height));
        let spanned = [
            piece,
            (row, next_column),
            (next_row, column),
            (next_row, next_column),
        ];
        spanned.into_iter().all(|it| self.has(it)) && !self.is_cut_away(piece, x, y)
    }

    /// Whether a pixel is cut off the hull. Outer corners are rounded, and the last end
    /// is a pointed bow.
    fn is_cut_away(&self, piece: Piece, x: i32, y: i32) -> bool {
        let joins = self.joins(piece);
        let from = |side: Direction| match side {
            Direction::Left => x,
            Direction::Up => y,
            Direction::Right => Self::beam(self.width) - 1 - x,
            Direction::Down => Self::beam(self.height) - 1 - y,
        };
        let bow = self.pieces().filter(|&it| self.joins(it).len() == 1).last();
        let rounding = (Self::beam(self.width.min(self.height)) + 1) / 4;
        Direction::ALL.into_iter().any(|side| {
            let next = side.turned();
            let cut = match joins[..] {
                _ if joins.contains(&side) || joins.contains(&next) => return false,
                [stern] if bow == Some(piece) => {
                    let ahead = stern.reversed();
                    let abeam = if side == ahead { next } else { side };
                    let bow_length = (Self::beam(self.width.min(self.height)) - 2).max(2);
                    return from(ahead) + 2 * from(abeam) < bow_length;
                }
                _ => rounding,
            };
            from(side) + from(next) < cut
        })
    }

    /// A pixel's letter: a rail all round, the tower where most pieces meet, and a gun
    /// on each other piece.
    fn letter(&self, x: i32, y: i32) -> u8 {
        let is_rail = Direction::ALL.into_iter().any(|way| {
            let (rows, columns) = way.steps(1);
            !self.is_plated(x + columns as i32, y + rows as i32)
        });
        let piece = (y / self.height, x / self.width);
        let across = (x % self.width - Self::beam(self.width) / 2).abs();
        let down = (y % self.height - Self::beam(self.height) / 2).abs();
        let is_bend = |it: Piece| {
            self.joins(it)
                .windows(2)
                .any(|two| two[0].turned() == two[1])
        };
        let tower = self
            .pieces()
            .max_by_key(|&it| (self.joins(it).len(), is_bend(it)));
        let reach = self.width.min(self.height) / 4;
        match (across.max(down), across + down) {
            (0, _) if tower == Some(piece) && reach > 1 => b'g',
            (distance, _) if tower == Some(piece) && distance <= reach && !is_rail => b't',
            _ if is_rail => b's',
            (_, distance) if distance <= self.width.min(self.height) / 6 => b'g',
            _ => b'd',
        }
    }
}
