//! The server under load, on loopback. It reads `/proc`, so it needs Linux. docs/performance.md has the
//! method and the figures.

#[path = "../support/chromium.rs"]
mod chromium;
#[path = "../support/ssh.rs"]
mod ssh;
#[path = "../support/mod.rs"]
mod support;
#[path = "../support/web.rs"]
mod web_client;

mod large_club;
mod large_database;
mod phone;
mod returns;
mod screen;
mod slow_link;
mod tournament;

use screen::{Entrance, Frame, PATIENCE, Screen};
use ssh::{RUNTIME, Server};
use std::time::Duration;
use support::programs;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep, sleep_until, timeout};

const FLAGS: &str = "--max-connections 9000 --max-per-address 9000 --max-new-accounts 9000 --placing-time 10m --turn-time 10m";
const SHOT_INTERVAL: Duration = Duration::from_secs(3);
const SHOTS: usize = 15;
const IDLE_TIME: Duration = Duration::from_secs(35);

/// Types a cell and fires at it, again and again. Gives the time that each step took to show.
async fn play(mut screen: Screen, start: Instant) -> (Vec<Duration>, Screen) {
    let mut latencies: Vec<Duration> = Vec::new();
    screen.read_until(start).await;
    (screen.frames, screen.bytes) = (0, 0);
    for (turn, cell) in (1..).zip(&support::cells(10)[..SHOTS]) {
        latencies.push(screen.time_keys(&format!("/{cell}"), true).await);
        latencies.push(screen.time_keys("\r", false).await);
        screen.read_until(start + SHOT_INTERVAL * turn).await;
    }
    (latencies, screen)
}

/// Half play rated games, and half play the captain. It returns as the first of them begins to fire.
async fn start_playing(
    entrance: Entrance,
    player_count: usize,
) -> JoinSet<(Vec<Duration>, Screen)> {
    let mut players: Vec<Screen> = Vec::new();
    for number in 0..player_count {
        let command = if number < player_count / 2 {
            "match"
        } else {
            ""
        };
        players.push(Screen::open(entrance, Some(&format!("player{number}")), command).await);
    }
    let start = Instant::now() + Duration::from_secs(5);
    let mut playing: JoinSet<(Vec<Duration>, Screen)> = JoinSet::new();
    for (number, mut screen) in players.into_iter().enumerate() {
        let keys = if number < player_count / 2 {
            "s\r"
        } else {
            "\rs\r"
        };
        screen.press(keys).await;
        playing.spawn(play(screen, start + SHOT_INTERVAL.mul_f64(rand::random())));
    }
    sleep_until(start).await;
    playing
}

fn report_times(what: &str, mut times: Vec<Duration>) {
    times.sort();
    let percentile = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "  {what}, of {}: median {:.1?}, 99th percentile {:.1?}, worst {:.1?}",
        times.len(),
        percentile(50),
        percentile(99),
        percentile(100)
    );
}

fn resident_megabytes(server: &Server) -> f64 {
    let status =
        std::fs::read_to_string(format!("/proc/{}/status", server.process.child.id())).unwrap();
    let kibibytes = status
        .split_once("VmRSS:")
        .unwrap()
        .1
        .split_whitespace()
        .next()
        .unwrap();
    kibibytes.parse::<f64>().unwrap() * 1.024e-3
}

fn processor_seconds(server: &Server) -> f64 {
    let stat =
        std::fs::read_to_string(format!("/proc/{}/stat", server.process.child.id())).unwrap();
    let ticks = stat
        .split_whitespace()
        .skip(13)
        .take(2)
        .map(|it| it.parse::<f64>().unwrap());
    ticks.sum::<f64>() / 100.0
}

/// Waits for `time`, and gives the share of one core that the server used meanwhile.
async fn processor_share(server: &Server, time: Duration) -> f64 {
    let before = processor_seconds(server);
    sleep(time).await;
    (processor_seconds(server) - before) / time.as_secs_f64()
}

