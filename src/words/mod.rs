//! The sentences that the full screen, plain mode and the subcommands share. Each is written here
//! once, from data, and nothing reads one back to find out what happened.

mod absence;
mod boards;
mod campaign;
mod characters;
mod debrief;
mod game;
mod history;
mod hunt;
mod network;
mod news;
mod notation;
mod occasion;
mod odds;
mod post;
pub mod puzzle;
mod review;
mod room;
mod rules;
mod server;
mod shared;
mod tournament;
mod training;
mod transcript;
mod weapons;

pub use absence::*;
pub use boards::*;
pub use campaign::*;
pub use characters::*;
pub use debrief::*;
pub use game::*;
pub use history::*;
pub use hunt::*;
pub use network::*;
pub use news::*;
pub use notation::*;
pub use occasion::*;
pub use odds::*;
pub use post::*;
pub use review::*;
pub use room::*;
pub use rules::*;
pub use server::*;
pub use shared::*;
pub use tournament::*;
pub use training::*;
pub use transcript::*;
pub use weapons::*;

#[cfg(test)]
mod tests;
