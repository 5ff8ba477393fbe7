//! Times making, solving, explaining and printing puzzles. docs/engine.md has the figures.

#[path = "../support/mod.rs"]
mod support;

use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};
use support::Home;

const PUZZLES: usize = 300;

/// Times the making of puzzles, and gives their IDs.
fn measure_making(home: &Home, side: usize, grade: &str) -> String {
    let making = home.spawn(&format!(
        "puzzle new --size {side} --grade {grade} --seed 1 --count {}",
        PUZZLES + 1
    ));
    let ids = making.output.whole();
    let arrivals = making.output.until(|seen| Some(seen.arrivals.clone()));
    // Lines that are read together count as one slow puzzle, so this errs on the high side.
    let mut times: Vec<Duration> = arrivals
        .windows(2)
        .map(|pair| pair[1].0 - pair[0].0)
        .collect();
    times.sort();
    let percentile = |percent: usize| times[(times.len() - 1) * percent / 100];
    println!(
        "making {side}x{side} {grade}: median {:.1?}, 99th percentile {:.1?}",
        percentile(50),
        percentile(99)
    );
    ids
}

/// Times the solving of puzzles on one core.
fn measure_solving(home: &Home, what: &str, flags: &str, ids: &str) {
    let started = Instant::now();
    let mut command = home.command(&format!("puzzle solve --json {flags}"));
    command
        .env("RAYON_NUM_THREADS", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::null());
    let mut solver = command.spawn().unwrap();
    solver
        .stdin
        .take()
        .unwrap()
        .write_all(ids.as_bytes())
        .unwrap();
    assert!(solver.wait().unwrap().success());
    println!(
        "  {what}: {:.2?} each",
        started.elapsed() / ids.lines().count() as u32
    );
}

/// Times a whole command for each puzzle. `command` gives its arguments and its input.
fn measure_command(what: &str, ids: &str, command: impl Fn(&str) -> (String, String)) {
    let time = |id: &str| {
        let (arguments, input) = command(id);
        let home = Home::new();
        let started = Instant::now();
        let finished = home.run(&arguments, input);
        assert_eq!(finished.status, 0, "{}", finished.err);
        started.elapsed()
    };
    let mut times: Vec<Duration> = ids.lines().map(time).collect();
    times.sort();
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!("  {what}: median {median:.1?}, slowest {slowest:.1?}");
}

/// The grid as plain mode prints it, with a wrong fleet, so that it is read and not searched.
fn typed_grid(id: &str) -> String {
    let told = Home::new().run(&format!("puzzle {id} --plain"), "").out;
    let grid = told.lines().skip_while(|line| !line.starts_with("   1"));
    let rows = grid.take_while(|line| line.contains("  "));
    rows.chain(["fleet 1"]).collect::<Vec<&str>>().join("\n")
}

fn measure_commands(side: usize, ids: &str) {
    println!("whole commands at {side}x{side}");
    let solve = || "puzzle solve".to_owned();
    measure_command("reading a grid", ids, |id| (solve(), typed_grid(id)));
    measure_command("solving", ids, |id| (solve(), id.into()));
    measure_command("opening one and getting a hint", ids, |id| {
        (format!("puzzle {id} --plain"), "hint\n".into())
    });
    measure_command("printing", ids, |id| ("puzzle print -".into(), id.into()));
    let all = ids.replace('\n', " ");
    measure_command("printing all 30", &all, |_| {
        ("puzzle print -".into(), ids.into())
    });
}

fn main() {
    let home = Home::new();
    for side in [6, 15] {
        let making = format!("puzzle new --size {side} --grade expert --seed 1000 --count 30");
        measure_commands(side, &home.run(&making, "").out);
    }
    measure_commands(26, include_str!("../fixtures/puzzles-26x26.txt"));
    for side in [10, 15] {
        for grade in ["easy", "medium", "hard"] {
            measure_making(&home, side, grade);
        }
        let ids = measure_making(&home, side, "expert");
        measure_solving(&home, "proving those unique", "", &ids);
        measure_solving(&home, "explaining them", "--explain", &ids);
        if side == 10 {
            let without_givens =
                |id: &str| id.trim_end_matches(char::is_alphabetic).to_owned() + "\n";
            let totals: String = ids.lines().map(without_givens).collect();
            measure_solving(
                &home,
                "counting their solutions without the givens",
                "--count",
                &totals,
            );
        }
    }
}
