//! Deletes accounts, and then every trace of them in the files.

use super::{AccountId, Database, empty_log};
use crate::game::Side;
use crate::store::{read_game, write_game};
use anyhow::Result;
use rusqlite::Connection;
use std::time::{Duration, Instant};

/// Stands in other people's games for the name of a deleted account. No account can have it.
pub(super) const FORMER_PLAYER: &str = "Former player";
/// Erasing rewrites the whole database, so the server works this many times as long before the next.
const WORK_BETWEEN_ERASURES: u32 = 50;
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(60);

impl Database {
    /// Deletes the guests who have no game to come back to.
    pub fn delete_guests(&self) -> Result<()> {
        self.lock().execute(
 "DELETE FROM accounts WHERE is_guest AND (return_code IS NULL
                OR NOT EXISTS (SELECT 1 FROM live_games WHERE accounts.id IN (first_seat, second_seat)))", [])?;
        Ok(())
    }

    pub fn delete_if_guest(&self, id: AccountId) -> Result<()> {
        let connection = self.lock();
        let mut delete =
            connection.prepare_cached("DELETE FROM accounts WHERE id = ? AND is_guest")?;
        delete.execute([id])?;
        Ok(())
    }

    pub fn delete_account(&self, id: AccountId) -> Result<()> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        remove_name_from_others_games(&transaction, id)?;
        transaction.execute("DELETE FROM accounts WHERE id = ?", [id])?;
        Ok(transaction.commit()?)
    }

    /// Erases unless that would take more than its share of the server's time.
    pub fn erase_traces_when_due(&self) -> Result<()> {
        let mut next_erasure = self.next_erasure.lock();
        let started = Instant::now();
        if started < *next_erasure || !has_traces(&self.lock())? {
            return Ok(());
        }
        let erased = self.erase_traces();
        *next_erasure = Instant::now() + started.elapsed() * WORK_BETWEEN_ERASURES;
        if erased.is_err() {
            *next_erasure += WAIT_AFTER_FAILURE;
        }
        erased
    }

    /// A deleted row is overwritten, but copies of it stay in the log, and in the spare room of pages
    /// that it was once moved from.
    pub(super) fn erase_traces(&self) -> Result<()> {
        let connection = self.lock();
        if has_traces(&connection)? {
            let rewritten = connection.execute_batch("VACUUM");
            empty_log(&connection)?;
            rewritten?;
            connection.execute("DELETE FROM erasures", [])?;
        }
        Ok(())
    }
}

fn has_traces(connection: &Connection) -> Result<bool> {
    Ok(connection
        .prepare_cached("SELECT * FROM erasures")?
        .exists([])?)
}

/// A guest has not asked to be forgotten, so their name stays.
fn remove_name_from_others_games(connection: &Connection, id: AccountId) -> Result<()> {
    let mut query = connection.prepare_cached(
        "SELECT account, games.id, text FROM games JOIN accounts ON opponent = accounts.id
            WHERE opponent = ? AND NOT is_guest",
    )?;
    let games: Vec<(AccountId, String, String)> = query
        .query_map([id], |row| row.try_into())?
        .collect::<Result<_, _>>()?;
    for (owner, game_id, text) in games {
        let mut game = read_game(&game_id, &text)?;
        game.rename(Side::Two, FORMER_PLAYER);
        connection.execute(
            "UPDATE games SET text = ?, summary = json_set(summary, '$.names[1]', ?)
                WHERE account = ? AND id = ?",
            (write_game(&game)?, FORMER_PLAYER, owner, game_id),
        )?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use crate::server::Folder;

    /// So many accounts that rows have been moved from page to page.
    #[test]
    fn no_file_holds_a_deleted_name_or_key() {
        let folder = tempfile::tempdir().unwrap();
        let database = Folder(folder.path().into()).database(10).unwrap();
        let mut gone = Vec::new();
        for number in 0..1500_u32 {
            let fate = if number % 3 == 0 { "gone" } else { "kept" };
            let name = format!("{}{fate}", number.wrapping_mul(2_654_435_761));
            let account = database.create_account(&name, &format!("SHA256:{name}"), 9999);
            gone.extend((fate == "gone").then_some(account.unwrap().id));
        }
        for id in gone {
            database.delete_account(id).unwrap();
        }
        database.erase_traces_when_due().unwrap();
        let mut text = String::new();
        for file in std::fs::read_dir(folder.path()).unwrap() {
            text += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
        }
        assert!(text.contains("kept") && !text.contains("gone"));
    }
}
