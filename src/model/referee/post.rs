//! A game by post. Neither side's hunt depends on the other's, so each can be played at one sitting.
//!
//! [`Side::Two`] hunts first, and to the end. [`Side::One`] then plays an ordinary battle, in which
//! the other's moves are taken from that hunt as their turns come.

use super::Referee;
use crate::game::{Battle, Board, BySide, Move, Player, Rules, ShotError, Side, Turn};
use crate::language::say;
use crate::model::{Game, Hunt, HuntTarget, Mode, Schedule};

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DependentHunts {
    #[error("{}", say!("error-no-post-with-shots-by-ships"))]
    ShotsByShips,
    #[error("{}", say!("error-no-post-with-tied-weapon"))]
    TiedWeapon,
}

pub fn check_rules_for_post(rules: &Rules) -> Result<(), DependentHunts> {
    if rules.turn() == Turn::Salvo && rules.salvo().is_none() {
        Err(DependentHunts::ShotsByShips)
    } else if rules.weapons().iter().any(|weapon| weapon.ship.is_some()) {
        Err(DependentHunts::TiedWeapon)
    } else {
        Ok(())
    }
}

impl Referee {
    pub fn with_first_hunt(game: Game, first_hunt: Option<Game>) -> Self {
        Self {
            game,
            first_hunt: first_hunt.map(Box::new),
        }
    }

    /// The first hunt, from its first shot on.
    pub fn first_hunt(&self) -> Option<&Game> {
        self.first_hunt.as_deref()
    }

    /// Puts someone else in the second seat of an offer, before that seat's fleet is placed.
    pub fn change_receiver(&mut self, name: &str, ratings: BySide<f64>) {
        self.game.rename(Side::Two, name);
        if let Some(refereed) = self.game.refereed_mut() {
            refereed.ratings = Some(ratings);
        }
    }

    /// An offer by post reaches its receiver only when its maker has placed.
    pub fn is_known_to(&self, side: Side) -> bool {
        match self.game.mode.schedule() {
            Schedule::Live => true,
            Schedule::ByPost => side == Side::One || self.game.has_placed(Side::One),
        }
    }

    pub(super) fn is_in_first_hunt(&self) -> bool {
        let is_finished = self
            .first_hunt()
            .is_some_and(|hunt| hunt.winner().is_some());
        self.has_separate_hunts() && !is_finished
    }

    /// Whether a game by post is under way, in which neither side may see the other's hunt.
    fn has_separate_hunts(&self) -> bool {
        match self.game.mode.schedule() {
            Schedule::Live => false,
            Schedule::ByPost => self.game.has_begun() && !self.is_over(),
        }
    }

    pub(super) fn play_by_post(&mut self, side: Side, chosen: &Move) -> Result<(), ShotError> {
        let game = match side {
            Side::One => &mut self.game,
            Side::Two => self
                .first_hunt
                .get_or_insert_with(|| Box::new(hunt_of_first_fleet(&self.game))),
        };
        game.play(chosen)?;
        self.take_turns_from_first_hunt()
    }

    fn take_turns_from_first_hunt(&mut self) -> Result<(), ShotError> {
        let Some(hunt) = self
            .first_hunt
            .as_ref()
            .filter(|hunt| hunt.winner().is_some())
        else {
            return Ok(());
        };
        let volleys = self.game.battle.volleys().iter();
        let taken = volleys.filter(|volley| volley.side == Side::Two).count();
        for volley in hunt.battle.volleys().iter().skip(taken) {
            if self.game.battle.turn() != Some(Side::Two) {
                break;
            }
            self.game.replay(&hunt.battle.report(volley))?;
        }
        Ok(())
    }

