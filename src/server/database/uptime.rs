//! When the server was last able to store a move.

use super::{Database, Timing};
use anyhow::Result;
use jiff::Timestamp;

impl Database {
    pub fn last_able_time(&self) -> Result<Timestamp> {
        let query = "SELECT able_at FROM uptime";
        let seconds: i64 = self.lock().query_row(query, [], |row| row.get(0))?;
        Ok(Timestamp::from_second(seconds)?)
    }

    /// With the games whose deadlines an outage has moved, so that each is moved exactly once.
    pub fn store_able_time(&self, time: Timestamp, moved: &[(String, Timing)]) -> Result<()> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        transaction.execute("UPDATE uptime SET able_at = ?", [time.as_second()])?;
        for (game_id, timing) in moved {
            let mut update =
                transaction.prepare_cached("UPDATE live_games SET timing = ? WHERE id = ?")?;
            update.execute((serde_json::to_string(timing)?, game_id))?;
        }
        Ok(transaction.commit()?)
    }
}
