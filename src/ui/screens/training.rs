//! A drill: the position, with the task or the reason.

use super::menu::footer_under;
use crate::app::{Phase, Training};
use crate::game::Side;
use crate::preferences::{Command, Role};
use crate::ui::art::sunset::{self, Mood};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, top};
use crate::ui::layout::{OneBoard, Sheet};
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::ui::widgets::chrome::{ARROWS, BACK, HELP, Hint, header};
use crate::ui::widgets::footer::Footer;
use crate::words;

pub fn draw(canvas: &mut Canvas, training: &Training) -> Footer {
    let (exercise, cursor) = match &training.phase {
        Phase::Preparing(_) => {
            let sheet = Sheet::new(canvas.area(), ScreenSize::new(0, 21));
            canvas.placeholder(sheet.body, "Setting up a position.");
            return Footer::new(sheet.footer, [HELP, BACK]);
        }
        Phase::Finished => return draw_score(canvas, training),
        Phase::Asking { exercise, cursor } => (exercise, cursor),
        Phase::Answered { exercise, answer } => (exercise, answer),
    };
    let drill = &exercise.drill;
    let chart = &drill.chart;
    let stage = OneBoard::new(canvas, chart.rules().size());
    let subject = format!("Training · {}", chart.rules().name());
    let number = training.answered + usize::from(matches!(training.phase, Phase::Asking { .. }));
    let score = if training.is_retry {
        "Second try".into()
    } else {
        format!("{number} of {}", Training::RUN_LENGTH)
    };
    header(
        canvas,
        stage.sheet.header,
        &subject,
        canvas.styled(Role::Text, score),
    );

    let mut waters = Waters::charted(Side::Two, words::ENEMY_WATERS.into(), chart);
    waters.details.push(cursor.at.to_string());
    waters.is_active = true;
    waters.latest.clear();
    waters.cursor = Some(cursor.at);
    waters.focus = cursor.focus;
    let aside = stage.aside_for_text();
    let mut hints: Vec<Hint> = Vec::new();
    let rest = if matches!(training.phase, Phase::Answered { .. }) {
        waters
            .details
            .push(words::percent(drill.odds.cells[cursor.at]));
        waters.odds = Some((&drill.odds.cells, drill.answers.clone()));
        let is_right = drill.answers.contains(&cursor.at);
        let role = if is_right { Role::Good } else { Role::Bad };
        let onward = if training.is_retry { "done" } else { "next" };
        hints.push((&[Command::Confirm], onward));
        let verdict = words::verdict_on(drill, cursor.at);
        canvas.scrolling_paragraphs(
            aside,
            &[(role, &verdict), (Role::Text, &words::reason(drill))],
        )
    } else {
        hints.push((ARROWS, "aim"));
        hints.push((&[Command::Confirm], "answer"));
        hints.push((&[Command::Type], "type a cell"));
        canvas.paragraph(aside, Role::Accent, &words::task(drill.kind))
    };
    waters.draw_alone(canvas, &stage);
    if !rest.is_empty() {
        roster::draw(
            canvas,
            below(rest, u16::from(rest.height > roster::MAX_ROWS)),
            chart,
            None,
        );
    }
    hints.extend([HELP, BACK]);
    Footer::new(stage.sheet.footer, hints)
}

fn draw_score(canvas: &mut Canvas, training: &Training) -> Footer {
    const PANEL_ROWS: u16 = 6;
    let score = format!("{} of {}", training.right, training.answered);
    let room = sunset::draw(canvas, &[&score], Mood::Calm, 1.0, PANEL_ROWS);
    let inside = canvas.panel(top(room, PANEL_ROWS), "Training", Focus::Inactive);
    canvas.paragraph(
        below(inside, 1),
        Role::Good,
        &words::run_score(training.right, training.answered),
    );
    let hints: [Hint; 3] = [(&[Command::Confirm], "ten more"), HELP, BACK];
    Footer::new(footer_under(canvas.area(), room), hints)
}
