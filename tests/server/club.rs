//! Games by post, tournaments and results, without a terminal.

use crate::ssh::Server;
use crate::{EVERY_HIT, FLEET, ONLY_MISSES};
use serde_json::{Value, json};

fn json_of(server: &Server, name: &str, command: &str) -> Value {
    let (_, text) = server.run(name, command, "");
    serde_json::from_str(&text).unwrap_or_else(|_| panic!("{text}"))
}

fn succeed(server: &Server, name: &str, command: &str, input: &str) -> String {
    let (status, text) = server.run(name, command, input);
    assert_eq!(status, 0, "{command}: {text}");
    text
}

#[test]
fn a_game_by_post_is_played_in_three_visits_with_a_kill_after_each() {
    let mut server = Server::start("");
    succeed(&server, "Bo", "play", "");
    succeed(&server, "Ann", "post Bo --rated --rules quick", FLEET);
    server.kill_and_restart();
    assert!(succeed(&server, "Bo", "who", "").contains("post Ann"));
    let hunt = succeed(
        &server,
        "Bo",
        "post Ann",
        &format!("{FLEET}{ONLY_MISSES}{EVERY_HIT}"),
    );
    assert!(hunt.contains("Your part is done"), "{hunt}");
    server.kill_and_restart();
    let battle = succeed(&server, "Ann", "post Bo", EVERY_HIT);
    assert!(
        battle.contains("Bo fired at B4")
            && battle.contains("You won")
            && !battle.contains("Bo fired at A1"),
        "{battle}"
    );
    let games = &json_of(&server, "Cy", "results --json")["games"];
    assert_eq!(
        [&games[0]["winner"], &games[0]["rated"], &games[1]],
        [&json!("Ann"), &json!(true), &Value::Null]
    );
}

#[test]
fn a_league_outlasts_a_kill_at_each_step_and_counts_its_game_once() {
    let mut server = Server::start("");
    for (name, command) in [
        (
            "Cy",
            "tournament create 'Autumn Cup' --format league --rules quick --days 7",
        ),
        ("Ann", "tournament join 'autumn cup'"),
        ("Bo", "tournament join 'Autumn Cup'"),
        ("Cy", "tournament start 'Autumn Cup'"),
    ] {
        succeed(&server, name, command, "");
        server.kill_and_restart();
    }
    let mut input = FLEET;
    for (hit, miss) in EVERY_HIT.lines().zip(ONLY_MISSES.lines()) {
        let [ann, bo] =
            ["Ann", "Bo"].map(|name| server.visit(name, "tournament play 'Autumn Cup'"));
        bo.send(&format!("{input}{miss}\n"));
        ann.send(&format!("{input}{hit}\n"))
            .expect(&format!("You fired at {hit}"));
        if hit != "C2" {
            bo.expect(&format!("You fired at {miss}"));
        }
        server.kill_and_restart();
        input = "";
    }
    let shown = succeed(&server, "Di", "tournament show 'Autumn Cup'", "");
    assert!(shown.contains("Everyone has met"), "{shown}");
    let ended = server.home.run("serve end-tournament 'autumn  cup'", "");
    assert_eq!(ended.err, "");
    let sheet = json_of(&server, "Di", "tournament show 'Autumn Cup' --json");
    let row = |index: usize| {
        ["place", "name", "points", "wins", "losses"]
            .map(|field| sheet["standings"][index][field].clone())
    };
    assert_eq!(
        json!([row(0), row(1)]),
        json!([[1, "Ann", 2, 1, 0], [2, "Bo", 0, 0, 1]])
    );
    assert!(
        succeed(&server, "Di", "tournament 'Autumn Cup'", "").contains("Ann has won Autumn Cup.")
    );
}

#[test]
fn plain_mode_tells_the_chat_of_each_new_opponent() {
    let server = Server::start("");
    succeed(
        &server,
        "Ann",
        "tournament create cup --format rolling --rules quick",
        "",
    );
    for name in ["Ann", "Bo", "Cy"] {
        succeed(&server, name, "tournament join cup", "");
    }
    succeed(&server, "Ann", "tournament start cup", "");
    let ann = server.visit("Ann", "tournament play cup --typed");
    for name in ["Bo", "Cy"] {
        let opponent = server.visit(name, "tournament play cup --typed");
        opponent.expect("against Ann").send("say hello\n");
        ann.expect(&format!("{name} says: hello"));
        opponent.send(FLEET).send(ONLY_MISSES);
        ann.send(FLEET).send(EVERY_HIT);
        opponent.expect("You lost");
        ann.send("next\n");
    }
}

