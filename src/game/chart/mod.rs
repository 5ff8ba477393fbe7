//! What a shooter has learned of the other side's waters.

mod checks;

use crate::game::{
    Coord, Footprint, Grid, Mark, Outcome, Reporting, Rules, Ship, Shot, Totals, WeaponUse, by_line,
};

/// The shots fired at a board and their results. It holds no hidden ship, so whatever is given a
/// chart cannot cheat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chart {
    rules: Rules,
    marks: Grid<Mark>,
    shots: Vec<Shot>,
    sunk: Vec<bool>,
    hits: usize,
}

impl Chart {
    /// The mark at `at`, if that is on the board.
    pub fn mark(&self, at: Coord) -> Option<Mark> {
        self.marks.get(at).copied()
    }

    /// Every shot so far, in the order fired.
    pub fn shots(&self) -> &[Shot] {
        &self.shots
    }

    /// The ships not known to be sunk.
    pub fn afloat(&self) -> impl Iterator<Item = &Ship> {
        self.rules
            .ships()
            .iter()
            .zip(&self.sunk)
            .filter(|(_, sunk)| !**sunk)
            .map(|(ship, _)| ship)
    }

    /// The chart as lines of text: `.`, `M`, `H`, `X`, `-` for [`Mark::Clear`], `?` for
    /// [`Mark::Untold`] and `^` for land.
    pub fn render(&self) -> String {
        self.marks.render_letters(|mark| mark.letter())
    }

    pub(crate) fn new(rules: &Rules) -> Self {
        let mut marks = Grid::from_fn(rules.size(), |_| Mark::Unknown);
        for &at in rules.land() {
            marks[at] = Mark::Land;
        }
        Self {
            rules: rules.clone(),
            marks,
            shots: Vec::new(),
            sunk: vec![false; rules.ships().len()],
            hits: 0,
        }
    }

    pub(crate) fn rules(&self) -> &Rules {
        &self.rules
    }

    pub(crate) fn marks(&self) -> &Grid<Mark> {
        &self.marks
    }

    /// Whether the ship is known to be sunk. Of several with one name, the first count as sunk.
    pub(crate) fn is_sunk(&self, ship: usize) -> bool {
        self.sunk[ship]
    }

    pub(crate) fn all_sunk(&self) -> bool {
        !self.sunk.contains(&false)
    }

    pub(crate) fn hits(&self) -> usize {
        self.hits
    }

    /// The hits that have been put down to ships of this name.
    pub(crate) fn hits_on(&self, name: &str) -> usize {
        self.shots.iter().map(|it| it.hits_on(name)).sum()
    }

    /// The hits known to be on a ship. Of several ships with one name, the first take the hits.
    pub(crate) fn damage(&self, ship: usize) -> usize {
        let ships = self.rules.ships();
        let name = ships[ship].name();
        let capacity = |index: usize| {
            let would_have_sunk = !self.sunk[index] && !self.rules.is_silent();
            ships[index].length() - usize::from(would_have_sunk)
        };
        if self.sunk[ship] {
            return capacity(ship);
        } else if self.rules.reporting() == Reporting::Cell {
            return 0;
        }
        let earlier = (0..ship).filter(|&index| ships[index].name() == name);
        let taken: usize = earlier.map(capacity).sum();
        self.hits_on(name).saturating_sub(taken).min(capacity(ship))
    }

    /// The sunk ships whose cells are known: shown by the rules, or named hit by hit.
    pub(crate) fn wrecks(&self) -> Vec<(&Ship, Footprint)> {
        let mut named: Vec<(&str, Coord)> = Vec::new();
        let mut wrecks: Vec<(&Ship, Footprint)> = Vec::new();
        for shot in &self.shots {
            let (name, shown) = match &shot.outcome {
                Outcome::HitOn(name) => {
                    named.push((name, shot.at));
                    continue;
                }
                Outcome::Sunk { name, wreck } => (name, *wreck),
                _ => continue,
            };
            let Some(ship) = self.rules.ship_named(name) else {
                continue;
            };
            named.push((name, shot.at));
            let own = named.iter().filter(|(hit, _)| hit == name);
            let cells: Vec<Coord> = own.map(|&(_, at)| at).collect();
            let is_whole =
                cells.len() == ship.length() && self.rules.reporting() == Reporting::Ship;
            if let Some(wreck) = shown.or(Footprint::of(&cells).filter(|_| is_whole)) {
                named.retain(|&(_, at)| !wreck.contains(at));
                wrecks.push((ship, wreck));
            }
        }
        wrecks
    }

    pub(crate) fn shots_fired(&self) -> usize {
        self.shots.iter().filter(|it| it.is_fired()).count()
    }

    pub(crate) fn cells_left(&self) -> usize {
        self.rules.water() - self.shots_fired()
    }

    pub(crate) fn cells_marked(&self, mark: Mark) -> impl Iterator<Item = Coord> + Clone {
        self.rules
            .size()
            .coords()
            .filter(move |&at| self.marks[at] == mark)
    }

    /// Each salvo that has been told in totals, with its shots.
    pub(crate) fn salvos(&self) -> impl Iterator<Item = (&[Shot], &Totals)> {
        by_line(&self.shots).filter_map(|line| match &line.last()?.outcome {
            Outcome::Totals(totals) => Some((line, totals)),
            _ => None,
        })
    }

