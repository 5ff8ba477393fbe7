//! The end of a game: both fleets shown, the result, after a scene at sunset.

use super::scene::Scene;
use super::{strait, sunset};
use crate::app::{GameOver, Table};
use crate::game::{Chart, Side};
use crate::model::Verdict;
use crate::preferences::{Command, Role};
use crate::text::joined;
use crate::ui::RealCursor;
use crate::ui::art::{Picture, progress_through};
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::chrome::{Footer, Hint};
use crate::words;
use ratatui::layout::Position;
use ratatui::style::Stylize;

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
    let mut hints: Vec<Hint> = Vec::new();
    if over.offers_rematch() {
        hints.push((&[Command::Confirm], "rematch"));
    }
    hints.push((&[Command::Review], "review"));
    let mut footer = scene.footer(hints);
    footer.status = network_status(table);

    // A win that is not verified gets no banner, and no sunset.
    let winner = game.counted_winner();
    if let Some((winner, progress)) = winner.zip(progress_through(&over.finale, canvas.now)) {
        sunset::draw(canvas, word, game.name(winner), is_victory, progress);
        footer.area.y = canvas.area().bottom() - footer.area.height;
        return footer.saying(role, Some(words::ending(game)));
    }
    scene.draw_header(canvas, canvas.styled(role, "Game over"));
    let [own, enemy] = scene.waters();
    let mut enemy = enemy.revealing(game.players[table.viewer.other()].board());
    enemy.title = words::fleet_title(game, enemy.owner);
    scene.draw_waters(canvas, &[own, enemy]);

    if let Some(strait) = scene.stage.strait {
        strait::draw(canvas, &scene, strait);
        let ending = words::ending(game) + &last_word(&scene);
        footer.status = Some(match footer.status {
            Some((role, news)) => (role, format!("{ending} {news}")),
            None => (role, ending),
        });
        canvas.cursor = RealCursor::Hidden(scene.stage.sheet.footer.as_position());
    } else {
        draw_panel(canvas, &scene, winner.map(|_| word), role);
    }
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
    let line = ending + canvas.styled(Role::Accent, last_word(scene));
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
fn last_word(scene: &Scene) -> String {
    scene
        .fresh_chat()
        .map(|line| format!("  {line}"))
        .unwrap_or_default()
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
