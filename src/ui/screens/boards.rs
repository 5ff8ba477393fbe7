//! The boards of a game and what stands round them, however the window has them stand.

use super::scene::Scene;
use super::{hunt, strait};
use crate::game::Side;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below, indented, leftmost, top};
use crate::ui::layout::{OneBoard, Stage, TwoBoards};
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

/// The least that a list of ships needs beside a small board.
const MIN_FLEET_WIDTH: u16 = 16;

/// `waters` are the viewer's own and the enemy's. Gives the room that is left for the log.
pub fn draw(canvas: &mut Canvas, scene: &Scene, waters: [Waters; 2]) -> Rect {
    let [own, enemy] = waters;
    match &scene.stage {
        Stage::Two(stage) => draw_two(canvas, scene, stage, [own, enemy]),
        Stage::One(stage) if scene.table.view.battle.is_solo() => {
            hunt::draw(canvas, scene, stage, enemy)
        }
        Stage::One(stage) if own.owner == scene.in_play => {
            draw_large_and_small(canvas, scene, stage, own, &enemy)
        }
        Stage::One(stage) => draw_large_and_small(canvas, scene, stage, enemy, &own),
    }
}

fn draw_two(canvas: &mut Canvas, scene: &Scene, stage: &TwoBoards, waters: [Waters; 2]) -> Rect {
    let halves = stage.by_side(scene.table.left());
    for mut waters in waters {
        waters.draw_under(
            canvas,
            halves[waters.owner],
            stage.scale,
            stage.sheet.header,
        );
    }
    if let Some(area) = stage.strait {
        return strait::draw(canvas, scene, stage, area);
    }
    let mut rows = 0;
    for side in Side::BOTH {
        let area = top(stage.under(halves[side]), roster::MAX_ROWS + 1);
        rows = rows.max(scene.draw_fleet(canvas, area, side).y - area.y);
    }
    let rest = below(stage.panel, rows);
    below(rest, u16::from(rest.height > 2))
}

fn draw_large_and_small(
    canvas: &mut Canvas,
    scene: &Scene,
    stage: &OneBoard,
    mut large: Waters,
    small: &Waters,
) -> Rect {
    large.draw_alone(canvas, stage);
    let aside = stage.aside;
    let enemy = scene.table.viewer.other();
    if !stage.is_aside_under() && (aside.height > 14 || aside.width < 2 * MIN_FLEET_WIDTH) {
        let small_size = small.draw_small(
            canvas,
            top(aside, aside.height.saturating_sub(8).max(aside.height / 2)),
        );
        let rest = below(aside, small_size.height);
        draw_fleets(
            canvas,
            scene,
            below(rest, u16::from(rest.height > 12)),
            enemy,
        );
        return top(stage.sheet.footer, 0);
    }
    let aside = below(
        aside,
        u16::from(aside.height > 11 || (6..10).contains(&aside.height)),
    );
    let small_size = small.draw_small(canvas, leftmost(aside, aside.width - MIN_FLEET_WIDTH - 2));
    let beside = top(
        indented(aside, small_size.width + 2 * small_size.width.min(1)),
        small_size.height.max(11),
    );
    let rest = draw_beside_small_board(canvas, scene, beside, enemy);
    if !stage.is_aside_under() {
        return top(stage.sheet.footer, 0);
    }
    let rest = below(aside, small_size.height.max(rest.y - aside.y));
    Rect {
        y: rest.y + u16::from(rest.height > 2),
        height: rest.height,
        ..stage.sheet.footer
    }
}

/// The fleet to be sunk, and the viewer's weapons. Their own ships are on the small board.
/// Gives the part of `area` that is left.
fn draw_beside_small_board(canvas: &mut Canvas, scene: &Scene, area: Rect, enemy: Side) -> Rect {
    let own_stocks = scene.stocks(enemy.other());
    let weapon_rows = roster::weapons::rows(canvas, area.width, &own_stocks);
    let rest = if area.height < 8 {
        let ships = top(area, area.height.saturating_sub(weapon_rows));
        roster::draw(canvas, ships, &scene.charts[enemy.other()], None)
    } else {
        let kept_rows = weapon_rows + weapon_rows.min(1);
        let rest = draw_named_fleet(
            canvas,
            scene,
            top(area, area.height - kept_rows.min(area.height)),
            enemy,
        );
        let rest = below(area, rest.y - area.y);
        if own_stocks.is_empty() {
            rest
        } else {
            draw_name(canvas, scene, rest, enemy.other())
        }
    };
    roster::weapons::draw(canvas, below(area, rest.y - area.y), &own_stocks)
}

/// The fleet to be sunk has the first call on the rows.
fn draw_fleets(canvas: &mut Canvas, scene: &Scene, area: Rect, enemy: Side) {
    let own_stocks = scene.stocks(enemy.other());
    let own_rows = 3 + roster::weapons::rows(canvas, area.width, &own_stocks);
    if area.height < 2 * own_rows {
        draw_beside_small_board(canvas, scene, area, enemy);
        return;
    }
    let rest = draw_named_fleet(canvas, scene, top(area, area.height - own_rows), enemy);
    let rest = below(area, rest.y - area.y);
    let is_roomy = rest.height > area.height / 2;
    draw_named_fleet(
        canvas,
        scene,
        below(rest, u16::from(is_roomy)),
        enemy.other(),
    );
}

fn draw_name(canvas: &mut Canvas, scene: &Scene, area: Rect, side: Side) -> Rect {
    let name = words::subject(&scene.table.view, side);
    canvas.line(area, canvas.styled(Role::Accent, name).bold());
    below(area, 1)
}

fn draw_named_fleet(canvas: &mut Canvas, scene: &Scene, area: Rect, side: Side) -> Rect {
    let rest = draw_name(canvas, scene, area, side);
    scene.draw_fleet(canvas, rest, side)
}
