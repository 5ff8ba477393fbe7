//! The debrief, training and the record, in plain mode.

use crate::support::*;

fn stored_games(home: &Home) -> usize {
    std::fs::read_dir(home.path().join("games"))
        .unwrap()
        .count()
}

#[test]
fn a_game_ends_with_its_debrief_and_is_graded_for_the_statistics() {
    let home = Home::new();
    let input = format!("random\n{}\n", cells(10).join("\n"));
    let out = home.run("--plain --level admiral --seed 3", input).out;
    for line in [
        "You: 53 shots, 8 hits.",
        "Tip: when you hit a ship",
        "2 more games to a rank.",
        "The admiral knew only",
    ] {
        assert!(out.contains(line), "{line}\n{out}");
    }
    let index = std::fs::read_to_string(home.path().join("index-3.json")).unwrap();
    assert!(index.contains("\"grading\":{\"accuracy\":"), "{index}");
    assert!(
        home.run("review --expected", "")
            .out
            .contains("Your ships lay on")
    );
}

#[test]
fn a_review_gives_luck_in_shots_and_the_chance_of_winning() {
    let review = Home::with_released_games()
        .run("review games/computer.toml --json", "")
        .json();
    let shots = review["shots"].as_array().unwrap();
    let first_won = f64::from(review["winner"] == 0);
    assert_eq!(shots.last().unwrap()["win_chance"], first_won);
    assert!((0.3..0.7).contains(&shots[0]["win_chance"].as_f64().unwrap()));
    assert!(review["players"][1]["luck_shots"].is_f64());
}

#[test]
fn training_sets_a_position_judges_the_answer_and_keeps_the_record() {
    let home = Home::new();
    let wrong = home
        .run("train --plain --seed 1", "Z1\nhelp\nJ1\nA1\nJ10\nquit\n")
        .out;
    assert!(
        wrong.contains("Position 1. A ship is hit.") && wrong.contains("Position 2."),
        "{wrong}"
    );
    assert!(!home.path().join("training.toml").exists(), "{wrong}");
    let best = wrong
        .split_once("No, ")
        .unwrap()
        .1
        .split(' ')
        .next()
        .unwrap();
    let right = home.run("train --plain --seed 1", format!("{best}\n")).out;
    assert!(
        right.contains(&format!("Right! The chance of a hit at {best}"))
            && right.contains("Chances in percent"),
        "{right}"
    );
    let record = std::fs::read_to_string(home.path().join("training.toml")).unwrap();
    assert!(record.contains("solved = 1"), "{record}");
}

#[test]
fn a_mistake_is_retried_by_its_number() {
    let home = Home::with_released_games();
    let review = home.run("review games/computer.toml --json", "").json();
    let number = review["players"][0]["mistakes"][0].as_u64().unwrap();
    let best = review["shots"][number as usize - 1]["best"]
        .as_str()
        .unwrap();
    let retry = |shot: u64| format!("review games/computer.toml --plain --retry {shot}");
    assert!(
        home.run(&retry(number), format!("{best}\n"))
            .out
            .contains("Right! ")
    );
    assert!(
        home.run(&retry(0), "")
            .err
            .contains("give the number of a shot")
    );
}

#[test]
fn resigning_against_the_computer_counts_as_a_loss() {
    let home = Home::new();
    let out = home.run("--plain", "random\nA1\nresign\n").out;
    assert!(out.contains("You lost. You resigned."), "{out}");
    assert_eq!(home.run("stats --json", "").json()["losses"], 1);
}

#[test]
fn a_game_with_no_shot_fired_gives_way_to_the_next() {
    let home = Home::new();
    for (input, games) in [("", 1), ("", 1), ("A1\n", 1), ("", 2), ("", 2)] {
        home.run("--plain", format!("random\n{input}quit\n"));
        assert_eq!(stored_games(&home), games);
    }
}

#[test]
fn settings_that_use_the_keys_of_a_newer_command_still_load() {
    let home = Home::new();
    home.write("config.toml", "[keys]\nrotate = 'x'\nundo = 'Delete'\n");
    assert_eq!(home.run("--plain", "quit\n").err, "");
}
