//! The animations on a board at one moment, each with how far along it is, from 0 to 1.

use super::Waters;
use crate::app::{Attack, Playback, Sighting, Table};
use crate::game::{Coord, Direction, Footprint, Outcome};
use crate::ui::art::sprite::progress_through;
use crate::words;
use std::ops::Range;
use std::time::Duration;

/// The part of a sinking that is the explosion of the hit.
const BLAST_SHARE: f32 = 0.4;
/// The part of an explosion for which the board is knocked aside.
const JOLT_SHARE: f32 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    Shell(Coord, f32),
    Splash(Coord, f32),
    Blast(Coord, f32),
    Sinking(Footprint, f32),
    /// A plane's pass over the cell that its bombs are aimed at.
    Raid(Coord, f32),
    /// A torpedo, with how many cells it has run from the edge, in place of its progress.
    Torpedo(Coord, Direction, f32),
    /// A sonar's beam, going round.
    Sweep(Coord, f32),
    /// A sonar's echo from a contact.
    Echo(Coord, f32),
}

/// The time that animations are drawn at.
#[derive(Clone, Copy)]
pub struct AnimationClock {
    pub now: Duration,
    /// How long an animation holds each picture.
    step: Duration,
}

impl AnimationClock {
    /// For a terminal, where every change of shade is bytes down the line.
    pub fn coarse(now: Duration) -> Self {
        let step = Duration::from_millis(60);
        Self { now, step }
    }

    pub fn smooth(now: Duration) -> Self {
        let step = Duration::from_millis(10);
        Self { now, step }
    }

    fn progress(self, time: &Range<Duration>) -> Option<f32> {
        progress_through(time, self.now)?;
        let steps = (self.now - time.start).div_duration_f32(self.step) as u32;
        let middle_of_step = self.step * steps + self.step / 2;
        let progress = middle_of_step.div_duration_f32(time.end - time.start);
        Some(progress.min(0.99))
    }
}

