//! The missions in `assets/campaign.toml`.

use super::aim::Aim;
use crate::game::{Rules, RulesSetup, Side};
use crate::language::Language;
use crate::model::{Level, Occasion};
use serde::Deserialize;
use std::sync::LazyLock;

static MISSIONS: LazyLock<Vec<Mission>> = LazyLock::new(|| {
    #[derive(Deserialize)]
    struct File {
        missions: Vec<Mission>,
    }
    let file: File = toml::from_str(include_str!("../../assets/campaign.toml"))
        .expect("the missions are tested");
    file.missions
});

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Mission {
    pub id: String,
    /// The mission's place on the campaign's map, in percent across and down.
    pub at: [u8; 2],
    pub level: Level,
    rules: MissionRules,
    #[serde(default)]
    enemy_fires_first: bool,
    /// Whether the mission explains each step to the player.
    #[serde(default)]
    pub teaches: bool,
    accuracy: u8,
    pub aim: Aim,
    /// The most mistakes for the third star, in a game begun before missions had aims.
    pub mistakes: usize,
}

#[derive(Debug, Deserialize)]
#[serde(try_from = "WrittenRules")]
struct MissionRules(Rules);

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum WrittenRules {
    Preset(String),
    Own(Box<RulesSetup>),
}

impl TryFrom<WrittenRules> for MissionRules {
    type Error = String;

    fn try_from(written: WrittenRules) -> Result<Self, String> {
        let rules = match written {
            WrittenRules::Preset(name) => {
                Rules::preset(&name).ok_or(format!("no preset is called {name}"))
            }
            WrittenRules::Own(setup) => setup.check("").map_err(|error| error.to_string()),
        };
        rules.map(Self)
    }
}

/// What earns a star.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal<'a> {
    Win,
    MinAccuracy(u8),
    Aim(&'a Aim),
}

impl Mission {
    pub fn all() -> &'static [Self] {
        &MISSIONS
    }

    /// The mission that a game is a try at. A later release's mission gives `None`, and is then
    /// played as an ordinary game.
    pub fn of(occasion: &Occasion) -> Option<&'static Self> {
        let Occasion::Mission(id) = occasion else {
            return None;
        };
        Self::with_id(id)
    }

    pub fn with_id(id: &str) -> Option<&'static Self> {
        Self::all().iter().find(|mission| mission.id == id)
    }

    /// The mission's index in [`Self::all`].
    pub fn index(&self) -> usize {
        Self::all()
            .iter()
            .take_while(|other| other.id != self.id)
            .count()
    }

    pub fn shown_name(&self) -> &'static str {
        self.message("name")
    }

    pub fn story(&self) -> &'static str {
        self.message("story")
    }

    fn message(&self, part: &str) -> &'static str {
        let id = format!("mission-{}-{part}", self.id);
        Language::current().text_if_any(&id).unwrap_or_default()
    }

    pub fn rules(&self) -> &Rules {
        &self.rules.0
    }

    pub fn first(&self) -> Side {
        if self.enemy_fires_first {
            Side::Two
        } else {
            Side::One
        }
    }

    pub fn goals(&self) -> [Goal<'_>; 3] {
        [
            Goal::Win,
            Goal::MinAccuracy(self.accuracy),
            Goal::Aim(&self.aim),
        ]
    }
}

/// Reads a mission's number, which counts from 1, and returns its index.
pub fn mission_index(text: &str) -> Result<usize, String> {
    let count = Mission::all().len();
    match text.trim().parse::<usize>() {
        Ok(number) if (1..=count).contains(&number) => Ok(number - 1),
        _ => Err(format!("give a number from 1 to {count}")),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::joined;

    #[test]
    fn the_ids_that_saved_games_name_are_kept() {
        assert_eq!(
            joined(Mission::all().iter().map(|it| &it.id), " "),
            "first-command coastal-patrol the-narrows broken-isles broadside proving-ground \
             fog-bank night-attack signal-books the-convoy northern-fleet the-admiral"
        );
    }

    #[test]
    fn each_mission_has_a_name_and_a_story() {
        for mission in Mission::all() {
            assert_ne!(mission.shown_name(), "", "{}", mission.id);
            assert_ne!(mission.story(), "", "{}", mission.id);
        }
    }

    #[test]
    fn an_aim_names_only_a_ship_whose_sinking_is_told() {
        for mission in Mission::all() {
            if let Aim::WinKeepingAfloat(ship) | Aim::SinkFirst(ship) = &mission.aim {
                assert!(mission.rules().ship_named(ship).is_some(), "{}", mission.id);
                assert!(!mission.rules().is_silent(), "{}", mission.id);
            }
        }
    }

    #[test]
    fn the_opponents_never_get_weaker() {
        assert!(Mission::all().is_sorted_by_key(|mission| mission.level));
    }
}
