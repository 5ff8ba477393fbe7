//! The first page of a review: the race, and how each side played.

use super::replay::{balance, progress, subject};
use crate::ai::Review;
use crate::app::Replay;
use crate::game::Side;
use crate::model::View;
use crate::preferences::{Command, Role};
use crate::text::{capitalised, counted};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, fitting, rows_for};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, header};
use crate::ui::widgets::footer::Footer;
use crate::words;
use ratatui::layout::{Constraint, Direction, Layout, Margin, Rect};

const MAX_BODY: ScreenSize = ScreenSize::new(120, 32);
const MIN_CHART_ROWS: u16 = 4;
const STANDING_ROWS: u16 = 6;

pub fn draw(canvas: &mut Canvas, replay: &Replay) -> Footer {
    let view = &replay.view;
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    let ending = fitting(
        [words::ending(view), String::new()],
        sheet.header.width * 2 / 3,
    );
    let is_ending_in_header = !ending.is_empty();
    let ending = canvas.styled(Role::Accent, ending);
    header(canvas, sheet.header, &subject("Review", view), ending);
    let onward = match replay.worst_mistake() {
        Some(_) => "worst mistake",
        None => "moves",
    };
    let hints: [Hint; 4] = [
        (&[Command::Confirm], onward),
        (&[Command::Right], "step"),
        HELP,
        BACK,
    ];
    let footer = Footer::new(sheet.footer, hints);
    let Some(review) = replay.review() else {
        canvas.placeholder(sheet.body, &progress(replay).unwrap_or_default());
        return footer;
    };
    let body = sheet.body;
    let shooters = view.battle.shooters();
    let text_width = body.width - 2;
    let mut story: Vec<String> = Vec::new();
    story.extend((!is_ending_in_header).then(|| words::ending(view)));
    story.extend(words::turning_point(view, &review.win_chances));
    let story = story.join(" ");
    let story_rows = rows_for(&story, text_width).max(2);
    let is_stacked = body.width < USUAL_CONTENT_WIDTH;
    let standing_rows = STANDING_ROWS * if is_stacked { shooters.len() as u16 } else { 1 };
    let rows = (MIN_CHART_ROWS + story_rows + standing_rows).max(body.height);
    canvas.scrolling(body, rows, |canvas, page| {
        let parts = [
            Constraint::Fill(1),
            Constraint::Length(story_rows),
            Constraint::Length(standing_rows),
        ];
        let [chart, story_area, standings] = Layout::vertical(parts).areas(page);
        let chart = below(chart, u16::from(chart.height > MIN_CHART_ROWS)).inner(Margin::new(1, 0));
        balance(replay, chart.width).draw(canvas, chart);
        canvas.paragraph(story_area.inner(Margin::new(1, 0)), Role::Text, &story);
        let direction = if is_stacked {
            Direction::Vertical
        } else {
            Direction::Horizontal
        };
        let parts =
            Layout::new(direction, shooters.iter().map(|_| Constraint::Fill(1))).split(standings);
        for (&side, &part) in shooters.iter().zip(parts.iter()) {
            draw_standing(canvas, part, view, review, side);
        }
    });
    footer
}

fn draw_standing(canvas: &mut Canvas, area: Rect, view: &View, review: &Review, side: Side) {
    let standing = &review.standings[side];
    let inside = canvas.panel(area, words::subject(view, side), Focus::Inactive);
    let is_blunder = |&&index: &&usize| review.grades[index].is_blunder();
    let blunders = standing.mistakes.iter().filter(is_blunder).count();
    let mistakes = standing.mistakes.len() - blunders;
    let lines = [
        (
            Role::Accent,
            capitalised(&words::accuracy(standing.accuracy)),
        ),
        (Role::Text, capitalised(&words::luck(standing.luck_shots))),
        (
            Role::Text,
            format!(
                "{}, {}",
                counted(standing.shots, "shot"),
                counted(standing.hits, "hit")
            ),
        ),
        (
            Role::Text,
            format!(
                "{} (?), {} (??)",
                counted(mistakes, "mistake"),
                counted(blunders, "big one")
            ),
        ),
    ];
    for (row, (role, text)) in inside.rows().zip(lines) {
        canvas.line(row, canvas.styled(role, text));
    }
}
