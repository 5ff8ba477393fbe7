//! The keys, from the bindings in force, and the rules being played.

use crate::game::{Mark, Rules};
use crate::preferences::{Command, Role};
use crate::text::joined;
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, leftmost, rows_for};
use crate::ui::chrome::Hint;
use crate::ui::hotspots::Hotspot;
use crate::ui::waters::{sample, symbol};
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use strum::VariantArray;

const WIDTH: u16 = 80;
const KEY_WIDTH: u16 = 12;
/// A command's keys and its meaning.
const COLUMN_WIDTH: u16 = 38;
const POINTER: &str = "Click or drag to place, and click to fire. A finger taps once to aim, and again to fire. Ctrl-C quits at once.";
const MARKS: [(Mark, &str); 5] = [
    (Mark::Unknown, "not fired at"),
    (Mark::Miss, "miss"),
    (Mark::Hit, "hit"),
    (Mark::Sunk, "sunk"),
    (Mark::Clear, "cannot hold a ship"),
];

/// The commands among `hints` come first, and the others are dim.
pub fn draw(canvas: &mut Canvas, rules: &Rules, is_hunt: bool, hints: &[Hint]) {
    let aim = if is_hunt {
        "The fleet is hidden, and nobody fires back. Sink it in fewer shots than par, \
         which is what the admiral needs. The game is saved at every shot."
    } else {
        "Hide your fleet, then take turns firing at the other side's waters. \
         The first to sink every enemy ship wins. A battle is saved at every shot."
    };
    let named_rules = words::named_rules(rules);
    let is_here = |command: &Command| hints.iter().any(|(commands, _)| commands.contains(command));
    let mut commands = Command::VARIANTS.to_vec();
    commands.retain(|command| command.applies_under(rules));
    commands
        .retain(|command| !matches!(command, Command::Copy | Command::Mute) || is_here(command));
    commands.sort_by_key(|command| !is_here(command));

    let width = WIDTH.min(canvas.area().width) - 4;
    let key_rows = (commands.len() as u16).div_ceil((width / COLUMN_WIDTH).max(1));
    let legend = legend_places(canvas, width);
    let legend_rows = legend[MARKS.len() - 1].1 + sample::SWATCH.height;
    let text_rows: u16 = [aim, &named_rules, POINTER]
        .iter()
        .map(|text| rows_for(text, width))
        .sum();
    let rows = text_rows + legend_rows + 1 + key_rows;
    let inside = canvas.dialog("Help", ScreenSize::new(WIDTH, rows + 2));
    canvas
        .hotspots
        .add(canvas.area(), Hotspot::Command(Command::Back));
    canvas.scrolling(inside, rows, |canvas, page| {
        let rest = canvas.paragraph(page, Role::Text, aim);
        let rest = canvas.paragraph(rest, Role::Accent, &named_rules);
        for ((column, row), (mark, meaning)) in legend.into_iter().zip(MARKS) {
            draw_mark(canvas, below(indented(rest, column), row), mark, meaning);
        }
        let keys = below(rest, legend_rows + 1);
        for (index, command) in (0..).zip(&commands) {
            let row = below(
                indented(keys, index / key_rows * (COLUMN_WIDTH + 1)),
                index % key_rows,
            );
            draw_command(
                canvas,
                leftmost(row, COLUMN_WIDTH),
                *command,
                is_here(command),
            );
        }
        canvas.paragraph(below(keys, key_rows), Role::Dim, POINTER);
    });
}

fn draw_command(canvas: &mut Canvas, row: Rect, command: Command, is_here: bool) {
    let (key_role, meaning_role) = if is_here {
        (Role::Accent, Role::Text)
    } else {
        (Role::Dim, Role::Dim)
    };
    let keys = canvas.styled(key_role, joined(canvas.keys.keys(command), " "));
    canvas.line(leftmost(row, KEY_WIDTH - 1), keys.bold());
    canvas.line(
        indented(row, KEY_WIDTH),
        canvas.styled(meaning_role, command.meaning()),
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
    MARKS.map(|(_, meaning)| {
        let entry_width = mark_width(canvas) + 1 + meaning.len() as u16;
        if column + entry_width > width {
            column = 0;
            row += sample::SWATCH.height + 1;
        }
        let place = (column, row);
        column += entry_width + 2;
        place
    })
}

/// As the boards show it: painted, or as a symbol.
fn draw_mark(canvas: &mut Canvas, area: Rect, mark: Mark, meaning: &str) {
    if canvas.paints_boards() {
        sample::draw_swatch(canvas, area, mark);
    } else {
        let ink = canvas.palette.fg(Role::Text);
        canvas.put(area.as_position(), symbol(mark, canvas.palette), ink);
    }
    canvas.line(
        indented(area, mark_width(canvas) + 1),
        canvas.styled(Role::Text, meaning),
    );
}
