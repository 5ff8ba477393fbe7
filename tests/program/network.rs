use crate::support::wire::Wire;
use crate::support::*;
use serde_json::json;
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};

/// Input with which each side sinks the other in five shots, so whoever starts wins on the ninth.
pub const SHORT_GAME: &str = "A1-A3 B1-B2\nA1\nA2\nA3\nB1\nB2\n";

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

/// Checks that both programs ended well, that one won, and that their saved games agree.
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

/// A guest that the test speaks for, once it has been welcomed.
pub fn scripted_guest(host: &Host, name: &str) -> Wire {
    let stream = TcpStream::connect(&host.address).unwrap();
    let mut guest = Wire::open(stream, "guest", &host.code);
    let hello = json!({ "type": "hello", "token": "ab".repeat(32), "name": name });
    guest.say(hello).hear("welcome");
    guest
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
    let call = || TcpStream::connect(&host.address).unwrap();
    let _silent: Vec<TcpStream> = (0..50).map(|_| call()).collect();
    call().write_all(b"GET / HTTP/1.1\r\n\r\n").unwrap();
    let wrong = home.run(&format!("join {} AAAAA-AAAAA --plain", host.address), "");
    assert!(
        wrong.status == 1 && wrong.err.contains("wrong code"),
        "{}",
        wrong.err
    );
    host.join(&home, &host.address).expect("Quick: Two ships");
    host.process.expect("against Bo");
}

fn join_refusal(address: std::net::SocketAddr) -> String {
    Home::new()
        .run(&format!("join {address} AAAAA-AAAAA --plain"), "")
        .err
}

/// Starts a listener that sends this line to every caller, and gives its address.
fn greeting_with(line: &'static str) -> std::net::SocketAddr {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = listener.local_addr().unwrap();
    std::thread::spawn(move || {
        for mut caller in listener.incoming().flatten() {
            let _ = caller.write_all(line.as_bytes());
            let _ = BufReader::new(caller).read_line(&mut String::new());
        }
    });
    address
}

#[test]
fn a_guest_is_told_of_a_host_of_another_version_or_protocol() {
    for (line, advice) in [
        (
            "BATTLESHIP/1 {\"type\":\"challenge\"}\n",
            "need the same version",
        ),
        ("BATTLESHIP/3 00\n", "need the same version"),
        (
            "SSH-2.0-OpenSSH_9.2\r\n",
            "not speaking the battleship protocol",
        ),
    ] {
        let refusal = join_refusal(greeting_with(line));
        assert!(refusal.contains(advice), "{refusal}");
    }
}

#[test]
fn a_host_is_told_of_a_guest_of_another_version_and_waits_on() {
    // A guest of protocol 1 reads the greeting, tells its player to update, and hangs up.
    for line in ["", "BATTLESHIP/3 00\n"] {
        let host = host("127.0.0.1", "quick");
        let mut caller = BufReader::new(TcpStream::connect(&host.address).unwrap());
        let mut greeting = String::new();
        caller.read_line(&mut greeting).unwrap();
        assert!(greeting.starts_with("BATTLESHIP/2 "));
        caller.into_inner().write_all(line.as_bytes()).unwrap();
        host.process.expect("need the same version");
        host.join(&Home::new(), &host.address).expect("against Ann");
    }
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
    for (rubbish, times, reason) in [
        (r#"{"type":"\u001b[2J"}"#.as_bytes(), 1, "malformed"),
        (b"\xff\x00\x1b\n", 1, "malformed"),
        (&[b' '; 16_385], 1, "longer than 16384 bytes"),
        (br#"{"type":"ping"}"#, 50_000, "too fast"),
        (
            br#"{"type":"fire","game":1,"turn":0,"cells":["A1"]}"#,
            1,
            "out of turn",
        ),
    ] {
        let mut host = host("127.0.0.1", "quick");
        let mut guest = scripted_guest(&host, "\x1b]0;Eve\x07\n");
        for _ in 0..times {
            guest.send(rubbish);
        }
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
    let mut guest = scripted_guest(&host, "Bo");
    guest.hear("ping");
    host.process
        .expect("No connection. Waiting for Bo to come back.");
}

#[test]
fn a_guest_whose_welcome_was_lost_gets_in_after_a_restart_of_either_side() {
    for restarts_host in [false, true] {
        let mut host = host("127.0.0.1", "quick");
        let _never_heard_again = scripted_guest(&host, "Lost");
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
