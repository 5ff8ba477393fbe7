//! The one board of a hunt, with the ships to find and the count so far.

use super::scene::Scene;
use crate::game::Side;
use crate::language::say;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, below, indented, rows_for, top};
use crate::ui::layout::OneBoard;
use crate::ui::roster::{self, LineUp, weapons};
use crate::ui::waters::Waters;
use crate::words;
use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

/// The rows for the count and for two lines of the log, each after a blank row.
const ROWS_UNDER_FLEET: u16 = 5;

/// Draws the board and its aside, and gives the room that is left for the log.
pub fn draw(canvas: &mut Canvas, scene: &Scene, stage: &OneBoard, mut waters: Waters) -> Rect {
    waters.draw_alone(canvas, stage);
    let view = &scene.table.view;
    let chart = &scene.charts[Side::One];
    let is_roomy = stage.aside.height > 10;
    let aside = below(stage.aside, u16::from(is_roomy));
    let stocks = scene.stocks(Side::One);
    let kept_rows = weapons::rows(canvas, aside.width, scene.rules(), &stocks)
        + if is_roomy { ROWS_UNDER_FLEET } else { 0 };
    let ships = top(aside, aside.height.saturating_sub(kept_rows));
    let rows = match LineUp::new(ships, chart, None).filter(|_| canvas.paints_boards()) {
        Some(line_up) => {
            line_up.draw(canvas);
            line_up.rows()
        }
        None => roster::draw(canvas, ships, chart, None).y - ships.y,
    };
    let rest = weapons::draw(canvas, below(aside, rows), scene.rules(), &stocks);
    let mut rest = below(rest, u16::from(is_roomy));
    if let Some(par) = view.par.filter(|_| !rest.is_empty()) {
        draw_par_bar(canvas, rest, scene.volleys_seen(), par);
        rest = below(rest, 1 + u16::from(is_roomy));
    }
    let mut facts: Vec<String> = Vec::new();
    facts.extend(words::occasion_name(view));
    facts.extend(scene.table.remarks());
    let paragraphs = [
        (Role::Text, facts.join(" · ")),
        (Role::Dim, words::named_rules(view.rules())),
    ];
    for (kept_for_log, (role, text)) in [1, 3].into_iter().zip(paragraphs) {
        if rows_for(&text, rest.width) + kept_for_log <= rest.height {
            rest = canvas.paragraph(rest, role, &text);
        }
    }
    below(rest, u16::from(rest.height > 2))
}

/// A bar that fills as the shots run up to par, and then turns red.
fn draw_par_bar(canvas: &mut Canvas, row: Rect, turns: usize, par: usize) {
    const MIN_LABEL_WIDTH: u16 = 10;
    let (role, label) = match par.checked_sub(turns) {
        Some(left) => (
            Role::Good,
            say!("screen-shots-to-par", shots = format!("{left:>2}")),
        ),
        None => (
            Role::Bad,
            say!(
                "screen-shots-over-par",
                shots = format!("{:>2}", turns - par)
            ),
        ),
    };
    let bar = indented(row, (label.width() as u16 + 1).max(MIN_LABEL_WIDTH));
    canvas.line(row, canvas.styled(role, label));
    let filled = usize::from(bar.width) * turns.min(par) / par.max(1);
    let rest = usize::from(bar.width) - filled;
    canvas.line(
        bar,
        canvas.styled(role, "■".repeat(filled)) + canvas.styled(Role::Dim, "·".repeat(rest)),
    );
}
