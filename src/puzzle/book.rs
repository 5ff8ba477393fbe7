//! A player's puzzles: those that are under way, the best times, and the dailies that are solved.

use super::attempt::Attempt;
use super::clues::Puzzle;
use super::generator::lesson;
use super::technique::Difficulty;
use jiff::ToSpan;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A daily with no marks is kept until one this many days later is opened. No change of time zone
/// brings its day back by then.
const DAYS_TO_KEEP_A_DAILY: i64 = 2;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Book {
    /// The attempts, in the order last played. A solved one is kept only if it is the latest daily.
    pub attempts: Vec<Attempt>,
    /// The best times, for the smallest and easiest puzzles first.
    pub best_times: Vec<BestTime>,
    pub solved_days: BTreeSet<Date>,
    /// The side and the grade of the player's last puzzle, not counting dailies and the lesson.
    pub last_kind: Option<(usize, Difficulty)>,
}

/// The hints and the time that a puzzle took. Lower is better, and any time without a hint beats
/// any with one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Score {
    pub hints: usize,
    pub seconds: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestTime {
    pub width: usize,
    pub height: usize,
    pub grade: Difficulty,
    pub solved: usize,
    #[serde(flatten)]
    pub best: Score,
}

impl Attempt {
    pub fn score(&self) -> Score {
        Score {
            hints: self.hints,
            seconds: self.time.as_secs(),
        }
    }
}

impl BestTime {
    fn is_for(&self, attempt: &Attempt) -> bool {
        (self.width, self.height, self.grade)
            == (
                attempt.puzzle.width(),
                attempt.puzzle.height(),
                attempt.difficulty,
            )
    }
}

impl Book {
    /// The most puzzles that can be under way at once.
    pub const MAX_UNFINISHED: usize = 50;

    /// Whether the player has done no more than look at the lesson.
    pub fn is_empty(&self) -> bool {
        self.attempts
            .iter()
            .all(|it| it.is_untouched() && it.puzzle == lesson())
            && self.best_times.is_empty()
    }

    /// The unsolved attempts, the last played first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Attempt> {
        self.attempts
            .iter()
            .rev()
            .filter(|attempt| !attempt.is_solved())
    }

    pub fn attempt_at(&self, puzzle: &Puzzle) -> Option<&Attempt> {
        self.unfinished().find(|attempt| attempt.puzzle == *puzzle)
    }

    pub fn attempt_of_day(&self, day: Date) -> Option<&Attempt> {
        self.attempts
            .iter()
            .find(|attempt| attempt.day == Some(day))
    }

    pub fn best_time_for(&self, attempt: &Attempt) -> Option<&BestTime> {
        self.best_times.iter().find(|it| it.is_for(attempt))
    }

    /// Gives the player's work on the puzzle of `blank`, or `blank` itself if they have done none.
    /// Work that was done before a puzzle became the daily counts towards the daily.
    pub fn take_up(&self, blank: Attempt) -> Attempt {
        let daily = blank.day.and_then(|day| self.attempt_of_day(day));
        match daily.or(self.attempt_at(&blank.puzzle)) {
            Some(begun) => Attempt {
                day: begun.day.or(blank.day),
                ..begun.clone()
            },
            None => blank,
        }
    }

    /// Takes the attempt in place of any earlier state of it. Others that have no mark are dropped,
    /// except a recent daily, whose time and hints must outlast its marks.
    pub fn keep(&mut self, attempt: &Attempt) {
        let is_solved = attempt.is_solved();
        let is_counted = attempt
            .day
            .is_some_and(|day| self.solved_days.contains(&day));
        if is_solved && !is_counted {
            self.count(attempt);
        }
        if attempt.day.is_none() && attempt.puzzle != lesson() {
            self.last_kind = Some((attempt.puzzle.width(), attempt.difficulty));
        }
        self.attempts.retain(|other| {
            let is_the_same =
                other.puzzle == attempt.puzzle && (other.day == attempt.day || other.day.is_none());
            let is_an_old_daily = attempt.day.is_some() && other.is_solved();
            let is_a_recent_daily = other.day.is_some_and(|day| {
                attempt.day <= Some(day.saturating_add(DAYS_TO_KEEP_A_DAILY.days()))
            });
            !is_the_same && !is_an_old_daily && (is_a_recent_daily || !other.is_untouched())
        });
        if !is_solved || attempt.day.is_some() {
            self.attempts.push(attempt.clone());
        }
    }

    fn count(&mut self, attempt: &Attempt) {
        self.solved_days.extend(attempt.day);
        match self.best_times.iter_mut().find(|it| it.is_for(attempt)) {
            Some(time) => {
                time.solved = time.solved.saturating_add(1);
                time.best = time.best.min(attempt.score());
            }
            None => self.best_times.push(BestTime {
                width: attempt.puzzle.width(),
                height: attempt.puzzle.height(),
                grade: attempt.difficulty,
                solved: 1,
                best: attempt.score(),
            }),
        }
        self.best_times
            .sort_by_key(|it| (it.width, it.height, it.grade));
    }

    /// How many days in a row the daily has been solved. An unsolved daily today does not break the
    /// streak.
    pub fn streak(&self, today: Date) -> usize {
        let earlier = today
            .series(-1.day())
            .skip(1)
            .take_while(|day| self.solved_days.contains(day));
        earlier.count() + usize::from(self.solved_days.contains(&today))
    }
}
