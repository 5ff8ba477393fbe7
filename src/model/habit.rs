//! What the admiral can notice about a player.

use crate::game::Transpose;
use crate::language::{Language, say};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    FavourRim,
    KeepAwayFromRim,
    FavourTop,
    FavourBottom,
    FavourLeft,
    FavourRight,
    ShipsLieAcross,
    ShipsLieUpAndDown,
    HideWhereLastSearchEnded,
    HideWhereLastSearchBegan,
    HaveFavouriteWaters,
    ChangeLittleBetweenGames,
    AvoidYourLastWaters,
    ShipsNeverTouch,
    ShipsSeldomLieSideBySide,
    ShipsHuddleTogether,
    KeepFleetForFewGames,
    UseSameFleetEveryGame,
    GoBackToOldFleets,
    SearchRimFirst,
    SearchRimLast,
}

impl Habit {
    /// A clause, such as "you favour the rim".
    pub fn in_words(self) -> &'static str {
        match self {
            Self::FavourRim => say!("character-habit-you-favour-the-rim"),
            Self::KeepAwayFromRim => say!("character-habit-you-keep-away-from-the-rim"),
            Self::FavourTop => say!("character-habit-you-favour-the-top"),
            Self::FavourBottom => say!("character-habit-you-favour-the-bottom"),
            Self::FavourLeft => say!("character-habit-you-favour-the-left"),
            Self::FavourRight => say!("character-habit-you-favour-the-right"),
            Self::ShipsLieAcross => say!("character-habit-your-ships-lie-across"),
            Self::ShipsLieUpAndDown => say!("character-habit-your-ships-lie-up-and-down"),
            Self::HideWhereLastSearchEnded => {
                say!("character-habit-you-hide-where-the-last-search-ended")
            }
            Self::HideWhereLastSearchBegan => {
                say!("character-habit-you-hide-where-the-last-search-began")
            }
            Self::HaveFavouriteWaters => say!("character-habit-you-have-favourite-waters"),
            Self::ChangeLittleBetweenGames => {
                say!("character-habit-you-change-little-between-games")
            }
            Self::AvoidYourLastWaters => say!("character-habit-you-avoid-your-last-waters"),
            Self::ShipsNeverTouch => say!("character-habit-your-ships-never-touch"),
            Self::ShipsSeldomLieSideBySide => {
                say!("character-habit-your-ships-seldom-lie-side-by-side")
            }
            Self::ShipsHuddleTogether => say!("character-habit-your-ships-huddle-together"),
            Self::KeepFleetForFewGames => say!("character-habit-you-keep-a-fleet-for-a-few-games"),
            Self::UseSameFleetEveryGame => {
                say!("character-habit-you-use-the-same-fleet-every-game")
            }
            Self::GoBackToOldFleets => say!("character-habit-you-go-back-to-old-fleets"),
            Self::SearchRimFirst => say!("character-habit-you-search-the-rim-first"),
            Self::SearchRimLast => say!("character-habit-you-search-the-rim-last"),
        }
    }
}

impl Transpose for Habit {
    fn transposed(&self) -> Self {
        match self {
            Self::FavourTop => Self::FavourLeft,
            Self::FavourLeft => Self::FavourTop,
            Self::FavourBottom => Self::FavourRight,
            Self::FavourRight => Self::FavourBottom,
            Self::ShipsLieAcross => Self::ShipsLieUpAndDown,
            Self::ShipsLieUpAndDown => Self::ShipsLieAcross,
            other => *other,
        }
    }
}

/// JSON has the English words.
impl serde::Serialize for Habit {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(Language::ENGLISH.during(|| self.in_words()))
    }
}
