//! The habits that the admiral watches for. A new one is a new row in one of the three tables;
//! the first row of each is the absence of a habit.

use crate::ai::shares::{leaning_towards, people_share};
use crate::game::{Coord, Fleet, Grid, Rules};
use crate::model::{Habit, Leaning, Level};

/// The memory of earlier games from which a habit makes its prediction.
pub struct PastGames {
    pub rules: Rules,
    /// The opponent's recent fleets, oldest first.
    pub fleets: Vec<Fleet>,
    /// How late, from 0 to 1, the admiral's own search reached each cell in the last game.
    pub own_search: Option<Grid<f64>>,
}

impl PastGames {
    pub fn new(rules: &Rules) -> Self {
        Self {
            rules: rules.clone(),
            fleets: Vec::new(),
            own_search: None,
        }
    }

    /// How often a ship lay on `at`, each game counting `fading` times the one after it.
    fn used(&self, at: Coord, fading: f64) -> f64 {
        let lay_on = |fleet: &Fleet| f64::from(fleet.footprints().iter().any(|it| it.contains(at)));
        self.fleets
            .iter()
            .fold(0.0, |used, fleet| used * fading + lay_on(fleet))
    }

    fn lateness(&self, at: Coord) -> f64 {
        self.own_search.as_ref().map_or(0.5, |search| search[at])
    }

    fn on_rim(&self, at: Coord) -> bool {
        self.rules.size().distance_to_edge(at) == 0
    }

    fn in_top_half(&self, at: Coord) -> bool {
        2 * at.row() < self.rules.size().height()
    }

    fn in_left_half(&self, at: Coord) -> bool {
        2 * at.column() < self.rules.size().width()
    }
}

/// A habit of where ships go.
pub struct Region {
    pub habit: Option<Habit>,
    /// How often a ship lies on a cell, on any scale; `None` for as often as by chance.
    share: Option<fn(&PastGames, Coord) -> f64>,
    across: f64,
    pub follows_games: bool,
    prior_for_program: f64,
    prior_for_person: f64,
}

const fn region(habit: Habit, prior: f64, share: fn(&PastGames, Coord) -> f64) -> Region {
    Region {
        habit: Some(habit),
        share: Some(share),
        across: 1.0,
        follows_games: false,
        prior_for_program: prior,
        prior_for_person: prior,
    }
}

const fn following(habit: Habit, prior: f64, share: fn(&PastGames, Coord) -> f64) -> Region {
    Region {
        follows_games: true,
        ..region(habit, prior, share)
    }
}

const fn lying(habit: Habit, across: f64) -> Region {
    Region {
        habit: Some(habit),
        share: None,
        across,
        follows_games: false,
        prior_for_program: 0.5,
        prior_for_person: 0.5,
    }
}

fn favoured(is_favoured: bool) -> f64 {
    if is_favoured { 1.0 } else { 0.12 }
}

pub const REGIONS: [Region; 15] = [
    Region {
        habit: None,
        share: None,
        across: 1.0,
        follows_games: false,
        prior_for_program: 75.0,
        prior_for_person: 12.0,
    },
    Region {
        habit: None,
        share: Some(|memory, at| people_share(memory.rules.size(), at)),
        across: 1.0,
        follows_games: false,
        prior_for_program: 7.0,
        prior_for_person: 70.0,
    },
    region(Habit::FavourRim, 3.0, |memory, at| {
        1.0 / (1 + 3 * memory.rules.size().distance_to_edge(at)) as f64
    }),
    region(Habit::KeepAwayFromRim, 2.0, |memory, at| {
        favoured(!memory.on_rim(at))
    }),
    region(Habit::FavourTop, 0.5, |memory, at| {
        favoured(memory.in_top_half(at))
    }),
    region(Habit::FavourBottom, 0.5, |memory, at| {
        favoured(!memory.in_top_half(at))
    }),
    region(Habit::FavourLeft, 0.5, |memory, at| {
        favoured(memory.in_left_half(at))
    }),
    region(Habit::FavourRight, 0.5, |memory, at| {
        favoured(!memory.in_left_half(at))
    }),
    lying(Habit::ShipsLieAcross, 10.0),
    lying(Habit::ShipsLieUpAndDown, 0.1),
    following(Habit::HideWhereLastSearchEnded, 1.5, |memory, at| {
        0.1 + memory.lateness(at) * memory.lateness(at)
    }),
    following(Habit::HideWhereLastSearchBegan, 0.5, |memory, at| {
        1.15 - memory.lateness(at)
    }),
    // The last three rows catch habits that have no row of their own.
    following(Habit::HaveFavouriteWaters, 3.0, |memory, at| {
        0.8 + memory.used(at, 0.9)
    }),
    following(Habit::ChangeLittleBetweenGames, 1.5, |memory, at| {
        0.1 + memory.used(at, 0.5)
    }),
    following(Habit::AvoidYourLastWaters, 0.5, |memory, at| {
        favoured(memory.used(at, 0.0) == 0.0)
    }),
];

