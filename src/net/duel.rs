//! The protocol of a game between two programs, neither of which trusts the other.
//!
//! What a side has to say follows from its saved game alone (see [`Duel::statements`]), and a
//! repeated statement changes nothing. So after a drop or a restart each side says it all again,
//! and no shot can be lost or counted twice.

use super::Introduction;
use super::message::{MAX_TEXT_CHARS, Message};
use super::proofs::{SeatName, coin_hash, first_to_fire, fleet_hash};
use crate::game::{
    Battle, Board, BySide, Finding, Fleet, Move, Player, Report, Side, by_line, parse_result_line,
    result_lines,
};
use crate::model::{
    Awaited, Commitment, DEFAULT_FRIEND, DEFAULT_NAME, Ending, Game, GameFactory, Mode, Next,
    PeerOrder, PeerState, Remote, Seat, Secret, Terms, Timestamp, Verdict, checked_name,
};
use crate::text::strip_and_shorten;

const US: Side = Side::One;
const THEM: Side = Side::Two;

/// What the caller has to do, in this order: save the game if it changed, then send.
#[derive(Debug, Default)]
pub struct Reaction {
    pub changed: bool,
    /// The game that a rematch has just followed, in its final state.
    pub previous_game: Option<Game>,
    pub send: Vec<Message>,
    pub chat: Option<String>,
    /// The peer broke the protocol in this way, and the connection must end.
    pub breach: Option<String>,
}

pub struct Duel {
    pub game: Game,
    pub peer: PeerState,
    factory: GameFactory,
}

/// The log calls the local player "You", and two players called "Player" are no help.
fn shown_name(given: &str) -> String {
    match checked_name(given) {
        Ok(name) if !name.eq_ignore_ascii_case("you") && name != DEFAULT_NAME => name,
        _ => DEFAULT_FRIEND.into(),
    }
}

impl Duel {
    /// The first game between two sides that have just met. A guest plays by the host's rules.
    pub fn begin(
        mut factory: GameFactory,
        seat: Seat,
        code: String,
        terms: &Terms,
        peer: &Introduction,
        now: Timestamp,
    ) -> Self {
        let remote = Remote {
            seat,
            code,
            token: peer.token,
            odds_allowed: peer.odds_allowed,
            score: [0, 0],
            number: 1,
            salt: factory.secret(),
            coin: factory.secret(),
            their_commitment: None,
            their_coin: None,
            aimed: Vec::new(),
            verdict: None,
            ending: None,
        };
        let their_name = shown_name(&peer.name);
        let names = BySide::new(terms.name.as_str(), &their_name);
        let rules = peer.rules.as_ref().unwrap_or(&terms.rules);
        let game = factory.new_game(rules, Mode::Network(Box::new(remote)), names, US, now);
        Self::resume(game, factory)
    }

    pub fn resume(game: Game, factory: GameFactory) -> Self {
        Self {
            game,
            peer: PeerState::default(),
            factory,
        }
    }

    /// Takes in a peer who has come back, perhaps with a new token after a lost welcome.
    pub fn meet_again(&mut self, peer: &Introduction, now: Timestamp) -> Reaction {
        self.reacting(now, |duel, _| {
            if duel.remote().token != peer.token {
                duel.remote_mut().token = peer.token;
                let board = Board::new(duel.game.rules());
                duel.game.players[THEM] = Player::new(&shown_name(&peer.name), board);
            }
        })
    }

    pub fn remote(&self) -> &Remote {
        self.game.remote().expect("a duel is a network game")
    }

    fn remote_mut(&mut self) -> &mut Remote {
        let Mode::Network(remote) = &mut self.game.mode else {
            unreachable!("a duel is a network game")
        };
        remote
    }

    /// Everything that the peer may not have heard yet, in the order that it was first said.
    pub fn statements(&self) -> Vec<Message> {
        let remote = self.remote();
        let battle = &self.game.battle;
        let game = remote.number;
        let seat = SeatName::of(&remote.seat);
        let mut said: Vec<Message> = Vec::new();
        if game > 1 {
            said.push(Message::Rematch { game: game - 1 });
        }
        let Some(fleet) = self.game.fleet(US).map(|fleet| fleet.to_string()) else {
            return said;
        };
        said.push(Message::Commit {
            game,
            fleet: fleet_hash(seat, game, remote.salt, &fleet),
            coin: coin_hash(seat, game, remote.coin),
        });
        if remote.their_commitment.is_some() {
            said.push(Message::Coin {
                game,
                coin: remote.coin,
            });
        }
        if let Some(turn) = battle
            .volleys()
            .iter()
            .rposition(|volley| volley.side == THEM)
        {
            let shots = result_lines(battle.findings(&battle.volleys()[turn]));
            said.push(Message::Answer { game, turn, shots });
        }
        if self.game.next() == Next::Peer(Awaited::Answer) {
            said.push(Message::Fire {
                game,
                turn: battle.volleys().len(),
                cells: remote.aimed.clone(),
            });
        }
        if self.game.resigned == Some(US) {
            said.push(Message::Resign { game });
        }
        // A lie caught during the battle ends it, and earns the liar no sight of our fleet.
        if battle.winner().is_some() || self.game.resigned.is_some() {
            said.push(Message::Reveal {
                game,
                fleet,
                salt: remote.salt,
            });
        }
        if matches!(remote.verdict, Some(Verdict::Verified | Verdict::Lie(_))) {
            said.push(Message::Checked { game });
        }
        if self.peer.rematch_asked {
            said.push(Message::Rematch { game });
        }
        said
    }

