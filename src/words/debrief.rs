//! The debrief at the end of a game.

use super::campaign::stars_earned;
use super::game::ending;
use super::history::pair_record;
use super::hunt::{against_par, hunt_score, streak};
use crate::game::{BattleKind, Side, Transpose};
use crate::history::{Debrief, Memory, Ranking, Weakness};
use crate::language::say;
use crate::model::{Habit, View};
use crate::scenario::Mission;

/// Luck that is worth fewer shots than this is not mentioned.
const NOTABLE_LUCK: f64 = 3.0;

/// The one thing that a result says first.
pub fn headline(view: &View) -> String {
    match (view.winner(), view.battle.kind()) {
        _ if view.is_forfeited() => ending(view),
        (Some(_), BattleKind::Hunt) => match against_par(view) {
            Some(verdict) => say!(
                "debrief-score-against-par",
                score = hunt_score(view.hunt_score()),
                verdict
            ),
            None => ending(view),
        },
        (Some(winner), BattleKind::TwoSided) => say!(
            "debrief-won-in-turns",
            name = view.name(winner),
            you = view.you() == Some(winner),
            turns = view.battle.turns_of(winner)
        ),
        (None, _) => ending(view),
    }
}

/// All that the result's screen shows, in sentences, and what the admiral knew.
pub fn debrief(view: &View, debrief: &Debrief) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    if view.par.is_some() && !view.is_forfeited() {
        lines.push(headline(view));
    }
    if let (Some(mission), Some(stars), [(_, grading)]) = (
        Mission::of(&view.occasion),
        debrief.stars,
        &debrief.gradings[..],
    ) {
        lines.push(stars_earned(mission, stars, grading));
    }
    lines.extend(advice(view, debrief));
    lines.extend(milestone(view, debrief));
    lines.extend(
        debrief
            .admiral
            .iter()
            .map(|admiral| memory(&admiral.memory)),
    );
    lines
}

/// One thing to do better. A game that was given up may be too short to tell.
pub fn advice(view: &View, debrief: &Debrief) -> Option<String> {
    let [(_, grading)] = &debrief.gradings[..] else {
        return None;
    };
    let advice = match debrief.weakness {
        Some(Weakness::FiringWhereNothingFits) => {
            say!("debrief-tip-check-the-fit")
        }
        Some(Weakness::LeavingShipsUnfinished) => {
            say!("debrief-tip-finish-ships")
        }
        Some(Weakness::FollowingHitsTheWrongWay) => {
            say!("debrief-tip-follow-hits")
        }
        Some(Weakness::FiringInCrampedWater) => {
            say!("debrief-tip-open-water")
        }
        None if view.is_forfeited() => return None,
        None if grading.luck_shots <= -NOTABLE_LUCK => {
            say!("debrief-unlucky")
        }
        None => say!("debrief-well-chosen"),
    };
    Some(advice.into())
}

/// The best news there is of the player's progress.
pub fn milestone(view: &View, debrief: &Debrief) -> Option<String> {
    if let Some(pair) = &debrief.pair {
        return Some(say!("debrief-record-of-pair", record = pair_record(pair)));
    }
    if let Some(dailies) = &debrief.dailies {
        return Some(streak(dailies));
    }
    let mut sentences: Vec<String> = Vec::new();
    if let Some(level) = view.computer.filter(|_| debrief.is_first_win) {
        sentences.push(say!("debrief-first-win", level = level.key()));
    } else if let Some(old_best) = debrief.best_beaten {
        let fewer = old_best - view.battle.chart(Side::One).shots_fired();
        sentences.push(say!("debrief-best-win", shots = fewer));
    }
    match &debrief.ranking {
        Ranking::Unranked => {}
        Ranking::GamesToGo(games) => sentences.push(say!("debrief-games-to-a-rank", games)),
        Ranking::Ranked(rank) => {
            sentences.push(say!("debrief-rank", rank = rank.level.shown_name()))
        }
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

pub fn habit(habit: Habit) -> &'static str {
    habit.as_seen().in_words()
}

pub fn memory(memory: &Memory) -> String {
    match memory {
        Memory::Nothing => say!("debrief-admiral-knew-nothing").into(),
        Memory::Habits(habits) if habits.is_empty() => {
            say!("debrief-admiral-found-no-habit").into()
        }
        Memory::Habits(habits) => {
            let habits: Vec<&str> = habits.iter().copied().map(habit).collect();
            say!(
                "debrief-admiral-noticed",
                habits = habits.join(say!("game-group-separator"))
            )
        }
        Memory::ThisFleet {
            was_last_game,
            was_tried_first,
        } => match (was_last_game, was_tried_first) {
            (true, true) => say!("debrief-last-fleet-tried-first"),
            (true, false) => say!("debrief-last-fleet-remembered"),
            (false, true) => say!("debrief-old-fleet-tried-first"),
            (false, false) => say!("debrief-old-fleet-remembered"),
        }
        .into(),
    }
}
