//! A person aims: one shot, or the marks of a salvo.

use super::table::Queued;
use super::{Table, advance_by};
use crate::ai::{Advice, NoLayout};
use crate::app::{Action, Context, Cursor, Event, Job, JobId, JobOutput, State, Target};
use crate::game::{
    Coord, Direction, Mark, Move, ParseError, ShotError, Turn, Weapon, WeaponUse, parse_weapon_use,
};
use crate::model::Order;
use crate::preferences::Command;
use crate::text::joined;
use crate::words;

pub struct PlayerTurn {
    pub table: Box<Table>,
    /// The cells of the salvo so far.
    pub marks: Vec<Coord>,
    /// The weapon that Enter would use, and the way that a torpedo would run.
    pub armed: Option<Weapon>,
    heading: Direction,
    pub odds: OddsRequest,
}

pub enum OddsRequest {
    NotMade,
    Working(JobId),
    Ready(Advice),
    Failed(NoLayout),
}

#[derive(Clone, PartialEq, Eq)]
enum Decision {
    /// At the marks.
    Fire,
    Use(WeaponUse),
    KeepAiming,
}

impl PlayerTurn {
    pub(super) fn open(table: Box<Table>, context: &mut Context) -> State {
        let mut turn = Self {
            table,
            marks: Vec::new(),
            armed: None,
            heading: Direction::Right,
            odds: OddsRequest::NotMade,
        };
        while let Some(queued) = turn.table.queued.pop_front() {
            let decision = match queued {
                Queued::Pressed(at) => turn.confirm(at, context),
                Queued::Typed(cells) => turn.mark_all(cells.clone()).unwrap_or_else(|reason| {
                    context.refuse_without_retry(format!(
                        "nothing was fired at {}: {reason}",
                        joined(cells, ", ")
                    ));
                    Decision::KeepAiming
                }),
            };
            if decision == Decision::Fire {
                return turn.carry_out(decision, context);
            }
        }
        turn.keep_aiming(context)
    }

    /// The odds, if they are wanted and ready.
    pub fn advice(&self) -> Option<&Advice> {
        match &self.odds {
            OddsRequest::Ready(advice) if self.table.shows_odds => Some(advice),
            _ => None,
        }
    }

    pub fn is_salvo(&self) -> bool {
        self.table.view.rules().turn() == Turn::Salvo
    }

    pub fn shots(&self) -> usize {
        self.table.view.battle.shots_allowed()
    }

    /// The armed weapon, as it would be used now.
    pub fn aimed_weapon(&self) -> Option<WeaponUse> {
        self.aimed_through(self.table.cursors[self.table.viewer].at)
    }

    fn aimed_through(&self, at: Coord) -> Option<WeaponUse> {
        let size = self.table.view.rules().size();
        Some(WeaponUse::through(
            self.armed.as_ref()?,
            at,
            self.heading,
            size,
        ))
    }

