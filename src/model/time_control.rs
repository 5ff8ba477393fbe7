//! How long a turn may take on a server.

use serde::{Deserialize, Serialize};

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumMessage,
    strum::IntoStaticStr,
    strum::Display,
    strum::EnumString,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum TimeControl {
    /// 30 seconds a turn
    Fast,
    /// 90 seconds a turn, unless the server's operator has changed that
    #[default]
    Normal,
    /// 5 minutes a turn
    Slow,
    /// No clock. It cannot be rated
    #[serde(rename = "none")]
    #[strum(serialize = "none")]
    Untimed,
}

impl TimeControl {
    pub const TIMED: [Self; 3] = [Self::Fast, Self::Normal, Self::Slow];
}
