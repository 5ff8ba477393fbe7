//! What a line of input does. A game, a puzzle and a tournament have commands of their own.

use super::reading::PageReading;
use super::reply::Reply;
use super::{choosing, describe, puzzle};
use crate::app::page::{Button, Page, Scope};
use crate::app::{
    Action, App, Destination, Pending, Phase, Purpose, PuzzleScreen, Question, State, Table,
};
use crate::arguments::{
    Launching, PlayCommand, TournamentCommand, TournamentText, is_tournament_verb,
};
use crate::club::LobbyOrder;
use crate::game::{Battle, Letters, ShotError, Side, parse_cells};
use crate::language::{command_and_rest, say};
use crate::model::Note;
use crate::preferences::Command;
use crate::runtime::InputLine;
use crate::scenario::challenge_line;
use crate::text::sentence;
use crate::words::{self, Boards};

pub const QUIT_WORDS: [&str; 3] = ["quit", "exit", "q"];

/// The first word as an English command in lower case, and the rest as it was typed.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = command_and_rest(line);
    (choosing::as_command(word), rest)
}

/// Whether a line can be handled while it is not the player's turn.
pub fn needs_no_turn(line: &InputLine) -> bool {
    let is_move = |line: &str| parse_cells(line).is_ok() || split(line).0 == "random";
    !line.as_ref().is_ok_and(|line| is_move(line))
}

pub fn is_command(line: &InputLine, words: &[&str]) -> bool {
    line.as_ref()
        .is_ok_and(|line| words.contains(&split(line).0.as_str()))
}

/// Sets `is_browsing` once the player uses a page, and so has not come for just one game.
pub fn respond(app: &App, reading: &mut PageReading, is_browsing: &mut bool, line: &str) -> Reply {
    let state = app.state();
    let Some(page) = app.page() else {
        return Reply::Act(Vec::new());
    };
    let (word, rest) = split(line);
    let solving = match state {
        State::Puzzle(PuzzleScreen::Open(solving)) if page.dialog.is_none() => Some(solving),
        _ => None,
    };
    match (word.as_str(), rest, &page.dialog) {
        (word, "", Some(dialog)) if word.chars().count() == 1 => {
            return choosing::in_dialog(dialog, line);
        }
        // A page asks first if something would be lost. A game is kept, and a script must not be asked.
        (word, "", None)
            if QUIT_WORDS.contains(&word) && *is_browsing && state.table().is_none() =>
        {
            return Reply::command(Command::Quit);
        }
        (word, "", _) if QUIT_WORDS.contains(&word) => return Reply::act(Action::Exit),
        // Training that the program was started for has nothing behind it.
        ("back", "", None) if !*is_browsing && matches!(state, State::Training(_)) => {
            return Reply::GoTo(Destination::Menu);
        }
        ("menu", "", _) => return Reply::GoTo(Destination::Menu),
        ("back", "", None) if page.buttons.contains(&Button::quit()) => {
            return Reply::say(say!("plain-at-main-menu"));
        }
        ("back", "", None)
            if solving
                .is_some_and(|it| it.practice().is_some() && it.attempt.guess_from.is_none()) =>
        {
            return Reply::command(Command::Back);
        }
        // In a puzzle, the word also drops a guess.
        ("back", "", _)
            if solving.is_none_or(|it| *is_browsing && it.attempt.guess_from.is_none()) =>
        {
            *is_browsing = true;
            return Reply::command(Command::Back);
        }
        (_, _, Some(dialog)) => return choosing::in_dialog(dialog, line),
        (_, _, None) => {}
    }
    if let Some(reply) = answer_to_lobby(app, line)
        .or_else(|| account_line(app, &page, line))
        .or_else(|| program_line(app, line))
    {
        return reply;
    }
    let own_command = match state {
        State::Puzzle(_) => solving
            .filter(|it| !it.attempt.is_solved())
            .map(|it| puzzle::reply(it, &word, rest, app)),
        // A label such as "play your part" begins with a verb, and is no command.
        State::Tournament(_) if !rest.is_empty() && names_a_button(app, &page, line) => None,
        State::Tournament(_) => in_tournament(app, &word, rest),
        State::Training(training) => match (&training.phase, word.as_str()) {
            (Phase::Asking { .. }, "help" | "?") => Some(Reply::say(say!("plain-training-help"))),
            (Phase::Asking { exercise, .. }, "board") => {
                Some(Reply::Say(words::position(&exercise.drill.chart)))
            }
            (Phase::Asking { .. }, _) => {
                Some(Reply::act(Action::Reply(Question::Cell, line.into())))
            }
            _ => None,
        },
        State::Room(_) if word == "cancel" => Some(Reply::act(Action::Abandon)),
        _ => state.table().and_then(|table| in_game(state, table, line)),
    };
    let reply = own_command.or_else(|| {
        let reply = choosing::on_page(&page, app.page_in_english().as_ref(), reading, line)?;
        *is_browsing |= !matches!(reply, Reply::Say(_));
        Some(reply)
    });
    reply.unwrap_or_else(|| {
        Reply::say(match state {
            State::Room(_) => {
                say!("plain-nobody-has-come")
            }
            State::Lobby(_) | State::Connecting(_) if !*is_browsing => {
                say!("plain-game-has-not-begun")
            }
            State::GameOver(_) => say!("plain-game-is-over"),
            _ => say!("plain-no-such-command"),
        })
    })
}