    pub fn order(&mut self, order: PeerOrder, now: Timestamp) -> Reaction {
        let next = self.game.next();
        self.reacting(now, |duel, reaction| match order {
            PeerOrder::Place(fleet) if next == Next::Place(US) => duel.game.place(US, &fleet),
            PeerOrder::Play(chosen)
                if next == Next::Aim(US) && duel.game.battle.check_move(&chosen).is_ok() =>
            {
                duel.remote_mut().aimed = chosen.parts()
            }
            PeerOrder::KeepNotes(notes) => duel.game.notes[US] = notes,
            PeerOrder::UseOdds => duel.game.assisted = true,
            PeerOrder::Resign if next != Next::Over && duel.game.has_begun() => {
                duel.game.resigned = Some(US)
            }
            PeerOrder::Abandon => duel.abandon(),
            PeerOrder::Rematch if duel.remote().verdict == Some(Verdict::Verified) => {
                duel.peer.rematch_asked = true
            }
            PeerOrder::Chat(text) => reaction.send.push(Message::Chat {
                text: strip_and_shorten(&text, MAX_TEXT_CHARS),
            }),
            _ => {}
        })
    }

    pub fn receive(&mut self, message: Message, now: Timestamp) -> Reaction {
        self.reacting(now, |duel, reaction| match (message.game(), message) {
            (_, Message::Chat { text }) => {
                reaction.chat =
                    Some(strip_and_shorten(&text, MAX_TEXT_CHARS)).filter(|text| !text.is_empty())
            }
            (Some(game), _) if game < duel.remote().number => {}
            (Some(game), message) if game == duel.remote().number => {
                reaction.breach = duel.accept(message).err()
            }
            // They began a rematch that this side had agreed to, and forgot in a restart.
            (Some(game), message) if duel.peer.rematch_offered && duel.is_rematch_number(game) => {
                reaction.previous_game = Some(duel.game.clone());
                duel.rematch(now);
                reaction.breach = duel.accept(message).err();
            }
            _ => reaction.breach = Some("a message came out of turn".into()),
        })
    }

    fn is_rematch_number(&self, game: u16) -> bool {
        let remote = self.remote();
        remote.verdict == Some(Verdict::Verified) && remote.number.checked_add(1) == Some(game)
    }

    /// Stops waiting for the opponent. A result that has been reached stands.
    fn abandon(&mut self) {
        let has_winner = self.game.winner().is_some();
        let remote = self.remote_mut();
        if has_winner {
            remote.verdict.get_or_insert(Verdict::Unrevealed);
            remote.ending = None;
        } else {
            remote.ending = Some(Ending::Abandoned);
        }
    }

    /// Makes a change, and sends whatever has become true by it.
    fn reacting(
        &mut self,
        now: Timestamp,
        change: impl FnOnce(&mut Self, &mut Reaction),
    ) -> Reaction {
        let before = self.game.clone();
        let said = self.statements();
        let mut reaction = Reaction::default();
        change(self, &mut reaction);
        if self.peer.rematch_asked && self.peer.rematch_offered {
            reaction.previous_game = Some(self.game.clone());
            self.rematch(now);
        }
        reaction.changed = self.game != before;
        reaction.send.extend(
            self.statements()
                .into_iter()
                .filter(|message| !said.contains(message)),
        );
        reaction
    }

    fn rematch(&mut self, now: Timestamp) {
        let mut remote = Remote {
            salt: self.factory.secret(),
            coin: self.factory.secret(),
            ..self.remote().clone()
        };
        remote.their_commitment = None;
        remote.their_coin = None;
        remote.verdict = None;
        remote.ending = None;
        remote.aimed = Vec::new();
        remote.number = remote.number.saturating_add(1);
        if let Some(wins) = self
            .game
            .winner()
            .map(|winner| &mut remote.score[winner as usize])
        {
            *wins = wins.saturating_add(1);
        }
        let names = BySide::from_fn(|side| self.game.name(side));
        self.game = self.factory.new_game(
            self.game.rules(),
            Mode::Network(Box::new(remote)),
            names,
            US,
            now,
        );
        self.peer = PeerState {
            link: self.peer.link.clone(),
            ..PeerState::default()
        };
    }

