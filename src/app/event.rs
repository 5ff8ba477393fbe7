//! What goes into the state machine, and what it asks to have done.

use super::Question;
use crate::ai::{Advice, NoLayout, Review};
use crate::game::{Chart, Coord, Fleet, Rules, Shot, Side};
use crate::history::{Archive, Stats};
use crate::model::{Belief, Game, Invitation, Level, PeerOrder, PeerState, Seat, Timestamp};
use crate::preferences::{Change, Command, Key, RulesChoice, Settings, Theme};

/// Something on the screen that the mouse can be on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A cell of this side's waters.
    Cell(Side, Coord),
    /// An entry of the list in front.
    Row(usize),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Insert(String),
    Erase,
}

/// What a person does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Command(Command),
    Point(Target),
    Click(Target),
    Edit(Edit),
    /// A bare key, pressed in order to bind it.
    Key(Key),
    /// The answer to a prompt.
    Reply(Question, String),
    Bind(Command, Key),
    /// Places the ships that are left at random.
    PlaceRest,
    /// Goes on from a screen that waits for the keys to pause, without that wait.
    Proceed,
    /// A result for the advisor.
    Report(Shot),
    Open(String, Purpose),
    Resign,
    /// Leaves the screen, or the program, without a question.
    Leave,
    Exit,
}

/// Why a stored game is being opened.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Continue,
    Replay,
    Review,
}

/// Names a piece of background work, so that a late answer is not taken for a newer one's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct JobId(pub(super) u64);

#[derive(Debug)]
pub enum Answer {
    Hidden(Fleet, Belief),
    Aimed(Vec<Coord>),
    Advice(Result<Advice, NoLayout>),
    /// How many turns have been graded.
    Progress(usize),
    Reviewed(Review),
    /// The statistics, and whether more of them is still to come.
    Statistics(Box<Stats>, bool),
}

#[derive(Debug)]
pub enum Event {
    Input(Action),
    /// Time has passed.
    Tick,
    /// The program was suspended, and someone has brought it back.
    Resumed,
    Answer(JobId, Answer),
    Archive(Archive),
    /// The player's own rules and themes.
    Catalogue(Vec<RulesChoice>, Vec<Theme>),
    RulesLoaded(RulesChoice),
    Opened(Box<Game>, Purpose),
    /// A save succeeded, or failed for this reason.
    Saved(Result<(), String>),
    Warning(String),
    /// What was asked for cannot be done.
    Failed(String),
    Invitation(Invitation),
    /// The network game as it now stands.
    Peer(Box<Game>, PeerState),
    Chat(String),
}

#[derive(Debug)]
pub enum Effect {
    /// Must be done before anything more is shown.
    Save(Box<Game>),
    /// Lets go of the open game, and of the network.
    Close,
    Open(String, Purpose),
    ReadArchive,
    ReadCatalogue,
    LoadRules(String),
    ChangeSetting(Change),
    /// The admiral's fleet and belief, from the games that it may learn from.
    Hide {
        job: JobId,
        scope: Option<LearningScope>,
        rules: Rules,
        seed: u64,
    },
    Aim {
        job: JobId,
        level: Level,
        chart: Chart,
        shots: usize,
        seed: u64,
        belief: Belief,
    },
    Advise {
        job: JobId,
        chart: Chart,
        shots: usize,
    },
    Review {
        job: JobId,
        game: Box<Game>,
    },
    Statistics {
        job: JobId,
        scope: Option<LearningScope>,
        rules: Rules,
    },
    /// Hosts or joins; a host's code is made for it.
    Connect {
        seat: Seat,
        code: Option<String>,
        name: String,
        rules: Rules,
        odds: bool,
    },
    Peer(PeerOrder),
    /// Gives up a review in progress.
    Cancel,
    Bell,
}

/// Whose games the admiral learns from, and since when.
#[derive(Clone, Debug)]
pub struct LearningScope {
    pub name: String,
    pub since: Timestamp,
}

impl LearningScope {
    /// `None` if learning is off.
    pub fn of(settings: &Settings) -> Option<Self> {
        settings.learning.then(|| Self {
            name: settings.name.clone(),
            since: settings.forget_before,
        })
    }
}
