//! What each player has not seen yet.

use super::{AccountId, Database};
use crate::club::{FORMER_PLAYER, NewsItem, NewsKind};
use anyhow::Result;
use rusqlite::{Connection, Row};

/// The most items for one account. The oldest gives way.
const MAX_ITEMS: u32 = 30;

/// The item takes the place of any earlier item on the same game. A bot is told nothing.
pub(super) fn file(
    connection: &Connection,
    reader: AccountId,
    kind: NewsKind,
    other: Option<AccountId>,
    game_id: Option<&str>,
) -> Result<()> {
    let mut insert = connection.prepare_cached(
        "INSERT OR REPLACE INTO news (account, kind, other, guest_name, game)
            SELECT id, ?2, ?3, (SELECT name FROM accounts WHERE id = ?3 AND is_guest), ?4
            FROM accounts WHERE id = ?1 AND NOT is_bot",
    )?;
    insert.execute((reader, kind.to_string(), other, game_id))?;
    let mut trim = connection.prepare_cached(
        "DELETE FROM news WHERE number IN
            (SELECT number FROM news WHERE account = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
    )?;
    trim.execute((reader, MAX_ITEMS))?;
    Ok(())
}

fn item_in_row(row: &Row) -> Result<NewsItem> {
    let other: Option<String> = row.get("other_name")?;
    Ok(NewsItem {
        number: row.get("number")?,
        kind: row.get::<_, String>("kind")?.parse()?,
        other: other.unwrap_or_else(|| FORMER_PLAYER.into()),
        game_id: row.get("game")?,
        is_in_logbook: row.get("is_in_logbook")?,
    })
}

impl Database {
    pub fn file_news(
        &self,
        reader: AccountId,
        kind: NewsKind,
        other: Option<AccountId>,
        game_id: Option<&str>,
    ) -> Result<()> {
        file(&self.lock(), reader, kind, other, game_id)
    }

    /// An account's unseen news, the newest first.
    pub fn news(&self, reader: AccountId) -> Result<Vec<NewsItem>> {
        self.lock()
            .prepare_cached(
                "SELECT number, kind, coalesce(name, guest_name) AS other_name, game,
                        games.id IS NOT NULL AS is_in_logbook
                    FROM news LEFT JOIN accounts ON other = accounts.id
                    LEFT JOIN games ON games.account = news.account AND games.id = game
                    WHERE news.account = ? ORDER BY number DESC",
            )?
            .query_and_then([reader], item_in_row)?
            .collect()
    }

    pub fn delete_news(&self, reader: AccountId, number: i64) -> Result<()> {
        let delete = "DELETE FROM news WHERE account = ? AND number = ?";
        self.lock().execute(delete, (reader, number))?;
        Ok(())
    }

    pub fn delete_news_of_game(&self, reader: AccountId, game_id: &str) -> Result<()> {
        self.lock()
            .prepare_cached("DELETE FROM news WHERE account = ? AND game = ?")?
            .execute((reader, game_id))?;
        Ok(())
    }
}
