//! Who beat whom.

use super::erasure::FORMER_PLAYER;
use super::{AccountId, Database, Pairing, version_of};
use crate::game::Side;
use crate::model::{Game, GameRecord};
use crate::text::{comparable, excerpt};
use anyhow::{Result, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, Row, named_params};

const FIRST_VERSION_WITH_RESULTS: usize = 3;
/// The most that a visitor gets, as nobody else can use the database meanwhile.
const MAX_FOR_A_VISITOR: i64 = 5000;

const LIST: &str = "SELECT results.*, tournaments.name AS tournament_name,
        coalesce(winners.name, guest_winner, :former) AS winner_name,
        coalesce(losers.name, guest_loser, :former) AS loser_name
    FROM results LEFT JOIN tournaments ON tournament = tournaments.id
    LEFT JOIN accounts AS winners ON winner = winners.id LEFT JOIN accounts AS losers ON loser = losers.id
    WHERE (is_public OR :is_operator OR :reader IN (winner, loser))
        AND (:name IS NULL
            OR :name IN (winners.lower_case_name, losers.lower_case_name, lower(guest_winner), lower(guest_loser))
            OR tournament = (SELECT max(id) FROM tournaments WHERE lower_case_name = :name))
    ORDER BY number DESC LIMIT :limit";

/// Who asks for the results, which decides the private games that are among them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reader {
    Visitor(Option<AccountId>),
    Operator,
}

pub(super) fn file(
    connection: &Connection,
    game: &Game,
    terms: &Pairing,
    winner: Side,
) -> Result<()> {
    let mut insert = connection.prepare_cached(
        "INSERT INTO results (game, ended, winner, loser, guest_winner, guest_loser, rules, is_rated, is_public, tournament)
            VALUES (?1, unixepoch(), (SELECT id FROM accounts WHERE id = ?2), (SELECT id FROM accounts WHERE id = ?3),
                (SELECT name FROM accounts WHERE id = ?2 AND is_guest), (SELECT name FROM accounts WHERE id = ?3 AND is_guest),
                ?4, ?5, ?6, ?7)",
    )?;
    insert.execute((
        &game.id,
        terms.account_at(winner),
        terms.account_at(winner.other()),
        game.rules().lower_case_name(),
        game.is_rated(),
        terms.is_public,
        terms.tournament,
    ))?;
    Ok(())
}

fn record_in_row(row: &Row) -> Result<GameRecord> {
    Ok(GameRecord {
        ended: Timestamp::from_second(row.get("ended")?)?,
        winner: row.get("winner_name")?,
        loser: row.get("loser_name")?,
        rules: row.get("rules")?,
        rated: row.get("is_rated")?,
        tournament: row.get("tournament_name")?,
        void: row.get("is_void")?,
        number: row.get("number")?,
    })
}

impl Database {
    pub fn has_result(&self, game_id: &str) -> Result<bool> {
        let connection = self.lock();
        let mut query = connection.prepare_cached("SELECT 1 FROM results WHERE game = ?")?;
        Ok(query.exists([game_id])?)
    }

    /// The latest first. With a name, they are those of that player or tournament.
    pub fn results(
        &self,
        name: Option<&str>,
        reader: Reader,
        most: i64,
    ) -> Result<Vec<GameRecord>> {
        let connection = self.lock();
        ensure!(
            version_of(&connection)? >= FIRST_VERSION_WITH_RESULTS,
            "this database is from an earlier release; start the server once to upgrade it"
        );
        let key = name.map(|name| comparable(name.trim()));
        let (account, limit) = match reader {
            Reader::Visitor(account) => (account, most.min(MAX_FOR_A_VISITOR)),
            Reader::Operator => (None, most),
        };
        let parameters = named_params! {
            ":former": FORMER_PLAYER,
            ":is_operator": reader == Reader::Operator,
            ":reader": account,
            ":name": key,
            ":limit": limit,
        };
        let mut query = connection.prepare_cached(LIST)?;
        let records: Vec<GameRecord> = query
            .query_and_then(parameters, record_in_row)?
            .collect::<Result<_>>()?;
        if let Some(name) = name.filter(|_| records.is_empty()) {
            let query = "SELECT 1 FROM accounts WHERE lower_case_name = ?1 UNION SELECT 1 FROM tournaments WHERE lower_case_name = ?1";
            ensure!(
                connection.prepare(query)?.exists([key])?,
                "no player and no tournament is called \"{}\"",
                excerpt(name)
            );
        }
        Ok(records)
    }
}
