//! Keeps what a player has not seen until they have.

use super::Hall;
use crate::club::NewsKind;
use crate::server::database::AccountId;
use anyhow::Result;

impl Hall {
    /// The database tells of the end of a game by itself, as it settles it.
    pub(super) fn file_news(
        &mut self,
        reader: AccountId,
        kind: NewsKind,
        other: Option<AccountId>,
        game_id: Option<&str>,
    ) {
        if let Err(error) = self.database.file_news(reader, kind, other, game_id) {
            tracing::warn!(account = reader, "news is not stored: {error:#}");
        }
        self.send_visitor_state(reader);
    }

    /// A visit with no connection may have printed it, but to nobody.
    pub(super) fn see_news(&mut self, id: AccountId, number: i64) -> Result<()> {
        if self.member(id)?.is_connected {
            self.database.delete_news(id, number)?;
            self.send_visitor_state(id);
        }
        Ok(())
    }

    pub(super) fn see_end(&mut self, id: AccountId) {
        if let Some(live) = self.own_table_of(id) {
            self.note_end_as_seen(id, &live.referee.game().id);
        }
    }

    /// If this fails, the player is told of the end once more.
    pub(super) fn note_end_as_seen(&self, id: AccountId, game_id: &str) {
        if let Err(error) = self.database.delete_news_of_game(id, game_id) {
            tracing::warn!(account = id, "news is still stored: {error:#}");
        }
    }
}
