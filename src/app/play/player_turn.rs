//! A person's turn, in which they aim and can ask for the odds.

use super::draft_move::DraftMove;
use super::{Table, advance_by};
use crate::ai::{Advice, NoLayout};
use crate::app::{Context, Event, Job, JobId, JobOutput, State};
use crate::game::{Move, Turn, WeaponUse};
use crate::model::Order;

pub struct PlayerTurn {
    pub table: Box<Table>,
    pub draft: DraftMove,
    pub odds: OddsRequest,
}

pub enum OddsRequest {
    NotMade,
    Working(JobId),
    Ready(Advice),
    Failed(NoLayout),
}

impl PlayerTurn {
    pub(super) fn open(mut table: Box<Table>, context: &mut Context) -> State {
        table.unanswered = None;
        let mut draft = DraftMove::default();
        let chosen = table.replay_early_inputs(&mut draft, context);
        let odds = OddsRequest::NotMade;
        Self { table, draft, odds }.carry_out(chosen, context)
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
        self.table.aimed_weapon(&self.draft)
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
                let chosen = self.table.aim(&action, &mut self.draft, context);
                return self.carry_out(chosen, context);
            }
            _ => {}
        }
        self.keep_aiming(context)
    }

    fn carry_out(self, chosen: Option<Move>, context: &mut Context) -> State {
        let Some(chosen) = chosen else {
            return self.keep_aiming(context);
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
