//! A grid of cells as a drawing, with all that a front end needs to label it and to aim at it.

use super::easel::{DrawingId, Easel, is_painted};
use crate::game::{Coord, Footprint, Letters, Side, Transpose};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, ScreenSize};
use crate::ui::waters::Waters;
use ratatui::layout::Rect;
use serde::Serialize;

#[derive(PartialEq, Serialize)]
pub struct Board {
    pub(super) title: String,
    /// What follows the title, such as the cell in hand.
    pub(super) details: Vec<String>,
    drawing: DrawingId,
    /// Whether the waters are the first side's, which the front end says when it points at a cell.
    is_first_sides: bool,
    rows: usize,
    columns: usize,
    pub(super) has_letters_on_columns: bool,
    /// What is on each cell, in words, row by row.
    cells: Vec<String>,
    lettering: Vec<Lettering>,
    pub(super) cursor: Option<Cursor>,
    pub(super) handling: Handling,
    /// Whether it is the board to show large, where only one can be.
    pub(super) is_foremost: bool,
    pub(super) is_active: bool,
    banner: Option<String>,
    /// A puzzle's totals, the rows' before the columns'. Each is the part of the picture with its index.
    pub(super) totals: Vec<Total>,
}

/// What the pointer does on a board.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Handling {
    Nothing,
    /// Only a tap counts, and the arrow keys do something else than move the cursor.
    Tap,
    Aim,
    /// A drag moves a ship or marks a line, so it takes two fingers to move the board.
    Drag,
}

/// The cell that is aimed at, or the box round the ship in hand.
#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Cursor {
    row: usize,
    column: usize,
    rows: usize,
    columns: usize,
}

/// What is written on a cell. The front end writes it larger than one character of the drawing would be.
#[derive(PartialEq, Serialize)]
struct Lettering {
    cell: usize,
    text: String,
    colour: String,
    /// Whether it is the chance of a best shot, which gets a ring in place of a terminal's stars.
    is_best: bool,
}

#[derive(PartialEq, Serialize)]
pub struct Total {
    pub text: String,
    pub words: String,
    pub colour: Role,
    pub has_cursor: bool,
}

impl From<Coord> for Cursor {
    fn from(at: Coord) -> Self {
        Self {
            row: at.row(),
            column: at.column(),
            rows: 1,
            columns: 1,
        }
    }
}

impl From<Footprint> for Cursor {
    fn from(place: Footprint) -> Self {
        Self {
            rows: place.shape().height(),
            columns: place.shape().width(),
            ..place.corner().into()
        }
    }
}

impl Board {
    /// `draw` is given the size of a cell. The board has no title yet, and the pointer does nothing on it.
    pub(super) fn drawn(
        easel: &mut Easel,
        (rows, columns): (usize, usize),
        in_words: impl Fn(Coord) -> String,
        draw: impl FnOnce(&mut Canvas, ScreenSize),
    ) -> Self {
        // Larger boards get smaller art, as their drawings would otherwise be very large.
        let cell = match rows.max(columns) {
            ..=7 => ScreenSize::new(12, 6),
            8..=15 => ScreenSize::new(8, 4),
            _ => ScreenSize::new(6, 3),
        };
        let size = ScreenSize::new(columns as u16 * cell.width, rows as u16 * cell.height);
        let mut lettering: Vec<Lettering> = Vec::new();
        let drawing = easel.draw(size, |canvas| {
            draw(canvas, cell);
            lettering = lift_lettering(canvas, cell, columns);
        });
        let coords = (0..rows * columns).filter_map(|it| Coord::new(it / columns, it % columns));
        Self {
            title: String::new(),
            details: Vec::new(),
            drawing,
            is_first_sides: true,
            rows,
            columns,
            has_letters_on_columns: false,
            cells: coords.map(in_words).collect(),
            lettering,
            cursor: None,
            handling: Handling::Nothing,
            is_foremost: true,
            is_active: false,
            banner: None,
            totals: Vec::new(),
        }
    }

    /// A terminal doubles a sign to centre it in a cell, which a browser has no need of.
    pub(super) fn keep_one_sign_a_cell(&mut self) {
        for written in &mut self.lettering {
            written.text = written.text.chars().take(1).collect();
        }
    }

    pub(super) fn of_waters(easel: &mut Easel, waters: Waters, handling: Handling) -> Self {
        let mut waters = waters.as_seen();
        let aim = waters.take_cursor().map(Cursor::from);
        let size = waters.marks.size();
        let board = Self::drawn(
            easel,
            (size.height(), size.width()),
            |at| waters.cell_in_words(at),
            |canvas, cell| waters.draw_bare(canvas, cell),
        );
        Self {
            cursor: aim.or(waters.ship_in_hand().map(Cursor::from)),
            banner: waters.banner().map(String::from),
            is_first_sides: waters.owner == Side::One,
            is_active: waters.is_active,
            has_letters_on_columns: Letters::are_on_columns(),
            title: waters.title,
            details: waters.details,
            handling,
            ..board
        }
    }
}

/// Takes the letters and signs off the drawing, and gathers them by the board's cells.
fn lift_lettering(canvas: &mut Canvas, cell: ScreenSize, columns: usize) -> Vec<Lettering> {
    let area: Rect = canvas.area();
    let mut lettering: Vec<Lettering> = Vec::new();
    for (at, character) in area.positions().zip(&mut canvas.buffer.content) {
        if is_painted(character) {
            continue;
        }
        let index = usize::from(at.y / cell.height) * columns + usize::from(at.x / cell.width);
        match lettering.iter_mut().rfind(|it| it.cell == index) {
            Some(earlier) => earlier.text += character.symbol(),
            None => lettering.push(Lettering {
                cell: index,
                text: character.symbol().into(),
                colour: character.fg.to_string(),
                is_best: false,
            }),
        }
        character.set_char(' ');
    }
    for written in &mut lettering {
        written.is_best = written.text.starts_with('*');
        written.text.retain(|it| it != '*');
    }
    lettering
}
