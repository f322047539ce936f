//! Builds a solution. As on an online judge it then has only stdin, unless it cannot do without a file.

use std::borrow::Cow;

use crate::engine::cases::{SAMPLES, literal};
use crate::engine::note::Note;
use crate::engine::run::host::{Build, Host, Limits, Refusal, Setting};
use crate::engine::run::outcome::Outcome;
use crate::engine::run::trials::Trials;
use crate::engine::source::Source;

/// The source is changed to say whether it needs its files, so that every later build of it gets them.
pub async fn build<H: Host>(
    host: &H,
    source: &mut Cow<'_, Source>,
    limits: Limits,
) -> Result<Result<Build<H::Program>, Refusal>, H::Error> {
    let mut built = host.build(source, limits).await?;
    if let (Ok(build), Some(name)) = (&built, source.input_files.first().cloned())
        && needs_files(Trials::new(host, &build.program, limits)).await?
    {
        let source = source.to_mut();
        source.needs_files = true;
        source.notes.push(Note::ReadsAFile(name));
        built = host.build(source, limits).await?;
    }
    if built.is_err() {
        host.check_toolchain(source.language, limits).await?;
    }
    Ok(built)
}

/// Many programs name `input.txt` but use it only at home, or only if it is there. So this goes by runs.
async fn needs_files<H: Host>(mut trials: Trials<'_, H>) -> Result<bool, H::Error> {
    let is_same = |a: &Outcome, b: &Outcome| {
        (a.ending, &a.stdout) == (b.ending, &b.stdout)
            && (a.stderr == b.stderr || !a.ended_itself())
    };
    let [_, other, sample] = SAMPLES.map(literal);
    let without = trials.once(&sample, Setting::Usual).await?;
    if !without.failed() {
        return Ok(false);
    }
    let with = trials.once(&sample, Setting::WithFiles).await?;
    if is_same(&with, &without) {
        return Ok(false);
    }
    // A program that reads stdin does one thing for each input. One whose file did not open does the
    // same for both, or goes by chance. The pairs are repeated to tell chance apart.
    let on_other = trials.once(&other, Setting::Usual).await?;
    let mut reads_stdin = !is_same(&on_other, &without);
    for (input, first) in [(&sample, &without), (&other, &on_other)].repeat(3) {
        reads_stdin = reads_stdin && is_same(&trials.once(input, Setting::Usual).await?, first);
    }
    Ok(!reads_stdin)
}
