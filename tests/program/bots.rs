use crate::support::*;
use serde_json::Value;

#[test]
fn the_bot_answers_three_lines_and_is_silent_on_the_rest() {
    let input = "hello there\nnew 1 quick\nplace\nincoming A1\nshoot 2\nresult A1 miss\n\
                 reveal A2-A4 C1-D1\n\nnew 2 salvo\nshoot 5\nquit\nplace\n";
    let outcome = Home::new().run("bot --level admiral", input);
    let words: Vec<usize> = outcome
        .out
        .lines()
        .map(|line| line.split(' ').count())
        .collect();
    assert!(
        outcome.status == 0 && outcome.out.starts_with("ready\n") && words == [1, 2, 2, 1, 5],
        "{}{}",
        outcome.out,
        outcome.err
    );
}

fn results_against_density(player: &str, threads: u8) -> Vec<Value> {
    let games = "--rules quick --games 24 --match 6";
    let arguments = format!("arena --versus \"{player}\" density {games} --threads {threads}");
    let report = Home::new().run(&format!("{arguments} --json"), "").json();
    let players = report["players"].as_array().unwrap();
    players
        .iter()
        .flat_map(|it| [it["histogram"].clone(), it["wins"].clone()])
        .collect()
}

#[test]
fn a_level_plays_the_same_on_any_number_of_threads() {
    assert_eq!(
        results_against_density("admiral", 1),
        results_against_density("admiral", 3)
    );
}

#[test]
fn a_level_plays_the_same_as_a_program() {
    let program = format!("'{PROGRAM}' bot --level admiral");
    assert_eq!(
        results_against_density("admiral", 1),
        results_against_density(&program, 2)
    );
}

#[test]
fn the_arena_reports_the_known_figure_for_random_fire() {
    let report = Home::new()
        .run("arena random captain --games 300 --json", "")
        .json();
    let random = &report["players"][0];
    let captain = &report["players"][1];
    // The last of 17 cells among 100 comes at 17 * 101 / 18, with a standard deviation of 4.8.
    assert!((random["shots"]["mean"].as_f64().unwrap() - 95.39).abs() < 0.9);
    assert!(
        (random["shots"]["standard_error"].as_f64().unwrap() - 4.8 / 300_f64.sqrt()).abs() < 0.06
    );
    assert!(captain["difference"]["mean"].as_f64().unwrap() < -40.0);
}

#[test]
fn the_arena_draws_a_histogram_for_the_level_given() {
    assert!(
        Home::new()
            .run("arena --level cadet --games 20", "")
            .out
            .contains("Shots that cadet needed")
    );
}

#[test]
fn the_example_bot_plays_fair_and_beats_random_fire() {
    if !is_installed("python3") {
        return;
    }
    let bot = format!("python3 '{}'", project_file("docs/example_bot.py"));
    let report = Home::new()
        .run(
            &format!("arena --versus \"{bot}\" random --games 20 --match 10 --json"),
            "",
        )
        .json();
    assert!(
        report["players"][0]["forfeits"] == serde_json::json!({})
            && report["players"][0]["wins"]["mean"].as_f64() > Some(0.8),
        "{report}"
    );
}

#[cfg(unix)]
#[test]
fn a_bot_that_hangs_dies_or_cheats_forfeits() {
    if !is_installed("sh") {
        return;
    }
    let home = Home::new();
    for (script, timeout, reason) in [
        (
            "while read line; do :; done",
            1,
            "did not answer new within 1 s",
        ),
        ("read line; echo ready", 30, "ended without answering shoot"),
        (
            "echo ready; while :; do echo A1; done",
            30,
            "made an illegal move: A1 has already been fired at",
        ),
        (
            "echo ready; while :; do echo A1 A2; done",
            30,
            "made an illegal move: this turn has 1 shot, not 2",
        ),
    ] {
        home.write("bot.sh", script);
        let arguments = format!("arena 'sh bot.sh' --games 2 --match 2 --timeout {timeout} --json");
        let report = home.run(&arguments, "").json();
        assert_eq!(
            report["players"][0]["forfeits"],
            serde_json::json!({ reason: 2 })
        );
    }
}

#[cfg(unix)]
#[test]
fn a_bot_that_forfeits_leaves_no_process() {
    if !is_installed("sh") || !is_installed("sleep") {
        return;
    }
    let home = Home::new();
    home.write("bot.sh", "read line; sleep 600 & echo started >&2; wait");
    // The bot's child shares the arena's standard error, which ends only when that child has.
    let (status, out) = home
        .spawn("arena 'sh bot.sh' --games 1 --timeout 2")
        .finish();
    assert!(status == Some(0) && out.contains("started"), "{out}");
}

#[test]
fn a_style_of_fleet_that_the_rules_rule_out_is_refused() {
    let home = Home::new();
    home.write(
        "full.toml",
        "width = 6\nheight = 6\nships = [{ name = 'Barge', length = 4, count = 6 }]",
    );
    for arguments in [
        "--fleets apart --rules full.toml",
        "--fleets APART-then-huddled --rules russian",
        "--fleets huddled --rules russian",
        "--fleets inland --rules quick",
    ] {
        let outcome = home.run(&format!("arena cadet {arguments}"), "");
        assert_eq!(outcome.status, 1, "{arguments}");
        assert!(
            outcome.err.contains("impossible or too rare"),
            "{}",
            outcome.err
        );
    }
}

#[test]
fn a_single_match_is_given_no_error() {
    let arena = "arena --versus captain cadet --rules quick --games 6 --match 6";
    let table = Home::new().run(arena, "").out;
    assert!(
        table.contains("won 66.67 %.") && !table.contains("+-"),
        "{table}"
    );
    let wins = &Home::new().run(&format!("{arena} --json"), "").json()["players"][0]["wins"];
    assert!(wins["mean"].is_number() && wins["standard_error"].is_null());
}
