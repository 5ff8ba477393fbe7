//! The lasting record between each two people who play at one keyboard.

use super::{Opponent, Summary};
use crate::text::same_name;
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PairRecord {
    /// The names as they were spelt and seated in the latest game.
    pub names: [String; 2],
    pub wins: [usize; 2],
}

impl PairRecord {
    /// Every pair's record, beginning with the pair that played last. `games` must be in the order
    /// played.
    pub fn of_each_pair(games: &[Summary]) -> Vec<Self> {
        let mut records: Vec<Self> = Vec::new();
        for game in games.iter().rev() {
            let Some(first_won) = game.won.filter(|_| game.opponent == Opponent::HotSeat) else {
                continue;
            };
            let known = records.iter().position(|it| it.is_of(&game.names));
            let index = known.unwrap_or(records.len());
            if known.is_none() {
                records.push(Self {
                    names: game.names.clone(),
                    wins: [0, 0],
                });
            }
            let record = &mut records[index];
            let has_same_seats = same_name(&record.names[0], &game.names[0]);
            record.wins[usize::from(first_won != has_same_seats)] += 1;
        }
        records
    }

    /// Whether this is the record of these two names, in either order and in any letter case.
    pub fn is_of(&self, [one, two]: &[String; 2]) -> bool {
        let [first, second] = &self.names;
        let in_order = same_name(first, one) && same_name(second, two);
        let swapped = same_name(first, two) && same_name(second, one);
        in_order || swapped
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::Rig;

    #[test]
    fn a_pair_keeps_one_record_whoever_sits_first_and_however_they_are_spelt() {
        let mut rig = Rig::side_by_side("quick", ["A1-A3 C1-C2"; 2]);
        let game = &rig.play_out(1000).saves[0];
        let played = |names: [&str; 2], won: Option<bool>| Summary {
            names: names.map(String::from),
            won,
            ..Summary::of(game, game.started, 0)
        };
        let records = PairRecord::of_each_pair(&[
            played(["ann", "BO"], Some(true)),
            played(["Ann", "Cy"], Some(false)),
            played(["Ann", "Bo"], Some(true)),
            played(["Bo", "Ann"], Some(true)),
            played(["Ann", "Di"], None),
        ]);
        let told: Vec<String> = records.iter().map(crate::words::pair_record).collect();
        assert_eq!(told, ["Bo 1, Ann 2", "Ann 0, Cy 1"]);
    }
}
