//! The list of rules, in groups, beside a picture of those selected.

use crate::app::MenuView;
use crate::game::Rules;
use crate::preferences::{Command, Role};
use crate::ui::art::fleet_picture;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, indented, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, MOVE, header};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Stylize;

const LIST_WIDTH: u16 = 38;

enum Line {
    Heading(&'static str),
    /// The row of the form with this index.
    Entry(usize),
}

/// The sheet of this list and of the editor: its footer, the list, and an aside for `text`. The
/// aside is beside the list, or in a narrow window under it.
pub fn sheet(canvas: &mut Canvas, subject: &str, text: &str) -> (Rect, [Rect; 2]) {
    let sheet = Sheet::new(canvas.area(), ScreenSize::new(88, 34));
    header(canvas, sheet.header, subject, canvas.styled(Role::Text, ""));
    let body = sheet.body;
    let parts = if body.width < USUAL_CONTENT_WIDTH {
        let rows = (rows_for(text, body.width - 4) + 2).max(body.height * 2 / 5);
        Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)])
    } else {
        Layout::horizontal([Constraint::Length(LIST_WIDTH), Constraint::Fill(1)])
    };
    (sheet.footer, parts.areas(body))
}

/// A picture of the rules, as far as `text` leaves room for one, over that text.
pub fn draw_aside(canvas: &mut Canvas, area: Rect, title: &str, rules: Option<&Rules>, text: &str) {
    let inside = canvas.panel(area, title, Focus::Inactive);
    let free = top(
        inside,
        inside.height.saturating_sub(rows_for(text, inside.width)),
    );
    let picture_rows = match rules {
        Some(rules) if free.height > 2 => {
            fleet_picture::draw(canvas, below(free, 1), rules).y - inside.y
        }
        _ => 0,
    };
    canvas.paragraph(below(inside, picture_rows), Role::Text, text);
}

pub fn draw(canvas: &mut Canvas, menu: &MenuView) -> Footer {
    let (footer, [list, aside]) = sheet(canvas, menu.page.title(), &menu.description);
    let mut lines: Vec<Line> = Vec::new();
    for (index, row) in menu.form.rows.iter().enumerate() {
        let is_first = index == 0 || menu.form.rows[index - 1].group != row.group;
        lines.extend(row.group.filter(|_| is_first).map(Line::Heading));
        lines.push(Line::Entry(index));
    }
    let is_selected =
        |line: &Line| matches!(line, Line::Entry(index) if *index == menu.form.selected);
    let selected = lines.iter().position(is_selected);
    let inside = canvas.panel(list, "", Focus::Inactive);
    // A heading leads to the entry under it.
    let entry_from = |line: usize| {
        let entry = lines[line..].iter().find_map(|line| match line {
            Line::Entry(index) => Some(*index),
            Line::Heading(_) => None,
        });
        entry.unwrap_or(0)
    };
    let rows = &menu.form.rows;
    List::new(inside, lines.len(), selected).draw_leading_to(
        canvas,
        entry_from,
        |canvas, area, line| match lines[line] {
            Line::Heading(heading) => {
                canvas.line(area, canvas.styled(Role::Accent, heading).bold())
            }
            Line::Entry(index) => canvas.line(
                indented(area, 1),
                canvas.styled(Role::Text, &rows[index].label),
            ),
        },
    );
    let title = &menu.form.selected_row().label;
    draw_aside(canvas, aside, title, menu.rules.as_ref(), &menu.description);
    let hints: [Hint; 4] = [MOVE, (&[Command::Confirm], "choose"), HELP, BACK];
    Footer::new(footer, hints)
}
