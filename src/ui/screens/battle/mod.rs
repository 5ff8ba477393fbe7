//! A game's boards, from placing the fleet to the result.

mod between_boards;
mod boards;
pub mod dock;
mod hunt;
pub mod placement;
pub mod scene;
pub mod sunset_panel;

use crate::app::Table;
use crate::app::page::{BattlePhase, Page};
use crate::game::{BattleKind, Side};
use crate::ui::canvas::{Canvas, RealCursor};
use crate::ui::layout::Stage;
use crate::ui::waters::AnimationClock;
use crate::ui::widgets::footer::{Footer, Log};
use crate::ui::widgets::header::header;
use scene::{Scene, may_aim};

pub fn draw(canvas: &mut Canvas, page: &Page, table: &Table, phase: BattlePhase) -> Footer {
    let mut scene = Scene::new(table, phase, AnimationClock::coarse(canvas.now));
    scene.character = page.character();
    let stage = stage_facing(canvas, table, scene.in_play);
    let sheet = *stage.sheet();
    header(canvas, sheet.header, page);
    let mut footer = Footer::new(sheet.footer, page);
    let with_text = Footer::new(sheet.footer, page).saying(page.texts().next());
    let area = boards::draw(canvas, &scene, &stage, scene.waters_in(phase), &with_text);
    if let BattlePhase::Revealed = phase {
        canvas.cursor = RealCursor::Hidden(sheet.footer.as_position());
        return footer;
    }
    if may_aim(table) && scene.in_play == table.viewer {
        keep_enemy_cells_under_pointer(canvas, &scene);
    }
    // The log goes on into the footer's two rows.
    let entries = table.log(usize::from(area.height) + 2);
    footer.log = Some(Log { area, entries });
    // With no panel for the log, what was said since the last shot is shown whole, as a message.
    let has_a_panel = matches!(&stage, Stage::Two(stage) if !stage.panel.is_empty());
    let chat = table.fresh_chat().filter(|_| !has_a_panel);
    footer.saying(chat.as_ref()).saying(page.texts().next())
}

/// Where one board is larger than the other, they keep their sides as they change size.
fn stage_facing(canvas: &Canvas, table: &Table, in_play: Side) -> Stage {
    let is_on_the_right = match table.view.battle.kind() {
        BattleKind::Hunt => false,
        BattleKind::TwoSided => in_play != table.left(),
    };
    match Stage::of_view(canvas, &table.view) {
        Stage::One(stage) if is_on_the_right => Stage::One(stage.mirrored()),
        stage => stage,
    }
}

/// A finger that comes down where the enemy's board has just been aims at that board.
fn keep_enemy_cells_under_pointer(canvas: &mut Canvas, scene: &Scene) {
    let table = scene.table;
    if let Stage::One(stage) = stage_facing(canvas, table, table.viewer.other()) {
        let [_, enemy] = scene.waters();
        enemy.add_hotspots(canvas, stage.board, stage.scale);
    }
}
