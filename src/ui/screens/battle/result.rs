//! A game's result: one word in large letters, over a panel of a few lines and a picture.

use super::scene::Scene;
use crate::app::GameOver;
use crate::game::{BattleKind, Side};
use crate::history::{DailyRecord, Debrief, Stars};
use crate::model::View;
use crate::preferences::Role;
use crate::scenario::Mission;
use crate::ui::RealCursor;
use crate::ui::art::sea_chart;
use crate::ui::art::sprite::{Sprite, progress_through};
use crate::ui::art::sunset::{self, Mood};
use crate::ui::canvas::{Canvas, Focus, below, fitting, rows_for, top};
use crate::ui::widgets::balance::{Balance, pace_against_par};
use crate::ui::widgets::calendar;
use crate::words;
use jiff::civil::Date;
use ratatui::layout::{Position, Rect};
use std::cmp::Ordering;
use std::time::Duration;

/// The panel covers the ship's stern rather than be narrower than this.
const MIN_PANEL_WIDTH: u16 = 46;
const MIN_PANEL_WIDTH_BESIDE_WORD: u16 = 40;
const USUAL_PANEL_ROWS: u16 = 22;
const STAR_ROWS: u16 = 4;
/// With its title and its axis.
const MIN_CHART_ROWS: u16 = 4;
const MAX_CHART_ROWS: u16 = 8;

enum Part<'a> {
    Text(Role, String),
    Chart(Balance),
    /// With the goal of each.
    Stars(Stars, [String; 3]),
    Calendar(&'a DailyRecord, Option<Date>),
}

/// Gives the room for the panel.
pub fn draw_scene(canvas: &mut Canvas, over: &GameOver, winner: Side) -> Rect {
    let view = &over.table.view;
    let name = view.name(winner);
    let named = format!("{name} wins");
    let (words, mood): (&[&str], Mood) = match view.turns_against_par() {
        _ if view.battle.kind() == BattleKind::Hunt && view.is_forfeited() => {
            (&["gave up"], Mood::Loss)
        }
        Some(Ordering::Less) => (&["under par"], Mood::Triumph),
        Some(Ordering::Equal) => (&["on par"], Mood::Triumph),
        Some(Ordering::Greater) => (&["over par"], Mood::Calm),
        None if view.battle.kind() == BattleKind::Hunt => (&["sunk"], Mood::Calm),
        None if view.computer.is_some() && is_lost(view) => (&["defeat"], Mood::Loss),
        None if view.computer.is_some() => (&["victory"], Mood::Triumph),
        None if is_lost(view) => (&[&named, name, "defeat"], Mood::Loss),
        None => (&[&named, name, "victory"], Mood::Triumph),
    };
    let progress = progress_through(&over.finale, canvas.now).unwrap_or(1.0);
    // It is fixed before the debrief comes, so that the scene stays put.
    let is_long = view.battle.kind() == BattleKind::Hunt || Mission::of(&view.occasion).is_some();
    sunset::draw(canvas, words, mood, progress, if is_long { 20 } else { 14 })
}

fn is_lost(view: &View) -> bool {
    view.you().is_some() && view.winner() != view.you()
}

pub fn draw_panel(
    canvas: &mut Canvas,
    room: Rect,
    over: &GameOver,
    scene: &Scene,
    time_until_tomorrow: Duration,
) {
    let view = &over.table.view;
    let least_width = if room.y > 0 {
        MIN_PANEL_WIDTH
    } else {
        MIN_PANEL_WIDTH_BESIDE_WORD
    };
    let width = room.width.max(least_width).min(canvas.area().width);
    let room = Rect {
        width,
        ..below(room, room.height.saturating_sub(USUAL_PANEL_ROWS) / 3)
    };
    let mut parts = parts(over, time_until_tomorrow);
    let least_rows = |parts: &[Part]| {
        parts
            .iter()
            .map(|part| part.least_rows(width - 4))
            .sum::<u16>()
    };
    let inside_rows = room.height.saturating_sub(2);
    if least_rows(&parts) > inside_rows {
        parts.retain(|part| !matches!(part, Part::Chart(_)));
    }
    let packed = least_rows(&parts);
    let gaps = parts.len() as u16 - 1;
    let gap = u16::from(packed + gaps <= inside_rows);
    let has_chart = parts.iter().any(|part| matches!(part, Part::Chart(_)));
    let spare_rows = inside_rows.saturating_sub(packed + gap * gaps);
    let growth = if has_chart {
        spare_rows.min(MAX_CHART_ROWS - MIN_CHART_ROWS) & !1
    } else {
        0
    };
    let rows = packed + gap * gaps + growth;

    let mut title: Vec<String> = vec!["Game over".into()];
    title.extend(words::occasion_name(view));
    title.extend(scene.remarks());
    let title = fitting(
        [title.join(" · "), title[1..].join(" · "), title[0].clone()],
        width - 4,
    );
    let inside = canvas.panel(top(room, rows + 2), &title, Focus::Inactive);
    canvas.cursor = RealCursor::Hidden(inside.as_position());
    canvas.scrolling(inside, rows, |canvas, mut rest| {
        for part in &parts {
            let growth = if matches!(part, Part::Chart(_)) {
                growth
            } else {
                0
            };
            let area = top(rest, part.least_rows(rest.width) + growth);
            part.draw(canvas, area);
            rest = below(rest, area.height + gap);
        }
    });
}

