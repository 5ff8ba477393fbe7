//! The map of the campaign, from which its missions are begun.

use super::page::{
    Arrangement, Block, Button, Keys, List, Page, Picture, Row, RowId, Section, Text,
};
use super::selection::follow_rows;
use super::{Action, Context, Destination, Event, Job, JobId, JobOutput, MissionChoice, Target};
use crate::history::CampaignRecord;
use crate::language::say;
use crate::preferences::Command;
use crate::scenario::Mission;

use crate::words;

pub struct Campaign {
    /// The player's progress, or `None` until the games have been read.
    pub record: Option<CampaignRecord>,
    /// The selected mission's index in [`Mission::all`].
    selected: usize,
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
            Event::Input(Action::Click(Target::Row(id))) if id == row_id(self.selected) => {
                self.begin(context)
            }
            Event::Input(action) => {
                let action = match action {
                    Action::Command(Command::Left) => Action::Command(Command::Previous),
                    Action::Command(Command::Right) => Action::Command(Command::Next),
                    action => action,
                };
                let ids: Vec<RowId> = (0..Mission::all().len()).map(row_id).collect();
                follow_rows(&mut self.selected, &ids, &action);
            }
            _ => {}
        }
    }

    pub(super) fn page(&self) -> Page<'_> {
        let Some(record) = &self.record else {
            return Page::new(
                Arrangement::Placeholder,
                say!("campaign-title"),
                say!("campaign-help"),
            )
            .with(Text::dim(say!("campaign-loading")));
        };
        let list = List {
            rows: (0..Mission::all().len())
                .map(|index| row(index, record))
                .collect(),
            selected: Some(self.selected),
            has_previews: true,
            ..List::default()
        };
        let mission = &Mission::all()[self.selected];
        let progress = &record.missions[self.selected];
        let briefing: [Block; 3] = [
            Text::normal(mission.story()).into(),
            Text::dim(terms(mission)).into(),
            Picture::Stars(progress.stars, mission.goals().map(words::goal)).into(),
        ];
        let is_open = self.selected <= record.furthest_open();
        let label = if progress.unfinished.is_some() {
            say!("campaign-button-continue")
        } else {
            say!("campaign-button-begin")
        };
        Page::new(
            Arrangement::Map,
            say!("campaign-title"),
            say!("campaign-help"),
        )
        .with_status(Text::accent(words::campaign_stars(record)))
        .with(Picture::SeaChart(record))
        .with(list)
        .with(Section::new(words::mission_title(mission), briefing))
        .with_buttons([
            Button::moving(Keys::LeftRight, say!("campaign-button-mission")),
            Button::new(Command::Confirm, label).enabled_if(is_open),
        ])
        .saying((!is_open).then(|| Text::dim(say!("campaign-how-to-open"))))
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

    /// Begins the selected mission, or continues its unfinished try.
    fn begin(&self, context: &mut Context) {
        let Some(record) = &self.record else {
            return;
        };
        let furthest = record.furthest_open();
        if self.selected > furthest {
            context.fail(say!(
                "campaign-mission-not-open",
                number = self.selected + 1,
                furthest = furthest + 1
            ));
        } else if let Some(id) = record.missions[self.selected].unfinished.clone() {
            context.open(Destination::Stored { id });
        } else {
            context.open(Destination::Mission(self.selected));
        }
    }
}

fn row_id(index: usize) -> RowId {
    RowId::of(&Mission::all()[index].id)
}

fn row(index: usize, record: &CampaignRecord) -> Row {
    let mission = &Mission::all()[index];
    Row {
        id: row_id(index),
        label: mission.shown_name().into(),
        value: if index <= record.furthest_open() {
            say!(
                "campaign-stars",
                stars = record.missions[index].stars.count()
            )
        } else {
            say!("campaign-not-open").into()
        },
        description: format!("{}\n{}", mission.story(), terms(mission)),
        ..Row::default()
    }
}

fn terms(mission: &Mission) -> String {
    let opponent = words::mission_opponent(mission);
    format!("{opponent} {}", words::rules_in_a_sentence(mission.rules()))
}
