//! The simulation's own count of who has beaten whom, and what must be true of the hall by it.

use crate::club::{
    Contest, FORMER_PLAYER, Score, TournamentChange, TournamentFormat, TournamentPhase,
    TournamentPlan, TournamentSheet,
};
use crate::game::Side;
use crate::model::Schedule;
use crate::server::database::{AccountId, Reader, Selection, Timing};
use crate::server::hall::Hall;
use jiff::{SignedDuration, Timestamp};
use std::collections::{BTreeMap, BTreeSet};

/// What has just happened, as far as it may end a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Harmless,
    Move,
    /// This player has resigned, removed themselves, or been deleted or banned.
    Forfeit(AccountId),
    TimePasses {
        hours: i64,
    },
    Outage,
}

#[derive(Default)]
pub struct Ledger {
    /// The names of the accounts that have not been deleted.
    pub names: BTreeMap<AccountId, String>,
    pub banned: BTreeSet<AccountId>,
    pub results: Vec<Outcome>,
    pub tournaments: Vec<Tournament>,
    open_games: BTreeMap<String, OpenGame>,
}

pub struct Outcome {
    winner: AccountId,
    loser: AccountId,
    is_rated: bool,
    pub tournament: Option<String>,
    pub is_void: bool,
    pub was_late: bool,
}

pub struct Tournament {
    plan: TournamentPlan,
    maker: AccountId,
    ends: Timestamp,
    players: BTreeSet<AccountId>,
    pub was_ended: bool,
    /// Each player's place, wins and losses when it was first seen to be over, with their account.
    final_standings: Option<Vec<(Line, Option<AccountId>)>>,
}

type Line = (usize, u32, u32);

struct OpenGame {
    /// Whether it has gone too far to be called off.
    is_binding: bool,
    awaited: [bool; 2],
    /// The hours since the awaited side changed, while the server was running.
    hours_used: i64,
}

impl Tournament {
    pub fn has_a_final_winner(&self) -> bool {
        let mut lines = self.final_standings.iter().flatten();
        lines.any(|((_, wins, _), _)| *wins > 0)
    }
}

impl Ledger {
    pub fn tournament(&mut self, name: &str) -> &mut Tournament {
        let mut tournaments = self.tournaments.iter_mut();
        tournaments.find(|it| it.plan.name == name).unwrap()
    }

    pub fn note_tournament(&mut self, plan: TournamentPlan, maker: AccountId, time: Timestamp) {
        self.tournaments.push(Tournament {
            plan,
            maker,
            ends: time + SignedDuration::from_hours(60 * 24),
            players: BTreeSet::new(),
            was_ended: false,
            final_standings: None,
        });
    }

    /// Notes a change that the hall has accepted.
    pub fn note_change(
        &mut self,
        name: &str,
        asker: AccountId,
        change: TournamentChange,
        time: Timestamp,
    ) -> Step {
        match change {
            TournamentChange::Join => _ = self.tournament(name).players.insert(asker),
            TournamentChange::Leave => _ = self.tournament(name).players.remove(&asker),
            TournamentChange::Start => {
                let tournament = self.tournament(name);
                tournament.ends = time + SignedDuration::from_mins(tournament.plan.minutes.into());
            }
            TournamentChange::End => self.tournament(name).was_ended = true,
            TournamentChange::Remove(player) => {
                let id = self.account_named(&player).unwrap();
                self.tournament(name).players.remove(&id);
                if id == asker {
                    return Step::Forfeit(id);
                }
            }
            TournamentChange::SetVoid { number, is_void } => {
                let result = &mut self.results[number as usize - 1];
                assert!(!is_void || result.loser != asker, "a loser has voided");
                result.is_void = is_void;
            }
        }
        Step::Harmless
    }

    fn account_named(&self, name: &str) -> Option<AccountId> {
        let (&id, _) = self.names.iter().find(|(_, theirs)| *theirs == name)?;
        Some(id)
    }

    fn name_of(&self, id: AccountId) -> &str {
        self.names.get(&id).map_or(FORMER_PLAYER, String::as_str)
    }

    pub fn check(&mut self, hall: &Hall, step: Step) {
        self.note_games_that_ended(hall, step);
        self.note_open_games(hall);
        self.check_results(hall);
        self.check_ratings(hall);
        for index in 0..self.tournaments.len() {
            let sheet = hall.tournament_sheet(&self.tournaments[index].plan.name);
            let sheet = sheet.unwrap();
            self.check_phase(index, &sheet, hall.time);
            self.check_points(&sheet);
            self.check_finality(index, &sheet);
        }
    }

