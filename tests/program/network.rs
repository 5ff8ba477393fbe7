use crate::support::*;
use hmac::{Hmac, KeyInit, Mac};
use serde_json::{Value, json};
use std::collections::HashSet;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::time::Duration;

pub struct Host {
    pub home: Home,
    pub process: Piped,
    pub address: String,
    pub code: String,
}

pub fn host(bind: &str, rules: &str) -> Host {
    let home = Home::new();
    let process = home.spawn(&format!(
        "host --plain --bind {bind} --port 0 --rules {rules} --name Ann"
    ));
    let (address, code) = process.output.invitation();
    Host {
        home,
        process,
        address,
        code,
    }
}

impl Host {
    pub fn join(&self, home: &Home, address: &str) -> Piped {
        home.spawn(&format!(
            "join {address} {} --plain --name Bo",
            self.code.to_lowercase()
        ))
    }
}

/// Both ended well, one won, and their files tell the same story.
pub fn assert_fair_ending(players: [(&mut Piped, &Home); 2]) {
    let [one, other] = players.map(|(process, home)| {
        let (status, out) = process.finish();
        assert!(
            status == Some(0) && out.contains("Fair play verified"),
            "{out}"
        );
        let file = std::fs::read_to_string(&home.games()[0]).unwrap();
        let shots = file.parse::<toml::Table>().unwrap()["shots"].clone();
        (out.contains("You won"), shots)
    });
    assert!(one.0 != other.0 && one.1 == other.1);
}

/// A guest written from the documentation of the protocol.
pub struct Scripted(BufReader<TcpStream>);

impl Scripted {
    fn call(host: &Host) -> Self {
        Self(BufReader::new(TcpStream::connect(&host.address).unwrap()))
    }

    pub fn join(host: &Host, name: &str) -> Self {
        let mut guest = Self::call(host);
        let ours = "ab".repeat(32);
        let signed = format!(
            "guest {} {ours} {ours}",
            guest.hear("challenge")["nonce"].as_str().unwrap()
        );
        let proof = Hmac::<sha2::Sha256>::new_from_slice(host.code.as_bytes())
            .unwrap()
            .chain_update(signed)
            .finalize()
            .into_bytes();
        let hello = json!({
            "type": "hello",
            "nonce": ours,
            "token": ours,
            "proof": hex::encode(proof),
            "name": name,
        });
        guest.say(hello).hear("welcome");
        guest
    }

    fn write(&mut self, bytes: &[u8]) -> &mut Self {
        let _ = self.0.get_mut().write_all(bytes);
        self
    }

    pub fn say(&mut self, message: Value) -> &mut Self {
        self.write(format!("BATTLESHIP/1 {message}\n").as_bytes())
    }

    pub fn hear(&mut self, kind: &str) -> Value {
        let mut messages = self.0.by_ref().lines().map(|line| {
            serde_json::from_str::<Value>(&line.unwrap()["BATTLESHIP/1".len()..]).unwrap()
        });
        messages.find(|message| message["type"] == kind).unwrap()
    }
}

#[test]
fn two_processes_play_to_the_end_by_address_and_by_name() {
    let has_ipv6 = TcpListener::bind("[::1]:0").is_ok();
    for (bind, rules, side) in [
        ("127.0.0.1", "russian", 10),
        (if has_ipv6 { "::1" } else { "127.0.0.1" }, "quick", 4),
    ] {
        let mut host = host(bind, rules);
        let home = Home::new();
        let mut guest = host.join(&home, &host.address.replace("127.0.0.1", "localhost"));
        guest.send(&format!("say ahoy \x1b[2Jthere\n{}", script(side)));
        host.process
            .send(&script(side))
            .expect("Bo says: ahoy [2Jthere");
        assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
        assert_eq!(
            home.run("stats --json", "").json()["pairings"][0]["opponent"],
            "network"
        );
    }
}

/// Passes lines on late and in pieces, and cuts the stream halfway through each move that it has
/// not seen before, and through the first of each other kind of message.
pub fn hostile_relay(target: String, cut: Arc<Mutex<HashSet<String>>>) -> String {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let carry = |way: &'static str,
                 from: TcpStream,
                 mut to: TcpStream,
                 cut: Arc<Mutex<HashSet<String>>>| {
        std::thread::spawn(move || {
            to.set_nodelay(true).unwrap();
            for line in BufReader::new(&from)
                .lines()
                .map_while(Result::ok)
                .map(|line| line + "\n")
            {
                let (front, back) = line.as_bytes().split_at(line.len() / 2);
                let name = if line.contains("\"game\"") {
                    &line
                } else {
                    line.split(',').next().unwrap()
                };
                let _ = to.write_all(front);
                std::thread::sleep(Duration::from_millis(1));
                if cut.lock().unwrap().insert(format!("{way} {name}"))
                    || to.write_all(back).is_err()
                {
                    break;
                }
            }
            let _ = (from.shutdown(Shutdown::Both), to.shutdown(Shutdown::Both));
        })
    };
    std::thread::spawn(move || {
        for (guest, host) in listener
            .incoming()
            .map_while(|guest| Some((guest.ok()?, TcpStream::connect(&target).ok()?)))
        {
            carry(
                "up",
                guest.try_clone().unwrap(),
                host.try_clone().unwrap(),
                cut.clone(),
            );
            carry("down", host, guest, cut.clone());
        }
    });
    address
}

