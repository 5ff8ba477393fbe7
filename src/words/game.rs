//! Players, shots and results.

use super::hunt::hunt_ending;
use crate::game::{BattleKind, Coord, Move, Outcome, Reporting, Shot, Side, Totals, WeaponUse};
use crate::language::say;
use crate::model::{Forfeit, GameResult, View};
use crate::text::{counted, joined};
use std::fmt::Display;

/// `You`, or the player's name.
pub fn subject(view: &View, side: Side) -> &str {
    if view.you() == Some(side) {
        say!("common-you")
    } else {
        view.name(side)
    }
}

/// `Your`, or `Ann's`.
pub fn possessive(view: &View, side: Side) -> String {
    if view.you() == Some(side) {
        "Your".into()
    } else {
        format!("{}'s", view.name(side))
    }
}

pub fn fleet_title(view: &View, side: Side) -> String {
    match (view.battle.kind(), side) {
        (BattleKind::Hunt, Side::Two) => "The fleet".into(),
        (BattleKind::Hunt, Side::One) | (BattleKind::TwoSided, _) => {
            format!("{} fleet", possessive(view, side))
        }
    }
}

/// What the viewer's target is called. Side by side, or to a spectator, nobody is the enemy.
pub fn target_title(view: &View, owner: Side) -> String {
    if view.is_seen_by_both() || !view.may_play() {
        fleet_title(view, owner)
    } else {
        say!("game-enemy-waters").into()
    }
}

/// What a board is called once all its ships but one are sunk.
pub fn last_ship_title(view: &View, owner: Side) -> String {
    match view.you() {
        Some(you) if you != owner => "Last enemy ship".into(),
        _ => format!("{} last ship", possessive(view, owner)),
    }
}

