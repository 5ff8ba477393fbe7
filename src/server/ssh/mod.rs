//! The game over SSH: who may log in, and the connection that carries a visit.

mod authorized_keys;
mod channel;
mod clients;
mod config;
mod connection;

pub use authorized_keys::AuthorizedKeys;
pub use clients::{MAX_TURNED_AWAY, accept_clients};
pub use config::ssh_config;
