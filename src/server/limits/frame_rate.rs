//! Shares the processor among the visitors' animations, so that in a crowd keys are still answered
//! at once.

use crate::server::system::processor_time;
use crate::terminal::Pace;
use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// The time between frames. The shortest gives a quarter of the frame rate of a game at home.
const FRAME_MILLISECONDS: std::ops::RangeInclusive<u32> = 66..=500;
const BROWSERS_HEAD_START: Duration = Duration::from_millis(41);
/// Limits a held key to 200 frames a second.
const MIN_GAP: Duration = Duration::from_millis(5);
/// The share of the processor that the screens' own threads may take. Encrypting and sending their
/// frames takes a little more again.
const SHARE_FOR_SCREENS: f64 = 0.15;

pub struct FrameRate {
    cores: usize,
    /// The processor time that the screens have taken since the last adjustment.
    microseconds_used: AtomicU64,
    frame_milliseconds: AtomicU32,
}

impl FrameRate {
    pub fn new(cores: usize) -> Self {
        Self {
            cores,
            microseconds_used: AtomicU64::new(0),
            frame_milliseconds: AtomicU32::new(*FRAME_MILLISECONDS.start()),
        }
    }

    pub fn pace_of_terminal(self: Arc<Self>) -> Pace {
        self.pace(Duration::ZERO)
    }

    /// A browser's frames take far fewer bytes, so it gets 40 a second while there is time for them.
    pub fn pace_of_browser(self: Arc<Self>) -> Pace {
        self.pace(BROWSERS_HEAD_START)
    }

    /// For one visitor's screen. Call it on the thread that draws that.
    fn pace(self: Arc<Self>, head_start: Duration) -> Pace {
        let used_before = Cell::new(processor_time());
        let after_frame = move || {
            let used = processor_time();
            self.note_frame(used.saturating_sub(used_before.replace(used))) - head_start
        };
        Pace {
            after_frame: Box::new(after_frame),
            min_gap: MIN_GAP,
        }
    }

    /// Gives the least time to the next one.
    fn note_frame(&self, cost: Duration) -> Duration {
        self.microseconds_used
            .fetch_add(cost.as_micros() as u64, Relaxed);
        Duration::from_millis(self.frame_milliseconds.load(Relaxed).into())
    }

    /// Fits the frame rate to the screens' load in `elapsed`, which is the time since the last call.
    pub fn adjust(&self, elapsed: Duration) {
        let allowed = elapsed.mul_f64(SHARE_FOR_SCREENS * self.cores as f64);
        let used = Duration::from_micros(self.microseconds_used.swap(0, Relaxed));
        let load = used.div_duration_f64(allowed);
        // The rate falls at once, and rises by degrees.
        let wanted = f64::from(self.frame_milliseconds.load(Relaxed)) * load.max(0.9);
        let (least, most) = FRAME_MILLISECONDS.into_inner();
        self.frame_milliseconds
            .store((wanted as u32).clamp(least, most), Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn twice_too_much_work_halves_the_rate_until_the_crowd_has_gone() {
        let rate = FrameRate::new(1);
        let mut second_with = |milliseconds: u64| {
            rate.note_frame(Duration::from_millis(milliseconds));
            rate.adjust(Duration::from_secs(1));
            rate.note_frame(Duration::ZERO).as_millis()
        };
        assert_eq!([100, 300, 150].map(&mut second_with), [66, 132, 132]);
        assert_eq!([1; 7].map(&mut second_with)[6], 66);
    }
}
