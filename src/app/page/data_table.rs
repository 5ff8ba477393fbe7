//! Rows of cells under the same columns.

use super::RowId;
use super::list::Row;
use super::text::Text;
use crate::text::with_commas;

pub struct DataTable<'a> {
    pub title: String,
    pub columns: Vec<Column>,
    pub row_count: usize,
    /// Rows are made as they are shown, as a logbook may have 100,000.
    make_row: Box<dyn Fn(usize) -> TableRow + 'a>,
    pub selected: Option<usize>,
    /// Whether choosing a row does anything.
    pub has_choices: bool,
    pub if_empty: &'static str,
    /// A note that stands under the rows, where there is room.
    pub note: Option<&'static str>,
}

pub struct TableRow {
    pub id: RowId,
    /// A cell's full wording needs no heading, and its shortest goes under one.
    pub cells: Vec<Text>,
    pub description: Option<String>,
    /// The number that people know the row by elsewhere. Without one, it goes by its place.
    pub number: Option<usize>,
}

impl TableRow {
    pub fn new(id: RowId, cells: Vec<Text>) -> Self {
        Self {
            id,
            cells,
            description: None,
            number: None,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Column {
    pub heading: &'static str,
    pub width: ColumnWidth,
    pub when_narrow: WhenNarrow,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ColumnWidth {
    /// The column has at least this many characters.
    Characters(u16),
    /// This share of the room that the other columns leave.
    Share(u16),
}

/// What becomes of a column where the table has too little room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhenNarrow {
    Stays,
    Goes,
    /// The column moves to a second line of its row.
    MovesUnder,
}

impl Column {
    pub const fn fixed(heading: &'static str, characters: u16) -> Self {
        Self {
            heading,
            width: ColumnWidth::Characters(characters),
            when_narrow: WhenNarrow::Stays,
        }
    }

    pub const fn wide(heading: &'static str, share: u16) -> Self {
        Self {
            heading,
            width: ColumnWidth::Share(share),
            when_narrow: WhenNarrow::Stays,
        }
    }

    pub const fn when_narrow(self, when_narrow: WhenNarrow) -> Self {
        Self {
            when_narrow,
            ..self
        }
    }

    pub fn is_wide(&self) -> bool {
        matches!(self.width, ColumnWidth::Share(_))
    }
}

impl<'a> DataTable<'a> {
    pub fn new(
        columns: &[Column],
        row_count: usize,
        make_row: impl Fn(usize) -> TableRow + 'a,
    ) -> Self {
        Self {
            title: String::new(),
            columns: columns.to_vec(),
            row_count,
            make_row: Box::new(make_row),
            selected: None,
            has_choices: false,
            if_empty: "",
            note: None,
        }
    }

    /// A table of labels and their values.
    pub fn of_figures(figures: Vec<(String, String)>) -> Self {
        const COLUMNS: &[Column] = &[Column::wide("", 1), Column::fixed("", 0)];
        Self::new(COLUMNS, figures.len(), move |index| {
            let (label, value) = &figures[index];
            TableRow::new(
                RowId::of(index),
                vec![Text::dim(label), Text::normal(value)],
            )
        })
    }

    pub fn titled(self, title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            ..self
        }
    }

    pub fn selecting(self, selected: Option<usize>) -> Self {
        let selected = selected.filter(|&index| index < self.row_count);
        Self { selected, ..self }
    }

    pub fn with_choices_if(self, has_choices: bool) -> Self {
        Self {
            has_choices,
            ..self
        }
    }

    pub fn or_if_empty(self, if_empty: &'static str) -> Self {
        Self { if_empty, ..self }
    }

    pub fn row(&self, index: usize) -> TableRow {
        (self.make_row)(index)
    }

    /// A row in the form of a list's: named by its label, with the other cells for its value.
    pub fn list_row(&self, index: usize) -> Row {
        let TableRow {
            id,
            mut cells,
            description,
            number,
        } = self.row(index);
        let label = cells.remove(self.label_column()).full;
        let others = cells
            .iter()
            .map(|cell| &cell.full)
            .filter(|it| !it.is_empty());
        Row {
            id,
            label,
            value: with_commas(others),
            description: description.unwrap_or_default(),
            number,
            ..Row::default()
        }
    }

    pub fn selected_row(&self) -> Option<TableRow> {
        Some(self.row(self.selected?))
    }

    /// The index of the column that names a row, which is the first wide one.
    pub fn label_column(&self) -> usize {
        self.columns.iter().position(Column::is_wide).unwrap_or(0)
    }
}
