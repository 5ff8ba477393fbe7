//! A hint, which tells a little more each time that it is asked, and only then fills anything in.

use super::picture::Lighting;
use crate::app::medium::Medium;
use crate::language::say;
use crate::puzzle::{
    Attempt, Axis, Cells, Content, FEW_PLACES, Fault, Ground, Marks, Position, Step, Stretch,
    Stroke, Supposition, Technique,
};
use crate::text::capitalised;
use crate::words::puzzle as words;
use std::collections::VecDeque;

/// Some words, with the cells that they are about.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Highlight {
    pub text: String,
    pub lighting: Lighting,
    /// The marks of a supposition, which are shown but are not the player's.
    pub supposed: Marks,
    /// The technique that the words use, once they give it away.
    pub technique: Option<Technique>,
}

pub struct Hint {
    pub shown: Highlight,
    to_come: VecDeque<Highlight>,
    pub stroke: Stroke,
}

/// Turns a step into the highlights that explain it.
struct Telling<'a> {
    position: &'a Position<'a>,
    medium: Medium,
    told: VecDeque<Highlight>,
}

impl Highlight {
    pub fn of(text: String, lit: Cells) -> Self {
        Self {
            text,
            lighting: Lighting::of_reason(lit),
            ..Self::default()
        }
    }
}

impl Hint {
    pub fn of_mistake(attempt: &Attempt) -> Option<Self> {
        let at = attempt.mistakes().iter().next()?;
        let row = Axis::Row.line_through(at);
        let is_marked_ship = !attempt.solution.contains(at);
        Some(Self {
            shown: Highlight::of(
                say!(
                    "hint-wrong-mark-in-line",
                    axis = row.axis,
                    label = row.label()
                ),
                attempt.puzzle.cells_of(row),
            ),
            to_come: [Highlight::of(
                say!("hint-wrong-mark", at, is_marked_ship),
                at.into(),
            )]
            .into(),
            stroke: Stroke::of(at.into(), None),
        })
    }

    /// Gives a ship cell away, for a position that is too hard to explain.
    pub fn without_reasoning(attempt: &Attempt) -> Option<Self> {
        let at = (attempt.solution & attempt.position().unknown())
            .iter()
            .next()?;
        Some(Self {
            shown: Highlight::of(say!("hint-too-long").into(), Cells::default()),
            to_come: [Highlight::of(say!("hint-cell-given-away", at), at.into())].into(),
            stroke: Stroke::of(at.into(), Some(Content::Ship)),
        })
    }

    pub fn of_step(step: &Step, position: &Position, medium: Medium) -> Self {
        let mut telling = Telling {
            position,
            medium,
            told: VecDeque::new(),
        };
        telling.step(step, Marks::default());
        Self {
            shown: Highlight::of(words::where_to_look(step), step.lit),
            to_come: telling.told,
            stroke: Stroke {
                marked: step.decided,
                ..Stroke::default()
            },
        }
    }

    /// How many more highlights the hint has to show.
    pub fn left_to_tell(&self) -> usize {
        self.to_come.len()
    }

    /// Shows the next highlight, and gives false if there is none.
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

impl Telling<'_> {
    /// `supposed` holds what has followed from the suppositions that the step is within.
    fn step(&mut self, step: &Step, supposed: Marks) {
        if let Ground::Supposition(supposition) = &step.ground {
            self.supposition(supposition, supposed);
            return self.conclude(words::conclusion(supposition), step, supposed);
        }
        let technique = step.technique();
        let places = &step.comparison.places;
        let reason = match words::places_of_step(step) {
            Some(count) if self.shows_each_of(places) => {
                self.places(&count, places, technique, supposed);
                words::what_places_share(step)
            }
            _ => words::reason(step, self.position.puzzle),
        };
        let text = under_name_of(technique, &reason);
        self.conclude(text, step, supposed);
    }

    /// What follows from a supposition must not look like what is so.
    fn conclude(&mut self, text: String, step: &Step, mut supposed: Marks) {
        let is_supposing = !supposed.cells().is_empty();
        let (text, lighting) = if is_supposing {
            supposed.add(&step.decided);
            let lit = step.lit | step.decided.cells();
            (say!("hint-still-supposing", text), Lighting::of_reason(lit))
        } else {
            let lighting = Lighting {
                decided: step.decided,
                ..Lighting::of_reason(step.lit)
            };
            (text, lighting)
        };
        self.told.push_back(Highlight {
            text,
            lighting,
            supposed,
            technique: Some(step.technique()),
        });
    }

    fn supposition(&mut self, supposition: &Supposition, before: Marks) {
        let at: Cells = supposition.at.into();
        let mut supposed = before;
        supposed.set(at, Some(supposition.supposed));
        let opening = under_name_of(Technique::Supposition, &words::supposing(supposition));
        self.tell_of_supposition(opening, at, supposed);
        for step in &supposition.steps {
            self.step(step, supposed);
            supposed.add(&step.decided);
        }
        let places = &supposition.shortage.places;
        if let Some(count) = words::places_of_fault(supposition)
            && self.shows_each_of(places)
        {
            self.places(&count, places, Technique::Supposition, supposed);
        }
        let mut text = words::contradiction(supposition, self.position.puzzle);
        let mut lit = self.position.cells_at_fault(supposition.fault) | Cells::of_stretches(places);
        if let (Fault::NoRoom(group), []) = (supposition.fault, &places[..]) {
            let lost = self.position.clone().with(&before).places_for(group);
            text = format!("{text} {}", words::lost_places(&lost));
            lit = Cells::of_stretches(&lost);
        }
        self.tell_of_supposition(text, lit, supposed);
    }

    fn tell_of_supposition(&mut self, text: String, lit: Cells, supposed: Marks) {
        self.told.push_back(Highlight {
            supposed,
            technique: Some(Technique::Supposition),
            ..Highlight::of(text, lit)
        });
    }

    /// Plain mode draws nothing, and a step's reason names the places if they are few.
    fn shows_each_of(&self, places: &[Stretch]) -> bool {
        self.medium != Medium::Lines || places.len() > FEW_PLACES
    }

    /// Shows each place in turn. `count` is the sentence that says how many there are.
    fn places(&mut self, count: &str, places: &[Stretch], technique: Technique, supposed: Marks) {
        for (index, &place) in places.iter().enumerate() {
            self.told.push_back(Highlight {
                text: format!("{count} {}", words::one_of_the_places(index, places)),
                lighting: Lighting {
                    place: Some(place),
                    ..Lighting::of_reason(Cells::of_stretches(places))
                },
                supposed,
                technique: Some(technique),
            });
        }
    }
}

fn under_name_of(technique: Technique, text: &str) -> String {
    say!(
        "hint-under-technique",
        technique = capitalised(words::technique(technique)),
        text
    )
}
