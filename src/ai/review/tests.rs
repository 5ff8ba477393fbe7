use super::*;
use crate::ai::{Plan, Shooter};
use crate::game::{Board, Fleet, Rules};
use crate::model::Level;
use crate::testing::{any_small_rules, chart_of, for_all, played_out, preset};
use crate::words;
use std::sync::LazyLock;
use strum::VariantArray;

const ADMIRAL: Shooter = Shooter::Level(Level::Admiral);

fn review(battle: &Battle) -> Review {
    Review::of(battle, &BySide::default(), &|| true, || ()).unwrap()
}

fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.into_iter().collect();
    values.iter().sum::<f64>() / values.len() as f64
}

/// Four games of each shooter, the weakest first. Reviews are slow, so the tests share them.
static REVIEWS: LazyLock<Vec<Vec<Review>>> = LazyLock::new(|| {
    let levels = Level::VARIANTS.iter().copied().map(Shooter::Level);
    let games = |shooter| {
        let game = |seed| review(&played_out(&Rules::classic(), shooter, seed));
        (0..4).map(game).collect()
    };
    [Shooter::Random]
        .into_iter()
        .chain(levels)
        .map(games)
        .collect()
});

fn standings(reviews: &[Review]) -> impl Iterator<Item = &Standing> {
    reviews
        .iter()
        .flat_map(|review| Side::BOTH.map(|side| &review.standings[side]))
}

#[test]
fn accuracy_ranks_the_shooters() {
    let accuracy = |reviews: &Vec<Review>| mean(standings(reviews).map(|it| it.accuracy));
    let accuracies: Vec<f64> = REVIEWS.iter().map(accuracy).collect();
    assert!(
        accuracies[0] <= 50.0 && accuracies[4] >= 95.0 && accuracies.is_sorted(),
        "{accuracies:?}"
    );
}

#[test]
fn wasted_shots_rank_the_shooters() {
    let wasted = |reviews: &Vec<Review>| -mean(standings(reviews).map(|it| it.wasted));
    let saved: Vec<f64> = REVIEWS.iter().map(wasted).collect();
    assert!(saved.is_sorted() && saved[4] > -4.0, "{saved:?}");
}

#[test]
fn luck_in_hits_averages_zero() {
    // One side's luck has a standard deviation near 2.6, so the limit below is about two standard
    // errors.
    let luck = mean(
        REVIEWS
            .iter()
            .flat_map(|reviews| standings(reviews))
            .map(|it| it.luck),
    );
    assert!(luck.abs() < 0.85, "{luck}");
}

#[test]
fn luck_in_shots_sums_to_zero_over_every_fleet() {
    for extra in ["", "sinking = 'name'", "touching = false"] {
        let rules = crate::testing::small_rules(4, 3, extra, &[3, 2]).unwrap();
        let places = |length| crate::game::Span::all(length, rules.size());
        let pairs =
            places(3).flat_map(|long| places(2).map(move |short| format!("{long} {short}")));
        let fleets = pairs.filter_map(|text| Fleet::parse(&text, &rules).ok());
        let luck = |fleet: Fleet| {
            let mut board = Board::with_fleet(&fleet);
            while !board.all_sunk() {
                let cadet = Shooter::Level(Level::Cadet);
                board
                    .fire(cadet.aim(board.chart(), 1, 7, &Belief::default())[0])
                    .unwrap();
            }
            luck_of_chart(board.chart())
        };
        let lucks: Vec<f64> = fleets.map(luck).collect();
        assert!(lucks.iter().any(|luck| luck.abs() > 1.0));
        assert!(mean(lucks).abs() < 1e-9, "{extra}");
    }
}

#[test]
fn the_chance_of_winning_is_a_chance_and_ends_with_the_winner_under_any_rules() {
    for_all(40, any_small_rules(7, 7, 4), |rules| {
        let battle = played_out(&rules, Shooter::Level(Level::Officer), 1);
        let chances = win_chances(&battle, &|| true).unwrap();
        assert_eq!(chances.len(), battle.shot_count() + 1);
        assert!(chances.iter().all(|chance| (0.0..=1.0).contains(chance)));
        let winner = battle.winner().unwrap();
        assert_eq!(chances.last(), Some(&f64::from(winner == Side::One)));
    });
}

#[test]
fn a_hit_shortens_the_outlook_and_a_sunk_fleet_has_none() {
    let left = |shots| Outlook::of(&chart_of("quick", shots)).shots_left();
    assert!(left("B2 hit") < left("B2 miss") && left("B2 miss") < left(""));
    let all_sunk = "A1 hit; A2 sunk Submarine A1-A2; C1 hit; C2 hit; C3 sunk Cruiser C1-C3";
    assert_eq!(left(all_sunk), 0.0);
}

