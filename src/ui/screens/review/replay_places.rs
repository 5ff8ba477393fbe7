//! Where the parts of a replay go, round the boards.

use crate::ui::canvas::{below, rows_for, top};
use crate::ui::layout::{OneBoard, TwoBoards};
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};

/// The places of a replay's parts. A part that has no room gets an empty one.
pub struct Places {
    pub chart: Rect,
    pub moves: Rect,
    /// The place for the shot's story and the comment on it. With no rows, the story is in the footer.
    pub story: Rect,
    /// The place for the comment, where the story has no rows.
    pub aside: Rect,
}

impl Places {
    /// Shares out the aside: first to the story, then to the chart, and then to the moves.
    pub fn beside_one_board(stage: &OneBoard, story: &[&str]) -> Self {
        /// The rows kept for a story even when it needs fewer, so that the chart stays put.
        const MIN_STORY_ROWS: u16 = 5;
        const MIN_CHART_ROWS: u16 = 4;
        const MOVES_WIDTH: u16 = 16;
        let mut aside = stage.aside_for_text();
        // The story has the row for messages too, while there is none.
        aside.height += u16::from(stage.is_aside_under());
        let needed: u16 = story.iter().map(|text| rows_for(text, aside.width)).sum();
        let free_rows = aside.height.saturating_sub(needed.max(MIN_STORY_ROWS));
        let figures = top(
            aside,
            if free_rows >= MIN_CHART_ROWS {
                free_rows
            } else {
                0
            },
        );
        let [chart, moves] = if figures.width >= 2 * MOVES_WIDTH + 2 {
            Layout::horizontal([Fill(1), Length(MOVES_WIDTH)])
                .spacing(2)
                .areas(figures)
        } else if figures.height >= 3 * MIN_CHART_ROWS {
            Layout::vertical([Length(6), Fill(1)]).areas(figures)
        } else {
            [figures, Rect::ZERO]
        };
        Self {
            chart,
            moves,
            story: below(aside, figures.height),
            aside: Rect::ZERO,
        }
    }

    pub fn round_two_boards(stage: &TwoBoards, comment: &str) -> Self {
        /// The rows kept for a comment even when it needs fewer, so that the moves stay put.
        const MIN_ASIDE_ROWS: u16 = 6;
        // The story has the row for messages too, while there is none.
        let panel = Rect {
            height: stage.panel.height + 1,
            ..stage.panel
        };
        let Some(middle) = stage.middle else {
            let [figures, story] = Layout::vertical([Fill(1), Length(3)]).areas(panel);
            let columns = Layout::horizontal([Fill(1), Length(28)]).spacing(2);
            let [chart, moves] = columns.areas(figures);
            return Self {
                chart,
                moves,
                story,
                aside: Rect::ZERO,
            };
        };
        let in_middle = |chart_rows: u16, aside_rows: u16| {
            Layout::vertical([Length(chart_rows), Fill(1), Length(aside_rows)]).areas(middle)
        };
        let ([chart, moves, aside], story) = match panel.height {
            ..2 => {
                let comment_rows = rows_for(comment, middle.width) + 1;
                (in_middle(6, comment_rows.max(MIN_ASIDE_ROWS)), Rect::ZERO)
            }
            2..9 => (in_middle(8, 0), below(panel, u16::from(panel.height > 3))),
            _ => {
                let [chart, story] = Layout::vertical([Fill(1), Length(3)]).areas(below(panel, 1));
                ([chart, middle, Rect::ZERO], story)
            }
        };
        Self {
            chart,
            moves,
            story,
            aside,
        }
    }
}
