//! Questions, turns and results as text.

use crate::ai::{Advice, Puzzle};
use crate::app::{Connecting, Sequel, State, Table};
use crate::game::{Chart, Coord, Direction, Outcome, Ship, Shot, Side, Volley, WeaponUse, by_line};
use crate::history::DailyRecord;
use crate::model::{Game, Seat};
use crate::scenario::Mission;
use crate::text::joined;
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
    let game = &table.game;
    let one = words::subject(game, Side::One);
    let two = game.name(Side::Two);
    let title = match game.hunt() {
        Some(hunt) if hunt.is_practice => format!("Battleship: {two}, for practice."),
        Some(_) => format!("Battleship: {two}."),
        None => format!("Battleship: {one} against {two}."),
    };
    if game.hunt().is_some() && game.winner().is_some() {
        return vec![format!(
            "{title} You have had your try. The next fleet comes at midnight."
        )];
    }
    let mut lines = vec![
        title,
        format!(
            "{} Type help for the commands.",
            words::named_rules(game.rules())
        ),
    ];
    lines.extend(
        Mission::of(game)
            .into_iter()
            .flat_map(super::campaign::briefing),
    );
    if let Some(left) = table.peer.time_left[Side::One].filter(|_| table.has_chat()) {
        lines.push(format!(
            "This game has clocks, and yours stands at {}.",
            words::clock(left)
        ));
    }
    if table.seen[table.viewer] > 0 {
        lines.push(format!("The game goes on. {}", last_turns(game)));
    }
    lines
}

pub fn question(state: &State) -> String {
    let Some(table) = state.table() else {
        return String::new();
    };
    let game = &table.game;
    let viewer = table.viewer;
    let whose = words::possessive(game, viewer);
    match state {
        State::Placement(placement) => {
            let ship = &placement.board.ships()[placement.hand.map_or(0, |hand| hand.ship)];
            let example = game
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
            game.name(viewer.other())
        ),
        State::GameOver(over) => match over.sequel() {
            Some(Sequel::Rematch) => "Type rematch or quit".into(),
            Some(Sequel::Campaign(_)) => "Type next to sail on, or quit".into(),
            Some(Sequel::OwnChallenge) => "Type set for a fleet of your own, or quit".into(),
            None => "Wait for them, or type quit or abandon".into(),
        },
        _ => format!("{whose} shot"),
    }
}

pub fn puzzle(puzzle: &Puzzle, number: usize) -> Vec<String> {
    vec![
        format!("Position {number}. {}", words::task(puzzle.kind)),
        position(&puzzle.chart),
    ]
}

/// A chart, and the ships still to find on it.
pub fn position(chart: &Chart) -> String {
    let afloat = chart
        .afloat()
        .map(|ship| format!("{} {}", ship.name(), ship.length()));
    format!("{}Afloat: {}.", chart.render(), joined(afloat, ", "))
}

pub fn solution(puzzle: &Puzzle, answer: Coord) -> Vec<String> {
    vec![
        words::verdict_on(puzzle, answer),
        words::reason(puzzle),
        words::odds_map(&puzzle.chart, &puzzle.odds.cells, &puzzle.answers),
    ]
}

pub fn hint(advice: &Advice) -> String {
    let best = words::best_move(advice);
    format!("The best shot is {best}; {}.", words::layouts(&advice.odds))
}

