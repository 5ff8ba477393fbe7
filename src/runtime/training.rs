//! Chooses what to train on next: the player's own mistakes and generated positions, in turn.

use super::Storage;
use super::study::grade_recent_games;
use crate::ai::{Drill, Proceed};
use crate::app::Exercise;
use crate::history::{Solved, StoredShot};
use crate::model::Game;

/// How many mistakes are looked through for one with a clear answer.
const MAX_TRIES: usize = 8;

/// Chooses the next exercise. `turn` counts the exercises since training was opened.
pub fn next_exercise(storage: &dyn Storage, turn: usize, seed: u64, proceed: Proceed) -> Exercise {
    // A record that cannot be read is reported when there is something to add to it.
    let record = storage.training().unwrap_or_default();
    // Every third exercise is one of the player's mistakes, which still gives each generated kind a
    // turn.
    if turn.is_multiple_of(3) {
        let mut archive = storage.archive();
        grade_recent_games(storage, &mut archive, proceed);
        let open = record.open_mistakes(&archive);
        // The seed chooses where to start, so that an unclear mistake cannot block the rest.
        let first = seed as usize % open.len().max(1);
        let in_turn = open
            .iter()
            .cycle()
            .skip(first)
            .take(open.len().min(MAX_TRIES))
            .take_while(|_| proceed());
        let mut exercises =
            in_turn.filter_map(|shot| retry(&storage.game(&shot.game).ok()?, shot.shot));
        if let Some(exercise) = exercises.find(|exercise| exercise.drill.is_clear()) {
            return exercise;
        }
    }
    Exercise {
        drill: Drill::generated(turn, record.solved, seed),
        credit: Solved::Generated,
    }
}

/// An exercise from the position in which shot `number` was aimed. Shots are counted from 1.
pub fn retry(game: &Game, number: usize) -> Option<Exercise> {
    let index = number.checked_sub(1)?;
    let (_, shot) = game.battle.log().nth(index)?;
    let volley = game.battle.volley_of(index)?;
    let chart = game.battle.chart(volley.side).after(volley.shots.start);
    Some(Exercise {
        drill: Drill::played(chart, shot.at)?,
        credit: Solved::Mistake(StoredShot {
            game: game.id.clone(),
            shot: number,
        }),
    })
}
