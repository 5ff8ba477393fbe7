//! The game in a browser. The page in `assets/web/` paints cells and sends input over a WebSocket,
//! and the visit behind it is the same as one by SSH.

mod address;
mod door;
mod http;
mod messages;
mod page;
mod painter;
mod socket;
mod token;
mod transport;

pub use http::accept_browsers;
