//! The rules that are built in.

use super::Rules;

macro_rules! preset {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../../assets/rules/", $name, ".toml")),
        )
    };
}

const PRESETS: [(&str, &str); 6] = [
    preset!("classic"),
    preset!("tabletop"),
    preset!("salvo"),
    preset!("russian"),
    preset!("patrol"),
    preset!("quick"),
];

impl Rules {
    /// Five ships on 10x10, one shot a turn.
    pub fn classic() -> Self {
        Self::preset("classic").expect("the presets are tested")
    }

    /// `classic`, `tabletop`, `salvo`, `russian`, `patrol` or `quick`, in any letter case.
    pub fn preset(name: &str) -> Option<Self> {
        let (name, file) = PRESETS
            .iter()
            .find(|(preset, _)| preset.eq_ignore_ascii_case(name))?;
        Self::from_toml(file, name).ok()
    }

    /// Every preset, `classic` first.
    pub fn presets() -> impl Iterator<Item = Self> {
        Self::preset_names().filter_map(Self::preset)
    }

    pub(crate) fn preset_names() -> impl Iterator<Item = &'static str> {
        PRESETS.iter().map(|(name, _)| *name)
    }
}
