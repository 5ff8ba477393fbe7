//! Each visitor's games and documents.

use super::challenges::setter_of;
use super::{AccountId, Database};
use crate::club::{FORMER_PLAYER, Refusal};
use crate::game::Side;
use crate::history::{Archive, Summary};
use crate::model::{Game, HuntTarget, Mode};
use crate::store::{read_game, write_game};
use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use std::collections::HashMap;

pub const SETTINGS_DOCUMENT: &str = "config.toml";

/// A game made ready to store, before the database is locked.
pub(super) struct PreparedGame {
    summary: Summary,
    text: String,
    is_unplayed: bool,
    daily_date: Option<String>,
    par: Option<u32>,
}

impl PreparedGame {
    pub fn of(game: &Game) -> Result<Self> {
        Ok(Self {
            summary: Summary::of(game, Timestamp::now(), 0),
            text: write_game(game)?,
            is_unplayed: game.is_unplayed(),
            daily_date: game
                .hunt()
                .and_then(|hunt| hunt.counted_day())
                .map(|day| day.to_string()),
            par: game.hunt().and_then(|hunt| hunt.par).map(|par| par as u32),
        })
    }

    /// Writes the game to the account's logbook, unless the account has been deleted.
    pub fn insert(
        &self,
        connection: &Connection,
        account: AccountId,
        opponent: Option<AccountId>,
    ) -> Result<()> {
        let mut insert = connection.prepare_cached(
            "INSERT OR REPLACE INTO games
                (account, id, is_unplayed, daily_date, daily_shots, daily_par, summary, text, opponent)
                SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9 FROM accounts WHERE id = ?1",
        )?;
        let summary = &self.summary;
        let is_ranked = self.daily_date.is_some() && summary.sank_all;
        insert.execute((
            account,
            &summary.id,
            self.is_unplayed,
            &self.daily_date,
            is_ranked.then_some(summary.shots as u32),
            self.par.filter(|_| is_ranked),
            serde_json::to_string(summary)?,
            &self.text,
            opponent,
        ))?;
        Ok(())
    }
}

/// Dailies, missions and games between people are filed however full the logbook is.
fn needs_room(game: &Game) -> bool {
    match &game.mode {
        Mode::Computer(..) => game.mission.is_none(),
        Mode::Hunt(hunt) => hunt.target == HuntTarget::Challenge,
        Mode::HotSeat(_) | Mode::Network(_) | Mode::Refereed(_) => false,
    }
}

fn has_game(connection: &Connection, account: AccountId, id: &str) -> Result<bool> {
    let mut query =
        connection.prepare_cached("SELECT 1 FROM games WHERE account = ? AND id = ?")?;
    Ok(query.exists((account, id))?)
}

/// The account whose name is in a hunt of their challenge, if it is still there.
fn setter_named_in(
    connection: &Connection,
    account: AccountId,
    id: &str,
) -> Result<Option<AccountId>> {
    let mut query = connection.prepare_cached(
        "SELECT opponent FROM games JOIN accounts ON opponent = accounts.id
            WHERE account = ? AND games.id = ?",
    )?;
    match query
        .query_row((account, id), |row| row.get(0))
        .optional()?
    {
        Some(setter) => Ok(Some(setter)),
        None => Ok(setter_of(connection, id)?.map(|setter| setter.id)),
    }
}

/// A row of a logbook, without its game.
struct StoredSummary {
    id: String,
    json: String,
    grading: Option<String>,
    /// The opponent's present name, if they have an account.
    opponents_name: Option<String>,
}

impl Database {
    /// Saves a game in the account's logbook. A full logbook refuses only a game's first save.
    /// `is_allowed` is called with the database locked.
    pub fn save_game(
        &self,
        account: AccountId,
        game: &Game,
        is_allowed: impl Fn() -> bool,
    ) -> Result<()> {
        let entry = PreparedGame::of(game)?;
        let connection = self.lock();
        ensure!(is_allowed(), Refusal::InUseElsewhere);
        if needs_room(game) && !has_game(&connection, account, &game.id)? {
            let query = "SELECT count(*) FROM games WHERE account = ?";
            let games: u32 = connection.query_row(query, [account], |row| row.get(0))?;
            ensure!(
                games < self.max_games,
                Refusal::LogbookFull {
                    count: self.max_games
                }
            );
        }
        if game.challenge_setter().is_none() {
            return entry.insert(&connection, account, None);
        }
        if let Some(setter) = setter_named_in(&connection, account, &game.id)? {
            return entry.insert(&connection, account, Some(setter));
        }
        // The setter's account was deleted during the hunt, so their name must not come back.
        let mut game = game.clone();
        game.rename(Side::Two, FORMER_PLAYER);
        PreparedGame::of(&game)?.insert(&connection, account, None)
    }

