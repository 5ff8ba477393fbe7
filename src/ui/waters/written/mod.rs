//! A board in symbols.

mod animation;

use super::heat::HeatCell;
use super::{ShipLook, ShownShip, Viewport, Waters};
use crate::game::{Coord, Footprint, Mark, Orientation, Span};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, StyledText};
use crate::ui::palette::Palette;
use crate::ui::widgets::heat_scale;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::widgets::{Block, BorderType};

pub fn symbol(mark: Mark, palette: &Palette) -> char {
    match mark {
        _ if palette.is_ascii => mark.letter(),
        Mark::Unknown => '·',
        Mark::Clear => '-',
        Mark::Miss => '○',
        Mark::Hit => '◉',
        Mark::Sunk => '✕',
        Mark::Untold => '?',
        Mark::Land => '▲',
    }
}

fn upright_sides(plating: char) -> [char; 3] {
    match plating {
        '█' | '═' => ['▐', plating, '▌'],
        '─' => ['│', ' ', '│'],
        _ => [plating; 3],
    }
}

struct Pen<'a, 'c> {
    canvas: &'a mut Canvas<'c>,
    palette: &'a Palette,
    view: Viewport,
}

pub(super) fn draw(canvas: &mut Canvas, waters: &Waters, view: Viewport) {
    let palette = canvas.palette;
    let mut pen = Pen {
        canvas,
        palette,
        view,
    };
    for at in waters.marks.size().coords() {
        pen.shade(at, Style::new().bg(palette.water(at)));
        pen.write(
            at,
            0,
            symbol(Mark::Unknown, palette),
            palette.fg(Role::Ripple),
        );
    }
    let (held, down): (Vec<_>, Vec<_>) = (waters.ships.iter().zip(waters.shades()))
        .partition(|(shown, _)| matches!(shown.look, ShipLook::Held | ShipLook::Refused));
    for (shown, shade) in down {
        pen.ship(shown, shade);
    }
    for cell in waters.heat() {
        pen.odds(&cell, waters);
    }
    for at in waters.marks.size().coords() {
        pen.mark(at, waters.marks[at], waters.has_ship_on(at));
    }
    for (shown, _) in held {
        pen.ship(shown, 0);
    }

    for &at in &waters.latest {
        let ink = match waters.marks[at] {
            Mark::Hit => Role::Flame,
            Mark::Sunk => Role::Sunk,
            _ => Role::Miss,
        };
        let mut style = palette.fg(ink);
        if ink == Role::Sunk {
            style = style.bg(palette[Role::Wreck]);
        }
        pen.bracket(at, ['(', ')'], style);
    }
    for &at in &waters.aimed {
        pen.word(at, " + ", palette.patch(Role::Water, Role::Cursor).bold());
    }
    if let Some(at) = waters.cursor {
        if waters.odds.is_some() && waters.marks[at] == Mark::Unknown && !waters.aimed.contains(&at)
        {
            pen.write(
                at,
                0,
                if waters.is_best(at) {
                    '*'
                } else {
                    symbol(Mark::Unknown, palette)
                },
                Style::new(),
            );
        }
        pen.bracket(
            at,
            ['[', ']'],
            palette
                .fg(Role::Cursor)
                .bg(palette[Role::Water])
                .bold()
                .not_reversed(),
        );
    }
    for &animation in &waters.animations {
        pen.animation(waters, animation);
    }
}

impl Pen<'_, '_> {
    fn shade(&mut self, at: Coord, style: Style) {
        if let Some(rect) = self.view.rect(at) {
            self.canvas.buffer.set_style(rect, style);
        }
    }

    /// Writes `offset` characters from the middle of a cell.
    fn write(&mut self, at: Coord, offset: i16, symbol: char, style: Style) {
        if let Some((x, y)) = self.view.middle(at) {
            self.canvas
                .put((x.saturating_add_signed(offset), y), symbol, style);
        }
    }

    fn word(&mut self, at: Coord, word: &str, style: Style) {
        for (offset, symbol) in (-1..).zip(word.chars()) {
            self.write(at, offset, symbol, style);
        }
    }

    fn bracket(&mut self, at: Coord, [open, close]: [char; 2], style: Style) {
        self.write(at, -1, open, style);
        self.write(at, 1, close, style);
    }

    /// Writes a cell's chance. On a ship it takes the place of the letter, and keeps
    /// the deck's colours.
    fn odds(&mut self, cell: &HeatCell, waters: &Waters) {
        let is_best = waters.is_best(cell.at);
        let mut style = if waters.has_ship_on(cell.at) {
            self.palette.patch(Role::ShipDark, Role::Ship)
        } else {
            let style = heat_scale::style(self.palette, cell.heat);
            self.shade(cell.at, style);
            style
        };
        if is_best {
            style = style.bold().underlined();
        }
        let star = cell.star(is_best, self.view.cell.width);
        self.word(cell.at, &format!("{}{star}", cell.figure), style);
    }

    fn mark(&mut self, at: Coord, mark: Mark, is_on_a_ship: bool) {
        let palette = self.palette;
        let symbol = symbol(mark, self.palette);
        match mark {
            Mark::Unknown => {}
            Mark::Untold => self.write(at, 0, symbol, palette.fg(Role::Miss)),
            Mark::Land => {
                let style = palette.fg(Role::Shore).bg(palette[Role::Land]);
                self.shade(at, style);
                self.word(at, &String::from_iter([symbol; 3]), style);
            }
            Mark::Clear => {
                self.shade(
                    at,
                    Style::new().bg(palette.mix(Role::Water, Role::Background, 0.55)),
                );
                self.write(at, 0, symbol, palette.fg(Role::Ripple));
            }
            Mark::Miss => self.write(at, 0, symbol, palette.fg(Role::Miss).bold()),
            Mark::Sunk => self.write(
                at,
                0,
                symbol,
                palette
                    .fg(Role::Sunk)
                    .bg(palette[Role::Wreck])
                    .bold()
                    .not_reversed(),
            ),
            Mark::Hit if is_on_a_ship && palette.is_mono() => {
                self.write(at, 0, symbol, Style::new().bold().not_reversed())
            }
            Mark::Hit => self.word(
                at,
                &format!(" {symbol} "),
                palette.patch(Role::Flame, Role::Hit).bold(),
            ),
        }
    }

