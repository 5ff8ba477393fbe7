//! The chart of the campaign over the briefing of the selected mission, and a mission's lessons.

use crate::app::Campaign;
use crate::history::Stars;
use crate::preferences::{Command, Role};
use crate::scenario::{Lesson, Mission};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below};
use crate::ui::chrome::{BACK, Footer, HELP, Hint, LEFT_RIGHT, header, key_name};
use crate::ui::layout::Sheet;
use crate::ui::sea_chart;
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

const MAX_BODY: ScreenSize = ScreenSize::new(140, 40);
const BRIEFING_ROWS: u16 = 7;

pub fn draw(canvas: &mut Canvas, campaign: &Campaign) -> Footer {
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    let Some(record) = &campaign.record else {
        canvas.placeholder(sheet.body, "Unrolling the chart.");
        return Footer::new(sheet.footer, [HELP, BACK]);
    };
    let stars = canvas.styled(Role::Accent, words::campaign_stars(record));
    header(canvas, sheet.header, "Campaign", stars);
    let [sea, briefing] =
        Layout::vertical([Constraint::Fill(1), Constraint::Length(BRIEFING_ROWS)])
            .areas(sheet.body);
    sea_chart::draw(canvas, sea, record, campaign.selected);
    let progress = &record.missions[campaign.selected];
    draw_briefing(
        canvas,
        briefing,
        &Mission::all()[campaign.selected],
        progress.stars,
    );

    let is_open = campaign.selected <= record.furthest_open();
    let mut hints: Vec<Hint> = vec![(LEFT_RIGHT, "mission")];
    if progress.unfinished.is_some() {
        hints.push((&[Command::Confirm], "continue"));
    } else if is_open {
        hints.push((&[Command::Confirm], "set sail"));
    }
    hints.extend([HELP, BACK]);
    let status = (!is_open).then(|| "A star in the mission before it opens this one.".into());
    Footer::new(sheet.footer, hints).saying(Role::Dim, status)
}

fn draw_briefing(canvas: &mut Canvas, area: Rect, mission: &Mission, stars: Stars) {
    let inside = canvas.panel(area, &words::mission_title(mission), Focus::Inactive);
    let rest = canvas.paragraph(inside, Role::Text, &mission.story);
    let terms = format!(
        "{} {}",
        words::mission_opponent(mission),
        words::named_rules(mission.rules())
    );
    canvas.paragraph(rest, Role::Dim, &terms);
    let mut goals = Line::default();
    for (goal, is_met) in mission.goals().into_iter().zip(stars.0) {
        let role = if is_met { Role::Accent } else { Role::Text };
        goals.push_span(sea_chart::star(canvas, is_met));
        goals.push_span(canvas.styled(role, format!(" {}    ", words::goal(goal))));
    }
    canvas.line(below(inside, inside.height - 1), goals);
}

/// With the keys that it needs.
pub fn lesson_text(canvas: &Canvas, lesson: Lesson) -> String {
    let confirm = key_name(canvas, Command::Confirm);
    let rotate = key_name(canvas, Command::Rotate);
    let keys = match lesson {
        Lesson::Place => format!("The arrow keys move the ship, and {confirm} puts it down."),
        Lesson::Rotate => format!("Press {rotate} to rotate it, and {confirm} to put it down."),
        Lesson::Fire => {
            format!("Aim at the right-hand board with the arrow keys, and press {confirm}.")
        }
        _ => return words::lesson(lesson).into(),
    };
    format!("{}\n{keys}", words::lesson(lesson))
}
