//! What each account's name looks like, which is too slow to work out again for every new name.

use super::AccountId;
use crate::club::Refusal;
use crate::server::names::{Appearance, checked_account_name};
use crate::text::same_name;
use anyhow::{Result, bail};
use rusqlite::Connection;

struct NameInUse {
    account: AccountId,
    name: String,
    appearance: Appearance,
}

/// In the order of the accounts' ids.
#[derive(Default)]
pub struct NamesInUse(Vec<NameInUse>);

impl NamesInUse {
    /// Reads every name, as the operator may have changed one.
    pub fn refresh(&mut self, connection: &Connection) -> Result<()> {
        let mut known = std::mem::take(&mut self.0).into_iter().peekable();
        self.0.reserve(known.len() + 1);
        let mut query = connection.prepare_cached("SELECT id, name FROM accounts ORDER BY id")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let account: AccountId = row.get(0)?;
            let name = row.get_ref(1)?.as_str()?;
            while known.next_if(|it| it.account < account).is_some() {}
            let unchanged = known.next_if(|it| it.account == account && it.name == name);
            self.0.push(unchanged.unwrap_or_else(|| NameInUse {
                account,
                name: name.into(),
                appearance: Appearance::of(name),
            }));
        }
        Ok(())
    }

    /// Gives the name as it would be stored, or says why `asker`, or a new account, cannot have it.
    pub fn available_name(
        &mut self,
        connection: &Connection,
        typed: &str,
        asker: Option<AccountId>,
    ) -> Result<String> {
        let name = checked_account_name(typed)?;
        let appearance = Appearance::of(&name);
        self.refresh(connection)?;
        let mut others = self.0.iter().filter(|it| Some(it.account) != asker);
        match others.find(|it| it.appearance.is_like(&appearance)) {
            Some(other) if same_name(&other.name, &name) => bail!(Refusal::NameTaken { name }),
            Some(other) => bail!(Refusal::NameTooAlike {
                name,
                other: other.name.clone()
            }),
            None => Ok(name),
        }
    }
}
