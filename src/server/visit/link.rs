//! Joins one visitor's runtime to the hall and the pool. Dropping it ends their presence.

use super::attachment::Attachment;
use super::output::Output;
use crate::app::{App, Event, JobLength};
use crate::club::LobbyOrder;
use crate::language::say;
use crate::model::Order;
use crate::runtime::{JobRunner, ServerLink};
use crate::server::Server;
use crate::server::database::AccountId;
use crate::server::hall::{Dismissal, Hall, Mailbox};
use crate::server::system::processor_time;
use anyhow::{Result, ensure};
use parking_lot::MutexGuard;
use std::sync::Arc;
use std::time::Duration;

/// The processor time that one job may take.
const JOB_BUDGET: Duration = Duration::from_secs(10);

pub struct VisitorsLink {
    pub server: Arc<Server>,
    pub account: AccountId,
    pub mailbox: Arc<Mailbox>,
    pub attachment: Arc<Attachment>,
    pub output: Output,
    /// The id of the refereed game that the screen was last given.
    pub shown_game: Option<String>,
    pub has_finished_a_game: bool,
    /// Whether the hall takes the visit to have a connection.
    pub is_connected_in_hall: bool,
}

impl VisitorsLink {
    fn hall(&self) -> Result<MutexGuard<'_, Hall>> {
        let hall = self.server.hall.lock();
        ensure!(
            hall.is_present(self.account, &self.mailbox),
            say!("visit-over")
        );
        Ok(hall)
    }

    fn tell_hall_of_connection(&mut self, is_connected: bool) {
        if std::mem::replace(&mut self.is_connected_in_hall, is_connected) != is_connected
            && let Ok(mut hall) = self.hall()
            && let Err(error) = hall.set_connected(self.account, is_connected, self.server.now())
        {
            self.mailbox.post(Event::Warning(error.to_string()));
        }
    }

    /// A terminal is given it when the visit ends, where it can be copied. After a failure it waits for
    /// another visit.
    fn offer_recovery_code_to_a_page(&self) {
        if let Some(form) = self.output.recovery_form()
            && let Ok(Some(code)) = self.server.first_recovery_code(self.account)
        {
            form.show(&code, false);
        }
    }
}

impl ServerLink for VisitorsLink {
    fn start(&self, length: JobLength, work: JobRunner) {
        let mailbox = self.mailbox.clone();
        // The connection counts until its work is done, so that reconnecting cannot fill the pool.
        let pass = self.attachment.pass();
        self.server.pool.add(self.account, length, move || {
            let limit = processor_time() + JOB_BUDGET;
            work(&|event| mailbox.post(event), &|| processor_time() < limit);
            drop(pass);
        });
    }

    fn ask(&self, order: LobbyOrder) -> Result<()> {
        let mut hall = self.hall()?;
        hall.ask(self.account, order, self.server.now())?;
        let list = hall.unsent_list(self.account);
        drop(hall);
        list.map_or(Ok(()), |list| self.server.send_list(&list))
    }

    fn play(&self, order: Order) -> Result<()> {
        self.hall()?.play(self.account, order, self.server.now())
    }

    /// A visit that the server has ended, or whose connection has, keeps its seat.
    fn leave_table(&mut self) {
        if let Some(game_id) = self.shown_game.take()
            && self.mailbox.dismissal().is_none()
            && let Ok(mut hall) = self.hall()
        {
            hall.leave_table(self.account, &game_id, self.server.now());
            self.mailbox.drop_news_of(&game_id);
        }
    }

    fn is_connected(&self) -> bool {
        self.attachment.pass().is_some()
    }

    fn observe(&mut self, app: &App) {
        let is_connected = self.is_connected();
        self.tell_hall_of_connection(is_connected);
        self.output.observe(app);
        if is_connected && !self.has_finished_a_game && app.shows_a_finished_game() {
            self.has_finished_a_game = true;
            self.offer_recovery_code_to_a_page();
        }
    }

    fn has_events(&self) -> bool {
        !self.mailbox.is_empty()
    }

    fn take_events(&mut self) -> Vec<Event> {
        let mut events = self.mailbox.take();
        // The hall has stored the changes behind these events, but has not waited for the disk.
        if self.server.database.sync().is_err() {
            self.mailbox.dismiss(Dismissal::Stopping);
            return self.mailbox.take();
        }
        for event in &events {
            if let Event::Peer(game, _) = event {
                self.shown_game = Some(game.id.clone());
            }
        }
        if let Some(form) = self.output.recovery_form() {
            events.retain(|event| {
                let Event::RecoveryCode(code) = event else {
                    return true;
                };
                form.show(code, true);
                false
            });
        }
        events
    }
}

impl Drop for VisitorsLink {
    fn drop(&mut self) {
        if let Ok(mut hall) = self.hall() {
            self.server.pool.forget(self.account);
            let reason = self.mailbox.dismissal().unwrap_or(Dismissal::Finished);
            hall.dismiss(self.account, reason, self.server.now());
        } else {
            // A guest may have been turned away before entering the hall.
            self.server
                .hall
                .lock()
                .forget_if_a_guest_has_gone(self.account);
        }
    }
}