fn names_a_button(app: &App, page: &Page, line: &str) -> bool {
    let is_on = |page: &Page| {
        page.buttons
            .iter()
            .any(|it| choosing::is_label(it.label, line))
    };
    is_on(page) || app.page_in_english().as_ref().is_some_and(is_on)
}

/// Obeys a command that the lobby's news has named. None of them leaves a game against a person.
fn answer_to_lobby(app: &App, line: &str) -> Option<Reply> {
    let is_free = !app.state().table().is_some_and(Table::is_on_a_server);
    let visitor = app.visitor().filter(|_| is_free)?;
    let (word, rest) = split(line);
    let in_english = format!("{word} {rest}");
    let named = Pending::all(visitor)
        .iter()
        .find_map(|it| it.order_for_line(&in_english));
    let order = match (named, word.as_str(), rest) {
        (Some(order), _, _) => order,
        (None, "post", "") => Pending::instead_of_waiting(visitor)?.order_by_post()?,
        (None, "cancel", "")
            if visitor.invitation.is_some() && !matches!(app.state(), State::Room(_)) =>
        {
            LobbyOrder::CancelInvitation
        }
        (None, _, "") => return None,
        (None, "decline", name) => LobbyOrder::Decline(name.into()),
        (None, "resume", id) => {
            return Some(Reply::act(Action::Open(id.into(), Purpose::Continue)));
        }
        (None, _, _) => return None,
    };
    Some(Reply::act(Action::Order(order)))
}

/// Obeys the commands that change an account, which a browser has no other place to type.
fn account_line(app: &App, page: &Page, line: &str) -> Option<Reply> {
    let visitor = app.visitor()?;
    let (word, rest) = split(line);
    let deletes_a_game = page
        .buttons
        .iter()
        .any(|it| it.scope == Scope::SelectedRow && it.gives(Command::Discard));
    let order = match (word.as_str(), rest) {
        ("delete" | "delete-account", _) if !deletes_a_game && !visitor.is_guest => {
            return Some(Reply::act(Action::OrderIfSure {
                verb: say!("plain-delete-account"),
                warning: say!("server-deleting-an-account"),
                order: LobbyOrder::DeleteAccount,
            }));
        }
        // A weapon may have one of these names.
        _ if rest.is_empty() || parse_cells(rest).is_ok() => return None,
        ("rename", name) => LobbyOrder::Rename(name.into()),
        ("block", name) => LobbyOrder::Block(name.into()),
        ("unblock", name) => LobbyOrder::Unblock(name.into()),
        _ => return None,
    };
    Some(Reply::act(Action::Order(order)))
}

/// Obeys a line such as `battleship campaign 1`, which a sentence has given as the way to something.
fn program_line(app: &App, line: &str) -> Option<Reply> {
    let (program, arguments) = split(line);
    let command = PlayCommand::typed(arguments).filter(|_| program == "battleship")?;
    let rules = || Ok(app.preferences().rules.rules.clone());
    Some(
        match command.and_then(|it| it.launching(rules).map_err(sentence)) {
            Ok(Launching::Open(destination)) => Reply::GoTo(destination),
            Ok(Launching::PrintChallenge(fleet)) => {
                Reply::Say(challenge_line(&fleet, app.shared_address()))
            }
            Err(cause) => Reply::Say(cause),
        },
    )
}

fn in_tournament(app: &App, word: &str, rest: &str) -> Option<Reply> {
    let State::Tournament(screen) = app.state() else {
        return None;
    };
    let verb = match word {
        "help" | "?" => return Some(Reply::say(say!("plain-tournament-help"))),
        "standings" => "show",
        "next" => "play",
        verb if is_tournament_verb(verb) => verb,
        _ => return None,
    };
    let order = match TournamentCommand::typed(verb, &screen.name, rest) {
        Ok(TournamentCommand::Screen(command)) => command.into_order().1?,
        Ok(TournamentCommand::Text(TournamentText::Change(command))) => {
            let (name, change) = command.into_change();
            LobbyOrder::ChangeTournament(name, change)
        }
        Ok(TournamentCommand::Text(_)) => {
            return Some(Reply::Say(words::tournament_in_full(
                screen.sheet.as_ref()?,
                app.time(),
            )));
        }
        Err(cause) => return Some(Reply::Say(cause)),
    };
    Some(Reply::act(Action::Order(order)))
}