#[test]
fn the_worst_mistakes_were_made_while_the_game_was_open_and_the_costliest_is_first() {
    let mut left_out = 0;
    for review in REVIEWS.iter().flatten() {
        let chance = |index: usize| review.win_chances[index];
        let cost =
            |&index: &usize| review.grades[index].loss() * chance(index) * (1.0 - chance(index));
        for standing in Side::BOTH.map(|side| &review.standings[side]) {
            let worst = standing.worst_mistakes();
            assert!(worst.iter().all(|&it| (0.1..=0.9).contains(&chance(it))));
            assert!(worst.iter().rev().map(cost).is_sorted());
            let is_decided = |&&index: &&usize| !(0.1..=0.9).contains(&chance(index));
            left_out += standing.mistakes.iter().filter(is_decided).count();
        }
    }
    assert!(left_out > 10, "{left_out}");
}

#[test]
fn an_admiral_that_remembers_a_fleet_is_neither_lucky_nor_wrong() {
    let rules = Rules::classic();
    let fleet = Fleet::random(&rules, 3);
    let belief = Belief {
        fleets: vec![(1e12, fleet.clone())],
        ..Belief::default()
    };
    let mut board = Board::with_fleet(&fleet);
    let mut battle = Battle::new(&preset("classic"), Side::Two);
    let mut decoy = Board::with_fleet(&Fleet::random(&rules, 4));
    while let Some(side) = battle.turn() {
        let (shooter, target) = match side {
            Side::One => (Shooter::Random, &mut decoy),
            Side::Two => (ADMIRAL, &mut board),
        };
        battle
            .fire(&shooter.aim(battle.chart(side), 1, 1, &belief), target)
            .unwrap();
    }
    let beliefs = BySide::new(Belief::default(), belief);
    let admiral = &Review::of(&battle, &beliefs, &|| true, || ())
        .unwrap()
        .standings[Side::Two];
    assert_eq!((admiral.shots, admiral.mistakes.len()), (17, 0));
    assert!(admiral.accuracy > 98.0, "{admiral:?}");
    assert!(
        admiral.luck.abs() < 0.2 && admiral.luck_shots.abs() < 0.5,
        "{admiral:?}"
    );
}

fn battle_with_mistakes() -> Battle {
    let rules = preset("quick");
    let fleet = Fleet::parse("C1-C3 A4-B4", &rules).unwrap();
    let mut boards = BySide::from_fn(|_| Board::with_fleet(&fleet));
    let mut battle = Battle::new(&rules, Side::One);
    for cell in ["A2", "C1", "B1", "A4", "A1"] {
        let target = &mut boards[battle.turn().unwrap().other()];
        battle.fire(&[cell.parse().unwrap()], target).unwrap();
    }
    battle
}

#[test]
fn a_review_says_what_was_wrong() {
    let review = review(&battle_with_mistakes());
    let mistake = |shot: usize| words::mistake(&review.grades[shot]);
    assert_eq!(
        mistake(3).unwrap(),
        "A4 is not next to the hit at C1, so it leaves that ship unfinished"
    );
    assert_eq!(mistake(4).unwrap(), "no ship that is left can fit at A1");
    assert_eq!(review.standings[Side::Two].mistakes.first(), Some(&3));
}

#[test]
fn a_poor_shot_that_hits_is_called_lucky() {
    let grade = &review(&battle_with_mistakes()).grades[3];
    assert!(words::remarks(grade).unwrap().starts_with("A lucky hit"));
}

#[test]
fn a_best_shot_that_is_not_the_likeliest_is_explained() {
    let grades = || REVIEWS[4].iter().flat_map(|review| &review.grades);
    for grade in grades() {
        let open = grade.odds.values().iter().filter(|&&chance| chance < 0.999);
        let is_beaten = open.copied().fold(0.0, f64::max) >= grade.best_chance() + 0.01;
        assert!(!is_beaten || words::remarks(grade).unwrap().contains("was likelier"));
    }
    for plan in [Plan::Hunt, Plan::Ending] {
        assert!(grades().any(|grade| grade.passed_over.is_some_and(|(_, why)| why == plan)));
    }
}

#[test]
fn long_work_can_be_stopped() {
    let battle = battle_with_mistakes();
    assert_eq!(Standing::of_person(&battle, Side::One, &|| false), None);
    assert_eq!(win_chances(&battle, &|| false), None);
    assert_eq!(
        Review::of(&battle, &BySide::default(), &|| false, || ()),
        None
    );
}

#[test]
fn a_side_that_has_not_fired_has_an_accuracy_of_zero_without_a_sign() {
    let review = review(&Battle::new(&Rules::classic(), Side::BOTH[0]));
    for side in Side::BOTH {
        assert_eq!(format!("{:.0}", review.standings[side].accuracy), "0");
    }
}
