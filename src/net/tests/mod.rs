use super::message::ProtocolError;
use super::*;
use crate::ai::Shooter;
use crate::game::{Fleet, Mark, Move, Rules, Side};
use crate::model::{Belief, GameFactory, Next, PeerOrder, Seat, Secret, Terms, Timestamp, Verdict};
use crate::store::Store;
use crate::testing::{for_all, preset};

mod variations;
use proptest::prelude::*;
use std::collections::VecDeque;

const NOW: Timestamp = Timestamp(std::time::Duration::ZERO);
const FLEET: &str = "A1-A3 C1-D1";
const HOST: usize = 0;
const GUEST: usize = 1;

/// Two duels joined by a wire on which the guest's messages can be tampered with.
struct Pair {
    duels: [Duel; 2],
    /// What each side has sent.
    sent: [Vec<Message>; 2],
    breach: Option<String>,
    /// Once this many more have been carried, the rest are lost.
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
            let reaction = self.duels[1 - from]
                .receive(Message::decode(message.encode().as_bytes()).unwrap(), NOW);
            self.breach = reaction.breach;
            wire.extend(reaction.send.into_iter().map(|message| (1 - from, message)));
        }
    }

    fn order(&mut self, side: usize, order: PeerOrder) {
        let reaction = self.duels[side].order(order, NOW);
        self.deliver(side, reaction.send);
    }

    fn place(&mut self, fleets: [&str; 2]) -> &mut Self {
        for (side, fleet) in fleets.into_iter().enumerate() {
            self.order(
                side,
                PeerOrder::Place(Fleet::parse(fleet, self.duels[side].game.rules()).unwrap()),
            );
        }
        self
    }

    /// Whoever's turn it is fires at their first open cells. Says whether anyone did.
    fn turn(&mut self) -> bool {
        let Some(side) = (0..2).find(|&side| {
            self.duels[side].game.next() == Next::Aim(Side::One) && self.breach.is_none()
        }) else {
            return false;
        };
        let battle = &self.duels[side].game.battle;
        self.order(
            side,
            PeerOrder::Play(Move::Fire(
                battle
                    .chart(Side::One)
                    .cells_marked(Mark::Unknown)
                    .take(battle.shots_allowed())
                    .collect(),
            )),
        );
        true
    }

    /// The same, with any move that the rules allow.
    fn random_turn(&mut self) -> bool {
        let aims = |&side: &usize| self.duels[side].game.next() == Next::Aim(Side::One);
        let Some(side) = (0..2).find(aims).filter(|_| self.breach.is_none()) else {
            return false;
        };
        let battle = &self.duels[side].game.battle;
        let chart = battle.chart(Side::One);
        let allowance = battle.allowance(Side::One);
        let chosen = Shooter::Random.choose(chart, &allowance, side as u64, &Belief::default());
        self.order(side, PeerOrder::Play(chosen));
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
    for rules in Rules::all_presets() {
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
    pair.place([FLEET; 2]).order(GUEST, PeerOrder::Resign);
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
        pair.order(side, PeerOrder::Rematch);
    }
    assert_eq!(
        pair.duels
            .each_ref()
            .map(|duel| (duel.remote().number, duel.remote().score)),
        [(2, [1, 0]), (2, [0, 1])]
    );
    assert_eq!(pair.place([FLEET; 2]).play(), Some(Verdict::Verified));
}

#[test]
fn a_moved_ship_is_caught() {
    let mut pair = Pair::new("quick", 1, |message| message);
    pair.place([FLEET; 2]);
    let moved = Fleet::parse("D2-D4 B4-C4", pair.duels[GUEST].game.rules()).unwrap();
    pair.duels[GUEST].game.place(Side::One, &moved);
    assert_eq!(
        pair.lie(),
        "the fleet that they revealed is not the one that they committed to"
    );
}

