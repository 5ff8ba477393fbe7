//! When each part of a turn's animation happens. What it looks like is the screen's business.

use crate::game::{Battle, Coord, Finding, Side, Told};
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
    pub shot: Finding,
    pub flight: Range<Duration>,
    /// Begins when the shell lands.
    pub impact: Range<Duration>,
}

/// The shooter's sight, on its way to the first target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sighting {
    pub from: Coord,
    pub time: Range<Duration>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playback {
    pub shooter: Side,
    /// Only for an opponent's turn.
    pub sighting: Option<Sighting>,
    pub strikes: Vec<Strike>,
    /// The first strike's place in the battle's log.
    first: usize,
}

impl Playback {
    /// The log from entry `first` to the end of that volley, as `viewer` sees it.
    pub(super) fn of_volley(
        battle: &Battle,
        first: usize,
        viewer: Side,
        speed: Speed,
        now: Duration,
    ) -> Option<Self> {
        let (shooter, shots) = rest_of_volley(battle, first)?;
        let mut playback = Self::empty(shooter, first);
        if shooter != viewer {
            playback.add_sighting(battle, speed, now);
        }
        playback.add_strikes(shots, speed, now);
        Some(playback)
    }

    /// One entry of the log, as an onlooker sees it.
    pub(super) fn of_one_shot(
        battle: &Battle,
        index: usize,
        speed: Speed,
        now: Duration,
    ) -> Option<Self> {
        let (shooter, shots) = rest_of_volley(battle, index)?;
        let mut playback = Self::empty(shooter, index);
        playback.add_sighting(battle, speed, now);
        playback.add_strikes(&shots[..1], speed, now);
        Some(playback)
    }

    fn empty(shooter: Side, first: usize) -> Self {
        Self {
            shooter,
            sighting: None,
            strikes: Vec::new(),
            first,
        }
    }

    fn add_sighting(&mut self, battle: &Battle, speed: Speed, now: Duration) {
        let earlier = battle.log().take(self.first);
        let from = match earlier.filter(|&(side, _)| side == self.shooter).last() {
            Some((_, shot)) => shot.at,
            None => battle.rules().size().centre(),
        };
        let time = now..now + speed.scale(SIGHTING);
        self.sighting = Some(Sighting { from, time });
    }

    fn add_strikes(&mut self, shots: &[Finding], speed: Speed, now: Duration) {
        let start = self
            .sighting
            .as_ref()
            .map_or(now, |sighting| sighting.time.end);
        let stagger = STAGGER.min(SALVO / shots.len() as u64);
        for (index, shot) in (0..).zip(shots) {
            let fired = start + speed.scale(index * stagger);
            let lands = fired + speed.scale(FLIGHT);
            let lasts = match shot.told {
                _ if !shot.sunk().is_empty() => SINKING,
                // Time to read the banner.
                Told::Totals(_) if shot.hits() > 0 => SINKING,
                _ if shot.is_hit() => EXPLOSION,
                _ => SPLASH,
            };
            self.strikes.push(Strike {
                shot: shot.clone(),
                flight: fired..lands,
                impact: lands..lands + speed.scale(lasts),
            });
        }
    }

    /// The entries of the log whose shells have landed by `now`.
    pub(super) fn landed(&self, now: Duration) -> usize {
        let landed = self
            .strikes
            .iter()
            .filter(|strike| strike.impact.start <= now);
        self.first + landed.count()
    }

    pub(super) fn is_over(&self, now: Duration) -> bool {
        self.strikes.iter().all(|strike| strike.impact.end <= now)
    }
}

/// Who fired entry `first` of the log, and the shots from there to the end of that volley.
fn rest_of_volley(battle: &Battle, first: usize) -> Option<(Side, &[Finding])> {
    let mut skipped = first;
    for volley in battle.volleys() {
        let shots = battle.findings(volley);
        if skipped < shots.len() {
            return Some((volley.side, &shots[skipped..]));
        }
        skipped -= shots.len();
    }
    None
}
