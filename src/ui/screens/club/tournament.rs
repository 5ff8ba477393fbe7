//! A tournament: its standings, the link that joins it, and its best live game.

use super::featured_game;
use crate::app::{NextStep, TournamentPage};
use crate::club::{PlayerState, Standing, TournamentPhase, TournamentSheet, Visitor, WebLink};
use crate::preferences::{Command, Role};
use crate::text::padded;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, indented, leftmost, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH, off_the_edges};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, MOVE, header};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
use crate::ui::widgets::qr_code;
use crate::words;
use jiff::Timestamp;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

const MAX_BODY: ScreenSize = ScreenSize::new(200, 56);
const LEAST_STANDINGS: ScreenSize = ScreenSize::new(24, 8);
/// With this much inside their panel, the standings have every column.
const FULL_ROW_WIDTH: u16 = 34;
const LEAST_TEXT_BESIDE_CODE: u16 = 24;

pub fn draw(
    canvas: &mut Canvas,
    page: &TournamentPage,
    visitor: &Visitor,
    time: Timestamp,
) -> Footer {
    let window = canvas.area();
    let bands = Sheet::new(window, MAX_BODY);
    let clock = page
        .sheet
        .as_ref()
        .map(|sheet| words::tournament_clock(sheet, time));
    header(
        canvas,
        bands.header,
        &page.name,
        canvas.styled(Role::Accent, clock.unwrap_or_default()),
    );
    let footer = Footer::new(bands.footer, hints(page, visitor));
    let Some(sheet) = &page.sheet else {
        return footer;
    };
    let footer = footer
        .saying(Role::Accent, waiting_status(page, sheet, visitor))
        .saying(Role::Good, words::tournament_winners(sheet))
        .saying(Role::Text, words::league_played_out(sheet))
        .saying(
            Role::Text,
            page.selected_standing().and_then(words::still_to_play),
        );
    let body = footer.clear_of_status(bands.body);
    // Once it has started, a player has more use for the room than for the link.
    let wants_link = match sheet.phase {
        TournamentPhase::Gathering => true,
        TournamentPhase::Running => sheet.standing_of(&visitor.name).is_none(),
        TournamentPhase::Finishing | TournamentPhase::Over => false,
    };
    let link = sheet.link.as_ref().filter(|_| wants_link);
    let standings = if body.width < USUAL_CONTENT_WIDTH {
        draw_under_standings(canvas, body, sheet, link)
    } else {
        draw_beside_standings(canvas, body, sheet, link)
    };
    draw_standings(canvas, standings, sheet, page.selected);
    footer
}

fn hints(page: &TournamentPage, visitor: &Visitor) -> Vec<Hint> {
    let mut hints: Vec<Hint> = match page.step_on_enter(visitor) {
        Some(NextStep::Join) => vec![
            (&[Command::Confirm], "join"),
            (&[Command::Select], "choices"),
        ],
        Some(NextStep::Play) => vec![
            (&[Command::Confirm], "play"),
            (&[Command::Select], "choices"),
        ],
        Some(NextStep::PlayPart) => vec![
            (&[Command::Confirm], "play your part"),
            (&[Command::Select], "choices"),
        ],
        None => vec![(&[Command::Confirm], "choices")],
    };
    hints.extend([MOVE, (&[Command::Review], "results"), HELP, BACK]);
    hints
}

fn waiting_status(
    page: &TournamentPage,
    sheet: &TournamentSheet,
    visitor: &Visitor,
) -> Option<String> {
    let seek = visitor.seek.as_ref().filter(|_| page.is_waiting(visitor))?;
    Some(match sheet.phase {
        TournamentPhase::Gathering => words::WAITING_FOR_THE_START.into(),
        _ => words::seeking(seek),
    })
}

/// Gives the part of `body` that is left for the standings, as does [`draw_beside_standings`].
fn draw_under_standings(
    canvas: &mut Canvas,
    body: Rect,
    sheet: &TournamentSheet,
    link: Option<&WebLink>,
) -> Rect {
    let text_area = off_the_edges(body, canvas.area());
    let spare_rows = body.height.saturating_sub(LEAST_STANDINGS.height);
    let rows = match &sheet.featured_game {
        Some(view) => featured_game::rows_when_small(view, text_area.width),
        None => introduction(sheet, link)
            .iter()
            .map(|(_, text)| rows_for(text, text_area.width))
            .sum(),
    };
    if rows > spare_rows {
        return body;
    }
    let area = below(text_area, body.height - rows);
    match &sheet.featured_game {
        Some(view) => featured_game::draw(canvas, area, view),
        None => draw_paragraphs(canvas, area, &introduction(sheet, link)),
    }
    top(body, body.height - rows)
}

