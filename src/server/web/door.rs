//! Decides who a browser is, or what it must be asked first.

use super::address::Address;
use super::messages::{Hello, QuestionKind};
use super::page_visit::PageVisit;
use crate::arguments::{TournamentCommand, TournamentOpening};
use crate::language::say;
use crate::server::Server;
use crate::server::accounts::{Link, Login};
use crate::server::database::Account;
use crate::server::limits::Pass;
use crate::server::names::is_shaped_like_a_code;
use crate::server::request::{Request, Task, TextCommand};
use crate::text::{excerpt, joined, same_name, sentence};
use crate::words;
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::error::ErrorKind;
use std::net::IpAddr;
use std::sync::Arc;

/// Why a browser is not let in. It is worded once for the visitor, and again for the log.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error("{}", say!("door-game-goes-on-there"))]
    GameGoesOnElsewhere,
    #[error("{}", say!("door-no-cookies"))]
    NoCookies,
    #[error("{}", say!("door-not-a-members-code"))]
    NotAMembersCode,
    #[error("{}", say!("door-no-such-page"))]
    NoSuchPage,
    #[error("{}", say!("door-bad-link", cause))]
    BadLink { cause: String },
    #[error("{}", say!("door-link-would-change-account", command))]
    LinkMakesAChange { command: String },
}

pub enum Decision {
    Admit(Box<Admission>),
    /// The page goes on with a visit that its browser has already.
    Attach(Arc<PageVisit>),
    Ask {
        kind: QuestionKind,
        question: String,
        /// Why the last answer was refused.
        refusal: Option<String>,
    },
}

pub struct Admission {
    pub login: Login,
    pub request: Request,
    /// On a server for members: the SSH key of the account that lets its browsers in.
    pub member_key: Option<String>,
    /// For a browser that a code has just let into an account.
    pub greeting: Option<String>,
}

pub struct Door<'a> {
    pub server: &'a Server,
    pub from: IpAddr,
    /// The fingerprint of the browser's token, or `None` if it keeps no cookies.
    pub fingerprint: Option<&'a str>,
    pub address: &'a Address,
    pub hello: &'a Hello,
    pub pass: &'a Pass,
}

fn ask_yes_or_no(question: String) -> Decision {
    Decision::Ask {
        kind: QuestionKind::YesOrNo,
        question,
        refusal: None,
    }
}

fn admit_onlooker(mut request: Request) -> Decision {
    request.is_onlooker = true;
    Decision::Admit(Box::new(Admission {
        login: Login::of_browser(String::new(), None),
        request,
        member_key: None,
        greeting: None,
    }))
}

