//! What a step is for, in the light of the roles.

use super::steps::{Read, StepId};
use super::symbols::{SiteKind, VariableId};
use super::traced_run::TracedRun;
use super::value::Value;

impl TracedRun {
    /// Whether `step` is the head of the loop that reads the spins, or of the one that plays them.
    pub fn is_spin_loop(&self, step: StepId) -> bool {
        let mut loops = [self.roles.reading, self.roles.playing]
            .into_iter()
            .flatten();
        self.trace.kind(step) == SiteKind::Loop
            && loops.any(|one| one.site == self.trace.steps[step].site)
    }

    /// If the loop came to its end after fewer rounds than K, it is not known which spin each played.
    pub fn plays_each_spin(&self) -> bool {
        let played = self
            .pass
            .as_ref()
            .filter(|pass| pass.exit.is_some())
            .zip(self.roles.playing);
        played.is_none_or(|(pass, spin_loop)| {
            pass.iterations.len() + spin_loop.skipped >= self.trace.input.spins().len()
        })
    }

    /// Whether `step` only takes words of the input, each as the input has it.
    pub fn is_right_read(&self, step: StepId) -> bool {
        let (trace, did) = (&self.trace, &self.trace.steps[step]);
        let input = trace.input.to_string();
        let is_word = |word: &str| input.split_whitespace().any(|own| own == word);
        let is_right = |value: &Value| match value.text() {
            Some(text) => {
                is_word(&text)
                    || text.trim().contains(char::is_whitespace) && input.contains(text.trim())
            }
            // In Java and Python this is a reader or a tokenizer. In C it is a table that the trace cannot show.
            None if *value == Value::Other => !trace.symbols.has_undefined_behaviour,
            None => is_word(&value.to_string()) || value.letter(65).is_some(),
        };
        let is_role = |variable| {
            self.roles.all()[..4]
                .iter()
                .any(|&(_, role)| role == Some(variable))
        };
        let parses = did
            .reads
            .iter()
            .filter_map(|read| read.value.as_deref())
            .all(|value| {
                value.number().is_none()
                    || did.visits.len() + 1 >= did.reads.len() && !did.visits.is_empty()
            });
        !did.writes.is_empty()
            && did.writes.iter().all(|write| {
                let is_read = trace.site(step).takes_input
                    || is_role(write.variable) && parses && !did.reads.is_empty();
                is_read && !self.is_wheel(write.variable) && write.fresh().into_iter().all(is_right)
            })
    }

    /// Whether the first spin finds an empty map, or N cells with `?` or the first letter. Spare cells count against that if the output is too long.
    pub fn is_set_up_right(&self) -> bool {
        let (trace, cells) = (&self.trace, self.cells());
        self.wheel()
            .zip(self.iterations.first())
            .is_some_and(|(wheel, first)| {
                let held = trace.before(wheel.variable, first.steps.start + 1);
                let items = held.map_or(&[][..], Value::items);
                if let Some(Value::Map(pairs)) = held {
                    return pairs.is_empty();
                }
                let own = items.iter().skip(wheel.base as usize);
                own.clone()
                    .take(cells)
                    .filter(|item| {
                        item.text().as_deref() == Some("?")
                            || item.letter(65)
                                == trace.input.spins().first().map(|spin| spin.letter())
                    })
                    .count()
                    == cells
                    && (own.count() == cells || trace.output.trim_ascii().len() <= cells)
            })
    }

    /// Whether `step` comes before the spins and gives the wheel no letter, but makes it or fills it.
    pub fn sets_wheel_up(&self, step: StepId) -> bool {
        let (trace, Some(wheel)) = (&self.trace, self.wheel()) else {
            return false;
        };
        let sets = |site| {
            trace.symbols.reaches(site, |site| {
                trace.may_write(site, wheel.variable) || site.unsets(wheel.variable)
            })
        };
        let own = trace.steps[step].site;
        self.iterations
            .first()
            .is_some_and(|first| step < first.steps.start)
            && !trace.site(step).takes_input
            && (sets(own)
                || trace.steps[step].write(wheel.variable).is_some()
                || trace.symbols.under(own).any(sets))
    }

