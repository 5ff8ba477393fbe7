//! What a line of input does.

use super::{Plain, describe};
use crate::app::{Action, Question, State};
use crate::game::parse_cells;
use crate::preferences::Command;
use crate::runtime::Line;
use crate::text::sentence;
use anyhow::Result;

const HELP: &str = "\
A cell is a row letter and a column number, such as B4. A ship is its two ends, such as B4-B6.
board    both boards: . not fired at, M miss, H hit, X sunk, S your ship, - cannot hold a ship
row B    one row of both boards, in words
fleet    the state of both fleets
last     the last turn of each side
hint     the best shot and its chance; this marks the game as assisted
random   while placing: place the ships that are left
undo     while placing: take back the last ship
quit     leave; a battle is kept, and --resume goes back to it";
const NETWORK_HELP: &str = "say TEXT send a line of chat\nresign   give up this game";

/// The first word in lower case, and the rest.
fn split(line: &str) -> (String, &str) {
    let (word, rest) = line
        .trim()
        .split_once(char::is_whitespace)
        .unwrap_or((line.trim(), ""));
    (word.to_lowercase(), rest.trim())
}

/// Whether a line can be handled while it is not the player's turn.
pub fn needs_no_turn(line: &Line) -> bool {
    let is_move = |line: &str| parse_cells(line).is_ok() || split(line).0 == "random";
    !line.as_ref().is_ok_and(|line| is_move(line))
}

impl Plain {
    pub(super) fn obey(&mut self, line: Line) -> Result<()> {
        let reply = match line {
            Ok(line) => self.reply(&line),
            Err(error) => Some(sentence(error)),
        };
        Ok(reply.map_or(Ok(()), |reply| self.console.say(&reply))?)
    }

    /// What to say at once; the results of an action come as news.
    fn reply(&mut self, line: &str) -> Option<String> {
        let state = &self.driver.app.state;
        let (word, rest) = split(line);
        let is_network = state
            .table()
            .is_none_or(|table| table.game.remote().is_some());
        let action = match (word.as_str(), rest, state) {
            ("quit" | "exit" | "q", "", _) => Action::Exit,
            ("help" | "?", "", _) => return Some(if is_network { format!("{HELP}\n{NETWORK_HELP}") } else { HELP.into() }),
            (_, _, State::Lobby(_)) => return Some("The game has not begun. Type quit to stop waiting.".into()),
            ("board", "", _) => return describe::boards(state),
            ("row", _, _) => return describe::row(state, rest),
            ("fleet", "", _) => return describe::fleets(state),
            ("last", "", _) => return state.table().map(|table| describe::last_turns(&table.game)),
            ("hint", "", State::PlayerTurn(_)) => return Some(self.hint()),
            ("hint", "", State::Placement(_)) => return Some("Ships that keep apart are not found together. Type random to have them placed for you.".into()),
            ("hint", "", _) => return Some("There is a hint only when it is your shot.".into()),
            ("say", text, _) if is_network && !text.is_empty() => Action::Reply(Question::Chat, text.into()),
            ("resign", "", _) => Action::Resign,
            ("random", "", State::Placement(_)) => Action::PlaceRest,
            ("undo", "", State::Placement(_)) => Action::Command(Command::Undo),
            ("rematch", "", State::GameOver(_)) | (_, _, State::TurnOver(_)) => Action::Proceed,
            (_, _, State::Placement(_)) => Action::Reply(Question::Ship, line.into()),
            // On the screen a salvo may be typed in parts; here a line is a whole turn.
            (_, _, State::PlayerTurn(turn)) => match parse_cells(line).map(|cells| turn.table.game.battle.check_aim(&cells)) {
                Ok(Err(error)) => return Some(sentence(error)),
                _ => Action::Reply(Question::Cell, line.into()),
            },
            (_, _, State::GameOver(_)) => return Some("The game is over.".into()),
            _ => return Some("It is not your turn. Type help for the commands.".into()),
        };
        self.act(action);
        None
    }
}
