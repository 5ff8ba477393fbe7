//! Each visitor's games and documents.

use super::challenges::setter_of;
use super::{AccountId, Database};
use crate::history::{Archive, Summary};
use crate::model::{Game, HuntTarget, Mode};
use crate::store::{read_game, write_game};
use crate::text::counted;
use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};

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

    /// Does nothing if the account has been deleted.
    pub fn insert(
        &self,
        connection: &Connection,
        account: AccountId,
        opponent: Option<AccountId>,
    ) -> Result<()> {
        let mut insert = connection.prepare_cached(
            "INSERT OR REPLACE INTO games
                (account, id, is_unplayed, daily_date, daily_shots, daily_par, summary, text, opponent)
                SELECT id, ?2, ?3, ?4, ?5, ?6, ?7, ?8, (SELECT id FROM accounts WHERE id = ?9)
                FROM accounts WHERE id = ?1",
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

impl Database {
    /// Only a game's first save is refused for want of room. `is_allowed` is asked with the database
    /// locked.
    pub fn save_game(
        &self,
        account: AccountId,
        game: &Game,
        is_allowed: impl Fn() -> bool,
    ) -> Result<()> {
        let entry = PreparedGame::of(game)?;
        let connection = self.lock();
        ensure!(is_allowed(), "this account is in use elsewhere");
        if needs_room(game) && !has_game(&connection, account, &game.id)? {
            let query = "SELECT count(*) FROM games WHERE account = ?";
            let games: u32 = connection.query_row(query, [account], |row| row.get(0))?;
            ensure!(
                games < self.max_games,
                "your logbook is full at {}; delete some",
                counted(self.max_games as usize, "game")
            );
        }
        // The setter's name is in the game, and leaves it with their account.
        let setter = game
            .challenge_setter()
            .map(|_| setter_of(&connection, &game.id));
        let setter = setter.transpose()?.flatten().map(|setter| setter.id);
        entry.insert(&connection, account, setter)
    }

    pub fn has_game(&self, account: AccountId, id: &str) -> Result<bool> {
        has_game(&self.lock(), account, id)
    }

    pub fn game(&self, account: AccountId, id: &str) -> Result<Option<Game>> {
        let query = "SELECT text FROM games WHERE account = ? AND id = ?";
        let text: Option<String> = self
            .lock()
            .query_row(query, (account, id), |row| row.get(0))
            .optional()?;
        Ok(text.map(|text| read_game(id, &text)).transpose()?)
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

    /// Each game's id, summary and grading. They are read a page at a time, so that a long logbook
    /// keeps nobody else from the database.
    fn summaries(&self, account: AccountId) -> Result<Vec<(String, String, Option<String>)>> {
        let mut rows: Vec<(String, String, Option<String>)> = Vec::new();
        loop {
            let after = rows.last().map(|(id, ..)| id.clone()).unwrap_or_default();
            let rows_before = rows.len();
            let connection = self.lock();
            let mut query = connection.prepare_cached(
                "SELECT id, summary, grading FROM games
                    WHERE account = ? AND id > ? ORDER BY id LIMIT 200",
            )?;
            for row in query.query_map((account, after), |row| row.try_into())? {
                rows.push(row?);
            }
            if rows.len() == rows_before {
                return Ok(rows);
            }
        }
    }

    pub fn archive(&self, account: AccountId) -> Result<Archive> {
        let rows = self.summaries(account)?;
        let mut archive = Archive {
            read_at: Timestamp::now(),
            ..Archive::default()
        };
        for (id, summary, grading) in rows {
            // A summary with another release's fields is made again from its game.
            let mut summary: Summary = match serde_json::from_str(&summary) {
                Ok(summary) => summary,
                Err(_) => Summary::of(
                    &self.game(account, &id)?.context("a game has gone")?,
                    Timestamp::UNIX_EPOCH,
                    0,
                ),
            };
            summary.grading = grading.and_then(|json| serde_json::from_str(&json).ok());
            archive.games.push(summary);
        }
        archive.games.sort_by_key(|game| game.started);
        Ok(archive)
    }

    pub fn keep_gradings(&self, account: AccountId, archive: &Archive) -> Result<()> {
        for game in &archive.games {
            if let Some(grading) = &game.grading {
                let json = serde_json::to_string(grading)?;
                let connection = self.lock();
                let mut update = connection.prepare_cached(
                    "UPDATE games SET grading = ?1
                        WHERE account = ?2 AND id = ?3 AND grading IS NOT ?1",
                )?;
                update.execute((json, account, &game.id))?;
            }
        }
        Ok(())
    }

    /// The name and text of each whose name begins so.
    pub fn documents(&self, account: AccountId, prefix: &str) -> Result<Vec<(String, String)>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(
            "SELECT name, text FROM documents
                WHERE account = ? AND instr(name, ?) = 1 ORDER BY name",
        )?;
        Ok(query
            .query_map((account, prefix), |row| row.try_into())?
            .collect::<Result<_, _>>()?)
    }

    pub fn document(&self, account: AccountId, name: &str) -> Result<Option<String>> {
        let connection = self.lock();
        let mut query = connection
            .prepare_cached("SELECT text FROM documents WHERE account = ? AND name = ?")?;
        Ok(query
            .query_row((account, name), |row| row.get(0))
            .optional()?)
    }

    pub fn save_document(&self, account: AccountId, name: &str, text: &str) -> Result<()> {
        self.lock().execute(
            "INSERT OR REPLACE INTO documents VALUES (?, ?, ?)",
            (account, name, text),
        )?;
        Ok(())
    }
}
