//! Each account's link code and recovery code.

use super::{Account, AccountId, Database};
use crate::club::Notice;
use crate::model::timestamp;
use crate::server::names::{Code, id_of_hash, new_recovery_code, new_short_code, recovery_hash};
use anyhow::Result;
use jiff::Timestamp;
use rusqlite::{Connection, OptionalExtension};
use std::time::Duration;

const LINK_CODE_LIFE: Duration = Duration::from_secs(600);
/// Longer, as the operator has to get it to its owner.
const OPERATORS_CODE_LIFE: Duration = Duration::from_secs(24 * 3600);

pub(super) fn account_with_code(
    connection: &Connection,
    code: &Code,
    now: Timestamp,
) -> Result<Option<Account>> {
    let found = match code {
        Code::Link(code) => connection.query_row(
            "SELECT accounts.* FROM link_codes JOIN accounts ON account = id WHERE code = ? AND expires > ?",
            (code, timestamp::written(now)),
            Account::in_row,
        ),
        Code::Recovery(code) => connection.query_row(
            "SELECT * FROM accounts WHERE recovery_hash = ?",
            [recovery_hash(code)],
            Account::in_row,
        ),
    };
    Ok(found.optional()?)
}

impl Database {
    pub fn account_with_code(&self, code: &Code, now: Timestamp) -> Result<Option<Account>> {
        account_with_code(&self.lock(), code, now)
    }

    /// Gives what to tell the owner.
    pub fn make_link_code(&self, id: AccountId, now: Timestamp) -> Result<Notice> {
        let code = self.new_link_code(id, now + LINK_CODE_LIFE)?;
        let minutes = LINK_CODE_LIFE.as_secs() / 60;
        Ok(Notice::LinkCode { minutes, code })
    }

    /// Gives what the operator tells someone who has lost their key.
    pub fn offer_link_for_lost_key(&self, id: AccountId, now: Timestamp) -> Result<String> {
        let code = self.new_link_code(id, now + OPERATORS_CODE_LIFE)?;
        let hours = OPERATORS_CODE_LIFE.as_secs() / 3600;
        Ok(format!(
            "Within {hours} hours, give this in another browser under \"I have played here before\", \
             or after an ssh command: link {code}"
        ))
    }

    /// It takes the place of any earlier code.
    fn new_link_code(&self, id: AccountId, expires: Timestamp) -> Result<String> {
        let code = new_short_code();
        self.lock().execute(
            "INSERT OR REPLACE INTO link_codes VALUES (?, ?, ?)",
            (id, &code, timestamp::written(expires)),
        )?;
        Ok(code)
    }

    /// `None` if the account has no recovery code.
    pub fn recovery_code_id(&self, id: AccountId) -> Result<Option<u32>> {
        let connection = self.lock();
        let mut query =
            connection.prepare_cached("SELECT recovery_hash FROM accounts WHERE id = ?")?;
        let hash: Option<Option<[u8; 32]>> = query.query_row([id], |row| row.get(0)).optional()?;
        Ok(hash.flatten().map(id_of_hash))
    }

    /// Only its hash is stored, so this is the one time that the code is known.
    pub fn replace_recovery_code(&self, id: AccountId) -> Result<String> {
        let code = new_recovery_code();
        let update = "UPDATE accounts SET recovery_hash = ? WHERE id = ?";
        self.lock().execute(update, (recovery_hash(&code), id))?;
        Ok(code)
    }
}
