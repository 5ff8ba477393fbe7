//! The queue by post.

use super::*;
use crate::club::PostState;

impl Club {
    fn match_by_post(&mut self, id: AccountId) -> Result<()> {
        self.ask(id, LobbyOrder::MatchByPost(Rules::preset("quick").unwrap()))
    }

    fn leave_offer(&mut self, id: AccountId) {
        self.match_by_post(id).unwrap();
        self.play(id, fleet());
    }

    fn maker_offered_to(&self, id: AccountId) -> Option<String> {
        Some(self.hall.visitor(id).unwrap().open_offer?.maker)
    }
}

#[test]
fn someone_alone_in_the_queue_leaves_a_game_that_the_next_one_hunts_at_once() {
    let mut club = Club::new();
    club.seek(ANN, "quick", Partner::Anyone).unwrap();
    club.wait(14);
    assert!(!club.hall.visitor(ANN).unwrap().may_leave_offer);
    club.mail(ANN);
    club.wait(1);
    assert!(matches!(&club.mail(ANN)[..], [Event::Visitor(it)] if it.may_leave_offer));
    club.leave_offer(ANN);
    assert_eq!(club.hall.visitor(ANN).unwrap().seek, None);
    club.mail(BO);
    club.wait(1);
    assert!(matches!(&club.mail(BO)[..], [Event::Visitor(it)] if it.open_offer.is_some()));

    club.restart();
    club.enter(BO);
    club.leave_offer(BO);
    for cell in ["B1"].iter().chain(&EVERY_HIT) {
        club.play(BO, fire(cell));
    }
    club.enter(ANN);
    club.post(ANN, "Bo", "quick").unwrap();
    for cell in EVERY_HIT {
        club.play(ANN, fire(cell));
    }
    assert_eq!(club.board(), ONE_GAME);
}

#[test]
fn one_person_has_one_offer_and_never_takes_it_up() {
    let mut club = Club::new();
    for _ in 0..3 {
        club.leave_offer(ANN);
    }
    assert_eq!(club.post_states(ANN), [PostState::OfferedToAnyone]);
    assert_eq!(club.maker_offered_to(ANN), None);
}

#[test]
fn no_offer_crosses_a_block_and_the_oldest_comes_first() {
    for (blocker, blocked) in [(ANN, "Bo"), (BO, "Ann")] {
        let mut club = Club::new();
        club.ask(blocker, LobbyOrder::Block(blocked.into()))
            .unwrap();
        club.leave_offer(ANN);
        std::thread::sleep(Duration::from_millis(2));
        club.leave_offer(BO);
        assert_eq!(club.post_states(BO), [PostState::OfferedToAnyone]);
        assert_eq!(club.maker_offered_to(CY).unwrap(), "Ann");
    }
}

#[test]
fn a_guest_or_a_bot_is_offered_nothing_and_leaves_nothing() {
    let mut club = Club::new();
    club.leave_offer(ANN);
    let guest = club.hall.database.create_guest().unwrap().id;
    club.hall.database.mark_as_bot(CY).unwrap();
    for id in [guest, CY] {
        club.enter(id);
        assert_eq!(club.maker_offered_to(id), None);
        assert!(club.match_by_post(id).is_err());
    }
}

#[test]
fn an_offer_goes_back_into_the_queue_when_its_taker_does_not_place() {
    let ways_out: [fn(&mut Club); 5] = [
        |club| {
            club.hall.dismiss(BO, Dismissal::Disconnected, club.now);
            club.wait(90);
        },
        |club| club.play(BO, Order::Abandon),
        |club| club.hall.dismiss(BO, Dismissal::Finished, club.now),
        |club| club.ask(BO, LobbyOrder::Block("Ann".into())).unwrap(),
        |club| club.hall.delete_account(BO, club.now).unwrap(),
    ];
    for way_out in ways_out {
        let mut club = Club::new();
        club.leave_offer(ANN);
        club.match_by_post(BO).unwrap();
        assert_eq!(club.maker_offered_to(CY), None);
        way_out(&mut club);
        assert_eq!(club.unseen(ANN), []);
        club.match_by_post(CY).unwrap();
        assert_eq!(club.news(CY).unwrap().0.name(Side::Two), "Ann");
    }
}

#[test]
fn an_offer_is_withdrawn_or_lapses_and_only_the_second_is_news() {
    let mut club = Club::new();
    club.leave_offer(ANN);
    club.hall.withdraw_offers(ANN, None, club.now).unwrap();
    assert_eq!(club.maker_offered_to(BO), None);
    club.leave_offer(ANN);
    club.hall.dismiss(ANN, Dismissal::Finished, club.now);
    club.skip_days(3);
    club.enter(ANN);
    assert_eq!(club.unseen(ANN), [NewsKind::OfferLapsed]);
}

#[test]
fn its_taker_hears_its_maker_and_whoever_is_too_late_is_told() {
    let mut club = Club::new();
    club.leave_offer(ANN);
    club.play(ANN, Order::Chat("good luck".into()));
    let take = LobbyOrder::TakeOpenOffer(Rules::preset("quick").unwrap());
    club.ask(BO, take.clone()).unwrap();
    assert_eq!(club.chat_heard_by(BO), ["good luck"]);
    let refusal = club.ask(CY, take).unwrap_err();
    assert!(refusal.to_string().contains("just been taken up"));
}

#[test]
fn a_taker_whose_connection_stays_down_keeps_the_game_only_until_another_wants_it() {
    let mut club = Club::new();
    club.leave_offer(ANN);
    club.match_by_post(BO).unwrap();
    club.set_connected(BO, false);
    club.wait(89);
    assert_eq!(club.maker_offered_to(CY), None);
    club.wait(1);
    assert_eq!(club.post_states(BO), [PostState::YourPart]);
    club.match_by_post(CY).unwrap();
    assert_eq!(club.news(CY).unwrap().0.name(Side::Two), "Ann");
    club.enter(BO);
    let news = club.hall.visitor(BO).unwrap().news;
    assert!(crate::words::news_item(&news[0]).contains("while you were away"));
}
