//! Games under other rules, up to the limits.

use super::after;
use crate::ai::Shooter;
use crate::app::{Action, Destination};
use crate::game::Rules;
use crate::model::Level;
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, small_rules};

screens![
    margin,
    salvo,
    salvo_review,
    crowded_placement,
    crowded_battle,
    tiny,
    named_hits,
    totals,
    shaped_placement,
    islands,
    torpedo_aimed,
    air_raid,
    sonar_sweep,
    wide_placement,
    wide_battle,
    weapon_review,
    log,
    buttons
];

fn placing(rules: &Rules) -> Rig {
    Rig::new(rules, Speed::Off, Destination::Computer)
}

fn crowded_rules() -> Rules {
    let mut file = String::from("name = '海戦ゲーム 海戦ゲーム 海戦ゲーム'\n");
    file += "width = 26\nheight = 26\nturn = 'salvo'\n";
    for number in 1..=26 {
        let length = 1 + number % 7;
        file += &format!("[[ships]]\nname = '戦艦 {number} the very long'\nlength = {length}\n");
    }
    Rules::from_toml(&file, "").unwrap()
}

/// A game under `preset`, after `turns` moves chosen as the captain would.
fn played_under(preset: &str, turns: usize) -> Rig {
    let mut rig = Rig::battle(preset, Speed::Off);
    for _ in 0..turns {
        rig.play_as(Shooter::Level(Level::Captain), 1);
    }
    rig
}

fn margin() -> Rig {
    after(placing(&Rules::preset("russian").unwrap()), |rig| {
        rig.enter("C3-C6")
    })
}

fn salvo() -> Rig {
    after(Rig::battle("salvo", Speed::Off), |rig| {
        rig.enter("A1 B2 C3 D4 E5").enter("F6 G7")
    })
}

/// A review at the last shot of the second salvo, none of whose hits is on the board yet.
fn salvo_review() -> Rig {
    let mut rig = Rig::battle("salvo", Speed::Off);
    rig.enter("A1 B2 C3 D4 E5");
    while rig.table().hidden_game().winner().is_none() {
        let shots = rig.table().hidden_game().battle.shots_allowed();
        let cells = [rig.ship_cells(), rig.water_cells()].concat();
        rig.enter(&crate::text::joined(&cells[..shots], " "));
    }
    after(rig, |rig| {
        rig.press(&[Review]).enter("2").press(&[Right; 4])
    })
}

fn crowded_placement() -> Rig {
    after(placing(&crowded_rules()), |rig| rig.enter("M12-M13"))
}

fn crowded_battle() -> Rig {
    after(placing(&crowded_rules()), |rig| {
        rig.press(&[Shuffle, Confirm])
    })
}

fn tiny() -> Rig {
    let rig = placing(&small_rules(2, 2, "sinking = 'name'", &[1]).unwrap());
    after(rig, |rig| {
        rig.press(&[Shuffle, Confirm]).play_out(2).press(&[Review])
    })
}

fn named_hits() -> Rig {
    played_under("named", 14)
}

pub fn totals() -> Rig {
    after(played_under("pencil", 4), |rig| {
        rig.press(&[Right, Note, Up])
    })
}

fn shaped_placement() -> Rig {
    let rig = placing(&Rules::preset("archipelago").unwrap());
    after(rig, |rig| {
        rig.enter("E2+E3+E4+F2+F3").press(&[Rotate, Mirror])
    })
}

pub fn islands() -> Rig {
    played_under("archipelago", 20)
}

pub fn torpedo_aimed() -> Rig {
    let rig = Rig::battle("arsenal", Speed::Off);
    after(rig, |rig| {
        rig.enter("Sonar C3")
            .enter("Sonar H8")
            .press(&[Weapon, Weapon])
    })
}

fn air_raid() -> Rig {
    after(Rig::battle("arsenal", Speed::Normal), |rig| {
        rig.enter("Bomb E7").wait(330)
    })
}

fn sonar_sweep() -> Rig {
    after(Rig::battle("arsenal", Speed::Normal), |rig| {
        rig.enter("Sonar E7").wait(330)
    })
}

fn wide_placement() -> Rig {
    let file = "width = 12\nheight = 9\nships = [
        { name = 'Carrier', shape = ['###.', '.###'] },
        { name = 'Tug', shape = ['###', '..#'] },
        { name = 'Fort', shape = ['.#.', '###', '.#.'] },
        { name = 'Cruiser', length = 3 },
        { name = 'Raft', length = 2, count = 2 },
    ]";
    placing(&Rules::from_toml(file, "Wide").unwrap())
}

fn wide_battle() -> Rig {
    let mut rig = after(wide_placement(), |rig| rig.press(&[Shuffle, Confirm]));
    for _ in 0..14 {
        rig.play_as(Shooter::Level(Level::Captain), 1);
    }
    rig
}

fn weapon_review() -> Rig {
    after(Rig::battle("arsenal", Speed::Off), |rig| {
        rig.enter("Bomb E7")
            .play_out(1000)
            .press(&[Review, First, Right])
    })
}

fn log() -> Rig {
    after(played_under("salvo", 3), |rig| rig.press(&[Next]))
}

fn buttons() -> Rig {
    after(played_under("arsenal", 3), |rig| {
        rig.act(Action::ShowButtons)
    })
}
