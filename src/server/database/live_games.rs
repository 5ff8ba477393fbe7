//! The refereed games under way, and the one step that ends each.

use super::logbooks::PreparedGame;
use super::{AccountId, Database, ratings};
use crate::game::Side;
use crate::model::Referee;
use crate::store::{read_game, write_game};
use anyhow::{Result, ensure};
use jiff::Timestamp;

/// Who plays a refereed game, and what.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    /// The account on each side.
    pub seats: [AccountId; 2],
    pub preset: String,
    pub is_public: bool,
}

impl Pairing {
    pub fn account_at(&self, side: Side) -> AccountId {
        self.seats[side as usize]
    }
}

impl Database {
    pub fn save_live_game(&self, referee: &Referee, terms: &Pairing) -> Result<()> {
        let game = referee.game();
        let text = write_game(game)?;
        let connection = self.lock();
        let mut insert = connection
            .prepare_cached("INSERT OR REPLACE INTO live_games VALUES (?, ?, ?, ?, ?, ?)")?;
        insert.execute((
            &game.id,
            terms.seats[0],
            terms.seats[1],
            &terms.preset,
            terms.is_public,
            text,
        ))?;
        Ok(())
    }

    /// One that cannot be read is logged, and left as it is.
    pub fn live_games(&self) -> Result<Vec<(Referee, Pairing)>> {
        let connection = self.lock();
        let mut query = connection.prepare("SELECT * FROM live_games")?;
        let mut rows = query.query([])?;
        let mut games: Vec<(Referee, Pairing)> = Vec::new();
        while let Some(row) = rows.next()? {
            let (id, first, second, preset, is_public, text): (
                String,
                AccountId,
                AccountId,
                String,
                bool,
                String,
            ) = row.try_into()?;
            match read_game(&id, &text) {
                Ok(game) => games.push((
                    Referee::new(game),
                    Pairing {
                        seats: [first, second],
                        preset,
                        is_public,
                    },
                )),
                Err(error) => tracing::error!(game = id, "cannot be read: {error}"),
            }
        }
        Ok(games)
    }

    /// Takes a game that is over off the list, rates it and puts it in both logbooks, all or none.
    /// The one transaction makes a result count exactly once.
    pub fn settle(&self, referee: &mut Referee, terms: &Pairing) -> Result<()> {
        let mut connection = self.lock();
        let transaction = connection.transaction()?;
        let was_live =
            transaction.execute("DELETE FROM live_games WHERE id = ?", [&referee.game().id])? == 1;
        ensure!(was_live, "that game is settled already");
        if let Some(winner) = referee
            .game()
            .winner()
            .filter(|_| referee.game().is_rated())
        {
            referee.set_new_ratings(ratings::rate(
                &transaction,
                terms,
                winner,
                Timestamp::now(),
            )?);
        }
        if referee.game().battle.shot_count() > 0 {
            for side in Side::BOTH {
                let entry = PreparedGame::of(&referee.copy_for_seat(side, 0))?;
                let opponent = terms.account_at(side.other());
                entry.insert(&transaction, terms.account_at(side), Some(opponent))?;
            }
        }
        Ok(transaction.commit()?)
    }
}
