//! A puzzle's grid in symbols, with a row of text to each row of cells.

use super::grid::PuzzleGrid;
use super::layout::GridView;
use crate::app::Spot;
use crate::game::{Coord, Direction};
use crate::preferences::Role;
use crate::puzzle::{Content, Given, Stretch};
use crate::ui::canvas::Canvas;
use crate::ui::palette::{Palette, mix};
use ratatui::style::Style;

pub fn symbol(shape: Option<Given>, palette: &Palette) -> char {
    match shape {
        None => '·',
        Some(Given::Water) => '~',
        Some(Given::Single) if palette.is_ascii => 'o',
        Some(Given::Single) => '●',
        Some(Given::End(Direction::Up)) => '▲',
        Some(Given::End(Direction::Down)) => '▼',
        Some(Given::End(Direction::Left)) => '◀',
        Some(Given::End(Direction::Right)) => '▶',
        Some(Given::Middle) if palette.is_ascii => 'H',
        Some(Given::Middle) => '█',
        Some(Given::AnyPart) => '■',
    }
}

pub fn draw(canvas: &mut Canvas, grid: &PuzzleGrid, view: &GridView) {
    let ships = if grid.sailed > 0.0 {
        grid.position.whole_ships()
    } else {
        Vec::new()
    };
    for at in view.cells() {
        let Some(rect) = view.rect(at) else {
            continue;
        };
        let source = if grid.sailed > 0.0 {
            sailed_from(at, &ships, grid)
        } else {
            Some(at)
        };
        let shape = source.map_or(Some(Given::Water), |source| grid.position.shape_at(source));
        let joins = |direction: Direction| {
            let is_ship = shape.is_some_and(|it| it != Given::Water);
            is_ship
                && source.is_some_and(|source| {
                    grid.position.seen_beside(source, direction) == Some(Content::Ship)
                })
        };
        let side = |direction: Direction| {
            if joins(direction) && !canvas.palette.is_ascii {
                '█'
            } else {
                ' '
            }
        };
        let is_joined = Direction::ALL.into_iter().any(joins) && !canvas.palette.is_ascii;
        let middle = if is_joined && shape == Some(Given::AnyPart) {
            '█'
        } else {
            symbol(shape, canvas.palette)
        };
        let mut symbols = [side(Direction::Left), middle, side(Direction::Right)];
        let mut style = style_of(at, shape, grid, canvas.palette);
        if let Some(mark) = mark_without_colour(at, grid).filter(|_| canvas.palette.is_mono()) {
            symbols[2] = mark;
        }
        match (grid.cursor == Some(Spot::Cell(at)), rect.width) {
            (true, 3) => [symbols[0], symbols[2]] = ['[', ']'],
            (true, _) => style = canvas.palette.selection(),
            (false, _) => {}
        }
        for (x, &symbol) in (rect.x..).zip(&symbols[3 - usize::from(rect.width)..]) {
            let is_bracket = matches!(symbol, '[' | ']');
            let style = if is_bracket {
                style.patch(canvas.palette.fg(Role::Cursor)).bold()
            } else {
                style
            };
            canvas.put((x, rect.y), symbol, style);
        }
    }
}

/// Where the ship cell that has sailed to `at` began.
fn sailed_from(at: Coord, ships: &[Stretch], grid: &PuzzleGrid) -> Option<Coord> {
    ships.iter().find_map(|ship| {
        let axis = ship.line.axis;
        let along = axis.along(at).checked_sub(grid.cells_sailed() as usize)?;
        let source = axis.line_through(at).cell(along);
        (ship.distance_to(source) == 0).then_some(source)
    })
}

fn mark_without_colour(at: Coord, grid: &PuzzleGrid) -> Option<char> {
    if grid.at_fault.contains(at) {
        Some('!')
    } else {
        grid.tentative.contains(at).then_some('?')
    }
}

fn style_of(at: Coord, shape: Option<Given>, grid: &PuzzleGrid, palette: &Palette) -> Style {
    let role = match shape {
        None => Role::Dim,
        _ if grid.at_fault.contains(at) => Role::Bad,
        _ if grid.tentative.contains(at) => Role::Cursor,
        Some(Given::Water) if grid.is_given(at) => Role::Text,
        Some(Given::Water) => Role::Miss,
        Some(_) => Role::Ship,
    };
    let mut style = palette.fg(role);
    if grid.is_given(at) {
        style = style.bold();
    }
    let sea = if shape.is_some() {
        palette.water(at)
    } else {
        palette[Role::Background]
    };
    match (grid.lit.contains(at), palette.shades()) {
        (true, true) => style.bg(mix(sea, palette[Role::Accent], 0.3)),
        (true, false) if grid.position.marks.ship.contains(at) => style.underlined(),
        (true, false) => style.reversed(),
        (false, _) if palette.is_mono() => style,
        (false, _) => style.bg(sea),
    }
}
