//! The chart of the campaign, from which its missions are begun.

use super::cursor::move_selection;
use super::menu::Item;
use super::{
    Action, Context, Effect, Event, Job, JobId, JobOutput, Menu, Purpose, State, Target, play,
};
use crate::history::CampaignRecord;
use crate::preferences::Command;
use crate::scenario::Mission;

pub struct Campaign {
    /// `None` until the games have been read.
    pub record: Option<CampaignRecord>,
    /// An index in [`Mission::all`].
    pub selected: usize,
    arrival: Arrival,
    job: JobId,
}

/// What happens when the record has been read.
#[derive(Clone, Copy)]
pub(super) enum Arrival {
    SelectFurthest,
    /// Or the furthest mission, if this one is not open.
    Select(usize),
    Begin(usize),
}

impl Campaign {
    pub(super) fn open(arrival: Arrival, context: &mut Context) -> State {
        State::Campaign(Self {
            record: None,
            selected: 0,
            arrival,
            job: context.start_job(Job::ReadCampaign),
        })
    }

    pub(super) fn update(mut self, event: Event, context: &mut Context) -> State {
        match event {
            Event::Job(job, JobOutput::Campaign(record)) if job == self.job => {
                self.arrive(record, context)
            }
            Event::Input(Action::Command(Command::Back)) => Menu::open_at(Item::Campaign, context),
            Event::Input(Action::Command(Command::Confirm | Command::Select)) => {
                self.begin(context)
            }
            Event::Input(Action::Click(Target::Row(index))) if index == self.selected => {
                self.begin(context)
            }
            Event::Input(action) => {
                let action = match action {
                    Action::Command(Command::Left) => Action::Command(Command::Previous),
                    Action::Command(Command::Right) => Action::Command(Command::Next),
                    action => action,
                };
                move_selection(&mut self.selected, Mission::all().len(), &action);
                State::Campaign(self)
            }
            _ => State::Campaign(self),
        }
    }

    fn arrive(mut self, record: CampaignRecord, context: &mut Context) -> State {
        let furthest = record.furthest_open();
        self.record = Some(record);
        self.selected = match self.arrival {
            Arrival::SelectFurthest => furthest,
            Arrival::Select(index) => index.min(furthest),
            Arrival::Begin(index) => index,
        };
        match self.arrival {
            Arrival::Begin(_) => self.begin(context),
            Arrival::SelectFurthest | Arrival::Select(_) => State::Campaign(self),
        }
    }

    /// Goes on with a try that is under way, if there is one.
    fn begin(self, context: &mut Context) -> State {
        let Some(record) = &self.record else {
            return State::Campaign(self);
        };
        let furthest = record.furthest_open();
        if self.selected > furthest {
            context.fail(format!(
                "mission {} is not open yet; earn a star in mission {} first",
                self.selected + 1,
                furthest + 1
            ));
        } else if let Some(id) = record.missions[self.selected].unfinished.clone() {
            context.emit(Effect::Open {
                id,
                purpose: Purpose::Continue,
            });
        } else {
            return play::on_mission(&Mission::all()[self.selected], context);
        }
        State::Campaign(self)
    }
}
