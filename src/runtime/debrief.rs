//! Gathers a finished game's debrief, from the engine and the player's earlier games.

use super::Storage;
use super::study::{grading, grading_of, keep_gradings, lessons, noticed};
use crate::ai::{
    Expectation, Mistake, Proceed, Standing, first_expectation, is_quick_to_grade, win_chances,
};
use crate::app::LearningScope;
use crate::game::Side;
use crate::history::{
    Archive, DailyRecord, Debrief, Foreknowledge, Memory, PairRecord, Ranking, Stars, Summary,
    Weakness,
};
use crate::model::{Belief, Game, HuntTarget, Level, Mode};
use crate::scenario::Mission;
use jiff::civil::Date;

/// Works out the debrief, and keeps the game's grading for the statistics and for training. A game
/// that would be slow to grade is left for its review.
pub fn debrief(
    storage: &dyn Storage,
    game: &Game,
    scope: Option<&LearningScope>,
    today: Date,
    proceed: Proceed,
) -> Debrief {
    let is_quick = is_quick_to_grade(&game.battle);
    let proceed: Proceed = &|| is_quick && proceed();
    let mut debrief = Debrief {
        win_chances: win_chances(&game.battle, proceed).unwrap_or_default(),
        ..Debrief::default()
    };
    let mut archive = storage.archive();
    let this = Summary::of(game, game.started, 0);
    if this.shares_keyboard() {
        let graded = |side: Side| Some((side, grading(game, side, proceed)?));
        debrief.gradings = Side::BOTH.into_iter().filter_map(graded).collect();
        let mut pairs = PairRecord::of_each_pair(&archive.games).into_iter();
        debrief.pair = pairs.find(|pair| pair.is_of(&this.names));
        return debrief;
    }
    if let Some(standing) = Standing::of_person(&game.battle, Side::One, proceed) {
        let own = grading_of(&standing);
        debrief.weakness = standing.costliest_mistake.map(weakness);
        keep_gradings(storage, &mut archive, vec![(game.id.clone(), own.clone())]);
        let graded = Summary {
            grading: Some(own.clone()),
            ..this.clone()
        };
        debrief.stars =
            Mission::of(&game.occasion()).map(|mission| Stars::earned_in(&graded, mission));
        debrief.gradings.push((Side::One, own));
    }
    if let Some((level, _)) = game.mode.computer() {
        let is_another_win =
            |other: &Summary| other.id != this.id && other.is_unaided_win_against(level);
        debrief.is_first_win =
            this.is_unaided_win_against(level) && !archive.games.iter().any(is_another_win);
    }
    if game
        .hunt()
        .is_some_and(|hunt| hunt.target != HuntTarget::Challenge)
    {
        debrief.dailies = Some(DailyRecord::of(&archive.games, today));
    }
    if this.counts() && this.is_fought_out {
        let is_alike = |other: &&Summary| other.counts() && other.gameplay == this.gameplay;
        let alike: Vec<&Summary> = archive.games.iter().filter(is_alike).collect();
        debrief.ranking = Ranking::of(&alike);
        debrief.best_beaten = best_beaten(&this, &alike);
    }
    if let Mode::Computer(Level::Admiral, belief) = &game.mode {
        archive.games.retain(|other| other.started < game.started);
        debrief.admiral = first_expectation(game.rules(), belief).map(|expected| Foreknowledge {
            memory: memory(storage, &archive, scope, game, belief, &expected),
            expected: expected.cells,
        });
    }
    debrief
}

fn weakness(mistake: Mistake) -> Weakness {
    match mistake {
        Mistake::NoRoom => Weakness::FiringWhereNothingFits,
        Mistake::LeftUnfinished { .. } => Weakness::LeavingShipsUnfinished,
        Mistake::OffTheLine { .. } | Mistake::WrongDirection { .. } => {
            Weakness::FollowingHitsTheWrongWay
        }
        Mistake::LessRoom => Weakness::FiringInCrampedWater,
    }
}

fn best_beaten(this: &Summary, alike: &[&Summary]) -> Option<usize> {
    let other_wins = alike
        .iter()
        .filter(|game| game.sank_all && game.id != this.id);
    let best = other_wins.map(|game| game.shots).min()?;
    (this.sank_all && this.shots < best).then_some(best)
}

/// What the admiral remembered of the player in this game. `earlier` holds the games from before
/// it.
fn memory(
    storage: &dyn Storage,
    earlier: &Archive,
    scope: Option<&LearningScope>,
    game: &Game,
    belief: &Belief,
    expected: &Expectation,
) -> Memory {
    if !belief.has_memory() {
        return Memory::Nothing;
    }
    let fleet = game.fleet(Side::One);
    let remembered = belief
        .fleets
        .iter()
        .find(|(_, known)| Some(known) == fleet.as_ref());
    let Some((weight, _)) = remembered else {
        return Memory::Habits(noticed(storage, earlier, scope, game.rules()));
    };
    let last_game = scope.and_then(|scope| lessons(earlier, scope, game.rules()).first().copied());
    let cells = Summary::of(game, game.started, 0).fleet;
    let is_likeliest = belief.fleets.iter().all(|(other, _)| other <= weight);
    Memory::ThisFleet {
        was_last_game: last_game.is_some_and(|last| last.fleet == cells),
        was_tried_first: is_likeliest && expected.suspects_reuse(),
    }
}
