//! The game in a browser. The page in `assets/web/` gets frames and sends input over a WebSocket,
//! and the visit behind it is the same as one by SSH, except that it outlives its connection.

mod accept_language;
mod address;
mod door;
mod http;
mod messages;
mod page;
mod page_visit;
mod printout;
mod sender;
mod socket;
mod token;
mod transcript;
mod transport;
mod visits;
mod wording;

pub use http::accept_browsers;
pub use visits::PageVisits;

#[cfg(test)]
mod tests;
