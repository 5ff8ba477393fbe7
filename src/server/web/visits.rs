//! The visits of all the browsers, so that a page that connects again can be given its own.

use super::messages::Hello;
use super::page_visit::PageVisit;
use super::sender::Sender;
use crate::server::hall::Dismissal;
use crate::server::limits::Pass;
use parking_lot::Mutex;
use std::sync::Arc;
use std::time::Instant;

pub struct PageVisits {
    /// How many may be without a connection.
    max_detached: usize,
    entries: Mutex<Vec<Entry>>,
}

struct Entry {
    visit: Arc<PageVisit>,
    /// The fingerprint of its browser's token. `None` if that keeps no cookies.
    browser: Option<String>,
    /// The id of the tab that it was last shown in.
    tab: Option<String>,
    detached_at: Option<Instant>,
}

impl Entry {
    fn is_open_to(&self, browser: Option<&str>) -> bool {
        self.browser.as_deref() == browser
            && !self.visit.is_onlooker
            && self.visit.mailbox.dismissal().is_none()
    }
}

impl PageVisits {
    pub fn new(max_detached: usize) -> Self {
        Self {
            max_detached,
            entries: Mutex::default(),
        }
    }

    /// For a visit that is about to begin on that socket.
    pub fn add(
        &self,
        visit: Arc<PageVisit>,
        browser: Option<String>,
        sender: Sender,
        hello: &Hello,
    ) {
        visit.transport.attach_first(sender, hello.language());
        self.entries.lock().push(Entry {
            visit,
            browser,
            tab: hello.tab.clone(),
            detached_at: None,
        });
    }

    /// For a visit that is over.
    pub fn remove(&self, visit: &Arc<PageVisit>) {
        self.entries
            .lock()
            .retain(|it| !Arc::ptr_eq(&it.visit, visit));
        visit.transport.detach();
    }

    /// The one that was last shown in this tab. A tab's id is random, so it can stand for a cookie.
    pub fn of_tab(&self, browser: Option<&str>, tab: &str) -> Option<Arc<PageVisit>> {
        let entries = self.entries.lock();
        let mut in_tab = entries.iter().filter(|it| it.tab.as_deref() == Some(tab));
        Some(in_tab.rfind(|it| it.is_open_to(browser))?.visit.clone())
    }

    /// The one that has screens, and is not only printing an answer.
    pub fn of_browser(&self, browser: &str) -> Option<Arc<PageVisit>> {
        let entries = self.entries.lock();
        let mut own = entries.iter().filter(|it| it.is_open_to(Some(browser)));
        Some(
            own.rfind(|it| it.visit.transport.has_an_app())?
                .visit
                .clone(),
        )
    }

    /// Gives false if the visit is over by now.
    pub fn attach(
        &self,
        visit: &Arc<PageVisit>,
        sender: Sender,
        hello: &Hello,
        pass: Arc<Pass>,
    ) -> bool {
        let mut entries = self.entries.lock();
        let Some(entry) = entries.iter_mut().find(|it| Arc::ptr_eq(&it.visit, visit)) else {
            return false;
        };
        entry.tab.clone_from(&hello.tab);
        entry.detached_at = None;
        visit.attach(sender, hello, pass);
        true
    }

    /// For a socket that has closed. Does nothing if another has taken its place.
    pub fn detach(&self, visit: &Arc<PageVisit>, sender: &Sender) {
        let mut entries = self.entries.lock();
        let entry = entries.iter_mut().find(|it| Arc::ptr_eq(&it.visit, visit));
        let Some(entry) = entry.filter(|_| visit.transport.is_attached_to(sender)) else {
            return;
        };
        entry.detached_at = Some(Instant::now());
        visit.detach();
        let detached = entries
            .iter()
            .enumerate()
            .filter_map(|(index, it)| Some((it.detached_at?, index)));
        if detached.clone().count() > self.max_detached
            && let Some((_, oldest)) = detached.min()
        {
            entries
                .remove(oldest)
                .visit
                .mailbox
                .dismiss(Dismissal::Disconnected);
        }
    }
}
