//! All that a front end may know of a game.

use super::{
    Audience, Connection, Game, GameResult, HuntScore, HuntUnit, Level, Next, Notes, Occasion,
    Schedule, Seating, Verdict, shown_local_name, shown_player_name,
};
use crate::game::{Battle, BattleKind, Board, BySide, Rules, Side};

/// A game as one person sees it. A fleet that they may not see is absent, so no screen can leak it.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub id: String,
    names: BySide<String>,
    pub battle: Battle,
    pub fleets: BySide<Option<Board>>,
    /// The side whose ships are shown as the viewer's own.
    pub own_side: Option<Side>,
    pub notes: Notes,
    pub audience: Audience,
    pub connection: Option<Connection>,
    pub computer: Option<Level>,
    pub occasion: Occasion,
    pub is_practice: bool,
    pub schedule: Schedule,
    pub may_be_called_off: bool,
    pub par: Option<usize>,
    pub next: Next,
    pub has_begun: bool,
    pub result: Option<GameResult>,
    /// What a bot did to forfeit the game.
    pub fault: Option<String>,
    /// A direct game that has a result is still unfinished until both sides have checked it.
    pub is_unfinished: bool,
    /// What the check of a direct opponent's fleet found.
    pub verdict: Option<Verdict>,
    pub may_see_odds: bool,
    pub assisted: bool,
    /// The players' ratings before a rated game, and after it.
    pub ratings: Option<BySide<f64>>,
    pub new_ratings: Option<BySide<f64>>,
}

impl View {
    /// The view for the person who plays `seat`.
    pub fn for_seat(game: &Game, seat: Side) -> Self {
        let has_own_fleet = match game.mode.audience() {
            Audience::Player => match game.battle.kind() {
                BattleKind::TwoSided => true,
                BattleKind::Hunt => false,
            },
            Audience::BothPlayers(Seating::Passing) => true,
            Audience::BothPlayers(Seating::SideBySide) => !game.has_begun(),
            Audience::Spectator => false,
        };
        Self {
            notes: game.notes[seat].clone(),
            ..Self::showing(game, has_own_fleet.then_some(seat))
        }
    }

    /// The view for whoever opens a stored game, who may be either of two people that shared the
    /// keyboard.
    pub fn for_replay(game: &Game) -> Self {
        match game.mode.audience() {
            Audience::Player => Self::for_seat(game, Side::One),
            Audience::BothPlayers(_) | Audience::Spectator => Self::showing(game, None),
        }
    }

    /// The view that shows the fleet of `own_side`. Any other fleet is shown only once the game is
    /// won.
    fn showing(game: &Game, own_side: Option<Side>) -> Self {
        let fleet = |side: Side| {
            let is_shown = own_side == Some(side) || game.winner().is_some();
            let board = game.players[side].board();
            (is_shown && board.unplaced().next().is_none()).then(|| board.clone())
        };
        Self {
            id: game.id.clone(),
            names: BySide::from_fn(|side| game.name(side).to_owned()),
            battle: game.battle.clone(),
            fleets: BySide::from_fn(fleet),
            own_side,
            notes: Notes::default(),
            audience: game.mode.audience(),
            connection: game.mode.connection(),
            computer: game.mode.computer().map(|(level, _)| level),
            occasion: game.occasion(),
            is_practice: game.hunt().is_some_and(|hunt| hunt.is_practice),
            schedule: game.mode.schedule(),
            may_be_called_off: game.may_be_called_off(),
            par: game.hunt().and_then(|hunt| hunt.par),
            next: game.next(),
            has_begun: game.has_begun(),
            result: game.result(),
            fault: game.refereed().and_then(|it| it.fault.clone()),
            is_unfinished: game.is_unfinished(),
            verdict: game.remote().and_then(|remote| remote.verdict.clone()),
            may_see_odds: game.mode.check_odds().is_ok(),
            assisted: game.assisted,
            ratings: game.refereed().and_then(|it| it.ratings),
            new_ratings: game.refereed().and_then(|it| it.new_ratings),
        }
    }

    pub fn rules(&self) -> &Rules {
        self.battle.rules()
    }

