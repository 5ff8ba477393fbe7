//! A chart over text, over sections that stand side by side, as the summary of a review has.

use crate::app::page::{Block, Page, Picture, Section, Text};
use crate::preferences::Role;
use crate::text::joined;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, StyledText, below, rows_for};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::balance;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::{header, header_with};
use ratatui::layout::{Constraint, Direction, Layout, Margin};
use unicode_width::UnicodeWidthStr;

const MAX_BODY: ScreenSize = ScreenSize::new(120, 32);
const MIN_CHART_ROWS: u16 = 4;
const SECTION_ROWS: u16 = 6;

pub fn draw(canvas: &mut Canvas, page: &Page) -> Footer {
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    let mut story: Vec<&Text> = page.body.iter().filter_map(Block::text).collect();
    // A long status would crowd the title out, so it begins the text instead.
    match &page.status {
        Some(status) if status.full.width() > usize::from(sheet.header.width * 2 / 3) => {
            story.insert(0, status);
            header_with(canvas, sheet.header, &page.title, StyledText::default());
        }
        _ => header(canvas, sheet.header, page),
    }
    let story = joined(story.iter().map(|text| &text.full), " ");
    let body = sheet.body;
    let story_rows = rows_for(&story, body.width - 2).max(2);
    let count = page.sections().count();
    let (direction, width, stacked) = if body.width < USUAL_CONTENT_WIDTH {
        (Direction::Vertical, body.width, count as u16)
    } else {
        (Direction::Horizontal, body.width / count.max(1) as u16, 1)
    };
    let tallest = page.sections().map(|it| rows_in_panel(it, width)).max();
    let section_rows = stacked * tallest.unwrap_or(0).max(SECTION_ROWS);
    let rows = (MIN_CHART_ROWS + story_rows + section_rows).max(body.height);
    canvas.scrolling(body, rows, |canvas, whole| {
        let parts = [
            Constraint::Fill(1),
            Constraint::Length(story_rows),
            Constraint::Length(section_rows),
        ];
        let [chart_area, story_area, sections] = Layout::vertical(parts).areas(whole);
        if let Some(Picture::Balance(chart)) = page.pictures().next() {
            let area = below(chart_area, u16::from(chart_area.height > MIN_CHART_ROWS));
            balance::draw(canvas, area.inner(Margin::new(1, 0)), chart);
        }
        canvas.paragraph(story_area.inner(Margin::new(1, 0)), Role::Text, &story);
        let areas = Layout::new(direction, vec![Constraint::Fill(1); count]).split(sections);
        for (section, &area) in page.sections().zip(areas.iter()) {
            let mut rest = canvas.panel(area, &section.title, Focus::Inactive);
            for text in section.texts() {
                rest = canvas.paragraph(rest, text.tone.into(), text.fitting(rest.width));
            }
        }
    });
    Footer::new(sheet.footer, page)
}

fn rows_in_panel(section: &Section, width: u16) -> u16 {
    // A panel has a border on each side, and a blank column within those at its left and right.
    let inside = width.saturating_sub(4);
    let rows = section
        .texts()
        .map(|text| rows_for(text.fitting(inside), inside));
    rows.sum::<u16>() + 2
}
