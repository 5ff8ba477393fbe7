//! Whole games between two of the engine's shooters.

use crate::ai::Shooter;
use crate::game::{Allowance, Battle, Board, BySide, Chart, Fleet, Rules, Side, Weapon, by_line};
use crate::model::Belief;

/// Plays a whole game in which both sides fire as `shooter` does, at uniformly random fleets.
pub fn played_out(rules: &Rules, shooter: Shooter, seed: u64) -> Battle {
    let seed_of = |side: Side| seed * 2 + side as u64;
    let mut boards =
        BySide::from_fn(|side| Board::with_fleet(&Fleet::random(rules, seed_of(side))));
    let mut battle = Battle::new(rules, Side::One);
    while let Some(side) = battle.turn() {
        let allowance = battle.allowance(side);
        let belief = Belief::default();
        let chosen = shooter.choose(battle.chart(side), &allowance, seed_of(side), &belief);
        battle.play(&chosen, &mut boards[side.other()]).unwrap();
    }
    battle
}

/// Another fleet that would have given every result on the chart, if one turns up.
pub fn twin_of(fleet: &Fleet, chart: &Chart) -> Option<Fleet> {
    let mut fleets = (0..300).map(|seed| Fleet::random(fleet.rules(), seed));
    fleets.find(|other| {
        let mut board = Board::with_fleet(other);
        let mut lines = by_line(chart.shots());
        other != fleet && lines.all(|line| board.retake(line).is_ok_and(|truth| truth == line))
    })
}

/// Shoots until the fleet is sunk, and gives the chart and the turns taken.
pub fn hunt(shooter: Shooter, fleet: &Fleet, seed: u64, belief: &Belief) -> (Chart, usize) {
    let rules = fleet.rules();
    let mut board = Board::with_fleet(fleet);
    let mut turns = 0;
    let mut used: Vec<Weapon> = Vec::new();
    while !board.all_sunk() {
        let spent: Vec<&Weapon> = used.iter().collect();
        let allowance = Allowance::new(board.chart(), &Chart::new(rules), &spent);
        let chosen = shooter.choose(board.chart(), &allowance, seed, belief);
        allowance.check(&chosen, board.chart()).unwrap();
        used.extend(board.take(&chosen).unwrap().weapon.map(|it| it.weapon));
        turns += 1;
    }
    (board.chart().clone(), turns)
}
