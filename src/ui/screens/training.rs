//! A puzzle: the position on the left, and the task or the reason on the right.

use crate::app::{Phase, Training};
use crate::game::Side;
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, top};
use crate::ui::chrome::{ARROWS, BACK, Footer, HELP, Hint, header};
use crate::ui::layout::{Sheet, Stage};
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::Margin;

pub fn draw(canvas: &mut Canvas, training: &Training) -> Footer {
    let (exercise, cursor) = match &training.phase {
        Phase::Preparing(_) => {
            let sheet = Sheet::new(canvas.area(), ScreenSize::new(0, 21));
            canvas.placeholder(sheet.body, "Setting up a position.");
            return Footer::new(sheet.footer, [HELP, BACK]);
        }
        Phase::Asking { exercise, cursor } => (exercise, cursor),
        Phase::Answered { exercise, answer } => (exercise, answer),
    };
    let puzzle = &exercise.puzzle;
    let chart = &puzzle.chart;
    let stage = Stage::new(canvas, chart.rules().size()).beside_one_board();
    let subject = format!("Training · {}", chart.rules().name());
    let score = match training.answered {
        _ if training.is_retry => "Retry".into(),
        0 => String::new(),
        answered => format!("{} of {answered} right", training.right),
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
    let inside = canvas
        .frame(stage.halves[1], "Find the best shot", Focus::Inactive)
        .inner(Margin::new(2, 1));
    let mut hints: Vec<Hint> = Vec::new();
    if matches!(training.phase, Phase::Answered { .. }) {
        waters
            .details
            .push(words::percent(puzzle.odds.cells[cursor.at]));
        waters.odds = Some((&puzzle.odds.cells, puzzle.answers.clone()));
        let is_right = puzzle.answers.contains(&cursor.at);
        let role = if is_right { Role::Good } else { Role::Bad };
        let rest = canvas.paragraph(inside, role, &words::verdict_on(puzzle, cursor.at));
        canvas.paragraph(below(rest, 1), Role::Text, &words::reason(puzzle));
        let onward = if training.is_retry { "done" } else { "next" };
        hints.push((&[Command::Confirm], onward));
    } else {
        canvas.paragraph(inside, Role::Accent, &words::task(puzzle.kind));
        hints.push((ARROWS, "aim"));
        hints.push((&[Command::Confirm], "answer"));
        hints.push((&[Command::Type], "type a cell"));
    }
    waters.draw(canvas, stage.halves[0], stage.scale);
    let list = top(below(stage.panel, 1), roster::MAX_ROWS);
    roster::draw(canvas, list.inner(Margin::new(2, 0)), chart, None);
    hints.extend([HELP, BACK]);
    Footer::new(stage.sheet.footer, hints)
}
