//! Tells a file that holds two tries, one after the other, from one that reads too much by mistake.
//! It is common in notebooks, where each try is a cell.

use crate::engine::run::host::{Batch, Host, Limits, Run, Setting};
use crate::engine::run::outcome::{Counterexample, Verdict};

/// Whether the program crashes once it has printed a wheel, and prints a second wheel if it is given
/// the input twice.
pub async fn reads_input_twice<H: Host>(
    host: &H,
    program: &H::Program,
    limits: Limits,
    found: &Counterexample,
) -> Result<bool, H::Error> {
    let wheels = |printed: &[u8]| {
        let is_cell = |cell: &u8| cell.is_ascii_uppercase() || *cell == b'?';
        let lines = printed.split(u8::is_ascii_whitespace);
        let lines = lines.filter(|line| line.len() == found.puzzle.cells());
        lines.filter(|line| line.iter().all(is_cell)).count()
    };
    if found.outcome.verdict != Verdict::RuntimeError || wheels(&found.outcome.stdout) != 1 {
        return Ok(false);
    }
    let batch = Batch {
        inputs: &[found.puzzle.to_string().repeat(2)],
        limits,
        setting: Setting::Usual,
        is_last: &|_, _| true,
    };
    let mut count = 0;
    let ran = &mut |run: Run| count = wheels(&run.stdout);
    host.run(program, batch, ran).await?;
    Ok(count == 2)
}