#[test]
fn a_lie_about_a_hit_is_named_at_the_end() {
    let lie = Pair::new("quick", 1, answering("B2 hit", "B2 miss"))
        .place(["A1-A3 B1-B2", "B2-D2 C4-D4"])
        .lie();
    assert_eq!(
        lie,
        "they answered \"B2 miss\" where their fleet gives \"hit\""
    );
}

#[test]
fn an_answer_that_is_impossible_on_its_face_is_caught_at_once() {
    let mut pair = Pair::new("quick", 1, answering("A1 hit", "A1 sunk Cruiser A1-A3"));
    assert_eq!(
        pair.place([FLEET; 2]).lie(),
        "\"A1 sunk Cruiser A1-A3\" is impossible: the hits there do not make up that ship"
    );
    assert!(
        pair.breach.is_some()
            && !pair.sent[HOST]
                .iter()
                .any(|message| matches!(message, Message::Reveal { .. }))
    );
}

#[test]
fn an_answer_that_leaves_no_room_for_the_fleet_is_caught() {
    let mut pair = Pair::new("quick", 1, answering("D1 hit", "D1 miss"));
    assert!(
        pair.place(["D2-D4 B4-C4", "D1-D3 C4-D4"])
            .lie()
            .contains("impossible")
    );
}

#[test]
fn an_illegal_fleet_is_caught_though_it_matches_its_commitment() {
    const OVERLAPPING: &str = "A1-A3 A1-B1";
    const SALT: Secret = Secret([9; 32]);
    let mut pair = Pair::new("quick", 1, |message| match message {
        Message::Commit { game, coin, .. } => Message::Commit {
            game,
            coin,
            fleet: proofs::fleet_hash(proofs::SeatName::Guest, game, SALT, OVERLAPPING),
        },
        Message::Reveal { game, .. } => Message::Reveal {
            game,
            fleet: OVERLAPPING.into(),
            salt: SALT,
        },
        message => message,
    });
    assert!(
        pair.place([FLEET; 2])
            .lie()
            .starts_with("their fleet is illegal: the Submarine is misplaced")
    );
}

#[test]
fn a_coin_cannot_be_chosen_after_seeing_the_other() {
    let mut pair = Pair::new("quick", 1, |message| match message {
        Message::Coin { game, .. } => Message::Coin {
            game,
            coin: Secret([1; 32]),
        },
        message => message,
    });
    assert_eq!(
        pair.place([FLEET; 2]).lie(),
        "their coin is not the one that they committed to"
    );
}

fn won_by_a_guest_who_never_reveals() -> Pair {
    let mut pair = Pair::new("quick", 1, |message| match message {
        Message::Reveal { .. } => Message::Chat { text: "bye".into() },
        message => message,
    });
    assert_eq!(pair.place([FLEET, "D2-D4 B4-C4"]).play(), None);
    assert_eq!(pair.duels[HOST].game.winner(), Some(Side::Two));
    pair
}

#[test]
fn a_win_that_is_not_verified_counts_for_nobody_and_the_game_stays_open() {
    let game = &won_by_a_guest_who_never_reveals().duels[HOST].game;
    assert!(game.counted_winner().is_none() && game.is_unfinished());
}

#[test]
fn giving_up_on_a_fleet_closes_the_game_without_a_loss() {
    let mut pair = won_by_a_guest_who_never_reveals();
    pair.order(HOST, PeerOrder::Abandon);
    assert_eq!(pair.play(), Some(Verdict::Unrevealed));
    let game = &pair.duels[HOST].game;
    assert!(game.counted_winner().is_none() && !game.is_unfinished());
}

/// What one side does while the link is down.
#[derive(Clone, Copy, Debug)]
enum Meanwhile {
    Waits,
    Restarts,
    ResignsAndRestarts,
}

impl Pair {
    /// Through a real file, so that only what is saved survives.
    fn restart(&mut self, side: usize) {
        let home = tempfile::tempdir().unwrap();
        let store = Store::at(home.path());
        let game = &self.duels[side].game;
        store.save(game).unwrap();
        let factory = GameFactory::new(None, [side as u8; 32]);
        self.duels[side] = Duel::resume(store.game(&game.id).unwrap(), factory);
    }

