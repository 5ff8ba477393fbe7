//! Plays the games of one match.

use super::entrant::{Entrant, Entry, Forfeit};
use crate::ai::FleetStyle;
use crate::game::{Battle, Board, BySide, Chart, Coord, Fleet, Rules, ShotError, Side, seeded_rng};
use indicatif::ProgressBar;
use rand::RngExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub struct Referee<'a> {
    pub rules: &'a Rules,
    /// The preset or file that bots are told.
    pub rules_word: &'a str,
    pub timeout: Duration,
    pub interrupted: &'a AtomicBool,
    pub progress: &'a ProgressBar,
}

/// One player's part in one game.
#[derive(Clone, Default)]
pub struct Played {
    /// The shots and turns that it needed to sink the fleet, if it did.
    pub needed: Option<(usize, usize)>,
    pub won: bool,
    pub forfeit: Option<Forfeit>,
    pub moves: usize,
    pub thinking: Duration,
    pub longest_move: Duration,
}

fn illegal(error: ShotError) -> Forfeit {
    format!("made an illegal move: {error}")
}

impl Played {
    fn aim(&mut self, entrant: &mut dyn Entrant, shots: usize) -> Result<Vec<Coord>, Forfeit> {
        let asked = Instant::now();
        let cells = entrant.shoot(shots)?;
        let took = asked.elapsed();
        self.moves += 1;
        self.thinking += took;
        self.longest_move = self.longest_move.max(took);
        Ok(cells)
    }
}

/// A game's seed is never handed out, so a bot cannot work out the fleet from the seed it is given.
fn seed_for(side: Side, game_seed: u64) -> u64 {
    seeded_rng(game_seed, 1 + side as u64).random::<u64>() >> 11
}

impl Referee<'_> {
    pub fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// A match of shooting alone, at fleets that depend on the seeds and not on the player. A
    /// forfeit ends the match, as a bot that has gone wrong cannot be trusted to start over.
    pub fn hunts(&self, entry: &Entry, style: FleetStyle, seeds: &[u64]) -> Vec<Played> {
        let mut entrant = entry.enter(self);
        let mut last: Option<(Fleet, Chart)> = None;
        let mut games: Vec<Played> = Vec::new();
        for (game, &seed) in seeds
            .iter()
            .enumerate()
            .take_while(|_| !self.is_interrupted())
        {
            let mut played = Played {
                forfeit: games.last().and_then(|last| last.forfeit.clone()),
                ..Played::default()
            };
            if played.forfeit.is_none() {
                let fleet = style.fleet(self.rules, game, last.as_ref(), &mut seeded_rng(seed, 0));
                let mut board = Board::with_fleet(&fleet);
                let started = entrant.new_game(seed_for(Side::One, seed));
                played.forfeit = started
                    .and_then(|()| self.finish_off(&mut *entrant, &mut board, &mut played))
                    .err();
                entrant.reveal(&fleet);
                last = Some((fleet, board.chart().clone()));
            }
            games.push(played);
            self.progress.inc(1);
        }
        games
    }

    /// Lets a player shoot, with all its own ships afloat, until the fleet is sunk.
    fn finish_off(
        &self,
        entrant: &mut dyn Entrant,
        board: &mut Board,
        played: &mut Played,
    ) -> Result<(), Forfeit> {
        while !board.all_sunk() {
            let allowed = self
                .rules
                .shots_allowed(self.rules.ships().len(), board.chart());
            let cells = played.aim(entrant, allowed)?;
            board
                .chart()
                .check_volley(&cells, allowed)
                .map_err(illegal)?;
            for shot in &board.take_volley(&cells).map_err(illegal)? {
                entrant.result(shot);
            }
        }
        played.needed = Some((board.chart().shots().len(), played.moves));
        Ok(())
    }

    /// A match between two players; `games_before` decides who starts it.
    pub fn duels(
        &self,
        entries: [&Entry; 2],
        games_before: usize,
        seeds: &[u64],
    ) -> [Vec<Played>; 2] {
        let mut entrants = BySide::from_fn(|side| entries[side as usize].enter(self));
        let mut games: Vec<BySide<Played>> = Vec::new();
        let mut forfeit: Option<(Side, Forfeit)> = None;
        for (game, &seed) in (games_before..)
            .zip(seeds)
            .take_while(|_| !self.is_interrupted())
        {
            let mut played: BySide<Played> = BySide::default();
            forfeit = forfeit.or_else(|| {
                self.duel(&mut entrants, Side::BOTH[game % 2], seed, &mut played)
                    .err()
            });
            if let Some((side, reason)) = &forfeit {
                played[*side] = Played {
                    forfeit: Some(reason.clone()),
                    ..Played::default()
                };
                played[side.other()].won = true;
            }
            games.push(played);
            self.progress.inc(2);
        }
        Side::BOTH.map(|side| games.iter().map(|played| played[side].clone()).collect())
    }

    fn duel(
        &self,
        entrants: &mut BySide<Box<dyn Entrant + '_>>,
        first: Side,
        seed: u64,
        played: &mut BySide<Played>,
    ) -> Result<(), (Side, Forfeit)> {
        let mut place = |side: Side| {
            let entrant = &mut entrants[side];
            entrant
                .new_game(seed_for(side, seed))
                .and_then(|()| entrant.place())
                .map_err(|reason| (side, reason))
        };
        let fleets = BySide::new(place(Side::One)?, place(Side::Two)?);
        let mut boards = BySide::from_fn(|side| Board::with_fleet(&fleets[side]));
        let mut battle = Battle::new(self.rules, first);
        while let Some(side) = battle.turn() {
            let cells = played[side].aim(&mut *entrants[side], battle.shots_allowed());
            let shots = cells.and_then(|cells| {
                battle
                    .fire(&cells, &mut boards[side.other()])
                    .map_err(illegal)
            });
            for shot in shots.map_err(|reason| (side, reason))? {
                entrants[side].result(&shot);
                entrants[side.other()].incoming(shot.at);
            }
        }
        for side in Side::BOTH {
            played[side].won = battle.winner() == Some(side);
            // The loser plays on alone, so that both have a number of shots needed.
            let finished = self.finish_off(
                &mut *entrants[side],
                &mut boards[side.other()],
                &mut played[side],
            );
            finished.map_err(|reason| (side, reason))?;
            entrants[side].reveal(&fleets[side.other()]);
        }
        Ok(())
    }
}
