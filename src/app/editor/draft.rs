//! Rules as they stand in the editor, which may not be legal, and the changes that can be made.

use super::entry::Entry;
use super::sketch::Sketch;
use crate::app::cursor::cycled;
use crate::game::{
    Coord, KindName, Pattern, Reporting, Rules, RulesSetup, Shape, ShipSetup, Sinking, Size, Texts,
    Turn, WeaponSetup, WholeNumber,
};
use crate::language::say;
use crate::preferences::RulesChoice;
use crate::text::strip_and_shorten;
use std::ops::RangeInclusive;

#[derive(Clone, PartialEq, Eq)]
pub struct Draft {
    pub rules: RulesSetup,
    /// The land is kept apart from `rules`, so that it comes back when a board that was made
    /// smaller grows again.
    land: Vec<Coord>,
}

fn stepped(number: WholeNumber, step: isize, range: RangeInclusive<usize>) -> WholeNumber {
    let number = number.get().saturating_add_signed(step);
    WholeNumber::of(number.clamp(*range.start(), *range.end()))
}

fn stepped_from_one(number: Option<WholeNumber>, step: isize, most: usize) -> Option<WholeNumber> {
    Some(stepped(
        number.unwrap_or(WholeNumber::of(1)),
        step,
        1..=most,
    ))
}

/// Gives `stem`, followed if necessary by the first number that makes it differ from `taken`.
fn fresh_name(stem: &str, taken: &[&String]) -> String {
    let mut names = std::iter::once(stem.to_owned()).chain((2..).map(|it| format!("{stem} {it}")));
    let name = names.find(|name| !taken.iter().any(|it| it.eq_ignore_ascii_case(name)));
    name.unwrap_or_default()
}

fn usual_name(kind: KindName) -> &'static str {
    match kind {
        KindName::Strike => say!("name-bomb"),
        KindName::Sonar => say!("name-sonar"),
        KindName::Torpedo => say!("name-torpedo"),
    }
}

fn plus_pattern() -> Texts {
    Texts::One(".#. ### .#.".into())
}

impl Draft {
    pub fn of(choice: &RulesChoice) -> Self {
        let mut draft = Self {
            rules: RulesSetup::from(&choice.rules),
            land: choice.rules.land().to_vec(),
        };
        if choice.is_preset() {
            draft.name_as_copy_of(&choice.rules);
        }
        draft
    }

    /// The names in a player's own rules are never translated, so a copy begins with those that they have seen.
    fn name_as_copy_of(&mut self, preset: &Rules) {
        self.rename(
            Entry::Name,
            &say!("editor-name-of-copy", rules = preset.shown_name()),
        );
        for ship in 0..self.rules.ships.len() {
            let stored = self.rules.ships[ship].name.clone();
            self.rename(Entry::ShipName(ship), preset.shown_name_of(&stored));
        }
        for weapon in &mut self.rules.weapons {
            weapon.name = preset.shown_name_of(&weapon.name).into();
        }
    }

    pub fn size(&self) -> Size {
        let size = Size::new(self.rules.width.get(), self.rules.height.get());
        size.expect("the sides are kept in range")
    }

    pub fn land(&self) -> Vec<Coord> {
        let land = self.land.iter().copied();
        land.filter(|&at| self.size().contains(at)).collect()
    }

    pub fn setup(&self) -> RulesSetup {
        let mut setup = self.rules.clone();
        setup.set_land(&self.land());
        setup
    }

    /// The cells of a ship, counted from its top left corner.
    pub fn ship_cells(&self, ship: usize) -> Vec<Coord> {
        let ship = &self.rules.ships[ship];
        match &ship.shape {
            Some(rows) => rows
                .picture("shape", Shape::MAX_SIDE)
                .map(|it| it.cells)
                .unwrap_or_default(),
            None => {
                let columns = 0..ship.length.map_or(0, WholeNumber::get);
                columns.filter_map(|column| Coord::new(0, column)).collect()
            }
        }
    }

