//! What a line of input does.

use super::boards::Boards;
use super::{Plain, describe, puzzle, tournament};
use crate::app::{Action, App, Pending, Purpose, PuzzleScreen, Question, State, Table};
use crate::game::{Battle, ShotError, parse_cells};
use crate::model::Note;
use crate::preferences::Command;
use crate::runtime::InputLine;
use crate::text::{first_word, plain_forms, sentence};
use crate::words;
use anyhow::Result;

pub const QUIT_WORDS: [&str; 3] = ["quit", "exit", "q"];
const PLACING_HINT: &str =
    "Ships that keep apart are not found together. Type random to have them placed for you.";
const HELP: &str = "\
A cell is a row letter and a column number, such as B4. A ship is its two ends, such as B4-B6,
or a start and a direction, such as B4 down. Several ships can share a line.
board    both boards: . not fired at, M miss, H hit, X sunk, S your ship, - cannot hold a ship
row B    one row of both boards, in words
column 4 one column of both boards, in words
hits     the hits on ships that are not yet sunk
fleet    the state of both fleets
last     the last turn of each side
hint     the best shot and its chance; this marks the game as assisted
random   while placing: place the ships that are left
undo     while placing: take back the last ship
resign   give up this game, which counts as a loss
quit     leave; a battle is kept, and --resume goes back to it";
const NETWORK_HELP: &str = "\
say TEXT send a line of chat
mute        hide the other player's chat, or show it again
abandon  close a game whose other player does not come back
claim    on a server, win a game with no clock whose other player stays away";

const TOTALS_HELP: &str = "\
On the board, ? is a shot of a salvo that hit something.
salvos   each of your salvos with its totals, and your notes
suspect B4, clear B4, erase B4   makes a note on any cells, or rubs it out";
const SHAPES_HELP: &str =
    "A shaped ship is all its cells, such as B4+B5+C4, turned or mirrored as you like.";
const WEAPONS_HELP: &str = "weapons  what each side has left, and how to use one";
const LAND_HELP: &str = "On the board, ^ is land.";

const TRAINING_HELP: &str = "\
Type the cell that is likeliest to hold a ship, such as B4.
board    the position again: . not fired at, M miss, H hit, X sunk
quit     leave; what you have solved is kept";

/// The first word in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = first_word(line);
    (plain_forms(word).to_lowercase(), rest)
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

impl Plain {
    pub(super) fn obey(&mut self, line: InputLine) -> Result<()> {
        let response = match line {
            Ok(line) => respond(self.driver.app(), &line),
            Err(error) => Response::Say(sentence(error)),
        };
        match response {
            Response::Say(text) => self.console.say(&text)?,
            Response::Act(action) => self.act(action),
            Response::Hint => {
                if let Some(hint) = self.hint() {
                    self.console.say(&hint)?;
                }
            }
        }
        Ok(())
    }
}

enum Response {
    Say(String),
    /// Its results come as news.
    Act(Action),
    Hint,
}

fn say(text: &str) -> Response {
    Response::Say(text.to_owned())
}

fn help(state: &State, is_network: bool) -> String {
    let mut parts = vec![HELP];
    if is_network {
        parts.push(NETWORK_HELP);
    }
    if let Some(rules) = state.table().map(|table| table.view.rules()) {
        parts.extend(rules.has_shapes().then_some(SHAPES_HELP));
        parts.extend((!rules.land().is_empty()).then_some(LAND_HELP));
        parts.extend(Command::Weapon.applies_under(rules).then_some(WEAPONS_HELP));
        parts.extend(Command::Note.applies_under(rules).then_some(TOTALS_HELP));
    }
    parts.join("\n")
}

fn note(cells: &str, note: Option<Note>) -> Response {
    match parse_cells(cells) {
        Ok(cells) => Response::Act(Action::Note(cells, note)),
        Err(error) => Response::Say(sentence(error)),
    }
}

/// For a line that is a command which the player has been told of. A game against a person is not
/// left by one.
fn answer_to_lobby(app: &App, line: &str) -> Option<Action> {
    let is_free = !app.state().table().is_some_and(Table::is_on_a_server);
    let visitor = app.visitor().filter(|_| is_free)?;
    let order = Pending::all(visitor)
        .iter()
        .find_map(|it| it.order_for_line(line));
    match (order, split(line)) {
        (Some(order), _) => Some(Action::Order(order)),
        (None, (word, id)) if word == "resume" && !id.is_empty() => {
            Some(Action::Open(id.trim().into(), Purpose::Continue))
        }
        (None, _) => None,
    }
}

