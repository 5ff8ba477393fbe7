use super::*;
use crate::club::{
    Notice, TournamentChange, TournamentFormat, TournamentPhase, TournamentPlan, TournamentSheet,
};
use crate::game::{Rng, seeded_rng};
use rand::RngExt;
use std::collections::BTreeMap;

pub const CUP: &str = "Autumn Cup";

impl Club {
    /// A club with a started tournament, which Ann organises.
    pub(super) fn with_tournament(
        format: TournamentFormat,
        minutes: u32,
        players: &[AccountId],
    ) -> Self {
        let mut club = Self::new();
        for number in 4..=17 {
            let name = format!("Player{number}");
            club.hall
                .database
                .create_account(&name, &name, 100)
                .unwrap();
        }
        let conditions = Conditions::casual(Rules::preset("quick").unwrap());
        let plan = TournamentPlan {
            name: CUP.into(),
            format,
            conditions,
            allows_bots: false,
            minutes,
        };
        club.ask(ANN, LobbyOrder::CreateTournament(plan)).unwrap();
        for &id in players {
            club.change(id, TournamentChange::Join).unwrap();
        }
        club.change(ANN, TournamentChange::Start).unwrap();
        club
    }

    pub(super) fn change(&mut self, id: AccountId, change: TournamentChange) -> Result<Notice> {
        let account = self.hall.database.account(id)?.unwrap();
        self.hall
            .change_tournament(&account, "autumn  cup", change, self.now)
    }

    pub(super) fn ask_for_a_game(&mut self, id: AccountId) -> Result<()> {
        self.ask(id, LobbyOrder::PlayTournament(CUP.into()))
    }

    pub(super) fn sheet(&self) -> TournamentSheet {
        self.hall.tournament_sheet(CUP).unwrap()
    }

    pub(super) fn pair_in_tournament(&mut self, players: [AccountId; 2]) {
        for id in players {
            self.ask_for_a_game(id).unwrap();
        }
        self.wait(1);
    }

    pub(super) fn beat(&mut self, winner: AccountId, loser: AccountId) {
        self.pair_in_tournament([winner, loser]);
        self.play(loser, Order::Resign);
    }

    pub(super) fn points(&self) -> Vec<(String, u32)> {
        self.sheet()
            .standings
            .into_iter()
            .map(|it| (it.name, it.points))
            .collect()
    }
}

/// Sixteen players, who between them do all that people do in an evening.
struct Evening {
    club: Club,
    rng: Rng,
    screens: BTreeMap<AccountId, Game>,
    /// The id, the winner and the loser of each game, as its players' screens showed them.
    seen: Vec<(String, String, String)>,
}

const LATE: [AccountId; 2] = [4, 5];
const LEAVER: AccountId = 6;
const SLEEPER: AccountId = 7;

impl Evening {
    fn play_out(format: TournamentFormat, minutes: u32) -> Self {
        let punctual: Vec<AccountId> = (2..=17).filter(|id| !LATE.contains(id)).collect();
        let mut evening = Self {
            club: Club::with_tournament(format, minutes, &punctual),
            rng: seeded_rng(1, 0),
            screens: BTreeMap::new(),
            seen: Vec::new(),
        };
        for second in 0..60 * (minutes + 10) {
            match second {
                60 => LATE
                    .iter()
                    .for_each(|&id| drop(evening.club.change(id, TournamentChange::Join).unwrap())),
                100 => drop(
                    evening
                        .club
                        .change(LEAVER, TournamentChange::Leave)
                        .unwrap(),
                ),
                _ if second % 137 == 136 => evening.club.restart(),
                _ => {}
            }
            evening.club.wait(1);
            for id in 2..=17 {
                evening.act(id);
            }
            (2..=17).for_each(|id| evening.read_mail(id));
            let sheet = evening.club.sheet();
            if sheet.phase == TournamentPhase::Over || sheet.is_played_out {
                return evening;
            }
        }
        panic!("it never ended");
    }

