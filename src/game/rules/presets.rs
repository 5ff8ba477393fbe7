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

const PRESETS: [(&str, &str); 12] = [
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
/// How many of those were in the first release.
const FIRST_RELEASED: usize = 6;

impl Rules {
    /// Five ships on 10x10, one shot a turn.
    pub fn classic() -> Self {
        Self::preset("classic").expect("the presets are tested")
    }

    /// One of [`Self::all_presets`], by its name in any letter case.
    pub fn preset(name: &str) -> Option<Self> {
        // The list of rules asks for all of them at every frame.
        static READ: [OnceLock<Option<Rules>>; PRESETS.len()] =
            [const { OnceLock::new() }; PRESETS.len()];
        let index = Self::preset_names().position(|it| it.eq_ignore_ascii_case(name))?;
        let (name, file) = PRESETS[index];
        READ[index]
            .get_or_init(|| Self::from_toml(file, name).ok())
            .clone()
    }

    /// `classic`, `tabletop`, `salvo`, `russian`, `patrol` and `quick`, all of which can be played
    /// with [`Span`](crate::game::Span)s and [`Shot`](crate::game::Shot)s.
    pub fn presets() -> impl Iterator<Item = Self> {
        Self::all_presets().take(FIRST_RELEASED)
    }

    /// Those, and then the presets that may need [`Battle::play`](crate::game::Battle::play).
    pub fn all_presets() -> impl Iterator<Item = Self> {
        Self::preset_names().filter_map(Self::preset)
    }

    /// Whether no file of the player's can ever have gone by this name.
    pub(crate) fn is_reserved_name(name: &str) -> bool {
        let mut first = Self::preset_names().take(FIRST_RELEASED);
        first.any(|preset| preset.eq_ignore_ascii_case(name))
    }

    pub(crate) fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }
}