    /// For each sonar contact that no hit has explained since, the cells where its ship may be.
    pub(crate) fn open_contacts(&self) -> Vec<Vec<Coord>> {
        let mut contacts: Vec<Vec<Coord>> = Vec::new();
        for shot in &self.shots {
            if shot.is_hit() {
                contacts.retain(|cells| !cells.contains(&shot.at));
            } else if let Outcome::Sonar { contact: true, .. } = shot.outcome {
                contacts.extend(shot.sweep().map(|sweep| sweep.area(self.rules.size())));
            }
        }
        for cells in &mut contacts {
            cells.retain(|&at| self.marks[at] == Mark::Unknown);
        }
        contacts
    }

    /// The cells that a weapon crosses: a torpedo gets no further than land.
    pub(crate) fn path_of(&self, used: &WeaponUse) -> Vec<Coord> {
        let mut cells = used.area(self.rules.size());
        if used.heading.is_some()
            && let Some(shore) = cells.iter().position(|&at| self.marks[at] == Mark::Land)
        {
            cells.truncate(shore);
        }
        cells
    }

    /// The open cells on a weapon's path, in the order met.
    pub(crate) fn reach_of(&self, used: &WeaponUse) -> Vec<Coord> {
        let mut cells = self.path_of(used);
        cells.retain(|&at| self.marks[at].is_open());
        cells
    }

    /// The chart as it was after its first `shots` shots.
    pub(crate) fn after(&self, shots: usize) -> Self {
        let mut earlier = Self::new(&self.rules);
        for shot in self.shots.iter().take(shots) {
            earlier.record_unchecked(shot.clone());
        }
        earlier
    }

    /// Where `ship` would have lain if a shot at `at` sank it.
    fn wrecks_through(&self, at: Coord, ship: &Ship) -> impl Iterator<Item = Footprint> {
        let places = Footprint::through(at, ship.shape(), self.rules.size());
        places.filter(move |&place| {
            let is_hit = |cell: Coord| cell == at || self.marks[cell] == Mark::Hit;
            place.cells().all(is_hit) && !self.borders_a_hit(place)
        })
    }

    /// Whether the rules keep ships apart, and a ship here would touch one that has been hit.
    pub(crate) fn borders_a_hit(&self, place: Footprint) -> bool {
        let mut margin = place.margin(self.rules.size());
        !self.rules.touching() && margin.any(|at| self.marks[at] == Mark::Hit)
    }

    /// Adds a result that is known to be true.
    pub(super) fn record_unchecked(&mut self, shot: Shot) {
        let at = shot.at;
        match &shot.outcome {
            Outcome::Miss => self.marks[at] = Mark::Miss,
            Outcome::Hit | Outcome::HitOn(_) => self.marks[at] = Mark::Hit,
            Outcome::Sunk { name, wreck } => {
                self.marks[at] = Mark::Hit;
                self.mark_wreck(at, name, *wreck);
            }
            Outcome::Untold => self.marks[at] = Mark::Untold,
            Outcome::Totals(_) => self.mark_salvo(at, shot.hits()),
            Outcome::Sonar { contact: true, .. } => {}
            Outcome::Sonar { contact: false, .. } => {
                let size = self.rules.size();
                self.mark_clear(shot.sweep().iter().flat_map(|it| it.area(size)));
            }
        }
        for name in shot.sunk() {
            let mut ships = self.rules.ships().iter().zip(&mut self.sunk);
            if let Some((_, sunk)) = ships.find(|(ship, sunk)| !**sunk && ship.name() == name) {
                *sunk = true;
            }
        }
        self.hits += shot.hits();
        // Under silent sinkings, the last hit is the first proof that any ship has sunk.
        if self.hits == self.rules.fleet_cells() && self.rules.is_silent() {
            self.sunk.fill(true);
        }
        self.shots.push(shot);
    }

    /// The cells of the salvo that ends at `last`.
    fn salvo_ending_at(&self, last: Coord) -> Vec<Coord> {
        let newest_first = self.shots.iter().rev();
        let untold = newest_first.take_while(|shot| shot.outcome == Outcome::Untold);
        untold.map(|shot| shot.at).chain([last]).collect()
    }

    /// Marks a salvo's cells. Totals settle them only if all of the shots hit, or none did.
    fn mark_salvo(&mut self, last: Coord, hits: usize) {
        let cells = self.salvo_ending_at(last);
        let mark = match hits {
            0 => Mark::Miss,
            _ if hits == cells.len() => Mark::Hit,
            _ => Mark::Untold,
        };
        for at in cells {
            self.marks[at] = mark;
        }
    }

    fn mark_clear(&mut self, cells: impl Iterator<Item = Coord>) {
        for at in cells {
            if self.marks[at] == Mark::Unknown {
                self.marks[at] = Mark::Clear;
            }
        }
    }

    fn mark_wreck(&mut self, at: Coord, name: &str, shown: Option<Footprint>) {
        // Where ships cannot touch, the hits are the wreck even if the rules do not show it.
        let deduced = || self.wrecks_through(at, self.rules.ship_named(name)?).next();
        if !self.rules.touching()
            && let Some(wreck) = shown.or_else(deduced)
        {
            self.mark_clear(wreck.margin(self.rules.size()));
        }
        for cell in shown.into_iter().flat_map(Footprint::cells) {
            self.marks[cell] = Mark::Sunk;
        }
    }
}
