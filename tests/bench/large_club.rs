//! A large club: how long each command takes, and whether anyone who is playing notices it.

use crate::large_database::{ACCOUNTS, CUP, LOGBOOK, RESULTS, VETERAN, home_of_a_large_club};
use crate::screen::{Entrance, Screen};
use crate::ssh::{RUNTIME, Server};
use crate::web_client::Page;
use crate::{FLAGS, report_times, start_playing};
use serde_json::json;
use std::fs::File;
use std::io::Write;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::thread::sleep;
use std::time::{Duration, Instant};

const PLAYERS: usize = 100;
const TRIES: usize = 5;

fn succeed(server: &Server, name: &str, command: &str, input: &str) {
    let (status, text) = server.run(name, command, input);
    assert_eq!(status, 0, "{command}: {text}");
}

/// `run` is given the number of the try.
fn report_median(what: &str, run: impl Fn(usize)) {
    let time = |number: usize| {
        let started = Instant::now();
        run(number);
        started.elapsed()
    };
    let mut times: Vec<Duration> = (0..TRIES).map(time).collect();
    times.sort();
    println!("    {what}: {:.1?}", times[TRIES / 2]);
}

/// In a command, `#` stands for the number of the try.
fn time_commands(server: &Server) {
    println!("  a visitor's command, with logging in, median of {TRIES}");
    for (name, command) in [
        ("member1", "who".to_owned()),
        ("member1", "leaderboard".into()),
        ("member1", "leaderboard --daily".into()),
        ("member1", "results".into()),
        ("member1", "results member7 --json".into()),
        (VETERAN, format!("results {VETERAN} --csv")),
        ("member1", format!("results {CUP}")),
        ("member1", format!("tournament show {CUP}")),
        ("member1#", format!("tournament leave {CUP}")),
        ("member1#", format!("tournament join {CUP}")),
        ("member1", "challenges".into()),
        ("member1", "rename renamed#".into()),
        ("member1", "recovery-code".into()),
        ("member2#", "keys remove key".into()),
        ("member3#", "delete-account member3#".into()),
        ("newcomer#", "play".into()),
        (VETERAN, "play".into()),
        // The campaign's chart is made from the whole logbook.
        (VETERAN, "campaign".into()),
    ] {
        report_median(&format!("{name}: {command}"), |number| {
            let numbered = |text: &str| text.replace('#', &number.to_string());
            succeed(server, &numbered(name), &numbered(&command), "");
        });
    }
    println!("  the operator's command, median of {TRIES}");
    for command in [
        "accounts",
        "results",
        "results --csv",
        "results --json",
        "results member7",
        "rename member4# other#",
        "ban member5#",
        "unban member5#",
        "link member7",
        "backup copy#.db",
    ] {
        report_median(command, |number| {
            let command = command.replace('#', &number.to_string());
            assert_eq!(server.home.run(&format!("serve {command}"), "").err, "");
        });
    }
}

/// Twelve browsers show the tournament's results, and six each its standings and a leaderboard.
fn open_lists(server: &Server) -> Vec<Page> {
    let open = |number: usize| {
        let name = format!("watcher{number}");
        let path = if number < 18 {
            format!("/tournament/{CUP}")
        } else {
            "/".into()
        };
        let mut page = Page::open(server, &name, &format!("{path}?name={name}"));
        match number {
            0..12 => page.expect("Standings").keys("v").expect(" beat "),
            12..18 => page.expect("Standings"),
            _ => {
                page.expect(CUP).keys("j\r").expect("Leaderboards");
                page.keys("jjjjjjjjj\r").expect("40 games")
            }
        };
        page
    };
    (0..24).map(open).collect()
}

