//! The games of a tournament: waiting for one, being paired, and offering one by post.

use super::Tournament;
use super::pairs::{FreePlayer, choose_pairs};
use crate::club::{Conditions, Notice, Partner, PostOffer, Refusal, Seek, TournamentPhase};
use crate::server::database::{Account, AccountId, Pairing, Sitting, Timing, TournamentId};
use crate::server::hall::live_game::LiveGame;
use crate::server::hall::{Hall, Member};
use crate::text::{excerpt, same_name};
use anyhow::{Context, Result, ensure};
use std::collections::HashSet;
use std::time::{Duration, Instant};

/// Two who have just played meet again after this long, if no other game could free someone.
const WAIT_FOR_SOMEONE_ELSE: Duration = Duration::from_secs(30);

/// Two players whose game is ready to begin.
pub struct DuePair {
    tournament: TournamentId,
    seats: [AccountId; 2],
}

impl Member {
    /// The players who wait for a game in the tournament, with since when. A bot is always ready for
    /// one.
    pub(super) fn waiting_in(&self, tournament: &Tournament, now: Instant) -> Option<Instant> {
        match &self.seek {
            _ if !self.is_connected => None,
            Some((
                Seek {
                    partner: Partner::Tournament(name),
                    ..
                },
                since,
            )) => (name == tournament.name()).then_some(*since),
            _ => self.account.is_bot().then_some(now),
        }
    }
}

impl Hall {
    /// The tournament's games that are not over, live and by post.
    pub(super) fn games_in(&self, id: TournamentId) -> impl Iterator<Item = (&String, &LiveGame)> {
        self.games
            .iter()
            .filter(move |(_, live)| live.terms.tournament == Some(id) && !live.referee.is_over())
    }

    /// The pairs that have an unfinished game in the tournament, each in both orders.
    pub(super) fn pairs_in_play(&self, id: TournamentId) -> HashSet<[AccountId; 2]> {
        let both_orders = |[one, other]: [AccountId; 2]| [[one, other], [other, one]];
        self.games_in(id)
            .flat_map(|(_, live)| both_orders(live.terms.seats))
            .collect()
    }

    fn post_part_in(&self, id: TournamentId, player: AccountId) -> Option<String> {
        let mut games = self.post_games_of(player);
        let (game_id, ..) = games.find(|(_, live, side)| {
            live.terms.tournament == Some(id)
                && live.referee.awaits(*side)
                && live.referee.is_known_to(*side)
        })?;
        Some(game_id.clone())
    }

    pub(in crate::server::hall) fn check_tournament_play(
        &self,
        player: AccountId,
        name: &str,
    ) -> Result<()> {
        let tournament = self.tournament_named(name)?;
        match self.post_part_in(tournament.id(), player) {
            Some(_) => Ok(()),
            None => tournament.check_game_to_come(player),
        }
    }

    /// Has the player wait for a game in the tournament. If a part by post waits for them, opens that
    /// instead.
    pub(in crate::server::hall) fn play_in_tournament(
        &mut self,
        player: AccountId,
        name: &str,
        now: Instant,
    ) -> Result<()> {
        let tournament = self.tournament_named(name)?;
        if let Some(game_id) = self.post_part_in(tournament.id(), player) {
            return self.open_game(player, &game_id, now);
        }
        let seek = Seek {
            conditions: tournament.stored.plan.conditions.clone(),
            partner: Partner::Tournament(tournament.name().into()),
        };
        self.seek(player, seek, now)
    }

    pub(in crate::server::hall) fn post_in_tournament(
        &mut self,
        player: AccountId,
        name: &str,
        opponent: Option<&str>,
        now: Instant,
    ) -> Result<()> {
        if self.clocked_game_of(player).is_some() {
            return self.resume(player, now);
        }
        let tournament = self.tournament_named(name)?;
        let id = tournament.id();
        let is_wanted = |name: &str| opponent.is_none_or(|wanted| same_name(wanted.trim(), name));
        let open_game = match opponent {
            None => self.post_part_in(id, player),
            Some(_) => self
                .post_games_of(player)
                .find(|(_, live, side)| {
                    live.terms.tournament == Some(id)
                        && is_wanted(live.referee.game().name(side.other()))
                })
                .map(|(game_id, ..)| game_id.clone()),
        };
        if let Some(game_id) = open_game {
            return self.open_game(player, &game_id, now);
        }
        ensure!(tournament.is_league(), Refusal::PostNeedsLeague);
        tournament.check_game_to_come(player)?;
        ensure!(
            tournament.phase() == TournamentPhase::Running,
            Refusal::LeagueNotStarted {
                tournament: tournament.name().into()
            }
        );
        let in_play = self.pairs_in_play(id);
        let is_suited = |other: &&Account| {
            is_wanted(&other.name) && !other.is_bot() && !in_play.contains(&[player, other.id])
        };
        let receiver = tournament
            .yet_to_meet(player)
            .find(is_suited)
            .with_context(|| match opponent {
                Some(name) => Refusal::NoPostGameAgainst {
                    name: excerpt(name),
                },
                None => Refusal::NobodyLeftByPost,
            })?;
        let conditions = &tournament.stored.plan.conditions;
        let offer = PostOffer {
            opponent: receiver.name.clone(),
            rules: conditions.rules.clone(),
            is_rated: conditions.is_rated,
            days: PostOffer::USUAL_DAYS,
        };
        let maker = self.member(player)?.account.clone();
        self.offer_by_post(&maker, &offer, Some(id), now)
    }

