use super::*;
use crate::ai::Shooter;
use crate::ai::odds::tests::{assert_close, brute_force};
use crate::game::{Board, Rules, Side, seeded_rng};
use crate::testing::{any_rules, chart_under, for_all, played_out};
use proptest::prelude::*;

const UNLIMITED: Effort = Effort {
    counting: u64::MAX,
    sampling: 20_000_000,
};

/// A chart from part of a game of random moves, weapons among them.
fn random_chart(rules: &Rules, seed: u64, share: f64) -> Chart {
    let battle = played_out(rules, Shooter::Random, seed);
    let volleys = battle.volleys().iter();
    let own: Vec<_> = volleys.filter(|it| it.side == Side::One).collect();
    let volley = own[(own.len() as f64 * share) as usize];
    battle.chart(Side::One).after(volley.shots.start)
}

#[test]
fn counts_agree_with_brute_force_under_any_rules() {
    let cases = (any_rules(4, 4, 3), 0..1000_u64, 0.0..0.99);
    for_all(250, cases, |(rules, seed, share)| {
        let chart = random_chart(&rules, seed, share);
        let mut truth = Tally::new(rules.size());
        brute_force(&Board::new(&rules), &chart, &|_| 1.0, &mut truth);
        let rng = &mut seeded_rng(0, 0);
        let general = Clues::new(&chart).odds(UNLIMITED, rng).unwrap();
        assert!(general.is_exact());
        assert_close(&general, &truth.cover, truth.total, 1e-9);
        let chosen = Odds::of_chart(&chart, UNLIMITED, rng).unwrap();
        assert_close(&chosen, &truth.cover, truth.total, 1e-9);
    });
}

#[test]
fn samples_agree_with_counts_under_any_rules() {
    let cases = (any_rules(5, 5, 3), any::<u16>(), 0.0..0.99);
    for_all(40, cases, |(rules, seed, share)| {
        let clues = Clues::new(&random_chart(&rules, seed.into(), share));
        let rng = &mut seeded_rng(0, 0);
        let counted = clues.odds(UNLIMITED, rng).unwrap();
        let sampled = clues.sampled_odds(&Guess::of(&clues), UNLIMITED, |_| 1.0, rng);
        let cover = Grid::from_fn(clues.size, |at| counted.cells[at] * counted.layouts);
        assert_close(&sampled.unwrap(), &cover, counted.layouts, 0.04);
    });
}

fn classic_with(keys: &str) -> Rules {
    let file = format!(
        "{keys}\n{}",
        include_str!("../../../assets/rules/classic.toml")
    );
    Rules::from_toml(&file, "").unwrap()
}

#[test]
fn a_named_hit_is_counted_exactly_and_the_names_share_an_unnamed_one() {
    let rules = classic_with("report = 'ship'");
    let layouts = |rules: &Rules, shots: &str| {
        let chart = chart_under(rules, shots);
        let odds = Odds::of_chart(&chart, Effort::CAREFUL, &mut seeded_rng(0, 0)).unwrap();
        assert!(odds.is_exact());
        odds.layouts
    };
    let names = rules.ship_names().into_iter();
    let named = names.map(|name| layouts(&rules, &format!("E5 miss; G4 hit {name}")));
    let unnamed = layouts(&Rules::classic(), "E5 miss; G4 hit");
    assert_eq!(named.sum::<f64>(), unnamed);
}

#[test]
fn totals_that_no_layout_gives_are_found_impossible() {
    let rules = classic_with("turn = 'salvo'\nreport = 'totals'");
    let chart = chart_under(&rules, "A1 J10 E5: Cruiser 2");
    let odds = Odds::of_chart(&chart, Effort::CAREFUL, &mut seeded_rng(0, 0));
    assert_eq!(odds, Err(NoLayout));
}
