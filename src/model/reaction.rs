//! How the computer's character takes a game. It is worked out from the public shots alone, so it
//! cannot hint at a hidden ship.

use crate::game::{Battle, BySide, Outcome, Shot, Side};

const COMPUTER: Side = Side::Two;
const MISSES_IN_A_DRY_SPELL: usize = 10;
/// A comeback makes up for a deficit of this share of a fleet's cells, and of three hits at least.
const COMEBACK_SHARE: f64 = 0.25;
const MIN_COMEBACK_HITS: usize = 3;
/// These count the turns of both sides.
const TURNS_ON_SHOW: usize = 4;
const TURNS_BETWEEN_LINES: usize = 10;

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Hash, serde::Deserialize, strum::Display, strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Expression {
    Calm,
    Pleased,
    Worried,
    Beaten,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::VariantArray)]
pub enum Deed {
    /// The first hit of the game.
    FirstHit,
    DrySpell,
    Sinking,
    /// A sinking that leaves the other side one ship.
    LastShip,
    Comeback,
    Win,
}

/// Something that deserves a word. Each gets one at most once in a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub deed: Deed,
    pub by: Side,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reaction {
    pub expression: Expression,
    /// What the character is speaking of.
    pub moment: Option<Moment>,
}

impl Reaction {
    pub fn to_win_of(winner: Side) -> Self {
        Self::speaking_of(Moment {
            deed: Deed::Win,
            by: winner,
        })
    }

    /// The reaction once so many of the battle's shots have landed.
    pub fn after(battle: &Battle, shots: usize) -> Self {
        let mut story = Story::new(battle);
        for (side, shot) in battle.log().take(shots) {
            story.follow(side, shot);
        }
        let has_won = |side: &Side| story.tallies[*side].ships_to_sink == 0;
        if let Some(winner) = Side::BOTH.into_iter().find(has_won) {
            return Self::to_win_of(winner);
        }
        let latest = story.spoken.last();
        // A line must not seem to be about a later hit, though it outlasts the reply to its own shot.
        let is_overtaken = |turn: usize| story.latest_hit.is_some_and(|(hit, _)| hit > turn + 1);
        let on_show =
            latest.filter(|&&(turn, _)| story.turn < turn + TURNS_ON_SHOW && !is_overtaken(turn));
        match on_show {
            Some(&(_, moment)) => Self::speaking_of(moment),
            None => Self {
                expression: story.expression(),
                moment: None,
            },
        }
    }

    /// The face goes with the words, for as long as those are on show.
    fn speaking_of(moment: Moment) -> Self {
        let expression = match (moment.deed, moment.by) {
            (Deed::DrySpell, COMPUTER) => Expression::Worried,
            (Deed::DrySpell, _) => Expression::Calm,
            (_, COMPUTER) => Expression::Pleased,
            (Deed::Win, _) => Expression::Beaten,
            (_, _) => Expression::Worried,
        };
        Self {
            expression,
            moment: Some(moment),
        }
    }
}

/// One side's shooting so far.
#[derive(Default)]
struct Tally {
    hits: usize,
    misses_in_a_row: usize,
    ships_to_sink: usize,
    /// The most hits that it has been behind by.
    worst_deficit: usize,
}

struct Story {
    tallies: BySide<Tally>,
    hits_for_a_comeback: usize,
    /// Goes up each time that the other side fires.
    turn: usize,
    shooter: Side,
    /// The turn of the latest hit, and who made it.
    latest_hit: Option<(usize, Side)>,
    /// The moments that have had a word, each with its turn.
    spoken: Vec<(usize, Moment)>,
}

impl Story {
    fn new(battle: &Battle) -> Self {
        let rules = battle.rules();
        let share_of_fleet = (COMEBACK_SHARE * rules.fleet_cells() as f64) as usize;
        Self {
            tallies: BySide::from_fn(|_| Tally {
                ships_to_sink: rules.ships().len(),
                ..Tally::default()
            }),
            hits_for_a_comeback: share_of_fleet.max(MIN_COMEBACK_HITS),
            turn: 0,
            shooter: battle.first(),
            latest_hit: None,
            spoken: Vec::new(),
        }
    }

    fn follow(&mut self, side: Side, shot: &Shot) {
        self.turn += usize::from(side != self.shooter);
        self.shooter = side;
        self.count(side, shot);
        let mut moments = self
            .deeds_of(side, shot)
            .map(|deed| Moment { deed, by: side });
        if let Some(moment) = moments.find(|&it| self.may_speak_of(it)) {
            self.spoken.push((self.turn, moment));
        }
    }

    fn count(&mut self, side: Side, shot: &Shot) {
        let other_hits = self.tallies[side.other()].hits;
        let tally = &mut self.tallies[side];
        tally.worst_deficit = tally
            .worst_deficit
            .max(other_hits.saturating_sub(tally.hits));
        tally.hits += shot.hits();
        tally.ships_to_sink = tally.ships_to_sink.saturating_sub(shot.sunk().len());
        if shot.hits() > 0 {
            tally.misses_in_a_row = 0;
            self.latest_hit = Some((self.turn, side));
        } else if shot.is_fired() {
            tally.misses_in_a_row += 1;
        }
    }

