mod endings;
mod fair_play;
mod reading;
mod variations;

use super::*;
use crate::ai::Shooter;
use crate::game::BySide;
use crate::game::{Fleet, Mark, Move, Rules, Side};
use crate::model::{Belief, GameFactory, Next, Order, Seat, Secret, Terms, Verdict};
use crate::store::Store;
use crate::testing::{for_all, preset};
use jiff::Timestamp;

use proptest::prelude::*;
use std::collections::VecDeque;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const FLEET: &str = "A1-A3 C1-D1";
const HOST: usize = 0;
const GUEST: usize = 1;

/// Two duels joined by a wire on which the guest's messages can be tampered with.
struct Pair {
    duels: [Duel; 2],
    /// What each side has sent.
    sent: [Vec<Message>; 2],
    breach: Option<String>,
    /// How many more messages the wire carries before it loses the rest.
    messages_until_cut: usize,
    tamper: Box<dyn FnMut(Message) -> Message>,
}

impl Pair {
    fn new(rules: &str, entropy: u8, tamper: impl FnMut(Message) -> Message + 'static) -> Self {
        Self::under(&preset(rules), entropy, tamper)
    }

    fn under(rules: &Rules, entropy: u8, tamper: impl FnMut(Message) -> Message + 'static) -> Self {
        let seats = [
            (
                Seat::Host {
                    bind: None,
                    port: 1,
                },
                0,
            ),
            (
                Seat::Guest {
                    address: String::new(),
                },
                100,
            ),
        ];
        let duels = seats.map(|(seat, offset)| {
            let factory = GameFactory::new(None, [entropy + offset; 32]);
            let terms = Terms {
                name: "Ann".into(),
                rules: rules.clone(),
                odds_allowed: false,
            };
            let peer = Introduction {
                name: "B\x1bo".into(),
                token: Secret([0; 32]),
                rules: None,
                odds_allowed: false,
            };
            Duel::begin(factory, seat, "code".into(), &terms, &peer, NOW)
        });
        Self {
            duels,
            sent: Default::default(),
            breach: None,
            messages_until_cut: usize::MAX,
            tamper: Box::new(tamper),
        }
    }

    fn deliver(&mut self, from: usize, messages: Vec<Message>) {
        self.carry(
            messages
                .into_iter()
                .map(|message| (from, message))
                .collect(),
        );
    }

    fn carry(&mut self, mut wire: VecDeque<(usize, Message)>) {
        while self.breach.is_none()
            && self.messages_until_cut > 0
            && let Some((from, message)) = wire.pop_front()
        {
            self.messages_until_cut -= 1;
            let message = if from == GUEST {
                (self.tamper)(message)
            } else {
                message
            };
            self.sent[from].push(message.clone());
            let reaction =
                self.duels[1 - from].receive(Message::decode(&message.encode()).unwrap(), NOW);
            self.breach = reaction.breach;
            wire.extend(reaction.send.into_iter().map(|message| (1 - from, message)));
        }
    }

    fn order(&mut self, side: usize, order: Order) {
        let reaction = self.duels[side].order(order, NOW);
        self.deliver(side, reaction.send);
    }

    fn place(&mut self, fleets: [&str; 2]) -> &mut Self {
        for (side, fleet) in fleets.into_iter().enumerate() {
            self.order(
                side,
                Order::Place(Fleet::parse(fleet, self.duels[side].game.rules()).unwrap()),
            );
        }
        self
    }

    /// Lets the side whose turn it is fire at its first open cells. Gives whether either side did.
    fn turn(&mut self) -> bool {
        let Some(side) = (0..2).find(|&side| {
            self.duels[side].game.next() == Next::Aim(Side::One) && self.breach.is_none()
        }) else {
            return false;
        };
        let battle = &self.duels[side].game.battle;
        self.order(
            side,
            Order::Play(Move::Fire(
                battle
                    .chart(Side::One)
                    .cells_marked(Mark::Unknown)
                    .take(battle.shots_allowed())
                    .collect(),
            )),
        );
        true
    }

    /// Plays a turn with any move that the rules allow.
    fn random_turn(&mut self) -> bool {
        let aims = |&side: &usize| self.duels[side].game.next() == Next::Aim(Side::One);
        let Some(side) = (0..2).find(aims).filter(|_| self.breach.is_none()) else {
            return false;
        };
        let battle = &self.duels[side].game.battle;
        let chart = battle.chart(Side::One);
        let allowance = battle.allowance(Side::One);
        let chosen = Shooter::Random.choose(chart, &allowance, side as u64, &Belief::default());
        self.order(side, Order::Play(chosen));
        true
    }

    fn play(&mut self) -> Option<Verdict> {
        while self.turn() {}
        self.duels[HOST].remote().verdict.clone()
    }

    fn lie(&mut self) -> String {
        let Some(Verdict::Lie(lie)) = self.play() else {
            panic!("no lie was caught; {:?}", self.breach)
        };
        assert_eq!(self.duels[HOST].game.winner(), Some(Side::One));
        lie
    }
}

fn answering(from: &'static str, to: &'static str) -> impl FnMut(Message) -> Message {
    move |mut message| {
        if let Message::Answer { shots, .. } = &mut message {
            for shot in shots.iter_mut().filter(|shot| *shot == from) {
                *shot = to.into();
            }
        }
        message
    }
}

#[test]
fn every_preset_ends_verified_even_if_everything_is_said_again_after_each_turn() {
    for rules in Rules::presets() {
        let mut pair = Pair::new(rules.name(), 1, |message| message);
        pair.place([
            &Fleet::random(&rules, 1).to_string(),
            &Fleet::random(&rules, 2).to_string(),
        ]);
        while pair.turn() {
            for side in 0..2 {
                pair.deliver(side, pair.duels[side].statements());
            }
        }
        assert_eq!(
            (pair.play(), &pair.breach),
            (Some(Verdict::Verified), &None)
        );
        let [host, guest] = &pair.duels;
        assert_eq!(
            host.game.battle.chart(Side::One),
            guest.game.battle.chart(Side::Two)
        );
        assert_eq!(
            (host.game.fleet(Side::Two), host.game.name(Side::Two)),
            (guest.game.fleet(Side::One), "Bo")
        );
    }
}

#[test]
fn either_side_may_start() {
    let firsts = (0..12).map(|entropy| {
        Pair::new("quick", entropy, |message| message)
            .place([FLEET; 2])
            .duels[HOST]
            .game
            .battle
            .first()
    });
    assert_eq!(firsts.collect::<std::collections::HashSet<Side>>().len(), 2);
}

fn after_the_guest_resigns() -> Pair {
    let mut pair = Pair::new("quick", 1, |message| message);
    pair.place([FLEET; 2]).order(GUEST, Order::Resign);
    pair
}

#[test]
fn a_resigned_game_ends_verified() {
    let mut pair = after_the_guest_resigns();
    assert_eq!(
        (pair.play(), pair.duels[HOST].game.winner()),
        (Some(Verdict::Verified), Some(Side::One))
    );
}

#[test]
fn a_rematch_keeps_the_score() {
    let mut pair = after_the_guest_resigns();
    for side in 0..2 {
        pair.order(side, Order::Rematch);
    }
    assert_eq!(
        pair.duels
            .each_ref()
            .map(|duel| (duel.remote().number, duel.remote().score)),
        [(2, BySide::new(1, 0)), (2, BySide::new(0, 1))]
    );
    assert_eq!(pair.place([FLEET; 2]).play(), Some(Verdict::Verified));
}
