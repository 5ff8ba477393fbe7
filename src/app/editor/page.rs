//! What the editor says.

use super::Editor;
use super::draft::Draft;
use super::entry::{EditorPage, Entry};
use crate::app::page::{Arrangement, Block, Button, Keys, List, Page, Picture, Row, Section, Text};
use crate::game::{KindName, Letters, Reporting, Shape, Sinking, Turn, WholeNumber};
use crate::language::say;
use crate::preferences::Command;
use crate::text::sentence;
use crate::words;

impl Editor {
    pub(in crate::app) fn page(&self) -> Page<'_> {
        let draft = &self.draft;
        let title = match (self.page, &self.sketch) {
            (EditorPage::Rules, None) => say!("editor-rules").into(),
            (EditorPage::Rules, Some(_)) => say!("editor-land").into(),
            (EditorPage::Ship(ship), _) => label(Entry::Ship(ship), draft),
            (EditorPage::Weapon(weapon), _) => label(Entry::Weapon(weapon), draft),
        };
        let page = Page::new(
            Arrangement::ListAndAside,
            say!("editor-title"),
            say!("editor-help"),
        );
        let page = match &self.sketch {
            Some(sketch) => page
                .with(Picture::Sketch(title, sketch))
                .taking_text_such_as("B2")
                .with_buttons([
                    Button::moving(Keys::Arrows, say!("button-move")),
                    Button::at_cursor(Command::Select, say!("editor-button-fill")),
                    Button::new(Command::Confirm, say!("editor-button-done")),
                    Button::at_cursor(Command::Type, say!("editor-button-type")),
                ]),
            None => {
                let row = |&entry: &Entry| Row {
                    label: label(entry, draft),
                    value: value(entry, draft),
                    values: options(entry, draft),
                    control: entry.control(),
                    is_main: entry == Entry::Save,
                    ..Row::default()
                };
                let list = List {
                    title,
                    ..self.selection.list(&self.entries(), row)
                };
                page.with_buttons(list.buttons()).with(list)
            }
        };
        page.with(self.verdict())
    }

    /// What the rules come to, or why they are not legal.
    fn verdict(&self) -> Section<'_> {
        if let Some(fault) = &self.fault {
            return Section::new(say!("editor-not-legal"), [Text::bad(sentence(fault))]);
        }
        let body: [Block; 2] = [
            Picture::Fleet(self.checked.clone()).into(),
            Text::normal(words::gameplay(&self.checked)).into(),
        ];
        Section::new(say!("editor-legal"), body)
    }
}

fn label(entry: Entry, draft: &Draft) -> String {
    let label = match entry {
        Entry::Ship(ship) => &draft.rules.ships[ship].name,
        Entry::Weapon(weapon) => &draft.rules.weapons[weapon].name,
        Entry::Name | Entry::ShipName(_) | Entry::WeaponName(_) => say!("editor-name"),
        Entry::Width if Letters::are_on_columns() => say!("editor-height"),
        Entry::Height if Letters::are_on_columns() => say!("editor-width"),
        Entry::Width => say!("editor-width"),
        Entry::Height => say!("editor-height"),
        Entry::Land => say!("editor-land"),
        Entry::Touching => say!("editor-touching"),
        Entry::Turn => say!("editor-turn"),
        Entry::Salvo => say!("editor-salvo"),
        Entry::Report => say!("editor-hit"),
        Entry::Sinking => say!("editor-sinking"),
        Entry::AddShip => say!("editor-add-ship"),
        Entry::AddWeapon => say!("editor-add-weapon"),
        Entry::Save => say!("editor-save"),
        Entry::Length(_) => say!("editor-length"),
        Entry::Shape(_) => say!("editor-shape"),
        Entry::Count(_) => say!("editor-count"),
        Entry::Kind(_) => say!("editor-kind"),
        Entry::Pattern(_) => say!("editor-pattern"),
        Entry::Uses(_) => say!("editor-uses"),
        Entry::TiedTo(_) => say!("editor-tied-to"),
        Entry::RemoveShip(_) | Entry::RemoveWeapon(_) => say!("editor-remove"),
        Entry::Done => say!("editor-done"),
    };
    label.into()
}

