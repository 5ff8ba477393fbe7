//! One board outside a battle, with text and lesser pictures beside it.

use crate::ai::Advice;
use crate::app::page::{BoardPicture, Button, Page, Picture, Text};
use crate::game::{Chart, Coord, Mark, Transpose};
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, RealCursor, below};
use crate::ui::layout::OneBoard;
use crate::ui::roster;
use crate::ui::waters::Waters;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::words::percent;
use ratatui::layout::Rect;

pub fn draw(canvas: &mut Canvas, page: &Page, board: &BoardPicture) -> Footer {
    let stage = OneBoard::new(canvas, board.chart.rules().size().as_seen());
    header(canvas, stage.sheet.header, page);
    let aside = stage.aside_for_text();
    canvas.cursor = RealCursor::Hidden(aside.as_position());
    let texts: Vec<&Text> = page.texts().collect();
    // While the arrows aim, they cannot scroll.
    let mut rest = if page.buttons.contains(&Button::aim()) {
        texts
            .iter()
            .fold(aside, |area, text| canvas.text(area, text))
    } else {
        canvas.scrolling_paragraphs(aside, &texts)
    };
    waters(board).draw_alone(canvas, &stage);
    for picture in page.pictures() {
        match picture {
            Picture::ShipsAfloat(chart) if !rest.is_empty() => {
                let gap = u16::from(rest.height > roster::MAX_ROWS);
                rest = below(roster::draw(canvas, below(rest, gap), chart, None), 1);
            }
            Picture::Likeliest(chart, advice) => draw_likeliest(canvas, rest, chart, advice),
            _ => {}
        }
    }
    Footer::new(stage.sheet.footer, page)
}

pub fn waters<'a>(board: &'a BoardPicture) -> Waters<'a> {
    let mut waters =
        Waters::charted(board.owner, board.title.clone(), &board.chart).revealing(board.fleet);
    waters.focus = board.cursor.focus;
    waters.odds = board.odds.map(|(odds, best)| (odds.clone(), best.to_vec()));
    if !board.marks_latest_shot {
        waters.latest.clear();
    }
    if board.shows_cursor {
        let at = board.cursor.at;
        waters.is_active = true;
        waters.cursor = Some(at);
        waters.details.push(at.to_string());
        waters
            .details
            .extend(board.odds.map(|(odds, _)| percent(odds[at])));
    }
    waters
}

pub fn likeliest_first(chart: &Chart, advice: &Advice) -> Vec<Coord> {
    let odds = &advice.odds.cells;
    let mut likeliest: Vec<Coord> = chart
        .cells_marked(Mark::Unknown)
        .filter(|&at| odds[at] > 0.0)
        .collect();
    likeliest.sort_by(|&one, &other| odds[other].total_cmp(&odds[one]));
    likeliest
}

/// A bar for each of the likeliest cells.
fn draw_likeliest(canvas: &mut Canvas, bars: Rect, chart: &Chart, advice: &Advice) {
    let odds = &advice.odds.cells;
    let likeliest = likeliest_first(chart, advice);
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
