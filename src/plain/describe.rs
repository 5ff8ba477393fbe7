//! Questions, turns and results as text.

use crate::ai::{Advice, Drill};
use crate::app::{Connecting, Sequel, State, Table};
use crate::game::{
    BattleKind, BySide, Coord, Direction, Outcome, Ship, Shot, Side, Volley, WeaponUse, by_line,
};
use crate::model::{Seat, View};
use crate::scenario::Mission;
use crate::words;
use std::ops::Range;

pub fn connecting(connecting: &Connecting) -> Vec<String> {
    if let Seat::Guest { address } = &connecting.seat {
        return vec![words::waiting_for_host(address)];
    }
    let mut lines = vec![format!(
        "{} Have them run the first line that reaches you:",
        words::WAITING_FOR_GUEST
    )];
    if let Some(invitation) = &connecting.invitation {
        lines.extend(invitation.commands());
    }
    lines
}

pub fn introduction(table: &Table) -> Vec<String> {
    let view = &table.view;
    let one = words::subject(view, Side::One);
    let two = view.name(Side::Two);
    let title = match words::occasion_name(view).filter(|_| view.battle.kind() == BattleKind::Hunt)
    {
        Some(occasion) if view.is_practice => format!("Battleship: {occasion}, for practice."),
        Some(occasion) => format!("Battleship: {occasion}."),
        None => format!("Battleship: {one} against {two}."),
    };
    if view.battle.kind() == BattleKind::Hunt && view.winner().is_some() {
        return vec![format!(
            "{title} You have had your try. The next fleet comes at midnight."
        )];
    }
    let mut lines = vec![
        title,
        format!(
            "{} Type help for the commands.",
            words::named_rules(view.rules())
        ),
    ];
    lines.extend(
        Mission::of(&view.occasion)
            .into_iter()
            .flat_map(super::campaign::briefing),
    );
    if let Some(left) = table.peer.time_left[Side::One].filter(|_| table.view.may_chat()) {
        lines.push(format!(
            "This game has clocks, and yours stands at {}.",
            words::clock(left)
        ));
    }

    if table.seen[table.viewer] > 0 && (view.is_unfinished || !table.is_on_a_server()) {
        lines.push(format!("The game goes on. {}", last_turns(view)));
    }
    lines
}

pub fn question(state: &State) -> String {
    let Some(table) = state.table() else {
        return String::new();
    };
    let view = &table.view;
    let viewer = table.viewer;
    let whose = words::possessive(view, viewer);
    match state {
        State::Placement(placement) => {
            let ship = &placement.board.ships()[placement.hand.map_or(0, |hand| hand.ship)];
            let example = view
                .rules()
                .places(ship)
                .next()
                .map(|place| place.to_string())
                .unwrap_or_default();
            format!(
                "{whose} {}, {}, such as {example}, or random",
                ship.name(),
                words::build(ship)
            )
        }
        State::PlayerTurn(turn) if turn.is_salvo() => format!("{whose} salvo of {}", turn.shots()),
        State::TurnOver(_) => format!(
            "Press Enter to clear the screen for {}",
            view.name(viewer.other())
        ),
        State::GameOver(over) => match over.sequel() {
            Some(Sequel::Rematch) => "Type rematch or quit".into(),
            Some(Sequel::Tournament) => "Type next for your next game, or quit".into(),
            Some(Sequel::Campaign(_)) => "Type next to sail on, or quit".into(),
            Some(Sequel::OwnChallenge) => "Type set to hide a fleet of your own, or quit".into(),
            None | Some(Sequel::Daily(_)) => "Wait for them, or type quit or abandon".into(),
        },
        _ => format!("{whose} shot"),
    }
}

pub fn drill(drill: &Drill, number: usize) -> Vec<String> {
    vec![
        format!("Position {number}. {}", words::task(drill.kind)),
        words::position(&drill.chart),
    ]
}

pub fn solution(drill: &Drill, answer: Coord) -> Vec<String> {
    vec![
        words::verdict_on(drill, answer),
        words::reason(drill),
        words::odds_map(&drill.chart, &drill.odds.cells, &drill.answers),
    ]
}

pub fn hint(advice: &Advice) -> String {
    format!("The best shot is {}.", words::best_move(advice))
}

/// What each side has left, and how the viewer's are used.
pub fn weapons(table: &Table) -> String {
    let view = &table.view;
    let size = view.rules().size();
    if view.rules().weapons().is_empty() {
        return "These rules have no weapons.".into();
    }
    let mut lines: Vec<String> = Vec::new();
    for stock in view.battle.allowance(table.viewer).stocks {
        let weapon = &stock.weapon;
        let example = WeaponUse::through(weapon, size.centre(), Direction::Right, size);
        let pattern = weapon
            .pattern()
            .map(|it| format!(", {}", it.rows().join(" over ")));
        lines.push(format!(
            "Your {} It {}{}; type {example}.",
            words::stock(&stock),
            words::effect(weapon),
            pattern.unwrap_or_default()
        ));
    }
    let theirs = view.battle.allowance(table.viewer.other()).stocks;
    lines.extend(
        theirs
            .iter()
            .map(|it| format!("Enemy {}", words::stock(it))),
    );
    lines.join("\n")
}