pub(super) fn value(entry: Entry, draft: &Draft) -> String {
    let rules = &draft.rules;
    let or_one = |number: Option<WholeNumber>| number.map_or(1, WholeNumber::get);
    let is_shaped =
        |ship: usize| Shape::of(&draft.ship_cells(ship)).is_none_or(|it| !it.is_straight());
    let cells = |ship: usize| say!("editor-cells", cells = draft.ship_cells(ship).len());
    match entry {
        Entry::Name => rules.name.clone().unwrap_or_default(),
        Entry::Width => rules.width.get().to_string(),
        Entry::Height => rules.height.get().to_string(),
        Entry::Land if draft.land().is_empty() => say!("editor-no-land").into(),
        Entry::Land => say!("editor-cells", cells = draft.land().len()),
        Entry::Salvo => match rules.salvo {
            Some(shots) => say!("editor-salvo-shots", shots = shots.get()),
            None => say!("editor-salvo-for-each-ship").into(),
        },
        Entry::Ship(ship) => say!(
            "editor-ship-summary",
            count = or_one(rules.ships[ship].count),
            cells = draft.ship_cells(ship).len(),
            shaped = is_shaped(ship)
        ),
        Entry::Weapon(weapon) => say!(
            "editor-weapon-summary",
            kind = option(Entry::Kind(weapon), draft),
            uses = or_one(rules.weapons[weapon].uses)
        ),
        Entry::ShipName(ship) => rules.ships[ship].name.clone(),
        Entry::Length(ship) if is_shaped(ship) => say!("editor-not-straight").into(),
        Entry::Length(ship) => cells(ship),
        Entry::Shape(ship) if is_shaped(ship) => cells(ship),
        Entry::Count(ship) => or_one(rules.ships[ship].count).to_string(),
        Entry::WeaponName(weapon) => rules.weapons[weapon].name.clone(),
        Entry::Pattern(weapon) => say!("editor-cells", cells = draft.pattern_cells(weapon).len()),
        Entry::Uses(weapon) => or_one(rules.weapons[weapon].uses).to_string(),
        Entry::TiedTo(weapon) => rules.weapons[weapon]
            .ship
            .clone()
            .unwrap_or(say!("editor-tied-to-no-ship").into()),
        _ => option(entry, draft).into(),
    }
}

/// The values of an entry that has two or three. The present one is second, so that each other is
/// one step away: a value that is passed on the way may change other entries.
fn options(entry: Entry, draft: &Draft) -> Vec<String> {
    let count = match entry {
        Entry::Touching => 2,
        Entry::Turn | Entry::Report | Entry::Sinking => 3,
        _ => return Vec::new(),
    };
    let mut draft = draft.clone();
    let mut options: Vec<String> = Vec::new();
    for _ in 0..count {
        options.push(option(entry, &draft).into());
        draft.adjust(entry, 1);
    }
    options.rotate_right(1);
    options
}

/// The value of an entry that is one of a few.
fn option(entry: Entry, draft: &Draft) -> &'static str {
    let rules = &draft.rules;
    match entry {
        Entry::Touching if rules.touching => say!("editor-may-touch"),
        Entry::Touching => say!("editor-never-touch"),
        Entry::Turn => match rules.turn {
            Turn::Single => say!("editor-turn-single"),
            Turn::Again => say!("editor-turn-again"),
            Turn::Salvo => say!("editor-turn-salvo"),
        },
        Entry::Report => match rules.report {
            Reporting::Cell => say!("editor-hit-only"),
            Reporting::Ship => say!("editor-hit-names-ship"),
            Reporting::Totals => say!("editor-hit-totals"),
        },
        Entry::Sinking => match rules.sinking() {
            Sinking::Outline => say!("editor-sinking-outline"),
            Sinking::Name => say!("editor-sinking-name"),
            Sinking::Silent => say!("editor-sinking-silent"),
        },
        Entry::Kind(weapon) => match rules.weapons[weapon].kind {
            KindName::Strike => say!("editor-kind-bomb"),
            KindName::Sonar => say!("editor-kind-sonar"),
            KindName::Torpedo => say!("editor-kind-torpedo"),
        },
        _ => "",
    }
}
