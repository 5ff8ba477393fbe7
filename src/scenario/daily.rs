//! The fleet of each day.

use super::places::numbered_places;
use crate::game::{Fleet, Rules, RulesSetup, Turn};
use crate::model::Secret;
use jiff::civil::Date;
use sha2::{Digest, Sha256};

/// The preset of each weekday, from Monday on.
const WEEK: [&str; 7] = [
    "classic",
    "patrol",
    "pocket",
    "named",
    "russian",
    "archipelago",
    "tabletop",
];

/// A fleet for every day. With no secret they are the same for everyone.
#[derive(Clone, Copy, Debug, Default)]
pub struct Dailies {
    pub secret: Option<Secret>,
}

impl Dailies {
    /// A daily's number. The first day of 2026 is number 1, and earlier days have none.
    pub fn number(date: Date) -> Option<u32> {
        let days = date
            .duration_since(jiff::civil::date(2025, 12, 31))
            .as_hours()
            / 24;
        u32::try_from(days).ok().filter(|&number| number > 0)
    }

    pub fn rules(date: Date) -> Rules {
        let preset = Rules::preset(WEEK[date.weekday().to_monday_zero_offset() as usize])
            .expect("the week is tested");
        let setup = RulesSetup {
            turn: Turn::Single,
            ..RulesSetup::from(&preset)
        };
        setup.check("").expect("the week is tested")
    }

    /// An account's own dailies, whose fleets tell nothing of any other account's.
    pub fn for_account(self, account: i64) -> Self {
        let derive =
            |secret: Secret| Sha256::digest(format!("battleship account {secret} {account}"));
        Self {
            secret: self.secret.map(|secret| Secret(derive(secret).into())),
        }
    }

    /// The day's fleet. Every legal layout is equally likely, as the review assumes.
    pub fn fleet(self, date: Date) -> Fleet {
        let rules = Self::rules(date);
        let places = numbered_places(&rules);
        let secret = self.secret.map(|it| format!("{it} ")).unwrap_or_default();
        let start = Sha256::new_with_prefix(format!("battleship daily {secret}{date} "));
        let mut draws = (0_u64..).map(|count| {
            let hash = start.clone().chain_update(count.to_string()).finalize();
            u32::from_be_bytes([hash[0], hash[1], hash[2], hash[3]]) as usize
        });
        loop {
            let draw_place = |ship: usize| Some(places[ship][draws.next()? % places[ship].len()]);
            if let Some(fleet) = Fleet::by_rejection_sampling(&rules, draw_place) {
                return fleet;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_year_of_fleets_is_as_pinned() {
        let pinned = include_str!("../../tests/fixtures/dailies.txt");
        assert_eq!(pinned.lines().count(), 365);
        for line in pinned.lines() {
            let date: Date = line[..10].parse().unwrap();
            let fleet = Dailies::default().fleet(date);
            assert_eq!(format!("{date} {} {fleet}", fleet.rules().name()), line);
        }
    }

    #[test]
    fn a_secret_gives_other_fleets() {
        let fleets = [None, Some(Secret([1; 32])), Some(Secret([2; 32]))]
            .map(|secret| Dailies { secret }.fleet(Date::default()));
        assert!(fleets[0] != fleets[1] && fleets[1] != fleets[2]);
    }
}