/// One of the tournament's, which changes its results, its standings and the ratings.
fn play_a_short_game(server: &Server, round: usize) {
    const FLEET: &str = "A1-A3 C1-C2\n";
    let command = format!("tournament play {CUP}");
    let [one, other] = [0, 1].map(|seat| {
        let visitor = server.visit(
            &format!("member{}", 100 + (2 * round + seat) % 100),
            &command,
        );
        visitor
            .send(FLEET)
            .send(["A1\nA2\nA3\nC1\nC2\n", "B1\nB2\nB3\nB4\nD1\n"][seat]);
        visitor
    });
    one.expect("You won");
    other.expect("You lost");
}

/// What other people do meanwhile, each again and again with the number of the round.
const DISTURBANCES: [fn(&Server, usize); 5] = [
    play_a_short_game,
    |server, round| {
        let name = match round {
            10 => VETERAN.into(),
            _ => format!("member{}", 200 + round),
        };
        let started = Instant::now();
        succeed(server, &name, &format!("delete-account {name}"), "");
        if name == VETERAN {
            println!("  the long logbook is erased in {:.1?}", started.elapsed());
        }
    },
    |server, round| {
        succeed(
            server,
            &format!("member{}", 300 + round),
            "keys remove key",
            "",
        )
    },
    |server, round| succeed(server, "member2", ["results", "leaderboard"][round % 2], ""),
    |server, round| {
        let command = format!("serve rename member{} changed{round}", 500 + round);
        assert_eq!(server.home.run(&command, "").err, "");
    },
];

/// A shot is not shown until it is on the disk, so no shot can be quicker than these.
fn time_the_disk(server: &Server, is_over: &AtomicBool) {
    let mut file = File::create(server.home.path().join("probe")).unwrap();
    let mut times: Vec<Duration> = Vec::new();
    while !is_over.load(Relaxed) {
        let started = Instant::now();
        file.write_all(&[1])
            .and_then(|()| file.sync_data())
            .unwrap();
        times.push(started.elapsed());
        sleep(Duration::from_millis(30));
    }
    report_times(
        "meanwhile, one byte to the disk from another process",
        times,
    );
}

fn time_keys_amid_disturbances(server: &Server) -> Vec<Duration> {
    let pages = open_lists(server);
    let is_over = &AtomicBool::new(false);
    let playing = RUNTIME.block_on(start_playing(Entrance::ssh(server), PLAYERS));
    std::thread::scope(|scope| {
        for mut page in pages {
            let socket = page.socket.get_ref();
            socket
                .set_read_timeout(Some(Duration::from_secs(1)))
                .unwrap();
            scope.spawn(move || {
                while !is_over.load(Relaxed) {
                    let _ = page.socket.read();
                    page.send(json!({ "type": "alive" }));
                }
            });
        }
        scope.spawn(|| time_the_disk(server, is_over));
        for disturb in DISTURBANCES {
            scope.spawn(move || {
                for round in (0..100).take_while(|_| !is_over.load(Relaxed)) {
                    disturb(server, round);
                    sleep(Duration::from_secs(1));
                }
            });
        }
        let played: Vec<(Vec<Duration>, Screen)> = RUNTIME.block_on(playing.join_all());
        is_over.store(true, Relaxed);
        played.into_iter().flat_map(|(times, _)| times).collect()
    })
}

pub fn measure() {
    println!(
        "a club of {ACCOUNTS} accounts and {RESULTS} results, with a logbook of {LOGBOOK} games"
    );
    let home = home_of_a_large_club();
    let started = Instant::now();
    let server = Server::in_home(home, &format!("{FLAGS} --max-accounts 20000"));
    println!(
        "  starting, with the upgrade from version 3: {:.1?}",
        started.elapsed()
    );
    time_commands(&server);
    report_times("key to screen", time_keys_amid_disturbances(&server));
    for file in std::fs::read_dir(server.home.path().join("server")).unwrap() {
        let bytes = std::fs::read(file.unwrap().path()).unwrap();
        let is_erased = !String::from_utf8_lossy(&bytes).contains(VETERAN);
        assert!(is_erased, "a deleted name is still in the files");
    }
}
