//! The animations on a board at one moment, each with how far along it is, from 0 to 1.

use super::Waters;
use crate::app::Playback;
use crate::game::{Coord, Outcome, Span};
use crate::ui::art::progress;
use std::time::Duration;

/// The part of a sinking that is the explosion of the hit.
const BLAST_SHARE: f32 = 0.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Effect {
    Shell(Coord, f32),
    Splash(Coord, f32),
    Blast(Coord, f32),
    Sinking(Span, f32),
}

impl Waters<'_> {
    /// Adds what `playback` is doing to these waters at `now`. A result is used only once its shell
    /// has landed.
    pub fn play(&mut self, playback: &Playback, now: Duration) {
        let Some(first) = playback
            .strikes
            .first()
            .filter(|_| playback.shooter != self.owner)
        else {
            return;
        };
        let flying = playback
            .strikes
            .iter()
            .rfind(|strike| strike.flight.start <= now)
            .unwrap_or(first);
        self.is_active = true;
        self.focus = flying.shot.at;
        if let Some((from, time)) = &playback.sighting {
            let gone = progress(time, now).map(|gone| 1.0 - (1.0 - gone) * (1.0 - gone));
            let between = |gone: f32, axis: fn(Coord) -> usize| {
                (axis(*from) as f32 * (1.0 - gone) + axis(first.shot.at) as f32 * gone).round()
                    as usize
            };
            let sight = gone.and_then(|gone| {
                Coord::new(between(gone, Coord::row), between(gone, Coord::column))
            });
            self.focus = sight.unwrap_or(self.focus);
            self.cursor = (now < flying.impact.start).then_some(self.focus);
        }
        for strike in &playback.strikes {
            let at = strike.shot.at;
            self.effects
                .extend(progress(&strike.flight, now).map(|gone| Effect::Shell(at, gone)));
            let Some(gone) = progress(&strike.impact, now) else {
                continue;
            };
            let wreck = self
                .vessels
                .iter()
                .find(|vessel| vessel.span.contains(at))
                .map(|vessel| vessel.span);
            match (&strike.shot.outcome, wreck) {
                (Outcome::Miss, _) => self.effects.push(Effect::Splash(at, gone)),
                (Outcome::Sunk { .. }, Some(span)) => {
                    self.effects.push(Effect::Sinking(span, gone));
                    self.effects.extend(
                        (gone < BLAST_SHARE).then_some(Effect::Blast(at, gone / BLAST_SHARE)),
                    );
                }
                // Where the rules hide the wreck, it blows up twice instead.
                (Outcome::Sunk { .. }, None) => {
                    self.effects.push(Effect::Blast(at, (2.0 * gone).fract()))
                }
                (Outcome::Hit, _) => self.effects.push(Effect::Blast(at, gone)),
            }
        }
    }

    /// Where a shell is, in cells from the board's corner: it arcs in from the shooter's side.
    pub(super) fn shell_position(&self, at: Coord, gone: f32) -> (f32, f32) {
        let x = at.column() as f32 + 0.5;
        let y = at.row() as f32 + 0.5;
        let start = if self.is_on_the_right {
            x - 6.0
        } else {
            x + 6.0
        };
        (start + (x - start) * gone, y - 2.5 * (1.0 - gone * gone))
    }
}

/// How far under the water a part of a sinking ship is, `along` being 0 at its stern and 1 at its
/// bow. The stern goes first.
pub fn submerged(along: f32, gone: f32) -> f32 {
    ((gone - 0.2 - 0.55 * along) / 0.25).clamp(0.0, 1.0)
}