/// A fifth of the visitors play: half of those against the captain, and half in rated games.
async fn measure_crowd(visitors: usize, entrance_of: fn(&Server) -> Entrance) {
    let server = Server::start(FLAGS);
    let entrance = entrance_of(&server);
    let empty = resident_megabytes(&server);
    let player_count = visitors / 5;
    let mut idlers: JoinSet<Frame> = JoinSet::new();
    for number in player_count..visitors {
        let mut screen = Screen::open(entrance, Some(&format!("idler{number}")), "").await;
        idlers.spawn(async move { screen.frame_where(|_| false).await });
    }
    let playing = start_playing(entrance, player_count).await;
    let start = Instant::now();
    let processor_before = processor_seconds(&server);
    let results = playing.join_all().await;
    let seconds = start.elapsed().as_secs_f64();
    let busy = (processor_seconds(&server) - processor_before) / seconds;
    let megabytes = resident_megabytes(&server);
    let per_player_second = |count: fn(&Screen) -> usize| {
        let total: usize = results.iter().map(|(_, screen)| count(screen)).sum();
        total as f64 / player_count as f64 / (SHOTS as f64 * SHOT_INTERVAL.as_secs_f64())
    };
    let latencies = results.iter().flat_map(|(latencies, _)| latencies.clone());
    println!("{visitors} visitors, {player_count} playing, by {entrance:?}");
    report_times("key to screen", latencies.collect());
    println!("  processor: {:.0}% of one core", 100.0 * busy);
    println!(
        "  sent to a player: {:.1} frames and {:.1} kB a second",
        per_player_second(|it| it.frames),
        per_player_second(|it| it.bytes) / 1000.0
    );
    println!(
        "  memory: {megabytes:.0} MB, {:.2} MB a visitor",
        (megabytes - empty) / visitors as f64
    );

    // A running clock is drawn every second, so the players leave their games for the menu.
    drop(results);
    for number in 0..player_count {
        let mut screen = Screen::open(entrance, Some(&format!("idler{number}")), "").await;
        idlers.spawn(async move { screen.frame_where(|_| false).await });
    }
    sleep(Duration::from_secs(3)).await;
    let idle = processor_share(&server, IDLE_TIME).await;
    println!(
        "  processor with all idle: {:.2}% of one core",
        100.0 * idle
    );
}

/// Each visit begins a game against the computer, fires a shot and drops its connection.
async fn measure_visits() {
    const AT_ONCE: usize = 10;
    let server = Server::start(FLAGS);
    for thousand in 1..=10 {
        let mut visiting: JoinSet<()> = JoinSet::new();
        for _ in 0..AT_ONCE {
            let port = server.port;
            visiting.spawn(async move {
                for _ in 0..1000 / AT_ONCE {
                    let mut screen = Screen::open(Entrance::Ssh { port }, None, "").await;
                    screen.time_keys("\rs\r\r/", true).await;
                }
            });
        }
        visiting.join_all().await;
        sleep(Duration::from_millis(600)).await;
        println!(
            "after {thousand},000 visits: {:.1} MB",
            resident_megabytes(&server)
        );
    }
}

/// Asks again and again for the most expensive work there is: a challenge under the heaviest rules
/// is read, hunted and given up, and then reviewed until the visitor drops the connection.
async fn ask_for_the_most(port: u16, command: String) {
    let shots: String = support::cells(12)[..120]
        .iter()
        .map(|cell| format!("/{cell}\r"))
        .collect();
    loop {
        let mut screen = Screen::open(Entrance::Ssh { port }, None, &command).await;
        let keys = format!("{shots}x\x1b[B\rv");
        screen.press(&keys).await;
        let has_review = |frame: &Frame| frame.has("Reviewing");
        let begun = timeout(PATIENCE, screen.frame_where(has_review)).await;
        begun.expect("the review did not begin");
        screen
            .read_until(Instant::now() + Duration::from_secs(5))
            .await;
    }
}

