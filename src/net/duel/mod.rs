//! The protocol of a game between two programs, neither of which trusts the other.
//!
//! What a side has to say follows from its saved game alone (see [`Duel::statements`]), and a
//! repeated statement changes nothing. So after a drop or a restart each side says it all again,
//! and no shot can be lost or counted twice.

mod incoming;

use super::Introduction;
use super::message::{MAX_TEXT_CHARS, Message};
use super::proofs::{SeatName, coin_hash, fleet_hash};
use crate::game::{BySide, Side, result_lines};
use crate::model::{
    Awaited, Complaint, DEFAULT_FRIEND, DEFAULT_NAME, Ending, Game, GameFactory, Mode, Next, Order,
    PeerState, Remote, Seat, Terms, Verdict, checked_name,
};
use crate::text::strip_and_shorten;
use jiff::Timestamp;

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
    /// How the peer broke the protocol, in English as it is to be sent. The connection must end.
    pub breach: Option<String>,
}

pub struct Duel {
    pub game: Game,
    pub peer: PeerState,
    factory: GameFactory,
}

/// The name to show for the peer. "You" and the default name are replaced, as they could be taken
/// for the local player.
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
            score: BySide::default(),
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
                duel.game.rename(THEM, &shown_name(&peer.name));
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
            let shots = result_lines(battle.shots_of(&battle.volleys()[turn]));
            said.push(Message::Answer { game, turn, shots });
        }
        if self.game.next() == Next::Peer(THEM, Awaited::Answer) {
            said.push(Message::Fire {
                game,
                turn: battle.volleys().len(),
                cells: remote.aimed.clone(),
            });
        }
        if self.game.resigned == Some(US) {
            said.push(Message::Resign { game });
        }
        // A game that ends on a lie has neither a winner here nor a resignation, so the liar never
        // sees our fleet.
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
        if self.peer.wants_rematch[US] {
            said.push(Message::Rematch { game });
        }
        said
    }

    pub fn order(&mut self, order: Order, now: Timestamp) -> Reaction {
        let next = self.game.next();
        self.reacting(now, |duel, reaction| match order {
            Order::Place(fleet) if next == Next::Place(US) => duel.game.place(US, &fleet),
            Order::Play(chosen)
                if next == Next::Aim(US) && duel.game.battle.check_move(&chosen).is_ok() =>
            {
                duel.remote_mut().aimed = chosen.parts()
            }
            Order::KeepNotes(notes) => duel.game.notes[US] = notes,
            Order::UseOdds => duel.game.assisted = true,
            Order::Resign if next != Next::Over && duel.game.has_begun() => {
                duel.game.resigned = Some(US)
            }
            Order::Abandon => duel.abandon(),
            Order::Rematch if duel.remote().verdict == Some(Verdict::Verified) => {
                duel.peer.wants_rematch[US] = true
            }
            Order::Chat(text) => reaction.send.push(Message::Chat {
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
            // The peer began a rematch that this side had agreed to, and then forgot in a restart.
            (Some(game), message)
                if duel.peer.wants_rematch[THEM] && duel.is_rematch_number(game) =>
            {
                reaction.previous_game = Some(duel.game.clone());
                duel.rematch(now);
                reaction.breach = duel.accept(message).err();
            }
            _ => reaction.breach = Some(Complaint::MessageOutOfTurn.written()),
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

    /// Makes a change, and adds to the reaction each statement that is new because of it.
    fn reacting(
        &mut self,
        now: Timestamp,
        change: impl FnOnce(&mut Self, &mut Reaction),
    ) -> Reaction {
        let before = self.game.clone();
        let said = self.statements();
        let mut reaction = Reaction::default();
        change(self, &mut reaction);
        if self.peer.wants_rematch[US] && self.peer.wants_rematch[THEM] {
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
        self.game = self.factory.rematch(&self.game, now);
        self.peer = PeerState {
            link: self.peer.link.clone(),
            paused_by: self.peer.paused_by.clone(),
            ..PeerState::default()
        };
    }
}
