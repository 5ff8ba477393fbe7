//! Each `--json` output keeps its fields. It may gain others.

use crate::recording;
use crate::support::*;
use serde_json::Value;

/// These follow from the clock or from the engine's judgement, so only their types are promised.
const FREE_VALUES: [&str; 8] = [
    "mean_move_ms",
    "longest_move_ms",
    "accuracy",
    "best",
    "best_chance",
    "fault",
    "mistakes",
    "noticed",
];

fn assert_same_type(path: &str, recorded: &Value, now: &Value) {
    match (recorded, now) {
        (Value::Array(recorded), Value::Array(now)) => {
            for (recorded, now) in recorded.iter().zip(now) {
                assert_same_type(path, recorded, now);
            }
        }
        (Value::Number(recorded), Value::Number(now)) => {
            assert_eq!(recorded.is_f64(), now.is_f64(), "{path}");
        }
        (Value::String(_) | Value::Null, Value::String(_) | Value::Null) => {}
        _ => panic!("{path} was {recorded} and is {now}"),
    }
}

fn assert_keeps(path: &str, recorded: &Value, now: &Value, free: &[&str]) {
    match (recorded, now) {
        (Value::Object(recorded), Value::Object(now)) => {
            for (key, recorded) in recorded {
                let path = format!("{path}.{key}");
                let now = now.get(key).unwrap_or_else(|| panic!("{path} is gone"));
                if free.contains(&key.as_str()) {
                    assert_same_type(&path, recorded, now);
                } else {
                    assert_keeps(&path, recorded, now, free);
                }
            }
        }
        (Value::Array(recorded), Value::Array(now)) => {
            assert_eq!(recorded.len(), now.len(), "{path}");
            for (index, (recorded, now)) in recorded.iter().zip(now).enumerate() {
                assert_keeps(&format!("{path}[{index}]"), recorded, now, free);
            }
        }
        _ if recorded.is_f64() && now.is_f64() => {
            let change = recorded.as_f64().unwrap() - now.as_f64().unwrap();
            assert!(change.abs() < 1e-9, "{path} was {recorded} and is {now}");
        }
        _ => assert_eq!(recorded, now, "{path}"),
    }
}

fn assert_prints(name: &str, arguments: &str, input: &str, free: &[&str]) {
    let recorded = serde_json::from_str(&recording(&format!("json/{name}.json"))).unwrap();
    let now = Home::with_released_games().run(arguments, input).json();
    assert_keeps(name, &recorded, &now, free);
}

#[test]
fn counted_odds_keep_their_fields() {
    let position = "B2 hit\nA1 miss\n";
    assert_prints("odds", "odds --rules quick --json", position, &FREE_VALUES);
}

#[test]
fn sampled_odds_keep_their_fields() {
    let arguments = "odds --rules russian --json";
    assert_prints("odds-sampled", arguments, "", &["best", "odds"]);
}

#[test]
fn a_review_keeps_its_fields() {
    let arguments = "review games/computer.toml --json";
    assert_prints("review", arguments, "", &FREE_VALUES);
}

#[test]
fn the_statistics_keep_their_fields() {
    assert_prints("stats", "stats --json", "", &FREE_VALUES);
}

#[test]
fn the_arena_keeps_its_fields() {
    let arguments = "arena cadet captain --rules quick --games 4 --match 2 --json";
    assert_prints("arena", arguments, "", &FREE_VALUES);
}

#[test]
fn the_arena_keeps_its_fields_for_two_players_against_each_other() {
    let arguments = "arena --versus officer random --rules quick --games 4 --json";
    assert_prints("arena-versus", arguments, "", &FREE_VALUES);
}
