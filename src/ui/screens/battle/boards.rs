//! The boards of a game and what stands round them, however the window has them stand.

use super::scene::Scene;
use super::{between_boards, hunt};
use crate::game::{BattleKind, Side};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, ScreenSize, below, indented, leftmost, top, wrapped};
use crate::ui::layout::{OneBoard, Stage, TwoBoards};
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::ui::widgets::character::{Face, rows_for_line};
use crate::ui::widgets::footer::Footer;
use crate::words;
use ratatui::layout::{Flex, Rect};
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

/// The least that a list of ships needs beside a small board.
const MIN_FLEET_WIDTH: u16 = 16;
/// The least that a character's line needs.
const MIN_LINE_WIDTH: u16 = 14;

/// Draws the viewer's `waters` and the enemy's, in that order. Gives the room that is
/// left for the log.
pub fn draw(
    canvas: &mut Canvas,
    scene: &Scene,
    stage: &Stage,
    waters: [Waters; 2],
    footer: &Footer,
) -> Rect {
    let [own, enemy] = waters;
    match (stage, scene.table.view.battle.kind()) {
        (Stage::Two(stage), _) => draw_two(canvas, scene, stage, [own, enemy]),
        (Stage::One(stage), BattleKind::Hunt) => hunt::draw(canvas, scene, stage, enemy),
        (Stage::One(stage), BattleKind::TwoSided) if own.owner == scene.in_play => {
            draw_large_and_small(canvas, scene, stage, footer, own, &enemy)
        }
        (Stage::One(stage), BattleKind::TwoSided) => {
            draw_large_and_small(canvas, scene, stage, footer, enemy, &own)
        }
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
    if let Some(area) = stage.middle {
        return between_boards::draw(canvas, scene, stage, area);
    }
    let mut rows = 0;
    for side in Side::BOTH {
        let area = top(stage.under(halves[side]), roster::MAX_ROWS + 1);
        rows = rows.max(scene.draw_fleet(canvas, area, side).y - area.y);
    }
    let rest = below(stage.panel, rows);
    match scene.character {
        Some(character) => {
            let face = if rest.height > 5 {
                Face::SymbolsWithHat
            } else {
                Face::Symbols
            };
            face.draw_beside_line(canvas, rest, character)
        }
        None => below(rest, u16::from(rest.height > 2)),
    }
}

/// Draws the computer's face at the top of an aside that can spare the rows. Gives what is left.
fn draw_character_in_aside(canvas: &mut Canvas, scene: &Scene, aside: Rect) -> Rect {
    const ROWS_FOR_THE_REST: u16 = 14;
    let Some(character) = scene.character else {
        return aside;
    };
    let room = ScreenSize::new(
        aside.width.saturating_sub(MIN_LINE_WIDTH + 1),
        aside.height.saturating_sub(ROWS_FOR_THE_REST),
    );
    let has_room_for_line =
        |face: &Face| rows_for_line(character, aside.width - face.size().width - 1) <= room.height;
    let mut faces = Face::fitting(canvas, room).filter(|it| *it != Face::LargePortrait);
    match faces.find(has_room_for_line) {
        Some(face) => face.draw_beside_line(canvas, aside, character),
        None => aside,
    }
}

fn draw_large_and_small(
    canvas: &mut Canvas,
    scene: &Scene,
    stage: &OneBoard,
    footer: &Footer,
    mut large: Waters,
    small: &Waters,
) -> Rect {
    large.draw_alone(canvas, stage);
    let aside = draw_character_in_aside(canvas, scene, stage.aside);
    if stage.is_aside_under() {
        let can_spare_a_row = aside.height > 11 || (6..10).contains(&aside.height);
        let rest = draw_side_by_side(canvas, scene, below(aside, can_spare_a_row.into()), small);
        return below(
            Rect {
                x: footer.area.x,
                width: footer.area.width,
                ..rest
            },
            u16::from(rest.height > 2),
        );
    }
    if aside.height <= 14 && aside.width >= 2 * MIN_FLEET_WIDTH {
        draw_side_by_side(canvas, scene, aside, small);
    } else {
        let room = top(aside, aside.height.saturating_sub(8).max(aside.height / 2));
        let rest = below(
            aside,
            small.draw_small(canvas, room, Flex::Start).area.height,
        );
        let rest = footer.clear_of_message(rest);
        draw_fleets(
            canvas,
            scene,
            below(rest, u16::from(rest.height > 12)),
            scene.table.viewer.other(),
        );
    }
    top(footer.area, 0)
}

/// The fleet to be sunk on the left, and the small board on the right. Gives the rows that are left.
fn draw_side_by_side(canvas: &mut Canvas, scene: &Scene, area: Rect, small: &Waters) -> Rect {
    const CAPTION_WIDTH: u16 = 7;
    const MOST_FLEET_ROWS: u16 = 11;
    let enemy = scene.table.viewer.other();
    let drawn = small.draw_small(canvas, indented(area, MIN_FLEET_WIDTH + 2), Flex::End);
    let board = drawn.area;
    let mut fleet = top(
        leftmost(area, board.x - area.x - board.width.min(2)),
        board.height.max(MOST_FLEET_ROWS),
    );
    // With no row for its title, a small board has it at its side, if the fleet can spare that.
    let caption = wrapped(&small.title, CAPTION_WIDTH);
    let is_fleet_plain =
        !roster::is_tallied(&scene.charts[enemy.other()], None) && scene.stocks(enemy).is_empty();
    let is_unbroken = small
        .title
        .split(' ')
        .all(|word| word.width() <= CAPTION_WIDTH.into());
    if board.height == area.height
        && !drawn.has_title
        && is_fleet_plain
        && is_unbroken
        && fleet.width >= MIN_FLEET_WIDTH + CAPTION_WIDTH
    {
        let rows = Rect {
            x: board.x - 1 - CAPTION_WIDTH,
            width: CAPTION_WIDTH,
            ..board
        }
        .rows();
        for (row, word) in rows.zip(caption) {
            canvas.line(
                row,
                canvas.styled(Role::Dim, word).into_right_aligned_line(),
            );
        }
        fleet.width -= CAPTION_WIDTH;
    }
    let rest = draw_beside_small_board(canvas, scene, fleet, enemy);
    below(area, board.height.max(rest.y - area.y))
}

/// Draws the fleet to be sunk and the viewer's weapons, as the viewer's ships are on the small
/// board. Gives the part of `area` that is left.
fn draw_beside_small_board(canvas: &mut Canvas, scene: &Scene, area: Rect, enemy: Side) -> Rect {
    let own_stocks = scene.stocks(enemy.other());
    let weapon_rows = roster::weapons::rows(canvas, area.width, scene.rules(), &own_stocks);
    let has_room_for_names = area.height >= (4 + 2 * weapon_rows).max(8);
    let rest = if !has_room_for_names {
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
    roster::weapons::draw(
        canvas,
        below(area, rest.y - area.y),
        scene.rules(),
        &own_stocks,
    )
}

/// Draws both fleets, or only the one to be sunk if there are too few rows.
fn draw_fleets(canvas: &mut Canvas, scene: &Scene, area: Rect, enemy: Side) {
    let own_stocks = scene.stocks(enemy.other());
    let own_rows = 3 + roster::weapons::rows(canvas, area.width, scene.rules(), &own_stocks);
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
