//! One game with its players: all that a saved game holds, and the logic that every front end uses.

use super::{Belief, Ending, Hunt, Level, Notes, Refereed, Remote, Standpoint, Stoppage, Verdict};
use crate::game::{
    Battle, Board, BySide, Fleet, Move, Player, Report, Rules, ShotError, Side, by_line,
};
use jiff::Timestamp;

/// Who plays [`Side::Two`]. [`Side::One`] is always a person at this keyboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Mode {
    Computer(Level, Belief),
    HotSeat(Seating),
    Network(Box<Remote>),
    /// Another visitor to a server. Only the [`super::Referee`] has both fleets.
    Refereed(Box<Refereed>),
    /// Nobody: its fleet is given, and [`Side::One`] has none.
    Hunt(Hunt),
}

impl Mode {
    /// With no shot fired.
    pub fn battle(&self, rules: &Rules, first: Side) -> Battle {
        match self {
            Self::Hunt(_) => Battle::solo(rules),
            Self::Computer(..) | Self::HotSeat(_) | Self::Network(_) | Self::Refereed(_) => {
                Battle::new(rules, first)
            }
        }
    }
}

/// How two people share one keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seating {
    /// Each sees their own fleet, and looks away in the other's turn.
    Passing,
    /// Both watch all the time, so neither fleet is shown once it is placed.
    SideBySide,
}

/// What has to happen for the game to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A person at this keyboard places a fleet, or aims.
    Place(Side),
    Aim(Side),
    ComputerPlaces(Level),
    ComputerAims(Level),
    Peer(Awaited),
    Over,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Fleet,
    Shot,
    Answer,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    /// The name of its file, without the ending.
    pub id: String,
    pub started: Timestamp,
    pub seed: u64,
    pub mode: Mode,
    /// The id of the campaign's mission that this is a try at.
    pub mission: Option<String>,
    /// A network opponent's board stays empty until their fleet has been verified.
    pub players: BySide<Player>,
    pub battle: Battle,
    /// Whether the odds were looked at.
    pub assisted: bool,
    pub resigned: Option<Side>,
    pub notes: BySide<Notes>,
}

impl Game {
    pub fn rules(&self) -> &Rules {
        self.battle.rules()
    }

