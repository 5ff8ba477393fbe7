//! When each part of a turn's animation happens. What it looks like is the screen's business.

use crate::game::{Battle, Coord, Outcome, Shot, Side};
use crate::preferences::Speed;
use std::ops::Range;
use std::time::Duration;

// In milliseconds at the normal speed.
const SIGHTING: u64 = 200;
const FLIGHT: u64 = 150;
const SPLASH: u64 = 300;
const EXPLOSION: u64 = 350;
const SINKING: u64 = 900;
/// Between the shells of a salvo, and for all of them at the most.
const STAGGER: u64 = 110;
const SALVO: u64 = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    pub shot: Shot,
    pub flight: Range<Duration>,
    /// Begins when the shell lands.
    pub impact: Range<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    pub shooter: Side,
    /// For an opponent's turn: where the sight starts from, and when it moves to the first target.
    pub sighting: Option<(Coord, Range<Duration>)>,
    pub strikes: Vec<Strike>,
    /// The first strike's place in the battle's log.
    first: usize,
}

impl Playback {
    /// Plays the log from entry `first` to the end of that turn, or for `max_shots` shots.
    pub(super) fn new(
        battle: &Battle,
        first: usize,
        max_shots: usize,
        sights: bool,
        speed: Speed,
        now: Duration,
    ) -> Option<Self> {
        let mut before = 0;
        let volley = battle.volleys().iter().find(|volley| {
            before += volley.shots.len();
            before > first
        })?;
        let shots = &battle.shots(volley)[first + volley.shots.len() - before..];
        let shots = &shots[..shots.len().min(max_shots)];
        let previous = battle
            .log()
            .take(first)
            .filter(|&(side, _)| side == volley.side)
            .last();
        let from = previous.map_or(battle.rules().size().centre(), |(_, shot)| shot.at);
        let sighting = sights.then(|| (from, now..now + speed.scale(SIGHTING)));
        let start = sighting.as_ref().map_or(now, |(_, time)| time.end);
        let strike = |(index, shot): (u64, &Shot)| {
            let fired = start + speed.scale(index * STAGGER.min(SALVO / shots.len() as u64));
            let lands = fired + speed.scale(FLIGHT);
            let lasts = match shot.outcome {
                Outcome::Miss => SPLASH,
                Outcome::Hit => EXPLOSION,
                Outcome::Sunk { .. } => SINKING,
            };
            Strike {
                shot: shot.clone(),
                flight: fired..lands,
                impact: lands..lands + speed.scale(lasts),
            }
        };
        Some(Self {
            shooter: volley.side,
            sighting,
            strikes: (0..).zip(shots).map(strike).collect(),
            first,
        })
    }

    /// The entries of the log whose shells have landed by `now`.
    pub(super) fn landed(&self, now: Duration) -> usize {
        self.first
            + self
                .strikes
                .iter()
                .filter(|strike| strike.impact.start <= now)
                .count()
    }

    pub(super) fn is_over(&self, now: Duration) -> bool {
        self.strikes.iter().all(|strike| strike.impact.end <= now)
    }
}
