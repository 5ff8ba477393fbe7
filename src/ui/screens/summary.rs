//! The first page of a review: the race, and how each side played.

use super::replay::{balance, progress, subject};
use crate::ai::Review;
use crate::app::Replay;
use crate::game::Side;
use crate::model::View;
use crate::preferences::{Command, Role};
use crate::text::{capitalised, counted};
use crate::ui::canvas::{Canvas, Focus, ScreenSize};
use crate::ui::chrome::{BACK, Footer, HELP, Hint, header};
use crate::ui::layout::Sheet;
use crate::words;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

const MAX_BODY: ScreenSize = ScreenSize::new(120, 32);

pub fn draw(canvas: &mut Canvas, replay: &Replay) -> Footer {
    let view = &replay.view;
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    let ending = canvas.styled(Role::Accent, words::ending(view));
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
    let rows = [
        Constraint::Fill(1),
        Constraint::Length(2),
        Constraint::Length(6),
    ];
    let [chart, turning_point, standings] = Layout::vertical(rows).areas(sheet.body);
    let mut chart = chart.inner(Margin::new(1, 0));
    chart.y += 1;
    chart.height -= 1;
    balance(replay, chart.width).draw(canvas, chart);
    if let Some(text) = words::turning_point(view, &review.win_chances) {
        canvas.paragraph(turning_point.inner(Margin::new(1, 0)), Role::Text, &text);
    }
    let shares = view.battle.shooters().iter().map(|_| Constraint::Fill(1));
    let parts = Layout::horizontal(shares).split(standings);
    for (&side, &half) in view.battle.shooters().iter().zip(parts.iter()) {
        draw_standing(canvas, half, view, review, side);
    }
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
                counted(blunders, "blunder")
            ),
        ),
    ];
    for (row, (role, text)) in inside.rows().zip(lines) {
        canvas.line(row, canvas.styled(role, text));
    }
}
