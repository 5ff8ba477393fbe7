//! What the host's listener and the guest's dialer have in common.

use super::connection::Connection;
use crate::game::Rules;
use crate::model::Secret;

/// Who is at the other end.
#[derive(Debug)]
pub struct Introduction {
    pub name: String,
    pub token: Secret,
    /// The host's rules; only a guest is told them.
    pub rules: Option<Rules>,
    pub odds: bool,
}

pub(super) enum Attempt {
    Met(Connection, Introduction),
    Failed(String),
}

/// A way of getting a connection: waiting for one, or dialling.
pub(super) trait Connector: Send {
    fn advance(&mut self, is_connected: bool) -> Option<Attempt>;
}
