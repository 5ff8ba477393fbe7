//! Finds or makes the account of someone who has logged in.

use super::login::Login;
use crate::club::Refusal;
use crate::language::say;
use crate::server::Server;
use crate::server::database::Account;
use crate::server::limits::Pass;
use crate::server::names::GUEST;
use crate::text::{excerpt, same_name, sentence};
use anyhow::{Context, Result, anyhow, ensure};

pub struct Arrival {
    pub account: Account,
    /// The greeting for a new account or a guest.
    pub welcome: Option<String>,
}

impl Server {
    /// A guest with a `return_code` gets the account that they had before.
    pub fn admit(&self, login: &Login, pass: &Pass, return_code: Option<&str>) -> Result<Arrival> {
        let account = match (
            login.known_account(&self.database)?,
            &login.fingerprint,
            return_code,
        ) {
            (Some(account), ..) => account,
            (None, Some(fingerprint), _) => return self.admit_new_key(login, pass, fingerprint),
            (None, None, None) => return self.admit_guest(login),
            (None, None, Some(code)) => self
                .database
                .guest_with_code(code)?
                .context(Refusal::NoGameUnderCode)?,
        };
        Ok(Arrival {
            account,
            welcome: None,
        })
    }

    fn admit_new_key(&self, login: &Login, pass: &Pass, fingerprint: &str) -> Result<Arrival> {
        let name = &login.user;
        let _turn = self.newcomers.lock();
        ensure!(
            !self.database.is_name_taken(name)?,
            Refusal::NoKeyOpensIt {
                name: excerpt(name)
            }
        );
        self.database
            .available_name(name)
            .map_err(|error| match error.downcast() {
                Ok(reason) => anyhow!(Refusal::NeedsAnotherName {
                    reason: Box::new(reason)
                }),
                Err(error) => error,
            })?;
        ensure!(
            pass.may_create_account(&self.limits),
            Refusal::TooManyFromAddress
        );
        let account = self
            .database
            .create_account(name, fingerprint, self.limits.max_accounts)?;
        let welcome = Some(login.welcome(&account.name));
        Ok(Arrival { account, welcome })
    }

    /// A guest whose name cannot be used plays under a number, and is told why.
    fn admit_guest(&self, login: &Login) -> Result<Arrival> {
        let _turn = self.newcomers.lock();
        let mut account = self.database.create_guest()?;
        let mut refusal = String::new();
        if !same_name(&login.user, GUEST.trim_end_matches('-')) {
            match self.database.rename(account.id, &login.user) {
                Ok(name) => account.name = name,
                Err(reason) => {
                    refusal = format!(
                        " {} {}",
                        sentence(reason),
                        say!("account-settings-can-rename")
                    )
                }
            }
        }
        let welcome = Some(login.welcome(&account.name) + &refusal);
        Ok(Arrival { account, welcome })
    }
}
