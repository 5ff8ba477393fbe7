//! The tournament commands that only print an answer.

use crate::arguments::TournamentText;
use crate::club::TournamentSheet;
use crate::server::Server;
use crate::server::database::Account;
use crate::server::hall::preset_rules;
use crate::words;
use anyhow::Result;
use jiff::Timestamp;
use std::time::Instant;

/// `asker` is called only for a command that needs an account, as it may make one.
pub fn run_tournament_command(
    command: TournamentText,
    preset: Option<&str>,
    server: &Server,
    asker: impl FnOnce() -> Result<Account>,
) -> Result<String> {
    let (name, change) = match command {
        TournamentText::Show { tournament, json } => {
            let sheet = server.hall.lock().tournament_sheet(&tournament)?;
            return Ok(if json {
                as_json(&sheet)
            } else {
                words::tournament_in_full(&sheet, Timestamp::now())
            });
        }
        TournamentText::Create(flags) => {
            let plan = flags.plan(preset_rules(preset)?);
            let name = plan.name.clone();
            let organiser = asker()?;
            let mut hall = server.hall.lock();
            let mut lines = vec![hall.create_tournament(&organiser, plan)?.to_string()];
            lines.extend(
                hall.tournament_sheet(&name)?
                    .link
                    .as_ref()
                    .map(words::joining_link),
            );
            return Ok(lines.join("\n"));
        }
        TournamentText::Change(command) => command.into_change(),
    };
    let asker = asker()?;
    let notice = server
        .hall
        .lock()
        .change_tournament(&asker, &name, change, Instant::now())?;
    Ok(notice.to_string())
}

fn as_json(sheet: &TournamentSheet) -> String {
    serde_json::json!({
        "name": sheet.plan.name,
        "format": sheet.plan.format.to_string(),
        "rules": sheet.plan.conditions.rules.lower_case_name(),
        "rated": sheet.plan.conditions.is_rated,
        "organiser": sheet.organiser,
        "state": sheet.phase.to_string(),
        "standings": sheet.standings,
    })
    .to_string()
}
