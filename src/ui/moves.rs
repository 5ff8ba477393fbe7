//! The shots of a game as a numbered list, with a column for each side.

use super::canvas::{Canvas, below};
use super::hotspots::Hotspot;
use crate::game::{Battle, BySide, Outcome, Shot, Side};
use crate::preferences::Role;
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;

/// The width of a column that has room for a result in words.
const WORDY_COLUMN: u16 = 11;

pub struct MoveList<'a> {
    /// In the order fired.
    pub moves: Vec<ListedShot<'a>>,
    pub columns: Columns,
    pub names: BySide<String>,
    pub selection: Highlight,
}

/// The side of each column. The one that fired first is on the left.
pub struct Columns(Vec<Side>);

impl Columns {
    pub fn of(battle: &Battle) -> Self {
        let first = battle.first();
        Self(if battle.is_solo() {
            vec![first]
        } else {
            vec![first, first.other()]
        })
    }
}

pub struct ListedShot<'a> {
    pub side: Side,
    pub shot: &'a Shot,
    /// The review's sign for it.
    pub sign: Option<(&'static str, Role)>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    /// The list only follows the game.
    Newest,
    /// A click picks a move, and this one is picked.
    Picked(Option<usize>),
}

/// Indices of moves, side by side.
struct RoundRow {
    /// Only on the first row of a round.
    round: Option<usize>,
    moves: [Option<usize>; 2],
}

impl MoveList<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows();
        let rounds = rows.iter().filter(|row| row.round.is_some()).count();
        let number_width = rounds.to_string().len().max(2);
        let indent = number_width as u16 + 1 + u16::from(area.width > 2 * WORDY_COLUMN + 4);
        let column_width = area.width.saturating_sub(indent) / self.columns.0.len() as u16;
        let column = |row: Rect, column: u16| Rect {
            x: row.x + indent + column * column_width,
            width: column_width,
            ..row
        };
        for (index, &side) in (0..).zip(&self.columns.0) {
            let name = canvas.styled(Role::Accent, &self.names[side]).bold();
            canvas.line(column(area, index), name);
        }
        let list = below(area, 1);
        let shown = &rows[self.first_row_shown(&rows, list.height.into())..];
        for (area, row) in list.rows().zip(shown) {
            if let Some(round) = row.round {
                let number = format!("{round:>number_width$}");
                canvas.line(area, canvas.styled(Role::Dim, number));
            }
            for (index, entry) in (0..).zip(row.moves) {
                if let Some(entry) = entry {
                    self.draw_move(canvas, column(area, index), entry);
                }
            }
        }
    }

    /// A round is all that one side fires before the other's turn, and the answer to it.
    fn rows(&self) -> Vec<RoundRow> {
        if self.columns.0.len() == 1 {
            let alone = |index: usize| RoundRow {
                round: Some(index + 1),
                moves: [Some(index), None],
            };
            return (0..self.moves.len()).map(alone).collect();
        }
        let indices: Vec<usize> = (0..self.moves.len()).collect();
        let runs: Vec<&[usize]> = indices
            .chunk_by(|&one, &other| self.moves[one].side == self.moves[other].side)
            .collect();
        let mut rows: Vec<RoundRow> = Vec::new();
        for (round, pair) in (1..).zip(runs.chunks(2)) {
            let longest = pair.iter().map(|run| run.len()).max().unwrap_or(0);
            rows.extend((0..longest).map(|line| RoundRow {
                round: (line == 0).then_some(round),
                moves: [0, 1].map(|column| pair.get(column)?.get(line).copied()),
            }));
        }
        rows
    }

    /// Keeps the picked move in the middle, or the newest at the bottom.
    fn first_row_shown(&self, rows: &[RoundRow], height: usize) -> usize {
        let last_page = rows.len().saturating_sub(height);
        match self.selection {
            Highlight::Newest => last_page,
            Highlight::Picked(None) => 0,
            Highlight::Picked(picked) => {
                let row = rows.iter().position(|row| row.moves.contains(&picked));
                row.unwrap_or(0).saturating_sub(height / 2).min(last_page)
            }
        }
    }

    fn draw_move(&self, canvas: &mut Canvas, area: Rect, index: usize) {
        let ListedShot { shot, sign, .. } = self.moves[index];
        let quiet = canvas.palette.fg(Role::Dim);
        let bold = canvas.palette.fg(Role::Text).bold();
        let (result, style) = match &shot.outcome {
            Outcome::Miss => ("miss", quiet),
            Outcome::Untold => ("", quiet),
            Outcome::Sonar { contact: false, .. } => ("clear", quiet),
            Outcome::Sonar { contact: true, .. } => ("echo", bold),
            _ if !shot.sunk().is_empty() => ("sunk", canvas.palette.fg(Role::Accent).bold()),
            Outcome::Totals(_) if shot.hits() == 0 => ("none", quiet),
            Outcome::Totals(_) if shot.hits() > 1 => ("hits", bold),
            _ => ("hit", bold),
        };
        let text = if area.width >= WORDY_COLUMN {
            format!("{:3} {result:5}", shot.at.to_string())
        } else {
            shot.at.to_string()
        };
        let mut line = Line::from(canvas.styled(Role::Text, text).style(style));
        if let Some((sign, role)) = sign {
            line.push_span(canvas.styled(role, sign).bold());
        }
        canvas.line(area, line);
        if let Highlight::Picked(picked) = self.selection {
            canvas.hotspots.add(area, Hotspot::Row(index));
            if picked == Some(index) {
                canvas.buffer.set_style(area, canvas.palette.selection());
            }
        }
    }
}
