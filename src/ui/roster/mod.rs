//! A fleet's damage, as a list of ships.

mod named_list;
mod rack;
mod silhouettes;
mod tally;
pub mod weapons;

pub use silhouettes::{LineUp, paint_from_the_side};
pub use tally::is_tallied;

use super::canvas::Canvas;
use crate::game::{Board, Chart, Mark, Ship};
use named_list::{Damage, NamedList};
use ratatui::layout::Rect;

pub const MAX_ROWS: u16 = 5;

/// The ships that share a name, each as the marks of its cells.
pub struct Class<'a> {
    /// The first ship of the class.
    pub ship: &'a Ship,
    /// In the player's language.
    pub name: &'a str,
    pub ships: Vec<Vec<Mark>>,
    /// The salvo that made each hit on the class. It is given only for the enemy's
    /// fleet under totals.
    pub salvos: Option<Vec<usize>>,
}

impl Class<'_> {
    fn afloat(&self) -> usize {
        self.ships
            .iter()
            .filter(|ship| !ship.contains(&Mark::Sunk))
            .count()
    }

    /// Whether one more hit would sink one of them that has been hit.
    fn is_nearly_sunk(&self) -> bool {
        let unhit = |ship: &[Mark]| ship.iter().filter(|&&it| it == Mark::Unknown).count();
        self.ships
            .iter()
            .any(|ship| ship.contains(&Mark::Hit) && unhit(ship) == 1)
    }

    fn is_burning(&self) -> bool {
        self.ships.iter().any(|ship| ship.contains(&Mark::Hit))
    }
}

/// Groups a fleet into classes, with the damage from `shots`. With the fleet's `board` each hit is
/// shown on its ship, and without it only what the rules tell.
pub fn classes<'a>(shots: &'a Chart, board: Option<&Board>) -> Vec<Class<'a>> {
    let mut classes: Vec<Class> = Vec::new();
    for (index, ship) in shots.rules().ships().iter().enumerate() {
        let place = board.and_then(|board| board.footprint(index));
        let mut marks: Vec<Mark> = match place {
            Some(place) => place
                .cells()
                .map(|at| {
                    if shots.marks()[at].is_fired() {
                        Mark::Hit
                    } else {
                        Mark::Unknown
                    }
                })
                .collect(),
            None => {
                let mut marks = vec![Mark::Unknown; ship.length()];
                marks[..shots.damage(index)].fill(Mark::Hit);
                marks
            }
        };
        if !marks.contains(&Mark::Unknown) {
            marks.fill(Mark::Sunk);
        }
        match classes
            .iter_mut()
            .find(|class| class.ship.name() == ship.name())
        {
            Some(class) => class.ships.push(marks),
            None => classes.push(Class {
                ship,
                name: shots.rules().shown_name_of(ship.name()),
                ships: vec![marks],
                salvos: is_tallied(shots, board).then(|| tally::salvos_that_hit(shots, ship)),
            }),
        }
    }
    classes
}

/// Lists the fleet by name in one column or two, or else draws it without names. The arguments are
/// those of [`classes`]. Gives the part of `area` that is left.
pub fn draw(canvas: &mut Canvas, area: Rect, shots: &Chart, board: Option<&Board>) -> Rect {
    let classes = classes(shots, board);
    if is_tallied(shots, board) && tally::rows(canvas, area.width, &classes) <= area.height {
        return tally::draw(canvas, area, &classes);
    }
    match named_list(canvas, area, shots, &classes) {
        Some(list) => list.draw(canvas, area),
        None => rack::draw(canvas, area, &classes),
    }
}

/// The rows that [`draw`] would take if it had as many as it liked.
pub fn rows(canvas: &Canvas, width: u16, shots: &Chart, board: Option<&Board>) -> u16 {
    let classes = classes(shots, board);
    if is_tallied(shots, board) {
        return tally::rows(canvas, width, &classes);
    }
    let list = named_list(canvas, Rect::new(0, 0, width, u16::MAX), shots, &classes);
    list.map_or(MAX_ROWS, |list| list.rows(canvas))
}

/// The best list that fits.
fn named_list<'a>(
    canvas: &Canvas,
    area: Rect,
    shots: &Chart,
    classes: &'a [Class],
) -> Option<NamedList<'a>> {
    let has_shapes = shots.rules().has_shapes();
    let mut lists = [1, 2].into_iter().flat_map(|columns| {
        Damage::BEST_FIRST.map(|damage| NamedList {
            classes,
            columns,
            damage,
            has_shapes,
        })
    });
    lists.find(|list| list.fits(canvas, area))
}
