//! Tournaments and their entrants. The standings are never stored, as they follow from the results.

use super::{Account, AccountId, Database};
use crate::game::Rules;
use crate::model::{Conditions, TournamentPlan};
use crate::text::comparable;
use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::Row;

pub type TournamentId = i64;

pub struct StoredTournament {
    pub id: TournamentId,
    pub plan: TournamentPlan,
    pub organiser: Option<Account>,
    pub has_started: bool,
    /// Until it has started, this is when it lapses.
    pub ends: Timestamp,
    /// In the order of their names.
    pub entrants: Vec<Entrant>,
    /// The earliest first, without those that are void.
    pub results: Vec<TournamentResult>,
}

pub struct Entrant {
    pub account: Account,
    pub entry: Entry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Entry {
    In,
    Left,
    Removed,
}

/// `None` is an account that has been deleted.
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
        has_started: row.get("has_started")?,
        ends: Timestamp::from_second(row.get("ends")?)?,
        entrants: Vec::new(),
        results: Vec::new(),
    };
    Ok((tournament, row.get("organiser")?))
}

fn entrant_in_row(row: &Row) -> Result<Entrant> {
    Ok(Entrant {
        account: Account::in_row(row)?,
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

    /// The latest `count`, and any other that has time or a game left.
    pub fn recent_tournaments(&self, count: u32, time: Timestamp) -> Result<Vec<TournamentId>> {
        let connection = self.lock();
        let mut query = connection.prepare(
            "SELECT id FROM tournaments WHERE ends > ?2
                OR id IN (SELECT tournament FROM live_games)
                OR id IN (SELECT id FROM tournaments ORDER BY id DESC LIMIT ?1)",
        )?;
        let ids = query.query_map((count, time.as_second()), |row| row.get(0))?;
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
            "SELECT accounts.*, state FROM entrants JOIN accounts ON account = id
            WHERE tournament = ? ORDER BY lower_case_name",
        )?;
        tournament.entrants = entrants
            .query_and_then([id], entrant_in_row)?
            .collect::<Result<_>>()?;
        let mut results = connection.prepare_cached(
            "SELECT winner, loser FROM results WHERE tournament = ? AND NOT is_void ORDER BY number",
        )?;
        let result_in_row = |row: &Row| {
            let (winner, loser) = row.try_into()?;
            Ok(TournamentResult { winner, loser })
        };
        tournament.results = results
            .query_map([id], result_in_row)?
            .collect::<Result<_, _>>()?;
        Ok(tournament)
    }

    pub fn set_entry(&self, id: TournamentId, account: AccountId, entry: Entry) -> Result<()> {
        let insert = "INSERT OR REPLACE INTO entrants VALUES (?, ?, ?)";
        self.lock()
            .execute(insert, (id, account, <&str>::from(entry)))?;
        Ok(())
    }

    /// Starts it too, if it has not started.
    pub fn set_tournament_end(&self, id: TournamentId, ends: Timestamp) -> Result<()> {
        let update = "UPDATE tournaments SET has_started = 1, ends = ? WHERE id = ?";
        self.lock().execute(update, (ends.as_second(), id))?;
        Ok(())
    }

    pub fn set_void(&self, id: TournamentId, number: i64, is_void: bool) -> Result<()> {
        let update = "UPDATE results SET is_void = ? WHERE tournament = ? AND number = ?";
        let changed = self.lock().execute(update, (is_void, id, number))?;
        ensure!(
            changed == 1,
            "this tournament has no result numbered {number}; the results command lists the numbers"
        );
        Ok(())
    }
}
