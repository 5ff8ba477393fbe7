//! The list of rules, in groups, beside a picture of those selected.

use crate::app::MenuView;
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below};
use crate::ui::chrome::{BACK, Footer, HELP, Hint, UP_DOWN, header};
use crate::ui::fleet_picture;
use crate::ui::hotspots::Hotspot;
use crate::ui::layout::Sheet;
use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Stylize;

const NAME_WIDTH: u16 = 14;

enum Line {
    Heading(&'static str),
    /// The row of the form with this index.
    Entry(usize),
}

/// The sheet of this list and of the editor: its footer, and a wide part beside a narrow one.
pub fn sheet(canvas: &mut Canvas, subject: &str) -> (Rect, [Rect; 2]) {
    let sheet = Sheet::new(canvas.area(), ScreenSize::new(88, 26));
    header(canvas, sheet.header, subject, canvas.styled(Role::Text, ""));
    let columns = Layout::horizontal([Constraint::Length(50), Constraint::Fill(1)]);
    (sheet.footer, columns.areas(sheet.body))
}

pub fn draw(canvas: &mut Canvas, menu: &MenuView) -> Footer {
    let (footer, [list, aside]) = sheet(canvas, menu.page.title());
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
    let mut hotspots: Vec<(Rect, usize)> = Vec::new();
    canvas.list(inside, lines.len(), selected, |canvas, area, line| {
        match lines[line] {
            Line::Heading(heading) => {
                canvas.line(area, canvas.styled(Role::Accent, heading).bold())
            }
            Line::Entry(index) => {
                let columns = [Constraint::Length(NAME_WIDTH), Constraint::Fill(1)];
                let [name, blurb] = Layout::horizontal(columns).areas(area);
                let name = name.inner(Margin::new(1, 0));
                canvas.line(
                    name,
                    canvas.styled(Role::Text, &menu.form.rows[index].label),
                );
                canvas.line(
                    blurb,
                    canvas.styled(Role::Dim, &menu.form.rows[index].value),
                );
            }
        }
        // A heading leads to the entry under it.
        let entry = lines[line..].iter().find_map(|line| match line {
            Line::Entry(index) => Some(*index),
            Line::Heading(_) => None,
        });
        hotspots.extend(entry.map(|index| (area.outer(Margin::new(1, 0)), index)));
    });
    for (area, index) in hotspots {
        canvas.hotspots.add(area, Hotspot::Row(index));
    }

    let mut rest = canvas.panel(aside, &menu.form.selected_row().label, Focus::Inactive);
    if let Some(rules) = &menu.rules {
        rest = fleet_picture::draw(canvas, below(rest, 1), rules);
    }
    canvas.paragraph(rest, Role::Text, &menu.description);
    let hints: [Hint; 4] = [
        (UP_DOWN, "move"),
        (&[Command::Confirm], "choose"),
        HELP,
        BACK,
    ];
    Footer::new(footer, hints)
}
