//! `kolo explain`.

use kolo::engine::cases::sample;
use kolo::view::page::page;
use kolo::view::wheel::{self, MOST_SPINS};

use super::exit::{Result, Status, name};
use super::{input, terminal};
use crate::args::{ExplainArgs, ExplainFormat, lang};
use crate::files::output::{Output, OutputKind};

pub fn command(args: &ExplainArgs) -> Result<Status> {
    let html = Output::optional(
        args.html.as_deref(),
        OutputKind::Page,
        std::slice::from_ref(&args.file),
    )?;
    let puzzle = args
        .sample
        .map_or_else(|| input::read(&args.file), |number| Ok(sample(number)))?;
    if puzzle.spins().len() > MOST_SPINS {
        let name = name(&args.file);
        return Err(lang()
            .too_long_to_explain(&name, puzzle.spins().len(), MOST_SPINS)
            .into());
    }
    if let Some(html) = &html {
        let title = lang().explain_title(puzzle.cells(), puzzle.spins().len());
        terminal::save(html, &page(lang(), &title, &wheel::player(lang(), &puzzle)))?;
    }
    terminal::print(&match args.format {
        ExplainFormat::Text => wheel::text(lang(), &puzzle),
        ExplainFormat::Json => wheel::json(&puzzle),
    })?;
    Ok(Status::Success)
}
