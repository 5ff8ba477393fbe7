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
    const NO_ACCOUNT: &str = "you have no account here yet; you get one with your first game";
    let database = &server.database;
    let hall = &server.hall;
    let known = login.known_account(database)?;
    Ok(match command {
        TextCommand::Who => {
            let hall = hall.lock();
            let mut lines: Vec<String> = words::club(hall.club()).collect();
            lines.push(attendance_text(&hall.attendance()));
            if let Some(account) = known {
                let pending = Pending::all(&hall.newcomer(&account)?);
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
                "that day has not come yet"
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
            request.answer(database, Reader::Visitor(known.map(|account| account.id)))?
        }
        TextCommand::Challenges => {
            let results = database.challenge_results(known.context(NO_ACCOUNT)?.id)?;
            if results.is_empty() {
                "Nobody has finished a challenge of yours yet.".into()
            } else {
                joined(results.iter().map(words::challenge_result), "\n")
            }
        }
        TextCommand::Link { code: None } => {
            database.offer_link(known.context(NO_ACCOUNT)?.id, Timestamp::now())?
        }
        TextCommand::Link { code: Some(code) } => {
            let fingerprint = login
                .fingerprint
                .as_ref()
                .context("you came without a key, so there is none to link")?;
            let link = server.check_link(&code, fingerprint, pass)?;
            let name = &link.account.name;
            ensure!(
                !link.is_made_already(),
                "this key is {name}'s already; run that on the other machine"
            );
            if let Some(own) = link.account_to_delete() {
                bail!(
                    "this is the only key of the account {0}, which would be lost; \
                     if you mean that, first run: delete-account {0}",
                    own.name
                );
            }
            server.make_link(&link)?;
            format!("This key is now {name}'s.")
        }
        TextCommand::RecoveryCode => {
            let id = known.context(NO_ACCOUNT)?.id;
            let code = hall.lock().replace_recovery_code(id)?;
            words::recovery_code(&code)
        }
        TextCommand::Keys { change: None } => {
            let keys = database.keys(known.context(NO_ACCOUNT)?.id)?;
            keys_text(&keys, login.fingerprint.as_ref())
        }
        TextCommand::Keys {
            change: Some(KeyChange::Remove { fingerprint }),
        } => {
            let id = known.context(NO_ACCOUNT)?.id;
            hall.lock().remove_key(id, &fingerprint, Instant::now())?
        }
        TextCommand::Block { person: None } => {
            match &database.blocked_names(known.context(NO_ACCOUNT)?.id)?[..] {
                [] => "You have blocked nobody.".into(),
                names => names.join("\n"),
            }
        }
        TextCommand::Block { person: Some(name) } => {
            let id = known.context(NO_ACCOUNT)?.id;
            hall.lock().block(id, &name, Instant::now())?
        }
        TextCommand::Decline { person } => {
            let id = known.context(NO_ACCOUNT)?.id;
            hall.lock().decline(id, &person, Instant::now())?;
            "The offer is called off.".into()
        }
        TextCommand::Cancel {
            what: Cancellable::Room,
        } => {
            hall.lock()
                .cancel_invitation(known.context(NO_ACCOUNT)?.id)?;
            say!("room-invitation-cancelled").into()
        }
        TextCommand::Cancel {
            what: Cancellable::Post,
        } => {
            let id = known.context(NO_ACCOUNT)?.id;
            hall.lock().withdraw_offers(id, None, Instant::now())?;
            "No game of yours waits in the queue now.".into()
        }
        TextCommand::Unblock { person } => hall
            .lock()
            .unblock(known.context(NO_ACCOUNT)?.id, &person)?,
        TextCommand::Rename { new_name } => {
            let id = known.context(NO_ACCOUNT)?.id;
            hall.lock().rename_account(id, &new_name, Instant::now())?
        }
        TextCommand::DeleteAccount { your_name } => {
            let account = known.context(NO_ACCOUNT)?;
            ensure!(
                same_name(&account.name, &your_name),
                "this key's account is called {}; give that name to delete it",
                account.name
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
        Some(in_use) if in_use == key => format!("{key} (this one)"),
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
        lines.push(format!(
            "Tournament {}: {}",
            tournament.name,
            words::tournament_listing(tournament)
        ));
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
