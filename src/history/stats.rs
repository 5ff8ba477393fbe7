//! The record so far, worked out from the stored games. Its fields are those of `stats --json`.

use super::{Archive, Opponent, Summary};
use crate::model::Timestamp;
use serde::Serialize;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    pub wins: usize,
    pub losses: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pairing {
    /// A level, or `network`.
    pub opponent: String,
    pub rules: String,
    #[serde(flatten)]
    pub record: Record,
    pub assisted: Record,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BestGame {
    pub id: String,
    pub shots: usize,
    pub opponent: String,
    pub started: Timestamp,
}

/// Assisted games count only under `assisted`, and hot-seat games only under `hotseat`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    /// Every finished game.
    pub games: usize,
    #[serde(flatten)]
    pub record: Record,
    pub assisted: Record,
    pub hotseat: usize,
    pub unfinished: usize,
    pub pairings: Vec<Pairing>,
    /// The wins in a row up to now, or minus the losses.
    pub streak: isize,
    pub longest_streak: isize,
    /// The rules played most. Shots and cells cannot be compared across rules, so the figures from
    /// here on are for these alone.
    pub rules: Option<String>,
    pub best_game: Option<BestGame>,
    /// For the latest games, oldest first.
    pub shots_to_win: Vec<usize>,
    pub accuracy: Vec<f64>,
    /// By row and column, the share of games with a ship there, and with an opening shot there.
    pub placements: Vec<Vec<f64>>,
    pub first_shots: Vec<Vec<f64>>,
    /// What the admiral has noticed.
    pub noticed: Vec<&'static str>,
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} lost", self.wins, self.losses)
    }
}

impl Record {
    fn add(&mut self, won: bool) {
        *(if won {
            &mut self.wins
        } else {
            &mut self.losses
        }) += 1;
    }
}

impl Stats {
    const WINS_CHARTED: usize = 60;
    /// Each of these costs a review the first time that it is charted.
    const GAMES_GRADED: usize = 20;

    pub fn of(archive: &Archive) -> Self {
        let mut stats = Self::default();
        let mut pairings: BTreeMap<(Opponent, &str), [Record; 2]> = BTreeMap::new();
        for game in &archive.games {
            let Some(won) = game.won else {
                stats.unfinished += 1;
                continue;
            };
            stats.games += 1;
            if game.opponent == Opponent::HotSeat {
                stats.hotseat += 1;
                continue;
            }
            pairings.entry((game.opponent, &game.rules)).or_default()[usize::from(game.assisted)]
                .add(won);
            if game.assisted {
                stats.assisted.add(won);
                continue;
            }
            stats.record.add(won);
            stats.streak = if won {
                stats.streak.max(0) + 1
            } else {
                stats.streak.min(0) - 1
            };
            stats.longest_streak = stats.longest_streak.max(stats.streak);
        }
        stats.pairings = (pairings.into_iter())
            .map(|((opponent, rules), [record, assisted])| Pairing {
                opponent: opponent.to_string(),
                rules: rules.into(),
                record,
                assisted,
            })
            .collect();
        stats.chart(&usual_games(archive));
        stats
    }

    /// The games whose accuracy is charted.
    pub fn graded(archive: &Archive) -> Vec<&Summary> {
        latest(&usual_games(archive), Self::GAMES_GRADED).to_vec()
    }

    fn chart(&mut self, games: &[&Summary]) {
        let Some(last) = games.last() else { return };
        let wins: Vec<&Summary> = games.iter().copied().filter(|game| game.sank_all).collect();
        self.rules = Some(last.rules.clone());
        self.best_game = wins
            .iter()
            .min_by_key(|game| game.shots)
            .map(|game| BestGame {
                id: game.id.clone(),
                shots: game.shots,
                opponent: game.names[1].clone(),
                started: game.started,
            });
        self.shots_to_win = latest(&wins, Self::WINS_CHARTED)
            .iter()
            .map(|game| game.shots)
            .collect();
        self.accuracy = latest(games, Self::GAMES_GRADED)
            .iter()
            .filter_map(|game| game.accuracy)
            .collect();
        let (width, height) = last.size;
        let heat = |cells: fn(&Summary) -> &[u16]| {
            let mut counts = vec![0_u32; width * height];
            for &cell in games.iter().flat_map(|game| cells(game)) {
                if let Some(count) = counts.get_mut(usize::from(cell)) {
                    *count += 1;
                }
            }
            counts
                .chunks(width.max(1))
                .map(|row| {
                    row.iter()
                        .map(|&count| f64::from(count) / games.len() as f64)
                        .collect()
                })
                .collect()
        };
        self.placements = heat(|game| &game.fleet);
        self.first_shots = heat(|game| &game.opening);
    }

    /// The headline figures as labels and values, for the screen and for text alike.
    pub fn headlines(&self) -> Vec<(&'static str, String)> {
        let streak = format!(
            "{} {}, best {}",
            self.streak.abs(),
            if self.streak < 0 { "lost" } else { "won" },
            self.longest_streak
        );
        let best = self
            .best_game
            .as_ref()
            .map(|best| format!("{} shots, {}", best.shots, best.opponent));
        let lines = [
            ("Record", Some(self.record.to_string())),
            ("Streak", Some(streak)),
            ("Best game", best),
            (
                "Assisted",
                Some(self.assisted.to_string()).filter(|_| self.assisted != Record::default()),
            ),
            (
                "Hot-seat",
                Some(self.hotseat.to_string()).filter(|_| self.hotseat > 0),
            ),
        ];
        lines
            .into_iter()
            .filter_map(|(label, value)| Some((label, value?)))
            .collect()
    }
}

fn latest<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}

/// The finished, unassisted games of one's own under the rules played most.
fn usual_games(archive: &Archive) -> Vec<&Summary> {
    let mut by_rules: BTreeMap<&str, Vec<&Summary>> = BTreeMap::new();
    for game in archive
        .games
        .iter()
        .filter(|game| game.won.is_some() && !game.assisted && game.opponent != Opponent::HotSeat)
    {
        by_rules.entry(&game.play).or_default().push(game);
    }
    by_rules
        .into_values()
        .max_by_key(|games| (games.len(), games.last().map(|game| game.started)))
        .unwrap_or_default()
}
