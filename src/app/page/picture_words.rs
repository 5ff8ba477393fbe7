//! Each picture's form in words, for someone who does not see it.

use super::balance::Balance;
use super::picture::{BattlePhase, BoardPicture, Picture};
use crate::app::Replay;
use crate::game::{Board, Chart, Rules, Side};
use crate::language::say;
use crate::model::View;
use crate::text::{joined, with_commas};
use crate::words::{self, Boards, percent};

impl Picture<'_> {
    /// `None` for scenery, and for a picture that shows only what the page says already.
    pub fn in_words(&self) -> Option<String> {
        let text = match self {
            Self::Battle(table, BattlePhase::Revealed) => both_boards(&table.view),
            Self::Battle(table, _) => {
                Boards::new(&table.view, table.viewer, table.view.own_fleet()).whole()
            }
            Self::Placement(placement) => placement.board.render(true),
            Self::Replay(replay) => replayed(replay),
            Self::LiveGame(view) => both_boards(view),
            Self::Board(board) => one_board(board),
            Self::ShipsAfloat(chart) => words::afloat(chart),
            Self::Puzzle(grid) => grid.position.printed(),
            Self::Sketch(title, sketch) => {
                let last = sketch.cells.size().last();
                let extent = say!("picture-sketch", title, last);
                format!("{extent} {}", sketch.in_words())
            }
            Self::Fleet(rules) => fleet(rules),
            Self::Stars(stars, goals) => {
                let told = |(goal, is_met): (&String, bool)| {
                    if is_met {
                        say!("picture-star-earned", goal)
                    } else {
                        say!("picture-star-not-earned", goal)
                    }
                };
                joined(goals.iter().zip(stars.0).map(told), "\n")
            }
            Self::Calendar(dailies, chosen) => {
                let mut lines = words::calendar(dailies);
                lines.extend(chosen.map(|date| words::day_to_play(date, dailies.today)));
                lines.join("\n")
            }
            Self::Balance(balance) => course_of(balance),
            Self::HeatMap(title, shares) => words::heat_map(title, shares)?,
            Self::Bars {
                title,
                values,
                if_empty,
            } => match &values[values.len().saturating_sub(10)..] {
                [] => say!("picture-no-bars", title, reason = if_empty),
                latest => say!("picture-bars", title, values = with_commas(latest)),
            },
            Self::Character(_)
            | Self::Likeliest(..)
            | Self::ThemeSample
            | Self::SeaChart(_)
            | Self::Sunset(_)
            | Self::Winners(_) => {
                return None;
            }
        };
        Some(text.trim_end().to_owned())
    }
}

/// The waters that are fired at, with any fleet that the viewer may see.
fn both_boards(view: &View) -> String {
    let board = |&shooter: &Side| {
        let owner = shooter.other();
        let cells = match &view.fleets[owner] {
            Some(fleet) => fleet.render(true),
            None => view.battle.chart(shooter).render(),
        };
        words::titled(&words::fleet_title(view, owner), &cells)
    };
    joined(view.battle.shooters().iter().map(board), "")
}

/// The shots so far, and no ships, as the player may be asked to find a better shot.
fn replayed(replay: &Replay) -> String {
    let view = &replay.view;
    let grade = replay.grade().filter(|_| !replay.is_asking());
    let latest_shooter = replay.shot().map(|(side, _)| side);
    let board = |&shooter: &Side| {
        let is_in_play = Some(shooter) == latest_shooter;
        let chart: Chart = match view.battle.volley_of(replay.step.saturating_sub(1)) {
            Some(volley) if is_in_play && (replay.is_asking() || grade.is_some()) => {
                view.battle.chart(shooter).after(volley.shots.start)
            }
            _ => view.battle.chart_at(shooter, replay.step),
        };
        let cells = match grade.filter(|_| is_in_play) {
            Some(grade) => words::odds_map(&chart, &grade.odds, &[grade.best]),
            None => chart.render(),
        };
        words::titled(&words::fleet_title(view, shooter.other()), cells.trim_end())
    };
    joined(view.battle.shooters().iter().map(board), "\n")
}

fn one_board(board: &BoardPicture) -> String {
    let mut parts: Vec<String> = vec![say!("boards-heading", title = board.title)];
    parts.push(match board.fleet {
        Some(fleet) => fleet.render(true),
        None => board.chart.render(),
    });
    parts.extend(
        board
            .odds
            .map(|(odds, best)| words::odds_map(&board.chart, odds, best)),
    );
    joined(parts.iter().map(|part| part.trim_end()), "\n")
}

fn fleet(rules: &Rules) -> String {
    let ships = rules.ships().iter().map(|ship| {
        say!(
            "picture-ship",
            ship = rules.shown_name_of(ship.name()),
            build = words::build(ship)
        )
    });
    let mut text = say!(
        "picture-ships",
        ships = joined(ships, say!("game-group-separator"))
    );
    if !rules.land().is_empty() {
        text += &format!(
            "\n{}\n{}",
            say!("picture-board-with-land"),
            Board::new(rules).render(true)
        );
    }
    text
}

fn course_of(balance: &Balance) -> String {
    const SAMPLES: usize = 5;
    let last = balance.shares.len().saturating_sub(1);
    let steps = (0..SAMPLES).map(|sample| sample * last / (SAMPLES - 1));
    let shares = steps
        .filter_map(|step| balance.shares.get(step))
        .map(|&share| percent(share));
    say!(
        "picture-course",
        title = balance.title.full,
        shares = with_commas(shares)
    )
}
