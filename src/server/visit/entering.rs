//! Takes a visitor into the hall, and makes the app and the driver of their visit.

use super::Visit;
use super::link::VisitorsLink;
use super::opening::Opening;
use super::profile::VisitorsProfile;
use super::refusal::Refusal;
use crate::app::{App, Medium};
use crate::arguments::Options;
use crate::runtime::{Driver, Queue, time_in};
use crate::server::accounts::Arrival;
use crate::server::database::Account;
use crate::server::hall::VisitorKind;
use crate::server::limits::Pass;
use crate::words;
use anyhow::{Result, bail, ensure};
use std::sync::Arc;

impl Visit {
    pub(super) fn enter(&self, account: Account, kind: VisitorKind) -> Result<()> {
        let key = self.login.fingerprint.clone();
        self.server
            .hall
            .lock()
            .enter(account, key, self.mailbox.clone(), kind, self.server.now())
    }

    /// Enters the hall. The visitor leaves it when the driver is dropped. `pass` is let go here, as
    /// the visit may outlive the connection that it began on.
    pub fn driver<I: Send + 'static>(
        &self,
        opening: Opening,
        options: &Options,
        kind: VisitorKind,
        pass: Arc<Pass>,
        queue: Queue<I>,
    ) -> Result<Driver<I>> {
        let return_code = opening.return_code();
        let Arrival { account, welcome } =
            self.server
                .admit(&self.login, &pass, return_code.as_deref())?;
        ensure!(
            !account.is_bot(),
            Refusal::BotsAccount { name: account.name }
        );
        self.server.database.sync()?;
        tracing::info!(
            name = account.name,
            key = self.login.fingerprint,
            is_new = welcome.is_some(),
            "arrived"
        );
        let profile = VisitorsProfile {
            server: self.server.clone(),
            account: account.id,
            mailbox: self.mailbox.clone(),
        };
        let link = VisitorsLink {
            server: self.server.clone(),
            account: account.id,
            mailbox: self.mailbox.clone(),
            attachment: self.attachment.clone(),
            output: self.output.clone(),
            shown_game: None,
            has_finished_a_game: false,
            is_connected_in_hall: true,
        };
        let mut app = self.app(opening, options, kind, &account, &profile)?;
        let new_hunt = app
            .visitor()
            .and_then(|it| it.hunts.iter().find(|hunt| hunt.is_new));
        if let Some(news) = new_hunt.map(words::challenge_result) {
            app = app.with_message(news);
        } else if let Some(welcome) = welcome.filter(|_| kind != VisitorKind::Onlooker) {
            app = app.with_message(welcome);
        }
        self.enter(account, kind)?;
        let mut driver = Driver::with(app, Arc::new(profile), Some(Box::new(link)), queue);
        driver.set_time_zone(self.time_zone.clone());
        Ok(driver)
    }

    /// Whatever is wrong with the command is found here, before the visit takes over from another.
    fn app(
        &self,
        opening: Opening,
        options: &Options,
        kind: VisitorKind,
        account: &Account,
        profile: &VisitorsProfile,
    ) -> Result<App> {
        let mut visitor = self.server.hall.lock().newcomer(account)?;
        // A program does not go on with what an earlier visit was waiting for.
        visitor.seek.take_if(|_| kind == VisitorKind::Program);
        let destination = opening.destination(options, &visitor, profile)?;
        if let Some(order) = destination.first_order() {
            self.server.hall.lock().check_first_order(account, &order)?;
        }
        let mut launch = options.launch_at(&destination, profile, self.audience)?;
        if !account.is_guest() {
            launch.dailies = self.server.dailies.for_account(account.id);
        }
        launch.preferences.settings.given_name = Some(visitor.name.clone());
        launch.visitor = Some(visitor);
        if let Some(device) = self.device {
            launch.medium = Medium::Browser(device);
        }
        launch.local_time = time_in(self.time_zone.as_ref());
        let app = App::new(launch, destination);
        match app.failure() {
            Some(failure) => bail!("{failure}"),
            None => Ok(app),
        }
    }
}
