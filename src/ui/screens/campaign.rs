//! The chart of the campaign over the briefing of the selected mission, and a mission's lessons.

use crate::app::Campaign;
use crate::history::Stars;
use crate::preferences::{Command, Role};
use crate::scenario::{Lesson, Mission};
use crate::ui::art::sea_chart;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, indented, rows_for};
use crate::ui::layout::Sheet;
use crate::ui::widgets::chrome::{BACK, HELP, Hint, LEFT_RIGHT, header, key_name};
use crate::ui::widgets::footer::Footer;
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};
use unicode_width::UnicodeWidthStr;

const MAX_BODY: ScreenSize = ScreenSize::new(140, 40);
const GOAL_GAP: &str = "    ";

pub fn draw(canvas: &mut Canvas, campaign: &Campaign) -> Footer {
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    let Some(record) = &campaign.record else {
        canvas.placeholder(sheet.body, "Unrolling the chart.");
        return Footer::new(sheet.footer, [HELP, BACK]);
    };
    let stars = canvas.styled(Role::Accent, words::campaign_stars(record));
    header(canvas, sheet.header, "Campaign", stars);
    let progress = &record.missions[campaign.selected];
    let is_open = campaign.selected <= record.furthest_open();
    let mut hints: Vec<Hint> = vec![(LEFT_RIGHT, "mission")];
    if progress.unfinished.is_some() {
        hints.push((&[Command::Confirm], "continue"));
    } else if is_open {
        hints.push((&[Command::Confirm], "set sail"));
    }
    hints.extend([HELP, BACK]);
    let status = (!is_open).then(|| "A star in the mission before it opens this one.".into());
    let footer = Footer::new(sheet.footer, hints).saying(Role::Dim, status);

    let body = footer.clear_of_status(sheet.body);
    let longest = Mission::all()
        .iter()
        .map(|mission| briefing_rows(mission, body.width - 4))
        .max();
    let most_rows = body.height - sea_chart::least_rows(body.width);
    let briefing_rows = (longest.unwrap_or(0) + 2).min(most_rows);
    let [sea, briefing] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(briefing_rows)]).areas(body);
    sea_chart::draw(canvas, sea, record, campaign.selected);
    draw_briefing(
        canvas,
        briefing,
        &Mission::all()[campaign.selected],
        progress.stars,
    );
    footer
}

fn terms(mission: &Mission) -> String {
    format!(
        "{} {}",
        words::mission_opponent(mission),
        words::rules_in_a_sentence(mission.rules())
    )
}

/// One if the goals fit side by side in `width`, and otherwise one for each.
fn goal_rows(mission: &Mission, width: u16) -> u16 {
    let goals = mission.goals();
    let needed: usize = goals
        .iter()
        .map(|&goal| words::goal(goal).width() + 2 + GOAL_GAP.len())
        .sum();
    if needed <= usize::from(width) + GOAL_GAP.len() {
        1
    } else {
        goals.len() as u16
    }
}

fn briefing_rows(mission: &Mission, width: u16) -> u16 {
    rows_for(&mission.story, width) + rows_for(&terms(mission), width) + goal_rows(mission, width)
}

fn draw_briefing(canvas: &mut Canvas, area: Rect, mission: &Mission, stars: Stars) {
    let inside = canvas.panel(area, &words::mission_title(mission), Focus::Inactive);
    let goal_rows = goal_rows(mission, inside.width);
    canvas.scrolling(
        inside,
        briefing_rows(mission, inside.width),
        |canvas, page| {
            let rest = canvas.paragraph(page, Role::Text, &mission.story);
            let rest = canvas.paragraph(rest, Role::Dim, &terms(mission));
            let mut place = below(rest, rest.height.saturating_sub(goal_rows));
            for (goal, is_met) in mission.goals().into_iter().zip(stars.0) {
                let role = if is_met { Role::Accent } else { Role::Text };
                let line = sea_chart::star(canvas, is_met)
                    + canvas.styled(role, format!(" {}", words::goal(goal)));
                let width = (line.width() + GOAL_GAP.len()) as u16;
                canvas.line(place, line);
                place = if goal_rows == 1 {
                    indented(place, width)
                } else {
                    below(place, 1)
                };
            }
        },
    );
}

/// With the keys that it needs.
pub fn lesson_text(canvas: &Canvas, lesson: Lesson) -> String {
    let confirm = key_name(canvas, Command::Confirm);
    let rotate = key_name(canvas, Command::Rotate);
    let keys = match lesson {
        Lesson::Place => format!("The arrow keys move the ship, and {confirm} puts it down."),
        Lesson::Rotate => format!("Press {rotate} to rotate it, and {confirm} to put it down."),
        Lesson::Fire => {
            format!("Aim at enemy waters with the arrow keys, and press {confirm}.")
        }
        _ => return words::lesson(lesson).into(),
    };
    format!("{}\n{keys}", words::lesson(lesson))
}
