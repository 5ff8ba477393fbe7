//! Each screen, set up from nothing by a function of its own.

/// Gives each screen a test that makes all the checks, as setting one up is the slow part.
macro_rules! screens {
    ($($name:ident),* $(,)?) => {
        pub const ALL: &[super::Screen] = &[$((stringify!($name), $name)),*];

        mod passes_every_check {
            $(#[test]
            fn $name() {
                crate::ui::tests::screens::checks::check(stringify!($name), super::$name);
            })*
        }
    };
}

pub mod checks;
mod games;
mod menus;
mod puzzle;
mod server;
mod solo;
pub mod variations;

use crate::app::Destination;
use crate::game::Rules;
use crate::preferences::Speed;
use crate::testing::Rig;

/// A screen's name, and the function that sets it up.
pub type Screen = (&'static str, fn() -> Rig);

pub fn all() -> Vec<Screen> {
    let by_file = [
        games::ALL,
        menus::ALL,
        puzzle::ALL,
        server::ALL,
        solo::ALL,
        variations::ALL,
    ];
    by_file.concat()
}

fn after(mut rig: Rig, steps: impl FnOnce(&mut Rig) -> &mut Rig) -> Rig {
    steps(&mut rig);
    rig
}

fn at_start(destination: Destination) -> Rig {
    Rig::new(&Rules::classic(), Speed::Normal, destination)
}
