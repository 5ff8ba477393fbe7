//! The arena's figures, as a table or JSON.

use super::Args;
use super::entrant::Entry;
use super::referee::Played;
use crate::ai::FleetStyle;
use crate::game::{Rules, Turn};
use crate::text::counted;
use serde::Serialize;
use std::collections::BTreeMap;
use std::io::{self, Write};
use std::time::Duration;

const BAR_WIDTH: usize = 40;
const HISTOGRAM_ROWS: usize = 16;

#[derive(Serialize)]
pub struct Report {
    rules: String,
    seed: u64,
    games: u32,
    #[serde(rename = "match")]
    match_games: u32,
    /// `None` when the players place their own.
    fleets: Option<FleetStyle>,
    players: Vec<Figures>,
    #[serde(skip)]
    is_salvo: bool,
}

#[derive(Serialize)]
struct Figures {
    name: String,
    shots: Option<Estimate>,
    turns: Option<Estimate>,
    median: Option<f64>,
    /// The games that took each number of shots.
    histogram: BTreeMap<usize, usize>,
    /// The mean shots in the first game of a match, the second, and so on.
    shots_by_game: Vec<Option<f64>>,
    /// Its shots less the first player's, game by game.
    difference: Option<Estimate>,
    /// The share of games won, with `--versus`.
    wins: Option<Estimate>,
    mean_move_ms: f64,
    longest_move_ms: f64,
    /// The games lost to each fault.
    forfeits: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, Serialize)]
struct Estimate {
    mean: f64,
    standard_error: f64,
}

impl Estimate {
    /// The games of a match are not independent, so the error comes from the spread of matches.
    fn over(matches: impl Iterator<Item = Vec<f64>>) -> Option<Self> {
        let sums: Vec<(f64, f64)> = matches
            .filter(|games| !games.is_empty())
            .map(|games| (games.iter().sum(), games.len() as f64))
            .collect();
        let (total, games) = sums
            .iter()
            .fold((0.0, 0.0), |(total, games), (sum, count)| {
                (total + sum, games + count)
            });
        let mean = total / games;
        let matches = sums.len() as f64;
        let spread: f64 = sums
            .iter()
            .map(|(sum, count)| (sum - mean * count).powi(2))
            .sum();
        (games > 0.0).then(|| Self {
            mean,
            standard_error: (spread * matches / f64::max(matches - 1.0, 1.0)).sqrt() / games,
        })
    }

    fn show(estimate: Option<Self>, scale: f64) -> String {
        estimate.map_or("-".into(), |it| {
            format!("{:.2} +- {:.2}", it.mean * scale, it.standard_error * scale)
        })
    }
}

fn shots(played: &Played) -> Option<f64> {
    played.needed.map(|(shots, _)| shots as f64)
}

impl Figures {
    /// `matches` are indexed by match, then player, then game.
    fn new(name: &str, player: usize, matches: &[Vec<Vec<Played>>], versus: bool) -> Self {
        let games = || matches.iter().flat_map(|players| &players[player]);
        let estimate = |value: fn(&Played) -> Option<f64>| {
            Estimate::over(
                matches
                    .iter()
                    .map(|players| players[player].iter().filter_map(value).collect()),
            )
        };
        let differences = |players: &Vec<Vec<Played>>| {
            players[player]
                .iter()
                .zip(&players[0])
                .filter_map(|(own, first)| Some(shots(own)? - shots(first)?))
                .collect()
        };
        let nth_game = |game: usize| {
            let shots = matches.iter().map(|players| {
                players[player]
                    .get(game)
                    .and_then(shots)
                    .into_iter()
                    .collect()
            });
            Estimate::over(shots).map(|estimate| estimate.mean)
        };
        let mut sorted: Vec<usize> = games()
            .filter_map(|played| Some(played.needed?.0))
            .collect();
        sorted.sort_unstable();
        let milliseconds = |time: Duration| time.as_secs_f64() * 1e3;
        let moves: usize = games().map(|played| played.moves).sum();
        Self {
            name: name.to_owned(),
            shots: estimate(shots),
            turns: estimate(|played| played.needed.map(|(_, turns)| turns as f64)),
            median: sorted
                .get(sorted.len() / 2)
                .map(|upper| (upper + sorted[(sorted.len() - 1) / 2]) as f64 / 2.0),
            histogram: tally(sorted),
            shots_by_game: (0..matches[0][player].len()).map(nth_game).collect(),
            difference: Estimate::over(matches.iter().map(differences)).filter(|_| player > 0),
            wins: estimate(|played| Some(played.won.into())).filter(|_| versus),
            mean_move_ms: milliseconds(games().map(|played| played.thinking).sum())
                / moves.max(1) as f64,
            longest_move_ms: milliseconds(
                games()
                    .map(|played| played.longest_move)
                    .max()
                    .unwrap_or_default(),
            ),
            forfeits: tally(games().filter_map(|played| played.forfeit.clone())),
        }
    }

