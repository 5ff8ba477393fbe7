//! The end of a game: its result, the coach's words, and what may follow.

use super::{Plain, describe};
use crate::app::{Action, Coaching, Sequel, State, Table};
use crate::game::Side;
use crate::model::LinkState;
use anyhow::Result;
use std::time::{Duration, Instant};

/// How long the end of a network game waits for the other side, before leaving the game to be
/// resumed. Word that our fleet came is worth a short wait only, as the result is known by then.
const PEER_WAIT: Duration = Duration::from_secs(15);
const RECEIPT_WAIT: Duration = Duration::from_secs(3);

impl Plain {
    pub(super) fn finish(&mut self) -> Result<()> {
        let waited = self.over_since.get_or_insert_with(Instant::now).elapsed();
        let State::GameOver(over) = self.driver.app().state() else {
            return Ok(());
        };
        let table = &over.table;
        if let Some(left) = self.time_to_wait_for_peer(table).checked_sub(waited)
            && !left.is_zero()
        {
            return self.wait_for_peer(Some(left));
        }
        let ending = self.news.ending(table);
        if !ending.is_empty() {
            return self.say_news(ending);
        }
        if matches!(over.coaching, Coaching::Working(_)) {
            self.wait(None);
            return Ok(());
        }
        for line in self.news.debrief(over, self.driver.app(), self.is_browsing) {
            self.console.say(&line)?;
        }
        if self.is_browsing {
            return self.browse();
        }
        let leads_on = matches!(
            over.sequel(),
            Some(
                Sequel::OwnChallenge | Sequel::Campaign(_) | Sequel::Retry(_) | Sequel::Tournament
            )
        );
        if leads_on && self.console.is_interactive() {
            return self.ask(&describe::question(self.driver.app().state()));
        }
        let view = &table.view;
        let awaits_verdict = view.checks_fleets() && view.verdict.is_none();
        let may_go_on = awaits_verdict || (view.connection.is_some() && over.sequel().is_some());
        if table.may_reach_peer() && table.peer.wants_rematch[Side::One] {
            self.wait_for_peer(None)
        } else if may_go_on && self.console.is_interactive() {
            self.ask(&describe::question(self.driver.app().state()))
        } else {
            self.act(Action::Exit);
            Ok(())
        }
    }

    /// How long a game that is over waits for its peer before the result is told.
    fn time_to_wait_for_peer(&self, table: &Table) -> Duration {
        let may_hear_more = matches!(table.peer.link, LinkState::Connected | LinkState::Seeking);
        if !may_hear_more || !table.view.is_unfinished {
            Duration::ZERO
        } else if table.view.verdict.is_some() && self.has_met_peer {
            RECEIPT_WAIT
        } else {
            PEER_WAIT
        }
    }
}
