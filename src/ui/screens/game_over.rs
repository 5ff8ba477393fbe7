//! The end of a game: the result beside a ship at sunset, or both fleets revealed.

use super::scene::Scene;
use super::{hunt, strait, sunset};
use crate::app::{EndView, GameOver, Sequel, Table};
use crate::game::{Chart, Grid, Side};
use crate::history::Debrief;
use crate::model::Verdict;
use crate::preferences::{Command, Role};
use crate::ui::art::progress_through;
use crate::ui::canvas::{Canvas, Focus, below, top, wrapped};
use crate::ui::chrome::{Footer, Hint, header};
use crate::ui::layout::Stage;
use crate::ui::waters::Waters;
use crate::ui::{RealCursor, calendar, roster};
use crate::words;
use ratatui::layout::{Margin, Rect};

/// The panel covers the ship's stern rather than be narrower than this.
const MIN_PANEL_WIDTH: u16 = 46;

const USUAL_PANEL_ROWS: u16 = 22;

pub fn draw(canvas: &mut Canvas, over: &GameOver) -> Footer {
    let table = &over.table;
    let view = &table.view;
    let scene = Scene::new(canvas, table);
    let is_victory = view.you().is_none() || view.winner() == Some(table.viewer);
    let role = if is_victory { Role::Good } else { Role::Bad };
    let mut footer = scene.footer(hints(over));
    // Trouble with the link is told below, with the rest of the news.
    footer.status = None;
    let mut news: Vec<String> = Vec::new();
    if let Some(winner) = over.scene_for() {
        let progress = progress_through(&over.finale, canvas.now).unwrap_or(1.0);
        let room = sunset::draw(canvas, is_victory, progress);
        draw_result(canvas, room, &scene, over.debrief(), winner, role);
        footer.area.x = room.x.max(2);
        footer.area.width = canvas.area().width - footer.area.x - 2;
        footer.area.y = canvas.area().bottom() - footer.area.height;
    } else if let Some(expected) = over.expected().filter(|_| over.view == EndView::Expected) {
        draw_expected(canvas, over, expected);
    } else {
        draw_boards(canvas, &scene, role);
        news.push(words::ending(view));
    }
    let (network_role, network_news) = network_status(table).unzip();
    if over.sequel() == Some(Sequel::OwnChallenge) && news.is_empty() {
        news.push(words::SEND_BACK.into());
    }
    news.extend(scene.fresh_chat());
    news.extend(network_news);
    let news = (!news.is_empty()).then(|| news.join("  "));
    footer.saying(network_role.unwrap_or(role), news)
}

fn hints(over: &GameOver) -> Vec<Hint> {
    let mut hints: Vec<Hint> = Vec::new();
    if over.shared_lines().is_some() {
        hints.push((&[Command::Copy], "copy result"));
    }
    match over.sequel() {
        Some(Sequel::Rematch) => hints.push((&[Command::Confirm], "rematch")),
        Some(Sequel::Campaign(_)) => hints.push((&[Command::Confirm], "chart")),
        Some(Sequel::OwnChallenge) => hints.push((&[Command::Confirm], "set a fleet")),
        None => {}
    }
    if over.table.view.counted_winner().is_some() && over.view != EndView::Boards {
        hints.push((&[Command::Select], "boards"));
    } else if over.table.view.counted_winner().is_some() {
        hints.push((&[Command::Select], "result"));
    }
    hints.push((&[Command::Review], "review"));
    if over.view == EndView::Expected {
        hints.push((&[Command::Odds], "result"));
    } else if over.expected().is_some() {
        hints.push((&[Command::Odds], "its map"));
    }
    hints
}

