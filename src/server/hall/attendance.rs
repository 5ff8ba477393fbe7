//! What the lobby shows. It is made at most once a tick, and sent only to those who are looking.

use super::{Hall, Member};
use crate::app::Event;
use crate::game::Side;
use crate::model::{Activity, Attendance, Listing, Partner, Presence};
use crate::server::database::AccountId;
use anyhow::Result;
use std::collections::HashSet;
use std::sync::Arc;

const MAX_LISTED: usize = 100;

impl Hall {
    pub(super) fn look(&mut self, id: AccountId, known_edition: Option<u64>) -> Result<()> {
        let is_up_to_date = known_edition == Some(self.attendance.edition);
        self.member(id)?.awaits_attendance = is_up_to_date;
        if !is_up_to_date {
            self.post(id, Event::Attendance(self.attendance.clone()));
        }
        Ok(())
    }

    pub(super) fn publish_attendance(&mut self) {
        if !std::mem::take(&mut self.is_attendance_stale) {
            return;
        }
        self.attendance = Arc::new(self.attendance_now());
        for member in self.members.values_mut() {
            if std::mem::take(&mut member.awaits_attendance) {
                member
                    .mailbox
                    .post(Event::Attendance(self.attendance.clone()));
            }
        }
    }

    pub fn attendance_now(&self) -> Attendance {
        let mut playing: HashSet<AccountId> = HashSet::new();
        let mut games: Vec<Listing> = Vec::new();
        for live in self.games.values().filter(|it| !it.referee.is_over()) {
            playing.extend(live.terms.seats);
            if live.terms.is_public {
                games.push(Listing {
                    names: Side::BOTH.map(|side| live.referee.game().name(side).into()),
                    preset: live.terms.preset.clone(),
                    is_rated: live.referee.game().is_rated(),
                });
            }
        }
        let presence = |member: &Member| Presence {
            name: member.account.name.clone(),
            activity: match &member.seek {
                _ if playing.contains(&member.account.id) => Activity::Playing,
                Some((seek, _)) if seek.partner == Partner::Anyone => {
                    Activity::Queueing(seek.preset.clone())
                }
                _ => Activity::Free,
            },
        };
        let mut people: Vec<Presence> = self.members.values().map(presence).collect();
        people.sort();
        people.truncate(MAX_LISTED);
        let game_count = games.len();
        games.sort_by(|one, other| {
            other
                .is_rated
                .cmp(&one.is_rated)
                .then(one.names.cmp(&other.names))
        });
        games.truncate(MAX_LISTED);
        Attendance {
            edition: self.attendance.edition + 1,
            people,
            people_count: self.members.len(),
            games,
            game_count,
        }
    }
}
