//! A puzzle's grid, with its totals and its fleet.

use super::board::{Board, Handling, Total};
use super::easel::Easel;
use super::{Figure, ships};
use crate::app::{Light, PuzzlePicture, Spot};
use crate::game::Coord;
use crate::preferences::Role;
use crate::puzzle::{Cells, Line};
use crate::text::capitalised;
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
    board.title = "The puzzle".into();
    board.totals = puzzle.lines().map(|line| total(grid, line)).collect();
    if grid.is_solved() {
        return vec![board.into()];
    }
    board.handling = Handling::Drag;
    if let Some(Spot::Cell(at)) = grid.cursor {
        board.cursor = Some(at.into());
    }
    vec![board.into(), ships::of_puzzle(easel, &grid.position)]
}

fn cell_in_words(grid: &PuzzlePicture, at_fault: &Cells, at: Coord) -> String {
    let content = grid.position.shape_at(at);
    let mut parts = vec![content.map_or("not marked", words::puzzle::piece)];
    parts.extend(grid.is_given(at).then_some("given"));
    parts.extend(grid.tentative.contains(at).then_some("a guess"));
    parts.extend(grid.lighting.at(at).map(|light| match light {
        Light::Reason => "lit",
        Light::BecomesShip => "will be ship",
        Light::BecomesWater => "will be water",
        Light::Place => "in the place that is shown",
    }));
    parts.extend(at_fault.contains(at).then_some("against the rules"));
    parts.join(", ")
}

fn total(grid: &PuzzlePicture, line: Line) -> Total {
    let total = grid.position.puzzle.total(line);
    let marked = grid.position.marks.ship.count_in(line);
    let text = total.map_or("?".into(), |total| total.to_string());
    let (colour, remark) = match total {
        _ if grid.breaks_total_of(line) => (Role::Bad, ", which cannot be right"),
        Some(total) if total != marked => (Role::Text, ""),
        _ => (Role::Dim, ""),
    };
    let line_name = capitalised(&line.to_string());
    Total {
        words: format!("{line_name}: total {text}, with {marked} marked{remark}"),
        text,
        colour,
        has_cursor: grid.cursor == Some(Spot::Total(line)),
    }
}
