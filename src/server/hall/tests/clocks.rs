//! Running out of time, staying away, and the times when no clock runs.

use super::*;

#[test]
fn running_out_of_time_loses_and_is_rated_once() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    assert_eq!(
        club.news(second).unwrap().1.time_left[Side::One],
        Some(Duration::from_secs(90))
    );
    club.wait(89);
    assert!(club.board().is_empty());
    club.wait(1);
    assert_eq!(
        club.ending_for(first),
        (Some(Side::One), Some(Stoppage::OutOfTime))
    );
    club.play(first, Order::Resign);
    club.wait(100);
    club.restart();
    club.wait(100);
    assert_eq!(club.board(), ONE_GAME);
    assert_eq!(
        club.hall.database.archive(second).unwrap().games[0].won,
        Some(false)
    );
}

#[test]
fn a_dropped_player_comes_back_or_loses_by_staying_away() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.hall.dismiss(first, Dismissal::Disconnected, club.now);
    club.wait(60);
    club.enter(first);
    club.ask(first, LobbyOrder::Resume).unwrap();
    assert_eq!(club.news(first).unwrap().0.battle.shot_count(), 1);

    club.hall.dismiss(first, Dismissal::Disconnected, club.now);
    club.wait(20);
    club.play(second, Order::Play(Move::Fire(vec!["A1".parse().unwrap()])));
    club.wait(70);
    assert_eq!(
        club.ending_for(second),
        (Some(Side::One), Some(Stoppage::StayedAway))
    );
}

#[test]
fn leaving_or_dawdling_before_the_first_shot_is_unrated() {
    for leaves in [true, false] {
        let mut club = Club::new();
        club.pair();
        if leaves {
            club.hall.dismiss(BO, Dismissal::Disconnected, club.now);
        }
        club.wait(if leaves { 90 } else { 180 });
        assert_eq!(club.ending_for(ANN), (None, Some(Stoppage::CalledOff)));
        assert!(club.board().is_empty());
    }
}

#[test]
fn after_a_restart_no_clock_runs_until_both_are_back() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.wait(80);
    club.restart();
    for id in [first, second] {
        club.wait(500);
        club.enter(id);
        club.ask(id, LobbyOrder::Resume).unwrap();
    }
    let (game, peer) = club.news(second).unwrap();
    assert_eq!(game.battle.shot_count(), 1);
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(90)));
}

#[test]
fn after_a_restart_whoever_stays_away_loses_to_an_opponent_who_came_back_and_waited() {
    let mut club = Club::new();
    let (first, _) = club.begin();
    club.restart();
    club.wait(3600);
    club.enter(first);
    club.ask(first, LobbyOrder::Resume).unwrap();
    club.wait(599);
    assert!(club.board().is_empty());
    club.wait(1);
    assert_eq!(
        club.ending_for(first),
        (Some(Side::One), Some(Stoppage::StayedAway))
    );
    assert_eq!(club.board(), ONE_GAME);
}

#[test]
fn the_clocks_stop_while_moves_cannot_be_stored() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    let shot = Order::Play(Move::Fire(vec!["A1".parse().unwrap()]));
    club.wait(80);
    club.hall.database.set_read_only(true);
    assert!(club.hall.play(second, shot.clone(), club.now).is_err());
    club.wait(1000);
    let (game, peer) = club.news(first).unwrap();
    assert!(game.is_unfinished() && peer.paused_by.is_some());
    assert_eq!(peer.time_left[Side::Two], None);

    club.hall.database.set_read_only(false);
    club.wait(1);
    let (_, peer) = club.news(second).unwrap();
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(90)));
    club.play(second, shot);
    assert_eq!(club.news(first).unwrap().0.battle.shot_count(), 2);
}

#[test]
fn time_in_which_the_server_stood_still_is_given_back() {
    let mut club = Club::new();
    let (_, second) = club.begin();
    club.wait(30);
    club.now += Duration::from_secs(3600);
    club.play(second, Order::KeepNotes(Default::default()));
    let (_, peer) = club.news(second).unwrap();
    assert_eq!(peer.time_left[Side::One], Some(Duration::from_secs(60)));
}

#[test]
fn nobody_runs_out_of_time_against_an_opponent_who_is_still_away() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.wait(10);
    club.hall.dismiss(first, Dismissal::Disconnected, club.now);
    let time_left = club.news(second).unwrap().1.time_left;
    assert_eq!(time_left[Side::One], None);
    assert_eq!(time_left[Side::Two], Some(Duration::from_secs(90)));
    club.wait(90);
    assert_eq!(
        club.ending_for(second),
        (Some(Side::One), Some(Stoppage::StayedAway))
    );
}

#[test]
fn a_clock_goes_on_from_where_it_stood_when_the_opponent_went_away() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    club.wait(10);
    club.hall.dismiss(first, Dismissal::Disconnected, club.now);
    club.wait(85);
    club.enter(first);
    club.ask(first, LobbyOrder::Resume).unwrap();
    let time_left = club.news(second).unwrap().1.time_left;
    assert_eq!(time_left[Side::One], Some(Duration::from_secs(80)));
}

#[test]
fn with_both_away_nobody_loses_until_one_has_come_back_and_waited() {
    let mut club = Club::new();
    let (first, second) = club.begin();
    for id in [second, first] {
        club.hall.dismiss(id, Dismissal::Disconnected, club.now);
        club.wait(10);
    }
    club.wait(3600);
    club.enter(first);
    club.ask(first, LobbyOrder::Resume).unwrap();
    club.wait(79);
    assert!(club.board().is_empty());
    club.wait(1);
    assert_eq!(club.ending_for(first).0, Some(Side::One));
}
