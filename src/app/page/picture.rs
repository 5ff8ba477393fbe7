//! The boards, charts and art within a page. The terminal draws each, and each has a form in words.

use super::balance::Balance;
use crate::ai::Advice;
use crate::app::{Cursor, Placement, Playback, PlayerTurn, PuzzlePicture, Replay, Sketch, Table};
use crate::game::{Board, Chart, Coord, Grid, Rules, Side};
use crate::history::{CampaignRecord, DailyRecord, Stars};
use crate::language::say;
use crate::model::{Expression, Level, View};
use jiff::civil::Date;
use std::borrow::Cow;
use std::ops::Range;
use std::time::Duration;

pub enum Picture<'a> {
    /// A game's boards, with its fleets and its log.
    Battle(&'a Table, BattlePhase<'a>),
    Character(Character),
    /// A board, and the ships that are being placed on it.
    Placement(&'a Placement),
    /// A stored game's boards and moves.
    Replay(&'a Replay),
    /// Someone else's game, in small.
    LiveGame(&'a View),
    Board(Box<BoardPicture<'a>>),
    /// The ships that are still to be found on a chart.
    ShipsAfloat(&'a Chart),
    /// A bar for each of the likeliest cells.
    Likeliest(&'a Chart, &'a Advice),
    /// A puzzle's grid and its fleet.
    Puzzle(Box<PuzzlePicture<'a>>),
    /// A title, and a grid whose cells are being switched on and off.
    Sketch(String, &'a Sketch),
    /// The ships and the land of a set of rules.
    Fleet(Rules),
    /// A board that shows the theme's colours.
    ThemeSample,
    SeaChart(&'a CampaignRecord),
    /// A mission's three stars, each with its goal.
    Stars(Stars, [String; 3]),
    /// The last weeks of dailies, with the day that is chosen.
    Calendar(&'a DailyRecord, Option<Date>),
    Balance(Balance),
    /// A title, and a share of games for each cell of a board.
    HeatMap(&'static str, &'a [Vec<f64>]),
    /// A value for each game, the latest last.
    Bars {
        title: &'static str,
        values: Vec<u64>,
        if_empty: &'static str,
    },
    Sunset(Sunset),
    /// Who has won a tournament, for a whole room to read.
    Winners(String),
}

#[derive(Clone, Copy)]
pub enum BattlePhase<'a> {
    Aiming(&'a PlayerTurn),
    Waiting,
    Firing(&'a Playback),
    /// A player at a shared keyboard looks at their result before they pass it on.
    TurnOver,
    /// The game is over, and both fleets are shown.
    Revealed,
}

/// The computer's face, and what it is saying.
pub struct Character {
    pub level: Level,
    pub expression: Expression,
    /// Whether to keep room for a line, so that nothing moves when one comes.
    pub may_speak: bool,
    pub line: Option<String>,
}

/// One board outside a battle.
pub struct BoardPicture<'a> {
    pub title: String,
    pub owner: Side,
    pub chart: Cow<'a, Chart>,
    pub fleet: Option<&'a Board>,
    pub cursor: Cursor,
    pub shows_cursor: bool,
    pub marks_latest_shot: bool,
    /// The chance of a ship on each cell, and the best cells to fire at.
    pub odds: Option<(&'a Grid<f64>, &'a [Coord])>,
}

/// A ship at sunset, under a few large words.
pub struct Sunset {
    /// The first of these that fits is shown.
    pub words: Vec<String>,
    pub mood: Mood,
    /// When the scene moves.
    pub playing: Range<Duration>,
    /// The rows to keep for the panel. They are fixed, so the scene stays put as the panel fills.
    pub panel_rows: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Triumph,
    Calm,
    Loss,
}

impl<'a> BoardPicture<'a> {
    /// Enemy waters, with a cursor on them.
    pub fn aimed_at(chart: &'a Chart, cursor: Cursor) -> Self {
        Self {
            title: say!("game-enemy-waters").into(),
            owner: Side::Two,
            chart: Cow::Borrowed(chart),
            fleet: None,
            cursor,
            shows_cursor: true,
            marks_latest_shot: true,
            odds: None,
        }
    }
}
