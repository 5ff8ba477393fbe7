//! A puzzle's grid, with its totals and its fleet.

use super::board::{Board, Handling, Total};
use super::charts::{Part, Parts};
use super::easel::Easel;
use super::{Figure, ships};
use crate::app::{ClueKey, Light, PuzzlePicture, Spot};
use crate::game::Coord;
use crate::language::say;
use crate::preferences::Role;
use crate::puzzle::{Cells, Given, Line};
use crate::text::with_commas;
use crate::ui::art::piece::{self, PieceColours};
use crate::ui::canvas::ScreenSize;
use crate::ui::screens::puzzle::layout::GridView;
use crate::ui::screens::puzzle::painted;
use crate::words;

pub fn figures(easel: &mut Easel, grid: &PuzzlePicture) -> Vec<Figure> {
    let puzzle = grid.position.puzzle;
    let at_fault = grid.pieces_at_fault();
    let mut board = Board::drawn(
        easel,
        (puzzle.height(), puzzle.width()),
        |at| cell_in_words(grid, &at_fault, at),
        |canvas, cell| {
            let view = GridView {
                area: canvas.area(),
                cell,
                rows: 0..puzzle.height(),
                columns: 0..puzzle.width(),
                is_painted: true,
            };
            painted::draw(canvas, grid, &view, None);
        },
    );
    board.keep_one_sign_a_cell();
    board.title = say!("screen-puzzle-title").into();
    board.totals = puzzle.lines().map(|line| total(grid, line)).collect();
    if grid.is_solved() {
        return vec![board.into()];
    }
    if let Some(Spot::Cell(at)) = grid.cursor {
        board.cursor = Some(at.into());
    }
    let fleet = ships::of_puzzle(easel, &grid.position);
    if grid.keypad.is_empty() {
        board.handling = Handling::Drag;
        return vec![board.into(), fleet];
    }
    board.handling = Handling::Aim;
    vec![board.into(), keypad(easel, grid), fleet]
}

/// It has two rows for the pieces as for the digits, so that nothing moves when one replaces the other.
fn keypad(easel: &mut Easel, grid: &PuzzlePicture) -> Figure {
    const PIECE: ScreenSize = ScreenSize::new(8, 4);
    let mut part = |key: ClueKey| {
        let (drawing, text) = match key {
            ClueKey::Piece(Given::Water) => (None, "≈".into()),
            ClueKey::Piece(shape) => {
                let drawing = easel.paint_still(key.character(), PIECE, |pixels, palette| {
                    let colours = PieceColours::solid(palette[Role::Text]);
                    piece::paint(pixels, shape, (0, 0), PIECE.width.into(), colours);
                });
                (Some(drawing), String::new())
            }
            ClueKey::Digit(digit) => (None, digit.to_string()),
            ClueKey::Ten => (None, "10+".into()),
            ClueKey::Blank => (None, key.label().into()),
        };
        let words = match (key, grid.cursor) {
            (ClueKey::Piece(shape), _) => words::puzzle::piece(shape).into(),
            (_, Some(Spot::Total(line))) => say!(
                "screen-key-for-total",
                axis = line.axis.to_string(),
                label = line.label()
            ),
            (_, _) => say!("screen-key-for-cell").into(),
        };
        Some(Part {
            part: key.part(),
            drawing,
            text,
            words,
            colour: Role::Text,
            is_chosen: false,
        })
    };
    Figure::Parts(Parts {
        title: say!("screen-keypad-title"),
        columns: grid.keypad.len().div_ceil(2),
        headings: Vec::new(),
        places: grid.keypad.iter().map(|&key| part(key)).collect(),
    })
}

fn cell_in_words(grid: &PuzzlePicture, at_fault: &Cells, at: Coord) -> String {
    let content = grid.position.shape_at(at);
    let mut parts = vec![content.map_or(say!("screen-cell-not-marked"), words::puzzle::piece)];
    parts.extend(grid.is_given(at).then_some(say!("screen-cell-given")));
    parts.extend(
        grid.tentative
            .contains(at)
            .then_some(say!("screen-cell-a-guess")),
    );
    parts.extend(grid.lighting.at(at).map(|light| match light {
        Light::Reason => say!("screen-cell-lit"),
        Light::BecomesShip => say!("screen-cell-will-be-ship"),
        Light::BecomesWater => say!("screen-cell-will-be-water"),
        Light::Place => say!("screen-cell-in-the-place-that-is-shown"),
    }));
    parts.extend(
        at_fault
            .contains(at)
            .then_some(say!("screen-cell-against-the-rules")),
    );
    with_commas(parts)
}

fn total(grid: &PuzzlePicture, line: Line) -> Total {
    let total = grid.position.puzzle.total(line);
    let marked = grid.position.marks.ship.count_in(line);
    let text = total.map_or("?".into(), |total| total.to_string());
    let is_wrong = grid.breaks_total_of(line);
    let colour = match total {
        _ if is_wrong => Role::Bad,
        Some(total) if total != marked => Role::Text,
        _ => Role::Dim,
    };
    Total {
        words: say!(
            "screen-total",
            axis = line.axis.to_string(),
            label = line.label(),
            total = text,
            marked,
            is_wrong
        ),
        text,
        colour,
        has_cursor: grid.cursor == Some(Spot::Total(line)),
    }
}