    pub(in crate::app) fn update(mut self, event: Event, context: &mut Context) -> State {
        match (event, &self.odds) {
            (Event::Job(job, JobOutput::Advice(advice)), OddsRequest::Working(awaited))
                if job == *awaited =>
            {
                self.odds = match advice {
                    Ok(advice) => OddsRequest::Ready(advice),
                    Err(error) => {
                        context.refuse(error);
                        OddsRequest::Failed(error)
                    }
                };
            }
            (Event::Input(action), _) => {
                self.table.steer(&action, context);
                let decision = self.act(action, context);
                return self.carry_out(decision, context);
            }
            _ => {}
        }
        self.keep_aiming(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Decision {
        let viewer = self.table.viewer;
        let at = self.table.cursors[viewer].at;
        let fires = match action {
            Action::Command(Command::Confirm | Command::Select) => true,
            Action::Click(Target::Cell(waters, _)) => waters != viewer,
            _ => false,
        };
        if let Some(used) = self.aimed_weapon().filter(|_| fires) {
            return self.decide_on(used, context);
        }
        match action {
            Action::Command(Command::Weapon) => self.arm_next(context),
            Action::Command(Command::Rotate) => self.heading = self.heading.turned(),
            Action::Command(Command::Back | Command::Undo) if self.armed.is_some() => {
                self.armed = None
            }
            Action::Command(Command::Confirm) => return self.confirm(at, context),
            Action::Command(Command::Select) => return self.toggle_mark(at, context),
            Action::Click(Target::Cell(waters, _)) if waters != viewer => {
                return self.toggle_mark(at, context);
            }
            Action::Tap(Target::Cell(waters, _)) if waters != viewer && self.only_marks(at) => {
                return self.toggle_mark(at, context);
            }
            Action::Command(Command::Undo) => {
                self.marks.pop();
            }
            Action::Reply(_, text) => match self.read_typed(&text, context) {
                Ok(decision) => return decision,
                Err(reason) => context.refuse(reason),
            },
            _ => {}
        }
        Decision::KeepAiming
    }

    /// Whether choosing this cell would mark it for a salvo, which spends nothing yet.
    fn only_marks(&self, at: Coord) -> bool {
        let chart = self.table.view.battle.chart(self.table.viewer);
        self.is_salvo() && self.armed.is_none() && chart.check_target(at).is_ok()
    }

    /// A weapon with its aim, a cell for the armed weapon, or cells to fire at.
    fn read_typed(&mut self, text: &str, context: &mut Context) -> Result<Decision, String> {
        let rules = self.table.view.rules();
        let bad_notation = |error: ParseError| words::bad_notation(&error, rules.size());
        let used = match parse_weapon_use(text, rules) {
            Some(used) => Some(used.map_err(bad_notation)?),
            None if self.armed.is_some() => self.aimed_through(text.parse().map_err(bad_notation)?),
            None => None,
        };
        match used {
            Some(used) => Ok(self.decide_on(used, context)),
            None => self.mark_all(self.table.read_targets(text)?),
        }
    }

    /// Goes through the weapons that are left, and then back to shells.
    fn arm_next(&mut self, context: &mut Context) {
        let allowance = self.table.view.battle.allowance(self.table.viewer);
        let mut weapons = allowance.weapons();
        let next = match &self.armed {
            Some(armed) => weapons.skip_while(|weapon| *weapon != armed).nth(1),
            None => weapons.next(),
        };
        if self.armed.is_none() && next.is_none() {
            context.refuse("you have no weapon left");
        }
        self.armed = next.cloned();
    }

    fn decide_on(&self, used: WeaponUse, context: &mut Context) -> Decision {
        match self.table.view.battle.check_move(&Move::Use(used.clone())) {
            Ok(_) => Decision::Use(used),
            Err(error) => {
                context.refuse(error);
                Decision::KeepAiming
            }
        }
    }

    /// Fires a salvo that is whole, and otherwise marks the cell.
    fn confirm(&mut self, at: Coord, context: &mut Context) -> Decision {
        if self.marks.len() == self.shots() {
            return Decision::Fire;
        }
        self.toggle_mark(at, context)
    }

    /// A single shot is fired as soon as it is marked.
    fn toggle_mark(&mut self, at: Coord, context: &mut Context) -> Decision {
        if self.marks.contains(&at) {
            self.marks.retain(|&mark| mark != at);
            return Decision::KeepAiming;
        }
        let mut marks = self.marks.clone();
        marks.push(at);
        if let Err(reason) = self.check(&marks) {
            context.refuse(reason);
            return Decision::KeepAiming;
        }
        self.marks = marks;
        if self.is_salvo() {
            Decision::KeepAiming
        } else {
            Decision::Fire
        }
    }

    /// Typed cells are taken all or none, and fire as soon as they make a whole turn.
    fn mark_all(&mut self, mut marks: Vec<Coord>) -> Result<Decision, String> {
        if marks.len() != self.shots() {
            marks = [&self.marks[..], &marks].concat();
        }
        self.check(&marks)?;
        self.table.cursors[self.table.viewer] = Cursor::at(marks[marks.len() - 1]);
        self.marks = marks;
        if self.marks.len() == self.shots() {
            Ok(Decision::Fire)
        } else {
            Ok(Decision::KeepAiming)
        }
    }

    /// Whether these cells could be the start of this turn.
    fn check(&self, marks: &[Coord]) -> Result<(), String> {
        self.table.check_targets(marks)?;
        if marks.len() > self.shots() {
            return Err(ShotError::WrongCount {
                allowed: self.shots(),
                given: marks.len(),
            }
            .to_string());
        }
        let chart = self.table.view.battle.chart(self.table.viewer);
        // The rules allow a shot at clear water, but it is only ever wanted to fill a last salvo.
        let has_enough_open_cells = chart.cells_marked(Mark::Unknown).count() >= self.shots();
        if has_enough_open_cells
            && let Some(at) = marks.iter().find(|&&at| chart.marks()[at] == Mark::Clear)
        {
            return Err(words::known_clear(chart, *at));
        }
        Ok(())
    }

    fn carry_out(mut self, decision: Decision, context: &mut Context) -> State {
        let chosen = match decision {
            Decision::Fire => Move::Fire(self.marks),
            Decision::Use(used) => {
                if used.heading.is_none() {
                    self.table.cursors[self.table.viewer] = Cursor::at(used.at);
                }
                Move::Use(used)
            }
            Decision::KeepAiming => return self.keep_aiming(context),
        };
        let viewer = self.table.viewer;
        advance_by(self.table, viewer, Order::Play(chosen), context)
    }

    fn keep_aiming(mut self, context: &mut Context) -> State {
        if self.table.shows_odds && matches!(self.odds, OddsRequest::NotMade) {
            if !self.table.view.assisted {
                self.table.order(self.table.viewer, Order::UseOdds, context);
            }
            let chart = self.table.view.battle.chart(self.table.viewer).clone();
            let allowance = self.table.view.battle.allowance(self.table.viewer);
            self.odds = OddsRequest::Working(context.start_job(Job::Advise { chart, allowance }));
        }
        State::PlayerTurn(self)
    }
}
