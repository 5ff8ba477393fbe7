//! The real server on loopback, visited with russh's client, with OpenSSH, with Chromium and with WebKit.

#[path = "../support/chromium.rs"]
mod chromium;
#[path = "../support/ssh.rs"]
mod ssh;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/web.rs"]
mod web_client;

mod accounts;
mod bots;
mod browser;
mod club;
mod friends;
mod games;
#[cfg(target_os = "linux")]
mod lan;
mod languages;
mod limits;
#[cfg(unix)]
mod openssh;
mod phone;
mod recovery;
mod restarts;
mod returning;
mod web;
#[cfg(target_os = "linux")]
mod webkit;

use support::programs;

/// A fleet for the `quick` rules.
const FLEET: &str = "A1-A3 C1-C2\n";
const EVERY_HIT: &str = "A1\nA2\nA3\nC1\nC2\n";
const ONLY_MISSES: &str = "B1\nB2\nB3\nB4\nD1\n";

/// Ann beats Bo, whoever begins. Gives what each was sent.
fn play_a_game(server: &ssh::Server, command: &str) -> [String; 2] {
    let ann = server.visit("Ann", command);
    ann.send(FLEET)
        .send(EVERY_HIT)
        .expect("Waiting for an opponent");
    let bo = server.run("Bo", command, &format!("{FLEET}{ONLY_MISSES}"));
    [ann.finish(), bo].map(|(status, text)| {
        assert_eq!(status, 0, "{text}");
        text
    })
}

fn account_names(home: &support::Home) -> Vec<String> {
    let listing = home.run("serve accounts", "").out;
    let name = |line: &str| line.split(' ').next().unwrap().to_owned();
    listing.lines().map(name).collect()
}
