use super::*;
use crate::game::{Battle, Board, BySide, Fleet, Mark, Rules, Side};
use crate::testing::{any_small_rules, chart_of, for_all};
use crate::words;
use proptest::prelude::*;
use std::collections::HashSet;
use strum::VariantArray;

const ADMIRAL: Shooter = Shooter::Level(Level::Admiral);

/// Shoots until the fleet is sunk, and gives the chart and the turns taken.
fn hunt(shooter: Shooter, fleet: &Fleet, seed: u64, belief: &Belief) -> (Chart, usize) {
    let rules = fleet.rules();
    let mut board = Board::with_fleet(fleet);
    let mut turns = 0;
    while !board.all_sunk() {
        let allowed = rules.shots_allowed(rules.ships().len(), board.chart().cells_left());
        let cells = shooter.aim(board.chart(), allowed, seed, belief);
        board.chart().check_volley(&cells, allowed).unwrap();
        board.take_volley(&cells).unwrap();
        turns += 1;
    }
    (board.chart().clone(), turns)
}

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
        let games = if rules.name() == "Quick" { 200 } else { 24 };
        let [admiral, captain] =
            [ADMIRAL, Shooter::Level(Level::Captain)].map(|it| mean_turns(it, &rules, games));
        assert!(
            admiral < captain,
            "{}: {admiral} against {captain}",
            rules.name()
        );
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
fn the_admiral_varies_its_openings_and_spreads_a_salvo() {
    let chart = chart_of("salvo", "");
    let openings: HashSet<Coord> = (0..30)
        .map(|seed| ADMIRAL.aim(&chart, 1, seed, &Belief::default())[0])
        .collect();
    assert!(openings.len() >= 6, "{openings:?}");
    let salvo = ADMIRAL.aim(&chart, 5, 0, &Belief::default());
    assert!(
        salvo.iter().all(|&at| chart
            .rules()
            .size()
            .beside(at)
            .all(|next| !salvo.contains(&next))),
        "{salvo:?}"
    );
}

fn reviewed(shooter: Shooter, seed: u64) -> Standing {
    let rules = Rules::classic();
    let mut boards =
        BySide::from_fn(|side| Board::with_fleet(&Fleet::random(&rules, seed * 2 + side as u64)));
    let mut battle = Battle::new(&rules, Side::One);
    while let Some(side) = battle.turn() {
        let cells = shooter.aim(
            battle.chart(side),
            1,
            seed * 2 + side as u64,
            &Belief::default(),
        );
        battle.fire(&cells, &mut boards[side.other()]).unwrap();
    }
    let [one, two] = Side::BOTH.map({
        let review = Review::of(&battle, || true).unwrap();
        move |side| review.standings[side]
    });
    Standing {
        accuracy: (one.accuracy + two.accuracy) / 2.0,
        luck: (one.luck + two.luck) / 2.0,
        ..one
    }
}

#[test]
fn accuracy_ranks_the_shooters_and_luck_averages_zero() {
    let shooters = [Shooter::Random]
        .into_iter()
        .chain(Level::VARIANTS.iter().copied().map(Shooter::Level));
    let games: Vec<Vec<Standing>> = shooters
        .map(|shooter| (0..6).map(|seed| reviewed(shooter, seed)).collect())
        .collect();
    let accuracies: Vec<f64> = games
        .iter()
        .map(|games| games.iter().map(|it| it.accuracy).sum::<f64>() / 6.0)
        .collect();
    assert!(
        accuracies[0] <= 50.0 && accuracies[4] >= 95.0 && accuracies.is_sorted(),
        "{accuracies:?}"
    );
    // One side's luck has a standard deviation near 2.6, so this is about two standard errors.
    let luck = games.iter().flatten().map(|it| it.luck).sum::<f64>() / 30.0;
    assert!(luck.abs() < 0.7, "{luck}");
}