fn parts(over: &GameOver, time_until_tomorrow: Duration) -> Vec<Part<'_>> {
    let view = &over.table.view;
    let role = match view.turns_against_par() {
        _ if is_lost(view) => Role::Bad,
        Some(Ordering::Greater) => Role::Accent,
        _ => Role::Good,
    };
    let mut parts: Vec<Part> = vec![Part::Text(role, words::headline(view))];
    let debrief = over.debrief();
    parts.extend(debrief.and_then(|debrief| stars(view, debrief)));
    if view.battle.kind() == BattleKind::TwoSided {
        let records = Side::BOTH.map(|side| words::shooting_record(view, side));
        parts.push(Part::Text(Role::Text, records.join("\n")));
    }
    parts.extend(words::new_ratings(view).map(|ratings| Part::Text(Role::Accent, ratings)));
    let Some(debrief) = debrief else {
        return parts;
    };
    parts.extend(chart(view, debrief).map(Part::Chart));
    parts.extend(words::advice(view, debrief).map(|advice| Part::Text(Role::Text, advice)));
    let mut news: Vec<String> = Vec::new();
    news.extend(words::milestone(view, debrief));
    news.extend(
        debrief
            .dailies
            .iter()
            .map(|_| words::next_fleet(time_until_tomorrow)),
    );
    parts.extend((!news.is_empty()).then(|| Part::Text(Role::Accent, news.join("\n"))));
    parts.extend(
        debrief
            .dailies
            .iter()
            .map(|dailies| Part::Calendar(dailies, over.chosen_day)),
    );
    parts
}

fn stars(view: &View, debrief: &Debrief) -> Option<Part<'static>> {
    let (_, grading) = debrief.gradings.first()?;
    let goals = Mission::of(&view.occasion)?.goals();
    Some(Part::Stars(
        debrief.stars?,
        goals.map(|goal| words::goal_in_review(goal, grading)),
    ))
}

/// How the game swung. One that was given up at once did not.
fn chart(view: &View, debrief: &Debrief) -> Option<Balance> {
    const MIN_SHOTS: usize = 4;
    let (title, shares) = if view.battle.kind() == BattleKind::Hunt {
        (
            "Ahead of par".into(),
            view.par.map(|_| pace_against_par(view))?,
        )
    } else {
        (
            format!("{} chance of winning", words::possessive(view, Side::One)),
            debrief.win_chances.clone(),
        )
    };
    (shares.len() > MIN_SHOTS).then_some(Balance {
        title,
        shares,
        step: None,
        mistakes: Vec::new(),
    })
}

impl Part<'_> {
    fn least_rows(&self, width: u16) -> u16 {
        match self {
            Self::Text(_, text) => rows_for(text, width),
            Self::Chart(_) => MIN_CHART_ROWS,
            Self::Stars(_, goals) => STAR_ROWS + goals.len() as u16,
            Self::Calendar(..) => calendar::ROWS,
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match self {
            Self::Text(role, text) => {
                canvas.paragraph(area, *role, text);
            }
            Self::Chart(balance) => balance.draw(canvas, area),
            Self::Stars(stars, goals) => draw_stars(canvas, area, *stars, goals),
            Self::Calendar(dailies, chosen) => calendar::draw(canvas, area, dailies, *chosen),
        }
    }
}

fn draw_stars(canvas: &mut Canvas, area: Rect, stars: Stars, goals: &[String; 3]) {
    let picture = Sprite::named("star", 1);
    let pitch = picture.width() as u16 + 3;
    let left = area.x + (area.width + 3).saturating_sub(3 * pitch) / 2;
    for ((index, is_earned), goal) in (0..).zip(stars.0).zip(goals) {
        let role = if is_earned {
            Role::Accent
        } else {
            Role::Border
        };
        // Without colour, a star that is not earned would look like one that is.
        if is_earned || !canvas.palette.is_mono() {
            picture.stencil(canvas, Position::new(left + index * pitch, area.y), role);
        }
        let role = if is_earned { Role::Text } else { Role::Dim };
        let line = sea_chart::star(canvas, is_earned) + canvas.styled(role, format!(" {goal}"));
        canvas.line(below(area, STAR_ROWS + index), line);
    }
}
