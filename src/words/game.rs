//! Players, shots and results.

use crate::game::{Coord, Finding, Reporting, Side, Told, WeaponUse};
use crate::model::{Game, Stoppage};
use crate::text::{counted, joined};
use std::fmt::Display;

pub const ENEMY_WATERS: &str = "Enemy waters";
pub const DEAD_END: &str = "The ships that are down leave no room for the rest";

/// Whether `side` is the one person at this keyboard.
fn is_you(game: &Game, side: Side) -> bool {
    side == Side::One && !game.is_hot_seat() && !game.is_spectated()
}

/// `You`, or the player's name.
pub fn subject(game: &Game, side: Side) -> &str {
    if is_you(game, side) {
        "You"
    } else {
        game.name(side)
    }
}

/// `Your`, or `Ann's`.
pub fn possessive(game: &Game, side: Side) -> String {
    if is_you(game, side) {
        "Your".into()
    } else {
        format!("{}'s", game.name(side))
    }
}

pub fn fleet_title(game: &Game, side: Side) -> String {
    if game.hunt().is_some() && side == Side::Two {
        return "The fleet".into();
    }
    format!("{} fleet", possessive(game, side))
}

/// What the viewer's target is called. Side by side, or to a spectator, nobody is the enemy.
pub fn target_title(game: &Game, owner: Side) -> String {
    if game.is_side_by_side() || game.is_spectated() {
        fleet_title(game, owner)
    } else {
        ENEMY_WATERS.into()
    }
}

/// `You fire`, or `Ann fires`.
pub fn firing(game: &Game, side: Side) -> String {
    let verb = if is_you(game, side) { "fire" } else { "fires" };
    format!("{} {verb}", subject(game, side))
}

fn outcome(shot: &Finding) -> String {
    match &shot.told {
        Told::Sunk { name, .. } => format!("sunk {name}"),
        told => told.to_string(),
    }
}

fn fired_at(game: &Game, side: Side, at: impl Display, outcome: &str) -> String {
    format!("{} fired at {at}: {outcome}.", subject(game, side))
}

/// `You used Bomb E5`
pub fn used(game: &Game, side: Side, used: &WeaponUse) -> String {
    format!("{} used {used}", subject(game, side))
}

/// One entry of the log: `You fired at B4: miss.`
pub fn shot(game: &Game, side: Side, shot: &Finding) -> String {
    match &shot.told {
        Told::Totals(totals) => {
            let subject = subject(game, side);
            format!("{subject} ended the salvo at {}: {totals}.", shot.at)
        }
        _ => result(game, side, std::slice::from_ref(shot)),
    }
}

/// The findings of one result line.
pub fn result(game: &Game, side: Side, line: &[Finding]) -> String {
    let cells = joined(line.iter().map(|finding| finding.at), " ");
    match line.last().filter(|last| last.told != Told::Nothing) {
        None => format!("{} fired at {cells}.", subject(game, side)),
        Some(last) => match last.sweep() {
            Some(sweep) => format!("{}: {}.", used(game, side, &sweep), last.told),
            None => fired_at(game, side, cells, &outcome(last)),
        },
    }
}

/// What is called out across the board as a result lands.
pub fn banner(finding: &Finding) -> Option<String> {
    match (&finding.told, finding.sunk()) {
        (Told::Sonar { .. }, _) => Some(finding.told.to_string()),
        (_, sunk @ [_, ..]) => Some(format!("{} sunk", joined(sunk, ", "))),
        (Told::Totals(totals), _) if !totals.hits.is_empty() => Some(totals.to_string()),
        _ => None,
    }
}

