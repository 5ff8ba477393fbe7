//! The daily, a challenge and the campaign.

use super::{after, at_start};
use crate::ai::Shooter;
use crate::app::{Action, Destination};
use crate::game::Rules;
use crate::model::Level;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::Rig;

screens![
    hunt,
    daily_result,
    daily_over_par,
    copied,
    hunt_review,
    challenge,
    campaign,
    lesson,
    mission_result
];

fn hunt() -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Daily(None));
    for _ in 0..24 {
        rig.play_as(Shooter::Level(Level::Captain), 1);
    }
    rig
}

fn daily_result() -> Rig {
    after(hunt(), |rig| rig.play_out(1000))
}

fn copied() -> Rig {
    after(daily_result(), |rig| rig.press(&[Copy]))
}

fn hunt_review() -> Rig {
    after(daily_result(), |rig| rig.press(&[Review, Confirm]))
}

fn challenge() -> Rig {
    after(at_start(Destination::SetChallenge(None)), |rig| {
        rig.press(&[Shuffle, Confirm])
    })
}

fn campaign() -> Rig {
    after(mission_result(), |rig| rig.act(Action::Proceed))
}

fn lesson() -> Rig {
    Rig::new(
        &Rules::classic(),
        Speed::Off,
        Destination::campaign(Some(0)),
    )
}

fn mission_result() -> Rig {
    after(lesson(), |rig| {
        rig.press(&[Shuffle, Confirm]).play_out(1000)
    })
}

fn daily_over_par() -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Daily(None));
    while rig.table().view.winner().is_none() {
        rig.play_as(Shooter::Level(Level::Cadet), 3);
    }
    after(rig, |rig| rig.press(&[Left]))
}
