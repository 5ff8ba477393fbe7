//! Keeps the screens that show the lobby, a leaderboard or a tournament up to date.

use super::{Hall, Member};
use crate::app::Event;
use crate::model::{Bulletin, Subject};
use crate::server::database::{AccountId, Reader};
use anyhow::Result;
use std::collections::HashMap;
use std::time::Instant;

/// Each costs a frame. In a crowd the rest wait their turn, so that nobody's keys have to.
const MAX_BULLETINS_A_TICK: usize = 12;
const MAX_RESULTS: i64 = 200;

/// What a member was last sent.
pub struct Looking {
    pub subject: Subject,
    edition: u64,
    /// `None` until they ask for the next.
    waiting_since: Option<Instant>,
}

impl Hall {
    pub(super) fn look(&mut self, id: AccountId, subject: Subject) -> Result<()> {
        let bulletin = self.bulletin(&subject, id)?;
        self.send_bulletin(id, subject, bulletin);
        Ok(())
    }

    pub(super) fn keep_looking(&mut self, id: AccountId, now: Instant) -> Result<()> {
        if let Some(looking) = &mut self.member(id)?.looking {
            looking.waiting_since.get_or_insert(now);
        }
        Ok(())
    }

    /// After anything that may change a leaderboard.
    pub fn note_new_scores(&mut self) {
        self.scores_edition += 1;
    }

    pub(super) fn publish_bulletins(&mut self) -> Result<()> {
        let mut due: Vec<(Instant, AccountId, &Subject)> = Vec::new();
        for (&id, member) in &self.members {
            if let Some(looking) = &member.looking
                && let Some(since) = looking.waiting_since
                && self
                    .edition(&looking.subject)
                    .is_some_and(|it| it != looking.edition)
            {
                due.push((since, id, &looking.subject));
            }
        }
        due.sort_by_key(|&(since, ..)| since);
        let served = due.into_iter().take(MAX_BULLETINS_A_TICK);
        let served: Vec<(AccountId, Subject)> = served
            .map(|(_, id, subject)| (id, subject.clone()))
            .collect();

        let mut made: HashMap<Subject, Bulletin> = HashMap::new();
        for (id, subject) in served {
            let bulletin = match made.get(&subject) {
                Some(bulletin) => bulletin.clone(),
                None => self.bulletin(&subject, id)?,
            };
            // Results differ from reader to reader, as each has their own private games among them.
            if !matches!(subject, Subject::Results(_)) {
                made.insert(subject.clone(), bulletin.clone());
            }
            self.send_bulletin(id, subject, bulletin);
        }
        Ok(())
    }

    /// It changes whenever the bulletin may have. A tournament that has been forgotten has none.
    fn edition(&self, subject: &Subject) -> Option<u64> {
        match subject {
            Subject::Attendance => Some(self.attendance_edition),
            Subject::Leaders(_) | Subject::Results(_) => Some(self.scores_edition),
            Subject::Tournament(name) => Some(self.tournament_named(name).ok()?.edition),
        }
    }

    /// Whether their screen shows a tournament that is not over, as a projector's does.
    pub(super) fn is_following_a_tournament(&self, member: &Member) -> bool {
        let Some(Looking {
            subject: Subject::Tournament(name),
            ..
        }) = &member.looking
        else {
            return false;
        };
        self.tournament_named(name).is_ok_and(|it| !it.is_over())
    }

    fn bulletin(&self, subject: &Subject, reader: AccountId) -> Result<Bulletin> {
        Ok(match subject {
            Subject::Attendance => Bulletin::Attendance(self.attendance().into()),
            Subject::Tournament(name) => Bulletin::Tournament(self.tournament_sheet(name)?.into()),
            Subject::Results(tournament) => {
                let reader = Reader::Visitor(Some(reader));
                let mut records =
                    self.database
                        .results(tournament.as_deref(), reader, MAX_RESULTS)?;
                // A player may have the same name.
                records.retain(|it| tournament.is_none() || it.tournament == *tournament);
                Bulletin::Results(records.into())
            }
            Subject::Leaders(contest) => {
                let leaders = self.database.leaders(contest, self.time)?;
                Bulletin::Leaders(contest.clone(), leaders.into())
            }
        })
    }

    fn send_bulletin(&mut self, id: AccountId, subject: Subject, bulletin: Bulletin) {
        let edition = self.edition(&subject).unwrap_or_default();
        if let Some(member) = self.members.get_mut(&id) {
            member.looking = Some(Looking {
                subject,
                edition,
                waiting_since: None,
            });
            member.mailbox.post(Event::Bulletin(bulletin));
        }
    }
}
