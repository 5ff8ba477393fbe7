//! What one server gives out. docs/server.md lists all the limits.

mod frame_rate;
mod gate;
mod metered;
mod pool;

pub use frame_rate::FrameRate;
pub use gate::{Gate, OVERFLOW, Pass};
pub use metered::{Metered, with_metered_work};
pub use pool::Pool;

use crate::model::TimeControl;
use std::time::{Duration, Instant};

/// A visitor who takes in nothing for this long has stopped reading.
pub const MAX_WRITE_TIME: Duration = Duration::from_secs(30);
/// For a client to read the last words and hang up.
pub const PARTING_TIME: Duration = Duration::from_secs(5);
const FAST_TURN: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub struct Limits {
    /// Connections at once
    #[arg(long, value_name = "N", default_value_t = 1200)]
    pub max_connections: usize,
    /// Connections at once from one address [default: a quarter of all, and at least 40]
    #[arg(long, value_name = "N")]
    max_per_address: Option<usize>,
    /// Accounts in all
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    pub max_accounts: u32,
    /// New accounts an hour from one address [default: 300 at once, and then 40 an hour]
    #[arg(long, value_name = "N")]
    max_new_accounts: Option<u32>,
    /// Games in one logbook, past which no game against the computer or challenge is begun
    #[arg(long, value_name = "N", default_value_t = 100_000)]
    pub max_games: u32,
    /// Time to log in
    #[arg(long, value_name = "TIME", default_value = "60s", value_parser = duration)]
    pub login_time: Duration,
    /// Time without a key press, or without a connection, before a visit is ended
    #[arg(long, value_name = "TIME", default_value = "30m", value_parser = duration)]
    pub idle_time: Duration,
    /// Time to place a fleet against another visitor, on the normal clock
    #[arg(long, value_name = "TIME", default_value = "3m", value_parser = duration)]
    pub placing_time: Duration,
    /// Time for each turn against another visitor, on the normal clock
    #[arg(long, value_name = "TIME", default_value = "90s", value_parser = duration)]
    pub turn_time: Duration,
    /// Time away from such a game before it is lost or, with no clock, can be claimed
    #[arg(long, value_name = "TIME", default_value = "90s", value_parser = duration)]
    pub away_time: Duration,
    /// Time for each answer of a bot, up to half of the shortest turn
    #[arg(long, value_name = "TIME", default_value = "10s", value_parser = duration)]
    pub bot_time: Duration,
}

impl Limits {
    /// A whole school can be behind one address.
    pub fn max_per_address(&self) -> usize {
        self.max_per_address
            .unwrap_or((self.max_connections / 4).max(40))
    }

    /// What one address starts with. By default a room full of newcomers fits in it.
    pub fn ration_of_new_accounts(&self, now: Instant) -> Ration {
        const HOUR: Duration = Duration::from_secs(3600);
        const AT_ONCE: u32 = 300;
        const AN_HOUR: u32 = 40;
        match self.max_new_accounts {
            Some(an_hour) => Ration::new(an_hour, HOUR, now),
            None => Ration::new(AT_ONCE, HOUR * AT_ONCE / AN_HOUR, now),
        }
    }

    /// How long a player may stay away after a restart, which is ten minutes by default. It is longer
    /// than `away_time`, as the player did not choose to leave.
    pub fn away_time_after_restart(&self) -> Duration {
        self.away_time * 20 / 3
    }

    /// The time for a bot's answer. It runs out before the game's clock does, so that the bot's
    /// opponent is told the reason.
    pub fn time_for_a_bot(&self) -> Duration {
        self.bot_time
            .min(FAST_TURN.min(self.turn_time).min(self.placing_time) / 2)
    }

    /// The time to place a fleet and the time for a turn, or `None` with no clock.
    pub fn times(&self, clock: TimeControl) -> Option<(Duration, Duration)> {
        const MINUTE: Duration = Duration::from_secs(60);
        match clock {
            TimeControl::Fast => Some((MINUTE, FAST_TURN)),
            TimeControl::Normal => Some((self.placing_time, self.turn_time)),
            TimeControl::Slow => Some((10 * MINUTE, 5 * MINUTE)),
            TimeControl::Untimed => None,
        }
    }
}

/// Parses a time such as `90s` or `3m`. A bare number is in seconds.
fn duration(text: &str) -> Result<Duration, &'static str> {
    const YEAR: Duration = Duration::from_secs(365 * 24 * 3600);
    let with_units = || {
        let span: jiff::Span = text.to_lowercase().parse()?;
        // A month or a year has a length only from some date.
        Duration::try_from(span.to_duration(jiff::civil::date(2001, 1, 1))?)
    };
    let time = text
        .parse()
        .map(Duration::from_secs)
        .or_else(|_| with_units());
    time.ok()
        .filter(|time| !time.is_zero() && *time <= YEAR)
        .ok_or("give a time up to a year, such as 90s, 3m or 1h")
}

/// An allowance that is spent, and that fills up again at a steady rate.
#[derive(Clone, Debug)]
pub struct Ration {
    size: u32,
    refill_time: Duration,
    full_at: Instant,
}

impl Ration {
    pub fn new(size: u32, refill_time: Duration, now: Instant) -> Self {
        Self {
            size,
            refill_time,
            full_at: now,
        }
    }

    /// Takes `amount` if all of it is there, and says whether it did.
    pub fn take(&mut self, amount: usize, now: Instant) -> bool {
        if amount > self.size as usize {
            return false;
        }
        let full_at = self.full_at.max(now) + self.refill_time * amount as u32 / self.size.max(1);
        let is_within = full_at <= now + self.refill_time;
        if is_within {
            self.full_at = full_at;
        }
        is_within
    }

    pub fn is_full(&self, now: Instant) -> bool {
        self.full_at <= now
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_with_or_without_units() {
        for text in ["90", "90s", "1m 30s", "1min30sec", "1.5m", "90 Seconds"] {
            assert_eq!(duration(text), Ok(Duration::from_secs(90)), "{text}");
        }
        assert_eq!(duration("2days"), Ok(Duration::from_secs(2 * 24 * 3600)));
        assert!(
            ["0", "-3m", "2 years", "soon"]
                .iter()
                .all(|text| duration(text).is_err())
        );
    }

    #[test]
    fn a_ration_runs_out_and_comes_back() {
        let start = Instant::now();
        let mut ration = Ration::new(5, Duration::from_secs(10), start);
        assert!(ration.take(5, start) && !ration.take(1, start));
        let later = start + Duration::from_secs(4);
        assert!(!ration.take(3, later) && ration.take(2, later));
    }
}
