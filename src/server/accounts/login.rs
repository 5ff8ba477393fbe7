//! Decides who a connection is, from the keys that it offers one after another.
//!
//! SSH lets a server see one key at a time. So a key that may not be the visitor's best is put off,
//! and is used after all if nothing better comes.

use crate::club::is_browser_key;
use crate::language::say;
use crate::server::database::{Account, Database};
use crate::server::hall::Dismissal;
use anyhow::{Result, ensure};

const MAX_USER_CHARS: usize = 64;
/// After putting off this many keys, the server takes the next.
const MAX_PUT_OFF: usize = 32;

/// Who a connection has logged in as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Login {
    /// The name offered to a new account or a guest, as it was sent. It may hold anything.
    pub user: String,
    /// The fingerprint of the visitor's key. A guest has none.
    pub fingerprint: Option<String>,
    guest_reason: GuestReason,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum GuestReason {
    #[default]
    NoKey,
    Password,
    KeyDidNotSign,
    Sha1,
    NoCookie,
}

impl Login {
    /// A browser that keeps no cookie has no fingerprint.
    pub fn of_browser(user: String, fingerprint: Option<String>) -> Self {
        Self {
            user,
            fingerprint,
            guest_reason: GuestReason::NoCookie,
        }
    }

    /// The account that the key opens, if there is one. A banned one is refused.
    pub fn known_account(&self, database: &Database) -> Result<Option<Account>> {
        let Some(fingerprint) = &self.fingerprint else {
            return Ok(None);
        };
        let account = database.account_with_key(fingerprint)?;
        ensure!(
            !account.as_ref().is_some_and(|it| it.is_banned),
            Dismissal::Banned
        );
        Ok(account)
    }

    /// The greeting for a new account or a guest, who is told why they are one.
    pub fn welcome(&self, name: &str) -> String {
        match self.guest_reason {
            _ if self.fingerprint.as_deref().is_some_and(is_browser_key) => {
                say!("account-welcome-browser", name)
            }
            _ if self.fingerprint.is_some() => say!("account-welcome-key", name),
            GuestReason::NoKey => say!("account-welcome-no-key", name),
            GuestReason::NoCookie => say!("account-welcome-no-cookie", name),
            GuestReason::Password => say!("account-welcome-password", name),
            GuestReason::KeyDidNotSign => say!("account-welcome-locked-key", name),
            GuestReason::Sha1 => say!("account-welcome-sha-1", name),
        }
    }
}

/// The account that a key opens. The variants go from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Opens {
    Nothing,
    AnotherAccount,
    /// The account with the name that the visitor gave.
    NamedAccount,
}

/// A key that the server could let in.
#[derive(Clone, Debug)]
pub struct Offer {
    pub fingerprint: String,
    pub opens: Opens,
    /// Whether some account has the name that the visitor gave.
    pub is_name_taken: bool,
    /// OpenSSH signs with a key in an old PEM file without asking first. An Ed25519 key is never in one.
    pub may_come_signed: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Answer {
    Accept,
    Refuse,
    /// A refusal that is marked as a partial success, after which OpenSSH offers all its keys again.
    ComeRoundAgain,
}

/// One connection's attempts to log in.
#[derive(Default)]
pub struct Attempts {
    /// Whether the client is OpenSSH, and so can be made to offer a key twice.
    is_openssh: bool,
    keys_put_off: Vec<Offer>,
    /// A key that was put off after it had signed.
    proved: Option<Offer>,
    has_offered_an_accounts_key: bool,
    guest_reason: GuestReason,
}

impl Attempts {
    /// `client_id` is the start of the first line that the client sent.
    pub fn of_client(client_id: &[u8]) -> Self {
        Self {
            is_openssh: client_id.starts_with(b"SSH-2.0-OpenSSH_"),
            ..Self::default()
        }
    }

    pub fn note_sha_1(&mut self) {
        self.guest_reason = GuestReason::Sha1;
    }

    /// Decides whether the client should sign with this key.
    pub fn answer_offer(&mut self, offer: &Offer) -> Answer {
        self.guest_reason = GuestReason::KeyDidNotSign;
        self.has_offered_an_accounts_key |= offer.opens > Opens::Nothing;
        match self.decision_on(offer) {
            Some(answer) => answer,
            None if self.is_openssh && !offer.may_come_signed => self.put_off(offer),
            None => Answer::Accept,
        }
    }

    /// Decides whether to let in a key that has signed.
    pub fn answer_signature(&mut self, offer: &Offer) -> Answer {
        self.decision_on(offer).unwrap_or_else(|| {
            self.proved.get_or_insert(offer.clone());
            self.put_off(offer)
        })
    }

    /// The answer to an offered key, or `None` while a better key may follow.
    fn decision_on(&self, offer: &Offer) -> Option<Answer> {
        let is_second_offer = self
            .keys_put_off
            .iter()
            .any(|it| it.fingerprint == offer.fingerprint);
        let is_outdone = self.keys_put_off.iter().any(|it| it.opens > offer.opens);
        // A client other than OpenSSH may have no second key and no other way in, so it is kept waiting
        // only where this key would be turned away anyhow.
        let is_worth_waiting = match offer.opens {
            Opens::Nothing => self.is_openssh || offer.is_name_taken,
            Opens::AnotherAccount => self.is_openssh && offer.is_name_taken,
            Opens::NamedAccount => false,
        };
        let would_make_a_second_account =
            offer.opens == Opens::Nothing && self.has_offered_an_accounts_key;
        if would_make_a_second_account || (is_second_offer && is_outdone) {
            Some(Answer::Refuse)
        } else if is_second_offer || !is_worth_waiting || self.keys_put_off.len() >= MAX_PUT_OFF {
            Some(Answer::Accept)
        } else {
            None
        }
    }

    fn put_off(&mut self, offer: &Offer) -> Answer {
        self.keys_put_off.push(offer.clone());
        if self.is_openssh {
            Answer::ComeRoundAgain
        } else {
            Answer::Refuse
        }
    }

    pub fn with_key(&self, user: &str, fingerprint: String) -> Login {
        self.login(user, Some(fingerprint))
    }

    /// Logs in a client that has run out of keys, with a key that has signed or else as a guest.
    pub fn without_more_keys(&mut self, user: &str, has_password: bool) -> Login {
        if has_password && self.guest_reason == GuestReason::NoKey {
            self.guest_reason = GuestReason::Password;
        }
        self.login(user, self.proved.as_ref().map(|it| it.fingerprint.clone()))
    }

    fn login(&self, user: &str, fingerprint: Option<String>) -> Login {
        Login {
            user: user.chars().take(MAX_USER_CHARS).collect(),
            fingerprint,
            guest_reason: self.guest_reason,
        }
    }
}