fn respond(app: &App, line: &str) -> Response {
    let state = app.state();
    let (word, rest) = split(line);
    let is_network = state.table().is_none_or(|table| table.view.may_chat());
    match (word.as_str(), rest) {
        (word, "") if QUIT_WORDS.contains(&word) => return Response::Act(Action::Exit),
        ("help" | "?", "") if matches!(state, State::Puzzle(_) | State::Room(_)) => {}
        ("help" | "?", "") if matches!(state, State::Training(_)) => return say(TRAINING_HELP),
        ("help" | "?", "") if matches!(state, State::Tournament(_)) => {
            return say(tournament::HELP);
        }
        ("help" | "?", "") => return Response::Say(help(state, is_network)),
        _ => {}
    }
    if let Some(action) = answer_to_lobby(app, line) {
        return Response::Act(action);
    }
    if let State::Puzzle(PuzzleScreen::Open(solving)) = state {
        return puzzle::action(solving, &word, rest, app).map_or_else(Response::Say, Response::Act);
    }
    if let State::Tournament(page) = state {
        return match (tournament::action(page, &word, rest), &page.sheet) {
            (Some(action), _) => Response::Act(action),
            (None, Some(sheet)) if word == "standings" => {
                Response::Say(words::tournament_in_full(sheet, app.time()))
            }
            (None, _) => say("That is no command here. Type help for the commands."),
        };
    }
    if let State::Training(training) = state {
        return match training.exercise() {
            Some(exercise) if word == "board" => {
                Response::Say(describe::position(&exercise.drill.chart))
            }
            _ => Response::Act(Action::Reply(Question::Cell, line.into())),
        };
    }
    if matches!(state, State::Room(_)) {
        return match word.as_str() {
            "cancel" => Response::Act(Action::Abandon),
            _ => say("Nobody has come yet. Type quit to leave the invitation open, or cancel."),
        };
    }
    let Some(table) = state.table() else {
        let by_post = app.visitor().and_then(Pending::instead_of_waiting);
        return match by_post.and_then(|it| it.order_by_post()) {
            Some(order) if word == "post" => Response::Act(Action::Order(order)),
            _ => say("The game has not begun. Type quit to stop waiting."),
        };
    };
    let boards = Boards::of(state, table);
    let takes_notes = Command::Note.applies_under(table.view.rules());
    match (word.as_str(), rest, state) {
        ("board", "", _) => Response::Say(boards.whole()),
        ("row", _, _) => Response::Say(boards.row(rest)),
        ("column" | "col", _, _) => Response::Say(boards.column(rest)),
        ("hits", "", _) => Response::Say(boards.hits()),
        ("fleet", "", _) => Response::Say(boards.fleets()),
        ("weapons", "", _) => Response::Say(describe::weapons(table)),
        ("salvos", "", _) => Response::Say(boards.salvos()),
        ("suspect", _, State::PlayerTurn(_)) if takes_notes => note(rest, Some(Note::Suspected)),
        ("clear", _, State::PlayerTurn(_)) if takes_notes => note(rest, Some(Note::Clear)),
        ("erase", _, State::PlayerTurn(_)) if takes_notes => note(rest, None),
        ("last", "", _) => Response::Say(describe::last_turns(&table.view)),
        ("hint", "", State::PlayerTurn(_)) => Response::Hint,
        ("hint", "", State::Placement(_)) => say(PLACING_HINT),
        ("hint", "", _) => say("There is a hint only when it is your shot."),
        ("say", text, _) if is_network && !text.is_empty() => {
            Response::Act(Action::Reply(Question::Chat, text.into()))
        }
        ("mute" | "unmute", "", _) if is_network => Response::Act(Action::Command(Command::Mute)),
        ("resign", "", _) => Response::Act(Action::Resign),
        ("abandon", "", _) => Response::Act(Action::Abandon),
        ("claim", "", _) => Response::Act(Action::ClaimWin),
        ("random", "", State::Placement(_)) => Response::Act(Action::PlaceRest),
        ("undo", "", State::Placement(_)) => Response::Act(Action::Command(Command::Undo)),
        ("rematch" | "set" | "next", "", State::GameOver(_)) | (_, _, State::TurnOver(_)) => {
            Response::Act(Action::Proceed)
        }
        (_, _, State::Placement(_)) => Response::Act(Action::Reply(Question::Ship, line.into())),
        (_, _, State::PlayerTurn(_)) => fire(&table.view.battle, line),
        (_, _, State::GameOver(_)) => say("The game is over."),
        _ => say("It is not your turn. Type help for the commands."),
    }
}

/// On the screen a salvo may be typed in parts; here a line is a whole turn.
fn fire(battle: &Battle, line: &str) -> Response {
    let allowed = battle.shots_allowed();
    match parse_cells(line) {
        Ok(cells) if cells.len() != allowed => Response::Say(sentence(ShotError::WrongCount {
            allowed,
            given: cells.len(),
        })),
        _ => Response::Act(Action::Reply(Question::Cell, line.into())),
    }
}
