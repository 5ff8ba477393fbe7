use super::*;
use crate::game::{Board, Fleet, Mark, Rules};
use crate::model::Habit;
use crate::testing::{any_small_rules, chart_of, for_all, hunt, preset};
use proptest::prelude::*;
use std::collections::HashSet;
use strum::VariantArray;

const ADMIRAL: Shooter = Shooter::Level(Level::Admiral);

fn mean(games: u64, value: impl Fn(u64) -> f64 + Send + Sync) -> f64 {
    use rayon::prelude::*;
    (0..games).into_par_iter().map(value).sum::<f64>() / games as f64
}

fn mean_turns(shooter: Shooter, rules: &Rules, games: u64) -> f64 {
    mean(games, |seed| {
        hunt(
            shooter,
            &Fleet::random(rules, seed),
            seed,
            &Belief::default(),
        )
        .1 as f64
    })
}

#[test]
fn the_lower_levels_need_their_stated_shots() {
    for (level, stated) in [
        (Level::Cadet, 70.0),
        (Level::Officer, 59.0),
        (Level::Captain, 51.0),
    ] {
        let measured = mean_turns(Shooter::Level(level), &Rules::classic(), 300);
        assert!((measured - stated).abs() < 2.5, "{level}: {measured}");
    }
}

#[test]
fn the_admiral_beats_the_captain_under_every_preset() {
    for rules in Rules::presets() {
        // These are enough games for the admiral's lead to be about two standard errors.
        let games = match rules.name() {
            "Quick" => 100,
            "Russian" => 32,
            "Archipelago" => 2,
            _ => 8,
        };
        let admiral = mean_turns(ADMIRAL, &rules, games);
        let captain = mean_turns(Shooter::Level(Level::Captain), &rules, 5 * games);
        assert!(
            admiral < captain,
            "{}: {admiral} against {captain}",
            rules.name()
        );
    }
}

#[test]
fn weapons_save_the_admiral_turns() {
    let armed = mean_turns(ADMIRAL, &preset("arsenal"), 16);
    let unarmed = mean_turns(ADMIRAL, &Rules::classic(), 16);
    assert!(armed + 3.0 < unarmed, "{armed} against {unarmed}");
}

#[test]
fn every_level_follows_up_a_sonar_contact() {
    let chart = chart_of("arsenal", "Sonar B2 contact");
    for &level in Level::VARIANTS {
        let at = Shooter::Level(level).aim(&chart, 1, 1, &Belief::default())[0];
        assert!(at.row() <= 2 && at.column() <= 2, "{level}: {at}");
    }
}

#[test]
fn no_level_loses_track_of_a_ship_beside_a_wreck() {
    for (preset, wreck) in [
        ("classic", "G5 sunk Cruiser E5-G5"),
        ("tabletop", "G5 sunk Cruiser"),
    ] {
        let chart = chart_of(
            preset,
            &format!("E5 hit; E6 hit; E7 miss; E4 miss; F5 hit; D5 miss; {wreck}"),
        );
        for (level, seed) in Level::VARIANTS
            .iter()
            .copied()
            .flat_map(|level| (0..5).map(move |seed| (level, seed)))
        {
            let at = Shooter::Level(level).aim(&chart, 1, seed, &Belief::default())[0].to_string();
            assert!(at == "D6" || at == "F6", "{level} fired at {at}");
        }
    }
}

#[test]
fn the_admiral_varies_its_openings() {
    let chart = chart_of("classic", "");
    let opening = |seed| ADMIRAL.aim(&chart, 1, seed, &Belief::default())[0];
    let openings: HashSet<Coord> = (0..30).map(opening).collect();
    assert!(openings.len() >= 6, "{openings:?}");
}

#[test]
fn the_admiral_spreads_a_salvo() {
    let chart = chart_of("salvo", "");
    let salvo = ADMIRAL.aim(&chart, 5, 0, &Belief::default());
    for &at in &salvo {
        let mut neighbours = chart.rules().size().beside(at);
        assert!(neighbours.all(|next| !salvo.contains(&next)), "{salvo:?}");
    }
}

/// A learner that has seen `games` fleets of a style, each hunted by `density`.
fn taught(style: FleetStyle, games: usize) -> (Learner, Fleet) {
    let rules = Rules::preset("tabletop").unwrap();
    let mut played: Vec<(Fleet, Chart)> = Vec::new();
    for game in 0..games {
        let fleet = style.fleet(&rules, game, played.last(), &mut seeded_rng(game as u64, 0));
        let chart = hunt(Shooter::Density, &fleet, game as u64, &Belief::default()).0;
        played.push((fleet, chart));
    }
    let lessons = played.iter().map(|(fleet, chart)| ObservedGame {
        fleet: Some(fleet),
        own_shots: chart,
        their_shots: chart,
    });
    let mut learner = Learner::new(&rules, Prior::Neutral);
    learner.learn_all(&lessons.collect::<Vec<ObservedGame>>());
    (learner, played.pop().unwrap().0)
}

