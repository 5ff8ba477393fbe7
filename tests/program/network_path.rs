//! What someone on the path of a direct game can learn, and what they can change.

use crate::network::{SHORT_GAME, assert_fair_ending, host};
use crate::relay::{Carry, Place, relay};
use crate::support::wire::Wire;
use crate::support::*;
use serde_json::json;
use std::collections::BTreeSet;
use std::net::TcpStream;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

#[test]
fn a_relay_reads_no_name_chat_or_shot() {
    let mut host = host("127.0.0.1", "quick");
    let heard = Arc::new(Mutex::new(Vec::new()));
    let recorder = heard.clone();
    let address = relay(&host.address, move |place, line| {
        let digits = line.trim_ascii_end().strip_prefix(b"BATTLESHIP/2 ");
        let bytes = hex::decode(digits.unwrap()).unwrap();
        recorder.lock().unwrap().push((place, bytes));
        Carry::Pass(line)
    });
    let home = Home::new();
    let mut guest = host.join(&home, &address);
    guest.send(&format!("say attack at dawn\n{SHORT_GAME}"));
    host.process
        .send(SHORT_GAME)
        .expect("Bo says: attack at dawn");
    assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
    let heard = heard.lock().unwrap();
    for (_, bytes) in heard.iter() {
        let text = String::from_utf8_lossy(bytes);
        for secret in ["Ann\"", "\"Bo\"", "attack at dawn", "\"A1\"", "Cruiser"] {
            assert!(!text.contains(secret), "{text}");
        }
    }
    let after_handshake = heard.iter().filter(|(place, _)| place.line >= 2);
    let lengths: BTreeSet<usize> = after_handshake.map(|(_, bytes)| bytes.len()).collect();
    assert!(heard.len() > 25);
    assert_eq!(lengths.len(), 1, "a length tells one message from another");
}

/// Plays a game in which `damage` is done once to one line, and then another game for the next line:
/// the greeting, the handshake and a move, each way.
fn assert_survives(damage: fn(&mut Vec<u8>)) {
    let play = |target: Place| {
        let mut host = host("127.0.0.1", "quick");
        let last_call = Arc::new(AtomicUsize::new(0));
        let counter = last_call.clone();
        let address = relay(&host.address, move |place, mut line| {
            counter.fetch_max(place.call, Ordering::Relaxed);
            if place == target {
                damage(&mut line);
            }
            Carry::Pass(line)
        });
        let home = Home::new();
        let mut guest = host.join(&home, &address);
        guest.send(SHORT_GAME);
        host.process.send(SHORT_GAME);
        assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
        assert!(last_call.load(Ordering::Relaxed) > 0, "{target:?}");
    };
    std::thread::scope(|scope| {
        for is_from_guest in [true, false] {
            for line in [0, 1, 7] {
                scope.spawn(move || {
                    play(Place {
                        call: 0,
                        is_from_guest,
                        line,
                    })
                });
            }
        }
    });
}

// These are the offsets of bytes in a line such as `BATTLESHIP/2 0a1b…`.
const IN_THE_NAME: usize = 0;
const THE_VERSION: usize = 11;
const THE_SPACE: usize = 12;
const A_DIGIT: usize = 40;

#[test]
fn a_changed_byte_is_followed_by_another_call() {
    assert_survives(|line| line[IN_THE_NAME] ^= 1);
    assert_survives(|line| line[THE_VERSION] = b'1');
    assert_survives(|line| line[A_DIGIT] = if line[A_DIGIT] == b'0' { b'1' } else { b'0' });
}

#[test]
fn a_repeated_byte_or_line_is_followed_by_another_call() {
    assert_survives(|line| line.insert(THE_SPACE, b' '));
    assert_survives(|line| line.push(b'\n'));
    assert_survives(|line| *line = line.repeat(2));
}

#[test]
fn a_dropped_byte_is_followed_by_another_call() {
    assert_survives(|line| drop(line.drain(A_DIGIT..=A_DIGIT)));
    assert_survives(|line| line.truncate(line.len() - 1));
}

#[test]
fn a_game_survives_a_cut_halfway_through_one_line_after_another() {
    let mut host = host("127.0.0.1", "quick");
    let cuts = Arc::new(AtomicUsize::new(0));
    let counter = cuts.clone();
    let address = relay(&host.address, move |place, mut line| {
        let is_guests_turn = place.call % 2 == 0;
        if place.is_from_guest != is_guests_turn || place.line != place.call / 2 {
            return Carry::Pass(line);
        }
        counter.fetch_add(1, Ordering::Relaxed);
        line.truncate(line.len() / 2);
        Carry::HangUp(line)
    });
    let home = Home::new();
    let mut guest = host.join(&home, &address);
    guest.send(SHORT_GAME);
    host.process.send(SHORT_GAME);
    assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
    assert!(cuts.load(Ordering::Relaxed) > 10);
}

#[test]
fn a_wrong_code_learns_only_that_it_is_wrong() {
    let host = host("127.0.0.1", "quick");
    let stream = TcpStream::connect(&host.address).unwrap();
    let mut guesser = Wire::open(stream, "guest", "AAAAA-AAAAA");
    guesser.say(json!({ "type": "hello", "token": "ab".repeat(32), "name": "Eve" }));
    assert_eq!(guesser.read_line().len(), 32, "a hash of what was said");
    host.join(&Home::new(), &host.address).expect("against Ann");
    assert!(!host.process.expect("against Bo").contains("Eve"));
}
