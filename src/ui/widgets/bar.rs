//! The bar at the foot of a screen, in which each hint of a key is a button.

use super::chrome::{ARROWS, HELP, Hint, MOVE, key_name};
use crate::preferences::Role;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, below, indented, leftmost, top};
use crate::ui::layout::is_narrow;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

/// Between two buttons, each of which reaches a column past its text.
const GAP: u16 = 2;
/// Takes the place of the hint for help while some hints are left out.
const MORE: Hint = (HELP.0, "more");

pub struct Bar {
    rows: Vec<Vec<Buttons>>,
    area: Rect,
}

/// The button of each key of a hint. The last has the label.
pub struct Buttons(Vec<(Hotspot, Line<'static>)>);

impl Buttons {
    pub fn of(canvas: &Canvas, hint: Hint) -> Self {
        let (commands, label) = hint;
        let mut buttons: Vec<(Hotspot, Line)> = Vec::new();
        for &command in commands {
            let key = canvas
                .styled(Role::Accent, key_name(canvas, command))
                .bold();
            let hotspot = if hint == MORE {
                Hotspot::MoreButtons
            } else {
                Hotspot::Command(command)
            };
            buttons.push((hotspot, key.into()));
        }
        if let Some((_, line)) = buttons.last_mut() {
            line.push_span(canvas.styled(Role::Dim, format!(" {label}")));
        }
        Self(buttons)
    }

    pub fn width(&self) -> u16 {
        let widths = self.0.iter().map(|(_, line)| line.width() as u16 + GAP);
        widths.sum::<u16>().saturating_sub(GAP)
    }

    /// From the left of `area`, on its first row. They can be clicked on all of its rows.
    pub fn draw(self, canvas: &mut Canvas, mut area: Rect) {
        for (hotspot, line) in self.0 {
            let text = leftmost(area, line.width() as u16);
            canvas.line(text, line);
            canvas.hotspots.add(text.outer(Margin::new(1, 0)), hotspot);
            area = indented(area, text.width + GAP);
        }
    }
}

impl Bar {
    /// On as few of the last rows of `room` as it needs, without the hints that do not fit.
    pub fn new(canvas: &Canvas, hints: &[Hint], room: Rect) -> Self {
        let mut hints = hints.to_vec();
        // A narrow bar first does without the arrows that only move a cursor, as a pointer goes
        // straight to its target.
        let needs_arrows = canvas.has_hidden_cells || !is_narrow(canvas.area());
        if !needs_arrows && flowed(canvas, &hints, room.width).len() > 1 {
            hints.retain(|hint| hint.0 != ARROWS && *hint != MOVE);
        }
        let mut rows = flowed(canvas, &hints, room.width);
        while rows.len() > room.height.into() && hints.len() > 2 {
            // The last two, help and the way out, are always kept.
            hints.remove(hints.len() - 3);
            if let Some(help) = hints.iter_mut().find(|hint| **hint == HELP) {
                *help = MORE;
            }
            rows = flowed(canvas, &hints, room.width);
        }
        let area = below(room, room.height.saturating_sub(rows.len() as u16));
        Self { rows, area }
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    pub fn draw(self, canvas: &mut Canvas) {
        for (index, row) in (0..).zip(self.rows) {
            let mut area = top(below(self.area, index), 1);
            let roomy_width: u16 = row.iter().map(|it| it.width() + GAP + 1).sum();
            let gap = GAP + u16::from(roomy_width <= area.width + GAP + 1);
            for buttons in row {
                let width = buttons.width();
                buttons.draw(canvas, area);
                area = indented(area, width + gap);
            }
        }
    }
}

fn flowed(canvas: &Canvas, hints: &[Hint], width: u16) -> Vec<Vec<Buttons>> {
    let mut rows: Vec<Vec<Buttons>> = Vec::new();
    let mut taken = 0;
    for &hint in hints {
        let buttons = Buttons::of(canvas, hint);
        taken += GAP + buttons.width();
        match rows.last_mut() {
            Some(row) if taken <= width => row.push(buttons),
            _ => {
                taken = buttons.width();
                rows.push(vec![buttons]);
            }
        }
    }
    rows
}
