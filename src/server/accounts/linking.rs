//! Moves an SSH key or a browser into the account whose code it gives.

use crate::club::{Refusal, is_browser_key};
use crate::server::Server;
use crate::server::database::{Account, KeyOwner};
use crate::server::hall::Dismissal;
use crate::server::limits::Pass;
use crate::server::names::Code;
use anyhow::{Result, bail, ensure};
use jiff::Timestamp;
use std::time::Instant;

/// A code that is right, and what using it would do. Nothing has been changed yet.
pub struct Link {
    code: Code,
    fingerprint: String,
    pub account: Account,
    /// The account that the key opens now.
    pub former: Option<KeyOwner>,
}

impl Link {
    pub fn is_made_already(&self) -> bool {
        self.former
            .as_ref()
            .is_some_and(|it| it.account.id == self.account.id)
    }

    /// The account that would be left with no key, and so be deleted.
    pub fn account_to_delete(&self) -> Option<&Account> {
        let former = self.former.as_ref().filter(|_| !self.is_made_already())?;
        (!former.has_other_keys).then_some(&former.account)
    }
}

impl Server {
    pub fn check_link(&self, typed_code: &str, fingerprint: &str, pass: &Pass) -> Result<Link> {
        let code = Code::read(typed_code)?;
        ensure!(pass.may_guess_a_code(), Refusal::TooManyWrongCodes);
        let Some(account) = self.database.account_with_code(&code, Timestamp::now())? else {
            pass.note_wrong_code();
            bail!(match code {
                Code::Link(_) => Refusal::WrongLinkCode,
                Code::Recovery(_) => Refusal::WrongRecoveryCode,
            });
        };
        let former = self.database.key_owner(fingerprint)?;
        let is_banned = account.is_banned || former.as_ref().is_some_and(|it| it.account.is_banned);
        ensure!(!is_banned, Dismissal::Banned);
        let has_played = former.as_ref().is_some_and(|it| it.has_played);
        let link = Link {
            code,
            fingerprint: fingerprint.into(),
            account,
            former,
        };
        match link.account_to_delete().filter(|_| has_played) {
            Some(Account { name, .. }) if is_browser_key(fingerprint) => {
                bail!(Refusal::BrowserIsOnlyWayIn { name: name.clone() })
            }
            Some(Account { name, .. }) => bail!(Refusal::KeyIsOnlyWayIn { name: name.clone() }),
            None => Ok(link),
        }
    }

    /// The caller must have asked before it deletes [`Link::account_to_delete`].
    pub fn make_link(&self, link: &Link) -> Result<()> {
        let former = link.former.as_ref();
        let mut hall = self.hall.lock();
        self.database
            .link_key(&link.code, &link.fingerprint, former, Timestamp::now())?;
        tracing::info!(
            name = link.account.name,
            key = link.fingerprint,
            "key linked"
        );
        if let Some(former) = former {
            hall.reread_account(former.account.id, Instant::now())?;
        }
        hall.reread_account(link.account.id, Instant::now())
    }
}
