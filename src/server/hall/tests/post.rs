use super::*;
use crate::model::{PostOffer, PostState};

impl Club {
    fn post(&mut self, id: AccountId, opponent: &str, preset: &str) -> Result<()> {
        let offer = PostOffer {
            opponent: opponent.into(),
            rules: Rules::preset(preset).unwrap(),
            is_rated: true,
            days: 3,
        };
        self.ask(id, LobbyOrder::Post(offer))
    }

    fn post_states(&self, id: AccountId) -> Vec<PostState> {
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
    let results = &club.hall.members[&BO].post_results;
    assert!(results.len() == 1 && !results[0].is_won);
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

#[test]
fn a_deadline_that_passed_while_the_server_was_down_gets_another_day() {
    let mut club = Club::with_first_hunt_done();
    club.hall.time += SignedDuration::from_hours(24 * 10);
    club.restart();
    club.skip_days(0);
    assert_eq!(club.post_states(ANN), [PostState::YourPart]);
    club.skip_days(1);
    assert_eq!(club.post_states(ANN), []);
}

#[test]
fn rules_whose_hunts_depend_on_each_other_are_refused_with_that_reason() {
    let refusal = Club::new().post(ANN, "Bo", "salvo").unwrap_err();
    assert!(refusal.to_string().contains("a shot for each ship afloat"));
}
