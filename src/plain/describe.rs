//! Boards, fleets and questions as text.

use crate::app::{Lobby, State, Table, narrate};
use crate::game::{Board, Chart, Coord, Mark, Side, Span, Volley};
use crate::model::{Game, Seat};
use crate::text::{counted, joined, strip_controls};

/// The viewer's own board, which during placement is the one being filled, and their chart.
fn own_and_enemy(state: &State) -> Option<(&Board, &Chart)> {
    let table = state.table()?;
    let own = if let State::Placement(placement) = state {
        &placement.board
    } else {
        table.game.players[table.viewer].board()
    };
    Some((own, table.game.battle.chart(table.viewer)))
}

pub fn lobby(lobby: &Lobby) -> Vec<String> {
    match (&lobby.seat, &lobby.invitation) {
        (Seat::Guest { address }, _) => vec![format!(
            "Waiting for {} to answer.",
            strip_controls(address)
        )],
        (_, invitation) => {
            let ask =
                "Waiting for a friend to join. Have them run the first line that reaches you:"
                    .to_owned();
            std::iter::once(ask)
                .chain(
                    invitation
                        .iter()
                        .flat_map(|invitation| invitation.commands()),
                )
                .collect()
        }
    }
}

pub fn introduction(table: &Table) -> Vec<String> {
    let game = &table.game;
    let rules = table.game.rules();
    let mut lines = vec![
        format!(
            "Battleship: {} against {}.",
            narrate::subject(game, Side::One),
            game.name(Side::Two)
        ),
        format!(
            "{}: {}. Type help for the commands.",
            rules.name(),
            rules.summary()
        ),
    ];
    lines.extend(
        (table.seen[table.viewer] > 0).then(|| format!("The game goes on. {}", last_turns(table))),
    );
    lines
}

pub fn question(state: &State) -> String {
    let Some(table) = state.table() else {
        return String::new();
    };
    let game = &table.game;
    let viewer = table.viewer;
    let whose = narrate::possessive(game, viewer);
    match state {
        State::Placement(placement) => {
            let ship = &placement.board.ships()[placement.hand.map_or(0, |hand| hand.ship)];
            let example = Span::all(ship.length(), game.rules().size())
                .next()
                .map(|span| span.to_string())
                .unwrap_or_default();
            format!(
                "{whose} {}, {}, such as {example}, or random",
                ship.name(),
                counted(ship.length(), "cell")
            )
        }
        State::PlayerTurn(turn) if turn.is_salvo() => format!("{whose} salvo of {}", turn.shots()),
        State::TurnOver(_) => format!(
            "Press Enter to clear the screen for {}",
            game.name(viewer.other())
        ),
        State::GameOver(_) => "Type rematch or quit".into(),
        _ => format!("{whose} shot"),
    }
}

pub fn boards(state: &State) -> Option<String> {
    let (own, enemy) = own_and_enemy(state)?;
    Some(format!(
        "Enemy waters:\n{}Your fleet:\n{}",
        enemy.render(),
        own.render(true).trim_end()
    ))
}

pub fn row(state: &State, letter: &str) -> Option<String> {
    let (own, enemy) = own_and_enemy(state)?;
    let size = enemy.rules().size();
    let cells: Vec<Coord> = size
        .coords()
        .filter(|at| at.row_letter().to_string().eq_ignore_ascii_case(letter))
        .collect();
    let Some(letter) = cells.first().map(|at| at.row_letter()) else {
        return Some(format!(
            "Give a row from A to {}, such as row B.",
            size.last().row_letter()
        ));
    };
    let charted = |at: Coord| match enemy.marks()[at] {
        Mark::Unknown => None,
        Mark::Clear => Some("no ship possible".to_owned()),
        Mark::Miss => Some("miss".to_owned()),
        Mark::Hit => Some("hit".to_owned()),
        Mark::Sunk => Some("sunk".to_owned()),
    };
    let owned = |at: Coord| {
        let cell = own.cell(at)?;
        match (
            cell.ship().map(|ship| &own.ships()[ship]),
            cell.is_fired_upon(),
        ) {
            (Some(ship), _) if ship.is_sunk() => Some(format!("sunk {}", ship.name())),
            (Some(ship), true) => Some(format!("hit on {}", ship.name())),
            (Some(ship), false) => Some(ship.name().to_owned()),
            (None, fired) => fired.then(|| "miss".to_owned()),
        }
    };
    Some(format!(
        "Enemy waters, row {letter}: {}.\nYour fleet, row {letter}: {}.",
        listed(&cells, charted, "not fired at"),
        listed(&cells, owned, "open water")
    ))
}

