//! Questions, turns and results as text.

use crate::ai::{Advice, Puzzle};
use crate::app::{Lobby, State, Table};
use crate::game::{Chart, Coord, Finding, Side, Told};
use crate::model::{Game, Seat};
use crate::text::joined;
use crate::words;

pub fn lobby(lobby: &Lobby) -> Vec<String> {
    if let Seat::Guest { address } = &lobby.seat {
        return vec![words::waiting_for_host(address)];
    }
    let mut lines = vec![format!(
        "{} Have them run the first line that reaches you:",
        words::WAITING_FOR_GUEST
    )];
    if let Some(invitation) = &lobby.invitation {
        lines.extend(invitation.commands());
    }
    lines
}

pub fn introduction(table: &Table) -> Vec<String> {
    let game = &table.game;
    let one = words::subject(game, Side::One);
    let mut lines = vec![
        format!("Battleship: {one} against {}.", game.name(Side::Two)),
        format!(
            "{} Type help for the commands.",
            words::named_rules(game.rules())
        ),
    ];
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
        State::GameOver(over) if over.offers_rematch() => "Type rematch or quit".into(),
        State::GameOver(_) => "Wait for them, or type quit or abandon".into(),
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
    let best = words::chances(&advice.odds, &advice.best);
    format!("The best shot is {best}; {}.", words::layouts(&advice.odds))
}

/// A shot, and on a further line where the wreck lay or which of the viewer's ships was hit.
pub fn shot(table: &Table, side: Side, shot: &Finding) -> Vec<String> {
    let game = &table.game;
    let mut lines = vec![words::shot(game, side, shot)];
    let own_ship = game.players[table.viewer].board().ship_at(shot.at);
    match (&shot.told, own_ship) {
        (
            Told::Sunk {
                wreck: Some(wreck), ..
            },
            _,
        ) => lines.push(format!("It lay on {wreck}.")),
        (Told::Hit, Some(ship)) if side != table.viewer => {
            let whose = words::possessive(game, table.viewer);
            lines.push(format!("{whose} {} was hit.", ship.name()));
        }
        _ => {}
    }
    lines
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
            let shots = game.battle.findings(volley).iter();
            lines.extend(shots.map(|shot| words::shot(game, volley.side, shot)));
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
        lines.push(words::shooting_record(game, side) + ".");
        let board = game.players[side].board();
        let afloat: Vec<String> = board
            .placed()
            .map(|(ship, place)| (&board.ships()[ship], place))
            .filter(|(ship, _)| !ship.is_sunk())
            .map(|(ship, place)| format!("{} {place}", ship.name()))
            .collect();
        if game.winner().is_some() && !afloat.is_empty() {
            let whose = words::possessive(game, side);
            lines.push(format!("{whose} ships afloat: {}.", afloat.join(", ")));
        }
    }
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
    lines.extend(
        game.battle
            .log()
            .map(|(side, shot)| words::shot(game, side, shot)),
    );
    for side in Side::BOTH {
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
