//! A ship's *hitting set* is a set of cells that meets all its places, so that firing at them must
//! find it.

use crate::ai::bitboard::Place;
use crate::ai::deduction::Clues;
use crate::ai::position::{Group, Position};
use crate::game::{Coord, Grid, Size};

/// Only this many of the shortest ships get a hitting set, as longer ones are found on the way.
const MAX_SETS: usize = 3;

/// For the shortest ships afloat, shortest first, the cells that belong to some smallest hitting
/// set. Firing at one makes that set a cell smaller. A ship of one cell needs the whole board.
pub fn smallest(position: &Position) -> Vec<Grid<bool>> {
    let hitting_set = |group: &Group| {
        let places: Vec<Place> = group
            .places
            .iter()
            .copied()
            .filter(|&place| !position.struck.meets(place))
            .collect();
        of_places(position.size, &places, group.length)
    };
    position
        .groups
        .iter()
        .rev()
        .filter(|group| group.length > 1)
        .take(MAX_SETS)
        .map(hitting_set)
        .collect()
}

/// Does what [`smallest`] does, for the general engine's unfound straight ships.
pub fn smallest_of_clues(clues: &Clues) -> Vec<Grid<bool>> {
    let mut sets: Vec<Grid<bool>> = Vec::new();
    let mut last_length = 1;
    for kind in clues.kinds.iter().rev() {
        let length = kind.ship.length();
        if kind.ship.is_straight() && !kind.unfound.is_empty() && length > last_length {
            let places = kind.unfound.iter().map(|&it| clues.candidates[it].runs[0]);
            sets.push(of_places(
                clues.size,
                &places.collect::<Vec<Place>>(),
                length,
            ));
            last_length = length;
        }
    }
    sets.truncate(MAX_SETS);
    sets
}

fn of_places(size: Size, places: &[Place], length: usize) -> Grid<bool> {
    if length == 2 {
        vertex_covers(size, places)
    } else {
        diagonals(size, places, length)
    }
}

/// The cells of the smallest hitting sets that are made of diagonals. Every `length`th diagonal
/// meets every place.
fn diagonals(size: Size, places: &[Place], length: usize) -> Grid<bool> {
    let mut useful = Grid::from_fn(size, |_| false);
    for at in places.iter().flat_map(|place| place.span.cells()) {
        useful[at] = true;
    }
    let sets = |at: Coord| {
        [
            (at.row() + at.column()) % length,
            length + (at.row() + size.width() - at.column()) % length,
        ]
    };
    let mut cells = vec![0; 2 * length];
    for set in size.coords().filter(|&at| useful[at]).flat_map(sets) {
        cells[set] += 1;
    }
    let fewest = cells.iter().copied().min().unwrap_or(0);
    Grid::from_fn(size, |at| {
        useful[at] && sets(at).iter().any(|&set| cells[set] == fewest)
    })
}

/// The cells of the smallest hitting sets of a two-cell ship. The places of a two-cell ship are the
/// edges of a bipartite graph, and a hitting set is a vertex cover. By König's theorem a cell is in
/// some smallest cover just when every largest matching uses it.
fn vertex_covers(size: Size, places: &[Place]) -> Grid<bool> {
    let mut edges: Grid<Vec<Coord>> = Grid::from_fn(size, |_| Vec::new());
    for place in places {
        edges[place.span.start()].push(place.span.end());
        edges[place.span.end()].push(place.span.start());
    }
    let mut partners: Grid<Option<Coord>> = Grid::from_fn(size, |_| None);
    for at in size.coords().filter(|at| (at.row() + at.column()) % 2 == 0) {
        augment(
            at,
            &edges,
            &mut partners,
            &mut Grid::from_fn(size, |_| false),
        );
    }
    // A cell can be left out of the matching if an alternating path leads to it from one that is.
    let mut needed = Grid::from_fn(size, |at| partners[at].is_some());
    let mut spare: Vec<Coord> = size.coords().filter(|&at| !needed[at]).collect();
    while let Some(at) = spare.pop() {
        let freed = edges[at].iter().filter_map(|&next| partners[next]);
        spare.extend(freed.filter(|&cell| std::mem::take(&mut needed[cell])));
    }
    needed
}

/// Finds `at` a partner, moving others along if need be.
fn augment(
    at: Coord,
    edges: &Grid<Vec<Coord>>,
    partners: &mut Grid<Option<Coord>>,
    seen: &mut Grid<bool>,
) -> bool {
    let single = edges[at].iter().find(|&&next| partners[next].is_none());
    for &next in single.into_iter().chain(&edges[at]) {
        if !std::mem::replace(&mut seen[next], true)
            && partners[next].is_none_or(|rival| augment(rival, edges, partners, seen))
        {
            partners[at] = Some(next);
            partners[next] = Some(at);
            return true;
        }
    }
    false
}