/// `miss at B1, B4; hit at B5; the rest not fired at`
fn listed(cells: &[Coord], describe: impl Fn(Coord) -> Option<String>, otherwise: &str) -> String {
    let mut kinds: Vec<(String, Vec<Coord>)> = Vec::new();
    for (kind, at) in cells.iter().filter_map(|&at| Some((describe(at)?, at))) {
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, alike)) => alike.push(at),
            None => kinds.push((kind, vec![at])),
        }
    }
    let rest = cells.iter().any(|&at| describe(at).is_none()).then(|| {
        format!(
            "{}{otherwise}",
            if kinds.is_empty() { "" } else { "the rest " }
        )
    });
    joined(
        kinds
            .iter()
            .map(|(kind, cells)| format!("{kind} at {}", joined(cells, ", ")))
            .chain(rest),
        "; ",
    )
}

pub fn fleets(state: &State) -> Option<String> {
    let (own, enemy) = own_and_enemy(state)?;
    let ours = own
        .ships()
        .iter()
        .enumerate()
        .map(|(index, ship)| match own.span(index) {
            None => format!("Your {}: not placed.", ship.name()),
            Some(span) if ship.is_sunk() => format!("Your {} at {span}: sunk.", ship.name()),
            Some(span) => format!(
                "Your {} at {span}: {}.",
                ship.name(),
                counted(ship.length() - ship.health(), "hit")
            ),
        });
    let theirs = enemy
        .rules()
        .ships()
        .iter()
        .enumerate()
        .map(|(index, ship)| {
            format!(
                "Enemy {}, {}: {}.",
                ship.name(),
                counted(ship.length(), "cell"),
                if enemy.is_sunk(index) {
                    "sunk"
                } else {
                    "afloat"
                }
            )
        });
    Some(joined(ours.chain(theirs), "\n"))
}

pub fn last_turns(table: &Table) -> String {
    let game = &table.game;
    let volleys = table.game.battle.volleys();
    let is_last = |&(index, volley): &(usize, &Volley)| {
        volleys[index + 1..]
            .iter()
            .all(|later| later.side != volley.side)
    };
    let last = volleys.iter().enumerate().filter(is_last);
    let lines = joined(
        last.flat_map(|(_, volley)| {
            game.battle
                .shots(volley)
                .iter()
                .map(|shot| narrate::shot(game, volley.side, shot))
        }),
        "\n",
    );
    if lines.is_empty() {
        "No shot has been fired.".into()
    } else {
        lines
    }
}

pub fn ending(table: &Table) -> Vec<String> {
    let game = &table.game;
    let score = table.score();
    let mut lines = result(game);
    let awaited = game.remote().is_some_and(|remote| remote.verdict.is_none());
    lines.extend(if awaited {
        Some(narrate::unrevealed(game))
    } else {
        narrate::verdict(table)
    });
    lines.extend(game.remote().map(|_| {
        format!(
            "Score: You {}, {} {}.",
            score[Side::One],
            game.name(Side::Two),
            score[Side::Two]
        )
    }));
    lines
}

/// Who won, how each side shot, and where the ships that survived lay.
fn result(game: &Game) -> Vec<String> {
    let mut lines = vec![narrate::ending(game)];
    for side in Side::BOTH {
        lines.push(format!(
            "{}: {}.",
            narrate::subject(game, side),
            narrate::tally(game.battle.chart(side))
        ));
        let board = game.players[side].board();
        let afloat = board
            .placed()
            .map(|(ship, span)| (&board.ships()[ship], span))
            .filter(|(ship, _)| !ship.is_sunk());
        let afloat = joined(
            afloat.map(|(ship, span)| format!("{} {span}", ship.name())),
            ", ",
        );
        lines.extend((game.winner().is_some() && !afloat.is_empty()).then(|| {
            format!(
                "{} ships afloat: {afloat}.",
                narrate::possessive(game, side)
            )
        }));
    }
    lines
}

/// A whole stored game. One that is unfinished keeps its fleets hidden.
pub fn transcript(game: &Game) -> String {
    let mut lines = vec![format!(
        "{} against {}. {}: {}.",
        game.name(Side::One),
        game.name(Side::Two),
        game.rules().name(),
        game.rules().summary()
    )];
    lines.extend(
        game.battle
            .log()
            .map(|(side, shot)| narrate::shot(game, side, shot)),
    );
    for side in Side::BOTH {
        let is_shown = game.winner().is_some() && game.fleet(side).is_some();
        let board = if is_shown {
            game.players[side].board().render(true)
        } else {
            game.battle.chart(side.other()).render()
        };
        lines.push(format!(
            "{} fleet:\n{}",
            narrate::possessive(game, side),
            board.trim_end()
        ));
    }
    lines.extend(result(game));
    lines.join("\n")
}
