//! The protocol under rules with land, shapes, weapons and totals.

use super::*;
use crate::game::RulesSetup;
use crate::testing::{any_rules, twin_of};
use std::cell::Cell;

fn placed(rules: &Rules, guests: &Fleet, tamper: impl FnMut(Message) -> Message + 'static) -> Pair {
    let mut pair = Pair::under(rules, 1, tamper);
    pair.place([&Fleet::random(rules, 1).to_string(), &guests.to_string()]);
    pair
}

#[test]
fn any_rules_survive_the_wire_and_end_verified_however_often_all_is_said_again() {
    for_all(150, any_rules(6, 6, 4), |rules| {
        let json = serde_json::to_string(&RulesSetup::from(&rules)).unwrap();
        let received: RulesSetup = serde_json::from_str(&json).unwrap();
        assert_eq!(received.check("").unwrap(), rules);

        let mut pair = placed(&rules, &Fleet::random(&rules, 2), |message| message);
        while pair.random_turn() {
            for side in 0..2 {
                pair.deliver(side, pair.duels[side].statements());
            }
        }
        assert_eq!(
            (pair.play(), &pair.breach),
            (Some(Verdict::Verified), &None)
        );
    });
}

#[test]
fn two_fleets_that_are_told_alike_send_the_same_but_for_their_commitments() {
    let compared = Cell::new(0);
    for_all(80, any_rules(6, 6, 3), |rules| {
        let after_six_turns = |fleet: &Fleet| {
            let mut pair = placed(&rules, fleet, |message| message);
            for _ in 0..6 {
                pair.random_turn();
            }
            pair.sent[GUEST].retain(|it| !matches!(it, Message::Commit { .. }));
            pair
        };
        let fleet = Fleet::random(&rules, 1000);
        let pair = after_six_turns(&fleet);
        let game = &pair.duels[HOST].game;
        let twin = twin_of(&fleet, game.battle.chart(Side::One));
        if let Some(twin) = twin.filter(|_| game.winner().is_none()) {
            assert_eq!(after_six_turns(&twin).sent[GUEST], pair.sent[GUEST]);
            compared.set(compared.get() + 1);
        }
    });
    assert!(compared.get() >= 40, "{compared:?}");
}

#[test]
fn a_lie_in_any_kind_of_result_is_caught() {
    for (name, truth, lie) in [
        ("named", "hit Cruiser", "hit Submarine"),
        ("pencil", "Cruiser 1", "Submarine 1"),
        ("arsenal", "clear", "contact"),
        ("archipelago", "sunk Tender", "sunk Frigate"),
    ] {
        let rules = preset(name);
        let mut has_lied = false;
        let mut pair = placed(&rules, &Fleet::random(&rules, 2), move |mut message| {
            if let Message::Answer { shots, .. } = &mut message
                && let Some(line) = shots.iter_mut().find(|line| line.contains(truth))
                && !std::mem::replace(&mut has_lied, true)
            {
                *line = line.replace(truth, lie);
            }
            message
        });
        while pair.random_turn() {}
        let verdict = &pair.duels[HOST].remote().verdict;
        assert!(
            matches!(verdict, Some(Verdict::Lie(_))),
            "{name}: {verdict:?}"
        );
    }
}

#[test]
fn a_weapon_that_is_used_up_is_an_illegal_move() {
    let rules = preset("arsenal");
    let mut pair = placed(&rules, &Fleet::random(&rules, 2), |mut message| {
        if let Message::Fire { cells, .. } = &mut message
            && cells == &["J10"]
        {
            *cells = vec!["Bomb H8".into()];
        }
        message
    });
    // An order out of turn is ignored, so this suits whoever starts.
    for (side, text) in [
        (HOST, "A1"),
        (GUEST, "Bomb B2"),
        (HOST, "A2"),
        (GUEST, "J10"),
    ] {
        pair.order(side, Order::Play(Move::parse(text, &rules).unwrap()));
    }
    assert_eq!(
        pair.breach.unwrap(),
        "a shot was illegal: there is no Bomb left"
    );
}
