//! What a chart allows: the cells to aim at, and the results that are possible on their face.

use super::Chart;
use crate::game::{
    Coord, Footprint, Mark, Outcome, Reporting, Ship, Shot, ShotError, Sinking, Totals, WeaponUse,
    by_line, result_lines,
};
use crate::language::say;

type Objection = Result<(), &'static str>;

impl Chart {
    fn mark_on_board(&self, at: Coord) -> Result<Mark, ShotError> {
        self.mark(at)
            .ok_or(ShotError::OutOfBounds(at, self.rules.size()))
    }

    pub(crate) fn check_target(&self, at: Coord) -> Result<(), ShotError> {
        match self.mark_on_board(at)? {
            Mark::Land => Err(ShotError::Land(at)),
            mark if mark.is_open() => Ok(()),
            _ => Err(ShotError::Repeated(at)),
        }
    }

    /// Checks that `cells` are exactly `allowed` different cells that can be fired at.
    pub(crate) fn check_volley(&self, cells: &[Coord], allowed: usize) -> Result<(), ShotError> {
        if cells.len() != allowed {
            return Err(ShotError::WrongCount {
                allowed,
                given: cells.len(),
            });
        }
        for (index, &at) in cells.iter().enumerate() {
            if cells[..index].contains(&at) {
                return Err(ShotError::Repeated(at));
            }
            self.check_target(at)?;
        }
        Ok(())
    }

    pub(crate) fn check_weapon(&self, used: &WeaponUse) -> Result<(), ShotError> {
        self.mark_on_board(used.at)?;
        if self.reach_of(used).is_empty() {
            let name = self.rules.shown_name_of(&used.weapon.name);
            return Err(ShotError::NothingInReach(name.into()));
        }
        Ok(())
    }

    /// Adds a result that comes from outside, unless it is impossible on its face.
    pub(crate) fn record(&mut self, shot: Shot) -> Result<(), ShotError> {
        if self.all_sunk() {
            return Err(ShotError::GameOver);
        }
        match shot.sweep() {
            Some(sweep) => self.check_weapon(&sweep)?,
            None => self.check_target(shot.at)?,
        }
        if let Err(reason) = self.check_shot(&shot) {
            return Err(self.impossible(shot, reason));
        }
        self.record_unchecked(shot);
        Ok(())
    }

    /// Records all of the shots, or none.
    pub(crate) fn record_all(&mut self, shots: &[Shot]) -> Result<(), ShotError> {
        let before = self.shots.len();
        let recorded = shots.iter().try_for_each(|it| self.record(it.clone()));
        if recorded.is_err() {
            *self = self.after(before);
        }
        recorded
    }

    fn impossible(&self, shot: Shot, reason: &'static str) -> ShotError {
        let last_line = by_line(&self.shots).last().unwrap_or_default();
        let mut line = last_line.to_vec();
        line.push(shot);
        ShotError::impossible(by_line(&line).last().unwrap_or_default(), reason)
    }

    /// Each result of one shot at `at` that is possible on its face, a miss first.
    pub(crate) fn possible_results(&self, at: Coord) -> Vec<Outcome> {
        let is_outlined = self.rules.sinking() == Sinking::Outline;
        let mut results = vec![Outcome::Miss, Outcome::Hit];
        for ship in self.afloat() {
            let name = ship.name();
            let sinkings = self.wrecks_through(at, ship).map(|wreck| Outcome::Sunk {
                name: name.into(),
                wreck: is_outlined.then_some(wreck),
            });
            for outcome in sinkings.chain([Outcome::HitOn(name.into())]) {
                if !results.contains(&outcome) {
                    results.push(outcome);
                }
            }
        }
        results.retain(|outcome| {
            let outcome = outcome.clone();
            self.check_shot(&Shot { at, outcome }).is_ok()
        });
        results
    }

    fn check_shot(&self, shot: &Shot) -> Objection {
        self.check_form(&shot.outcome)?;
        let to_hit = self.rules.fleet_cells().saturating_sub(self.hits);
        let afloat = self.afloat().count();
        let may_sink_unsaid = self.rules.is_silent();
        match &shot.outcome {
            Outcome::Miss if self.cells_left() <= to_hit => Err(say!("error-result-too-few-cells")),
            Outcome::Miss | Outcome::Untold | Outcome::Sonar { .. } => Ok(()),
            Outcome::Totals(totals) => self.check_totals(shot, totals, to_hit),
            _ if self.marks[shot.at] == Mark::Clear && self.rules.touching() => {
                Err(say!("error-result-cell-found-clear"))
            }
            _ if self.marks[shot.at] == Mark::Clear => Err(say!("error-result-touches-a-wreck")),
            Outcome::Hit if to_hit <= afloat && !may_sink_unsaid => {
                Err(say!("error-result-any-ship-would-sink"))
            }
            Outcome::Hit => Ok(()),
            Outcome::HitOn(name) => self.check_damage(shot, name),
            Outcome::Sunk { name, wreck } => {
                self.check_wreck(shot.at, name, *wreck)?;
                if afloat == 1 && to_hit > 1 {
                    return Err(say!("error-result-cells-unaccounted-for"));
                }
                match self.rules.reporting() {
                    Reporting::Ship => self.check_damage(shot, name),
                    Reporting::Cell | Reporting::Totals => Ok(()),
                }
            }
        }
    }

