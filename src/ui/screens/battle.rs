//! The battle, in each part of a turn.

use super::scene::Scene;
use super::{hunt, strait};
use crate::app::{Playback, PlayerTurn, Table};
use crate::game::{Coord, Side, Turn};
use crate::model::Next;
use crate::preferences::{Command, Role};
use crate::text::counted;
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::chrome::{ARROWS, Footer, Hint, Log, is_full_header};
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::words::{self, percent};
use ratatui::layout::Rect;

pub fn aiming(canvas: &mut Canvas, turn: &PlayerTurn) -> Footer {
    let scene = Scene::new(canvas, &turn.table);
    let view = &turn.table.view;
    let viewer = turn.table.viewer;
    let at: Coord = turn.table.cursors[viewer].at;
    let [own, mut enemy] = scene.aimed_waters();
    enemy.is_active = true;
    match turn.aimed_weapon() {
        Some(used) => enemy.show_reach(&used, &scene.charts[viewer]),
        None => enemy.aimed = &turn.marks,
    }
    if let Some(advice) = turn.advice() {
        enemy.details.push(percent(advice.odds.cells[at]));
        enemy.odds = Some((&advice.odds.cells, advice.best.clone()));
    }
    let task = if let Some(weapon) = &turn.armed {
        weapon.name.clone()
    } else if turn.is_salvo() {
        format!("salvo {}/{}", turn.marks.len(), turn.shots())
    } else {
        "shot".into()
    };
    let log = draw(
        canvas,
        &scene,
        &[own, enemy],
        Role::Accent,
        &format!(
            "Turn {} · {} {task}",
            scene.turn_number(viewer),
            words::possessive(view, viewer)
        ),
    );

    scene
        .footer(aiming_hints(turn))
        .under(log)
        .saying(Role::Accent, aiming_status(turn))
}

fn aiming_hints(turn: &PlayerTurn) -> Vec<Hint> {
    let mut hints: Vec<Hint> = vec![(ARROWS, "aim")];
    if let Some(used) = turn.aimed_weapon() {
        hints.push((&[Command::Confirm], "use"));
        if used.heading.is_some() {
            hints.push((&[Command::Rotate], "turn"));
        }
        hints.push((&[Command::Weapon], "next weapon"));
        hints.push((&[Command::Undo], "put away"));
        return hints;
    }
    let allowance = turn.table.view.battle.allowance(turn.table.viewer);
    if allowance.weapons().next().is_some() {
        hints.push((&[Command::Weapon], "weapon"));
    }
    if !turn.is_salvo() {
        hints.push((&[Command::Confirm], "fire"));
        hints.push((&[Command::Type], "type a cell"));
    } else if turn.marks.len() == turn.shots() {
        hints.push((&[Command::Confirm], "fire"));
        hints.push((&[Command::Select], "unmark"));
        hints.push((&[Command::Undo], "undo"));
    } else {
        hints.push((&[Command::Confirm], "mark"));
        hints.push((&[Command::Undo], "undo"));
        hints.push((&[Command::Type], "type"));
    }
    if Command::Note.applies_under(turn.table.view.rules()) {
        hints.push((&[Command::Note], "note"));
    }
    if turn.table.view.may_see_odds {
        hints.push((&[Command::Odds], "odds"));
    }
    hints.push((&[Command::Next], "log"));
    if turn.table.view.may_resign() {
        hints.push((&[Command::Discard], "resign"));
    }
    hints
}

fn aiming_status(turn: &PlayerTurn) -> Option<String> {
    if let Some(used) = turn.aimed_weapon() {
        return Some(format!("{used}: {}.", words::effect(&used.weapon)));
    } else if let Some(advice) = turn.advice() {
        let best = words::best_move(advice);
        return Some(format!("Best: {best} · {}", words::layouts(&advice.odds)));
    }
    // Until the first mark, the row is left to the news of the last salvo.
    if !turn.is_salvo() || turn.marks.is_empty() {
        return None;
    }
    Some(match turn.shots() - turn.marks.len() {
        0 => "The salvo is ready.".into(),
        to_mark => format!("Mark {}.", counted(to_mark, "more cell")),
    })
}

pub fn waiting(canvas: &mut Canvas, table: &Table) -> Footer {
    let scene = Scene::new(canvas, table);
    let view = &table.view;
    let status = match view.next {
        Next::Peer(side, awaited) => words::waiting_for_peer(view, side, awaited),
        _ if view.has_begun => format!("{} is aiming", view.name(Side::Two)),
        _ => format!("{} is placing its fleet", view.name(Side::Two)),
    };
    let log = draw(canvas, &scene, &scene.aimed_waters(), Role::Text, &status);
    scene.footer(aiming_ahead(table)).under(log)
}

fn aiming_ahead(table: &Table) -> Option<Hint> {
    (table.view.may_play()).then_some((ARROWS, "aim"))
}

pub fn firing(canvas: &mut Canvas, table: &Table, playback: &Playback) -> Footer {
    let scene = Scene::new(canvas, table);
    let mut waters = scene.aimed_waters();
    for waters in &mut waters {
        waters.play(playback, canvas.now);
    }
    let log = draw(
        canvas,
        &scene,
        &waters,
        Role::Text,
        &words::firing(&table.view, playback.shooter),
    );
    scene
        .footer(
            aiming_ahead(table)
                .into_iter()
                .chain([(&[Command::Confirm][..], "skip")]),
        )
        .under(log)
}

pub fn turn_over(canvas: &mut Canvas, table: &Table) -> Footer {
    let scene = Scene::new(canvas, table);
    let next = table.view.name(table.viewer.other());
    let log = draw(
        canvas,
        &scene,
        &scene.waters(),
        Role::Text,
        &format!("{next} is next"),
    );
    scene
        .footer([(&[Command::Confirm][..], "hide my fleet and pass")])
        .under(log)
}

/// The header, the boards and the fleets. The log is left for the footer to draw.
fn draw(canvas: &mut Canvas, scene: &Scene, waters: &[Waters; 2], role: Role, status: &str) -> Log {
    // A spectator's titles have names and clocks, which leave no room between them.
    if is_full_header(scene.stage.sheet.header) || scene.table.view.may_play() {
        scene.draw_header(canvas, canvas.styled(role, status));
    }
    scene.draw_waters(canvas, waters);
    let log_area = match scene.stage.strait {
        _ if scene.table.view.battle.is_solo() => hunt::draw_aside(canvas, scene),
        Some(strait) => {
            let rest = strait::draw(canvas, scene, strait);
            // The log has the row for messages too, while there is none.
            Rect {
                height: rest.height + 1,
                ..rest
            }
        }
        None => draw_rosters(canvas, scene),
    };
    scene.log(log_area)
}

/// Each fleet under its framed board. Gives the part of the panel that is left.
fn draw_rosters(canvas: &mut Canvas, scene: &Scene) -> Rect {
    let Scene { table, stage, .. } = scene;
    let halves = stage.by_side(table.left());
    let mut rows = 0;
    for side in Side::BOTH {
        let area = top(stage.under(halves[side]), roster::MAX_ROWS);
        let shots = &scene.charts[side.other()];
        rows = roster::draw(canvas, area, shots, scene.known_board(side));
        let under = below(stage.under(halves[side]), rows);
        rows += roster::weapons::draw_row(canvas, under, &scene.stocks(side));
    }
    // Salvos and chat are long-winded, and get the blank row as well.
    let is_tight = stage.panel.height - rows <= 3
        && (table.view.rules().turn() == Turn::Salvo || !table.chat.is_empty());
    below(stage.panel, rows + u16::from(!is_tight))
}
