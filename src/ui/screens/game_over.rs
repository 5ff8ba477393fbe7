//! The end of a game: both fleets shown, the result, and fireworks or a storm.

use super::battle::Scene;
use crate::app::{GameOver, Table};
use crate::game::{Chart, Side};
use crate::model::Verdict;
use crate::preferences::{Command, Role};
use crate::text::{counted, joined};
use crate::ui::RealCursor;
use crate::ui::art::{Picture, noise, progress_through};
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::chrome::{Footer, Hint};
use crate::ui::palette::mix;
use crate::words;
use ratatui::layout::{Constraint, Position, Rect};
use ratatui::style::Stylize;
use std::f32::consts::{PI, TAU};

const BANNER_PIXEL_ROWS: u16 = 7;

pub fn draw(canvas: &mut Canvas, over: &GameOver) -> Footer {
    let table = &over.table;
    let game = &over.table.game;
    let scene = Scene::new(canvas, table);
    let is_victory = game.is_hot_seat() || game.winner() == Some(table.viewer);
    let (word, role) = if is_victory {
        ("victory", Role::Good)
    } else {
        ("defeat", Role::Bad)
    };
    scene.draw_header(canvas, canvas.styled(role, "Game over"));
    let [own, enemy] = scene.waters();
    let mut enemy = enemy.revealing(game.players[table.viewer.other()].board());
    enemy.title = words::fleet_title(game, enemy.owner);
    scene.draw_waters(canvas, &[own, enemy]);

    // A win that is not verified gets no banner, and no storm.
    let banner = game.counted_winner().map(|_| word);
    let finale = banner.and(progress_through(&over.finale, canvas.now));
    let mut status = network_status(table);
    if let Some(strait) = scene.stage.strait {
        scene.draw_strait(canvas, strait, |side| {
            let chart = &scene.charts[side];
            Some(format!(
                "{} in {}",
                counted(chart.hits(), "hit"),
                counted(chart.shots().len(), "shot")
            ))
        });
        let ending = words::ending(game) + &last_word(table);
        status = Some(match status {
            Some((role, news)) => (role, format!("{ending} {news}")),
            None => (role, ending),
        });
        canvas.cursor = RealCursor::Hidden(scene.stage.sheet.footer.as_position());
    } else {
        draw_panel(canvas, &scene, banner, role);
    }
    if let Some(progress) = finale {
        let sky = scene.stage.halves[0].union(scene.stage.halves[1]);
        if is_victory {
            fireworks(canvas, sky, progress)
        } else {
            storm(canvas, sky, progress)
        }
        if scene.stage.strait.is_some() {
            banner_across(canvas, sky, word, role);
        }
    }
    let mut hints: Vec<Hint> = Vec::new();
    if over.offers_rematch() {
        hints.push((&[Command::Confirm], "rematch"));
    }
    hints.push((&[Command::Review], "review"));
    let mut footer = scene.footer(hints);
    footer.status = status;
    footer
}

/// Each side's record, the banner and the result, under framed boards.
fn draw_panel(canvas: &mut Canvas, scene: &Scene, banner: Option<&str>, role: Role) {
    let table = scene.table;
    let game = &table.game;
    let halves = scene.stage.by_side(table.viewer);
    for side in Side::BOTH {
        let area = scene.stage.under(halves[side]);
        canvas.line(
            area,
            canvas.styled(Role::Text, words::shooting_record(game, side)),
        );
        canvas.paragraph(
            top(below(area, 1), 2),
            Role::Dim,
            &afloat(&scene.charts[side.other()]),
        );
    }
    let rest = below(scene.stage.panel, 3);
    let zoom = if rest.height >= 9 && rest.width >= 110 {
        2
    } else {
        1
    };
    let rows = (BANNER_PIXEL_ROWS * zoom).div_ceil(2);
    let rest = below(rest, u16::from(rest.height > rows + 1));
    if let Some(word) = banner {
        let picture = Picture::named(word, zoom);
        let x = rest.x + (rest.width - picture.width() as u16) / 2;
        picture.stencil(canvas, Position::new(x, rest.y), role);
    }
    let ending = canvas.styled(role, words::ending(game)).bold();
    let line = ending + canvas.styled(Role::Accent, last_word(table));
    canvas.line(below(rest, rows), line.centered());
    canvas.cursor = RealCursor::Hidden(below(rest, rows).as_position());
}

/// Ships that share a name are counted, so that a long fleet fits.
fn afloat(shots: &Chart) -> String {
    let names: Vec<&str> = shots.afloat().map(|ship| ship.name()).collect();
    if names.is_empty() {
        return "No ship left afloat".into();
    }
    let classes = names
        .chunk_by(|one, other| one == other)
        .map(|class| match class.len() {
            1 => class[0].to_owned(),
            count => format!("{} x{count}", class[0]),
        });
    format!("Afloat: {}", joined(classes, ", "))
}