impl Door<'_> {
    pub fn decide(&self) -> Result<Decision> {
        let mut request = read_request(self.address)?;
        let mut code_in_address: Option<String> = None;
        if let Some(Task::Text(TextCommand::Link { code: Some(code) })) = &request.task {
            code_in_address = Some(code.clone());
            request = read_request(&self.address.front_page())?;
        }
        let former = self.account()?;
        match self.follow_any_code(code_in_address.as_deref()) {
            Ok(None) => {}
            Ok(Some(question)) => return Ok(ask_yes_or_no(question)),
            Err(error) if self.is_known()? => return Err(error),
            Err(error) => return Ok(self.ask_who(Some(error))),
        }
        let account = self.account()?;
        let member_key = self.authorized_key_of(account.as_ref())?;
        if self.is_for_members() && member_key.is_none() {
            return Ok(self.ask_who(None));
        }
        let is_same_account = former.as_ref().map(|it| it.id) == account.as_ref().map(|it| it.id);
        if is_same_account
            && let Some(decision) = self.decide_on_earlier_visit(&request, account.as_ref())?
        {
            return Ok(decision);
        }
        let mut name = String::new();
        match (&account, &request.task) {
            (Some(_), Some(Task::Text(TextCommand::RecoveryCode))) => {
                match self.consent_to(say!("door-ask-to-replace-code")) {
                    None => return Ok(ask_yes_or_no(say!("door-ask-to-replace-code").into())),
                    Some(true) => {}
                    Some(false) => request = read_request(&self.address.front_page())?,
                }
            }
            (Some(_), _) | (None, Some(Task::Text(_))) => {}
            (None, _) if self.may_look_on(&request) => return Ok(admit_onlooker(request)),
            (None, _) => match self.new_name() {
                Ok(Some(available)) => {
                    name = available;
                    self.join_if_asked(&mut request);
                }
                outcome => return Ok(self.ask_who(outcome.err())),
            },
        }
        Ok(Decision::Admit(Box::new(Admission {
            login: Login::of_browser(name, self.fingerprint.map(String::from)),
            request,
            member_key,
            greeting: account
                .filter(|_| !is_same_account)
                .map(|it| say!("door-welcome-back", name = it.name)),
        })))
    }

    /// `None` if the page is to have a new visit, which takes the place of any earlier one.
    fn decide_on_earlier_visit(
        &self,
        request: &Request,
        account: Option<&Account>,
    ) -> Result<Option<Decision>> {
        let visits = &self.server.page_visits;
        let tab = self
            .hello
            .tab
            .as_deref()
            .filter(|_| self.hello.is_returning);
        if let Some(own) = tab.and_then(|tab| visits.of_tab(self.fingerprint, tab)) {
            return Ok(Some(Decision::Attach(own)));
        }
        let (Some(account), Some(browser)) = (account, self.fingerprint) else {
            return Ok(None);
        };
        let would_take_over =
            self.hello.is_returning && self.server.hall.lock().has_visit(account.id);
        if would_take_over {
            match self.consent_to(say!("door-ask-to-take-over")) {
                None => return Ok(Some(ask_yes_or_no(say!("door-ask-to-take-over").into()))),
                Some(true) => {}
                Some(false) => bail!(Refusal::GameGoesOnElsewhere),
            }
        }
        let is_wanted = |visit: &Arc<PageVisit>| {
            let is_in_the_room =
                |word: &str| self.server.hall.lock().is_seated_in_room(account.id, word);
            would_take_over
                || visit.transport.is_at(self.address)
                || request.room().is_some_and(is_in_the_room)
        };
        let earlier = visits
            .of_browser(browser)
            .filter(|it| it.is_plain == request.options.plain);
        Ok(earlier.filter(is_wanted).map(Decision::Attach))
    }

    /// A newcomer sees a tournament before they are asked for a name, so a projector needs none.
    fn may_look_on(&self, request: &Request) -> bool {
        let wants_to_play = self.hello.answer.is_some()
            || self.address.flag("name").is_some()
            || self.address.flag("join").is_some();
        request.watched_tournament().is_some()
            && self.server.admits_guests
            && !request.options.plain
            && !wants_to_play
    }

    /// Only a name that was typed shows that the newcomer means it, as any site can send them to an address.
    fn join_if_asked(&self, request: &mut Request) {
        let is_asked = self.address.flag("join").is_some() && self.hello.answer.is_some();
        if let Some(name) = request.watched_tournament().filter(|_| is_asked) {
            let tournament = name.into();
            let opening = TournamentOpening::JoinAndWatch { tournament };
            request.task = Some(Task::Tournament(TournamentCommand::Screen(opening)));
        }
    }

    fn is_for_members(&self) -> bool {
        self.server.authorized_keys.is_some()
    }

    fn account(&self) -> Result<Option<Account>> {
        match self.fingerprint {
            Some(fingerprint) => self.server.database.account_with_key(fingerprint),
            None => Ok(None),
        }
    }

    /// Whether the browser would get in without a name or a code.
    fn is_known(&self) -> Result<bool> {
        let account = self.account()?;
        let is_a_member = self.authorized_key_of(account.as_ref())?.is_some();
        Ok(account.is_some() && (is_a_member || !self.is_for_members()))
    }

    fn ask_who(&self, refusal: Option<anyhow::Error>) -> Decision {
        let (kind, question) = if self.is_for_members() {
            (QuestionKind::Code, say!("door-ask-members-code").into())
        } else {
            let sentences = self
                .word_of_invitation()
                .into_iter()
                .chain([say!("door-ask-name").into()]);
            (QuestionKind::NameOrCode, joined(sentences, " "))
        };
        Decision::Ask {
            kind,
            question,
            refusal: refusal.map(sentence),
        }
    }

    /// Who has invited a newcomer and to what, or why their link leads to no game.
    fn word_of_invitation(&self) -> Option<String> {
        let request = self.address.request().ok()?;
        match self
            .server
            .hall
            .lock()
            .look_into_room(request.room()?, None)
        {
            Ok(found) => found.map(|(host, conditions)| words::invitation_from(&host, &conditions)),
            Err(refusal) => Some(sentence(refusal)),
        }
    }

    /// Gives the question that must be answered first, if there is one.
    fn follow_any_code(&self, code_in_address: Option<&str>) -> Result<Option<String>> {
        // A browser that has an account is never asked for a name.
        let has_account = self.account()?.is_some();
        let typed_name = self.hello.answer.as_deref().filter(|_| !has_account);
        match (self.hello.code.as_deref(), typed_name, code_in_address) {
            (Some(code), ..) | (None, None, Some(code)) => self.follow_code(code),
            (None, Some(code), _) if self.is_for_members() => self.follow_code(code),
            (None, Some(name), _) if is_shaped_like_a_code(name) => self
                .follow_code(name)
                .map_err(|error| anyhow!(say!("door-name-like-a-code", reason = sentence(error)))),
            (None, ..) => Ok(None),
        }
    }

    fn follow_code(&self, code: &str) -> Result<Option<String>> {
        let fingerprint = self.fingerprint.context(Refusal::NoCookies)?;
        let link = self.server.check_link(code, fingerprint, self.pass)?;
        ensure!(
            !self.is_for_members() || self.authorized_key_of(Some(&link.account))?.is_some(),
            Refusal::NotAMembersCode
        );
        if link.is_made_already() {
            return Ok(None);
        }
        // Anyone can send a link, so one alone must not take a browser out of its account.
        if let Some(former) = &link.former {
            let question = self.question_on_leaving(&former.account, &link);
            match self.consent_to(&question) {
                None => return Ok(Some(question)),
                Some(true) => {}
                Some(false) => return Ok(None),
            }
        }
        self.server.make_link(&link)?;
        Ok(None)
    }

    /// `None` if the question must be asked. A yes counts only for the question that was shown.
    fn consent_to(&self, question: &str) -> Option<bool> {
        let is_yes = is_yes(self.hello.answer.as_deref()?);
        let was_another_question = self
            .hello
            .question
            .as_ref()
            .is_some_and(|it| it != question);
        if is_yes && was_another_question {
            return None;
        }
        Some(is_yes)
    }

    fn question_on_leaving(&self, former: &Account, link: &Link) -> String {
        let old = &former.name;
        let new = &link.account.name;
        let mut sentences = vec![say!("door-ask-to-change-account", old, new)];
        if link.account_to_delete().is_some() {
            sentences.push(say!("door-deletes-account", name = old));
            let organised = self.server.hall.lock().tournaments_organised_by(former.id);
            if !organised.is_empty() {
                let count = organised.len();
                let tournaments = joined(organised, say!("door-tournament-separator"));
                sentences.push(say!(
                    "door-leaves-tournaments",
                    name = old,
                    tournaments,
                    count
                ));
            }
        }
        sentences.join(" ")
    }

    fn authorized_key_of(&self, account: Option<&Account>) -> Result<Option<String>> {
        let (Some(account), Some(authorized)) = (account, &self.server.authorized_keys) else {
            return Ok(None);
        };
        let mut keys = self.server.database.keys(account.id)?.into_iter();
        Ok(keys.find(|key| authorized.permission(key, self.from).is_some()))
    }

    /// `None` if none has been offered.
    fn new_name(&self) -> Result<Option<String>> {
        let Some(offered) = self.hello.answer.as_deref().or(self.address.flag("name")) else {
            return Ok(None);
        };
        let database = &self.server.database;
        let _turn = self.server.newcomers.lock();
        ensure!(
            !database.is_name_taken(offered)?,
            say!("door-name-taken", name = excerpt(offered))
        );
        database.available_name(offered).map(Some)
    }
}

fn is_yes(answer: &str) -> bool {
    let mut words = ["yes", "y", say!("door-yes")].into_iter();
    words.any(|word| same_name(word, answer.trim()))
}

/// Parses the command in an address. One that changes an account is refused, as any site can send a
/// visitor to an address.
fn read_request(address: &Address) -> Result<Request> {
    let mut request = address.request().map_err(|error| {
        if error.kind() == ErrorKind::InvalidSubcommand {
            return Refusal::NoSuchPage;
        }
        let text = error.to_string();
        let cause = text
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("error: ");
        Refusal::BadLink {
            cause: cause.into(),
        }
    })?;
    ensure!(
        !request.task.as_ref().is_some_and(Task::makes_a_change),
        Refusal::LinkMakesAChange {
            command: excerpt(address.command())
        }
    );
    request.typed = true;
    Ok(request)
}
