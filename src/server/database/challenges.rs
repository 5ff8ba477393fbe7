//! Who set each challenge, and how others did at it.

use super::{Account, AccountId, Database};
use crate::model::{ChallengeResult, Game, View};
use crate::store::{read_game, write_game};
use crate::words;
use anyhow::{Context, Result};
use rusqlite::{Connection, OptionalExtension, Row};

/// Of each setter's, the oldest past these are dropped.
const MAX_CHALLENGES: u32 = 200;
const MAX_RESULTS: u32 = 30;

pub(super) fn setter_of(connection: &Connection, id: &str) -> Result<Option<Account>> {
    let mut query = connection.prepare_cached(
        "SELECT accounts.* FROM challenges JOIN accounts ON setter = accounts.id WHERE challenges.id = ?",
    )?;
    Ok(query.query_row([id], Account::in_row).optional()?)
}

impl Database {
    /// Two people can hide the same small fleet, and it is then the later one's. Someone who has
    /// hunted it cannot take it over.
    pub fn set_challenge(&self, setter: AccountId, id: &str) -> Result<()> {
        let connection = self.lock();
        connection.execute(
            "INSERT OR REPLACE INTO challenges SELECT ?1, ?2
                WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = ?1 AND account = ?2)",
            (id, setter),
        )?;
        connection.execute(
            "DELETE FROM challenges WHERE rowid IN
                (SELECT rowid FROM challenges WHERE setter = ? ORDER BY rowid DESC LIMIT -1 OFFSET ?)",
            (setter, MAX_CHALLENGES),
        )?;
        Ok(())
    }

    pub fn challenge_setter(&self, id: &str) -> Result<Option<Account>> {
        setter_of(&self.lock(), id)
    }

    /// Gives the setter, if the game is a finished first try at someone else's challenge.
    pub fn file_challenge_result(
        &self,
        hunter: AccountId,
        game: &Game,
    ) -> Result<Option<AccountId>> {
        if game.is_unfinished() || game.hunt().is_none() {
            return Ok(None);
        }
        let text = write_game(game)?;
        let view = View::for_replay(game);
        let score = words::running_score(&view, view.battle.volleys().len());
        let connection = self.lock();
        let Some(setter) = setter_of(&connection, &game.id)?.filter(|it| it.id != hunter) else {
            return Ok(None);
        };
        // A game is saved again if its par comes after its end.
        connection.execute(
            "INSERT INTO challenge_results (setter, hunter, id, hunter_name, rules, score, sank_all, text)
                SELECT ?1, iif(is_guest, NULL, id), ?3, name, ?4, ?5, ?6, ?7 FROM accounts WHERE id = ?2
                ON CONFLICT DO UPDATE SET score = ?5, text = ?7",
            (setter.id, hunter, &game.id, game.rules().name(), score, !view.is_forfeited(), text),
        )?;
        connection.execute(
            "DELETE FROM challenge_results WHERE number IN (SELECT number FROM challenge_results
                WHERE setter = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
            (setter.id, MAX_RESULTS),
        )?;
        Ok(Some(setter.id))
    }

    /// The newest first.
    pub fn challenge_results(&self, setter: AccountId) -> Result<Vec<ChallengeResult>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(
            "SELECT * FROM challenge_results WHERE setter = ? ORDER BY number DESC",
        )?;
        let read = |row: &Row| {
            Ok(ChallengeResult {
                number: row.get("number")?,
                hunter: row.get("hunter_name")?,
                rules: row.get("rules")?,
                score: row.get("score")?,
                sank_all: row.get("sank_all")?,
                is_new: row.get("is_new")?,
            })
        };
        Ok(query.query_map([setter], read)?.collect::<Result<_, _>>()?)
    }

    /// It is no longer new afterwards.
    pub fn open_challenge_result(&self, setter: AccountId, number: i64) -> Result<Game> {
        let update = "UPDATE challenge_results SET is_new = 0 WHERE setter = ? AND number = ? RETURNING id, text";
        let (id, text): (String, String) = self
            .lock()
            .query_row(update, (setter, number), |row| row.try_into())
            .optional()?
            .context("that hunt is no longer kept")?;
        Ok(read_game(&id, &text)?)
    }
}
