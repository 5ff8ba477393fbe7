//! One tournament: who is in it, who has met whom, and how they stand.

use crate::club::{Refusal, Tally, TournamentFormat, TournamentPhase, Win};
use crate::model::View;
use crate::server::database::{
    Account, AccountId, Entrant, Entry, StoredTournament, TournamentId, TournamentResult,
};
use crate::text::comparable;
use anyhow::{Result, bail, ensure};
use jiff::Timestamp;
use std::collections::{HashMap, HashSet};
use std::time::Instant;

pub struct Tournament {
    pub stored: StoredTournament,
    /// The edition grows when the sheet may have changed.
    pub edition: u64,
    pub featured: Option<FeaturedGame>,
    /// The earliest first, without those that are void.
    results: Vec<TournamentResult>,
    /// The tallies of everyone in the standings.
    tallies: HashMap<AccountId, Tally>,
    have_played: HashSet<AccountId>,
    /// The pairs that have met, each in both orders.
    meetings: HashSet<(AccountId, AccountId)>,
    last_opponents: HashMap<AccountId, AccountId>,
}

/// The game on a tournament's screen. The view outlasts the game, so that its end can be seen.
pub struct FeaturedGame {
    pub view: View,
    pub ended: Option<Instant>,
}

/// The entrant's account, if they can be given a game.
fn as_player(entrant: &Entrant) -> Option<&Account> {
    let is_playing = entrant.entry == Entry::In && !entrant.is_struck_out;
    entrant.account.as_ref().filter(|_| is_playing)
}

impl Tournament {
    /// The tournament has no results until they are added.
    pub fn new(stored: StoredTournament) -> Self {
        Self {
            stored,
            edition: 0,
            featured: None,
            results: Vec::new(),
            tallies: HashMap::new(),
            have_played: HashSet::new(),
            meetings: HashSet::new(),
            last_opponents: HashMap::new(),
        }
    }

    /// Call this after the tournament's entrants, organiser or phase have changed.
    pub fn replace_stored(&mut self, stored: StoredTournament) {
        self.stored = stored;
        self.count_results();
    }

    pub fn replace_results(&mut self, results: Vec<TournamentResult>) {
        self.results.clear();
        self.have_played.clear();
        self.meetings.clear();
        self.last_opponents.clear();
        self.add_results(results);
    }

    pub fn has_results(&self) -> bool {
        !self.results.is_empty()
    }

    /// The results must have been stored.
    pub fn add_results(&mut self, results: impl IntoIterator<Item = TournamentResult>) {
        for result in results {
            if let Some((winner, loser)) = result.winner.zip(result.loser) {
                self.meetings.extend([(winner, loser), (loser, winner)]);
                self.last_opponents
                    .extend([(winner, loser), (loser, winner)]);
            }
            self.have_played
                .extend(result.winner.into_iter().chain(result.loser));
            self.results.push(result);
        }
        self.count_results();
    }

    fn count_results(&mut self) {
        let is_listed = |entrant: &&Entrant| match entrant.entry {
            _ if entrant.is_struck_out => false,
            Entry::In => true,
            Entry::Left => self.have_played.contains(&entrant.id),
            Entry::Removed => false,
        };
        let listed = self.stored.entrants.iter().filter(is_listed);
        let ids: Vec<AccountId> = listed.map(|entrant| entrant.id).collect();
        let indices: HashMap<AccountId, usize> = ids.iter().copied().zip(0..).collect();
        let index_of = |id: Option<AccountId>| indices.get(&id?).copied();
        let win = |result: &TournamentResult| Win {
            winner: index_of(result.winner),
            loser: index_of(result.loser),
        };
        let wins: Vec<Win> = self.results.iter().map(win).collect();
        let tallies = Tally::of_each(ids.len(), &wins);
        self.tallies = ids.into_iter().zip(tallies).collect();
        self.edition += 1;
    }

    /// Shows an account as it now is, or as deleted, and changes nobody's place.
    pub fn replace_account(&mut self, id: AccountId, account: Option<&Account>) {
        let stored = &mut self.stored;
        if stored.organiser.as_ref().is_some_and(|it| it.id == id) {
            stored.organiser = account.cloned();
        }
        if let Some(entrant) = stored.entrants.iter_mut().find(|it| it.id == id) {
            entrant.account = account.cloned();
        }
        let comparable_name = |it: &Entrant| Some(comparable(&it.account.as_ref()?.name));
        stored.entrants.sort_by_cached_key(comparable_name);
        self.edition += 1;
    }

    pub fn id(&self) -> TournamentId {
        self.stored.id
    }

    pub fn name(&self) -> &str {
        &self.stored.plan.name
    }

    pub fn is_league(&self) -> bool {
        self.stored.plan.format == TournamentFormat::League
    }

    pub fn phase(&self) -> TournamentPhase {
        self.stored.phase
    }

