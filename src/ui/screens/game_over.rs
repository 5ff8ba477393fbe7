//! The end of a game: the result beside a ship at sunset, or both fleets revealed.

use super::scene::Scene;
use super::{strait, sunset};
use crate::app::{GameOver, Table};
use crate::game::Side;
use crate::model::Verdict;
use crate::preferences::{Command, Role};
use crate::ui::art::progress_through;
use crate::ui::canvas::{Canvas, Focus, below, top, wrapped};
use crate::ui::chrome::{Footer, Hint};
use crate::ui::{RealCursor, roster};
use crate::words;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

/// The panel covers the ship's stern rather than be narrower than this.
const MIN_PANEL_WIDTH: u16 = 42;

pub fn draw(canvas: &mut Canvas, over: &GameOver) -> Footer {
    let table = &over.table;
    let game = &table.game;
    let scene = Scene::new(canvas, table);
    let is_victory = game.is_hot_seat() || game.winner() == Some(table.viewer);
    let role = if is_victory { Role::Good } else { Role::Bad };
    let mut footer = scene.footer(hints(over));
    // Trouble with the link is told below, with the rest of the news.
    footer.status = None;
    let mut news: Vec<String> = Vec::new();
    if let Some(winner) = over.scene_for() {
        let progress = progress_through(&over.finale, canvas.now).unwrap_or(1.0);
        let room = sunset::draw(canvas, is_victory, progress);
        draw_result(canvas, room, &scene, winner, role);
        footer.area.x = room.x.max(2);
        footer.area.width = canvas.area().width - footer.area.x - 2;
        footer.area.y = canvas.area().bottom() - footer.area.height;
    } else {
        draw_boards(canvas, &scene, role);
        news.push(words::ending(game));
    }
    let (network_role, network_news) = network_status(table).unzip();
    news.extend(scene.fresh_chat());
    news.extend(network_news);
    let news = (!news.is_empty()).then(|| news.join("  "));
    footer.saying(network_role.unwrap_or(role), news)
}

fn hints(over: &GameOver) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    if over.offers_rematch() {
        hints.push((&[Command::Confirm], "rematch"));
    }
    if over.scene_for().is_some() {
        hints.push((&[Command::Select], "boards"));
    } else if over.table.game.counted_winner().is_some() {
        hints.push((&[Command::Select], "result"));
    }
    hints.push((&[Command::Review], "review"));
    hints
}

fn draw_result(canvas: &mut Canvas, room: Rect, scene: &Scene, winner: Side, role: Role) {
    let game = &scene.table.game;
    let mut paragraphs: Vec<(Role, String)> = Vec::new();
    if game.resigned.is_some() {
        paragraphs.push((role, words::ending(game)));
    }
    paragraphs.extend(Side::BOTH.map(|side| (Role::Text, words::shooting_record(game, side))));

    let width = room.width.max(MIN_PANEL_WIDTH);
    let rows = |text: &str| wrapped(text, width - 4).len() as u16;
    let text_rows: u16 = paragraphs.iter().map(|(_, text)| rows(text)).sum();
    let height = (text_rows + 4).min(room.height);
    let area = Rect {
        width,
        ..top(below(room, (room.height - height) / 3), height)
    };
    let mut title: Vec<String> = vec!["Game over".into()];
    title.extend(scene.remarks());
    let inside = canvas.panel(area, &title.join(" · "), Focus::Inactive);
    canvas.cursor = RealCursor::Hidden(inside.as_position());
    let headline = format!("{} won.", words::subject(game, winner));
    canvas.line(inside, canvas.styled(role, headline).bold());
    let mut rest = below(inside, 2);
    for (role, text) in &paragraphs {
        rest = canvas.paragraph(rest, *role, text);
    }
}

fn draw_boards(canvas: &mut Canvas, scene: &Scene, role: Role) {
    let Scene { table, stage, .. } = scene;
    let game = &table.game;
    scene.draw_header(canvas, canvas.styled(role, "Game over"));
    let [own, enemy] = scene.waters();
    let mut enemy = enemy.revealing(game.players[table.viewer.other()].board());
    enemy.title = words::fleet_title(game, enemy.owner);
    scene.draw_waters(canvas, &[own, enemy]);
    canvas.cursor = RealCursor::Hidden(stage.sheet.footer.as_position());
    if let Some(area) = stage.strait {
        strait::draw(canvas, scene, area);
        return;
    }
    let halves = stage.by_side(table.viewer);
    for side in Side::BOTH {
        let area = stage.under(halves[side]);
        let record = words::shooting_record(game, side);
        canvas.line(area, canvas.styled(Role::Text, record));
        let list = top(below(area, 2), roster::MAX_ROWS);
        roster::draw(
            canvas,
            list,
            &scene.charts[side.other()],
            scene.known_board(side),
        );
    }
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
