//! Panels of figures and charts, in rows where the window is wide, as the statistics are.

use crate::app::page::{Block, Page, Picture, Section};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, leftmost, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::data_table;
use crate::ui::widgets::figures::{bar_chart, heat_map};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Rect};

const CHART_ROWS: u16 = 6;

pub fn draw(canvas: &mut Canvas, page: &Page) -> Footer {
    let window = canvas.area();
    let zoom = (window.width / 60).min(window.height / 22).clamp(1, 2);
    let sheet = Sheet::new(window, ScreenSize::new(38 + 40 * zoom, 26 + 14 * zoom));
    header(canvas, sheet.header, page);
    // The last column is for the arrows that say there is more.
    let body = leftmost(sheet.body, sheet.body.width - 1);
    let most_in_a_band = if body.width < USUAL_CONTENT_WIDTH {
        1
    } else {
        usize::MAX
    };
    let bands: Vec<&[Block]> = page
        .sections()
        .flat_map(|band| band.body.chunks(most_in_a_band))
        .collect();
    let heights: Vec<u16> = bands
        .iter()
        .map(|band| band_rows(band, body, zoom))
        .collect();
    canvas.scrolling(body, heights.iter().sum(), |canvas, mut rest| {
        for (band, &rows) in bands.iter().zip(&heights) {
            for (panel, area) in band.iter().zip(places(band, top(rest, rows), zoom)) {
                draw_panel(canvas, area, panel);
            }
            rest = below(rest, rows);
        }
    });
    Footer::new(sheet.footer, page)
}

fn places(band: &[Block], area: Rect, zoom: u16) -> Vec<Rect> {
    let width = |panel: &Block| match panel {
        Block::Picture(Picture::HeatMap(..)) if band.len() > 1 => Length(20 * zoom + 2),
        Block::Picture(Picture::HeatMap(..)) => Length(32),
        _ => Fill(1),
    };
    Layout::horizontal(band.iter().map(width))
        .flex(Flex::Center)
        .split(area)
        .to_vec()
}

fn band_rows(band: &[Block], body: Rect, zoom: u16) -> u16 {
    let rows = |(panel, area): (&Block, Rect)| match panel {
        Block::Section(section) => {
            2 + section
                .body
                .iter()
                .map(|it| rows_in_panel(it, area.width - 4))
                .sum::<u16>()
        }
        Block::Picture(Picture::HeatMap(..)) => 10 * zoom + 3,
        _ => CHART_ROWS,
    };
    band.iter()
        .zip(places(band, body, zoom))
        .map(rows)
        .max()
        .unwrap_or(0)
}

/// A text has a blank row over it.
fn rows_in_panel(block: &Block, width: u16) -> u16 {
    match block {
        Block::Table(table) => table.row_count as u16,
        Block::Text(text) => 1 + rows_for(&text.full, width),
        _ => 0,
    }
}

fn draw_panel(canvas: &mut Canvas, area: Rect, panel: &Block) {
    match panel {
        Block::Section(section) => draw_section(canvas, area, section),
        Block::Picture(Picture::HeatMap(title, shares)) => heat_map(canvas, area, title, shares),
        Block::Picture(Picture::Bars {
            title,
            values,
            if_empty,
        }) => bar_chart(canvas, area, title, values, if_empty),
        _ => {}
    }
}

fn draw_section(canvas: &mut Canvas, area: Rect, section: &Section) {
    let mut rest = canvas.panel(area, &section.title, Focus::Inactive);
    for block in &section.body {
        let area = top(rest, rows_in_panel(block, rest.width));
        if let Block::Table(table) = block {
            data_table::draw(canvas, area, table);
        } else if let Block::Text(text) = block {
            canvas.text(below(area, 1), text);
        }
        rest = below(rest, area.height);
    }
}
