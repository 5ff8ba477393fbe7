//! Gives an account its first recovery code, once it has a game that would be lost with it.

use crate::server::Server;
use crate::server::database::AccountId;
use anyhow::Result;

impl Server {
    /// `None` if the account has had one, or is a guest's.
    pub fn first_recovery_code(&self, id: AccountId) -> Result<Option<String>> {
        let is_a_member = self.database.account(id)?.is_some_and(|it| !it.is_guest());
        if !is_a_member || self.database.recovery_code_id(id)?.is_some() {
            return Ok(None);
        }
        let code = self.hall.lock().replace_recovery_code(id)?;
        self.database.sync()?;
        Ok(Some(code))
    }
}