#[test]
fn a_mistake_in_a_tournament_command_names_its_cause() {
    let server = Server::start("");
    succeed(&server, "Ann", "tournament create cup --format rolling", "");
    for (command, cause) in [
        (
            "tournament create CUP --format league",
            "a tournament called CUP already",
        ),
        (
            "tournament create join --format league",
            "one of the tournament commands",
        ),
        ("tournament start cup", "only the organiser"),
        ("tournament play cup", "join it first"),
        ("tournament join mug", "no tournament is called \"mug\""),
        ("tournament mug", "no tournament is called \"mug\""),
    ] {
        let (status, text) = server.run("Bo", command, "");
        assert!(status == 1 && text.contains(cause), "{command}: {text}");
    }
    let (_, text) = server
        .visit_as("Di", None, "tournament join cup", None)
        .finish();
    assert!(text.contains("needs an account"), "{text}");
}

#[test]
fn a_private_game_is_in_the_results_of_its_players_and_the_operator_only() {
    let server = Server::start("");
    crate::play_a_game(&server, "room den --rules quick");
    assert_eq!(json_of(&server, "Cy", "results --json")["games"], json!([]));
    assert_eq!(
        json_of(&server, "Bo", "results Ann --json")["games"][0]["loser"],
        "Bo"
    );
    assert!(
        server
            .home
            .run("serve results --csv", "")
            .out
            .contains(",Ann,Bo,quick,false")
    );
}

#[test]
fn the_help_of_serve_lists_no_flag_that_it_refuses() {
    let home = crate::support::Home::new();
    for command in ["serve --help", "serve backup --help"] {
        let help = home.run(command, "").out;
        assert!(
            help.contains("--data") && !help.contains("--level") && !help.contains("--theme"),
            "{help}"
        );
    }
}

#[test]
fn a_second_hunt_never_replaces_the_first_in_the_setters_list() {
    let server = Server::start("");
    let line = succeed(
        &server,
        "Ann",
        "challenge --rules quick --fleet 'A1-A3 C1-C2'",
        "",
    );
    let command = line.trim().strip_prefix("battleship ").unwrap();
    // A guest's logbook goes with the visit, so each of their hunts begins as a first try.
    for shots in [format!("{ONLY_MISSES}{EVERY_HIT}"), EVERY_HIT.into()] {
        let guest = server.visit_as("Bo", None, command, None);
        assert_eq!(guest.send(&shots).end_input().finish().0, 0);
    }
    let list = succeed(&server, "Ann", "challenges", "");
    assert!(
        list.starts_with("Bo sank your Quick fleet in 10 shots") && list.lines().count() == 1,
        "{list}"
    );
}

#[test]
fn a_result_is_read_out_in_plain_mode_with_the_number_that_voids_it() {
    let server = Server::start("");
    succeed(
        &server,
        "Cy",
        "tournament create Cup --format league --rules quick",
        "",
    );
    for name in ["Ann", "Bo", "Di"] {
        succeed(&server, name, "tournament join Cup", "");
    }
    succeed(&server, "Cy", "tournament start Cup", "");
    for loser in ["Bo", "Di"] {
        let [winner, loser] = ["Ann", loser].map(|name| server.visit(name, "tournament play Cup"));
        winner.send(&format!("{FLEET}{EVERY_HIT}"));
        loser.send(&format!("{FLEET}{ONLY_MISSES}")).finish();
        winner.finish();
    }
    let out = succeed(
        &server,
        "Cy",
        "tournament Cup",
        "results\nback\nvoid\nvoid 1\nresults\n",
    );
    assert!(out.contains("2. Ann beat Di\n1. Ann beat Bo\n"), "{out}");
    assert!(out.contains("That needs a number after it."), "{out}");
    assert!(
        out.contains("2. Ann beat Di\n1. Ann beat Bo: void\n"),
        "{out}"
    );
}
