//! A classic game, from placing its ships to its review.

use super::{after, at_start};
use crate::app::{Action, Destination};
use crate::game::Side;
use crate::model::Seating;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::Rig;

screens![
    placement,
    battle,
    odds,
    typing,
    shell,
    splash,
    sight,
    waiting_shots,
    explosion,
    sinking,
    finale,
    game_over,
    defeat,
    revealed_boards,
    expected,
    summary,
    review,
    review_answered,
    battle_help,
    history,
    statistics,
    handover,
    turn_over,
    side_by_side
];

fn battle() -> Rig {
    let mut rig = Rig::battle("classic", Speed::Normal);
    for round in 0..8 {
        let at = if round % 4 == 0 {
            rig.water_cells()[0]
        } else {
            rig.ship_cells()[0]
        };
        rig.enter(&at.to_string()).press(&[Confirm, Confirm]);
    }
    rig
}

fn assisted_battle() -> Rig {
    after(battle(), |rig| rig.press(&[Odds, Odds, Right, Odds]))
}

fn firing_a_miss() -> Rig {
    let rig = assisted_battle();
    let miss = rig.water_cells()[30].to_string();
    after(rig, |rig| rig.enter(&miss))
}

fn just_won() -> Rig {
    after(firing_a_miss(), |rig| rig.play_out(1000))
}

fn firing_a_sinking_shot() -> Rig {
    let mut rig = Rig::battle("quick", Speed::Normal);
    for at in rig
        .table()
        .hidden_game()
        .fleet(Side::Two)
        .unwrap()
        .footprints()[0]
        .cells()
    {
        rig.wait(2000).wait(2000).enter(&at.to_string());
    }
    rig
}

fn handover() -> Rig {
    let mut rig = at_start(Destination::HotSeatNames(Seating::Passing));
    rig.enter("Ann").enter("ボブ").act(Action::Proceed);
    for ship in ["B8-F8", "E9-H9", "A1-A3", "H7-J7", "A8-A9"] {
        rig.enter(ship);
    }
    after(rig, |rig| rig.press(&[Confirm]))
}

fn placement() -> Rig {
    after(at_start(Destination::Computer), |rig| {
        rig.press(&[Down, Confirm, Rotate, Up, Up])
    })
}

fn odds() -> Rig {
    after(battle(), |rig| rig.press(&[Odds, Odds, Right]))
}

fn typing() -> Rig {
    after(assisted_battle(), |rig| rig.enter("Z9"))
}

fn waiting_shots() -> Rig {
    after(Rig::battle("classic", Speed::Normal), |rig| {
        rig.press(&[Confirm, Right, Confirm, Down, Confirm, Right])
            .wait(160)
            .wait(100)
    })
}

fn shell() -> Rig {
    after(firing_a_miss(), |rig| rig.wait(90))
}

fn splash() -> Rig {
    after(firing_a_miss(), |rig| rig.wait(250))
}

fn sight() -> Rig {
    after(firing_a_miss(), |rig| rig.wait(450).wait(100))
}

fn explosion() -> Rig {
    after(firing_a_sinking_shot(), |rig| rig.wait(250))
}

fn sinking() -> Rig {
    after(firing_a_sinking_shot(), |rig| rig.wait(650))
}

fn finale() -> Rig {
    after(just_won(), |rig| rig.wait(900))
}

fn game_over() -> Rig {
    after(just_won(), |rig| rig.wait(5000))
}

fn defeat() -> Rig {
    after(Rig::battle("classic", Speed::Normal), |rig| {
        rig.play_out(1).wait(1000)
    })
}

fn revealed_boards() -> Rig {
    after(game_over(), |rig| rig.press(&[Select]))
}

fn expected() -> Rig {
    let mut rig = at_start(Destination::Menu);
    rig.settings().level = crate::model::Level::Admiral;
    rig.choose("Play").press(&[Shuffle, Confirm]);
    after(rig, |rig| rig.play_out(1000).press(&[Odds]))
}

fn summary() -> Rig {
    after(just_won(), |rig| rig.press(&[Review]))
}

fn review() -> Rig {
    after(summary(), |rig| rig.press(&[Confirm]))
}

fn history() -> Rig {
    after(just_won(), |rig| {
        rig.press(&[Back]).choose("Logbook").choose("Games")
    })
}

fn statistics() -> Rig {
    let mut rig = just_won();
    rig.saves[0].assisted = false;
    after(rig, |rig| {
        rig.press(&[Back]).choose("Logbook").choose("Statistics")
    })
}

fn turn_over() -> Rig {
    let mut rig = handover();
    rig.act(Action::Proceed).press(&[Shuffle, Confirm]);
    rig.act(Action::Proceed).press(&[Confirm, Confirm]);
    rig
}

fn side_by_side() -> Rig {
    let rig = Rig::side_by_side("classic", ["A1-A5 B1-B4 C1-C3 D1-D3 E1-E2"; 2]);
    after(rig, |rig| rig.enter("B2").wait(2000))
}

fn review_answered() -> Rig {
    after(review(), |rig| rig.press(&[Odds]))
}

fn battle_help() -> Rig {
    after(Rig::battle("arsenal", Speed::Off), |rig| rig.press(&[Help]))
}
