//! The computer's face, with what it says.

use crate::app::page::Character;
use crate::language::say;
use crate::preferences::Role;
use crate::ui::art::portrait;
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, leftmost, top, wrapped};
use crate::words;
use ratatui::layout::{Constraint, Rect};
use ratatui::style::Style;

/// The ways to show a face, the largest first.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    LargePortrait,
    Portrait,
    SymbolsWithHat,
    Symbols,
}

impl Face {
    /// The faces that the terminal can show and that fit in `room`, the largest first.
    pub fn fitting(canvas: &Canvas, room: ScreenSize) -> impl Iterator<Item = Self> + use<> {
        let has_shades = canvas.palette.shades();
        let all = [
            Self::LargePortrait,
            Self::Portrait,
            Self::SymbolsWithHat,
            Self::Symbols,
        ];
        all.into_iter().filter(move |face| {
            let size = face.size();
            (has_shades || !face.is_painted())
                && size.width <= room.width
                && size.height <= room.height
        })
    }

    pub fn is_painted(self) -> bool {
        matches!(self, Self::LargePortrait | Self::Portrait)
    }

    pub fn size(self) -> ScreenSize {
        match self {
            Self::LargePortrait => {
                ScreenSize::new(2 * portrait::SIZE.width, 2 * portrait::SIZE.height)
            }
            Self::Portrait => portrait::SIZE,
            Self::SymbolsWithHat => ScreenSize::new(7, 2),
            Self::Symbols => ScreenSize::new(5, 1),
        }
    }

    /// Draws at the top left of `area`, and gives the part of it that is beside the face.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, character: &Character) -> Rect {
        let Character {
            level, expression, ..
        } = *character;
        let place = top(leftmost(area, self.size().width), self.size().height);
        if self.is_painted() {
            portrait::draw(canvas, place, level, expression);
        } else {
            let rows = words::face_in_symbols(level, expression).into_iter().rev();
            for (row, symbols) in place.rows().rev().zip(rows) {
                canvas.line(
                    row,
                    canvas.styled(Role::Accent, symbols).into_centered_line(),
                );
            }
        }
        indented(area, place.width + 1)
    }

    /// Draws the face over its line. Gives the part of `area` that is under the room for that.
    pub fn draw_over_line(self, canvas: &mut Canvas, area: Rect, character: &Character) -> Rect {
        let middle = area.centered_horizontally(Constraint::Length(self.size().width));
        self.draw(canvas, middle, character);
        let under = below(area, self.size().height);
        if let Some(line) = quoted_line(character) {
            canvas.centred_paragraph(under, style_of_speech(canvas), &line);
        }
        below(under, rows_for_line(character, area.width))
    }

    /// Draws the face beside its line. Gives the part of `area` that is under the room for both.
    pub fn draw_beside_line(self, canvas: &mut Canvas, area: Rect, character: &Character) -> Rect {
        let beside = self.draw(canvas, area, character);
        let rows = rows_for_line(character, beside.width);
        let spare_rows = self.size().height.saturating_sub(rows);
        draw_line(canvas, below(beside, spare_rows.div_ceil(2)), character);
        below(area, rows + spare_rows)
    }
}

/// The rows to keep for any line that may be spoken during a battle.
pub fn rows_for_line(character: &Character, width: u16) -> u16 {
    match width {
        _ if !character.may_speak => 0,
        words::LONGEST_LINE.. => 1,
        27.. => 2,
        20.. => 3,
        _ => 4,
    }
}

pub fn quoted_line(character: &Character) -> Option<String> {
    character
        .line
        .as_ref()
        .map(|line| say!("character-quoted", line))
}

pub fn draw_line(canvas: &mut Canvas, area: Rect, character: &Character) {
    let line = quoted_line(character).unwrap_or_default();
    for (index, text) in (0..).zip(wrapped(&line, area.width)) {
        let text = canvas
            .styled(Role::Text, text)
            .style(style_of_speech(canvas));
        canvas.line(below(area, index), text);
    }
}

fn style_of_speech(canvas: &Canvas) -> Style {
    canvas.palette.fg(Role::Accent).italic()
}
