//! The events that go into the state machine, and the player's actions among them.

use super::Purpose;
use super::destination::Destination;
use super::job::{JobId, JobOutput};
use super::medium::Device;
use super::page::RowId;
use super::puzzle_work::OpenedPuzzle;
use crate::club::{Bulletin, LobbyOrder, Visitor};
use crate::game::{Coord, Direction, Shot, Side};
use crate::model::{Game, Invitation, Note, PeerState, Seating};
use crate::preferences::{Command, Key};
use crate::puzzle::Stroke;

/// Something on the screen that the pointer can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A cell of this side's waters.
    Cell(Side, Coord),
    Row(RowId),
    /// The arrow beside a row's value that changes it by a step of -1 or 1.
    Arrow {
        row: RowId,
        step: isize,
    },
    /// Something that selects a row without choosing it, such as the arrow that scrolls to it.
    WayTo(RowId),
    /// A numbered part of a picture: a ship in the dock, a shot, a day or a puzzle's total.
    Part(usize),
}

impl Target {
    pub(super) fn row(self) -> Option<RowId> {
        match self {
            Self::Row(row) | Self::WayTo(row) | Self::Arrow { row, .. } => Some(row),
            Self::Cell(..) | Self::Part(_) => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    /// The whole text, from a front end that has a field of its own.
    Replace(String),
    /// A move of the text cursor, or a deletion.
    Request(tui_input::InputRequest),
}

/// What a person does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    /// A printing key, pressed outside a prompt: a shortcut, or the start of a cell.
    Character(char),
    /// The pointer moves onto this target.
    Point(Target),
    /// A click on a cell that the pointer was not resting on, as a finger's first one is. It may be
    /// a slip, so it must do nothing that cannot be undone.
    Tap(Target),
    Click(Target),
    /// A drag begins on this target. It goes on as [`Action::Point`].
    Grab(Target),
    /// A drag ends, on this target if on any.
    Drop(Option<Target>),
    /// A drag ends with no effect, as when a second finger makes a pinch of it.
    CancelDrag,
    /// One notch of the wheel.
    Scroll(Direction),
    /// Shows a page that is taller than its window from this row on.
    ScrollTo(u16),
    /// Lists every button of the screen, for a bar that has no room for them all.
    ShowButtons,
    Edit(Edit),
    /// A key that is pressed in order to bind it, and is not looked up as a command.
    Key(Key),
    /// The answer to a prompt.
    Reply(Question, String),
    Bind(Command, Key),
    /// Sets up a game for two at this keyboard.
    ShareKeyboard(Seating),
    /// Places the ships that are left at random.
    PlaceRest,
    /// Goes on from a screen that waits for the keys to pause, without that wait.
    Proceed,
    /// Enters a shot's result in the advisor.
    Report(Shot),
    /// Pencils a note on these cells of enemy waters, or rubs theirs out.
    Note(Vec<Coord>, Option<Note>),
    /// Marks cells of a puzzle, or rubs their marks out.
    Pencil(Box<Stroke>),
    Open(String, Purpose),
    Delete(String),
    /// Shows the odds without asking, though that marks the game as assisted.
    ShowOdds,
    Resign,
    /// Closes a network game whose other player does not come back, or an invitation.
    Abandon,
    /// Calls off a server's game that would otherwise wait, and leaves it.
    CallOffAndLeave,
    /// Wins a server's game with no clock, whose other player has stayed away.
    ClaimWin,
    /// Sends this order to the server.
    Order(LobbyOrder),
    /// Sends the order to the server if the visitor confirms it after the warning.
    OrderIfSure {
        verb: &'static str,
        warning: &'static str,
        order: LobbyOrder,
    },
    /// Opens the screen that the player last went back from.
    Forward,
    /// Leaves the screen, after a question if something would be lost.
    AskToLeave,
    /// Leaves the screen without a question.
    Leave,
    Exit,
}

impl Action {
    /// The rows and columns that an arrow key or the wheel moves by.
    pub(super) fn step(&self) -> Option<(isize, isize)> {
        match self {
            Self::Command(command) => command.step(),
            Self::Scroll(direction) => Some(direction.steps(1)),
            _ => None,
        }
    }

    /// What the pointer has moved onto or clicked.
    pub(super) fn target(&self) -> Option<Target> {
        match *self {
            Self::Point(target) | Self::Tap(target) | Self::Click(target) => Some(target),
            _ => None,
        }
    }
}

#[derive(Debug)]
pub enum Event {
    Input(Action),
    /// The player has named a place to leave the screen for.
    GoTo(Destination),
    /// Time has passed.
    Tick,
    /// The terminal appears to show only ASCII.
    AsciiTerminal,
    /// A browser says that its device, or the way that it is used, has changed.
    Device(Device),
    /// The program was suspended, and someone has brought it back.
    Resumed,
    /// The screen has been hidden or shown again, as a browser's tab or a suspended program is.
    Visibility {
        is_shown: bool,
    },
    Job(JobId, JobOutput),
    Opened(Box<Game>, Purpose),
    PuzzleOpened(Result<Box<OpenedPuzzle>, String>),
    /// A save succeeded, or failed for this reason.
    Saved(Result<(), String>),
    Info(String),
    Warning(String),
    /// A request has failed for this reason.
    Failed(String),
    Invitation(Invitation),
    /// The network game as it now stands.
    Peer(Box<Game>, PeerState),
    Chat(String),
    Visitor(Box<Visitor>),
    /// The front end has printed the server's news item with this number.
    NewsTold(i64),
    Bulletin(Bulletin),
    /// The recovery code that the visitor has asked for.
    RecoveryCode(String),
}

/// What a prompt asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Ship,
    Cell,
    /// A shot with its result, for the advisor.
    Shot,
    /// The number of a turn to go to, in a replay.
    Jump,
    /// Cells to switch, in the editor's sketch.
    Sketch,
    Chat,
    Name,
    /// The player's name, asked for before someone else first sees it.
    Introduction,
    FirstPlayer,
    SecondPlayer,
    RulesFile,
    /// A name for rules, a ship or a weapon, in the editor.
    NewName,
    Invitation,
    Challenge,
    Puzzle,
    /// Some totals or pieces of a puzzle that is being entered.
    Clues,
    /// The lengths of a puzzle's ships.
    Fleet,
    Room,
    Opponent,
    /// The name of a new tournament.
    Tournament,
}