fn game_help(table: &Table) -> String {
    let rules = table.view.rules();
    let columns = Letters::are_on_columns();
    let (row, column) = if columns { ("4", "B") } else { ("B", "4") };
    let opening = say!("plain-game-help", columns, row, column);
    let mut parts = vec![opening.as_str()];
    parts.extend(table.view.may_chat().then_some(say!("plain-network-help")));
    parts.extend(rules.has_shapes().then_some(say!("plain-shapes-help")));
    parts.extend((!rules.land().is_empty()).then_some(say!("plain-land-help")));
    parts.extend(
        Command::Weapon
            .applies_under(rules)
            .then_some(say!("plain-weapons-help")),
    );
    parts.extend(
        Command::Note
            .applies_under(rules)
            .then_some(say!("plain-totals-help")),
    );
    parts.join("\n")
}

fn note(cells: &str, note: Option<Note>) -> Reply {
    match parse_cells(cells) {
        Ok(cells) => Reply::act(Action::Note(cells, note)),
        Err(error) => Reply::Say(sentence(error)),
    }
}

/// `None` for a line that is left to the page of a game that is over.
fn in_game(state: &State, table: &Table, line: &str) -> Option<Reply> {
    let own = match state {
        State::Placement(placement) => Some(&placement.board),
        _ => table.view.own_fleet(),
    };
    let boards = Boards::new(&table.view, table.viewer, own);
    let is_network = table.view.may_chat();
    let takes_notes = Command::Note.applies_under(table.view.rules());
    let (word, rest) = split(line);
    Some(match (word.as_str(), rest, state) {
        ("board", "", _) if !table.view.may_play() => return None,
        ("board", "", _) => Reply::Say(boards.whole()),
        ("row", _, _) => Reply::Say(boards.row(rest)),
        ("column" | "col", _, _) => Reply::Say(boards.column(rest)),
        ("hits", "", _) => Reply::Say(boards.hits()),
        ("fleet", "", _) => Reply::Say(boards.fleets()),
        ("weapons", "", _) => Reply::Say(describe::weapons(table)),
        ("salvos", "", _) => Reply::Say(boards.salvos()),
        ("suspect", _, State::PlayerTurn(_)) if takes_notes => note(rest, Some(Note::Suspected)),
        ("clear", _, State::PlayerTurn(_)) if takes_notes => note(rest, Some(Note::Clear)),
        ("erase", _, State::PlayerTurn(_)) if takes_notes => note(rest, None),
        ("last", "", _) => Reply::Say(words::last_turns(&table.view)),
        ("hint", "", State::PlayerTurn(_)) => Reply::Hint,
        ("hint", "", State::Placement(_)) => Reply::say(say!("plain-placing-hint")),
        ("hint", "", _) => Reply::say(say!("plain-no-hint-now")),
        ("say", text, _) if is_network && !text.is_empty() => {
            Reply::act(Action::Reply(Question::Chat, text.into()))
        }
        ("unmute", "", _) if is_network && !table.is_muted => {
            let name = table.view.name(Side::Two);
            Reply::Say(sentence(say!("battle-chat-unmuted", name)))
        }
        ("mute" | "unmute", "", _) if is_network => Reply::command(Command::Mute),
        ("resign", "", _) => Reply::act(Action::Resign),
        ("abandon", "", _) => Reply::act(Action::Abandon),
        ("claim", "", _) => Reply::act(Action::ClaimWin),
        ("random", "", State::Placement(_)) => Reply::act(Action::PlaceRest),
        ("undo", "", State::Placement(_)) => Reply::command(Command::Undo),
        ("next", "", State::GameOver(over)) if !over.calendar_days().is_empty() => return None,
        ("rematch" | "again" | "set" | "next", "", State::GameOver(_)) => {
            Reply::act(Action::Proceed)
        }
        (_, _, State::GameOver(_)) => return None,
        _ if !table.view.may_play() => Reply::say(say!("plain-watching-help")),
        ("help" | "?", "", _) => Reply::Say(game_help(table)),
        (_, _, State::TurnOver(_)) => Reply::act(Action::Proceed),
        (_, _, State::Placement(_)) => Reply::act(Action::Reply(Question::Ship, line.into())),
        (_, _, State::PlayerTurn(_)) => fire(&table.view.battle, line),
        _ => Reply::say(say!("plain-not-your-turn")),
    })
}

/// Fires at the line's cells. A line must be a whole turn, though the full screen takes a salvo in
/// parts.
fn fire(battle: &Battle, line: &str) -> Reply {
    let allowed = battle.shots_allowed();
    match parse_cells(line) {
        Ok(cells) if cells.len() != allowed => Reply::Say(sentence(ShotError::WrongCount {
            allowed,
            given: cells.len(),
        })),
        _ => Reply::act(Action::Reply(Question::Cell, line.into())),
    }
}
