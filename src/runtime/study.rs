//! Puts the stored games before the engine: for the admiral to learn from, and for statistics.

use super::Storage;
use crate::ai::{Learner, ObservedGame, Prior, Proceed, Standing};
use crate::app::LearningScope;
use crate::game::{Fleet, Gameplay, Rules, Side};
use crate::history::{
    Archive, CampaignRecord, DailyRecord, Grading, Opponent, Progress, Stats, Summary,
};
use crate::model::{Game, Habit};
use jiff::civil::Date;
use rayon::prelude::*;

/// The games that the admiral learns from, the newest first.
pub fn lessons<'a>(archive: &'a Archive, scope: &LearningScope, rules: &Rules) -> Vec<&'a Summary> {
    let gameplay = Gameplay::of(rules);
    let teaches = |game: &&Summary| {
        let is_in_scope = game.names[0] == scope.name && game.started >= scope.since;
        is_in_scope
            && game.gameplay == gameplay
            && !game.unfinished
            && matches!(game.opponent, Opponent::Computer(_))
    };
    let newest = archive.games.iter().rev().filter(teaches);
    newest.take(Learner::GAMES_READ).collect()
}

/// The admiral's learner, taught from the player's recent finished games against the computer under
/// these rules.
pub fn taught_learner(
    storage: &dyn Storage,
    archive: &Archive,
    scope: &LearningScope,
    rules: &Rules,
) -> Learner {
    let newest = lessons(archive, scope, rules);
    let stored = newest.iter().rev().map(|game| storage.game(&game.id));
    let games: Vec<Game> = stored.filter_map(Result::ok).collect();
    // The fleet is read again under these rules, as its ships may have had other names under rules
    // that play the same.
    let renamed = |game: &Game| Fleet::parse(&game.fleet(Side::One)?.to_string(), rules).ok();
    let fleets: Vec<Option<Fleet>> = games.iter().map(renamed).collect();
    let mut lessons: Vec<ObservedGame> = Vec::new();
    for (game, fleet) in games.iter().zip(&fleets) {
        lessons.push(ObservedGame {
            fleet: fleet.as_ref(),
            own_shots: game.battle.chart(Side::Two),
            their_shots: game.battle.chart(Side::One),
        });
    }
    let mut learner = Learner::new(rules, Prior::Person);
    learner.learn_all(&lessons);
    learner
}

/// The statistics that need no game to be graded.
pub fn quick_stats(
    storage: &dyn Storage,
    archive: &Archive,
    rule_set: usize,
    today: Date,
) -> Stats {
    let dailies = DailyRecord::of(&archive.games, today);
    // A record that cannot be read is reported when there is something to add to it.
    let training = storage.training().unwrap_or_default();
    Stats {
        progress: Progress::of(&dailies, &CampaignRecord::of(&archive.games), &training),
        ..Stats::of(archive, rule_set)
    }
}

/// All the statistics but what the admiral has noticed.
pub fn complete_stats(
    storage: &dyn Storage,
    archive: &mut Archive,
    rule_set: usize,
    today: Date,
    proceed: Proceed,
) -> Stats {
    grade_games(storage, archive, proceed, |archive| {
        Stats::graded(archive, rule_set)
    });
    grade_games(storage, archive, proceed, finished_missions);
    quick_stats(storage, archive, rule_set, today)
}

/// The habits that the admiral has noticed under `rules`.
pub fn noticed(
    storage: &dyn Storage,
    archive: &Archive,
    scope: Option<&LearningScope>,
    rules: &Rules,
) -> Vec<Habit> {
    let learner = scope.map(|scope| taught_learner(storage, archive, scope, rules));
    learner.map(|learner| learner.noticed()).unwrap_or_default()
}

/// Grades the recent games that the statistics show and that have no grading yet, and keeps the
/// gradings.
pub fn grade_recent_games(storage: &dyn Storage, archive: &mut Archive, proceed: Proceed) {
    grade_games(storage, archive, proceed, |archive| {
        Stats::graded(archive, 0)
    });
}

/// The record of the campaign. Its stars need gradings, so any that the index lacks are worked out
/// first.
pub fn campaign_record(storage: &dyn Storage, proceed: Proceed) -> CampaignRecord {
    let mut archive = storage.archive();
    grade_games(storage, &mut archive, proceed, finished_missions);
    CampaignRecord::of(&archive.games)
}

fn finished_missions(archive: &Archive) -> Vec<&Summary> {
    let games = archive.games.iter();
    games
        .filter(|game| game.mission.is_some() && game.is_fought_out)
        .collect()
}

fn grade_games(
    storage: &dyn Storage,
    archive: &mut Archive,
    proceed: Proceed,
    wanted: impl Fn(&Archive) -> Vec<&Summary>,
) {
    let mut ungraded = wanted(archive);
    ungraded.retain(|game| game.grading.is_none());
    let grade = |game: &&Summary| {
        let stored = storage.game(&game.id).ok()?;
        Some((game.id.clone(), grading(&stored, Side::One, proceed)?))
    };
    // An empty list is not worth starting threads for.
    if !ungraded.is_empty() {
        let gradings = ungraded.par_iter().filter_map(grade).collect();
        keep_gradings(storage, archive, gradings);
    }
}

pub fn grading(game: &Game, side: Side, proceed: Proceed) -> Option<Grading> {
    Standing::of_person(&game.battle, side, proceed)
        .as_ref()
        .map(grading_of)
}

pub fn grading_of(standing: &Standing) -> Grading {
    Grading {
        accuracy: standing.accuracy,
        luck_shots: standing.luck_shots,
        par: standing.par,
        wasted: standing.wasted,
        mistakes: standing.mistakes.len(),
        worst_mistakes: standing.mistakes_to_practise().to_vec(),
    }
}

/// Adds gradings to the archive, and caches it. Each is that of [`Side::One`] in the game with that
/// id.
pub fn keep_gradings(
    storage: &dyn Storage,
    archive: &mut Archive,
    gradings: Vec<(String, Grading)>,
) {
    for (id, grading) in gradings {
        if let Some(game) = archive.games.iter_mut().rfind(|game| game.id == id) {
            game.grading = Some(grading);
        }
    }
    storage.cache_archive(archive);
}
