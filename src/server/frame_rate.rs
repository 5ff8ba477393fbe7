//! Shares the processor among the visitors' animations, so that in a crowd keys are still answered
//! at once.

use crate::terminal::Pace;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

/// The first is a quarter of the frames of a game at home.
const FRAME_MILLISECONDS: std::ops::RangeInclusive<u32> = 66..=500;
/// No more than 200 frames a second, for a held key.
const MIN_GAP: Duration = Duration::from_millis(5);
/// They take about a third of it.
const FRAMES_A_SECOND_A_CORE: f64 = 700.0;

pub struct FrameRate {
    cores: usize,
    frames_drawn: AtomicU32,
    frame_milliseconds: AtomicU32,
}

impl FrameRate {
    pub fn new(cores: usize) -> Self {
        Self {
            cores,
            frames_drawn: AtomicU32::new(0),
            frame_milliseconds: AtomicU32::new(*FRAME_MILLISECONDS.start()),
        }
    }

    /// For one visitor's screen.
    pub fn pace(self: Arc<Self>) -> Pace {
        let after_frame = move || {
            self.frames_drawn.fetch_add(1, Relaxed);
            Duration::from_millis(self.frame_milliseconds.load(Relaxed).into())
        };
        Pace {
            after_frame: Box::new(after_frame),
            min_gap: MIN_GAP,
        }
    }

    /// `elapsed` is the time since the last call.
    pub fn adjust(&self, elapsed: Duration) {
        let allowed = FRAMES_A_SECOND_A_CORE * self.cores as f64 * elapsed.as_secs_f64();
        let load = f64::from(self.frames_drawn.swap(0, Relaxed)) / allowed;
        // It slows down at once, and speeds up by degrees.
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
    fn twice_too_many_frames_halve_the_rate_until_the_crowd_has_gone() {
        let rate = Arc::new(FrameRate::new(1));
        let pace = rate.clone().pace();
        let mut second_with = |frames: usize| {
            (1..frames).for_each(|_| _ = (pace.after_frame)());
            rate.adjust(Duration::from_secs(1));
            (pace.after_frame)().as_millis()
        };
        assert_eq!([600, 1400, 700].map(&mut second_with), [66, 132, 132]);
        assert_eq!([1; 7].map(&mut second_with)[6], 66);
    }
}