fn draw_result(
    canvas: &mut Canvas,
    room: Rect,
    scene: &Scene,
    debrief: Option<&Debrief>,
    winner: Side,
    role: Role,
) {
    let view = &scene.table.view;
    let headline = if view.is_forfeited() || view.battle.is_solo() {
        words::ending(view)
    } else {
        format!("{} won.", words::subject(view, winner))
    };
    let mut paragraphs: Vec<(Role, String)> = vec![(role, headline)];
    if !view.battle.is_solo() {
        let records = Side::BOTH.map(|side| words::shooting_record(view, side));
        paragraphs.push((Role::Dim, records.join("\n")));
    }
    paragraphs.extend(words::new_ratings(view).map(|ratings| (Role::Text, ratings)));
    let lines = debrief
        .iter()
        .flat_map(|debrief| words::debrief(view, debrief));
    // In turn, so that they can be told apart where there is no room for blank rows.
    paragraphs.extend([Role::Accent, Role::Text].into_iter().cycle().zip(lines));

    let width = room.width.max(MIN_PANEL_WIDTH);
    let rows = |text: &str| wrapped(text, width - 4).len() as u16;
    let dailies = debrief.and_then(|debrief| debrief.dailies.as_ref());
    let calendar_rows = dailies.map_or(0, |_| 1 + calendar::ROWS);
    let packed: u16 =
        2 + calendar_rows + paragraphs.iter().map(|(_, text)| rows(text)).sum::<u16>();
    let gaps = paragraphs.len() as u16 - 1;
    // From a fixed top, so that the result stays put when the debrief arrives.
    let top_margin = room.height.saturating_sub(USUAL_PANEL_ROWS) / 3;
    let gap = u16::from(top_margin + packed + gaps <= room.height);
    let area = Rect {
        width,
        ..top(below(room, top_margin), packed + gap * gaps)
    };
    let mut title: Vec<String> = vec!["Game over".into()];
    title.extend(words::occasion_name(view));
    title.extend(scene.remarks());
    let mut rest = canvas.panel(area, &title.join(" · "), Focus::Inactive);
    canvas.cursor = RealCursor::Hidden(rest.as_position());
    for (role, text) in &paragraphs {
        rest = below(canvas.paragraph(rest, *role, text), gap);
    }
    if let Some(dailies) = dailies {
        calendar::draw(canvas, below(rest, 1 - gap), dailies);
    }
}

/// The viewer's fleet as it was placed, under the admiral's map.
fn draw_expected(canvas: &mut Canvas, over: &GameOver, expected: &Grid<f64>) {
    let table = &over.table;
    let view = &table.view;
    let stage = Stage::new(canvas, view.rules().size()).beside_one_board();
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
    waters.draw(canvas, stage.halves[0], stage.scale);
    let inside = canvas
        .frame(
            stage.halves[1],
            "What the admiral expected",
            Focus::Inactive,
        )
        .inner(Margin::new(2, 1));
    let text = "Its chance of a ship on each cell, before its first shot.\n\n\
                It never sees your fleet during a game. It remembers the fleets of your \
                finished games, unless you turn that off in Settings.";
    canvas.paragraph(inside, Role::Text, text);
    canvas.cursor = RealCursor::Hidden(inside.as_position());
}

fn draw_boards(canvas: &mut Canvas, scene: &Scene, role: Role) {
    let Scene { table, stage, .. } = scene;
    let view = &table.view;
    scene.draw_header(canvas, canvas.styled(role, "Game over"));
    let revealed = scene.waters().map(|mut waters| {
        let owner = waters.owner;
        waters.title = words::fleet_title(view, owner);
        waters.revealing(view.fleets[owner].as_ref())
    });
    scene.draw_waters(canvas, &revealed);
    canvas.cursor = RealCursor::Hidden(stage.sheet.footer.as_position());
    if view.battle.is_solo() {
        hunt::draw_aside(canvas, scene);
        return;
    } else if let Some(area) = stage.strait {
        strait::draw(canvas, scene, area);
        return;
    }
    let halves = stage.by_side(table.left());
    for side in Side::BOTH {
        let area = stage.under(halves[side]);
        let record = words::shooting_record(view, side);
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
    let view = &table.view;
    let rematch = table
        .peer
        .rematch_asker()
        .map(|asker| words::rematch(view, asker));
    if !view.checks_fleets() {
        return Some((
            Role::Accent,
            words::link_trouble(view, &table.peer).or(rematch)?,
        ));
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
