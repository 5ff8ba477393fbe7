//! Rows to choose from, or whose values can be changed.

use super::button::Button;
use crate::app::row_id::RowId;
use crate::preferences::Command;

#[derive(Clone, Debug, Default)]
pub struct List {
    pub title: String,
    pub rows: Vec<Row>,
    /// `None` while the selection is in another list.
    pub selected: Option<usize>,
    pub if_empty: &'static str,
    /// Whether the page shows something of the selected row, which a finger must see before it chooses.
    pub has_previews: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Row {
    pub id: RowId,
    /// The heading of the group of rows that this one is in.
    pub group: Option<&'static str>,
    pub label: String,
    pub value: String,
    /// Every value in the order of its steps, where there is a list of them.
    pub values: Vec<String>,
    pub description: String,
    /// The number that people know the row by elsewhere. Without one, it goes by its place.
    pub number: Option<usize>,
    pub control: Control,
    /// Whether the row is what the page is chiefly for.
    pub is_main: bool,
}

/// How a row is used.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Control {
    #[default]
    Button,
    /// The row's value is text, which choosing the row asks for.
    Field,
    /// Left and right step through its values.
    Steps,
    /// A button with a second one at its right, which has this label.
    ButtonAndMore(&'static str),
}

impl Row {
    pub fn described(label: &str, description: &str) -> Self {
        Self {
            label: label.into(),
            description: description.into(),
            ..Self::default()
        }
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
        let mut buttons = vec![Button::moving_up_and_down(), Button::choose()];
        match self.selected_row().map(|row| row.control) {
            Some(Control::Steps) => buttons.push(Button::change()),
            Some(Control::ButtonAndMore(label)) => {
                buttons.push(Button::at_cursor(Command::Right, label))
            }
            Some(Control::Button | Control::Field) | None => {}
        }
        buttons
    }
}
