//! A result: a few words in large letters, over a panel of text and pictures.

use crate::app::page::{Block, Character, Page, Picture};
use crate::history::Stars;
use crate::preferences::Role;
use crate::ui::art::sprite::Sprite;
use crate::ui::art::{sea_chart, sunset};
use crate::ui::canvas::{Canvas, Focus, RealCursor, below, fitting, rows_for, top};
use crate::ui::layout::over_footer;
use crate::ui::screens::menu::footer_under;
use crate::ui::widgets::character::{self, Face};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::{balance, calendar};
use ratatui::layout::{Position, Rect};

/// The panel covers the ship's stern rather than be narrower than this.
const MIN_PANEL_WIDTH: u16 = 46;
const MIN_PANEL_WIDTH_BESIDE_WORD: u16 = 40;
const USUAL_PANEL_ROWS: u16 = 24;
const STAR_ROWS: u16 = 4;
/// A chart's rows include its title and its axis.
const MIN_CHART_ROWS: u16 = 6;
const MAX_CHART_ROWS: u16 = 8;

pub fn draw(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    let (Block::Picture(Picture::Sunset(scene)), blocks) = page.body.split_first()? else {
        return None;
    };
    let room = sunset::draw(canvas, over_footer(canvas.area()), scene, scene.panel_rows);
    let footer = Footer::new(footer_under(canvas.area(), room), page);
    draw_panel(canvas, footer.clear_of_message(room), &page.title, blocks);
    Some(footer)
}

/// What the panel lays out as one piece.
enum Part<'a> {
    Block(&'a Block<'a>),
    /// A face, and beside it some texts over the character's line.
    Character(Face, &'a [Block<'a>], &'a Character),
}

impl<'a> Part<'a> {
    /// A portrait has the texts that come before it at its side. A face in symbols has only its line.
    fn all(blocks: &'a [Block], face: Face) -> Vec<Self> {
        let mut parts: Vec<Self> = Vec::new();
        for (index, block) in blocks.iter().enumerate() {
            match block {
                Block::Picture(Picture::Character(character)) if face.is_painted() => {
                    parts = vec![Self::Character(face, &blocks[..index], character)];
                }
                Block::Picture(Picture::Character(character)) => {
                    parts.push(Self::Character(face, &[], character));
                }
                _ => parts.push(Self::Block(block)),
            }
        }
        parts
    }

    fn is_chart(&self) -> bool {
        matches!(self, Self::Block(Block::Picture(Picture::Balance(_))))
    }

    fn least_rows(&self, width: u16) -> u16 {
        match *self {
            Self::Block(block) => least_rows(block, width),
            Self::Character(face, texts, character) => {
                let beside = width.saturating_sub(face.size().width + 1);
                let line_rows =
                    character::quoted_line(character).map_or(0, |line| rows_for(&line, beside));
                let text_rows: u16 = texts.iter().map(|it| least_rows(it, beside)).sum();
                face.size()
                    .height
                    .max(text_rows + text_rows.min(1) + line_rows)
            }
        }
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect) {
        match *self {
            Self::Block(block) => draw_block(canvas, area, block),
            Self::Character(face, texts, character) => {
                let mut beside = face.draw(canvas, area, character);
                for text in texts.iter().filter_map(Block::text) {
                    beside = canvas.text(beside, text);
                }
                character::draw_line(
                    canvas,
                    below(beside, u16::from(!texts.is_empty())),
                    character,
                );
            }
        }
    }
}

fn draw_panel(canvas: &mut Canvas, room: Rect, title: &str, blocks: &[Block]) {
    let least_width = if room.y > 0 {
        MIN_PANEL_WIDTH
    } else {
        MIN_PANEL_WIDTH_BESIDE_WORD
    };
    let width = room.width.max(least_width).min(canvas.area().width);
    let room = Rect {
        width,
        ..below(room, room.height.saturating_sub(USUAL_PANEL_ROWS) / 3)
    };
    let packed_rows =
        |parts: &[Part]| -> u16 { parts.iter().map(|part| part.least_rows(width - 4)).sum() };
    let inside_rows = room.height.saturating_sub(2);
    // The chart is in the review too, so it is the first to go. The portrait is the next.
    let parts_with = |face: Face| {
        let mut parts = Part::all(blocks, face);
        if packed_rows(&parts) > inside_rows {
            parts.retain(|part| !part.is_chart());
        }
        parts
    };
    let may_paint = canvas.palette.shades() && width >= MIN_PANEL_WIDTH;
    let painted = may_paint.then(|| parts_with(Face::Portrait));
    let parts = painted
        .filter(|parts| packed_rows(parts) <= inside_rows)
        .unwrap_or_else(|| parts_with(Face::Symbols));
    let packed = packed_rows(&parts);
    let gaps = parts.len().saturating_sub(1) as u16;
    let gap = u16::from(packed + gaps <= inside_rows);
    let spare_rows = inside_rows.saturating_sub(packed + gap * gaps);
    let growth = if parts.iter().any(Part::is_chart) {
        spare_rows.min(MAX_CHART_ROWS - MIN_CHART_ROWS) & !1
    } else {
        0
    };
    let rows = packed + gap * gaps + growth;

    let (first_part, other_parts) = title.split_once(" · ").unwrap_or((title, title));
    let title = fitting([title, other_parts, first_part], width - 4);
    let inside = canvas.panel(top(room, rows + 2), &title, Focus::Inactive);
    canvas.cursor = RealCursor::Hidden(inside.as_position());
    canvas.scrolling(inside, rows, |canvas, mut rest| {
        for part in &parts {
            let growth = if part.is_chart() { growth } else { 0 };
            let area = top(rest, part.least_rows(rest.width) + growth);
            part.draw(canvas, area);
            rest = below(rest, area.height + gap);
        }
    });
}

fn least_rows(block: &Block, width: u16) -> u16 {
    match block {
        Block::Text(text) => rows_for(&text.full, width),
        Block::Picture(Picture::Balance(_)) => MIN_CHART_ROWS,
        Block::Picture(Picture::Stars(_, goals)) => STAR_ROWS + goals.len() as u16,
        Block::Picture(Picture::Calendar(..)) => calendar::ROWS,
        _ => 0,
    }
}

fn draw_block(canvas: &mut Canvas, area: Rect, block: &Block) {
    match block {
        Block::Text(text) => {
            canvas.text(area, text);
        }
        Block::Picture(Picture::Balance(chart)) => balance::draw(canvas, area, chart),
        Block::Picture(Picture::Stars(stars, goals)) => draw_stars(canvas, area, *stars, goals),
        Block::Picture(Picture::Calendar(dailies, chosen)) => {
            calendar::draw(canvas, area, dailies, *chosen)
        }
        _ => {}
    }
}

fn draw_stars(canvas: &mut Canvas, area: Rect, stars: Stars, goals: &[String; 3]) {
    let picture = Sprite::named("star", 1);
    let pitch = picture.width() as u16 + 3;
    let left = area.x + (area.width + 3).saturating_sub(3 * pitch) / 2;
    for ((index, is_earned), goal) in (0..).zip(stars.0).zip(goals) {
        let role = if is_earned {
            Role::Accent
        } else {
            Role::Border
        };
        // Without colour, a star that is not earned would look like one that is.
        if is_earned || !canvas.palette.is_mono() {
            picture.stencil(canvas, Position::new(left + index * pitch, area.y), role);
        }
        let role = if is_earned { Role::Text } else { Role::Dim };
        let line = sea_chart::star(canvas, is_earned) + canvas.styled(role, format!(" {goal}"));
        canvas.line(below(area, STAR_ROWS + index), line);
    }
}