#[test]
fn a_review_says_what_was_wrong() {
    let rules = Rules::preset("quick").unwrap();
    let mut boards =
        BySide::from_fn(|_| Board::with_fleet(&Fleet::parse("C1-C3 A4-B4", &rules).unwrap()));
    let mut battle = Battle::new(&rules, Side::One);
    for cell in ["A2", "C1", "B1", "D4", "A1"] {
        battle
            .fire(
                &[cell.parse().unwrap()],
                &mut boards[battle.turn().unwrap().other()],
            )
            .unwrap();
    }
    let review = Review::of(&battle, || true).unwrap();
    assert_eq!(
        words::mistake(&review.grades[3]).as_deref(),
        Some("the hit at C1 was left unfinished")
    );
    assert_eq!(
        words::mistake(&review.grades[4]).as_deref(),
        Some("no ship left could fit at A1")
    );
    assert_eq!(review.mistakes(Side::Two).first(), Some(&3));
    assert_eq!(Review::of(&battle, || false), None);
}

/// A learner that has seen `games` fleets of a style, each hunted by `density`.
fn taught(style: FleetStyle, games: usize) -> (Learner, Fleet) {
    let rules = Rules::preset("tabletop").unwrap();
    let mut learner = Learner::new(&rules, Prior::Neutral);
    let mut last: Option<(Fleet, Chart)> = None;
    for game in 0..games {
        let fleet = style.fleet(&rules, game, last.as_ref(), &mut seeded_rng(game as u64, 0));
        let chart = hunt(Shooter::Density, &fleet, game as u64, &Belief::default()).0;
        learner.learn(&Lesson {
            fleet: Some(&fleet),
            own_shots: &chart,
            their_shots: &chart,
        });
        last = Some((fleet, chart));
    }
    (learner, last.unwrap().0)
}

#[test]
fn habits_are_noticed_and_dropped_when_they_end() {
    for (style, words) in [
        (FleetStyle::Apart, "your ships never touch"),
        (FleetStyle::Rim, "you favour the rim"),
        (FleetStyle::KeepOne, "you use the same fleet every game"),
        (FleetStyle::Diagonal, "you have favourite waters"),
        (FleetStyle::ApartThenHuddled, "your ships huddle together"),
    ] {
        let noticed = taught(style, 12).0.noticed();
        assert!(noticed.contains(&words), "{style:?}: {noticed:?}");
    }
    assert_eq!(
        taught(FleetStyle::Uniform, 12).0.noticed(),
        ["you search the rim last"]
    );
}

#[test]
fn a_reused_fleet_is_sunk_without_a_miss() {
    let (mut learner, fleet) = taught(FleetStyle::KeepOne, 4);
    assert_eq!(hunt(ADMIRAL, &fleet, 1, &learner.belief()).1, 17);
    assert!(
        Learner::new(fleet.rules(), Prior::Neutral)
            .belief()
            .is_neutral()
    );
    assert!(
        !Learner::new(fleet.rules(), Prior::Person)
            .belief()
            .is_neutral()
    );
}

#[test]
fn hiding_starts_even_then_slows_a_known_hunter_without_repeating_itself() {
    let (learner, fleet) = taught(FleetStyle::Uniform, 20);
    let fresh = Learner::new(fleet.rules(), Prior::Person);
    let size = fleet.rules().size();
    let inner = mean(400, |seed| {
        let fleet = fresh.hide(&mut seeded_rng(seed, 0));
        fleet
            .spans()
            .iter()
            .flat_map(|span| span.cells())
            .filter(|&at| size.distance_to_edge(at) >= 2)
            .count() as f64
    }) / 36.0;
    assert!(
        (inner - 0.17).abs() < 0.012,
        "the inner cells hold a ship {inner} of the time"
    );

    let fleets: Vec<Fleet> = (0..100)
        .map(|seed| learner.hide(&mut seeded_rng(seed, 0)))
        .collect();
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
    assert!(
        fleets
            .iter()
            .map(Fleet::to_string)
            .collect::<HashSet<String>>()
            .len()
            > 95
    );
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
