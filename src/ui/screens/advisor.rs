//! The advisor: the odds on the left, and what follows from them on the right.

use crate::ai::Advice;
use crate::app::Advisor;
use crate::game::{Chart, Coord, Mark, Side};
use crate::preferences::{Command, Role};
use crate::text::{counted, joined};
use crate::ui::canvas::{Canvas, Focus, below, top};
use crate::ui::chrome::{ARROWS, BACK, Footer, HELP, Hint, header};
use crate::ui::layout::Stage;
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::words::{self, percent};
use ratatui::layout::{Margin, Rect};
use ratatui::style::Stylize;

pub fn draw(canvas: &mut Canvas, advisor: &Advisor) -> Footer {
    let chart = &advisor.chart;
    let at = advisor.cursor.at;
    let stage = Stage::new(canvas, chart.rules().size()).beside_one_board();
    let subject = format!("Advisor · {}", chart.rules().name());
    let shots = canvas.styled(Role::Text, counted(chart.shots().len(), "shot"));
    header(canvas, stage.sheet.header, &subject, shots);

    let mut waters = Waters::charted(Side::Two, words::ENEMY_WATERS.into(), chart);
    waters.details.push(at.to_string());
    waters.is_active = true;
    waters.cursor = Some(at);
    waters.focus = advisor.cursor.focus;
    let inside = canvas
        .frame(stage.halves[1], "Advice", Focus::Inactive)
        .inner(Margin::new(2, 0));
    let inside = below(inside, u16::from(inside.height > 8));
    if chart.all_sunk() {
        canvas.paragraph(inside, Role::Good, words::ALL_SUNK);
    } else if let Some(advice) = &advisor.advice {
        waters.details.push(percent(advice.odds.cells[at]));
        waters.odds = Some((&advice.odds.cells, advice.best.clone()));
        draw_advice(canvas, inside, chart, advice);
    } else {
        canvas.paragraph(inside, Role::Dim, "Working out the odds.");
    }
    waters.draw(canvas, stage.halves[0], stage.scale);

    let roster_area = top(stage.under(stage.halves[0]), roster::MAX_ROWS);
    let rows = roster::draw(canvas, roster_area, chart, None).max(4);
    canvas.paragraph(
        top(stage.under(stage.halves[1]), rows),
        Role::Dim,
        "Fire in your own game, then enter here where the shot went and what you were told.",
    );
    if !chart.shots().is_empty() {
        let latest = joined(chart.shots().iter().rev().take(12), ", ");
        let line = canvas.styled(Role::Text, format!("Latest first: {latest}"));
        canvas.line(below(stage.panel, rows + 1), line);
    }
    let hints: [Hint; 6] = [
        (ARROWS, "aim"),
        (&[Command::Confirm], "give result"),
        (&[Command::Type], "type"),
        (&[Command::Undo], "undo"),
        HELP,
        BACK,
    ];
    Footer::new(stage.sheet.footer, hints)
}

/// The best shot, over a bar for each of the likeliest cells.
fn draw_advice(canvas: &mut Canvas, area: Rect, chart: &Chart, advice: &Advice) {
    let best = format!("Fire at {}", words::chances(&advice.odds, &advice.best));
    canvas.line(area, canvas.styled(Role::Accent, best).bold());
    let rest = canvas.paragraph(below(area, 1), Role::Dim, &words::layouts(&advice.odds));
    let bars = top(below(rest, 1), rest.height.saturating_sub(2));

    let odds = &advice.odds.cells;
    let mut likeliest: Vec<Coord> = chart
        .cells_marked(Mark::Unknown)
        .filter(|&at| odds[at] > 0.0)
        .collect();
    likeliest.sort_by(|&one, &other| odds[other].total_cmp(&odds[one]));
    for (row, &at) in bars.rows().zip(&likeliest) {
        let length = odds[at] / odds[likeliest[0]] * f64::from(row.width.saturating_sub(9));
        let label = format!("{:3} {:>4} ", at.to_string(), percent(odds[at]));
        let bar = "■".repeat(length.round() as usize);
        canvas.line(
            row,
            canvas.styled(Role::Text, label) + canvas.styled(Role::Ripple, bar),
        );
    }
}
