//! A clock that runs only while the screen can be seen.

use std::time::Duration;

#[derive(Default)]
pub(super) struct ShownClock {
    /// When the screen was hidden, if it still is.
    hidden_at: Option<Duration>,
    /// How long it was hidden for before that.
    time_hidden: Duration,
}

impl ShownClock {
    pub fn set_shown(&mut self, is_shown: bool, now: Duration) {
        if !is_shown {
            self.hidden_at.get_or_insert(now);
        } else if let Some(hidden_at) = self.hidden_at.take() {
            self.time_hidden += now.saturating_sub(hidden_at);
        }
    }

    /// How much of the time from launch to `now` the screen was shown for.
    pub fn time_shown(&self, now: Duration) -> Duration {
        self.hidden_at
            .unwrap_or(now)
            .saturating_sub(self.time_hidden)
    }
}
