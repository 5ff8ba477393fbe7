//! A hint, which tells a little more each time that it is asked, and only then fills anything in.

use crate::puzzle::{
    Attempt, Axis, Cells, Content, Ground, Marks, Position, Step, Stroke, Supposition,
};
use crate::text::capitalised;
use crate::words::puzzle as words;
use std::collections::VecDeque;

/// Some words, with the cells that they are about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlight {
    pub text: String,
    pub lit: Cells,
    /// Marks that are shown, and are not the player's.
    pub supposed: Marks,
}

pub struct Hint {
    pub shown: Highlight,
    to_come: VecDeque<Highlight>,
    pub stroke: Stroke,
}

impl Highlight {
    pub fn of(text: String, lit: Cells) -> Self {
        Self {
            text,
            lit,
            supposed: Marks::default(),
        }
    }
}

impl Hint {
    pub fn of_mistake(attempt: &Attempt) -> Option<Self> {
        let at = attempt.mistakes().iter().next()?;
        let row = Axis::Row.line_through(at);
        let marked = if attempt.solution.contains(at) {
            Content::Water
        } else {
            Content::Ship
        };
        Some(Self {
            shown: Highlight::of(
                format!("There is a wrong mark in {row}."),
                attempt.puzzle.cells_of(row),
            ),
            to_come: [Highlight::of(
                format!("{at} is not {}.", words::content(marked)),
                at.into(),
            )]
            .into(),
            stroke: Stroke::of(at.into(), None),
        })
    }

    pub fn of_step(step: &Step, position: &Position) -> Self {
        let mut to_come: VecDeque<Highlight> = VecDeque::new();
        tell(step, position, Marks::default(), &mut to_come);
        Self {
            shown: Highlight::of(words::where_to_look(step), step.lit),
            to_come,
            stroke: Stroke {
                marked: step.decided,
                ..Stroke::default()
            },
        }
    }

    /// How many more things it has to say.
    pub fn left_to_tell(&self) -> usize {
        self.to_come.len()
    }

    /// Gives false if it has said everything.
    pub fn go_on(&mut self) -> bool {
        self.to_come
            .pop_front()
            .map(|next| self.shown = next)
            .is_some()
    }

    pub fn skip_to_the_end(&mut self) {
        while self.go_on() {}
    }
}

/// `supposed` holds what has followed from the suppositions that the step is within.
fn tell(step: &Step, position: &Position, mut supposed: Marks, told: &mut VecDeque<Highlight>) {
    let Ground::Supposition(supposition) = &step.ground else {
        // Within a supposition its cells are shown at once, as nothing will be filled in.
        if supposed != Marks::default() {
            supposed.add(&step.decided);
        }
        let text = format!(
            "{}: {}",
            capitalised(words::technique(step.technique())),
            words::reason(step, position.puzzle)
        );
        return told.push_back(Highlight {
            text,
            lit: step.lit | step.decided.cells(),
            supposed,
        });
    };
    tell_supposition(supposition, position, supposed, told);
}

fn tell_supposition(
    supposition: &Supposition,
    position: &Position,
    mut supposed: Marks,
    told: &mut VecDeque<Highlight>,
) {
    supposed.set(supposition.at.into(), Some(supposition.supposed));
    let text = format!("Supposition: {}", words::supposing(supposition));
    told.push_back(Highlight {
        text,
        lit: supposition.at.into(),
        supposed,
    });
    for step in &supposition.steps {
        tell(step, position, supposed, told);
        supposed.add(&step.decided);
    }
    let text = words::contradiction(supposition, position.puzzle);
    told.push_back(Highlight {
        text,
        lit: position.cells_at_fault(supposition.fault),
        supposed,
    });
}
