//! Two programs played the games in `tests/fixtures/network/`. Here the test takes one seat and sends
//! its recorded messages, and today's program must say what the other seat said.
//!
//! Secrets are new in every run. The program's are checked against the formulas in `docs/protocol.md`.

use crate::support::wire::Wire;
use crate::support::*;
use serde_json::Value;
use sha2::{Digest, Sha256};
use std::collections::HashMap;
use std::net::{TcpListener, TcpStream};

/// The two coin tosses fall as recorded one time in four.
const TRIES: usize = 100;

struct OtherToss;

struct Replay {
    program: Terminal,
    program_seat: &'static str,
    wire: Wire,
    /// The latest message of each seat and type.
    latest: HashMap<(String, String), Value>,
}

impl Replay {
    fn start(home: &Home, program_seat: &'static str, recorded_code: &str) -> Self {
        let (program, stream, code) = if program_seat == "host" {
            let program =
                home.terminal("host --plain --bind 127.0.0.1 --port 0 --rules quick --name Ann");
            let (address, code) = program.output.invitation();
            (program, TcpStream::connect(address).unwrap(), code)
        } else {
            let listener = TcpListener::bind("127.0.0.1:0").unwrap();
            let address = listener.local_addr().unwrap();
            let program =
                home.terminal(&format!("join {address} {recorded_code} --plain --name Bo"));
            (program, listener.accept().unwrap().0, recorded_code.into())
        };
        let test_seat = if program_seat == "host" {
            "guest"
        } else {
            "host"
        };
        Self {
            program,
            program_seat,
            wire: Wire::open(stream, test_seat, &code),
            latest: HashMap::new(),
        }
    }

    fn field(&self, seat: &str, kind: &str, field: &str) -> &str {
        self.latest[&(seat.into(), kind.into())][field]
            .as_str()
            .unwrap()
    }

    fn remember(&mut self, seat: &str, message: &Value) {
        let kind = message["type"].as_str().unwrap();
        self.latest
            .insert((seat.into(), kind.into()), message.clone());
    }

    fn send(&mut self, seat: &str, line: &str) {
        self.remember(seat, &parse(line));
        self.wire.send(line.as_bytes());
    }

    fn expect(&mut self, recorded_line: &str) -> Result<(), OtherToss> {
        let mut lines = std::iter::repeat_with(|| self.wire.receive());
        let line = lines.find(|line| parse(line)["type"] != "ping").unwrap();
        assert_eq!(without_secrets(&line), without_secrets(recorded_line));

        let seat = self.program_seat;
        let message = parse(&line);
        self.remember(seat, &message);
        let game = &message["game"];
        match message["type"].as_str().unwrap() {
            "coin" => {
                let coin = self.field(seat, "coin", "coin");
                let hashed = hash(format!("coin {seat} {game} {coin}"));
                assert_eq!(hashed, self.field(seat, "commit", "coin"));
                if is_odd(&message) != is_odd(&parse(recorded_line)) {
                    return Err(OtherToss);
                }
            }
            "reveal" => {
                let salt = self.field(seat, "reveal", "salt");
                let fleet = self.field(seat, "reveal", "fleet");
                let hashed = hash(format!("fleet {seat} {game} {salt} {fleet}"));
                assert_eq!(hashed, self.field(seat, "commit", "fleet"));
            }
            _ => {}
        }
        Ok(())
    }
}

fn parse(line: &str) -> Value {
    serde_json::from_str(line).unwrap()
}

fn hash(text: String) -> String {
    hex::encode(Sha256::digest(text))
}

fn is_odd(coin_message: &Value) -> bool {
    hex::decode(coin_message["coin"].as_str().unwrap()).unwrap()[0] % 2 == 1
}

fn without_secrets(line: &str) -> Vec<&str> {
    let is_secret = |word: &str| {
        word.len() == 64 && word.chars().all(|digit| "0123456789abcdef".contains(digit))
    };
    line.split('"')
        .map(|word| if is_secret(word) { "SECRET" } else { word })
        .collect()
}

/// Gives what the program printed.
fn replay(transcript: &str, program_seat: &'static str) -> Result<String, OtherToss> {
    let home = Home::new();
    let mut lines = transcript.lines();
    let code = lines.next().unwrap().strip_prefix("code is ").unwrap();
    let mut replay = Replay::start(&home, program_seat, code);
    for line in lines {
        let (seat, rest) = line.split_once(' ').unwrap();
        match rest.split_once(' ').unwrap() {
            ("types", text) if seat == program_seat => {
                replay.program.press(&format!("{text}\r"));
            }
            ("types", _) => {}
            (_, message) if seat == program_seat => replay.expect(message)?,
            (_, message) => replay.send(seat, message),
        }
    }
    assert!(replay.program.finish().success());
    Ok(replay.program.output.whole())
}

fn assert_plays_as_recorded(name: &str, program_seat: &'static str, result: &str) {
    let transcript =
        std::fs::read_to_string(project_file(&format!("tests/fixtures/network/{name}.txt")))
            .unwrap();
    let printed = (0..TRIES)
        .find_map(|_| replay(&transcript, program_seat).ok())
        .expect("the coins never fell as recorded");
    assert!(printed.contains(result), "{printed}");
    assert!(printed.contains("Fair play verified"), "{printed}");
}

#[test]
fn the_program_hosts_a_recorded_guest_and_fires_first() {
    assert_plays_as_recorded("host-starts", "host", "Score: You 1, Bo 0.");
}

#[test]
fn the_program_hosts_a_recorded_guest_and_fires_second() {
    assert_plays_as_recorded("guest-starts", "host", "Score: You 1, Bo 0.");
}

#[test]
fn the_program_joins_a_recorded_host_and_fires_first() {
    assert_plays_as_recorded("guest-starts", "guest", "Score: You 0, Ann 1.");
}

#[test]
fn the_program_joins_a_recorded_host_and_fires_second() {
    assert_plays_as_recorded("host-starts", "guest", "Score: You 0, Ann 1.");
}