    fn ship(&mut self, shown: &ShownShip, shade: usize) {
        let palette = self.palette;
        let (deck, ink) = match shown.look {
            ShipLook::Afloat => (Role::Ship, Role::ShipDark),
            ShipLook::NearlySunk => (Role::Bad, Role::ShipDark),
            ShipLook::Sunk => (Role::Wreck, Role::Sunk),
            ShipLook::Held => (Role::Cursor, Role::Water),
            ShipLook::Refused => (Role::Hit, Role::Flame),
        };
        // Without colour a wreck is an outline, and a ship in hand has a texture of its own.
        let plating = match shown.look {
            ShipLook::Sunk if !palette.paints() => '─',
            ShipLook::Held if !palette.paints() => '▓',
            ShipLook::Refused if !palette.paints() => '!',
            // With one row to a cell there is no water between two ships that touch.
            _ if shade > 0 && self.view.cell.height == 1 => ['▒', '░'][(shade - 1) % 2],
            _ if palette.is_ascii => '═',
            _ => '█',
        };
        let solid = if palette.is_ascii && !palette.is_mono() {
            palette.patch(ink, deck)
        } else {
            palette.fg(deck)
        };
        match shown.place.span() {
            Some(span) => self.straight_hull(span, plating, solid),
            None => self.bent_hull(shown.place, plating, solid),
        }
        let letter = if matches!(shown.look, ShipLook::Refused | ShipLook::NearlySunk) {
            '!'
        } else {
            shown.ship.letter()
        };
        let letter = StyledText::styled(letter.to_string(), palette.patch(ink, deck).bold());
        for at in shown.place.cells() {
            if let Some((x, y)) = self.view.middle(at) {
                self.canvas.render(letter.clone(), Rect::new(x, y, 2, 1));
            }
        }
    }

    /// Draws plating round each letter of a shaped ship, and on to the next cell where
    /// the ship goes on.
    fn bent_hull(&mut self, place: Footprint, plating: char, solid: Style) {
        for at in place.cells() {
            let Some((rect, (x, y))) = self.view.rect(at).zip(self.view.middle(at)) else {
                continue;
            };
            let joins = |rows: isize, columns: isize| {
                at.offset(rows, columns)
                    .is_some_and(|it| place.contains(it))
            };
            let left = if joins(0, -1) { rect.left() } else { x - 1 };
            let right = if joins(0, 1) { rect.right() } else { x + 2 };
            for x in left..right {
                self.canvas.put((x, y), plating, solid);
            }
            let top = if joins(-1, 0) { rect.top() } else { y };
            let bottom = if joins(1, 0) { rect.bottom() } else { y + 1 };
            for row in (top..bottom).filter(|&row| row != y) {
                for (x, symbol) in (x - 1..).zip(upright_sides(plating)) {
                    self.canvas.put((x, row), symbol, solid);
                }
            }
        }
    }

    fn straight_hull(&mut self, span: Span, plating: char, solid: Style) {
        let is_across = span.orientation() == Orientation::Across;
        if self.view.cell.height > 2
            && let Some(stern) = self.view.rect(span.start())
            && let Some(bow) = self.view.rect(span.end())
        {
            self.outline(stern.union(bow), span.orientation(), plating, solid);
        }
        for at in span.cells() {
            let Some((rect, (x, y))) = self.view.rect(at).zip(self.view.middle(at)) else {
                continue;
            };
            if self.view.cell.height <= 2 && is_across {
                for x in rect.left()..rect.right() {
                    self.canvas.put((x, y), plating, solid);
                }
                if at == span.start() {
                    self.canvas.put((rect.x, y), '◀', solid);
                }
                if at == span.end() {
                    self.canvas.put((rect.right() - 1, y), '▶', solid);
                }
            } else if self.view.cell.height <= 2 {
                let sides = upright_sides(plating);
                for y in (rect.top()..rect.bottom()).filter(|&row| row == y || at != span.end()) {
                    for (x, symbol) in (x - 1..).zip(sides) {
                        self.canvas.put((x, y), symbol, solid);
                    }
                }
            }
        }
    }

    /// In cells with room for it, a ship is a box with a pointed bow.
    fn outline(&mut self, area: Rect, orientation: Orientation, plating: char, style: Style) {
        if matches!(plating, '▓' | '!') {
            for at in area.positions() {
                self.canvas.put(at, plating, style);
            }
        }
        let lines = if plating == '─' {
            BorderType::Rounded
        } else {
            BorderType::Thick
        };
        self.canvas
            .render(Block::bordered().border_type(lines).style(style), area);
        match orientation {
            Orientation::Across => self.canvas.put(
                (area.right() - 1, area.y + (area.height - 1) / 2),
                '▶',
                style,
            ),
            Orientation::Down => self.canvas.put(
                (area.x + (area.width - 1) / 2, area.bottom() - 1),
                '▼',
                style,
            ),
        }
    }
}

impl Waters<'_> {
    fn is_open_water(&self, at: Coord) -> bool {
        self.marks.get(at).is_some_and(|mark| mark.is_open()) && !self.has_ship_on(at)
    }
}