    /// The pairs' games are begun one by one, so that a great many at once hold nobody else up.
    pub fn due_pairs(&self, now: Instant) -> Vec<DuePair> {
        let live_games = self.games.values().filter(|live| live.is_on_the_clock());
        let busy: HashSet<AccountId> = live_games.flat_map(|live| live.terms.seats).collect();
        let running = self
            .tournaments
            .values()
            .filter(|it| it.phase() == TournamentPhase::Running);
        running
            .flat_map(|it| self.due_pairs_in(it, &busy, now))
            .collect()
    }

    fn due_pairs_in(
        &self,
        tournament: &Tournament,
        busy: &HashSet<AccountId>,
        now: Instant,
    ) -> Vec<DuePair> {
        let waiting = |account: &Account| {
            let since = self.members.get(&account.id)?.waiting_in(tournament, now)?;
            let player = FreePlayer {
                id: account.id,
                points: tournament.points_of(account.id),
                is_bot: account.is_bot(),
            };
            (!busy.contains(&account.id)).then_some((since, player))
        };
        let mut free: Vec<(Instant, FreePlayer)> =
            tournament.players().filter_map(waiting).collect();
        free.sort_by_key(|&(since, _)| since);
        let in_play = self.pairs_in_play(tournament.id());
        let has_waited_long = free
            .first()
            .is_some_and(|&(since, _)| now >= since + WAIT_FOR_SOMEONE_ELSE);
        let may_repeat =
            tournament.players().count() == 2 || (in_play.is_empty() && has_waited_long);
        let have_met = |one: FreePlayer, other: FreePlayer| tournament.have_met(one.id, other.id);
        let may_meet = |one: FreePlayer, other: FreePlayer| {
            // Bots play in no time, and could otherwise gather any number of points from each other.
            if tournament.is_league() || (one.is_bot && other.is_bot) {
                !have_met(one, other) && !in_play.contains(&[one.id, other.id])
            } else {
                may_repeat || !tournament.have_just_met(one.id, other.id)
            }
        };
        let free = free.into_iter().map(|(_, player)| player).collect();
        let due = |pair: [FreePlayer; 2]| DuePair {
            tournament: tournament.id(),
            seats: pair.map(|player| player.id),
        };
        choose_pairs(free, may_meet, have_met)
            .into_iter()
            .map(due)
            .collect()
    }

    /// Does nothing if either player has stopped being free since the pair was chosen.
    pub fn begin_due_game(&mut self, pair: &DuePair, now: Instant) -> Result<()> {
        let Some(tournament) = self.tournaments.get(&pair.tournament) else {
            return Ok(());
        };
        let is_free = |id: &AccountId| {
            self.members
                .get(id)
                .is_some_and(|member| member.waiting_in(tournament, now).is_some())
                && tournament.check_game_to_come(*id).is_ok()
                && self.clocked_game_of(*id).is_none()
        };
        if !pair.seats.iter().all(is_free) {
            return Ok(());
        }
        let conditions = tournament.stored.plan.conditions.clone();
        let has_a_bot = pair
            .seats
            .iter()
            .any(|id| self.members[id].account.is_bot());
        let terms = Pairing {
            seats: pair.seats,
            is_public: true,
            timing: Timing::Live(conditions.clock),
            tournament: Some(pair.tournament),
            sitting: Sitting::default(),
        };
        let conditions = Conditions {
            is_rated: conditions.is_rated && !has_a_bot,
            ..conditions
        };
        self.begin_live_game(terms, &conditions, now)
    }

    /// Each player is told why they need wait no longer.
    pub(super) fn release_those_with_no_game_to_come(&mut self) {
        let refusal = |member: &Member| {
            let (
                Seek {
                    partner: Partner::Tournament(name),
                    ..
                },
                _,
            ) = member.seek.as_ref()?
            else {
                return None;
            };
            let checked = self
                .tournament_named(name)
                .and_then(|it| it.check_game_to_come(member.account.id));
            let reason: Refusal = checked.err()?.downcast().ok()?;
            Some((member.account.id, reason))
        };
        for (id, reason) in Vec::from_iter(self.members.values().filter_map(refusal)) {
            self.notify(id, Notice::NoGameToCome(reason));
            self.stop_seeking(id);
        }
    }
}
