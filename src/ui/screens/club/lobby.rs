//! A server's lobby and its leaderboards.

use crate::app::{Leaderboard, LobbyView, Target};
use crate::preferences::{Command, Role};
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, Focus, ScreenSize, below, rows_for, top};
use crate::ui::layout::{Sheet, USUAL_CONTENT_WIDTH};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, LEFT_RIGHT, MENU, MOVE, SCROLL, header};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};
use std::ops::Range;

const MAX_BODY: ScreenSize = ScreenSize::new(110, 32);
const DESCRIPTION_ROWS: u16 = 3;

pub fn draw(canvas: &mut Canvas, lobby: &LobbyView) -> Footer {
    let sheet = Sheet::new(canvas.area(), MAX_BODY);
    header(
        canvas,
        sheet.header,
        "Lobby",
        canvas.styled(Role::Accent, &lobby.visitor.name),
    );
    let hints: [Hint; 6] = [
        MOVE,
        (&[Command::Confirm], "choose"),
        (LEFT_RIGHT, "change"),
        (&[Command::Next], "next list"),
        HELP,
        MENU,
    ];
    let footer = Footer::new(sheet.footer, hints).saying(
        Role::Accent,
        lobby.visitor.seek.as_ref().map(words::seeking),
    );
    let body = footer.clear_of_status(sheet.body);
    let sections = [
        Section {
            title: "Play".into(),
            rows: &lobby.play,
            if_empty: "",
        },
        Section {
            title: format!("Games: {}", lobby.game_count),
            rows: &lobby.games,
            if_empty: "No public game is being played.",
        },
        Section {
            title: format!("People: {}", lobby.people_count),
            rows: &lobby.people,
            if_empty: "",
        },
    ];
    if body.width < USUAL_CONTENT_WIDTH {
        draw_tabs(canvas, body, &sections, lobby);
        let open = sections.iter().find(|section| section.is_selected(lobby));
        open.unwrap_or(&sections[0])
            .draw(canvas, below(body, 1), lobby, Some(&lobby.description));
        return footer;
    }
    let [left, right] =
        Layout::horizontal([Constraint::Length(36), Constraint::Fill(1)]).areas(body);
    let [games, people] = Layout::vertical([Constraint::Fill(2), Constraint::Fill(3)]).areas(right);
    sections[0].draw(canvas, left, lobby, Some(&lobby.description));
    sections[1].draw(canvas, games, lobby, None);
    sections[2].draw(canvas, people, lobby, None);
    footer
}

/// One of the lobby's lists.
struct Section<'a> {
    title: String,
    rows: &'a Range<usize>,
    if_empty: &'static str,
}

impl Section<'_> {
    fn is_selected(&self, lobby: &LobbyView) -> bool {
        self.rows.contains(&lobby.form.selected)
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, lobby: &LobbyView, description: Option<&str>) {
        let focus = if self.is_selected(lobby) {
            Focus::Active
        } else {
            Focus::Inactive
        };
        let mut inside = canvas.panel(area, &self.title, focus);
        if let Some(description) = description {
            let rows = rows_for(description, inside.width).max(DESCRIPTION_ROWS);
            let list_rows = inside.height.saturating_sub(rows + 1);
            canvas.paragraph(below(inside, list_rows + 1), Role::Dim, description);
            inside = top(inside, list_rows);
        }
        if self.rows.is_empty() {
            canvas.placeholder(inside, self.if_empty);
        }
        let selected = self.is_selected(lobby).then_some(lobby.form.selected);
        let list = List {
            indices: self.rows.clone(),
            ..List::new(inside, 0, selected)
        };
        list.draw_form(canvas, &lobby.form);
    }
}

/// For a window with room for one list at a time: a button for each.
fn draw_tabs(canvas: &mut Canvas, area: Rect, sections: &[Section; 3], lobby: &LobbyView) {
    let tabs: [Rect; 3] = Layout::horizontal([Constraint::Fill(1); 3]).areas(top(area, 1));
    for (tab, section) in tabs.into_iter().zip(sections) {
        let role = if section.rows.is_empty() {
            Role::Dim
        } else {
            Role::Text
        };
        canvas.line(
            tab,
            canvas.styled(role, &section.title).into_centered_line(),
        );
        if section.is_selected(lobby) {
            canvas.buffer.set_style(tab, canvas.palette.selection());
        }
        if !section.rows.is_empty() {
            canvas
                .hotspots
                .add(tab, Hotspot::Target(Target::Page(section.rows.start)));
        }
    }
}

pub fn leaderboard(canvas: &mut Canvas, board: &Leaderboard) -> Footer {
    let sheet = Sheet::new(canvas.area(), ScreenSize::new(0, MAX_BODY.height));
    header(
        canvas,
        sheet.header,
        "Leaderboard",
        canvas.styled(Role::Text, ""),
    );
    let hints: [Hint; 4] = [(LEFT_RIGHT, "other boards"), SCROLL, HELP, BACK];
    let footer = Footer::new(sheet.footer, hints).saying(
        Role::Dim,
        words::provisional_note(&board.leaders).map(String::from),
    );
    let title = format!("‹ {} ›", words::contest(&board.contest, board.today));
    let inside = canvas.panel(
        footer
            .clear_of_status(sheet.body)
            .centered_horizontally(Constraint::Length(52)),
        &title,
        Focus::Inactive,
    );
    if board.leaders.is_empty() {
        canvas.placeholder(inside, words::NO_LEADERS);
    }
    List::new(inside, board.leaders.len(), Some(board.selected)).draw(
        canvas,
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
    footer
}
