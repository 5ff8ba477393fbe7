//! Who set each challenge, and how others did at it.

use super::{Account, AccountId, Database};
use crate::club::{ChallengeResult, Refusal};
use crate::game::Side;
use crate::model::{Game, HuntScore, View};
use crate::store::{read_game, write_game};
use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, OptionalExtension, Row};

/// The most challenges that are kept for one setter. The oldest past these are dropped.
const MAX_CHALLENGES: u32 = 200;
const MAX_RESULTS: u32 = 30;

pub(super) fn setter_of(connection: &Connection, id: &str) -> Result<Option<Account>> {
    let mut query = connection.prepare_cached(
        "SELECT accounts.* FROM challenges JOIN accounts ON setter = accounts.id WHERE challenges.id = ?",
    )?;
    Ok(query.query_row([id], Account::in_row).optional()?)
}

/// The number of the hunter's first try. A guest is known only by name.
fn first_try(
    connection: &Connection,
    setter: AccountId,
    id: &str,
    hunter: AccountId,
) -> Result<Option<i64>> {
    let mut query = connection.prepare_cached(
        "SELECT number FROM challenge_results WHERE setter = ?1 AND id = ?2
            AND (hunter = ?3 OR guest_name = (SELECT name FROM accounts WHERE id = ?3 AND is_guest))",
    )?;
    let number = query.query_row((setter, id, hunter), |row| row.get(0));
    Ok(number.optional()?)
}

fn result_in_row(row: &Row) -> Result<ChallengeResult> {
    let score = HuntScore {
        turns: row.get::<_, u32>("turns")? as usize,
        par: row.get::<_, Option<u32>>("par")?.map(|par| par as usize),
        unit: row.get::<_, String>("unit")?.parse()?,
    };
    Ok(ChallengeResult {
        number: row.get("number")?,
        hunter: row.get("hunter_name")?,
        rules: row.get("rules")?,
        score,
        sank_all: row.get("sank_all")?,
        is_new: row.get("is_new")?,
    })
}

impl Database {
    /// Records who set a challenge. A fleet stays its first setter's, so that nobody can take its results.
    pub fn set_challenge(&self, setter: AccountId, id: &str) -> Result<()> {
        let connection = self.lock();
        let is_free = setter_of(&connection, id)?.is_none_or(|first| first.id == setter);
        ensure!(is_free, Refusal::FleetAlreadySet);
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

    /// Stores the result and gives the setter, if the game is a finished first try at someone else's
    /// challenge.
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
        let score = view.hunt_score();
        let turns = score.turns as u32;
        let par = score.par.map(|par| par as u32);
        let connection = self.lock();
        let Some(setter) = setter_of(&connection, &game.id)?.filter(|it| it.id != hunter) else {
            return Ok(None);
        };
        if let Some(number) = first_try(&connection, setter.id, &game.id, hunter)? {
            // A game is saved again if its par comes after its end. Nothing else can change.
            let add_par = "UPDATE challenge_results SET par = ?, text = ?
                WHERE number = ? AND par IS NULL AND turns = ?";
            connection.execute(add_par, (par, text, number, turns))?;
            return Ok(Some(setter.id));
        }
        let insert = "INSERT INTO challenge_results
                (setter, hunter, guest_name, id, rules, turns, par, unit, sank_all, text)
            SELECT ?1, iif(is_guest, NULL, id), iif(is_guest, name, NULL), ?3, ?4, ?5, ?6, ?7, ?8, ?9
            FROM accounts WHERE id = ?2";
        let values = (
            setter.id,
            hunter,
            &game.id,
            game.rules().name(),
            turns,
            par,
            <&str>::from(score.unit),
            !view.is_forfeited(),
            text,
        );
        connection.execute(insert, values)?;
        connection.execute(
            "DELETE FROM challenge_results WHERE number IN (SELECT number FROM challenge_results
                WHERE setter = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
            (setter.id, MAX_RESULTS),
        )?;
        Ok(Some(setter.id))
    }

    /// The tries at a setter's challenges, the newest first.
    pub fn challenge_results(&self, setter: AccountId) -> Result<Vec<ChallengeResult>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(
            "SELECT number, coalesce(name, guest_name) AS hunter_name, rules, turns, par, unit, sank_all, is_new
                FROM challenge_results LEFT JOIN accounts ON hunter = accounts.id
                WHERE setter = ? ORDER BY number DESC",
        )?;
        query.query_and_then([setter], result_in_row)?.collect()
    }

    /// The hunt, with the names that both players have now. It is no longer new afterwards.
    pub fn open_challenge_result(&self, setter: AccountId, number: i64) -> Result<Game> {
        let update = "UPDATE challenge_results SET is_new = 0 WHERE setter = ? AND number = ?
            RETURNING id, text, coalesce((SELECT name FROM accounts WHERE accounts.id = hunter), guest_name),
                (SELECT name FROM accounts WHERE accounts.id = setter)";
        let (id, text, hunters_name, setters_name): (String, String, String, String) = self
            .lock()
            .query_row(update, (setter, number), |row| row.try_into())
            .optional()?
            .context(Refusal::HuntNotKept)?;
        let mut game = read_game(&id, &text)?;
        game.rename(Side::One, &hunters_name);
        game.rename(Side::Two, &setters_name);
        Ok(game)
    }
}
