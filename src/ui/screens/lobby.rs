//! A server's lobby and its leaderboards.

use super::title::draw_row;
use crate::app::{Leaderboard, LobbyView};
use crate::preferences::{Command, Role};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, top};
use crate::ui::chrome::{BACK, Footer, HELP, Hint, LEFT_RIGHT, MENU, UP_DOWN, header};
use crate::ui::layout::Sheet;
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};
use std::ops::Range;

const MAX_BODY: ScreenSize = ScreenSize::new(110, 32);
const DESCRIPTION_ROWS: u16 = 5;

pub fn draw(canvas: &mut Canvas, lobby: &LobbyView) -> Footer {
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    header(
        canvas,
        sheet.header,
        "Lobby",
        canvas.styled(Role::Accent, &lobby.visitor.name),
    );
    let [left, right] =
        Layout::horizontal([Constraint::Length(36), Constraint::Fill(1)]).areas(sheet.body);
    let [games, people] = Layout::vertical([Constraint::Fill(2), Constraint::Fill(3)]).areas(right);

    let inside = section(canvas, left, "Play", &lobby.play, lobby);
    let list = top(inside, inside.height - DESCRIPTION_ROWS);
    draw_rows(canvas, list, &lobby.play, lobby);
    canvas.paragraph(
        below(inside, list.height + 1),
        Role::Dim,
        &lobby.description,
    );

    let inside = section(
        canvas,
        games,
        &format!("Games: {}", lobby.game_count),
        &lobby.games,
        lobby,
    );
    draw_rows(canvas, inside, &lobby.games, lobby);
    if lobby.games.is_empty() {
        canvas.placeholder(inside, "No public game is being played.");
    }
    let inside = section(
        canvas,
        people,
        &format!("People: {}", lobby.people_count),
        &lobby.people,
        lobby,
    );
    draw_rows(canvas, inside, &lobby.people, lobby);

    let hints: [Hint; 6] = [
        (UP_DOWN, "move"),
        (&[Command::Confirm], "choose"),
        (LEFT_RIGHT, "rules"),
        (&[Command::Next], "next list"),
        HELP,
        MENU,
    ];
    Footer::new(sheet.footer, hints).saying(
        Role::Accent,
        lobby.visitor.seek.as_ref().map(words::seeking),
    )
}

fn section(
    canvas: &mut Canvas,
    area: Rect,
    title: &str,
    rows: &Range<usize>,
    lobby: &LobbyView,
) -> Rect {
    let focus = if rows.contains(&lobby.form.selected) {
        Focus::Active
    } else {
        Focus::Inactive
    };
    canvas.panel(area, title, focus)
}

fn draw_rows(canvas: &mut Canvas, area: Rect, rows: &Range<usize>, lobby: &LobbyView) {
    let selected = Some(lobby.form.selected).filter(|it| rows.contains(it));
    canvas.spaced_list(area, 1, rows.clone(), selected, |canvas, row, index| {
        draw_row(
            canvas,
            row,
            &lobby.form.rows[index],
            Some(index) == selected,
        );
    });
}

pub fn leaderboard(canvas: &mut Canvas, board: &Leaderboard) -> Footer {
    let sheet = Sheet::new(canvas.area(), ScreenSize::new(0, MAX_BODY.height));
    header(
        canvas,
        sheet.header,
        "Leaderboard",
        canvas.styled(Role::Text, ""),
    );
    let title = format!("‹ {} ›", words::contest(&board.contest));
    let inside = canvas.panel(
        sheet.body.centered_horizontally(Constraint::Length(52)),
        &title,
        Focus::Inactive,
    );
    if board.leaders.is_empty() {
        canvas.placeholder(inside, words::NO_LEADERS);
    }
    canvas.list(
        inside,
        board.leaders.len(),
        Some(board.selected),
        |canvas, row, index| {
            let leader = &board.leaders[index];
            let name = canvas.styled(Role::Text, format!("{:>3}  {}", leader.place, leader.name));
            canvas.pair(
                row,
                name,
                canvas.styled(Role::Text, words::score(leader.score)),
            );
        },
    );
    Footer::new(
        sheet.footer,
        [
            (LEFT_RIGHT, "other boards"),
            (UP_DOWN, "scroll"),
            HELP,
            BACK,
        ],
    )
    .saying(
        Role::Dim,
        words::provisional_note(&board.leaders).map(String::from),
    )
}
