//! The bar at the foot of a screen, which shows a page's buttons with their keys.

use crate::app::page::{Button, Keys};
use crate::language::say;
use crate::preferences::{Command, Role};
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, below, indented, leftmost, top};
use crate::ui::layout::is_narrow;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;

/// The columns between two buttons, each of which reaches a column past its text.
const GAP: u16 = 2;
/// Takes the place of help while some buttons are left out.
fn more() -> Button {
    Button::new(Command::Help, say!("button-more"))
}

pub struct Bar {
    rows: Vec<Vec<KeyLabels>>,
    area: Rect,
}

/// A button as the terminal shows it: each of its keys, and after the last its label.
pub struct KeyLabels(Vec<(Option<Hotspot>, Line<'static>)>);

impl KeyLabels {
    pub fn of(canvas: &Canvas, button: Button) -> Self {
        let role = if button.is_enabled {
            Role::Accent
        } else {
            Role::Dim
        };
        let mut keys: Vec<(Option<Hotspot>, Line)> = Vec::new();
        for &command in button.keys.commands() {
            let key = canvas.styled(role, canvas.keys.key_name(command)).bold();
            let hotspot = if button == more() {
                Hotspot::MoreButtons
            } else {
                Hotspot::Command(command)
            };
            keys.push((button.is_enabled.then_some(hotspot), key.into()));
        }
        if let Some((_, line)) = keys.last_mut() {
            line.push_span(canvas.styled(Role::Dim, format!(" {}", button.label)));
        }
        Self(keys)
    }

    pub fn width(&self) -> u16 {
        let widths = self.0.iter().map(|(_, line)| line.width() as u16 + GAP);
        widths.sum::<u16>().saturating_sub(GAP)
    }

    /// Draws on the first row of `area`, from its left. All of its rows can be clicked.
    pub fn draw(self, canvas: &mut Canvas, mut area: Rect) {
        for (hotspot, line) in self.0 {
            let text = leftmost(area, line.width() as u16);
            canvas.line(text, line);
            if let Some(hotspot) = hotspot {
                canvas.hotspots.add(text.outer(Margin::new(1, 0)), hotspot);
            }
            area = indented(area, text.width + GAP);
        }
    }
}

impl Bar {
    /// Takes as few of the last rows of `room` as it needs, and leaves out the buttons that do not fit.
    pub fn new(canvas: &Canvas, buttons: &[Button], room: Rect) -> Self {
        let mut buttons = buttons.to_vec();
        // A narrow bar first does without the arrows that only move a cursor, as a pointer goes
        // straight to its target.
        let needs_arrows = canvas.has_hidden_cells || !is_narrow(canvas.area());
        if !needs_arrows && wrapped_into_rows(canvas, &buttons, room.width).len() > 1 {
            buttons.retain(|button| {
                button.keys != Keys::Arrows
                    && *button != Button::moving_up_and_down().enabled_if(button.is_enabled)
            });
        }
        let mut rows = wrapped_into_rows(canvas, &buttons, room.width);
        while rows.len() > room.height.into() && buttons.len() > 2 {
            // The last two, help and the way out, are always kept.
            buttons.remove(buttons.len() - 3);
            if let Some(help) = buttons.iter_mut().find(|button| **button == Button::help()) {
                *help = more();
            }
            rows = wrapped_into_rows(canvas, &buttons, room.width);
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
            for labels in row {
                let width = labels.width();
                labels.draw(canvas, area);
                area = indented(area, width + gap);
            }
        }
    }
}

fn wrapped_into_rows(canvas: &Canvas, buttons: &[Button], width: u16) -> Vec<Vec<KeyLabels>> {
    let mut rows: Vec<Vec<KeyLabels>> = Vec::new();
    let mut taken = 0;
    for &button in buttons {
        let labels = KeyLabels::of(canvas, button);
        taken += GAP + labels.width();
        match rows.last_mut() {
            Some(row) if taken <= width => row.push(labels),
            _ => {
                taken = labels.width();
                rows.push(vec![labels]);
            }
        }
    }
    rows
}
