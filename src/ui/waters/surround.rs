//! What stands round and over a board's cells: its title, its coordinates and a banner.

use super::{ShipLook, Viewport, Waters};
use crate::game::{Coord, Letters};
use crate::language::say;
use crate::preferences::Role;
use crate::ui::canvas::{Canvas, Focus, below, fitting, leftmost, top};
use crate::ui::layout::{Scale, Trim};
use crate::ui::widgets::heat_scale::{self, LEGEND_WIDTH};
use ratatui::layout::{Constraint, Layout, Margin, Position, Rect};
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

/// Where the cells begin, inside a board's trim and its coordinates.
pub(super) fn first_cell(outer: Rect, trim: Trim) -> Position {
    match trim {
        Trim::Framed => Position::new(outer.x + 4, outer.y + 2),
        Trim::Open => Position::new(outer.x + 2, outer.y + 2),
    }
}

impl Waters<'_> {
    /// Draws the banner along the edge that is further from the wreck, so that the
    /// sinking stays in view.
    pub(super) fn draw_banner(&self, canvas: &mut Canvas, view: Viewport) {
        let Some((text, shot)) = &self.banner else {
            return;
        };
        let area = view.area;
        let rows = if area.height >= 16 { 3 } else { 1 };
        let wreck = self
            .ships
            .iter()
            .find(|shown| shown.place.contains(self.focus));
        let (first, last) = wreck.map_or((self.focus, self.focus), |shown| {
            (shown.place.corner(), shown.place.far_corner())
        });
        let room_above = view.rect(first).map_or(0, |rect| rect.y - area.y);
        let room_below = view
            .rect(last)
            .map_or(0, |rect| area.bottom() - rect.bottom());
        let y = if room_below > room_above {
            area.bottom().saturating_sub(rows)
        } else {
            area.y
        };
        let band = Rect {
            y,
            height: rows,
            ..area
        };
        canvas.clear(band);
        let style = if shot.is_fired() {
            canvas.palette.patch(Role::Flame, Role::Hit)
        } else {
            canvas.palette.fg(Role::Good).reversed()
        };
        canvas.buffer.set_style(band, style.bold());
        let without_the_ship = (!shot.sunk().is_empty()).then_some(say!("screen-move-sunk"));
        let wordings = [text, without_the_ship.unwrap_or(text)].map(str::to_uppercase);
        canvas.line(
            below(band, rows / 2),
            Line::from(fitting(wordings, band.width)).centered(),
        );
    }

    /// The title with its details, or else as much of them as fits in `width`.
    pub(super) fn fitting_title(&self, width: u16) -> String {
        let details = self.details.join(" · ");
        if details.is_empty() {
            return self.title.clone();
        }
        fitting([format!("{} · {details}", self.title), details], width)
    }

    /// Draws an arrow on each side of a board that has more beyond it.
    pub(super) fn draw_scroll_arrows(
        &self,
        canvas: &mut Canvas,
        view: Viewport,
        outer: Rect,
        scale: Scale,
    ) {
        let size = self.marks.size();
        let last_row = view.first.row() + usize::from(scale.rows);
        let last_column = view.first.column() + usize::from(scale.columns);
        let letters = view.area.x - 2;
        let middle = outer.y + outer.height / 2;
        let (left, right, bottom) = match scale.trim {
            Trim::Framed => (outer.x, outer.right() - 1, (letters, outer.bottom() - 1)),
            Trim::Open => (
                letters + 1,
                outer.right(),
                (letters + 1, outer.bottom() - 1),
            ),
        };
        let arrows = [
            (view.first.row() > 0, (letters, view.area.y - 1), '▲'),
            (last_row < size.height(), bottom, '▼'),
            (view.first.column() > 0, (left, middle), '◀'),
            (last_column < size.width(), (right, middle), '▶'),
        ];
        for (_, at, arrow) in arrows.into_iter().filter(|(is_more, ..)| *is_more) {
            canvas.put(at, arrow, canvas.palette.fg(Role::Accent).bold());
        }
    }

    /// Draws the title, the legend and any border.
    pub(super) fn draw_trim(&self, canvas: &mut Canvas, outer: Rect, trim: Trim) {
        let beside_legend = outer.width.saturating_sub(2 + LEGEND_WIDTH);
        let has_room_for_legend = trim == Trim::Framed
            || (self.title_width >= outer.width
                && self.fitting_title(beside_legend).width() <= beside_legend.into());
        let legend = self.legend(canvas.palette).filter(|_| has_room_for_legend);
        let legend_row = match trim {
            Trim::Framed => {
                let focus = if self.is_active {
                    Focus::Active
                } else {
                    Focus::Inactive
                };
                canvas.frame(outer, &self.fitting_title(outer.width - 4), focus);
                let border = below(outer, outer.height - 1).inner(Margin::new(1, 0));
                border.centered_horizontally(Constraint::Length(LEGEND_WIDTH))
            }
            Trim::Open => {
                let legend_width = if legend.is_some() { LEGEND_WIDTH } else { 0 };
                let [_, title_row, legend_row] = Layout::horizontal([
                    Constraint::Length(2),
                    Constraint::Fill(1),
                    Constraint::Length(legend_width),
                ])
                .areas(top(outer, 1));
                let title = self.fitting_title(title_row.width.min(self.title_width));
                let role = if self.has_last_ship && self.marks_latest {
                    Role::Bad
                } else if self.is_active {
                    Role::Accent
                } else {
                    Role::Text
                };
                canvas.line(
                    leftmost(title_row, self.title_width),
                    canvas.styled(role, title).bold(),
                );
                legend_row
            }
        };
        if let Some((least, greatest)) = legend {
            heat_scale::draw_legend(canvas, legend_row, &least, &greatest);
        }
    }

    /// The cursor's row and column light up, as do those of a ship in hand.
    pub(super) fn draw_coordinates(&self, canvas: &mut Canvas, view: Viewport) {
        let held = self
            .ships
            .iter()
            .filter(|shown| matches!(shown.look, ShipLook::Held | ShipLook::Refused));
        let lit: Vec<Coord> = held
            .flat_map(|shown| shown.place.cells())
            .chain(self.cursor)
            .collect();
        let label = |canvas: &mut Canvas, area: Rect, text: String, is_lit: bool| {
            let text = if is_lit {
                canvas.styled(Role::Accent, text).bold()
            } else {
                canvas.styled(Role::Dim, text)
            };
            canvas.line(area, text);
        };
        for (at, (x, y)) in self
            .marks
            .size()
            .coords()
            .filter_map(|at| Some((at, view.middle(at)?)))
        {
            if at.row() == view.first.row() {
                let text = Letters::column_label(at.column());
                let area = Rect::new(
                    x - u16::from(text.len() > 1 && view.cell.height == 1),
                    view.area.y - 1,
                    2,
                    1,
                );
                label(
                    canvas,
                    area,
                    text,
                    lit.iter().any(|lit| lit.column() == at.column()),
                );
            }
            if at.column() == view.first.column() {
                label(
                    canvas,
                    Rect::new(view.area.x - 2, y, 2, 1),
                    Letters::row_label(at.row()),
                    lit.iter().any(|lit| lit.row() == at.row()),
                );
            }
        }
    }
}