    fn read_mail(&mut self, id: AccountId) {
        let Some((game, _)) = self.club.news(id) else {
            return;
        };
        if let Some(winner) = game
            .winner()
            .filter(|_| self.seen.iter().all(|(id, ..)| *id != game.id))
        {
            self.seen.push((
                game.id.clone(),
                game.name(winner).into(),
                game.name(winner.other()).into(),
            ));
        }
        self.screens.insert(id, game);
    }

    fn act(&mut self, id: AccountId) {
        if !self.club.hall.members.contains_key(&id) {
            self.club.enter(id);
            self.screens.remove(&id);
        }
        self.read_mail(id);
        let game = self.screens.get(&id);
        match game.map_or(Next::Over, Game::next) {
            Next::Over if self.club.hall.members[&id].seek.is_none() => {
                drop(self.club.ask_for_a_game(id))
            }
            Next::Place(_) => self.club.play(id, fleet()),
            Next::Aim(_) if id != SLEEPER => {
                let chart = game.unwrap().battle.chart(Side::One);
                let is_open = |cell: &String| {
                    chart
                        .shots()
                        .iter()
                        .all(|shot| shot.at.to_string() != *cell)
                };
                let misses = ["B1", "B2", "B3", "B4", "D1"]
                    .into_iter()
                    .filter(|_| self.rng.random_bool(0.1));
                let cell = misses
                    .chain(EVERY_HIT)
                    .map(String::from)
                    .find(is_open)
                    .unwrap();
                self.club.play(id, fire(&cell));
            }
            _ => {}
        }
    }

    fn games_between(&self, one: &str, other: &str) -> usize {
        self.seen
            .iter()
            .filter(|(_, winner, loser)| {
                (winner == one && loser == other) || (winner == other && loser == one)
            })
            .count()
    }

    fn assert_standings_match_what_was_seen(&self) {
        let wins = |name: &str| {
            self.seen
                .iter()
                .filter(|(_, winner, _)| winner == name)
                .count()
        };
        let losses = |name: &str| self.seen.iter().filter(|(.., loser)| loser == name).count();
        let wins_over_equals = |name: &str| {
            self.seen
                .iter()
                .filter(|(_, winner, loser)| winner == name && wins(loser) == wins(name))
                .count()
        };
        let merit = |name: &str| {
            (
                wins(name),
                wins_over_equals(name),
                usize::MAX - losses(name),
            )
        };
        let standings = self.club.sheet().standings;
        assert_eq!(standings.len(), 16);
        assert!(standings.is_sorted_by_key(|it| it.place));
        for standing in &standings {
            let name = standing.name.as_str();
            let ahead = standings
                .iter()
                .filter(|other| merit(&other.name) > merit(name))
                .count();
            assert_eq!(
                (
                    standing.place,
                    standing.points as usize,
                    standing.losses as usize
                ),
                (ahead + 1, 2 * wins(name), losses(name)),
                "{name}"
            );
        }
        assert!(wins("Player7") == 0 && losses("Player7") > 0);
    }
}

#[test]
fn a_rolling_tournament_of_sixteen_counts_each_game_once_and_repeats_no_pair_at_once() {
    let evening = Evening::play_out(TournamentFormat::Rolling, 8);
    evening.assert_standings_match_what_was_seen();
    assert!(evening.seen.len() > 100);
    let mut last_opponents: BTreeMap<&str, &str> = BTreeMap::new();
    for (_, winner, loser) in &evening.seen {
        assert_ne!(last_opponents.insert(winner, loser), Some(loser.as_str()));
        assert_ne!(last_opponents.insert(loser, winner), Some(winner.as_str()));
    }
}

#[test]
fn in_a_league_of_sixteen_everyone_meets_everyone_once() {
    let evening = Evening::play_out(TournamentFormat::League, 120);
    evening.assert_standings_match_what_was_seen();
    let names: Vec<String> = evening
        .club
        .points()
        .into_iter()
        .map(|(name, _)| name)
        .collect();
    for (index, one) in names.iter().enumerate() {
        for other in &names[..index] {
            let has_the_leaver = one == "Player6" || other == "Player6";
            let games = evening.games_between(one, other);
            assert!(
                games == 1 || (games == 0 && has_the_leaver),
                "{one} and {other}: {games}"
            );
        }
    }
}

