//! Questions, turns and results as text.

use crate::ai::{Advice, Drill};
use crate::app::{Connecting, Sequel, State, Table};
use crate::game::{BattleKind, BySide, Coord, Direction, Side, WeaponUse};
use crate::language::say;
use crate::model::Seat;
use crate::scenario::Mission;
use crate::words;

pub const WATCHING_HELP: &str =
    "You are watching. Type board or last to hear more, or back to stop.";

pub fn connecting(connecting: &Connecting) -> Vec<String> {
    if let Seat::Guest { address } = &connecting.seat {
        return vec![words::waiting_for_host(address)];
    }
    let mut lines = vec![format!(
        "{} Have them run the first line that reaches you:",
        say!("network-waiting-for-guest")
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
    let hunt = match view.battle.kind() {
        BattleKind::Hunt => words::occasion_name(view),
        BattleKind::TwoSided => None,
    };
    let title = match &hunt {
        Some(occasion) if view.is_practice => format!("Battleship: {occasion}, for practice."),
        Some(occasion) => format!("Battleship: {occasion}."),
        None => format!("Battleship: {one} against {two}."),
    };
    if hunt.is_some() && view.winner().is_some() {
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
    lines.extend((!view.may_play()).then(|| WATCHING_HELP.into()));
    if let Some(left) = table.peer.time_left[Side::One].filter(|_| table.view.may_chat()) {
        lines.push(format!(
            "This game has clocks, and yours stands at {}.",
            words::clock(left)
        ));
    }

    if table.seen[table.viewer] > 0 && (view.is_unfinished || !table.is_on_a_server()) {
        lines.push(format!("The game goes on. {}", words::last_turns(view)));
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
            Some(Sequel::Retry(_)) => "Type again for another try, or quit".into(),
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
        words::reason(drill, answer),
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

pub fn ending(table: &Table) -> Vec<String> {
    let view = &table.view;
    let mut lines = words::final_report(view);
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
        "Score: {} {}, {} {}.",
        words::subject(view, Side::One),
        score[Side::One],
        view.name(Side::Two),
        score[Side::Two]
    ));
    lines
}
