use super::*;
use crate::club::{PostOffer, PostState};

impl Club {
    pub(super) fn post(&mut self, id: AccountId, opponent: &str, preset: &str) -> Result<()> {
        let offer = PostOffer {
            opponent: opponent.into(),
            rules: Rules::preset(preset).unwrap(),
            is_rated: true,
            days: 3,
        };
        self.ask(id, LobbyOrder::Post(offer))
    }

    pub(super) fn post_states(&self, id: AccountId) -> Vec<PostState> {
        self.hall
            .listed_post_games(id)
            .iter()
            .map(|game| game.state)
            .collect()
    }

    /// Ann has placed, and Bo has sunk her fleet with one miss.
    fn with_first_hunt_done() -> Self {
        let mut club = Self::new();
        club.post(ANN, "Bo", "quick").unwrap();
        assert_eq!(club.post_states(BO), []);
        club.play(ANN, fleet());
        assert_eq!(club.post_states(BO), [PostState::OfferedToYou]);
        club.post(BO, "Ann", "classic").unwrap();
        club.play(BO, fleet());
        for cell in ["B1"].iter().chain(&EVERY_HIT) {
            assert_eq!(club.post_states(ANN), [PostState::TheirPart]);
            club.play(BO, fire(cell));
        }
        club
    }
}

#[test]
fn a_game_by_post_outlasts_a_restart_and_is_rated_as_one_battle() {
    let mut club = Club::with_first_hunt_done();
    club.restart();
    club.enter(ANN);
    assert_eq!(club.post_states(ANN), [PostState::YourPart]);
    club.post(ANN, "Bo", "quick").unwrap();
    for (turns, cell) in EVERY_HIT.iter().enumerate() {
        let (game, _) = club.news(ANN).unwrap();
        let is_second = game.battle.first() == Side::Two;
        assert_eq!(
            game.battle.chart(Side::Two).shots().len(),
            turns + usize::from(is_second)
        );
        club.play(ANN, fire(cell));
    }
    assert_eq!(club.ending_for(ANN), (Some(Side::One), None));
    assert_eq!(club.board(), ONE_GAME);
    club.enter(BO);
    assert_eq!(club.unseen(BO), [NewsKind::Lost]);
}

#[test]
fn a_missed_deadline_loses_but_an_unanswered_offer_only_lapses() {
    let mut club = Club::with_first_hunt_done();
    club.post(CY, "Bo", "quick").unwrap();
    club.play(CY, fleet());
    club.skip_days(2);
    assert_eq!(club.post_states(BO).len(), 2);
    club.skip_days(1);
    assert_eq!(club.post_states(BO), []);
    assert_eq!(
        club.ending_for(BO),
        (Some(Side::One), Some(Stoppage::OutOfTime))
    );
    assert_eq!(club.ending_for(CY), (None, Some(Stoppage::CalledOff)));
    assert_eq!(club.board(), ONE_GAME);
}

/// Each outage lasts four days.
const OUTAGES: [fn(&mut Club); 3] = [
    |club| {
        club.hall.time += SignedDuration::from_hours(4 * 24);
        club.restart();
    },
    |club| club.jump_hours(4 * 24),
    |club| {
        club.hall.database.set_read_only(true);
        for _ in 0..4 * 24 * 60 * 2 {
            let time = club.hall.time + outages::HEARTBEAT;
            club.hall.tick(club.now, time).unwrap();
        }
        club.hall.database.set_read_only(false);
    },
];

#[test]
fn time_in_which_the_server_is_down_asleep_or_out_of_disk_is_not_counted() {
    // The hours used before the outage, and those left after it, which are never under a day.
    for (used, left) in [(20, 52), (71, 24)] {
        for outage in OUTAGES {
            let mut club = Club::with_first_hunt_done();
            club.skip_hours(used);
            outage(&mut club);
            club.wait(1);
            club.skip_hours(left - 1);
            assert_eq!(club.post_states(ANN), [PostState::YourPart]);
            club.skip_hours(2);
            assert_eq!(club.post_states(ANN), []);
        }
    }
}

#[test]
fn a_clock_that_is_put_back_leaves_the_time_for_a_part_as_it_was() {
    let mut club = Club::with_first_hunt_done();
    club.jump_hours(-1000);
    club.skip_hours(71);
    assert_eq!(club.post_states(ANN), [PostState::YourPart]);
    club.skip_hours(1);
    assert_eq!(club.post_states(ANN), []);
}

#[test]
fn someone_who_asks_for_a_rated_game_is_not_seated_at_an_unrated_offer() {
    for has_placed in [false, true] {
        let mut club = Club::new();
        let unrated = PostOffer {
            opponent: "Bo".into(),
            rules: Rules::preset("quick").unwrap(),
            is_rated: false,
            days: 3,
        };
        club.ask(ANN, LobbyOrder::Post(unrated)).unwrap();
        if has_placed {
            club.play(ANN, fleet());
        }
        club.post(BO, "Ann", "quick").unwrap();
        assert!(club.news(BO).unwrap().0.is_rated());
    }
}

#[test]
fn an_offer_that_is_placed_at_once_reaches_its_receiver() {
    let mut club = Club::new();
    club.post(ANN, "Bo", "quick").unwrap();
    club.play(ANN, fleet());
    let has_the_offer =
        |event: &Event| matches!(event, Event::Visitor(it) if it.post_games.len() == 1);
    assert!(club.mail(BO).iter().any(has_the_offer));
}

#[test]
fn rules_whose_hunts_depend_on_each_other_are_refused_with_that_reason() {
    let refusal = Club::new().post(ANN, "Bo", "salvo").unwrap_err();
    assert!(refusal.to_string().contains("a shot for each ship afloat"));
}

#[test]
fn news_outlasts_visits_and_restarts_until_it_has_been_seen() {
    let mut club = Club::new();
    club.post(ANN, "Bo", "quick").unwrap();
    club.play(ANN, fleet());
    club.hall.dismiss(ANN, Dismissal::Finished, club.now);
    club.ask(BO, LobbyOrder::Decline("Ann".into())).unwrap();
    assert_eq!(club.unseen(BO), []);
    club.enter(ANN);
    club.restart();
    club.enter(ANN);
    assert_eq!(club.unseen(ANN), [NewsKind::Declined]);

    let number = club.hall.visitor(ANN).unwrap().news[0].number;
    club.ask(ANN, LobbyOrder::SeeNews(number)).unwrap();
    assert_eq!(club.unseen(ANN), []);
}
