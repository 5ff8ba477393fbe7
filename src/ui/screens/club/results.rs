//! Who has beaten whom.

use crate::app::Results;
use crate::preferences::{Command, Role};
use crate::text::sentence;
use crate::ui::canvas::{Canvas, Focus, ScreenSize};
use crate::ui::layout::Sheet;
use crate::ui::widgets::chrome::{BACK, HELP, Hint, MOVE, header};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
use crate::words;
use jiff::Timestamp;
use ratatui::layout::Constraint;

pub fn draw(canvas: &mut Canvas, results: &Results, time: Timestamp) -> Footer {
    let sheet = Sheet::new(canvas.area(), ScreenSize::new(0, 32));
    let subject = results.tournament.as_deref().unwrap_or_default();
    header(canvas, sheet.header, subject, canvas.styled(Role::Text, ""));
    let selected = results.records.get(results.selected);
    let mut hints: Vec<Hint> = vec![MOVE, HELP, BACK];
    if let Some(record) = selected.filter(|_| results.may_void) {
        hints.insert(
            1,
            (
                &[Command::Confirm],
                if record.void { "count it" } else { "void it" },
            ),
        );
    }
    let details = selected.map(|it| {
        sentence(format!(
            "{}, {}",
            words::kind_of_game(it),
            words::ago(it.ended, time)
        ))
    });
    let footer = Footer::new(sheet.footer, hints).saying(Role::Text, details);
    let area = footer
        .clear_of_status(sheet.body)
        .centered_horizontally(Constraint::Length(52));
    let inside = canvas.panel(area, "Results", Focus::Inactive);
    if results.records.is_empty() {
        canvas.placeholder(inside, words::NO_RESULTS);
    }
    List::new(inside, results.records.len(), Some(results.selected)).draw(
        canvas,
        |canvas, row, index| {
            let record = &results.records[index];
            let (role, mark) = if record.void {
                (Role::Dim, "void")
            } else {
                (Role::Text, "")
            };
            let players = canvas.styled(role, format!("{} beat {}", record.winner, record.loser));
            canvas.pair(row, players, canvas.styled(Role::Dim, mark));
        },
    );
    footer
}
