//! Keeps the open leaderboards and results up to date. They can be long, so the hall only says which
//! are due, and its caller reads them with the hall unlocked.

use super::Hall;
use crate::club::{Bulletin, Contest, Subject};
use crate::server::database::{AccountId, Database, Reader, Selection};
use anyhow::Result;
use jiff::Timestamp;
use std::collections::HashMap;

const MAX_RESULTS: i64 = 200;

#[derive(Clone, PartialEq, Eq, Hash)]
enum List {
    Leaders(Contest),
    Results(Selection, Reader),
}

/// A list that some members are waiting for.
pub struct DueList {
    list: List,
    members: Vec<AccountId>,
    edition: u64,
    time: Timestamp,
}

impl DueList {
    pub fn read(&self, database: &Database) -> Result<Bulletin> {
        Ok(match &self.list {
            List::Leaders(contest) => {
                let leaders = database.leaders(contest, self.time)?;
                Bulletin::Leaders(contest.clone(), leaders.into())
            }
            List::Results(selection, reader) => {
                Bulletin::Results(database.results(selection, *reader, MAX_RESULTS)?.into())
            }
        })
    }
}

impl Hall {
    /// Call this after anything that may change a leaderboard or the results.
    pub fn note_new_scores(&mut self) {
        self.scores_edition += 1;
    }

    /// The list that the member has just asked to look at.
    pub fn unsent_list(&self, id: AccountId) -> Option<DueList> {
        let looking = self.members.get(&id)?.looking.as_ref()?;
        let list = self.list_looked_at_by(id).filter(|_| looking.is_unsent())?;
        Some(self.due_list(list, vec![id]))
    }

    /// The lists that may have changed since they were sent, each with all who wait for it.
    pub fn due_lists(&self) -> Vec<DueList> {
        let mut waiting: HashMap<List, Vec<AccountId>> = HashMap::new();
        for (&id, member) in &self.members {
            if let Some(looking) = &member.looking
                && member.is_connected
                && looking.waits_for(self.scores_edition).is_some()
                && let Some(list) = self.list_looked_at_by(id)
            {
                waiting.entry(list).or_default().push(id);
            }
        }
        let due = |(list, members): (List, Vec<AccountId>)| self.due_list(list, members);
        waiting.into_iter().map(due).collect()
    }

    /// Leaves out anyone who has turned to something else meanwhile.
    pub fn deliver_list(&mut self, due: &DueList, bulletin: &Bulletin) {
        for &id in &due.members {
            if self.list_looked_at_by(id).as_ref() == Some(&due.list) {
                self.send_bulletin(id, due.edition, bulletin.clone());
            }
        }
    }

    fn due_list(&self, list: List, members: Vec<AccountId>) -> DueList {
        DueList {
            list,
            members,
            edition: self.scores_edition,
            time: self.time,
        }
    }

    fn list_looked_at_by(&self, id: AccountId) -> Option<List> {
        match &self.members.get(&id)?.looking.as_ref()?.subject {
            Subject::Leaders(contest) => Some(List::Leaders(contest.clone())),
            // Each reader has their own private games among these.
            Subject::Results(None) => {
                Some(List::Results(Selection::All, Reader::Visitor(Some(id))))
            }
            Subject::Results(Some(name)) => {
                let selection = Selection::Tournament(self.tournament_named(name).ok()?.id());
                Some(List::Results(selection, Reader::Visitor(None)))
            }
            Subject::Attendance | Subject::Tournament(_) => None,
        }
    }
}
