//! A shot and what came of it.

use super::{Coord, Footprint, Rules, Weapon, WeaponUse};

/// A cell fired at, or one sweep of a sonar, with what the shooter was told. It is displayed in the
/// notation: `B4 miss`, `B4 hit` or `B6 sunk Cruiser B4-B6`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shot {
    /// The cell fired at, or the middle of the sweep.
    pub at: Coord,
    /// The result.
    pub outcome: Outcome,
}

/// What the shooter is told.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// The shot hit open water.
    Miss,
    /// The shot hit a ship, which the rules do not name.
    Hit,
    /// The shot hit the ship with this name.
    HitOn(String),
    /// The shot sank a ship.
    Sunk {
        /// The ship's name.
        name: String,
        /// Where the ship lay, if the rules show that.
        wreck: Option<Footprint>,
    },
    /// The shooter is told nothing yet, as the totals of a salvo come with its last shot.
    Untold,
    /// The totals of the salvo that ends with this shot.
    Totals(Totals),
    /// The result of a sonar's sweep.
    Sonar {
        /// The sonar.
        weapon: Weapon,
        /// Whether a ship is in the sonar's reach.
        contact: bool,
    },
}

/// What a whole salvo did. Ships are in the order of the rules, which gives nothing away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    /// The name of each ship that was hit, with its hits.
    pub hits: Vec<(String, usize)>,
    /// The names of the ships that sank.
    pub sunk: Vec<String>,
}

impl Totals {
    /// Adds up a salvo. `hits` and `sunk` give ships by their index in the rules, in any order.
    pub(crate) fn of(rules: &Rules, hits: &[(usize, usize)], sunk: &[usize]) -> Self {
        let ships = rules.ships();
        let mut totals = Self::default();
        for name in rules.ship_names() {
            let is_named = |ship: usize| ships[ship].name() == name;
            let on_it = hits.iter().filter(|&&(ship, _)| is_named(ship));
            let count: usize = on_it.map(|(_, count)| count).sum();
            if count > 0 {
                totals.hits.push((name.into(), count));
            }
            let sinkings = sunk.iter().filter(|&&ship| is_named(ship));
            totals.sunk.extend(sinkings.map(|_| name.to_owned()));
        }
        totals
    }
    pub(crate) fn hits_on(&self, name: &str) -> usize {
        let on_it = self.hits.iter().filter(|(hit, _)| hit == name);
        on_it.map(|(_, hits)| hits).sum()
    }

    /// A shot for each cell of the salvo. The last one carries the totals.
    pub(crate) fn into_shots(self, cells: &[Coord]) -> Vec<Shot> {
        let untold = |&at: &Coord| Shot {
            at,
            outcome: Outcome::Untold,
        };
        let mut shots: Vec<Shot> = cells.iter().map(untold).collect();
        if let Some(last) = shots.last_mut() {
            last.outcome = Outcome::Totals(self);
        }
        shots
    }
}

impl Shot {
    /// Whether this is a real shot, and not a sonar's sweep.
    pub(crate) fn is_fired(&self) -> bool {
        !matches!(self.outcome, Outcome::Sonar { .. })
    }

    /// Whether the shot at this very cell is known to have hit.
    pub(crate) fn is_hit(&self) -> bool {
        matches!(
            self.outcome,
            Outcome::Hit | Outcome::HitOn(_) | Outcome::Sunk { .. }
        )
    }

    /// How many hits this result reports.
    pub(crate) fn hits(&self) -> usize {
        match &self.outcome {
            Outcome::Totals(totals) => totals.hits.iter().map(|(_, hits)| hits).sum(),
            _ => usize::from(self.is_hit()),
        }
    }

    /// How many hits this result reports on ships of this name.
    pub(crate) fn hits_on(&self, ship: &str) -> usize {
        match &self.outcome {
            Outcome::HitOn(name) | Outcome::Sunk { name, .. } => usize::from(name == ship),
            Outcome::Totals(totals) => totals.hits_on(ship),
            _ => 0,
        }
    }

    /// The names of the ships that this result reports as sunk.
    pub(crate) fn sunk(&self) -> &[String] {
        match &self.outcome {
            Outcome::Sunk { name, .. } => std::slice::from_ref(name),
            Outcome::Totals(totals) => &totals.sunk,
            _ => &[],
        }
    }

    /// The use of a sonar that gave this result, if it is a sweep.
    pub(crate) fn sweep(&self) -> Option<WeaponUse> {
        let Outcome::Sonar { weapon, .. } = &self.outcome else {
            return None;
        };
        Some(WeaponUse {
            weapon: weapon.clone(),
            at: self.at,
            heading: None,
        })
    }
}

/// The shots that make up each result line: one, or a whole salvo under totals.
pub(crate) fn by_line(shots: &[Shot]) -> impl Iterator<Item = &[Shot]> {
    shots.split_inclusive(|shot| shot.outcome != Outcome::Untold)
}
