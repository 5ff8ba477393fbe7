//! The map of the campaign, from which its missions are begun.

use super::cursor::move_selection;
use super::{Action, Context, Destination, Event, Job, JobId, JobOutput, MissionChoice, Target};
use crate::history::CampaignRecord;
use crate::preferences::Command;
use crate::scenario::Mission;

pub struct Campaign {
    /// `None` until the games have been read.
    pub record: Option<CampaignRecord>,
    /// An index in [`Mission::all`].
    pub selected: usize,
    choice: MissionChoice,
    job: JobId,
}

impl Campaign {
    pub(super) fn open(choice: MissionChoice, context: &mut Context) -> Self {
        Self {
            record: None,
            selected: 0,
            choice,
            job: context.start_job(Job::ReadCampaign),
        }
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Job(job, JobOutput::Campaign(record)) if job == self.job => {
                self.take_record(record, context)
            }
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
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
            }
            _ => {}
        }
    }

    fn take_record(&mut self, record: CampaignRecord, context: &mut Context) {
        let furthest = record.furthest_open();
        self.record = Some(record);
        self.selected = match self.choice {
            MissionChoice::SelectFurthest => furthest,
            MissionChoice::Select(index) => index.min(furthest),
            MissionChoice::Begin(index) => index,
        };
        match self.choice {
            MissionChoice::Begin(_) => self.begin(context),
            MissionChoice::SelectFurthest | MissionChoice::Select(_) => {}
        }
    }

    /// Goes on with a try that is under way, if there is one.
    fn begin(&self, context: &mut Context) {
        let Some(record) = &self.record else {
            return;
        };
        let furthest = record.furthest_open();
        if self.selected > furthest {
            context.fail(format!(
                "mission {} is not open yet; earn a star in mission {} first",
                self.selected + 1,
                furthest + 1
            ));
        } else if let Some(id) = record.missions[self.selected].unfinished.clone() {
            context.open(Destination::Stored { id });
        } else {
            context.open(Destination::Mission(self.selected));
        }
    }
}
