//! The queue, challenges and rematches.

use super::*;

#[test]
fn a_new_game_never_takes_the_id_of_a_live_or_a_finished_one() {
    let mut club = Club::new();
    let (first, _) = club.begin();
    club.play(first, Order::Resign);
    let (finished, _) = club.news(first).unwrap();
    club.restart();
    [ANN, BO].into_iter().for_each(|id| club.enter(id));
    club.pair();
    let (live, _) = club.news(ANN).unwrap();
    let unused = Game {
        id: "unused".into(),
        ..live.clone()
    };
    let mut drawn = [finished, live, unused].into_iter();
    let chosen = club.hall.game_with_unused_id(|| drawn.next().unwrap());
    assert_eq!(chosen.unwrap().id, "unused");
}

#[test]
fn the_queue_pairs_only_the_same_rules_and_no_guest() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Anyone).unwrap();
    club.seek(BO, "salvo", Partner::Anyone).unwrap();
    let guest = club.hall.database.create_guest().unwrap().id;
    club.enter(guest);
    assert!(club.seek(guest, "quick", Partner::Anyone).is_err());
    club.seek(CY, "QUICK", Partner::Anyone).unwrap();
    assert_eq!(club.news(ANN).unwrap().0.name(Side::Two), "Cy");
    assert!(club.news(BO).is_none());
}

#[test]
fn a_challenge_is_declined_or_accepted() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Person("bo".into()))
        .unwrap();
    club.ask(BO, LobbyOrder::Decline("Ann".into())).unwrap();
    assert_eq!(club.hall.visitor(ANN).unwrap().seek, None);
    club.seek(ANN, "quick", Partner::Person("bo".into()))
        .unwrap();
    let offer = club.hall.visitor(BO).unwrap().offers.remove(0);
    club.ask(BO, LobbyOrder::Accept(offer)).unwrap();
    assert_eq!(club.news(ANN).unwrap().0.name(Side::Two), "Bo");
}

#[test]
fn a_rematch_needs_both_and_the_other_side_begins() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.play(first, Order::Resign);
    club.play(first, Order::Rematch);
    assert!(club.news(second).unwrap().1.wants_rematch[Side::Two]);
    club.play(second, Order::Rematch);
    let (game, _) = club.news(second).unwrap();
    assert_eq!(game.battle.first(), Side::One);
    let ratings = game.refereed().unwrap().ratings.unwrap();
    assert_eq!(
        Side::BOTH.map(|side| ratings[side].round()),
        [1662.0, 1338.0]
    );
}

fn challenge(name: &str, conditions: Conditions) -> LobbyOrder {
    let partner = Partner::Person(name.into());
    LobbyOrder::Seek(Seek {
        conditions,
        partner,
    })
}

fn rated(preset: &str) -> Conditions {
    Conditions {
        is_rated: true,
        ..Conditions::casual(Rules::preset(preset).unwrap())
    }
}

#[test]
fn a_challenge_outlasts_its_receivers_absence_and_is_accepted_on_its_own_conditions() {
    let mut club = Club::new();
    club.hall.dismiss(BO, Dismissal::Disconnected, club.now);
    let conditions = Conditions {
        clock: TimeControl::Fast,
        ..rated("quick")
    };
    club.ask(ANN, challenge("BO", conditions)).unwrap();
    club.enter(BO);
    club.enter(BO);
    club.seek(BO, "salvo", Partner::Person("Ann".into()))
        .unwrap();
    let (game, peer) = club.news(BO).unwrap();
    assert!(game.is_rated() && game.rules().name() == "Quick");
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(60)));
}

#[test]
fn a_challenge_that_has_changed_since_it_was_seen_is_not_accepted() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Person("Bo".into()))
        .unwrap();
    let seen = club.hall.visitor(BO).unwrap().offers.remove(0);
    club.ask(ANN, challenge("Bo", rated("quick"))).unwrap();
    assert!(club.ask(BO, LobbyOrder::Accept(seen)).is_err());
    assert!(club.hall.games.is_empty());
}

