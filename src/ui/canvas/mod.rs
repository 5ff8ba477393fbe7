//! The frame being drawn, with the ways of writing on it that every screen uses. None of them can
//! write outside the frame.

pub mod hotspots;
pub mod overflow;
pub mod pixels;
mod scrolling;
mod text;
pub mod window;

pub use crate::text::wrapped;

#[cfg(test)]
use super::tests::transcript::Transcript;
use crate::app::App;
use crate::preferences::{Bindings, Role};
use crate::ui::palette::{Palette, mix};
use hotspots::Hotspots;
use overflow::Overflow;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Margin, Position, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use std::borrow::Cow;
use std::time::Duration;
use unicode_width::UnicodeWidthStr;
use window::over_footer;

/// Text in one style. Ratatui calls it a span, which in this crate is a run of cells.
pub type StyledText<'a> = ratatui::text::Span<'a>;

/// Columns and rows of characters. In this crate a `Size` is that of a board.
pub type ScreenSize = ratatui::layout::Size;

/// Whether a box is the one in play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Active,
    Inactive,
}

/// Where the terminal's own cursor rests. Braille displays and magnifiers follow it even when it
/// is hidden, so it is always on the focus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RealCursor {
    Hidden(Position),
    Shown(Position),
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub palette: &'a Palette,
    app: &'a App,
    pub keys: &'a Bindings,
    /// Whether boards keep to one row a cell, however large the window.
    pub is_compact: bool,
    /// The time since launch, which animations are a function of.
    pub now: Duration,
    pub scrolled: u16,
    pub overflow: Option<Overflow>,
    /// Whether a board has cells out of view, which only its cursor can bring in.
    pub has_hidden_cells: bool,
    pub hotspots: Hotspots,
    pub cursor: RealCursor,
    #[cfg(test)]
    pub transcript: Transcript,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, palette: &'a Palette, app: &'a App) -> Self {
        // The buffer is reset in one pass, as this is done for every cell of every frame.
        for cell in &mut buffer.content {
            cell.reset();
            cell.fg = palette[Role::Text];
            cell.bg = palette[Role::Background];
        }
        let settings = &app.preferences().settings;
        Self {
            buffer,
            palette,
            app,
            keys: &settings.keys,
            is_compact: settings.compact,
            now: app.now(),
            scrolled: app.scrolled(),
            overflow: None,
            has_hidden_cells: false,
            hotspots: Hotspots::default(),
            cursor: RealCursor::Hidden(Position::ORIGIN),
            #[cfg(test)]
            transcript: Transcript::default(),
        }
    }

    /// A blank canvas like this one, on another buffer.
    pub fn on<'b>(&self, buffer: &'b mut Buffer) -> Canvas<'b>
    where
        'a: 'b,
    {
        Canvas::new(buffer, self.palette, self.app)
    }

    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// Whether boards are painted wherever they fit.
    pub fn paints_boards(&self) -> bool {
        self.palette.paints() && !self.is_compact
    }

    pub fn styled<'t>(&self, role: Role, text: impl Into<Cow<'t, str>>) -> StyledText<'t> {
        StyledText::styled(text, self.palette.fg(role))
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area()), self.buffer);
    }

    /// Writes on the first row of `area`; a line that is too long ends in an ellipsis.
    pub fn line<'t>(&mut self, area: Rect, line: impl Into<Line<'t>>) {
        let line = line.into();
        let area = Rect {
            height: area.height.min(1),
            ..area
        };
        #[cfg(test)]
        self.transcript.add(area, &line);
        if line.width() <= area.width.into() || area.is_empty() {
            return self.render(line, area);
        }
        self.render(
            line.left_aligned(),
            Rect {
                width: area.width - 1,
                ..area
            },
        );
        self.put((area.right() - 1, area.y), '…', Style::new());
    }

    /// Writes wrapped text from the top of `area`, and gives the part of it that is left.
    pub fn paragraph(&mut self, area: Rect, role: Role, text: &str) -> Rect {
        let lines = wrapped(text, area.width);
        let rest = below(area, lines.len() as u16);
        for (index, line) in (0..).zip(lines) {
            self.line(below(area, index), self.styled(role, line));
        }
        rest
    }

    #[inline]
    pub fn put(&mut self, at: impl Into<Position>, symbol: char, style: Style) {
        if let Some(cell) = self.buffer.cell_mut(at.into()) {
            cell.set_char(symbol).set_style(style);
        }
    }

    pub fn clear(&mut self, area: Rect) {
        let area = area.intersection(self.area());
        // Half of a wide character would spill into what is drawn here.
        for y in area.top()..area.bottom() {
            if area.x > 0
                && let Some(cell) = self.buffer.cell_mut((area.x - 1, y))
                && cell.symbol().width() > 1
            {
                cell.set_char(' ');
            }
        }
        self.render(Clear, area);
        self.buffer.set_style(
            area,
            self.palette
                .fg(Role::Text)
                .bg(self.palette[Role::Background]),
        );
    }

    /// Draws a titled border, heavy if the box is the one in play, and gives its inside.
    pub fn frame(&mut self, area: Rect, title: &str, focus: Focus) -> Rect {
        let (lines, border, ink) = match focus {
            Focus::Active => (BorderType::Thick, Role::Accent, Role::Accent),
            Focus::Inactive => (BorderType::Rounded, Role::Border, Role::Text),
        };
        self.render(
            Block::bordered()
                .border_type(lines)
                .border_style(self.palette.fg(border)),
            area,
        );
        if !title.is_empty() {
            self.line(
                area.inner(Margin::new(1, 0)),
                self.styled(ink, format!(" {title} ")).bold(),
            );
        }
        area.inner(Margin::new(1, 1))
    }

    /// Draws a frame that hides what is behind it, and gives its inside less a space at each side.
    pub fn panel(&mut self, area: Rect, title: &str, focus: Focus) -> Rect {
        self.clear(area);
        self.frame(area, title, focus).inner(Margin::new(1, 0))
    }

    /// A panel in the middle of the window. What is behind it fades, so as not to compete with it.
    pub fn dialog(&mut self, title: &str, size: ScreenSize) -> Rect {
        if self.palette.shades() {
            let night = self.palette[Role::Background];
            for cell in &mut self.buffer.content {
                cell.fg = mix(cell.fg, night, 0.6);
                cell.bg = mix(cell.bg, night, 0.6);
            }
        }
        #[cfg(test)]
        {
            self.transcript = Transcript::default();
        }
        let above_footer = over_footer(self.area());
        let area = above_footer.centered(
            Constraint::Length(size.width),
            Constraint::Length(size.height),
        );
        let inside = self.panel(area, title, Focus::Active);
        self.cursor = RealCursor::Hidden(inside.as_position());
        inside
    }

    /// Says in the middle of `area` why it is empty.
    pub fn placeholder(&mut self, area: Rect, text: &str) {
        let rows = wrapped(text, area.width).len() as u16;
        let middle = below(area, (area.height + 1).saturating_sub(rows) / 2);
        self.centred_paragraph(middle, self.palette.fg(Role::Dim), text);
    }

    /// Writes as [`Self::paragraph`] does, with each line in the middle.
    pub fn centred_paragraph(&mut self, mut area: Rect, style: Style, text: &str) -> Rect {
        for line in wrapped(text, area.width) {
            self.line(area, StyledText::styled(line, style).into_centered_line());
            area = below(area, 1);
        }
        area
    }

    /// Writes a label at the left and a value at the right. The label is cut if both do not fit.
    pub fn pair<'t>(&mut self, row: Rect, label: impl Into<Line<'t>>, value: impl Into<Line<'t>>) {
        let label: Line = label.into();
        let value: Line = value.into();
        let width = (value.width() as u16).min(
            row.width
                .saturating_sub((label.width() as u16 + 1).min(row.width / 3)),
        );
        self.line(
            Rect {
                width: (row.width - width).saturating_sub(u16::from(width > 0)),
                ..row
            },
            label,
        );
        self.line(
            Rect {
                x: row.right() - width,
                width,
                ..row
            },
            value,
        );
    }
}

