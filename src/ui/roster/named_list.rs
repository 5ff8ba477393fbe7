//! A fleet as a list: each class by its name, with its length and its damage.

use super::{Class, silhouettes};
use crate::game::Mark;
use crate::preferences::Role;
use crate::ui::art::ship_art::small_shape;
use crate::ui::canvas::{Canvas, StyledText, below, indented, leftmost};
use crate::ui::waters::symbol;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

const COLUMN_GAP: u16 = 2;

/// How a class of straight ships shows its damage.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Damage {
    Silhouettes,
    SpacedBlocks,
    Blocks,
    /// A ship is shown in the colour of its length alone.
    Figure,
}

impl Damage {
    pub const BEST_FIRST: [Self; 4] = [
        Self::Silhouettes,
        Self::SpacedBlocks,
        Self::Blocks,
        Self::Figure,
    ];
}

pub(super) struct NamedList<'a> {
    pub classes: &'a [Class<'a>],
    pub columns: u16,
    pub damage: Damage,
    /// Whether every ship is drawn as its shape, even the straight ones.
    pub has_shapes: bool,
}

impl NamedList<'_> {
    pub fn fits(&self, canvas: &Canvas, area: Rect) -> bool {
        let width = usize::from(self.column_width(area));
        let fits = |class: &Class| class.name.width() + self.state_width(canvas, class) < width;
        let can_be_shown = self.damage != Damage::Silhouettes || canvas.paints_boards();
        can_be_shown && self.classes.iter().all(fits) && self.rows(canvas) <= area.height
    }

    /// Draws the list, and gives the part of `area` that is left.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Rect {
        let width = self.column_width(area);
        let names = self
            .classes
            .iter()
            .map(|class| class.name.width())
            .max()
            .unwrap_or(0) as u16;
        for (index, classes) in (0..).zip(self.by_column()) {
            let mut column = leftmost(indented(area, index * (width + COLUMN_GAP)), width);
            for class in classes {
                let name = class.name;
                let name = match class.afloat() {
                    0 => canvas.styled(Role::Dim, name),
                    _ if class.is_nearly_sunk() => canvas.styled(Role::Bad, name).bold(),
                    _ => canvas.styled(Role::Text, name),
                };
                canvas.line(column, name);
                // The states line up, but for one that needs the room of a longer name.
                let state_width = self.state_width(canvas, class) as u16;
                let indent = (names + 1).min(width - state_width);
                for line in self.state(canvas, class) {
                    canvas.line(indented(column, indent), line);
                    column = below(column, 1);
                }
            }
        }
        below(area, self.rows(canvas))
    }

    fn column_width(&self, area: Rect) -> u16 {
        ((area.width + COLUMN_GAP) / self.columns).saturating_sub(COLUMN_GAP)
    }

    fn by_column(&self) -> impl Iterator<Item = &[Class<'_>]> {
        self.classes
            .chunks(self.classes.len().div_ceil(self.columns.into()))
    }

    pub fn rows(&self, canvas: &Canvas) -> u16 {
        let rows_of = |classes: &[Class]| {
            classes
                .iter()
                .map(|class| self.state(canvas, class).len())
                .sum::<usize>()
        };
        self.by_column().map(rows_of).max().unwrap_or(0) as u16
    }

    fn state_width(&self, canvas: &Canvas, class: &Class) -> usize {
        self.state(canvas, class)
            .iter()
            .map(Line::width)
            .max()
            .unwrap_or(0)
    }

    /// What stands beside a class's name.
    fn state(&self, canvas: &Canvas, class: &Class) -> Vec<Line<'static>> {
        if self.has_shapes {
            return shape_lines(canvas, class);
        }
        let picture = match self.damage {
            Damage::Silhouettes => silhouettes::one_row_pictures(canvas.palette, class),
            Damage::SpacedBlocks => blocks(canvas, class, " "),
            Damage::Blocks => blocks(canvas, class, ""),
            Damage::Figure => return vec![figure(canvas, class).into()],
        };
        let mut line = Line::from(canvas.styled(Role::Dim, format!("{} ", class.ship.length())));
        line.extend(picture);
        vec![line]
    }
}

fn shape_lines(canvas: &Canvas, class: &Class) -> Vec<Line<'static>> {
    if class.afloat() == 0 {
        return vec![figure(canvas, class).into()];
    }
    let role = if class.is_burning() {
        Role::Bad
    } else {
        Role::Ship
    };
    let rows = small_shape(canvas.palette, class.ship.shape());
    let mut lines: Vec<Line> = rows
        .into_iter()
        .map(|row| canvas.styled(role, row).into())
        .collect();
    if class.afloat() > 1 {
        lines[0].push_span(canvas.styled(Role::Dim, format!(" ×{}", class.afloat())));
    }
    lines
}

fn figure(canvas: &Canvas, class: &Class) -> StyledText<'static> {
    let role = if class.is_burning() {
        Role::Bad
    } else {
        Role::Dim
    };
    let length = class.ship.length();
    match class.afloat() {
        0 => canvas.styled(Role::Bad, symbol(Mark::Sunk, canvas.palette).to_string()),
        _ if class.ships.len() == 1 => canvas.styled(role, length.to_string()),
        afloat => canvas.styled(role, format!("{afloat}×{length}")),
    }
}

fn blocks(canvas: &Canvas, class: &Class, gap: &str) -> Line<'static> {
    let block = |&mark: &Mark| match mark {
        Mark::Unknown => canvas.styled(Role::Text, format!("■{gap}")),
        _ => canvas
            .styled(Role::Bad, format!("{}{gap}", symbol(mark, canvas.palette)))
            .bold(),
    };
    let ships: Vec<Vec<StyledText>> = class
        .ships
        .iter()
        .map(|ship| ship.iter().map(block).collect())
        .collect();
    ships.join(&StyledText::raw(" ")).into()
}
