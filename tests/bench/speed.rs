//! Measures the release binary on a pseudo-terminal, for `docs/performance.md`.
//!
//! `cargo bench` runs every part but `rematches`; `cargo bench -- NAME...` runs those named.
//! Processor time and memory are read from `/proc`, so it needs Linux.

mod coach;
#[path = "../support/mod.rs"]
mod support;

use std::thread::sleep;
use std::time::{Duration, Instant};
use support::*;

const FRAME_END: &str = "\x1b[?2026l";
/// The game that the launch is compared with, from Debian's ncurses-examples.
const BS: &str = "/usr/libexec/ncurses-examples/bs";

fn main() {
    let parts: [(&str, fn()); 13] = [
        ("launch", launch),
        ("keys", keys),
        ("frames", frames),
        ("bytes", bytes),
        ("idle", idle),
        ("memory", memory),
        ("engine", engine),
        ("reviews", coach::reviews),
        ("crowded", coach::crowded),
        ("extremes", coach::extremes),
        ("history", coach::history),
        ("library", library),
        ("rematches", rematches),
    ];
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    println!(
        "binary: {:.2} MB",
        std::fs::metadata(PROGRAM).unwrap().len() as f64 / 1e6
    );
    for (name, part) in parts {
        if named.iter().any(|word| word == name) || (named.is_empty() && name != "rematches") {
            part();
        }
    }
}

/// A percentile of the times, in milliseconds.
fn percentile(times: &mut [Duration], percent: usize) -> f64 {
    times.sort();
    times[(times.len() - 1) * percent / 100].as_secs_f64() * 1e3
}

fn written(game: &Terminal) -> usize {
    game.output.until(|seen| Some(seen.bytes.len()))
}

/// The time at which `marker` arrived, searching from byte `from`.
fn arrival(game: &Terminal, from: usize, marker: &str) -> Instant {
    // The reading thread waits during a search, so each search skips what has been searched.
    let mut unsearched = from;
    game.output.until(|seen| {
        let start = unsearched;
        unsearched = seen.bytes.len().saturating_sub(marker.len()).max(start);
        let mut windows = seen.bytes[start..].windows(marker.len());
        let end = start + windows.position(|window| window == marker.as_bytes())? + marker.len();
        seen.arrivals
            .iter()
            .find(|(_, total)| *total >= end)
            .map(|(time, _)| *time)
    })
}

fn processor_time(game: &Terminal) -> Duration {
    let threads = std::fs::read_dir(format!("/proc/{}/task", game.id())).unwrap();
    let files = threads
        .filter_map(|thread| std::fs::read_to_string(thread.ok()?.path().join("schedstat")).ok());
    Duration::from_nanos(
        files
            .map(|text| text.split(' ').next().unwrap().parse::<u64>().unwrap())
            .sum(),
    )
}

/// `VmRSS` now or `VmHWM` at its peak, in megabytes.
fn resident(game: &Terminal, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", game.id())).unwrap();
    status
        .split_once(field)
        .unwrap()
        .1
        .split_whitespace()
        .nth(1)
        .unwrap()
        .parse::<f64>()
        .unwrap()
        * 1024.0
        / 1e6
}

fn first_frame(home: &Home, program: &str, marker: &str) -> Duration {
    let game = home.terminal_with(program, "", (24, 80), &[]);
    arrival(&game, 0, marker) - game.started
}

fn launch() {
    if !std::path::Path::new(BS).exists() {
        return println!("launch: install ncurses-examples for {BS}");
    }
    let home = Home::new();
    let pair = |_| {
        (
            first_frame(&home, PROGRAM, FRAME_END),
            first_frame(&home, BS, "pick a ship"),
        )
    };
    let (mut ours, mut theirs): (Vec<Duration>, Vec<Duration>) = (0..200).map(pair).unzip();
    let ours = percentile(&mut ours, 50);
    let theirs = percentile(&mut theirs, 50);
    println!(
        "launch: {ours:.2} ms against {theirs:.2} ms for bs, {:.2} times",
        ours / theirs
    );
}

fn battle(home: &Home, arguments: &str, size: (u16, u16)) -> Terminal {
    let mut game = home.terminal_with(PROGRAM, arguments, size, &[]);
    game.expect("Play").press("\rs\r").expect("Your s");
    game
}

/// Times key presses. The odds are on under `russian`, so the engine is sampling after every shot.
fn keys() {
    for size in [(24, 80), (60, 200)] {
        let mut times: Vec<Duration> = Vec::new();
        for seed in 0..6 {
            let home = Home::new();
            let mut game = battle(
                &home,
                &format!("--level admiral --rules russian --no-animation --seed {seed}"),
                size,
            );
            game.press("oo");
            let keys = "\rllhl\rjjkj\rhhlh\rhhjk\rkkjk\rkklh\rllll\rllhl\
            \rjjjj\rjjkj\rhhhh\rhhhh\rhhkk\rkkkk\rkkll";
            for key in keys.chars() {
                sleep(Duration::from_millis(8));
                let from = written(&game);
                let pressed = Instant::now();
                times.push(
                    arrival(game.press(&key.to_string()), from, FRAME_END)
                        .saturating_duration_since(pressed),
                );
            }
        }
        let median = percentile(&mut times, 50);
        let slow = percentile(&mut times, 99);
        println!(
            "keys at {}x{}: median {median:.2} ms, 99th percentile {slow:.2} ms, of {}",
            size.1,
            size.0,
            times.len()
        );
    }
}