/// `You fire`, or `Ann fires`.
pub fn firing(view: &View, side: Side) -> String {
    let verb = if view.you() == Some(side) {
        "fire"
    } else {
        "fires"
    };
    format!("{} {verb}", subject(view, side))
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

fn fired_at(view: &View, side: Side, at: impl Display, outcome: &str) -> String {
    format!("{} fired at {at}: {outcome}.", subject(view, side))
}

/// `You used Bomb E5`
pub fn used(view: &View, side: Side, used: &WeaponUse) -> String {
    format!("{} used {used}", subject(view, side))
}

/// One entry of the log: `You fired at B4: miss.`
pub fn shot(view: &View, side: Side, shot: &Shot) -> String {
    match &shot.outcome {
        Outcome::Totals(_) => {
            let subject = subject(view, side);
            format!(
                "{subject} ended the salvo at {}: {}.",
                shot.at,
                outcome(shot)
            )
        }
        _ => result(view, side, std::slice::from_ref(shot)),
    }
}

/// The shots of one result line.
pub fn result(view: &View, side: Side, line: &[Shot]) -> String {
    let cells = joined(line.iter().map(|shot| shot.at), " ");
    match line.last().filter(|last| last.outcome != Outcome::Untold) {
        None => format!("{} fired at {cells}.", subject(view, side)),
        Some(last) => match last.sweep() {
            Some(sweep) => format!("{}: {}.", used(view, side, &sweep), outcome(last)),
            None => fired_at(view, side, cells, &outcome(last)),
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

/// A volley in one line, which also tells the viewer which of their ships were hit.
pub fn volley(view: &View, side: Side, weapon: Option<&WeaponUse>, shots: &[Shot]) -> String {
    let own_board = view.own_fleet().filter(|_| view.own_side != Some(side));
    let told = |shot: &Shot| match (own_board.and_then(|it| it.ship_at(shot.at)), &shot.outcome) {
        (Some(ship), Outcome::Hit | Outcome::HitOn(_)) => format!("hit on your {}", ship.name()),
        (Some(ship), Outcome::Sunk { .. }) => format!("sunk your {}", ship.name()),
        _ => outcome(shot),
    };
    let is_in_totals = view.rules().reporting() == Reporting::Totals;
    if is_in_totals || !shots.iter().all(Shot::is_fired) {
        return result(view, side, shots);
    } else if let Some(weapon) = weapon {
        let hits = shots.iter().filter(|shot| shot.is_hit());
        let hits = joined(hits.map(|shot| format!("{} {}", shot.at, told(shot))), ", ");
        let hits = if hits.is_empty() { "no hit" } else { &hits };
        return format!("{}: {hits}.", used(view, side, weapon));
    } else if let [shot] = shots {
        return fired_at(view, side, shot.at, &told(shot));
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
    format!("{} fired: {}.", subject(view, side), parts.join(", "))
}

/// A volley in few words: `You: B4 miss.`, or `You: Bomb, 2 of 5 hit, sunk Destroyer.`
pub fn brief_volley(view: &View, side: Side, weapon: Option<&WeaponUse>, shots: &[Shot]) -> String {
    let mut parts: Vec<String> = Vec::new();
    parts.extend(weapon.map(|used| used.weapon.name.clone()));
    match shots {
        [] => {}
        [.., last] if last.outcome == Outcome::Untold => parts.push(counted(shots.len(), "shot")),
        [.., last] if matches!(last.outcome, Outcome::Totals(_)) => parts.push(outcome(last)),
        [only] => parts.push(format!("{} {}", only.at, outcome(only))),
        _ => {
            let hits = shots.iter().filter(|shot| shot.is_hit()).count();
            parts.push(format!("{hits} of {} hit", shots.len()));
            let sinkings = shots.iter().filter(|shot| !shot.sunk().is_empty());
            parts.extend(sinkings.map(outcome));
        }
    }
    format!("{}: {}.", subject(view, side), parts.join(", "))
}

/// `You won`, `You lost` or `NAME won`, and why if no fleet was sunk.
pub fn ending(view: &View) -> String {
    let (winner, counts, forfeit) = match view.result {
        None => return "The game is not finished.".into(),
        Some(GameResult::CalledOff) => return "The game was called off, and is not rated.".into(),
        Some(GameResult::Abandoned) => return "The game was abandoned.".into(),
        Some(GameResult::Won {
            winner,
            counts,
            forfeit,
        }) => (winner, counts, forfeit),
    };
    match view.battle.kind() {
        BattleKind::Hunt => hunt_ending(view),
        BattleKind::TwoSided => battle_ending(view, winner, counts, forfeit),
    }
}

fn battle_ending(
    view: &View,
    winner: Side,
    counts: bool,
    forfeit: Option<(Side, Forfeit)>,
) -> String {
    let headline = if !counts {
        format!(
            "{}'s fleet could not be checked, so the win does not count",
            view.name(winner)
        )
    } else if view.you() == Some(winner.other()) {
        "You lost".into()
    } else {
        format!("{} won", subject(view, winner))
    };
    let Some((loser, forfeit)) = forfeit else {
        return headline + ".";
    };
    if let Some(fault) = &view.fault {
        return format!(
            "{headline}. {} forfeits, as it {fault}.",
            subject(view, loser)
        );
    }
    let deed = match forfeit {
        Forfeit::Resigned => "resigned",
        Forfeit::OutOfTime => "ran out of time",
        Forfeit::StayedAway => "stayed away too long",
    };
    format!("{headline}. {} {deed}.", subject(view, loser))
}

/// `You: 47 shots, 17 hits`
pub fn shooting_record(view: &View, side: Side) -> String {
    let chart = view.battle.chart(side);
    let shots = chart.shots_fired();
    let hits = chart.hits();
    format!(
        "{}: {}, {}",
        subject(view, side),
        counted(shots, "shot"),
        counted(hits, "hit")
    )
}

/// Names the first few of the moves that wait for the player's turn, if any do.
pub fn waiting_moves(moves: &[Move]) -> Option<String> {
    const MAX_NAMED: usize = 4;
    let named = joined(moves.iter().take(MAX_NAMED), ", ");
    match moves.len() {
        0 => None,
        1..=MAX_NAMED => Some(format!("To be fired next: {named}.")),
        all => Some(format!(
            "To be fired next: {named} and {} more.",
            all - MAX_NAMED
        )),
    }
}

/// The latest news of someone else's game, in a line.
pub fn live_game(view: &View) -> String {
    match view.battle.volleys().last() {
        _ if view.result.is_some() => ending(view),
        Some(volley) => brief_volley(
            view,
            volley.side,
            volley.weapon.as_ref(),
            view.battle.shots_of(volley),
        ),
        None => format!("{} v {}", view.name(Side::One), view.name(Side::Two)),
    }
}
