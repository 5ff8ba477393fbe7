//! What is written in a cell beside its mark: the ship that a hit names, the salvo of a shot, a
//! note, or a weapon's reach.

use super::{Viewport, Waters};
use crate::game::{Chart, Coord, Direction, Mark, Outcome};
use crate::model::Note;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, StyledText};
use ratatui::layout::Rect;
use ratatui::style::Style;
use unicode_width::UnicodeWidthStr;

#[derive(Clone)]
pub struct Label {
    pub at: Coord,
    /// The label's text, which is at most two columns wide.
    pub text: String,
    pub kind: LabelKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LabelKind {
    NamedHit,
    ScoringSalvo,
    MissedSalvo,
}

pub fn labels(chart: &Chart) -> Vec<Label> {
    let mut labels: Vec<Label> = Vec::new();
    for shot in chart.shots() {
        if let Outcome::HitOn(name) = &shot.outcome
            && let Some(ship) = chart.rules().ship_named(name)
        {
            labels.push(Label {
                at: shot.at,
                text: ship.letter().to_uppercase().take(1).collect(),
                kind: LabelKind::NamedHit,
            });
        }
    }
    for (number, (shots, totals)) in (1_usize..).zip(chart.salvos()) {
        let kind = if totals.hits.is_empty() {
            LabelKind::MissedSalvo
        } else {
            LabelKind::ScoringSalvo
        };
        labels.extend(shots.iter().map(|shot| Label {
            at: shot.at,
            text: salvo_number(number),
            kind,
        }));
    }
    labels
}

/// A salvo's number, cut to its last two digits.
pub fn salvo_number(number: usize) -> String {
    match number {
        ..100 => number.to_string(),
        _ => format!("{:02}", number % 100),
    }
}

impl Waters<'_> {
    /// Writes the labels and notes over a painted or a written board, clear of the
    /// cursor's corners.
    pub(super) fn draw_labels_and_notes(&self, canvas: &mut Canvas, view: Viewport) {
        let palette = canvas.palette;
        let is_low = view.cell.height == 1;
        for label in self.labels.iter().filter(|it| !self.is_animated(it.at)) {
            let Some((x, y)) = view.middle(label.at) else {
                continue;
            };
            let is_hit = self.marks[label.at] == Mark::Hit;
            let style = match label.kind {
                _ if is_hit => palette.patch(Role::Flame, Role::Hit).bold(),
                LabelKind::MissedSalvo => palette.fg(Role::Ripple).not_bold(),
                _ if palette.is_mono() => Style::new().bold().underlined(),
                _ => palette.fg(Role::Cursor).bold(),
            };
            let width = label.text.width() as u16;
            // A name stands at the foot of its fire, and two digits leave room for a note.
            let y = y + u16::from(is_hit && !is_low);
            let x = x - u16::from(width > 1 && view.cell.width == 3);
            let text = StyledText::styled(label.text.as_str(), style);
            canvas.render(text, Rect::new(x, y, width, 1));
        }
        for (&at, note) in &self.notes {
            let is_in_doubt = matches!(self.marks.get(at), Some(Mark::Unknown | Mark::Untold));
            let Some((x, y)) = view.middle(at).filter(|_| is_in_doubt) else {
                continue;
            };
            let place = match self.marks[at] {
                _ if !is_low => (x, y + 1),
                Mark::Untold => (x + 1, y),
                _ => (x, y),
            };
            match note {
                Note::Suspected => {
                    canvas.put(place, '!', palette.patch(Role::Flame, Role::Hit).bold())
                }
                Note::Clear => canvas.put(place, '-', palette.fg(Role::Miss).bold()),
            }
        }
    }

    /// Marks a weapon's reach and a sonar's contacts with symbols, so that they do not rely on
    /// colour. The odds keep their figures.
    pub(super) fn draw_reach_and_contacts(&self, canvas: &mut Canvas, view: Viewport) {
        let palette = canvas.palette;
        let pointer = match self.heading {
            Some(Direction::Right) => '▶',
            Some(Direction::Down) => '▼',
            Some(Direction::Left) => '◀',
            Some(Direction::Up) => '▲',
            None => '+',
        };
        let contacts = self.contacts.iter().map(|at| (at, '?', Role::Good));
        let reach = self.reach.iter().map(|at| (at, pointer, Role::Cursor));
        for (&at, symbol, role) in contacts.chain(reach) {
            let is_taken = self.has_ship_on(at)
                || (self.odds.is_some() && view.cell.height == 1 && role == Role::Good);
            if let Some((x, y)) = view
                .middle(at)
                .filter(|_| !is_taken && self.animations.is_empty())
            {
                let y = y + u16::from(self.odds.is_some() && view.cell.height > 1);
                canvas.put((x, y), symbol, palette.fg(role).bold());
            }
        }
    }

    pub(super) fn is_labelled(&self, at: Coord) -> bool {
        self.labels.iter().any(|label| label.at == at)
    }
}
