//! Counts connections, new accounts and wrong codes, in all and by address.

use super::{Limits, Ration};
use crate::language::say;
use parking_lot::Mutex;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// This many connections past a limit are let in only to be told of it. More are closed at once.
pub const OVERFLOW: usize = 32;
const OVERFLOW_PER_ADDRESS: usize = 4;
/// From one address: so many at once, and as many again in this time.
const MAX_WRONG_CODES: u32 = 20;
const WRONG_CODES_TIME: Duration = Duration::from_secs(600);

pub struct Gate {
    max_connections: usize,
    max_per_address: usize,
    counts: Mutex<Counts>,
}

#[derive(Default)]
struct Counts {
    connections: usize,
    by_address: HashMap<IpAddr, usize>,
    new_accounts: Rations,
    wrong_codes: Rations,
}

/// An address whose ration is full has no entry.
#[derive(Default)]
struct Rations(HashMap<IpAddr, Ration>);

impl Rations {
    fn of(&mut self, origin: IpAddr, full: Ration, now: Instant) -> &mut Ration {
        self.0.retain(|_, ration| !ration.is_full(now));
        self.0.entry(origin).or_insert(full)
    }
}

/// The limit that a connection is past. It is found before the visitor's language is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Crowding {
    #[error("{}", say!("refusal-address-is-full"))]
    Address,
    #[error("{}", say!("refusal-server-is-full"))]
    Server,
}

/// A connection counts towards the limits until its pass is dropped.
pub struct Pass {
    gate: Arc<Gate>,
    origin: IpAddr,
    pub refusal: Option<Crowding>,
}

/// The address that the limits count by. For IPv6 it is the /64, as one household has all of that.
fn origin_of(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

impl Gate {
    pub fn new(max_connections: usize, max_per_address: usize) -> Arc<Self> {
        Arc::new(Self {
            max_connections,
            max_per_address,
            counts: Mutex::default(),
        })
    }

    pub fn admit(self: &Arc<Self>, address: IpAddr) -> Result<Pass, Crowding> {
        let origin = origin_of(address);
        let mut counts = self.counts.lock();
        let from_there = counts.by_address.get(&origin).copied().unwrap_or(0);
        let refusal_with = |room: usize, room_per_address: usize| {
            if from_there >= self.max_per_address.saturating_add(room_per_address) {
                Some(Crowding::Address)
            } else if counts.connections >= self.max_connections.saturating_add(room) {
                Some(Crowding::Server)
            } else {
                None
            }
        };
        if let Some(refusal) = refusal_with(OVERFLOW, OVERFLOW_PER_ADDRESS) {
            return Err(refusal);
        }
        let refusal = refusal_with(0, 0);
        counts.connections += 1;
        counts.by_address.insert(origin, from_there + 1);
        Ok(Pass {
            gate: self.clone(),
            origin,
            refusal,
        })
    }

    pub fn is_empty(&self) -> bool {
        self.counts.lock().connections == 0
    }
}

impl Pass {
    pub fn may_create_account(&self, limits: &Limits) -> bool {
        let now = Instant::now();
        let full = limits.ration_of_new_accounts(now);
        let mut counts = self.gate.counts.lock();
        counts.new_accounts.of(self.origin, full, now).take(1, now)
    }

    /// A right code costs nothing.
    pub fn may_guess_a_code(&self) -> bool {
        self.with_wrong_codes(|ration, now| ration.clone().take(1, now))
    }

    pub fn note_wrong_code(&self) {
        self.with_wrong_codes(|ration, now| ration.take(1, now));
    }

    fn with_wrong_codes(&self, take: impl FnOnce(&mut Ration, Instant) -> bool) -> bool {
        let now = Instant::now();
        let full = Ration::new(MAX_WRONG_CODES, WRONG_CODES_TIME, now);
        let mut counts = self.gate.counts.lock();
        take(counts.wrong_codes.of(self.origin, full, now), now)
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut counts = self.gate.counts.lock();
        counts.connections -= 1;
        if let Some(others @ 1..) = counts
            .by_address
            .remove(&self.origin)
            .map(|count| count - 1)
        {
            counts.by_address.insert(self.origin, others);
        }
    }
}
