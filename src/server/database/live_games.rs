//! The refereed games under way, and the one step that ends each.

use super::logbooks::PreparedGame;
use super::{AccountId, Database, TournamentId, ratings, results};
use crate::game::Side;
use crate::model::{PostResult, Referee, TimeControl};
use crate::store::{read_game, write_game};
use anyhow::{Result, ensure};
use jiff::{SignedDuration, Timestamp};
use rusqlite::Row;
use serde::{Deserialize, Serialize};

/// Who plays a refereed game, and how.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The account on each side.
    pub seats: [AccountId; 2],
    pub is_public: bool,
    pub timing: Timing,
    pub tournament: Option<TournamentId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Timing {
    Live(TimeControl),
    /// Each part has so many days, and the one being played must be done by the deadline.
    Post {
        days: u8,
        deadline: Timestamp,
    },
}

impl Timing {
    pub fn time_for_a_part(days: u8) -> SignedDuration {
        SignedDuration::from_hours(24 * i64::from(days))
    }
}

impl Pairing {
    pub fn account_at(&self, side: Side) -> AccountId {
        self.seats[side as usize]
    }
}

fn live_game_in_row(id: &str, row: &Row) -> Result<(Referee, Pairing)> {
    let game = read_game(id, &row.get::<_, String>("text")?)?;
    let terms = Pairing {
        seats: [row.get("first_seat")?, row.get("second_seat")?],
        is_public: row.get("is_public")?,
        tournament: row.get("tournament")?,
        timing: serde_json::from_str(&row.get::<_, String>("timing")?)?,
    };
    let first_hunt: Option<String> = row.get("first_hunt")?;
    let first_hunt = first_hunt.map(|text| read_game(id, &text)).transpose()?;
    Ok((Referee::with_first_hunt(game, first_hunt), terms))
}

impl Database {
    pub fn save_live_game(&self, referee: &Referee, terms: &Pairing) -> Result<()> {
        let game = referee.game();
        let text = write_game(game)?;
        let first_hunt = referee.first_hunt().map(write_game).transpose()?;
        let timing = serde_json::to_string(&terms.timing)?;
        let connection = self.lock();
        let mut insert = connection
            .prepare_cached("INSERT OR REPLACE INTO live_games VALUES (?, ?, ?, ?, ?, ?, ?, ?)")?;
        let [first, second] = terms.seats;
        insert.execute((
            &game.id,
            first,
            second,
            terms.is_public,
            text,
            timing,
            terms.tournament,
            first_hunt,
        ))?;
        Ok(())
    }

    /// One that cannot be read is logged, and left as it is.
    pub fn live_games(&self) -> Result<Vec<(Referee, Pairing)>> {
        let connection = self.lock();
        let mut query = connection.prepare("SELECT * FROM live_games")?;
        let mut rows = query.query([])?;
        let mut games: Vec<(Referee, Pairing)> = Vec::new();
        while let Some(row) = rows.next()? {
            let id: String = row.get("id")?;
            match live_game_in_row(&id, row) {
                Ok(game) => games.push(game),
                Err(error) => tracing::error!(game = id, "cannot be read: {error}"),
            }
        }
        Ok(games)
    }

    /// Takes a game that is over off the list, rates it and puts it in both logbooks, all or none.
    /// The one transaction makes a result count exactly once.
    pub fn settle(&self, referee: &mut Referee, terms: &Pairing) -> Result<()> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        let was_live =
            transaction.execute("DELETE FROM live_games WHERE id = ?", [&referee.game().id])? == 1;
        ensure!(was_live, "that game is settled already");
        if let Some(winner) = referee
            .game()
            .winner()
            .filter(|_| referee.game().is_rated())
        {
            let preset = referee.game().rules().lower_case_name();
            let [before, after] =
                ratings::rate(&transaction, terms, &preset, winner, Timestamp::now())?;
            referee.set_ratings(before, after);
        }
        if let Some(winner) = referee.game().winner() {
            results::file(&transaction, referee.game(), terms, winner)?;
        }
        if referee.game().is_worth_keeping() {
            for side in Side::BOTH {
                let entry = PreparedGame::of(&referee.copy_for_seat(side, 0))?;
                let opponent = terms.account_at(side.other());
                entry.insert(&transaction, terms.account_at(side), Some(opponent))?;
                if referee.game().is_by_post() {
                    let insert = "INSERT INTO post_results SELECT id, ? FROM accounts WHERE id = ?";
                    transaction.execute(insert, (&referee.game().id, terms.account_at(side)))?;
                }
            }
        }
        Ok(transaction.commit()?)
    }

    /// Each is given only once.
    pub fn take_post_results(&self, account: AccountId) -> Result<Vec<PostResult>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(
            "SELECT game, coalesce(name, summary ->> '$.names[1]'), summary ->> '$.won'
                FROM post_results
                CROSS JOIN games ON games.account = post_results.account AND games.id = game
                LEFT JOIN accounts ON opponent = accounts.id
                WHERE post_results.account = ? AND summary ->> '$.won' IS NOT NULL",
        )?;
        let read = |row: &Row| {
            let (id, opponent, is_won) = row.try_into()?;
            Ok(PostResult {
                id,
                opponent,
                is_won,
            })
        };
        let results: Vec<PostResult> = query
            .query_map([account], read)?
            .collect::<Result<_, _>>()?;
        if !results.is_empty() {
            connection.execute("DELETE FROM post_results WHERE account = ?", [account])?;
        }
        Ok(results)
    }
}
