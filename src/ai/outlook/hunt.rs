//! How long it takes to find every hidden ship, played out as one run of misses.

use super::Hiding;
use crate::game::Size;

/// The hunt looks this many times as hard for the smallest ship, which is found last.
const SMALLEST_APPEAL: f64 = 3.0;
/// Weights are whole numbers, so that a cell with no place left has exactly none.
const WEIGHT_SCALE: f64 = 1e6;

/// The shots until the last ship is found.
pub struct ShotsNeeded {
    pub mean: f64,
    pub variance: f64,
}

/// The places of one group of ships that the hunt has not met yet.
struct Quarry<'a> {
    hiding: &'a Hiding,
    /// For each corner cell, a bit for each variant whose place there is still unmet.
    is_unmet: Vec<u8>,
    unmet: usize,
    /// What each place adds to the density of its cells.
    weight: u32,
}

impl ShotsNeeded {
    /// Plays the hunt out. Each shot goes to the cell that the most places cover, and each ship is
    /// taken to lie regardless of the others.
    pub fn of(size: Size, hidings: &[Hiding]) -> Self {
        let smallest = hidings.iter().rposition(|hiding| hiding.length > 1);
        let mut density: Vec<u32> = vec![0; size.area()];
        let mut quarries: Vec<Quarry> = Vec::new();
        for (index, hiding) in hidings.iter().enumerate() {
            let appeal = if Some(index) == smallest {
                SMALLEST_APPEAL
            } else {
                1.0
            };
            quarries.push(Quarry::new(size, hiding, appeal, &mut density));
        }
        let mut mean = 0.0;
        let mut mean_square = 0.0;
        let mut shots = 0.0;
        while let Some(cell) = densest(&density) {
            let goes_on = 1.0 - quarries.iter().map(Quarry::chance_found).product::<f64>();
            mean += goes_on;
            mean_square += (2.0 * shots + 1.0) * goes_on;
            shots += 1.0;
            for quarry in &mut quarries {
                quarry.miss(cell, &mut density);
            }
        }
        Self {
            mean,
            variance: mean_square - mean * mean,
        }
    }
}

fn densest(density: &[u32]) -> Option<usize> {
    let most = density.iter().copied().max().filter(|&most| most > 0)?;
    density.iter().position(|&weight| weight == most)
}

impl<'a> Quarry<'a> {
    fn new(size: Size, hiding: &'a Hiding, appeal: f64, density: &mut [u32]) -> Self {
        let share = hiding.unfound() / (hiding.places.len() + 1) as f64;
        let weight = 1 + (WEIGHT_SCALE * appeal * share) as u32;
        let mut is_unmet: Vec<u8> = vec![0; size.area()];
        for &(corner, variant) in &hiding.places {
            is_unmet[corner] |= 1 << variant;
            for offset in &hiding.variants[variant] {
                density[corner + offset] += weight;
            }
        }
        Self {
            hiding,
            is_unmet,
            unmet: hiding.places.len(),
            weight,
        }
    }

    /// The chance that every ship of the group has been found by now.
    fn chance_found(&self) -> f64 {
        let unmet_share = self.unmet as f64 / self.hiding.places.len().max(1) as f64;
        let each = 1.0 - self.hiding.chance_unfound * unmet_share;
        (0..self.hiding.count).map(|_| each).product()
    }

    /// Takes the places through `cell` out of the density.
    fn miss(&mut self, cell: usize, density: &mut [u32]) {
        for (variant, offsets) in self.hiding.variants.iter().enumerate() {
            for corner in offsets
                .iter()
                .filter_map(|&offset| cell.checked_sub(offset))
            {
                if self.is_unmet[corner] & 1 << variant != 0 {
                    self.is_unmet[corner] ^= 1 << variant;
                    self.unmet -= 1;
                    for offset in offsets {
                        density[corner + offset] -= self.weight;
                    }
                }
            }
        }
    }
}
