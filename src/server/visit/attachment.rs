//! The connection that a visit has now. A browser's visit can outlive one, and be given the next.

use crate::server::limits::Pass;
use parking_lot::Mutex;
use std::sync::Arc;

/// A visit with no connection holds no pass, and so takes no newcomer's place.
pub struct Attachment(Mutex<Option<Arc<Pass>>>);

impl Attachment {
    pub fn to(pass: Arc<Pass>) -> Self {
        Self(Mutex::new(Some(pass)))
    }

    pub fn pass(&self) -> Option<Arc<Pass>> {
        self.0.lock().clone()
    }

    pub fn set_pass(&self, pass: Option<Arc<Pass>>) {
        *self.0.lock() = pass;
    }
}
