//! A puzzle's grid, its pieces and its fleet in SVG, in black and white.

use super::escaped_for_html;
use crate::game::{Coord, Direction};
use crate::puzzle::{Attempt, Axis, Content, Given, Marks, Position, Puzzle};
use crate::words::puzzle as words;

/// The side of a cell. The shapes of the pieces are written for it.
const CELL: usize = 20;
/// Keeps the frame's stroke inside the picture.
const MARGIN: usize = 1;
/// The fleet is drawn at this share of the grid's scale.
const FLEET_SCALE: f32 = 0.55;
/// In the fleet's own scale, as is the gap between two ships.
const WIDTH_BESIDE: usize = 16 * CELL;
const SHIP_GAP: usize = 14;

#[derive(Clone, Copy)]
pub enum FleetPlace {
    Below,
    Beside,
}

/// A piece in the cell whose top left corner is given.
fn piece(given: Given, (x, y): (usize, usize)) -> String {
    let shape = match given {
        Given::Water => r#"<path class="wave" d="M4 8q3-3 6 0t6 0M4 13q3-3 6 0t6 0"/>"#,
        Given::Single => r#"<circle cx="10" cy="10" r="8"/>"#,
        Given::Middle => r#"<path d="M2 2h16v16H2z"/>"#,
        Given::AnyPart => r#"<path d="M10 4l6 6-6 6-6-6z"/>"#,
        Given::End(Direction::Left) => r#"<path d="M18 2v16h-8a8 8 0 0 1 0-16z"/>"#,
        Given::End(Direction::Right) => r#"<path d="M2 18V2h8a8 8 0 0 1 0 16z"/>"#,
        Given::End(Direction::Up) => r#"<path d="M18 18H2v-8a8 8 0 0 1 16 0z"/>"#,
        Given::End(Direction::Down) => r#"<path d="M2 2h16v8a8 8 0 0 1-16 0z"/>"#,
    };
    format!(r#"<g transform="translate({x} {y})">{shape}</g>"#)
}

pub fn one_piece(given: Given) -> String {
    let piece = piece(given, (0, 0));
    format!(r#"<svg viewBox="0 0 {CELL} {CELL}" aria-hidden="true">{piece}</svg>"#)
}

/// The lines, the totals, and a piece on each of some cells.
fn grid(puzzle: &Puzzle, pieces: impl Iterator<Item = (Coord, Given)>) -> String {
    let (width, height) = (puzzle.width() * CELL, puzzle.height() * CELL);
    let across = (1..puzzle.height()).map(|row| format!("M0 {}h{width}", row * CELL));
    let down = (1..puzzle.width()).map(|column| format!("M{} 0v{height}", column * CELL));
    let lines: String = across.chain(down).collect();
    let mut svg = format!(
        r#"<path class="lines" d="{lines}"/><rect class="frame" width="{width}" height="{height}"/>"#
    );
    for line in puzzle.lines() {
        let (left, top) = match line.axis {
            Axis::Row => (width, line.index * CELL),
            Axis::Column => (line.index * CELL, height),
        };
        if let Some(total) = puzzle.total(line) {
            let (x, y) = (left + CELL / 2, top + CELL * 7 / 10);
            svg += &format!(r#"<text x="{x}" y="{y}">{total}</text>"#);
        }
    }
    svg.extend(pieces.map(|(at, given)| piece(given, (at.column() * CELL, at.row() * CELL))));
    svg
}

/// The ships in rows that are at most `width` wide, with the height that they take. Ships of one
/// length stay in one row if they can.
fn fleet(puzzle: &Puzzle, width: usize) -> (String, usize) {
    let mut svg = String::new();
    let (mut x, mut y) = (0, 0);
    for length in puzzle.fleet.lengths() {
        let count = puzzle.fleet.of(length);
        for index in 0..count {
            let together = if index == 0 { count } else { 1 };
            if x > 0 && x + together * (length * CELL + SHIP_GAP) > width + SHIP_GAP {
                (x, y) = (0, y + CELL + SHIP_GAP / 2);
            }
            for given in Given::pieces_of_ship(length) {
                svg += &piece(given, (x, y));
                x += CELL;
            }
            x += SHIP_GAP;
        }
    }
    (svg, y + CELL)
}

/// The size of the grid with its totals.
fn size_of(puzzle: &Puzzle) -> (usize, usize) {
    ((puzzle.width() + 1) * CELL, (puzzle.height() + 1) * CELL)
}

fn picture(content: &str, (width, height): (usize, usize), description: &str) -> String {
    let description = escaped_for_html(description);
    let view = format!("-{MARGIN} -{MARGIN} {} {}", width + MARGIN, height + MARGIN);
    format!(
        r#"<svg viewBox="{view}" preserveAspectRatio="xMinYMin" role="img" aria-label="{description}">{content}</svg>"#
    )
}

pub fn puzzle(puzzle: &Puzzle, fleet_place: FleetPlace) -> String {
    let (width, height) = size_of(puzzle);
    let scaled = |length: usize| (length as f32 * FLEET_SCALE).ceil() as usize;
    let (left, top, room) = match fleet_place {
        FleetPlace::Below => (0, height + CELL / 5, (width as f32 / FLEET_SCALE) as usize),
        FleetPlace::Beside => (width + CELL / 2, 0, WIDTH_BESIDE),
    };
    let (ships, ships_height) = fleet(puzzle, room);
    let givens = puzzle.givens.iter().map(|(&at, &given)| (at, given));
    let content = format!(
        r#"{}<g class="fleet" transform="translate({left} {top}) scale({FLEET_SCALE})">{ships}</g>"#,
        grid(puzzle, givens)
    );
    let size = (left + scaled(room), height.max(top + scaled(ships_height)));
    picture(&content, size, &words::lengths_of_ships(puzzle))
}

pub fn answer(attempt: &Attempt) -> String {
    let puzzle = &attempt.puzzle;
    let mut marks = Marks::of(puzzle.all_cells(), Content::Water);
    marks.set(attempt.solution, Some(Content::Ship));
    let position = Position::start(puzzle).with(&marks);
    let ships = position.whole_ships();
    let cells = attempt.solution.iter();
    let pieces = cells.filter_map(|at| Some((at, position.shape_at(at)?)));
    picture(
        &grid(puzzle, pieces),
        size_of(puzzle),
        &words::places_of_ships(&ships),
    )
}
