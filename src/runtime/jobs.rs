//! The effects that take long enough to need a thread of their own.

use super::study::{complete_stats, learner};
use crate::ai::{Learner, Prior, Review, SeedStream, Shooter, advise};
use crate::app::{Answer, Effect, Event};
use crate::history::Stats;
use crate::model::Belief;
use crate::store::Store;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};

pub fn run(job: Effect, store: &Store, cancelled: &AtomicBool, post: &(impl Fn(Event) + Sync)) {
    let event = match job {
        Effect::Aim {
            job,
            level,
            chart,
            shots,
            seed,
            belief,
        } => Event::Answer(
            job,
            Answer::Aimed(Shooter::Level(level).aim(&chart, shots, seed, &belief)),
        ),
        Effect::Hide {
            job,
            scope,
            rules,
            seed,
        } => {
            let taught = scope.map(|scope| learner(store, &store.archive(), &scope, &rules));
            let mut learner = taught.unwrap_or_else(|| Learner::new(&rules, Prior::Person));
            let belief: Belief = learner.belief();
            Event::Answer(
                job,
                Answer::Hidden(learner.hide(&mut SeedStream::Fleet.rng(seed)), belief),
            )
        }
        Effect::Advise { job, chart, shots } => {
            Event::Answer(job, Answer::Advice(advise(&chart, shots)))
        }
        Effect::Review { job, game } => {
            let begun = AtomicUsize::new(0);
            let review = Review::of(&game.battle, || {
                post(Event::Answer(
                    job,
                    Answer::Progress(begun.fetch_add(1, Ordering::Relaxed)),
                ));
                !cancelled.load(Ordering::Relaxed)
            });
            let Some(review) = review else { return };
            Event::Answer(job, Answer::Reviewed(review))
        }
        Effect::Statistics { job, scope, rules } => {
            let archive = store.archive();
            post(Event::Answer(
                job,
                Answer::Statistics(Box::new(Stats::of(&archive)), true),
            ));
            Event::Answer(
                job,
                Answer::Statistics(
                    Box::new(complete_stats(store, archive, scope.as_ref(), &rules)),
                    false,
                ),
            )
        }
        Effect::ReadArchive => Event::Archive(store.archive()),
        Effect::ReadCatalogue => Event::Catalogue(
            readable(store.own_rules(), post),
            readable(store.own_themes(), post),
        ),
        Effect::LoadRules(source) => store.rules(&source).map_or_else(
            |error| Event::Failed(format!("{error:#}")),
            Event::RulesLoaded,
        ),
        // Done at once by the runtime, or by the front end.
        Effect::Save(_)
        | Effect::Close
        | Effect::Open(..)
        | Effect::ChangeSetting(_)
        | Effect::Connect { .. }
        | Effect::Peer(_)
        | Effect::Cancel
        | Effect::Bell => return,
    };
    post(event);
}

fn readable<T>(files: Vec<anyhow::Result<T>>, post: &impl Fn(Event)) -> Vec<T> {
    files
        .into_iter()
        .filter_map(|file| {
            file.map_err(|error| post(Event::Warning(format!("{error:#}"))))
                .ok()
        })
        .collect()
}
