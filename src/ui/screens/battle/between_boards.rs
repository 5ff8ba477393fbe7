//! What stands between and under two drawn boards: the fleets, the opponent's face and the moves.

use super::scene::Scene;
use crate::app::page::Character;
use crate::game::{BySide, Ship, Side};
use crate::preferences::Role;
use crate::ui::art::portrait;
use crate::ui::canvas::{Canvas, ScreenSize, below, rows_for, top};
use crate::ui::layout::TwoBoards;
use crate::ui::roster::{LineUp, weapons};
use crate::ui::widgets::character::{Face, rows_for_line};
use crate::ui::widgets::moves::{Columns, Highlight, ListedMove, MoveList};
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use unicode_width::UnicodeWidthStr;

/// Fewer moves than fit in these rows are not worth listing.
const MIN_MOVES_ROWS: u16 = 8;
/// A name, over a count of the ships that are afloat.
const MIN_ROSTER_ROWS: u16 = 2;

/// Fills the room between and under the boards. Gives the part of the panel that is
/// left for the log.
pub fn draw(canvas: &mut Canvas, scene: &Scene, stage: &TwoBoards, mut middle: Rect) -> Rect {
    let halves = stage.by_side(scene.table.left());
    let line_ups = Side::BOTH.map(|side| {
        let area = below(stage.under(halves[side]), 1);
        LineUp::new(area, &scene.charts[side.other()], scene.known_board(side))
            .filter(|_| canvas.paints_boards())
    });
    let remarks = scene.table.remarks().join(" ");
    if stage.sheet.header.y == stage.halves[0].y && !remarks.is_empty() {
        middle.height -= rows_for(&remarks, middle.width);
        canvas.paragraph(
            Rect {
                y: middle.bottom(),
                height: 3,
                ..middle
            },
            Role::Dim,
            &remarks,
        );
    }
    let [Some(one), Some(other)] = line_ups else {
        draw_rosters(canvas, scene, middle);
        return below(stage.panel, u16::from(stage.panel.height > 3));
    };
    one.draw(canvas);
    other.draw(canvas);
    let list = match scene.character {
        Some(character) => {
            let face = face_for(
                canvas,
                character,
                middle,
                middle.height.saturating_sub(MIN_MOVES_ROWS),
            );
            face.map_or(middle, |face| {
                draw_character(canvas, middle, character, face)
            })
        }
        None => middle,
    };
    moves(scene).draw(canvas, list);
    let mut rows = one.rows() + 2;
    for side in Side::BOTH {
        let under = below(stage.under(halves[side]), one.rows() + 1);
        rows = one.rows() + 2 + weapons::draw(canvas, under, scene.rules(), &scene.stocks(side)).y
            - under.y;
    }
    below(stage.panel, rows)
}

/// Draws both fleets, each under its owner's name, and then the computer's face and the moves.
fn draw_rosters(canvas: &mut Canvas, scene: &Scene, area: Rect) {
    let left = scene.table.left();
    let [left_rows, right_rows] =
        [left, left.other()].map(|side| 1 + scene.rows_for_fleet(canvas, area.width, side));
    let spare_rows = area.height.saturating_sub(left_rows + right_rows);
    // The player's own ships are on the board beside their list, so that list makes way for a face.
    let least_left_rows =
        MIN_ROSTER_ROWS + weapons::rows(canvas, area.width, scene.rules(), &scene.stocks(left));
    let most_face_rows = area.height.saturating_sub(least_left_rows + right_rows);
    let face = scene.character.and_then(|character| {
        let roomy = face_for(canvas, character, area, spare_rows.saturating_sub(2));
        let usual_rows = portrait::SIZE.height + rows_for_line(character, area.width);
        let tight = || face_for(canvas, character, area, most_face_rows.min(usual_rows));
        let face = roomy
            .filter(|it| *it == Face::LargePortrait)
            .or_else(tight)?;
        Some((character, face))
    });
    let face_rows = face.map_or(0, |(character, face)| {
        face.size().height + rows_for_line(character, area.width)
    });
    let for_rosters = area.height - face_rows;
    let gap = u16::from(for_rosters >= left_rows + right_rows + 2);
    let most_left_rows = for_rosters.saturating_sub(right_rows).max(match face {
        Some(_) => least_left_rows,
        None => for_rosters / 2,
    });
    let left_area = top(area, left_rows.min(most_left_rows));
    draw_roster(canvas, scene, left_area, left);
    let right_area = top(
        below(top(area, for_rosters), left_area.height + gap),
        right_rows,
    );
    draw_roster(canvas, scene, right_area, left.other());
    let mut rest = below(area, right_area.bottom() - area.y + gap);
    if let Some((character, face)) = face {
        rest = draw_character(canvas, rest, character, face);
    }
    if rest.height >= MIN_MOVES_ROWS {
        moves(scene).draw(canvas, rest);
    }
}

/// Draws a side's roster, and gives the part of `area` that is left.
fn draw_roster(canvas: &mut Canvas, scene: &Scene, area: Rect, side: Side) -> Rect {
    let name = words::subject(&scene.table.view, side);
    let heading = if side == scene.table.left() {
        canvas
            .styled(Role::Accent, format!("‹ {name}"))
            .into_left_aligned_line()
    } else {
        canvas
            .styled(Role::Accent, format!("{name} ›"))
            .into_right_aligned_line()
    };
    canvas.line(area, heading.bold());
    let rules = scene.rules();
    let is_too_long = |ship: &Ship| rules.shown_name_of(ship.name()).width() > area.width.into();
    let area = if rules.ships().iter().any(is_too_long) {
        widened(area)
    } else {
        area
    };
    scene.draw_fleet(canvas, below(area, 1), side)
}

/// A face or a long name may take one of the two blank columns before the right board's letters.
fn widened(area: Rect) -> Rect {
    Rect {
        width: area.width.max(portrait::SIZE.width),
        ..area
    }
}

/// The largest face that fits in so many rows of `area`, with the room for its line.
fn face_for(canvas: &Canvas, character: &Character, area: Rect, rows: u16) -> Option<Face> {
    let rows = rows.saturating_sub(rows_for_line(character, area.width));
    Face::fitting(canvas, ScreenSize::new(widened(area).width, rows)).next()
}

/// Gives the part of `area` that is left, after a blank row.
fn draw_character(canvas: &mut Canvas, area: Rect, character: &Character, face: Face) -> Rect {
    let rest = face.draw_over_line(canvas, widened(area), character);
    below(area, rest.y - area.y + u16::from(!character.may_speak))
}

fn moves<'a>(scene: &Scene<'a>) -> MoveList<'a> {
    let table = scene.table;
    let battle = &table.view.battle;
    MoveList {
        moves: ListedMove::all(battle, table.seen[table.viewer]),
        rules: battle.rules(),
        columns: Columns::of(battle),
        names: BySide::from_fn(|side| words::subject(&table.view, side).into()),
        selection: Highlight::Newest,
    }
}
