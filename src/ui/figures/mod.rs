//! A page's pictures taken apart, for a front end that has text and controls of its own. What is
//! painted becomes a [`Drawing`], from the same cells as in a terminal, and the rest stays data.

mod battle;
mod board;
mod charts;
mod easel;
mod grids;
mod puzzle;
mod scenery;
mod ships;

use crate::language::say;
use board::Board;
pub use charts::legend_of_marks;
pub use easel::{Drawing, DrawingId, Easel, Window};
pub use scenery::{SeaChart, qr_code, scenery};

use crate::app::page::{Picture, Text};
use charts::{Chart, LegendEntry, Parts};
use serde::Serialize;
use ships::Ships;

#[derive(PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Figure {
    Board(Box<Board>),
    Ships(Ships),
    /// The computer's face, and what it is saying.
    Character {
        drawing: DrawingId,
        /// The face, for someone who does not see it.
        words: String,
        line: Option<String>,
    },
    Chart(Chart),
    Parts(Parts),
    /// Short lines, such as a log's.
    Lines {
        lines: Vec<Text>,
        /// Whether a new line is news, which is read out.
        is_log: bool,
    },
    /// Small drawings, each with a line beside it.
    Legend {
        entries: Vec<LegendEntry>,
    },
    /// Words for a whole room to read.
    Headline {
        text: String,
    },
}

impl Figure {
    pub fn lines(lines: impl IntoIterator<Item = Text>) -> Self {
        Self::Lines {
            lines: lines.into_iter().collect(),
            is_log: false,
        }
    }
}

/// A sunset and a sea chart have none, as they stand behind other things: see [`scenery`] and [`SeaChart`].
pub fn figures(easel: &mut Easel, picture: &Picture) -> Vec<Figure> {
    let words = || picture.in_words().unwrap_or_default();
    match picture {
        Picture::Battle(table, phase) => battle::of_battle(easel, table, *phase),
        Picture::Character(character) => vec![battle::of_character(easel, character)],
        Picture::Placement(placement) => battle::of_placement(easel, placement),
        Picture::Replay(replay) => battle::of_replay(easel, replay),
        Picture::LiveGame(view) => battle::of_live_game(easel, view),
        Picture::Board(board) => vec![battle::of_one_board(easel, board)],
        Picture::ThemeSample => Vec::from_iter(battle::of_sample(easel)),
        Picture::ShipsAfloat(chart) => vec![ships::roster(
            easel,
            say!("screen-ships-to-find"),
            chart,
            None,
        )],
        Picture::Fleet(rules) => grids::of_rules(easel, rules),
        Picture::Puzzle(grid) => puzzle::figures(easel, grid),
        Picture::Sketch(title, sketch) => vec![grids::of_sketch(easel, title, sketch)],
        Picture::HeatMap(title, shares) => grids::of_heat_map(easel, title, shares),
        Picture::Likeliest(chart, advice) => vec![charts::likeliest(chart, advice)],
        Picture::Stars(stars, goals) => vec![charts::stars(easel, *stars, goals)],
        Picture::Calendar(dailies, chosen) => charts::calendar(dailies, *chosen),
        Picture::Balance(balance) => vec![charts::balance(easel, balance, words())],
        Picture::Bars { values, .. } if values.is_empty() => {
            vec![Figure::lines([Text::dim(words())])]
        }
        Picture::Bars { title, values, .. } => vec![charts::bars(easel, title, values, words())],
        Picture::Winners(text) => vec![Figure::Headline { text: text.clone() }],
        Picture::SeaChart(_) | Picture::Sunset(_) => Vec::new(),
    }
}
