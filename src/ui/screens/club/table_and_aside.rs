//! A table, with a link to share, text and a live game beside it, as a tournament has.

use super::live_game;
use crate::app::page::{Page, Picture, Text};
use crate::club::QrCode;
use crate::model::View;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, indented, leftmost, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH, off_the_edges};
use crate::ui::screens::sheets;
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::ui::widgets::{data_table, qr_code};
use ratatui::layout::Rect;

const MAX_BODY: ScreenSize = ScreenSize::new(200, 56);
const LEAST_TABLE: ScreenSize = ScreenSize::new(24, 8);
const LEAST_TEXT_BESIDE_CODE: u16 = 24;

/// What stands beside the table. A live game takes the place of all text but the link.
struct Aside<'a> {
    game: Option<&'a View>,
    texts: Vec<&'a Text>,
    qr_code: Option<&'a QrCode>,
}

pub fn draw(canvas: &mut Canvas, page: &Page) -> Option<Footer> {
    let table = page.tables().next()?;
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    header(canvas, sheet.header, page);
    let footer = Footer::new(sheet.footer, page).saying(sheets::description(table).as_ref());
    let body = footer.clear_of_message(sheet.body);
    let aside = Aside::of(page);
    let area = if body.width < USUAL_CONTENT_WIDTH {
        aside.draw_under(canvas, body)
    } else {
        aside.draw_beside(canvas, body)
    };
    let inside = canvas.panel(area, &table.title, Focus::Inactive);
    data_table::draw(canvas, inside, table);
    Some(footer)
}

impl<'a> Aside<'a> {
    fn of(page: &'a Page) -> Self {
        let game = page.pictures().find_map(|picture| match picture {
            Picture::LiveGame(view) => Some(*view),
            _ => None,
        });
        let texts = match game {
            Some(_) => page.share().map(|share| &share.text).into_iter().collect(),
            None => page.texts().collect(),
        };
        Self {
            game,
            texts,
            qr_code: page.share().and_then(|share| share.qr_code),
        }
    }

    fn text_rows(&self, width: u16) -> u16 {
        self.texts
            .iter()
            .map(|text| rows_for(&text.full, width))
            .sum()
    }

    /// Gives the part of `body` that is left for the table.
    fn draw_under(&self, canvas: &mut Canvas, body: Rect) -> Rect {
        let text_area = off_the_edges(body, canvas.area());
        let rows = match self.game {
            Some(view) => live_game::rows_when_small(view, text_area.width),
            None => self.text_rows(text_area.width),
        };
        if rows > body.height.saturating_sub(LEAST_TABLE.height) {
            return body;
        }
        let area = below(text_area, body.height - rows);
        match self.game {
            Some(view) => live_game::draw(canvas, area, view),
            None => self.draw_texts(canvas, area),
        }
        top(body, body.height - rows)
    }

    /// Gives the part of `body` that is left for the table.
    fn draw_beside(&self, canvas: &mut Canvas, body: Rect) -> Rect {
        let table_width = (body.width / 3).clamp(data_table::FULL_WIDTH + 4, 52);
        let rest = indented(body, table_width + 1);
        let Some(view) = self.game else {
            self.draw_code_and_texts(canvas, rest);
            return leftmost(body, table_width);
        };
        let code = self
            .qr_code
            .and_then(|code| qr_code::size(canvas, code))
            .unwrap_or(ScreenSize::ZERO);
        let link_rows = code.height.max(self.text_rows(rest.width));
        let has_room_beside_code =
            code.width == 0 || rest.width >= code.width + 2 + LEAST_TEXT_BESIDE_CODE;
        if has_room_beside_code
            && rest.height >= link_rows + live_game::rows_when_small(view, rest.width)
        {
            live_game::draw(canvas, top(rest, rest.height - link_rows), view);
            self.draw_code_and_texts(canvas, below(rest, rest.height - link_rows));
            return leftmost(body, table_width);
        }
        // The window is too low for the code under the game, so each of the three gets a column.
        let spare = body.width.saturating_sub(code.width + 2);
        let table_width = (spare * 2 / 5).clamp(LEAST_TABLE.width, table_width);
        let game = leftmost(
            indented(body, table_width + 1),
            spare.saturating_sub(table_width),
        );
        live_game::draw(canvas, game, view);
        self.draw_code_and_texts(
            canvas,
            indented(body, body.width.saturating_sub(code.width)),
        );
        leftmost(body, table_width)
    }

    fn draw_code_and_texts(&self, canvas: &mut Canvas, mut area: Rect) {
        if let Some(code) = self.qr_code {
            let first_rows = self
                .texts
                .first()
                .map_or(0, |text| rows_for(&text.full, area.width));
            area = qr_code::draw_if_room(
                canvas,
                area,
                code,
                ScreenSize::new(LEAST_TEXT_BESIDE_CODE, first_rows),
            );
        }
        self.draw_texts(canvas, area);
    }

    /// Leaves out any text that has no room to be shown whole.
    fn draw_texts(&self, canvas: &mut Canvas, mut area: Rect) {
        for text in &self.texts {
            if rows_for(&text.full, area.width) <= area.height {
                area = canvas.text(area, text);
            }
        }
    }
}
