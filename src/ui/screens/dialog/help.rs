//! The help: what the screen is for, the rules in play, and the page's buttons with their keys.

use crate::app::page::{Button, Page};
use crate::game::Mark;
use crate::preferences::{Command, Role};
use crate::text::joined;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, leftmost, rows_for};
use crate::ui::waters::sample::{self, MARKS};
use crate::ui::waters::symbol;
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

const WIDTH: u16 = 80;
const KEY_WIDTH: u16 = 13;
/// The columns for a button's keys and its label.
const COLUMN_WIDTH: u16 = 36;

pub fn draw(canvas: &mut Canvas, title: &str, page: &Page) {
    let paragraphs = page.help.paragraphs();
    let has_board = page.help.rules.is_some();
    let mut buttons = page.buttons.clone();
    buttons.retain(|button| ![Button::help(), Button::quit()].contains(button));
    buttons.push(Button::quit());

    let width = WIDTH.min(canvas.area().width) - 4;
    let key_rows = (buttons.len() as u16).div_ceil((width / COLUMN_WIDTH).max(1));
    let legend = legend_places(canvas, width);
    let legend_rows = if has_board {
        1 + legend[MARKS.len() - 1].1 + sample::SWATCH.height
    } else {
        0
    };
    let text_rows: u16 = paragraphs
        .iter()
        .map(|text| rows_for(&text.full, width))
        .sum();
    let rows = text_rows + 1 + key_rows + legend_rows;
    let inside = canvas.dialog(title, ScreenSize::new(WIDTH, rows + 2));
    canvas
        .hotspots
        .add(canvas.area(), Hotspot::Command(Command::Back));
    canvas.scrolling(inside, rows, |canvas, mut rest| {
        for text in &paragraphs {
            rest = canvas.text(rest, text);
        }
        let keys = below(rest, 1);
        for (index, &button) in (0..).zip(&buttons) {
            let row = below(
                indented(keys, index / key_rows * (COLUMN_WIDTH + 2)),
                index % key_rows,
            );
            draw_button(canvas, leftmost(row, COLUMN_WIDTH), button);
        }
        let rest = below(keys, key_rows + 1);
        for ((column, row), mark) in legend.into_iter().zip(MARKS).filter(|_| has_board) {
            draw_mark(canvas, below(indented(rest, column), row), mark);
        }
    });
}

fn draw_button(canvas: &mut Canvas, row: Rect, button: Button) {
    let commands = button.keys.commands();
    let keys = match commands {
        &[command] => joined(canvas.keys.shown_keys(command), " "),
        _ => joined(
            commands
                .iter()
                .map(|&command| canvas.keys.key_name(command)),
            " ",
        ),
    };
    canvas.line(
        leftmost(row, KEY_WIDTH - 1),
        canvas.styled(Role::Accent, keys).bold(),
    );
    canvas.line(
        indented(row, KEY_WIDTH),
        canvas.styled(Role::Text, button.label),
    );
}

fn mark_width(canvas: &Canvas) -> u16 {
    if canvas.paints_boards() {
        sample::SWATCH.width
    } else {
        1
    }
}

/// The column and the row of each mark, as many to a row as fit in `width`.
fn legend_places(canvas: &Canvas, width: u16) -> [(u16, u16); MARKS.len()] {
    let mut column = 0;
    let mut row = 0;
    MARKS.map(|mark| {
        let entry_width = mark_width(canvas) + 1 + words::mark(mark).width() as u16;
        if column + entry_width > width {
            column = 0;
            row += sample::SWATCH.height + 1;
        }
        let place = (column, row);
        column += entry_width + 2;
        place
    })
}

/// Draws a mark as the boards show it: painted, or as a symbol.
fn draw_mark(canvas: &mut Canvas, area: Rect, mark: Mark) {
    if canvas.paints_boards() {
        sample::draw_swatch(canvas, area, sample::SWATCH, mark);
    } else {
        let ink = canvas.palette.fg(Role::Text);
        canvas.put(area.as_position(), symbol(mark, canvas.palette), ink);
    }
    canvas.line(
        indented(area, mark_width(canvas) + 1),
        canvas.styled(Role::Text, words::mark(mark)),
    );
}
