//! Nothing that the rules hide reaches the screen.

use super::frame;
use crate::ai::Shooter;
use crate::app::{Destination, Event, Purpose, State};
use crate::game::{Fleet, Rules, Side};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, any_rules, for_all, twin_of};
use crate::ui::ColourDepth;
use ratatui::buffer::Buffer;
use std::cell::Cell;

/// Plays some turns against `fleet`, with the odds on, and gives frames from all through them.
fn frames_against(fleet: &Fleet, turns: usize) -> (Rig, Vec<Buffer>) {
    let mut rig = Rig::new(fleet.rules(), Speed::Normal, Destination::Computer);
    let mut game = rig.press(&[Shuffle, Confirm]).saves[0].clone();
    game.place(Side::Two, fleet);
    rig.send(Event::Opened(Box::new(game), Purpose::Continue));
    rig.press(&[Odds, Odds]);
    let mut frames: Vec<Buffer> = Vec::new();
    let mut turns_left = turns;
    while turns_left > 0 || matches!(rig.state(), State::Firing(_)) {
        match rig.state() {
            State::PlayerTurn(_) => {
                turns_left -= 1;
                rig.play_as(Shooter::Random, 1)
            }
            State::GameOver(_) => break,
            _ => rig.wait(230),
        };
        frames.push(frame(&rig, ColourDepth::Rgb, 100, 30));
        frames.push(frame(&rig, ColourDepth::Mono, 80, 24));
    }
    (rig, frames)
}

#[test]
fn two_fleets_that_are_told_alike_look_alike_under_any_rules() {
    let compared = Cell::new(0);
    for_all(50, any_rules(6, 6, 3), |rules: Rules| {
        let fleet = Fleet::random(&rules, 1000);
        let (rig, frames) = frames_against(&fleet, 3);
        let game = rig.table().hidden_game();
        let twin = twin_of(&fleet, game.battle.chart(Side::One));
        if let Some(twin) = twin.filter(|_| game.winner().is_none()) {
            let (twin_rig, twin_frames) = frames_against(&twin, 3);
            let twin_game = twin_rig.table().hidden_game();
            assert!(frames == twin_frames);
            assert_eq!(
                game.players[Side::Two].view(),
                twin_game.players[Side::Two].view()
            );
            compared.set(compared.get() + 1);
        }
    });
    assert!(compared.get() >= 25, "{compared:?}");
}

#[test]
fn side_by_side_no_screen_depends_on_either_fleet() {
    let fleets = [
        "A1-A5 C1-C4 E1-E3 G1-G3 J9-J10",
        "A1-E1 A7-A10 G5-I5 C8-E8 J9-J10",
    ];
    let mut rigs = fleets.map(|fleet| Rig::side_by_side("tabletop", [fleet; 2]));
    // C1 is on the Battleship of one fleet, and on the Carrier of the other.
    for cell in ["C1", "C1", "J9", "F7", "J10", "A1"] {
        for rig in &mut rigs {
            rig.enter(cell).wait(3000);
        }
        for (width, height) in [(80, 24), (160, 48)] {
            for depth in [ColourDepth::Rgb, ColourDepth::Mono] {
                let [one, other] = rigs.each_ref().map(|rig| frame(rig, depth, width, height));
                assert_eq!(one, other);
            }
        }
    }
}
