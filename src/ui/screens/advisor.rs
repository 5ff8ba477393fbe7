//! The advisor: the odds on the left, and what follows from them on the right.

use crate::app::Advisor;
use crate::game::{Coord, Mark, Side};
use crate::preferences::{Command, Role};
use crate::text::{counted, joined};
use crate::ui::canvas::{Canvas, below, top};
use crate::ui::chrome::{ARROWS, BACK, Footer, HELP, header};
use crate::ui::layout::Stage;
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::words::{self, percent};
use ratatui::layout::Margin;
use ratatui::style::Stylize;

pub fn draw(canvas: &mut Canvas, advisor: &Advisor) -> Footer {
    let chart = &advisor.chart;
    let at = advisor.cursor.at;
    let stage = Stage::new(canvas.area(), chart.rules().size());
    header(
        canvas,
        stage.sheet.header,
        &format!("Advisor · {}", chart.rules().name()),
        canvas.styled(Role::Text, counted(chart.shots().len(), "shot")),
    );

    let mut waters = Waters::charted(Side::Two, format!("{} · {at}", words::ENEMY_WATERS), chart);
    waters.is_active = true;
    waters.cursor = Some(at);
    waters.focus = advisor.cursor.focus;
    let inside = canvas
        .frame(stage.halves[1], "Advice", false)
        .inner(Margin::new(2, 0));
    let inside = below(inside, u16::from(inside.height > 8));
    match &advisor.advice {
        _ if chart.all_sunk() => drop(canvas.paragraph(inside, Role::Good, words::ALL_SUNK)),
        None => drop(canvas.paragraph(inside, Role::Dim, "Working out the odds.")),
        Some(advice) => {
            let odds = &advice.odds.cells;
            waters.title += &format!(" · {}", percent(odds[at]));
            waters.odds = Some((odds, advice.best.clone()));
            canvas.line(
                inside,
                canvas
                    .styled(
                        Role::Accent,
                        format!("Fire at {}", words::chances(&advice.odds, &advice.best)),
                    )
                    .bold(),
            );
            let rest = below(
                canvas.paragraph(below(inside, 1), Role::Dim, &words::layouts(&advice.odds)),
                1,
            );
            let mut likeliest: Vec<Coord> = chart
                .cells_marked(Mark::Unknown)
                .filter(|&at| odds[at] > 0.0)
                .collect();
            likeliest.sort_by(|&one, &other| odds[other].total_cmp(&odds[one]));
            for (row, &cell) in top(rest, rest.height.saturating_sub(1))
                .rows()
                .zip(&likeliest)
            {
                let bar = "■".repeat(
                    (odds[cell] / odds[likeliest[0]] * f64::from(row.width.saturating_sub(9)))
                        .round() as usize,
                );
                canvas.line(
                    row,
                    canvas.styled(
                        Role::Text,
                        format!("{:3} {:>4} ", cell.to_string(), percent(odds[cell])),
                    ) + canvas.styled(Role::Ripple, bar),
                );
            }
        }
    }
    waters.draw(canvas, stage.halves[0], stage.scale);
    let rows = roster::draw(
        canvas,
        top(stage.under(stage.halves[0]), roster::MAX_ROWS),
        chart,
        None,
    );
    canvas.paragraph(
        top(stage.under(stage.halves[1]), rows.max(3)),
        Role::Dim,
        "Fire in your own game, then enter here where the shot went and what you were told.",
    );
    let latest = joined(chart.shots().iter().rev().take(12), ", ");
    if !latest.is_empty() {
        canvas.line(
            below(stage.panel, rows.max(3) + 1),
            canvas.styled(Role::Text, format!("Latest first: {latest}")),
        );
    }
    Footer::new(
        stage.sheet.footer,
        [
            (ARROWS, "aim"),
            (&[Command::Confirm], "give result"),
            (&[Command::Type], "type"),
            (&[Command::Undo], "undo"),
            HELP,
            BACK,
        ],
    )
}