#[test]
fn the_latest_habit_is_noticed() {
    for (style, habit) in [
        (FleetStyle::Apart, Habit::ShipsNeverTouch),
        (FleetStyle::Rim, Habit::FavourRim),
        (FleetStyle::KeepOne, Habit::UseSameFleetEveryGame),
        (FleetStyle::Diagonal, Habit::HaveFavouriteWaters),
        (FleetStyle::ApartThenHuddled, Habit::ShipsHuddleTogether),
    ] {
        let noticed = taught(style, 12).0.noticed();
        assert!(noticed.contains(&habit), "{style:?}: {noticed:?}");
    }
}

#[test]
fn no_habit_of_placing_is_seen_in_uniform_fleets() {
    assert_eq!(
        taught(FleetStyle::Uniform, 12).0.noticed(),
        [Habit::SearchRimLast]
    );
}

#[test]
fn a_reused_fleet_is_sunk_without_a_miss() {
    let (mut learner, fleet) = taught(FleetStyle::KeepOne, 4);
    assert_eq!(hunt(ADMIRAL, &fleet, 1, &learner.belief()).1, 17);
}

#[test]
fn a_new_opponent_is_expected_to_have_habits_only_if_it_is_a_person() {
    let belief = |prior| Learner::new(&preset("tabletop"), prior).belief();
    assert!(belief(Prior::Neutral).is_neutral());
    assert!(!belief(Prior::Person).is_neutral());
}

#[test]
fn hiding_starts_even() {
    let fresh = Learner::new(&preset("tabletop"), Prior::Person);
    let size = fresh.rules().size();
    let inner = mean(400, |seed| {
        let fleet = fresh.hide(&mut seeded_rng(seed, 0));
        fleet
            .footprints()
            .iter()
            .flat_map(|span| span.cells())
            .filter(|&at| size.distance_to_edge(at) >= 2)
            .count() as f64
    }) / 36.0;
    assert!(
        (inner - 0.17).abs() < 0.012,
        "the inner cells hold a ship {inner} of the time"
    );
}

fn hidden_from_density() -> Vec<Fleet> {
    let (learner, _) = taught(FleetStyle::Uniform, 20);
    (0..100)
        .map(|seed| learner.hide(&mut seeded_rng(seed, 0)))
        .collect()
}

#[test]
fn hiding_slows_a_known_hunter() {
    let fleets = hidden_from_density();
    let shots = mean(100, |seed| {
        hunt(
            Shooter::Density,
            &fleets[seed as usize],
            seed,
            &Belief::default(),
        )
        .1 as f64
    });
    assert!(shots > 52.0, "{shots}");
}

#[test]
fn hiding_does_not_repeat_itself() {
    let fleets: HashSet<String> = hidden_from_density().iter().map(Fleet::to_string).collect();
    assert!(fleets.len() > 95);
}

#[test]
fn every_level_finishes_any_rules_and_spares_clear_water() {
    for_all(
        40,
        (any_small_rules(7, 7, 7), any::<u64>()),
        |(rules, seed)| {
            let fleet = Fleet::random(&rules, seed);
            let belief = Learner::new(&rules, Prior::Person).belief();
            for &level in Level::VARIANTS {
                let chart = hunt(Shooter::Level(level), &fleet, seed, &belief).0;
                for (before, shot) in chart.shots().iter().enumerate() {
                    assert_eq!(chart.after(before).mark(shot.at), Some(Mark::Unknown));
                }
            }
        },
    );
}

#[test]
fn the_admiral_finishes_a_burning_ship_among_islands() {
    let rules = Rules::preset("archipelago").unwrap();
    for seed in 0..8 {
        let mut board = Board::with_fleet(&Fleet::random(&rules, seed));
        while Shooter::Level(Level::Admiral).fire_at(&mut board, seed) && !board.all_sunk() {
            let chart = board.chart();
            let is_burning = |place: crate::game::Footprint| {
                place
                    .cells()
                    .any(|at| chart.marks()[at] == crate::game::Mark::Hit)
            };
            let burning = board
                .placed()
                .filter(|&(_, place)| is_burning(place))
                .count();
            assert!(burning <= 2, "{burning} ships burn, with seed {seed}");
        }
    }
}
