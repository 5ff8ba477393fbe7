//! What lists and statistics need of a stored game, without its shots.

use crate::game::{BattleKind, Gameplay, Side, Size};
use crate::model::{Game, GameResult, Hunt, Level, Mode, shown_local_name, shown_player_name};
use crate::scenario::Mission;
use crate::text::strip_controls;
use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};
use std::fmt;

/// How many of a game's first shots count as where a player shoots first.
const OPENING_SHOTS: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Opponent {
    Computer(Level),
    Network,
    HotSeat,
    /// A hunt has no opponent.
    Hunt(Hunt),
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => f.write_str(level.key()),
            Self::Network => f.write_str("network"),
            Self::HotSeat => f.write_str("hot-seat"),
            Self::Hunt(_) => f.write_str("hunt"),
        }
    }
}

/// A stored game in brief. The shots, hits and cells are those of [`Side::One`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub id: String,
    pub started: Timestamp,
    /// When the file was saved. With `bytes`, this tells whether the summary is still true.
    pub saved: Timestamp,
    pub bytes: u64,
    pub opponent: Opponent,
    pub mission: Option<String>,
    /// Whether the mission's aim was met, or `None` if the game was not played for an aim.
    pub is_aim_met: Option<bool>,
    pub names: [String; 2],
    pub rules: String,
    pub gameplay: Gameplay,
    pub unfinished: bool,
    /// Whether the firing ended with a winner, verified or not.
    pub is_decided: bool,
    /// Whether [`Side::One`] won. `None` for a game that counts for neither side, or does not yet.
    pub won: Option<bool>,
    /// Whether [`Side::One`] won by sinking the fleet, and not by a resignation or a lie.
    pub sank_all: bool,
    /// Whether either fleet was sunk.
    pub is_fought_out: bool,
    pub assisted: bool,
    pub shots: usize,
    pub hits: usize,
    pub fleet: Vec<u16>,
    pub opening: Vec<u16>,
    /// A grading takes a review, so it is filled in when the game ends, or else when first asked
    /// for.
    pub grading: Option<Grading>,
}

/// What a review made of one side's play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Grading {
    pub accuracy: f64,
    pub luck_shots: f64,
    /// The shots that a strong player needs under the rules. `wasted` is what this side's choices
    /// added to that.
    pub par: f64,
    pub wasted: f64,
    pub mistakes: usize,
    /// The mistakes' indices in the game's log, the worst first.
    pub worst_mistakes: Vec<usize>,
}

impl Summary {
    pub fn of(game: &Game, saved: Timestamp, bytes: u64) -> Self {
        let size = game.rules().size();
        let chart = game.battle.chart(Side::One);
        let ships = game.players[Side::One].board().placed();
        Self {
            id: game.id.clone(),
            started: game.started,
            saved,
            bytes,
            opponent: match game.mode {
                Mode::Computer(level, _) => Opponent::Computer(level),
                Mode::HotSeat(_) => Opponent::HotSeat,
                Mode::Network(_) | Mode::Refereed(_) => Opponent::Network,
                Mode::Hunt(hunt) => Opponent::Hunt(hunt),
            },
            names: Side::BOTH.map(|side| game.name(side).to_owned()),
            rules: game.rules().name().to_owned(),
            gameplay: Gameplay::of(game.rules()),
            unfinished: game.is_unfinished(),
            is_decided: game.winner().is_some(),
            won: game
                .result()
                .and_then(GameResult::counted_winner)
                .map(|winner| winner == Side::One),
            sank_all: chart.all_sunk(),
            is_fought_out: game.battle.winner().is_some(),
            mission: game.mission.clone(),
            is_aim_met: Mission::of(&game.occasion())
                .filter(|_| game.has_aim)
                .map(|mission| mission.aim.is_met_in(&game.battle)),
            assisted: game.assisted,
            shots: chart.shots_fired(),
            hits: chart.hits(),
            fleet: ships
                .flat_map(|(_, place)| place.cells())
                .map(|at| size.index(at) as u16)
                .collect(),
            opening: chart
                .shots()
                .iter()
                .take(OPENING_SHOTS)
                .map(|shot| size.index(shot.at) as u16)
                .collect(),
            grading: None,
        }
    }

