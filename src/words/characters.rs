//! What the computer's characters say, and their faces in symbols.

use crate::game::Side;
use crate::history::Memory;
use crate::model::{Deed, Expression, Level, Moment};
use serde::Deserialize;
use std::collections::HashMap;
use std::sync::LazyLock;

/// No line is longer than this, with its quotes.
pub const LONGEST_LINE: u16 = 44;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Script {
    hat: String,
    faces: HashMap<Expression, String>,
    own: HashMap<Deed, Vec<String>>,
    player: HashMap<Deed, Vec<String>>,
}

static SCRIPTS: LazyLock<HashMap<Level, Script>> = LazyLock::new(|| {
    toml::from_str(include_str!("../../assets/characters.toml"))
        .expect("a test reads the characters")
});

/// The lines for a moment take turns, so one comes back only after several games.
pub fn character_line(level: Level, moment: Moment, earlier_games: usize) -> &'static str {
    let lines = match moment.by {
        Side::One => &SCRIPTS[&level].player[&moment.deed],
        Side::Two => &SCRIPTS[&level].own[&moment.deed],
    };
    &lines[earlier_games % lines.len()]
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
            "I believe I had met that fleet before.".into(),
            "You might move your ships now and then.".into(),
        ],
        Memory::Habits(habits) => {
            let habit = habits.get(mention % habits.len().max(1))?;
            [
                format!("By the way, {habit}."),
                format!("I could not help noticing that {habit}."),
            ]
        }
    };
    forms.into_iter().nth(mention % FORMS)
}

/// The hat, and the face under it.
pub fn face_in_symbols(level: Level, expression: Expression) -> [&'static str; 2] {
    let script = &SCRIPTS[&level];
    [&script.hat, &script.faces[&expression]]
}

/// `The admiral looks worried.`
pub fn face_in_words(level: Level, expression: Expression) -> String {
    format!("The {} looks {expression}.", level.key())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::HashSet;
    use strum::VariantArray;

    #[test]
    fn every_moment_has_short_lines_that_do_not_repeat_within_four_games() {
        let mut lines: HashSet<&str> = HashSet::new();
        for &level in Level::VARIANTS {
            for (&deed, by) in Deed::VARIANTS
                .iter()
                .flat_map(|it| Side::BOTH.map(|by| (it, by)))
            {
                for game in 0..4 {
                    let line = character_line(level, Moment { deed, by }, game);
                    let quoted = format!("\"{line}\"");
                    assert!(lines.insert(line), "{line}");
                    assert!(
                        quoted.is_ascii() && quoted.len() <= LONGEST_LINE.into(),
                        "{line}"
                    );
                    for (width, rows) in [(14, 4), (20, 3), (27, 2)] {
                        assert!(textwrap::wrap(&quoted, width).len() <= rows, "{line}");
                    }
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
        let rim = Memory::Habits(vec!["you favour the rim"]);
        assert_eq!(
            admirals_observation(&rim, 1).unwrap(),
            "By the way, you favour the rim."
        );
        assert_eq!(admirals_observation(&rim, 2), None);
        assert_eq!(admirals_observation(&Memory::Habits(Vec::new()), 1), None);
        assert_eq!(admirals_observation(&Memory::Nothing, 1), None);
    }
}