/// What each side has left, and how the viewer's are used.
pub fn weapons(table: &Table) -> String {
    let game = &table.game;
    let size = game.rules().size();
    if game.rules().weapons().is_empty() {
        return "These rules have no weapons.".into();
    }
    let mut lines: Vec<String> = Vec::new();
    for stock in game.battle.allowance(table.viewer).stocks {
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
    let theirs = game.battle.allowance(table.viewer.other()).stocks;
    lines.extend(
        theirs
            .iter()
            .map(|it| format!("Enemy {}", words::stock(it))),
    );
    lines.join("\n")
}

/// The volleys that lie within this part of the log, with all that the viewer learns from each.
pub fn volleys(table: &Table, entries: Range<usize>) -> Vec<String> {
    let game = &table.game;
    let mut lines: Vec<String> = Vec::new();
    let mut start = 0;
    for volley in game.battle.volleys() {
        if entries.contains(&start) {
            lines.extend(told(game, volley, |line| remarks(table, volley.side, line)));
        }
        start += volley.shots.len();
    }
    lines
}

/// The weapon, if there was one, and each result followed by what `remarks` has to add.
fn told(game: &Game, volley: &Volley, remarks: impl Fn(&[Shot]) -> Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if let Some(used) = volley.weapon.as_ref().filter(|it| !it.weapon.is_sonar()) {
        lines.push(words::used(game, volley.side, used) + ".");
    }
    for line in by_line(game.battle.shots_of(volley)) {
        lines.push(words::result(game, volley.side, line));
        lines.extend(remarks(line));
    }
    lines
}

/// Where a wreck lay, or which of the viewer's ships were hit.
fn remarks(table: &Table, side: Side, line: &[Shot]) -> Vec<String> {
    let game = &table.game;
    let whose = words::possessive(game, table.viewer);
    let remark = |shot: &Shot| {
        let own_ship = game.players[table.viewer].board().ship_at(shot.at);
        let is_shown = table.shown_fleet() == Some(side.other());
        let own_ship = own_ship.filter(|_| is_shown).map(Ship::name);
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
pub fn last_turns(game: &Game) -> String {
    let volleys = game.battle.volleys();
    let mut lines: Vec<String> = Vec::new();
    for (index, volley) in volleys.iter().enumerate() {
        if volleys[index + 1..]
            .iter()
            .all(|later| later.side != volley.side)
        {
            lines.extend(told(game, volley, |_| Vec::new()));
        }
    }
    if lines.is_empty() {
        return "No shot has been fired.".into();
    }
    lines.join("\n")
}

pub fn ending(table: &Table) -> Vec<String> {
    let game = &table.game;
    let mut lines = result(game);
    lines.extend(words::new_ratings(game));
    let Some(verdict) = words::verdict(game, &table.peer.link) else {
        return lines;
    };
    lines.push(verdict);
    let score = table.score();
    lines.push(format!(
        "Score: You {}, {} {}.",
        score[Side::One],
        game.name(Side::Two),
        score[Side::Two]
    ));
    lines
}

/// Who won, how each side shot, and where the ships that survived lay.
fn result(game: &Game) -> Vec<String> {
    let mut lines = vec![words::ending(game)];
    for side in Side::BOTH {
        if game.shooters().contains(&side) {
            lines.push(words::shooting_record(game, side) + ".");
        }
        let board = game.players[side].board();
        let afloat: Vec<String> = board
            .placed()
            .map(|(ship, place)| (&board.ships()[ship], place))
            .filter(|(ship, _)| !ship.is_sunk())
            .map(|(ship, place)| format!("{} {place}", ship.name()))
            .collect();
        if game.winner().is_some() && !afloat.is_empty() {
            let whose = match game.hunt() {
                Some(_) => "The".into(),
                None => words::possessive(game, side),
            };
            lines.push(format!("{whose} ships afloat: {}.", afloat.join(", ")));
        }
    }
    lines
}

pub fn calendar(dailies: &DailyRecord) -> Vec<String> {
    const WEEKS: usize = 4;
    let mut lines: Vec<String> = vec![words::WEEKDAYS.into()];
    for week in dailies.weeks(WEEKS) {
        let days: String = week
            .iter()
            .map(|&date| words::calendar_day(dailies.on(date)))
            .collect();
        lines.push(words::week_label(week[0]) + days.trim_end());
    }
    lines.push(format!("Shots each day; {}.", words::CALENDAR_KEY));
    lines
}

/// A whole stored game. One that is unfinished keeps its fleets hidden.
pub fn transcript(game: &Game) -> String {
    let mut lines = vec![format!(
        "{} against {}. {}",
        game.name(Side::One),
        game.name(Side::Two),
        words::named_rules(game.rules())
    )];
    for volley in game.battle.volleys() {
        lines.extend(told(game, volley, |_| Vec::new()));
    }
    for side in Side::BOTH {
        if !game.shooters().contains(&side.other()) {
            continue;
        }
        let is_shown = game.winner().is_some() && game.fleet(side).is_some();
        let board = if is_shown {
            game.players[side].board().render(true)
        } else {
            game.battle.chart(side.other()).render()
        };
        lines.push(format!(
            "{}:\n{}",
            words::fleet_title(game, side),
            board.trim_end()
        ));
    }
    lines.extend(result(game));
    lines.join("\n")
}
