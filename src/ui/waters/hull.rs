//! A ship seen from above.

use super::{ShipLook, bent_hull};
use crate::game::{Shape, Ship};
use crate::preferences::Role;
use crate::ui::art::ship_art::ShipArt;
use crate::ui::canvas::ScreenSize;
use crate::ui::canvas::pixels::Pixels;
use crate::ui::palette::{BRIGHT_WHITE, Palette, SHADOW, mix};
use ratatui::style::Color;

pub struct Hull {
    /// The pixels from the corner of the ship's box, each with its letter.
    pixels: Vec<(i32, i32, u8)>,
    /// The box's pixels along the ship's longer side.
    length: i32,
    /// A cell's pixels across the ship.
    beam: i32,
    is_upright: bool,
}

impl Hull {
    /// The hull of `ship`, lying as `shape` does.
    pub fn new(ship: &Ship, shape: Shape, cell: ScreenSize) -> Self {
        let is_upright = shape.height() > shape.width();
        let (along, across) = if is_upright {
            (2 * cell.height, cell.width)
        } else {
            (cell.width, 2 * cell.height)
        };
        // An upright ship is the same picture with its rows for columns.
        let lying = if is_upright {
            shape.turned().mirrored()
        } else {
            shape
        };
        let pixels = if shape.is_straight() {
            ShipArt::from_above(ship, along).pixels().collect()
        } else {
            bent_hull::pixels(lying, along.into(), across.into())
        };
        Self {
            pixels,
            length: lying.width() as i32 * i32::from(along),
            beam: across.into(),
            is_upright,
        }
    }

    /// Paints the hull with an `opacity` from 0 to 1.
    pub fn paint(
        &self,
        pixels: &mut Pixels,
        palette: &Palette,
        corner: (i32, i32),
        look: ShipLook,
        opacity: f32,
    ) {
        let colours = HullColours::new(palette, look);
        for &(along, across, letter) in &self.pixels {
            if look != ShipLook::Sunk && (across + 1) % self.beam != 0 {
                let (x, y) = self.position(corner, along, across + 1);
                pixels.tint(x, y, SHADOW, 0.35 * opacity);
            }
            let (x, y) = self.position(corner, along, across);
            pixels.tint(x, y, colours.of(letter), opacity);
        }
    }

    /// The ship breaks amidships, and its halves drift apart and go under from the break outwards.
    pub fn paint_breaking(
        &self,
        pixels: &mut Pixels,
        palette: &Palette,
        corner: (i32, i32),
        progress: f32,
    ) {
        let colours = HullColours::new(palette, ShipLook::Afloat);
        let drift = (progress * 3.0).min(1.0) * (self.beam as f32 / 3.0);
        for &(along, across, letter) in &self.pixels {
            let share = (along as f32 + 0.5) / self.length as f32;
            let outwards = (share - 0.5).signum();
            // Each half swings about its own end, so the gap is widest at the break.
            let swing = outwards * drift * (1.0 - 2.0 * (share - 0.5).abs());
            let (x, y) = self.position(
                corner,
                along + (outwards * drift).round() as i32,
                across + swing.round() as i32,
            );
            pixels.tint(x, y, colours.of(letter), 1.0 - submerged(share, progress));
        }
    }

    fn position(&self, (x, y): (i32, i32), along: i32, across: i32) -> (i32, i32) {
        if self.is_upright {
            (x + across, y + along)
        } else {
            (x + along, y + across)
        }
    }
}

/// How far under the water a part of a sinking ship is, `along` being 0 at its stern and 1 at its
/// bow.
pub fn submerged(along: f32, progress: f32) -> f32 {
    let from_the_break = 2.0 * (along - 0.5).abs();
    ((progress - 0.4 - 0.35 * from_the_break) / 0.2).clamp(0.0, 1.0)
}

struct HullColours {
    tower: Color,
    deck: Color,
    side: Color,
    gun: Color,
}

impl HullColours {
    fn new(palette: &Palette, look: ShipLook) -> Self {
        let deck = match look {
            ShipLook::Afloat => palette[Role::Ship],
            ShipLook::NearlySunk => palette.mix(Role::Ship, Role::Hit, 0.6),
            ShipLook::Held => palette[Role::Cursor],
            ShipLook::Refused => palette[Role::Hit],
            ShipLook::Sunk => return Self::charred(palette),
        };
        let (light, dark) = match deck {
            Color::Rgb(..) => (Color::Rgb(255, 255, 255), SHADOW),
            _ => (BRIGHT_WHITE, palette[Role::ShipDark]),
        };
        Self {
            tower: mix(deck, light, 0.75),
            deck,
            side: mix(deck, dark, 0.3),
            gun: mix(deck, dark, 0.65),
        }
    }

    /// A wreck's colours, which still glow where the tower and the guns stood.
    fn charred(palette: &Palette) -> Self {
        Self {
            tower: palette.mix(Role::Wreck, Role::Hit, 0.3),
            deck: palette[Role::Wreck],
            side: palette.mix(Role::Wreck, Role::Ship, 0.14),
            gun: palette.mix(Role::Wreck, Role::Hit, 0.15),
        }
    }

    fn of(&self, letter: u8) -> Color {
        match letter {
            b't' => self.tower,
            b's' => self.side,
            b'g' => self.gun,
            _ => self.deck,
        }
    }
}
