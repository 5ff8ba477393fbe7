//! Play across a network: the wire protocol, the proofs that keep it fair, and the TCP link.
//!
//! [`Duel`] is the protocol, and does no I/O. [`Link`] moves its messages on a thread of its own.

mod address;
mod caller;
mod connection;
mod connector;
mod dialer;
mod duel;
mod encryption;
mod lines;
mod link;
mod listener;
mod message;
mod proofs;
mod sockets;

pub use address::{reachable, with_port};
pub use connector::Introduction;
pub use duel::{Duel, Reaction};
pub use link::{Link, LinkEvent};
pub use message::Message;
pub use proofs::{checked_code, new_code};
pub use sockets::{listen, listen_at, listen_on_loopback};

#[cfg(test)]
mod tests;