    /// A game that has ended stays in the hall until its next tick.
    fn note_games_that_ended(&mut self, hall: &Hall, step: Step) {
        if let Step::TimePasses { hours } = step {
            let games = self.open_games.values_mut();
            games.for_each(|game| game.hours_used += hours);
        }
        let is_over = |(id, _): &(String, OpenGame)| hall.games[id].referee.is_over();
        let games = std::mem::take(&mut self.open_games).into_iter();
        let (ended, open): (BTreeMap<String, OpenGame>, _) = games.partition(is_over);
        self.open_games = open;
        let mut outcomes: Vec<(i64, Outcome)> = Vec::new();
        for (id, open) in ended {
            let live = &hall.games[&id];
            let game = live.referee.game();
            assert_ne!(step, Step::Outage, "an outage has ended a game");
            let Some(winner) = game.winner() else {
                assert!(!open.is_binding, "a loss was escaped by {step:?}");
                continue;
            };
            let loser = live.terms.account_at(winner.other());
            let is_sunk = game.battle.winner() == Some(winner);
            let was_late = match (step, live.terms.timing) {
                (Step::Forfeit(quitter), _) if quitter == loser => false,
                (Step::Move, _) if is_sunk => false,
                (Step::TimePasses { .. }, Timing::Post { days, .. }) => {
                    assert!(open.awaited[winner.other() as usize]);
                    assert!(open.hours_used >= 24 * i64::from(days) - 1);
                    true
                }
                // A live game's clock runs by the steps themselves.
                (_, Timing::Live(_)) if game.refereed().unwrap().stoppage.is_some() => false,
                _ => panic!("{step:?} has decided a game"),
            };
            let outcome = Outcome {
                winner: live.terms.account_at(winner),
                loser,
                is_rated: game.is_rated(),
                tournament: game.refereed().unwrap().tournament.clone(),
                is_void: false,
                was_late,
            };
            outcomes.push((hall.database.result_number(&id).unwrap().unwrap(), outcome));
        }
        outcomes.sort_by_key(|&(number, _)| number);
        self.results.extend(outcomes.into_iter().map(|(_, it)| it));
    }

    fn note_open_games(&mut self, hall: &Hall) {
        for (id, live) in hall.games.iter().filter(|(_, it)| !it.referee.is_over()) {
            let game = live.referee.game();
            let awaited = Side::BOTH.map(|side| live.referee.awaits(side));
            let same_part = self.open_games.get(id).filter(|it| it.awaited == awaited);
            let open = OpenGame {
                is_binding: game.battle.shot_count() > 0
                    || (game.mode.schedule() == Schedule::ByPost && game.has_both_fleets()),
                awaited,
                hours_used: same_part.map_or(0, |it| it.hours_used),
            };
            self.open_games.insert(id.clone(), open);
        }
    }

    fn check_results(&self, hall: &Hall) {
        let database = &hall.database;
        let records = database.results(&Selection::All, Reader::Operator, i64::MAX);
        let records = records.unwrap();
        let listed = records.iter().rev();
        let listed = listed.map(|it| (it.winner.as_str(), it.loser.as_str(), it.void));
        let counted = self.results.iter();
        let counted =
            counted.map(|it| (self.name_of(it.winner), self.name_of(it.loser), it.is_void));
        assert_eq!(Vec::from_iter(listed), Vec::from_iter(counted));
    }

    fn check_ratings(&self, hall: &Hall) {
        let contest = Contest::Rating("quick".into());
        for leader in hall.database.leaders(&contest, hall.time).unwrap() {
            let id = self.account_named(&leader.name).unwrap();
            let results = self.results.iter().filter(|it| it.is_rated);
            let count = results
                .filter(|it| [it.winner, it.loser].contains(&id))
                .count();
            assert!(matches!(leader.score, Score::Rating { games, .. } if games as usize == count));
        }
    }

    /// A tournament is open until its time, its organiser or the operator ends it, or nobody is left
    /// to.
    fn check_phase(&mut self, index: usize, sheet: &TournamentSheet, time: Timestamp) {
        let is_active = |id: &AccountId| self.names.contains_key(id) && !self.banned.contains(id);
        let tournament = &self.tournaments[index];
        let has_someone = is_active(&tournament.maker) || tournament.players.iter().any(is_active);
        let is_open = !tournament.was_ended && time < tournament.ends && has_someone;
        assert_eq!(sheet.phase.is_open(), is_open, "{}", sheet.plan.name);
        if is_open {
            let organiser = self.account_named(sheet.organiser.as_ref().unwrap());
            assert!(organiser.as_ref().is_some_and(is_active));
        }
        self.tournaments[index].was_ended = !is_open;
    }

    fn check_points(&self, sheet: &TournamentSheet) {
        let counts =
            |it: &&Outcome| !it.is_void && it.tournament.as_ref() == Some(&sheet.plan.name);
        let results: Vec<&Outcome> = self.results.iter().filter(counts).collect();
        for standing in sheet.standings.iter().filter(|it| it.name != FORMER_PLAYER) {
            let id = self.account_named(&standing.name).unwrap();
            let wins = results.iter().filter(|it| it.winner == id).count();
            let losses = results.iter().filter(|it| it.loser == id).count();
            assert_eq!(
                [standing.wins, standing.losses],
                [wins as u32, losses as u32]
            );
        }
        if sheet.plan.format == TournamentFormat::League {
            let pair = |it: &&Outcome| BTreeSet::from([it.winner, it.loser]);
            assert_eq!(
                BTreeSet::from_iter(results.iter().map(pair)).len(),
                results.len()
            );
        }
    }

    fn check_finality(&mut self, index: usize, sheet: &TournamentSheet) {
        let standings = sheet.standings.iter();
        let mut shown: Vec<(Line, Option<AccountId>)> = standings
            .map(|it| ((it.place, it.wins, it.losses), self.account_named(&it.name)))
            .collect();
        shown.sort();
        let final_standings = &mut self.tournaments[index].final_standings;
        if let Some(expected) = final_standings {
            for (_, account) in expected.iter_mut() {
                account.take_if(|id| !self.names.contains_key(id));
            }
            expected.sort();
            assert_eq!((sheet.phase, &shown), (TournamentPhase::Over, &*expected));
        } else if sheet.phase == TournamentPhase::Over {
            *final_standings = Some(shown);
        }
    }
}
