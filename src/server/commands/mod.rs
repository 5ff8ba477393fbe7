//! The visitors' commands that only print an answer.

mod results;
mod tournament;

pub use tournament::run_tournament_command;

use crate::app::Pending;
use crate::club::{Attendance, Contest, Leader, is_browser_key};
use crate::language::say;
use crate::server::Server;
use crate::server::accounts::Login;
use crate::server::database::Reader;
use crate::server::hall::preset_rules;
use crate::server::limits::Pass;
use crate::server::names::MAX_NAME_CHARS;
use crate::server::request::{Cancellable, KeyChange, TextCommand};
use crate::server::system::{Priority, set_priority};
use crate::text::{joined, padded, same_name};
use crate::words;
use anyhow::{Context, Result, bail, ensure};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, offset};
use parking_lot::MutexGuard;
use std::time::Instant;

/// Each day begins in this zone before it does anywhere else.
const FIRST_TIME_ZONE: Offset = offset(14);

/// Who gives a command.
pub struct Asker<'a> {
    pub login: &'a Login,
    pub pass: &'a Pass,
    /// The date by their own clock.
    pub today: Date,
}

pub fn run(
    command: TextCommand,
    rules: Option<&str>,
    server: &Server,
    Asker { login, pass, today }: Asker,
) -> Result<String> {
    let database = &server.database;
    let hall = &server.hall;
    let known = login.known_account(database)?;
    let account = || known.as_ref().context(say!("output-no-account"));
    Ok(match command {
        TextCommand::Who => {
            let hall = hall.lock();
            let mut lines: Vec<String> = words::club(hall.club()).collect();
            lines.push(attendance_text(&hall.attendance()));
            if let Some(account) = &known {
                let pending = Pending::all(&hall.newcomer(account)?);
                // A page that shows this list has nowhere to type a command.
                let tell = match &login.fingerprint {
                    Some(key) if is_browser_key(key) => Pending::description,
                    _ => Pending::with_command,
                };
                lines.extend(pending.iter().map(|it| tell(it, Timestamp::now())));
            }
            lines.join("\n")
        }
        TextCommand::Leaderboard { daily, date, json } => {
            let latest_date = FIRST_TIME_ZONE.to_datetime(Timestamp::now()).date();
            ensure!(
                date.is_none_or(|date| date <= latest_date),
                say!("output-day-is-to-come")
            );
            let contest = if daily || date.is_some() {
                Contest::Daily(date.unwrap_or(today))
            } else {
                Contest::Rating(preset_rules(rules)?.lower_case_name())
            };
            let _turn = server.turn_for_a_long_list();
            let leaders = database.leaders(&contest, Timestamp::now())?;
            if json {
                serde_json::json!({ "players": leaders }).to_string()
            } else {
                leaders_text(&contest, today, &leaders)
            }
        }
        TextCommand::Results(request) => {
            let _turn = server.turn_for_a_long_list();
            request.answer(database, Reader::Visitor(known.as_ref().map(|it| it.id)))?
        }
        TextCommand::Challenges => {
            let results = database.challenge_results(account()?.id)?;
            if results.is_empty() {
                say!("output-no-challenge-results").into()
            } else {
                joined(results.iter().map(words::challenge_result), "\n")
            }
        }
        TextCommand::Link { code: None } => {
            let notice = database.make_link_code(account()?.id, Timestamp::now())?;
            notice.to_string()
        }
        TextCommand::Link { code: Some(code) } => {
            let fingerprint = login
                .fingerprint
                .as_ref()
                .context(say!("output-no-key-to-link"))?;
            let link = server.check_link(&code, fingerprint, pass)?;
            let name = &link.account.name;
            ensure!(
                !link.is_made_already(),
                say!("output-key-is-linked-already", name)
            );
            if let Some(own) = link.account_to_delete() {
                bail!(say!("output-key-is-the-only-one", name = own.name));
            }
            server.make_link(&link)?;
            say!("output-key-linked", name)
        }
        TextCommand::RecoveryCode => {
            let id = account()?.id;
            let code = hall.lock().replace_recovery_code(id)?;
            words::recovery_code(&code)
        }
        TextCommand::Keys { change: None } => {
            let keys = database.keys(account()?.id)?;
            keys_text(&keys, login.fingerprint.as_ref())
        }
        TextCommand::Keys {
            change: Some(KeyChange::Remove { fingerprint }),
        } => {
            let id = account()?.id;
            let notice = hall.lock().remove_key(id, &fingerprint, Instant::now())?;
            notice.to_string()
        }
        TextCommand::Block { person: None } => match &database.blocked_names(account()?.id)?[..] {
            [] => say!("output-nobody-blocked").into(),
            names => names.join("\n"),
        },
        TextCommand::Block { person: Some(name) } => {
            let id = account()?.id;
            hall.lock().block(id, &name, Instant::now())?.to_string()
        }
        TextCommand::Decline { person } => {
            let id = account()?.id;
            hall.lock().decline(id, &person, Instant::now())?;
            say!("output-offer-declined").into()
        }
        TextCommand::Cancel {
            what: Cancellable::Room,
        } => {
            hall.lock().cancel_invitation(account()?.id)?;
            say!("room-invitation-cancelled").into()
        }
        TextCommand::Cancel {
            what: Cancellable::Post,
        } => {
            let id = account()?.id;
            hall.lock().withdraw_offers(id, None, Instant::now())?;
            say!("output-offers-withdrawn").into()
        }
        TextCommand::Unblock { person } => hall.lock().unblock(account()?.id, &person)?.to_string(),
        TextCommand::Rename { new_name } => {
            let id = account()?.id;
            let notice = hall.lock().rename_account(id, &new_name, Instant::now())?;
            notice.to_string()
        }
        TextCommand::DeleteAccount { your_name } => {
            let account = account()?;
            ensure!(
                same_name(&account.name, &your_name),
                say!("output-name-differs", name = account.name)
            );
            hall.lock().delete_account(account.id, Instant::now())?;
            if let Err(error) = database.keep_house() {
                tracing::error!("the account is not erased from the files yet: {error:#}");
            }
            say!("visit-account-deleted").into()
        }
    })
}

