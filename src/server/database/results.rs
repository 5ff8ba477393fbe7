//! Who beat whom.

use super::migrations::require_version;
use super::{AccountId, Database, Pairing, TournamentId};
use crate::club::{FORMER_PLAYER, GameRecord, Refusal};
use crate::game::Side;
use crate::model::Game;
use crate::text::{comparable, excerpt};
use anyhow::{Result, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension, Row, ToSql};

const FIRST_VERSION_WITH_RESULTS: usize = 3;
const MAX_FOR_A_VISITOR: i64 = 5000;

/// The query for a list, which one of the conditions below follows. `record_in_row` reads its columns
/// by their order.
const LIST: &str = "SELECT number, ended, coalesce(winners.name, guest_winner),
        coalesce(losers.name, guest_loser), rules, results.is_rated, tournaments.name, is_void
    FROM results LEFT JOIN tournaments ON tournament = tournaments.id
    LEFT JOIN accounts AS winners ON winner = winners.id LEFT JOIN accounts AS losers ON loser = losers.id
    WHERE (is_public OR :is_operator OR :reader IN (winner, loser)) AND";
/// The indexes find these, however many of the other results are private.
const PUBLIC_OR_READERS: &str = "number IN (
    SELECT * FROM (SELECT number FROM results WHERE is_public ORDER BY number DESC LIMIT :limit)
    UNION ALL SELECT number FROM results WHERE winner = :reader
    UNION ALL SELECT number FROM results WHERE loser = :reader)";
const OF_A_NAME: &str = "number IN (
    SELECT number FROM results WHERE winner = :account
    UNION ALL SELECT number FROM results WHERE loser = :account
    UNION ALL SELECT number FROM results WHERE guest_winner = :name COLLATE NOCASE
    UNION ALL SELECT number FROM results WHERE guest_loser = :name COLLATE NOCASE
    UNION ALL SELECT number FROM results WHERE tournament = :tournament)";
const OF_A_TOURNAMENT: &str = "tournament = :tournament";

/// Which results are asked for.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Selection {
    All,
    /// The results of the player, and of the latest tournament, with this name.
    Named(String),
    Tournament(TournamentId),
}

/// Who asks for the results. This decides which private games are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
            VALUES (?1, unixepoch(), ?2, ?3,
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
    let (number, ended, winner, loser, rules, rated, tournament, void) = row.try_into()?;
    let or_former = |name: Option<String>| name.unwrap_or_else(|| FORMER_PLAYER.into());
    Ok(GameRecord {
        ended: Timestamp::from_second(ended)?,
        winner: or_former(winner),
        loser: or_former(loser),
        rules,
        rated,
        tournament,
        void,
        number,
    })
}

/// `parameters` are those of the condition.
fn list(
    connection: &Connection,
    condition: &str,
    parameters: &[(&str, &dyn ToSql)],
    reader: Reader,
    most: i64,
) -> Result<Vec<GameRecord>> {
    let (account, limit) = match reader {
        Reader::Visitor(account) => (account, most.min(MAX_FOR_A_VISITOR)),
        Reader::Operator => (None, most),
    };
    let is_operator = reader == Reader::Operator;
    let mut all_parameters: Vec<(&str, &dyn ToSql)> = vec![
        (":is_operator", &is_operator),
        (":reader", &account),
        (":limit", &limit),
    ];
    all_parameters.extend(parameters);
    connection
        .prepare_cached(&format!(
            "{LIST} {condition} ORDER BY number DESC LIMIT :limit"
        ))?
        .query_and_then(&*all_parameters, record_in_row)?
        .collect()
}

fn list_by_name(
    connection: &Connection,
    name: &str,
    reader: Reader,
    most: i64,
) -> Result<Vec<GameRecord>> {
    let key = comparable(name.trim());
    let id_in = |table: &str| -> rusqlite::Result<Option<i64>> {
        let query = format!("SELECT id FROM {table} WHERE lower_case_name = ? ORDER BY id DESC");
        let found = connection.query_row(&query, [&key], |row| row.get(0));
        found.optional()
    };
    let account = id_in("accounts")?;
    let tournament = id_in("tournaments")?;
    let parameters: [(&str, &dyn ToSql); 3] = [
        (":account", &account),
        (":tournament", &tournament),
        (":name", &key),
    ];
    let records = list(connection, OF_A_NAME, &parameters, reader, most)?;
    ensure!(
        account.is_some() || tournament.is_some() || !records.is_empty(),
        Refusal::NoSuchPlayerOrTournament {
            name: excerpt(name)
        }
    );
    Ok(records)
}

impl Database {
    pub fn result_number(&self, game_id: &str) -> Result<Option<i64>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached("SELECT number FROM results WHERE game = ?")?;
        Ok(query.query_row([game_id], |row| row.get(0)).optional()?)
    }

    /// The selected results, the latest first.
    pub fn results(
        &self,
        selection: &Selection,
        reader: Reader,
        most: i64,
    ) -> Result<Vec<GameRecord>> {
        self.readers.read(|connection| {
            require_version(connection, FIRST_VERSION_WITH_RESULTS)?;
            match (selection, reader) {
                (Selection::All, Reader::Operator) => list(connection, "true", &[], reader, most),
                (Selection::All, _) => list(connection, PUBLIC_OR_READERS, &[], reader, most),
                (Selection::Named(name), _) => list_by_name(connection, name, reader, most),
                (Selection::Tournament(id), _) => {
                    let parameters: [(&str, &dyn ToSql); 1] = [(":tournament", id)];
                    list(connection, OF_A_TOURNAMENT, &parameters, reader, most)
                }
            }
        })
    }
}
