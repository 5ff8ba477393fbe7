//! The campaign's sea chart, whose ports are the rows of a list, over the selected mission's briefing.

use crate::app::page::{Page, Picture, Row, Section};
use crate::history::Stars;
use crate::preferences::Role;
use crate::scenario::Mission;
use crate::ui::art::sea_chart;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, indented, rows_for};
use crate::ui::layout::Sheet;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};
use unicode_width::UnicodeWidthStr;

const MAX_BODY: ScreenSize = ScreenSize::new(140, 40);
const GOAL_GAP: usize = 4;

pub fn draw(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    let missions = page.lists().next()?;
    let briefing = page.sections().next()?;
    let pictures: Vec<&Picture> = page.pictures().collect();
    let [Picture::SeaChart(record), Picture::Stars(stars, goals)] = pictures[..] else {
        return None;
    };
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    header(canvas, sheet.header, page);
    let footer = Footer::new(sheet.footer, page);
    let body = footer.clear_of_message(sheet.body);
    // The longest briefing decides, so that the chart stays put as the selection moves.
    let width = body.width - 4;
    let rows_of = |(row, mission): (&Row, &Mission)| {
        rows_for(&row.description, width) + goal_rows(&mission.goals().map(words::goal), width)
    };
    let longest = missions.rows.iter().zip(Mission::all()).map(rows_of).max();
    let rows = (longest.unwrap_or(0) + 2).min(body.height - sea_chart::least_rows(body.width));
    let [sea, area] = Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(body);
    sea_chart::draw(canvas, sea, record, missions);
    draw_briefing(canvas, area, briefing, *stars, goals);
    Some(footer)
}

/// One row if the goals fit side by side in `width`, and otherwise one for each.
fn goal_rows(goals: &[String], width: u16) -> u16 {
    let needed: usize = goals.iter().map(|goal| goal.width() + 2 + GOAL_GAP).sum();
    if needed <= usize::from(width) + GOAL_GAP {
        1
    } else {
        goals.len() as u16
    }
}

fn draw_briefing(
    canvas: &mut Canvas,
    area: Rect,
    briefing: &Section,
    stars: Stars,
    goals: &[String],
) {
    let inside = canvas.panel(area, &briefing.title, Focus::Inactive);
    let goal_rows = goal_rows(goals, inside.width);
    let text_rows: u16 = briefing
        .texts()
        .map(|text| rows_for(&text.full, inside.width))
        .sum();
    canvas.scrolling(inside, text_rows + goal_rows, |canvas, mut rest| {
        for text in briefing.texts() {
            rest = canvas.text(rest, text);
        }
        let mut place = below(rest, rest.height.saturating_sub(goal_rows));
        for (goal, is_met) in goals.iter().zip(stars.0) {
            let role = if is_met { Role::Accent } else { Role::Text };
            let line = sea_chart::star(canvas, is_met) + canvas.styled(role, format!(" {goal}"));
            let width = (line.width() + GOAL_GAP) as u16;
            canvas.line(place, line);
            place = if goal_rows == 1 {
                indented(place, width)
            } else {
                below(place, 1)
            };
        }
    });
}
