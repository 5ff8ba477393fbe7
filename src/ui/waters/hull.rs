//! A ship seen from above, drawn by rule so that any length suits any size of cell.

use super::Look;
use crate::game::{Orientation, Ship};
use crate::model::Role;
use crate::ui::palette::{Palette, mix};
use crate::ui::pixels::Pixels;
use ratatui::style::Color;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Build {
    Carrier,
    Submarine,
    Gunship,
}

/// From the lightest to the darkest.
#[derive(Clone, Copy)]
enum Part {
    Tower,
    Deck,
    Side,
    Gun,
}

pub struct Hull {
    build: Build,
    cells: i32,
    /// A cell's side, in pixels.
    side: i32,
    orientation: Orientation,
}

impl Hull {
    pub fn new(ship: &Ship, orientation: Orientation, side: u16) -> Self {
        let name = ship.name().to_lowercase();
        let build = match ship.length() {
            3.. if name.contains("carrier") => Build::Carrier,
            _ if name.contains("sub") => Build::Submarine,
            _ => Build::Gunship,
        };
        Self {
            build,
            cells: ship.length() as i32,
            side: side.into(),
            orientation,
        }
    }

    /// `visible` says how much of the ship shows, from its stern at 0 to its bow at 1.
    pub fn paint(
        &self,
        pixels: &mut Pixels,
        palette: &Palette,
        (x, y): (i32, i32),
        look: Look,
        visible: impl Fn(f32) -> f32,
    ) {
        let colours = colours(palette, look);
        let length = self.cells * self.side;
        for (along, across) in
            (0..length).flat_map(|along| (0..self.side).map(move |across| (along, across)))
        {
            let Some(part) = self.part(
                along as f32 + 0.5,
                across as f32 + 0.5 - self.side as f32 / 2.0,
            ) else {
                continue;
            };
            let (x, y) = if self.orientation == Orientation::Across {
                (x + along, y + across)
            } else {
                (x + across, y + along)
            };
            let visible = visible(along as f32 / length as f32);
            if look != Look::Sunk && self.side > 4 {
                pixels.tint(x + 1, y + 1, palette[Role::Wreck], 0.4 * visible);
            }
            pixels.tint(x, y, colours[part as usize], visible);
        }
    }

    /// What is at `along` pixels from the stern and `across` from the keel.
    fn part(&self, along: f32, across: f32) -> Option<Part> {
        let (side, length) = (self.side as f32, (self.cells * self.side) as f32);
        let widest = side / 2.0 - (self.side / 6) as f32;
        let (bow, stern) = match self.build {
            Build::Carrier => (0.6 * side, 0.2 * side),
            Build::Submarine => (0.6 * side, 0.9 * side),
            Build::Gunship => (1.1 * side, 0.4 * side),
        };
        let taper = |from_end: f32, over: f32| {
            1.0 - 0.8 * (1.0 - from_end / over.min(length / 2.0)).max(0.0).powi(2)
        };
        let beam = widest * taper(length - along, bow).min(taper(along + 0.1 * side, stern));
        let (off_keel, amidships) = (across.abs(), along - length / 2.0);
        if off_keel > beam.max(0.6) {
            return None;
        }
        let is_edge = off_keel > beam - 1.0 || along < 1.0;
        let keel = (side / 8.0).max(1.0);
        Some(match self.build {
            Build::Carrier
                if (amidships - 0.4 * side).abs() < 0.45 * side && across < 1.0 - widest * 0.75 =>
            {
                Part::Tower
            }
            Build::Carrier if is_edge => Part::Deck,
            Build::Carrier
                if (0.0..1.0).contains(&across) && (along / (0.5 * side)) as i32 % 2 == 1 =>
            {
                Part::Tower
            }
            Build::Carrier => Part::Gun,
            Build::Submarine
                if (amidships - 0.15 * side).abs() < 0.35 * side && off_keel < keel =>
            {
                Part::Tower
            }
            Build::Submarine if is_edge => Part::Side,
            Build::Submarine => {
                if off_keel < keel {
                    Part::Deck
                } else {
                    Part::Side
                }
            }
            Build::Gunship if is_edge => Part::Side,
            Build::Gunship => self.fitting(amidships, across, keel),
        })
    }

    /// A bridge amidships, and a turret in each cell fore and aft with its gun pointing outwards.
    fn fitting(&self, amidships: f32, across: f32, keel: f32) -> Part {
        let side = self.side as f32;
        let bridge = side * if self.cells > 2 { 0.5 } else { 0.25 };
        if amidships.abs() < bridge {
            let is_funnel = self.cells > 2
                && (-0.3 * side..-0.05 * side).contains(&amidships)
                && across.abs() < keel;
            return if is_funnel { Part::Gun } else { Part::Tower };
        }
        let outward = (amidships.abs() - bridge) % (0.75 * side) / side;
        let has_room =
            amidships.abs() - outward * side + 0.6 * side < self.cells as f32 * side / 2.0;
        match outward {
            0.12..0.48 if has_room && across.abs() < keel => Part::Gun,
            0.48..0.72 if has_room && self.side > 4 && (0.0..1.0).contains(&across) => Part::Gun,
            _ => Part::Deck,
        }
    }
}

/// A colour for each [`Part`].
fn colours(palette: &Palette, look: Look) -> [Color; 4] {
    let (body, dark) = match look {
        Look::Afloat => (palette[Role::Ship], palette[Role::ShipDark]),
        Look::Held => (palette[Role::Cursor], palette[Role::ShipDark]),
        Look::Refused => (palette[Role::Hit], palette[Role::Wreck]),
        Look::Sunk => {
            return [0.0, 0.0, 0.3, 0.0].map(|share| palette.mix(Role::Wreck, Role::Ship, share));
        }
    };
    let tower = if matches!(body, Color::Rgb(..)) {
        mix(body, Color::Rgb(255, 255, 255), 0.6)
    } else {
        palette[Role::Miss]
    };
    [tower, body, mix(body, dark, 0.4), mix(body, dark, 0.75)]
}