    pub fn is_over(&self) -> bool {
        self.phase() == TournamentPhase::Over
    }

    /// Whether the tournament has stayed open past its time, or with nobody who could end it.
    pub fn must_end(&self, time: Timestamp) -> bool {
        self.phase().is_open() && (time >= self.stored.ends || self.organiser().is_none())
    }

    /// A league goes on even so, as someone may yet join it or come back.
    pub fn is_played_out(&self) -> bool {
        let has_met_all = |player: &Account| self.yet_to_meet(player.id).next().is_none();
        self.is_league()
            && self.phase() == TournamentPhase::Running
            && self.has_results()
            && self.players().all(has_met_all)
    }

    /// The entrants with their tallies. Those who left before their first game are not among them.
    pub fn standings(&self) -> impl Iterator<Item = (&Entrant, Tally)> {
        let entrants = self.stored.entrants.iter();
        entrants.filter_map(|entrant| Some((entrant, *self.tallies.get(&entrant.id)?)))
    }

    /// The entrants who can be given a game.
    pub fn players(&self) -> impl Iterator<Item = &Account> {
        self.stored.entrants.iter().filter_map(as_player)
    }

    pub fn entry_of(&self, id: AccountId) -> Option<Entry> {
        let entrant = self.stored.entrants.iter().find(|it| it.id == id)?;
        Some(entrant.entry)
    }

    /// The account of an entrant or the organiser, as it was when the tournament was read.
    pub fn knows_of(&self, id: AccountId) -> Option<&Account> {
        let entrants = self.stored.entrants.iter().flat_map(|it| &it.account);
        entrants
            .chain(&self.stored.organiser)
            .find(|it| it.id == id)
    }

    /// While the tournament is open, the person who joined first stands in for an organiser who is
    /// deleted or banned.
    pub fn organiser(&self) -> Option<&Account> {
        let maker = self.stored.organiser.as_ref();
        if !self.phase().is_open() || maker.is_some_and(|it| !it.is_banned) {
            return maker;
        }
        let is_a_person = |it: &&Entrant| as_player(it).is_some_and(|player| !player.is_bot());
        let people = self.stored.entrants.iter().filter(is_a_person);
        people.min_by_key(|it| it.joining_order).and_then(as_player)
    }

    pub fn is_organised_by(&self, id: AccountId) -> bool {
        self.organiser().is_some_and(|it| it.id == id)
    }

    pub fn points_of(&self, id: AccountId) -> u32 {
        self.tallies.get(&id).map_or(0, |tally| tally.points())
    }

    pub fn has_beaten(&self, winner: AccountId, loser: AccountId) -> bool {
        let mut results = self.results.iter();
        results.any(|it| (it.winner, it.loser) == (Some(winner), Some(loser)))
    }

    pub fn have_met(&self, one: AccountId, other: AccountId) -> bool {
        self.meetings.contains(&(one, other))
    }

    /// Whether the last game of either was against the other.
    pub fn have_just_met(&self, one: AccountId, other: AccountId) -> bool {
        self.last_opponents.get(&one) == Some(&other)
            || self.last_opponents.get(&other) == Some(&one)
    }

    pub fn yet_to_meet(&self, id: AccountId) -> impl Iterator<Item = &Account> {
        self.players()
            .filter(move |other| other.id != id && !self.have_met(id, other.id))
    }

    pub fn check_open(&self) -> Result<()> {
        match self.phase() {
            TournamentPhase::Gathering | TournamentPhase::Running => Ok(()),
            TournamentPhase::Finishing => bail!(Refusal::TournamentTimeUp {
                tournament: self.name().into()
            }),
            TournamentPhase::Over => bail!(Refusal::TournamentOver {
                tournament: self.name().into()
            }),
        }
    }

    pub fn check_not_final(&self) -> Result<()> {
        ensure!(
            !self.is_over(),
            Refusal::StandingsFinal {
                tournament: self.name().into()
            }
        );
        Ok(())
    }

    pub fn check_player(&self, id: AccountId) -> Result<()> {
        let name = self.name();
        match self.entry_of(id) {
            Some(Entry::In) => Ok(()),
            Some(Entry::Removed) => {
                bail!(Refusal::RemovedFromTournament {
                    tournament: name.into()
                })
            }
            Some(Entry::Left) | None => bail!(Refusal::NotInTournament {
                tournament: name.into()
            }),
        }
    }

    /// Checks that this player may have another game, now or after the start.
    pub fn check_game_to_come(&self, id: AccountId) -> Result<()> {
        self.check_open()?;
        self.check_player(id)?;
        let has_met_all = self.is_league() && self.yet_to_meet(id).next().is_none();
        ensure!(
            !has_met_all || !self.last_opponents.contains_key(&id),
            Refusal::PlayedEveryone {
                tournament: self.name().into()
            }
        );
        Ok(())
    }
}
