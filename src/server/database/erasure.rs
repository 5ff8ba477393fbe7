//! Deletes an account at once, and then its games and its name in other people's, a few at a time.

use super::{AccountId, Database};
use crate::game::Side;
use crate::model::FORMER_PLAYER;
use crate::store::{read_game, write_game};
use anyhow::Result;
use rusqlite::OptionalExtension;

/// So many games take about a millisecond of the writers' time.
const GAMES_IN_A_STEP: u32 = 16;

impl Database {
    /// Deletes the guests who have no game to come back to.
    pub fn delete_guests(&self) -> Result<()> {
        let delete = "DELETE FROM accounts WHERE is_guest AND (return_code IS NULL
            OR NOT EXISTS (SELECT 1 FROM live_games WHERE accounts.id IN (first_seat, second_seat)))";
        self.lock().execute(delete, [])?;
        Ok(())
    }

    pub fn delete_if_guest(&self, id: AccountId) -> Result<()> {
        let connection = self.lock();
        let mut delete =
            connection.prepare_cached("DELETE FROM accounts WHERE id = ? AND is_guest")?;
        delete.execute([id])?;
        Ok(())
    }

    /// The schema's triggers put it among the erasures.
    pub fn delete_account(&self, id: AccountId) -> Result<()> {
        self.lock()
            .execute("DELETE FROM accounts WHERE id = ?", [id])?;
        Ok(())
    }

    /// Takes one short step. Gives false if there was nothing to erase.
    pub(super) fn erase_some(&self) -> Result<bool> {
        let next: Option<(AccountId, bool)> = self
            .lock()
            .prepare_cached("SELECT account, is_guest FROM erasures LIMIT 1")?
            .query_row([], |row| row.try_into())
            .optional()?;
        let Some((account, is_guest)) = next else {
            return Ok(false);
        };
        // A guest has not asked to be forgotten, so their name stays in other people's games.
        if (!is_guest && self.remove_name_from_some_games(account)?)
            || self.delete_some_games(account)?
        {
            return Ok(true);
        }
        self.lock()
            .execute("DELETE FROM erasures WHERE account = ?", [account])?;
        if !is_guest {
            self.note_traces_in_log();
        }
        Ok(true)
    }

    /// Gives whether there were any.
    fn delete_some_games(&self, account: AccountId) -> Result<bool> {
        let connection = self.lock();
        let mut delete = connection.prepare_cached(
            "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE account = ? LIMIT ?)",
        )?;
        Ok(delete.execute((account, GAMES_IN_A_STEP))? > 0)
    }

    /// Gives whether there were any.
    fn remove_name_from_some_games(&self, opponent: AccountId) -> Result<bool> {
        let mut games: Vec<(AccountId, String, String)> = self.readers.read(|connection| {
            let mut query = connection
                .prepare_cached("SELECT account, id, text FROM games WHERE opponent = ? LIMIT ?")?;
            let rows = query.query_map((opponent, GAMES_IN_A_STEP), |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })?;
        for (_, id, text) in &mut games {
            match without_opponents_name(id, text) {
                Ok(rewritten) => *text = rewritten,
                Err(error) => tracing::error!(game = *id, "cannot be rewritten: {error:#}"),
            }
        }
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        for (owner, id, text) in &games {
            let mut update = transaction.prepare_cached(
                "UPDATE games SET text = ?, summary = json_set(summary, '$.names[1]', ?), opponent = NULL
                    WHERE account = ? AND id = ? AND opponent = ?",
            )?;
            update.execute((text, FORMER_PLAYER, owner, id, opponent))?;
        }
        transaction.commit()?;
        Ok(!games.is_empty())
    }
}

fn without_opponents_name(id: &str, text: &str) -> Result<String> {
    let mut game = read_game(id, text)?;
    game.rename(Side::Two, FORMER_PLAYER);
    Ok(write_game(&game)?)
}

#[cfg(test)]
mod tests {
    use crate::game::seeded_rng;
    use crate::server::Folder;
    use rand::RngExt;

    /// So many accounts and changes that rows have been moved from page to page.
    #[test]
    fn no_file_holds_a_deleted_name_key_or_document() {
        let folder = tempfile::tempdir().unwrap();
        let database = Folder(folder.path().into()).database(10).unwrap();
        let mut rng = seeded_rng(1, 0);
        let mut accounts = Vec::new();
        for number in 0..1500_u32 {
            let fate = if number % 3 == 0 { "gone" } else { "kept" };
            let name = format!("{}{fate}", number.wrapping_mul(2_654_435_761));
            let account = database.create_account(&name, &format!("SHA256:{name}"), 9999);
            accounts.push((account.unwrap().id, fate));
        }
        for _ in 0..6000 {
            let (id, fate) = accounts[rng.random_range(0..accounts.len())];
            let text = fate.repeat(1 << rng.random_range(0..11));
            database.save_document(id, "notes", &text).unwrap();
        }
        database.keep_house().unwrap();
        for (id, _) in accounts.iter().filter(|(_, fate)| *fate == "gone") {
            database.delete_account(*id).unwrap();
        }
        database.keep_house().unwrap();
        let mut text = String::new();
        for file in std::fs::read_dir(folder.path()).unwrap() {
            text += &String::from_utf8_lossy(&std::fs::read(file.unwrap().path()).unwrap());
        }
        assert!(text.contains("kept") && !text.contains("gone"));
    }
}
