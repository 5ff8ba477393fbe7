//! Whether the ships that are left have enough room, by counting the points where grid lines cross.
//!
//! A ship of length L has 2(L + 1) such points on its outline, and two ships touch exactly when they
//! share one. So the fleet needs that many among the corners of the open cells.

use crate::puzzle::cells::{Axis, Cells, Line};
use crate::puzzle::fleet::ShipCounts;

const EVEN_BITS: u32 = 0x5555_5555;

/// How many points no ship will use. `None` if there are too few.
pub fn spare_points(open: &Cells, height: usize, fleet: &ShipCounts) -> Option<usize> {
    // Each point has one of four colours, by whether its row and its column are even. A ship takes
    // nearly as many of each, so the scarcest colour can run out before the points do.
    let mut of_colours = [[0; 2]; 2];
    for index in 0..=height {
        let points = points_before(open, Axis::Row.line(index));
        of_colours[index % 2][0] += (points & EVEN_BITS).count_ones() as usize;
        of_colours[index % 2][1] += (points & !EVEN_BITS).count_ones() as usize;
    }
    let mut needed = 0;
    let mut needed_of_each_colour = 0;
    for length in fleet.lengths() {
        needed += fleet.of(length) * 2 * (length + 1);
        needed_of_each_colour += fleet.of(length) * length.div_ceil(2);
    }
    let counts = of_colours.as_flattened();
    if counts.iter().any(|&count| count < needed_of_each_colour) {
        return None;
    }
    counts.iter().sum::<usize>().checked_sub(needed)
}

/// How many points must go unused because the two lines beside them hold too few ship cells.
/// `cells_to_cover` gives how many cells of a line the ships that are left will take.
pub fn points_lost_to_totals(
    open: &Cells,
    axis: Axis,
    line_count: usize,
    cells_to_cover: impl Fn(Line) -> usize,
) -> usize {
    let mut lost = 0;
    let mut cells_before = 0;
    for line in (0..=line_count).map(|index| axis.line(index)) {
        let cells = cells_to_cover(line);
        let points = points_before(open, line).count_ones() as usize;
        // A cell has two corners on each of its sides.
        lost += points.saturating_sub(2 * (cells_before + cells));
        cells_before = cells;
    }
    lost
}

/// The line's open cells that have a corner which no other open cell has. If such a cell is water,
/// that point goes unused.
pub fn nooks_in(open: &Cells, line: Line) -> u32 {
    let own = open.in_line(line);
    let nooks_towards = |beside: u32| {
        let either = own | beside;
        own & !beside & !(either << 1 & either >> 1)
    };
    let after = open.in_line(line.axis.line(line.index + 1));
    nooks_towards(in_line_before(open, line)) | nooks_towards(after)
}

/// The corners of open cells on the grid line that runs above this line, or to its left.
fn points_before(open: &Cells, line: Line) -> u32 {
    let cells = open.in_line(line) | in_line_before(open, line);
    cells | cells << 1
}

fn in_line_before(cells: &Cells, line: Line) -> u32 {
    match line.index {
        0 => 0,
        index => cells.in_line(line.axis.line(index - 1)),
    }
}
