//! The end of a game: the result beside a ship at sunset, or both fleets revealed.

use super::scene::Scene;
use super::title::footer_under;
use super::{boards, sunset};
use crate::app::{EndView, GameOver, Sequel, Table};
use crate::game::{Chart, Grid, Side};
use crate::history::Debrief;
use crate::model::Verdict;
use crate::preferences::{Command, Role};
use crate::ui::art::progress_through;
use crate::ui::canvas::{Canvas, Focus, below, fitting, rows_for, top};
use crate::ui::chrome::{Hint, header};
use crate::ui::footer::Footer;
use crate::ui::layout::OneBoard;
use crate::ui::waters::Waters;
use crate::ui::{RealCursor, calendar};
use crate::words;
use ratatui::layout::Rect;

/// The panel covers the ship's stern rather than be narrower than this.
const MIN_PANEL_WIDTH: u16 = 46;
const MIN_PANEL_WIDTH_BESIDE_WORD: u16 = 40;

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
        let progress = progress_through(&over.finale, canvas.now).unwrap_or(1.0);
        let room = sunset::draw(canvas, is_victory, progress);
        footer.area = footer_under(canvas.area(), room);
        draw_result(
            canvas,
            footer.clear_of_status(room),
            &scene,
            over.debrief(),
            winner,
            role,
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

    let least_width = if room.y > 0 {
        MIN_PANEL_WIDTH
    } else {
        MIN_PANEL_WIDTH_BESIDE_WORD
    };
    let width = room.width.max(least_width).min(canvas.area().width);
    let rows = |text: &str| rows_for(text, width - 4);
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
    let title = fitting(
        [title.join(" · "), title[1..].join(" · "), title[0].clone()],
        width - 4,
    );
    let inside = canvas.panel(area, &title, Focus::Inactive);
    canvas.cursor = RealCursor::Hidden(inside.as_position());
    canvas.scrolling(inside, packed + gap * gaps - 2, |canvas, mut rest| {
        for (role, text) in &paragraphs {
            rest = below(canvas.paragraph(rest, *role, text), gap);
        }
        if let Some(dailies) = dailies {
            calendar::draw(canvas, below(rest, 1 - gap), dailies);
        }
    });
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
    let paragraphs = [
        (Role::Accent, "What the admiral expected"),
        (
            Role::Text,
            "Its chance of a ship on each cell, before its first shot.",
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
