//! The arena's figures, as a table or JSON.

use super::entry::Entry;
use super::figures::{Estimate, Figures};
use super::plan::{Format, Schedule};
use super::referee::MatchResults;
use crate::ai::FleetStyle;
use crate::game::Turn;
use crate::text::counted;
use serde::Serialize;
use std::io::{self, Write};

const BAR_WIDTH: usize = 40;
const HISTOGRAM_ROWS: usize = 16;
/// With more players than this, the histograms are left out.
const MAX_HISTOGRAMS: usize = 2;

#[derive(Serialize)]
pub struct Scoreboard {
    rules: String,
    seed: u64,
    games: usize,
    #[serde(rename = "match")]
    games_per_match: usize,
    /// The style of the fleets, or `None` when the players place their own.
    fleets: Option<FleetStyle>,
    players: Vec<Figures>,
    /// With `--versus`, the share of the games won by whoever fired first.
    starter_wins: Option<Estimate>,
    /// Whether the table has a column of turns, as it does when a turn may be more than one shot.
    #[serde(skip)]
    shows_turns: bool,
}

impl Scoreboard {
    pub(super) fn new(plan: &Schedule, entries: &[Entry], matches: &[MatchResults]) -> Self {
        let figures = |(player, entry): (usize, &Entry)| {
            Figures::new(&entry.name, player, matches, plan.format)
        };
        Self {
            rules: plan.rules.name().to_owned(),
            seed: plan.seed,
            games: plan.games,
            games_per_match: plan.games_per_match,
            fleets: match plan.format {
                Format::Solo(style) => Some(style),
                Format::Versus => None,
            },
            players: entries.iter().enumerate().map(figures).collect(),
            starter_wins: Estimate::over(matches, |results| {
                let started = results.iter().flatten().filter(|game| game.fired_first);
                started.map(|game| game.won.into()).collect()
            }),
            shows_turns: plan.rules.turn() == Turn::Salvo || !plan.rules.weapons().is_empty(),
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let fleets: &str = self.fleets.map_or("their own", Into::into);
        let mut games = counted(self.games, "game");
        if self.games_per_match > 1 {
            games += &format!(" in matches of {}", self.games_per_match);
        }
        writeln!(
            out,
            "{}, {fleets} fleets, {games}, seed {}\n",
            self.rules, self.seed
        )?;
        self.write_table(out)?;
        if self.starter_wins.is_some() {
            let wins = with_error(self.starter_wins, 100.0);
            writeln!(out, "Whoever fired first won {wins} %.")?;
        }
        for player in &self.players {
            for (reason, &games) in &player.forfeits {
                let games = counted(games, "game");
                writeln!(out, "{} forfeited {games}: it {reason}", player.name)?;
            }
        }
        if self.players.len() <= MAX_HISTOGRAMS {
            for player in &self.players {
                write_histogram(player, out)?;
            }
        }
        Ok(())
    }

    fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let mut lines = vec![String::from("player")];
        lines.extend(self.players.iter().map(|player| player.name.clone()));
        let name_width = widest(&lines);
        for line in &mut lines {
            *line = format!("{line:name_width$}");
        }
        let mut add_column = |title: &str, cell: fn(&Figures) -> String| {
            let mut cells = vec![title.to_owned()];
            cells.extend(self.players.iter().map(cell));
            let width = widest(&cells);
            for (line, cell) in lines.iter_mut().zip(cells) {
                *line += &format!("  {cell:>width$}");
            }
        };
        if self.fleets.is_none() {
            add_column("wins %", |player| with_error(player.wins, 100.0));
        }
        add_column("shots", |player| with_error(player.shots, 1.0));
        if self
            .players
            .iter()
            .any(|player| player.luck_shots.is_some())
        {
            add_column("without luck", |player| {
                with_error(player.shots_without_luck, 1.0)
            });
        }
        if self.shows_turns {
            add_column("turns", |player| with_error(player.turns, 1.0));
        }
        add_column("median", |player| {
            player
                .median
                .map_or("-".into(), |median| median.to_string())
        });
        if self.players.len() > 1 {
            add_column("against first", |player| with_error(player.difference, 1.0));
        }
        add_column("ms a move", |player| format!("{:.3}", player.mean_move_ms));
        add_column("longest", |player| format!("{:.1}", player.longest_move_ms));
        writeln!(out, "{}", lines.join("\n"))
    }
}

fn widest(texts: &[String]) -> usize {
    texts
        .iter()
        .map(|text| text.chars().count())
        .max()
        .unwrap_or(0)
}

fn with_error(estimate: Option<Estimate>, scale: f64) -> String {
    let Some(estimate) = estimate else {
        return "-".into();
    };
    let mean = estimate.mean * scale;
    match estimate.standard_error {
        Some(error) => format!("{mean:.2} +- {:.2}", error * scale),
        None => format!("{mean:.2}"),
    }
}

fn write_histogram(player: &Figures, out: &mut impl Write) -> io::Result<()> {
    let histogram = &player.histogram;
    let Some(&fewest) = histogram.keys().next() else {
        return Ok(());
    };
    let most = histogram.keys().copied().last().unwrap_or(fewest);
    let step = (most - fewest + 1).div_ceil(HISTOGRAM_ROWS);
    let games_from = |low: usize| {
        histogram
            .range(low..low + step)
            .map(|(_, games)| games)
            .sum()
    };
    let lows = (fewest..=most).step_by(step);
    let tallest: usize = lows.clone().map(games_from).max().unwrap_or(1);
    writeln!(out, "\nShots that {} needed", player.name)?;
    for low in lows {
        let high = low + step - 1;
        let games = games_from(low);
        let bar = "#".repeat((games * BAR_WIDTH).div_ceil(tallest));
        writeln!(out, "{low:>4}-{high:<4}{bar:BAR_WIDTH$} {games}")?;
    }
    Ok(())
}
