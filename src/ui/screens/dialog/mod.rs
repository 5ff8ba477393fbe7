//! Dialogs, which stand in front of a page.

mod field;
mod help;

use crate::app::Target;
use crate::app::page::{Button, Dialog, DialogContent, Field, Keys, List, LogEntry, Page, RowId};
use crate::language::say;
use crate::preferences::{Command, Role};
use crate::ui::canvas::hotspots::{Hotspot, Hotspots};
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, leftmost, rows_for, top};
use crate::ui::layout::over_footer;
use crate::ui::widgets::bar::KeyLabels;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::{self, ListWidget};
use ratatui::layout::Margin;
use ratatui::widgets::Borders;
use std::borrow::Cow;
use textwrap::core::Word;

pub fn draw(canvas: &mut Canvas, page: &Page, dialog: &Dialog, mut footer: Footer) {
    canvas.hotspots = Hotspots::default();
    canvas.overflow = None;
    footer.message = None;
    footer.buttons.clone_from(&dialog.buttons);
    if let DialogContent::Field(
        field @ Field {
            explanation: None, ..
        },
    ) = &dialog.content
    {
        return field::draw_in_footer(canvas, dialog.title, field, &footer);
    }
    // The log belongs behind the dialog, and a message in front of it.
    footer.draw_log(canvas, footer.area.y + 1);
    footer.log = None;
    // A sheet's footer can stand in the middle of a tall window, where the dialog is.
    footer.area.y = over_footer(canvas.area()).bottom();
    let title = dialog.title;
    match &dialog.content {
        DialogContent::Help => help::draw(canvas, title, page),
        DialogContent::Buttons => draw_buttons(canvas, title, &page.buttons),
        DialogContent::Choice { text, options } => draw_choice(canvas, title, text, options),
        DialogContent::Field(field) => field::draw(canvas, title, field),
        DialogContent::KeyFor(meaning) => {
            let inside = canvas.dialog(title, ScreenSize::new(50, 5));
            canvas.placeholder(inside, &say!("screen-press-key", meaning));
        }
        DialogContent::Copied { text, advice } => draw_copied(canvas, title, text, advice),
        DialogContent::Log { entries, selected } => draw_log(canvas, title, entries, *selected),
    }
    footer.draw(canvas);
}

/// The dialog grows wider where the window is too low for its text.
fn draw_choice(canvas: &mut Canvas, title: &str, text: &str, options: &List) {
    let room = over_footer(canvas.area());
    let option_rows = options.rows.len() as u16;
    let text_rows_at = |width: u16| match text {
        "" => 0,
        text => rows_for(text, width - 4) + 1,
    };
    let mut width = room.width.min(44);
    if 2 + text_rows_at(width) + option_rows > room.height {
        width = room.width.min(76);
    }
    let text_rows = text_rows_at(width).min(room.height.saturating_sub(2 + option_rows.min(3)));
    let inside = canvas.dialog(title, ScreenSize::new(width, 2 + text_rows + option_rows));
    canvas.paragraph(top(inside, text_rows), Role::Text, text);
    list::draw(canvas, below(inside, text_rows), options, 1);
}

/// The buttons stand in two columns where the window is too low for one.
fn draw_buttons(canvas: &mut Canvas, title: &str, buttons: &[Button]) {
    const COLUMN_WIDTH: u16 = 28;
    let buttons: Vec<Button> = buttons
        .iter()
        .copied()
        .filter(|button| !button.gives(Command::Back))
        .collect();
    let count = buttons.len() as u16;
    let room = over_footer(canvas.area()).height - 2;
    let pitch = 1 + u16::from(2 * count <= room);
    let rows = if count <= room {
        count
    } else {
        count.div_ceil(2)
    };
    let size = ScreenSize::new(
        4 + COLUMN_WIDTH * count.div_ceil(rows.max(1)),
        2 + pitch * rows,
    );
    let inside = canvas.dialog(title, size);
    for (index, button) in (0..).zip(buttons) {
        let column = leftmost(
            indented(inside, index / rows * COLUMN_WIDTH),
            COLUMN_WIDTH - 2,
        );
        let slot = top(below(column, index % rows * pitch), pitch);
        if let (Keys::One(command), true) = (button.keys, button.is_enabled) {
            canvas.hotspots.add(slot, Hotspot::Command(command));
        }
        KeyLabels::of(canvas, button).draw(canvas, slot);
    }
}

