//! The animations on a board at one moment, each with how far along it is, from 0 to 1.

use super::Waters;
use crate::app::{Playback, Sighting};
use crate::game::{Coord, Footprint, Told};
use crate::ui::art::progress_through;
use crate::words;
use std::ops::Range;
use std::time::Duration;

/// The part of a sinking that is the explosion of the hit.
const BLAST_SHARE: f32 = 0.4;
/// How long an animation holds each picture. Every change of shade is bytes down the line, and
/// pixels this coarse gain nothing from more.
const STEP: Duration = Duration::from_millis(60);
/// The part of an explosion for which the board is knocked aside.
const JOLT_SHARE: f32 = 0.25;
/// How long a fire keeps one shape: two shapes take turns, twice a second.
const FIRE_BEAT: Duration = Duration::from_millis(250);

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Animation {
    Shell(Coord, f32),
    Splash(Coord, f32),
    Blast(Coord, f32),
    Sinking(Footprint, f32),
}

impl Waters<'_> {
    /// Lets the fires move until `rest_at`.
    pub fn stir(&mut self, now: Duration, rest_at: Duration) {
        self.fire_beat = (now < rest_at).then(|| now.div_duration_f32(FIRE_BEAT) as i32);
    }

    /// The cursor, which makes way for what a shell does where it lands.
    pub(super) fn sight(&self) -> Option<Coord> {
        let has_impact = self
            .animations
            .iter()
            .any(|animation| !matches!(animation, Animation::Shell(..)));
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

    /// Adds what `playback` is doing to these waters at `now`. A result is used only once its shell
    /// has landed.
    pub fn play(&mut self, playback: &Playback, now: Duration) {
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
        self.focus = flying.shot.at;
        if let Some(Sighting { from, time }) = &playback.sighting {
            let progress = stepped_progress(time, now)
                .map(|progress| 1.0 - (1.0 - progress) * (1.0 - progress));
            let between = |progress: f32, axis: fn(Coord) -> usize| {
                (axis(*from) as f32 * (1.0 - progress) + axis(first.shot.at) as f32 * progress)
                    .round() as usize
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
        for strike in &playback.strikes {
            let at = strike.shot.at;
            if let Some(progress) = stepped_progress(&strike.flight, now) {
                self.animations.push(Animation::Shell(at, progress));
            }
            let Some(progress) = stepped_progress(&strike.impact, now) else {
                continue;
            };
            if let Some(news) = words::banner(&strike.shot) {
                self.banner = Some(news);
            }
            let wreck = self
                .ships
                .iter()
                .find(|shown| shown.place.contains(at))
                .map(|shown| shown.place);
            match (&strike.shot.told, wreck) {
                (Told::Miss, _) => self.animations.push(Animation::Splash(at, progress)),
                (Told::Sunk { .. }, Some(place)) => {
                    self.animations.push(Animation::Sinking(place, progress));
                    if progress < BLAST_SHARE {
                        self.animations
                            .push(Animation::Blast(at, progress / BLAST_SHARE));
                    }
                }
                // Where the rules hide the wreck, it blows up twice instead.
                (Told::Sunk { .. }, None) => self
                    .animations
                    .push(Animation::Blast(at, (2.0 * progress).fract())),
                (Told::Hit | Told::HitOn(_), _) => {
                    self.animations.push(Animation::Blast(at, progress))
                }
                // Only a fleet's owner sees which shots of such a salvo hit.
                (Told::Nothing | Told::Totals(_), None) => {
                    self.animations.push(Animation::Splash(at, progress))
                }
                (Told::Nothing | Told::Totals(_), Some(_)) => {
                    self.animations.push(Animation::Blast(at, progress))
                }
                (Told::Sonar { .. }, _) => {}
            }
        }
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

fn stepped_progress(time: &Range<Duration>, now: Duration) -> Option<f32> {
    progress_through(time, now)?;
    let steps = (now - time.start).div_duration_f32(STEP) as u32;
    let middle_of_step = STEP * steps + STEP / 2;
    Some(
        middle_of_step
            .div_duration_f32(time.end - time.start)
            .min(0.99),
    )
}
