//! Keeps a deadline by post from passing while the server is down, asleep or out of disk.
//!
//! The server proves that it could take a move by storing the time at each heartbeat. A deadline has
//! passed only once such a time is after it, and a gap between two of them is given back.

use super::Hall;
use crate::server::database::Timing;
use jiff::{SignedDuration, Timestamp};

pub const HEARTBEAT: SignedDuration = SignedDuration::from_secs(30);
/// A heartbeat that comes later than this after the last one follows an outage.
const LONGEST_GAP: SignedDuration = SignedDuration::from_secs(35);
/// The least that is left of a part whose deadline fell in an outage.
const GRACE: SignedDuration = SignedDuration::from_hours(24);

/// `lost` is negative if the clock has been put back.
fn after_outage(timing: Timing, lost: SignedDuration, time: Timestamp) -> Timing {
    let Timing::Post { days, deadline } = timing else {
        return timing;
    };
    let mut left = time.duration_until(deadline) + lost;
    if deadline <= time {
        left = left.max(GRACE);
    }
    let deadline = time + left.min(Timing::time_for_a_part(days));
    Timing::Post { days, deadline }
}

impl Hall {
    /// The timing of a part that begins now.
    pub(super) fn new_part(&self, days: u8) -> Timing {
        // If the clock has been put back, the next heartbeat moves this deadline back with it.
        let start = self.time.max(self.able_at);
        let deadline = start + Timing::time_for_a_part(days);
        Timing::Post { days, deadline }
    }

    pub(super) fn beat_heart(&mut self) {
        let gap = self.able_at.duration_until(self.time);
        let was_out = self.has_had_outage || gap.is_negative() || gap > LONGEST_GAP;
        if !was_out && gap < HEARTBEAT {
            return;
        }
        let by_post = self.games.iter().filter(|(_, live)| live.is_open_by_post());
        let has_deadlines = by_post.clone().next().is_some();
        let mut moved: Vec<(String, Timing)> = Vec::new();
        for (game_id, live) in by_post.filter(|_| was_out) {
            moved.push((
                game_id.clone(),
                after_outage(live.terms.timing, gap, self.time),
            ));
        }
        // With no deadline to keep, an idle server leaves its disk alone.
        if (was_out || has_deadlines)
            && let Err(error) = self.database.store_able_time(self.time, &moved)
        {
            if !self.has_had_outage {
                tracing::error!("no deadline passes until this is mended: {error:#}");
            }
            self.has_had_outage = true;
            return;
        }
        self.able_at = self.time;
        self.has_had_outage = false;
        for (game_id, timing) in moved {
            self.move_deadline(&game_id, timing);
        }
    }

    fn move_deadline(&mut self, game_id: &str, timing: Timing) {
        let Some(live) = self.games.get_mut(game_id) else {
            return;
        };
        live.terms.timing = timing;
        for id in live.terms.seats {
            self.send_visitor_state(id);
        }
        self.announce(game_id, self.time_noted);
    }
}
