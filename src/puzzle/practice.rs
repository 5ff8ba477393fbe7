//! The small boards on which the techniques are taught.

use super::attempt::{Attempt, Stroke};
use super::cells::Cells;
use super::clues::Puzzle;
use super::explanation::{Explainer, only_solution};
use super::position::Position;
use super::step::Step;
use super::technique::{Difficulty, Technique};

const BOARDS_ARE_TESTED: &str = "a test opens the board of every technique";

pub struct Practice {
    pub technique: Technique,
    /// The first step for the player to take.
    pub step: Step,
}

impl Practice {
    /// The attempt has the other easy steps taken, so that the technique is the next thing to use.
    pub fn of(technique: Technique) -> (Self, Attempt) {
        let puzzle = Puzzle::read(board_of(technique)).expect(BOARDS_ARE_TESTED);
        let solution = only_solution(&puzzle, &|| true).expect(BOARDS_ARE_TESTED);
        let grade = technique.difficulty();
        let position = reach_without(technique, &puzzle, solution);
        let step = Explainer::new(&puzzle, solution, grade, &|| true)
            .next_step(&position, &Cells::default())
            .expect(BOARDS_ARE_TESTED);
        let marked = position.marks;
        let mut attempt = Attempt::new(puzzle, solution, grade);
        attempt.draw(Stroke {
            marked,
            ..Stroke::default()
        });
        (Self { technique, step }, attempt)
    }

    pub fn is_step_taken(&self, attempt: &Attempt) -> bool {
        let marks = attempt.position().marks;
        let decided = self.step.decided;
        (decided.ship - marks.ship).is_empty() && (decided.water - marks.water).is_empty()
    }
}

/// How far the other easy techniques get, short of solving the puzzle.
fn reach_without(technique: Technique, puzzle: &Puzzle, solution: Cells) -> Position<'_> {
    let mut position = Position::start(puzzle);
    loop {
        let may_be_taken = |step: &Step| {
            step.technique() != technique && position.marks.ship | step.decided.ship != solution
        };
        let steps = position.steps_of_grade(Difficulty::Easy);
        match steps.into_iter().find(may_be_taken) {
            Some(step) => position.learn(&step.decided),
            None => return position,
        }
    }
}

fn board_of(technique: Technique) -> &'static str {
    match technique {
        Technique::FullLine => "5x5f3,1,2,1:1,1,2,1,3,1,1,2,0,4,kL",
        Technique::NoCellToSpare => "5x5f3,2,1,1:2,1,1,1,2,0,4,1,1,1,fC",
        Technique::GivenPiece => "5x5f3,1,2,1:1,2,3,0,2,2,0,3,1,2,sT",
        Technique::ShipsNeverTouch => "5x5f3,1,2,1:1,1,4,0,2,1,3,2,0,2,",
        Technique::FleetFound => "5x5f3,1,1,1:0,-,-,0,4,-,1,3,0,-,",
        Technique::MiddlesDirection => "5x5f3,2,1,1:1,3,1,2,0,3,0,1,2,1,pC",
        Technique::LongEnough => "6x6f3,3,2,1:0,4,1,2,2,1,1,1,3,2,0,3,dShC",
        Technique::MustGrow => "5x5f3,1,2,1:2,1,1,2,2,3,0,3,0,2,dWeSaW",
        Technique::OnlyPlace => "5x5f3,1,1,1:1,1,2,1,1,1,3,0,2,0,qL",
        Technique::SharedCells => "5x5f3,2,1,1:1,0,2,1,3,2,2,1,1,1,bTuW",
        Technique::CrowdedLine => "5x5f4,2,1,0,1:0,3,2,1,2,2,1,1,0,4,gW",
        Technique::Gap => "5x5f3,1,2,1:2,1,2,0,3,1,1,2,1,3,cWeWS",
        Technique::HiddenTotal => "5x5f3,2,1,1:1,0,3,-,2,2,2,1,1,1,bTdC",
        Technique::Supposition => "5x5f4,2,1,0,1:0,2,2,1,3,1,2,1,0,4,kW",
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use strum::VariantArray;

    #[test]
    fn the_next_step_on_each_board_is_its_technique() {
        for &technique in Technique::VARIANTS {
            let (practice, attempt) = Practice::of(technique);
            let mut step = practice.step.clone();
            // Finding the fleet solves a puzzle, so that board begins one step sooner.
            if technique == Technique::FleetFound {
                let position = attempt.position().with(&step.decided);
                step = position.easiest_step(Difficulty::Easy).unwrap().unwrap();
            }
            assert_eq!(step.technique(), technique);
            assert!(!practice.is_step_taken(&attempt) && !attempt.is_solved());
        }
    }
}
