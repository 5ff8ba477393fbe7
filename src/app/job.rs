//! Work that is too slow to do between two frames, and what comes of it.

use super::puzzle_work::{PuzzleJob, PuzzleOutput};
use crate::ai::{Advice, Drill, NoLayout, Review, is_light};
use crate::game::{Allowance, Chart, Fleet, Move, Rules, RulesSetup};
use crate::history::{Archive, CampaignRecord, Debrief, Solved, Stats};
use crate::model::{Belief, Game, Level};
use crate::preferences::{Catalogue, RulesChoice, Settings};
use crate::scenario::CodeError;
use jiff::Timestamp;
use jiff::civil::Date;

/// A job's serial number, which tells a late output from that of a newer job.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct JobId(pub(super) u64);

#[derive(Debug)]
pub enum Job {
    /// Works out the admiral's fleet and belief from the games that it may learn from.
    PrepareAdmiral {
        scope: Option<LearningScope>,
        rules: Rules,
        seed: u64,
    },
    Aim {
        level: Level,
        chart: Chart,
        allowance: Allowance,
        seed: u64,
        belief: Belief,
    },
    Advise {
        chart: Chart,
        allowance: Allowance,
    },
    Review(Box<Game>),
    Par(Box<Fleet>),
    /// Counts the games against the level that began before the one with this id and time.
    CountEarlierGames {
        level: Level,
        id: String,
        started: Timestamp,
    },
    Debrief {
        game: Box<Game>,
        scope: Option<LearningScope>,
        today: Date,
    },
    /// Prepares an exercise. `turn` counts the exercises of one run.
    NextExercise {
        turn: usize,
        seed: u64,
    },
    /// Prepares an exercise from the position before the shot with this number.
    Retry {
        game: Box<Game>,
        shot: usize,
    },
    /// Works out the statistics. `rule_set` is an index into the rules, the most played first.
    Statistics {
        scope: Option<LearningScope>,
        rule_set: usize,
        today: Date,
    },
    /// Reads a challenge's code, or a line with one in it. Its rules may be slow to check.
    ReadChallenge(String),
    Puzzle(PuzzleJob),
    ReadArchive,
    ReadCampaign,
    ReadCatalogue,
    /// Loads the rules that a preset's name or a file's path gives.
    LoadRules(String),
    CheckRules(Box<RulesSetup>),
    /// Saves rules to the player's own folder. A file there that holds `replacing` may be written
    /// over.
    SaveRules {
        setup: Box<RulesSetup>,
        replacing: Rules,
    },
}

/// How long a job may take. A server keeps each kind from waiting behind a longer one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobLength {
    /// The computer's move under ordinary rules, which takes milliseconds.
    Instant,
    /// A job with a limit on its work, which takes a second or so at most.
    Short,
    /// A job that grades whole games, and goes on until it is done or stopped.
    Long,
}

impl Job {
    /// Whether it is stopped once no screen awaits it. Any other job is quick, or leaves something
    /// behind that a later screen can use.
    pub fn is_stoppable(&self) -> bool {
        matches!(
            self,
            Self::Review(_)
                | Self::Puzzle(
                    PuzzleJob::Prepare { .. } | PuzzleJob::Check(_) | PuzzleJob::Hint { .. }
                )
        )
    }

    pub fn length(&self) -> JobLength {
        match self {
            Self::Aim { chart, .. } if is_light(chart.rules()) => JobLength::Instant,
            Self::Aim { .. }
            | Self::PrepareAdmiral { .. }
            | Self::Advise { .. }
            | Self::Par(_)
            | Self::CountEarlierGames { .. }
            | Self::Debrief { .. }
            | Self::Retry { .. }
            | Self::ReadChallenge(_)
            | Self::Puzzle(_)
            | Self::ReadArchive
            | Self::ReadCatalogue
            | Self::LoadRules(_)
            | Self::CheckRules(_)
            | Self::SaveRules { .. } => JobLength::Short,
            Self::Review(_)
            | Self::NextExercise { .. }
            | Self::Statistics { .. }
            | Self::ReadCampaign => JobLength::Long,
        }
    }
}

#[derive(Clone, Debug)]
pub enum JobOutput {
    AdmiralPrepared {
        fleet: Box<Fleet>,
        belief: Belief,
    },
    Aimed(Move),
    Advice(Result<Advice, NoLayout>),
    ReviewProgress {
        volleys_graded: usize,
    },
    /// The finished review, or `None` if the job was stopped.
    Reviewed(Option<Box<Review>>),
    Statistics {
        stats: Box<Stats>,
        is_partial: bool,
    },
    /// A hunt's par, or `None` where the rules are too costly to work one out.
    Par(Option<usize>),
    EarlierGames(usize),
    Debrief(Box<Debrief>),
    /// The exercise, or `None` where no layout fits the position.
    Exercise(Option<Box<Exercise>>),
    Challenge(Result<Box<Fleet>, CodeError>),
    Puzzle(PuzzleOutput),
    Archive(Archive),
    Campaign(CampaignRecord),
    Catalogue(Catalogue),
    /// The rules that were loaded or saved, or why that failed.
    Rules(Result<RulesChoice, String>),
    CheckedRules(Result<Rules, String>),
}

/// A drill, and what solving it adds to the record.
#[derive(Clone, Debug)]
pub struct Exercise {
    pub drill: Drill,
    pub credit: Solved,
}

/// Whose games the admiral learns from, and since when.
#[derive(Clone, Debug)]
pub struct LearningScope {
    pub name: String,
    pub since: Timestamp,
}

impl LearningScope {
    /// The scope that the settings give, or `None` if learning is off.
    pub fn of(settings: &Settings) -> Option<Self> {
        settings.learning.then(|| Self {
            name: settings.name().to_owned(),
            since: settings.forget_before,
        })
    }
}