    /// Hides the other player's hunt in a seat's copy. Until the game is over, the first hunter
    /// sees only their own hunt. The other player sees a game that has not begun until that hunt is
    /// finished.
    pub(super) fn keep_hunts_apart(&self, seat: Side, copy: &mut Game) {
        if !self.has_separate_hunts() {
            return;
        }
        if seat == Side::Two {
            let hunt = self.first_hunt().map(|hunt| hunt.battle.clone());
            copy.battle = hunt.unwrap_or_else(|| Battle::hunt(self.game.rules()));
        } else if let Some(refereed) = copy.refereed_mut().filter(|_| self.is_in_first_hunt()) {
            refereed.has_placed[Side::Two] = false;
        }
    }
}

/// The hunt has neither player's name in it, so nothing in it has to follow a rename.
fn hunt_of_first_fleet(game: &Game) -> Game {
    let target = HuntTarget::Challenge;
    let name = target.stored_name();
    Game {
        mode: Mode::Hunt(Hunt::first_try_at(target)),
        players: BySide::new(
            Player::new(&name, Board::new(game.rules())),
            Player::new(&name, game.players[Side::One].board().clone()),
        ),
        battle: Battle::hunt(game.rules()),
        notes: BySide::default(),
        ..game.clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Shooter;
    use crate::game::Fleet;
    use crate::model::{Belief, Next, Order};
    use crate::testing::{any_rules, for_all, refereed};
    use proptest::prelude::any;

    /// Plays a move that depends only on what the side has learned, so it is the same live and by
    /// post.
    fn play_for(referee: &mut Referee, side: Side) {
        let copy = referee.copy_for_seat(side, 0);
        assert_eq!(copy.next(), Next::Aim(Side::One));
        let chart = copy.battle.chart(Side::One);
        let chosen = Shooter::Random.choose(
            chart,
            &copy.battle.allowance(Side::One),
            1,
            &Belief::default(),
        );
        referee.apply(side, Order::Play(chosen)).unwrap();
    }

    #[test]
    fn the_second_hunter_sees_at_each_turn_just_what_a_live_game_would_show() {
        let games = std::cell::Cell::new(0);
        for_all(
            80,
            (any_rules(6, 6, 3), any::<bool>()),
            |(rules, is_second_first)| {
                if check_rules_for_post(&rules).is_err() {
                    return;
                }
                let mut live = refereed(&[1, 2].map(|seed| Fleet::random(&rules, seed)));
                live.game.battle = Battle::new(&rules, Side::BOTH[usize::from(is_second_first)]);
                let mut post = live.clone();
                post.game.refereed_mut().unwrap().schedule = Schedule::ByPost;
                let while_waiting = post.copy_for_seat(Side::One, 0);
                while post.awaits(Side::Two) {
                    assert!(!post.awaits(Side::One));
                    assert_eq!(post.copy_for_seat(Side::One, 0), while_waiting);
                    play_for(&mut post, Side::Two);
                }
                loop {
                    while live.awaits(Side::Two) {
                        play_for(&mut live, Side::Two);
                    }
                    let [seen_live, seen_by_post] =
                        [&live, &post].map(|it| it.copy_for_seat(Side::One, 0));
                    assert_eq!(
                        (seen_live.battle, seen_live.players),
                        (seen_by_post.battle, seen_by_post.players)
                    );
                    if live.is_over() {
                        break;
                    }
                    assert_eq!(post.copy_for_seat(Side::Two, 0).result(), None);
                    play_for(&mut live, Side::One);
                    play_for(&mut post, Side::One);
                }
                assert_eq!(
                    post.copy_for_seat(Side::Two, 0).battle,
                    live.copy_for_seat(Side::Two, 0).battle
                );
                games.set(games.get() + 1);
            },
        );
        assert!(games.get() > 30);
    }

    #[test]
    fn rules_are_refused_only_where_the_hunts_depend_on_each_other() {
        let refused = Rules::presets().filter(|rules| check_rules_for_post(rules).is_err());
        assert_eq!(
            refused.map(|it| it.lower_case_name()).collect::<Vec<_>>(),
            ["salvo", "pencil", "arsenal"]
        );
    }
}
