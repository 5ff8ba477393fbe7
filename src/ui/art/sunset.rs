//! The scene that ends a game: the winner's ship under fireworks, or the loser's going down.

use super::seascape::{self, Flagship};
use super::sprite::{noise, progress_through};
use crate::app::page::{Mood, Sunset};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, indented, top};
use crate::ui::layout::USUAL_CONTENT_WIDTH;
use ratatui::layout::Rect;
use std::f32::consts::TAU;

/// How far the loser's ship has sunk when the scene comes to rest.
const SUNK_AT_REST: f32 = 0.36;

/// Gives the room for a panel of `panel_rows`.
pub fn draw(canvas: &mut Canvas, area: Rect, sunset: &Sunset, panel_rows: u16) -> Rect {
    let mood = sunset.mood;
    let words: Vec<&str> = sunset.words.iter().map(String::as_str).collect();
    let progress = progress_through(&sunset.playing, canvas.now).unwrap_or(1.0);
    let flagship = match mood {
        Mood::Triumph | Mood::Calm => Flagship::Afloat,
        Mood::Loss => Flagship::Sinking(SUNK_AT_REST * progress),
    };
    let room = seascape::draw(canvas, area, &words, flagship, panel_rows);
    let over_the_ship = if area.width < USUAL_CONTENT_WIDTH {
        top(area, room.y - area.y)
    } else {
        indented(top(area, area.height * 2 / 3), room.right() - area.x)
    };
    if progress < 1.0 && mood == Mood::Triumph {
        fireworks(canvas, over_the_ship, progress);
    }
    room
}

/// Rockets that climb one after another, burst, and droop as they fade.
fn fireworks(canvas: &mut Canvas, sky: Rect, progress: f32) {
    const ROCKETS: i32 = 9;
    const LIFE: f32 = 0.4;
    const CLIMB: f32 = 0.25;
    let width = f32::from(sky.width);
    let height = f32::from(sky.height);
    for rocket in 0..ROCKETS {
        let age = (progress - (1.0 - LIFE) * rocket as f32 / (ROCKETS - 1) as f32) / LIFE;
        // The rockets go to either side in turn, clear of the sun.
        let from_edge = width * (0.1 + 0.12 * noise(rocket, 2));
        let x = if rocket % 2 == 0 {
            from_edge
        } else {
            width - from_edge
        };
        let y = height * (0.25 + 0.45 * noise(rocket, 1));
        let role = [Role::Accent, Role::Good, Role::Miss, Role::Bad][rocket as usize % 4];
        if (0.0..CLIMB).contains(&age) {
            spark(
                canvas,
                sky,
                (x, height + (y - height) * age / CLIMB),
                '|',
                role,
            );
        } else if (CLIMB..1.0).contains(&age) {
            let spread = (age - CLIMB) / (1.0 - CLIMB);
            let rays = 12 + i32::from(sky.height);
            for ray in 0..2 * rays {
                let (sine, cosine) = (TAU * ray as f32 / rays as f32).sin_cos();
                let reach = height * spread.sqrt() * if ray < rays { 0.26 } else { 0.15 };
                let at = (
                    x + 2.0 * reach * cosine,
                    y + reach * sine + height * 0.12 * spread * spread,
                );
                spark(
                    canvas,
                    sky,
                    at,
                    ['●', '*', '+', '·'][(spread * 4.0) as usize],
                    role,
                );
            }
        }
    }
}

fn spark(canvas: &mut Canvas, sky: Rect, (x, y): (f32, f32), symbol: char, role: Role) {
    if (0.0..f32::from(sky.width)).contains(&x) && (0.0..f32::from(sky.height)).contains(&y) {
        canvas.put(
            (sky.x + x as u16, sky.y + y as u16),
            symbol,
            canvas.palette.fg(role).bold(),
        );
    }
}
