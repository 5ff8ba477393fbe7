//! Holds the whole truth of a game between two people, and gives out only views of it.

use super::{Game, Mode, Next, PeerOrder, Refereed, Standpoint, Stoppage};
use crate::game::{Board, BySide, Player, Side};

#[derive(Clone, Debug, PartialEq)]
pub struct Referee {
    game: Game,
}

impl Referee {
    /// `None` unless the game's mode is [`Mode::Refereed`].
    pub fn of(game: Game) -> Option<Self> {
        game.refereed().is_some().then_some(Self { game })
    }

    /// With both fleets. It is for storing, and never for a screen.
    pub fn truth(&self) -> &Game {
        &self.game
    }

    pub fn record(&self) -> &Refereed {
        self.game.refereed().expect("the mode was checked")
    }

    fn record_mut(&mut self) -> &mut Refereed {
        let Mode::Refereed(record) = &mut self.game.mode else {
            unreachable!("the mode was checked")
        };
        record
    }

    pub fn is_over(&self) -> bool {
        self.game.next() == Next::Over
    }

    /// Whether the game is waiting for this side's fleet or move.
    pub fn awaits(&self, side: Side) -> bool {
        match self.record().has_placed {
            _ if self.is_over() => false,
            [true, true] => self.game.battle.turn() == Some(side),
            has_placed => !has_placed[side as usize],
        }
    }

    /// An order that is illegal, or out of turn, changes nothing.
    pub fn obey(&mut self, side: Side, order: PeerOrder) {
        let is_under_way = self.game.has_begun();
        match order {
            _ if self.is_over() => {}
            PeerOrder::Place(fleet)
                if self.awaits(side) && !is_under_way && fleet.rules() == self.game.rules() =>
            {
                self.game.place(side, &fleet);
                self.record_mut().has_placed[side as usize] = true;
            }
            PeerOrder::Play(chosen) if self.awaits(side) && is_under_way => {
                drop(self.game.play(&chosen))
            }
            PeerOrder::KeepNotes(notes) => self.game.notes[side] = notes,
            PeerOrder::UseOdds if !self.record().is_rated() => {
                self.record_mut().has_used_odds[side as usize] = true
            }
            PeerOrder::Resign => self.forfeit(side, None),
            PeerOrder::Abandon if self.game.battle.shot_count() == 0 => self.call_off(),
            _ => {}
        }
    }

    /// Before the first shot nobody loses.
    pub fn forfeit(&mut self, loser: Side, cause: Option<Stoppage>) {
        if self.game.battle.shot_count() == 0 {
            return self.call_off();
        }
        self.game.resigned = Some(loser);
        self.record_mut().stoppage = cause;
    }

    pub fn rename(&mut self, side: Side, name: &str) {
        self.game.rename(side, name);
    }

    pub fn call_off(&mut self) {
        self.record_mut().stoppage = Some(Stoppage::CalledOff);
    }

    pub fn set_new_ratings(&mut self, ratings: [f64; 2]) {
        self.record_mut().new_ratings = Some(ratings);
    }

    /// The game as a player has it, who is [`Side::One`] in it. `seed` decides their random fleets,
    /// so each seat needs its own.
    pub fn view_of(&self, seat: Side, seed: u64) -> Game {
        let real_side = |side: Side| {
            if seat == Side::One {
                side
            } else {
                side.other()
            }
        };
        let seated = |pair: [f64; 2]| Side::BOTH.map(|side| pair[real_side(side) as usize]);
        let seated_flags = |pair: [bool; 2]| Side::BOTH.map(|side| pair[real_side(side) as usize]);
        let record = self.record();
        Game {
            id: self.game.id.clone(),
            started: self.game.started,
            seed,
            mode: Mode::Refereed(Box::new(Refereed {
                ratings: record.ratings.map(seated),
                new_ratings: record.new_ratings.map(seated),
                has_placed: seated_flags(record.has_placed),
                has_used_odds: seated_flags(record.has_used_odds),
                stoppage: record.stoppage,
                standpoint: Standpoint::Player,
            })),
            mission: None,
            players: BySide::new(
                self.game.players[seat].clone(),
                self.as_others_see(seat.other()),
            ),
            battle: match seat {
                Side::One => self.game.battle.clone(),
                Side::Two => self.game.battle.with_sides_swapped(),
            },
            assisted: record.has_used_odds[seat as usize],
            resigned: self.game.resigned.map(real_side),
            notes: BySide::new(self.game.notes[seat].clone(), Default::default()),
        }
    }

    pub fn spectators_view(&self) -> Game {
        let mut view = self.view_of(Side::One, 0);
        view.players[Side::One] = self.as_others_see(Side::One);
        view.notes = BySide::default();
        view.mode = Mode::Refereed(Box::new(Refereed {
            standpoint: Standpoint::Spectator,
            ..self.record().clone()
        }));
        view
    }

    /// With an empty board, until someone has won.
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
    use crate::game::{Fleet, Move, Rules};
    use crate::model::Belief;
    use crate::testing::{any_rules, at, for_all, refereed, twin_of};

    #[test]
    fn no_view_depends_on_a_hidden_fleet_before_the_end() {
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
                referee.obey(side, PeerOrder::Play(chosen.clone()));
                orders.push((side, PeerOrder::Play(chosen)));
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
                    other.obey(side, order);
                }
                assert_eq!(
                    other.view_of(hider.other(), 1),
                    referee.view_of(hider.other(), 1)
                );
                assert_eq!(other.spectators_view(), referee.spectators_view());
                twins.set(twins.get() + 1);
            }
        });
        assert!(twins.get() > 40);
    }

    #[test]
    fn orders_out_of_turn_or_against_the_rules_change_nothing() {
        let fleets = [1, 2].map(|seed| Fleet::random(&Rules::classic(), seed));
        let mut referee = refereed(&fleets);
        let fire = |cell: &str| PeerOrder::Play(Move::Fire(vec![at(cell)]));
        referee.obey(Side::One, fire("A1"));
        let before = referee.clone();
        referee.obey(Side::One, fire("A2"));
        referee.obey(Side::Two, fire("K1"));
        referee.obey(Side::Two, PeerOrder::Place(fleets[0].clone()));
        referee.obey(Side::Two, PeerOrder::Abandon);
        referee.obey(Side::Two, PeerOrder::UseOdds);
        assert_eq!(referee, before);
    }

    #[test]
    fn resigning_loses_only_after_the_first_shot() {
        let mut early = refereed(&[1, 2].map(|seed| Fleet::random(&Rules::classic(), seed)));
        let mut late = early.clone();
        early.obey(Side::Two, PeerOrder::Resign);
        assert!(early.is_over() && early.game.winner().is_none());
        late.obey(Side::One, PeerOrder::Play(Move::Fire(vec![at("A1")])));
        late.obey(Side::Two, PeerOrder::Resign);
        assert_eq!(late.view_of(Side::Two, 0).winner(), Some(Side::Two));
        assert!(late.spectators_view().fleet(Side::Two).is_some());
    }
}