#[test]
fn a_game_survives_a_cut_at_every_message() {
    let mut host = host("127.0.0.1", "quick");
    let home = Home::new();
    let cuts = Arc::default();
    let mut guest = host.join(
        &home,
        &hostile_relay(host.address.clone(), Arc::clone(&cuts)),
    );
    guest.send(&script(4));
    host.process.send(&script(4));
    assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
    assert!(cuts.lock().unwrap().len() > 25);
}

#[test]
fn only_the_games_own_guest_can_come_back() {
    let host = host("127.0.0.1", "classic");
    let home = Home::new();
    let mut guest = host.join(&home, &host.address);
    guest.send("say here\n");
    host.process.expect("Bo says: here");
    guest.kill();
    let (status, out) = host.join(&Home::new(), &host.address).finish();
    assert!(
        status == Some(1) && out.contains("already has its guest"),
        "{out}"
    );

    host.join(&home, &host.address).expect("Connected.");
}

#[test]
fn a_game_survives_either_program_being_killed() {
    let mut host = host("127.0.0.1", "classic");
    let home = Home::new();
    let opening = |turns: usize| format!("random\n{}\n", cells(10)[..turns].join("\n"));
    let mut guest = host.join(&home, &host.address);
    guest.send(&opening(9));
    host.process.send(&opening(9)).expect("You fired at A3");
    guest.kill();
    guest = home.spawn("--resume --plain");
    guest.send(&script(10)).expect("Connected.");
    host.process.expect("You fired at A8");
    host.process.kill();
    guest.expect("Trying to reach Ann");
    host.process = host.home.spawn("--resume --plain");
    host.process.send(&script(10));
    assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
}

#[test]
fn strangers_neither_end_the_wait_nor_keep_the_guest_out() {
    let host = host("127.0.0.1", "quick");
    let home = Home::new();
    let _silent: Vec<Scripted> = (0..50).map(|_| Scripted::call(&host)).collect();
    Scripted::call(&host)
        .write(b"GET / HTTP/1.1\r\n\r\n")
        .hear("error");
    assert!(
        Scripted::call(&host)
            .write(b"BATTLESHIP/2 {}\n")
            .hear("error")["reason"]
            .as_str()
            .unwrap()
            .contains("update the older")
    );
    let wrong = home.run(&format!("join {} AAAAA-AAAAA --plain", host.address), "");
    assert!(
        wrong.status == 1 && wrong.err.contains("wrong code"),
        "{}",
        wrong.err
    );
    host.join(&home, &host.address).expect("Quick: 4x4");
    host.process.expect("against Bo");
}

fn join_refusal(address: std::net::SocketAddr) -> String {
    Home::new()
        .run(&format!("join {address} AAAAA-AAAAA --plain"), "")
        .err
}

#[test]
fn a_newer_host_gets_the_guest_told_to_update() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || listener.accept()?.0.write_all(b"BATTLESHIP/2 {}\n"));
    assert!(join_refusal(address).contains("update the older battleship"));
}

#[test]
fn a_refused_connection_says_what_to_check() {
    let closed = TcpListener::bind("127.0.0.1:0")
        .unwrap()
        .local_addr()
        .unwrap();
    let refusal = join_refusal(closed);
    assert!(refusal.contains("refused the connection; check that the host is waiting"));
}

#[test]
fn rubbish_from_a_guest_ends_the_connection_with_the_reason() {
    for (rubbish, reason) in [
        (
            b"BATTLESHIP/1 {\"type\":\"\\u001b[2J\"}\n".to_vec(),
            "malformed",
        ),
        (b"\xff\x00\x1b\n".to_vec(), "not speaking"),
        (vec![b'x'; 100_000], "longer than 16384 bytes"),
        (
            b"BATTLESHIP/1 {\"type\":\"ping\"}\n".repeat(50_000),
            "too fast",
        ),
        (
            b"BATTLESHIP/1 {\"type\":\"fire\",\"game\":1,\"turn\":0,\"cells\":[\"A1\"]}\n".to_vec(),
            "out of turn",
        ),
    ] {
        let mut host = host("127.0.0.1", "quick");
        let mut guest = Scripted::join(&host, "\x1b]0;Eve\x07\n");
        guest.write(&rubbish);
        let (status, out) = host.process.finish();
        assert!(
            status == Some(1)
                && out.contains(reason)
                && out.contains("against ]0;Eve.")
                && !out.contains('\x1b'),
            "{out}"
        );
    }
}

#[test]
fn a_silent_link_is_noticed() {
    let host = host("127.0.0.1", "quick");
    let mut guest = Scripted::join(&host, "Bo");
    guest.hear("ping");
    host.process
        .expect("No connection. Waiting for Bo to come back.");
}

#[test]
fn a_guest_whose_welcome_was_lost_gets_in_after_a_restart_of_either_side() {
    for restarts_host in [false, true] {
        let mut host = host("127.0.0.1", "quick");
        let _never_heard_again = Scripted::join(&host, "Lost");
        host.process.expect("against Lost");
        if restarts_host {
            host.process.kill();
            host.process = host.home.spawn("--resume --plain");
            host.process.expect("come back");
        }
        let home = Home::new();
        let mut guest = host.join(&home, &host.address);
        guest.send(&script(4));
        host.process.send(&script(4));
        assert_fair_ending([(&mut host.process, &host.home), (&mut guest, &home)]);
        assert!(
            host.process
                .output
                .whole()
                .contains("Bo's answers all match")
        );
    }
}
