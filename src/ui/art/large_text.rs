//! A few words in letters of pixels.

use super::sprite::{Sprite, stencil};
use crate::preferences::Role;
use crate::ui::canvas::Canvas;
use ratatui::layout::Position;
use unicode_normalization::UnicodeNormalization;

const MAX_ZOOM: u16 = 4;

pub struct LargeText {
    /// The letters, each with the pixel that it starts at.
    pieces: Vec<(i32, Sprite)>,
}

impl LargeText {
    /// The largest lettering of `text` within so many pixels. `None` if it has a letter that is not
    /// drawn, or if even the smallest is too large.
    pub fn fitting(text: &str, width: i32, height: i32) -> Option<Self> {
        let fits = |it: &Self| it.width() <= width && it.height() <= height;
        let zooms = || (1..=MAX_ZOOM).rev();
        let mut own_pictures = zooms().filter_map(|zoom| Self::of_own_picture(text, zoom));
        own_pictures.find(fits).or_else(|| {
            zooms()
                .filter_map(|zoom| Self::spelt(text, zoom))
                .find(fits)
        })
    }

    fn of_own_picture(text: &str, zoom: u16) -> Option<Self> {
        let picture = Sprite::named(&format!("word-{}", text.to_lowercase()), zoom);
        (picture.width() > 0).then(|| Self {
            pieces: vec![(0, picture)],
        })
    }

    fn spelt(text: &str, zoom: u16) -> Option<Self> {
        let mut pieces: Vec<(i32, Sprite)> = Vec::new();
        let mut x = 0;
        for letter in text.to_uppercase().chars() {
            let picture = picture_of(letter, zoom);
            if picture.width() == 0 && letter != ' ' {
                return None;
            }
            pieces.push((x, picture));
            x += picture.width().max(zoom.into()) + i32::from(zoom);
        }
        Some(Self { pieces })
    }

    pub fn width(&self) -> i32 {
        self.pieces
            .last()
            .map_or(0, |(x, picture)| x + picture.width())
    }

    pub fn height(&self) -> i32 {
        self.pieces
            .iter()
            .map(|(_, picture)| picture.height())
            .max()
            .unwrap_or(0)
    }

    pub fn covers(&self, x: i32, y: i32) -> bool {
        self.pieces
            .iter()
            .any(|(left, picture)| picture.at(x - left, y).is_some())
    }

    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32)> {
        self.pieces
            .iter()
            .flat_map(|(left, picture)| picture.pixels().map(move |(x, y, _)| (left + x, y)))
    }

    pub fn stencil(&self, canvas: &mut Canvas, corner: Position, role: Role) {
        stencil(
            canvas,
            corner,
            (self.width(), self.height()),
            role,
            |x, y| self.covers(x, y),
        );
    }
}

/// A letter with an accent is drawn without it, unless it has a picture of its own.
fn picture_of(letter: char, zoom: u16) -> Sprite {
    let named = |letter: char| Sprite::named(&format!("letter-{letter}"), zoom);
    match (named(letter), letter.nfd().next()) {
        (missing, Some(bare)) if missing.width() == 0 => named(bare),
        (picture, _) => picture,
    }
}