    pub fn shown_opponent(&self) -> String {
        let [_, name] = &self.names;
        match self.opponent {
            Opponent::Computer(level) => level.shown_name().into(),
            // A challenge may have its setter's name instead.
            Opponent::Hunt(hunt) if *name == hunt.target.stored_name() => hunt.target.shown_name(),
            _ => shown_local_name(shown_player_name(name)).into(),
        }
    }

    pub fn shares_keyboard(&self) -> bool {
        self.opponent == Opponent::HotSeat
    }

    pub fn kind(&self) -> BattleKind {
        match self.opponent {
            Opponent::Hunt(_) => BattleKind::Hunt,
            Opponent::Computer(_) | Opponent::Network | Opponent::HotSeat => BattleKind::TwoSided,
        }
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.opponent, Opponent::Hunt(hunt) if hunt.is_practice)
    }

    /// Whether the game appears in the statistics at all. Hunts and missions have records of their
    /// own.
    pub fn is_in_statistics(&self) -> bool {
        match self.kind() {
            BattleKind::TwoSided => self.mission.is_none(),
            BattleKind::Hunt => false,
        }
    }

    /// Whether the game counts towards the player's own record: finished, unaided, and not hot-seat.
    pub fn counts(&self) -> bool {
        let is_own = self.is_in_statistics() && !self.shares_keyboard();
        is_own && self.won.is_some() && !self.assisted
    }

    /// A win in a mission counts too.
    pub fn is_unaided_win_against(&self, level: Level) -> bool {
        self.opponent == Opponent::Computer(level) && self.won == Some(true) && !self.assisted
    }

    /// Whether the summary could have come from a game, which one read from the index may not have.
    pub fn is_sound(&self) -> bool {
        Size::new(self.gameplay.width, self.gameplay.height).is_some()
            && self
                .names
                .iter()
                .chain([&self.rules])
                .all(|text| strip_controls(text) == *text)
    }
}

/// Every stored game, the earliest begun first.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Archive {
    pub games: Vec<Summary>,
    /// A message for each file that could not be read.
    pub problems: Vec<String>,
    /// The id of the game that this machine saved last.
    pub last_played: Option<String>,
    pub read_at: Timestamp,
}

impl Archive {
    /// How many games against the level began before the one with this id and time.
    pub fn count_before(&self, level: Level, id: &str, started: Timestamp) -> usize {
        let is_earlier = |game: &&Summary| game.id != id && game.started <= started;
        let earlier = self.games.iter().filter(is_earlier);
        earlier
            .filter(|game| game.opponent == Opponent::Computer(level))
            .count()
    }

    /// The unfinished games, the last played first.
    pub fn unfinished(&self) -> Vec<&Summary> {
        self.last_played_first(|game| game.unfinished)
    }

    /// The finished games, the last played first.
    pub fn finished(&self) -> Vec<&Summary> {
        self.last_played_first(|game| game.is_decided)
    }

    fn last_played_first(&self, is_wanted: impl Fn(&&Summary) -> bool) -> Vec<&Summary> {
        let mut games: Vec<&Summary> = self.games.iter().filter(is_wanted).collect();
        games.sort_by_key(|game| {
            let is_last = self.last_played.as_ref() == Some(&game.id);
            std::cmp::Reverse((is_last, self.played_at(game), game.started))
        });
        games
    }

    /// When a game was last played. A time in the future comes from a wrong clock, and is ignored.
    fn played_at(&self, game: &Summary) -> Option<Timestamp> {
        const SLACK: SignedDuration = SignedDuration::from_mins(1);
        [game.saved, game.started]
            .into_iter()
            .find(|time| time.duration_since(self.read_at) <= SLACK)
    }
}
