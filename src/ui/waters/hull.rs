//! A ship seen from above, put together from a piece for each cell so that it can be any length.

use super::ShipLook;
use crate::game::{Orientation, Ship};
use crate::preferences::Role;
use crate::ui::art::Picture;
use crate::ui::canvas::ScreenSize;
use crate::ui::palette::{Palette, mix};
use crate::ui::pixels::Pixels;
use ratatui::style::Color;

const BRIGHT_WHITE: Color = Color::Indexed(15);

pub struct Hull {
    /// Pieces in a row: a stern, an after part, a middle, a fore part and a bow; or a whole boat.
    pieces: Picture,
    cells: i32,
    /// A cell's pixels along the ship, and across it.
    along: i32,
    across: i32,
    orientation: Orientation,
}

impl Hull {
    pub fn new(ship: &Ship, orientation: Orientation, cell: ScreenSize) -> Self {
        let name = ship.name().to_lowercase();
        let build = match ship.length() {
            1 => "boat",
            2 if name.contains("sub") => "midget",
            2 => "launch",
            _ if name.contains("carrier") => "carrier",
            _ if name.contains("sub") => "submarine",
            3 => "cruiser",
            _ => "gunship",
        };
        let (along, across) = match orientation {
            Orientation::Across => (cell.width, 2 * cell.height),
            Orientation::Down => (2 * cell.height, cell.width),
        };
        Self {
            pieces: Picture::for_cell(build, along),
            cells: ship.length() as i32,
            along: along.into(),
            across: across.into(),
            orientation,
        }
    }

    /// `visible` says how much of the ship shows, from its stern at 0 to its bow at 1.
    pub fn paint(
        &self,
        pixels: &mut Pixels,
        palette: &Palette,
        (x, y): (i32, i32),
        look: ShipLook,
        visible: impl Fn(f32) -> f32,
    ) {
        let [tower, deck, side, gun] = colours(palette, look);
        let length = self.cells * self.along;
        for (along, across) in
            (0..length).flat_map(|along| (0..self.across).map(move |across| (along, across)))
        {
            let colour = match self.pieces.at(
                self.piece(along / self.along) * self.along + along % self.along,
                across,
            ) {
                None => continue,
                Some(b't') => tower,
                Some(b's') => side,
                Some(b'g') => gun,
                Some(_) => deck,
            };
            let (x, y) = if self.orientation == Orientation::Across {
                (x + along, y + across)
            } else {
                (x + across, y + along)
            };
            let visible = visible(along as f32 / length as f32);
            if look != ShipLook::Sunk && across + 1 < self.across {
                let (right, down) = if self.orientation == Orientation::Across {
                    (0, 1)
                } else {
                    (1, 0)
                };
                pixels.tint(x + right, y + down, palette[Role::Wreck], 0.45 * visible);
            }
            pixels.tint(x, y, colour, visible);
        }
    }

    fn piece(&self, cell: i32) -> i32 {
        match cell {
            _ if self.cells <= 2 => cell,
            0 => 0,
            _ if cell == self.cells - 1 => 4,
            _ => 2 + (cell - (self.cells - 1) / 2).signum(),
        }
    }
}

/// The tower, the deck, the sides and the guns.
fn colours(palette: &Palette, look: ShipLook) -> [Color; 4] {
    let body = match look {
        ShipLook::Afloat => palette[Role::Ship],
        ShipLook::Held => palette[Role::Cursor],
        ShipLook::Refused => palette[Role::Hit],
        ShipLook::Sunk => {
            // Charred, with embers where its tower and guns stood.
            return [
                palette.mix(Role::Wreck, Role::Hit, 0.3),
                palette[Role::Wreck],
                palette.mix(Role::Wreck, Role::Ship, 0.14),
                palette.mix(Role::Wreck, Role::Hit, 0.15),
            ];
        }
    };
    let (light, dark) = match body {
        Color::Rgb(..) => (Color::Rgb(255, 255, 255), Color::Rgb(16, 24, 36)),
        _ => (BRIGHT_WHITE, palette[Role::ShipDark]),
    };
    [
        mix(body, light, 0.75),
        body,
        mix(body, dark, 0.3),
        mix(body, dark, 0.65),
    ]
}
