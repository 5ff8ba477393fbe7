//! A result is final, nobody escapes a loss, and every tournament can be ended.

use super::tournaments::CUP;
use super::*;
use crate::club::{Notice, PostState, TournamentChange, TournamentFormat, TournamentPhase};

fn league_of(players: &[AccountId]) -> Club {
    Club::with_tournament(TournamentFormat::League, 30 * 24 * 60, players)
}

fn void(number: i64, is_void: bool) -> TournamentChange {
    TournamentChange::SetVoid { number, is_void }
}

fn refusal(outcome: Result<Notice>) -> String {
    outcome.unwrap_err().to_string()
}

#[test]
fn the_winner_of_a_finished_league_stays_first_whatever_becomes_of_the_account() {
    let mut club = league_of(&[BO, CY]);
    club.beat(BO, CY);
    club.change(ANN, TournamentChange::End).unwrap();
    club.hall.database.set_banned(BO, true).unwrap();
    club.wait(1);
    assert_eq!(club.points(), [("Bo".into(), 2), ("Cy".into(), 0)]);
    club.hall.delete_account(BO, club.now).unwrap();
    for _ in 0..2 {
        let expected = [("Former player".into(), 2), ("Cy".into(), 0)];
        assert_eq!(club.points(), expected);
        club.restart();
    }
    for change in [void(1, true), TournamentChange::Remove("Cy".into())] {
        assert!(refusal(club.change(ANN, change)).contains("final"));
    }
}

#[test]
fn an_organiser_escapes_no_loss() {
    let mut club = league_of(&[ANN, BO, CY]);
    club.pair_in_tournament([ANN, BO]);
    club.change(ANN, TournamentChange::Remove("Ann".into()))
        .unwrap();
    assert_eq!(club.ending_for(BO).0, Some(Side::One));
    assert!(refusal(club.change(ANN, void(1, true))).contains("that you lost"));

    club.change(ANN, TournamentChange::Join).unwrap();
    club.pair_in_tournament([ANN, CY]);
    let removal = club.change(ANN, TournamentChange::Remove("Cy".into()));
    assert!(refusal(removal).contains("is playing you"));
    club.play(ANN, Order::Resign);
    let own = club.sheet().standing_of("Ann").cloned().unwrap();
    assert_eq!(own.losses, 2);
}

#[test]
fn an_organiser_cannot_hold_back_whoever_beat_them() {
    let mut club = league_of(&[ANN, BO, CY]);
    club.beat(BO, ANN);
    let removal = club.change(ANN, TournamentChange::Remove("Bo".into()));
    assert!(refusal(removal).contains("has beaten you"));
    club.beat(BO, CY);
    assert!(refusal(club.change(ANN, void(2, true))).contains("has beaten you"));
    club.beat(ANN, CY);
    club.change(ANN, TournamentChange::End).unwrap();
    assert_eq!(club.points()[..2], [("Bo".into(), 4), ("Ann".into(), 2)]);
}

#[test]
fn a_league_stays_open_when_all_who_are_in_it_have_met() {
    let mut club = league_of(&[BO, CY, 4]);
    club.beat(BO, CY);
    club.change(4, TournamentChange::Leave).unwrap();
    club.restart();
    assert!(club.sheet().is_played_out);
    club.change(5, TournamentChange::Join).unwrap();
    assert!(!club.sheet().is_played_out);
    club.skip_days(29);
    assert_eq!(club.sheet().phase, TournamentPhase::Running);
    club.skip_days(1);
    club.jump_hours(-5 * 24);
    club.restart();
    assert_eq!(club.sheet().phase, TournamentPhase::Over);
}

#[test]
fn a_pair_in_a_league_never_has_two_results() {
    let mut club = league_of(&[BO, CY]);
    club.beat(BO, CY);
    club.change(ANN, void(1, true)).unwrap();
    club.pair_in_tournament([BO, CY]);
    assert!(refusal(club.change(ANN, void(1, false))).contains("are playing again"));
    club.play(BO, Order::Resign);
    assert!(refusal(club.change(ANN, void(1, false))).contains("have played again"));
    club.change(ANN, void(2, true)).unwrap();
    club.change(ANN, void(1, false)).unwrap();
    assert_eq!(club.points(), [("Bo".into(), 2), ("Cy".into(), 0)]);
}

#[test]
fn the_first_entrant_stands_in_for_an_organiser_and_with_nobody_left_it_ends() {
    let mut club = league_of(&[CY, BO]);
    club.hall.database.set_banned(ANN, true).unwrap();
    club.wait(1);
    assert_eq!(club.sheet().organiser.as_deref(), Some("Cy"));
    club.change(CY, TournamentChange::Leave).unwrap();
    assert_eq!(club.sheet().organiser.as_deref(), Some("Bo"));
    club.change(BO, TournamentChange::Leave).unwrap();
    assert_eq!(club.sheet().phase, TournamentPhase::Over);
}

#[test]
fn the_operators_changes_reach_the_standings_of_players_who_are_away() {
    let mut club = league_of(&[BO, 4, 5]);
    club.hall.database.rename(4, "Di").unwrap();
    club.hall.database.set_banned(5, true).unwrap();
    club.wait(1);
    assert_eq!(club.points(), [("Bo".into(), 0), ("Di".into(), 0)]);
    let offer = LobbyOrder::PostInTournament(CUP.into(), Some("Di".into()));
    club.ask(BO, offer).unwrap();
    club.hall.database.end_tournament_named(CUP).unwrap();
    club.wait(1);
    assert_eq!(club.sheet().phase, TournamentPhase::Finishing);
    let part = &club.hall.listed_post_games(BO)[0];
    assert_eq!(part.state, PostState::YourPart);
    assert_eq!(part.tournament.as_deref(), Some(CUP));
}

#[test]
fn a_new_name_shows_in_an_opponents_logbook() {
    let mut club = Club::new();
    let (first, _) = club.begin();
    club.play(first, Order::Resign);
    let database = &club.hall.database;
    database.rename(ANN, "Anna").unwrap();
    let summary = database.archive(BO).unwrap().games.remove(0);
    let game = database.game(BO, &summary.id).unwrap().unwrap();
    assert_eq!([game.name(Side::Two), &summary.names[1]], ["Anna"; 2]);
}
