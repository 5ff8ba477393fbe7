//! The odds as a heat map.

use super::Waters;
use crate::game::{Coord, Mark};
use crate::ui::palette::Palette;
use crate::words::{percent, percent_figure};

/// An open cell that could hold a ship.
pub(super) struct HeatCell {
    pub at: Coord,
    /// The cell's heat, from 0 at the least chance on the board to 1 at the greatest.
    pub heat: f32,
    /// Two characters, or `100`.
    pub figure: String,
}

impl HeatCell {
    pub fn is_certain(&self) -> bool {
        self.figure.len() > 2
    }

    /// The sign of a best shot, if the cell has room for it beside the figure.
    pub fn star(&self, is_best: bool, cell_width: u16) -> &'static str {
        if is_best && (!self.is_certain() || cell_width > 4) {
            "*"
        } else {
            ""
        }
    }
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
            let figure = percent_figure(chance);
            HeatCell {
                at,
                heat: heat as f32,
                figure: format!("{figure:>2}"),
            }
        };
        self.chances().map(cell).collect()
    }

    /// The ends of the map's legend, if there is a map in shades.
    pub(super) fn legend(&self, palette: &Palette) -> Option<(String, String)> {
        let (least, greatest) = self.least_and_greatest_chance()?;
        palette
            .shades()
            .then(|| (percent(least), percent(greatest)))
    }
}
