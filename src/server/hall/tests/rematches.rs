//! What two players share at a table: the chat, the offer of a rematch and the score.

use super::*;
use crate::club::KeptState;
use crate::game::BySide;
use crate::model::LinkState;

impl Club {
    /// Ann has won.
    fn with_a_finished_game() -> Self {
        let mut club = Self::new();
        club.begin();
        club.play(BO, Order::Resign);
        club
    }

    pub(super) fn kept_states(&self, id: AccountId) -> Vec<KeptState> {
        let games = self.hall.kept_games(id, None);
        games.iter().map(|game| game.state).collect()
    }

    pub(super) fn go_back_to_table(&mut self, id: AccountId) {
        self.enter(id);
        let game_id = self.hall.kept_games(id, None).remove(0).id;
        self.ask(id, LobbyOrder::OpenGame(game_id)).unwrap();
    }
}

#[test]
fn an_offer_of_a_rematch_and_the_score_outlast_a_restart() {
    let mut club = Club::with_a_finished_game();
    club.play(ANN, Order::Rematch);
    club.restart();
    assert_eq!(club.kept_states(BO), [KeptState::RematchOfferedToYou]);
    club.go_back_to_table(BO);
    club.play(BO, Order::Rematch);
    club.restart();
    for (id, wins) in [(ANN, BySide::new(1, 0)), (BO, BySide::new(0, 1))] {
        club.enter(id);
        club.ask(id, LobbyOrder::Resume).unwrap();
        assert_eq!(club.news(id).unwrap().1.earlier_wins, Some(wins));
        assert_eq!(club.unseen(id), []);
    }
}

#[test]
fn leaving_ends_the_offer_of_a_rematch_and_losing_the_connection_does_not() {
    for (reason, link, is_offered) in [
        (Dismissal::Finished, LinkState::Left, false),
        (Dismissal::Disconnected, LinkState::Seeking, true),
    ] {
        let mut club = Club::with_a_finished_game();
        club.play(ANN, Order::Rematch);
        club.hall.dismiss(ANN, reason, club.now);
        let (_, peer) = club.news(BO).unwrap();
        assert_eq!(
            (peer.link, peer.wants_rematch[Side::Two]),
            (link, is_offered)
        );
    }
}

#[test]
fn a_finished_table_that_nobody_comes_back_to_is_cleared_after_a_day() {
    let mut club = Club::with_a_finished_game();
    club.restart();
    club.pass(23 * HOUR);
    assert_eq!(club.kept_states(ANN), [KeptState::Finished]);
    club.pass(HOUR);
    club.restart();
    assert!(club.hall.games.is_empty());
}

#[test]
fn chat_reaches_someone_who_was_away_and_is_in_no_file() {
    let mut club = Club::with_a_finished_game();
    club.hall.dismiss(BO, Dismissal::Disconnected, club.now);
    club.play(ANN, Order::Chat("a secret word".into()));
    club.play(ANN, Order::Rematch);
    club.go_back_to_table(BO);
    club.play(BO, Order::Rematch);
    assert_eq!(club.chat_heard_by(BO), ["a secret word"]);
    for file in std::fs::read_dir(club.folder.path()).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        assert!(!String::from_utf8_lossy(&bytes).contains("a secret word"));
    }
}

#[test]
fn a_line_that_is_refused_is_shown_to_nobody() {
    let mut club = Club::with_a_finished_game();
    let mut say = |line: u32| club.hall.play(ANN, Order::Chat(line.to_string()), club.now);
    let accepted = (0..9).filter(|&line| say(line).is_ok()).count();
    assert_eq!((accepted, club.chat_heard_by(ANN).len()), (6, 6));
}

#[test]
fn a_deleted_account_leaves_no_table_that_names_it() {
    let mut club = Club::with_a_finished_game();
    club.hall.dismiss(BO, Dismissal::Disconnected, club.now);
    club.hall.delete_account(BO, club.now).unwrap();
    assert_eq!(club.kept_states(ANN), []);
    assert!(club.hall.database.live_games().unwrap().is_empty());
}

#[test]
fn a_game_that_ended_unseen_has_one_row_and_one_that_was_seen_is_no_news() {
    let mut club = Club::with_a_finished_game();
    club.ask(ANN, LobbyOrder::SeeEnd).unwrap();
    club.restart();
    for (id, end) in [(ANN, None), (BO, Some(NewsKind::Lost))] {
        club.enter(id);
        let visitor = club.hall.visitor(id).unwrap();
        assert_eq!(
            (visitor.news.len(), visitor.kept_games[0].unseen_end),
            (0, end)
        );
    }
}
