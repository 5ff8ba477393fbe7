//! Ratings and scores, and the order that they put people in.

use jiff::civil::Date;
use serde::Serialize;

/// What a leaderboard ranks people by.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Contest {
    /// The ratings under this preset.
    Rating(String),
    Daily(Date),
}

/// A rating with a larger deviation than this is provisional. It takes a dozen games or so to get below.
const MAX_SURE_DEVIATION: f64 = 110.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Rating {
    #[serde(rename = "rating")]
    pub points: f64,
    pub deviation: f64,
    pub provisional: bool,
}

impl Rating {
    pub fn new(points: f64, deviation: f64) -> Self {
        Self {
            points,
            deviation,
            provisional: deviation > MAX_SURE_DEVIATION,
        }
    }
}

/// One line of a leaderboard. Its fields are those of `leaderboard --json`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Leader {
    /// The place, from 1. Equals share a place, and the places after it that they fill are skipped.
    pub place: usize,
    pub name: String,
    #[serde(flatten)]
    pub score: Score,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Score {
    Rating {
        #[serde(flatten)]
        rating: Rating,
        games: u32,
    },
    /// Each account has a fleet of its own, so shots count against that fleet's par.
    Daily { shots: u32, par: u32 },
}

impl Score {
    /// Whether the score is provisional, and then how far behind it is. Ratings that are shown alike
    /// are equal.
    fn sort_key(self) -> (bool, i64) {
        match self {
            Self::Rating { rating, .. } => (rating.provisional, -rating.points.round() as i64),
            Self::Daily { shots, par } => (false, i64::from(shots) - i64::from(par)),
        }
    }
}

impl Leader {
    /// Ranks the scores, with the best first. Equal scores stay in the order given.
    pub fn ranked(mut scores: Vec<(String, Score)>) -> Vec<Self> {
        scores.sort_by_key(|(_, score)| score.sort_key());
        let mut leaders: Vec<Self> = Vec::new();
        for (name, score) in scores {
            let place = match leaders.last() {
                Some(above) if above.score.sort_key() == score.sort_key() => above.place,
                _ => leaders.len() + 1,
            };
            leaders.push(Self { place, name, score });
        }
        leaders
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::joined;

    fn places(scores: &[(&str, Score)]) -> String {
        let scores = scores.iter().map(|&(name, score)| (name.to_owned(), score));
        let leaders = Leader::ranked(scores.collect());
        joined(
            leaders.iter().map(|it| format!("{} {}", it.place, it.name)),
            ", ",
        )
    }

    #[test]
    fn a_provisional_rating_ranks_below_every_sure_one_and_equals_share_a_place() {
        let rated = |points: f64, deviation: f64| Score::Rating {
            rating: Rating::new(points, deviation),
            games: 1,
        };
        let scores = [
            ("Ann", rated(1662.0, 290.0)),
            ("Bo", rated(1559.8, 62.0)),
            ("Cy", rated(1560.3, 80.0)),
            ("Di", rated(1440.0, 62.0)),
        ];
        assert_eq!(places(&scores), "1 Bo, 1 Cy, 3 Di, 4 Ann");
    }

    #[test]
    fn a_daily_ranks_by_shots_against_par() {
        let daily = |shots: u32, par: u32| Score::Daily { shots, par };
        let scores = [
            ("Ann", daily(40, 35)),
            ("Bo", daily(50, 52)),
            ("Cy", daily(45, 40)),
        ];
        assert_eq!(places(&scores), "1 Bo, 2 Ann, 2 Cy");
    }
}
