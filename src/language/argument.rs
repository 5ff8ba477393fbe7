//! What can be put into a message.

use super::say;
use fluent_bundle::FluentValue;
use jiff::civil::Date;
use std::borrow::Cow;

/// A number chooses a plural form. Text is put in as it is, and is never read as Fluent.
pub trait Argument {
    fn to_fluent(&self) -> FluentValue<'static>;
}

macro_rules! is_a_number {
    ($($number:ty),*) => {$(
        impl Argument for $number {
            fn to_fluent(&self) -> FluentValue<'static> {
                FluentValue::from(*self)
            }
        }
    )*};
}

is_a_number!(u8, u16, u32, u64, usize, i8, i16, i32, i64, isize);

/// A message chooses by `[yes]` and `[no]`.
impl Argument for bool {
    fn to_fluent(&self) -> FluentValue<'static> {
        FluentValue::from(if *self { "yes" } else { "no" })
    }
}

impl Argument for str {
    fn to_fluent(&self) -> FluentValue<'static> {
        FluentValue::from(self.to_owned())
    }
}

impl Argument for String {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.as_str().to_fluent()
    }
}

impl Argument for Cow<'_, str> {
    fn to_fluent(&self) -> FluentValue<'static> {
        self.as_ref().to_fluent()
    }
}

/// A date is written as the language writes it in figures.
impl Argument for Date {
    fn to_fluent(&self) -> FluentValue<'static> {
        let [year, month, day] = ["%Y", "%m", "%d"].map(|part| self.strftime(part).to_string());
        FluentValue::from(say!("time-date", year, month, day))
    }
}

impl Argument for char {
    fn to_fluent(&self) -> FluentValue<'static> {
        FluentValue::from(self.to_string())
    }
}

impl<T: Argument + ?Sized> Argument for &T {
    fn to_fluent(&self) -> FluentValue<'static> {
        (**self).to_fluent()
    }
}

/// Lets things that are written alike in every language, such as a cell, be put into a message.
macro_rules! is_written_alike {
    ($($kind:ty),*) => {$(
        impl $crate::language::Argument for $kind {
            fn to_fluent(&self) -> fluent_bundle::FluentValue<'static> {
                fluent_bundle::FluentValue::from(self.to_string())
            }
        }
    )*};
}
pub(crate) use is_written_alike;