    /// Both say everything again. Each has its say before it hears the other, as on a real link.
    fn reconnect(&mut self) {
        self.messages_until_cut = usize::MAX;
        let statements = self.duels.each_ref().map(Duel::statements);
        let wire = (0..2).flat_map(|side| {
            statements[side]
                .iter()
                .map(move |message| (side, message.clone()))
        });
        self.carry(wire.collect());
    }

    /// Each side's result, from the host's point of view.
    fn host_wins(&self) -> [Option<bool>; 2] {
        let wins = |side: usize, host: Side| Some(self.duels[side].game.counted_winner()? == host);
        [wins(HOST, Side::One), wins(GUEST, Side::Two)]
    }
}

#[test]
fn a_cut_at_any_message_leaves_both_sides_with_the_same_result() {
    use self::Meanwhile::{ResignsAndRestarts, Restarts, Waits};
    let choices = [Waits, Restarts, ResignsAndRestarts];
    let meanwhiles = choices
        .into_iter()
        .flat_map(|host| choices.map(|guest| [host, guest]));
    for meanwhile in meanwhiles {
        for fleets in [
            ["A1-A3 B1-B2", "A2-A4 B2-B3"],
            ["A2-A4 B2-B3", "A1-A3 B1-B2"],
        ] {
            for cut in 0.. {
                let mut pair = Pair::new("quick", 1, |message| message);
                pair.messages_until_cut = cut;
                pair.place(fleets).play();
                if pair.duels.iter().all(|duel| !duel.game.is_unfinished()) {
                    assert!(cut > 25);
                    break;
                }
                for (side, deed) in meanwhile.into_iter().enumerate() {
                    if matches!(deed, ResignsAndRestarts) {
                        pair.order(side, PeerOrder::Resign);
                    }
                    if !matches!(deed, Waits) {
                        pair.restart(side);
                    }
                }
                // A side that thinks the game finished does not come back.
                if pair.duels.iter().all(|duel| duel.game.is_unfinished()) {
                    pair.reconnect();
                    pair.play();
                }
                let [host, guest] = pair.host_wins();
                let case = format!("cut at {cut}, {meanwhile:?}, {fleets:?}: {:?}", pair.breach);
                assert!(
                    host.is_some() && host == guest,
                    "{host:?} and {guest:?}, {case}"
                );
            }
        }
    }
}

#[test]
fn a_rematch_goes_on_though_one_side_forgot_it_in_a_restart() {
    let mut pair = after_the_guest_resigns();
    pair.order(HOST, PeerOrder::Rematch);
    pair.messages_until_cut = 0;
    pair.order(GUEST, PeerOrder::Rematch);
    pair.order(
        GUEST,
        PeerOrder::Place(Fleet::parse(FLEET, &preset("quick")).unwrap()),
    );
    pair.restart(HOST);
    pair.reconnect();
    assert_eq!(pair.place([FLEET; 2]).play(), Some(Verdict::Verified));
    assert_eq!(pair.duels[HOST].remote().number, 2);
}

