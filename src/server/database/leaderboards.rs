//! Who is best: by rating, and at a day's fleet.

use super::ratings::rating_in_row;
use super::{AccountId, Database};
use crate::club::{Contest, Leader, Score};
use anyhow::Result;
use jiff::Timestamp;
use rusqlite::Row;

const RATED: &str = "SELECT name, ratings.* FROM ratings JOIN accounts ON account = id
    WHERE preset = ? AND NOT is_banned ORDER BY lower_case_name";
const DAILY: &str =
    "SELECT name, daily_shots, daily_par FROM games JOIN accounts ON account = accounts.id
    WHERE daily_date = ? AND daily_par IS NOT NULL AND NOT is_banned AND NOT is_guest
    ORDER BY lower_case_name";

impl Database {
    /// A contest's players, the best first.
    pub fn leaders(&self, contest: &Contest, now: Timestamp) -> Result<Vec<Leader>> {
        let (query, key) = match contest {
            Contest::Rating(preset) => (RATED, preset.clone()),
            Contest::Daily(date) => (DAILY, date.to_string()),
        };
        let read = |row: &Row| {
            let score = match contest {
                Contest::Rating(_) => Score::Rating {
                    rating: rating_in_row(row, now)?,
                    games: row.get("games")?,
                },
                Contest::Daily(_) => Score::Daily {
                    shots: row.get("daily_shots")?,
                    par: row.get("daily_par")?,
                },
            };
            Ok((row.get("name")?, score))
        };
        let scores: Vec<(String, Score)> = self.readers.read(|connection| {
            let mut query = connection.prepare_cached(query)?;
            Ok(query.query_map([key], read)?.collect::<Result<_, _>>()?)
        })?;
        Ok(Leader::ranked(scores))
    }

    /// The account and the game of each ranked daily whose player left before its par was worked out.
    pub fn dailies_without_par(&self) -> Result<Vec<(AccountId, String)>> {
        self.readers.read(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT account, id FROM games WHERE daily_shots IS NOT NULL AND daily_par IS NULL",
            )?;
            let rows = query.query_map([], |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn set_daily_par(&self, account: AccountId, id: &str, par: usize) -> Result<()> {
        self.lock().execute(
            "UPDATE games SET daily_par = ? WHERE account = ? AND id = ?",
            (par as u32, account, id),
        )?;
        Ok(())
    }
}
