//! What stands beside the one board of a hunt: the ships to find, and the count so far.

use super::scene::Scene;
use crate::game::Side;
use crate::preferences::Role;
use crate::text::counted;
use crate::ui::canvas::{Canvas, Focus, below, top};
use crate::ui::roster::{self, LineUp, weapons};
use crate::words;
use ratatui::layout::{Margin, Rect};

/// Gives the part of the panel that is left for the log.
pub fn draw_aside(canvas: &mut Canvas, scene: &Scene) -> Rect {
    let stage = &scene.stage;
    let view = &scene.table.view;
    let chart = &scene.charts[Side::One];
    let inside = canvas
        .frame(
            stage.halves[1],
            &words::occasion_name(view).unwrap_or_default(),
            Focus::Inactive,
        )
        .inner(Margin::new(1, 0));
    let count = format!(
        "{}, {}",
        counted(chart.shots_fired(), "shot"),
        counted(chart.hits(), "hit")
    );
    let last_row = below(inside, inside.height.saturating_sub(1));
    canvas.pair(
        last_row,
        canvas.styled(Role::Text, count),
        canvas.styled(Role::Dim, scene.remarks().join(" ")),
    );

    let stocks = scene.stocks(Side::One);
    let list = top(
        inside,
        inside.height.saturating_sub(1 + stocks.len() as u16),
    );
    let rest = match LineUp::new(list, chart, None).filter(|_| canvas.paints_boards()) {
        Some(line_up) => {
            line_up.draw(canvas);
            below(inside, line_up.rows())
        }
        None if !canvas.paints_boards() => below(inside, roster::draw(canvas, list, chart, None)),
        None => below(
            inside,
            roster::draw_narrow(canvas, list, chart, None).y - inside.y,
        ),
    };
    weapons::draw_column(canvas, rest, &stocks);

    let rest = canvas.paragraph(stage.panel, Role::Dim, &words::named_rules(view.rules()));
    below(rest, 1)
}
