//! One game with its players: all that a saved game holds, and what it is waiting for.

use super::{
    Audience, Belief, Ending, Forfeit, GameResult, Hunt, HuntTarget, Level, Mode, Notes, Occasion,
    Refereed, Remote, Schedule, Stoppage, Verdict,
};
use crate::game::{
    Battle, BattleKind, Board, BySide, Fleet, Move, Player, Report, Rules, ShotError, Side, by_line,
};
use crate::language::say;
use jiff::Timestamp;

/// What has to happen for the game to go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// A person at this keyboard places this side's fleet.
    Place(Side),
    Aim(Side),
    ComputerPlaces(Level),
    ComputerAims(Level),
    /// The game waits for this side, which is on another machine.
    Peer(Side, Awaited),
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
    /// The name of the game's file, without the extension.
    pub id: String,
    pub started: Timestamp,
    pub seed: u64,
    pub mode: Mode,
    /// The id of the campaign's mission, if the game is a try at one.
    pub mission: Option<String>,
    /// Whether this try at a mission is for its aim. One from before there were aims is not.
    pub has_aim: bool,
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

    pub fn name(&self, side: Side) -> &str {
        self.players[side].name()
    }

    pub fn rename(&mut self, side: Side, name: &str) {
        self.players[side] = Player::new(name, self.players[side].board().clone());
    }

    pub fn fleet(&self, side: Side) -> Option<Fleet> {
        self.players[side].board().fleet()
    }

    pub fn hunt(&self) -> Option<Hunt> {
        if let Mode::Hunt(hunt) = self.mode {
            Some(hunt)
        } else {
            None
        }
    }

    /// The name of whoever hid the fleet, if the game is a challenge and a server has named them.
    pub fn challenge_setter(&self) -> Option<&str> {
        let target = self.hunt()?.target;
        let name = self.name(Side::Two);
        (target == HuntTarget::Challenge && name != target.stored_name()).then_some(name)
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

    pub fn refereed_mut(&mut self) -> Option<&mut Refereed> {
        if let Mode::Refereed(refereed) = &mut self.mode {
            Some(refereed)
        } else {
            None
        }
    }

    /// What each side expects of the other's fleet. Only the admiral expects anything.
    pub fn beliefs(&self) -> BySide<Belief> {
        let computers = self.mode.computer().map(|(_, belief)| belief.clone());
        BySide::new(Belief::default(), computers.unwrap_or_default())
    }

    pub fn is_rated(&self) -> bool {
        self.refereed().is_some_and(Refereed::is_rated)
    }

    /// Whether a player can still leave a server's game with no loss. A game by post is binding
    /// once both have placed, and a live game once a shot is fired. A live tournament game is
    /// binding from its start.
    pub fn may_be_called_off(&self) -> bool {
        self.refereed()
            .is_some_and(|refereed| match refereed.schedule {
                Schedule::Live => refereed.tournament.is_none() && self.battle.shot_count() == 0,
                Schedule::ByPost => !self.has_both_fleets(),
            })
    }

    pub fn has_both_fleets(&self) -> bool {
        Side::BOTH.into_iter().all(|side| self.has_placed(side))
    }

    /// Whether the game has got far enough to be kept in a logbook and reviewed.
    pub fn is_worth_keeping(&self) -> bool {
        let has_fleets = self.hunt().is_some() || self.has_both_fleets();
        self.battle.shot_count() > 0 || (self.winner().is_some() && has_fleets)
    }

    pub fn occasion(&self) -> Occasion {
        match (&self.mode, &self.mission) {
            (Mode::Hunt(hunt), _) => match hunt.target {
                HuntTarget::Daily(date) => Occasion::Daily(date),
                HuntTarget::Challenge => {
                    Occasion::Challenge(self.challenge_setter().map(String::from))
                }
            },
            (_, Some(id)) => Occasion::Mission(id.clone()),
            (Mode::Refereed(refereed), None) => refereed
                .tournament
                .clone()
                .map_or(Occasion::Casual, Occasion::Tournament),
            (Mode::Computer(..) | Mode::HotSeat(_) | Mode::Network(_), None) => Occasion::Casual,
        }
    }

    /// How the game ended, or `None` while the firing goes on.
    pub fn result(&self) -> Option<GameResult> {
        let remote = self.remote();
        let verdict = remote.and_then(|remote| remote.verdict.as_ref());
        let stoppage = self.refereed().and_then(|refereed| refereed.stoppage);
        let winner = match (verdict, self.mode.schedule(), self.battle.kind()) {
            // A peer caught lying loses, whatever the shots say.
            (Some(Verdict::Lie(_)), _, _) => Some(Side::One),
            // Sinking the fleet in the first hunt by post settles nothing.
            (_, Schedule::ByPost, BattleKind::Hunt) => None,
            (_, Schedule::ByPost, BattleKind::TwoSided) | (_, Schedule::Live, _) => {
                self.battle.winner().or(self.resigned.map(Side::other))
            }
        };
        let Some(winner) = winner else {
            return match (remote.and_then(|remote| remote.ending), stoppage) {
                (Some(Ending::Abandoned), _) => Some(GameResult::Abandoned),
                (_, Some(Stoppage::CalledOff)) => Some(GameResult::CalledOff),
                _ => None,
            };
        };
        let forfeit = match stoppage {
            Some(Stoppage::OutOfTime) => Forfeit::OutOfTime,
            Some(Stoppage::StayedAway) => Forfeit::StayedAway,
            Some(Stoppage::CalledOff) | None => Forfeit::Resigned,
        };
        Some(GameResult::Won {
            winner,
            counts: winner == Side::One || remote.is_none() || verdict == Some(&Verdict::Verified),
            forfeit: self.resigned.map(|loser| (loser, forfeit)),
        })
    }

    pub fn winner(&self) -> Option<Side> {
        self.result()?.winner()
    }

    /// Whether anything is left to do. A network game ends when each side has checked the other's
    /// fleet, and the other has said so.
    pub fn is_unfinished(&self) -> bool {
        let is_unsettled = |remote: &Remote| match remote.ending {
            Some(Ending::Unconfirmed) => true,
            Some(Ending::Abandoned) => false,
            None => remote.verdict.is_none(),
        };
        self.result().is_none() || self.remote().is_some_and(is_unsettled)
    }

    /// Whether the side's fleet has been placed, on this machine or another.
    pub fn has_placed(&self, side: Side) -> bool {
        match &self.mode {
            Mode::Refereed(refereed) => refereed.has_placed[side],
            Mode::Network(remote) if side == Side::Two => remote.their_coin.is_some(),
            Mode::Computer(..) | Mode::HotSeat(_) | Mode::Network(_) | Mode::Hunt(_) => {
                self.players[side].board().unplaced().next().is_none()
            }
        }
    }

    pub fn next(&self) -> Next {
        if self.result().is_some() {
            return Next::Over;
        }
        let Some(turn) = self.battle.turn() else {
            return Next::Peer(Side::Two, Awaited::Shot);
        };
        let unplaced = Side::BOTH.into_iter().find(|&side| !self.has_placed(side));
        let is_spectated = self.mode.audience() == Audience::Spectator;
        match (&self.mode, unplaced, turn) {
            // The person who sets a hunt places the fleet to be hunted.
            (Mode::Hunt(_), ..) if !self.has_placed(Side::Two) => Next::Place(Side::One),
            (Mode::Hunt(_), ..) => Next::Aim(turn),
            (_, Some(side), _) if is_spectated => Next::Peer(side, Awaited::Fleet),
            (_, None, side) if is_spectated => Next::Peer(side, Awaited::Shot),
            (_, Some(side @ Side::One), _) | (Mode::HotSeat(_), Some(side), _) => Next::Place(side),
            (Mode::Network(remote), None, Side::One) if !remote.aimed.is_empty() => {
                Next::Peer(Side::Two, Awaited::Answer)
            }
            (_, None, Side::One) | (Mode::HotSeat(_), None, _) => Next::Aim(turn),
            (Mode::Computer(level, _), Some(_), _) => Next::ComputerPlaces(*level),
            (Mode::Computer(level, _), None, _) => Next::ComputerAims(*level),
            (Mode::Network(_) | Mode::Refereed(_), Some(side), _) => {
                Next::Peer(side, Awaited::Fleet)
            }
            (Mode::Network(_) | Mode::Refereed(_), None, side) => Next::Peer(side, Awaited::Shot),
        }
    }

    /// Whether the game has got no further than placing the fleets, so that a new one can take its
    /// place. Someone may be waiting in a network game.
    pub fn is_unplayed(&self) -> bool {
        self.battle.shot_count() == 0 && self.is_unfinished() && self.remote().is_none()
    }

    /// Whether the fleets are placed, so that the firing can begin or has begun.
    pub fn has_begun(&self) -> bool {
        !matches!(
            self.next(),
            Next::Place(_) | Next::ComputerPlaces(_) | Next::Peer(_, Awaited::Fleet)
        )
    }

    pub fn place(&mut self, side: Side, fleet: &Fleet) {
        *self.players[side].board_mut() = Board::with_fleet(fleet);
        if let Some(refereed) = self.refereed_mut() {
            refereed.has_placed[side] = true;
        }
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
                    say!("error-result-differs-from-fleet"),
                ));
            }
        }
        Ok(())
    }
}
