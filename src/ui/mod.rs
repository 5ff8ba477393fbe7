//! Draws an [`App`], and turns keys and clicks into actions.
//!
//! Drawing changes nothing, and every animation is a function of the time in the app.

mod art;
mod canvas;
mod input;
mod layout;
mod palette;
mod roster;
mod screens;
mod waters;
mod widgets;

pub use canvas::{RealCursor, ScreenSize};
pub use input::event::{Gesture, Input, Modifiers};
pub use input::intent::{Intent, intents};
pub use input::pointer::Pointer;
pub use layout::{USUAL_WINDOW, fits};
pub use palette::{Capabilities, ColourDepth};

use crate::app::{App, State};
use crate::preferences::Role;
use canvas::Canvas;
use palette::Palette;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint;

/// What there is to know of a frame beyond its cells.
pub struct Frame {
    pub hotspots: canvas::hotspots::Hotspots,
    pub cursor: RealCursor,
    overflow: Option<canvas::overflow::Overflow>,
    /// The lines that were meant to be shown, and are not there whole.
    #[cfg(test)]
    lost_text: Vec<String>,
}

/// Draws the whole screen, over whatever the buffer held.
pub fn draw(app: &App, capabilities: Capabilities, buffer: &mut Buffer) -> Frame {
    let palette = Palette::new(app.theme(), capabilities.colours, !capabilities.has_unicode);
    let mut canvas = Canvas::new(buffer, &palette, app);
    if fits(canvas.area()) {
        screen(&mut canvas, app);
    } else {
        too_small(&mut canvas);
    }
    let frame = Frame {
        #[cfg(test)]
        lost_text: canvas.transcript.lost_from(canvas.buffer),
        overflow: canvas.overflow,
        hotspots: canvas.hotspots,
        cursor: canvas.cursor,
    };
    palette.finish(buffer);
    frame
}

/// Hands each screen only the parts of the app that it shows.
fn screen(canvas: &mut Canvas, app: &App) {
    let lesson = app
        .state()
        .lesson()
        .map(|lesson| screens::campaign::lesson_text(canvas, lesson));
    let footer = match app.state() {
        State::Menu(menu) => screens::menu::menu(canvas, &app.menu_view(menu)),
        State::Connecting(connecting) => {
            screens::menu::cards::connecting(canvas, connecting, app.rules())
        }
        State::Handover(handover) => screens::menu::cards::handover(canvas, handover),
        State::Placement(placement) => {
            screens::battle::placement::draw(canvas, placement, lesson.clone())
        }
        State::PlayerTurn(turn) => screens::battle::aiming(canvas, turn),
        State::AiTurn(turn) => screens::battle::waiting(canvas, &turn.table),
        State::RemoteTurn(table) => screens::battle::waiting(canvas, table),
        State::Firing(firing) => screens::battle::firing(canvas, &firing.table, &firing.playback),
        State::TurnOver(over) => screens::battle::turn_over(canvas, &over.table),
        State::GameOver(over) => {
            screens::battle::game_over::draw(canvas, over, app.time_until_tomorrow())
        }
        State::ChallengeSet(set) => screens::menu::cards::challenge(canvas, set),
        State::Campaign(campaign) => screens::campaign::draw(canvas, campaign),
        State::Lobby(lobby) => screens::club::lobby::draw(canvas, &app.lobby_view(lobby)),
        State::Room(_) => screens::club::room::draw(
            canvas,
            &app.visitor().cloned().unwrap_or_default(),
            app.time(),
        ),
        State::Leaderboard(board) => screens::club::lobby::leaderboard(canvas, board),
        State::Tournament(page) => screens::club::tournament::draw(
            canvas,
            page,
            &app.visitor().cloned().unwrap_or_default(),
            app.time(),
        ),
        State::NewTournament(plan) => {
            screens::menu::page(canvas, "New tournament", &plan.form(), &plan.description())
        }
        State::Puzzle(screen) => screens::puzzle::draw(canvas, screen, app),
        State::PuzzleMenu(menu) => {
            let book = app.puzzles();
            screens::menu::page(canvas, "Puzzles", &menu.form(book), menu.description(book))
        }
        State::Results(results) => screens::club::results::draw(canvas, results, app.time()),
        State::Advisor(advisor) => screens::advisor::draw(canvas, advisor),
        State::Editor(editor) => screens::editor::draw(canvas, &editor.view()),
        State::GameList(history) => {
            screens::review::history::draw(canvas, *history, app.archive(), app.time())
        }
        State::Statistics(statistics) => {
            screens::review::statistics::draw(canvas, statistics, app.preferences(), app.puzzles())
        }
        State::Replay(replay) if replay.shows_summary => {
            screens::review::summary::draw(canvas, replay)
        }
        State::Replay(replay) => screens::review::replay::draw(canvas, replay),
        State::Training(training) => screens::training::draw(canvas, training),
        State::Closed => return,
    };
    let footer = footer
        .saying(Role::Accent, lesson)
        .with_notice(app.notice_or_lasting_warning());
    match app.popup() {
        Some(popup) => screens::dialog::draw(canvas, popup, app, footer),
        None => footer.draw(canvas),
    }
}

fn too_small(canvas: &mut Canvas) {
    let area = canvas.area();
    let [narrow, low] = layout::LEAST_WINDOWS;
    let text = format!(
        "Battleship needs {narrow} or {low}; this window is {}. Enlarge it to go on, or press Ctrl-C.",
        area.as_size()
    );
    let rows = Constraint::Length(canvas::rows_for(&text, area.width));
    canvas.centred_paragraph(
        area.centered_vertically(rows),
        canvas.palette.fg(Role::Text),
        &text,
    );
}

#[cfg(test)]
mod tests;
