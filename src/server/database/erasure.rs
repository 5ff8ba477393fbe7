//! Deletes an account at once, and then its games and its name in other people's, a few at a time.

use super::logbooks::SETTINGS_DOCUMENT;
use super::{AccountId, Database};
use crate::club::FORMER_PLAYER;
use crate::game::Side;
use crate::language::Language;
use crate::preferences::{Change, Settings, Value};
use crate::store::{read_game, with_setting_changed, write_game};
use crate::text::same_name;
use anyhow::Result;
use rusqlite::OptionalExtension;

/// This many games take about a millisecond of the writers' time.
const GAMES_IN_A_STEP: u32 = 16;

impl Database {
    /// Deletes the guests who have no game to come back to.
    pub fn delete_guests(&self) -> Result<()> {
        let delete = "DELETE FROM accounts WHERE is_guest AND (return_code IS NULL
            OR NOT EXISTS (SELECT 1 FROM live_games WHERE accounts.id IN (first_seat, second_seat)))";
        self.lock().execute(delete, [])?;
        Ok(())
    }

    /// Gives whether the account was a guest's.
    pub fn delete_if_guest(&self, id: AccountId) -> Result<bool> {
        let connection = self.lock();
        let mut delete =
            connection.prepare_cached("DELETE FROM accounts WHERE id = ? AND is_guest")?;
        Ok(delete.execute([id])? > 0)
    }

    /// The schema's triggers put it among the erasures.
    pub fn delete_account(&self, id: AccountId) -> Result<()> {
        self.lock()
            .execute("DELETE FROM accounts WHERE id = ?", [id])?;
        Ok(())
    }

    /// Takes one short step. Gives false if there was nothing to erase.
    pub(super) fn erase_some(&self) -> Result<bool> {
        let next: Option<(AccountId, String, bool)> = self
            .lock()
            .prepare_cached("SELECT account, name, is_guest FROM erasures LIMIT 1")?
            .query_row([], |row| row.try_into())
            .optional()?;
        let Some((account, name, is_guest)) = next else {
            return Ok(false);
        };
        // A guest has not asked to be forgotten, so their name stays in other people's games.
        if (!is_guest && self.remove_name_from_some_games(account)?)
            || self.delete_some_games(account)?
        {
            return Ok(true);
        }
        if !is_guest {
            self.remove_name_from_mutes(&name)?;
        }
        self.lock()
            .execute("DELETE FROM erasures WHERE account = ?", [account])?;
        if !is_guest {
            self.note_traces_in_log();
        }
        Ok(true)
    }

    /// Gives whether there were any games to delete.
    fn delete_some_games(&self, account: AccountId) -> Result<bool> {
        let connection = self.lock();
        let mut delete = connection.prepare_cached(
            "DELETE FROM games WHERE rowid IN (SELECT rowid FROM games WHERE account = ? LIMIT ?)",
        )?;
        Ok(delete.execute((account, GAMES_IN_A_STEP))? > 0)
    }

    /// Gives whether any games still had the name.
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
                Err(error) => Language::ENGLISH
                    .during(|| tracing::error!(game = *id, "cannot be rewritten: {error:#}")),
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

    /// Whoever has muted someone has that name in their settings.
    fn remove_name_from_mutes(&self, name: &str) -> Result<()> {
        let settings: Vec<(AccountId, String)> = self.readers.read(|connection| {
            let mut query = connection.prepare_cached(
                "SELECT account, text FROM documents WHERE name = ? AND instr(text, 'muted')",
            )?;
            let rows = query.query_map([SETTINGS_DOCUMENT], |row| row.try_into())?;
            Ok(rows.collect::<Result<_, _>>()?)
        })?;
        for (owner, text) in settings {
            if let Some(changed) = without_mute_of(name, &text) {
                let update =
                    "UPDATE documents SET text = ? WHERE account = ? AND name = ? AND text = ?";
                self.lock()
                    .execute(update, (changed, owner, SETTINGS_DOCUMENT, text))?;
            }
        }
        Ok(())
    }
}

/// `None` if the settings do not mute that name.
fn without_mute_of(name: &str, settings: &str) -> Option<String> {
    let mut muted = Settings::from_toml(settings).ok()?.value.muted;
    muted.remove(muted.iter().position(|it| same_name(it, name))?);
    let change = Change {
        table: None,
        key: "muted".into(),
        value: Value::List(muted),
    };
    with_setting_changed(settings, &change).ok()
}

fn without_opponents_name(id: &str, text: &str) -> Result<String> {
    let mut game = read_game(id, text)?;
    game.rename(Side::Two, FORMER_PLAYER);
    Ok(write_game(&game)?)
}

#[cfg(test)]
mod tests {
    use super::SETTINGS_DOCUMENT;
    use crate::game::seeded_rng;
    use crate::server::Folder;
    use rand::RngExt;

    #[test]
    fn a_deleted_name_leaves_the_mutes_of_others() {
        let folder = tempfile::tempdir().unwrap();
        let database = Folder(folder.path().into()).database(10).unwrap();
        let ann = database.create_account("Ann", "Ann", 9).unwrap().id;
        let bo = database.create_account("Bo", "Bo", 9).unwrap().id;
        let settings = "bell = true\nmuted = [\"Bo\", \"Cy\"]\n";
        database
            .save_document(ann, SETTINGS_DOCUMENT, settings)
            .unwrap();
        database.delete_account(bo).unwrap();
        database.keep_house().unwrap();
        let kept = database.document(ann, SETTINGS_DOCUMENT).unwrap();
        assert_eq!(kept.unwrap(), "bell = true\nmuted = [\"Cy\"]\n");
    }

    /// There are so many accounts and changes that rows have been moved from page to page.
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
