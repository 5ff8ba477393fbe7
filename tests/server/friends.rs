//! Invitations and the queue by post, over SSH.

use crate::ssh::*;
use crate::{EVERY_HIT, FLEET, ONLY_MISSES};

#[test]
fn an_invitation_a_series_and_a_rematch_outlast_the_visits_and_the_server() {
    let mut server = Server::start("");
    server
        .visit("Ann", "room reef --rules quick")
        .expect("Waiting for an opponent");
    server.kill_and_restart();
    let bo = server.visit("Bo", "room reef --typed");
    bo.expect("against Ann, who has invited you. Quick: ")
        .expect("There is no clock.");
    bo.send(FLEET).expect("Waiting for Ann to place");
    assert!(server.run("Ann", "who", "").1.contains("opened by Bo"));
    let ann = server.visit("Ann", "--typed");
    ann.send(FLEET).send("A1\n").expect("You fired at A1");
    bo.expect("Ann fired")
        .send("resign\nrematch\n")
        .expect("Waiting for Ann to accept");

    server.kill_and_restart();
    let ann = server.visit("Ann", "resume --typed");
    ann.expect("Bo offers a rematch")
        .send("rematch\n")
        .send(FLEET)
        .expect("Waiting for Bo to place");
    let bo = server.visit("Bo", "resume --typed");
    bo.send(FLEET).send("A1\n");
    ann.expect("Bo fired")
        .send("resign\n")
        .expect("Score: You 1, Bo 1.");
}

#[test]
fn a_cancelled_invitation_says_so_to_whoever_opens_it() {
    let server = Server::start("");
    let ann = server.visit("Ann", "room --typed");
    let said = ann.expect("Send this link").output.so_far();
    let word = said
        .split_once("in room ")
        .unwrap()
        .1
        .split(',')
        .next()
        .unwrap();
    ann.send("quit\n").finish();
    assert_eq!(server.run("Ann", "cancel room", "").0, 0);
    let (status, text) = server.run("Bo", &format!("room {word}"), "");
    assert!(
        status == 1 && text.contains("from Ann has been cancelled"),
        "{text}"
    );
}

#[test]
fn whoever_has_waited_for_a_friend_can_claim_the_win_and_the_friend_is_told_once() {
    let server = Server::start("--away-time 1");
    let ann = server.visit("Ann", "room reef --rules quick --typed");
    ann.expect("Waiting for an opponent");
    let bo = server.visit("Bo", "room reef");
    bo.send(FLEET).expect("Waiting for Ann");
    ann.expect("Your Cruiser")
        .send(FLEET)
        .send("A1\n")
        .expect("You fired");
    drop(bo);
    ann.expect("or claim to win")
        .send("claim\n")
        .expect("You won. Bo stayed away too long.");
    ann.send("quit\n").finish();
    for is_told in [true, false] {
        let (_, text) = server.run("Bo", "play", "");
        assert_eq!(
            text.contains("against Ann has ended in a loss"),
            is_told,
            "{text}"
        );
    }
}

#[test]
fn two_who_never_meet_earn_ratings_through_the_queue_by_post() {
    let mut server = Server::start("");
    let queue = "match --post --rules quick";
    assert!(
        server
            .run("Ann", queue, FLEET)
            .1
            .contains("for whoever comes next")
    );
    server.kill_and_restart();
    let bo = server.visit("Bo", "match --rules quick --typed");
    bo.expect("left by Ann")
        .send("post\n")
        .expect("by post against Ann");
    bo.send(FLEET).send(ONLY_MISSES).send(EVERY_HIT).finish();
    assert!(
        server
            .run("Ann", "post Bo", EVERY_HIT)
            .1
            .contains("You won")
    );
    assert_eq!(server.leaders("--rules quick")[0]["name"], "Ann");
}

#[test]
fn what_cannot_be_done_with_no_clock_or_by_post_is_refused_with_its_cause() {
    let server = Server::start("");
    for (command, cause) in [
        ("match --clock none", "no clock cannot be rated"),
        ("versus Bo --rated --clock NONE", "no clock cannot be rated"),
        (
            "tournament create cup --format rolling --clock none",
            "needs a clock",
        ),
        ("match --post --rules salvo", "cannot be played by post"),
        ("cancel post", "no game of yours"),
    ] {
        let (status, text) = server.run("Ann", command, "");
        assert!(status == 1 && text.contains(cause), "{command}: {text}");
    }
}

#[test]
fn plain_mode_takes_the_command_that_it_has_named() {
    let server = Server::start("");
    let bo = server.visit("Bo", "play --typed");
    bo.expect("Your Carrier");
    let _ann = server.visit("Ann", "versus Bo");
    bo.expect("The command for it is: versus Ann")
        .send("Versus  ann\n");
    assert!(
        !bo.expect("game against Ann")
            .output
            .so_far()
            .contains("in the menu")
    );
}

#[test]
fn the_reason_for_ending_a_visit_begins_a_line_of_its_own() {
    let server = Server::start("");
    let first = server.visit("Ann", "play --typed");
    first.expect("or random> ");
    server.run("Ann", "play", "");
    let (_, text) = first.finish();
    assert!(text.contains("or random> \n"), "{text}");
}
