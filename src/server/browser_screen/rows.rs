//! A page's lists and tables, as a browser is sent them.

use crate::app::page::{Column, ColumnWidth, Control, DataTable, List, RowId, Text, WhenNarrow};
use crate::text::with_commas;
use crate::ui::figures::SeaChart;
use serde::Serialize;
use std::ops::Range;

#[derive(PartialEq, Serialize)]
pub struct SentList {
    title: String,
    rows: Vec<SentRow>,
    if_empty: &'static str,
    /// The chart on which the rows are places.
    chart: Option<SeaChart>,
}

#[derive(PartialEq, Serialize)]
struct SentRow {
    id: RowId,
    group: Option<&'static str>,
    label: String,
    value: String,
    description: String,
    is_selected: bool,
    is_main: bool,
    opens_field: bool,
    has_arrows: bool,
    /// The label of a second button, which takes a step forward.
    more: Option<&'static str>,
}

impl SentList {
    pub fn new(list: &List, chart: Option<SeaChart>) -> Self {
        let rows = list.rows.iter().enumerate().map(|(index, row)| SentRow {
            id: row.id,
            group: row.group,
            label: row.label.clone(),
            value: row.value.clone(),
            // A preview has the description of the row that is selected.
            description: match list.has_previews {
                true => String::new(),
                false => row.description.clone(),
            },
            is_selected: list.selected == Some(index),
            is_main: row.is_main,
            opens_field: row.control == Control::Field,
            // Choosing a row takes a step too, which is all that one with two values needs.
            has_arrows: row.control == Control::Steps && row.values.len() != 2,
            more: match row.control {
                Control::ButtonAndMore(label) => Some(label),
                Control::Button | Control::Field | Control::Steps => None,
            },
        });
        Self {
            title: list.title.clone(),
            rows: rows.collect(),
            if_empty: list.if_empty,
            chart,
        }
    }
}

/// The rows of a long table that are sent. It follows the scrolling, and the selection when that moves.
#[derive(Default)]
pub struct TableWindow {
    first: usize,
    selected: Option<usize>,
}

impl TableWindow {
    const ROWS: usize = 150;

    pub fn move_to(&mut self, first: usize) {
        self.first = first;
    }

    fn rows_of(&mut self, table: &DataTable) -> Range<usize> {
        if table.row_count <= Self::ROWS {
            return 0..table.row_count;
        }
        let has_moved = std::mem::replace(&mut self.selected, table.selected) != table.selected;
        if let Some(selected) = table.selected.filter(|_| has_moved)
            && !(self.first..self.first.saturating_add(Self::ROWS)).contains(&selected)
        {
            self.first = selected.saturating_sub(Self::ROWS / 2);
        }
        self.first = self.first.min(table.row_count - Self::ROWS);
        self.first..self.first + Self::ROWS
    }
}

#[derive(PartialEq, Serialize)]
pub struct SentTable {
    title: String,
    columns: Vec<SentColumn>,
    /// The place in the whole table of the first row that is sent.
    first: usize,
    row_count: usize,
    rows: Vec<SentTableRow>,
    has_choices: bool,
    if_empty: &'static str,
    note: Option<&'static str>,
}

#[derive(PartialEq, Serialize)]
struct SentColumn {
    heading: &'static str,
    /// Its share of the spare width, which is 0 for a column that is only as wide as its text.
    share: u16,
    /// The most characters in any of its cells.
    characters: usize,
}

#[derive(PartialEq, Serialize)]
struct SentTableRow {
    id: RowId,
    /// The whole row in words that need no headings, its label first.
    words: String,
    cells: Vec<Text>,
    /// A second line, with what the columns have no room for.
    under: String,
    is_selected: bool,
}

impl SentTable {
    pub fn new(table: &DataTable, window: &mut TableWindow, is_narrow: bool) -> Self {
        let stays = |column: &Column| !is_narrow || column.when_narrow == WhenNarrow::Stays;
        let range = window.rows_of(table);
        let row = |index: usize| {
            let whole = table.list_row(index);
            let mut cells: Vec<Text> = Vec::new();
            let mut under: Vec<String> = Vec::new();
            for (column, cell) in table.columns.iter().zip(table.row(index).cells) {
                if stays(column) {
                    cells.push(Text::new(cell.tone, cell.shortest().trim()));
                } else if !cell.full.is_empty() {
                    under.push(cell.full);
                }
            }
            let is_selected = table.selected == Some(index);
            under.extend(Some(whole.description).filter(|it| is_selected && !it.is_empty()));
            SentTableRow {
                id: whole.id,
                words: with_commas([whole.label, whole.value]),
                cells,
                under: with_commas(under),
                is_selected,
            }
        };
        let rows: Vec<SentTableRow> = range.clone().map(row).collect();
        let column = |(index, column): (usize, &Column)| {
            let texts = rows.iter().map(|row| row.cells[index].full.as_str());
            let lengths = texts.chain([column.heading]).map(|it| it.chars().count());
            SentColumn {
                heading: column.heading,
                share: match column.width {
                    ColumnWidth::Share(share) => share,
                    ColumnWidth::Characters(_) => 0,
                },
                characters: lengths.max().unwrap_or(0),
            }
        };
        let columns = table.columns.iter().filter(|it| stays(it));
        Self {
            title: table.title.clone(),
            columns: columns.enumerate().map(column).collect(),
            first: range.start,
            row_count: table.row_count,
            rows,
            has_choices: table.has_choices,
            if_empty: table.if_empty,
            note: table.note,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::page::TableRow;

    #[test]
    fn a_long_table_is_sent_round_its_selection_until_it_is_scrolled() {
        let selecting = |row: usize| {
            let blank = |index: usize| TableRow::new(RowId::of(index), Vec::new());
            DataTable::new(&[], 1000, blank).selecting(Some(row))
        };
        let mut window = TableWindow::default();
        assert_eq!(window.rows_of(&selecting(0)), 0..150);
        window.move_to(300);
        assert_eq!(window.rows_of(&selecting(0)), 300..450);
        assert_eq!(window.rows_of(&selecting(999)), 850..1000);
        window.move_to(usize::MAX);
        assert_eq!(window.rows_of(&selecting(1)), 0..150);
    }
}
