//! A visit by a bot: it takes every challenge, and plays through the bot protocol.

use super::chunk_reader::ChunkReader;
use super::output::Output;
use crate::app::Event;
use crate::arena::{Dialogue, ForfeitReason, illegal_move, portable_seed};
use crate::game::{Rules, Side, by_line, seeded_rng};
use crate::model::{Game, Next, Order, PeerState};
use crate::runtime::{InputLine, Queue};
use crate::server::Server;
use crate::server::database::AccountId;
use crate::server::hall::{Dismissal, Hall, Mailbox};
use anyhow::{Result, bail};
use std::io::BufReader;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

/// How often a bot with nothing to do is checked for having hung up.
const HANG_UP_CHECK: Duration = Duration::from_millis(250);

/// A bot in the hall. Dropping this takes the bot out, and forfeits any game that it is in.
pub struct BotVisit<'a> {
    pub server: &'a Server,
    pub account: AccountId,
    pub mailbox: &'a Arc<Mailbox>,
    pub output: &'a Output,
    /// The only rules that the bot takes challenges under, if it has named any.
    pub rules: Option<Rules>,
}

/// How much the bot has been told of a game.
#[derive(Default)]
struct Told {
    game_id: String,
    volleys: usize,
    is_over: bool,
}

impl BotVisit<'_> {
    pub fn run(&self, queue: &Queue<Option<InputLine>>, input: ChunkReader) -> Result<()> {
        let never = AtomicBool::new(false);
        let output = self.output.clone();
        let send = move |line: String| drop(output.say(&line));
        let mut bot = Dialogue::new(
            send,
            BufReader::new(input),
            self.server.limits.time_for_a_bot(),
            &never,
        )?;
        let played = self.play_games(&mut bot, queue);
        bot.quit(Duration::ZERO);
        played
    }

    fn play_games(&self, bot: &mut Dialogue, queue: &Queue<Option<InputLine>>) -> Result<()> {
        let mut told = Told::default();
        while self.mailbox.dismissal().is_none() {
            let events = self.mailbox.take();
            // The hall has stored the changes behind these events, but has not waited for the disk.
            self.server.database.sync()?;
            for event in events {
                if let Event::Peer(game, peer) = event {
                    self.follow(&game, &peer, bot, &mut told)?;
                }
            }
            self.in_hall(|hall, now| {
                hall.answer_challenges_to_bot(self.account, self.rules.as_ref(), now)
            })?;
            if self.mailbox.is_empty() {
                if bot.has_hung_up() {
                    break;
                }
                queue.wait(HANG_UP_CHECK);
            }
        }
        Ok(())
    }

    /// Does `work` under the hall's lock, unless the visit is over.
    fn in_hall(&self, work: impl FnOnce(&mut Hall, Instant) -> Result<()>) -> Result<()> {
        let mut hall = self.server.hall.lock();
        if !hall.is_present(self.account, self.mailbox) {
            return Ok(());
        }
        work(&mut hall, Instant::now())
    }

    /// Plays the bot's answer to the game as it stands. An illegal answer loses the game, and a missing
    /// one ends the visit too.
    fn follow(
        &self,
        game: &Game,
        peer: &PeerState,
        bot: &mut Dialogue,
        told: &mut Told,
    ) -> Result<()> {
        match next_order(game, peer, bot, told) {
            Ok(None) => Ok(()),
            Ok(Some(order)) => {
                self.in_hall(|hall, now| hall.play_if_seated_at(self.account, &game.id, order, now))
            }
            Err(reason) => {
                told.is_over = true;
                self.in_hall(|hall, now| hall.disqualify(self.account, &game.id, &reason, now))?;
                let news = format!(
                    "the bot forfeits its game against {}, as it {reason}",
                    game.name(Side::Two)
                );
                if bot.is_broken() {
                    bail!(news);
                }
                Ok(self.output.say_error(&format!("battleship: {news}"))?)
            }
        }
    }
}

/// Tells the bot what is new in the game, and asks it for whatever the game awaits.
fn next_order(
    game: &Game,
    peer: &PeerState,
    bot: &mut Dialogue,
    told: &mut Told,
) -> Result<Option<Order>, ForfeitReason> {
    let rules = game.rules();
    if told.game_id != game.id {
        *told = Told {
            game_id: game.id.clone(),
            ..Told::default()
        };
        // The seed is drawn afresh, so it gives away nothing of any fleet or coin toss.
        let seed = portable_seed(&mut seeded_rng(rand::random(), 0));
        bot.new_game(seed, &rules.lower_case_name())?;
    }
    for volley in game.battle.volleys().iter().skip(told.volleys) {
        let shots = game.battle.shots_of(volley);
        match volley.side {
            Side::One => by_line(shots).for_each(|line| bot.result(line)),
            Side::Two => shots
                .iter()
                .filter(|it| it.is_fired())
                .for_each(|shot| bot.incoming(shot.at)),
        }
        told.volleys += 1;
    }
    Ok(match game.next() {
        Next::Place(_) => Some(Order::Place(bot.place(rules)?)),
        Next::Aim(_) => {
            let chosen = bot.shoot(game.battle.shots_allowed(), rules)?;
            game.battle.check_move(&chosen).map_err(illegal_move)?;
            Some(Order::Play(chosen))
        }
        Next::Over => {
            if let Some(fleet) = game.fleet(Side::Two).filter(|_| !told.is_over) {
                bot.reveal(&fleet);
            }
            told.is_over = true;
            (peer.rematch_asker() == Some(Side::Two)).then_some(Order::Rematch)
        }
        Next::Peer(..) | Next::ComputerPlaces(_) | Next::ComputerAims(_) => None,
    })
}

impl Drop for BotVisit<'_> {
    fn drop(&mut self) {
        let _ = self.in_hall(|hall, now| {
            hall.dismiss(self.account, Dismissal::Finished, now);
            Ok(())
        });
    }
}
