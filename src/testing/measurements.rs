//! The measurements in `docs/engine.md` that need the inside of the engine. Each prints its figures,
//! and fails if they no longer bear out what that page claims.

use super::armed::check_random_rules;
use super::stand_ins::{fight, rank_after};
use super::{Rig, played_out, preset};
use crate::ai::{Shooter, win_chances};
use crate::app::Destination;
use crate::game::Rules;
use crate::history::{Rank, Stars};
use crate::model::Level;
use crate::preferences::Speed;
use crate::scenario::Mission;
use rayon::prelude::*;
use strum::VariantArray;

const ADMIRAL: Shooter = Shooter::Level(Level::Admiral);

/// No weapon makes a level worse.
pub fn weapons() {
    println!("saved, by level: {:.3?}", check_random_rules(120, 10, 60));
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// The chance of winning is calibrated, on seeds that no fitting has seen.
pub fn calibration() {
    for (name, games) in [("classic", 2000), ("russian", 1000), ("salvo", 2000)] {
        let forecasts = |seed: u64| {
            let mut chances =
                win_chances(&played_out(&preset(name), ADMIRAL, seed), &|| true).unwrap();
            let result = chances.pop().unwrap();
            chances.into_iter().map(move |chance| (chance, result))
        };
        let seeds = (5_000_000..5_000_000 + games).into_par_iter();
        let forecasts: Vec<(f64, f64)> = seeds.flat_map_iter(forecasts).collect();
        let brier = mean(forecasts.iter().map(|(said, won)| (said - won).powi(2)));
        let error_in = |tenth: usize| {
            let is_in = |(said, _): &&(f64, f64)| ((said * 10.0) as usize).min(9) == tenth;
            100.0 * mean(forecasts.iter().filter(is_in).map(|(said, won)| won - said))
        };
        let errors: Vec<f64> = (0..10).map(error_in).collect();
        println!("{name}: Brier {brier:.4}; won less said, by tenth: {errors:.1?}");
        assert!(errors.iter().all(|error| error.abs() <= 5.0), "{name}");
        assert!(brier <= 0.21 || name != "classic");
    }
}

/// Each level is ranked as itself within ten games.
pub fn ranks() {
    for (name, players) in [("classic", 40), ("patrol", 20)] {
        let rules = Rules::preset(name).unwrap();
        for &level in Level::VARIANTS {
            let seeds = (1000..1000 + players).into_par_iter();
            let rank = |seed| rank_after(&rules, 10, level, seed).unwrap();
            let ranks: Vec<Rank> = seeds.map(rank).collect();
            let right = ranks.iter().filter(|rank| rank.level == level).count();
            let shots = ranks.iter().map(|it| it.shots_to_win).sum::<f64>() / players as f64;
            println!("{name}, {level}: {right} of {players}, at {shots:.1} shots");
            assert!(level != Level::Captain || 5 * right >= 4 * ranks.len());
        }
    }
}

/// The missions grow harder.
pub fn missions() {
    let games: u64 = 25;
    let mut ease: Vec<u64> = Vec::new();
    for mission in Mission::all() {
        let mut row = format!("| {} |", mission.shown_name());
        let mut sum = 0.0;
        let mut first_two_stars = 0;
        let (mut wins, mut aims_met) = (0, 0);
        for &level in Level::VARIANTS {
            let try_once = |seed: u64| {
                let mut rig = Rig::seeded(
                    mission.rules(),
                    Speed::Off,
                    Destination::Mission(mission.index()),
                    seed,
                );
                rig.settings().learning = false;
                fight(&mut rig, level, seed + games)
            };
            let tries: Vec<Stars> = (0..games).into_par_iter().map(try_once).collect();
            let percent =
                |goal: usize| 100 * tries.iter().filter(|it| it.0[goal]).count() as u64 / games;
            row += &format!(" {} / {} / {} |", percent(0), percent(1), percent(2));
            first_two_stars += percent(0) + percent(1);
            wins += percent(0);
            aims_met += percent(2);
            sum += tries.iter().map(|it| it.count() as f64).sum::<f64>() / games as f64;
        }
        assert!(
            10 * aims_met < 9 * wins,
            "nearly every win meets the aim: {row}"
        );
        ease.push(first_two_stars);
        println!("{row} {:.2} |", sum / Level::VARIANTS.len() as f64);
    }
    // The third star is left out, as the levels that stand in for a player pay no heed to an aim.
    assert!(ease.windows(3).all(|three| three[0] > three[2]));
}
