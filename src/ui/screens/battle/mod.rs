//! The battle, in each part of a turn.

pub mod between_boards;
pub mod boards;
pub mod dock;
pub mod game_over;
pub mod hunt;
pub mod placement;
pub mod result;
pub mod scene;

use crate::app::{Playback, PlayerTurn, Table};
use crate::game::{BattleKind, Coord, Side, Turn, WeaponUse};
use crate::model::Next;
use crate::preferences::{Command, Role};
use crate::text::{capitalised, counted};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Stage;
use crate::ui::waters::Waters;
use crate::ui::widgets::chrome::{ARROWS, Hint};
use crate::ui::widgets::footer::{Footer, Log};
use crate::words::{self, percent};
use scene::Scene;

pub fn aiming(canvas: &mut Canvas, turn: &PlayerTurn) -> Footer {
    let scene = Scene::new(canvas, &turn.table);
    let view = &turn.table.view;
    let viewer = turn.table.viewer;
    let at: Coord = turn.table.cursors[viewer].at;
    let [own, mut enemy] = scene.aimed_waters();
    enemy.is_active = true;
    match turn.aimed_weapon() {
        Some(used) => enemy.show_reach(&used, &scene.charts[viewer]),
        None => enemy.aimed.clone_from(&turn.draft.marks),
    }
    if let Some(advice) = turn.advice() {
        enemy.details.push(percent(advice.odds.cells[at]));
        enemy.odds = Some((&advice.odds.cells, advice.best.clone()));
    }
    let task = if let Some(weapon) = &turn.draft.armed {
        weapon.name.clone()
    } else if turn.is_salvo() {
        format!("salvo {}/{}", turn.draft.marks.len(), turn.shots())
    } else {
        "shot".into()
    };
    let number = scene.turn_number(viewer);
    let status = Status {
        role: Role::Accent,
        text: format!("Turn {number} · {} {task}", words::possessive(view, viewer)),
        brief_text: if turn.draft.armed.is_some() || turn.is_salvo() {
            capitalised(&task)
        } else {
            format!("Turn {number}")
        },
    };
    let log = draw(canvas, &scene, [own, enemy], status);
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
    if !turn.is_salvo() {
        hints.push((&[Command::Confirm], "fire"));
        hints.push((&[Command::Type], "type a cell"));
    } else if turn.draft.marks.len() == turn.shots() {
        hints.push((&[Command::Confirm], "fire"));
        hints.push((&[Command::Select], "unmark"));
        hints.push((&[Command::Undo], "undo"));
    } else {
        hints.push((&[Command::Confirm], "mark"));
        hints.push((&[Command::Undo], "undo"));
        hints.push((&[Command::Type], "type"));
    }
    if allowance.weapons().next().is_some() {
        hints.insert(2, (&[Command::Weapon], "weapon"));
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
        return Some(weapon_status(&used));
    } else if let Some(advice) = turn.advice() {
        return Some(format!("Best: {}", words::best_move(advice)));
    }
    salvo_status(turn.draft.marks.len(), turn.shots())
}

fn weapon_status(used: &WeaponUse) -> String {
    format!("{used}: {}.", words::effect(&used.weapon))
}

