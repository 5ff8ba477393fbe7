//! Starts games. The caller supplies the time and the randomness.

use super::{Belief, Game, Mode, Secret, timestamp};
use crate::game::{Board, BySide, Player, Rng, Rules, Side, seeded_rng};
use jiff::Timestamp;
use rand::{RngExt, SeedableRng};

pub struct GameFactory {
    next_seed: u64,
    /// `--seed` never sets this generator, because file names must differ and secrets must stay
    /// secret.
    entropy: Rng,
}

impl GameFactory {
    pub fn new(seed: Option<u64>, entropy: [u8; 32]) -> Self {
        let mut entropy = Rng::from_seed(entropy);
        Self {
            next_seed: seed.unwrap_or_else(|| entropy.random()),
            entropy,
        }
    }

    pub fn secret(&mut self) -> Secret {
        Secret(self.entropy.random())
    }

    /// The next seed in the sequence that `--seed` begins.
    pub fn seed(&mut self) -> u64 {
        let seed = self.next_seed;
        self.next_seed = seeded_rng(seed, 0).random();
        seed
    }

    /// A game with no ship placed.
    pub fn new_game(
        &mut self,
        rules: &Rules,
        mode: Mode,
        names: BySide<&str>,
        first: Side,
        now: Timestamp,
    ) -> Game {
        let seed = self.seed();
        let time = now.strftime("%Y-%m-%d-%H%M%S");
        Game {
            id: format!("{time}-{:06x}", self.entropy.random::<u32>() >> 8),
            started: timestamp::in_whole_milliseconds(now),
            seed,
            battle: mode.battle(rules, first),
            mode,
            players: BySide::from_fn(|side| Player::new(names[side], Board::new(rules))),
            mission: None,
            has_aim: false,
            assisted: false,
            resigned: None,
            notes: BySide::default(),
        }
    }

    /// The next game between the same players, in which the other side begins.
    pub fn rematch(&mut self, last: &Game, now: Timestamp) -> Game {
        let mode = match &last.mode {
            Mode::Computer(level, _) => Mode::Computer(*level, Belief::default()),
            Mode::Network(remote) => Mode::Network(Box::new(remote.for_rematch(
                last.winner(),
                self.secret(),
                self.secret(),
            ))),
            Mode::Refereed(_) => Mode::Refereed(Box::default()),
            same @ (Mode::HotSeat(_) | Mode::Hunt(_)) => same.clone(),
        };
        let names = BySide::from_fn(|side| last.name(side));
        self.new_game(last.rules(), mode, names, last.battle.first().other(), now)
    }
}
