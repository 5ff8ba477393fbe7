//! The record, two heat maps, two charts, and what the admiral has noticed.

use crate::app::Statistics;
use crate::game::Coord;
use crate::history::{Record, Stats};
use crate::preferences::{Preferences, Role};
use crate::text::{capitalised, counted, joined, sentence};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, fitting, leftmost, rows_for};
use crate::ui::chrome::{BACK, HELP, Hint, UP_DOWN, header};
use crate::ui::footer::Footer;
use crate::ui::heat_scale::{self, LEGEND_WIDTH};
use crate::ui::layout::{Sheet, USUAL_WINDOW, holds, is_narrow};
use crate::ui::list::List;
use crate::words;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::widgets::Sparkline;

const WORKING: &str = "Working it out.";
const CHART_ROWS: u16 = 6;
const SHADES: [char; 4] = ['░', '▒', '▓', '█'];

pub fn draw(canvas: &mut Canvas, statistics: &Statistics, preferences: &Preferences) -> Footer {
    let window = canvas.area();
    let zoom = (window.width / 60)
        .min(window.height.saturating_sub(14) / 11)
        .clamp(1, 3);
    let sheet = Sheet::new(
        window,
        ScreenSize::new(
            36 + 40 * zoom,
            if is_narrow(window) { 60 } else { 7 + 14 * zoom },
        ),
    );
    let Some(stats) = statistics.stats.as_deref().filter(|stats| stats.games > 0) else {
        header(
            canvas,
            sheet.header,
            "Statistics",
            canvas.styled(Role::Text, ""),
        );
        let inside = canvas.panel(sheet.body, "", Focus::Inactive);
        let text = if statistics.stats.is_some() {
            "Finish a game, and your record begins here."
        } else {
            "Reading your games."
        };
        canvas.placeholder(inside, text);
        return Footer::new(sheet.footer, [HELP, BACK]);
    };
    let subject = stats.rules.as_ref().map_or("Statistics".into(), |rules| {
        format!("Statistics · maps and charts for {rules}")
    });
    header(
        canvas,
        sheet.header,
        &subject,
        canvas.styled(Role::Text, counted(stats.games, "game")),
    );

    let record_rows =
        (words::headlines(stats).len() + 2 * stats.pairings.len() + stats.pairs.len() + 3) as u16;
    let notes = notes(statistics, stats, preferences);
    let notes_rows = rows_for(&notes.1, sheet.body.width.saturating_sub(6)).max(2) + 2;
    let fits = holds(window, USUAL_WINDOW);
    let body = if fits {
        sheet.body
    } else {
        leftmost(sheet.body, sheet.body.width - 1)
    };
    let map_rows = 10 * zoom + 3;
    let mut hints: Vec<Hint> = vec![HELP, BACK];
    let mut draw_all = |canvas: &mut Canvas, places: [Rect; 6]| {
        let [record, placements, first_shots, wins, accuracy, notes_area] = places;
        if draw_record(canvas, record, stats, statistics.scroll) {
            hints.insert(0, (UP_DOWN, "scroll the record"));
        }
        draw_figures(
            canvas,
            [placements, first_shots, wins, accuracy],
            statistics,
            stats,
        );
        let title = format!(
            "What the admiral has noticed under {}",
            preferences.rules.rules.name()
        );
        let title = fitting(
            [&title, "What the admiral has noticed"],
            notes_area.width - 4,
        );
        let inside = canvas.panel(notes_area, &title, Focus::Inactive);
        canvas.paragraph(inside, notes.0, &notes.1);
    };
    if fits {
        let [maps, charts, notes] =
            Layout::vertical([Length(map_rows), Fill(1), Length(4)]).areas(body);
        let map = Length(20 * zoom + 2);
        let [record, placements, first_shots] = Layout::horizontal([Fill(1), map, map]).areas(maps);
        let [wins, accuracy] = Layout::horizontal([Fill(1); 2]).areas(charts);
        draw_all(
            canvas,
            [record, placements, first_shots, wins, accuracy, notes],
        );
    } else {
        let rows = [
            record_rows,
            map_rows,
            map_rows,
            CHART_ROWS,
            CHART_ROWS,
            notes_rows,
        ];
        canvas.scrolling(body, rows.iter().sum(), |canvas, page| {
            let mut places: [Rect; 6] = Layout::vertical(rows.map(Length)).areas(page);
            for map in &mut places[1..3] {
                *map = map.centered_horizontally(Length(32));
            }
            draw_all(canvas, places);
        });
    }
    Footer::new(sheet.footer, hints)
}

