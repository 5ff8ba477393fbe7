//! The figures for a chart of who was ahead all through a game.

use super::text::Text;
use crate::game::{Battle, Side};
use crate::language::say;
use crate::model::View;

pub struct Balance {
    pub title: Text,
    /// The first side's share, from 0 to 1, before any shot and then after each.
    pub shares: Vec<f64>,
    /// How many shots are on the boards, where a click on the chart can change that.
    pub step: Option<usize>,
    /// The steps to mark on the axis.
    pub mistakes: Vec<usize>,
}

impl Balance {
    pub fn new(title: Text, shares: Vec<f64>) -> Self {
        Self {
            title,
            shares,
            step: None,
            mistakes: Vec::new(),
        }
    }

    /// The share is a half while the fleet is found at the pace that would just make par, and more
    /// while it is found faster.
    pub fn of_hunt(view: &View) -> Self {
        let battle = &view.battle;
        let cells = battle.rules().fleet_cells() as f64;
        let mut hits = 0;
        let mut shares: Vec<f64> = vec![0.5];
        for ((_, shot), turn) in battle.log().zip(battle.turn_numbers()) {
            hits += shot.hits();
            let found = hits as f64 / cells;
            let lead = view
                .par
                .map_or(found / 2.0, |par| found - turn as f64 / par.max(1) as f64);
            shares.push((0.5 + lead).clamp(0.0, 1.0));
        }
        let title = if view.par.is_some() {
            say!("picture-ahead-of-par")
        } else {
            say!("picture-fleet-found")
        };
        Self::new(Text::dim(title), shares)
    }

    /// The share is a half where both sides have as many hits, and 1 where the first has them all.
    pub fn of_hits(battle: &Battle) -> Self {
        let worth = 0.5 / battle.rules().fleet_cells() as f64;
        let mut share = 0.5;
        let mut shares: Vec<f64> = vec![share];
        for (side, shot) in battle.log() {
            let gain = worth * shot.hits() as f64;
            share += if side == Side::One { gain } else { -gain };
            shares.push(share);
        }
        Self::new(Text::dim(say!("picture-lead-in-hits")), shares)
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Side;
    use crate::preferences::Speed;
    use crate::testing::Rig;
    use crate::text::joined;

    #[test]
    fn the_lead_counts_the_hits_that_totals_tell() {
        let mut rig = Rig::battle("pencil", Speed::Off);
        rig.enter(&joined(&rig.ship_cells()[..5], " "));
        let battle = &rig.table().view.battle;
        let cells = battle.chart(Side::One).rules().fleet_cells() as f64;
        assert_eq!(
            super::Balance::of_hits(battle).shares[5],
            0.5 + 0.5 / cells * 5.0
        );
    }
}