    pub fn has_game(&self, account: AccountId, id: &str) -> Result<bool> {
        self.readers
            .read(|connection| has_game(connection, account, id))
    }

    pub fn has_finished_a_game(&self, account: AccountId) -> Result<bool> {
        self.readers.read(|connection| {
            let query = "SELECT 1 FROM games WHERE account = ? AND NOT summary ->> '$.unfinished'";
            Ok(connection.prepare_cached(query)?.exists([account])?)
        })
    }

    /// The game, with the name that the opponent has now.
    pub fn game(&self, account: AccountId, id: &str) -> Result<Option<Game>> {
        let stored: Option<(String, Option<String>)> = self.readers.read(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT text, name FROM games LEFT JOIN accounts ON opponent = accounts.id
                    WHERE account = ? AND games.id = ?",
            )?;
            let row = query.query_row((account, id), |row| row.try_into());
            Ok(row.optional()?)
        })?;
        let Some((text, opponents_name)) = stored else {
            return Ok(None);
        };
        let mut game = read_game(id, &text)?;
        if let Some(name) = opponents_name {
            game.rename(Side::Two, &name);
        }
        Ok(Some(game))
    }

    pub fn delete_game(&self, account: AccountId, id: &str) -> Result<()> {
        self.lock().execute(
            "DELETE FROM games WHERE account = ? AND id = ?",
            (account, id),
        )?;
        Ok(())
    }

    pub fn delete_unplayed_games(&self, account: AccountId, kept: &str) -> Result<()> {
        self.lock().execute(
            "DELETE FROM games WHERE account = ? AND id != ? AND is_unplayed",
            (account, kept),
        )?;
        Ok(())
    }

    fn summaries(&self, account: AccountId) -> Result<Vec<StoredSummary>> {
        self.readers.read(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT games.id, summary, grading, name
                    FROM games LEFT JOIN accounts ON opponent = accounts.id WHERE account = ?",
            )?;
            let rows = query.query_map([account], |row| {
                let (id, json, grading, opponents_name) = row.try_into()?;
                Ok(StoredSummary {
                    id,
                    json,
                    grading,
                    opponents_name,
                })
            })?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn archive(&self, account: AccountId) -> Result<Archive> {
        let rows = self.summaries(account)?;
        let mut archive = Archive {
            read_at: Timestamp::now(),
            ..Archive::default()
        };
        for row in rows {
            // A summary with another release's fields is made again from its game.
            let mut summary: Summary = match serde_json::from_str(&row.json) {
                Ok(summary) => summary,
                Err(_) => Summary::of(
                    &self.game(account, &row.id)?.context("a game has gone")?,
                    Timestamp::UNIX_EPOCH,
                    0,
                ),
            };
            summary.grading = row
                .grading
                .and_then(|json| serde_json::from_str(&json).ok());
            if let Some(name) = row.opponents_name {
                summary.names[1] = name;
            }
            archive.games.push(summary);
        }
        archive.games.sort_by_key(|game| game.started);
        Ok(archive)
    }

    /// Writes only those that are new.
    pub fn keep_gradings(&self, account: AccountId, archive: &Archive) -> Result<()> {
        let stored: HashMap<String, String> = self.readers.read(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT id, grading FROM games WHERE account = ? AND grading IS NOT NULL",
            )?;
            let rows = query.query_map([account], |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })?;
        for game in &archive.games {
            let Some(grading) = &game.grading else {
                continue;
            };
            let json = serde_json::to_string(grading)?;
            if stored.get(&game.id) != Some(&json) {
                let update = "UPDATE games SET grading = ? WHERE account = ? AND id = ?";
                self.lock().execute(update, (json, account, &game.id))?;
            }
        }
        Ok(())
    }

    /// The name and text of each of the account's documents whose name begins with `prefix`.
    pub fn documents(&self, account: AccountId, prefix: &str) -> Result<Vec<(String, String)>> {
        self.readers.read(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT name, text FROM documents
                    WHERE account = ? AND instr(name, ?) = 1 ORDER BY name",
            )?;
            let rows = query.query_map((account, prefix), |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })
    }

    pub fn document(&self, account: AccountId, name: &str) -> Result<Option<String>> {
        self.readers.read(|connection| {
            let mut query = connection
                .prepare_cached("SELECT text FROM documents WHERE account = ? AND name = ?")?;
            let text = query.query_row((account, name), |row| row.get(0));
            Ok(text.optional()?)
        })
    }

    pub fn save_document(&self, account: AccountId, name: &str, text: &str) -> Result<()> {
        self.lock().execute(
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?)",
            (account, name, text),
        )?;
        Ok(())
    }
}
