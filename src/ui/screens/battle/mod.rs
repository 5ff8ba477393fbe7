//! A game's boards, from placing the fleet to the result.

mod between_boards;
mod boards;
mod dock;
mod hunt;
pub mod placement;
mod scene;
pub mod sunset_panel;

use crate::app::page::{BattlePhase, Page};
use crate::app::{Playback, PlayerTurn, Table};
use crate::ui::canvas::{Canvas, RealCursor};
use crate::ui::layout::Stage;
use crate::ui::waters::Waters;
use crate::ui::widgets::footer::{Footer, Log};
use crate::ui::widgets::header::header;
use crate::words;
use scene::Scene;
use std::time::Duration;

pub fn draw(canvas: &mut Canvas, page: &Page, table: &Table, phase: BattlePhase) -> Footer {
    let may_aim = table.view.may_play() && !table.view.is_seen_by_both();
    let in_play = match phase {
        // Where one board is large, it is the one under fire, unless the player aims at the other.
        BattlePhase::Firing(playback) if !(may_aim && table.is_aiming_ahead()) => {
            playback.shooter.other()
        }
        _ => table.viewer.other(),
    };
    let scene = Scene::facing(canvas, table, in_play);
    let waters = match phase {
        BattlePhase::Aiming(turn) => aiming(&scene, turn),
        BattlePhase::Waiting => scene.aimed_waters(),
        BattlePhase::Firing(playback) => firing(&scene, playback, canvas.now),
        BattlePhase::TurnOver => scene.waters(),
        BattlePhase::Revealed => revealed(&scene),
    };
    let sheet = *scene.stage.sheet();
    header(canvas, sheet.header, page);
    let area = boards::draw(canvas, &scene, waters);
    let mut footer = Footer::new(sheet.footer, page);
    if let BattlePhase::Revealed = phase {
        canvas.cursor = RealCursor::Hidden(sheet.footer.as_position());
        return footer;
    }
    if may_aim && in_play == table.viewer {
        keep_enemy_cells_under_pointer(canvas, table);
    }
    // The log goes on into the footer's two rows.
    let entries = table.log(usize::from(area.height) + 2);
    footer.log = Some(Log { area, entries });
    // With no panel for the log, what was said since the last shot is shown whole, as a message.
    let has_a_panel = matches!(&scene.stage, Stage::Two(stage) if !stage.panel.is_empty());
    let chat = table.fresh_chat().filter(|_| !has_a_panel);
    footer.saying(chat.as_ref()).saying(page.texts().next())
}

fn aiming<'a>(scene: &'a Scene, turn: &'a PlayerTurn) -> [Waters<'a>; 2] {
    let viewer = turn.table.viewer;
    let [own, mut enemy] = scene.aimed_waters();
    enemy.is_active = true;
    match turn.aimed_weapon() {
        Some(used) => enemy.show_reach(&used, &scene.charts[viewer]),
        None => enemy.aimed.clone_from(&turn.draft.marks),
    }
    if let Some(advice) = turn.advice() {
        let at = turn.table.cursors[viewer].at;
        enemy.details.push(words::percent(advice.odds.cells[at]));
        enemy.odds = Some((&advice.odds.cells, advice.best.clone()));
    }
    [own, enemy]
}

fn firing<'a>(scene: &'a Scene, playback: &'a Playback, now: Duration) -> [Waters<'a>; 2] {
    scene.aimed_waters().map(|mut waters| {
        waters.play(playback, now);
        waters
    })
}

fn revealed<'a>(scene: &'a Scene) -> [Waters<'a>; 2] {
    let view = &scene.table.view;
    scene.waters().map(|mut waters| {
        let owner = waters.owner;
        waters.title = words::fleet_title(view, owner);
        waters.revealing(view.fleets[owner].as_ref())
    })
}

/// A finger that comes down where the enemy's board has just been aims at that board.
fn keep_enemy_cells_under_pointer(canvas: &mut Canvas, table: &Table) {
    let scene = Scene::new(canvas, table);
    if let Stage::One(stage) = &scene.stage {
        let [_, enemy] = scene.waters();
        enemy.add_hotspots(canvas, stage.board, stage.scale);
    }
}
