//! What each visitor is waiting for, so that a restart does not end the wait.

use super::{AccountId, Database};
use crate::club::{Conditions, Seek};
use crate::game::{Rules, RulesSetup};
use anyhow::Result;
use rusqlite::Row;
use std::collections::HashMap;

pub(super) fn write_rules(rules: &Rules) -> Result<String> {
    Ok(toml::to_string(&RulesSetup::from(rules))?)
}

/// Reads conditions from a row with the columns `rules` and `clock`.
pub(super) fn conditions_in_row(row: &Row, is_rated: bool) -> Result<Conditions> {
    Ok(Conditions {
        rules: Rules::from_toml(&row.get::<_, String>("rules")?, "rules")?,
        is_rated,
        clock: row.get::<_, String>("clock")?.parse()?,
    })
}

fn seek_in_row(row: &Row) -> Result<(AccountId, Seek)> {
    let seek = Seek {
        conditions: conditions_in_row(row, row.get("is_rated")?)?,
        partner: serde_json::from_str(&row.get::<_, String>("partner")?)?,
    };
    Ok((row.get("account")?, seek))
}

impl Database {
    pub fn seeks(&self) -> Result<HashMap<AccountId, Seek>> {
        self.lock()
            .prepare("SELECT * FROM seeks")?
            .query_and_then([], seek_in_row)?
            .collect()
    }

    pub fn save_seek(&self, account: AccountId, seek: Option<&Seek>) -> Result<()> {
        let Some(Seek {
            conditions,
            partner,
        }) = seek
        else {
            self.lock()
                .prepare_cached("DELETE FROM seeks WHERE account = ?")?
                .execute([account])?;
            return Ok(());
        };
        let values = (
            account,
            write_rules(&conditions.rules)?,
            conditions.is_rated,
            conditions.clock.to_string(),
            serde_json::to_string(partner)?,
        );
        self.lock()
            .prepare_cached("INSERT OR REPLACE INTO seeks VALUES (?, ?, ?, ?, ?)")?
            .execute(values)?;
        Ok(())
    }
}
