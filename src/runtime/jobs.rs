//! The one runner of background work, for the program and its tests alike.

use super::debrief::debrief;
use super::study::{campaign_record, noticed, quick_stats, taught_learner};
use super::training::{next_exercise, retry};
use super::{Storage, complete_stats, puzzles};
use crate::ai::{Learner, Prior, Proceed, Review, SeedStream, Shooter, advise_on_turn, par};
use crate::app::{Job, JobOutput};
use crate::scenario::read_challenge;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Does the job on this thread, and gives each output to `report`. A job that can take
/// seconds asks `proceed` between its steps, and reports what it has so far if that says no.
pub fn run_job(
    job: Job,
    storage: &dyn Storage,
    proceed: Proceed,
    report: &(impl Fn(JobOutput) + Sync),
) {
    match job {
        Job::PrepareAdmiral { scope, rules, seed } => {
            let mut learner = match scope {
                Some(scope) => taught_learner(storage, &storage.archive(), &scope, &rules),
                None => Learner::new(&rules, Prior::Person),
            };
            let belief = learner.belief();
            let fleet = Box::new(learner.hide(&mut SeedStream::Fleet.rng(seed)));
            report(JobOutput::AdmiralPrepared { fleet, belief });
        }
        Job::Aim {
            level,
            chart,
            allowance,
            seed,
            belief,
        } => {
            let chosen = Shooter::Level(level).choose(&chart, &allowance, seed, &belief);
            report(JobOutput::Aimed(chosen));
        }
        Job::Advise { chart, allowance } => {
            report(JobOutput::Advice(advise_on_turn(&chart, &allowance)))
        }
        Job::Review(game) => {
            let begun = AtomicUsize::new(0);
            let review = Review::of(&game.battle, &game.beliefs(), proceed, || {
                let volleys_graded = begun.fetch_add(1, Ordering::Relaxed);
                report(JobOutput::ReviewProgress { volleys_graded });
            });
            report(JobOutput::Reviewed(review.map(Box::new)));
        }
        Job::Par(fleet) => report(JobOutput::Par(par(&fleet))),
        Job::Debrief { game, scope, today } => {
            let debrief = debrief(storage, &game, scope.as_ref(), today, proceed);
            report(JobOutput::Debrief(Box::new(debrief)));
        }
        Job::NextExercise { turn, seed } => {
            let exercise = next_exercise(storage, turn, seed, proceed);
            report(JobOutput::Exercise(Some(Box::new(exercise))));
        }
        Job::Retry { game, shot } => report(JobOutput::Exercise(retry(&game, shot).map(Box::new))),
        Job::Statistics {
            scope,
            rule_set,
            today,
        } => {
            let mut archive = storage.archive();
            let stats = Box::new(quick_stats(storage, &archive, rule_set, today));
            report(JobOutput::Statistics {
                stats,
                is_partial: true,
            });
            let mut stats = Box::new(complete_stats(
                storage,
                &mut archive,
                rule_set,
                today,
                proceed,
            ));
            if let Some(Ok(game)) = stats.last_game.as_ref().map(|id| storage.game(id)) {
                stats.noticed = noticed(storage, &archive, scope.as_ref(), game.rules());
            }
            report(JobOutput::Statistics {
                stats,
                is_partial: false,
            });
        }
        Job::ReadChallenge(text) => {
            report(JobOutput::Challenge(read_challenge(&text).map(Box::new)))
        }
        Job::Puzzle(job) => report(JobOutput::Puzzle(puzzles::run_job(job, storage, proceed))),
        Job::ReadCampaign => report(JobOutput::Campaign(campaign_record(storage, proceed))),
        Job::CountEarlierGames { level, id, started } => {
            let games = storage.archive().count_before(level, &id, started);
            report(JobOutput::EarlierGames(games));
        }
        Job::ReadArchive => report(JobOutput::Archive(storage.archive())),
        Job::ReadCatalogue => report(JobOutput::Catalogue(storage.catalogue())),
        Job::CheckRules(setup) => {
            let checked = setup.check("").map_err(|error| error.to_string());
            report(JobOutput::CheckedRules(checked));
        }
        Job::SaveRules { setup, replacing } => {
            let rules = setup.check("").map_err(anyhow::Error::from);
            let saved = rules.and_then(|rules| storage.save_rules(&rules, &replacing));
            report(JobOutput::Rules(
                saved.map_err(|error| format!("{error:#}")),
            ));
        }
        Job::LoadRules(source) => {
            let rules = storage.rules(&source).map_err(|error| format!("{error:#}"));
            report(JobOutput::Rules(rules));
        }
    }
}
