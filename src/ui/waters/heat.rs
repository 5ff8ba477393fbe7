//! The odds as a heat map.

use super::Waters;
use crate::game::{Coord, Mark};
use crate::preferences::Role;
use crate::ui::canvas::Canvas;
use crate::words::percent;
use ratatui::layout::Rect;
use ratatui::style::Style;

/// An open cell that could hold a ship.
pub(super) struct HeatCell {
    pub at: Coord,
    /// From 0 at the least chance on the board to 1 at the greatest.
    pub heat: f32,
    /// Two characters. A ship on show has none written on it, unless that is the best shot.
    pub figure: String,
}

impl Waters<'_> {
    fn chances(&self) -> impl Iterator<Item = (Coord, f64)> {
        self.odds
            .iter()
            .flat_map(|(odds, _)| odds.size().coords().map(|at| (at, odds[at])))
            .filter(|&(at, chance)| chance > 0.0 && self.marks[at] == Mark::Unknown)
    }

    fn least_and_greatest_chance(&self) -> Option<(f64, f64)> {
        let chances = || self.chances().map(|(_, chance)| chance);
        chances().reduce(f64::min).zip(chances().reduce(f64::max))
    }

    pub(super) fn heat(&self) -> Vec<HeatCell> {
        let Some((least, greatest)) = self.least_and_greatest_chance() else {
            return Vec::new();
        };
        let cell = |(at, chance): (Coord, f64)| {
            let heat = if greatest > least {
                (chance - least) / (greatest - least)
            } else {
                1.0
            };
            let figure = if self.has_ship_on(at) && !self.is_best(at) {
                String::new()
            } else {
                format!(
                    "{:>2}",
                    percent(chance).replace("100", "!!").replace('%', "")
                )
            };
            HeatCell {
                at,
                heat: heat as f32,
                figure,
            }
        };
        self.chances().map(cell).collect()
    }

    /// The map's colours between the chances that they stand for, if there is a map in shades.
    pub fn draw_legend(&self, canvas: &mut Canvas, row: Rect) {
        let palette = canvas.palette;
        let Some((least, greatest)) = self
            .least_and_greatest_chance()
            .filter(|_| palette.shades())
        else {
            return;
        };
        let least = format!("{} ", percent(least));
        let greatest = format!(" {}", percent(greatest));
        let left = row.x + least.len() as u16;
        let right = row.right() - greatest.len() as u16;
        canvas.pair(
            row,
            canvas.styled(Role::Dim, least),
            canvas.styled(Role::Dim, greatest),
        );
        for x in left..right {
            let heat = f32::from(x - left) / f32::from(right - left - 1);
            let colour = palette.mix(Role::Water, Role::Odds, heat);
            canvas.put((x, row.y), ' ', Style::new().bg(colour));
        }
    }
}
