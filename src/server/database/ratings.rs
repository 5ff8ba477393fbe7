//! Glicko-2 ratings. Each game is a rating period, and so is each few days without one.

use super::{AccountId, Database, Pairing};
use crate::club::Rating;
use crate::game::{BySide, Side};
use anyhow::Result;
use jiff::{SignedDuration, Timestamp};
use rusqlite::{Connection, OptionalExtension, Row};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// With periods of this length, the surest rating is provisional again after a year away.
const IDLE_PERIOD: SignedDuration = SignedDuration::from_hours(4 * 24);
/// The points of rating to one unit of Glicko-2's own scale, in which volatility is given.
const GLICKO_2_SCALE: f64 = 173.7178;

/// Glickman's step for a period with no game, taken for as many periods as have passed.
fn after_time_away(rating: Glicko2Rating, time_away: SignedDuration) -> Glicko2Rating {
    let periods = time_away.div_duration_f64(IDLE_PERIOD).max(0.0);
    let added_variance = periods * (rating.volatility * GLICKO_2_SCALE).powi(2);
    let deviation = (rating.deviation.powi(2) + added_variance).sqrt();
    Glicko2Rating {
        deviation: deviation.min(Glicko2Rating::new().deviation),
        ..rating
    }
}

fn glicko_in_row(row: &Row, now: Timestamp) -> rusqlite::Result<Glicko2Rating> {
    let stored = Glicko2Rating {
        rating: row.get("rating")?,
        deviation: row.get("deviation")?,
        volatility: row.get("volatility")?,
    };
    let seconds_away = now.as_second().saturating_sub(row.get("last_played")?);
    Ok(after_time_away(
        stored,
        SignedDuration::from_secs(seconds_away),
    ))
}

/// The rating in a row of `ratings`, allowing for the player's time away until `now`.
pub(super) fn rating_in_row(row: &Row, now: Timestamp) -> rusqlite::Result<Rating> {
    let glicko = glicko_in_row(row, now)?;
    Ok(Rating::new(glicko.rating, glicko.deviation))
}

fn glicko_of(
    connection: &Connection,
    account: AccountId,
    preset: &str,
    now: Timestamp,
) -> Result<Glicko2Rating> {
    let query = "SELECT * FROM ratings WHERE account = ? AND preset = ?";
    let found = connection.query_row(query, (account, preset), |row| glicko_in_row(row, now));
    Ok(found.optional()?.unwrap_or_default())
}

/// Rates a game, and gives the players' ratings before and after it.
pub(super) fn rate(
    connection: &Connection,
    terms: &Pairing,
    preset: &str,
    winner: Side,
    now: Timestamp,
) -> Result<[BySide<f64>; 2]> {
    let first = glicko_of(connection, terms.seats[0], preset, now)?;
    let second = glicko_of(connection, terms.seats[1], preset, now)?;
    let outcome = if winner == Side::One {
        Outcomes::WIN
    } else {
        Outcomes::LOSS
    };
    let new: [Glicko2Rating; 2] = glicko2(&first, &second, &outcome, &Glicko2Config::new()).into();
    for (account, new) in terms.seats.into_iter().zip(new) {
        connection.execute(
            "INSERT INTO ratings SELECT id, ?2, ?3, ?4, ?5, 1, ?6 FROM accounts WHERE id = ?1
                ON CONFLICT DO UPDATE
                SET rating = ?3, deviation = ?4, volatility = ?5, games = games + 1, last_played = ?6",
            (account, preset, new.rating, new.deviation, new.volatility, now.as_second()),
        )?;
    }
    Ok([[first, second], new].map(|[one, two]| BySide::new(one.rating, two.rating)))
}

impl Database {
    pub fn rating(&self, account: AccountId, preset: &str) -> Result<f64> {
        Ok(glicko_of(&self.lock(), account, preset, Timestamp::now())?.rating)
    }

    /// The account's rating for each preset that they have a rated game of.
    pub fn ratings(&self, account: AccountId) -> Result<Vec<(String, Rating)>> {
        let now = Timestamp::now();
        let connection = self.lock();
        let mut query = connection.prepare_cached("SELECT * FROM ratings WHERE account = ?")?;
        let read = |row: &Row| Ok((row.get("preset")?, rating_in_row(row, now)?));
        Ok(query
            .query_map([account], read)?
            .collect::<Result<_, _>>()?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SURE: Glicko2Rating = Glicko2Rating {
        rating: 1700.0,
        deviation: 60.0,
        volatility: 0.06,
    };

    #[test]
    fn time_away_is_so_many_periods_without_a_game() {
        let stepped = (0..10).fold(SURE, |rating, _| {
            skillratings::glicko2::decay_deviation(&rating)
        });
        let at_once = after_time_away(SURE, IDLE_PERIOD * 10);
        assert!((stepped.deviation - at_once.deviation).abs() < 1e-6);
        assert_eq!(at_once.rating, SURE.rating);
    }

    #[test]
    fn a_sure_rating_is_provisional_after_a_year_away_and_never_less_sure_than_a_new_one() {
        let after_days = |days: i64| {
            let rating = after_time_away(SURE, SignedDuration::from_hours(24 * days));
            Rating::new(rating.rating, rating.deviation)
        };
        assert!(!after_days(90).provisional && after_days(365).provisional);
        assert_eq!(after_days(36_500).deviation, 350.0);
        assert_eq!(after_days(-5).deviation, 60.0);
    }
}
