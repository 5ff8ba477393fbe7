//! Text with a link to share, beside or under its QR code.

use crate::app::page::{Page, Text};
use crate::ui::canvas::{Canvas, ScreenSize};
use crate::ui::layout::{Sheet, is_narrow, off_the_edges};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::header::header;
use crate::ui::widgets::qr_code;

const WIDE_BODY: ScreenSize = ScreenSize::new(76, 21);
const NARROW_BODY: ScreenSize = ScreenSize::new(0, 34);
const LEAST_TEXT: ScreenSize = ScreenSize::new(30, 8);

pub fn draw(canvas: &mut Canvas, page: &Page) -> Footer {
    let window = canvas.area();
    let body = if is_narrow(window) {
        NARROW_BODY
    } else {
        WIDE_BODY
    };
    let sheet = Sheet::new(window, body);
    header(canvas, sheet.header, page);
    let mut area = off_the_edges(sheet.body, window);
    if let Some(code) = page.share().and_then(|share| share.qr_code) {
        area = qr_code::draw_if_room(canvas, area, code, LEAST_TEXT);
    }
    canvas.scrolling_paragraphs(area, &page.texts().collect::<Vec<&Text>>());
    Footer::new(sheet.footer, page)
}