    pub fn name(&self, side: Side) -> &str {
        match (self.computer, side) {
            (Some(level), Side::Two) => level.shown_name(),
            _ if self.connection == Some(Connection::Server) => {
                shown_player_name(&self.names[side])
            }
            _ => shown_local_name(&self.names[side]),
        }
    }

    /// The side of the one person at this screen, if there is just one and they play.
    pub fn you(&self) -> Option<Side> {
        (self.audience == Audience::Player).then_some(Side::One)
    }

    /// Whether someone at this screen plays, and does not only watch.
    pub fn may_play(&self) -> bool {
        self.audience != Audience::Spectator
    }

    pub fn may_chat(&self) -> bool {
        self.connection.is_some() && self.may_play()
    }

    /// Whether the opponent is at another machine, and takes turns with the viewer.
    pub fn has_live_opponent(&self) -> bool {
        match self.schedule {
            Schedule::Live => self.connection.is_some(),
            Schedule::ByPost => false,
        }
    }

    pub fn may_resign(&self) -> bool {
        self.you().is_some() && self.has_begun && self.result.is_none()
    }

    /// The name of the tournament that the game counts in.
    pub fn tournament(&self) -> Option<&str> {
        match &self.occasion {
            Occasion::Tournament(name) => Some(name),
            _ => None,
        }
    }

    pub fn shares_keyboard(&self) -> bool {
        matches!(self.audience, Audience::BothPlayers(_))
    }

    /// Whether two players look at the screen at the same time.
    pub fn is_seen_by_both(&self) -> bool {
        self.audience == Audience::BothPlayers(Seating::SideBySide)
    }

    /// Whether each side checks the other's fleet at the end, as no server is trusted to.
    pub fn checks_fleets(&self) -> bool {
        self.connection.is_some_and(Connection::is_direct)
    }

    pub fn own_fleet(&self) -> Option<&Board> {
        self.fleets[self.own_side?].as_ref()
    }

    pub fn winner(&self) -> Option<Side> {
        self.result?.winner()
    }

    pub fn counted_winner(&self) -> Option<Side> {
        self.result?.counted_winner()
    }

    /// A hunt's score so far.
    pub fn hunt_score(&self) -> HuntScore {
        HuntScore {
            turns: self.battle.volleys().len(),
            par: self.par,
            unit: HuntUnit::under(self.rules()),
        }
    }

    /// How a hunt's turns so far compare with its par.
    pub fn turns_against_par(&self) -> Option<std::cmp::Ordering> {
        Some(self.battle.volleys().len().cmp(&self.par?))
    }

    /// Whether the game was lost with a fleet still afloat.
    pub fn is_forfeited(&self) -> bool {
        matches!(
            self.result,
            Some(GameResult::Won {
                forfeit: Some(_),
                ..
            })
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Fleet;
    use crate::model::{Belief, GameFactory, Hunt, HuntTarget, Mode};
    use jiff::Timestamp;

    fn shown(view: &View) -> [bool; 2] {
        Side::BOTH.map(|side| view.fleets[side].is_some())
    }

    #[test]
    fn a_fleet_is_in_a_view_only_for_its_owner_until_the_game_is_won() {
        let rules = Rules::classic();
        for (mode, for_first_seat, for_replay) in [
            (
                Mode::Computer(Level::Cadet, Belief::default()),
                [true, false],
                [true, false],
            ),
            (
                Mode::HotSeat(Seating::Passing),
                [true, false],
                [false, false],
            ),
            (
                Mode::HotSeat(Seating::SideBySide),
                [false, false],
                [false, false],
            ),
            (
                Mode::Hunt(Hunt::first_try_at(HuntTarget::Challenge)),
                [false, false],
                [false, false],
            ),
        ] {
            let names = BySide::new("Ann", "Bo");
            let mut game = GameFactory::new(Some(1), [0; 32]).new_game(
                &rules,
                mode,
                names,
                Side::One,
                Timestamp::UNIX_EPOCH,
            );
            for side in Side::BOTH {
                game.place(side, &Fleet::random(&rules, side as u64));
            }
            assert_eq!(shown(&View::for_seat(&game, Side::One)), for_first_seat);
            assert_eq!(shown(&View::for_replay(&game)), for_replay);
            game.resigned = Some(Side::One);
            assert_eq!(shown(&View::for_replay(&game)), [true, true]);
        }
    }
}