/// `area` without its first `rows` rows.
pub fn below(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect {
        y: area.y + rows,
        height: area.height - rows,
        ..area
    }
}

/// The first `rows` rows of `area`.
pub fn top(area: Rect, rows: u16) -> Rect {
    Rect {
        height: rows.min(area.height),
        ..area
    }
}

/// `area` without its first `columns` columns.
pub fn indented(area: Rect, columns: u16) -> Rect {
    let columns = columns.min(area.width);
    Rect {
        x: area.x + columns,
        width: area.width - columns,
        ..area
    }
}

/// The first `columns` columns of `area`.
pub fn leftmost(area: Rect, columns: u16) -> Rect {
    Rect {
        width: columns.min(area.width),
        ..area
    }
}

/// The rows that `text` takes when it is wrapped to `width`.
pub fn rows_for(text: &str, width: u16) -> u16 {
    wrapped(text, width).len() as u16
}

/// The first of `wordings` that is no wider than `width`, or else the last.
pub fn fitting<Text: AsRef<str>, const COUNT: usize>(
    wordings: [Text; COUNT],
    width: u16,
) -> String {
    let fits = wordings
        .iter()
        .find(|text| text.as_ref().width() <= width.into());
    fits.or(wordings.last())
        .map_or("", AsRef::as_ref)
        .to_owned()
}
