//! The rules that are built in.

use super::Rules;
use std::sync::OnceLock;

macro_rules! preset {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../../assets/rules/", $name, ".toml")),
        )
    };
}

/// A challenge code holds the place of its preset in this list, so the list may only grow at its end.
const PRESETS: &[(&str, &str)] = &[
    preset!("classic"),
    preset!("tabletop"),
    preset!("salvo"),
    preset!("russian"),
    preset!("patrol"),
    preset!("quick"),
    preset!("named"),
    preset!("pencil"),
    preset!("german"),
    preset!("pocket"),
    preset!("archipelago"),
    preset!("arsenal"),
];

impl Rules {
    /// Five ships on 10x10, one shot a turn.
    pub fn classic() -> Self {
        Self::preset("classic").expect("the presets are tested")
    }

    /// One of [`Self::presets`], by its name in any letter case.
    pub fn preset(name: &str) -> Option<Self> {
        // Each preset is parsed only once, because the list of rules asks for all of them at every
        // frame.
        static READ: [OnceLock<Option<Rules>>; PRESETS.len()] =
            [const { OnceLock::new() }; PRESETS.len()];
        let index = Self::preset_names().position(|it| it.eq_ignore_ascii_case(name))?;
        let (name, file) = PRESETS[index];
        READ[index]
            .get_or_init(|| Self::from_toml(file, name).ok())
            .clone()
    }

    /// Every preset, from `classic` on.
    pub fn presets() -> impl Iterator<Item = Self> {
        Self::preset_names().filter_map(Self::preset)
    }

    /// Whether these rules are a preset, and do not merely share its name.
    pub(crate) fn is_preset(&self) -> bool {
        Self::preset(self.name()).is_some_and(|preset| preset == *self)
    }

    /// The name as flags and files spell it.
    pub(crate) fn lower_case_name(&self) -> String {
        self.name().to_lowercase()
    }

    pub(crate) fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }
}
