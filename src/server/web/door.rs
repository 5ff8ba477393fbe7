//! Decides who a browser is, or what it must be asked first.

use super::address::Address;
use crate::net::checked_code;
use crate::server::Server;
use crate::server::database::Account;
use crate::server::login::Login;
use crate::server::request::{Request, Task, TextCommand};
use crate::text::{excerpt, sentence};
use anyhow::{Context, Result, anyhow, ensure};
use std::net::IpAddr;

const ASK_NAME: &str =
    "What is your name? If you have an account here already, give its link code.";
const ASK_CODE: &str = "This server is for members. Give the link code of your account, \
    which you get with: ssh HOST link";

pub enum Decision {
    Admit(Box<Admission>),
    Ask {
        question: String,
        /// Why the last answer would not do.
        refusal: Option<String>,
    },
}

pub struct Admission {
    pub login: Login,
    pub request: Request,
    /// On a server for members: the SSH key of the account that lets its browsers in.
    pub member_key: Option<String>,
}

pub struct Door<'a> {
    pub server: &'a Server,
    pub from: IpAddr,
    /// `None` if the browser keeps no cookies.
    pub fingerprint: Option<&'a str>,
    pub address: &'a Address,
    pub answer: Option<&'a str>,
}

fn ask(question: &str, refusal: Option<anyhow::Error>) -> Decision {
    Decision::Ask {
        question: question.into(),
        refusal: refusal.map(sentence),
    }
}

impl Door<'_> {
    pub fn decide(&self) -> Result<Decision> {
        let mut request = read_request(self.address)?;
        if let Some(Task::Text(TextCommand::Link { code: Some(code) })) = &request.task {
            if let Some(question) = self.question_before_linking()? {
                return Ok(ask(&question, None));
            }
            if self.account()?.is_none() || self.answer.is_some_and(is_yes) {
                self.link(code)?;
            }
            request = read_request(&self.address.front_page())?;
        }
        let (name, member_key) = match (&self.server.authorized_keys, self.account()?) {
            (Some(_), _) => match self.member_key() {
                Ok(Some(key)) => (String::new(), Some(key)),
                outcome => return Ok(ask(ASK_CODE, outcome.err())),
            },
            (None, None) if !matches!(request.task, Some(Task::Text(_))) => match self.new_name() {
                Ok(Some(name)) => (name, None),
                outcome => return Ok(ask(ASK_NAME, outcome.err())),
            },
            (None, _) => (String::new(), None),
        };
        Ok(Decision::Admit(Box::new(Admission {
            login: Login::of_browser(name, self.fingerprint.map(String::from)),
            request,
            member_key,
        })))
    }

    fn account(&self) -> Result<Option<Account>> {
        match self.fingerprint {
            Some(fingerprint) => self.server.database.account_with_key(fingerprint),
            None => Ok(None),
        }
    }

    /// Anyone can send a link, so one alone must not take a browser out of its account.
    fn question_before_linking(&self) -> Result<Option<String>> {
        let unanswered = self.account()?.filter(|_| self.answer.is_none());
        Ok(unanswered.map(|account| {
            format!(
                "This browser is {}'s. Should it join the account that made this link? Type yes or no.",
                account.name
            )
        }))
    }

    fn link(&self, code: &str) -> Result<Account> {
        let fingerprint = self
            .fingerprint
            .context("this browser keeps no cookies, so it cannot hold an account")?;
        self.server.link_key(code, fingerprint)
    }

    /// `None` if this browser's account has no key that is in the file, and no code has been given.
    fn member_key(&self) -> Result<Option<String>> {
        if let Some(key) = self.authorized_key_of(self.account()?)? {
            return Ok(Some(key));
        }
        let Some(answer) = self.answer else {
            return Ok(None);
        };
        let account = self.link(without_the_word_link(answer))?;
        let key = self.authorized_key_of(Some(account))?;
        Ok(Some(key.context("that code is not a member's")?))
    }

    fn authorized_key_of(&self, account: Option<Account>) -> Result<Option<String>> {
        let (Some(account), Some(authorized)) = (account, &self.server.authorized_keys) else {
            return Ok(None);
        };
        let mut keys = self.server.database.keys(account.id)?.into_iter();
        Ok(keys.find(|key| authorized.permission(key, self.from).is_some()))
    }

    /// `None` if nothing has been offered. A link code gives the name of its account.
    fn new_name(&self) -> Result<Option<String>> {
        let Some(offered) = self.answer.or(self.address.flag("name")) else {
            return Ok(None);
        };
        let typed_code = without_the_word_link(offered);
        if let Ok(code) = checked_code(typed_code) {
            // Many a name of ten letters could be a code, but not in the form that a code is shown in.
            let is_surely_a_code = code == typed_code || typed_code != offered.trim();
            match self.link(&code) {
                Ok(account) => return Ok(Some(account.name)),
                Err(error) if is_surely_a_code => return Err(error),
                Err(_) => {}
            }
        }
        let database = &self.server.database;
        ensure!(
            !database.is_name_taken(offered)?,
            "the name {} is taken. If it is yours, get a link code under Settings, Account",
            excerpt(offered)
        );
        database.available_name(offered).map(Some)
    }
}

fn is_yes(answer: &str) -> bool {
    matches!(answer.trim().to_lowercase().as_str(), "yes" | "y")
}

fn without_the_word_link(answer: &str) -> &str {
    match answer.trim().split_once(' ') {
        Some((word, code)) if word.eq_ignore_ascii_case("link") => code.trim(),
        _ => answer.trim(),
    }
}

/// Any site can send a visitor to an address, so a command that changes an account has none.
fn read_request(address: &Address) -> Result<Request> {
    let mut request = address.request().map_err(|error| {
        let text = error.to_string();
        let cause = text
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        anyhow!("this link leads nowhere: {cause}")
    })?;
    ensure!(
        !request.task.as_ref().is_some_and(Task::makes_a_change),
        "a link cannot do \"{}\"; it is in the game's menus",
        excerpt(address.command())
    );
    request.typed = true;
    Ok(request)
}
