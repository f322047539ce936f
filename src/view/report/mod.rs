//! One report in each format.

pub mod csv;
pub mod editor;
mod entry;
pub mod html;
pub mod json;
mod labelled;
pub mod listing;
pub mod outline;
pub mod question;
pub mod single_run;
pub mod text;

pub use entry::Entry;
