//! Tournaments and their standings.

use super::server::{conditions, time_span};
use crate::club::{
    PlayerState, Standing, TournamentFormat, TournamentListing, TournamentPhase, TournamentSheet,
    WebLink,
};
use crate::language::say;
use crate::text::{counted, joined, table};
use jiff::Timestamp;
use std::time::Duration;

pub fn tournament_format(format: TournamentFormat) -> &'static str {
    match format {
        TournamentFormat::Rolling => {
            "Whoever is free plays someone near in points. You can join late."
        }
        TournamentFormat::League => "Everyone meets everyone once, live or by post, in any order.",
    }
}

/// `90 minutes`, `30 days`
pub fn tournament_length(minutes: u32) -> String {
    match minutes {
        TournamentFormat::MINUTES_IN_A_DAY => "1 day".into(),
        _ => time_span(Duration::from_secs(60 * u64::from(minutes))),
    }
}

/// This follows the tournament's name in a list.
pub fn tournament_phase(phase: TournamentPhase) -> &'static str {
    match phase {
        TournamentPhase::Gathering => "join now",
        TournamentPhase::Running => "under way",
        TournamentPhase::Finishing => "last games",
        TournamentPhase::Over => "over",
    }
}

/// `league, 8 players, under way`
pub fn tournament_listing(listing: &TournamentListing) -> String {
    format!(
        "{}, {}, {}",
        listing.format,
        counted(listing.player_count, "player"),
        tournament_phase(listing.phase)
    )
}

pub fn tournament_invitation(listing: &TournamentListing) -> String {
    let kind = match listing.format {
        TournamentFormat::Rolling => "tournament",
        TournamentFormat::League => "league",
    };
    let offer = if listing.phase.is_open() {
        "Join in, or watch."
    } else {
        "See the standings."
    };
    format!(
        "A {kind} with {}. {offer}",
        counted(listing.player_count, "player")
    )
}

/// `42 minutes left`
pub fn tournament_clock(sheet: &TournamentSheet, time: Timestamp) -> String {
    match sheet.phase {
        TournamentPhase::Gathering => "Not started".into(),
        TournamentPhase::Running => format!("{} left", time_span(sheet.time_left(time))),
        TournamentPhase::Finishing => "Last games".into(),
        TournamentPhase::Over => "Over".into(),
    }
}

/// The rules, the length and the way of pairing.
pub fn tournament_plan(sheet: &TournamentSheet) -> String {
    let plan = &sheet.plan;
    let bots = if plan.allows_bots {
        " Bots may join."
    } else {
        ""
    };
    format!(
        "{}, for {}. {}{bots}",
        conditions(&plan.conditions),
        tournament_length(plan.minutes),
        tournament_format(plan.format)
    )
}

/// Names the players in first place, once the tournament is over.
pub fn tournament_winners(sheet: &TournamentSheet) -> Option<String> {
    let winners = sheet
        .standings
        .iter()
        .filter(|it| it.place == 1 && it.wins > 0);
    let names: Vec<&str> = winners.map(|it| it.name.as_str()).collect();
    match names[..] {
        _ if sheet.phase != TournamentPhase::Over => None,
        [] => None,
        [winner] => Some(format!("{winner} has won {}.", sheet.plan.name)),
        _ => Some(format!("First place is shared by {}.", joined(names, ", "))),
    }
}

/// The news for a league that is still running with no game left to play.
pub fn league_played_out(sheet: &TournamentSheet) -> Option<String> {
    let organiser = sheet.organiser.as_ref().filter(|_| sheet.is_played_out)?;
    Some(format!(
        "Everyone has met. It stays open until its time is up, or until {organiser} ends it."
    ))
}

pub fn joining_link(link: &WebLink) -> String {
    format!("Join at {}", link.address)
}

/// `Robo (bot)`
pub fn entrant(standing: &Standing) -> String {
    let mark = if standing.is_bot { " (bot)" } else { "" };
    format!("{}{mark}", standing.name)
}

pub fn player_state(state: PlayerState) -> &'static str {
    match state {
        PlayerState::Resting => "",
        PlayerState::Waiting => "ready",
        PlayerState::Playing => "playing",
        PlayerState::Left => "left",
    }
}

/// Names whom a league's player has yet to meet, if they have games to come.
pub fn still_to_play(standing: &Standing) -> Option<String> {
    const MAX_NAMED: usize = 4;
    let (named, others) = standing
        .to_play
        .split_at(standing.to_play.len().min(MAX_NAMED));
    let more = match others.len() {
        0 => String::new(),
        count => format!(" and {count} more"),
    };
    (!named.is_empty()).then(|| {
        format!(
            "{} has yet to play {}{more}.",
            standing.name,
            joined(named, ", ")
        )
    })
}

/// Several lines, with the standings as a table.
pub fn tournament_in_full(sheet: &TournamentSheet, time: Timestamp) -> String {
    let mut lines = vec![
        format!(
            "{}: {}.",
            sheet.plan.name,
            tournament_clock(sheet, time).to_lowercase()
        ),
        tournament_plan(sheet),
    ];
    lines.extend(
        sheet
            .organiser
            .iter()
            .map(|name| format!("Its organiser is {name}.")),
    );
    lines.extend(
        sheet
            .link
            .iter()
            .filter(|_| sheet.phase.is_open())
            .map(joining_link),
    );
    lines.extend(tournament_winners(sheet));
    lines.extend(league_played_out(sheet));
    if sheet.standings.is_empty() {
        lines.push(say!("tournament-no-entrants").into());
    } else {
        lines.extend([
            standings_table(&sheet.standings),
            say!("tournament-tie-breaks").into(),
        ]);
    }
    lines.join("\n")
}

pub fn standings_table(standings: &[Standing]) -> String {
    let mut rows = vec![["Place", "Name", "Points", "Wins", "Losses", ""].map(String::from)];
    rows.extend(standings.iter().map(|it| {
        [
            it.place.to_string(),
            entrant(it),
            it.points.to_string(),
            it.wins.to_string(),
            it.losses.to_string(),
            player_state(it.state).into(),
        ]
    }));
    table(&rows)
}