#[test]
fn only_the_organiser_voids_a_result_and_the_league_game_is_then_played_again() {
    let mut club = Club::with_tournament(TournamentFormat::League, 60, &[BO, CY]);
    club.beat(BO, CY);
    let void = TournamentChange::SetVoid {
        number: 1,
        is_void: true,
    };
    assert!(club.change(CY, void.clone()).is_err());
    club.change(ANN, void).unwrap();
    club.beat(CY, BO);
    assert_eq!(club.points(), [("Cy".into(), 2), ("Bo".into(), 0)]);
}

#[test]
fn a_removed_player_finishes_their_game_and_cannot_come_back() {
    let mut club = Club::with_tournament(TournamentFormat::Rolling, 60, &[BO, CY]);
    club.pair_in_tournament([BO, CY]);
    club.change(ANN, TournamentChange::Remove("cy".into()))
        .unwrap();
    club.play(CY, Order::Resign);
    assert_eq!(club.points(), [("Bo".into(), 2)]);
    assert!(club.change(CY, TournamentChange::Join).is_err() && club.ask_for_a_game(CY).is_err());
}

#[test]
fn a_league_game_by_post_counts_and_is_not_paired_live_meanwhile() {
    let mut club = Club::with_tournament(TournamentFormat::League, 60, &[BO, CY]);
    club.ask(BO, LobbyOrder::PostInTournament(CUP.into(), None))
        .unwrap();
    club.play(BO, fleet());
    club.pair_in_tournament([BO, CY]);
    assert_eq!(club.hall.games.len(), 1);
    club.play(CY, fleet());
    EVERY_HIT.iter().for_each(|cell| club.play(CY, fire(cell)));
    club.skip_days(1);
    assert_eq!(club.sheet().phase, TournamentPhase::Finishing);
    club.ask_for_a_game(BO).unwrap();
    ["B1", "B2", "B3", "B4", "D1"]
        .iter()
        .for_each(|cell| club.play(BO, fire(cell)));
    assert_eq!(club.points(), [("Cy".into(), 2), ("Bo".into(), 0)]);
    assert_eq!(club.sheet().phase, TournamentPhase::Over);
}

#[test]
fn the_screen_features_a_live_game_without_its_fleets_and_moves_on_after_its_end() {
    let mut club = Club::with_tournament(TournamentFormat::Rolling, 60, &[BO, CY, 4, 5]);
    for players in [[BO, CY], [4, 5]] {
        players.iter().for_each(|&id| club.enter(id));
        club.pair_in_tournament(players);
        players.iter().for_each(|&id| club.play(id, fleet()));
        club.wait(1);
    }
    let featured = |club: &Club| club.sheet().featured_game.unwrap();
    assert_eq!(featured(&club).name(Side::One), "Bo");
    assert!(
        Side::BOTH
            .iter()
            .all(|&side| featured(&club).fleets[side].is_none())
    );
    club.play(CY, Order::Resign);
    club.wait(2);
    assert_eq!(featured(&club).winner(), Some(Side::One));
    club.wait(5);
    assert_eq!(featured(&club).name(Side::One), "Player4");
}

#[test]
fn the_standings_follow_a_new_name_and_outlast_a_deleted_account() {
    let mut club = Club::with_tournament(TournamentFormat::Rolling, 60, &[BO, CY]);
    club.beat(BO, CY);
    club.ask(BO, LobbyOrder::Rename("Zoë".into())).unwrap();
    club.ask(CY, LobbyOrder::DeleteAccount).unwrap();
    club.ask(ANN, LobbyOrder::DeleteAccount).unwrap();
    assert_eq!(
        club.points(),
        [("Zoë".into(), 2), ("Former player".into(), 0)]
    );
    assert_eq!(club.sheet().organiser.as_deref(), Some("Zoë"));
}
