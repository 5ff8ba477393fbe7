//! The menu, and what is reached from it without a game.

use super::{after, at_start};
use crate::app::{Destination, Event};
use crate::model::{Invitation, Seat, Seating};
use crate::preferences::Command::*;
use crate::testing::Rig;

screens![
    menu,
    help,
    rules,
    settings,
    themes,
    keys,
    advisor,
    leaving,
    drill,
    solution,
    training_score,
    seating,
    names,
    hosting,
    editor,
    land_sketch
];

fn advisor() -> Rig {
    after(at_start(Destination::Menu), |rig| {
        rig.choose("Coach")
            .choose("Advisor")
            .enter("E5 hit")
            .enter("E6 miss")
    })
}

fn menu() -> Rig {
    at_start(Destination::Menu)
}

fn help() -> Rig {
    after(at_start(Destination::Menu), |rig| rig.press(&[Help]))
}

fn rules() -> Rig {
    after(at_start(Destination::Menu), |rig| rig.open_rules())
}

fn settings() -> Rig {
    after(at_start(Destination::Menu), |rig| rig.choose("Settings"))
}

fn themes() -> Rig {
    after(settings(), |rig| rig.choose("Theme").press(&[Down]))
}

fn keys() -> Rig {
    after(at_start(Destination::Menu), |rig| {
        rig.choose("Settings").choose("Keys")
    })
}

fn leaving() -> Rig {
    after(advisor(), |rig| rig.press(&[Back]))
}

fn drill() -> Rig {
    at_start(Destination::Training)
}

fn solution() -> Rig {
    after(drill(), |rig| rig.enter("J1"))
}

fn names() -> Rig {
    at_start(Destination::HotSeatNames(Seating::Passing))
}

fn hosting() -> Rig {
    let seat = Seat::Host {
        bind: None,
        port: 7447,
    };
    let invitation = Invitation {
        addresses: vec!["127.0.0.1:7447".into(), "[::1]:7447".into()],
        code: "7K2QF-M9XWD".into(),
    };
    let rig = at_start(Destination::Host {
        seat,
        odds_allowed: false,
    });
    after(rig, |rig| rig.send(Event::Invitation(invitation)))
}

fn editor() -> Rig {
    after(at_start(Destination::Menu), |rig| {
        rig.open_rules().choose("Make rules")
    })
}

fn land_sketch() -> Rig {
    after(editor(), |rig| {
        rig.press(&[Down, Down, Down, Confirm, Select, Right])
    })
}

fn training_score() -> Rig {
    after(drill(), |rig| rig.press(&[Confirm; 20]))
}

fn seating() -> Rig {
    after(menu(), |rig| {
        rig.choose("Play a friend").choose("Share this keyboard")
    })
}
