//! However a network game is cut short, both sides come to the same result.

use crate::network::{Host, SHORT_GAME, host, scripted_guest};
use crate::relay::{Carry, relay};
use crate::support::*;
use serde_json::json;
use sha2::{Digest, Sha256};
use std::sync::{Arc, Mutex};

/// Passes on messages until it has lost one, and then nothing until it is mended.
struct Relay {
    address: String,
    state: Arc<Mutex<RelayState>>,
}

#[derive(Clone, Copy, PartialEq)]
enum RelayState {
    CutsAfter(usize),
    Cut,
    Mended,
}

impl Relay {
    /// A relay that cuts the link after this many messages, not counting the handshake.
    fn cutting_after(messages: usize, host: &Host) -> Self {
        let state = Arc::new(Mutex::new(RelayState::CutsAfter(messages)));
        let shared = state.clone();
        let address = relay(&host.address, move |place, line| {
            let mut state = shared.lock().unwrap();
            if let RelayState::CutsAfter(left) = *state
                && place.line >= 2
            {
                *state = left
                    .checked_sub(1)
                    .map_or(RelayState::Cut, RelayState::CutsAfter);
            }
            match *state {
                // The guest has a game to resume only once it has had its welcome.
                RelayState::Cut if place.call > 0 || place.line >= 2 => Carry::HangUp(Vec::new()),
                _ => Carry::Pass(line),
            }
        });
        Self { address, state }
    }

    fn is_cut(&self) -> bool {
        *self.state.lock().unwrap() == RelayState::Cut
    }

    fn mend(&self) {
        *self.state.lock().unwrap() = RelayState::Mended;
    }
}

/// The messages of a short game: a ping, a commitment, a coin, a fleet and a receipt from each
/// side, and nine shots with their answers.
const MESSAGES: usize = 2 * 5 + 2 * 9;

fn saved_game(home: &Home) -> String {
    let file = home.games().pop();
    file.and_then(|file| std::fs::read_to_string(file).ok())
        .unwrap_or_default()
}

fn is_verified(home: &Home) -> bool {
    saved_game(home).contains("verdict = \"verified\"")
}

fn record(home: &Home) -> [u64; 2] {
    let stats = home.run("stats --json", "").json();
    ["wins", "losses"].map(|field| stats[field].as_u64().unwrap())
}

/// `restart` ends one of the two programs and starts it again.
fn assert_same_result_after_each_cut(restart: fn(&mut Host, &mut Piped, &Home)) {
    for cut in 0..MESSAGES {
        let mut host = host("127.0.0.1", "quick");
        let relay = Relay::cutting_after(cut, &host);
        let home = Home::new();
        let mut guest = host.join(&home, &relay.address);
        host.process.expect("against Bo");
        guest.expect("against Ann");
        guest.send(SHORT_GAME);
        host.process.send(SHORT_GAME);
        eventually("the cut", || relay.is_cut());
        restart(&mut host, &mut guest, &home);
        relay.mend();
        eventually(&format!("both verdicts after cut {cut}"), || {
            is_verified(&host.home) && is_verified(&home)
        });
        let [wins, losses] = record(&host.home);
        assert_eq!(
            (wins + losses, record(&home)),
            (1, [losses, wins]),
            "cut {cut}"
        );
    }
}

#[test]
fn a_cut_at_any_message_and_the_end_of_the_host_change_no_result() {
    assert_same_result_after_each_cut(|host, _, _| {
        host.process.kill();
        host.process = host.home.spawn("--resume --plain");
        host.process.send(SHORT_GAME);
    });
}

#[test]
fn a_cut_at_any_message_and_the_end_of_the_guest_change_no_result() {
    assert_same_result_after_each_cut(|_, guest, home| {
        guest.kill();
        *guest = home.spawn("--resume --plain");
        guest.send(SHORT_GAME);
    });
}

/// A game in which the guest has placed its fleet and gone, with the host's prompt on a terminal.
#[cfg(unix)]
fn left_by_the_guest(host_home: &Home, guest_home: &Home) -> Terminal {
    let mut host = host_home.terminal("host --plain --bind 127.0.0.1 --port 0 --rules quick");
    let (address, code) = host.output.invitation();
    let mut guest = guest_home.spawn(&format!("join {address} {code} --plain --name Bo"));
    guest.send("random\n");
    host.expect("or random").press("random\r");
    for home in [host_home, guest_home] {
        eventually("the coin toss", || saved_game(home).contains("their_coin"));
    }
    guest.kill();
    host.expect("No connection");
    host
}

#[cfg(unix)]
#[test]
fn a_resignation_made_while_the_link_is_down_reaches_the_winner_later() {
    let host_home = Home::new();
    let guest_home = Home::new();
    left_by_the_guest(&host_home, &guest_home)
        .press("resign\rquit\r")
        .finish();
    let mut host = host_home.spawn("--resume --plain");
    let mut guest = guest_home.spawn("--resume --plain");
    crate::network::assert_fair_ending([(&mut host, &host_home), (&mut guest, &guest_home)]);
    assert_eq!(record(&guest_home), [1, 0]);
}

