//! The admiral's belief as a saved game writes it.

use crate::game::{Fleet, Grid, Rules, Size};
use crate::model::{Belief, Leaning};
use serde::{Deserialize, Serialize};

/// The letter for a pull of 0; the others lie on either side of it.
const NO_PULL: u8 = b'm';
/// The most leanings and fleets in a belief: more than the admiral ever keeps, and few enough that
/// a move stays quick.
const MAX_PARTS: usize = 64;

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BeliefFile {
    neutral: f64,
    leanings: Vec<LeaningFile>,
    fleets: Vec<FleetFile>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct LeaningFile {
    weight: f64,
    across: f64,
    side: f64,
    corner: f64,
    pull: Vec<String>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct FleetFile {
    weight: f64,
    fleet: String,
}

impl BeliefFile {
    pub fn of(belief: &Belief) -> Self {
        let leaning = |(weight, leaning): &(f64, Leaning)| LeaningFile::of(*weight, leaning);
        let fleet = |(weight, fleet): &(f64, Fleet)| FleetFile {
            weight: *weight,
            fleet: fleet.to_string(),
        };
        Self {
            neutral: belief.neutral,
            leanings: belief.leanings.iter().map(leaning).collect(),
            fleets: belief.fleets.iter().map(fleet).collect(),
        }
    }

    /// The belief that the file describes, or `None` if the admiral could not have held it under
    /// these rules.
    pub fn to_belief(&self, rules: &Rules) -> Option<Belief> {
        if rules.has_shapes() && !self.leanings.is_empty() {
            return None;
        }
        let mut weights = vec![self.neutral];
        weights.extend(self.leanings.iter().map(|leaning| leaning.weight));
        weights.extend(self.fleets.iter().map(|fleet| fleet.weight));
        let is_weight = |weight: &f64| weight.is_finite() && *weight >= 0.0;
        if self.leanings.len() + self.fleets.len() > MAX_PARTS || !weights.iter().all(is_weight) {
            return None;
        }
        let mut belief = Belief {
            neutral: self.neutral,
            ..Belief::default()
        };
        for file in &self.leanings {
            belief
                .leanings
                .push((file.weight, file.to_leaning(rules.size())?));
        }
        for file in &self.fleets {
            belief
                .fleets
                .push((file.weight, Fleet::parse(&file.fleet, rules).ok()?));
        }
        Some(belief)
    }
}

impl LeaningFile {
    fn of(weight: f64, leaning: &Leaning) -> Self {
        let letter = |&pull: &i8| char::from(NO_PULL.wrapping_add_signed(pull));
        let rows = leaning.pull.rows();
        Self {
            weight,
            across: leaning.across,
            side: leaning.side,
            corner: leaning.corner,
            pull: rows.map(|row| row.iter().map(letter).collect()).collect(),
        }
    }

    fn to_leaning(&self, size: Size) -> Option<Leaning> {
        let letters = self.pull.concat();
        let pulls: Vec<i8> = letters
            .bytes()
            .map(|letter| letter.wrapping_sub(NO_PULL) as i8)
            .collect();
        let is_pull = |pull: &i8| (-Leaning::MAX_PULL..=Leaning::MAX_PULL).contains(pull);
        let is_factor = |factor: &f64| (1e-6..=1e6).contains(factor);
        let factors = [self.across, self.side, self.corner];
        if pulls.len() != size.area()
            || !pulls.iter().all(is_pull)
            || !factors.iter().all(is_factor)
        {
            return None;
        }
        Some(Leaning {
            pull: Grid::from_fn(size, |at| pulls[size.index(at)]),
            across: self.across,
            side: self.side,
            corner: self.corner,
        })
    }
}
