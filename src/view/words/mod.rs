//! Every message, in English and Korean. A message that lacks either does not compile.

use strum::{IntoStaticStr, VariantArray};

/// Declares each message as a method of [`Lang`]. Its arguments fill the `{names}` in the texts.
macro_rules! messages {
    ($($name:ident($($arg:ident: $type:ty),*) { en: $en:literal, ko: $ko:literal $(,)? })*) => {
        impl $crate::view::Lang {$(
            pub fn $name(self $(, $arg: $type)*) -> String {
                match self {
                    Self::En => format!($en),
                    Self::Ko => format!($ko),
                }
            }
        )*}
    };
}

/// Declares one method of [`Lang`], with a message for each pattern of its first argument. The pattern's names fill
/// the texts. An expression in round brackets may stand in place of the texts.
macro_rules! cases {
    ($(#[$doc:meta])* $name:ident($lang:ident, $value:ident: $type:ty $(, $arg:ident: $arg_type:ty)*);
     $($case:pat $(if $guard:expr)? => $words:tt)*) => {
        impl $crate::view::Lang {
            $(#[$doc])*
            pub fn $name($lang, $value: $type $(, $arg: $arg_type)*) -> String {
                match $value { $($case $(if $guard)? => cases!(@say $lang $words),)* }
            }
        }
    };
    (@say $lang:ident ($words:expr)) => { $words };
    (@say $lang:ident { $(let $name:pat = $value:expr;)* en: $en:literal, ko: $ko:literal $(,)? }) => {{
        $(let $name = $value;)*
        match $lang { Self::En => format!($en), Self::Ko => format!($ko) }
    }};
}

mod class;
mod common_errors;
mod editorial;
mod feedback;
mod help;
mod input;
mod java;
mod judge;
mod learning;
mod mistakes;
mod notes;
mod report;
mod site;
mod statement;
mod steps;
mod trace;
mod wheel;

pub(super) use steps::listed;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Lang {
    En,
    Ko,
}

impl Lang {
    /// The nearest to a locale such as `ko-KR`.
    pub fn of_locale(tag: &str) -> Self {
        match tag.split('-').next() {
            Some("ko") => Self::Ko,
            _ => Self::En,
        }
    }
}
