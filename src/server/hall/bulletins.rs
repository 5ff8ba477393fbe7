//! Keeps the screens that show the lobby, a leaderboard or a tournament up to date.

use super::Hall;
use crate::app::Event;
use crate::model::{Bulletin, Subject};
use crate::server::database::AccountId;
use anyhow::Result;
use std::collections::HashMap;
use std::time::Instant;

/// Each costs a frame. In a crowd the rest wait their turn, so that nobody's keys have to.
const MAX_BULLETINS_A_TICK: usize = 24;

/// What a member was last sent.
pub struct Looking {
    pub subject: Subject,
    edition: u64,
    /// `None` until they ask for the next.
    waiting_since: Option<Instant>,
}

impl Hall {
    pub(super) fn look(&mut self, id: AccountId, subject: Subject) -> Result<()> {
        let bulletin = self.bulletin(&subject)?;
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
                && looking.edition != self.edition(&looking.subject)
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
            if !made.contains_key(&subject) {
                made.insert(subject.clone(), self.bulletin(&subject)?);
            }
            let bulletin = made[&subject].clone();
            self.send_bulletin(id, subject, bulletin);
        }
        Ok(())
    }

    /// It changes whenever the bulletin may have.
    fn edition(&self, subject: &Subject) -> u64 {
        match subject {
            Subject::Attendance => self.attendance_edition,
            Subject::Leaders(_) => self.scores_edition,
        }
    }

    fn bulletin(&self, subject: &Subject) -> Result<Bulletin> {
        Ok(match subject {
            Subject::Attendance => Bulletin::Attendance(self.attendance().into()),
            Subject::Leaders(contest) => {
                let leaders = self.database.leaders(contest, self.time)?;
                Bulletin::Leaders(contest.clone(), leaders.into())
            }
        })
    }

    fn send_bulletin(&mut self, id: AccountId, subject: Subject, bulletin: Bulletin) {
        let edition = self.edition(&subject);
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
