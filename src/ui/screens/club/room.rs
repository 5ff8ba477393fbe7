//! Waiting in a room: the link for a friend, and its QR code.

use crate::club::Visitor;
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, ScreenSize, fitting};
use crate::ui::layout::{Sheet, is_narrow, off_the_edges};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, header};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::qr_code;
use crate::words;
use jiff::Timestamp;

const WIDE_BODY: ScreenSize = ScreenSize::new(76, 21);
const NARROW_BODY: ScreenSize = ScreenSize::new(0, 34);
const LEAST_TEXT: ScreenSize = ScreenSize::new(30, 8);

pub fn draw(canvas: &mut Canvas, visitor: &Visitor, time: Timestamp) -> Footer {
    let window = canvas.area();
    let sheet = Sheet::new(
        window,
        if is_narrow(window) {
            NARROW_BODY
        } else {
            WIDE_BODY
        },
    );
    let invitation = visitor.invitation.as_ref();
    let name = &visitor.name;
    let status = invitation.map_or(name.clone(), |invitation| {
        let conditions = words::conditions(&invitation.conditions);
        let wordings = [format!("{conditions} · {name}"), conditions, name.clone()];
        fitting(wordings, sheet.header.width)
    });
    header(
        canvas,
        sheet.header,
        "Play a friend",
        canvas.styled(Role::Accent, status),
    );
    let mut area = off_the_edges(sheet.body, window);
    let Some(invitation) = invitation else {
        canvas.paragraph(area, Role::Dim, words::NO_INVITATION);
        return Footer::new(sheet.footer, [HELP, BACK]);
    };
    let mut hints: Vec<Hint> = vec![
        (&[Command::Right], "clock"),
        (&[Command::Discard], "cancel"),
        HELP,
        BACK,
    ];
    let mut paragraphs: Vec<(Role, &str)> = Vec::new();
    if let Some(link) = &invitation.link {
        hints.insert(0, (&[Command::Confirm], "share the link"));
        paragraphs.extend([
            (Role::Text, words::SEND_LINK),
            (Role::Accent, &link.address),
        ]);
        paragraphs.extend((!link.is_shared).then_some((Role::Bad, words::LINK_IS_LOCAL)));
        if let Some(code) = &link.qr_code {
            area = qr_code::draw_if_room(canvas, area, code, LEAST_TEXT);
        }
    }
    let state = words::invitation_state(invitation, time);
    paragraphs.push((Role::Text, &state));
    paragraphs.extend((!visitor.is_guest).then_some((Role::Dim, words::INVITATION_STAYS)));
    canvas.scrolling_paragraphs(area, &paragraphs);
    Footer::new(sheet.footer, hints)
}
