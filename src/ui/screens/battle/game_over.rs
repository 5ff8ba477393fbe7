//! The end of a game: the result beside a ship at sunset, or both fleets revealed.

use super::scene::Scene;
use super::{boards, result};
use crate::app::{EndView, GameOver, Sequel, Table};
use crate::game::{Chart, Grid};
use crate::model::Verdict;
use crate::preferences::{Command, Role};
use crate::text::joined;
use crate::ui::RealCursor;
use crate::ui::canvas::Canvas;
use crate::ui::layout::OneBoard;
use crate::ui::screens::menu::footer_under;
use crate::ui::waters::Waters;
use crate::ui::widgets::chrome::{Hint, LEFT_RIGHT, header};
use crate::ui::widgets::footer::Footer;
use crate::words;
use ratatui::layout::Rect;
use std::time::Duration;

pub fn draw(canvas: &mut Canvas, over: &GameOver, time_until_tomorrow: Duration) -> Footer {
    let table = &over.table;
    let view = &table.view;
    let scene = Scene::new(canvas, table);
    let is_victory = view.you().is_none() || view.winner() == Some(table.viewer);
    let role = if is_victory { Role::Good } else { Role::Bad };
    let mut footer = scene.footer(hints(over));
    // Trouble with the link is told below, with the rest of the news.
    footer.status = None;
    footer.alert = None;
    let mut news: Vec<String> = Vec::new();
    let expected = over.expected().filter(|_| over.view == EndView::Expected);
    if over.scene_for().is_none() && expected.is_none() {
        news.push(words::ending(view));
    } else if over.sequel() == Some(Sequel::OwnChallenge) {
        news.push(words::SEND_BACK.into());
    }
    let (network_role, network_news) = network_status(table).unzip();
    news.extend(scene.fresh_chat());
    news.extend(network_news);
    let news = (!news.is_empty()).then(|| news.join("  "));
    footer = footer.saying(network_role.unwrap_or(role), news);
    if let Some(winner) = over.scene_for() {
        let room = result::draw_scene(canvas, over, winner);
        footer.area = footer_under(canvas.area(), room);
        result::draw_panel(
            canvas,
            footer.clear_of_status(room),
            over,
            &scene,
            time_until_tomorrow,
        );
    } else if let Some(expected) = expected {
        footer.area = draw_expected(canvas, over, expected);
    } else {
        draw_boards(canvas, &scene, role);
    }
    footer
}

fn hints(over: &GameOver) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    if over.shared_lines(true, None).is_some() {
        hints.push((&[Command::Copy], "copy result"));
    }
    match over.sequel() {
        Some(Sequel::Rematch) => hints.push((&[Command::Confirm], "rematch")),
        Some(Sequel::Tournament) => hints.push((&[Command::Confirm], "next game")),
        Some(Sequel::Campaign(_)) => hints.push((&[Command::Confirm], "missions")),
        Some(Sequel::Daily(_)) => hints.push((&[Command::Confirm], "play that day")),
        Some(Sequel::OwnChallenge) => hints.push((&[Command::Confirm], "hide a fleet")),
        None => {}
    }
    if over.table.view.counted_winner().is_some() && over.view != EndView::Boards {
        hints.push((&[Command::Select], "boards"));
    } else if over.table.view.counted_winner().is_some() {
        hints.push((&[Command::Select], "result"));
    }
    hints.insert(hints.len().min(1), (&[Command::Review], "review"));
    if !over.calendar_days().is_empty() {
        hints.push((LEFT_RIGHT, "day"));
    }
    if over.view == EndView::Expected {
        hints.push((&[Command::Odds], "result"));
    } else if over.expected().is_some() {
        hints.push((&[Command::Odds], "its guess"));
    }
    hints
}

/// The viewer's fleet as it was placed, under the admiral's map. Gives the footer's place.
fn draw_expected(canvas: &mut Canvas, over: &GameOver, expected: &Grid<f64>) -> Rect {
    let table = &over.table;
    let view = &table.view;
    let stage = OneBoard::new(canvas, view.rules().size());
    header(
        canvas,
        stage.sheet.header,
        "Game over",
        canvas.styled(Role::Text, ""),
    );
    let blank = Chart::new(view.rules());
    let title = words::fleet_title(view, table.viewer);
    let mut waters = Waters::charted(table.viewer, title, &blank).revealing(view.own_fleet());
    waters.odds = Some((expected, Vec::new()));
    waters.focus = table.cursors[table.viewer].focus;
    waters.draw_alone(canvas, &stage);
    let admiral = over.debrief().and_then(|debrief| debrief.admiral.as_ref());
    let memory = admiral.map_or(String::new(), |admiral| words::memory(&admiral.memory));
    let paragraphs = [
        (Role::Accent, "Where the admiral expected your ships"),
        (Role::Text, &memory),
        (
            Role::Text,
            "Each number is its chance of a ship there, before it fired.",
        ),
        (
            Role::Dim,
            "It never sees your fleet during a game. It remembers the fleets of your finished \
             games, unless you turn that off in Settings.",
        ),
    ];
    let aside = stage.aside_for_text();
    canvas.scrolling_paragraphs(aside, &paragraphs);
    canvas.cursor = RealCursor::Hidden(aside.as_position());
    stage.sheet.footer
}

fn draw_boards(canvas: &mut Canvas, scene: &Scene, role: Role) {
    let view = &scene.table.view;
    scene.draw_header(canvas, canvas.styled(role, "Game over"));
    let revealed = scene.waters().map(|mut waters| {
        let owner = waters.owner;
        waters.title = words::fleet_title(view, owner);
        waters.revealing(view.fleets[owner].as_ref())
    });
    boards::draw(canvas, scene, revealed);
    canvas.cursor = RealCursor::Hidden(scene.stage.sheet().footer.as_position());
}

fn network_status(table: &Table) -> Option<(Role, String)> {
    let view = &table.view;
    let rematch = table
        .peer
        .rematch_asker()
        .map(|asker| words::rematch(view, asker));
    if !view.checks_fleets() {
        let news = [rematch, words::link_trouble(view, &table.peer)];
        let text = joined(news.into_iter().flatten(), " ");
        return (!text.is_empty()).then_some((Role::Accent, text));
    }
    let verdict = words::verdict(view, &table.peer.link)?;
    if view.verdict != Some(Verdict::Verified) {
        return Some((Role::Bad, verdict));
    }
    let status = match words::link_trouble(view, &table.peer).or(rematch) {
        Some(news) => format!("{}. {news}", words::FAIR_PLAY),
        None => verdict,
    };
    Some((Role::Good, status))
}