#[test]
fn only_the_operators_presets_are_rated_and_own_rules_are_played_unrated() {
    let mut club = Club::new();
    club.hall.policy.club.rated_presets = vec!["classic".into()];
    let own = crate::testing::small_rules(5, 5, "", &[2]).unwrap();
    let rated_own = Conditions {
        rules: own.clone(),
        ..rated("classic")
    };
    for (conditions, cause) in [
        (rated("quick"), "rates only classic"),
        (rated_own, "own rules"),
    ] {
        let refusal = club.ask(ANN, challenge("Bo", conditions)).unwrap_err();
        assert!(refusal.to_string().contains(cause));
    }
    assert!(club.seek(ANN, "quick", Partner::Anyone).is_err());
    club.ask(ANN, challenge("Bo", Conditions::casual(own.clone())))
        .unwrap();
    let offer = club.hall.visitor(BO).unwrap().offers.remove(0);
    assert_eq!(offer.conditions.rules, own);
    club.ask(BO, LobbyOrder::Accept(offer)).unwrap();
    club.restart();
    assert!(
        club.hall
            .games
            .values()
            .any(|live| *live.referee.game().rules() == own)
    );
}

#[test]
fn a_block_stops_chat_and_challenges_and_outlasts_a_restart_and_a_new_name() {
    let mut club = Club::new();
    club.ask(ANN, challenge("Bo", rated("quick"))).unwrap();
    club.ask(BO, LobbyOrder::Block("ann".into())).unwrap();
    assert!(club.hall.visitor(BO).unwrap().offers.is_empty());
    club.ask(ANN, LobbyOrder::Rename("Anna".into())).unwrap();
    club.restart();
    club.enter(ANN);
    club.enter(BO);
    assert!(club.ask(ANN, challenge("Bo", rated("quick"))).is_err());
    club.pair();
    club.play(ANN, Order::Chat("withheld".into()));
    club.ask(BO, LobbyOrder::Unblock("Anna".into())).unwrap();
    club.play(ANN, Order::Chat("heard".into()));
    assert_eq!(club.chat_heard_by(BO), ["heard"]);
    assert_eq!(club.chat_heard_by(ANN), ["withheld", "heard"]);
}

#[test]
fn a_spectator_follows_a_rematch() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.ask(CY, LobbyOrder::Watch("Ann".into())).unwrap();
    for (id, order) in [
        (first, Order::Resign),
        (first, Order::Rematch),
        (second, Order::Rematch),
    ] {
        club.play(id, order);
    }
    assert_eq!(club.news(CY).unwrap().0.id, club.news(ANN).unwrap().0.id);
}

#[test]
fn a_place_in_the_queue_outlasts_a_second_visit_a_new_name_and_a_restart() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Anyone).unwrap();
    club.enter(ANN);
    club.ask(ANN, LobbyOrder::Rename("Anna".into())).unwrap();
    club.restart();
    club.enter(BO);
    club.seek(BO, "quick", Partner::Anyone).unwrap();
    club.enter(ANN);
    assert_eq!(club.news(BO).unwrap().0.name(Side::Two), "Anna");
}

#[test]
fn nobody_is_paired_from_the_queue_until_their_connection_is_back() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Anyone).unwrap();
    club.set_connected(ANN, false);
    club.seek(BO, "quick", Partner::Anyone).unwrap();
    assert!(club.hall.games.is_empty());
    club.set_connected(ANN, true);
    assert!(club.news(BO).is_some());
}

#[test]
fn a_challenge_follows_its_receiver_to_a_new_name() {
    let mut club = Club::new();
    club.ask(ANN, challenge("Bo", rated("quick"))).unwrap();
    club.ask(BO, LobbyOrder::Rename("Bob".into())).unwrap();
    club.hall.dismiss(BO, Dismissal::Finished, club.now);
    club.hall.database.rename(BO, "Robert").unwrap();
    club.wait(1);
    club.enter(BO);
    assert_eq!(club.hall.visitor(BO).unwrap().offers.len(), 1);
}

#[test]
fn a_challenge_to_an_account_that_is_deleted_ends_and_is_not_called_declined() {
    let mut club = Club::new();
    club.ask(ANN, challenge("Bo", rated("quick"))).unwrap();
    club.hall.delete_account(BO, club.now).unwrap();
    assert_eq!(club.unseen(ANN), [NewsKind::ChallengedHasGone]);
    assert_eq!(club.hall.visitor(ANN).unwrap().seek, None);
}
