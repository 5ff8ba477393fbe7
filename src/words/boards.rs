//! The two boards that a player sees, as text and in words.

use crate::ai::open_hits;
use crate::game::{Board, Chart, Coord, Mark, Outcome, Side, result_lines};
use crate::language::say;
use crate::model::{Note, Notes, View};
use crate::text::{counted, joined, plain_forms};

pub struct Boards<'a> {
    /// The viewer's own board, or during placement the one being filled. `None` where it is not shown.
    own: Option<&'a Board>,
    enemy: &'a Chart,
    notes: &'a Notes,
}

impl<'a> Boards<'a> {
    /// `own` is the viewer's fleet, if they may see it.
    pub fn new(view: &'a View, viewer: Side, own: Option<&'a Board>) -> Self {
        Self {
            own,
            enemy: view.battle.chart(viewer),
            notes: &view.notes,
        }
    }

    pub fn whole(&self) -> String {
        let mut text = format!("{}:\n{}", say!("game-enemy-waters"), self.enemy.render());
        if let Some(own) = self.own {
            text += &format!("Your fleet:\n{}", own.render(true));
        }
        text.trim_end().to_owned()
    }

    pub fn row(&self, letter: &str) -> String {
        let size = self.enemy.rules().size();
        let is_in_row = |at: &Coord| {
            at.row_letter()
                .to_string()
                .eq_ignore_ascii_case(&plain_forms(letter))
        };
        let cells: Vec<Coord> = size.coords().filter(is_in_row).collect();
        match cells.first() {
            Some(first) => self.line(&format!("row {}", first.row_letter()), &cells),
            None => format!(
                "Give a row from A to {}, such as row B.",
                size.last().row_letter()
            ),
        }
    }

    pub fn column(&self, number: &str) -> String {
        let size = self.enemy.rules().size();
        match plain_forms(number).parse::<usize>() {
            Ok(number) if (1..=size.width()).contains(&number) => {
                let cells: Vec<Coord> = size
                    .coords()
                    .filter(|at| at.column() + 1 == number)
                    .collect();
                self.line(&format!("column {number}"), &cells)
            }
            _ => format!(
                "Give a column from 1 to {}, such as column 2.",
                size.width()
            ),
        }
    }

    /// The hits on ships that are not yet sunk, on both sides.
    pub fn hits(&self) -> String {
        let enemy = or_none(joined(open_hits(self.enemy), ", "));
        let mut text = format!("Hits on enemy ships not yet sunk: {enemy}.");
        if let Some(own) = self.own {
            text += &format!("\nHits on your ships afloat: {}.", own_hits(own));
        }
        text
    }

    fn line(&self, name: &str, cells: &[Coord]) -> String {
        let enemy = listed(cells, |at| self.enemy_cell(at), "not fired at");
        let mut text = format!("{}, {name}: {enemy}.", say!("game-enemy-waters"));
        if let Some(own) = self.own {
            let own = listed(cells, |at| own_cell(own, at), "open water");
            text += &format!("\nYour fleet, {name}: {own}.");
        }
        text
    }

    /// Each salvo with its totals, and the player's notes.
    pub fn salvos(&self) -> String {
        let mut lines: Vec<String> = Vec::new();
        for (number, (shots, _)) in (1..).zip(self.enemy.salvos()) {
            lines.push(format!("Salvo {number}, {}.", result_lines(shots).concat()));
        }
        for (note, word) in [(Note::Suspected, "Suspected"), (Note::Clear, "Noted clear")] {
            let cells = joined(note.cells_in(self.notes), ", ");
            if !cells.is_empty() {
                lines.push(format!("{word}: {cells}."));
            }
        }
        if lines.is_empty() {
            return "No salvo has been told in totals.".into();
        }
        lines.join("\n")
    }

    fn enemy_cell(&self, at: Coord) -> Option<String> {
        let shot = self.enemy.shots().iter().rfind(|it| it.at == at);
        let word = match (self.enemy.marks()[at], self.notes.get(&at)) {
            (Mark::Unknown, None) if self.enemy.open_contacts().concat().contains(&at) => {
                "sonar contact"
            }
            (Mark::Unknown, None) => return None,
            (Mark::Unknown | Mark::Untold, Some(Note::Suspected)) => "suspected",
            (Mark::Unknown | Mark::Untold, Some(Note::Clear)) => "noted clear",
            (Mark::Untold, None) => {
                let mut salvos = self.enemy.salvos();
                let index = salvos.position(|(shots, _)| shots.iter().any(|it| it.at == at))?;
                return Some(format!("salvo {}", index + 1));
            }
            (Mark::Hit, _) => match shot.map(|it| &it.outcome) {
                Some(Outcome::HitOn(name)) => return Some(format!("hit on {name}")),
                _ => "hit",
            },
            (Mark::Clear, _) => "no ship possible",
            (Mark::Miss, _) => "miss",
            (Mark::Sunk, _) => "sunk",
            (Mark::Land, _) => "land",
        };
        Some(word.to_owned())
    }

