//! What a visitor's runtime has in place of the network and of threads of its own.

use crate::ai::Proceed;
use crate::app::{App, Event, JobLength};
use crate::club::LobbyOrder;
use crate::model::Order;
use anyhow::Result;

/// A job that is ready to run. Its first argument receives its events, and its second says whether
/// it may go on.
pub type JobRunner = Box<dyn FnOnce(&(dyn Fn(Event) + Sync), Proceed) + Send>;

/// A visitor's link to the server. No call waits for another visitor, and the answers come as
/// events.
pub trait ServerLink: Send {
    fn start(&self, length: JobLength, work: JobRunner);
    fn ask(&self, order: LobbyOrder) -> Result<()>;
    fn play(&self, order: Order) -> Result<()>;
    /// Leaves the refereed game that the visitor was last shown.
    fn leave_table(&mut self);
    /// False while the visit waits for its browser to come back.
    fn is_connected(&self) -> bool;
    /// Lets the server see the app before each wait, even one that ends at once.
    fn observe(&mut self, app: &App);
    fn has_events(&self) -> bool;
    fn take_events(&mut self) -> Vec<Event>;
}
