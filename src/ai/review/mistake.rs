//! What was wrong with a shot, in terms that can be seen on the chart.

use crate::ai::leads::Leads;
use crate::game::{Chart, Coord, Mark};

/// Why a shot was much worse than the best. Each `hit` is one that the best shot follows up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    /// No ship afloat fits on the cell.
    NoRoom,
    /// The shot was beside no hit.
    LeftUnfinished {
        hit: Coord,
    },
    /// The shot was beside one of two hits, and off their line.
    OffTheLine {
        behind: Coord,
        hit: Coord,
    },
    /// The shot followed a hit, the less likely way.
    WrongDirection {
        hit: Coord,
    },
    LessRoom,
}

impl Mistake {
    /// What is wrong with firing at `at` and not at `best`, which is likelier.
    pub fn of(chart: &Chart, at: Coord, best: Coord) -> Self {
        let leads = Leads::of(chart);
        if leads.density[at] == 0.0 {
            return Self::NoRoom;
        }
        let is_hit = |cell: &Coord| chart.mark(*cell) == Some(Mark::Hit);
        let hits_beside: Vec<Coord> = chart.rules().size().beside(at).filter(is_hit).collect();
        if hits_beside.is_empty() {
            let unfinished = leads.nearest_hit_with(chart, best);
            return unfinished.map_or(Self::LessRoom, |hit| Self::LeftUnfinished { hit });
        }
        let Some(hit) = leads.hit_beside(chart, best) else {
            return Self::LessRoom;
        };
        let is_in_line = match hit.row() == best.row() {
            true => at.row() == hit.row(),
            false => at.column() == hit.column(),
        };
        match cell_behind(hit, best).filter(is_hit) {
            Some(behind)
                if !is_in_line && hits_beside.iter().any(|it| [hit, behind].contains(it)) =>
            {
                Self::OffTheLine { behind, hit }
            }
            _ => Self::WrongDirection { hit },
        }
    }
}

/// The neighbour of `hit` on the other side from `ahead`.
fn cell_behind(hit: Coord, ahead: Coord) -> Option<Coord> {
    let rows = hit.row() as isize - ahead.row() as isize;
    let columns = hit.column() as isize - ahead.column() as isize;
    hit.offset(rows, columns)
}
