//! The debrief at the end of a game.

use super::campaign::stars_earned;
use super::game::{ending, subject};
use super::history::pair_record;
use super::hunt::{against_par, hunt_score, streak};
use crate::game::{BattleKind, Side};
use crate::history::{Debrief, Memory, Ranking, Weakness};
use crate::language::Language;
use crate::model::View;
use crate::scenario::Mission;
use crate::text::counted;

/// Luck of fewer shots than this is not worth a word.
const NOTABLE_LUCK: f64 = 3.0;

/// The one thing that a result says first.
pub fn headline(view: &View) -> String {
    match (view.winner(), view.battle.kind()) {
        _ if view.is_forfeited() => ending(view),
        (Some(_), BattleKind::Hunt) => match against_par(view) {
            Some(verdict) => format!("{}. {verdict}", hunt_score(view.hunt_score())),
            None => ending(view),
        },
        (Some(winner), BattleKind::TwoSided) => format!(
            "{} won in {}.",
            subject(view, winner),
            counted(view.battle.turns_of(winner), "turn")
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
            "Tip: before you fire, check that a ship could still fit there."
        }
        Some(Weakness::LeavingShipsUnfinished) => {
            "Tip: when you hit a ship, sink it before you look for another."
        }
        Some(Weakness::FollowingHitsTheWrongWay) => {
            "Tip: after a hit, try the side that has most room for a ship."
        }
        Some(Weakness::FiringInCrampedWater) => {
            "Tip: fire in wide open water, away from your misses."
        }
        None if view.is_forfeited() => return None,
        None if grading.luck_shots <= -NOTABLE_LUCK => {
            "You chose your shots well, but luck was against you."
        }
        None => "You chose your shots well. Keep it up.",
    };
    Some(advice.into())
}

/// The best news there is of the player's progress.
pub fn milestone(view: &View, debrief: &Debrief) -> Option<String> {
    if let Some(pair) = &debrief.pair {
        return Some(format!("All your games: {}.", pair_record(pair)));
    }
    if let Some(dailies) = &debrief.dailies {
        return Some(streak(dailies));
    }
    let mut sentences: Vec<String> = Vec::new();
    if let Some(level) = view.computer.filter(|_| debrief.is_first_win) {
        sentences.push(format!("Your first win against the {}!", level.key()));
    } else if let Some(old_best) = debrief.best_beaten {
        let fewer = old_best - view.battle.chart(Side::One).shots_fired();
        sentences.push(format!("Your best win yet, by {}!", counted(fewer, "shot")));
    }
    match &debrief.ranking {
        Ranking::Unranked => {}
        Ranking::GamesToGo(games) => {
            sentences.push(format!("{} to a rank.", counted(*games, "more game")))
        }
        Ranking::Ranked(rank) => sentences.push(format!("Your rank: {}.", rank.level)),
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// One of the habits that the admiral watches for, which is known by its English phrase.
pub fn habit(phrase: &str) -> &str {
    let id = format!("character-habit-{}", phrase.replace(' ', "-"));
    Language::current().text_if_any(&id).unwrap_or(phrase)
}

pub fn memory(memory: &Memory) -> String {
    match memory {
        Memory::Nothing => "The admiral knew only where people tend to hide.".into(),
        Memory::Habits(habits) if habits.is_empty() => {
            "The admiral had studied your games, and found no habit.".into()
        }
        Memory::Habits(habits) => {
            let habits: Vec<&str> = habits.iter().map(|it| habit(it)).collect();
            format!("The admiral had noticed: {}.", habits.join("; "))
        }
        Memory::ThisFleet {
            was_last_game,
            was_tried_first,
        } => {
            let when = if *was_last_game {
                "last game"
            } else {
                "before"
            };
            let use_made = if *was_tried_first {
                "tried that first"
            } else {
                "remembered it"
            };
            format!("You used this fleet {when}, and the admiral {use_made}.")
        }
    }
}