    /// Whether `step` only works out where a spin stops, on a wheel that is known to move steadily.
    pub fn is_move(&self, step: StepId) -> bool {
        let (trace, did, roles) = (&self.trace, &self.trace.steps[step], &self.roles);
        let Some(wheel) = self
            .wheel()
            .filter(|wheel| wheel.sign.is_some() && step < self.tail().start)
        else {
            return false;
        };
        let is_place = |variable: VariableId| {
            [roles.position, roles.clicks].contains(&Some(variable))
                || wheel
                    .aim
                    .as_ref()
                    .is_some_and(|aim| aim.contains(&variable) && Some(variable) != roles.cells)
        };
        let iteration = self.iteration_of(step);
        let turns = |step: StepId| {
            wheel.turns
                && trace.kind(step) == SiteKind::Plain
                && trace.may_write(trace.site(step), wheel.variable)
                && !trace.site(step).compares
                && iteration.is_some_and(|one| self.store(one) != Some(step))
        };
        match trace.kind(step) {
            SiteKind::Loop => {
                iteration.is_some()
                    && (did
                        .reads
                        .iter()
                        .any(|read| is_place(read.variable) && trace.site(step).uses.len() <= 3)
                        || trace
                            .pass(step)
                            .iterations
                            .into_iter()
                            .take(1)
                            .flatten()
                            .any(turns))
            }
            SiteKind::Branch => {
                did.reads.iter().any(|read| is_place(read.variable))
                    && did
                        .reads
                        .iter()
                        .all(|read| is_place(read.variable) || Some(read.variable) == roles.cells)
            }
            _ => {
                turns(step)
                    || !did.writes.is_empty()
                        && did.writes.iter().all(|write| {
                            is_place(write.variable) && !trace.site(step).unsets(write.variable)
                        })
            }
        }
    }

    /// Whether `step` puts a spin's letter on the wheel just as the input has it.
    pub fn is_right_store(&self, step: StepId) -> bool {
        let write = self
            .wheel()
            .and_then(|wheel| self.trace.steps[step].write(wheel.variable));
        self.iteration_of(step)
            .zip(write)
            .is_some_and(|(iteration, write)| {
                let is_letter = |value: &&Value| value.text() == Some(iteration.letter.into());
                write
                    .new
                    .cells()
                    .into_iter()
                    .map(|(_, item)| item)
                    .any(|item| is_letter(&item))
                    && (self.store(iteration) == Some(step) || !write.changes())
            })
    }

    /// Whether `read` is of something that only says yes or no.
    pub fn is_flag(&self, read: &Read) -> bool {
        let (trace, roles) = (&self.trace, &self.roles);
        let is_constant = |from: StepId| {
            let (did, site) = (&trace.steps[from], trace.site(from));
            !did.returns.is_empty()
                || site.kind != SiteKind::Loop
                    && !site.takes_input
                    && did.reads.iter().all(|one| one.variable == read.variable)
        };
        match read.value.as_deref() {
            Some(Value::Truth(_) | Value::Nothing(_)) => true,
            Some(Value::Number(_)) => {
                ![roles.position, roles.clicks, roles.cells, roles.spins]
                    .contains(&Some(read.variable))
                    && read.from.is_none_or(is_constant)
            }
            value => value.and_then(Value::text).as_deref() == Some("!"),
        }
    }

    /// Whether `step` decides by the wheel, a letter or a number, and not only by flags.
    pub fn tests_data(&self, step: StepId) -> bool {
        let (site, did) = (self.trace.site(step), &self.trace.steps[step]);
        let is_data =
            |read: &Read| !self.is_flag(read) && read.value.as_deref() != Some(&Value::Other);
        (site.kind == SiteKind::Branch || site.compares && site.kind != SiteKind::Loop)
            && did.returns.is_empty()
            && (did.printed.is_empty() || !did.reads.iter().any(|read| self.is_flag(read)))
            && did.reads.iter().any(is_data)
    }
}