    fn write_histogram(&self, out: &mut impl Write) -> io::Result<()> {
        let Some((&fewest, &most)) = self
            .histogram
            .keys()
            .next()
            .zip(self.histogram.keys().last())
        else {
            return Ok(());
        };
        let step = (most - fewest + 1).div_ceil(HISTOGRAM_ROWS);
        let games_from = |low: usize| {
            self.histogram
                .range(low..low + step)
                .map(|(_, games)| games)
                .sum()
        };
        let rows: Vec<(usize, usize)> = (fewest..=most)
            .step_by(step)
            .map(|low| (low, games_from(low)))
            .collect();
        let tallest = rows.iter().map(|&(_, games)| games).max().unwrap_or(1);
        writeln!(out, "\nShots that {} needed", self.name)?;
        rows.iter().try_for_each(|&(low, games)| {
            writeln!(
                out,
                "{low:>4}-{:<4}{:BAR_WIDTH$} {games}",
                low + step - 1,
                "#".repeat((games * BAR_WIDTH).div_ceil(tallest))
            )
        })
    }
}

fn tally<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}

impl Report {
    pub fn new(
        args: &Args,
        rules: &Rules,
        seed: u64,
        entries: &[Entry],
        matches: &[Vec<Vec<Played>>],
    ) -> Self {
        let figures = |(player, entry): (usize, &Entry)| {
            Figures::new(&entry.name, player, matches, args.versus)
        };
        Self {
            rules: rules.name().to_owned(),
            seed,
            games: args.games,
            match_games: args.match_games,
            fleets: (!args.versus).then_some(args.fleets),
            players: entries.iter().enumerate().map(figures).collect(),
            is_salvo: rules.turn() == Turn::Salvo,
        }
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        let style = self
            .fleets
            .as_ref()
            .and_then(clap::ValueEnum::to_possible_value);
        let fleets = style.as_ref().map_or("their own", |style| style.get_name());
        let matches = if self.match_games > 1 {
            format!(" in matches of {}", self.match_games)
        } else {
            String::new()
        };
        writeln!(
            out,
            "{}, {fleets} fleets, {}{matches}, seed {}\n",
            self.rules,
            counted(self.games as usize, "game"),
            self.seed
        )?;
        self.write_table(out)?;
        for player in &self.players {
            for (reason, &games) in &player.forfeits {
                writeln!(
                    out,
                    "{} forfeited {}: it {reason}",
                    player.name,
                    counted(games, "game")
                )?;
            }
        }
        self.players
            .iter()
            .filter(|_| self.players.len() <= 2)
            .try_for_each(|player| player.write_histogram(out))
    }

    fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        type Column = (&'static str, bool, fn(&Figures) -> String);
        let columns: [Column; 7] = [
            ("wins %", self.fleets.is_none(), |it| {
                Estimate::show(it.wins, 100.0)
            }),
            ("shots", true, |it| Estimate::show(it.shots, 1.0)),
            ("turns", self.is_salvo, |it| Estimate::show(it.turns, 1.0)),
            ("median", true, |it| {
                it.median.map_or("-".into(), |median| median.to_string())
            }),
            ("against first", self.players.len() > 1, |it| {
                Estimate::show(it.difference, 1.0)
            }),
            ("ms a move", true, |it| format!("{:.3}", it.mean_move_ms)),
            ("longest", true, |it| format!("{:.1}", it.longest_move_ms)),
        ];
        let names =
            std::iter::once("player").chain(self.players.iter().map(|player| player.name.as_str()));
        let width = names
            .clone()
            .map(|name| name.chars().count())
            .max()
            .unwrap_or(0);
        let mut lines: Vec<String> = names.map(|name| format!("{name:width$}")).collect();
        for (title, _, cell) in columns.into_iter().filter(|(_, shown, _)| *shown) {
            let cells: Vec<String> = std::iter::once(title.to_owned())
                .chain(self.players.iter().map(cell))
                .collect();
            let width = cells.iter().map(String::len).max().unwrap_or(0);
            for (line, cell) in lines.iter_mut().zip(cells) {
                line.push_str(&format!("  {cell:>width$}"));
            }
        }
        lines.iter().try_for_each(|line| writeln!(out, "{line}"))
    }
}
