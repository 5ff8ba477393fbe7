//! One page with a player's whole record, and then their figures under one set of rules.

use crate::app::Statistics;
use crate::history::{Record, Stats};
use crate::preferences::{Preferences, Role};
use crate::puzzle::Book;
use crate::text::{capitalised, counted, joined, sentence};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, leftmost, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, LEFT_RIGHT, header};
use crate::ui::widgets::figures::{bar_chart, heat_map};
use crate::ui::widgets::footer::Footer;
use crate::words;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

const WORKING: &str = "Working it out.";
const CHART_ROWS: u16 = 6;

enum Panel {
    /// A title, and rows of a label and a value, over a paragraph.
    Table(String, Vec<(String, String)>, String),
    Map(&'static str, Vec<Vec<f64>>),
    /// A title, a value for each game, and what to say if there is none.
    Bars(&'static str, Vec<u64>, &'static str),
}

pub fn draw(
    canvas: &mut Canvas,
    statistics: &Statistics,
    preferences: &Preferences,
    puzzles: &Book,
) -> Footer {
    let window = canvas.area();
    let zoom = (window.width / 60).min(window.height / 22).clamp(1, 2);
    let sheet = Sheet::new(window, ScreenSize::new(38 + 40 * zoom, 26 + 14 * zoom));
    let mut hints: Vec<Hint> = vec![HELP, BACK];
    let Some(stats) = statistics.stats.as_deref() else {
        canvas.placeholder(sheet.body, "Reading your games.");
        return Footer::new(sheet.footer, hints);
    };
    header(
        canvas,
        sheet.header,
        "Statistics",
        canvas.styled(Role::Text, counted(stats.games, "game")),
    );
    if stats.rule_sets > 1 {
        hints.insert(0, (LEFT_RIGHT, "other rules"));
    }
    let mut bands = bands(stats, statistics.is_partial, preferences.settings.learning);
    if !puzzles.best_times.is_empty() {
        let lines = puzzles
            .best_times
            .iter()
            .map(words::puzzle::best_time)
            .collect();
        bands.insert(
            1,
            vec![Panel::Table(
                "Best puzzle times".into(),
                lines,
                String::new(),
            )],
        );
    }
    // The last column is for the arrows that say there is more.
    let body = leftmost(sheet.body, sheet.body.width - 1);
    if body.width < USUAL_CONTENT_WIDTH {
        bands = bands
            .into_iter()
            .flatten()
            .map(|panel| vec![panel])
            .collect();
    }
    let heights: Vec<u16> = bands
        .iter()
        .map(|band| band_rows(band, body, zoom))
        .collect();
    canvas.scrolling(body, heights.iter().sum(), |canvas, mut page| {
        for (band, &rows) in bands.iter().zip(&heights) {
            for (panel, area) in band.iter().zip(places(band, top(page, rows), zoom)) {
                panel.draw(canvas, area);
            }
            page = below(page, rows);
        }
    });
    Footer::new(sheet.footer, hints)
}

/// The panels, in the rows that they stand in where the window is wide.
fn bands(stats: &Stats, is_partial: bool, is_learning: bool) -> Vec<Vec<Panel>> {
    let owned = |lines: Vec<(&str, String)>| {
        lines
            .into_iter()
            .map(|(label, value)| (label.to_owned(), value))
            .collect()
    };
    let opponents = opponents(stats);
    let if_none = if opponents.is_empty() {
        "Finish a game, and your record begins here."
    } else {
        ""
    };
    let mut bands = vec![vec![
        Panel::Table("You".into(), owned(words::headlines(stats)), String::new()),
        Panel::Table("Opponents".into(), opponents, if_none.into()),
    ]];
    let Some(rules) = &stats.rules else {
        return bands;
    };
    let noticed = match stats.noticed.as_slice() {
        _ if is_partial => WORKING.into(),
        _ if !is_learning => "The admiral does not study your games.".into(),
        [] => "The admiral has noticed no habit of yours.".into(),
        habits => format!("The admiral has noticed: {}", sentence(habits.join("; "))),
    };
    bands.push(vec![
        Panel::Table(
            rules.clone(),
            owned(words::figures_under_rules(stats)),
            noticed,
        ),
        Panel::Map("Where you place", stats.placements.clone()),
        Panel::Map("Your first shots", stats.first_shots.clone()),
    ]);
    let shots = stats
        .shots_to_win
        .iter()
        .map(|&shots| shots as u64)
        .collect();
    let scores = stats
        .accuracy
        .iter()
        .map(|score| score.round() as u64)
        .collect();
    bands.push(vec![
        Panel::Bars("Shots to win", shots, "No wins yet."),
        Panel::Bars("Shot choice", scores, WORKING),
    ]);
    bands
}

/// A pairing's assisted games have a line of their own, under it.
fn opponents(stats: &Stats) -> Vec<(String, String)> {
    let mut lines: Vec<(String, String)> = Vec::new();
    for pairing in &stats.pairings {
        lines.push((
            format!("{}, {}", capitalised(&pairing.opponent), pairing.rules),
            in_words(pairing.record),
        ));
        if !pairing.assisted.is_empty() {
            lines.push(("  assisted".into(), in_words(pairing.assisted)));
        }
    }
    lines.extend(
        stats
            .pairs
            .iter()
            .map(|pair| (pair.names.join(" v "), joined(pair.wins, "-"))),
    );
    lines
}

fn in_words(record: Record) -> String {
    let counts = [(record.wins, "won"), (record.losses, "lost")];
    let parts = counts.into_iter().filter(|&(count, _)| count > 0);
    joined(parts.map(|(count, word)| format!("{count} {word}")), ", ")
}

fn places(band: &[Panel], area: Rect, zoom: u16) -> Vec<Rect> {
    let width = |panel: &Panel| match panel {
        Panel::Map(..) if band.len() > 1 => Length(20 * zoom + 2),
        Panel::Map(..) => Length(32),
        Panel::Table(..) | Panel::Bars(..) => Fill(1),
    };
    Layout::horizontal(band.iter().map(width))
        .flex(Flex::Center)
        .split(area)
        .to_vec()
}

fn band_rows(band: &[Panel], body: Rect, zoom: u16) -> u16 {
    let rows = |(panel, area): (&Panel, Rect)| match panel {
        Panel::Table(_, lines, text) if text.is_empty() => 2 + lines.len() as u16,
        Panel::Table(_, lines, text) => 3 + lines.len() as u16 + rows_for(text, area.width - 4),
        Panel::Map(..) => 10 * zoom + 3,
        Panel::Bars(..) => CHART_ROWS,
    };
    band.iter()
        .zip(places(band, body, zoom))
        .map(rows)
        .max()
        .unwrap_or(0)
}

impl Panel {
    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match self {
            Self::Table(title, lines, text) => {
                let inside = canvas.panel(area, title, Focus::Inactive);
                for (row, (label, value)) in inside.rows().zip(lines) {
                    canvas.pair(
                        row,
                        canvas.styled(Role::Dim, label),
                        canvas.styled(Role::Text, value),
                    );
                }
                canvas.paragraph(below(inside, lines.len() as u16 + 1), Role::Text, text);
            }
            Self::Map(title, shares) => heat_map(canvas, area, title, shares),
            Self::Bars(title, values, if_empty) => bar_chart(canvas, area, title, values, if_empty),
        }
    }
}