    fn accept(&mut self, message: Message) -> Result<(), String> {
        let is_over = self.game.winner().is_some();
        match message {
            Message::Commit { fleet, coin, .. } => {
                let commitment = Commitment { fleet, coin };
                if *self.remote_mut().their_commitment.get_or_insert(commitment) != commitment {
                    return Err(self.caught("they changed their commitment".into()));
                }
            }
            Message::Coin { coin, .. } => self.toss(coin)?,
            // The shot that it answers was fired before this side resigned, and may have won.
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
            // Any of these may have crossed the end of the game on the way.
            Message::Fire { .. } | Message::Answer { .. } | Message::Resign { .. } if is_over => {}
            Message::Fire { turn, cells, .. } => self.take_fire(turn, &cells)?,
            Message::Answer { turn, shots, .. } => self.take_answer(turn, &shots)?,
            Message::Resign { .. } if self.game.has_begun() => self.game.resigned = Some(THEM),
            Message::Reveal { fleet, salt, .. } if is_over => self.take_reveal(&fleet, salt),
            Message::Checked { .. } if is_over => self.remote_mut().ending = None,
            // Only a side that has verified our fleet asks for one.
            Message::Rematch { .. } if is_over => {
                self.remote_mut().ending = None;
                self.peer.rematch_offered = true;
            }
            _ => return Err("a message came out of turn".into()),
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
            _ => return Err("a coin came out of turn".into()),
        };
        if coin_hash(seat.other(), remote.number, theirs) != commitment.coin {
            return Err(self.caught("their coin is not the one that they committed to".into()));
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
        turn == self.game.battle.volleys().len() && self.game.next() == Next::Peer(awaited)
    }

    fn take_fire(&mut self, turn: usize, parts: &[String]) -> Result<(), String> {
        let chosen = Move::parse(&parts.join(" "), self.game.rules())
            .map_err(|error| format!("a shot was malformed: {error}"))?;
        match self.played(turn, THEM) {
            Some(report) if report.answers(&chosen) => Ok(()),
            _ if self.is_awaited(turn, Awaited::Shot) => self
                .game
                .play(&chosen)
                .map(drop)
                .map_err(|error| format!("a shot was illegal: {error}")),
            _ => Err("a shot came out of turn".into()),
        }
    }

    fn take_answer(&mut self, turn: usize, lines: &[String]) -> Result<(), String> {
        let mut findings: Vec<Finding> = Vec::new();
        for line in lines {
            let read = parse_result_line(line, self.game.rules());
            findings.extend(read.map_err(|error| format!("an answer was malformed: {error}"))?);
        }
        let is_due = self.is_awaited(turn, Awaited::Answer) || self.has_resigned_awaiting(turn);
        let aimed = match (self.played(turn, US), self.game.aimed()) {
            (Some(known), _) if known.findings == findings => return Ok(()),
            (Some(_), _) => return Err(self.caught("they changed an earlier answer".into())),
            (None, Some(aimed)) if is_due => aimed,
            (None, _) => return Err("an answer came out of turn".into()),
        };
        let weapon = aimed.weapon().cloned();
        let report = Report { weapon, findings };
        if !report.answers(&aimed) {
            return Err("an answer was for other cells than were fired at".into());
        }
        let mut battle = self.game.battle.clone();
        battle
            .record(&report)
            .map_err(|error| self.caught(error.to_string()))?;
        if !battle.chart(US).has_room() {
            return Err(self.caught(format!(
                "\"{}\" is impossible: it leaves no room for their ships",
                result_lines(&report.findings).join(", ")
            )));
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
            return Err(
                "the fleet that they revealed is not the one that they committed to".into(),
            );
        }
        let fleet = Fleet::parse(fleet, self.game.rules())
            .map_err(|error| format!("their fleet is illegal: {error}"))?;
        let mut board = Board::with_fleet(&fleet);
        for line in by_line(self.game.battle.chart(US).findings()) {
            let truth = board.retake(line).map_err(|error| error.to_string())?;
            if let Some(last) = truth.last().filter(|_| truth != line) {
                let told = result_lines(line).concat();
                return Err(format!(
                    "they answered \"{told}\" where their fleet gives \"{}\"",
                    last.told
                ));
            }
        }
        *self.game.players[THEM].board_mut() = board;
        Ok(())
    }
}
