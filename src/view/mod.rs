//! The engine's data in words: as text, JSON, CSV and HTML. The language is always an argument.

/// The text of a file in `assets/`.
macro_rules! asset {
    ($($path:literal),+) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($path),+))
    };
}

pub mod catalogue;
pub mod editorial;
pub mod escape;
pub mod feedback;
pub mod input;
pub mod labels;
pub mod package;
pub mod page;
pub mod report;
pub mod statement;
pub mod style;
pub mod trace;
pub mod wheel;
mod words;

pub use words::Lang;
