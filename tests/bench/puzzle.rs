//! Times the puzzle's generator and solver on puzzles of its own. docs/engine.md has the figures.

#[path = "../support/mod.rs"]
mod support;

use std::io::Write;
use std::process::Stdio;
use std::time::{Duration, Instant};
use support::Home;

const PUZZLES: usize = 300;

/// Gives their IDs.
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

/// On one core.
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

fn main() {
    let home = Home::new();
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