impl Region {
    pub fn prior(&self, prior: Prior) -> f64 {
        match prior {
            Prior::Neutral => self.prior_for_program,
            Prior::Person => self.prior_for_person,
        }
    }

    pub fn leaning(&self, memory: &PastGames) -> Leaning {
        let size = memory.rules.size();
        let pull = match self.share {
            Some(share) => {
                leaning_towards(&memory.rules, &Grid::from_fn(size, |at| share(memory, at))).pull
            }
            None => Grid::from_fn(size, |_| 0),
        };
        Leaning {
            pull,
            across: self.across,
            side: 1.0,
            corner: 1.0,
        }
    }
}

/// A habit of how close ships lie to each other. The factors are those of [`Leaning`].
pub struct Spacing {
    pub habit: Option<Habit>,
    pub side: f64,
    pub corner: f64,
    pub prior: f64,
}

pub const SPACINGS: [Spacing; 4] = [
    Spacing {
        habit: None,
        side: 1.0,
        corner: 1.0,
        prior: 74.0,
    },
    Spacing {
        habit: Some(Habit::ShipsNeverTouch),
        side: 0.002,
        corner: 0.01,
        prior: 18.0,
    },
    Spacing {
        habit: Some(Habit::ShipsSeldomLieSideBySide),
        side: 0.1,
        corner: 1.0,
        prior: 4.0,
    },
    Spacing {
        habit: Some(Habit::ShipsHuddleTogether),
        side: 4.0,
        corner: 2.0,
        prior: 4.0,
    },
];

/// A habit of using a whole fleet again.
pub struct Reuse {
    pub habit: Option<Habit>,
    /// The chance that the last fleet comes back. `any` is the chance, shared equally, that a
    /// remembered one does.
    last: f64,
    any: f64,
    pub prior: f64,
}

pub const REUSES: [Reuse; 4] = [
    Reuse {
        habit: None,
        last: 0.0,
        any: 0.0,
        prior: 88.0,
    },
    Reuse {
        habit: Some(Habit::KeepFleetForFewGames),
        last: 0.55,
        any: 0.05,
        prior: 6.0,
    },
    Reuse {
        habit: Some(Habit::UseSameFleetEveryGame),
        last: 0.95,
        any: 0.02,
        prior: 4.0,
    },
    Reuse {
        habit: Some(Habit::GoBackToOldFleets),
        last: 0.0,
        any: 0.7,
        prior: 2.0,
    },
];

impl Reuse {
    /// The chance of a fleet placed afresh.
    pub fn fresh(&self, memory: &PastGames) -> f64 {
        if memory.fleets.is_empty() {
            1.0
        } else {
            1.0 - self.last - self.any
        }
    }

    /// The chance of each remembered fleet.
    pub fn repeats<'a>(&self, memory: &'a PastGames) -> impl Iterator<Item = (f64, &'a Fleet)> {
        let each = self.any / memory.fleets.len() as f64;
        memory
            .fleets
            .iter()
            .map(move |fleet| (each, fleet))
            .chain(memory.fleets.last().map(|fleet| (self.last, fleet)))
    }
}

/// What is expected of an opponent before any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prior {
    /// Every layout is as likely as any other.
    Neutral,
    /// Layouts are as likely as people tend to make them.
    Person,
}

impl Prior {
    /// The prior that a level starts with as a bot, or `None` if it does not learn.
    pub fn of_bot(level: Level) -> Option<Self> {
        (level == Level::Admiral).then_some(Self::Neutral)
    }
}
