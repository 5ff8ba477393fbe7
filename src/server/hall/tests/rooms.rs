//! Invitations, and the games with no clock that follow them.

use super::*;
use crate::club::KeptState;
use crate::model::Meeting;

impl Club {
    fn invite(&mut self, host: AccountId, word: Option<&str>, clock: TimeControl) -> String {
        let conditions = Conditions {
            clock,
            ..Conditions::casual(Rules::preset("quick").unwrap())
        };
        let order = LobbyOrder::EnterRoom {
            word: word.map(String::from),
            conditions: Some(conditions),
        };
        self.ask(host, order).unwrap();
        self.hall.invitations[&host].word.clone()
    }

    fn open_link(&mut self, id: AccountId, word: &str) -> Result<()> {
        let order = LobbyOrder::EnterRoom {
            word: Some(word.into()),
            conditions: None,
        };
        self.ask(id, order)
    }

    fn refusal_of_link(&mut self, id: AccountId, word: &str) -> String {
        self.open_link(id, word).unwrap_err().to_string()
    }

    /// Ann has fired a shot at Bo.
    fn in_a_room() -> Self {
        let mut club = Self::new();
        club.invite(ANN, Some("reef"), TimeControl::Untimed);
        club.open_link(BO, "reef").unwrap();
        for (id, order) in [(ANN, fleet()), (BO, fleet()), (ANN, fire("A1"))] {
            club.play(id, order);
        }
        club
    }
}

#[test]
fn a_room_is_private_and_unrated_however_its_word_is_typed() {
    for typed in [" ＣAFE\u{301} ", "café.", "café),"] {
        let mut club = Club::new();
        club.invite(ANN, Some("Caf\u{e9}"), TimeControl::Untimed);
        club.open_link(BO, typed).unwrap();
        let (game, _) = club.news(BO).unwrap();
        assert!(game.rules().name() == "Quick" && !game.is_rated());
        assert!(club.ask(CY, LobbyOrder::Watch("Ann".into())).is_err());
        assert!(club.hall.attendance().games.is_empty());
    }
}

#[test]
fn a_friend_places_under_the_hosts_own_rules_while_the_host_is_away_and_the_host_is_told() {
    let mut club = Club::new();
    let own = crate::testing::small_rules(5, 5, "", &[2]).unwrap();
    let order = LobbyOrder::EnterRoom {
        word: Some("reef".into()),
        conditions: Some(Conditions::of_a_room(own.clone())),
    };
    club.ask(ANN, order).unwrap();
    // Opening one's own link changes nothing.
    club.open_link(ANN, "reef").unwrap();
    club.restart();
    club.pass(23 * HOUR);
    club.enter(BO);
    club.open_link(BO, "reef").unwrap();
    club.play(BO, Order::Place(Fleet::random(&own, 1)));
    club.pass(23 * HOUR);

    let (game, peer) = club.news(BO).unwrap();
    assert!(*game.rules() == own && game.is_unfinished() && game.has_placed(Side::One));
    assert_eq!(peer.meeting, Some(Meeting::TheirInvitation));
    assert_eq!(club.kept_states(ANN), [KeptState::FriendHasCome]);
}

#[test]
fn a_rooms_clock_starts_only_when_both_are_at_the_table() {
    let mut club = Club::new();
    club.invite(ANN, Some("reef"), TimeControl::Fast);
    club.set_connected(ANN, false);
    club.open_link(BO, "reef").unwrap();
    club.wait(600);
    club.restart();
    club.go_back_to_table(BO);
    club.pass(HOUR);
    club.go_back_to_table(ANN);
    let (_, peer) = club.news(BO).unwrap();
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(60)));
}

#[test]
fn a_host_is_not_taken_out_of_another_game_or_a_piped_one() {
    for is_piped in [false, true] {
        let mut club = Club::new();
        club.invite(ANN, Some("reef"), TimeControl::Untimed);
        if is_piped {
            club.enter_as(ANN, VisitorKind::Program);
        } else {
            club.begin();
        }
        club.mail(ANN);
        club.open_link(CY, "reef").unwrap();
        assert!(club.news(ANN).is_none());
        assert_eq!(club.kept_states(ANN), [KeptState::FriendHasCome]);
    }
}

