//! The advisor: the odds, and what follows from them.

use crate::ai::Advice;
use crate::app::Advisor;
use crate::game::{Chart, Coord, Mark, Side};
use crate::preferences::{Command, Role};
use crate::text::{counted, joined};
use crate::ui::canvas::{Canvas, below, fitting};
use crate::ui::layout::OneBoard;
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::ui::widgets::chrome::{ARROWS, BACK, HELP, Hint, header};
use crate::ui::widgets::footer::Footer;
use crate::words::{self, percent};
use ratatui::layout::Rect;

pub fn draw(canvas: &mut Canvas, advisor: &Advisor) -> Footer {
    let chart = &advisor.chart;
    let at = advisor.cursor.at;
    let stage = OneBoard::new(canvas, chart.rules().size());
    let subject = format!("Advisor · {}", chart.rules().name());
    let shots = canvas.styled(Role::Text, counted(chart.shots().len(), "shot"));
    header(canvas, stage.sheet.header, &subject, shots);

    let mut waters = Waters::charted(Side::Two, words::ENEMY_WATERS.into(), chart);
    waters.details.push(at.to_string());
    waters.is_active = true;
    waters.cursor = Some(at);
    waters.focus = advisor.cursor.focus;
    let aside = stage.aside_for_text();
    let advice = advisor.advice.as_ref().filter(|_| !chart.all_sunk());
    let rest = match advice {
        Some(advice) => {
            waters.details.push(percent(advice.odds.cells[at]));
            waters.odds = Some((&advice.odds.cells, advice.best.clone()));
            let best = format!("Fire at {}", words::chances(&advice.odds, &advice.best));
            canvas.paragraph(aside, Role::Accent, &best)
        }
        None if chart.all_sunk() => canvas.paragraph(aside, Role::Good, words::ALL_SUNK),
        None => canvas.paragraph(aside, Role::Dim, "Working out the odds."),
    };
    waters.draw_alone(canvas, &stage);
    let gap = u16::from(rest.height > roster::MAX_ROWS);
    let rest = below(roster::draw(canvas, below(rest, gap), chart, None), 1);
    if let Some(advice) = advice {
        draw_likeliest(canvas, rest, chart, advice);
    }
    let status = reminder(chart, stage.sheet.footer.width);
    let hints: [Hint; 6] = [
        (ARROWS, "aim"),
        (&[Command::Confirm], "give result"),
        (&[Command::Type], "type"),
        (&[Command::Undo], "undo"),
        HELP,
        BACK,
    ];
    Footer::new(stage.sheet.footer, hints).saying(Role::Dim, Some(status))
}

/// What to do, or else as many of the latest results as fit in `width`.
fn reminder(chart: &Chart, width: u16) -> String {
    if chart.shots().is_empty() {
        let wordings = [
            "Fire in your own game, then enter here where it went and what you were told.",
            "Fire in your own game; enter it here.",
        ];
        return fitting(wordings, width);
    }
    let latest = |count: usize| {
        format!(
            "Latest: {}",
            joined(chart.shots().iter().rev().take(count), ", ")
        )
    };
    fitting(
        [latest(12), latest(6), latest(4), latest(2), latest(1)],
        width,
    )
}

/// A bar for each of the likeliest cells.
fn draw_likeliest(canvas: &mut Canvas, bars: Rect, chart: &Chart, advice: &Advice) {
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
