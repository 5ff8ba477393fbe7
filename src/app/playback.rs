//! The timing of each part of a turn's animation. `ui` decides what it looks like.

use crate::game::{Battle, Coord, Outcome, Shot, Side, WeaponKind, WeaponUse};
use crate::preferences::Speed;
use std::ops::Range;
use std::time::Duration;

// All these times are in milliseconds at the normal speed.
const SIGHTING: u64 = 200;
const FLIGHT: u64 = 150;
const SPLASH: u64 = 300;
const EXPLOSION: u64 = 350;
const SINKING: u64 = 900;
/// The time between the shells of a salvo. `SALVO` limits the sum of these gaps.
const STAGGER: u64 = 110;
const SALVO: u64 = 600;
/// The time of a plane's whole pass. Its bombs begin to land after `BOMBS_LAND`, and are spread
/// over `BOMBS`.
const AIR_RAID: u64 = 1100;
const BOMBS_LAND: u64 = 620;
const BOMBS: u64 = 160;
/// A torpedo's time in each cell. `TORPEDO_RUN` limits its whole run.
const TORPEDO_CELL: u64 = 85;
const TORPEDO_RUN: u64 = 1100;
const SWEEP: u64 = 900;
const ECHO: u64 = 700;
/// An animation runs this many times as fast while the player's next shot waits for it.
const HURRY: u32 = 3;

/// A weapon on its way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attack {
    pub used: WeaponUse,
    /// The cells that the weapon crosses during `time` if nothing stops it.
    pub path: Vec<Coord>,
    pub time: Range<Duration>,
    /// When the weapon stops, which is before the end of `time` for a torpedo that hits.
    pub stops: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Strike {
    pub shot: Shot,
    pub flight: Range<Duration>,
    /// The time of the splash or the explosion, which begins when the shell lands.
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
    /// The moving sight, which is left out for the viewer's own shots.
    pub sighting: Option<Sighting>,
    pub attack: Option<Attack>,
    pub strikes: Vec<Strike>,
    /// The first strike's place in the battle's log.
    first: usize,
    is_hurried: bool,
}

