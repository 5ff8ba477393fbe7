//! What the computer's characters say, and their faces in symbols.

use super::debrief::habit;
use crate::game::Side;
use crate::history::Memory;
use crate::language::{Language, say};
use crate::model::{Deed, Expression, Level, Moment};
use serde::Deserialize;
use std::collections::HashMap;
use std::sync::LazyLock;

/// No line is wider than this, with its quotes.
pub const LONGEST_LINE: u16 = 44;
const LINES_A_MOMENT: usize = 4;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Looks {
    hat: String,
    faces: HashMap<Expression, String>,
}

static LOOKS: LazyLock<HashMap<Level, Looks>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/characters.toml"))
        .expect("a test reads the characters")
});

/// The lines for a moment take turns, so one comes back only after several games.
pub fn character_line(level: Level, moment: Moment, earlier_games: usize) -> &'static str {
    let by = match moment.by {
        Side::One => "player",
        Side::Two => "own",
    };
    let deed = match moment.deed {
        Deed::FirstHit => "first-hit",
        Deed::DrySpell => "dry-spell",
        Deed::Sinking => "sinking",
        Deed::LastShip => "last-ship",
        Deed::Comeback => "comeback",
        Deed::Win => "win",
    };
    let number = earlier_games % LINES_A_MOMENT + 1;
    let id = format!("character-{}-{by}-{deed}-{number}", level.key());
    Language::current()
        .text_if_any(&id)
        .expect("a test reads every line")
}

/// What the admiral had noticed of the player. He mentions it after every other game at most.
pub fn admirals_observation(memory: &Memory, earlier_games: usize) -> Option<String> {
    const FORMS: usize = 2;
    if earlier_games.is_multiple_of(2) {
        return None;
    }
    let mention = earlier_games / 2;
    let forms: [String; FORMS] = match memory {
        Memory::Nothing => return None,
        Memory::ThisFleet { .. } => [
            say!("character-observes-same-fleet-1").into(),
            say!("character-observes-same-fleet-2").into(),
        ],
        Memory::Habits(habits) => {
            let habit = habit(*habits.get(mention % habits.len().max(1))?);
            [
                say!("character-observes-habit-1", habit),
                say!("character-observes-habit-2", habit),
            ]
        }
    };
    forms.into_iter().nth(mention % FORMS)
}

/// The hat, and the face under it.
pub fn face_in_symbols(level: Level, expression: Expression) -> [&'static str; 2] {
    let looks = &LOOKS[&level];
    [&looks.hat, &looks.faces[&expression]]
}

/// `The admiral looks worried.`
pub fn face_in_words(level: Level, expression: Expression) -> String {
    let expression = expression.to_string();
    match level {
        Level::Cadet => say!("character-cadet-looks", expression),
        Level::Officer => say!("character-officer-looks", expression),
        Level::Captain => say!("character-captain-looks", expression),
        Level::Admiral => say!("character-admiral-looks", expression),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Habit;
    use std::collections::HashSet;
    use strum::VariantArray;
    use unicode_width::UnicodeWidthStr;

    fn every_line() -> Vec<&'static str> {
        let mut lines: Vec<&str> = Vec::new();
        for &level in Level::VARIANTS {
            for &deed in Deed::VARIANTS {
                for by in Side::BOTH {
                    lines.extend(
                        (0..4).map(|game| character_line(level, Moment { deed, by }, game)),
                    );
                }
            }
        }
        lines
    }

    #[test]
    fn every_moment_has_short_lines_that_do_not_repeat_within_four_games() {
        assert!(every_line().iter().all(|line| line.is_ascii()));
        for language in Language::all() {
            let mut seen: HashSet<&str> = HashSet::new();
            for line in language.during(every_line) {
                let quoted = language.during(|| say!("character-quoted", line));
                assert!(seen.insert(line), "{language}: {line}");
                assert!(quoted.width() <= LONGEST_LINE.into(), "{language}: {line}");
                for (width, rows) in [(14, 4), (20, 3), (27, 2)] {
                    assert!(
                        textwrap::wrap(&quoted, width).len() <= rows,
                        "{language}: {line}"
                    );
                }
            }
        }
    }

    #[test]
    fn every_face_in_symbols_is_different() {
        let faces_of = |&level: &Level| {
            Expression::VARIANTS
                .iter()
                .map(move |&it| face_in_symbols(level, it)[1])
        };
        let faces: HashSet<&str> = Level::VARIANTS.iter().flat_map(faces_of).collect();
        assert_eq!(faces.len(), 16);
    }

    #[test]
    fn the_admiral_mentions_only_what_he_has_noticed() {
        let rim = Memory::Habits(vec![Habit::FavourRim]);
        assert_eq!(
            admirals_observation(&rim, 1).unwrap(),
            "By the way, you favour the rim."
        );
        assert_eq!(admirals_observation(&rim, 2), None);
        assert_eq!(admirals_observation(&Memory::Habits(Vec::new()), 1), None);
        assert_eq!(admirals_observation(&Memory::Nothing, 1), None);
    }
}
