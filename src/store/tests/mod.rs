use super::*;
use crate::history::{Record, Stats};
use crate::model::{Game, Level, Timestamp};
use crate::preferences::{Change, Command, Key, Settings, Speed, Value};
use crate::testing::{Rig, small_rules};
use std::fs;
use std::time::Duration;

mod variations;

fn home() -> (tempfile::TempDir, Store) {
    let home = tempfile::tempdir().unwrap();
    let store = Store::at(home.path());
    (home, store)
}

fn finished(misses_every: usize) -> Game {
    Rig::battle("classic", Speed::Off)
        .play_out(misses_every)
        .saves
        .remove(0)
}

fn change(key: &str, value: &str) -> Change {
    Change {
        table: None,
        key: key.into(),
        value: Value::Text(value.into()),
    }
}

#[test]
fn a_game_comes_back_from_its_file_unchanged() {
    let mut admiral = Rig::new(
        &crate::game::Rules::classic(),
        Speed::Off,
        crate::app::StartScreen::Menu,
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
    let refusal = refusal_after_replacing("version = 1", "version = 99\nnovelty = true");
    assert!(refusal.contains("newer battleship"), "{refusal}");
}

#[test]
fn a_file_cut_short_does_not_load() {
    let text = format::write(&finished(3)).unwrap();
    let whole = text.rfind("letter").unwrap() - 1;
    assert!((0..whole).all(|length| format::read("id", &text[..length]).is_err()));
}

/// Two wins, a loss, a win, and an assisted win.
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
    let stats = Stats::of(&store.archive());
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
    fs::write(home.path().join("index-2.json"), "rubbish").unwrap();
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
fn changing_a_setting_keeps_the_comments() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(
        &path,
        "# Mine.\nlevel = \"cadet\"  # for now\n\n[keys]\n# Left hand.\nrotate = \"e\"\n",
    )
    .unwrap();
    store.change_setting(&change("level", "admiral")).unwrap();
    store.change_setting(&change("name", "Zoë \"Z\"")).unwrap();
    store
        .change_setting(&Change {
            table: Some("keys"),
            key: "odds".into(),
            value: Value::List(vec!["p".into()]),
        })
        .unwrap();
    let expected = "# Mine.\nlevel = \"admiral\"  # for now\n\
                    name = 'Zoë \"Z\"'\n\n[keys]\n# Left hand.\nrotate = \"e\"\nodds = [\"p\"]\n";
    assert_eq!(fs::read_to_string(&path).unwrap(), expected);
    assert_eq!(
        store.settings().unwrap().keys.command(Key::Char('p')),
        Some(Command::Odds)
    );
}

#[test]
fn the_first_setting_goes_under_the_comments() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "# Only a comment.").unwrap();
    store.change_setting(&change("level", "cadet")).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "# Only a comment.\nlevel = \"cadet\"\n"
    );
}

#[test]
fn a_config_with_a_mistake_is_reported_by_line_and_never_overwritten() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    for (text, report) in [
        (
            "bell = true\nlevle = 'cadet'",
            "line 2: unknown field `levle`",
        ),
        ("\n\nlevel = 'general'", "line 3: unknown variant `general`"),
        (
            "[keys]\nrotate = 'Return'",
            "line 2: \"Return\" is not a key",
        ),
        (
            "[keys]\nrotate = 'e'\nodds = 'E'",
            "line 3: e is also the key for rotate",
        ),
        ("name = ' '", "line 1: a name needs"),
    ] {
        fs::write(&path, text).unwrap();
        let error = format!("{:#}", store.settings().unwrap_err());
        assert!(error.contains(&format!("config.toml: {report}")), "{error}");
        assert!(store.change_setting(&change("level", "cadet")).is_err());
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}

#[test]
fn a_players_own_theme_and_rules_are_found_by_name() {
    let (home, store) = home();
    for (folder, text) in [
        ("themes", "water = '#010203'"),
        (
            "rules",
            "width = 3\nheight = 2\nships = [{ name = 'Raft', length = 1 }]",
        ),
    ] {
        fs::create_dir(home.path().join(folder)).unwrap();
        fs::write(home.path().join(folder).join("mine.toml"), text).unwrap();
    }
    assert_eq!(
        store.theme("mine").unwrap().colours[crate::preferences::Role::Water as usize],
        crate::preferences::Colour::Rgb(1, 2, 3)
    );
    assert_eq!(store.rules("mine").unwrap(), store.catalogue().rules[0]);
}

#[test]
fn a_theme_that_is_nowhere_is_an_unknown_name() {
    let (_home, store) = home();
    assert!(store.theme("yours").unwrap_err().is::<UnknownName>());
}

fn settings_of(text: &str) -> Result<Settings, String> {
    Settings::from_toml(text).map_err(|error| error.to_string())
}

#[test]
fn a_setting_is_read_in_any_letter_case() {
    let loud = "level = 'Admiral'\nanimation = ' ＯFF'\nbell = True # yes\n[keys]\nRotate = 'E'";
    let quiet = "level = 'admiral'\nanimation = 'off'\nbell = true\n[keys]\nrotate = 'e'";
    assert_eq!(settings_of(loud).unwrap(), settings_of(quiet).unwrap());
}

