use crate::ssh::*;
use crate::support::*;
use russh::ChannelMsg;
use std::io::Read;

const SCREEN: Option<(u32, u32)> = Some((80, 24));

#[test]
fn a_visitor_gets_no_shell_and_no_file() {
    let server = Server::start("");
    server.home.write(
        "secret.toml",
        "name = 'Secret'\nwidth = 3\nheight = 3\nships = [{ name = 'Boat', length = 2 }]",
    );
    for command in [
        "touch made",
        "serve backup made",
        "host --port 0",
        "replay secret.toml",
        "who; touch made",
        "'",
        "--rules secret.toml",
        "match --rules ./secret.toml",
        "--theme secret.toml",
    ] {
        let (status, text) = server.run("Ann", command, "");
        assert!(
            [1, 2].contains(&status) && !text.contains("Secret"),
            "{command}: {text}"
        );
    }
    assert!(!server.home.path().join("made").exists());
}

#[test]
fn a_visitor_gets_no_forwarding_subsystem_or_second_channel() {
    let server = Server::start("");
    let target = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    target.set_nonblocking(true).unwrap();
    RUNTIME.block_on(async {
        let connection = log_in(server.port, "x", None).await.unwrap();
        let port = target.local_addr().unwrap().port().into();
        assert!(
            connection
                .channel_open_direct_tcpip("127.0.0.1", port, "127.0.0.1", 1)
                .await
                .is_err()
        );
        assert!(connection.tcpip_forward("127.0.0.1", 0).await.is_err());
        let mut channel = connection.channel_open_session().await.unwrap();
        channel.request_subsystem(true, "sftp").await.unwrap();
        assert!(matches!(channel.wait().await, Some(ChannelMsg::Failure)));
        assert!(connection.channel_open_session().await.is_err());
    });
    assert!(target.accept().is_err());
}

#[test]
fn each_limit_on_coming_in_is_refused_in_words() {
    for (flags, refusal) in [
        ("--max-connections 1", "this server is full"),
        (
            "--max-per-address 1",
            "too many connections from your address",
        ),
        ("--max-accounts 1", "no room for more accounts"),
        ("--max-new-accounts 1", "too many accounts have been made"),
    ] {
        let server = Server::start(flags);
        let first = server.visit("Ann", "");
        first.expect("Welcome");
        let (status, text) = server.run("Bo", "", "");
        assert!(status == 1 && text.contains(refusal), "{text}");
    }
}

#[test]
fn a_silent_connection_and_an_idle_visit_are_ended() {
    let server = Server::start("--login-time 100ms");
    let mut silent = std::net::TcpStream::connect(("127.0.0.1", server.port)).unwrap();
    silent.read_to_end(&mut Vec::new()).unwrap();
    server.process.expect("took too long to log in");
    assert!(
        Server::start("--idle-time 1")
            .visit("Ann", "")
            .finish()
            .1
            .contains("nothing was typed")
    );
}

#[test]
fn a_full_logbook_says_so() {
    let server = Server::start("--max-games 1");
    assert!(!server.run("Ann", "", "random\nA1\n").1.contains("is full"));
    assert!(
        server
            .run("Ann", "", "random\nA1\n")
            .1
            .contains("your logbook is full")
    );
}

#[test]
fn a_window_of_any_size_gets_a_screen() {
    let server = Server::start("");
    server
        .visit_as("x", None, "", Some((0, 0)))
        .expect("Campaign");
    server
        .visit_as("x", None, "", Some((u32::MAX, u32::MAX)))
        .expect("250x80");
}

#[test]
fn a_flood_is_ended_and_the_next_visitor_plays() {
    let server = Server::start("");
    let flooder = server.visit_as("x", None, "", SCREEN);
    flooder.expect("Campaign").send(&"j".repeat(100_000));
    assert!(
        flooder
            .finish()
            .1
            .contains("more input than anyone can type")
    );
    assert!(
        server
            .run("Ann", "--rules quick", &script(4))
            .1
            .contains("Turning point")
    );
}

#[test]
fn an_opponent_who_stops_reading_holds_nobody_up() {
    let server = Server::start("");
    // Nothing reads this channel, so its client soon stops reading the socket.
    let (_connection, stalled) = RUNTIME.block_on(async {
        let connection = log_in(server.port, "Ann", Some("Ann")).await.unwrap();
        let channel = begin(&connection, "room reef --rules quick", Some((250, 80))).await;
        (connection, channel)
    });
    server.process.expect("arrived");
    let bo = server.visit("Bo", "room reef --rules quick");
    bo.expect("Ann");
    for _ in 0..150 {
        RUNTIME.block_on(stalled.data_bytes("\x0c")).unwrap();
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    assert!(bo.send("abandon\n").finish().1.contains("called off"));
}

/// The same keys in every run.
#[test]
fn random_keys_and_resizes_on_three_screens_cause_no_error() {
    use rand::{RngExt, SeedableRng};
    const KEYS: [&str; 20] = [
        "\r", "\r", "\r", "\r", "j", "j", "j", "k", "l", "h", "s", "\t", "\x1b[27u", "/b2\r",
        "thi\r", "-", "o", "v", "?", "x",
    ];
    let server = Server::start("");
    let visitors = ["match --rules quick", "match --rules quick", "room reef"];
    let visitors: Vec<Visitor> = (0..3)
        .map(|it| {
            server.visit_as(
                "x",
                Some(&it.to_string()),
                &format!("{} --no-animation", visitors[it]),
                SCREEN,
            )
        })
        .collect();
    let mut rng = rand::rngs::ChaCha8Rng::seed_from_u64(1);
    for _ in 0..1500 {
        let visitor = &visitors[rng.random_range(0..3)];
        if rng.random_ratio(1, 30) {
            let _ = RUNTIME.block_on(visitor.channel.window_change(
                rng.random_range(78..140),
                rng.random_range(23..45),
                0,
                0,
            ));
        }
        visitor.send(KEYS[rng.random_range(0..KEYS.len())]);
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
    for visitor in &visitors {
        let (status, text) = visitor.end_input().finish();
        assert_eq!(status, 0, "{}", text.lines().last().unwrap());
    }
    assert!(!server.process.output.so_far().contains("panicked"));
}
