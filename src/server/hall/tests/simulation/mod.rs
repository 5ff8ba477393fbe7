//! Players, organisers and the operator give random commands, while the server restarts and its
//! clock jumps. After each step the hall must agree with a ledger that is kept apart from it.

mod ledger;

use super::*;
use crate::club::{PostOffer, TournamentChange, TournamentFormat, TournamentPlan};
use crate::game::{Rng, seeded_rng};
use ledger::{Ledger, Step};
use rand::RngExt;
use rand::seq::IndexedRandom;

const MAX_PEOPLE: usize = 5;

struct Simulation {
    club: Club,
    rng: Rng,
    ledger: Ledger,
    names_made: u32,
}

impl Simulation {
    fn new(seed: u64) -> Self {
        let mut ledger = Ledger::default();
        let names = [(ANN, "Ann"), (BO, "Bo"), (CY, "Cy")];
        ledger
            .names
            .extend(names.map(|(id, name)| (id, name.into())));
        Self {
            club: Club::new(),
            rng: seeded_rng(seed, 0),
            ledger,
            names_made: 0,
        }
    }

    fn new_name(&mut self) -> String {
        self.names_made += 1;
        format!("Name{}", self.names_made)
    }

    fn anyone(&mut self) -> AccountId {
        let ids = Vec::from_iter(self.ledger.names.keys().copied());
        *ids.choose(&mut self.rng).unwrap()
    }

    fn anyones_name(&mut self) -> String {
        let id = self.anyone();
        self.ledger.names[&id].clone()
    }

    /// One of the last two that were made.
    fn any_tournament(&mut self) -> String {
        let latest = self.ledger.tournaments.len().saturating_sub(1);
        let index = latest.saturating_sub(usize::from(self.rng.random_bool(0.2)));
        format!("Cup {index}")
    }

    fn step(&mut self) -> Step {
        // The rations of requests fill up again.
        self.club.now += Duration::from_secs(2);
        if self.ledger.names.len() < MAX_PEOPLE {
            let name = self.new_name();
            let account = self.club.hall.database.create_account(&name, &name, 999);
            self.ledger.names.insert(account.unwrap().id, name);
        }
        let id = self.anyone();
        match self.rng.random_range(0..100) {
            0..4 => self.act_as_operator(id),
            4..7 => self.have_an_outage(),
            7..9 => {
                let hours = self.rng.random_range(1..20);
                self.club.skip_hours(hours);
                Step::TimePasses { hours }
            }
            _ if self.ledger.banned.contains(&id) => Step::Harmless,
            9..24 => self.change_a_tournament(id),
            _ => self.act_as_player(id),
        }
    }

    fn act_as_operator(&mut self, id: AccountId) -> Step {
        let database = self.club.hall.database.clone();
        let mut step = Step::Harmless;
        match self.rng.random_range(0..8) {
            0 => {
                database.set_banned(id, true).unwrap();
                self.ledger.banned.insert(id);
                step = Step::Forfeit(id);
            }
            1 => {
                let name = self.any_tournament();
                if database.end_tournament_named(&name).is_ok() {
                    self.ledger.tournament(&name).was_ended = true;
                }
            }
            2 | 3 => {
                let name = database.rename(id, &self.new_name()).unwrap();
                self.ledger.names.insert(id, name);
            }
            _ => {
                for id in std::mem::take(&mut self.ledger.banned) {
                    database.set_banned(id, false).unwrap();
                }
            }
        }
        self.club.hall.notice_changes(self.club.now).unwrap();
        step
    }

    fn have_an_outage(&mut self) -> Step {
        let hours = self.rng.random_range(1..100);
        match self.rng.random_range(0..4) {
            0 => {
                self.club.hall.time += SignedDuration::from_hours(hours);
                self.club.restart();
            }
            1 => self.club.jump_hours(hours),
            2 => self.club.jump_hours(-hours),
            _ => {
                self.club.hall.database.set_read_only(true);
                let id = self.anyone();
                let _ = self.club.hall.play(id, Order::Resign, self.club.now);
                self.club.jump_hours(hours);
                self.club.hall.database.set_read_only(false);
            }
        }
        self.club.jump_hours(0);
        Step::Outage
    }