fn draw_beside_standings(
    canvas: &mut Canvas,
    body: Rect,
    sheet: &TournamentSheet,
    link: Option<&WebLink>,
) -> Rect {
    let standings_width = (body.width / 3).clamp(FULL_ROW_WIDTH + 4, 52);
    let rest = indented(body, standings_width + 1);
    let code_size = link.and_then(|link| qr_code::size(canvas, link.qr_code.as_ref()?));
    let Some(view) = &sheet.featured_game else {
        draw_invitation(canvas, rest, link, &introduction(sheet, link));
        return leftmost(body, standings_width);
    };
    let address: Vec<(Role, String)> = link
        .map(|link| (Role::Accent, words::joining_link(link)))
        .into_iter()
        .collect();
    let code = code_size.unwrap_or(ScreenSize::ZERO);
    let link_rows = code.height.max(
        address
            .iter()
            .map(|(_, text)| rows_for(text, rest.width))
            .sum(),
    );
    let has_room_beside_code =
        code.width == 0 || rest.width >= code.width + 2 + LEAST_TEXT_BESIDE_CODE;
    if has_room_beside_code
        && rest.height >= link_rows + featured_game::rows_when_small(view, rest.width)
    {
        featured_game::draw(canvas, top(rest, rest.height - link_rows), view);
        draw_invitation(canvas, below(rest, rest.height - link_rows), link, &address);
        return leftmost(body, standings_width);
    }
    // Too low for the code under the game, so each of the three gets a column.
    let spare = body.width.saturating_sub(code.width + 2);
    let standings_width = (spare * 2 / 5).clamp(LEAST_STANDINGS.width, standings_width);
    let game = leftmost(
        indented(body, standings_width + 1),
        spare.saturating_sub(standings_width),
    );
    featured_game::draw(canvas, game, view);
    draw_invitation(
        canvas,
        indented(body, body.width.saturating_sub(code.width)),
        link,
        &address,
    );
    leftmost(body, standings_width)
}

/// The link and the plan.
fn introduction(sheet: &TournamentSheet, link: Option<&WebLink>) -> Vec<(Role, String)> {
    let mut paragraphs: Vec<(Role, String)> = Vec::new();
    paragraphs.extend(link.map(|link| (Role::Accent, words::joining_link(link))));
    paragraphs.push((Role::Text, words::tournament_plan(sheet)));
    paragraphs
}

/// The QR code, with as many of the paragraphs as there is room for beside or under it.
fn draw_invitation(
    canvas: &mut Canvas,
    mut area: Rect,
    link: Option<&WebLink>,
    paragraphs: &[(Role, String)],
) {
    if let Some(code) = link.and_then(|link| link.qr_code.as_ref()) {
        let first_rows = paragraphs
            .first()
            .map_or(0, |(_, text)| rows_for(text, area.width));
        area = qr_code::draw_if_room(
            canvas,
            area,
            code,
            ScreenSize::new(LEAST_TEXT_BESIDE_CODE, first_rows),
        );
    }
    draw_paragraphs(canvas, area, paragraphs);
}

fn draw_paragraphs(canvas: &mut Canvas, mut area: Rect, paragraphs: &[(Role, String)]) {
    for (role, text) in paragraphs {
        if rows_for(text, area.width) <= area.height {
            area = canvas.paragraph(area, *role, text);
        }
    }
}

fn draw_standings(
    canvas: &mut Canvas,
    area: Rect,
    sheet: &TournamentSheet,
    selected: Option<usize>,
) {
    let mut inside = canvas.panel(area, "Standings", Focus::Inactive);
    let count = sheet.standings.len();
    if count == 0 {
        return canvas.placeholder(inside, words::NO_ENTRANTS);
    }
    let note_rows = rows_for(words::TIE_BREAKS, inside.width);
    if usize::from(inside.height) > count + usize::from(note_rows) + 1 {
        canvas.paragraph(
            below(inside, inside.height - note_rows),
            Role::Dim,
            words::TIE_BREAKS,
        );
        inside.height -= note_rows;
    }
    let is_full = inside.width >= FULL_ROW_WIDTH;
    let heading = if is_full {
        "Won-lost  Points"
    } else {
        "Points"
    };
    canvas.line(
        inside,
        canvas.styled(Role::Dim, heading).into_right_aligned_line(),
    );
    List::new(below(inside, 1), count, selected).draw(canvas, |canvas, row, index| {
        draw_standing(canvas, row, &sheet.standings[index], is_full);
    });
}

fn draw_standing(canvas: &mut Canvas, row: Rect, standing: &Standing, is_full: bool) {
    let role = match standing.state {
        PlayerState::Left => Role::Dim,
        _ if standing.place == 1 && standing.wins > 0 => Role::Accent,
        _ => Role::Text,
    };
    let name = canvas.styled(
        role,
        format!("{:>2} {}", standing.place, words::entrant(standing)),
    );
    let points = canvas
        .styled(role, format!("{:>2}", standing.points))
        .bold();
    if !is_full {
        return canvas.pair(row, name, points);
    }
    let record = format!(
        "{:>2}-{}",
        standing.wins,
        padded(&standing.losses.to_string(), 2)
    );
    let with_state = format!("{} {record} ", words::player_state(standing.state));
    let fits = name.width() + with_state.len() + 3 <= row.width.into();
    let details = if fits {
        with_state
    } else {
        format!("{record} ")
    };
    canvas.pair(row, name, canvas.styled(Role::Dim, details) + points);
}
