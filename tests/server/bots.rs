//! Programs that play on a server.

use crate::ssh::{Server, Visitor};
use crate::{EVERY_HIT, FLEET, ONLY_MISSES};

fn bot(server: &Server, command: &str) -> Visitor {
    let bot = server.visit("Robo", command);
    bot.expect("Robo is waiting");
    bot
}

#[test]
fn a_bot_is_told_the_protocols_lines_and_is_marked_and_never_rated() {
    let server = Server::start("");
    let robo = bot(&server, "bot");
    robo.send(&format!("ready\n{FLEET}{EVERY_HIT}"));
    assert!(server.run("Ann", "who", "").1.contains("Robo bot"));
    assert!(
        server
            .run("Ann", "versus Robo --rated", "")
            .1
            .contains("not rated")
    );
    let (_, game) = server.run(
        "Ann",
        "versus Robo --rules quick",
        &format!("{FLEET}{ONLY_MISSES}"),
    );
    assert!(game.contains("You lost"), "{game}");
    robo.expect("reveal A1-A3 C1-C2\n");
    let (status, told) = robo.end_input().finish();
    assert_eq!(status, 0);
    for line in [
        " quick\nplace\n",
        "shoot 1\nresult A1 hit\n",
        "incoming B1\n",
        "result C2 sunk",
        "quit\n",
    ] {
        assert!(told.contains(line), "{line}: {told}");
    }
    assert!(
        server
            .run("Robo", "match", "")
            .1
            .contains("a bot's account")
    );
    assert!(
        server
            .run("Ann", "bot", "")
            .1
            .contains("a key and a name of its own")
    );
    assert_eq!(server.leaders("--rules quick").len(), 0);
}

#[test]
fn a_bot_that_hangs_or_leaves_or_moves_illegally_forfeits_with_the_reason() {
    let server = Server::start("--bot-time 1s");
    for (answers, reason) in [
        ("", "did not answer new within 1 s"),
        ("ready\nA1-A3\n", "placed an illegal fleet"),
        ("ready\nA1-A3 C1-C2\nB1\nB1\n", "made an illegal move"),
    ] {
        let robo = bot(&server, "bot");
        robo.send(answers);
        let (_, game) = server.run(
            "Ann",
            "versus Robo --rules quick",
            &format!("{FLEET}{EVERY_HIT}"),
        );
        assert!(
            game.contains(&format!("You won. Robo forfeits, as it {reason}")),
            "{game}"
        );
        robo.expect(reason);
    }
    let robo = bot(&server, "bot");
    let ann = server.visit("Ann", "versus Robo --rules quick");
    robo.send(&format!("ready\n{FLEET}")).expect("place");
    drop(robo);
    ann.expect("Robo forfeits");
}

#[test]
fn a_bot_turns_down_other_rules_and_plays_only_in_a_tournament_that_allows_bots() {
    let server = Server::start("");
    let robo = bot(&server, "bot --rules quick");
    assert!(
        server
            .visit("Ann", "versus Robo")
            .finish()
            .1
            .contains("plays only Quick")
    );
    server.run("Ann", "tournament create people --format rolling", "");
    assert!(
        server
            .run("Robo", "tournament join people", "")
            .1
            .contains("not open to bots")
    );
    server.run(
        "Ann",
        "tournament create open --format rolling --rules quick --bots --rated",
        "",
    );
    for name in ["Robo", "Ann"] {
        server.run(name, "tournament join open", "");
    }
    server.run("Ann", "tournament start open", "");
    robo.send(&format!("ready\n{FLEET}{EVERY_HIT}"));
    let ann = server.visit("Ann", "tournament play open");
    ann.send(&format!("{FLEET}{ONLY_MISSES}"))
        .expect("An unrated game against Robo")
        .expect("You lost");
    assert!(
        server
            .run("Ann", "tournament show open", "")
            .1
            .contains("1      Robo (bot)  2")
    );
}