/// The text has nothing at its sides, so that selecting its lines takes in no border.
fn draw_copied(canvas: &mut Canvas, title: &str, text: &str, advice: &str) {
    let window = canvas.area();
    let lines: Vec<Cow<str>> = text
        .lines()
        .flat_map(|line| cut_into_rows(line, window.width))
        .collect();
    let advice_rows = rows_for(advice, window.width);
    let inside = canvas.dialog(
        "",
        ScreenSize::new(window.width, lines.len() as u16 + 4 + advice_rows),
    );
    let band = inside.outer(Margin::new(2, 1));
    canvas.clear(band);
    let rules = ratatui::widgets::Block::new()
        .borders(Borders::TOP | Borders::BOTTOM)
        .title(format!("─ {title} "));
    canvas.render(rules.border_style(canvas.palette.fg(Role::Accent)), band);
    let room = top(below(band, 2), band.height.saturating_sub(4 + advice_rows));
    canvas.scrolling(room, lines.len() as u16, |canvas, page| {
        for (row, line) in page.rows().zip(&lines) {
            canvas.line(row, canvas.styled(Role::Text, line.as_ref()));
        }
    });
    canvas.paragraph(
        below(band, band.height - 1 - advice_rows),
        Role::Dim,
        advice,
    );
}

/// Cuts a line into full rows, for a long code that has no spaces to break at.
fn cut_into_rows(line: &str, width: u16) -> Vec<Cow<'_, str>> {
    let whole_line =
        textwrap::WordSeparator::Custom(|line| Box::new(std::iter::once(Word::from(line))));
    textwrap::wrap(
        line,
        textwrap::Options::new(width.into()).word_separator(whole_line),
    )
}

/// Each entry in brief, over the whole of the selected one if that is longer.
fn draw_log(canvas: &mut Canvas, title: &str, entries: &[LogEntry], selected: usize) {
    let inside = canvas.dialog(title, ScreenSize::new(76, canvas.area().height - 4));
    let Some(last) = entries.len().checked_sub(1) else {
        return canvas.placeholder(inside, say!("screen-log-is-empty"));
    };
    let selected = selected.min(last);
    let most_rows = entries
        .iter()
        .map(|entry| rows_for(&entry.text.full, inside.width))
        .max();
    let kept_rows = most_rows
        .filter(|&rows| rows > 1)
        .map_or(0, |rows| (rows + 1).min(inside.height / 2));
    let area = top(inside, inside.height - kept_rows);
    let target_of = |index: usize| Target::Row(RowId::of(index));
    let is_too_long =
        |entry: &LogEntry| !entry.is_chat && rows_for(entry.text.shortest(), area.width) > 1;
    let pitch = 1 + u16::from(entries.iter().any(is_too_long));
    let list = ListWidget {
        pitch,
        entry_rows: pitch,
        ..ListWidget::new(area, entries.len(), Some(selected))
    };
    list.draw(canvas, target_of, |canvas, rows, index| {
        let text = &entries[index].text;
        if is_too_long(&entries[index]) {
            canvas.paragraph(rows, text.tone.into(), text.shortest());
        } else {
            canvas.line(rows, canvas.fitted(text, rows.width));
        }
    });
    let text = &entries[selected].text;
    if rows_for(&text.full, inside.width) > 1 {
        canvas.text(below(inside, area.height + 1), text);
    }
}
