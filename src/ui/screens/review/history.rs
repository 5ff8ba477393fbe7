//! The list of stored games.

use crate::app::GameList;
use crate::game::BattleKind;
use crate::history::Archive;
use crate::preferences::{Command, Role};
use crate::text::{counted, strip_controls};
use crate::ui::canvas::{Canvas, Focus, ScreenSize, StyledText, below};
use crate::ui::layout::{Sheet, USUAL_WINDOW};
use crate::ui::widgets::chrome::{BACK, HELP, Hint, LEFT_RIGHT, MOVE, header};
use crate::ui::widgets::footer::Footer;
use crate::ui::widgets::list::List;
use crate::words;
use jiff::Timestamp;
use ratatui::layout::{Constraint, Layout, Rect};

pub fn draw(
    canvas: &mut Canvas,
    list: GameList,
    archive: Option<&Archive>,
    now: Timestamp,
) -> Footer {
    let games = GameList::games(archive);
    let selected = list.selected_among(games.len());
    let is_tabled = canvas.area().width >= USUAL_WINDOW.width;
    let pitch = if is_tabled { 1 } else { 2 };
    let sheet = Sheet::new(
        canvas.area(),
        ScreenSize::new(100, (games.len().min(40) as u16 * pitch + 3).max(21)),
    );
    header(
        canvas,
        sheet.header,
        "Games",
        canvas.styled(Role::Text, counted(games.len(), "game")),
    );
    let inside = canvas.panel(sheet.body, "", Focus::Inactive);
    let problems = archive.map_or(&[][..], |archive| &archive.problems);
    let problem = problems.first().map(|first| {
        format!(
            "{} left untouched. {}",
            counted(problems.len(), "unreadable file"),
            strip_controls(first)
        )
    });
    if games.is_empty() {
        let text = if archive.is_some() {
            "No games yet. Every game that you play is kept here."
        } else {
            "Reading your games."
        };
        canvas.placeholder(inside, text);
        return Footer::new(sheet.footer, [HELP, BACK]).saying(Role::Bad, problem);
    }
    if is_tabled {
        let titles = ["Begun", "Against", "Rules", "Shots", "Result"];
        columns(
            canvas,
            inside,
            titles.map(|title| canvas.styled(Role::Dim, title)),
        );
    }
    let area = below(inside, u16::from(is_tabled));
    let rows = List {
        pitch,
        entry_rows: pitch,
        ..List::new(area, games.len(), Some(selected))
    };
    rows.draw(canvas, |canvas, row, index| {
        let game = games[index];
        let (role, result) = match game.won {
            Some(first) if game.shares_keyboard() => (
                Role::Text,
                format!("{} won", game.names[usize::from(!first)]),
            ),
            Some(is_sunk) if game.kind() == BattleKind::Hunt => match is_sunk {
                true => (Role::Good, "Sunk".into()),
                false => (Role::Bad, "Given up".into()),
            },
            Some(true) => (Role::Good, "Won".into()),
            Some(false) => (Role::Bad, "Lost".into()),
            None if game.is_decided => (Role::Dim, "Not verified".into()),
            None if game.unfinished => (Role::Accent, "Unfinished".into()),
            None => (Role::Dim, "Abandoned".into()),
        };
        let remark = if game.is_practice() {
            ", practice"
        } else if game.assisted {
            ", assisted"
        } else {
            ""
        };
        let cells = [
            canvas.styled(Role::Text, words::ago(game.started, now)),
            canvas.styled(Role::Text, words::players(game)),
            canvas.styled(Role::Text, &game.rules),
            canvas.styled(Role::Text, game.shots.to_string()),
            canvas.styled(role, result + remark),
        ];
        if is_tabled {
            return columns(canvas, row, cells);
        }
        let [begun, players, rules, _, result] = cells;
        canvas.pair(row, players, result);
        let details = format!("{rules}, {}", counted(game.shots, "shot"));
        canvas.pair(
            below(row, 1),
            canvas.styled(Role::Dim, details),
            canvas.styled(Role::Dim, begun.content),
        );
    });
    let is_finished = games.get(selected).is_some_and(|game| !game.unfinished);
    let mut hints: Vec<Hint> = vec![MOVE, (LEFT_RIGHT, "leap")];
    if is_finished {
        hints.push((&[Command::Confirm], "replay"));
        hints.push((&[Command::Review], "review"));
    } else {
        hints.push((&[Command::Confirm], "open"));
    }
    hints.push((&[Command::Discard], "delete"));
    hints.extend([HELP, BACK]);
    Footer::new(sheet.footer, hints).saying(Role::Bad, problem)
}

fn columns(canvas: &mut Canvas, row: Rect, cells: [StyledText; 5]) {
    let widths = [
        Constraint::Length(14),
        Constraint::Fill(7),
        Constraint::Fill(5),
        Constraint::Length(5),
        Constraint::Fill(8),
    ];
    let areas: [Rect; 5] = Layout::horizontal(widths).spacing(1).areas(row);
    for (area, cell) in areas.into_iter().zip(cells) {
        canvas.line(area, cell);
    }
}
