mod preferences;
mod training;
mod variations;

use super::*;
use crate::history::{Record, Stats};
use crate::model::{Game, Level};
use crate::preferences::{Change, Command, Key, Settings, Speed, Value};
use crate::testing::{Rig, small_rules};
use jiff::Timestamp;
use std::fs;
use std::time::Duration;

fn home() -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    (home, store)
}

fn finished(misses_every: usize) -> Game {
    Rig::battle("classic", Speed::Off)
        .without_debriefs()
        .play_out(misses_every)
        .saves
        .remove(0)
}

#[test]
fn a_game_comes_back_from_its_file_unchanged() {
    let mut admiral = Rig::new(
        &crate::game::Rules::classic(),
        Speed::Off,
        crate::app::Destination::Menu,
    );
    admiral.settings().level = Level::Admiral;
    admiral.press(&[
        Command::Confirm,
        Command::Shuffle,
        Command::Confirm,
        Command::Odds,
        Command::Confirm,
    ]);
    let salvo = Rig::battle("salvo", Speed::Off)
        .enter("A1 A2 A3 A4 A5")
        .saves
        .remove(0);
    let russian = Rig::battle("russian", Speed::Off)
        .without_debriefs()
        .play_out(1000)
        .saves
        .remove(0);
    for game in [finished(3), admiral.saves.remove(0), salvo, russian] {
        assert_eq!(
            format::read(&game.id, &format::write(&game).unwrap()),
            Ok(game)
        );
    }
}

fn refusal_after_replacing(from: &str, to: &str) -> String {
    let text = format::write(&finished(3)).unwrap().replacen(from, to, 1);
    format::read("id", &text).unwrap_err().to_string()
}

#[test]
fn no_illegal_game_can_be_loaded() {
    for (from, to, reason) in [
        (
            " miss",
            " hit",
            "line 9: the game is damaged: \"A1 hit\" is impossible",
        ),
        ("\n]", "\n\"J1 miss\"]", "the game is over"),
        ("fleet = \"", "fleet = \"A1 ", "the Carrier is misplaced"),
        ("first = 1", "first = 3", "a player is 1 or 2"),
    ] {
        let refusal = refusal_after_replacing(from, to);
        assert!(refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_game_of_a_newer_format_asks_for_an_upgrade() {
    let refusal = refusal_after_replacing("version = 5", "version = 99\nnovelty = true");
    assert!(refusal.contains("newer battleship"), "{refusal}");
}

#[test]
fn a_file_cut_short_does_not_load() {
    let text = format::write(&finished(3)).unwrap();
    let whole = text.rfind("letter").unwrap() - 1;
    assert!((0..whole).all(|length| format::read("id", &text[..length]).is_err()));
}

/// A home whose games are two wins, a loss, a win, and an assisted win.
fn home_with_five_games() -> (tempfile::TempDir, Store) {
    let (home, store) = home();
    for (index, misses_every) in [3, 4, 1, 3, 3].into_iter().enumerate() {
        let game = Game {
            id: format!("game{index}"),
            assisted: index == 4,
            ..finished(misses_every)
        };
        store.save(&game).unwrap();
    }
    (home, store)
}

#[test]
fn a_game_that_cannot_be_read_is_named_and_left_alone() {
    let (home, store) = home_with_five_games();
    let damaged = home.path().join("games/damaged.toml");
    fs::write(&damaged, "version = 1\nshots = [").unwrap();
    let archive = store.archive();
    assert_eq!(archive.games.len(), 5);
    assert!(
        archive.problems[0].contains("damaged.toml: line 2"),
        "{:?}",
        archive.problems
    );
    assert_eq!(
        fs::read_to_string(damaged).unwrap(),
        "version = 1\nshots = ["
    );
}

#[test]
fn the_statistics_add_up_the_stored_games() {
    let (_home, store) = home_with_five_games();
    let stats = Stats::of(&store.archive(), 0);
    assert_eq!(stats.record, Record { wins: 3, losses: 1 });
    assert_eq!(stats.assisted, Record { wins: 1, losses: 0 });
    assert_eq!((stats.streak, stats.longest_streak), (1, 2));
    assert_eq!(stats.shots_to_win, [26, 23, 26]);
    assert_eq!(stats.best_game.unwrap().id, "game1");
    assert_eq!(stats.placements.concat().iter().sum::<f64>(), 17.0);
    assert_eq!(stats.first_shots.concat().iter().sum::<f64>(), 5.0);
}

#[test]
fn the_index_gives_what_the_files_gave() {
    let (_home, store) = home_with_five_games();
    let from_files = store.archive();
    assert_eq!(store.archive().games, from_files.games);
}

#[test]
fn a_damaged_index_is_made_again() {
    let (home, store) = home_with_five_games();
    let archive = store.archive();
    fs::write(home.path().join("index-3.json"), "rubbish").unwrap();
    assert_eq!(store.archive().games, archive.games);
}

#[test]
fn a_deleted_game_leaves_the_archive() {
    let (home, store) = home_with_five_games();
    let archive = store.archive();
    fs::remove_file(home.path().join("games/game0.toml")).unwrap();
    assert_eq!(store.archive().games, archive.games[1..]);
}

#[test]
fn a_huge_index_is_made_again_without_being_read() {
    let (home, store) = home_with_five_games();
    let path = home.path().join("index-3.json");
    // The index is valid, so that only its size can get it replaced.
    store.archive();
    let padded = fs::read_to_string(&path).unwrap() + &" ".repeat(1 << 20);
    fs::write(&path, padded).unwrap();
    assert_eq!(store.archive().games.len(), 5);
    assert!(path.metadata().unwrap().len() < 10_000);
}

fn set_time(home: &tempfile::TempDir, id: &str, time: std::time::SystemTime) {
    let file = fs::File::options()
        .write(true)
        .open(home.path().join(format!("games/{id}.toml")));
    file.unwrap().set_modified(time).unwrap();
}

const DAY: Duration = Duration::from_secs(86_400);

#[test]
fn the_game_last_played_comes_first_whatever_the_files_times() {
    let (home, store) = home_with_five_games();
    set_time(&home, "game4", std::time::SystemTime::now() - DAY);
    assert_eq!(store.archive().finished()[0].id, "game4");
}

#[test]
fn a_game_stamped_in_the_future_does_not_come_first() {
    let (home, store) = home_with_five_games();
    let started = Timestamp::UNIX_EPOCH + DAY;
    store
        .save(&Game {
            id: "old".into(),
            started,
            ..finished(3)
        })
        .unwrap();
    fs::remove_file(home.path().join("last-played")).unwrap();
    set_time(&home, "old", std::time::SystemTime::now() + DAY);
    assert_eq!(store.archive().finished()[5].id, "old");
}
