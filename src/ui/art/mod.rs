//! Pixel art and scenery.

pub mod fleet_picture;
pub mod large_text;
pub mod piece;
pub mod portrait;
pub mod sea_chart;
pub mod seascape;
pub mod ship_art;
pub mod sprite;
pub mod sunset;
