//! One tournament: who is in it, who has met whom, and how they stand.

use crate::model::{Tally, TournamentFormat, TournamentPhase, View, Win};
use crate::server::database::{Account, AccountId, Entrant, Entry, StoredTournament, TournamentId};
use anyhow::{Result, bail, ensure};
use jiff::Timestamp;
use std::collections::{HashMap, HashSet};
use std::time::Instant;

pub struct Tournament {
    pub stored: StoredTournament,
    pub phase: TournamentPhase,
    /// It grows when the sheet may have changed.
    pub edition: u64,
    pub featured: Option<FeaturedGame>,
    /// Of everyone in the standings.
    tallies: HashMap<AccountId, Tally>,
    /// Each pair is there in both orders.
    meetings: HashSet<(AccountId, AccountId)>,
    last_opponents: HashMap<AccountId, AccountId>,
}

/// The game on a tournament's screen. The view outlasts the game, so that its end can be seen.
pub struct FeaturedGame {
    pub view: View,
    pub ended: Option<Instant>,
}

fn is_playing(entrant: &Entrant) -> bool {
    entrant.entry == Entry::In && !entrant.account.is_banned
}

impl Tournament {
    pub fn new(stored: StoredTournament) -> Self {
        let in_results = stored.results.iter().flat_map(|it| [it.winner, it.loser]);
        let have_played: HashSet<AccountId> = in_results.flatten().collect();
        let listed = stored.entrants.iter().filter(|it| {
            let has_left_a_record = it.entry == Entry::Left && have_played.contains(&it.account.id);
            is_playing(it) || (has_left_a_record && !it.account.is_banned)
        });
        let ids: Vec<AccountId> = listed.map(|it| it.account.id).collect();
        let indices: HashMap<AccountId, usize> = ids.iter().copied().zip(0..).collect();
        let index_of = |id: Option<AccountId>| indices.get(&id?).copied();
        let mut wins: Vec<Win> = Vec::new();
        let mut meetings: HashSet<(AccountId, AccountId)> = HashSet::new();
        let mut last_opponents: HashMap<AccountId, AccountId> = HashMap::new();
        for result in &stored.results {
            wins.push(Win {
                winner: index_of(result.winner),
                loser: index_of(result.loser),
            });
            if let Some((winner, loser)) = result.winner.zip(result.loser) {
                meetings.extend([(winner, loser), (loser, winner)]);
                last_opponents.extend([(winner, loser), (loser, winner)]);
            }
        }
        let tallies = Tally::of_each(ids.len(), &wins);
        Self {
            stored,
            phase: TournamentPhase::Gathering,
            edition: 0,
            featured: None,
            tallies: ids.into_iter().zip(tallies).collect(),
            meetings,
            last_opponents,
        }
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

    pub fn is_over(&self) -> bool {
        self.phase == TournamentPhase::Over
    }

    pub fn phase_at(&self, time: Timestamp, has_games_left: bool) -> TournamentPhase {
        let has_time_left = time < self.stored.ends;
        if has_time_left && !self.stored.has_started {
            TournamentPhase::Gathering
        } else if has_time_left && !self.is_played_out() {
            TournamentPhase::Running
        } else if has_games_left {
            TournamentPhase::Finishing
        } else {
            TournamentPhase::Over
        }
    }

    /// A league ends early when all of its games have been played.
    fn is_played_out(&self) -> bool {
        let has_met_all = |player: &Account| self.yet_to_meet(player.id).next().is_none();
        self.is_league() && !self.stored.results.is_empty() && self.players().all(has_met_all)
    }

    /// With their tallies. Those who left before their first game are not among them.
    pub fn standings(&self) -> impl Iterator<Item = (&Entrant, Tally)> {
        let entrants = self.stored.entrants.iter();
        entrants.filter_map(|entrant| Some((entrant, *self.tallies.get(&entrant.account.id)?)))
    }

    /// Those who can be given a game.
    pub fn players(&self) -> impl Iterator<Item = &Account> {
        self.stored
            .entrants
            .iter()
            .filter(|it| is_playing(it))
            .map(|it| &it.account)
    }

    pub fn entry_of(&self, id: AccountId) -> Option<Entry> {
        let entrant = self.stored.entrants.iter().find(|it| it.account.id == id)?;
        Some(entrant.entry)
    }

    /// The account as it was when the tournament was read, if it has a part in it.
    pub fn knows_of(&self, id: AccountId) -> Option<&Account> {
        let entrants = self.stored.entrants.iter().map(|it| &it.account);
        entrants
            .chain(&self.stored.organiser)
            .find(|it| it.id == id)
    }

    pub fn is_organised_by(&self, id: AccountId) -> bool {
        self.stored.organiser.as_ref().is_some_and(|it| it.id == id)
    }

    pub fn points_of(&self, id: AccountId) -> u32 {
        self.tallies.get(&id).map_or(0, |tally| tally.points())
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
        match self.phase {
            TournamentPhase::Gathering | TournamentPhase::Running => Ok(()),
            TournamentPhase::Finishing => bail!("the time is up in {}", self.name()),
            TournamentPhase::Over => bail!("the tournament {} is over", self.name()),
        }
    }

    pub fn check_player(&self, id: AccountId) -> Result<()> {
        let name = self.name();
        match self.entry_of(id) {
            Some(Entry::In) => Ok(()),
            Some(Entry::Removed) => bail!("the organiser has removed you from {name}"),
            Some(Entry::Left) | None => bail!("you are not in {name}; join it first"),
        }
    }

    /// Passes if this player may have another game, now or after the start.
    pub fn check_game_to_come(&self, id: AccountId) -> Result<()> {
        self.check_open()?;
        self.check_player(id)?;
        let has_met_all = self.is_league() && self.yet_to_meet(id).next().is_none();
        ensure!(
            !has_met_all || !self.last_opponents.contains_key(&id),
            "you have played everyone in {}",
            self.name()
        );
        Ok(())
    }
}