/// A volley in one line, which also tells the owner of `shown_fleet` which of their ships were hit.
pub fn volley(
    game: &Game,
    side: Side,
    weapon: Option<&WeaponUse>,
    shots: &[Finding],
    shown_fleet: Option<Side>,
) -> String {
    let own_board = shown_fleet
        .filter(|&owner| owner != side)
        .map(|owner| game.players[owner].board());
    let told = |shot: &Finding| match (own_board.and_then(|it| it.ship_at(shot.at)), &shot.told) {
        (Some(ship), Told::Hit | Told::HitOn(_)) => format!("hit on your {}", ship.name()),
        (Some(ship), Told::Sunk { .. }) => format!("sunk your {}", ship.name()),
        _ => outcome(shot),
    };
    let is_in_totals = game.rules().reporting() == Reporting::Totals;
    if is_in_totals || !shots.iter().all(Finding::is_shot) {
        return result(game, side, shots);
    } else if let Some(weapon) = weapon {
        let hits = shots.iter().filter(|shot| shot.is_hit());
        let hits = joined(hits.map(|shot| format!("{} {}", shot.at, told(shot))), ", ");
        let hits = if hits.is_empty() { "no hit" } else { &hits };
        return format!("{}: {hits}.", used(game, side, weapon));
    } else if let [shot] = shots {
        return fired_at(game, side, shot.at, &told(shot));
    }
    let mut parts: Vec<String> = Vec::new();
    let mut misses: Vec<Coord> = Vec::new();
    for shot in shots {
        if shot.is_hit() {
            parts.push(format!("{} {}", shot.at, told(shot)));
        } else {
            misses.push(shot.at);
        }
    }
    if !misses.is_empty() {
        parts.push(format!("missed {}", joined(&misses, " ")));
    }
    format!("{} fired: {}.", subject(game, side), parts.join(", "))
}

/// Several shots without their cells: `You: 2 of 5 hit, sunk Destroyer.`
pub fn brief_volley(game: &Game, side: Side, shots: &[Finding]) -> Option<String> {
    let [_, .., last] = shots else {
        return None;
    };
    let outcome = match &last.told {
        Told::Totals(totals) => totals.to_string(),
        Told::Nothing => return None,
        _ => {
            let hits = shots.iter().filter(|shot| shot.is_hit()).count();
            let mut parts = vec![format!("{hits} of {} hit", shots.len())];
            parts.extend(
                shots
                    .iter()
                    .filter(|shot| !shot.sunk().is_empty())
                    .map(outcome),
            );
            parts.join(", ")
        }
    };
    Some(format!("{}: {outcome}.", subject(game, side)))
}

/// `You won`, `You lost` or `NAME won`, and why if no fleet was sunk.
pub fn ending(game: &Game) -> String {
    let stoppage = game.refereed().and_then(|it| it.stoppage);
    let headline = match game.winner() {
        None if stoppage.is_some() => return "The game was called off, and is not rated.".into(),
        None if game.is_abandoned() => return "The game was abandoned.".into(),
        None => return "The game is not finished.".into(),
        Some(_) if game.hunt().is_some() => return super::hunt::hunt_ending(game),
        Some(winner) if game.counted_winner().is_none() => {
            format!(
                "{}'s win is not verified, so it does not count",
                game.name(winner)
            )
        }
        Some(winner) if is_you(game, winner.other()) => "You lost".into(),
        Some(winner) => format!("{} won", subject(game, winner)),
    };
    let deed = match stoppage {
        Some(Stoppage::OutOfTime) => "ran out of time",
        Some(Stoppage::StayedAway) => "stayed away too long",
        Some(Stoppage::CalledOff) | None => "resigned",
    };
    match game.resigned {
        Some(side) => format!("{headline}. {} {deed}.", subject(game, side)),
        None => headline + ".",
    }
}

/// `You: 47 shots, 17 hits (36%)`
pub fn shooting_record(game: &Game, side: Side) -> String {
    let chart = game.battle.chart(side);
    let shots = chart.shots_fired();
    let hits = chart.hits();
    format!(
        "{}: {}, {} ({})",
        subject(game, side),
        counted(shots, "shot"),
        counted(hits, "hit"),
        super::odds::percent(hits as f64 / shots.max(1) as f64)
    )
}