/// The volleys that lie within this part of the log, with all that the viewer learns from each.
pub fn volleys(table: &Table, entries: Range<usize>) -> Vec<String> {
    let view = &table.view;
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for volley in view.battle.volleys() {
        if entries.contains(&start) {
            lines.extend(told(view, volley, |line| remarks(table, volley.side, line)));
        }
        start += volley.shots.len();
    }
    lines
}

/// The weapon, if there was one, and each result followed by what `remarks` has to add.
fn told(view: &View, volley: &Volley, remarks: impl Fn(&[Shot]) -> Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if let Some(used) = volley.weapon.as_ref().filter(|it| !it.weapon.is_sonar()) {
        lines.push(words::used(view, volley.side, used) + ".");
    }
    for line in by_line(view.battle.shots_of(volley)) {
        lines.push(words::result(view, volley.side, line));
        lines.extend(remarks(line));
    }
    lines
}

/// Where a wreck lay, or which of the viewer's ships were hit.
fn remarks(table: &Table, side: Side, line: &[Shot]) -> Vec<String> {
    let view = &table.view;
    let whose = words::possessive(view, table.viewer);
    let remark = |shot: &Shot| {
        let target = view.own_fleet().filter(|_| view.own_side != Some(side));
        let own_ship = target
            .and_then(|board| board.ship_at(shot.at))
            .map(Ship::name);
        match &shot.outcome {
            Outcome::Sunk { wreck, .. } => Some(format!("It lay on {}.", (*wreck)?)),
            Outcome::Hit => Some(format!("{whose} {} was hit.", own_ship?)),
            Outcome::Untold | Outcome::Totals(_) => {
                Some(format!("{whose} {} was hit at {}.", own_ship?, shot.at))
            }
            Outcome::Miss | Outcome::HitOn(_) | Outcome::Sonar { .. } => None,
        }
    };
    line.iter().filter_map(remark).collect()
}

/// Each side's latest volley, in the order fired.
pub fn last_turns(view: &View) -> String {
    let volleys = view.battle.volleys();
    let mut lines: Vec<String> = Vec::new();
    for (index, volley) in volleys.iter().enumerate() {
        if volleys[index + 1..]
            .iter()
            .all(|later| later.side != volley.side)
        {
            lines.extend(told(view, volley, |_| Vec::new()));
        }
    }
    if lines.is_empty() {
        return "No shot has been fired.".into();
    }
    lines.join("\n")
}

pub fn ending(table: &Table) -> Vec<String> {
    let view = &table.view;
    let mut lines = result(view);
    lines.extend(words::new_ratings(view));
    let verdict = words::verdict(view, &table.peer.link);
    let is_a_rematch = table
        .peer
        .earlier_wins
        .is_some_and(|wins| wins != BySide::default());
    if verdict.is_none() && !is_a_rematch {
        return lines;
    }
    lines.extend(verdict);
    let score = table.score();
    lines.push(format!(
        "Score: You {}, {} {}.",
        score[Side::One],
        view.name(Side::Two),
        score[Side::Two]
    ));
    lines
}

/// Who won, how each side shot, and where the ships that survived lay.
fn result(view: &View) -> Vec<String> {
    let mut lines = vec![words::ending(view)];
    for side in Side::BOTH {
        if view.battle.shooters().contains(&side) {
            lines.push(words::shooting_record(view, side) + ".");
        }
        let Some(board) = &view.fleets[side] else {
            continue;
        };
        let afloat: Vec<String> = board
            .placed()
            .map(|(ship, place)| (&board.ships()[ship], place))
            .filter(|(ship, _)| !ship.is_sunk())
            .map(|(ship, place)| format!("{} {place}", ship.name()))
            .collect();
        if view.winner().is_some() && !afloat.is_empty() {
            let whose = if view.battle.kind() == BattleKind::Hunt {
                "The".into()
            } else {
                words::possessive(view, side)
            };
            lines.push(format!("{whose} ships afloat: {}.", afloat.join(", ")));
        }
    }
    lines
}

/// A whole stored game. One that is unfinished keeps its fleets hidden.
pub fn transcript(view: &View) -> String {
    let mut lines = vec![format!(
        "{} against {}. {}",
        view.name(Side::One),
        view.name(Side::Two),
        words::named_rules(view.rules())
    )];
    for volley in view.battle.volleys() {
        lines.extend(told(view, volley, |_| Vec::new()));
    }
    for side in Side::BOTH {
        if !view.battle.shooters().contains(&side.other()) {
            continue;
        }
        let board = match &view.fleets[side] {
            Some(board) if view.winner().is_some() => board.render(true),
            _ => view.battle.chart(side.other()).render(),
        };
        lines.push(format!(
            "{}:\n{}",
            words::fleet_title(view, side),
            board.trim_end()
        ));
    }
    lines.extend(result(view));
    lines.join("\n")
}
