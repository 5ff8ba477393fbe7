//! The grids that are not a game's waters: the editor's sketch and a heat map.

use super::board::{Board, Handling};
use super::easel::Easel;
use super::{Figure, ships};
use crate::app::Sketch;
use crate::game::{Chart, Coord, Letters, Rules, Side, Transpose};
use crate::language::say;
use crate::preferences::Role;
use crate::text::with_commas;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::palette::{Palette, mix};
use crate::ui::waters::Waters;
use crate::ui::widgets::figures::shares_as_seen;
use crate::ui::widgets::heat_scale;
use crate::words;
use ratatui::style::Color;

/// The ships, and the board if it has land.
pub fn of_rules(easel: &mut Easel, rules: &Rules) -> Vec<Figure> {
    let chart = Chart::new(rules);
    let mut figures = vec![ships::roster(
        easel,
        say!("screen-ships-title"),
        &chart,
        None,
    )];
    if !rules.land().is_empty() {
        let waters = Waters::charted(Side::One, say!("screen-board-title").into(), &chart);
        figures.push(Board::of_waters(easel, waters, Handling::Nothing).into());
    }
    figures
}

pub fn of_sketch(easel: &mut Easel, title: &str, sketch: &Sketch) -> Figure {
    let cells = sketch.cells.as_seen();
    let size = cells.size();
    let filling = if sketch.is_land() {
        Role::Land
    } else {
        Role::Ship
    };
    let in_words = |at: Coord| {
        let content = if cells[at] {
            say!("screen-cell-filled")
        } else {
            say!("screen-cell-empty")
        };
        let aim = (sketch.aim().as_seen() == Some(at)).then_some(say!("screen-cell-aim"));
        with_commas([content].into_iter().chain(aim))
    };
    let colour = |palette: &Palette, at: Coord| {
        let colour = match cells[at] {
            true => palette[filling],
            false => palette.water(at),
        };
        let aim = if sketch.aim().as_seen() == Some(at) {
            0.5
        } else {
            0.0
        };
        mix(colour, palette[Role::Cursor], aim)
    };
    let mut board = flat_board(easel, (size.height(), size.width()), in_words, colour);
    board.title = title.into();
    board.has_letters_on_columns = Letters::are_on_columns();
    board.cursor = Some(sketch.cursor.at.as_seen().into());
    board.handling = Handling::Aim;
    board.is_active = true;
    board.into()
}

pub fn of_heat_map(easel: &mut Easel, title: &str, shares: &[Vec<f64>]) -> Vec<Figure> {
    let shares = shares_as_seen(shares);
    let Some(columns @ 1..) = shares.first().map(Vec::len) else {
        return Vec::new();
    };
    let all = shares.iter().flatten().copied();
    let greatest = all.fold(f64::MIN_POSITIVE, f64::max);
    let share = |at: Coord| shares[at.row()][at.column()];
    let mut board = flat_board(
        easel,
        (shares.len(), columns),
        |at| words::percent(share(at)),
        |palette, at| heat_scale::colour(palette, (share(at) / greatest) as f32),
    );
    board.title = title.into();
    board.has_letters_on_columns = Letters::are_on_columns();
    board.details = vec![say!(
        "screen-heat-up-to",
        percent = words::percent(greatest)
    )];
    vec![board.into()]
}

/// A board with one colour for each cell.
fn flat_board(
    easel: &mut Easel,
    size: (usize, usize),
    in_words: impl Fn(Coord) -> String,
    colour: impl Fn(&Palette, Coord) -> Color,
) -> Board {
    Board::drawn(easel, size, in_words, |canvas, cell| {
        let palette = canvas.palette;
        let mut pixels = Pixels::new(canvas.area(), palette[Role::Background]);
        let side = i32::from(cell.width);
        let (rows, columns) = size;
        for at in (0..rows * columns).filter_map(|it| Coord::new(it / columns, it % columns)) {
            let (left, top) = (at.column() as i32 * side, at.row() as i32 * side);
            pixels.fill(left..left + side, top..top + side, colour(palette, at));
        }
        pixels.draw(canvas);
    })
}