#[cfg(unix)]
#[test]
fn a_game_whose_opponent_never_returns_is_closed_as_abandoned() {
    let home = Home::new();
    left_by_the_guest(&home, &Home::new())
        .press("quit\r")
        .finish();
    assert!(
        home.run("--resume --plain", "abandon\n")
            .out
            .contains("closed as abandoned")
    );
    let stats = home.run("stats --json", "").json();
    assert_eq!(
        [&stats["abandoned"], &stats["unfinished"], &stats["games"]],
        [1, 0, 0]
    );
}

#[cfg(unix)]
#[test]
fn the_full_screen_offers_to_abandon_a_game_with_no_connection() {
    let home = Home::new();
    left_by_the_guest(&home, &Home::new())
        .press("quit\r")
        .finish();
    let mut game = home.terminal("--resume");
    game.expect("No connection")
        .press("\x1b")
        .expect("Close as abandoned");
    game.press("jj\r").expect("counts for nobody");
    assert!(
        home.run("--resume --plain", "")
            .err
            .contains("no unfinished game")
    );
}

#[test]
fn a_peer_who_answers_miss_wins_and_leaves_has_not_beaten_you() {
    let mut host = host("127.0.0.1", "quick");
    let mut cheat = scripted_guest(&host, "Eve");
    host.process.send("A1-A3 B1-B2\nA1\nA2\nA3\nA4\nB1\n");
    let coin = "00".repeat(32);
    let coin_hash = hex::encode(Sha256::digest(format!("coin guest 1 {coin}")));
    cheat.say(json!({ "type": "commit", "game": 1, "fleet": coin, "coin": coin_hash }));
    let host_coin = hex::decode(cheat.hear("coin")["coin"].as_str().unwrap()).unwrap();
    cheat.say(json!({ "type": "coin", "game": 1, "coin": coin }));
    let host_parity = usize::from(host_coin[0] % 2);
    let mut targets = vec!["A1", "A2", "A3", "B1", "B2"];
    for turn in 0.. {
        if turn % 2 == host_parity {
            let shot = format!("{} miss", cheat.hear("fire")["cells"][0].as_str().unwrap());
            cheat.say(json!({ "type": "answer", "game": 1, "turn": turn, "shots": [shot] }));
            continue;
        }
        cheat.say(json!({ "type": "fire", "game": 1, "turn": turn, "cells": [targets.pop()] }));
        cheat.hear("answer");
        if targets.is_empty() {
            break;
        }
    }
    cheat.say(json!({ "type": "leave" }));
    let (_, out) = host.process.finish();
    assert!(
        out.contains("so the win does not count") && !out.contains("You lost"),
        "{out}"
    );
    assert!(out.contains("Score: You 0, Eve 0."), "{out}");
    assert_eq!(record(&host.home), [0, 0]);
}

/// A game in which each side has fired once, and the guest's next shot could not be saved.
fn paused_by_the_guests_disk(home: &Home) -> (Host, Piped) {
    let mut host = host("127.0.0.1", "quick");
    let mut guest = host.join(home, &host.address);
    host.process.send(SHORT_GAME);
    guest.send("A1-A3 B1-B2\nA1\n").expect("You fired at A1");
    guest
        .output
        .until(|seen| (seen.text().matches("Your shot").count() == 2).then_some(()));
    // The folder is moved away, as permissions would not stop a test that is run by root.
    std::fs::rename(home.path().join("games"), home.path().join("kept")).unwrap();
    home.write("games", "");
    guest.send("A2\n").expect("waits until it can be saved");
    (host, guest)
}

fn mend_the_disk(home: &Home) {
    std::fs::remove_file(home.path().join("games")).unwrap();
    std::fs::rename(home.path().join("kept"), home.path().join("games")).unwrap();
}

#[test]
fn a_move_that_could_not_be_saved_is_sent_once_it_has_been() {
    let home = Home::new();
    let (mut host, mut guest) = paused_by_the_guests_disk(&home);
    assert!(!host.process.output.so_far().contains("Bo fired at A2"));
    mend_the_disk(&home);
    guest.send("A3\nB1\nB2\n");
    crate::network::assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
}

#[test]
fn a_game_left_with_a_move_unsaved_goes_on_when_it_is_resumed() {
    let home = Home::new();
    let (mut host, mut guest) = paused_by_the_guests_disk(&home);
    assert_eq!(guest.send("quit\n").finish().0, Some(0));
    mend_the_disk(&home);
    guest = home.spawn("--resume --plain");
    guest.send("B2\nB1\nA3\nA2\n");
    crate::network::assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
}
