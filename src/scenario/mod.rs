//! What a game can be set from: the day's fleet, a challenge's code, or a mission of the campaign.
//! Each must mean the same in every release, so none rests on the play's random numbers.

mod daily;
mod places;

pub use daily::Dailies;
