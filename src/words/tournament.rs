//! Tournaments and their standings.

use super::server::{conditions, count_and_unit};
use crate::club::{
    PlayerState, Standing, TournamentFormat, TournamentListing, TournamentPhase, TournamentSheet,
    WebLink, shown_player_name,
};
use crate::language::say;
use crate::text::{table, with_commas};
use jiff::Timestamp;
use std::time::Duration;

pub fn tournament_format(format: TournamentFormat) -> &'static str {
    match format {
        TournamentFormat::Rolling => {
            say!("tournament-about-rolling")
        }
        TournamentFormat::League => say!("tournament-about-league"),
    }
}

/// The value of a row that chooses the format.
pub fn tournament_format_name(format: TournamentFormat) -> &'static str {
    match format {
        TournamentFormat::Rolling => say!("tournament-format-rolling"),
        TournamentFormat::League => say!("tournament-format-league"),
    }
}

/// `90 minutes`, `30 days`
pub fn tournament_length(minutes: u32) -> String {
    let (count, unit) = length_in_units(minutes);
    say!("time-length", count, unit)
}

fn length_in_units(minutes: u32) -> (u64, &'static str) {
    match minutes {
        TournamentFormat::MINUTES_IN_A_DAY => (1, "day"),
        _ => count_and_unit(Duration::from_secs(60 * u64::from(minutes))),
    }
}

/// This follows the tournament's name in a list.
pub fn tournament_phase(phase: TournamentPhase) -> &'static str {
    match phase {
        TournamentPhase::Gathering => say!("tournament-phase-gathering"),
        TournamentPhase::Running => say!("tournament-phase-running"),
        TournamentPhase::Finishing => say!("tournament-phase-finishing"),
        TournamentPhase::Over => say!("tournament-phase-over"),
    }
}

/// `league, 8 players, under way`
pub fn tournament_listing(listing: &TournamentListing) -> String {
    say!(
        "tournament-listing",
        format = listing.format.to_string(),
        count = listing.player_count,
        phase = tournament_phase(listing.phase)
    )
}

pub fn tournament_invitation(listing: &TournamentListing) -> String {
    let size = say!(
        "tournament-size",
        format = listing.format.to_string(),
        count = listing.player_count
    );
    let offer = if listing.phase.is_open() {
        say!("tournament-join-or-watch")
    } else {
        say!("tournament-see-standings")
    };
    format!("{size} {offer}")
}

/// `42 minutes left`
pub fn tournament_clock(sheet: &TournamentSheet, time: Timestamp) -> String {
    match sheet.phase {
        TournamentPhase::Gathering => say!("tournament-clock-not-started").into(),
        TournamentPhase::Running => {
            let (count, unit) = count_and_unit(sheet.time_left(time));
            say!("tournament-clock-time-left", count, unit)
        }
        TournamentPhase::Finishing => say!("tournament-clock-last-games").into(),
        TournamentPhase::Over => say!("tournament-clock-over").into(),
    }
}

/// The rules and the length, and the way of pairing while there is any.
pub fn tournament_plan(sheet: &TournamentSheet) -> String {
    let plan = &sheet.plan;
    let (count, unit) = length_in_units(plan.minutes);
    let terms = say!(
        "tournament-terms",
        conditions = conditions(&plan.conditions),
        count,
        unit
    );
    let mut sentences = vec![terms.as_str()];
    if sheet.phase.is_open() {
        sentences.push(tournament_format(plan.format));
        sentences.extend(plan.allows_bots.then(|| say!("tournament-bots-may-join")));
    }
    sentences.join(" ")
}

/// Names the players in first place, once the tournament is over.
pub fn tournament_winners(sheet: &TournamentSheet) -> Option<String> {
    let winners = sheet
        .standings
        .iter()
        .filter(|it| it.place == 1 && it.wins > 0);
    let names: Vec<&str> = winners.map(|it| shown_player_name(&it.name)).collect();
    match names[..] {
        _ if sheet.phase != TournamentPhase::Over => None,
        [] => None,
        [winner] => Some(say!(
            "tournament-winner",
            name = winner,
            tournament = sheet.plan.name
        )),
        _ => Some(say!("tournament-winners", names = with_commas(names))),
    }
}

/// The news for a league that is still running with no game left to play.
pub fn league_played_out(sheet: &TournamentSheet) -> Option<String> {
    let organiser = sheet.organiser.as_ref().filter(|_| sheet.is_played_out)?;
    Some(say!("tournament-played-out", organiser))
}

pub fn joining_link(link: &WebLink) -> String {
    say!("tournament-join-at", address = link.address)
}

/// `Robo (bot)`
pub fn entrant(standing: &Standing) -> String {
    let name = shown_player_name(&standing.name);
    if standing.is_bot {
        say!("tournament-bot-entrant", name)
    } else {
        name.into()
    }
}

pub fn player_state(state: PlayerState) -> &'static str {
    match state {
        PlayerState::Resting => "",
        PlayerState::Waiting => say!("tournament-player-ready"),
        PlayerState::Playing => say!("tournament-player-playing"),
        PlayerState::Left => say!("tournament-player-left"),
    }
}

/// Names whom a league's player has yet to meet, if they have games to come.
pub fn still_to_play(standing: &Standing) -> Option<String> {
    const MAX_NAMED: usize = 4;
    let (named, others) = standing
        .to_play
        .split_at(standing.to_play.len().min(MAX_NAMED));
    let name = shown_player_name(&standing.name);
    let opponents = with_commas(named.iter().map(|it| shown_player_name(it)));
    (!named.is_empty()).then(|| match others.len() {
        0 => say!("tournament-yet-to-play", name, opponents),
        count => say!("tournament-yet-to-play-and-more", name, opponents, count),
    })
}

/// `Cup: 42 minutes left.`
fn headline(sheet: &TournamentSheet, time: Timestamp) -> String {
    let tournament = &sheet.plan.name;
    match sheet.phase {
        TournamentPhase::Gathering => say!("tournament-headline-not-started", tournament),
        TournamentPhase::Running => {
            let (count, unit) = count_and_unit(sheet.time_left(time));
            say!("tournament-headline-time-left", tournament, count, unit)
        }
        TournamentPhase::Finishing => say!("tournament-headline-last-games", tournament),
        TournamentPhase::Over => say!("tournament-headline-over", tournament),
    }
}

/// A tournament in several lines, with the standings as a table.
pub fn tournament_in_full(sheet: &TournamentSheet, time: Timestamp) -> String {
    let mut lines = vec![headline(sheet, time), tournament_plan(sheet)];
    lines.extend(
        sheet
            .organiser
            .iter()
            .map(|name| say!("tournament-organiser", name)),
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
    let mut rows = vec![
        [
            say!("tournament-heading-place"),
            say!("tournament-heading-name"),
            say!("tournament-heading-points"),
            say!("tournament-heading-wins"),
            say!("tournament-heading-losses"),
            "",
        ]
        .map(String::from),
    ];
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
