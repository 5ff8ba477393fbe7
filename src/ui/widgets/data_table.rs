//! A page's table: in columns where there is room, and otherwise with its cells at the two edges.

use super::list::ListWidget;
use crate::app::Target;
use crate::app::page::{Column, ColumnWidth, DataTable, Text, WhenNarrow};
use crate::preferences::Role;
use crate::text::joined;
use crate::ui::canvas::{Canvas, StyledText, below, rows_for};
use crate::ui::layout::USUAL_WINDOW;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

/// In less width than this, the columns that may go are left out.
pub const FULL_WIDTH: u16 = 34;

/// Whether the table has several columns that share its width, and so wants the whole window.
pub fn is_wide(table: &DataTable) -> bool {
    table
        .columns
        .iter()
        .filter(|column| column.is_wide())
        .count()
        > 1
}

/// The rows of the window that each row of the table takes.
pub fn pitch(canvas: &Canvas, table: &DataTable) -> u16 {
    1 + u16::from(is_wide(table) && canvas.area().width < USUAL_WINDOW.width)
}

pub fn draw(canvas: &mut Canvas, mut area: Rect, table: &DataTable) {
    if table.row_count == 0 {
        return canvas.placeholder(area, table.if_empty);
    }
    if let Some(note) = table.note {
        let rows = rows_for(note, area.width);
        if usize::from(area.height) > table.row_count + usize::from(rows) + 1 {
            canvas.paragraph(below(area, area.height - rows), Role::Dim, note);
            area.height -= rows;
        }
    }
    let pitch = pitch(canvas, table);
    let is_in_columns = is_wide(table) && pitch == 1;
    let headings: Vec<Text> = table
        .columns
        .iter()
        .map(|it| Text::dim(it.heading))
        .collect();
    if is_in_columns {
        draw_in_columns(canvas, area, &table.columns, &headings);
        area = below(area, 1);
    } else if !is_wide(table) {
        area = draw_headings_at_the_right(canvas, area, &table.columns);
    }
    let widget = ListWidget {
        pitch,
        entry_rows: pitch,
        ..ListWidget::new(area, table.row_count, table.selected)
    };
    let target_of = |index: usize| Target::Row(table.row(index).id);
    widget.draw(canvas, target_of, |canvas, area, index| {
        let cells = table.row(index).cells;
        if is_in_columns {
            draw_in_columns(canvas, area, &table.columns, &cells);
        } else {
            draw_at_the_edges(canvas, area, table, &cells);
            draw_second_line(canvas, below(area, 1), &table.columns, &cells);
        }
    });
}

fn draw_in_columns(canvas: &mut Canvas, row: Rect, columns: &[Column], cells: &[Text]) {
    let widths = columns.iter().map(|column| match column.width {
        ColumnWidth::Characters(width) => {
            Constraint::Length(width.max(column.heading.width() as u16))
        }
        ColumnWidth::Share(share) => Constraint::Fill(share),
    });
    let areas = Layout::horizontal(widths).spacing(1).split(row);
    for (&area, cell) in areas.iter().zip(cells) {
        canvas.line(
            area,
            StyledText::styled(cell.shortest(), canvas.style_of(cell)),
        );
    }
}

fn is_shown(column: &Column, width: u16) -> bool {
    match column.when_narrow {
        WhenNarrow::Stays => true,
        WhenNarrow::Goes => width >= FULL_WIDTH,
        WhenNarrow::MovesUnder => false,
    }
}

/// Gives the part of `area` that is left.
fn draw_headings_at_the_right(canvas: &mut Canvas, area: Rect, columns: &[Column]) -> Rect {
    let headed = columns
        .iter()
        .filter(|it| !it.heading.is_empty() && is_shown(it, area.width));
    let headings = joined(headed.map(|it| it.heading), "  ");
    if headings.is_empty() {
        return area;
    }
    canvas.line(
        area,
        canvas.styled(Role::Dim, headings).into_right_aligned_line(),
    );
    below(area, 1)
}

/// The cells up to the row's label stand at the left, and the rest at the right. A long label
/// takes the room of the first column that may go.
fn draw_at_the_edges(canvas: &mut Canvas, row: Rect, table: &DataTable, cells: &[Text]) {
    let columns = &table.columns;
    let line_of = |indices: &[usize]| -> Line {
        let spans = indices.iter().enumerate().map(|(place, &index)| {
            let text = cells[index].shortest();
            let padding = match columns[index].width {
                ColumnWidth::Characters(width) => usize::from(width).saturating_sub(text.width()),
                ColumnWidth::Share(_) => 0,
            };
            let spaces = " ".repeat(padding + usize::from(place > 0));
            StyledText::styled(spaces + text, canvas.style_of(&cells[index]))
        });
        spans.collect()
    };
    let shown = (0..columns.len()).filter(|&index| is_shown(&columns[index], row.width));
    let (left, mut right): (Vec<usize>, Vec<usize>) =
        shown.partition(|&index| index <= table.label_column());
    let label = line_of(&left);
    let may_go = right
        .iter()
        .position(|&index| columns[index].when_narrow == WhenNarrow::Goes);
    if let Some(place) =
        may_go.filter(|_| label.width() + line_of(&right).width() >= row.width.into())
    {
        right.remove(place);
    }
    let value = line_of(&right);
    canvas.pair(row, label, value);
}

/// The first of the cells that have moved under stands at the right.
fn draw_second_line(canvas: &mut Canvas, row: Rect, columns: &[Column], cells: &[Text]) {
    let moved = columns
        .iter()
        .zip(cells)
        .filter(|(column, _)| column.when_narrow == WhenNarrow::MovesUnder);
    let mut texts = moved.map(|(_, cell)| cell.full.as_str());
    if let Some(first) = texts.next() {
        canvas.pair(
            row,
            canvas.styled(Role::Dim, joined(texts, ", ")),
            canvas.styled(Role::Dim, first),
        );
    }
}
