//! The habits that the admiral watches for. A new one is a new row in one of the three tables;
//! the first row of each is the absence of a habit.

use crate::ai::shares::{leaning_towards, people_share};
use crate::game::{Coord, Fleet, Grid, Rules};
use crate::model::{Leaning, Level};

/// What habits may draw on.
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

/// Where ships go.
pub struct Region {
    /// What the statistics say of it.
    pub words: Option<&'static str>,
    /// How often a ship lies on a cell, on any scale; `None` for as often as by chance.
    share: Option<fn(&PastGames, Coord) -> f64>,
    across: f64,
    pub follows_games: bool,
    prior_for_program: f64,
    prior_for_person: f64,
}

const fn region(words: &'static str, prior: f64, share: fn(&PastGames, Coord) -> f64) -> Region {
    Region {
        words: Some(words),
        share: Some(share),
        across: 1.0,
        follows_games: false,
        prior_for_program: prior,
        prior_for_person: prior,
    }
}

const fn following(words: &'static str, prior: f64, share: fn(&PastGames, Coord) -> f64) -> Region {
    Region {
        follows_games: true,
        ..region(words, prior, share)
    }
}

const fn lying(words: &'static str, across: f64) -> Region {
    Region {
        words: Some(words),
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
        words: None,
        share: None,
        across: 1.0,
        follows_games: false,
        prior_for_program: 75.0,
        prior_for_person: 12.0,
    },
    Region {
        words: None,
        prior_for_program: 7.0,
        prior_for_person: 70.0,
        ..region("", 0.0, |memory, at| people_share(memory.rules.size(), at))
    },
    region("you favour the rim", 3.0, |memory, at| {
        1.0 / (1 + 3 * memory.rules.size().distance_to_edge(at)) as f64
    }),
    region("you keep away from the rim", 2.0, |memory, at| {
        favoured(!memory.on_rim(at))
    }),
    region("you favour the top", 0.5, |memory, at| {
        favoured(memory.in_top_half(at))
    }),
    region("you favour the bottom", 0.5, |memory, at| {
        favoured(!memory.in_top_half(at))
    }),
    region("you favour the left", 0.5, |memory, at| {
        favoured(memory.in_left_half(at))
    }),
    region("you favour the right", 0.5, |memory, at| {
        favoured(!memory.in_left_half(at))
    }),
    lying("your ships lie across", 10.0),
    lying("your ships lie up and down", 0.1),
    following("you hide where the last search ended", 1.5, |memory, at| {
        0.1 + memory.lateness(at) * memory.lateness(at)
    }),
    following("you hide where the last search began", 0.5, |memory, at| {
        1.15 - memory.lateness(at)
    }),
    // These three catch habits that have no row of their own.
    following("you have favourite waters", 3.0, |memory, at| {
        0.8 + memory.used(at, 0.9)
    }),
    following("you change little between games", 1.5, |memory, at| {
        0.1 + memory.used(at, 0.5)
    }),
    following("you avoid your last waters", 0.5, |memory, at| {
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

/// How ships lie to each other; the factors are those of [`Leaning`].
pub struct Spacing {
    pub words: Option<&'static str>,
    pub side: f64,
    pub corner: f64,
    pub prior: f64,
}

pub const SPACINGS: [Spacing; 4] = [
    Spacing {
        words: None,
        side: 1.0,
        corner: 1.0,
        prior: 74.0,
    },
    Spacing {
        words: Some("your ships never touch"),
        side: 0.002,
        corner: 0.01,
        prior: 18.0,
    },
    Spacing {
        words: Some("your ships seldom lie side by side"),
        side: 0.1,
        corner: 1.0,
        prior: 4.0,
    },
    Spacing {
        words: Some("your ships huddle together"),
        side: 4.0,
        corner: 2.0,
        prior: 4.0,
    },
];

/// How often a whole fleet comes back.
pub struct Reuse {
    pub words: Option<&'static str>,
    /// The chance of the last fleet again, and of any remembered one.
    last: f64,
    any: f64,
    pub prior: f64,
}

pub const REUSES: [Reuse; 4] = [
    Reuse {
        words: None,
        last: 0.0,
        any: 0.0,
        prior: 88.0,
    },
    Reuse {
        words: Some("you keep a fleet for a few games"),
        last: 0.55,
        any: 0.05,
        prior: 6.0,
    },
    Reuse {
        words: Some("you use the same fleet every game"),
        last: 0.95,
        any: 0.02,
        prior: 4.0,
    },
    Reuse {
        words: Some("you go back to old fleets"),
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
    /// As people place ships.
    Person,
}

impl Prior {
    /// How a level starts as a bot, if it learns at all.
    pub fn of_bot(level: Level) -> Option<Self> {
        (level == Level::Admiral).then_some(Self::Neutral)
    }
}