    fn change_a_tournament(&mut self, id: AccountId) -> Step {
        let name = self.any_tournament();
        let sheet = self.club.hall.tournament_sheet(&name).ok();
        let Some(sheet) = sheet.filter(|it| it.phase.is_open() || self.rng.random_bool(0.6)) else {
            return self.create_a_tournament(id);
        };
        let number = self.rng.random_range(-2..=0) + self.ledger.results.len() as i64;
        let change = match self.rng.random_range(0..30) {
            0..12 => TournamentChange::Join,
            12 => TournamentChange::Leave,
            13..17 => TournamentChange::Start,
            17 if self.rng.random_bool(0.5) => TournamentChange::End,
            18 => TournamentChange::Remove(self.anyones_name()),
            19 => TournamentChange::Remove(sheet.organiser.clone().unwrap_or_default()),
            _ => TournamentChange::SetVoid {
                number,
                is_void: self.rng.random(),
            },
        };
        let is_for_a_player = matches!(change, TournamentChange::Join | TournamentChange::Leave);
        let asker = match sheet.organiser {
            Some(organiser) if !is_for_a_player => {
                self.club.hall.database.account_named(&organiser)
            }
            _ => self
                .club
                .hall
                .database
                .account_named(&self.ledger.names[&id]),
        };
        let asker = asker.unwrap();
        let hall = &mut self.club.hall;
        match hall.change_tournament(&asker, &name, change.clone(), self.club.now) {
            Ok(_) => self.ledger.note_change(&name, asker.id, change, hall.time),
            Err(_) => Step::Harmless,
        }
    }

    fn create_a_tournament(&mut self, id: AccountId) -> Step {
        let formats = [TournamentFormat::League, TournamentFormat::Rolling];
        let plan = TournamentPlan {
            name: format!("Cup {}", self.ledger.tournaments.len()),
            format: *formats.choose(&mut self.rng).unwrap(),
            conditions: Conditions {
                is_rated: self.rng.random(),
                ..Conditions::casual(Rules::preset("quick").unwrap())
            },
            allows_bots: false,
            minutes: 10 * 24 * 60,
        };
        let organiser = self.club.hall.database.account(id).unwrap().unwrap();
        if self
            .club
            .hall
            .create_tournament(&organiser, plan.clone())
            .is_ok()
        {
            self.ledger.note_tournament(plan, id, self.club.hall.time);
        }
        Step::Harmless
    }

    fn act_as_player(&mut self, id: AccountId) -> Step {
        if !self.club.hall.members.contains_key(&id) {
            self.club.enter(id);
        }
        let order = match self.rng.random_range(0..200) {
            0 => {
                self.club.hall.delete_account(id, self.club.now).unwrap();
                self.ledger.names.remove(&id);
                return Step::Forfeit(id);
            }
            1..9 => {
                let _ = self.club.hall.play(id, Order::Resign, self.club.now);
                return Step::Forfeit(id);
            }
            9..14 => {
                let _ = self.club.hall.play(id, Order::Abandon, self.club.now);
                return Step::Harmless;
            }
            14..18 => LobbyOrder::Decline(self.anyones_name()),
            18..20 => LobbyOrder::Block(self.anyones_name()),
            20..26 => LobbyOrder::Unblock(self.anyones_name()),
            26..60 => LobbyOrder::PlayTournament(self.any_tournament()),
            60..70 => LobbyOrder::PostInTournament(self.any_tournament(), None),
            70..80 => LobbyOrder::Post(PostOffer {
                opponent: self.anyones_name(),
                rules: Rules::preset("quick").unwrap(),
                is_rated: true,
                days: 1,
            }),
            _ => return self.make_a_move(id),
        };
        let _ = self.club.ask(id, order);
        for pair in self.club.hall.due_pairs(self.club.now) {
            self.club.hall.begin_due_game(&pair, self.club.now).unwrap();
        }
        Step::Harmless
    }

    fn make_a_move(&mut self, id: AccountId) -> Step {
        let hall = &mut self.club.hall;
        let table = hall.members[&id].table.as_ref();
        let Some(live) = table.and_then(|game_id| hall.games.get(game_id)) else {
            return Step::Harmless;
        };
        let copy = live.referee.copy_for_seat(live.side_of(id).unwrap(), 0);
        let shots = copy.battle.chart(Side::One).shots().len();
        let order = match copy.next() {
            Next::Aim(_) => fire(EVERY_HIT[shots]),
            _ => fleet(),
        };
        hall.play(id, order, self.club.now).unwrap();
        Step::Move
    }
}

#[test]
fn no_command_outage_or_jump_of_the_clock_changes_a_result_or_escapes_a_loss() {
    let mut ledgers: Vec<Ledger> = Vec::new();
    for seed in 0..8 {
        let mut simulation = Simulation::new(seed);
        for _ in 0..1500 {
            let step = simulation.step();
            simulation.ledger.check(&simulation.club.hall, step);
        }
        ledgers.push(simulation.ledger);
    }
    // The steps must have reached what the checks are about.
    let results = || ledgers.iter().flat_map(|it| &it.results);
    let tournaments = ledgers.iter().flat_map(|it| &it.tournaments);
    assert!(results().filter(|it| it.tournament.is_some()).count() > 40);
    assert!(results().any(|it| it.is_void) && results().any(|it| it.was_late));
    assert!(tournaments.filter(|it| it.has_a_final_winner()).count() > 10);
}
