//! What a weapon is worth where it is aimed, and when each level uses one.

use super::Shooter;
use super::bitboard::run;
use super::deduction::{Candidate, Clues, Guess};
use super::leads::open_hits;
use crate::game::{
    Allowance, Chart, Coord, Footprint, Grid, Mark, Rng, Weapon, WeaponKind, WeaponUse,
};
use crate::model::Level;
use rand::RngExt;
use rand::seq::IndexedRandom;

/// How many aims of a weapon are weighed with care, of those with the most chance in their reach.
const SHORTLIST: usize = 12;
/// Finding the smallest ship counts this many times, as a hunt ends on it.
const SMALLEST_APPEAL: f64 = 3.0;
/// How many shots more than the turn's own a weapon must be worth.
const MIN_GAIN: f64 = 0.5;
/// A sonar must search this many times as much as the turn's shots, which might also have hit.
const SONAR_FACTOR: f64 = 1.4;
/// An expected number of unfound or unfinished ships below this counts as none.
const HARDLY_ANY: f64 = 0.4;

/// The use of a weapon that is worth the turn, going by `odds`.
pub fn worth_using(chart: &Chart, odds: &Grid<f64>, allowance: &Allowance) -> Option<WeaponUse> {
    allowance.weapons().next()?;
    let clues = Clues::new(chart);
    Prospects::new(chart, odds, &clues, &Guess::of(&clues)).worth_using(allowance)
}

/// A chart as the choice of a weapon sees it.
pub struct Prospects<'a> {
    chart: &'a Chart,
    odds: &'a Grid<f64>,
    clues: &'a Clues,
    guess: &'a Guess,
    smallest: Option<usize>,
    /// What the best single shot does for the hunt.
    best_progress: f64,
}

impl<'a> Prospects<'a> {
    pub fn new(chart: &'a Chart, odds: &'a Grid<f64>, clues: &'a Clues, guess: &'a Guess) -> Self {
        let mut prospects = Self {
            chart,
            odds,
            clues,
            guess,
            smallest: clues.smallest_unfound(),
            best_progress: 0.0,
        };
        let progress = guess.density(clues, |it| prospects.appeal(it));
        prospects.best_progress = progress.values().iter().copied().fold(1e-9, f64::max);
        prospects
    }

    /// How much finding a ship on this place does for the hunt.
    fn appeal(&self, candidate: &Candidate) -> f64 {
        match candidate.hits {
            0 if Some(candidate.kind) == self.smallest => SMALLEST_APPEAL,
            0 => 1.0,
            _ => 0.0,
        }
    }

    fn unfound(&self) -> f64 {
        let kinds = 0..self.clues.kinds.len();
        kinds.map(|kind| self.guess.unfound(self.clues, kind)).sum()
    }

    /// The use that is worth most, if it is worth the turn. While other ships are still to be
    /// found, a ship that has been hit is finished with shells.
    pub fn worth_using(&self, allowance: &Allowance) -> Option<WeaponUse> {
        let is_finishing = self.guess.unfinished(self.clues) >= HARDLY_ANY
            || !self.chart.open_contacts().is_empty();
        if is_finishing && self.unfound() >= HARDLY_ANY && allowance.shots == 1 {
            return None;
        }
        let bests = allowance.weapons().filter_map(|it| self.best_aim(it));
        let worthwhile =
            bests.filter(|(used, worth)| self.is_worth_the_turn(used, *worth, allowance));
        let (used, _) = worthwhile.max_by(|(_, one), (_, other)| one.total_cmp(other))?;
        Some(used)
    }

    fn is_worth_the_turn(&self, used: &WeaponUse, worth: f64, allowance: &Allowance) -> bool {
        let shots = allowance.shots as f64;
        match used.weapon.kind {
            // Until the last contact has been hit, another sweep would only put that off.
            WeaponKind::Sonar(_) => {
                self.chart.open_contacts().is_empty() && worth >= SONAR_FACTOR * shots + MIN_GAIN
            }
            WeaponKind::Strike(_) | WeaponKind::Torpedo => worth >= shots + MIN_GAIN,
        }
    }

    /// The weapon's best aim, with its worth.
    pub fn best_aim(&self, weapon: &Weapon) -> Option<(WeaponUse, f64)> {
        let mut aims: Vec<(WeaponUse, f64)> = Vec::new();
        for used in WeaponUse::all(weapon, self.clues.size) {
            let reach = self.chart.reach_of(&used);
            if !reach.is_empty() {
                aims.push((used, reach.iter().map(|&at| self.odds[at]).sum()));
            }
        }
        aims.sort_by(|(_, one), (_, other)| other.total_cmp(one));
        aims.truncate(SHORTLIST);
        for (used, worth) in &mut aims {
            *worth = self.worth(used);
        }
        aims.into_iter()
            .max_by(|(_, one), (_, other)| one.total_cmp(other))
    }

