//! What a mission that teaches has to explain next. It follows from the board alone.

use crate::game::{Board, Chart, Coord, Mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lesson {
    Place,
    Rotate,
    Fire,
    SpreadOut,
    TryBeside,
    FollowTheLine,
    FindTheNext,
}

impl Lesson {
    /// The lesson during placing, or `None` once every ship is placed.
    pub fn while_placing(board: &Board) -> Option<Self> {
        board.unplaced().next()?;
        Some(match board.placed().next() {
            None => Self::Place,
            Some(_) => Self::Rotate,
        })
    }

    pub fn while_aiming(chart: &Chart) -> Self {
        let is_hit = |at: Coord| chart.marks()[at] == Mark::Hit;
        let has_a_hit_beside = |at: Coord| chart.rules().size().beside(at).any(is_hit);
        let has_a_line = chart.cells_marked(Mark::Hit).any(has_a_hit_beside);
        match (chart.shots().last(), chart.cells_marked(Mark::Hit).count()) {
            (None, _) => Self::Fire,
            (Some(last), 0) if last.is_hit() => Self::FindTheNext,
            (Some(_), 0) => Self::SpreadOut,
            (Some(_), _) if has_a_line => Self::FollowTheLine,
            (Some(_), _) => Self::TryBeside,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Rules, Shot};

    #[test]
    fn only_hits_side_by_side_show_a_line() {
        let rules = Rules::classic();
        let lesson_after = |shots: [&str; 2]| {
            let mut chart = Chart::new(&rules);
            for shot in shots {
                chart.record(Shot::parse(shot, &rules).unwrap()).unwrap();
            }
            Lesson::while_aiming(&chart)
        };
        assert_eq!(lesson_after(["C3 hit", "D4 hit"]), Lesson::TryBeside);
        assert_eq!(lesson_after(["C3 hit", "C4 hit"]), Lesson::FollowTheLine);
    }
}