/// What the admiral has noticed.
fn notes(statistics: &Statistics, stats: &Stats, preferences: &Preferences) -> (Role, String) {
    if statistics.is_partial {
        (Role::Dim, WORKING.into())
    } else if !preferences.settings.learning {
        (
            Role::Dim,
            "Nothing: learning is off in the settings.".into(),
        )
    } else if stats.noticed.is_empty() {
        (Role::Dim, "No habit so far.".into())
    } else {
        (Role::Text, sentence(stats.noticed.join("; ")))
    }
}

/// The two maps and the two charts.
fn draw_figures(canvas: &mut Canvas, places: [Rect; 4], statistics: &Statistics, stats: &Stats) {
    let [placements, first_shots, wins, accuracy] = places;
    const LEFT_OUT: &str = "Assisted games are left out.";
    let no_games = if stats.assisted.is_empty() {
        "No games yet."
    } else {
        LEFT_OUT
    };
    let no_wins = if stats.assisted.wins == 0 {
        "No wins yet."
    } else {
        LEFT_OUT
    };
    heat_map(
        canvas,
        placements,
        "Where you place",
        &stats.placements,
        no_games,
    );
    heat_map(
        canvas,
        first_shots,
        "Your first shots",
        &stats.first_shots,
        no_games,
    );

    let shots: Vec<u64> = stats
        .shots_to_win
        .iter()
        .map(|&shots| shots as u64)
        .collect();
    bar_chart(canvas, wins, "Shots to win", &shots, no_wins);
    let scores: Vec<u64> = stats
        .accuracy
        .iter()
        .map(|score| score.round() as u64)
        .collect();
    let no_scores = if statistics.is_partial {
        WORKING
    } else {
        no_games
    };
    bar_chart(canvas, accuracy, "Accuracy", &scores, no_scores);
}

/// Says whether it has more lines than fit.
fn draw_record(canvas: &mut Canvas, area: Rect, stats: &Stats, scroll: usize) -> bool {
    let inside = canvas.panel(area, "You", Focus::Inactive);
    let headlines = words::headlines(stats);
    let list = below(inside, headlines.len() as u16 + 1);
    for (row, (label, value)) in inside.rows().zip(headlines) {
        canvas.pair(
            row,
            canvas.styled(Role::Dim, label),
            canvas.styled(Role::Text, value),
        );
    }
    // A pairing's assisted games have a line of their own, under it.
    let mut lines: Vec<(String, String)> = Vec::new();
    let mut selected = 0;
    for (index, pairing) in stats.pairings.iter().enumerate() {
        lines.push((
            format!("{}, {}", capitalised(&pairing.opponent), pairing.rules),
            in_words(pairing.record),
        ));
        if !pairing.assisted.is_empty() {
            lines.push(("  assisted".into(), in_words(pairing.assisted)));
        }
        if index == scroll {
            selected = lines.len() - 1;
        }
    }
    for (index, pair) in (stats.pairings.len()..).zip(&stats.pairs) {
        if index == scroll {
            selected = lines.len();
        }
        lines.push((pair.names.join(" v "), joined(pair.wins, "-")));
    }
    let scrolls = lines.len() > list.height.into();
    List::new(list, lines.len(), scrolls.then_some(selected)).draw(canvas, |canvas, row, index| {
        let (label, record) = &lines[index];
        canvas.pair(
            row,
            canvas.styled(Role::Dim, label),
            canvas.styled(Role::Text, record),
        );
    });
    scrolls
}

fn in_words(record: Record) -> String {
    let counts = [(record.wins, "won"), (record.losses, "lost")];
    let parts = counts.into_iter().filter(|&(count, _)| count > 0);
    joined(parts.map(|(count, word)| format!("{count} {word}")), ", ")
}

/// The rows' letters on a map's left border, and the columns' numbers in the row over it.
fn label_map(canvas: &mut Canvas, inside: Rect, rows: usize, columns: usize) {
    let dim = canvas.palette.fg(Role::Dim);
    for y in 0..inside.height {
        if let (row, true) = stretched(y, inside.height, rows)
            && let Some(at) = Coord::new(row, 0)
        {
            canvas.put((inside.x - 1, inside.y + y), at.row_letter(), dim);
        }
    }
    // From the right, so that where numbers would touch, the last column keeps its own.
    let mut free_until = inside.width;
    for x in (0..inside.width).rev() {
        let (column, is_middle) = stretched(x, inside.width, columns);
        let number = (column + 1).to_string();
        let width = number.len() as u16;
        let left = x.min(inside.width - width);
        if is_middle && left + width <= free_until {
            canvas.line(
                Rect::new(inside.x + left, inside.y - 1, width, 1),
                canvas.styled(Role::Dim, number),
            );
            free_until = left.saturating_sub(1);
        }
    }
}

