//! The editor of rules: a draft that is checked at every change, and saved as a rules file.

mod draft;
mod entry;
mod page;
mod sketch;

pub use sketch::Sketch;

use crate::app::selection::{RowAction, Selection};
use crate::app::{Action, Context, Event, Job, JobId, JobOutput, Navigation, Popup, Question};
use crate::game::Rules;
use crate::language::say;
use crate::preferences::Command;
use draft::Draft;
use entry::{EditorPage, Entry};

pub struct Editor {
    draft: Draft,
    /// The rules that the editor was opened on.
    original: Rules,
    is_changed: bool,
    page: EditorPage,
    selection: Selection<Entry>,
    /// The land, a shape or a pattern, while it is being drawn.
    sketch: Option<Sketch>,
    /// The latest legal rules that the draft made. `fault` says why it is illegal now, if it is.
    checked: Rules,
    fault: Option<String>,
    /// The check in progress. A tight fleet can take most of a second.
    checking: Option<JobId>,
}

impl Editor {
    pub(super) fn open(context: &mut Context) -> Box<Self> {
        let original = context.rules().clone();
        Box::new(Self {
            draft: Draft::of(&context.preferences.rules),
            checked: original.clone(),
            original,
            is_changed: false,
            page: EditorPage::Rules,
            selection: Selection(Entry::Name),
            sketch: None,
            fault: None,
            checking: None,
        })
    }

    pub(super) fn is_sketching(&self) -> bool {
        self.sketch.is_some()
    }

    /// Whether leaving would lose a change.
    pub(super) fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// Whether Esc goes back within the editor.
    pub(super) fn is_on_a_subpage(&self) -> bool {
        self.sketch.is_some() || self.page != EditorPage::Rules
    }

    pub(super) fn update(&mut self, event: Event, context: &mut Context) {
        match event {
            Event::Job(_, JobOutput::Rules(Ok(saved))) => {
                context.tell(say!("editor-saved", file = saved.source));
                context.use_rules(saved);
                context.navigation = Some(Navigation::BackFromRules);
            }
            Event::Job(job, JobOutput::CheckedRules(checked)) if self.checking == Some(job) => {
                self.checking = None;
                match checked {
                    Ok(rules) => {
                        self.checked = rules;
                        self.fault = None;
                    }
                    Err(fault) => self.fault = Some(fault),
                }
            }
            Event::Input(Action::Command(Command::Back)) if !self.is_on_a_subpage() => {
                context.navigation = Some(Navigation::BackFromRules);
            }
            Event::Input(action) => {
                let before = self.draft.clone();
                self.act(&action, context);
                if self.draft != before {
                    self.is_changed = true;
                    let job = Job::CheckRules(Box::new(self.draft.setup()));
                    self.checking = Some(context.start_job(job));
                }
            }
            _ => {}
        }
    }

    fn act(&mut self, action: &Action, context: &mut Context) {
        if let Some(sketch) = &mut self.sketch {
            if matches!(action, Action::Command(Command::Back | Command::Confirm)) {
                self.sketch = None;
            } else if sketch.follow(action, context) {
                self.draft.take_sketch(sketch);
            }
            return;
        }
        let row_action = self.selection.follow(action, self.entries());
        let entry = self.selection.0;
        match (row_action, action) {
            (Some(RowAction::Choose), _) => self.choose(entry, context),
            (Some(RowAction::Adjust(step)), _) => self.draft.adjust(entry, step),
            (None, Action::Command(Command::Back)) => self.go_back(),
            (None, Action::Reply(_, name)) => self.draft.rename(entry, name.trim()),
            (None, _) => {}
        }
    }

    fn entries(&self) -> Vec<Entry> {
        self.page.entries(&self.draft.rules)
    }

    fn choose(&mut self, entry: Entry, context: &mut Context) {
        match entry {
            Entry::Name | Entry::ShipName(_) | Entry::WeaponName(_) => {
                let name = page::value(entry, &self.draft);
                context.popup = Some(Popup::prompt(Question::NewName, &name));
            }
            Entry::Land | Entry::Shape(_) | Entry::Pattern(_) => {
                self.sketch = Some(self.draft.sketch(entry));
            }
            Entry::Ship(index) => self.show(EditorPage::Ship(index)),
            Entry::Weapon(index) => self.show(EditorPage::Weapon(index)),
            Entry::AddShip => {
                let index = self.draft.add_ship();
                self.show(EditorPage::Ship(index));
            }
            Entry::AddWeapon => {
                let index = self.draft.add_weapon();
                self.show(EditorPage::Weapon(index));
            }
            Entry::RemoveShip(_) | Entry::RemoveWeapon(_) => {
                self.go_back();
                let row = self.selection.index_in(&self.entries());
                self.draft.remove(entry);
                self.selection = Selection(self.entries()[row]);
            }
            Entry::Done => self.go_back(),
            Entry::Save => {
                context.start_job(Job::SaveRules {
                    setup: Box::new(self.draft.setup()),
                    replacing: self.original.clone(),
                });
            }
            _ => self.draft.adjust(entry, 1),
        }
    }

    fn show(&mut self, page: EditorPage) {
        self.page = page;
        self.selection = Selection(self.entries()[0]);
    }

    /// Returns to the first page, with the selection on the ship or the weapon that was open.
    fn go_back(&mut self) {
        let opened = match self.page {
            EditorPage::Ship(index) => Entry::Ship(index),
            EditorPage::Weapon(index) => Entry::Weapon(index),
            EditorPage::Rules => return,
        };
        self.page = EditorPage::Rules;
        self.selection = Selection(opened);
    }
}
