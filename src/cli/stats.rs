//! `battleship stats`: the record so far, as text or JSON.

use super::{Options, warn, write_json};
use crate::app::LearningScope;
use crate::history::Stats;
use crate::language::say;
use crate::puzzle::Book;
use crate::runtime::{complete_stats, noticed};
use crate::store::Store;
use crate::text::joined;
use crate::words;
use anyhow::Result;
use std::io::{self, Write};

const BAR_WIDTH: f64 = 40.0;
const GAMES_LISTED: usize = 10;

pub fn run(options: &Options, json: bool, out: &mut impl Write) -> Result<()> {
    let store = Store::locate();
    let launch = options.launch(&store)?;
    let mut archive = store.archive();
    for problem in launch.warning.iter().chain(&archive.problems) {
        warn(problem);
    }
    let mut stats = complete_stats(&store, &mut archive, 0, launch.local_time.date(), &|| true);
    let scope = LearningScope::of(&launch.preferences.settings);
    stats.noticed = noticed(
        &store,
        &archive,
        scope.as_ref(),
        &launch.preferences.rules.rules,
    );
    if json {
        write_json(out, &stats)
    } else {
        write_text(&stats, out)?;
        Ok(write_best_times(&store.puzzles().unwrap_or_default(), out)?)
    }
}

fn write_best_times(puzzles: &Book, out: &mut impl Write) -> io::Result<()> {
    if !puzzles.best_times.is_empty() {
        writeln!(out, "\n{}", say!("output-best-puzzle-times"))?;
    }
    for (kind, time) in puzzles.best_times.iter().map(words::puzzle::best_time) {
        writeln!(out, "  {kind}: {time}")?;
    }
    Ok(())
}

fn write_text(stats: &Stats, out: &mut impl Write) -> io::Result<()> {
    let counts = say!(
        "command-game-counts",
        finished = stats.games,
        unfinished = stats.unfinished
    );
    writeln!(out, "{counts}")?;
    for (label, value) in words::headlines(stats)
        .into_iter()
        .chain(words::figures_under_rules(stats))
    {
        writeln!(out, "{label}: {value}")?;
    }
    for pairing in &stats.pairings {
        let mut record = words::wins_and_losses(pairing.record);
        if !pairing.assisted.is_empty() {
            let assisted = words::wins_and_losses(pairing.assisted);
            record = say!("output-record-with-assisted", record, assisted);
        }
        let opponent = words::opponent_called(&pairing.opponent);
        let rules = words::rules_called(&pairing.rules);
        writeln!(out, "  {}, {rules}: {record}", opponent.to_lowercase())?;
    }
    for pair in &stats.pairs {
        let record = words::pair_record(pair);
        writeln!(out, "  {}", say!("output-pair-record", record))?;
    }
    if let Some(rules) = &stats.rules {
        let shots: Vec<f64> = stats
            .shots_to_win
            .iter()
            .map(|&shots| shots as f64)
            .collect();
        let rules = words::rules_called(rules);
        bar_chart(out, &say!("output-shots-to-win", rules), &shots)?;
        bar_chart(out, say!("output-shot-choice"), &stats.accuracy)?;
        let maps = [
            (say!("statistics-placements"), &stats.placements),
            (say!("output-first-shots"), &stats.first_shots),
        ];
        for map in maps
            .into_iter()
            .filter_map(|(title, shares)| words::heat_map(title, shares))
        {
            write!(out, "\n{map}")?;
        }
    }
    if !stats.noticed.is_empty() {
        let habits = stats.noticed.iter().copied().map(words::habit);
        let habits = joined(habits, say!("statistics-habit-separator"));
        writeln!(out, "\n{}", say!("output-noticed", habits))?;
    }
    Ok(())
}

fn bar_chart(out: &mut impl Write, title: &str, values: &[f64]) -> io::Result<()> {
    let values = &values[values.len().saturating_sub(GAMES_LISTED)..];
    let Some(greatest) = values.iter().copied().reduce(f64::max) else {
        return Ok(());
    };
    writeln!(out, "\n{title}")?;
    for value in values {
        let bar = "#".repeat((value / greatest * BAR_WIDTH) as usize);
        writeln!(out, "{value:>4.0} {bar}")?;
    }
    Ok(())
}
