//! The difference between two frames, as bytes for a terminal.
//!
//! ratatui's backend sends both colours whenever either changes, which nearly doubles a painted
//! frame. It also writes the first 16 colours in a form that a terminal with only 16 does not know.

use crossterm::cursor::MoveTo;
use crossterm::queue;
use ratatui::buffer::{Buffer, Cell};
use ratatui::style::{Color, Modifier};
use std::io::{self, Write};

const RESET: &[u8] = b"\x1b[m";
/// The code for a black foreground. The codes of the other colours are counted from it.
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;
const MODIFIER_CODES: [(Modifier, u8); 3] = [
    (Modifier::BOLD, 1),
    (Modifier::UNDERLINED, 4),
    (Modifier::REVERSED, 7),
];

/// Writes the cells in which `next` differs from `shown`. The output begins and ends in the
/// terminal's default style.
pub fn write_changes(bytes: &mut Vec<u8>, shown: &Buffer, next: &Buffer) -> io::Result<()> {
    let mut pen = CurrentStyle::default();
    let mut cursor: Option<(u16, u16)> = None;
    for (x, y, cell) in shown.diff_iter(next) {
        if cursor != Some((x, y)) {
            queue!(bytes, MoveTo(x, y))?;
        }
        pen.change_for(cell, bytes);
        bytes.write_all(cell.symbol().as_bytes())?;
        cursor = Some((x + 1, y));
    }
    bytes.write_all(RESET)
}

/// The style that the terminal is writing in.
#[derive(Default)]
struct CurrentStyle {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

impl CurrentStyle {
    fn change_for(&mut self, cell: &Cell, bytes: &mut Vec<u8>) {
        if cell.modifier != self.modifier {
            write_modifier(bytes, cell.modifier);
            *self = Self {
                modifier: cell.modifier,
                ..Self::default()
            };
        }
        let shows_foreground = cell.symbol() != " " || !cell.modifier.is_empty();
        if shows_foreground && cell.fg != self.foreground {
            write_colour(bytes, FOREGROUND, cell.fg);
            self.foreground = cell.fg;
        }
        if cell.bg != self.background {
            write_colour(bytes, BACKGROUND, cell.bg);
            self.background = cell.bg;
        }
    }
}

/// Setting the modifier resets both colours too.
fn write_modifier(bytes: &mut Vec<u8>, modifier: Modifier) {
    bytes.extend_from_slice(RESET);
    for (part, code) in MODIFIER_CODES {
        if modifier.contains(part) {
            write_codes(bytes, &[code]);
        }
    }
}

fn write_colour(bytes: &mut Vec<u8>, layer: u8, colour: Color) {
    let bright = layer + 60;
    let extended = layer + 8;
    let default = layer + 9;
    match colour {
        Color::Indexed(index @ ..8) => write_codes(bytes, &[layer + index]),
        Color::Indexed(index @ 8..16) => write_codes(bytes, &[bright + index - 8]),
        Color::Indexed(index) => write_codes(bytes, &[extended, 5, index]),
        Color::Rgb(red, green, blue) => write_codes(bytes, &[extended, 2, red, green, blue]),
        // A palette has no colours by name.
        _ => write_codes(bytes, &[default]),
    }
}

/// Writes a style's codes by hand, as a painted frame has thousands and `write!` is too slow.
fn write_codes(bytes: &mut Vec<u8>, codes: &[u8]) {
    bytes.extend_from_slice(b"\x1b[");
    for (index, &code) in codes.iter().enumerate() {
        if index > 0 {
            bytes.push(b';');
        }
        if code >= 100 {
            bytes.push(b'0' + code / 100);
        }
        if code >= 10 {
            bytes.push(b'0' + code / 10 % 10);
        }
        bytes.push(b'0' + code % 10);
    }
    bytes.push(b'm');
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::for_all;
    use proptest::prelude::*;
    use proptest::sample::select;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    const AREA: Rect = Rect::new(0, 0, 6, 3);

    fn any_frame() -> impl Strategy<Value = Buffer> {
        let colour = || {
            prop_oneof![
                Just(Color::Reset),
                select(&[0, 7, 8, 15, 16, 255]).prop_map(Color::Indexed),
                (0..2_u8).prop_map(|blue| Color::Rgb(255, 128, blue)),
            ]
        };
        let modifier = select(vec![
            Modifier::empty(),
            Modifier::empty(),
            Modifier::BOLD,
            Modifier::UNDERLINED,
            Modifier::BOLD | Modifier::REVERSED,
        ]);
        let cell = (select(&[" ", " ", "a", "▀"]), colour(), colour(), modifier);
        prop::collection::vec(cell, AREA.area() as usize).prop_map(|cells| {
            let mut frame = Buffer::empty(AREA);
            for (cell, (symbol, fg, bg, modifier)) in frame.content.iter_mut().zip(cells) {
                let style = Style::new().fg(fg).bg(bg).add_modifier(modifier);
                cell.set_symbol(symbol).set_style(style);
            }
            frame
        })
    }

    fn as_ratatui(colour: vt100::Color) -> Color {
        match colour {
            vt100::Color::Default => Color::Reset,
            vt100::Color::Idx(index) => Color::Indexed(index),
            vt100::Color::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
        }
    }

    #[test]
    fn a_terminal_that_is_sent_the_changes_shows_the_next_frame() {
        for_all(200, (any_frame(), any_frame()), |(shown, next)| {
            let mut bytes = Vec::new();
            write_changes(&mut bytes, &Buffer::empty(AREA), &shown).unwrap();
            write_changes(&mut bytes, &shown, &next).unwrap();
            let mut terminal = vt100::Parser::default();
            terminal.process(&bytes);
            for at in AREA.positions() {
                let wanted = &next[at];
                let cell = terminal.screen().cell(at.y, at.x).unwrap();
                assert_eq!(cell.contents().trim(), wanted.symbol().trim());
                assert_eq!(as_ratatui(cell.bgcolor()), wanted.bg);
                assert_eq!(
                    [cell.bold(), cell.underline(), cell.inverse()],
                    MODIFIER_CODES.map(|(part, _)| wanted.modifier.contains(part))
                );
                if wanted.symbol() != " " || cell.inverse() || cell.underline() {
                    assert_eq!(as_ratatui(cell.fgcolor()), wanted.fg);
                }
            }
        });
    }

    #[test]
    fn only_a_colour_that_changes_is_sent_and_the_first_sixteen_have_their_basic_codes() {
        let mut next = Buffer::empty(AREA);
        let on_blue = Style::new().bg(Color::Indexed(4));
        next.set_string(0, 0, "a", on_blue.fg(Color::Indexed(9)));
        next.set_string(1, 0, " b", on_blue.fg(Color::Indexed(1)));
        let mut bytes = Vec::new();
        write_changes(&mut bytes, &Buffer::empty(AREA), &next).unwrap();
        assert_eq!(bytes, b"\x1b[1;1H\x1b[91m\x1b[44ma \x1b[31mb\x1b[m");
    }
}
