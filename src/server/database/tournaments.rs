//! Tournaments and their entrants. The standings are never stored, as they follow from the results.

use super::migrations::require_version;
use super::{Account, AccountId, Database};
use crate::club::{Conditions, FORMER_PLAYER, Refusal, TournamentPhase, TournamentPlan};
use crate::game::Rules;
use crate::text::{comparable, excerpt, joined};
use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row};

const FIRST_VERSION_WITH_PHASES: usize = 4;

pub type TournamentId = i64;

pub struct StoredTournament {
    pub id: TournamentId,
    pub plan: TournamentPlan,
    pub organiser: Option<Account>,
    pub phase: TournamentPhase,
    /// When the tournament ends or, until it has started, when it lapses.
    pub ends: Timestamp,
    /// The entrants, in the order of their names.
    pub entrants: Vec<Entrant>,
}

pub struct Entrant {
    pub id: AccountId,
    /// `None` once it has been deleted.
    pub account: Option<Account>,
    pub entry: Entry,
    /// Whether a ban has taken them out of the standings.
    pub is_struck_out: bool,
    /// Lower for someone who joined earlier.
    pub joining_order: i64,
}

impl Entrant {
    pub fn name(&self) -> &str {
        self.account.as_ref().map_or(FORMER_PLAYER, |it| &it.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Entry {
    In,
    Left,
    Removed,
}

/// `None` is an account that an earlier release deleted.
pub struct TournamentResult {
    pub winner: Option<AccountId>,
    pub loser: Option<AccountId>,
}

fn tournament_in_row(row: &Row) -> Result<(StoredTournament, Option<AccountId>)> {
    let text = |column: &str| row.get::<_, String>(column);
    let plan = TournamentPlan {
        name: text("name")?,
        format: text("format")?.parse()?,
        conditions: Conditions {
            rules: Rules::preset(&text("preset")?).context("its rules are unknown")?,
            is_rated: row.get("is_rated")?,
            clock: text("clock")?.parse()?,
        },
        allows_bots: row.get("allows_bots")?,
        minutes: row.get("minutes")?,
    };
    let tournament = StoredTournament {
        id: row.get("id")?,
        plan,
        organiser: None,
        phase: text("phase")?.parse()?,
        ends: Timestamp::from_second(row.get("ends")?)?,
        entrants: Vec::new(),
    };
    Ok((tournament, row.get("organiser")?))
}

fn entrant_in_row(row: &Row) -> Result<Entrant> {
    let has_account = row.get::<_, Option<AccountId>>("id")?.is_some();
    Ok(Entrant {
        id: row.get("account")?,
        account: has_account.then(|| Account::in_row(row)).transpose()?,
        is_struck_out: row.get("is_struck_out")?,
        joining_order: row.get("joining_order")?,
        entry: row.get::<_, String>("state")?.parse()?,
    })
}

impl Database {
    pub fn create_tournament(
        &self,
        plan: &TournamentPlan,
        organiser: AccountId,
        lapses: Timestamp,
    ) -> Result<TournamentId> {
        let insert = "INSERT INTO tournaments
            (lower_case_name, name, organiser, format, preset, is_rated, clock, allows_bots, minutes, ends)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id";
        let values = (
            comparable(&plan.name),
            &plan.name,
            organiser,
            plan.format.to_string(),
            plan.conditions.rules.lower_case_name(),
            plan.conditions.is_rated,
            plan.conditions.clock.to_string(),
            plan.allows_bots,
            plan.minutes,
            lapses.as_second(),
        );
        Ok(self.lock().query_row(insert, values, |row| row.get(0))?)
    }

    /// The latest `count`, and any other that is not over.
    pub fn recent_tournaments(&self, count: u32) -> Result<Vec<TournamentId>> {
        let connection = self.lock();
        let mut query = connection.prepare(
            "SELECT id FROM tournaments WHERE phase != 'over'
                OR id IN (SELECT id FROM tournaments ORDER BY id DESC LIMIT ?)",
        )?;
        let ids = query.query_map([count], |row| row.get(0))?;
        Ok(ids.collect::<Result<_, _>>()?)
    }

    pub fn tournament(&self, id: TournamentId) -> Result<StoredTournament> {
        let select = "SELECT * FROM tournaments WHERE id = ?";
        let (mut tournament, organiser) =
            self.lock()
                .query_row_and_then(select, [id], tournament_in_row)?;
        if let Some(organiser) = organiser {
            tournament.organiser = self.account(organiser)?;
        }
        let connection = self.lock();
        let mut entrants = connection.prepare_cached(
            "SELECT *, entrants.rowid AS joining_order FROM entrants LEFT JOIN accounts ON account = id
            WHERE tournament = ? ORDER BY lower_case_name",
        )?;
        tournament.entrants = entrants
            .query_and_then([id], entrant_in_row)?
            .collect::<Result<_>>()?;
        Ok(tournament)
    }

    /// The earliest first, without those that are void.
    pub fn tournament_results(&self, id: TournamentId) -> Result<Vec<TournamentResult>> {
        let connection = self.lock();
        let mut query = connection.prepare_cached(
            "SELECT winner, loser FROM results WHERE tournament = ? AND NOT is_void ORDER BY number",
        )?;
        let result_in_row = |row: &Row| {
            let (winner, loser) = row.try_into()?;
            Ok(TournamentResult { winner, loser })
        };
        let results = query.query_map([id], result_in_row)?;
        Ok(results.collect::<Result<_, _>>()?)
    }

    pub fn set_entry(&self, id: TournamentId, account: AccountId, entry: Entry) -> Result<()> {
        let insert = "INSERT INTO entrants (tournament, account, state) VALUES (?1, ?2, ?3)
            ON CONFLICT DO UPDATE SET state = ?3";
        self.lock()
            .execute(insert, (id, account, <&str>::from(entry)))?;
        Ok(())
    }

    pub fn start_tournament(&self, id: TournamentId, ends: Timestamp) -> Result<()> {
        let update = "UPDATE tournaments SET phase = 'running', ends = ? WHERE id = ? AND phase = 'gathering'";
        self.lock().execute(update, (ends.as_second(), id))?;
        Ok(())
    }

    pub fn set_tournament_phase(&self, id: TournamentId, phase: TournamentPhase) -> Result<()> {
        let update = "UPDATE tournaments SET phase = ? WHERE id = ?";
        self.lock().execute(update, (phase.to_string(), id))?;
        Ok(())
    }

    /// Ends a tournament for the operator. It is over once the server finds that it has no game under
    /// way.
    pub fn end_tournament_named(&self, name: &str) -> Result<()> {
        let connection = self.lock();
        require_version(&connection, FIRST_VERSION_WITH_PHASES)?;
        let query = "SELECT max(id) FROM tournaments WHERE lower_case_name = ?";
        let key = comparable(&joined(name.split_whitespace(), " "));
        let id: Option<TournamentId> = connection.query_row(query, [key], |row| row.get(0))?;
        let name = excerpt(name);
        let id = id.with_context(|| format!("no tournament is called \"{name}\""))?;
        let update = "UPDATE tournaments SET phase = 'finishing'
            WHERE id = ? AND phase IN ('gathering', 'running')";
        let changed = connection.execute(update, [id])?;
        ensure!(changed == 1, "the tournament {name} has ended already");
        Ok(())
    }

    /// A result, with whether it is void.
    pub fn tournament_result(
        &self,
        id: TournamentId,
        number: i64,
    ) -> Result<(TournamentResult, bool)> {
        let query =
            "SELECT winner, loser, is_void FROM results WHERE tournament = ? AND number = ?";
        let found = self
            .lock()
            .query_row(query, (id, number), |row| row.try_into());
        let (winner, loser, is_void) = found
            .optional()?
            .with_context(|| Refusal::NoSuchResult { number })?;
        Ok((TournamentResult { winner, loser }, is_void))
    }

    pub fn set_void(&self, number: i64, is_void: bool) -> Result<()> {
        let update = "UPDATE results SET is_void = ? WHERE number = ?";
        self.lock().execute(update, (is_void, number))?;
        Ok(())
    }
}
