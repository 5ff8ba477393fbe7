//! The order of a tournament's players.

use serde::Serialize;
use std::cmp::Reverse;

const POINTS_FOR_A_WIN: u32 = 2;

/// One line of the standings. Its fields are those of `tournament show --json`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// The place, from 1. Equals share a place, and the places after it that they fill are skipped.
    pub place: usize,
    pub name: String,
    pub points: u32,
    pub wins: u32,
    pub losses: u32,
    #[serde(rename = "bot")]
    pub is_bot: bool,
    pub state: PlayerState,
    /// The names of the league's players whom this one has yet to begin a game with.
    pub to_play: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PlayerState {
    Resting,
    /// Waiting for an opponent.
    Waiting,
    Playing,
    Left,
}

/// A game's winner and loser, as indices into a list of players. `None` is someone who is no longer on
/// the list.
#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub winner: Option<usize>,
    pub loser: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub place: usize,
    pub wins: u32,
    pub losses: u32,
    /// The wins over players who have as many points.
    wins_among_equals: u32,
}

impl Tally {
    pub fn points(self) -> u32 {
        POINTS_FOR_A_WIN * self.wins
    }

    /// The player with the smallest key comes first in the standings.
    fn sort_key(self) -> (Reverse<u32>, Reverse<u32>, bool, u32) {
        let has_not_played = self.wins + self.losses == 0;
        (
            Reverse(self.wins),
            Reverse(self.wins_among_equals),
            has_not_played,
            self.losses,
        )
    }

    /// A tally for each player, in the order of their list.
    pub fn of_each(player_count: usize, results: &[Win]) -> Vec<Self> {
        let mut tallies = vec![Self::default(); player_count];
        for result in results {
            if let Some(winner) = result.winner {
                tallies[winner].wins += 1;
            }
            if let Some(loser) = result.loser {
                tallies[loser].losses += 1;
            }
        }
        for (winner, loser) in results.iter().filter_map(|it| it.winner.zip(it.loser)) {
            if tallies[winner].wins == tallies[loser].wins {
                tallies[winner].wins_among_equals += 1;
            }
        }
        let mut keys: Vec<_> = tallies.iter().map(|tally| tally.sort_key()).collect();
        keys.sort_unstable();
        for tally in &mut tallies {
            tally.place = 1 + keys.partition_point(|&key| key < tally.sort_key());
        }
        tallies
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn places(player_count: usize, wins: &[(usize, usize)]) -> Vec<usize> {
        let win = |&(winner, loser): &(usize, usize)| Win {
            winner: Some(winner),
            loser: Some(loser),
        };
        let results: Vec<Win> = wins.iter().map(win).collect();
        Tally::of_each(player_count, &results)
            .iter()
            .map(|tally| tally.place)
            .collect()
    }

    #[test]
    fn of_two_who_are_level_the_one_who_won_their_game_is_ahead() {
        let wins = [(1, 0), (0, 2), (0, 3), (1, 2), (3, 1), (2, 3)];
        assert_eq!(places(4, &wins), [2, 1, 3, 4]);
    }

    #[test]
    fn fewer_losses_come_next() {
        assert_eq!(
            places(5, &[(0, 2), (1, 3), (4, 0), (4, 2)]),
            [3, 2, 5, 4, 1]
        );
    }

    #[test]
    fn someone_who_has_not_played_is_behind_someone_who_has_only_lost() {
        assert_eq!(places(3, &[(0, 1), (0, 1)]), [1, 2, 3]);
    }

    #[test]
    fn equals_share_a_place_and_the_next_is_skipped() {
        assert_eq!(places(4, &[(0, 1), (1, 2), (2, 0)]), [1, 1, 1, 4]);
    }
}
