//! A theme's colours as this terminal can show them.

use crate::game::Coord;
use crate::preferences::{Colour, Colours, Role, Settings, Theme};
use ratatui::buffer::Buffer;
use ratatui::style::{Color, Style};
use std::ops::Index;
use strum::EnumCount;
use unicode_width::UnicodeWidthStr;

pub const BRIGHT_WHITE: Color = Color::Indexed(15);

/// What colours are darkened with, in every theme.
pub const SHADOW: Color = Color::Rgb(16, 24, 36);

/// How many colours the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColourDepth {
    Mono,
    Basic,
    Indexed,
    Rgb,
}

/// What a terminal can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub colours: ColourDepth,
    pub has_unicode: bool,
}

impl Capabilities {
    pub fn overridden_by(self, settings: &Settings) -> Self {
        Self {
            colours: match settings.colours {
                Colours::Auto => self.colours,
                Colours::None => ColourDepth::Mono,
                Colours::Basic => ColourDepth::Basic,
                Colours::Indexed => ColourDepth::Indexed,
                Colours::Full => ColourDepth::Rgb,
            },
            has_unicode: settings.ascii.map_or(self.has_unicode, |ascii| !ascii),
        }
    }
}

pub struct Palette {
    colours: [Color; Role::COUNT],
    depth: ColourDepth,
    pub is_ascii: bool,
}

impl Index<Role> for Palette {
    type Output = Color;

    fn index(&self, role: Role) -> &Color {
        &self.colours[role as usize]
    }
}

impl Palette {
    pub fn new(theme: &Theme, depth: ColourDepth, is_ascii: bool) -> Self {
        let has_rgb = theme
            .colours
            .iter()
            .any(|colour| matches!(colour, Colour::Rgb(..)));
        let mut colours = theme.colours;
        if depth == ColourDepth::Basic
            && has_rgb
            && let Some(basic) = Theme::built_in(Theme::TERMINAL)
        {
            colours = basic.colours;
        }
        let colours = colours.map(|colour| match colour {
            _ if depth == ColourDepth::Mono => Color::Reset,
            Colour::Default => Color::Reset,
            Colour::Ansi(index) => Color::Indexed(index),
            Colour::Rgb(red, green, blue) => Color::Rgb(red, green, blue),
        });
        Self {
            colours,
            depth,
            is_ascii,
        }
    }

    pub fn is_mono(&self) -> bool {
        self.depth == ColourDepth::Mono
    }

    /// Whether pictures can be painted in coloured half blocks.
    pub fn paints(&self) -> bool {
        !self.is_ascii && !self.is_mono()
    }

    /// Whether pictures can have gradients.
    pub fn shades(&self) -> bool {
        self.paints() && matches!(self[Role::Sky], Color::Rgb(..))
    }

    /// Whether even faint differences of shade will show.
    pub fn is_subtle(&self) -> bool {
        self.shades() && self.depth == ColourDepth::Rgb
    }

    pub fn fg(&self, role: Role) -> Style {
        Style::new().fg(self[role])
    }

    /// Ink on a solid patch, which without colour is reverse video.
    pub fn patch(&self, ink: Role, paper: Role) -> Style {
        if self.is_mono() {
            Style::new().reversed()
        } else {
            self.fg(ink).bg(self[paper])
        }
    }

    /// The selected entry of a list. Reverse video works in every theme and on every background.
    pub fn selection(&self) -> Style {
        self.fg(Role::Accent).reversed().bold()
    }

    pub fn mix(&self, from: Role, to: Role, share: f32) -> Color {
        mix(self[from], self[to], share)
    }

    /// Open water, which is chequered.
    pub fn water(&self, at: Coord) -> Color {
        if (at.row() + at.column()).is_multiple_of(2) {
            self[Role::Water]
        } else {
            self[Role::WaterAlt]
        }
    }

    /// The colour of a letter in `assets/art/marks.txt`.
    pub fn of_mark(&self, letter: u8) -> Color {
        match letter {
            // Misses are the most numerous marks, so they are the least bright.
            b'm' => self.mix(Role::Water, Role::Miss, 0.55),
            b'h' => self[Role::Hit],
            b'o' => self.mix(Role::Hit, Role::Flame, 0.45),
            b'f' => self[Role::Flame],
            b'x' if self.shades() => self[Role::Sunk],
            b'x' => self[Role::Hit],
            b'e' => self.mix(Role::Wreck, Role::Hit, 0.6),
            b'c' => self[Role::Cursor],
            _ => self[Role::Ripple],
        }
    }

