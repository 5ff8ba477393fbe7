//! The player's dailies, from the game files.

use super::{Opponent, Summary};
use jiff::ToSpan;
use jiff::civil::{Date, Weekday};
use std::collections::BTreeMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayResult {
    Unplayed,
    Unfinished,
    GivenUp,
    Sunk { shots: usize, par: Option<usize> },
}

impl DayResult {
    pub fn makes_par(self) -> bool {
        matches!(self, Self::Sunk { shots, par: Some(par) } if shots <= par)
    }

    pub fn is_sunk(self) -> bool {
        matches!(self, Self::Sunk { .. })
    }
}

/// The results of the dailies. Each is kept under its fleet's date, so no change of the clock can
/// lose one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyRecord {
    pub today: Date,
    days: BTreeMap<Date, DayResult>,
}

impl DailyRecord {
    pub const WEEKS_SHOWN: usize = 4;

    pub fn of(games: &[Summary], today: Date) -> Self {
        let mut days: BTreeMap<Date, DayResult> = BTreeMap::new();
        for game in games {
            if let Opponent::Hunt(hunt) = game.opponent
                && let Some(date) = hunt.counted_day()
            {
                let result = if game.unfinished {
                    DayResult::Unfinished
                } else if game.sank_all {
                    DayResult::Sunk {
                        shots: game.shots,
                        par: hunt.par,
                    }
                } else {
                    DayResult::GivenUp
                };
                days.insert(date, result);
            }
        }
        Self { today, days }
    }

    pub fn results(&self) -> impl Iterator<Item = DayResult> {
        self.days.values().copied()
    }

    pub fn on(&self, date: Date) -> DayResult {
        self.days.get(&date).copied().unwrap_or(DayResult::Unplayed)
    }

    /// The days in a row with the fleet sunk. Today does not break it until it is given up, and
    /// days that a clock set back has put in the future still count.
    pub fn streak(&self) -> usize {
        match self.on(self.today) {
            DayResult::GivenUp => 0,
            DayResult::Unplayed | DayResult::Unfinished => self.sunk_beyond(self.today, -1),
            DayResult::Sunk { .. } => {
                1 + self.sunk_beyond(self.today, -1) + self.sunk_beyond(self.today, 1)
            }
        }
    }

    pub fn longest_streak(&self) -> usize {
        let sunk = self.days.keys().filter(|&&date| self.on(date).is_sunk());
        let first_days =
            sunk.filter(|date| !date.yesterday().is_ok_and(|it| self.on(it).is_sunk()));
        first_days
            .map(|&date| 1 + self.sunk_beyond(date, 1))
            .max()
            .unwrap_or(0)
    }

    fn sunk_beyond(&self, date: Date, step: i32) -> usize {
        let days = date.series(step.days()).skip(1);
        days.take_while(|&date| self.on(date).is_sunk()).count()
    }

    /// The dates of the last `count` weeks, each from its Monday. This week ends with today, or
    /// with its last result if that is later.
    pub fn weeks(&self, count: usize) -> Vec<Vec<Date>> {
        let days_into_week = i64::from(self.today.weekday().to_monday_zero_offset());
        let days_back = days_into_week + 7 * count.saturating_sub(1) as i64;
        let first_monday = self.today.saturating_sub(days_back.days());
        let mut days: Vec<Date> = first_monday.series(1.day()).take(7 * count).collect();
        while days
            .last()
            .is_some_and(|day| *day > self.today && !self.days.contains_key(day))
        {
            days.pop();
        }
        days.chunk_by(|_, next| next.weekday() != Weekday::Monday)
            .map(<[Date]>::to_vec)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A day of December 2026.
    fn day(number: i8) -> Date {
        jiff::civil::date(2026, 12, number)
    }

    fn record(today: i8) -> DailyRecord {
        let sunk = DayResult::Sunk {
            shots: 40,
            par: None,
        };
        let mut days = BTreeMap::from([1, 2, 3, 4, 7, 8, 9].map(|number| (day(number), sunk)));
        days.insert(day(5), DayResult::GivenUp);
        DailyRecord {
            today: day(today),
            days,
        }
    }

    #[test]
    fn a_streak_lasts_until_a_day_is_missed_or_given_up() {
        assert_eq!(
            [9, 10, 11, 5].map(|today| record(today).streak()),
            [3, 3, 0, 0]
        );
        assert_eq!(record(11).longest_streak(), 4);
    }

    #[test]
    fn a_clock_set_back_shortens_neither_the_streak_nor_the_calendar() {
        assert_eq!(record(7).streak(), 3);
        assert_eq!(record(7).weeks(2)[1], [day(7), day(8), day(9)]);
    }
}
