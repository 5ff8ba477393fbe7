//! Who a visitor is: logging in, making an account, and the codes that open one.

mod admission;
mod linking;
mod login;
mod recovery;

pub use admission::Arrival;
pub use linking::Link;
pub use login::{Answer, Attempts, Login, Offer, Opens};