/// The board stretched over the box, in colour or, without it, in shades.
fn heat_map(canvas: &mut Canvas, area: Rect, title: &str, shares: &[Vec<f64>], if_empty: &str) {
    if shares.is_empty() {
        let inside = canvas.panel(area, title, Focus::Inactive);
        canvas.paragraph(inside, Role::Dim, if_empty);
        return;
    }
    let inside = canvas.frame(area, title, Focus::Inactive);
    let inside = below(inside, 1);
    label_map(canvas, inside, shares.len(), shares[0].len());
    let palette = canvas.palette;
    let greatest = shares
        .iter()
        .flatten()
        .copied()
        .fold(f64::MIN_POSITIVE, f64::max);
    draw_legend(canvas, below(area, area.height - 1), greatest);
    for at in inside.positions() {
        let (row, is_middle_row) = stretched(at.y - inside.y, inside.height, shares.len());
        let Some(shares) = shares.get(row) else {
            continue;
        };
        let (column, is_middle_column) = stretched(at.x - inside.x, inside.width, shares.len());
        let Some(share) = shares.get(column) else {
            continue;
        };
        let heat = (share / greatest) as f32;
        // A dot on each cell that was never used shows the board's grid.
        let dot = if heat == 0.0 && is_middle_row && is_middle_column {
            '·'
        } else {
            ' '
        };
        if palette.shades() {
            canvas.put(at, dot, heat_scale::style(palette, heat));
        } else {
            let shade = ((heat * SHADES.len() as f32).ceil() as usize).checked_sub(1);
            canvas.put(
                at,
                shade.map_or(dot, |shade| SHADES[shade]),
                palette.fg(Role::Accent),
            );
        }
    }
}

/// On a map's lower border: the share of games that each colour or shade stands for.
fn draw_legend(canvas: &mut Canvas, border: Rect, greatest: f64) {
    let row = border.centered_horizontally(Constraint::Length(LEGEND_WIDTH));
    let greatest = words::percent(greatest);
    if canvas.palette.shades() {
        return heat_scale::draw_legend(canvas, row, "0%", &greatest);
    }
    let legend = format!(" 0% {} {greatest} ", String::from_iter(SHADES));
    canvas.line(row, canvas.styled(Role::Dim, legend).into_centered_line());
}

/// Which of `cells`, stretched over `extent` characters, is at `offset`, and whether that is its
/// middle.
fn stretched(offset: u16, extent: u16, cells: usize) -> (usize, bool) {
    let offset = usize::from(offset);
    let extent = usize::from(extent);
    let cell = offset * cells / extent;
    (cell, offset == (2 * cell + 1) * extent / (2 * cells.max(1)))
}

/// A bar from zero for each game, the latest on the right.
fn bar_chart(canvas: &mut Canvas, area: Rect, title: &str, values: &[u64], if_empty: &str) {
    const AXIS_WIDTH: u16 = 4;
    let room = usize::from(area.width - 4 - AXIS_WIDTH);
    let values = &values[values.len().saturating_sub(room)..];
    let (Some(&least), Some(&most), Some(last)) =
        (values.iter().min(), values.iter().max(), values.last())
    else {
        let inside = canvas.panel(area, title, Focus::Inactive);
        return canvas.line(inside, canvas.styled(Role::Dim, if_empty));
    };
    let range = if least == most {
        String::new()
    } else {
        format!("{least} to {most}, ")
    };
    let inside = canvas.panel(
        area,
        &format!("{title}: {range}now {last}"),
        Focus::Inactive,
    );
    let [axis, inside] =
        Layout::horizontal([Constraint::Length(AXIS_WIDTH), Constraint::Fill(1)]).areas(inside);
    canvas.line(axis, canvas.styled(Role::Dim, format!("{most:>3}")));
    canvas.line(
        below(axis, axis.height.saturating_sub(1)),
        canvas.styled(Role::Dim, "  0"),
    );
    let width = (room / values.len()).min(4);
    let bars = values.iter().flat_map(|&value| {
        (0..width).map(move |column| {
            if column > 0 && column == width - 1 {
                0
            } else {
                value
            }
        })
    });
    canvas.render(
        Sparkline::default()
            .data(bars)
            .style(canvas.palette.fg(Role::Ripple)),
        inside,
    );
}
