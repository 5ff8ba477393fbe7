//! Players, shots and results.

use super::hunt::hunt_ending;
use super::weapons::{aim_of, weapon_use};
use crate::game::{
    BattleKind, Coord, Move, Outcome, Reporting, Rules, Shot, Side, Totals, WeaponUse,
};
use crate::language::say;
use crate::model::{Forfeit, GameResult, View};
use crate::text::{joined, with_commas};
use std::fmt::Display;

/// `You`, or the player's name, as a label. It is never part of a sentence.
pub fn subject(view: &View, side: Side) -> &str {
    if view.you() == Some(side) {
        say!("common-you")
    } else {
        view.name(side)
    }
}

pub fn fleet_title(view: &View, side: Side) -> String {
    match (view.battle.kind(), side) {
        (BattleKind::Hunt, Side::Two) => say!("game-hunted-fleet").into(),
        (BattleKind::Hunt, Side::One) | (BattleKind::TwoSided, _) => {
            say!(
                "game-fleet-of",
                name = view.name(side),
                you = view.you() == Some(side)
            )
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
        Some(you) if you != owner => say!("game-last-enemy-ship").into(),
        you => say!(
            "game-last-ship-of",
            name = view.name(owner),
            you = you.is_some()
        ),
    }
}

/// `You fire`, or `Ann fires`.
pub fn firing(view: &View, side: Side) -> String {
    say!(
        "game-firing",
        name = view.name(side),
        you = view.you() == Some(side)
    )
}

/// `miss`, `hit Cruiser` or `sunk Cruiser`
pub fn outcome(rules: &Rules, shot: &Shot) -> String {
    match &shot.outcome {
        Outcome::Miss => say!("game-miss").into(),
        Outcome::Hit => say!("game-hit").into(),
        Outcome::HitOn(name) => say!(
            "game-hit-ship",
            ship = rules.shown_name_of(name),
            gender = rules.gender_of(name)
        ),
        Outcome::Sunk { name, .. } => sunk(rules, name),
        Outcome::Untold => say!("game-not-told").into(),
        Outcome::Totals(salvo) => totals(rules, salvo),
        Outcome::Sonar { contact: true, .. } => say!("game-sonar-contact").into(),
        Outcome::Sonar { contact: false, .. } => say!("game-sonar-clear").into(),
    }
}

/// The shots of one result line, without their shooter: `B4 miss`.
pub fn brief_result(rules: &Rules, line: &[Shot]) -> String {
    let cells = joined(line.iter().map(|shot| shot.at), " ");
    match line.last() {
        Some(last) => say!(
            "game-cell-and-outcome",
            at = cells,
            outcome = outcome(rules, last)
        ),
        None => cells,
    }
}

/// `sunk Cruiser`
pub(super) fn sunk(rules: &Rules, name: &str) -> String {
    say!(
        "game-sunk-ship",
        ship = rules.shown_name_of(name),
        gender = rules.gender_of(name)
    )
}

/// `Cruiser 2, Destroyer 1; sunk Destroyer`
pub(super) fn totals(rules: &Rules, salvo: &Totals) -> String {
    if salvo.hits.is_empty() {
        return say!("game-miss").into();
    }
    let hits = salvo
        .hits
        .iter()
        .map(|(name, hits)| say!("game-hits-on-ship", ship = rules.shown_name_of(name), hits));
    let mut parts = vec![with_commas(hits)];
    parts.extend(salvo.sunk.iter().map(|name| sunk(rules, name)));
    parts.join(say!("game-group-separator"))
}

fn fired_at(view: &View, side: Side, cells: impl Display, outcome: &str) -> String {
    say!(
        "game-fired-at",
        name = view.name(side),
        you = view.you() == Some(side),
        cells = cells.to_string(),
        outcome
    )
}

/// `You used Bomb E5: no hit.`
fn used_weapon(view: &View, side: Side, used: &WeaponUse, outcome: &str) -> String {
    let rules = view.rules();
    say!(
        "game-used-weapon",
        name = view.name(side),
        you = view.you() == Some(side),
        weapon = rules.shown_name_of(&used.weapon.name),
        gender = rules.gender_of(&used.weapon.name),
        aim = aim_of(used),
        outcome
    )
}

/// One entry of the log: `You fired at B4: miss.`
pub fn shot(view: &View, side: Side, shot: &Shot) -> String {
    match &shot.outcome {
        Outcome::Totals(salvo) => say!(
            "game-ended-salvo",
            name = view.name(side),
            you = view.you() == Some(side),
            at = shot.at,
            outcome = totals(view.rules(), salvo)
        ),
        _ => result(view, side, std::slice::from_ref(shot)),
    }
}

/// Tells the shots that share one result, as an entry of the log.
pub fn result(view: &View, side: Side, line: &[Shot]) -> String {
    let cells = joined(line.iter().map(|shot| shot.at), " ");
    let Some(last) = line.last().filter(|last| last.outcome != Outcome::Untold) else {
        return say!(
            "game-fired-untold",
            name = view.name(side),
            you = view.you() == Some(side),
            cells
        );
    };
    let outcome = outcome(view.rules(), last);
    match last.sweep() {
        Some(sweep) => used_weapon(view, side, &sweep, &outcome),
        None => fired_at(view, side, cells, &outcome),
    }
}

/// What is called out across the board as a result lands.
pub fn banner(rules: &Rules, shot: &Shot) -> Option<String> {
    match (&shot.outcome, shot.sunk()) {
        (Outcome::Sonar { .. }, _) => Some(outcome(rules, shot)),
        (_, sunk @ [first, ..]) => Some(say!(
            "game-banner-sunk",
            ships = with_commas(sunk.iter().map(|name| rules.shown_name_of(name))),
            count = sunk.len(),
            gender = rules.gender_of(first)
        )),
        (Outcome::Totals(salvo), _) if !salvo.hits.is_empty() => Some(totals(rules, salvo)),
        _ => None,
    }
}

/// A shot's result, which names the ship if it is the viewer's own.
fn outcome_for_viewer(view: &View, side: Side, shot: &Shot) -> String {
    let rules = view.rules();
    let own_board = view.own_fleet().filter(|_| view.own_side != Some(side));
    let Some(own_ship) = own_board.and_then(|it| it.ship_at(shot.at)) else {
        return outcome(rules, shot);
    };
    let ship = rules.shown_name_of(own_ship.name());
    let gender = rules.gender_of(own_ship.name());
    match shot.outcome {
        Outcome::Hit | Outcome::HitOn(_) => say!("game-hit-your-ship", ship, gender),
        Outcome::Sunk { .. } => say!("game-sunk-your-ship", ship, gender),
        _ => outcome(rules, shot),
    }
}

/// A volley in one line, which also tells the viewer which of their ships were hit.
pub fn volley(view: &View, side: Side, weapon: Option<&WeaponUse>, shots: &[Shot]) -> String {
    let is_in_totals = view.rules().reporting() == Reporting::Totals;
    if is_in_totals || !shots.iter().all(Shot::is_fired) {
        return result(view, side, shots);
    } else if let (None, [shot]) = (weapon, shots) {
        return fired_at(view, side, shot.at, &outcome_for_viewer(view, side, shot));
    }
    let mut parts: Vec<String> = Vec::new();
    let mut misses: Vec<Coord> = Vec::new();
    for shot in shots {
        if shot.is_hit() {
            parts.push(say!(
                "game-cell-and-outcome",
                at = shot.at,
                outcome = outcome_for_viewer(view, side, shot)
            ));
        } else {
            misses.push(shot.at);
        }
    }
    if let Some(weapon) = weapon {
        if parts.is_empty() {
            parts.push(say!("game-no-hit").into());
        }
        return used_weapon(view, side, weapon, &with_commas(parts));
    }
    if !misses.is_empty() {
        parts.push(say!(
            "game-missed-cells",
            cells = joined(&misses, " "),
            count = misses.len()
        ));
    }
    say!(
        "game-fired-salvo",
        name = view.name(side),
        you = view.you() == Some(side),
        outcomes = with_commas(parts)
    )
}

/// A volley in few words: `You: B4 miss.`, or `You: Bomb, 2 of 5 hit, sunk Destroyer.`
pub fn brief_volley(view: &View, side: Side, weapon: Option<&WeaponUse>, shots: &[Shot]) -> String {
    let rules = view.rules();
    let outcome = |shot: &Shot| outcome(rules, shot);
    let mut parts: Vec<String> = Vec::new();
    parts.extend(weapon.map(|used| rules.shown_name_of(&used.weapon.name).into()));
    match shots {
        [] => {}
        [.., last] if last.outcome == Outcome::Untold => {
            parts.push(say!("game-untold-shots", shots = shots.len()))
        }
        [.., last] if matches!(last.outcome, Outcome::Totals(_)) => parts.push(outcome(last)),
        [only] => parts.push(say!(
            "game-cell-and-outcome",
            at = only.at,
            outcome = outcome(only)
        )),
        _ => {
            let hits = shots.iter().filter(|shot| shot.is_hit()).count();
            parts.push(say!("game-hits-of-shots", hits, shots = shots.len()));
            let sinkings = shots.iter().filter(|shot| !shot.sunk().is_empty());
            parts.extend(sinkings.map(outcome));
        }
    }
    say!(
        "game-brief-volley",
        player = subject(view, side),
        outcomes = with_commas(parts)
    )
}

/// `You won`, `You lost` or `NAME won`, and why if no fleet was sunk.
pub fn ending(view: &View) -> String {
    let (winner, counts, forfeit) = match view.result {
        None => return say!("game-not-finished").into(),
        Some(GameResult::CalledOff) => return say!("game-called-off").into(),
        Some(GameResult::Abandoned) => return say!("game-abandoned").into(),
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
        say!("game-win-unchecked", name = view.name(winner))
    } else if view.you() == Some(winner.other()) {
        say!("game-you-lost").into()
    } else {
        say!(
            "game-won",
            name = view.name(winner),
            you = view.you() == Some(winner)
        )
    };
    let Some((loser, forfeit)) = forfeit else {
        return headline;
    };
    let (name, you) = (view.name(loser), view.you() == Some(loser));
    let reason = match (&view.fault, forfeit) {
        (Some(fault), _) => say!("game-bot-forfeits", name, fault),
        (None, Forfeit::Resigned) => say!("game-resigned", name, you),
        (None, Forfeit::OutOfTime) => say!("game-out-of-time", name, you),
        (None, Forfeit::StayedAway) => say!("game-stayed-away", name, you),
    };
    format!("{headline} {reason}")
}

/// `You: 47 shots, 17 hits`
pub fn shooting_record(view: &View, side: Side) -> String {
    let chart = view.battle.chart(side);
    say!(
        "game-shooting-record",
        player = subject(view, side),
        shots = chart.shots_fired(),
        hits = chart.hits()
    )
}

/// Names the first few of the moves that wait for the player's turn, if any do.
pub fn waiting_moves(rules: &Rules, moves: &[Move]) -> Option<String> {
    const MAX_NAMED: usize = 4;
    let named = with_commas(moves.iter().take(MAX_NAMED).map(|chosen| match chosen {
        Move::Fire(cells) => joined(cells, " "),
        Move::Use(used) => weapon_use(rules, used),
    }));
    match moves.len() {
        0 => None,
        1..=MAX_NAMED => Some(say!("game-waiting-moves", moves = named)),
        all => Some(say!(
            "game-many-waiting-moves",
            moves = named,
            more = all - MAX_NAMED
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
        None => say!(
            "game-versus",
            first = view.name(Side::One),
            second = view.name(Side::Two)
        ),
    }
}
