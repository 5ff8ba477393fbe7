//! What the host's listener and the guest's dialer have in common.

use super::connection::Connection;
use super::lines::VERSION;
use crate::game::Rules;
use crate::language::say;
use crate::model::Secret;
use mio::Registry;
use std::time::Instant;

/// What the handshake has told one side about the other.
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
    /// Something is wrong that the player could put right. The connector keeps trying.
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

    /// When [`Self::advance`] is next due, even if no socket becomes ready.
    fn deadline(&self, link: Option<&Connection>) -> Option<Instant>;

    /// Tells the connector that the peer has sent a message, and so has received the whole
    /// handshake.
    fn confirm(&mut self) {}
}