/// Until the first mark, the row is left to the news of the last salvo.
fn salvo_status(marks: usize, shots: usize) -> Option<String> {
    (marks > 0).then(|| match shots.saturating_sub(marks) {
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
    let log = draw(
        canvas,
        &scene,
        scene.aimed_waters(),
        Status::plain(status, "Waiting"),
    );
    footer_ahead_of_turn(&scene, None).under(log)
}

/// `idle_hint` says what Enter does while it would not go towards a move.
fn footer_ahead_of_turn(scene: &Scene, idle_hint: Option<Hint>) -> Footer {
    let Scene { table, plan, .. } = scene;
    if !table.view.may_play() {
        return scene.footer(idle_hint);
    }
    let marks = plan.draft.marks.len();
    let weapon = table.aimed_weapon(&plan.draft);
    let verb = match weapon {
        Some(_) => "use",
        None if table.view.rules().turn() == Turn::Salvo && marks < plan.shots() => "mark",
        None => "fire",
    };
    let mut hints: Vec<Hint> = vec![(ARROWS, "aim")];
    if table.fires_ahead(&plan.draft) {
        hints.push((&[Command::Confirm], verb));
    } else {
        hints.extend(idle_hint);
    }
    if !plan.is_empty() {
        hints.push((&[Command::Undo], "take back"));
    }
    scene
        .footer(hints)
        .saying(Role::Accent, weapon.as_ref().map(weapon_status))
        .saying(Role::Accent, salvo_status(marks, plan.shots()))
}

pub fn firing(canvas: &mut Canvas, table: &Table, playback: &Playback) -> Footer {
    let may_aim = table.view.may_play() && !table.view.is_seen_by_both();
    // Where one board is large, it is the one under fire, unless the player is aiming at the other.
    let in_play = if may_aim && table.is_aiming_ahead() {
        table.viewer.other()
    } else {
        playback.shooter.other()
    };
    let scene = Scene::facing(canvas, table, in_play);
    let mut waters = scene.aimed_waters();
    for waters in &mut waters {
        waters.play(playback, canvas.now);
    }
    let status = Status::plain(words::firing(&table.view, playback.shooter), "Firing");
    let log = draw(canvas, &scene, waters, status);
    if may_aim && in_play == table.viewer {
        keep_enemy_cells_under_pointer(canvas, table);
    }
    footer_ahead_of_turn(&scene, Some((&[Command::Confirm], "skip"))).under(log)
}

/// A finger that comes down where the enemy's board has just been aims at that board.
fn keep_enemy_cells_under_pointer(canvas: &mut Canvas, table: &Table) {
    let scene = Scene::new(canvas, table);
    if let Stage::One(stage) = &scene.stage {
        let [_, enemy] = scene.waters();
        enemy.add_hotspots(canvas, stage.board, stage.scale);
    }
}

pub fn turn_over(canvas: &mut Canvas, table: &Table) -> Footer {
    let scene = Scene::new(canvas, table);
    let next = table.view.name(table.viewer.other());
    let status = Status::plain(format!("{next} is next"), "Turn over");
    let log = draw(canvas, &scene, scene.waters(), status);
    scene
        .footer([(&[Command::Confirm][..], "hide my fleet and pass")])
        .under(log)
}

/// What a header says of the turn.
struct Status {
    role: Role,
    text: String,
    /// For a header with no room for `text`.
    brief_text: String,
}

impl Status {
    /// The shots so far against par, which turn red once they pass it.
    fn of_hunt(scene: &Scene) -> Self {
        let view = &scene.table.view;
        let turns = scene.volleys_seen();
        let text = words::running_score(view, turns);
        Self {
            role: if view.par.is_some_and(|par| turns > par) {
                Role::Bad
            } else {
                Role::Accent
            },
            brief_text: view
                .par
                .map_or(text.clone(), |par| format!("{turns} (par {par})")),
            text,
        }
    }

    fn plain(text: String, brief_text: &str) -> Self {
        Self {
            role: Role::Text,
            text,
            brief_text: brief_text.into(),
        }
    }
}

/// The header, the boards and the fleets. The log is left for the footer to draw.
fn draw(canvas: &mut Canvas, scene: &Scene, waters: [Waters; 2], status: Status) -> Log {
    let status = if scene.table.view.battle.kind() == BattleKind::Hunt {
        Status::of_hunt(scene)
    } else {
        status
    };
    let text = scene.status([&status.text, &status.brief_text]);
    scene.draw_header(canvas, canvas.styled(status.role, text));
    let log_area = boards::draw(canvas, scene, waters);
    scene.log(log_area)
}
