//! Lies are caught, and a fleet stays secret until the end.

use super::*;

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
        "they answered \"B2 miss\" where their fleet gives \"B2 hit\""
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
            Message::Hello {
                token: Secret([0; 32]),
                name: "Eve".into(),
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
        blanked.map(|message| message.encode()).collect::<Vec<_>>()
    });
    assert!(one == other && one.len() > 80);
}
