//! A game in words, for the screen and for plain text alike.

use super::Table;
use crate::ai::{Grade, Odds};
use crate::game::{Chart, Coord, Outcome, Shot, Side};
use crate::model::{Awaited, Game, LinkState, Next, Verdict};
use crate::text::{counted, joined, sentence};

/// "You" for the one person at this keyboard; otherwise the name.
pub fn subject(game: &Game, side: Side) -> &str {
    if side == Side::One && !game.is_hot_seat() {
        "You"
    } else {
        game.name(side)
    }
}

pub fn possessive(game: &Game, side: Side) -> String {
    if side == Side::One && !game.is_hot_seat() {
        "Your".into()
    } else {
        format!("{}'s", game.name(side))
    }
}

pub fn result(shot: &Shot) -> String {
    match &shot.outcome {
        Outcome::Sunk { name, .. } => format!("sunk {name}"),
        outcome => outcome.to_string(),
    }
}

/// `You fired at B4: miss.`
pub fn shot(game: &Game, side: Side, shot: &Shot) -> String {
    format!(
        "{} fired at {}: {}.",
        subject(game, side),
        shot.at,
        result(shot)
    )
}

/// A turn in one line, which also tells `viewer` which of their own ships were hit.
pub fn volley(game: &Game, side: Side, shots: &[Shot], viewer: Side) -> String {
    let board = game.players[viewer].board();
    let told = |shot: &Shot| {
        let own = board
            .cell(shot.at)
            .and_then(|cell| cell.ship())
            .filter(|_| side != viewer);
        match (own.map(|ship| board.ships()[ship].name()), &shot.outcome) {
            (Some(name), Outcome::Hit) => format!("hit on your {name}"),
            (Some(name), Outcome::Sunk { .. }) => format!("sunk your {name}"),
            _ => result(shot),
        }
    };
    let who = subject(game, side);
    if let [shot] = shots {
        return format!("{who} fired at {}: {}.", shot.at, told(shot));
    }
    let mut parts: Vec<String> = shots
        .iter()
        .filter(|shot| shot.is_hit())
        .map(|shot| format!("{} {}", shot.at, told(shot)))
        .collect();
    let misses: Vec<Coord> = shots
        .iter()
        .filter(|shot| !shot.is_hit())
        .map(|shot| shot.at)
        .collect();
    parts.extend((!misses.is_empty()).then(|| format!("missed {}", joined(&misses, " "))));
    format!("{who} fired: {}.", parts.join(", "))
}

/// `You won`, `You lost` or `NAME won`, and why if no fleet was sunk.
pub fn ending(game: &Game) -> String {
    let headline = match game.winner() {
        None => return "The game is not finished.".into(),
        Some(Side::Two) if !game.is_hot_seat() => "You lost".into(),
        Some(winner) => format!("{} won", subject(game, winner)),
    };
    match game.resigned {
        Some(side) => format!("{headline}. {} resigned.", subject(game, side)),
        None => headline + ".",
    }
}

/// `47 shots, 17 hits (36%)`
pub fn tally(chart: &Chart) -> String {
    let shots = chart.shots().len();
    let hits = chart.hits();
    format!(
        "{}, {} ({})",
        counted(shots, "shot"),
        counted(hits, "hit"),
        percent(hits as f64 / shots.max(1) as f64)
    )
}

/// Only what is certain reads as 0% or 100%.
pub fn percent(share: f64) -> String {
    match share * 100.0 {
        whole @ (..=1e-9 | 99.999_999_9..) => format!("{whole:.0}%"),
        ..1.0 => "<1%".into(),
        percent => format!("{:.0}%", percent.min(99.0)),
    }
}

/// Past this a count of layouts is no longer right to the last digit.
pub const MAX_EXACT_COUNT: f64 = (1_u64 << 53) as f64;

pub fn layouts(odds: &Odds) -> String {
    if !odds.exact {
        return "sampled: too many layouts to count".into();
    } else if odds.layouts > MAX_EXACT_COUNT {
        return format!("{:.3e} layouts", odds.layouts);
    }
    let digits: Vec<char> = format!("{:.0}", odds.layouts).chars().collect();
    let grouped = joined(digits.rchunks(3).rev().map(String::from_iter), ",");
    format!("{grouped} layout{}", if grouped == "1" { "" } else { "s" })
}

/// `E5 (21%)`, for each cell.
pub fn chances(odds: &Odds, cells: &[Coord]) -> String {
    joined(
        cells
            .iter()
            .map(|&at| format!("{at} ({})", percent(odds.cells[at]))),
        ", ",
    )
}

/// A graded shot's chance against the best.
pub fn grade(grade: &Grade) -> String {
    let chance = percent(grade.chance());
    let best = percent(grade.best_chance());
    if grade.best == grade.shot.at {
        return format!("Its chance was {chance}: the best shot.");
    }
    // The admiral looks ahead, so its choice is not always the likeliest cell.
    if chance == best || grade.loss() <= 0.0 {
        return format!("Its chance was {chance}: as good as the best.");
    }
    format!(
        "Its chance was {chance}; the best was {} at {best}.",
        grade.best
    )
}

/// What the check of a network opponent's fleet found, or that it is still awaited.
pub fn verdict(table: &Table) -> Option<String> {
    let name = table.game.name(Side::Two);
    Some(match &table.game.remote()?.verdict {
        Some(Verdict::Verified) => {
            format!("Fair play verified: {name}'s answers all match their fleet.")
        }
        Some(Verdict::Lie(lie)) => format!("{name} lied: {lie}."),
        None if table.peer.link == LinkState::Connected => {
            format!("Waiting for {name} to reveal their fleet.")
        }
        None | Some(Verdict::Unrevealed) => unrevealed(&table.game),
    })
}

pub fn unrevealed(game: &Game) -> String {
    format!(
        "{} left without revealing their fleet.",
        game.name(Side::Two)
    )
}

/// What is wrong with a network game's link, if anything is.
pub fn link_trouble(table: &Table) -> Option<String> {
    let name = table.game.name(Side::Two);
    let is_host = table.game.remote()?.seat.is_host();
    Some(match &table.peer.link {
        LinkState::Connected => return None,
        LinkState::Ended(reason) => sentence(format!("disconnected: {reason}")),
        LinkState::Left if table.game.winner().is_some() => format!("{name} has left."),
        LinkState::Left => format!("{name} has left. Waiting for them to continue the game."),
        LinkState::Seeking if is_host => format!("No connection. Waiting for {name} to come back."),
        LinkState::Seeking => format!("No connection. Trying to reach {name} again."),
    })
}

/// Whom a network game is waiting for.
pub fn waiting(game: &Game) -> Option<String> {
    let Next::Peer(awaited) = game.next() else {
        return None;
    };
    let deed = match awaited {
        Awaited::Fleet => "place their fleet",
        Awaited::Shot => "fire",
        Awaited::Answer => "answer",
    };
    Some(format!("Waiting for {} to {deed}", game.name(Side::Two)))
}
