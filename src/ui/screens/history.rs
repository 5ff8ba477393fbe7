//! The list of stored games.

use crate::app::GameList;
use crate::history::{Archive, Opponent};
use crate::model::Timestamp;
use crate::preferences::{Command, Role};
use crate::text::{counted, strip_controls};
use crate::ui::canvas::{Canvas, ScreenSize, StyledText, below};
use crate::ui::chrome::{BACK, Footer, HELP, LEFT_RIGHT, UP_DOWN, header};
use crate::ui::layout::Sheet;
use crate::words;
use ratatui::layout::{Constraint, Layout, Rect};

pub fn draw(
    canvas: &mut Canvas,
    list: GameList,
    archive: Option<&Archive>,
    now: Timestamp,
) -> Footer {
    let games = GameList::games(archive);
    let sheet = Sheet::new(
        canvas.area(),
        ScreenSize::new(
            100.min(canvas.area().width - 4),
            (games.len().min(40) as u16 + 3).max(21),
        ),
    );
    header(
        canvas,
        sheet.header,
        "Games",
        canvas.styled(Role::Text, counted(games.len(), "game")),
    );
    let inside = canvas.panel(sheet.body, "", false);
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
    columns(
        canvas,
        inside,
        ["Begun", "Against", "Rules", "Shots", "Result"]
            .map(|title| canvas.styled(Role::Dim, title)),
    );
    canvas.list(
        below(inside, 1),
        games.len(),
        Some(list.selected),
        |canvas, row, index| {
            let game = games[index];
            let (role, result) = match game.won {
                Some(first) if game.opponent == Opponent::HotSeat => (
                    Role::Text,
                    format!("{} won", game.names[usize::from(!first)]),
                ),
                Some(true) => (Role::Good, "Won".into()),
                Some(false) => (Role::Bad, "Lost".into()),
                None => (Role::Accent, "Unfinished".into()),
            };
            let result =
                canvas.styled(role, result + if game.assisted { ", assisted" } else { "" });
            let [begun, players, rules, shots] = [
                words::ago(game.started, now),
                words::players(game),
                game.rules.clone(),
                game.shots.to_string(),
            ]
            .map(|text| canvas.styled(Role::Text, text));
            columns(canvas, row, [begun, players, rules, shots, result]);
        },
    );
    let is_finished = games
        .get(list.selected)
        .is_some_and(|game| !game.unfinished);
    let review = is_finished.then_some((&[Command::Review][..], "review"));
    let hints = [
        (UP_DOWN, "move"),
        (LEFT_RIGHT, "leap"),
        (
            &[Command::Confirm],
            if is_finished { "replay" } else { "open" },
        ),
    ];
    Footer::new(
        sheet.footer,
        hints.into_iter().chain(review).chain([HELP, BACK]),
    )
    .saying(Role::Bad, problem)
}

fn columns(canvas: &mut Canvas, row: Rect, cells: [StyledText; 5]) {
    let widths = [
        Constraint::Length(14),
        Constraint::Fill(3),
        Constraint::Fill(2),
        Constraint::Length(6),
        Constraint::Fill(4),
    ];
    let areas: [Rect; 5] = Layout::horizontal(widths).spacing(1).areas(row);
    for (area, cell) in areas.into_iter().zip(cells) {
        canvas.line(area, cell);
    }
}