    /// The cells of a weapon's pattern, centred in a grid of the largest pattern's size.
    pub fn pattern_cells(&self, weapon: usize) -> Vec<Coord> {
        let rows = self.rules.weapons[weapon].pattern.as_ref();
        let Some(Ok(picture)) = rows.map(|it| it.picture("pattern", Pattern::MAX_SIDE)) else {
            return Vec::new();
        };
        let margin = |side: usize| (Pattern::MAX_SIDE - side) as isize / 2;
        let centred = |at: &Coord| at.offset(margin(picture.height), margin(picture.width));
        picture.cells.iter().filter_map(centred).collect()
    }

    pub fn adjust(&mut self, entry: Entry, step: isize) {
        let sides = Size::MIN_SIDE..=Size::MAX_SIDE;
        match entry {
            Entry::Width => self.rules.width = stepped(self.rules.width, step, sides),
            Entry::Height => self.rules.height = stepped(self.rules.height, step, sides),
            Entry::Touching => self.rules.touching = !self.rules.touching,
            Entry::Turn => {
                let turns = [Turn::Single, Turn::Again, Turn::Salvo];
                self.rules.turn = cycled(&turns, &self.rules.turn, step);
                self.rules.salvo = None;
            }
            Entry::Salvo => {
                // Stepping below one shot gives `None`, which means a shot for each ship.
                let shots = self.rules.salvo.unwrap_or(WholeNumber::of(0));
                let shots = stepped(shots, step, 0..=Rules::MAX_SHIPS);
                self.rules.salvo = Some(shots).filter(|shots| shots.get() > 0);
            }
            Entry::Report => self.adjust_report(step),
            Entry::Sinking => {
                let sinkings = [Sinking::Outline, Sinking::Name, Sinking::Silent];
                self.rules.sinking = Some(cycled(&sinkings, &self.rules.sinking(), step));
            }
            Entry::Ship(ship) | Entry::Count(ship) => {
                let count = &mut self.rules.ships[ship].count;
                *count = stepped_from_one(*count, step, Rules::MAX_SHIPS);
            }
            Entry::Length(index) => {
                let cells = WholeNumber::of(self.ship_cells(index).len());
                let ship = &mut self.rules.ships[index];
                ship.length = Some(stepped(cells, step, 1..=Size::MAX_SIDE));
                ship.shape = None;
            }
            Entry::Weapon(weapon) | Entry::Uses(weapon) => {
                let uses = &mut self.rules.weapons[weapon].uses;
                *uses = stepped_from_one(*uses, step, WeaponSetup::MAX_USES);
            }
            Entry::Kind(weapon) => self.adjust_kind(weapon, step),
            Entry::TiedTo(weapon) => {
                let mut ships: Vec<Option<String>> = vec![None];
                ships.extend(self.rules.ships.iter().map(|it| Some(it.name.clone())));
                ships.dedup();
                let tie = &mut self.rules.weapons[weapon].ship;
                *tie = cycled(&ships, tie, step);
            }
            _ => {}
        }
    }

    /// Steps a weapon's kind. Its name follows, unless the player has changed it.
    fn adjust_kind(&mut self, index: usize, step: isize) {
        let kinds = [KindName::Strike, KindName::Sonar, KindName::Torpedo];
        let weapons = &mut self.rules.weapons;
        let old_kind = weapons[index].kind;
        let kind = cycled(&kinds, &old_kind, step);
        let stem = weapons[index]
            .name
            .trim_end_matches(|it: char| it.is_ascii_digit() || it == ' ');
        if stem == usual_name(old_kind) {
            let names: Vec<&String> = weapons.iter().map(|it| &it.name).collect();
            weapons[index].name = fresh_name(usual_name(kind), &names);
        }
        let weapon = &mut weapons[index];
        weapon.kind = kind;
        let pattern = weapon.pattern.take().unwrap_or_else(plus_pattern);
        weapon.pattern = (kind != KindName::Torpedo).then_some(pattern);
    }

