//! What a server sends of a game: a copy for each seat and one for spectators, without the fleets that
//! they may not see.

use super::Referee;
use crate::game::{Board, BySide, Player, Side};
use crate::model::{Game, Mode, Refereed};

impl Referee {
    /// A player's copy of the game, in which they are [`Side::One`]. `seed` decides their random
    /// fleets, so each seat needs its own.
    pub fn copy_for_seat(&self, seat: Side, seed: u64) -> Game {
        let game = &self.game;
        let record = game.refereed().cloned().unwrap_or_default();
        let mut copy = Game {
            id: game.id.clone(),
            started: game.started,
            seed,
            mode: Mode::Refereed(Box::new(Refereed {
                ratings: record.ratings.map(|it| it.seen_from(seat)),
                new_ratings: record.new_ratings.map(|it| it.seen_from(seat)),
                has_placed: record.has_placed.seen_from(seat),
                has_used_odds: record.has_used_odds.seen_from(seat),
                ..record
            })),
            mission: None,
            has_aim: false,
            players: BySide::new(game.players[seat].clone(), self.as_others_see(seat.other())),
            battle: match seat {
                Side::One => game.battle.clone(),
                Side::Two => game.battle.with_sides_swapped(),
            },
            assisted: record.has_used_odds[seat],
            resigned: game
                .resigned
                .map(|loser| if loser == seat { Side::One } else { Side::Two }),
            notes: BySide::new(game.notes[seat].clone(), Default::default()),
        };
        self.keep_hunts_apart(seat, &mut copy);
        copy
    }

    pub fn copy_for_spectators(&self) -> Game {
        let mut copy = self.copy_for_seat(Side::One, 0);
        copy.players[Side::One] = self.as_others_see(Side::One);
        copy.notes = BySide::default();
        if let Some(refereed) = copy.refereed_mut() {
            refereed.is_spectated = true;
        }
        copy
    }

    /// A side's player as others may see them: with an empty board, until someone has won.
    fn as_others_see(&self, side: Side) -> Player {
        match self.game.winner() {
            Some(_) => self.game.players[side].clone(),
            None => Player::new(self.game.name(side), Board::new(self.game.rules())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Shooter;
    use crate::game::Fleet;
    use crate::model::{Belief, Order};
    use crate::testing::{any_rules, for_all, refereed, twin_of};

    #[test]
    fn no_copy_depends_on_a_hidden_fleet_before_the_end() {
        let twins = std::cell::Cell::new(0);
        for_all(60, (any_rules(7, 7, 3), 0..8_usize), |(rules, moves)| {
            let fleets = [1, 2].map(|seed| Fleet::random(&rules, seed));
            let mut referee = refereed(&fleets);
            let mut orders = Vec::new();
            while let Some(side) = referee.game.battle.turn().filter(|_| orders.len() < moves) {
                let battle = &referee.game.battle;
                let chosen = Shooter::Random.choose(
                    battle.chart(side),
                    &battle.allowance(side),
                    1,
                    &Belief::default(),
                );
                referee.apply(side, Order::Play(chosen.clone())).unwrap();
                orders.push((side, Order::Play(chosen)));
            }
            for hider in Side::BOTH.into_iter().filter(|_| !referee.is_over()) {
                let Some(twin) = twin_of(
                    &fleets[hider as usize],
                    referee.game.battle.chart(hider.other()),
                ) else {
                    continue;
                };
                let mut other_fleets = fleets.clone();
                other_fleets[hider as usize] = twin;
                let mut other = refereed(&other_fleets);
                for (side, order) in orders.clone() {
                    other.apply(side, order).unwrap();
                }
                assert_eq!(
                    other.copy_for_seat(hider.other(), 1),
                    referee.copy_for_seat(hider.other(), 1)
                );
                assert_eq!(other.copy_for_spectators(), referee.copy_for_spectators());
                twins.set(twins.get() + 1);
            }
        });
        assert!(twins.get() > 40);
    }
}
