//! The list of the techniques, each of which leads to a small board that teaches it.

use super::page::help;
use crate::app::context::Context;
use crate::app::destination::Destination;
use crate::app::event::{Action, Event};
use crate::app::page::{Page, Row, RowId};
use crate::app::selection::{HasRowId, RowAction, Selection};
use crate::language::say;
use crate::preferences::Command;
use crate::puzzle::Technique;
use crate::text::capitalised;
use crate::words::puzzle as words;
use strum::VariantArray;

pub struct TechniqueList {
    selection: Selection<Technique>,
}

impl TechniqueList {
    pub(in crate::app) fn open() -> Self {
        Self {
            selection: Selection(Technique::VARIANTS[0]),
        }
    }

    pub(in crate::app) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Input(Action::Command(Command::Back)) => context.go_back(),
            Event::Input(action) => {
                let asked = self.selection.follow(&action, Technique::VARIANTS.to_vec());
                if asked == Some(RowAction::Choose) {
                    context.open(Destination::Technique(self.selection.0));
                }
            }
            _ => {}
        }
    }

    pub(in crate::app) fn page(&self, context: &Context) -> Page<'_> {
        let list = self.selection.list(Technique::VARIANTS, |&technique| Row {
            label: capitalised(words::technique(technique)),
            value: words::name_of_grade(technique.difficulty()).into(),
            description: words::technique_in_short(technique).into(),
            ..Row::default()
        });
        Page::of_list(say!("puzzle-techniques"), list, help(context))
    }
}

impl HasRowId for Technique {
    fn row_id(&self) -> RowId {
        RowId::of(self)
    }
}