    /// Brings a finished frame within what the terminal can show.
    pub fn finish(&self, buffer: &mut Buffer) {
        simplify_emoji(buffer);
        if self.depth == ColourDepth::Indexed {
            let mut ink = remembering_last(indexed);
            let mut paper = remembering_last(indexed);
            for cell in &mut buffer.content {
                cell.fg = ink(cell.fg);
                cell.bg = paper(cell.bg);
            }
        }
        for cell in buffer
            .content
            .iter_mut()
            .filter(|cell| self.is_ascii && !cell.symbol().is_ascii())
        {
            cell.set_char(cell.symbol().chars().next().map_or('?', ascii));
        }
    }
}

/// Blends `share` of `to` into `from`. Colours that are not RGB cannot be blended, so the nearer
/// one is taken.
#[inline]
pub fn mix(from: Color, to: Color, share: f32) -> Color {
    let between = |from: u8, to: u8| {
        (f32::from(from) + (f32::from(to) - f32::from(from)) * share.clamp(0.0, 1.0)) as u8
    };
    match (from, to) {
        (Color::Rgb(r, g, b), Color::Rgb(red, green, blue)) => {
            Color::Rgb(between(r, red), between(g, green), between(b, blue))
        }
        _ if share < 0.5 => from,
        _ => to,
    }
}

/// Caches the last result of `convert`, as most cells have the colours of the cell before them.
fn remembering_last(convert: impl Fn(Color) -> Color) -> impl FnMut(Color) -> Color {
    let mut last = (Color::Reset, convert(Color::Reset));
    move |colour| {
        if colour != last.0 {
            last = (colour, convert(colour));
        }
        last.1
    }
}

/// The nearest of the 256 colours: from the grey ramp if it is nearly grey, else from the cube.
fn indexed(colour: Color) -> Color {
    let Color::Rgb(red, green, blue) = colour else {
        return colour;
    };
    let darkest = red.min(green).min(blue);
    let brightest = red.max(green).max(blue);
    let level = |channel: u8| match channel {
        // The cube's first step is a long one, and rounding a weak channel up would change the hue.
        ..48 => 0,
        48..80 if channel < brightest - 24 => 0,
        48..115 => 1,
        _ => (channel - 35) / 40,
    };
    let grey = ((u16::from(red) + u16::from(green) + u16::from(blue)) / 3) as u8;
    if brightest - darkest < 36 && (4..243).contains(&grey) {
        return Color::Indexed(232 + (grey - 3) / 10);
    }
    Color::Indexed(16 + 36 * level(red) + 6 * level(green) + level(blue))
}

fn ascii(symbol: char) -> char {
    const STAND_INS: [(&str, char); 15] = [
        ("─░", '-'),
        ("━═", '='),
        ("│┃▐▌", '|'),
        ("╭╮╰╯┌┐└┘┏┓┗┛", '+'),
        ("·…▁", '.'),
        ("▒▂▃", ':'),
        ("●•★▓▅▆", '*'),
        ("█■▇", '#'),
        ("▀", '"'),
        ("▄", 'm'),
        ("✕×", 'x'),
        ("◀←‹", '<'),
        ("▶→›", '>'),
        ("▲↑", '^'),
        ("▼↓", 'v'),
    ];
    STAND_INS
        .iter()
        .find(|(symbols, _)| symbols.contains(symbol))
        .map_or('?', |&(_, stand_in)| stand_in)
}

#[cfg(test)]
mod tests;

/// Terminals disagree on the width of an emoji made of several characters, and a row shifts where
/// one does. Each is drawn as its first character, on which they agree.
fn simplify_emoji(buffer: &mut Buffer) {
    let row_length = usize::from(buffer.area.width).max(1);
    for row in buffer.content.chunks_mut(row_length) {
        for x in 0..row.len() {
            let symbol = row[x].symbol();
            // No single character of a frame's own is this long, so nearly every cell stops here.
            if symbol.len() <= 3 || !symbol.contains(joins_emoji) {
                continue;
            }
            let width = symbol.width();
            let first = symbol.chars().next().unwrap_or(' ');
            row[x].set_char(first);
            let style = row[x].style();
            for hidden in row.iter_mut().skip(x + 1).take(width.saturating_sub(1)) {
                hidden.set_char(' ').set_style(style);
            }
        }
    }
}

/// Whether `character` is a joiner, a variation selector, a skin tone or a tag.
fn joins_emoji(character: char) -> bool {
    matches!(
        character,
        '\u{200d}' | '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{e0020}'..='\u{e007f}'
    )
}
