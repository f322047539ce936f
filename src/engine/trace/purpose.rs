//! What a step is for, in the light of the roles.

use super::roles::WheelRole;
use super::steps::{Read, StepId, Write};
use super::symbols::{Site, SiteKind, VariableId};
use super::traced_run::TracedRun;
use super::value::Value;

impl TracedRun {
    /// Whether `step` is the head of the loop that reads the spins, or of the one that plays them.
    pub fn is_spin_loop(&self, step: StepId) -> bool {
        self.kind(step) == SiteKind::Loop && self.roles.loops().any(|it| it.site == self[step].site)
    }

    /// If the loop came to its end after fewer rounds than K, it is not known which spin each played.
    pub fn plays_each_spin(&self) -> bool {
        let ended = self.pass.as_ref().filter(|pass| pass.exit.is_some());
        let played = ended.zip(self.roles.playing);
        played.is_none_or(|(pass, spin_loop)| {
            pass.iterations.len() + spin_loop.skipped >= self.input.spins().len()
        })
    }

    /// Whether `step` only takes words of the input, each as the input has it.
    pub fn is_right_read(&self, step: StepId) -> bool {
        let did = &self[step];
        let input = self.input.to_string();
        let is_word = |word: &str| input.split_whitespace().any(|own| own == word);
        let is_right = |value: &Value| match value.text() {
            Some(text) => {
                is_word(&text)
                    || text.trim().contains(char::is_whitespace) && input.contains(text.trim())
            }
            // In Java and Python this is a reader or a tokenizer. In C it is a table that the trace cannot show.
            None if *value == Value::Other => !self.symbols.has_undefined_behaviour,
            None => is_word(&value.to_string()) || value.letter(65).is_some(),
        };
        let picks = did.visits.len() + 1 >= did.reads.len() && !did.visits.is_empty();
        let parses =
            !did.reads.is_empty() && (picks || did.values().all(|it| it.number().is_none()));
        let is_read =
            |variable| self.site(step).takes_input || parses && self.roles.is_input(variable);
        !did.writes.is_empty()
            && did.writes.iter().all(|write| {
                is_read(write.variable)
                    && !self.is_wheel(write.variable)
                    && write.fresh().into_iter().all(is_right)
            })
    }

    /// Whether the first spin finds an empty map, or N cells with `?` or the first letter. Spare cells count against that if the output is too long.
    pub fn is_set_up_right(&self) -> bool {
        let (Some(wheel), Some(first)) = (self.wheel(), self.iterations.first()) else {
            return false;
        };
        let (held, cells) = (
            self.before(wheel.variable, first.steps.start + 1),
            self.cells(),
        );
        if let Some(Value::Map(pairs)) = held {
            return pairs.is_empty();
        }
        let own = held
            .map_or(&[][..], Value::items)
            .iter()
            .skip(wheel.base as usize);
        let is_ready = |item: &&Value| item.is("?") || item.letter(65) == Some(self.letter(0));
        own.clone().take(cells).filter(is_ready).count() == cells
            && (own.count() == cells || self.output.trim_ascii().len() <= cells)
    }

    /// Whether `step` comes before the spins and gives the wheel no letter, but makes it or fills it.
    pub fn sets_wheel_up(&self, step: StepId) -> bool {
        let Some(wheel) = self.wheel().map(|wheel| wheel.variable) else {
            return false;
        };
        let sets = |site: &Site| self.may_write(site, wheel) || site.use_of(wheel).unsets;
        let mut sites = self.symbols.under(self[step].site).chain([self.site(step)]);
        self.is_before_spins(step)
            && !self.site(step).takes_input
            && (self[step].writes_to(wheel) || sites.any(|site| self.symbols.reaches(site, sets)))
    }

    /// Whether `step` only works out where a spin stops, on a wheel that is known to move steadily.
    pub fn is_move(&self, step: StepId) -> bool {
        let (did, site, roles) = (&self[step], self.site(step), &self.roles);
        let is_steady = |wheel: &&WheelRole| wheel.sign.is_some() && step < self.tail().start;
        let Some(wheel) = self.wheel().filter(is_steady) else {
            return false;
        };
        let aim = wheel.aim.as_deref().unwrap_or_default();
        let is_n = |variable| Some(variable) == roles.cells;
        let is_place = |variable: VariableId| {
            [roles.position, roles.clicks].contains(&Some(variable))
                || aim.contains(&variable) && !is_n(variable)
        };
        let iteration = self.iteration_of(step);
        let turns = |step: StepId| {
            wheel.turns
                && self.kind(step) == SiteKind::Plain
                && self.may_write(self.site(step), wheel.variable)
                && !self.site(step).compares
                && iteration.is_some_and(|one| self.store(one) != Some(step))
        };
        let read = || did.reads.iter().map(|read| read.variable);
        let sets_place =
            |write: &Write| is_place(write.variable) && !site.use_of(write.variable).unsets;
        match site.kind {
            SiteKind::Loop if iteration.is_none() => false,
            SiteKind::Loop if read().any(is_place) && site.uses.len() <= 3 => true,
            SiteKind::Loop => self
                .pass(step)
                .iterations
                .drain(..)
                .take(1)
                .flatten()
                .any(turns),
            SiteKind::Branch => read().any(is_place) && read().all(|it| is_place(it) || is_n(it)),
            _ => turns(step) || !did.writes.is_empty() && did.writes.iter().all(sets_place),
        }
    }

    /// Whether `step` puts a spin's letter on the wheel just as the input has it.
    pub fn is_right_store(&self, step: StepId) -> bool {
        let write = self.wheel().and_then(|it| self[step].write(it.variable));
        let (Some(iteration), Some(write)) = (self.iteration_of(step), write) else {
            return false;
        };
        let letter = iteration.letter.to_string();
        write.new.cells().iter().any(|(_, item)| item.is(&letter))
            && (self.store(iteration) == Some(step) || !write.changes())
    }

    /// Whether `read` is of something that only says yes or no.
    pub fn is_flag(&self, read: &Read) -> bool {
        let roles = &self.roles;
        let is_constant = |from: StepId| {
            let (did, site) = (&self[from], self.site(from));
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
            value => value.is_some_and(|value| value.is("!")),
        }
    }

    /// Whether `step` decides by the wheel, a letter or a number, and not only by flags.
    pub fn tests_data(&self, step: StepId) -> bool {
        let (site, did) = (self.site(step), &self[step]);
        let is_data =
            |read: &Read| !self.is_flag(read) && read.value.as_deref() != Some(&Value::Other);
        (site.kind == SiteKind::Branch || site.compares && site.kind != SiteKind::Loop)
            && did.returns.is_empty()
            && (did.printed.is_empty() || !did.reads.iter().any(|read| self.is_flag(read)))
            && did.reads.iter().any(is_data)
    }
}