    /// What a shot that has just been counted amounts to, the greatest first.
    fn deeds_of(&self, side: Side, shot: &Shot) -> impl Iterator<Item = Deed> + use<> {
        let (own, other) = (&self.tallies[side], &self.tallies[side.other()]);
        let has_sunk = !shot.sunk().is_empty();
        let takes_the_lead = own.hits > other.hits && own.hits - shot.hits() <= other.hits;
        // The shots of a salvo whose totals are still to come may have hit.
        let is_told = shot.outcome != Outcome::Untold;
        let deeds = [
            (Deed::LastShip, has_sunk && own.ships_to_sink == 1),
            (
                Deed::Comeback,
                takes_the_lead && own.worst_deficit >= self.hits_for_a_comeback,
            ),
            (Deed::Sinking, has_sunk),
            (
                Deed::FirstHit,
                shot.hits() > 0 && own.hits + other.hits == shot.hits(),
            ),
            (
                Deed::DrySpell,
                is_told && own.misses_in_a_row >= MISSES_IN_A_DRY_SPELL,
            ),
        ];
        deeds
            .into_iter()
            .filter_map(|(deed, is_done)| is_done.then_some(deed))
    }

    /// The rarest moments may cut a silence short.
    fn may_speak_of(&self, moment: Moment) -> bool {
        let is_rare = matches!(moment.deed, Deed::LastShip | Deed::Comeback);
        let has_paused = |&(turn, _): &(usize, Moment)| self.turn >= turn + TURNS_BETWEEN_LINES;
        let is_new = self.spoken.iter().all(|&(_, earlier)| earlier != moment);
        is_new && (is_rare || self.spoken.last().is_none_or(has_paused))
    }

    /// It shows the latest hit for two turns, and otherwise who is down to their last ship.
    fn expression(&self) -> Expression {
        let fresh_hit = self.latest_hit.filter(|(turn, _)| self.turn <= turn + 1);
        let to_sink = |side: Side| self.tallies[side].ships_to_sink;
        let is_nearly_there = |side: &Side| to_sink(*side) == 1 && to_sink(side.other()) > 1;
        let favoured = fresh_hit.map(|(_, side)| side);
        match favoured.or(Side::BOTH.into_iter().find(is_nearly_there)) {
            Some(COMPUTER) => Expression::Pleased,
            Some(_) => Expression::Worried,
            None => Expression::Calm,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ai::Shooter;
    use crate::game::{Board, Fleet, Rules};
    use crate::model::Level;
    use crate::testing::{at, played_out, preset};

    fn moments_of(battle: &Battle) -> Vec<Moment> {
        let mut moments: Vec<Moment> = (0..=battle.shot_count())
            .filter_map(|shots| Reaction::after(battle, shots).moment)
            .collect();
        moments.dedup();
        moments
    }

    /// Both fleets lie along rows A, C, E, G and I. Each side goes on with misses once its cells run out.
    fn battle_of(player: &str, computer: &str, turns: usize) -> Battle {
        let rules = Rules::classic();
        let fleet = Fleet::parse("A1-A5 C1-C4 E1-E3 G1-G3 I1-I2", &rules).unwrap();
        let mut boards = BySide::from_fn(|_| Board::with_fleet(&fleet));
        let mut battle = Battle::new(&rules, Side::One);
        let cells = BySide::new(player, computer);
        let mut water = BySide::from_fn(|_| rules.size().coords().filter(|it| it.row() % 2 == 1));
        for (turn, side) in (0..turns).flat_map(|turn| Side::BOTH.map(|side| (turn, side))) {
            let named = cells[side].split(' ').nth(turn).filter(|it| it.len() > 1);
            let cell = named.map(at).or_else(|| water[side].next()).unwrap();
            battle.fire(&[cell], &mut boards[side.other()]).unwrap();
        }
        battle
    }

    #[test]
    fn a_first_hit_a_sinking_a_comeback_and_a_run_of_misses_each_get_a_word() {
        let battle = battle_of(
            "- - - - - - - A1 A2 A3 C1 C2 C3 E1",
            "A1 A2 A3 A4 C1 A5",
            20,
        );
        let told: Vec<(Deed, Side)> = moments_of(&battle)
            .iter()
            .map(|it| (it.deed, it.by))
            .collect();
        let expected = [
            (Deed::FirstHit, COMPUTER),
            (Deed::Sinking, COMPUTER),
            (Deed::Comeback, Side::One),
            (Deed::DrySpell, COMPUTER),
        ];
        assert_eq!(told, expected);
    }

    #[test]
    fn the_face_follows_the_latest_hit_and_then_calms_down() {
        let battle = battle_of("A1 - - - C1", "- - - A1", 7);
        let faces = [0, 1, 7, 8, 9, 12].map(|shots| Reaction::after(&battle, shots).expression);
        use Expression::*;
        assert_eq!(faces, [Calm, Worried, Calm, Pleased, Worried, Calm]);
    }

    #[test]
    fn a_whole_game_has_a_few_moments_that_are_all_different_and_the_last_is_its_win() {
        for (name, seed) in ["classic", "russian", "salvo", "pencil", "quick"]
            .into_iter()
            .zip(1..)
        {
            let battle = played_out(&preset(name), Shooter::Level(Level::Officer), seed);
            let moments = moments_of(&battle);
            assert!((2..=9).contains(&moments.len()), "{name}: {moments:?}");
            assert!((1..moments.len()).all(|it| !moments[..it].contains(&moments[it])));
            assert_eq!(
                moments.last().copied(),
                Reaction::to_win_of(battle.winner().unwrap()).moment
            );
        }
    }
}
