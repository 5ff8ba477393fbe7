//! Whole games in which a level of the computer stands in for the player.

use super::Rig;
use crate::ai::Shooter;
use crate::app::{Action, Destination, State};
use crate::game::{Rules, Side};
use crate::history::{Rank, Ranking, Stars};
use crate::model::{Belief, Level};
use crate::preferences::Command::{Confirm, Shuffle};
use crate::preferences::Speed;

/// Places at random and fires as the level would.
pub fn fight(rig: &mut Rig, level: Level, seed: u64) -> Stars {
    rig.press(&[Shuffle, Confirm]);
    while matches!(rig.state(), State::PlayerTurn(_)) {
        rig.play_as(Shooter::Level(level), seed);
        assert!(rig.app.popup().is_none(), "{}", rig.notice());
    }
    let State::GameOver(over) = rig.state() else {
        panic!("not over")
    };
    over.debrief().unwrap().stars.unwrap()
}

/// The rank after so many games against the captain, played as `level` plays.
pub fn rank_after(rules: &Rules, games: u64, level: Level, seed: u64) -> Option<Rank> {
    let mut rig = Rig::seeded(rules, Speed::Off, Destination::Computer, seed);
    for game in 0..games {
        rig.wait(1000)
            .act(Action::Proceed)
            .press(&[Shuffle, Confirm]);
        while !matches!(rig.state(), State::GameOver(_)) {
            let chart = rig.table().chart(Side::One);
            let cells = Shooter::Level(level).aim(&chart, 1, !seed - game, &Belief::default());
            rig.enter(&cells[0].to_string());
        }
    }
    let State::GameOver(over) = rig.state() else {
        return None;
    };
    match over.debrief()?.ranking.clone() {
        Ranking::Ranked(rank) => Some(rank),
        _ => None,
    }
}
