//! The pictures in `assets/art`: each a name on a line, then rows with a letter a pixel.

use crate::preferences::Role;
use crate::ui::canvas::Canvas;
use ratatui::layout::Position;
use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;
use std::time::Duration;

const FILES: [&[u8]; 7] = [
    include_bytes!("../../../assets/art/letters.txt"),
    include_bytes!("../../../assets/art/sides.txt"),
    include_bytes!("../../../assets/art/portraits.txt"),
    include_bytes!("../../../assets/art/hulls.txt"),
    include_bytes!("../../../assets/art/pictures.txt"),
    include_bytes!("../../../assets/art/marks.txt"),
    include_bytes!("../../../assets/art/pieces.txt"),
];
const CLEAR: u8 = b'.';

/// Each picture's rows, by name. They are read as bytes, which is faster than as text, because the
/// first frame waits for them.
static PICTURES: LazyLock<HashMap<&[u8], Vec<&[u8]>>> = LazyLock::new(|| {
    let mut pictures: HashMap<&[u8], Vec<&[u8]>> = HashMap::new();
    for file in FILES {
        let lines: Vec<&[u8]> = file
            .split(|&byte| byte == b'\n')
            .map(<[u8]>::trim_ascii_end)
            .collect();
        for picture in lines.split(|line| line.is_empty()) {
            if let [name, rows @ ..] = picture {
                pictures.insert(name, rows.to_vec());
            }
        }
    }
    pictures
});

#[derive(Clone, Copy, Debug)]
pub struct Sprite {
    rows: &'static [&'static [u8]],
    /// How many pixels wide and high each letter is drawn.
    zoom: i32,
}

impl Sprite {
    pub fn named(name: &str, zoom: u16) -> Self {
        Self {
            rows: PICTURES.get(name.as_bytes()).map_or(&[], Vec::as_slice),
            zoom: zoom.into(),
        }
    }

    /// A picture for cells `side` pixels across; the largest cells double a smaller one.
    pub fn for_cell(name: &str, side: u16) -> Self {
        let zoom = if side > 8 { 2 } else { 1 };
        Self::named(&format!("{name}-{}", side / zoom), zoom)
    }

    /// The sprite without so many pixels at its foot.
    pub fn without_last_rows(self, pixels: i32) -> Self {
        let kept = self
            .rows
            .len()
            .saturating_sub((pixels / self.zoom) as usize);
        Self {
            rows: &self.rows[..kept],
            ..self
        }
    }

    pub fn width(&self) -> i32 {
        self.rows.first().map_or(0, |row| row.len() as i32) * self.zoom
    }

    pub fn height(&self) -> i32 {
        self.rows.len() as i32 * self.zoom
    }

    pub fn at(&self, x: i32, y: i32) -> Option<u8> {
        // Nearly every picture is drawn as it is, and dividing is slow.
        let (x, y) = match self.zoom {
            1 => (x, y),
            zoom => (x.div_euclid(zoom), y.div_euclid(zoom)),
        };
        self.rows
            .get(y as usize)?
            .get(x as usize)
            .copied()
            .filter(|&letter| letter != CLEAR)
    }

    /// The pixels that are not clear, each with its letter.
    pub fn pixels(&self) -> impl Iterator<Item = (i32, i32, u8)> {
        (0..self.height())
            .flat_map(move |y| (0..self.width()).filter_map(move |x| Some((x, y, self.at(x, y)?))))
    }

    /// Draws the sprite's silhouette in one colour, which every terminal can show. Lit
    /// windows stay open.
    pub fn stencil(&self, canvas: &mut Canvas, corner: Position, role: Role) {
        let is_solid = |x: i32, y: i32| self.at(x, y).is_some_and(|letter| letter != b'o');
        stencil(
            canvas,
            corner,
            (self.width(), self.height()),
            role,
            is_solid,
        );
    }
}

/// Draws in one colour each pixel within `width` and `height` for which `is_solid` holds.
pub fn stencil(
    canvas: &mut Canvas,
    corner: Position,
    (width, height): (i32, i32),
    role: Role,
    is_solid: impl Fn(i32, i32) -> bool,
) {
    for (x, row) in (0..(height + 1) / 2).flat_map(|row| (0..width).map(move |x| (x, row))) {
        let symbol = match (is_solid(x, 2 * row), is_solid(x, 2 * row + 1)) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => continue,
        };
        canvas.put(
            (corner.x + x as u16, corner.y + row as u16),
            symbol,
            canvas.palette.fg(role),
        );
    }
}

/// A value from 0 to 1, scattered but always the same for the same numbers, so that stars, waves and
/// sparks need no state.
#[inline]
pub fn noise(x: i32, y: i32) -> f32 {
    let mut bits = (x as u32).wrapping_mul(0x9e37_79b1)
        ^ (y as u32).wrapping_add(77).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 13).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// How far `now` is through `time`, from 0 to 1, if it is within it.
pub fn progress_through(time: &Range<Duration>, now: Duration) -> Option<f32> {
    time.contains(&now)
        .then(|| (now - time.start).div_duration_f32(time.end - time.start))
}
