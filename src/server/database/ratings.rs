//! Glicko-2 ratings, with each game as a rating period, and the leaderboards.

use super::{AccountId, Database, Terms};
use crate::game::Side;
use crate::model::{Contest, Leader, Score};
use anyhow::Result;
use jiff::civil::Date;
use rusqlite::{Connection, OptionalExtension, Row};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

fn rating_of(connection: &Connection, account: AccountId, preset: &str) -> Result<Glicko2Rating> {
    let query =
        "SELECT rating, deviation, volatility FROM ratings WHERE account = ? AND preset = ?";
    let read = |row: &Row| {
        Ok(Glicko2Rating {
            rating: row.get(0)?,
            deviation: row.get(1)?,
            volatility: row.get(2)?,
        })
    };
    Ok(connection
        .query_row(query, (account, preset), read)
        .optional()?
        .unwrap_or_default())
}

/// Gives the new ratings, by side.
pub(super) fn rate(connection: &Connection, terms: &Terms, winner: Side) -> Result<[f64; 2]> {
    let first = rating_of(connection, terms.seats[0], &terms.preset)?;
    let second = rating_of(connection, terms.seats[1], &terms.preset)?;
    let outcome = if winner == Side::One {
        Outcomes::WIN
    } else {
        Outcomes::LOSS
    };
    let new: [Glicko2Rating; 2] = glicko2(&first, &second, &outcome, &Glicko2Config::new()).into();
    for (account, new) in terms.seats.into_iter().zip(new) {
        connection.execute(
            "INSERT INTO ratings SELECT id, ?2, ?3, ?4, ?5, 1 FROM accounts WHERE id = ?1
                ON CONFLICT DO UPDATE SET rating = ?3, deviation = ?4, volatility = ?5, games = games + 1",
            (account, &terms.preset, new.rating, new.deviation, new.volatility),
        )?;
    }
    Ok(new.map(|it| it.rating))
}

impl Database {
    pub fn rating(&self, account: AccountId, preset: &str) -> Result<f64> {
        Ok(rating_of(&self.lock(), account, preset)?.rating)
    }

    /// For each preset that they have a rated game of.
    pub fn ratings(&self, account: AccountId) -> Result<Vec<(String, f64)>> {
        let connection = self.lock();
        let mut query =
            connection.prepare_cached("SELECT preset, rating FROM ratings WHERE account = ?")?;
        Ok(query
            .query_map([account], |row| row.try_into())?
            .collect::<Result<_, _>>()?)
    }

    /// The best first.
    pub fn leaders(&self, contest: &Contest, today: Date) -> Result<Vec<Leader>> {
        const RATED: &str = "SELECT name, rating, games FROM ratings JOIN accounts ON account = id
            WHERE preset = ? AND NOT is_banned ORDER BY rating DESC, lower_case_name";
        const DAILY: &str =
            "SELECT name, daily_shots FROM games JOIN accounts ON account = accounts.id
            WHERE daily_date = ? AND daily_shots IS NOT NULL AND NOT is_banned AND NOT is_guest
            ORDER BY daily_shots, lower_case_name";
        let (query, key) = match contest {
            Contest::Rating(preset) => (RATED, preset.clone()),
            Contest::Daily => (DAILY, today.to_string()),
        };
        let read = |row: &Row| {
            let score = match contest {
                Contest::Rating(_) => Score::Rating {
                    rating: row.get(1)?,
                    games: row.get(2)?,
                },
                Contest::Daily => Score::Daily { shots: row.get(1)? },
            };
            Ok(Leader {
                name: row.get(0)?,
                score,
            })
        };
        let connection = self.lock();
        Ok(connection
            .prepare_cached(query)?
            .query_map([key], read)?
            .collect::<Result<_, _>>()?)
    }
}