    /// Steps the reporting rule. Totals need a salvo and forbid outlines, so those rules follow.
    fn adjust_report(&mut self, step: isize) {
        let rules = &mut self.rules;
        let reports = [Reporting::Cell, Reporting::Ship, Reporting::Totals];
        rules.report = cycled(&reports, &rules.report, step);
        if rules.report == Reporting::Totals {
            rules.turn = Turn::Salvo;
            rules.sinking = rules.sinking.filter(|&it| it != Sinking::Outline);
        }
    }

    pub fn rename(&mut self, entry: Entry, name: &str) {
        let name = strip_and_shorten(name, Rules::MAX_NAME_CHARS);
        match entry {
            Entry::Name => self.rules.name = Some(name),
            Entry::WeaponName(weapon) => self.rules.weapons[weapon].name = name,
            Entry::ShipName(ship) if self.rules.ships[ship].name != name => {
                self.retie_weapons(ship, Some(&name));
                self.rules.ships[ship].name = name;
                self.rules.ships[ship].letter = None;
            }
            _ => {}
        }
    }

    fn retie_weapons(&mut self, ship: usize, name: Option<&str>) {
        let old = Some(&self.rules.ships[ship].name);
        let weapons = self.rules.weapons.iter_mut();
        for weapon in weapons.filter(|weapon| weapon.ship.as_ref() == old) {
            weapon.ship = name.map(String::from);
        }
    }

    /// Adds a ship, and gives its index.
    pub fn add_ship(&mut self) -> usize {
        let names: Vec<&String> = self.rules.ships.iter().map(|it| &it.name).collect();
        self.rules.ships.push(ShipSetup {
            name: fresh_name(say!("name-frigate"), &names),
            length: Some(WholeNumber::of(3)),
            shape: None,
            count: None,
            letter: None,
        });
        self.rules.ships.len() - 1
    }

    /// Adds a weapon, and gives its index.
    pub fn add_weapon(&mut self) -> usize {
        let names: Vec<&String> = self.rules.weapons.iter().map(|it| &it.name).collect();
        self.rules.weapons.push(WeaponSetup {
            name: fresh_name(usual_name(KindName::Strike), &names),
            kind: KindName::Strike,
            pattern: Some(plus_pattern()),
            uses: None,
            ship: None,
        });
        self.rules.weapons.len() - 1
    }

    pub fn remove(&mut self, entry: Entry) {
        if let Entry::RemoveShip(ship) = entry {
            self.retie_weapons(ship, None);
            self.rules.ships.remove(ship);
        } else if let Entry::RemoveWeapon(weapon) = entry {
            self.rules.weapons.remove(weapon);
        }
    }

    pub fn sketch(&self, entry: Entry) -> Sketch {
        let square = |side: usize| Size::new(side, side).expect("a picture fits on a board");
        match entry {
            Entry::Shape(ship) => {
                Sketch::new(entry, square(Shape::MAX_SIDE), &self.ship_cells(ship))
            }
            Entry::Pattern(weapon) => Sketch::new(
                entry,
                square(Pattern::MAX_SIDE),
                &self.pattern_cells(weapon),
            ),
            _ => Sketch::new(entry, self.size(), &self.land),
        }
    }

    pub fn take_sketch(&mut self, sketch: &Sketch) {
        match sketch.entry {
            Entry::Shape(ship) => {
                self.rules.ships[ship].shape = Some(sketch.rows());
                self.rules.ships[ship].length = None;
            }
            Entry::Pattern(weapon) => self.rules.weapons[weapon].pattern = Some(sketch.rows()),
            _ => self.land = sketch.filled(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_weapons_name_follows_its_kind_until_the_player_changes_it() {
        let mut draft = Draft::of(&RulesChoice::presets().next().unwrap());
        let [first, second] = [draft.add_weapon(), draft.add_weapon()];
        draft.rename(Entry::WeaponName(first), "Big Bertha");
        for weapon in [first, second] {
            draft.adjust(Entry::Kind(weapon), 1);
        }
        let names: Vec<&str> = draft
            .rules
            .weapons
            .iter()
            .map(|it| it.name.as_str())
            .collect();
        assert_eq!(names, ["Big Bertha", "Sonar"]);
    }
}
