//! The record so far, worked out from the stored games. Its fields are those of `stats --json`.

use super::{Archive, Opponent, PairRecord, Progress, Rank, Ranking, Summary};
use crate::game::Gameplay;
use crate::model::Habit;
use crate::model::Level;
use jiff::Timestamp;
use serde::Serialize;
use std::collections::BTreeMap;
use strum::VariantArray;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Record {
    pub wins: usize,
    pub losses: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Pairing {
    /// A level's key, or `network`.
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
    #[serde(with = "crate::model::timestamp")]
    pub started: Timestamp,
}

/// A player's statistics. Assisted games count under `assisted` and hot-seat games under `hotseat`,
/// and neither count in `record`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Stats {
    /// The number of finished games.
    pub games: usize,
    #[serde(flatten)]
    pub record: Record,
    pub assisted: Record,
    pub hotseat: usize,
    pub unfinished: usize,
    /// Network games closed with no winner, or with a win that the opponent never proved.
    pub abandoned: usize,
    pub pairings: Vec<Pairing>,
    /// The people who have played each other at this keyboard.
    pub pairs: Vec<PairRecord>,
    /// The current run of wins, or of losses as a negative number.
    pub streak: isize,
    pub longest_streak: isize,
    /// The levels beaten at least once, the weakest first.
    pub levels_beaten: Vec<Level>,
    #[serde(flatten)]
    pub progress: Progress,
    /// How many sets of rules have been played. `last_game` is the id of the last game under
    /// `rules`.
    #[serde(skip)]
    pub rule_sets: usize,
    #[serde(skip)]
    pub last_game: Option<String>,
    /// The rules played most, unless others are asked for. Shots and cells cannot be compared
    /// across rules, so the best game, the rank and the charts are for these alone.
    pub rules: Option<String>,
    pub best_game: Option<BestGame>,
    pub rank: Option<Rank>,
    /// The games still needed for a rank. `None` if the player has one, or the rules have none.
    pub games_until_rank: Option<usize>,
    /// The shots of each of the latest wins, the oldest first.
    pub shots_to_win: Vec<usize>,
    pub accuracy: Vec<f64>,
    /// By row and column, the share of games with a ship there. `first_shots` has the same for
    /// opening shots.
    pub placements: Vec<Vec<f64>>,
    pub first_shots: Vec<Vec<f64>>,
    /// What the admiral has noticed.
    pub noticed: Vec<Habit>,
}

impl Record {
    pub fn is_empty(self) -> bool {
        self.wins + self.losses == 0
    }

    fn add(&mut self, won: bool) {
        if won {
            self.wins += 1;
        } else {
            self.losses += 1;
        }
    }
}

impl Stats {
    const WINS_CHARTED: usize = 60;
    /// How many games have their accuracy charted. Each costs a review the first time.
    const GAMES_GRADED: usize = 20;

    /// Works out the statistics. `rule_set` picks the rules to chart, from 0 for those played most.
    pub fn of(archive: &Archive, rule_set: usize) -> Self {
        let mut stats = Self::default();
        let mut pairings: BTreeMap<(Opponent, &str), Pairing> = BTreeMap::new();
        for game in archive.games.iter().filter(|game| game.is_in_statistics()) {
            let Some(won) = game.won else {
                if game.unfinished {
                    stats.unfinished += 1;
                } else {
                    stats.abandoned += 1;
                }
                continue;
            };
            stats.games += 1;
            if game.opponent == Opponent::HotSeat {
                stats.hotseat += 1;
                continue;
            }
            let pairing = pairings
                .entry((game.opponent, &game.rules))
                .or_insert_with(|| Pairing {
                    opponent: game.opponent.to_string(),
                    rules: game.rules.clone(),
                    record: Record::default(),
                    assisted: Record::default(),
                });
            if game.assisted {
                pairing.assisted.add(won);
                stats.assisted.add(won);
                continue;
            }
            pairing.record.add(won);
            stats.record.add(won);
            stats.streak = if won {
                stats.streak.max(0) + 1
            } else {
                stats.streak.min(0) - 1
            };
            stats.longest_streak = stats.longest_streak.max(stats.streak);
        }
        stats.pairings = pairings.into_values().collect();
        stats.pairs = PairRecord::of_each_pair(&archive.games);
        let has_beaten = |level: &Level| {
            archive
                .games
                .iter()
                .any(|game| game.is_unaided_win_against(*level))
        };
        stats.levels_beaten = Level::VARIANTS.iter().copied().filter(has_beaten).collect();
        let by_rules = games_by_rules(archive);
        stats.rule_sets = by_rules.len();
        stats.add_trends(by_rules.get(rule_set).map_or(&[], Vec::as_slice));
        stats
    }

    /// The games whose accuracy is charted.
    pub fn graded(archive: &Archive, rule_set: usize) -> Vec<&Summary> {
        let games = games_by_rules(archive)
            .into_iter()
            .nth(rule_set)
            .unwrap_or_default();
        latest(&games, Self::GAMES_GRADED).to_vec()
    }

    fn add_trends(&mut self, games: &[&Summary]) {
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
            .filter_map(|game| Some(game.grading.as_ref()?.accuracy))
            .collect();
        self.last_game = Some(last.id.clone());
        match Ranking::of(games) {
            Ranking::Unranked => {}
            Ranking::GamesToGo(games) => self.games_until_rank = Some(games),
            Ranking::Ranked(rank) => self.rank = Some(rank),
        }
        self.placements = share_by_cell(games, &last.gameplay, |game| &game.fleet);
        self.first_shots = share_by_cell(games, &last.gameplay, |game| &game.opening);
    }
}

fn latest<T>(items: &[T], count: usize) -> &[T] {
    &items[items.len().saturating_sub(count)..]
}

/// By row and column, the share of the games whose `cells` include that one.
fn share_by_cell(
    games: &[&Summary],
    gameplay: &Gameplay,
    cells: fn(&Summary) -> &[u16],
) -> Vec<Vec<f64>> {
    let mut counts = vec![0_u32; gameplay.width * gameplay.height];
    for &cell in games.iter().flat_map(|game| cells(game)) {
        if let Some(count) = counts.get_mut(usize::from(cell)) {
            *count += 1;
        }
    }
    let share = |&count: &u32| f64::from(count) / games.len() as f64;
    let rows = counts.chunks(gameplay.width.max(1));
    rows.map(|row| row.iter().map(share).collect()).collect()
}

/// The finished, unassisted games of one's own under each set of rules, the most played first.
fn games_by_rules(archive: &Archive) -> Vec<Vec<&Summary>> {
    let mut by_gameplay: Vec<Vec<&Summary>> = Vec::new();
    for game in &archive.games {
        if !game.counts() {
            continue;
        }
        match by_gameplay
            .iter_mut()
            .find(|alike| alike[0].gameplay == game.gameplay)
        {
            Some(alike) => alike.push(game),
            None => by_gameplay.push(vec![game]),
        }
    }
    by_gameplay.sort_by_key(|games| (games.len(), games.last().map(|game| game.started)));
    by_gameplay.reverse();
    by_gameplay
}
