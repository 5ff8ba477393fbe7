//! What the peer says is checked against the game, and only then played.

use super::{Duel, THEM, US};
use crate::game::{
    Battle, Board, Fleet, Move, Report, Shot, Side, by_line, parse_result_line, result_lines,
};
use crate::language::Language;
use crate::model::{Awaited, Commitment, Complaint, Ending, Next, Secret, Verdict};
use crate::net::message::Message;
use crate::net::proofs::{SeatName, coin_hash, first_to_fire, fleet_hash};

impl Duel {
    /// What is found wrong is sent and saved, so it is in English whatever the player reads.
    pub(super) fn accept(&mut self, message: Message) -> Result<(), String> {
        Language::ENGLISH.during(|| self.take_message(message))
    }

    fn take_message(&mut self, message: Message) -> Result<(), String> {
        let is_over = self.game.winner().is_some();
        match message {
            Message::Commit { fleet, coin, .. } => {
                let commitment = Commitment { fleet, coin };
                if *self.remote_mut().their_commitment.get_or_insert(commitment) != commitment {
                    return Err(self.caught(Complaint::ChangedCommitment.written()));
                }
            }
            Message::Coin { coin, .. } => self.toss(coin)?,
            // This answers a shot that was fired before this side resigned, and that may have won.
            Message::Answer { turn, shots, .. } if self.has_resigned_awaiting(turn) => {
                self.take_answer(turn, &shots)?;
                if self.game.battle.winner().is_some() {
                    self.game.resigned = None;
                }
            }
            // Where both have resigned, the host's resignation is the one that counts.
            Message::Resign { .. } if self.has_just_resigned() && !self.remote().seat.is_host() => {
                self.game.resigned = Some(THEM);
            }
            // These may have been sent before the peer heard that the game was over.
            Message::Fire { .. } | Message::Answer { .. } | Message::Resign { .. } if is_over => {}
            Message::Fire { turn, cells, .. } => self.take_fire(turn, &cells)?,
            Message::Answer { turn, shots, .. } => self.take_answer(turn, &shots)?,
            Message::Resign { .. } if self.game.has_begun() => self.game.resigned = Some(THEM),
            Message::Reveal { fleet, salt, .. } if is_over => self.take_reveal(&fleet, salt),
            Message::Checked { .. } if is_over => self.remote_mut().ending = None,
            // A peer asks for a rematch only once it has verified our fleet.
            Message::Rematch { .. } if is_over => {
                self.remote_mut().ending = None;
                self.peer.wants_rematch[THEM] = true;
            }
            _ => return Err(Complaint::MessageOutOfTurn.written()),
        }
        Ok(())
    }

    /// Whether this side has resigned, and has not yet heard how the game ended for the other.
    fn has_just_resigned(&self) -> bool {
        self.game.resigned == Some(US) && self.remote().verdict.is_none()
    }

    fn has_resigned_awaiting(&self, turn: usize) -> bool {
        let is_latest = turn == self.game.battle.volleys().len();
        self.has_just_resigned() && is_latest && !self.remote().aimed.is_empty()
    }

    fn take_reveal(&mut self, fleet: &str, salt: Secret) {
        if !matches!(self.remote().verdict, None | Some(Verdict::Unrevealed)) {
            return;
        }
        let checked = self.verify(fleet, salt);
        let remote = self.remote_mut();
        match checked {
            Ok(()) => {
                remote.verdict = Some(Verdict::Verified);
                remote.ending = Some(Ending::Unconfirmed);
            }
            Err(lie) => remote.verdict = Some(Verdict::Lie(lie)),
        }
    }

    /// Ends the game on a lie, and gives the reason for ending the connection.
    fn caught(&mut self, lie: String) -> String {
        self.remote_mut()
            .verdict
            .get_or_insert(Verdict::Lie(lie.clone()));
        lie
    }