#[test]
fn whoever_opens_an_old_link_is_told_what_became_of_it() {
    let mut club = Club::new();
    let cancelled = club.invite(ANN, None, TimeControl::Untimed);
    club.ask(ANN, LobbyOrder::CancelInvitation).unwrap();
    let lapsed = club.invite(ANN, None, TimeControl::Untimed);
    club.pass(24 * HOUR);
    assert_eq!(club.unseen(ANN), [NewsKind::InvitationLapsed]);
    let taken = club.invite(ANN, None, TimeControl::Untimed);
    club.open_link(BO, &taken).unwrap();
    for (word, fate) in [
        (&cancelled, "from Ann has been cancelled"),
        (&lapsed, "from Ann has lapsed"),
        (&taken, "from Ann has been taken up by Bo"),
    ] {
        assert!(club.refusal_of_link(CY, word).contains(fate), "{fate}");
    }

    club.play(BO, Order::Abandon);
    assert!(club.refusal_of_link(CY, &taken).contains("is over"));
    for id in [BO, ANN] {
        club.open_link(id, &taken).unwrap();
    }
    assert!(club.news(ANN).unwrap().0.is_unfinished());
}

#[test]
fn a_host_who_has_blocked_someone_keeps_the_invitation() {
    let mut club = Club::new();
    club.ask(ANN, LobbyOrder::Block("Cy".into())).unwrap();
    club.invite(ANN, Some("reef"), TimeControl::Untimed);
    assert!(club.refusal_of_link(CY, "reef").contains("not taking"));
    club.open_link(BO, "reef").unwrap();
}

#[test]
fn with_no_clock_nobody_loses_until_the_one_who_has_waited_claims_the_win() {
    let mut club = Club::in_a_room();
    club.set_connected(BO, false);
    club.wait(89);
    assert!(club.hall.play(ANN, Order::ClaimWin, club.now).is_err());
    club.wait(1);
    assert!(club.news(ANN).unwrap().1.may_claim_win);
    club.set_connected(BO, true);
    assert!(club.hall.play(ANN, Order::ClaimWin, club.now).is_err());

    club.set_connected(BO, false);
    club.pass(100 * HOUR);
    club.play(ANN, Order::ClaimWin);
    assert_eq!(
        club.ending_for(ANN),
        (Some(Side::One), Some(Stoppage::StayedAway))
    );
    club.enter(BO);
    assert_eq!(club.unseen(BO), [NewsKind::Lost]);
}

#[test]
fn a_game_that_is_left_for_later_keeps_nobody_from_another() {
    let mut club = Club::in_a_room();
    let (game, _) = club.news(ANN).unwrap();
    for id in [ANN, BO] {
        club.hall.leave_table(id, &game.id, club.now);
    }
    club.pass(29 * 24 * HOUR);
    club.pair();
    assert!(club.news(ANN).unwrap().0.is_rated());
    assert_eq!(club.kept_states(BO), [KeptState::YourTurn]);
}

#[test]
fn no_rated_game_is_without_a_clock() {
    let conditions = Conditions {
        is_rated: true,
        ..Conditions::of_a_room(Rules::classic())
    };
    for partner in [Partner::Anyone, Partner::Person("Bo".into())] {
        let conditions = conditions.clone();
        let order = LobbyOrder::Seek(Seek {
            conditions,
            partner,
        });
        let refusal = Club::new().ask(ANN, order).unwrap_err();
        assert!(refusal.to_string().contains("no clock cannot be rated"));
    }
}

#[test]
fn a_host_who_is_banned_while_the_server_is_down_invites_nobody() {
    let mut club = Club::new();
    let word = club.invite(ANN, None, TimeControl::Untimed);
    club.hall.database.set_banned(ANN, true).unwrap();
    club.restart();
    club.enter(BO);
    assert!(club.refusal_of_link(BO, &word).contains("cancelled"));
}

#[test]
fn a_second_room_cancels_the_first_and_both_its_host_and_its_next_visitor_are_told() {
    let mut club = Club::new();
    club.invite(ANN, Some("reef"), TimeControl::Untimed);
    club.invite(ANN, Some("den"), TimeControl::Untimed);
    assert!(club.messages(ANN).contains("room reef is cancelled"));
    club.open_link(BO, "reef").unwrap();
    assert!(club.messages(BO).contains("from Ann has been cancelled"));
}

#[test]
fn a_dead_link_does_not_cost_its_visitor_their_own_invitation() {
    let mut club = Club::new();
    club.invite(ANN, Some("reef"), TimeControl::Untimed);
    club.ask(ANN, LobbyOrder::CancelInvitation).unwrap();
    club.invite(BO, Some("den"), TimeControl::Untimed);
    assert!(
        club.refusal_of_link(BO, "reef")
            .contains("from Ann has been cancelled")
    );
    assert_eq!(club.hall.invitations[&BO].word, "den");
}