/// What was said after the last shot, if anything.
fn last_word(table: &Table) -> String {
    match table.chat.back() {
        Some(line) if line.after == table.seen[table.viewer] => {
            format!(
                "  {}: {}",
                words::subject(&table.game, line.speaker),
                line.text
            )
        }
        _ => String::new(),
    }
}

/// On a band across the boards, where they leave no room under them.
fn banner_across(canvas: &mut Canvas, sky: Rect, word: &str, role: Role) {
    let picture = Picture::named(word, 1);
    let band = sky.centered_vertically(Constraint::Length(BANNER_PIXEL_ROWS.div_ceil(2) + 2));
    canvas.clear(band);
    let x = band.x + band.width.saturating_sub(picture.width() as u16) / 2;
    picture.stencil(canvas, Position::new(x, band.y + 1), role);
}

fn network_status(table: &Table) -> Option<(Role, String)> {
    let game = &table.game;
    let verdict = words::verdict(game, &table.peer.link)?;
    if game.remote()?.verdict != Some(Verdict::Verified) {
        return Some((Role::Bad, verdict));
    }
    let rematch = table
        .peer
        .pending_rematch()
        .map(|rematch| words::rematch(game, rematch));
    let status = match words::link_trouble(game, &table.peer.link).or(rematch) {
        Some(news) => format!("{}. {news}", words::FAIR_PLAY),
        None => verdict,
    };
    Some((Role::Good, status))
}

fn spark(canvas: &mut Canvas, sky: Rect, (x, y): (f32, f32), symbol: char, role: Role) {
    if (0.0..f32::from(sky.width)).contains(&x) && (0.0..f32::from(sky.height)).contains(&y) {
        canvas.put(
            (sky.x + x as u16, sky.y + y as u16),
            symbol,
            canvas.palette.fg(role).bold(),
        );
    }
}

/// Rockets that climb one after another, burst, and droop as they fade.
fn fireworks(canvas: &mut Canvas, sky: Rect, progress: f32) {
    const ROCKETS: i32 = 9;
    const LIFE: f32 = 0.4;
    const CLIMB: f32 = 0.25;
    let width = f32::from(sky.width);
    let height = f32::from(sky.height);
    for rocket in 0..ROCKETS {
        let age = (progress - (1.0 - LIFE) * rocket as f32 / (ROCKETS - 1) as f32) / LIFE;
        let x = width * (0.1 + 0.8 * (rocket as f32 * 0.382).fract());
        let y = height * (0.2 + 0.35 * noise(rocket, 1));
        let role = [Role::Accent, Role::Good, Role::Miss, Role::Bad][rocket as usize % 4];
        if (0.0..CLIMB).contains(&age) {
            spark(
                canvas,
                sky,
                (x, height + (y - height) * age / CLIMB),
                '|',
                role,
            );
        } else if (CLIMB..1.0).contains(&age) {
            let spread = (age - CLIMB) / (1.0 - CLIMB);
            let rays = 12 + i32::from(sky.height);
            for ray in 0..2 * rays {
                let (sine, cosine) = (TAU * ray as f32 / rays as f32).sin_cos();
                let reach = height * spread.sqrt() * if ray < rays { 0.34 } else { 0.2 };
                let at = (
                    x + 2.0 * reach * cosine,
                    y + reach * sine + height * 0.12 * spread * spread,
                );
                spark(
                    canvas,
                    sky,
                    at,
                    ['●', '*', '+', '·'][(spread * 4.0) as usize],
                    role,
                );
            }
        }
    }
}

/// The boards darken under slanting rain, and clear again.
fn storm(canvas: &mut Canvas, sky: Rect, progress: f32) {
    let strength = (PI * progress).sin();
    let night = canvas.palette[Role::Wreck];
    // In a few steps, as each one repaints both boards.
    let gloom = (strength * 4.0).round() * 0.12;
    for at in sky.positions() {
        if let Some(cell) = canvas.buffer.cell_mut(at) {
            cell.fg = mix(cell.fg, night, gloom);
            cell.bg = mix(cell.bg, night, gloom);
        }
    }
    let width = f32::from(sky.width);
    let height = f32::from(sky.height);
    for drop in (0..sky.area() as i32 / 18).filter(|&drop| noise(drop, 2) < strength) {
        let y = height * (noise(drop, 3) + progress * (3.0 + 2.0 * noise(drop, 4))).fract();
        spark(
            canvas,
            sky,
            ((width * noise(drop, 5) - y).rem_euclid(width), y),
            '/',
            Role::Ripple,
        );
    }
}