impl Server {
    /// The thread keeps its low priority, as its visit ends with the answer.
    fn turn_for_a_long_list(&self) -> MutexGuard<'_, ()> {
        set_priority(Priority::Middle);
        self.long_lists.lock()
    }
}

fn keys_text(keys: &[String], in_use: Option<&String>) -> String {
    let line = |key: &String| match in_use {
        Some(in_use) if in_use == key => say!("output-key-in-use", key),
        _ => key.clone(),
    };
    joined(keys.iter().map(line), "\n")
}

fn attendance_text(attendance: &Attendance) -> String {
    let mut lines = vec![say!(
        "command-attendance",
        visitors = attendance.people_count,
        games = attendance.game_count
    )];
    for tournament in &attendance.tournaments {
        let listing = words::tournament_listing(tournament);
        lines.push(say!("output-tournament", name = tournament.name, listing));
    }
    for person in &attendance.people {
        lines.push(
            format!("{} {}", person.name, words::activity(person))
                .trim_end()
                .into(),
        );
    }
    for (players, terms) in attendance.games.iter().map(words::listing) {
        lines.push(format!("{players}: {terms}"));
    }
    lines.join("\n")
}

fn leaders_text(contest: &Contest, today: Date, leaders: &[Leader]) -> String {
    let mut lines = vec![format!("{}:", words::contest(contest, today))];
    for leader in leaders {
        lines.push(format!(
            "{:>3}  {}  {}",
            leader.place,
            padded(&leader.name, MAX_NAME_CHARS),
            words::score(leader.score)
        ));
    }
    lines.extend(words::provisional_note(leaders).map(String::from));
    if leaders.is_empty() {
        lines.push(say!("server-no-leaders").into());
    }
    lines.join("\n")
}
