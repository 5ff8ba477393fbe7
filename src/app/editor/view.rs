//! What the editor says.

use super::Editor;
use super::draft::Draft;
use super::field::{EditorPage, Field};
use super::sketch::Sketch;
use crate::app::Arrows;
use crate::app::{Form, Row};
use crate::game::{KindName, Reporting, Rules, Shape, Sinking, Turn, WholeNumber};
use crate::text::counted;

/// A page of the editor, ready to draw.
pub struct EditorView<'a> {
    pub title: String,
    pub form: Form,
    pub sketch: Option<&'a Sketch>,
    /// The latest that were legal.
    pub rules: &'a Rules,
    pub fault: Option<&'a str>,
}

impl Editor {
    pub fn view(&self) -> EditorView<'_> {
        let draft = &self.draft;
        let row = |&field: &Field| Row {
            group: None,
            label: label(field, draft),
            value: value(field, draft),
            arrows: Arrows::changing_if(field.is_adjustable()),
        };
        let title = match (self.page, &self.sketch) {
            (EditorPage::Rules, None) => "Rules".into(),
            (EditorPage::Rules, Some(_)) => "Land".into(),
            (EditorPage::Ship(ship), _) => label(Field::Ship(ship), draft),
            (EditorPage::Weapon(weapon), _) => label(Field::Weapon(weapon), draft),
        };
        EditorView {
            title,
            form: self.selection.form(&self.fields(), row),
            sketch: self.sketch.as_ref(),
            rules: &self.checked,
            fault: self.fault.as_deref(),
        }
    }
}

fn label(field: Field, draft: &Draft) -> String {
    let label = match field {
        Field::Ship(ship) => &draft.rules.ships[ship].name,
        Field::Weapon(weapon) => &draft.rules.weapons[weapon].name,
        Field::Name | Field::ShipName(_) | Field::WeaponName(_) => "Name",
        Field::Width => "Width",
        Field::Height => "Height",
        Field::Land => "Land",
        Field::Touching => "Ships",
        Field::Turn => "A turn is",
        Field::Salvo => "A salvo has",
        Field::Report => "After a hit",
        Field::Sinking => "After a sinking",
        Field::AddShip => "+ Add a ship",
        Field::AddWeapon => "+ Add a weapon",
        Field::Save => "Save and use",
        Field::Length(_) => "Length, straight",
        Field::Shape(_) => "Draw a shape",
        Field::Count(_) => "How many",
        Field::Kind(_) => "Kind",
        Field::Pattern(_) => "Draw the pattern",
        Field::Uses(_) => "Uses",
        Field::TiedTo(_) => "Goes down with",
        Field::RemoveShip(_) | Field::RemoveWeapon(_) => "Remove",
        Field::Done => "Done",
    };
    label.into()
}

pub(super) fn value(field: Field, draft: &Draft) -> String {
    let rules = &draft.rules;
    let or_one = |number: Option<WholeNumber>| number.map_or(1, WholeNumber::get);
    let is_shaped =
        |ship: usize| Shape::of(&draft.ship_cells(ship)).is_none_or(|it| !it.is_straight());
    let cells = |ship: usize| counted(draft.ship_cells(ship).len(), "cell");
    match field {
        Field::Name => rules.name.clone().unwrap_or_default(),
        Field::Width => rules.width.get().to_string(),
        Field::Height => rules.height.get().to_string(),
        Field::Land if draft.land().is_empty() => "none".into(),
        Field::Land => counted(draft.land().len(), "cell"),
        Field::Salvo => match rules.salvo {
            Some(shots) => counted(shots.get(), "shot"),
            None => "a shot for each ship".into(),
        },
        Field::Ship(ship) => {
            let shaped = if is_shaped(ship) { ", shaped" } else { "" };
            format!(
                "{} × {}{shaped}",
                or_one(rules.ships[ship].count),
                cells(ship)
            )
        }
        Field::Weapon(weapon) => {
            let uses = counted(or_one(rules.weapons[weapon].uses), "use");
            format!("{}, {uses}", option(Field::Kind(weapon), draft))
        }
        Field::ShipName(ship) => rules.ships[ship].name.clone(),
        Field::Length(ship) if is_shaped(ship) => "no".into(),
        Field::Length(ship) => cells(ship),
        Field::Shape(ship) if is_shaped(ship) => cells(ship),
        Field::Count(ship) => or_one(rules.ships[ship].count).to_string(),
        Field::WeaponName(weapon) => rules.weapons[weapon].name.clone(),
        Field::Pattern(weapon) => counted(draft.pattern_cells(weapon).len(), "cell"),
        Field::Uses(weapon) => or_one(rules.weapons[weapon].uses).to_string(),
        Field::TiedTo(weapon) => rules.weapons[weapon]
            .ship
            .clone()
            .unwrap_or("no ship".into()),
        _ => option(field, draft).into(),
    }
}

/// The value of a field that is one of a few.
fn option(field: Field, draft: &Draft) -> &'static str {
    let rules = &draft.rules;
    match field {
        Field::Touching if rules.touching => "may touch",
        Field::Touching => "never touch",
        Field::Turn => match rules.turn {
            Turn::Single => "one shot",
            Turn::Again => "shots until a miss",
            Turn::Salvo => "a salvo",
        },
        Field::Report => match rules.report {
            Reporting::Cell => "told only that",
            Reporting::Ship => "told which ship",
            Reporting::Totals => "told only totals",
        },
        Field::Sinking => match rules.sinking() {
            Sinking::Outline => "wreck is shown",
            Sinking::Name => "told which ship",
            Sinking::Silent => "told nothing",
        },
        Field::Kind(weapon) => match rules.weapons[weapon].kind {
            KindName::Strike => "bomb",
            KindName::Sonar => "sonar",
            KindName::Torpedo => "torpedo",
        },
        _ => "",
    }
}
