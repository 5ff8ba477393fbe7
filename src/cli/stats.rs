//! `battleship stats`: the record so far, as text or JSON.

use super::{Options, warn, write_json};
use crate::app::LearningScope;
use crate::game::{Grid, Size};
use crate::history::Stats;
use crate::runtime::complete_stats;
use crate::store::Store;
use crate::text::{counted, sentence};
use anyhow::Result;
use std::io::{self, Write};

const BAR_WIDTH: f64 = 40.0;
const GAMES_LISTED: usize = 10;

pub fn run(options: &Options, json: bool, out: &mut impl Write) -> Result<()> {
    let store = Store::locate();
    let launch = options.launch(&store)?;
    let archive = store.archive();
    for problem in launch.warning.iter().chain(&archive.problems) {
        warn(problem);
    }
    let stats = complete_stats(
        &store,
        archive,
        LearningScope::of(&launch.settings).as_ref(),
        &launch.rules.rules,
    );
    if json {
        write_json(out, &stats)
    } else {
        Ok(write_text(&stats, out)?)
    }
}

fn write_text(stats: &Stats, out: &mut impl Write) -> io::Result<()> {
    writeln!(
        out,
        "{} finished, {} unfinished.",
        counted(stats.games, "game"),
        stats.unfinished
    )?;
    stats
        .headlines()
        .iter()
        .try_for_each(|(label, value)| writeln!(out, "{label}: {value}"))?;
    for pairing in &stats.pairings {
        let record = pairing.record;
        let assisted = pairing.assisted;
        let apart = if assisted.wins + assisted.losses > 0 {
            format!("; assisted, {assisted}")
        } else {
            String::new()
        };
        writeln!(
            out,
            "  {}, {}: {record}{apart}",
            pairing.opponent, pairing.rules
        )?;
    }
    if let Some(rules) = &stats.rules {
        chart(
            out,
            &format!("Shots to win under {rules}"),
            &stats
                .shots_to_win
                .iter()
                .map(|&shots| shots as f64)
                .collect::<Vec<f64>>(),
        )?;
        chart(out, "Accuracy", &stats.accuracy)?;
        heat_map(out, "Where you place", &stats.placements)?;
        heat_map(out, "Where you shoot first", &stats.first_shots)?;
    }
    if !stats.noticed.is_empty() {
        writeln!(
            out,
            "\n{}",
            sentence(format!(
                "the admiral has noticed: {}",
                stats.noticed.join("; ")
            ))
        )?;
    }
    Ok(())
}

fn chart(out: &mut impl Write, title: &str, values: &[f64]) -> io::Result<()> {
    let values = &values[values.len().saturating_sub(GAMES_LISTED)..];
    let Some(greatest) = values.iter().copied().reduce(f64::max) else {
        return Ok(());
    };
    writeln!(out, "\n{title}, latest last:")?;
    values.iter().try_for_each(|value| {
        writeln!(
            out,
            "{value:>4.0} {}",
            "#".repeat((value / greatest * BAR_WIDTH) as usize)
        )
    })
}

fn heat_map(out: &mut impl Write, title: &str, shares: &[Vec<f64>]) -> io::Result<()> {
    let Some(size) = Size::new(shares.first().map_or(0, Vec::len), shares.len()) else {
        return Ok(());
    };
    let grid = Grid::from_fn(size, |at| {
        shares[at.row()]
            .get(at.column())
            .copied()
            .unwrap_or_default()
    });
    write!(
        out,
        "\n{title}, in percent of games:\n{}",
        grid.render(3, |_, share| format!("{:.0}", share * 100.0))
    )
}