    /// The sides that fire.
    pub fn shooters(&self) -> &'static [Side] {
        if self.hunt().is_some() {
            &[Side::One]
        } else {
            &Side::BOTH
        }
    }

    pub fn name(&self, side: Side) -> &str {
        self.players[side].name()
    }

    pub fn rename(&mut self, side: Side, name: &str) {
        self.players[side] = Player::new(name, self.players[side].board().clone());
    }

    pub fn fleet(&self, side: Side) -> Option<Fleet> {
        self.players[side].board().fleet()
    }

    /// What each side expects of the other's fleet. Only the admiral expects anything.
    pub fn beliefs(&self) -> BySide<Belief> {
        match &self.mode {
            Mode::Computer(_, belief) => BySide::new(Belief::default(), belief.clone()),
            Mode::HotSeat(_) | Mode::Network(_) | Mode::Refereed(_) | Mode::Hunt(_) => {
                BySide::default()
            }
        }
    }

    pub fn is_hot_seat(&self) -> bool {
        matches!(self.mode, Mode::HotSeat(_))
    }

    pub fn is_side_by_side(&self) -> bool {
        self.mode == Mode::HotSeat(Seating::SideBySide)
    }

    pub fn hunt(&self) -> Option<Hunt> {
        if let Mode::Hunt(hunt) = self.mode {
            Some(hunt)
        } else {
            None
        }
    }

    pub fn remote(&self) -> Option<&Remote> {
        if let Mode::Network(remote) = &self.mode {
            Some(remote)
        } else {
            None
        }
    }

    pub fn refereed(&self) -> Option<&Refereed> {
        if let Mode::Refereed(refereed) = &self.mode {
            Some(refereed)
        } else {
            None
        }
    }

    /// Whether the opponent is a person on another machine.
    pub fn is_online(&self) -> bool {
        matches!(self.mode, Mode::Network(_) | Mode::Refereed(_))
    }

    /// Whether neither side is the person at this keyboard.
    pub fn is_spectated(&self) -> bool {
        self.refereed()
            .is_some_and(|it| it.standpoint == Standpoint::Spectator)
    }

    /// A peer caught lying loses, whatever the shots say.
    pub fn winner(&self) -> Option<Side> {
        if let Some(remote) = self.remote()
            && let Some(Verdict::Lie(_)) = remote.verdict
        {
            return Some(Side::One);
        }
        self.battle.winner().or(self.resigned.map(Side::other))
    }

    /// The winner for the score and the statistics. A peer's win counts once their fleet is
    /// verified, as they could have won by answering "miss" to everything.
    pub fn counted_winner(&self) -> Option<Side> {
        let is_unverified = self
            .remote()
            .is_some_and(|remote| remote.verdict != Some(Verdict::Verified));
        match self.winner() {
            Some(Side::Two) if is_unverified => None,
            winner => winner,
        }
    }

    pub fn is_abandoned(&self) -> bool {
        match &self.mode {
            Mode::Network(remote) => remote.ending == Some(Ending::Abandoned),
            Mode::Refereed(refereed) => refereed.stoppage == Some(Stoppage::CalledOff),
            Mode::Computer(..) | Mode::HotSeat(_) | Mode::Hunt(_) => false,
        }
    }

    /// Whether anything is left to do. A network game ends when each side has checked the other's
    /// fleet, and the other has said so.
    pub fn is_unfinished(&self) -> bool {
        match self.remote() {
            None => self.winner().is_none() && !self.is_abandoned(),
            Some(remote) => match remote.ending {
                Some(Ending::Unconfirmed) => true,
                Some(Ending::Abandoned) => false,
                None => self.winner().is_none() || remote.verdict.is_none(),
            },
        }
    }

    /// Whether it has got no further than placing the fleets, so that a new game can take its
    /// place. Someone may be waiting in a network game.
    pub fn is_unplayed(&self) -> bool {
        self.battle.shot_count() == 0 && self.is_unfinished() && self.remote().is_none()
    }

    pub fn next(&self) -> Next {
        let turn = match self.battle.turn() {
            Some(turn) if self.winner().is_none() && !self.is_abandoned() => turn,
            _ => return Next::Over,
        };
        let is_placed = |side: Side| self.players[side].board().unplaced().next().is_none();
        // The person who sets a hunt places the fleet to be hunted.
        let first_placed = if self.hunt().is_some() {
            Side::Two
        } else {
            Side::One
        };
        if !is_placed(first_placed) && !self.is_spectated() {
            return Next::Place(Side::One);
        }
        match &self.mode {
            Mode::HotSeat(_) if !is_placed(Side::Two) => Next::Place(Side::Two),
            Mode::Computer(level, _) if !is_placed(Side::Two) => Next::ComputerPlaces(*level),
            Mode::Computer(level, _) if turn == Side::Two => Next::ComputerAims(*level),
            Mode::Network(remote) if remote.their_coin.is_none() => Next::Peer(Awaited::Fleet),
            Mode::Network(_) if turn == Side::Two => Next::Peer(Awaited::Shot),
            Mode::Network(remote) if !remote.aimed.is_empty() => Next::Peer(Awaited::Answer),
            Mode::Refereed(refereed) => match refereed.standpoint {
                _ if refereed.has_placed.contains(&false) => Next::Peer(Awaited::Fleet),
                Standpoint::Player if turn == Side::One => Next::Aim(turn),
                Standpoint::AwaitingAnswer => Next::Peer(Awaited::Answer),
                Standpoint::Player | Standpoint::Spectator => Next::Peer(Awaited::Shot),
            },
            _ => Next::Aim(turn),
        }
    }

    /// Whether the fleets are down and the firing can begin, or has.
    pub fn has_begun(&self) -> bool {
        !matches!(
            self.next(),
            Next::Place(_) | Next::ComputerPlaces(_) | Next::Peer(Awaited::Fleet)
        )
    }

    pub fn place(&mut self, side: Side, fleet: &Fleet) {
        *self.players[side].board_mut() = Board::with_fleet(fleet);
    }

    /// The move that has been sent to the peer and not yet answered.
    pub fn aimed(&self) -> Option<Move> {
        Move::parse(&self.remote()?.aimed.join(" "), self.rules()).ok()
    }

    /// Plays a turn against a fleet that is on this machine.
    pub fn play(&mut self, chosen: &Move) -> Result<Report, ShotError> {
        let side = self.battle.check_move(chosen)?;
        self.battle
            .play(chosen, self.players[side.other()].board_mut())
    }

    /// Adds a turn's results as a file gives them, checking them against the fleet if it is known.
    pub fn replay(&mut self, report: &Report) -> Result<(), ShotError> {
        let target = self.battle.turn().ok_or(ShotError::GameOver)?.other();
        self.battle.record(report)?;
        let board = self.players[target].board_mut();
        if board.unplaced().next().is_some() {
            return Ok(());
        }
        for line in by_line(&report.shots) {
            if board.retake(line)? != line {
                return Err(ShotError::impossible(
                    line,
                    "the fleet gives another result",
                ));
            }
        }
        Ok(())
    }
}
