//! Keeps the screens that show the lobby or a tournament up to date.

use super::{Hall, Member};
use crate::app::Event;
use crate::club::{Bulletin, Subject};
use crate::server::database::AccountId;
use anyhow::Result;
use std::collections::HashMap;
use std::time::Instant;

/// Each bulletin costs a frame. In a crowd the rest wait their turn, so that nobody's keys have to.
const MAX_BULLETINS_A_TICK: usize = 12;

/// What a member's screen shows.
pub struct Looking {
    pub subject: Subject,
    /// The edition that they were last sent.
    edition: Option<u64>,
    /// When the member asked for the next edition, or `None` until they do.
    waiting_since: Option<Instant>,
}

impl Looking {
    pub fn is_unsent(&self) -> bool {
        self.edition.is_none()
    }

    /// Since when the visitor has waited, if they have asked for the next edition and this is a new
    /// one.
    pub fn waits_for(&self, edition: u64) -> Option<Instant> {
        self.waiting_since.filter(|_| self.edition != Some(edition))
    }
}

impl Hall {
    /// A list is sent by the caller, through [`Self::unsent_list`].
    pub(super) fn look(&mut self, id: AccountId, subject: Subject) -> Result<()> {
        let bulletin = self.bulletin(&subject)?;
        let edition = self.edition(&subject);
        self.member(id)?.looking = Some(Looking {
            subject,
            edition: None,
            waiting_since: None,
        });
        if let Some((edition, bulletin)) = edition.zip(bulletin) {
            self.send_bulletin(id, edition, bulletin);
        }
        Ok(())
    }

    pub(super) fn keep_looking(&mut self, id: AccountId, now: Instant) -> Result<()> {
        if let Some(looking) = &mut self.member(id)?.looking {
            looking.waiting_since.get_or_insert(now);
        }
        Ok(())
    }

    pub(super) fn publish_bulletins(&mut self) -> Result<()> {
        let mut due: Vec<(Instant, AccountId, u64, Subject)> = Vec::new();
        for (&id, member) in &self.members {
            if let Some(looking) = &member.looking
                && member.is_connected
                && let Some(edition) = self.edition(&looking.subject)
                && let Some(since) = looking.waits_for(edition)
            {
                due.push((since, id, edition, looking.subject.clone()));
            }
        }
        due.sort_by_key(|&(since, ..)| since);
        let mut made: HashMap<Subject, Option<Bulletin>> = HashMap::new();
        for (_, id, edition, subject) in due.into_iter().take(MAX_BULLETINS_A_TICK) {
            if !made.contains_key(&subject) {
                made.insert(subject.clone(), self.bulletin(&subject)?);
            }
            if let Some(bulletin) = &made[&subject] {
                self.send_bulletin(id, edition, bulletin.clone());
            }
        }
        Ok(())
    }

    /// A number that changes whenever the bulletin may have. A list has none here, and nor has a
    /// tournament that has been forgotten.
    fn edition(&self, subject: &Subject) -> Option<u64> {
        match subject {
            Subject::Attendance => Some(self.attendance_edition),
            Subject::Tournament(name) => Some(self.tournament_named(name).ok()?.edition),
            Subject::Leaders(_) | Subject::Results(_) => None,
        }
    }

    /// Whether the member's screen shows a tournament that is not over, as a projector's does.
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

    /// The bulletin on a subject. A list has none here.
    fn bulletin(&self, subject: &Subject) -> Result<Option<Bulletin>> {
        Ok(match subject {
            Subject::Attendance => Some(Bulletin::Attendance(self.attendance().into())),
            Subject::Tournament(name) => {
                Some(Bulletin::Tournament(self.tournament_sheet(name)?.into()))
            }
            Subject::Leaders(_) | Subject::Results(_) => None,
        })
    }

    pub(super) fn send_bulletin(&mut self, id: AccountId, edition: u64, bulletin: Bulletin) {
        if let Some(member) = self.members.get_mut(&id)
            && let Some(looking) = &mut member.looking
        {
            looking.edition = Some(edition);
            looking.waiting_since = None;
            member.mailbox.post(Event::Bulletin(bulletin));
        }
    }
}
