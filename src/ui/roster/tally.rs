//! The paper game's table: a box for each cell of a class, which takes the number of the salvo that
//! hit it.

use super::Class;
use crate::game::{Board, Chart, Reporting, Ship};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, StyledText, below, indented};
use crate::ui::waters::salvo_number;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

/// Whether a fleet is shown as the table of salvos, as a hidden one is under totals.
pub fn is_tallied(shots: &Chart, board: Option<&Board>) -> bool {
    board.is_none() && shots.rules().reporting() == Reporting::Totals
}

pub(super) fn salvos_that_hit(shots: &Chart, ship: &Ship) -> Vec<usize> {
    let numbered = (1..).zip(shots.salvos());
    let hits = numbered.map(|(number, (_, totals))| vec![number; totals.hits_on(ship.name())]);
    hits.flatten().collect()
}

/// A box for each cell of the class, each at least `width` wide.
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
fn line(canvas: &Canvas, class: &Class) -> Line<'static> {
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

/// The column at which the boxes start, or `None` if they do not fit beside the names.
fn indent_of_boxes(canvas: &Canvas, width: u16, classes: &[Class]) -> Option<u16> {
    let names = classes.iter().map(|class| class.name.width()).max()? as u16 + 1;
    let fits = |class: &Class| names + line(canvas, class).width() as u16 <= width;
    classes.iter().all(fits).then_some(names)
}

pub(super) fn rows(canvas: &Canvas, width: u16, classes: &[Class]) -> u16 {
    let is_beside = indent_of_boxes(canvas, width, classes).is_some();
    let rows_of = |class: &Class| {
        if is_beside {
            1
        } else {
            1 + wrapped(canvas, class, width).len() as u16
        }
    };
    classes.iter().map(rows_of).sum()
}

/// Each class with its boxes beside it, or under it where that is too narrow.
/// Gives the part of `area` that is left.
pub(super) fn draw(canvas: &mut Canvas, mut area: Rect, classes: &[Class]) -> Rect {
    let indent = indent_of_boxes(canvas, area.width, classes);
    for class in classes {
        let role = if class.afloat() == 0 {
            Role::Dim
        } else {
            Role::Text
        };
        canvas.line(area, canvas.styled(role, class.name));
        if let Some(indent) = indent {
            canvas.line(indented(area, indent), line(canvas, class));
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
