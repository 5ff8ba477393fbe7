//! Chooses which try at a hunt's fleet comes next. A fleet's first try always has the same id, so
//! the game files alone say whether it has been played.

use super::Storage;
use crate::model::{Game, Hunt, Mode};
use anyhow::Result;

/// Gives the try that is under way, or the daily's counted try even if it is over, or else a new
/// try. `fresh` has no shot fired, and the id of the first try.
pub fn next_try(storage: &dyn Storage, mut fresh: Game) -> Result<Game> {
    let Some(hunt) = fresh.hunt() else {
        return Ok(fresh);
    };
    let first_id = fresh.id.clone();
    if storage.has_game(&first_id) {
        let first = storage.game(&first_id)?;
        if first.is_unfinished() || hunt.counted_day().is_some() {
            return Ok(first);
        }
    } else if !hunt.is_practice {
        return Ok(fresh);
    }
    fresh.mode = Mode::Hunt(Hunt {
        is_practice: true,
        ..hunt
    });
    for number in 1_u32.. {
        fresh.id = format!("{first_id}-practice-{number}");
        if !storage.has_game(&fresh.id) {
            break;
        }
        if let Ok(practice) = storage.game(&fresh.id)
            && practice.is_unfinished()
        {
            return Ok(practice);
        }
    }
    Ok(fresh)
}
