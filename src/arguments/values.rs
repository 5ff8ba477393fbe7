//! The values that a flag accepts. They are declared here so that the core does not depend on clap.

use crate::ai::FleetStyle;
use crate::club::TournamentFormat;
use crate::game::Letters;
use crate::model::{Level, TimeControl};
use crate::preferences::Colours;
use crate::puzzle::Difficulty;
use clap::ValueEnum;
use clap::builder::PossibleValue;
use strum::{EnumMessage, VariantArray};

/// Lets a flag take any variant of an enum. `$describe` gives the name and the help of a variant.
macro_rules! flag_takes {
    ($values:ty, $describe:expr) => {
        impl ValueEnum for $values {
            fn value_variants<'a>() -> &'a [Self] {
                Self::VARIANTS
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some($describe(*self))
            }
        }
    };
}

flag_takes!(Colours, colours);
flag_takes!(Difficulty, documented);
flag_takes!(FleetStyle, documented);
flag_takes!(Letters, letters);
flag_takes!(Level, level);
flag_takes!(TimeControl, documented);
flag_takes!(TournamentFormat, documented);

/// A variant's doc comment is its help.
fn documented(value: impl EnumMessage + Into<&'static str>) -> PossibleValue {
    let help = value.get_documentation();
    let named = PossibleValue::new(value.into());
    match help {
        Some(help) => named.help(help),
        None => named,
    }
}

fn colours(colours: Colours) -> PossibleValue {
    match colours {
        Colours::Full => documented(colours).aliases(["truecolor", "24bit"]),
        _ => documented(colours),
    }
}

fn level(level: Level) -> PossibleValue {
    PossibleValue::new(level.key())
}

fn letters(letters: Letters) -> PossibleValue {
    PossibleValue::new(<&str>::from(letters))
}
