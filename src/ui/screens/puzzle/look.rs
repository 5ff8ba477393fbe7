//! What the painted grid and the written grid have in common: their colours, and the fleet's sailing.

use crate::app::{Light, PuzzlePicture};
use crate::game::Coord;
use crate::preferences::Role;
use crate::puzzle::{Cells, Given};
use crate::ui::art::sprite::progress_through;
use crate::ui::palette::{Palette, mix};
use ratatui::style::Color;
use std::time::Duration;

/// The colour of the piece or the wave on a cell.
pub fn ink(picture: &PuzzlePicture, at_fault: &Cells, at: Coord) -> Role {
    match (picture.lighting.at(at), picture.shape_at(at)) {
        (_, None) => Role::Dim,
        _ if at_fault.contains(at) => Role::Bad,
        (Some(Light::Place), _) => Role::Accent,
        (Some(Light::BecomesShip), _) => Role::Good,
        (Some(Light::BecomesWater), _) => Role::Text,
        _ if picture.tentative.contains(at) => Role::Cursor,
        _ if picture.is_given(at) => Role::Text,
        (_, Some(Given::Water)) => Role::Miss,
        (_, Some(_)) => Role::Ship,
    }
}

/// The colour behind a cell's piece, which is `sea` unless the cell is lit.
pub fn lit(sea: Color, light: Option<Light>, palette: &Palette) -> Color {
    match light {
        None => sea,
        Some(Light::Reason | Light::Place) => palette.mix(Role::Background, Role::Accent, 0.35),
        Some(Light::BecomesShip) => palette.mix(Role::Background, Role::Good, 0.4),
        Some(Light::BecomesWater) => palette.mix(Role::Water, Role::Ripple, 0.65),
    }
}

/// A piece can cover its whole cell, so one that is a reason takes the light too.
pub fn lit_piece(ink: Color, light: Option<Light>, palette: &Palette) -> Color {
    match light {
        Some(Light::Reason) => mix(ink, palette[Role::Accent], 0.4),
        _ => ink,
    }
}

/// How far the fleet has sailed, from 0 to 1.
pub fn share_sailed(picture: &PuzzlePicture, now: Duration) -> f32 {
    let has_sailed = !picture.sailing.is_empty() && now >= picture.sailing.end;
    progress_through(&picture.sailing, now).unwrap_or(f32::from(has_sailed))
}

/// How many cells a ship has sailed along its line. It gathers speed, and at the end it is gone.
pub fn cells_sailed(picture: &PuzzlePicture, now: Duration) -> f32 {
    let puzzle = picture.position.puzzle;
    share_sailed(picture, now).powi(2) * (puzzle.width().max(puzzle.height()) + 2) as f32
}