    pub fn fleets(&self) -> String {
        let mut lines: Vec<String> = self.own.map(own_ships).unwrap_or_default();
        for (index, ship) in self.enemy.rules().ships().iter().enumerate() {
            let cells = super::build(ship);
            let state = match self.enemy.damage(index) {
                _ if self.enemy.is_sunk(index) => "sunk".into(),
                0 if self.enemy.rules().is_silent() => "not known to be sunk".into(),
                0 => "afloat".into(),
                hits => counted(hits, "hit"),
            };
            lines.push(format!("Enemy {}, {cells}: {state}.", ship.name()));
        }
        lines.join("\n")
    }
}

fn or_none(list: String) -> String {
    if list.is_empty() { "none".into() } else { list }
}

fn own_hits(own: &Board) -> String {
    let mut damaged: Vec<String> = Vec::new();
    for (index, place) in own.placed() {
        let ship = &own.ships()[index];
        let hits: Vec<Coord> = place
            .cells()
            .filter(|&at| own.chart().marks()[at].is_fired())
            .collect();
        if !hits.is_empty() && !ship.is_sunk() {
            damaged.push(format!("{} at {}", ship.name(), joined(hits, ", ")));
        }
    }
    or_none(damaged.join("; "))
}

fn own_cell(own: &Board, at: Coord) -> Option<String> {
    let is_fired_upon = own.cell(at)?.is_fired_upon();
    match own.ship_at(at) {
        Some(ship) if ship.is_sunk() => Some(format!("sunk {}", ship.name())),
        Some(ship) if is_fired_upon => Some(format!("hit on {}", ship.name())),
        Some(ship) => Some(ship.name().to_owned()),
        None if is_fired_upon => Some("miss".to_owned()),
        None if own.chart().marks()[at] == Mark::Land => Some("land".to_owned()),
        None => None,
    }
}

fn own_ships(own: &Board) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for (index, ship) in own.ships().iter().enumerate() {
        let name = ship.name();
        let hits = counted(ship.length() - ship.health(), "hit");
        lines.push(match own.footprint(index) {
            None => format!("Your {name}: not placed."),
            Some(place) if ship.is_sunk() => format!("Your {name} at {place}: sunk."),
            Some(place) => format!("Your {name} at {place}: {hits}."),
        });
    }
    lines
}

/// `miss at B1, B4; hit at B5; the rest not fired at`
fn listed(cells: &[Coord], describe: impl Fn(Coord) -> Option<String>, otherwise: &str) -> String {
    let mut kinds: Vec<(String, Vec<Coord>)> = Vec::new();
    for (kind, at) in cells.iter().filter_map(|&at| Some((describe(at)?, at))) {
        match kinds.iter_mut().find(|(known, _)| *known == kind) {
            Some((_, alike)) => alike.push(at),
            None => kinds.push((kind, vec![at])),
        }
    }
    let mut parts: Vec<String> = kinds
        .iter()
        .map(|(kind, cells)| format!("{kind} at {}", joined(cells, ", ")))
        .collect();
    if parts.is_empty() {
        parts.push(otherwise.to_owned());
    } else if cells.iter().any(|&at| describe(at).is_none()) {
        parts.push(format!("the rest {otherwise}"));
    }
    parts.join("; ")
}

/// The ships that are still to be found on a chart.
pub fn afloat(chart: &Chart) -> String {
    let ships = chart
        .afloat()
        .map(|ship| format!("{} {}", ship.name(), ship.length()));
    format!("Afloat: {}.", joined(ships, ", "))
}

pub fn position(chart: &Chart) -> String {
    chart.render() + &afloat(chart)
}

/// What a mark on a board means.
pub fn mark(mark: Mark) -> &'static str {
    match mark {
        Mark::Unknown => "not fired at",
        Mark::Clear => "no ship fits here",
        Mark::Miss => "miss",
        Mark::Hit => "hit",
        Mark::Sunk => "sunk",
        Mark::Untold => "fired at",
        Mark::Land => "land",
    }
}