#[test]
fn a_rule_is_read_in_any_letter_case() {
    let rules = |keys| small_rules(4, 4, keys, &[2]).unwrap();
    assert_eq!(
        rules("turn = 'Salvo'\nsinking = 'NAME'\ntouching = FALSE"),
        rules("turn = 'salvo'\nsinking = 'name'\ntouching = false")
    );
}

#[test]
fn a_time_is_read_quoted_or_bare_and_with_any_offset() {
    for time in [
        "2026-01-31T18:00:00Z",
        "2026-01-31 18:00:00",
        "2026-01-31t18:00:00.000z",
        "2026-01-31T23:30:00+05:30",
        "2026-02-01T07:00:00+13:00",
        "2026-01-31T10:00:00-08:00",
    ] {
        for value in [time.to_owned(), format!("'{time}'")] {
            let settings = settings_of(&format!("forget_before = {value}")).unwrap();
            assert_eq!(
                settings.forget_before.to_string(),
                "2026-01-31T18:00:00.000Z",
                "{value}"
            );
        }
    }
}

#[test]
fn a_quoted_offset_needs_no_colon() {
    let settings = settings_of("forget_before = '2026-01-31T19:00:00+0100'").unwrap();
    assert_eq!(
        settings.forget_before.to_string(),
        "2026-01-31T18:00:00.000Z"
    );
}

#[test]
fn a_date_alone_is_its_midnight() {
    let settings = settings_of("forget_before = 2026-01-31").unwrap();
    assert_eq!(
        settings.forget_before.to_string(),
        "2026-01-31T00:00:00.000Z"
    );
}

#[test]
fn an_error_in_a_setting_says_what_to_write() {
    for (text, advice) in [
        ("name = 7", "line 1: name cannot be 7; write it in quotes"),
        ("bell = 'yes'", "bell cannot be 'yes'; write true or false"),
        ("```toml", "is not a setting; write key = value"),
        ("name = “Ann”", "name has curly quotes"),
        (
            "rules = \"C:\\games\\mine.toml\"",
            "write it in single ones",
        ),
        (
            "rules = \"C:\\Users\\mine.toml\"",
            "write it in single ones",
        ),
        ("keys = 'wasd'", "write it as a [table]"),
        ("forget_before = 18:00:00", "write a date or a time"),
        ("forget_before = 5", "write a date or a time"),
    ] {
        let error = settings_of(text).unwrap_err();
        assert!(error.contains(advice), "{text}: {error}");
    }
}

#[test]
fn changing_a_setting_keeps_the_line_ends_and_the_byte_order_mark() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "\u{feff}# Mine.\r\nbell = true\r\n").unwrap();
    store.change_setting(&change("level", "cadet")).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap(),
        "\u{feff}# Mine.\r\nbell = true\r\nlevel = \"cadet\"\r\n"
    );
}

#[cfg(unix)]
#[test]
fn changing_a_setting_keeps_the_files_mode() {
    use std::os::unix::fs::PermissionsExt;
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "").unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
    store.change_setting(&change("level", "cadet")).unwrap();
    assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o644);
}

#[test]
fn unsetting_a_setting_takes_its_key_out() {
    let (home, store) = home();
    let path = home.path().join("config.toml");
    fs::write(&path, "ascii = true\nbell = true\n").unwrap();
    store
        .change_setting(&Change {
            value: Value::Unset,
            ..change("ascii", "")
        })
        .unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), "bell = true\n");
}

#[test]
fn a_huge_index_is_made_again_without_being_read() {
    let (home, store) = home_with_five_games();
    let path = home.path().join("index-2.json");
    // Valid, so that only its size can get it replaced.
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
    let started = Timestamp(DAY);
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

#[test]
fn a_players_theme_keeps_its_name_when_one_of_that_name_is_built_in() {
    let (_home, store) = home();
    let built_in = store.theme("nord").unwrap();
    let folder = store.config_path("themes").unwrap();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("nord.toml"), "water = '#010203'").unwrap();
    let own = crate::preferences::Theme::from_toml("nord", "water = '#010203'").unwrap();
    assert_ne!(built_in, own);
    assert_eq!(store.theme("nord").unwrap(), own);
}

#[test]
fn a_training_record_of_version_1_opens_and_grows() {
    use crate::history::{Solved, StoredShot};
    let home = tempfile::tempdir().unwrap();
    let fixture = include_str!("../../../tests/fixtures/training-v1.toml");
    fs::write(home.path().join("training.toml"), fixture).unwrap();
    let store = Store::at(home.path());
    store.add_to_training(Solved::Generated).unwrap();
    let record = store.training().unwrap();
    let corrected = StoredShot {
        game: "2026-01-31-180000-0a1b2c".into(),
        shot: 23,
    };
    assert_eq!((record.solved, record.corrected), (5, vec![corrected]));
}

#[test]
fn a_training_record_that_cannot_be_used_is_named_and_left_alone() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("training.toml");
    for text in ["rubbish", "version = 2\nsolved = 1"] {
        fs::write(&path, text).unwrap();
        let added = Store::at(home.path()).add_to_training(crate::history::Solved::Generated);
        assert!(format!("{:#}", added.unwrap_err()).contains("training.toml"));
        assert_eq!(fs::read_to_string(&path).unwrap(), text);
    }
}
