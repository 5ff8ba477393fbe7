//! What the host's listener and the guest's dialer have in common.

use super::connection::Connection;
use super::lines::VERSION;
use crate::game::Rules;
use crate::language::say;
use crate::model::Secret;
use mio::Registry;
use std::time::Instant;

/// Who is at the other end.
#[derive(Debug)]
pub struct Introduction {
    pub name: String,
    pub token: Secret,
    /// The host's rules; only a guest is told them.
    pub rules: Option<Rules>,
    pub odds_allowed: bool,
}

pub(super) enum Attempt {
    Met(Connection, Introduction),
    /// Something is wrong that the player could mend. The attempts go on.
    Troubled(String),
    Failed(String),
}

pub(super) fn other_version(theirs: u32) -> String {
    say!("network-other-version", theirs, ours = VERSION)
}

/// A way of getting a connection: waiting for one, or dialling.
pub(super) trait Connector: Send {
    /// Does all that can be done without waiting. `link` is the connection in use, if any.
    fn advance(&mut self, link: Option<&Connection>, registry: &Registry) -> Option<Attempt>;

    /// When there is more to do even if no socket stirs.
    fn deadline(&self, link: Option<&Connection>) -> Option<Instant>;

    /// The peer has spoken since the handshake, so it has had all of it.
    fn confirm(&mut self) {}
}
