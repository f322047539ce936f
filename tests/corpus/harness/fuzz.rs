//! No program, input or record may make the tracer, the diagnosis or their views panic. `FUZZ` sets
//! how many mutants each program gets.

use std::cell::{OnceCell, RefCell};
use std::env;
use std::rc::Rc;

use kolo::engine::cases::{Dice, literal};
use kolo::engine::run::host::{Batch, Build, Host, Limits, Refusal, Run, SyntaxNode};
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;
use kolo::view::Lang;
use kolo::view::report::{html, single_run};

use super::cache::{Cache, LazyBuild, traced_run};
use super::labels::Fixture;
use crate::host::Error;

/// `--input` takes all of these, though the contest would not.
const INPUTS: [&str; 5] = [
    "3 0",
    "1 2/0 A/7 A",
    "26 2/0 A/999 B",
    "3 3/1 A/1 A/2 B",
    "4 2/3 A/2 B",
];

/// Runs the program as it is, whatever text it is given, so that no mutant needs a compiler. Its
/// records then fit the mutant's sites only in part, and some are left out or repeated too.
struct Unchanged<'a> {
    cache: &'a Cache,
    source: Source,
    copy: OnceCell<Source>,
    dice: RefCell<Option<Dice>>,
}

impl Host for Unchanged<'_> {
    type Program = Rc<LazyBuild>;
    type Error = Error;

    async fn build(
        &self,
        _: &Source,
        limits: Limits,
    ) -> Result<Result<Build<Self::Program>, Refusal>, Error> {
        self.cache.rewind();
        self.cache.build(&self.source, limits).await
    }

    async fn parse(&self, language: Language, text: &str) -> Result<Vec<SyntaxNode>, Error> {
        self.cache.parse(language, text).await
    }

    async fn build_traced(
        &self,
        plain: &Self::Program,
        copy: &Source,
        limits: Limits,
    ) -> Result<Option<Self::Program>, Error> {
        self.cache
            .build_traced(plain, self.copy.get_or_init(|| copy.clone()), limits)
            .await
    }

    async fn run(
        &self,
        program: &Self::Program,
        batch: Batch<'_>,
        ran: &mut dyn FnMut(Run),
    ) -> Result<(), Error> {
        let spoil = &mut |mut run: Run| {
            if let Some(dice) = &mut *self.dice.borrow_mut() {
                let records: Vec<&[u8]> =
                    run.stdout.split_inclusive(|&byte| byte == 0x1f).collect();
                run.stdout = mutant(records, dice).concat();
            }
            ran(run);
        };
        self.cache.run(program, batch, spoil).await
    }

    fn survives(&self, work: &mut dyn FnMut()) -> bool {
        self.cache.survives(work)
    }
}

/// With up to two parts dropped, repeated elsewhere or swapped.
fn mutant<T: Clone>(mut parts: Vec<T>, dice: &mut Dice) -> Vec<T> {
    for _ in 0..dice.roll(0..=2).min(parts.len() / 2) {
        let [one, other] = [0; 2].map(|_| dice.roll(0..=parts.len() - 1));
        match dice.roll(0..=2) {
            0 => _ = parts.remove(one),
            1 => parts.insert(one, parts[other].clone()),
            _ => parts.swap(one, other),
        }
    }
    parts
}

/// Returns how many of the runs were traced.
pub fn fuzz(fixture: &Fixture, cache: &Cache) -> usize {
    let count = match env::var("FUZZ") {
        // A mutant may ask for a run that the recording lacks.
        _ if fixture.varies => return 0,
        Ok(count) => count.parse().unwrap(),
        Err(_) if fixture.text.lines().count() <= 30 => 5,
        Err(_) => return 0,
    };
    let host = Unchanged {
        cache,
        source: fixture.source(),
        copy: OnceCell::new(),
        dice: None.into(),
    };
    let mut dice = Dice::new(fixture.text.len() as u64);
    let attempt = |turn: usize| {
        let mut text = fixture.text.clone();
        // The first turns are of the program itself.
        if turn >= INPUTS.len() {
            let is_end = |c: char| c == '\n' || turn.is_multiple_of(2) && !c.is_alphanumeric();
            text = mutant(text.split_inclusive(is_end).collect(), &mut dice).concat();
            host.dice
                .replace(Some(Dice::new(dice.roll(0..=1 << 30) as u64)));
        }
        let input = literal(INPUTS[turn % INPUTS.len()]);
        let run = traced_run(&host, &fixture.source_with(&text), &input)?;
        single_run::steps(Lang::En, &run);
        html::single_run(Lang::Ko, &run, html::Code::Listed);
        run.traced
    };
    (0..INPUTS.len() + count).filter_map(attempt).count()
}