    /// Checks that the rules ever report this kind of outcome.
    fn check_form(&self, outcome: &Outcome) -> Objection {
        let is_silent = self.rules.is_silent();
        match (outcome, self.rules.reporting()) {
            (Outcome::Sunk { .. }, _) if is_silent => Err(say!("error-result-sinking-told-as-hit")),
            (Outcome::Totals(totals), _) if is_silent && !totals.sunk.is_empty() => {
                Err(say!("error-result-no-sinking-told"))
            }
            (Outcome::Untold | Outcome::Totals(_), Reporting::Totals) => Ok(()),
            (_, Reporting::Totals) => Err(say!("error-result-only-totals-told")),
            (Outcome::Untold | Outcome::Totals(_), _) => Err(say!("error-result-each-shot-told")),
            (Outcome::Hit, Reporting::Ship) => Err(say!("error-result-needs-name")),
            (Outcome::HitOn(_), Reporting::Cell) => Err(say!("error-result-ship-not-named")),
            _ => Ok(()),
        }
    }

    fn check_totals(&self, shot: &Shot, totals: &Totals, to_hit: usize) -> Objection {
        if shot.hits() > self.salvo_ending_at(shot.at).len() {
            return Err(say!("error-result-more-hits-than-shots"));
        } else if self.cells_left() + shot.hits() <= to_hit {
            return Err(say!("error-result-too-few-cells"));
        } else if totals.sunk.iter().any(|name| totals.hits_on(name) == 0) {
            return Err(say!("error-result-sunk-without-a-hit"));
        }
        let mut names = totals.hits.iter().map(|(name, _)| name);
        names.try_for_each(|name| self.check_damage(shot, name))
    }

    /// Checks that the hits on the ships of one name agree with how many of them have sunk.
    fn check_damage(&self, shot: &Shot, name: &str) -> Objection {
        let is_named = |ship: &&Ship| ship.name() == name;
        let ships = self.rules.ships().iter().filter(is_named).count();
        let length = self.rules.ship_named(name).map_or(0, Ship::length);
        let sinking = shot.sunk().iter().filter(|sunk| *sunk == name).count();
        let afloat = self.afloat().filter(is_named).count().checked_sub(sinking);
        let afloat = afloat.ok_or(say!("error-result-no-such-ship-afloat"))?;
        let hits = self.hits_on(name) + shot.hits_on(name);
        if hits > ships * length {
            Err(say!("error-result-more-hits-than-cells"))
        } else if hits + afloat > ships * length && !self.rules.is_silent() {
            Err(say!("error-result-ship-would-sink"))
        } else if hits < (ships - afloat) * length {
            Err(say!("error-result-too-few-hits-to-sink"))
        } else {
            Ok(())
        }
    }

    fn check_wreck(&self, at: Coord, name: &str, shown: Option<Footprint>) -> Objection {
        let Some(ship) = self.afloat().find(|ship| ship.name() == name) else {
            return Err(say!("error-result-no-such-ship-afloat"));
        };
        if shown.is_none() && self.rules.sinking() == Sinking::Outline {
            return Err(say!("error-result-needs-outline"));
        }
        let mut wrecks = self.wrecks_through(at, ship);
        if !wrecks.any(|wreck| shown.is_none_or(|shown| shown == wreck)) {
            return Err(say!("error-result-hits-are-not-that-ship"));
        }
        Ok(())
    }

    /// Whether a ship not known to be sunk could lie here, going by the marks on and round it.
    fn has_room_on(&self, place: Footprint) -> bool {
        let mut marks = place.cells().map(|at| self.marks[at]);
        let is_afloat = marks.clone().any(|mark| mark == Mark::Unknown);
        marks.all(|mark| !mark.rules_out_a_ship() && mark != Mark::Sunk)
            && (is_afloat || self.rules.is_silent())
            && !self.borders_a_hit(place)
    }

    /// Whether each ship afloat has somewhere to be, and each hit a ship that it could be on.
    /// Ships are tried one at a time, so passing does not prove that all fit together.
    pub(crate) fn has_room(&self) -> bool {
        let size = self.rules.size();
        let explained = |at: Coord| {
            let mut places = self
                .afloat()
                .flat_map(|ship| Footprint::through(at, ship.shape(), size));
            places.any(|place| self.has_room_on(place))
        };
        let has_place = |ship: &Ship| self.rules.places(ship).any(|it| self.has_room_on(it));
        let hits_may_be_wrecks =
            self.rules.sinking() != Sinking::Outline && self.sunk.contains(&true);
        self.afloat().all(has_place)
            && (hits_may_be_wrecks || self.cells_marked(Mark::Hit).all(explained))
            && !self.open_contacts().iter().any(Vec::is_empty)
    }
}

impl ShotError {
    /// The error for a result that cannot be true. `line` holds the shots of one result line.
    pub(crate) fn impossible(line: &[Shot], reason: &'static str) -> Self {
        Self::Impossible(result_lines(line).concat(), reason)
    }
}