/// Plays rounds with their animations, and gives each one's output and processor time.
fn rounds(size: (u16, u16)) -> Vec<(String, Duration)> {
    let home = Home::new();
    let mut game = battle(&home, "--seed 1", size);
    let round = |(turn, cell): (usize, &String)| {
        game.press(&format!("/{cell}"))
            .expect(&format!("B4): {cell}"));
        let from = written(&game);
        let spent = processor_time(&game);
        game.press("\r").expect(&format!("Turn {} ", turn + 2));
        (
            game.output.so_far().split_off(from),
            processor_time(&game).saturating_sub(spent),
        )
    };
    cells(10)[30..55].iter().enumerate().map(round).collect()
}

fn frames() {
    let rounds = rounds((60, 200));
    let frames: usize = rounds
        .iter()
        .map(|(output, _)| output.matches(FRAME_END).count())
        .sum();
    let spent: Duration = rounds.iter().map(|(_, spent)| *spent).sum();
    println!(
        "frames at 200x60: {:.2} ms each to build, compare and write, over {frames}",
        spent.as_secs_f64() * 1e3 / frames as f64
    );
}

fn bytes() {
    let sizes: Vec<usize> = rounds((24, 80))
        .iter()
        .map(|(output, _)| output.len())
        .collect();
    let mean = sizes.iter().sum::<usize>() / sizes.len();
    let most = sizes.iter().max().unwrap();
    println!(
        "bytes a round at 80x24: mean {mean}, most {most}, of {}",
        sizes.len()
    );
}

fn idle() {
    let home = Home::new();
    let game = battle(&home, "", (24, 80));
    sleep(Duration::from_millis(500));
    let from = written(&game);
    let spent = processor_time(&game);
    sleep(Duration::from_secs(5));
    println!(
        "idle for 5 s: {} bytes, {:?} of processor time",
        written(&game) - from,
        processor_time(&game) - spent
    );
}

fn memory() {
    for level in ["captain", "admiral"] {
        for (rows, columns) in [(24, 80), (60, 200)] {
            let home = Home::new();
            let flags = format!("--level {level} --no-animation");
            let mut game = battle(&home, &flags, (rows, columns));
            game.play_out(&cells(10));
            // The debrief's work is the peak.
            game.expect("to a rank");
            println!(
                "memory against {level} at {columns}x{rows}: {:.1} MB at the peak, and {:.1} MB of its own at the end",
                resident(&game, "VmHWM"),
                resident(&game, "RssAnon")
            );
        }
    }
}

/// This part takes a quarter of an hour, as the game-over screen waits for the keys to pause.
fn rematches() {
    let home = Home::new();
    let mut game = battle(&home, "--rules quick --no-animation", (24, 80));
    for played in 1..=1000 {
        game.play_out(&cells(4));
        if [10, 100, 500, 1000].contains(&played) {
            println!(
                "memory after {played} games: {:.1} MB",
                resident(&game, "VmRSS")
            );
        }
        sleep(Duration::from_millis(720));
        game.press("\r").expect("Dock").press("s\r");
    }
}

fn timed(home: &Home, arguments: &str, input: &str, runs: usize) -> f64 {
    let run = |_| {
        let started = Instant::now();
        assert_eq!(home.run(arguments, input).status, 0);
        started.elapsed()
    };
    percentile(&mut (0..runs).map(run).collect::<Vec<Duration>>(), 50)
}

fn engine() {
    let home = Home::new();
    println!(
        "odds of the empty board, whole process: {:.1} ms",
        timed(&home, "odds --json", "", 21)
    );
    let scattered = "C3 hit\nH8 hit\nC8 hit\nH3 hit\nE6 hit\n";
    println!(
        "odds of five scattered hits: {:.0} ms",
        timed(&home, "odds --json", scattered, 5)
    );
    println!(
        "review of a classic game: {:.0} ms",
        timed(
            &home,
            &format!(
                "review '{}'",
                project_file("tests/fixtures/v1/games/computer.toml")
            ),
            "",
            5
        )
    );
}

fn library() {
    let game = std::fs::read(project_file("tests/fixtures/v1/games/computer.toml")).unwrap();
    for games in [0, 1000, 10_000] {
        let home = Home::new();
        for index in 0..games {
            home.write(&format!("games/{index}.toml"), &game);
        }
        let cold = timed(&home, "stats", "", 1);
        let warm = timed(&home, "stats", "", 5);
        let mut launches: Vec<Duration> = (0..40)
            .map(|_| first_frame(&home, PROGRAM, FRAME_END))
            .collect();
        println!(
            "{games} games: launch {:.2} ms; stats {warm:.0} ms, or {cold:.0} ms with no index",
            percentile(&mut launches, 50)
        );
    }
}
