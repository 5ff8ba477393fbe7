//! What a game can be set from: the day's fleet, a challenge's code, or a mission of the campaign.
//! Each must mean the same in every release, so none rests on the play's random numbers.

mod aim;
mod campaign;
mod challenge;
mod daily;
mod lesson;
mod places;

pub use aim::Aim;
pub use campaign::{Goal, Mission, mission_index};
pub use challenge::{
    CodeError, MAX_CODE_CHARS, challenge_code, challenge_id, challenge_line, read_challenge,
};
pub use daily::Dailies;
pub use lesson::Lesson;
