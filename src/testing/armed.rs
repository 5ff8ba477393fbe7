//! Paired games: each level hunts the same fleets with a weapon and without it.

use crate::ai::Shooter;
use crate::game::{Fleet, Rng, Rules, seeded_rng};
use crate::model::{Belief, Level};
use crate::testing::hunt;
use rand::RngExt;
use rand::seq::IndexedRandom;
use rayon::prelude::*;
use strum::VariantArray;

/// A rules file in two parts.
pub struct Armed {
    pub keys: String,
    pub weapon: String,
}

impl Armed {
    fn random(rng: &mut Rng, max_side: usize) -> Self {
        const KEYS: [&[&str]; 4] = [
            &["", "", "touching = false"],
            &[
                "",
                "",
                "turn = 'again'",
                "turn = 'salvo'",
                "turn = 'salvo'\nsalvo = 2",
                "turn = 'salvo'\nsalvo = 4",
            ],
            &["", "", "sinking = 'name'", "sinking = 'silent'"],
            &["", "", "report = 'ship'", "report = 'totals'"],
        ];
        const SHIPS: [&str; 6] = [
            "length = 1",
            "length = 2",
            "length = 3",
            "length = 4",
            "length = 5",
            "shape = ['##', '#.']",
        ];
        const WEAPONS: [&str; 7] = [
            "kind = 'torpedo'",
            "kind = 'strike', pattern = ['###']",
            "kind = 'strike', pattern = ['.#.', '###', '.#.']",
            "kind = 'sonar', pattern = ['#####']",
            "kind = 'sonar', pattern = ['.#.', '###', '.#.']",
            "kind = 'sonar', pattern = ['###', '###', '###']",
            "kind = 'sonar', pattern = ['#####', '#####', '#####', '#####', '#####']",
        ];
        let mut lines: Vec<String> = Vec::new();
        for side in ["width", "height"] {
            lines.push(format!("{side} = {}", rng.random_range(5..=max_side)));
        }
        lines.extend(KEYS.map(|choices| choices.choose(rng).unwrap().to_string()));
        let names = &["Ay", "Bee", "Cee", "Dee", "Ee"][..rng.random_range(2..=5)];
        let ship = |name| format!("{{ name = '{name}', {} }}", SHIPS.choose(rng).unwrap());
        let ships: Vec<String> = names.iter().map(ship).collect();
        lines.push(format!("ships = [{}]", ships.join(", ")));
        let uses = [1, 2, 3, 9].choose(rng).unwrap();
        Self {
            keys: lines.join("\n"),
            weapon: format!("{}, uses = {uses}", WEAPONS.choose(rng).unwrap()),
        }
    }

    fn rules(&self) -> Option<Rules> {
        let file = format!(
            "{}\nweapons = [{{ name = 'Gun', {} }}]",
            self.keys, self.weapon
        );
        Rules::from_toml(&file, "Armed").ok()
    }

    /// Fails if the weapon costs turns, by more than three standard errors. Gives the share of the
    /// turns that it saves.
    pub fn check(&self, level: Level, games: u64) -> f64 {
        let armed = self.rules().unwrap();
        let unarmed = Rules::from_toml(&self.keys, "Unarmed").unwrap();
        let turns = |rules: &Rules, seed: u64| {
            let fleet = Fleet::parse(&Fleet::random(&unarmed, seed).to_string(), rules).unwrap();
            hunt(Shooter::Level(level), &fleet, seed, &Belief::default()).1 as f64
        };
        let pair = |seed| (turns(&armed, seed), turns(&unarmed, seed));
        let pairs: Vec<(f64, f64)> = (0..games).into_par_iter().map(pair).collect();
        let count = games as f64;
        let extras = pairs.iter().map(|(with, without)| with - without);
        let extra = extras.clone().sum::<f64>() / count;
        let variance = extras.map(|it| (it - extra).powi(2)).sum::<f64>() / (count - 1.0);
        assert!(
            extra <= 3.0 * (variance / count).sqrt(),
            "the {level} needs {extra} turns more with {} under\n{}",
            self.weapon,
            self.keys
        );
        -extra * count / pairs.iter().map(|(_, without)| without).sum::<f64>()
    }
}

/// The mean share of the turns saved, for each level.
pub fn check_random_rules(sets: usize, max_side: usize, games: u64) -> Vec<f64> {
    let rng = &mut seeded_rng(1, 0);
    let legal = std::iter::repeat_with(|| Armed::random(rng, max_side))
        .filter(|armed| armed.rules().is_some());
    let all: Vec<Armed> = legal.take(sets).collect();
    let saved = |&level: &Level| {
        all.iter()
            .map(|armed| armed.check(level, games))
            .sum::<f64>()
            / sets as f64
    };
    Level::VARIANTS.iter().map(saved).collect()
}
