//! The paper game's table: a box for each cell of a class, which takes the number of the salvo that
//! hit it.

use super::Class;
use crate::game::{Board, Chart, Reporting, Ship};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, StyledText, below};
use crate::ui::waters::salvo_number;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

/// Whether a roster is such a table.
pub fn is_tallied(shots: &Chart, board: Option<&Board>) -> bool {
    board.is_none() && shots.rules().reporting() == Reporting::Totals
}

pub(super) fn salvos_that_hit(shots: &Chart, ship: &Ship) -> Vec<usize> {
    let numbered = (1..).zip(shots.salvos());
    let hits = numbered.map(|(number, (_, totals))| vec![number; totals.hits_on(ship.name())]);
    hits.flatten().collect()
}

/// Each at least `width` wide.
fn boxes(canvas: &Canvas, class: &Class, width: usize) -> Vec<StyledText<'static>> {
    let role = if class.afloat() == 0 {
        Role::Bad
    } else {
        Role::Accent
    };
    let salvos = class.salvos.as_deref().unwrap_or_default();
    let cell = |index: usize| match salvos.get(index) {
        Some(&salvo) => canvas
            .styled(role, format!("{:>width$}", salvo_number(salvo)))
            .bold(),
        None => canvas.styled(Role::Dim, format!("{:>width$}", "■")),
    };
    let cells = class.ships.len() * class.ship.length();
    (0..cells).map(cell).collect()
}

/// The boxes on one line, in even columns.
pub(super) fn line(canvas: &Canvas, class: &Class) -> Line<'static> {
    let boxes = boxes(canvas, class, 2).into_iter();
    boxes.flat_map(|it| [" ".into(), it]).skip(1).collect()
}

/// The boxes as close as they go, on as many lines as they need.
fn wrapped(canvas: &Canvas, class: &Class, width: u16) -> Vec<Line<'static>> {
    let mut lines: Vec<Line> = Vec::new();
    for next in boxes(canvas, class, 1) {
        match lines.last_mut() {
            Some(line) if line.width() + next.width() < width.into() => {
                line.extend([" ".into(), next]);
            }
            _ => lines.push(next.into()),
        }
    }
    lines
}

/// Each class with its boxes beside it, or under it where that is too narrow.
/// Gives the part of `area` that is left.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, classes: &[Class]) -> Rect {
    let names = classes.iter().map(|class| class.ship.name().width()).max();
    let names = names.unwrap_or(0) as u16 + 1;
    let is_beside = classes
        .iter()
        .all(|class| names + line(canvas, class).width() as u16 <= area.width);
    for class in classes {
        let role = if class.afloat() == 0 {
            Role::Dim
        } else {
            Role::Text
        };
        canvas.line(area, canvas.styled(role, class.ship.name()));
        if is_beside {
            let beside = Rect {
                x: area.x + names,
                width: area.width - names,
                ..area
            };
            canvas.line(beside, line(canvas, class));
        } else {
            for line in wrapped(canvas, class, area.width) {
                area = below(area, 1);
                canvas.line(area, line);
            }
        }
        area = below(area, 1);
    }
    area
}
