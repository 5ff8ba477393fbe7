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
fn a_full_logbook_refuses_a_new_game_at_its_start_and_loses_no_finished_one() {
    let server = Server::start("--max-games 1");
    assert_eq!(server.run("Ann", "--rules quick", "random\nA1\n").0, 0);
    let (status, text) = server.run("Ann", "", "random\nA1\n");
    assert!(
        status == 1 && text.contains("logbook is full") && !text.contains("You fired"),
        "{text}"
    );
    assert!(
        server
            .run("Ann", "resume", &script(4))
            .1
            .contains("Captain: ")
    );
    crate::play_a_game(&server, "match --rules quick");
    server.run("Ann", "campaign", &script(6));
    server.run("Ann", "daily", "resign\n");
    let database = rusqlite::Connection::open(server.home.path().join("server/server.db")).unwrap();
    let count = database.query_row("SELECT count(*) FROM games WHERE account = 1", [], |row| {
        row.get(0)
    });
    assert_eq!(count, Ok(4));
}

#[cfg(target_os = "linux")]
#[test]
fn a_move_that_a_full_disk_refuses_is_not_shown_and_can_be_made_again() {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};
    let server = Server::start("");
    let limit_files_to = |current: Option<u64>| {
        let process = Pid::from_child(&server.process.child);
        prlimit(
            Some(process),
            Resource::Fsize,
            Rlimit {
                current,
                maximum: None,
            },
        )
        .unwrap();
    };
    let ann = server.visit("Ann", "--rules quick --typed");
    ann.send("random\n").expect("Your shot");
    limit_files_to(Some(1));
    ann.send("A1\n")
        .expect("could not be stored, so it was not made");
    assert!(!ann.output.so_far().contains("You fired"));
    limit_files_to(None);
    ann.send("A1\n")
        .expect("You fired at A1")
        .expect("Captain fired");
}

#[cfg(unix)]
#[test]
fn a_server_short_of_open_files_says_that_it_is_full() {
    let home = Home::new();
    let serve = "serve --bind 127.0.0.1 --port 0 --max-per-address 999";
    let process = home.spawn_with(
        "sh",
        &format!("-c 'ulimit -n 128; exec \"$0\" {serve}' '{PROGRAM}'"),
    );
    let port = port_of(&process);
    let mut callers: Vec<_> = (0..150)
        .map(|_| std::net::TcpStream::connect(("127.0.0.1", port)).unwrap())
        .collect();
    let mut words = [0; 19];
    callers[149].read_exact(&mut words).unwrap();
    assert_eq!(&words, b"this server is full");
    let log = process.output.so_far();
    assert!(
        log.contains("raise ulimit -n") && !log.contains("cannot accept"),
        "{log}"
    );
}

#[test]
fn flags_for_a_game_are_refused_by_the_server() {
    let refused = Home::new().run(
        "serve --bind 127.0.0.1 --port 0 --rules club.toml --name Club",
        "",
    );
    assert!(refused.status == 1 && refused.err.contains("--rules is not for a server"));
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
            .contains("Captain: ")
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

/// The keys come from a fixed seed, so they are the same in every run.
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
                &it.to_string(),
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