#[test]
fn a_message_out_of_turn_or_illegal_ends_the_connection() {
    let fire = |game, turn, cell: &str| Message::Fire {
        game,
        turn,
        cells: vec![cell.into()],
    };
    let entropy = (0..)
        .find(|&entropy| {
            Pair::new("quick", entropy, |it| it).place([FLEET; 2]).duels[GUEST]
                .game
                .battle
                .first()
                == Side::One
        })
        .unwrap();
    for (message, reason) in [
        (fire(1, 0, "Z9"), "a shot was illegal"),
        (fire(1, 0, "\x1b"), "a shot was malformed"),
        (fire(1, 1, "A1"), "a shot came out of turn"),
        (fire(2, 0, "A1"), "a message came out of turn"),
        (
            Message::Answer {
                game: 1,
                turn: 0,
                shots: vec!["A1 miss".into()],
            },
            "an answer came out of turn",
        ),
        (
            Message::Reveal {
                game: 1,
                fleet: FLEET.into(),
                salt: Secret([0; 32]),
            },
            "a message came out of turn",
        ),
        (
            Message::Challenge {
                nonce: Secret([0; 32]),
            },
            "a message came out of turn",
        ),
    ] {
        let mut pair = Pair::new("quick", entropy, |message| message);
        pair.place([FLEET; 2]).deliver(GUEST, vec![message]);
        assert!(
            pair.breach
                .as_ref()
                .is_some_and(|breach| breach.starts_with(reason)),
            "{reason}: {:?}",
            pair.breach
        );
    }
}

#[test]
fn nothing_sent_before_the_end_depends_on_the_fleet_but_the_commitment_and_the_answers() {
    let [one, other] = [
        "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10",
        "J1-J5 B7-E7 H8-H10 D3-F3 A9-A10",
    ]
    .map(|fleet| {
        let mut pair = Pair::new("classic", 1, |message| message);
        pair.place([fleet, "A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"]).play();
        let before_the_end = pair.sent[HOST]
            .iter()
            .take_while(|message| !matches!(message, Message::Reveal { .. }));
        let blanked = before_the_end.cloned().map(|message| match message {
            Message::Commit { game, coin, .. } => Message::Commit {
                game,
                coin,
                fleet: Secret([0; 32]),
            },
            Message::Answer { game, turn, .. } => Message::Answer {
                game,
                turn,
                shots: Vec::new(),
            },
            message => message,
        });
        blanked.map(|message| message.encode()).collect::<String>()
    });
    assert!(one == other && one.lines().count() > 80);
}

#[test]
fn a_code_is_read_in_any_case_and_with_the_usual_misreadings() {
    assert_eq!(checked_code("7k2qf m9xwo").as_deref(), Ok("7K2QF-M9XW0"));
}

#[test]
fn a_code_of_another_length_or_script_is_refused() {
    assert!(checked_code("7K2QF").is_err() && checked_code("ééééé").is_err());
}

#[test]
fn a_line_of_another_version_says_which() {
    assert_eq!(
        Message::decode(b"BATTLESHIP/2 anything"),
        Err(ProtocolError::Version(2))
    );
}

fn mangled(message: &Message, edits: Vec<(prop::sample::Index, u8, u8)>) -> Vec<u8> {
    let mut line = message.encode().into_bytes();
    for (index, byte, kind) in edits {
        let at = index.index(line.len());
        match kind {
            0 => line[at] = byte,
            1 => line[at] = b"0123456789AB"[usize::from(byte) % 12],
            _ => drop(line.remove(at)),
        }
    }
    line
}

#[test]
fn a_mangled_line_is_refused_or_handled_and_never_panics() {
    let mut honest = Pair::new("quick", 1, |message| message);
    honest.place([FLEET; 2]).play();
    let edit = (any::<prop::sample::Index>(), any::<u8>(), 0..3_u8);
    let edits = prop::collection::vec(edit, 0..3);
    for_all(400, (0..12_usize, edits), |(which, edits)| {
        let message = match Message::decode(&mangled(&honest.sent[GUEST][which], edits)) {
            Ok(message) => message,
            Err(error) => return assert!(!error.to_string().contains(char::is_control)),
        };
        assert_eq!(
            Message::decode(message.encode().as_bytes()).as_ref(),
            Ok(&message)
        );
        let mut sent = 0;
        let mut pair = Pair::new("quick", 1, move |honest| {
            sent += 1;
            if sent == which + 1 {
                message.clone()
            } else {
                honest
            }
        });
        pair.place([FLEET; 2]).play();
        assert!(!pair.breach.unwrap_or_default().contains(char::is_control));
    });
}
