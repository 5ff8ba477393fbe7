//! A puzzle's grid in symbols, with a row of text to each row of cells.

use super::layout::GridView;
use super::look;
use crate::app::{Light, PuzzlePicture, Spot};
use crate::game::{Coord, Direction};
use crate::preferences::Role;
use crate::puzzle::{Cells, Given, Stretch, symbol_in_grid};
use crate::ui::canvas::Canvas;
use crate::ui::palette::Palette;
use ratatui::layout::Rect;
use ratatui::style::Style;

/// Without Unicode, the symbols are those of a typed grid.
pub fn symbol(shape: Option<Given>, palette: &Palette) -> char {
    match shape {
        _ if palette.is_ascii => symbol_in_grid(shape),
        None => '·',
        Some(Given::Water) => '~',
        Some(Given::Single) => '○',
        Some(Given::End(Direction::Up)) => '∩',
        Some(Given::End(Direction::Down)) => '∪',
        Some(Given::End(Direction::Left)) => '⊂',
        Some(Given::End(Direction::Right)) => '⊃',
        Some(Given::Middle) => '□',
        Some(Given::AnyPart) => '◆',
    }
}

pub fn draw(canvas: &mut Canvas, grid: &PuzzlePicture, view: &GridView) {
    let palette = canvas.palette;
    let at_fault = grid.pieces_at_fault();
    let cells_sailed = look::cells_sailed(grid, canvas.now) as usize;
    let ships = grid.position.whole_ships();
    for at in view.cells() {
        let Some(rect) = view.rect(at) else {
            continue;
        };
        if grid.is_solved() {
            let shape = shape_after_sailing(at, &ships, cells_sailed);
            let role = if shape == Given::Water {
                Role::Miss
            } else {
                Role::Ship
            };
            let symbols = [' ', symbol(Some(shape), palette), ' '];
            write_cell(
                canvas,
                rect,
                symbols,
                palette.fg(role).bg(palette.water(at)),
            );
            continue;
        }
        let symbols = symbols_of(at, grid, &at_fault, palette);
        let style = style_of(at, grid, &at_fault, palette);
        match (grid.cursor == Some(Spot::Cell(at)), rect.width) {
            (false, _) => write_cell(canvas, rect, symbols, style),
            (true, ..3) => write_cell(canvas, rect, symbols, palette.selection()),
            (true, _) => {
                write_cell(canvas, rect, symbols, style);
                let brackets = style.patch(palette.fg(Role::Cursor)).bold();
                canvas.put((rect.left(), rect.y), '[', brackets);
                canvas.put((rect.right() - 1, rect.y), ']', brackets);
            }
        }
    }
}

/// A narrow cell goes without the first of the three symbols.
fn write_cell(canvas: &mut Canvas, rect: Rect, symbols: [char; 3], style: Style) {
    for (x, &symbol) in (rect.x..).zip(&symbols[3 - usize::from(rect.width)..]) {
        canvas.put((x, rect.y), symbol, style);
    }
}

fn shape_after_sailing(at: Coord, ships: &[Stretch], cells_sailed: usize) -> Given {
    let moved = |ship: &Stretch| Stretch {
        start: ship.start + cells_sailed,
        ..*ship
    };
    let shape = ships.iter().find_map(|ship| moved(ship).shape_at(at));
    shape.unwrap_or(Given::Water)
}

fn symbols_of(at: Coord, grid: &PuzzlePicture, at_fault: &Cells, palette: &Palette) -> [char; 3] {
    let shape = grid.shape_at(at);
    let [middle, right] = match shape {
        Some(Given::Water) if grid.is_given(at) && palette.is_ascii => ['~', '~'],
        Some(Given::Water) if grid.is_given(at) => ['≈', ' '],
        _ => [symbol(shape, palette), ' '],
    };
    let sign = sign_for_colour(at, grid, at_fault).filter(|_| !palette.shades());
    [' ', middle, sign.unwrap_or(right)]
}

/// What stands beside a symbol where there are too few colours to tell as much.
fn sign_for_colour(at: Coord, grid: &PuzzlePicture, at_fault: &Cells) -> Option<char> {
    match grid.lighting.at(at) {
        _ if at_fault.contains(at) => Some('!'),
        Some(Light::BecomesShip | Light::BecomesWater) => Some('+'),
        Some(Light::Place) => Some('?'),
        _ if grid.tentative.contains(at) => Some('?'),
        Some(Light::Reason) => Some('*'),
        None => None,
    }
}

/// A given piece stands on a solid tile, which shows without colour too.
fn style_of(at: Coord, grid: &PuzzlePicture, at_fault: &Cells, palette: &Palette) -> Style {
    let light = grid.lighting.at(at);
    let sea = match grid.position.marks.at(at) {
        Some(_) => palette.water(at),
        None => palette[Role::Background],
    };
    let ink = palette[look::ink(grid, at_fault, at)];
    let is_given_piece = grid.is_given(at) && grid.position.marks.ship.contains(at);
    match light {
        _ if is_given_piece => {
            let tile = look::lit_piece(ink, light, palette);
            Style::new().fg(tile).bg(sea).reversed().bold()
        }
        Some(_) if palette.shades() => Style::new().fg(ink).bg(look::lit(sea, light, palette)),
        Some(Light::Reason) => palette.fg(Role::Accent).bg(sea).bold(),
        Some(_) => Style::new().fg(ink).bg(sea).bold(),
        None => Style::new().fg(ink).bg(sea),
    }
}