    fn toss(&mut self, theirs: Secret) -> Result<(), String> {
        let remote = self.remote();
        let seat = SeatName::of(&remote.seat);
        let commitment = match remote.their_commitment {
            Some(commitment) if self.game.fleet(US).is_some() => commitment,
            _ => return Err(Complaint::CoinOutOfTurn.written()),
        };
        if coin_hash(seat.other(), remote.number, theirs) != commitment.coin {
            return Err(self.caught(Complaint::OtherCoin.written()));
        }
        if remote.their_coin.is_none() {
            let we_start = first_to_fire(remote.coin, theirs) == seat;
            self.game.battle = Battle::new(self.game.rules(), if we_start { US } else { THEM });
            self.remote_mut().their_coin = Some(theirs);
        }
        Ok(())
    }

    /// The report of an earlier turn, if `side` played it.
    fn played(&self, turn: usize, side: Side) -> Option<Report> {
        let battle = &self.game.battle;
        battle
            .volleys()
            .get(turn)
            .filter(|volley| volley.side == side)
            .map(|volley| battle.report(volley))
    }

    fn is_awaited(&self, turn: usize, awaited: Awaited) -> bool {
        turn == self.game.battle.volleys().len() && self.game.next() == Next::Peer(THEM, awaited)
    }

    fn take_fire(&mut self, turn: usize, parts: &[String]) -> Result<(), String> {
        let chosen = Move::parse(&parts.join(" "), self.game.rules())
            .map_err(|error| Complaint::MalformedShot.written_with(&[&error.to_string()]))?;
        match self.played(turn, THEM) {
            Some(report) if report.answers(&chosen) => Ok(()),
            _ if self.is_awaited(turn, Awaited::Shot) => self
                .game
                .play(&chosen)
                .map(drop)
                .map_err(|error| Complaint::IllegalShot.written_with(&[&error.to_string()])),
            _ => Err(Complaint::ShotOutOfTurn.written()),
        }
    }

    fn take_answer(&mut self, turn: usize, lines: &[String]) -> Result<(), String> {
        let mut shots: Vec<Shot> = Vec::new();
        for line in lines {
            let read = parse_result_line(line, self.game.rules());
            shots.extend(
                read.map_err(|error| {
                    Complaint::MalformedAnswer.written_with(&[&error.to_string()])
                })?,
            );
        }
        let is_due = self.is_awaited(turn, Awaited::Answer) || self.has_resigned_awaiting(turn);
        let aimed = match (self.played(turn, US), self.game.aimed()) {
            (Some(known), _) if known.shots == shots => return Ok(()),
            (Some(_), _) => return Err(self.caught(Complaint::ChangedAnswer.written())),
            (None, Some(aimed)) if is_due => aimed,
            (None, _) => return Err(Complaint::AnswerOutOfTurn.written()),
        };
        let weapon = aimed.weapon().cloned();
        let report = Report { weapon, shots };
        if !report.answers(&aimed) {
            return Err(Complaint::OtherCells.written());
        }
        let mut battle = self.game.battle.clone();
        battle
            .record(&report)
            .map_err(|error| self.caught(error.to_string()))?;
        if !battle.chart(US).has_room() {
            let told = result_lines(&report.shots).join(", ");
            return Err(self.caught(Complaint::NoRoom.written_with(&[&told])));
        }
        self.game.battle = battle;
        self.remote_mut().aimed.clear();
        Ok(())
    }

    /// Checks the revealed fleet against its commitment, the rules, and every answer given.
    fn verify(&mut self, fleet: &str, salt: Secret) -> Result<(), String> {
        let remote = self.remote();
        let their_seat = SeatName::of(&remote.seat).other();
        let hash = fleet_hash(their_seat, remote.number, salt, fleet);
        if remote
            .their_commitment
            .is_none_or(|commitment| commitment.fleet != hash)
        {
            return Err(Complaint::OtherFleet.written());
        }
        let fleet = Fleet::parse(fleet, self.game.rules())
            .map_err(|error| Complaint::IllegalFleet.written_with(&[&error.to_string()]))?;
        let mut board = Board::with_fleet(&fleet);
        for line in by_line(self.game.battle.chart(US).shots()) {
            let truth = board.retake(line).map_err(|error| error.to_string())?;
            if truth != line {
                let told = result_lines(line).concat();
                let truth = result_lines(&truth).concat();
                return Err(Complaint::FalseAnswer.written_with(&[&told, &truth]));
            }
        }
        *self.game.players[THEM].board_mut() = board;
        Ok(())
    }
}
