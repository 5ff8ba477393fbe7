//! A person aims: one shot, or the marks of a salvo.

use super::table::Queued;
use super::{Table, advance};
use crate::ai::{Advice, NoLayout};
use crate::app::{Action, Context, Cursor, Event, Job, JobId, JobOutput, State, Target};
use crate::game::{Coord, Mark, Move, ShotError, Turn};
use crate::preferences::Command;
use crate::text::joined;

pub struct PlayerTurn {
    pub table: Box<Table>,
    /// The cells of the salvo so far.
    pub marks: Vec<Coord>,
    pub odds: OddsRequest,
}

pub enum OddsRequest {
    NotMade,
    Working(JobId),
    Ready(Advice),
    Failed(NoLayout),
}

/// Whether the marks are to be fired now.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Decision {
    Fire,
    KeepAiming,
}

impl PlayerTurn {
    pub(super) fn open(table: Box<Table>, context: &mut Context) -> State {
        let mut turn = Self {
            table,
            marks: Vec::new(),
            odds: OddsRequest::NotMade,
        };
        while let Some(queued) = turn.table.queued.pop_front() {
            let decision = match queued {
                Queued::Pressed(at) => turn.confirm(at, context),
                Queued::Typed(cells) => turn.mark_all(cells.clone()).unwrap_or_else(|reason| {
                    context.refuse_for_good(format!(
                        "nothing was fired at {}: {reason}",
                        joined(cells, ", ")
                    ));
                    Decision::KeepAiming
                }),
            };
            if decision == Decision::Fire {
                return turn.fire(context);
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
        self.table.game.rules().turn() == Turn::Salvo
    }

    pub fn shots(&self) -> usize {
        self.table.game.battle.shots_allowed()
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
                if self.act(action, context) == Decision::Fire {
                    return self.fire(context);
                }
            }
            _ => {}
        }
        self.keep_aiming(context)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Decision {
        let viewer = self.table.viewer;
        let at = self.table.cursors[viewer].at;
        match action {
            Action::Command(Command::Confirm) => return self.confirm(at, context),
            Action::Command(Command::Select) => return self.toggle_mark(at, context),
            Action::Click(Target::Cell(waters, _)) if waters != viewer => {
                return self.toggle_mark(at, context);
            }
            Action::Command(Command::Undo) => {
                self.marks.pop();
            }
            Action::Reply(_, text) => match self
                .table
                .read_targets(&text)
                .and_then(|cells| self.mark_all(cells))
            {
                Ok(decision) => return decision,
                Err(reason) => context.refuse(reason),
            },
            _ => {}
        }
        Decision::KeepAiming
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
        let chart = self.table.game.battle.chart(self.table.viewer);
        // The rules allow a shot at clear water, but it is only ever wanted to fill a last salvo.
        let has_enough_open_cells = chart.cells_marked(Mark::Unknown).count() >= self.shots();
        if has_enough_open_cells
            && let Some(at) = marks.iter().find(|&&at| chart.marks()[at] == Mark::Clear)
        {
            return Err(format!("{at} touches a sunk ship, so no ship can be there"));
        }
        Ok(())
    }

    fn fire(mut self, context: &mut Context) -> State {
        self.table.play(Move::Fire(self.marks), context);
        advance(self.table, context)
    }

    fn keep_aiming(mut self, context: &mut Context) -> State {
        if self.table.shows_odds && matches!(self.odds, OddsRequest::NotMade) {
            self.table.mark_assisted(context);
            let chart = self.table.game.battle.chart(self.table.viewer).clone();
            let allowance = self.table.game.battle.allowance(self.table.viewer);
            self.odds = OddsRequest::Working(context.start_job(Job::Advise { chart, allowance }));
        }
        State::PlayerTurn(self)
    }
}