/// The time from each of a player's shots to the admiral's answer, over one game in plain mode.
fn time_the_admiral(server: &Server) -> Vec<Duration> {
    let player = server.visit_as("x", None, "--level admiral", None);
    player.send("random\n").expect("Your shot>");
    let mut times: Vec<Duration> = Vec::new();
    // No game is over within sixteen shots.
    for (answered, cell) in support::cells(10)[..16].iter().enumerate() {
        let fired = Instant::now();
        player.send(&format!("{cell}\n"));
        let answers = |seen: &mut support::Seen| seen.text().matches("Admiral fired").count();
        player
            .output
            .until(|seen| (answers(seen) > answered).then_some(()));
        times.push(fired.elapsed());
    }
    times
}

fn measure_overload() {
    const GREEDY_VISITORS: usize = 8;
    const GAMES: usize = 100;
    let server = Server::start(FLAGS);
    let code = include_str!("../fixtures/crowded.code").trim();
    let command = format!("challenge {code} --no-animation");
    let mut greedy: JoinSet<()> = JoinSet::new();
    for _ in 0..GREEDY_VISITORS {
        greedy.spawn_on(
            ask_for_the_most(server.port, command.clone()),
            RUNTIME.handle(),
        );
        std::thread::sleep(Duration::from_millis(700));
    }
    let started = Instant::now();
    let processor_before = processor_seconds(&server);
    let mut times: Vec<Duration> = (0..GAMES).flat_map(|_| time_the_admiral(&server)).collect();
    let busy = (processor_seconds(&server) - processor_before) / started.elapsed().as_secs_f64();
    times.sort();
    println!("{GREEDY_VISITORS} visitors asking for the most expensive work");
    println!(
        "  shot to the admiral's answer, of {}: median {:.1?}, worst {:.1?}",
        times.len(),
        times[times.len() / 2],
        times[times.len() - 1]
    );
    println!("  processor: {:.0}% of one core", 100.0 * busy);

    assert!(greedy.try_join_next().is_none(), "a visitor has failed");
    drop(greedy);
    std::thread::sleep(Duration::from_secs(1));
    let processor_before = processor_seconds(&server);
    std::thread::sleep(Duration::from_secs(2));
    let after = (processor_seconds(&server) - processor_before) / 2.0;
    println!(
        "  the same, from a second after they leave: {:.0}%",
        100.0 * after
    );
}

/// The arguments are numbers of visitors, `page`, `visits`, `returns`, `overload`, `tournament` and `club`.
fn main() {
    let mut parts: Vec<String> = std::env::args()
        .skip(1)
        .filter(|it| it != "--bench")
        .collect();
    if parts.is_empty() {
        parts = [
            "100",
            "1000",
            "page",
            "visits",
            "returns",
            "overload",
            "tournament",
            "club",
        ]
        .map(String::from)
        .into();
    }
    #[cfg(unix)]
    {
        use rustix::process::{Resource, getrlimit, setrlimit};
        let mut files = getrlimit(Resource::Nofile);
        files.current = files.maximum;
        setrlimit(Resource::Nofile, files).unwrap();
    }
    for part in parts {
        match part.parse() {
            Ok(visitors) => {
                RUNTIME.block_on(measure_crowd(visitors, Entrance::ssh));
                RUNTIME.block_on(measure_crowd(visitors, Entrance::web));
            }
            Err(_) if part == "tournament" => tournament::measure(),
            Err(_) if part == "returns" => RUNTIME.block_on(returns::measure()),
            Err(_) if part == "club" => large_club::measure(),
            Err(_) if part == "page" => phone::measure(),
            Err(_) if part == "overload" => measure_overload(),
            Err(_) => RUNTIME.block_on(measure_visits()),
        }
    }
}
