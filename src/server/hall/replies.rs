//! The changes that a command can ask for. Each gives the reply to print, worded on the asker's thread.

use super::Hall;
use crate::club::{TournamentChange, TournamentPlan};
use crate::server::database::{Account, AccountId};
use anyhow::Result;
use std::time::Instant;

impl Hall {
    pub fn block(&mut self, id: AccountId, name: &str, now: Instant) -> Result<String> {
        Ok(self.add_block(id, name, now)?.to_string())
    }

    pub fn unblock(&mut self, id: AccountId, name: &str) -> Result<String> {
        Ok(self.lift_block(id, name)?.to_string())
    }

    pub fn rename_account(
        &mut self,
        id: AccountId,
        typed_name: &str,
        now: Instant,
    ) -> Result<String> {
        Ok(self.change_name(id, typed_name, now)?.to_string())
    }

    pub fn remove_key(&mut self, id: AccountId, fingerprint: &str, now: Instant) -> Result<String> {
        Ok(self.revoke_key(id, fingerprint, now)?.to_string())
    }

    pub fn create_tournament(
        &mut self,
        organiser: &Account,
        plan: TournamentPlan,
    ) -> Result<String> {
        Ok(self.make_tournament(organiser, plan)?.to_string())
    }

    pub fn change_tournament(
        &mut self,
        asker: &Account,
        name: &str,
        change: TournamentChange,
        now: Instant,
    ) -> Result<String> {
        Ok(self
            .apply_to_tournament(asker, name, change, now)?
            .to_string())
    }
}
