//! Players, shots and results.

use crate::game::{Coord, Outcome, Reporting, Shot, Side, Totals, WeaponUse};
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

/// `miss`, `hit Cruiser` or `sunk Cruiser`
pub fn outcome(shot: &Shot) -> String {
    match &shot.outcome {
        Outcome::Miss => "miss".into(),
        Outcome::Hit => "hit".into(),
        Outcome::HitOn(name) => format!("hit {name}"),
        Outcome::Sunk { name, .. } => format!("sunk {name}"),
        Outcome::Untold => "not told".into(),
        Outcome::Totals(salvo) => totals(salvo),
        Outcome::Sonar { contact: true, .. } => "contact".into(),
        Outcome::Sonar { contact: false, .. } => "clear".into(),
    }
}

/// `Cruiser 2, Destroyer 1; sunk Destroyer`
pub fn totals(salvo: &Totals) -> String {
    if salvo.hits.is_empty() {
        return "miss".into();
    }
    let hits = salvo
        .hits
        .iter()
        .map(|(name, hits)| format!("{name} {hits}"));
    let mut parts = vec![joined(hits, ", ")];
    parts.extend(salvo.sunk.iter().map(|name| format!("sunk {name}")));
    parts.join("; ")
}

fn fired_at(game: &Game, side: Side, at: impl Display, outcome: &str) -> String {
    format!("{} fired at {at}: {outcome}.", subject(game, side))
}

/// `You used Bomb E5`
pub fn used(game: &Game, side: Side, used: &WeaponUse) -> String {
    format!("{} used {used}", subject(game, side))
}

/// One entry of the log: `You fired at B4: miss.`
pub fn shot(game: &Game, side: Side, shot: &Shot) -> String {
    match &shot.outcome {
        Outcome::Totals(_) => {
            let subject = subject(game, side);
            format!(
                "{subject} ended the salvo at {}: {}.",
                shot.at,
                outcome(shot)
            )
        }
        _ => result(game, side, std::slice::from_ref(shot)),
    }
}

/// The shots of one result line.
pub fn result(game: &Game, side: Side, line: &[Shot]) -> String {
    let cells = joined(line.iter().map(|shot| shot.at), " ");
    match line.last().filter(|last| last.outcome != Outcome::Untold) {
        None => format!("{} fired at {cells}.", subject(game, side)),
        Some(last) => match last.sweep() {
            Some(sweep) => format!("{}: {}.", used(game, side, &sweep), outcome(last)),
            None => fired_at(game, side, cells, &outcome(last)),
        },
    }
}

/// What is called out across the board as a result lands.
pub fn banner(shot: &Shot) -> Option<String> {
    match (&shot.outcome, shot.sunk()) {
        (Outcome::Sonar { .. }, _) => Some(outcome(shot)),
        (_, sunk @ [_, ..]) => Some(format!("{} sunk", joined(sunk, ", "))),
        (Outcome::Totals(salvo), _) if !salvo.hits.is_empty() => Some(totals(salvo)),
        _ => None,
    }
}

/// A volley in one line, which also tells the owner of `shown_fleet` which of their ships were hit.
pub fn volley(
    game: &Game,
    side: Side,
    weapon: Option<&WeaponUse>,
    shots: &[Shot],
    shown_fleet: Option<Side>,
) -> String {
    let own_board = shown_fleet
        .filter(|&owner| owner != side)
        .map(|owner| game.players[owner].board());
    let told = |shot: &Shot| match (own_board.and_then(|it| it.ship_at(shot.at)), &shot.outcome) {
        (Some(ship), Outcome::Hit | Outcome::HitOn(_)) => format!("hit on your {}", ship.name()),
        (Some(ship), Outcome::Sunk { .. }) => format!("sunk your {}", ship.name()),
        _ => outcome(shot),
    };
    let is_in_totals = game.rules().reporting() == Reporting::Totals;
    if is_in_totals || !shots.iter().all(Shot::is_fired) {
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
pub fn brief_volley(game: &Game, side: Side, shots: &[Shot]) -> Option<String> {
    let [_, .., last] = shots else {
        return None;
    };
    let summary = match &last.outcome {
        Outcome::Totals(salvo) => totals(salvo),
        Outcome::Untold => return None,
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
    Some(format!("{}: {summary}.", subject(game, side)))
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
