//! What a player must be able to tell from the boards.

use super::window::drawn;
use super::{frame, lines};
use crate::app::{Destination, Event, Purpose, Target};
use crate::game::{Fleet, Rules, Side};
use crate::preferences::Command::*;
use crate::preferences::Speed;
use crate::testing::{Rig, at};
use crate::ui::ColourDepth;
use crate::ui::canvas::hotspots::Hotspot;
use ratatui::buffer::Cell;
use ratatui::layout::Position;

const WINDOWS: [(u16, u16); 5] = [(80, 24), (100, 30), (120, 36), (160, 48), (200, 50)];

/// The characters of one cell of a side's board, row by row.
fn cell_on_screen(
    rig: &Rig,
    depth: ColourDepth,
    window: (u16, u16),
    owner: Side,
    cell: &str,
) -> Vec<Vec<Cell>> {
    let (buffer, frame) = drawn(rig, depth, window);
    let target = Some(Hotspot::Target(Target::Cell(owner, at(cell))));
    let is_in_cell = |position: &Position| frame.hotspots.at(*position) == target;
    let positions: Vec<Position> = buffer.area.positions().filter(is_in_cell).collect();
    let rows = positions.chunk_by(|one, other| one.y == other.y);
    rows.map(|row| row.iter().map(|&it| buffer[it].clone()).collect())
        .collect()
}

fn with_fleet(fleet: &str) -> Rig {
    let mut rig = Rig::new(&Rules::classic(), Speed::Off, Destination::Computer);
    let mut game = rig.press(&[Shuffle, Confirm]).saves[0].clone();
    game.place(Side::One, &Fleet::parse(fleet, game.rules()).unwrap());
    rig.send(Event::Opened(Box::new(game), Purpose::Continue));
    rig
}

#[test]
fn upright_ships_that_touch_have_water_between_them_at_every_size() {
    let rig = with_fleet("A1-E1 A2-D2 A3-C3 H1-H3 J1-J2");
    for window in WINDOWS {
        let cell = |name: &str| cell_on_screen(&rig, ColourDepth::Rgb, window, Side::One, name);
        // These cells have the same colour of the checkerboard.
        let water = cell("G8")[0][0].bg;
        for row in cell("B1") {
            let last = row.last().unwrap();
            assert_eq!((last.symbol(), last.bg), (" ", water), "{window:?}");
        }
    }
}

#[test]
fn without_colour_ships_that_touch_have_different_plating() {
    let rig = with_fleet("A1-A5 B1-B4 C1-C3 H1-H3 J1-J2");
    let plating = ["A2", "B2", "C2"]
        .map(|it| cell_on_screen(&rig, ColourDepth::Mono, (80, 24), Side::One, it)[0][0].clone());
    assert!(plating[0] != plating[1] && plating[1] != plating[2]);
}

#[test]
fn open_water_is_one_flat_colour_in_each_cell() {
    let rig = Rig::battle("classic", Speed::Off);
    for (window, column) in WINDOWS
        .into_iter()
        .flat_map(|it| (1..=10).map(move |column| (it, column)))
    {
        let cell = cell_on_screen(
            &rig,
            ColourDepth::Rgb,
            window,
            Side::Two,
            &format!("A{column}"),
        )
        .concat();
        assert!(
            cell.iter()
                .all(|it| it.symbol() == " " && it.bg == cell[0].bg)
        );
    }
}

#[test]
fn the_enemys_last_shot_stays_marked_until_its_next() {
    for (window, depth) in WINDOWS
        .into_iter()
        .flat_map(|it| [(it, ColourDepth::Rgb), (it, ColourDepth::Mono)])
    {
        let mut rig = Rig::battle("classic", Speed::Off);
        let shot = rig.enter("A1").fired(Side::Two)[0].clone();
        let look = |rig: &Rig| {
            let cell = cell_on_screen(rig, depth, window, Side::One, &shot).concat();
            cell.iter()
                .map(|it| it.symbol().to_owned())
                .collect::<String>()
        };
        let marked = look(&rig);
        rig.settings().animation = Speed::Normal;
        assert_eq!(look(rig.wait(60_000).enter("A2").wait(100)), marked);
        rig.settings().animation = Speed::Off;
        assert_ne!(look(rig.wait(5000)), marked, "{window:?} {depth:?}");
    }
}

#[test]
fn a_ship_that_is_nearly_sunk_and_a_last_ship_show_without_colour_too() {
    let mut rig = Rig::battle("classic", Speed::Off);
    let screen = |rig: &Rig| lines(&frame(rig, ColourDepth::Mono, 80, 24));
    let has_alarm = |rig: &Rig| screen(rig)[3..13].concat().contains('!');
    assert!(!has_alarm(&rig));
    while !has_alarm(&rig) {
        let water = rig.water_cells()[0];
        rig.enter(&water.to_string());
    }
    assert!(rig.table().view.battle.chart(Side::Two).hits() > 0);
    while rig.table().view.battle.chart(Side::One).afloat().count() > 1 {
        assert!(!screen(&rig)[1].contains("Last enemy ship"));
        let ship = rig.ship_cells()[0];
        rig.enter(&ship.to_string());
    }
    assert!(screen(&rig)[1].contains("Last enemy ship"));
}

#[test]
fn the_boards_grow_with_each_common_window_with_or_without_colour() {
    let rig = Rig::battle("classic", Speed::Off);
    for depth in [ColourDepth::Rgb, ColourDepth::Mono] {
        let widths = WINDOWS.map(|it| cell_on_screen(&rig, depth, it, Side::Two, "A1")[0].len());
        assert_eq!(widths, [3, 4, 5, 6, 8], "{depth:?}");
    }
}
