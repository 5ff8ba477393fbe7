//! Plays the games of one match.

use super::contestant::{Contestant, ForfeitReason, illegal_move};
use super::entry::Entry;
use super::plan::{Format, Schedule};
use crate::ai::{FleetStyle, luck_of_chart};
use crate::game::{
    Allowance, Battle, Board, BySide, Chart, Fleet, Move, Rng, Side, Weapon, by_line, seeded_rng,
};
use indicatif::ProgressBar;
use rand::RngExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

pub struct Runner<'a> {
    pub plan: &'a Schedule,
    pub interrupted: &'a AtomicBool,
    pub progress: &'a ProgressBar,
}

/// The results of one match, indexed by player and then by game.
pub type MatchResults = Vec<Vec<MatchResult>>;

/// One player's part in one game.
#[derive(Clone, Default)]
pub struct MatchResult {
    /// The shots that the player needed to sink the fleet, if it sank it.
    pub shots: Option<usize>,
    /// The shots that luck saved the player, if luck was measured.
    pub luck: Option<f64>,
    pub turns: usize,
    pub weapons_used: Vec<Weapon>,
    pub won: bool,
    pub fired_first: bool,
    pub forfeit: Option<ForfeitReason>,
    pub thinking: Duration,
    pub longest_move: Duration,
}

impl MatchResult {
    fn forfeited(reason: &ForfeitReason) -> Self {
        Self {
            forfeit: Some(reason.clone()),
            ..Self::default()
        }
    }

    fn timed_move(
        &mut self,
        contestant: &mut dyn Contestant,
        shots: usize,
    ) -> Result<Move, ForfeitReason> {
        let asked = Instant::now();
        let chosen = contestant.shoot(shots)?;
        let took = asked.elapsed();
        self.turns += 1;
        let weapon = chosen.weapon().map(|used| used.weapon.clone());
        self.weapons_used.extend(weapon);
        self.thinking += took;
        self.longest_move = self.longest_move.max(took);
        Ok(chosen)
    }
}

/// Draws a seed under 2^53, so that a bot in any language can read it as a number.
pub fn portable_seed(rng: &mut Rng) -> u64 {
    rng.random::<u64>() >> 11
}

/// The seed that a player is told. The game's own seed stays secret, so that a bot cannot work out
/// the fleet.
fn seed_for(side: Side, game_seed: u64) -> u64 {
    portable_seed(&mut seeded_rng(game_seed, 1 + side as u64))
}

