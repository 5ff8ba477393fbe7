//! Puts the stored games before the engine: for the admiral to learn from, and for statistics.

use super::Storage;
use crate::ai::{Learner, Lesson, Prior, Standing};
use crate::app::LearningScope;
use crate::game::{Fleet, Gameplay, Rules, Side};
use crate::history::{Archive, Opponent, Stats, Summary};
use rayon::prelude::*;

/// The admiral, after the player's recent finished games against the computer under these rules.
pub fn taught_learner(
    storage: &impl Storage,
    archive: &Archive,
    scope: &LearningScope,
    rules: &Rules,
) -> Learner {
    let gameplay = Gameplay::of(rules);
    let teaches = |game: &&Summary| {
        let is_in_scope = game.names[0] == scope.name && game.started >= scope.since;
        is_in_scope
            && game.gameplay == gameplay
            && !game.unfinished
            && matches!(game.opponent, Opponent::Computer(_))
    };
    let newest: Vec<&Summary> = archive
        .games
        .iter()
        .rev()
        .filter(teaches)
        .take(Learner::GAMES_READ)
        .collect();
    let mut learner = Learner::new(rules, Prior::Person);
    for game in newest
        .iter()
        .rev()
        .filter_map(|game| storage.game(&game.id).ok())
    {
        // The ships may have had other names under rules that play the same.
        let fleet = game
            .fleet(Side::One)
            .and_then(|fleet| Fleet::parse(&fleet.to_string(), rules).ok());
        learner.learn(&Lesson {
            fleet: fleet.as_ref(),
            own_shots: game.battle.chart(Side::Two),
            their_shots: game.battle.chart(Side::One),
        });
    }
    learner
}

/// All the statistics: grades the charted games that have no grade yet, and asks the admiral what
/// it has noticed under `rules`.
pub fn complete_stats(
    storage: &impl Storage,
    mut archive: Archive,
    scope: Option<&LearningScope>,
    rules: &Rules,
) -> Stats {
    let ungraded: Vec<&Summary> = Stats::graded(&archive)
        .into_iter()
        .filter(|game| game.accuracy.is_none())
        .collect();
    let grade = |game: &&Summary| {
        Some((
            game.id.clone(),
            Standing::of_person(&storage.game(&game.id).ok()?.battle, Side::One).accuracy,
        ))
    };
    let notice = || match scope {
        Some(scope) => taught_learner(storage, &archive, scope, rules).noticed(),
        None => Vec::new(),
    };
    let grade_all = || -> Vec<(String, f64)> { ungraded.par_iter().filter_map(grade).collect() };
    let (grades, noticed) = rayon::join(grade_all, notice);
    for (id, accuracy) in &grades {
        if let Some(game) = archive.games.iter_mut().rfind(|game| game.id == *id) {
            game.accuracy = Some(*accuracy);
        }
    }
    if !grades.is_empty() {
        storage.cache_archive(&archive);
    }
    Stats {
        noticed,
        ..Stats::of(&archive)
    }
}