impl Waters<'_> {
    /// Lets the fires move until `rest_at`.
    pub fn set_time_of_fires(&mut self, now: Duration, rest_at: Duration) {
        self.fire_beat = (now < rest_at).then(|| now.div_duration_f64(Table::FIRE_BEAT) as i32);
    }

    /// The cursor, which makes way for what a shell does where it lands.
    pub(super) fn sight(&self) -> Option<Coord> {
        let has_impact = self
            .animations
            .iter()
            .any(|animation| !matches!(animation, Animation::Shell(..) | Animation::Raid(..)));
        self.cursor.filter(|&at| !has_impact || at != self.focus)
    }

    /// Whether a shell is bursting on the cell.
    pub(super) fn is_animated(&self, cell: Coord) -> bool {
        self.animations.iter().any(|animation| {
            matches!(animation, Animation::Splash(at, _) | Animation::Blast(at, _) if *at == cell)
        })
    }

    /// How many pixels a hit has knocked the board aside.
    pub(super) fn jolt(&self) -> i32 {
        let is_struck = self.animations.iter().any(|animation| {
            matches!(animation, Animation::Blast(_, progress) if *progress < JOLT_SHARE)
        });
        match (is_struck, self.is_on_the_right) {
            (false, _) => 0,
            (true, true) => 1,
            (true, false) => -1,
        }
    }

    /// Adds what `playback` is doing to these waters now. A result is used only once its shell
    /// has landed.
    pub fn play(&mut self, playback: &Playback, clock: AnimationClock) {
        let now = clock.now;
        if playback.shooter == self.owner {
            return;
        }
        let Some(first) = playback.strikes.first() else {
            return;
        };
        let flying = playback
            .strikes
            .iter()
            .rfind(|strike| strike.flight.start <= now)
            .unwrap_or(first);
        self.is_active = true;
        self.is_sight_moving = playback.sighting.is_some();
        let aim = playback.attack.as_ref().map(|attack| attack.used.at);
        let target = aim.unwrap_or(first.shot.at);
        self.focus = aim.unwrap_or(flying.shot.at);
        if let Some(Sighting { from, time }) = &playback.sighting {
            let progress = clock
                .progress(time)
                .map(|progress| 1.0 - (1.0 - progress) * (1.0 - progress));
            let between = |progress: f32, axis: fn(Coord) -> usize| {
                (axis(*from) as f32 * (1.0 - progress) + axis(target) as f32 * progress).round()
                    as usize
            };
            let sight = progress.and_then(|progress| {
                Coord::new(
                    between(progress, Coord::row),
                    between(progress, Coord::column),
                )
            });
            self.focus = sight.unwrap_or(self.focus);
            self.cursor = (now < flying.impact.start).then_some(self.focus);
        }
        if let Some(attack) = &playback.attack {
            self.play_attack(attack, clock);
        }
        let is_torpedo = self.heading.is_some();
        for strike in &playback.strikes {
            let at = strike.shot.at;
            if let Some(progress) = clock.progress(&strike.flight) {
                self.animations.push(Animation::Shell(at, progress));
            }
            let Some(progress) = clock.progress(&strike.impact) else {
                continue;
            };
            if let Some(news) = words::banner(self.rules, &strike.shot) {
                self.focus = at;
                self.banner = Some((news, strike.shot.clone()));
            }
            let wreck = self
                .ships
                .iter()
                .find(|shown| shown.place.contains(at))
                .map(|shown| shown.place);
            match (&strike.shot.outcome, wreck) {
                // A torpedo that misses a cell passes under the water, with no splash.
                (Outcome::Miss, _) if is_torpedo => {}
                (Outcome::Miss, _) => self.animations.push(Animation::Splash(at, progress)),
                (Outcome::Sunk { .. }, Some(place)) => {
                    self.animations.push(Animation::Sinking(place, progress));
                    if progress < BLAST_SHARE {
                        self.animations
                            .push(Animation::Blast(at, progress / BLAST_SHARE));
                    }
                }
                // Where the rules hide the wreck, the cell blows up twice instead.
                (Outcome::Sunk { .. }, None) => self
                    .animations
                    .push(Animation::Blast(at, (2.0 * progress).fract())),
                (Outcome::Hit | Outcome::HitOn(_), _) => {
                    self.animations.push(Animation::Blast(at, progress))
                }
                // Only a fleet's owner sees which shots of such a salvo hit.
                (Outcome::Untold | Outcome::Totals(_), None) => {
                    self.animations.push(Animation::Splash(at, progress))
                }
                (Outcome::Untold | Outcome::Totals(_), Some(_)) => {
                    self.animations.push(Animation::Blast(at, progress))
                }
                (Outcome::Sonar { contact: true, .. }, _) => {
                    self.animations.push(Animation::Echo(at, progress))
                }
                (Outcome::Sonar { contact: false, .. }, _) => {}
            }
        }
    }

    /// Adds a weapon's animation. Only the moment at which a torpedo stops depends on the result.
    fn play_attack(&mut self, attack: &Attack, clock: AnimationClock) {
        let now = clock.now;
        let at = attack.used.at;
        self.heading = attack.used.heading;
        // A torpedo is quick, and would jump in steps.
        let progress = match self.heading {
            Some(_) => progress_through(&attack.time, now),
            None => clock.progress(&attack.time),
        };
        let Some(progress) = progress.filter(|_| now < attack.stops) else {
            return;
        };
        self.cursor = None;
        self.animations.push(match attack.used.heading {
            Some(heading) => {
                let distance = progress * attack.path.len() as f32;
                self.focus = attack.path.get(distance as usize).copied().unwrap_or(at);
                Animation::Torpedo(at, heading, (4.0 * distance).floor() / 4.0)
            }
            None if attack.used.weapon.is_sonar() => Animation::Sweep(at, progress),
            None => Animation::Raid(at, progress),
        });
        if self.heading.is_none() {
            let is_open = |cell: &&Coord| self.marks[**cell].is_open();
            self.reach = attack.path.iter().filter(is_open).copied().collect();
        }
    }

    /// Where a plane is, in cells from the board's corner: it crosses from the shooter's side.
    pub(super) fn plane_position(&self, at: Coord, progress: f32) -> (f32, f32) {
        const CELLS_A_PASS: f32 = 22.0;
        /// The part of a pass after which the plane is over its target.
        const OVERHEAD: f32 = 0.42;
        let flown = CELLS_A_PASS * (progress - OVERHEAD);
        let flown = if self.is_on_the_right { flown } else { -flown };
        (at.column() as f32 + 0.5 + flown, at.row() as f32 + 0.5)
    }

    /// Where a shell is, in cells from the board's corner: it arcs in from the shooter's side.
    pub(super) fn shell_position(&self, at: Coord, progress: f32) -> (f32, f32) {
        let x = at.column() as f32 + 0.5;
        let y = at.row() as f32 + 0.5;
        let start = if self.is_on_the_right {
            x - 6.0
        } else {
            x + 6.0
        };
        (
            start + (x - start) * progress,
            y - 2.5 * (1.0 - progress * progress),
        )
    }
}

/// Where a torpedo is after running `distance` cells, in cells from the board's corner.
pub(super) fn torpedo_position(entry: Coord, heading: Direction, distance: f32) -> (f32, f32) {
    let (rows, columns) = heading.steps(1);
    let along = distance - 0.5;
    (
        entry.column() as f32 + 0.5 + columns as f32 * along,
        entry.row() as f32 + 0.5 + rows as f32 * along,
    )
}
