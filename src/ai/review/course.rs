//! What the chance of winning says of a game: while it was open, and where it turned.

use crate::game::Side;

/// A game is open while each side has at least this chance.
const OPEN: f64 = 0.1;
/// A side with this chance has a lead that is worth the name.
const CLEAR_LEAD: f64 = 0.6;
/// A shot that moves the chance this far is a turning point, whoever leads.
const LONG_WAY: f64 = 0.2;
/// A shot that changes the lead by less than this is only the last of many.
const NOTABLE: f64 = 0.05;
/// A game that was given up is explained by its shots only if its winner had this chance by then.
const ALL_BUT_WON: f64 = 0.8;

/// How a game came to its winner. Each holds the index of a shot in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Course {
    /// The shot put the winner ahead for good.
    LeadChanged(usize),
    /// The shot moved the chance a long way to the winner.
    Swung(usize),
    /// The game was close, and the winner drew ahead little by little from this shot on.
    Gradual { ahead_after: Option<usize> },
    /// The winner was ahead from this early shot on, or from the start, and no shot stood out.
    OneSided { ahead_after: Option<usize> },
}

impl Course {
    /// `None` if the shots do not explain the result, as when a player who is not losing gives up.
    pub fn of(win_chances: &[f64], winner: Side) -> Option<Self> {
        let of_winner = |&chance: &f64| match winner {
            Side::One => chance,
            Side::Two => 1.0 - chance,
        };
        let chances: Vec<f64> = win_chances.iter().map(of_winner).collect();
        let last_chance = chances.last().copied().filter(|&it| it > 0.5)?;
        let shots = chances.len() - 1;
        let ahead_after = chances.iter().rposition(|&it| it <= 0.5);
        let last_deficit = chances.iter().rposition(|&it| it <= 1.0 - CLEAR_LEAD);
        // In the first shots the lead is always slight, and changes hands for nothing.
        let lead_change = ahead_after.filter(|&shot| last_deficit.is_some() || 3 * shot > shots);
        let gain = |shot: usize| chances[shot + 1] - chances[shot];
        let long_moves = (last_deficit.unwrap_or(0)..shots).filter(|&it| gain(it) >= LONG_WAY);
        let candidates = long_moves.chain(lead_change.filter(|&it| gain(it) >= NOTABLE));
        let was_close = lead_change.is_some() || chances[shots / 2] < CLEAR_LEAD;
        match candidates.max_by(|&one, &other| gain(one).total_cmp(&gain(other))) {
            Some(shot) if lead_change == Some(shot) => Some(Self::LeadChanged(shot)),
            Some(shot) => Some(Self::Swung(shot)),
            None if last_chance < ALL_BUT_WON => None,
            None if was_close => Some(Self::Gradual { ahead_after }),
            None => Some(Self::OneSided { ahead_after }),
        }
    }
}

pub(super) fn is_open(win_chance: f64) -> bool {
    (OPEN..=1.0 - OPEN).contains(&win_chance)
}

/// How much a shot matters to the result: 1 in an even game, and 0 in one that is decided.
pub(super) fn stakes(win_chance: f64) -> f64 {
    4.0 * win_chance * (1.0 - win_chance)
}

#[cfg(test)]
mod tests {
    use super::Course::*;
    use super::*;

    #[test]
    fn a_turning_point_changes_the_lead_or_moves_the_chance_a_long_way() {
        let early = Some(1);
        let slide = [0.5, 0.48, 0.55, 0.62, 0.7, 0.8, 0.88, 0.99, 1.0];
        let cases: [(&[f64], Option<Course>); 8] = [
            (
                &[0.5, 0.38, 0.49, 0.51, 0.7, 0.85, 1.0],
                Some(Gradual {
                    ahead_after: Some(2),
                }),
            ),
            (
                &[0.5, 0.35, 0.45, 0.55, 0.7, 0.85, 1.0],
                Some(LeadChanged(2)),
            ),
            (&[0.5, 0.2, 0.48, 0.52, 0.7, 0.85, 1.0], Some(Swung(1))),
            (&[0.52, 0.6, 0.9, 1.0], Some(Swung(1))),
            (&slide, Some(OneSided { ahead_after: early })),
            (
                &[0.52, 0.7, 0.85, 1.0],
                Some(OneSided { ahead_after: None }),
            ),
            (&[0.5, 0.45, 0.4], None),
            (&[0.52, 0.55], None),
        ];
        for (chances, course) in cases {
            assert_eq!(Course::of(chances, Side::One), course, "{chances:?}");
            let mirrored: Vec<f64> = chances.iter().map(|it| 1.0 - it).collect();
            assert_eq!(Course::of(&mirrored, Side::Two), course, "{chances:?}");
        }
    }
}
