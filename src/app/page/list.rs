//! Rows to choose from, or whose values can be changed.

use super::button::Button;
use crate::preferences::Command;
use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

#[derive(Clone, Debug, Default)]
pub struct List {
    pub title: String,
    pub rows: Vec<Row>,
    /// `None` while the selection is in another list.
    pub selected: Option<usize>,
    pub if_empty: &'static str,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub id: RowId,
    /// The heading of the group of rows that this one is in.
    pub group: Option<&'static str>,
    pub label: String,
    pub value: String,
    pub description: String,
    pub control: Control,
}

/// How a row is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Control {
    #[default]
    Button,
    /// Its value is text, which choosing the row asks for.
    Field,
    /// Left and right step through its values.
    Steps,
    /// A button with a second one at its right, which has this label.
    ButtonAndMore(&'static str),
}

/// Stands for what a row is about, so it stays the same while rows come and go round it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct RowId(u64);

impl RowId {
    pub fn of(subject: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        subject.hash(&mut hasher);
        Self(hasher.finish())
    }

    /// The id of an enum's variant. `key` tells apart rows of the same variant.
    pub fn of_variant<Entry>(entry: &Entry, key: impl Hash) -> Self {
        Self::of((
            std::any::type_name::<Entry>(),
            std::mem::discriminant(entry),
            key,
        ))
    }

    /// The same ids, but a repeat gets one of its own, as two former players need.
    pub fn distinct(ids: impl IntoIterator<Item = Self>) -> Vec<Self> {
        let mut taken: HashSet<Self> = HashSet::new();
        let unique = |mut id: Self| {
            while !taken.insert(id) {
                id = Self::of(id);
            }
            id
        };
        ids.into_iter().map(unique).collect()
    }
}

impl List {
    pub fn selected_row(&self) -> Option<&Row> {
        self.rows.get(self.selected?)
    }

    /// Moves the rows from `index` on into a list of their own, with the selection if it is there.
    pub fn split_off(&mut self, index: usize) -> Self {
        let selected = self.selected.take_if(|selected| *selected >= index);
        Self {
            rows: self.rows.split_off(index),
            selected: selected.map(|selected| selected - index),
            ..Self::default()
        }
    }

    /// The buttons that move the selection and use the selected row.
    pub fn buttons(&self) -> Vec<Button> {
        let mut buttons = vec![Button::MOVE, Button::CHOOSE];
        match self.selected_row().map(|row| row.control) {
            Some(Control::Steps) => buttons.push(Button::CHANGE),
            Some(Control::ButtonAndMore(label)) => {
                buttons.push(Button::at_cursor(Command::Right, label))
            }
            Some(Control::Button | Control::Field) | None => {}
        }
        buttons
    }
}