impl Playback {
    /// The animation of the log from entry `first` to the end of that volley, as `viewer` sees it.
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
        if !playback.add_attack(battle, shots, speed, now) {
            playback.add_strikes(shots, speed, now);
        }
        Some(playback)
    }

    /// The animation of one entry of the log, or of all those of a weapon, as an onlooker sees it.
    pub(super) fn of_one_shot(
        battle: &Battle,
        index: usize,
        speed: Speed,
        now: Duration,
    ) -> Option<Self> {
        let (shooter, shots) = rest_of_volley(battle, index)?;
        let mut playback = Self::empty(shooter, index);
        playback.add_sighting(battle, speed, now);
        if !playback.add_attack(battle, shots, speed, now) {
            playback.add_strikes(&shots[..1], speed, now);
        }
        Some(playback)
    }

    fn empty(shooter: Side, first: usize) -> Self {
        Self {
            shooter,
            sighting: None,
            attack: None,
            strikes: Vec::new(),
            first,
            is_hurried: false,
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

    /// The time at which firing starts, once any sight has come to rest.
    fn start(&self, now: Duration) -> Duration {
        let sighting = self.sighting.as_ref();
        sighting.map_or(now, |sighting| sighting.time.end)
    }

    fn add_strikes(&mut self, shots: &[Shot], speed: Speed, now: Duration) {
        let start = self.start(now);
        let stagger = STAGGER.min(SALVO / shots.len() as u64);
        for (index, shot) in (0..).zip(shots) {
            let fired = start + speed.scale(index * stagger);
            self.add_strike(shot, fired..fired + speed.scale(FLIGHT), speed);
        }
    }

    fn add_strike(&mut self, shot: &Shot, flight: Range<Duration>, speed: Speed) {
        let lasts = match shot.outcome {
            _ if !shot.sunk().is_empty() => SINKING,
            // The player needs as long to read the banner of totals as to watch a sinking.
            Outcome::Totals(_) if shot.hits() > 0 => SINKING,
            Outcome::Sonar { .. } => ECHO,
            _ if shot.is_hit() => EXPLOSION,
            _ => SPLASH,
        };
        self.strikes.push(Strike {
            shot: shot.clone(),
            impact: flight.end..flight.end + speed.scale(lasts),
            flight,
        });
    }

    /// Adds a weapon's attack if `shots` are the whole of its move, and gives whether it did. Its
    /// strikes land with no shell in the air.
    fn add_attack(&mut self, battle: &Battle, shots: &[Shot], speed: Speed, now: Duration) -> bool {
        let volley = battle.volley_of(self.first);
        let volley = volley.filter(|volley| volley.shots.len() == shots.len());
        let Some(used) = volley.and_then(|volley| volley.weapon.clone()) else {
            return false;
        };
        let path = battle.chart(self.shooter).path_of(&used);
        let cell_time = TORPEDO_CELL.min(TORPEDO_RUN / path.len().max(1) as u64);
        let start = self.start(now);
        for (index, shot) in (0..).zip(shots) {
            let along = path.iter().position(|&at| at == shot.at).unwrap_or(0) as u64;
            let lands = start
                + speed.scale(match used.weapon.kind {
                    WeaponKind::Strike(_) => BOMBS_LAND + BOMBS * index / shots.len() as u64,
                    WeaponKind::Torpedo => cell_time * along + cell_time / 2,
                    WeaponKind::Sonar(_) => SWEEP,
                });
            self.add_strike(shot, lands..lands, speed);
        }
        let end = start
            + speed.scale(match used.weapon.kind {
                WeaponKind::Strike(_) => AIR_RAID,
                WeaponKind::Torpedo => cell_time * path.len() as u64,
                WeaponKind::Sonar(_) => SWEEP,
            });
        let hit = self
            .strikes
            .iter()
            .find(|it| it.shot.is_hit() && used.heading.is_some());
        self.attack = Some(Attack {
            stops: hit.map_or(end, |hit| hit.impact.start),
            time: start..end,
            used,
            path,
        });
        true
    }

    /// Speeds the animation up, with no jump in what is shown at `now`. A second call does nothing.
    pub(super) fn hurry(&mut self, now: Duration) {
        if std::mem::replace(&mut self.is_hurried, true) {
            return;
        }
        let hurried = |time: Duration| (time + now * (HURRY - 1)) / HURRY;
        let hurry = |time: &mut Range<Duration>| *time = hurried(time.start)..hurried(time.end);
        if let Some(sighting) = &mut self.sighting {
            hurry(&mut sighting.time);
        }
        if let Some(attack) = &mut self.attack {
            hurry(&mut attack.time);
            attack.stops = hurried(attack.stops);
        }
        for strike in &mut self.strikes {
            hurry(&mut strike.flight);
            hurry(&mut strike.impact);
        }
    }

    /// The entries of the log that are on their way by `now`, or have landed. A weapon's all leave
    /// at once, so that their number says nothing before they land.
    pub(super) fn fired(&self, now: Duration) -> usize {
        let has_left = |strike: &&Strike| match &self.attack {
            Some(attack) => attack.time.start <= now,
            None => strike.flight.start <= now,
        };
        self.first + self.strikes.iter().filter(has_left).count()
    }

    /// How many entries of the log have landed by `now`.
    pub(super) fn landed(&self, now: Duration) -> usize {
        let landed = self
            .strikes
            .iter()
            .filter(|strike| strike.impact.start <= now);
        self.first + landed.count()
    }

    pub(super) fn is_over(&self, now: Duration) -> bool {
        self.attack
            .as_ref()
            .is_none_or(|attack| attack.stops <= now)
            && self.strikes.iter().all(|strike| strike.impact.end <= now)
    }
}

/// Who fired entry `first` of the log, and the shots from there to the end of that volley.
fn rest_of_volley(battle: &Battle, first: usize) -> Option<(Side, &[Shot])> {
    let mut skipped = first;
    for volley in battle.volleys() {
        let shots = battle.shots_of(volley);
        if skipped < shots.len() {
            return Some((volley.side, &shots[skipped..]));
        }
        skipped -= shots.len();
    }
    None
}