    /// The worth of a use in single shots: how many it would take to search as many of the unfound
    /// ships' places, and to make the hits that it makes beyond finding them.
    pub fn worth(&self, used: &WeaponUse) -> f64 {
        let reach = self.chart.reach_of(used);
        let (ships_met, progress) = self.first_meetings(&reach);
        let chances = reach.iter().map(|&at| self.odds[at]);
        let shots = |progress: f64| progress / self.best_progress * self.unfound().min(1.0);
        match used.weapon.kind {
            WeaponKind::Strike(_) => {
                let further_hits = chances.sum::<f64>() - ships_met.iter().sum::<f64>();
                shots(progress.iter().sum()) + further_hits.max(0.0)
            }
            WeaponKind::Sonar(_) => {
                // A sonar rules places out only if it hears nothing. A contact still has to be hit.
                let unfound = self.unfound().max(1.0);
                let share_in_reach = (ships_met.iter().sum::<f64>() / unfound).min(1.0);
                let silence = libm::pow(1.0 - share_in_reach, unfound);
                let likeliest_cell = chances.fold(0.0, f64::max);
                shots(progress.iter().sum()) * silence.min(1.0 - likeliest_cell)
            }
            WeaponKind::Torpedo => {
                let mut runs_on = 1.0;
                let mut made = 0.0;
                for (ships, progress) in ships_met.iter().zip(progress) {
                    made += runs_on * progress;
                    runs_on *= (1.0 - ships).max(0.0);
                }
                shots(made)
            }
        }
    }

    /// For each cell in turn, the expected number of unfound ships first met there, and that number
    /// weighted by appeal.
    fn first_meetings(&self, cells: &[Coord]) -> (Vec<f64>, Vec<f64>) {
        let mut ships: Vec<f64> = vec![0.0; cells.len()];
        let mut progress: Vec<f64> = vec![0.0; cells.len()];
        let mut order: Grid<Option<usize>> = Grid::from_fn(self.clues.size, |_| None);
        let mut rows: u32 = 0;
        let mut columns: u32 = 0;
        for (index, &at) in cells.iter().enumerate() {
            order[at] = Some(index);
            rows |= run(at.row(), 1);
            columns |= run(at.column(), 1);
        }
        // On a large board this rules out most places without a look at their cells.
        let is_near = |place: Footprint| {
            rows & run(place.corner().row(), place.shape().height()) != 0
                && columns & run(place.corner().column(), place.shape().width()) != 0
        };
        for (candidate, chance) in self.guess.places(self.clues) {
            if candidate.hits == 0
                && is_near(candidate.footprint)
                && let Some(first) = candidate.footprint.cells().filter_map(|at| order[at]).min()
            {
                ships[first] += chance;
                progress[first] += chance * self.appeal(candidate);
            }
        }
        (ships, progress)
    }
}

/// Chooses a weapon now and then for a shooter below the admiral that is searching. The cadet takes
/// any aim that reaches half as much unknown water as the best, and the other levels take one of
/// the best. All but the random shooter hold back a weapon that is not worth the turn.
pub fn random_weapon_use(
    shooter: Shooter,
    chart: &Chart,
    allowance: &Allowance,
    rng: &mut Rng,
) -> Option<WeaponUse> {
    let (eagerness, least_share) = match shooter {
        Shooter::Random => (0.3, 0.0),
        Shooter::Level(Level::Cadet) => (0.1, 0.5),
        Shooter::Level(Level::Officer) => (0.15, 1.0),
        _ => (0.3, 1.0),
    };
    let weapons: Vec<&Weapon> = allowance.weapons().collect();
    let weapon = weapons.choose(rng).filter(|_| rng.random_bool(eagerness))?;
    let has_a_lead = || !open_hits(chart).is_empty() || !chart.open_contacts().is_empty();
    if shooter != Shooter::Random && !chart.rules().is_silent() && has_a_lead() {
        return None;
    }
    let unknown = |used: &WeaponUse| {
        let reach = chart.reach_of(used).into_iter();
        reach
            .filter(|&at| chart.marks()[at] == Mark::Unknown)
            .count() as f64
    };
    let mut aims = WeaponUse::all(weapon, chart.rules().size());
    let most = aims.iter().map(unknown).fold(0.0, f64::max);
    aims.retain(|used| unknown(used) >= (least_share * most).max(1.0));
    let used = aims.choose(rng)?;
    let clues = Clues::new(chart);
    let guess = Guess::of(&clues);
    let odds = guess.density(&clues, |_| 1.0);
    let prospects = Prospects::new(chart, &odds, &clues, &guess);
    let is_worthwhile = prospects.is_worth_the_turn(used, prospects.worth(used), allowance);
    (is_worthwhile || shooter == Shooter::Random).then(|| used.clone())
}

#[cfg(test)]
mod tests;
