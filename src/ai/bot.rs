//! A shooter that plays game after game against one opponent, told only what a referee tells it.

use super::{Learner, ObservedGame, Prior, SeedStream, Shooter};
use crate::game::{Allowance, Board, Chart, Coord, Fleet, Move, Rules, Shot, ShotError, Weapon};
use crate::model::Belief;

pub struct Bot {
    shooter: Shooter,
    learner: Option<Learner>,
    seed: u64,
    belief: Belief,
    chart: Chart,
    board: Board,
    weapons_used: Vec<Weapon>,
    revealed: Option<Fleet>,
}

impl Bot {
    pub fn new(shooter: Shooter, learns_from: Option<Prior>, rules: &Rules, seed: u64) -> Self {
        let mut learner = learns_from.map(|prior| Learner::new(rules, prior));
        let belief = learner.as_mut().map(Learner::belief).unwrap_or_default();
        Self {
            shooter,
            learner,
            seed,
            belief,
            chart: Chart::new(rules),
            board: Board::new(rules),
            weapons_used: Vec::new(),
            revealed: None,
        }
    }

    pub fn rules(&self) -> &Rules {
        self.chart.rules()
    }

    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    /// Learns from the game just played, and starts another under the same rules.
    pub fn next_game(&mut self, seed: u64) {
        if let Some(learner) = &mut self.learner {
            learner.learn(&ObservedGame {
                fleet: self.revealed.take().as_ref(),
                own_shots: &self.chart,
                their_shots: self.board.chart(),
            });
            self.belief = learner.belief();
        }
        self.seed = seed;
        self.weapons_used.clear();
        self.board = Board::new(self.rules());
        self.chart = Chart::new(self.rules());
    }

    pub fn place(&mut self) -> Fleet {
        let rng = &mut SeedStream::Fleet.rng(self.seed);
        let fleet = match &self.learner {
            Some(learner) => learner.hide(rng),
            None => Fleet::random_with(self.rules(), rng),
        };
        self.board = Board::with_fleet(&fleet);
        fleet
    }

    pub fn shoot(&mut self, shots: usize) -> Move {
        let used: Vec<&Weapon> = self.weapons_used.iter().collect();
        let allowance = Allowance {
            shots,
            ..Allowance::new(&self.chart, self.board.chart(), &used)
        };
        let chosen = self
            .shooter
            .choose(&self.chart, &allowance, self.seed, &self.belief);
        let weapon = chosen.weapon().map(|used| used.weapon.clone());
        self.weapons_used.extend(weapon);
        chosen
    }

    /// Records the shots of one result line.
    pub fn result(&mut self, line: &[Shot]) -> Result<(), ShotError> {
        self.chart.record_all(line)
    }

    pub fn incoming(&mut self, at: Coord) -> Result<(), ShotError> {
        self.board.take(&Move::Fire(vec![at])).map(drop)
    }

    pub fn reveal(&mut self, fleet: Fleet) {
        self.revealed = Some(fleet);
    }
}