impl Runner<'_> {
    /// Plays a game for each seed. A forfeit counts for the rest of the match, as a bot that has
    /// gone wrong cannot be trusted to start over.
    pub fn play_match(
        &self,
        entries: &[Entry],
        games_before: usize,
        seeds: &[u64],
    ) -> MatchResults {
        match self.plan.format {
            Format::Versus => self.versus_match(entries, games_before, seeds),
            Format::Solo(style) => entries
                .iter()
                .map(|entry| self.solo_match(entry, style, seeds))
                .collect(),
        }
    }

    fn is_interrupted(&self) -> bool {
        self.interrupted.load(Ordering::Relaxed)
    }

    /// Plays one player's games alone. The fleets are drawn from the seeds, which all players
    /// share.
    fn solo_match(&self, entry: &Entry, style: FleetStyle, seeds: &[u64]) -> Vec<MatchResult> {
        let mut contestant = entry.contestant(self.plan, self.interrupted);
        let mut last_game: Option<(Fleet, Chart)> = None;
        let mut results: Vec<MatchResult> = Vec::new();
        for (game, &seed) in seeds.iter().enumerate() {
            if self.is_interrupted() {
                break;
            }
            let mut result = MatchResult::default();
            if let Some(reason) = results.last().and_then(|last| last.forfeit.as_ref()) {
                result = MatchResult::forfeited(reason);
            } else {
                let rng = &mut seeded_rng(seed, 0);
                let fleet = style.fleet(&self.plan.rules, game, last_game.as_ref(), rng);
                let mut board = Board::with_fleet(&fleet);
                let played = contestant
                    .new_game(seed_for(Side::One, seed))
                    .and_then(|()| {
                        self.shoot_until_sunk(&mut *contestant, &mut board, &mut result)
                    });
                result.forfeit = played.err();
                contestant.reveal(&fleet);
                last_game = Some((fleet, board.chart().clone()));
            }
            results.push(result);
            self.progress.inc(1);
        }
        results
    }

    /// Lets the player shoot until the fleet is sunk, as if all its own ships were afloat.
    fn shoot_until_sunk(
        &self,
        contestant: &mut dyn Contestant,
        board: &mut Board,
        result: &mut MatchResult,
    ) -> Result<(), ForfeitReason> {
        let unharmed = Chart::new(&self.plan.rules);
        while !board.all_sunk() {
            let used: Vec<&Weapon> = result.weapons_used.iter().collect();
            let allowance = Allowance::new(board.chart(), &unharmed, &used);
            let chosen = result.timed_move(contestant, allowance.shots)?;
            allowance
                .check(&chosen, board.chart())
                .map_err(illegal_move)?;
            for line in by_line(&board.take(&chosen).map_err(illegal_move)?.shots) {
                contestant.result(line);
            }
        }
        result.shots = Some(board.chart().shots_fired());
        result.luck = self
            .plan
            .measures_luck
            .then(|| luck_of_chart(board.chart()));
        Ok(())
    }

    /// Plays two players against each other. They take turns to start, counting from the first game
    /// of the whole run.
    fn versus_match(&self, entries: &[Entry], games_before: usize, seeds: &[u64]) -> MatchResults {
        let mut contestants =
            BySide::from_fn(|side| entries[side as usize].contestant(self.plan, self.interrupted));
        let mut games: Vec<BySide<MatchResult>> = Vec::new();
        let mut forfeit: Option<(Side, ForfeitReason)> = None;
        for (game, &seed) in (games_before..).zip(seeds) {
            if self.is_interrupted() {
                break;
            }
            let mut results: BySide<MatchResult> = BySide::default();
            if forfeit.is_none() {
                let first = Side::BOTH[game % 2];
                forfeit = self
                    .versus_game(&mut contestants, first, seed, &mut results)
                    .err();
            }
            if let Some((side, reason)) = &forfeit {
                results[*side] = MatchResult::forfeited(reason);
                results[side.other()].won = true;
            }
            games.push(results);
            self.progress.inc(2);
        }
        let games_of = |side: Side| games.iter().map(|results| results[side].clone()).collect();
        Side::BOTH.map(games_of).into()
    }

    fn versus_game(
        &self,
        contestants: &mut BySide<Box<dyn Contestant + '_>>,
        first: Side,
        seed: u64,
        results: &mut BySide<MatchResult>,
    ) -> Result<(), (Side, ForfeitReason)> {
        let blame = |side: Side| move |reason: ForfeitReason| (side, reason);
        let mut place = |side: Side| {
            contestants[side]
                .new_game(seed_for(side, seed))
                .map_err(blame(side))?;
            contestants[side].place().map_err(blame(side))
        };
        let fleets = BySide::new(place(Side::One)?, place(Side::Two)?);
        let mut boards = BySide::from_fn(|side| Board::with_fleet(&fleets[side]));
        let mut battle = Battle::new(&self.plan.rules, first);
        while let Some(side) = battle.turn() {
            let chosen = results[side]
                .timed_move(&mut *contestants[side], battle.shots_allowed())
                .map_err(blame(side))?;
            let report = battle
                .play(&chosen, &mut boards[side.other()])
                .map_err(illegal_move)
                .map_err(blame(side))?;
            for line in by_line(&report.shots) {
                contestants[side].result(line);
            }
            for shot in report.shots.iter().filter(|it| it.is_fired()) {
                contestants[side.other()].incoming(shot.at);
            }
        }
        for side in Side::BOTH {
            results[side].won = battle.winner() == Some(side);
            results[side].fired_first = side == first;
            // The loser plays on alone, so that both have a number of shots needed.
            let target = &mut boards[side.other()];
            self.shoot_until_sunk(&mut *contestants[side], target, &mut results[side])
                .map_err(blame(side))?;
            contestants[side].reveal(&fleets[side.other()]);
        }
        Ok(())
    }
}
