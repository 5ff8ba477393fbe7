//! The shots of a game as a numbered list, with a column for each side.

use crate::game::{Battle, BattleKind, BySide, Outcome, Rules, Shot, Side, WeaponUse};
use crate::language::say;
use crate::preferences::Role;
use crate::text::padded;
use crate::ui::canvas::hotspots::Hotspot;
use crate::ui::canvas::{Canvas, below, fitting};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

/// The width of the longest result in words.
fn result_width() -> u16 {
    let results = [
        say!("screen-move-miss"),
        say!("screen-move-clear"),
        say!("screen-move-echo"),
        say!("screen-move-sunk"),
        say!("screen-move-none"),
        say!("screen-move-hits"),
        say!("screen-move-hit"),
    ];
    results.iter().map(|it| it.width()).max().unwrap_or(0) as u16
}

/// The width of a column that has room for a cell, its result in words and the coach's sign.
fn wordy_column() -> u16 {
    "J10 ".len() as u16 + result_width() + "??".len() as u16
}

pub struct MoveList<'a> {
    /// The moves, in the order fired.
    pub moves: Vec<ListedMove<'a>>,
    pub rules: &'a Rules,
    pub columns: Columns,
    pub names: BySide<String>,
    pub selection: Highlight,
}

/// The side of each column. The one that fired first is on the left.
pub struct Columns(pub Vec<Side>);

impl Columns {
    pub fn of(battle: &Battle) -> Self {
        let first = battle.first();
        Self(match battle.kind() {
            BattleKind::Hunt => vec![first],
            BattleKind::TwoSided => vec![first, first.other()],
        })
    }
}

/// A shot, or all the shots of a weapon.
pub struct ListedMove<'a> {
    pub side: Side,
    shots: &'a [Shot],
    pub weapon: Option<&'a WeaponUse>,
    /// The index of the move's last shot in the battle's log.
    pub index: usize,
    /// The review's sign for the move.
    pub sign: Option<(&'static str, Role)>,
}

impl<'a> ListedMove<'a> {
    /// The moves that are whole within the first `seen` shots.
    pub fn all(battle: &'a Battle, seen: usize) -> Vec<Self> {
        let mut moves: Vec<Self> = Vec::new();
        let mut end = 0;
        for volley in battle.volleys() {
            let shots = battle.shots_of(volley);
            let weapon = volley.weapon.as_ref();
            for shots in shots.chunks(weapon.map_or(1, |_| shots.len().max(1))) {
                end += shots.len();
                moves.push(Self {
                    side: volley.side,
                    shots,
                    weapon,
                    index: end - 1,
                    sign: None,
                });
            }
        }
        moves.retain(|listed| listed.index < seen);
        moves
    }

    /// The shot that did the most, with its result in a word and the colour for that.
    pub fn result(&self) -> Option<(&'a Shot, &'static str, Role)> {
        let shots = self.shots.iter();
        let shot = shots.max_by_key(|shot| (shot.sunk().len(), shot.hits()))?;
        let (word, role) = match &shot.outcome {
            Outcome::Miss => (say!("screen-move-miss"), Role::Dim),
            Outcome::Untold => ("", Role::Dim),
            Outcome::Sonar { contact: false, .. } => (say!("screen-move-clear"), Role::Dim),
            Outcome::Sonar { contact: true, .. } => (say!("screen-move-echo"), Role::Text),
            _ if !shot.sunk().is_empty() => (say!("screen-move-sunk"), Role::Accent),
            Outcome::Totals(_) if shot.hits() == 0 => (say!("screen-move-none"), Role::Dim),
            Outcome::Totals(_) if shot.hits() > 1 => (say!("screen-move-hits"), Role::Text),
            _ => (say!("screen-move-hit"), Role::Text),
        };
        Some((shot, word, role))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Highlight {
    /// The list follows the newest move, and cannot be clicked.
    Newest,
    /// A click picks a move, and this is the picked one, if any.
    Picked(Option<usize>),
}

/// One row of the list, with the index of the move in each column.
pub struct RoundRow {
    /// The round's number, which is only on the first row of a round.
    pub round: Option<usize>,
    pub moves: [Option<usize>; 2],
}

impl MoveList<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let rows = self.rows();
        let rounds = rows.iter().filter(|row| row.round.is_some()).count();
        let number_width = rounds.to_string().len().max(2);
        let indent = number_width as u16 + 1 + u16::from(area.width > 2 * wordy_column() + 4);
        let column_width = area.width.saturating_sub(indent) / self.columns.0.len() as u16;
        let column = |row: Rect, column: u16| Rect {
            x: row.x + indent + column * column_width,
            width: column_width,
            ..row
        };
        for (index, &side) in (0..).zip(&self.columns.0) {
            let name = &self.names[side];
            let initial: String = name.chars().take(1).collect();
            let name = canvas
                .styled(Role::Accent, fitting([name, &initial], column_width))
                .bold();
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

    /// The list's rows, round by round. A round is all that one side fires before the other's turn,
    /// and the answer to it.
    pub fn rows(&self) -> Vec<RoundRow> {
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
                let row = rows.iter().position(|row| {
                    row.moves
                        .iter()
                        .flatten()
                        .any(|&entry| Some(self.moves[entry].index) == picked)
                });
                row.unwrap_or(0).saturating_sub(height / 2).min(last_page)
            }
        }
    }

    fn draw_move(&self, canvas: &mut Canvas, area: Rect, entry: usize) {
        let ListedMove {
            weapon,
            index,
            sign,
            ..
        } = self.moves[entry];
        let Some((shot, result, role)) = self.moves[entry].result() else {
            return;
        };
        let style = match role {
            Role::Dim => canvas.palette.fg(role),
            _ => canvas.palette.fg(role).bold(),
        };
        let text = match weapon {
            Some(used) => fitting(
                [
                    self.rules.shown_name_of(&used.weapon.name).into(),
                    used.at.to_string(),
                ],
                area.width,
            ),
            None if area.width >= wordy_column() => {
                format!(
                    "{:3} {}",
                    shot.at.to_string(),
                    padded(result, result_width().into())
                )
            }
            None => shot.at.to_string(),
        };
        let mut line = Line::from(canvas.styled(Role::Text, text).style(style));
        if let Some((sign, role)) = sign {
            line.push_span(canvas.styled(role, sign).bold());
        }
        canvas.line(area, line);
        if let Highlight::Picked(picked) = self.selection {
            canvas.hotspots.add(area, Hotspot::part(index));
            if picked == Some(index) {
                canvas.buffer.set_style(area, canvas.palette.selection());
            }
        }
    }
}
