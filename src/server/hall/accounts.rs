//! What follows in the hall when an account is renamed, banned or deleted, or its ways in change.

use super::Hall;
use super::mailbox::Dismissal;
use crate::club::{Notice, Refusal};
use crate::server::database::{AccountId, RoomEnding};
use crate::server::limits::Ration;
use anyhow::{Result, ensure};
use std::time::{Duration, Instant};

/// A rename is told to everyone in the lobby and rewrites the account's games, so it is rationed.
const MAX_RENAMES: u32 = 6;
const RENAMES_TIME: Duration = Duration::from_secs(12);

impl Hall {
    /// A guest is kept while they are here, or have a game to come back to.
    pub fn forget_if_a_guest_has_gone(&mut self, id: AccountId) {
        let is_expected = self.members.contains_key(&id) || !self.open_games_of(id).is_empty();
        if is_expected {
            return;
        }
        match self.database.delete_if_guest(id) {
            Ok(true) => {
                self.give_up_finished_tables(id, None, self.time_noted);
                // After a failure it is gone all the same, with its host.
                let _ = self.close_invitation(id, RoomEnding::Cancelled);
                self.invitations.remove(&id);
            }
            Ok(false) => {}
            Err(error) => tracing::error!(account = id, "a guest cannot be deleted: {error:#}"),
        }
    }

    /// Gives the new code. Any earlier one stops working.
    pub fn replace_recovery_code(&mut self, id: AccountId) -> Result<String> {
        let code = self.database.replace_recovery_code(id)?;
        self.send_visitor_state(id);
        Ok(code)
    }

    /// Renames are rationed, but a name that is refused does not count.
    pub fn rename_account(
        &mut self,
        id: AccountId,
        typed_name: &str,
        now: Instant,
    ) -> Result<Notice> {
        self.renames.retain(|_, ration| !ration.is_full(now));
        let full = Ration::new(MAX_RENAMES, RENAMES_TIME, now);
        let mut ration = self.renames.get(&id).cloned().unwrap_or(full);
        ensure!(ration.take(1, now), Refusal::TooManyRenames);
        let name = self.database.rename(id, typed_name)?;
        self.renames.insert(id, ration);
        self.reread_account(id, now)?;
        Ok(Notice::Renamed { name })
    }

    /// Ends any visit with the key, and gives what to tell the account's owner.
    pub fn remove_key(&mut self, id: AccountId, fingerprint: &str, now: Instant) -> Result<Notice> {
        let key = self.database.remove_key(id, fingerprint)?;
        tracing::info!(account = id, key, "key removed");
        self.reread_account(id, now)?;
        Ok(Notice::KeyRemoved { key })
    }

    /// Resigns the account's games, and then deletes it.
    pub fn delete_account(&mut self, id: AccountId, now: Instant) -> Result<()> {
        let account = self.database.account(id)?;
        self.resign_all_games(id, now)?;
        self.database.delete_account(id)?;
        if let Some(account) = account {
            tracing::info!(name = account.name, "account deleted");
            self.redirect_offers(&account.name, None);
        }
        self.reread_tournaments_of(id, None)?;
        self.note_new_scores();
        self.dismiss(id, Dismissal::Deleted, now);
        Ok(())
    }

    /// Catches up with an account that may have been renamed, banned or deleted, or have lost a key.
    pub fn reread_account(&mut self, id: AccountId, now: Instant) -> Result<()> {
        self.note_new_scores();
        let account = self.database.account(id)?;
        self.reread_tournaments_of(id, account.as_ref())?;
        let Some(account) = account else {
            self.dismiss(id, Dismissal::Deleted, now);
            return Ok(());
        };
        if account.is_banned {
            self.resign_all_games(id, now)?;
            self.dismiss(id, Dismissal::Banned, now);
            return Ok(());
        }
        self.rename_player(&account, now)?;
        self.redirect_offers_to(&account);
        let keys = self.database.keys(id)?;
        let Some(member) = self.members.get(&id) else {
            return Ok(());
        };
        if member.key.as_ref().is_some_and(|key| !keys.contains(key)) {
            self.dismiss(id, Dismissal::KeyRemoved, now);
        } else if member.account != account {
            tracing::info!(from = member.account.name, to = account.name, "renamed");
            let former_name = member.account.name.clone();
            let seek = member.seek.clone();
            self.member(id)?.account = account.clone();
            self.redirect_offers(&former_name, Some(&account.name));
            self.replace_seek(id, seek);
        } else {
            self.send_visitor_state(id);
        }
        Ok(())
    }
}
