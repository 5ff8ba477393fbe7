//! One player's results as means and errors. The fields are those of `arena --json`.

use super::plan::Format;
use super::referee::{MatchResult, MatchResults};
use serde::Serialize;
use std::collections::BTreeMap;
use std::time::Duration;

#[derive(Serialize)]
pub struct Figures {
    pub name: String,
    pub shots: Option<Estimate>,
    /// With `--luck`, the shots that luck saved.
    pub luck_shots: Option<Estimate>,
    /// With `--luck`, the shots with luck taken out.
    pub shots_without_luck: Option<Estimate>,
    /// With `--luck`, how closely a game's luck follows its length.
    pub luck_correlation: Option<f64>,
    pub turns: Option<Estimate>,
    pub median: Option<f64>,
    /// For each number of shots, how many games took that many.
    pub histogram: BTreeMap<usize, usize>,
    /// The mean shots in the first game of a match, the second, and so on.
    pub shots_by_game: Vec<Option<f64>>,
    /// This player's shots minus the first player's, compared game by game.
    pub difference: Option<Estimate>,
    /// The share of games won, with `--versus`.
    pub wins: Option<Estimate>,
    pub mean_move_ms: f64,
    pub longest_move_ms: f64,
    /// How many games were forfeited for each reason.
    pub forfeits: BTreeMap<String, usize>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Estimate {
    pub mean: f64,
    /// `None` for a single match, which shows no spread.
    pub standard_error: Option<f64>,
}

impl Estimate {
    /// Estimates the mean of `values`. The games of a match are not independent, so the error comes
    /// from the spread between matches.
    pub fn over(
        matches: &[MatchResults],
        values: impl Fn(&MatchResults) -> Vec<f64>,
    ) -> Option<Self> {
        let matches: Vec<Vec<f64>> = matches
            .iter()
            .map(values)
            .filter(|games| !games.is_empty())
            .collect();
        if matches.is_empty() {
            return None;
        }
        let total = |games: &Vec<f64>| games.iter().sum::<f64>();
        let games = matches.iter().map(Vec::len).sum::<usize>() as f64;
        let mean = matches.iter().map(total).sum::<f64>() / games;
        let spread: f64 = matches
            .iter()
            .map(|games| (total(games) - mean * games.len() as f64).powi(2))
            .sum();
        let count = matches.len() as f64;
        let variance = (matches.len() > 1).then(|| spread * count / (count - 1.0));
        Some(Self {
            mean,
            standard_error: variance.map(|variance| variance.sqrt() / games),
        })
    }
}

impl Figures {
    pub fn new(name: &str, player: usize, matches: &[MatchResults], format: Format) -> Self {
        let shots = |game: &MatchResult| Some(game.shots? as f64);
        let estimate = |value: fn(&MatchResult) -> Option<f64>| {
            Estimate::over(matches, |results| {
                results[player].iter().filter_map(value).collect()
            })
        };
        let mean_of_nth_game = |index: usize| {
            let nth = |results: &MatchResults| results[player].get(index).and_then(shots);
            Some(Estimate::over(matches, |results| Vec::from_iter(nth(results)))?.mean)
        };
        let difference = Estimate::over(matches, |results| {
            let pairs = results[player].iter().zip(&results[0]);
            pairs
                .filter_map(|(own, first)| Some(shots(own)? - shots(first)?))
                .collect()
        });
        let wins = estimate(|game| Some(game.won.into()));

        let games: Vec<&MatchResult> = matches
            .iter()
            .flat_map(|results| &results[player])
            .collect();
        let all_shots: Vec<usize> = games.iter().filter_map(|game| game.shots).collect();
        let lengths_and_lucks: Vec<(f64, f64)> = games
            .iter()
            .filter_map(|game| shots(game).zip(game.luck))
            .collect();
        let turns: usize = games.iter().map(|game| game.turns).sum();
        let thinking: Duration = games.iter().map(|game| game.thinking).sum();
        let longest_move = games.iter().map(|game| game.longest_move).max();
        Self {
            name: name.to_owned(),
            shots: estimate(shots),
            luck_shots: estimate(|game| game.luck),
            shots_without_luck: estimate(|game| Some(game.shots? as f64 + game.luck?)),
            luck_correlation: correlation(&lengths_and_lucks),
            turns: estimate(|game| game.shots.and(Some(game.turns as f64))),
            median: median(all_shots.clone()),
            histogram: count_each(all_shots),
            shots_by_game: (0..matches[0][player].len())
                .map(mean_of_nth_game)
                .collect(),
            difference: if player > 0 { difference } else { None },
            wins: if format == Format::Versus { wins } else { None },
            mean_move_ms: milliseconds(thinking) / turns.max(1) as f64,
            longest_move_ms: milliseconds(longest_move.unwrap_or_default()),
            forfeits: count_each(games.iter().filter_map(|game| game.forfeit.clone())),
        }
    }
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

/// Pearson's correlation of the pairs, or `None` unless both values vary.
fn correlation(pairs: &[(f64, f64)]) -> Option<f64> {
    let mean = |value: fn(f64, f64) -> f64| {
        pairs.iter().map(|&(x, y)| value(x, y)).sum::<f64>() / pairs.len() as f64
    };
    let mean_x = mean(|x, _| x);
    let mean_y = mean(|_, y| y);
    let covariance = mean(|x, y| x * y) - mean_x * mean_y;
    let variance_x = mean(|x, _| x * x) - mean_x * mean_x;
    let variance_y = mean(|_, y| y * y) - mean_y * mean_y;
    Some(covariance / (variance_x * variance_y).sqrt()).filter(|ratio| ratio.is_finite())
}

fn median(mut values: Vec<usize>) -> Option<f64> {
    values.sort();
    let upper = values.get(values.len() / 2)?;
    let lower = values[(values.len() - 1) / 2];
    Some((upper + lower) as f64 / 2.0)
}

fn count_each<T: Ord>(items: impl IntoIterator<Item = T>) -> BTreeMap<T, usize> {
    let mut counts = BTreeMap::new();
    for item in items {
        *counts.entry(item).or_default() += 1;
    }
    counts
}
