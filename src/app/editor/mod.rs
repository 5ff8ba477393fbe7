//! The editor of rules: a draft that is checked at every change, and saved as a rules file.

mod draft;
mod field;
mod sketch;
mod view;

pub use sketch::Sketch;
pub use view::EditorView;

use super::cursor::{chooses_selection, move_selection};
use super::{Action, Context, Event, Job, JobId, JobOutput, Menu, Popup, Question, State};
use crate::game::Rules;
use crate::preferences::Command;
use draft::Draft;
use field::{Field, Form};

pub struct Editor {
    draft: Draft,
    /// The rules that it was opened on.
    original: Rules,
    is_changed: bool,
    form: Form,
    selected: usize,
    /// The land, a shape or a pattern, while it is being drawn.
    sketch: Option<Sketch>,
    /// The latest rules that the draft made, and what has been wrong with it since.
    checked: Rules,
    fault: Option<String>,
    /// The check in progress. A tight fleet can take most of a second.
    checking: Option<JobId>,
}

impl Editor {
    pub(super) fn open(context: &mut Context) -> State {
        let original = context.rules().clone();
        State::Editor(Box::new(Self {
            draft: Draft::of(&context.preferences.rules),
            checked: original.clone(),
            original,
            is_changed: false,
            form: Form::Rules,
            selected: 0,
            sketch: None,
            fault: None,
            checking: None,
        }))
    }

    /// Whether leaving would lose a change.
    pub(super) fn is_changed(&self) -> bool {
        self.is_changed
    }

    /// Whether Esc goes back within the editor.
    pub(super) fn is_on_a_subpage(&self) -> bool {
        self.sketch.is_some() || self.form != Form::Rules
    }

    pub(super) fn update(mut self: Box<Self>, event: Event, context: &mut Context) -> State {
        match event {
            Event::Job(_, JobOutput::Rules(Ok(saved))) => {
                context.start_job(Job::ReadCatalogue);
                context.tell(format!("saved as {}", saved.source));
                return Menu::using(saved, context);
            }
            Event::Job(job, JobOutput::CheckedRules(checked)) if self.checking == Some(job) => {
                self.checking = None;
                self.fault = checked.map(|rules| self.checked = rules).err();
            }
            Event::Input(Action::Command(Command::Back)) if !self.is_on_a_subpage() => {
                return Menu::open(context);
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
        State::Editor(self)
    }

    fn act(&mut self, action: &Action, context: &mut Context) {
        if let Some(sketch) = &mut self.sketch {
            if matches!(action, Action::Command(Command::Back | Command::Confirm)) {
                self.sketch = None;
            } else if sketch.follow(action) {
                self.draft.take_sketch(sketch);
            }
            return;
        }
        let fields = self.form.fields(&self.draft);
        move_selection(&mut self.selected, fields.len(), action);
        let field = fields[self.selected];
        match action {
            _ if chooses_selection(action) => self.choose(field, context),
            Action::Command(Command::Left) => self.draft.adjust(field, -1),
            Action::Command(Command::Right) => self.draft.adjust(field, 1),
            Action::Command(Command::Back) => self.go_back(),
            Action::Reply(_, name) => self.draft.rename(field, name.trim()),
            _ => {}
        }
    }

    fn choose(&mut self, field: Field, context: &mut Context) {
        match field {
            Field::Name | Field::ShipName(_) | Field::WeaponName(_) => {
                let name = view::value(field, &self.draft);
                context.popup = Some(Popup::prompt(Question::NewName, &name));
            }
            Field::Land | Field::Shape(_) | Field::Pattern(_) => {
                self.sketch = Some(self.draft.sketch(field));
            }
            Field::Ship(index) => self.show(Form::Ship(index)),
            Field::Weapon(index) => self.show(Form::Weapon(index)),
            Field::AddShip => {
                let index = self.draft.add_ship();
                self.show(Form::Ship(index));
            }
            Field::AddWeapon => {
                let index = self.draft.add_weapon();
                self.show(Form::Weapon(index));
            }
            Field::RemoveShip(_) | Field::RemoveWeapon(_) => {
                self.go_back();
                self.draft.remove(field);
            }
            Field::Done => self.go_back(),
            Field::Save => {
                context.start_job(Job::SaveRules {
                    setup: Box::new(self.draft.setup()),
                    replacing: self.original.clone(),
                });
            }
            _ => self.draft.adjust(field, 1),
        }
    }

    fn show(&mut self, form: Form) {
        self.form = form;
        self.selected = 0;
    }

    /// To the first form, with the selection on the ship or the weapon that was open.
    fn go_back(&mut self) {
        let opened = match self.form {
            Form::Ship(index) => Field::Ship(index),
            Form::Weapon(index) => Field::Weapon(index),
            Form::Rules => return,
        };
        self.form = Form::Rules;
        let fields = self.form.fields(&self.draft);
        self.selected = fields.iter().position(|&it| it == opened).unwrap_or(0);
    }
}
