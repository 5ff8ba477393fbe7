//! The rooms that wait for a friend, and what has become of earlier ones.

use super::seeks::{conditions_in_row, write_rules};
use super::{AccountId, Database};
use crate::club::Conditions;
use anyhow::Result;
use jiff::Timestamp;
use rusqlite::{OptionalExtension, Row};
use std::collections::HashMap;

/// The oldest gives way, and its link then opens a new room.
const MAX_CLOSED_ROOMS: u32 = 20_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredInvitation {
    pub word: String,
    /// Whether a person chose the word. Such a word is free for anyone once the room has closed.
    pub is_named: bool,
    pub conditions: Conditions,
    pub lapses: Timestamp,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoomEnding {
    TakenUpBy(AccountId),
    Cancelled,
    Lapsed,
}

pub struct ClosedRoom {
    pub is_named: bool,
    pub host: AccountId,
    pub ending: RoomEnding,
}

fn invitation_in_row(row: &Row) -> Result<(AccountId, StoredInvitation)> {
    let invitation = StoredInvitation {
        word: row.get("word")?,
        is_named: row.get("is_named")?,
        conditions: conditions_in_row(row, false)?,
        lapses: Timestamp::from_second(row.get("lapses")?)?,
    };
    Ok((row.get("host")?, invitation))
}

impl Database {
    /// The open invitations, by their hosts.
    pub fn invitations(&self) -> Result<HashMap<AccountId, StoredInvitation>> {
        self.lock()
            .prepare("SELECT * FROM invitations")?
            .query_and_then([], invitation_in_row)?
            .collect()
    }

    pub fn save_invitation(&self, host: AccountId, invitation: &StoredInvitation) -> Result<()> {
        let values = (
            host,
            &invitation.word,
            invitation.is_named,
            write_rules(&invitation.conditions.rules)?,
            invitation.conditions.clock.to_string(),
            invitation.lapses.as_second(),
        );
        let insert = "INSERT OR REPLACE INTO invitations VALUES (?, ?, ?, ?, ?, ?)";
        self.lock().execute(insert, values)?;
        Ok(())
    }

    pub fn close_invitation(
        &self,
        host: AccountId,
        invitation: &StoredInvitation,
        ending: RoomEnding,
    ) -> Result<()> {
        let friend = match ending {
            RoomEnding::TakenUpBy(friend) => Some(friend),
            RoomEnding::Cancelled | RoomEnding::Lapsed => None,
        };
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        transaction.execute("DELETE FROM invitations WHERE host = ?", [host])?;
        transaction.execute(
            "INSERT OR REPLACE INTO closed_rooms VALUES (NULL, ?, ?, ?, ?, ?)",
            (
                &invitation.word,
                invitation.is_named,
                host,
                friend,
                ending == RoomEnding::Lapsed,
            ),
        )?;
        transaction.execute(
            "DELETE FROM closed_rooms WHERE number <= last_insert_rowid() - ?",
            [MAX_CLOSED_ROOMS],
        )?;
        Ok(transaction.commit()?)
    }

    pub fn closed_room(&self, word: &str) -> Result<Option<ClosedRoom>> {
        let read = |row: &Row| {
            let (is_named, host, friend, has_lapsed) = row.try_into()?;
            let ending = match friend {
                Some(friend) => RoomEnding::TakenUpBy(friend),
                None if has_lapsed => RoomEnding::Lapsed,
                None => RoomEnding::Cancelled,
            };
            Ok(ClosedRoom {
                is_named,
                host,
                ending,
            })
        };
        let query = "SELECT is_named, host, friend, has_lapsed FROM closed_rooms WHERE word = ?";
        Ok(self.lock().query_row(query, [word], read).optional()?)
    }
}
