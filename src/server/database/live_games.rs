//! The refereed games under way, the one step that ends each, and the tables that wait for a rematch.

use super::logbooks::PreparedGame;
use super::{Database, NOBODY, Pairing, Sitting, news, ratings, results};
use crate::club::NewsKind;
use crate::game::Side;
use crate::model::{Game, Referee};
use crate::store::{read_game, write_game};
use anyhow::{Result, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, Row};

fn live_game_in_row(id: &str, row: &Row) -> Result<(Referee, Pairing)> {
    let game = read_game(id, &row.get::<_, String>("text")?)?;
    let terms = Pairing {
        seats: [row.get("first_seat")?, row.get("second_seat")?],
        is_public: row.get("is_public")?,
        tournament: row.get("tournament")?,
        timing: serde_json::from_str(&row.get::<_, String>("timing")?)?,
        sitting: serde_json::from_str(&row.get::<_, String>("sitting")?)?,
    };
    let first_hunt: Option<String> = row.get("first_hunt")?;
    let first_hunt = first_hunt.map(|text| read_game(id, &text)).transpose()?;
    Ok((Referee::with_first_hunt(game, first_hunt), terms))
}

fn keep_finished_table(connection: &Connection, game: &Game, terms: &Pairing) -> Result<()> {
    let [first, second] = terms.seats;
    let mut insert = connection.prepare_cached(
        "INSERT INTO finished_tables SELECT ?1, ?2, ?3, ?4, ?5, ?6, ?7
            WHERE (SELECT count(*) FROM accounts WHERE id IN (?2, ?3) AND NOT is_bot) = 2",
    )?;
    insert.execute((
        &game.id,
        first,
        second,
        terms.is_public,
        write_game(game)?,
        serde_json::to_string(&terms.timing)?,
        serde_json::to_string(&terms.sitting)?,
    ))?;
    Ok(())
}

/// How a game that is over has ended for one side. `None` if they never heard of it.
fn news_for(side: Side, referee: &Referee, terms: &Pairing) -> Option<NewsKind> {
    match referee.game().winner() {
        Some(winner) if winner == side => Some(NewsKind::Won),
        Some(_) => Some(NewsKind::Lost),
        None if terms.seats.contains(&NOBODY) => referee
            .game()
            .has_placed(side)
            .then_some(NewsKind::OfferLapsed),
        None => referee.is_known_to(side).then_some(NewsKind::CalledOff),
    }
}

impl Database {
    pub fn save_live_game(&self, referee: &Referee, terms: &Pairing) -> Result<()> {
        let game = referee.game();
        let text = write_game(game)?;
        let first_hunt = referee.first_hunt().map(write_game).transpose()?;
        let timing = serde_json::to_string(&terms.timing)?;
        let sitting = serde_json::to_string(&terms.sitting)?;
        let connection = self.lock();
        let mut insert = connection.prepare_cached(
            "INSERT OR REPLACE INTO live_games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        )?;
        let [first, second] = terms.seats;
        insert.execute((
            &game.id,
            first,
            second,
            terms.is_public,
            text,
            timing,
            terms.tournament,
            first_hunt,
            sitting,
        ))?;
        Ok(())
    }

    /// The game may be under way or over.
    pub fn save_sitting(&self, game_id: &str, sitting: &Sitting) -> Result<()> {
        let sitting = serde_json::to_string(sitting)?;
        let connection = self.lock();
        for update in [
            "UPDATE live_games SET sitting = ? WHERE id = ?",
            "UPDATE finished_tables SET sitting = ? WHERE id = ?",
        ] {
            connection
                .prepare_cached(update)?
                .execute((&sitting, game_id))?;
        }
        Ok(())
    }

    pub fn delete_finished_table(&self, game_id: &str) -> Result<()> {
        self.lock()
            .prepare_cached("DELETE FROM finished_tables WHERE id = ?")?
            .execute([game_id])?;
        Ok(())
    }

    /// The games under way, and the finished tables. One that cannot be read is logged, and left as it
    /// is.
    pub fn live_games(&self) -> Result<Vec<(Referee, Pairing)>> {
        let connection = self.lock();
        let mut query = connection.prepare(
            "SELECT * FROM live_games UNION ALL
                SELECT id, first_seat, second_seat, is_public, text, timing, NULL, NULL, sitting FROM finished_tables",
        )?;
        let mut rows = query.query([])?;
        let mut games: Vec<(Referee, Pairing)> = Vec::new();
        while let Some(row) = rows.next()? {
            let id: String = row.get("id")?;
            match live_game_in_row(&id, row) {
                Ok(game) => games.push(game),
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
            let preset = referee.game().rules().lower_case_name();
            let [before, after] =
                ratings::rate(&transaction, terms, &preset, winner, Timestamp::now())?;
            referee.set_ratings(before, after);
        }
        if let Some(winner) = referee.game().winner() {
            results::file(&transaction, referee.game(), terms, winner)?;
        }
        if referee.game().is_worth_keeping() {
            for side in Side::BOTH {
                let entry = PreparedGame::of(&referee.copy_for_seat(side, 0))?;
                let opponent = terms.account_at(side.other());
                entry.insert(&transaction, terms.account_at(side), Some(opponent))?;
            }
        }
        for side in Side::BOTH {
            if let Some(kind) = news_for(side, referee, terms) {
                let reader = terms.account_at(side);
                let opponent = Some(terms.account_at(side.other()));
                news::file(
                    &transaction,
                    reader,
                    kind,
                    opponent,
                    Some(&referee.game().id),
                )?;
            }
        }
        if terms.allows_rematch() {
            keep_finished_table(&transaction, referee.game(), terms)?;
        }
        Ok(transaction.commit()?)
    }
}
