//! Chooses who plays whom, among the players who are free.

use crate::server::database::AccountId;

#[derive(Clone, Copy, Debug)]
pub struct FreePlayer {
    pub id: AccountId,
    pub points: u32,
    pub is_bot: bool,
}

/// Pairs the players in `free`, which has the longest waiting first. Each in turn gets the nearest in
/// points that they may meet, and a tie goes to someone that they have not met.
pub fn choose_pairs(
    mut free: Vec<FreePlayer>,
    may_meet: impl Fn(FreePlayer, FreePlayer) -> bool,
    have_met: impl Fn(FreePlayer, FreePlayer) -> bool,
) -> Vec<[FreePlayer; 2]> {
    let mut pairs: Vec<[FreePlayer; 2]> = Vec::new();
    let mut left_over: Vec<FreePlayer> = Vec::new();
    while !free.is_empty() {
        let one = free.remove(0);
        let allowed = (0..free.len()).filter(|&index| may_meet(one, free[index]));
        let distance = |&index: &usize| {
            (
                one.points.abs_diff(free[index].points),
                have_met(one, free[index]),
            )
        };
        match allowed.min_by_key(distance) {
            Some(index) => pairs.push([one, free.remove(index)]),
            None => left_over.push(one),
        }
    }
    for couple in left_over.chunks_exact(2) {
        split_a_pair_for([couple[0], couple[1]], &mut pairs, &may_meet);
    }
    pairs
}

/// Finds games for two players who may not meet each other, by giving each one player of another pair.
fn split_a_pair_for(
    [one, other]: [FreePlayer; 2],
    pairs: &mut Vec<[FreePlayer; 2]>,
    may_meet: impl Fn(FreePlayer, FreePlayer) -> bool,
) {
    let in_both_orders = |(index, &[first, second]): (usize, &[FreePlayer; 2])| {
        [(index, first, second), (index, second, first)]
    };
    let best = pairs
        .iter()
        .enumerate()
        .flat_map(in_both_orders)
        .filter(|&(_, first, second)| may_meet(one, first) && may_meet(other, second))
        .min_by_key(|(_, first, second)| {
            one.points.abs_diff(first.points) + other.points.abs_diff(second.points)
        });
    if let Some((index, first, second)) = best {
        pairs[index] = [first, one];
        pairs.push([second, other]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pairs(points: &[u32], barred: &[[AccountId; 2]]) -> Vec<[AccountId; 2]> {
        let player = |(id, &points): (AccountId, &u32)| FreePlayer {
            id,
            points,
            is_bot: false,
        };
        let may_meet = |one: FreePlayer, other: FreePlayer| {
            !barred.contains(&[one.id.min(other.id), one.id.max(other.id)])
        };
        let chosen = choose_pairs((0..).zip(points).map(player).collect(), may_meet, |_, _| {
            false
        });
        chosen.iter().map(|pair| pair.map(|it| it.id)).collect()
    }

    #[test]
    fn the_longest_waiting_gets_the_nearest_in_points_and_the_newest_is_left_over() {
        assert_eq!(pairs(&[6, 0, 2, 6, 0], &[]), [[0, 3], [1, 4]]);
        assert_eq!(pairs(&[0, 0, 0], &[]), [[0, 1]]);
    }

    #[test]
    fn a_pair_is_split_so_that_two_who_may_not_meet_both_play() {
        assert_eq!(pairs(&[4, 2, 0, 4], &[[1, 2]]), [[0, 1], [3, 2]]);
        assert!(pairs(&[0, 2], &[[0, 1]]).is_empty());
    }
}
