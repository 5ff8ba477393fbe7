//! The setting that overrides how many colours a terminal seems to have.

use serde::Deserialize;
use strum::{Display, VariantArray};

/// How many colours to use. It is displayed as `config.toml` and `--colours` spell it.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Deserialize,
    Display,
    VariantArray,
    strum::EnumMessage,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Colours {
    /// As many as the terminal seems to have
    #[default]
    Auto,
    None,
    #[serde(rename = "16")]
    #[strum(serialize = "16")]
    Basic,
    #[serde(rename = "256")]
    #[strum(serialize = "256")]
    Indexed,
    /// True colour
    #[serde(alias = "true", alias = "truecolor", alias = "24bit")]
    Full,
}
