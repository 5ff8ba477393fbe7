//! What a shooter is told of a move.

use super::{Coord, Footprint, Move, Outcome, Rules, Shot, Weapon, WeaponUse};
use crate::text::joined;
use std::fmt;

/// All that the rules tell of one move, and nothing that they hide. It is displayed as result
/// lines, such as `B4 hit Cruiser` or `Sonar E5 contact`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    pub(crate) weapon: Option<WeaponUse>,
    pub(crate) findings: Vec<Finding>,
}

/// What is told of one cell fired at, or of one sweep of a sonar. A game's log is a list of these.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Finding {
    pub at: Coord,
    pub told: Told,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Told {
    Miss,
    Hit,
    /// A hit that names its ship.
    HitOn(String),
    Sunk {
        name: String,
        /// If the rules show it.
        wreck: Option<Footprint>,
    },
    /// A shot of a salvo whose totals come with its last.
    Nothing,
    Totals(Totals),
    Sonar {
        weapon: Weapon,
        contact: bool,
    },
}

/// What a whole salvo did. Ships are in the order of the rules, which gives nothing away.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Totals {
    /// By the ships' name; none is zero.
    pub hits: Vec<(String, usize)>,
    pub sunk: Vec<String>,
}

impl Report {
    /// Whether it is of this move: of its weapon, or of its cells up to one that wins.
    pub(crate) fn answers(&self, chosen: &Move) -> bool {
        match chosen {
            Move::Use(used) => self.weapon.as_ref() == Some(used),
            Move::Fire(cells) => {
                let told: Vec<Coord> = self.findings.iter().map(|it| it.at).collect();
                self.weapon.is_none() && cells.starts_with(&told)
            }
        }
    }
}

impl Totals {
    /// From ships by their index in the rules, in any order: some with hits, and those sunk.
    pub fn of(rules: &Rules, hits: &[(usize, usize)], sunk: &[usize]) -> Self {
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
    pub fn hits_on(&self, name: &str) -> usize {
        let on_it = self.hits.iter().filter(|(hit, _)| hit == name);
        on_it.map(|(_, hits)| hits).sum()
    }

    /// A finding for each cell of the salvo.
    pub fn findings(self, cells: &[Coord]) -> Vec<Finding> {
        let untold = |&at: &Coord| Finding {
            at,
            told: Told::Nothing,
        };
        let mut findings: Vec<Finding> = cells.iter().map(untold).collect();
        if let Some(last) = findings.last_mut() {
            last.told = Told::Totals(self);
        }
        findings
    }
}

impl Finding {
    /// Whether a shot was fired at the cell.
    pub fn is_shot(&self) -> bool {
        !matches!(self.told, Told::Sonar { .. })
    }

    /// Whether the shot at this very cell is known to have hit.
    pub fn is_hit(&self) -> bool {
        matches!(self.told, Told::Hit | Told::HitOn(_) | Told::Sunk { .. })
    }

    /// How many hits it tells of.
    pub fn hits(&self) -> usize {
        match &self.told {
            Told::Totals(totals) => totals.hits.iter().map(|(_, hits)| hits).sum(),
            _ => usize::from(self.is_hit()),
        }
    }

    /// How many of those it puts down to ships of this name.
    pub fn hits_on(&self, ship: &str) -> usize {
        match &self.told {
            Told::HitOn(name) | Told::Sunk { name, .. } => usize::from(name == ship),
            Told::Totals(totals) => totals.hits_on(ship),
            _ => 0,
        }
    }

    /// The names of the ships that it says have sunk.
    pub fn sunk(&self) -> &[String] {
        match &self.told {
            Told::Sunk { name, .. } => std::slice::from_ref(name),
            Told::Totals(totals) => &totals.sunk,
            _ => &[],
        }
    }

    /// The sweep that it tells of.
    pub fn sweep(&self) -> Option<WeaponUse> {
        let Told::Sonar { weapon, .. } = &self.told else {
            return None;
        };
        Some(WeaponUse {
            weapon: weapon.clone(),
            at: self.at,
            heading: None,
        })
    }

    /// As much of it as a [`Shot`] can say.
    pub fn nearest_shot(&self) -> Option<Shot> {
        let outcome = match &self.told {
            Told::Miss => Outcome::Miss,
            Told::Hit | Told::HitOn(_) => Outcome::Hit,
            Told::Sunk { name, wreck } => Outcome::Sunk {
                name: name.clone(),
                span: wreck.and_then(Footprint::span),
            },
            Told::Nothing | Told::Totals(_) | Told::Sonar { .. } => return None,
        };
        Some(Shot {
            at: self.at,
            outcome,
        })
    }

    /// If a [`Shot`] can say all of it.
    pub fn exact_shot(&self) -> Option<Shot> {
        self.nearest_shot()
            .filter(|shot| Self::from(shot.clone()) == *self)
    }
}

impl From<Shot> for Finding {
    fn from(shot: Shot) -> Self {
        let told = match shot.outcome {
            Outcome::Miss => Told::Miss,
            Outcome::Hit => Told::Hit,
            Outcome::Sunk { name, span } => Told::Sunk {
                name,
                wreck: span.map(Footprint::from),
            },
        };
        Self { at: shot.at, told }
    }
}

/// The findings that make up each result line: one, or a whole salvo under totals.
pub(crate) fn by_line(findings: &[Finding]) -> impl Iterator<Item = &[Finding]> {
    findings.split_inclusive(|finding| finding.told != Told::Nothing)
}

pub(crate) fn result_lines(findings: &[Finding]) -> Vec<String> {
    let line = |line: &[Finding]| {
        let cells = joined(line.iter().map(|finding| finding.at), " ");
        match &line[line.len() - 1].told {
            Told::Nothing => cells,
            Told::Totals(totals) => format!("{cells}: {totals}"),
            told @ Told::Sonar { weapon, .. } => format!("{} {cells} {told}", weapon.name),
            told => format!("{cells} {told}"),
        }
    };
    by_line(findings).map(line).collect()
}

impl fmt::Display for Totals {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.hits.is_empty() {
            return f.write_str("miss");
        }
        let hits = self.hits.iter();
        let hits = hits.map(|(name, hits)| format!("{name} {hits}"));
        f.write_str(&joined(hits, ", "))?;
        for name in &self.sunk {
            write!(f, "; sunk {name}")?;
        }
        Ok(())
    }
}

impl fmt::Display for Told {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Miss => f.write_str("miss"),
            Self::Hit => f.write_str("hit"),
            Self::HitOn(name) => write!(f, "hit {name}"),
            Self::Sunk { name, wreck: None } => write!(f, "sunk {name}"),
            Self::Sunk {
                name,
                wreck: Some(wreck),
            } => write!(f, "sunk {name} {wreck}"),
            Self::Nothing => f.write_str("not told"),
            Self::Totals(totals) => totals.fmt(f),
            Self::Sonar { contact: true, .. } => f.write_str("contact"),
            Self::Sonar { contact: false, .. } => f.write_str("clear"),
        }
    }
}

impl fmt::Display for Finding {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&result_lines(std::slice::from_ref(self)).concat())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&result_lines(&self.findings).join("\n"))
    }
}
