//! The program's own tests for the two rules, and what kept them from catching a contradiction.
//!
//! ```text
//! for (int j = 0; j < n - 1; j++)  // never comes to the last cell
//!     if (j != at && wheel[j] == c) bad = true;
//! ```

use std::collections::BTreeSet;

use super::statements;
use crate::engine::trace::{Iteration, Site, SiteId, SiteKind, StepId, TracedRun, VariableId};

pub struct Tests<'a> {
    run: &'a TracedRun,
    /// That of the spin which contradicts an earlier one.
    iteration: &'a Iteration,
    /// The sites that a `!` depends on: its conditions, what sets their variables, and so on.
    rejecting: BTreeSet<SiteId>,
}

impl<'a> Tests<'a> {
    pub fn new(run: &'a TracedRun, iteration: &'a Iteration) -> Self {
        let (trace, symbols) = (&run.trace, &run.trace.symbols);
        let sites = |is_wanted: &dyn Fn(&Site) -> bool| -> Vec<SiteId> {
            (0..symbols.sites.len())
                .filter(|&one| is_wanted(&symbols.sites[one]))
                .collect()
        };
        let (mut rejecting, mut rest) =
            (BTreeSet::new(), sites(&|site| site.literals.contains('!')));
        while let Some(id) = rest.pop() {
            let site = &symbols.sites[id];
            let is_spin_loop = id == trace.steps[iteration.steps.start].site;
            if is_spin_loop || !rejecting.insert(id) {
                continue;
            }
            rest.extend(site.guard.map(|(guard, _)| guard));
            // A loop's counter also tells whether a `break` was taken.
            rest.extend(sites(&|other| {
                other.kind == SiteKind::Jump
                    && site.kind == SiteKind::Branch
                    && site.guard.is_none()
                    && site.uses.iter().any(|one| {
                        symbols.sites[trace.steps[iteration.steps.start].site].assigns(one.variable)
                    })
            }));
            let own = &symbols.functions[site.function].name;
            let callers = sites(&|other| {
                site.literals.contains('!') && other.calls.iter().any(|call| call.name == *own)
            });
            rest.extend(
                callers
                    .into_iter()
                    .filter_map(|caller| Some(symbols.sites[caller].guard?.0)),
            );
            rest.extend(sites(&|other| {
                other.kind == SiteKind::Return
                    && site
                        .calls
                        .iter()
                        .any(|call| call.name == symbols.functions[other.function].name)
            }));
            for used in site
                .uses
                .iter()
                .filter(|one| one.reads && site.kind != SiteKind::Loop)
            {
                if run
                    .roles
                    .all()
                    .iter()
                    .all(|&(_, role)| !trace.is_same(used.variable, role))
                {
                    let is_printed = |other: &Site| {
                        other.literals.contains('?') && other.kind == SiteKind::Plain
                    };
                    rest.extend(sites(&|other| {
                        other.kind != SiteKind::Loop
                            && !is_printed(other)
                            && trace.may_write(other, used.variable)
                    }));
                }
            }
        }
        Self {
            run,
            iteration,
            rejecting,
        }
    }

    pub fn can_reject(&self, step: StepId) -> bool {
        self.rejecting.contains(&self.run.trace.steps[step].site)
    }

    /// `step`, and the steps since the spin began whose values it reads.
    fn with_sources(&self, step: StepId) -> impl Iterator<Item = StepId> {
        let sources = self.run.trace.steps[step]
            .reads
            .iter()
            .filter(|read| !self.run.is_wheel(read.variable));
        let sources = sources
            .filter_map(|read| read.from)
            .filter(|&from| from > self.iteration.steps.start);
        [step].into_iter().chain(sources)
    }

    fn sees_wheel(&self, step: StepId) -> bool {
        let reads = |step: StepId| {
            self.run.trace.steps[step]
                .reads
                .iter()
                .any(|read| self.run.is_wheel(read.variable))
        };
        self.with_sources(step).any(reads)
    }

    /// A container that `step` reads, other than the wheel and the log: a record of the letters seen.
    fn record_in(&self, step: StepId) -> Option<VariableId> {
        let (run, trace) = (self.run, &self.run.trace);
        let own = self.with_sources(step).filter(|&one| {
            trace.kind(one) != SiteKind::Loop && !statements::only_hands_on(run, one) || one == step
        });
        let mut reads = own.flat_map(|step| &trace.steps[step].reads);
        let record = reads.find(|read| {
            let is_log = read.from.is_some_and(|from| {
                trace.site(from).takes_input
                    || trace.kind(from) == SiteKind::Loop
                    || run.roles.reading.is_some_and(|one| {
                        trace.loops(from).any(|test| {
                            trace.steps[test].site == one.site && run.iteration_of(test).is_none()
                        })
                    })
            });
            let is_container = read
                .value
                .as_ref()
                .is_some_and(|value| value.is_container());
            is_container
                && !is_log
                && !run.is_wheel(read.variable)
                && Some(read.variable) != run.roles.letter
        });
        Some(record?.variable)
    }

    fn scans_wheel(&self, site: &Site) -> bool {
        let wheel = self.run.wheel().map(|wheel| wheel.variable);
        site.scans
            .iter()
            .any(|&one| self.run.trace.is_same(one, wheel))
    }

    /// Whether `step` looks beyond the cell that the spin stops on.
    fn is_search(&self, step: StepId) -> bool {
        let (run, iteration) = (self.run, self.iteration);
        let is_inner = !iteration.steps.contains(&step) || run.is_in_inner_loop(step, iteration);
        let stop = run.stops(iteration).first().map(|stop| stop.place);
        let is_elsewhere = run
            .visits(step..step + 1)
            .any(|(_, visit)| stop.is_some() && run.place_of(visit) != stop);
        let scans = self.with_sources(step).any(|one| {
            self.scans_wheel(run.trace.site(one))
                && run.trace.kind(one) != SiteKind::Entry
                && run.trace.steps[one].returns.is_empty()
        });
        scans
            || self.is_in_loop(step)
            || self.record_in(step).is_some()
            || self.sees_wheel(step) && (is_inner || is_elsewhere)
    }

    /// Other than that over the spins.
    fn is_in_loop(&self, step: StepId) -> bool {
        let mut heads = self.run.trace.loops(step);
        heads.any(|head| {
            self.run
                .iterations
                .iter()
                .all(|iteration| iteration.steps.start != head)
        })
    }

    /// Not so a test that only turns the wheel, or only leaves out the unknown cells.
    pub fn can_tell_letters(&self, step: StepId) -> bool {
        let trace = &self.run.trace;
        let operands = |one: StepId| {
            let did = &trace.steps[one];
            let whole = did.reads.iter().filter(|read| {
                did.visits
                    .iter()
                    .all(|visit| visit.variable != read.variable)
                    && read.value.as_ref().is_some_and(|value| {
                        value.text().is_some() || value.is_container() || value.letter(65).is_some()
                    })
            });
            whole.count() + did.visits.len()
        };
        match trace.site(step).literals == "?" {
            true => {
                !trace.site(step).calls.is_empty()
                    || trace.steps[step].visits.len() > 1
                    || trace.site(step).uses.len() > 1 && operands(step) > 1
            }
            false => {
                !self.is_in_loop(step)
                    || self.with_sources(step).map(operands).sum::<usize>()
                        > trace.site(step).calls.len().min(1)
            }
        }
    }

    /// The test that looks at the spin's own cell, unless the store comes first.
    pub fn of_clash(&self) -> Option<StepId> {
        let (run, iteration) = (self.run, self.iteration);
        let looks = |&step: &StepId| {
            statements::tests_data(run, step)
                && !run.is_in_inner_loop(step, iteration)
                && (run.wheel().is_none() || self.sees_wheel(step))
        };
        let tests = iteration.steps.clone().rev().filter(looks);
        let test = tests.min_by_key(|&step| {
            (
                self.is_search(step) && run.visits(step..step + 1).next().is_none(),
                !self.can_reject(step),
            )
        })?;
        let is_other_rule = self.is_search(test) && run.visits(test..test + 1).next().is_none();
        // A cell that is filled before it is looked at always agrees.
        run.store(iteration)
            .filter(|&store| store < test || is_other_rule || !self.can_reject(test))
            .or(Some(test))
    }

    /// What kept the search for the letter from finding it, if there is a search.
    pub fn of_duplicate(&self) -> Option<StepId> {
        let (run, trace) = (self.run, &self.run.trace);
        let steps = trace.all().filter(|&step| {
            self.iteration.steps.contains(&step) || run.iteration_of(step).is_none()
        });
        let is_test = |&step: &StepId| {
            self.can_reject(step)
                && statements::tests_data(run, step)
                && self.is_search(step)
                && self.can_tell_letters(step)
                && trace.steps[step].printed.is_empty()
        };
        let tests: Vec<StepId> = steps.clone().filter(is_test).collect();
        let Some(&test) = tests
            .iter()
            .rev()
            .max_by_key(|&&test| trace.parents(test).count())
        else {
            return steps
                .filter(|&step| step != self.iteration.steps.start)
                .find(|&step| self.skips_search(step));
        };
        let same: Vec<StepId> = tests
            .into_iter()
            .filter(|&other| trace.steps[other].site == trace.steps[test].site)
            .collect();
        match self
            .record_in(test)
            .filter(|_| !self.sees_wheel(test) || !self.run.is_in_inner_loop(test, self.iteration))
        {
            Some(record) => self.fault_of_record(record, same[same.len() - 1]),
            None => self.fault_of_loops(&same).or(Some(test)),
        }
    }

    fn skips_search(&self, step: StepId) -> bool {
        let (trace, symbols) = (&self.run.trace, &self.run.trace.symbols);
        let is_search = |id: SiteId| {
            let site = &symbols.sites[id];
            let is_inner = symbols.guards(id).any(|(guard, _)| {
                symbols.sites[guard].kind == SiteKind::Loop && self.rejecting.contains(&guard)
            });
            let mut steps = trace.all().filter(|&one| {
                self.run
                    .iteration_of(one)
                    .is_none_or(|iteration| iteration.spin == self.iteration.spin)
            });
            let has_run = steps.any(|one| trace.steps[one].site == id);
            self.rejecting.contains(&id)
                && site.kind == SiteKind::Branch
                && (is_inner || self.scans_wheel(site))
                && !has_run
        };
        trace.skipped_by(step).into_iter().any(is_search)
    }

    /// A record may be made afresh, be written to no effect, or never be told of a letter.
    fn fault_of_record(&self, record: VariableId, test: StepId) -> Option<StepId> {
        let (run, trace) = (self.run, &self.run.trace);
        let writes = trace
            .writes(run.iterations[0].steps.start..test)
            .filter(|(_, write)| write.variable == record);
        let makes = |step: StepId| {
            trace
                .site(step)
                .uses
                .iter()
                .any(|one| one.variable == record && one.rebinds)
        };
        let remade = writes.clone().find(|&(step, _)| {
            self.iteration.steps.contains(&step) && makes(step) && !self.sees_wheel(step)
        });
        let last = writes.clone().rfind(|&(step, _)| !makes(step));
        let is_idle = |&step: &StepId| {
            trace.kind(step) == SiteKind::Plain
                && !self.is_in_loop(step)
                && trace.may_write(trace.site(step), record)
                && trace.steps[step]
                    .writes
                    .iter()
                    .all(|write| !write.changes())
        };
        match (remade, last) {
            (Some((step, _)), _) => Some(step),
            (_, Some((step, _)))
                if writes
                    .clone()
                    .all(|(step, write)| makes(step) || !write.changes()) =>
            {
                Some(step)
            }
            (_, None) if writes.count() == 0 && self.iteration.steps.contains(&test) => {
                let compares = |&step: &StepId| {
                    trace.kind(step) == SiteKind::Plain
                        && trace.site(step).is_bare_comparison
                        && trace.steps[step].touches(record)
                };
                trace
                    .all()
                    .find(compares)
                    .or(run.store(self.iteration))
                    .or(Some(test))
            }
            _ => (run.tail().start..test).rfind(is_idle).or(Some(test)),
        }
    }

    /// If `tests` never came to the letter's cells, a loop was left early or has the wrong bounds.
    fn fault_of_loops(&self, tests: &[StepId]) -> Option<StepId> {
        let (run, trace, test) = (self.run, &self.run.trace, tests[0]);
        let is_in_spin = self.iteration.steps.contains(&test);
        let places = run.places(
            self.iteration.letter,
            if is_in_spin {
                self.iteration.steps.start
            } else {
                test
            },
        );
        let visited = |test: &StepId| -> Vec<i64> {
            run.visits(*test..test + 1)
                .filter_map(|(_, visit)| run.place_of(visit))
                .collect()
        };
        let mut heads = trace.loops(test).filter(|&head| {
            run.iterations
                .iter()
                .all(|iteration| iteration.steps.start != head)
        });
        let (head, outer) = (heads.next()?, heads.next());
        let jump = [Some(head), outer].into_iter().flatten().find_map(|head| {
            let pass = trace.pass(head);
            let last = pass.iterations.last()?.end - 1;
            (pass.exit.is_none() && matches!(trace.kind(last), SiteKind::Jump | SiteKind::Return))
                .then_some(last)
        });
        let has_met = match outer {
            Some(_) => tests
                .iter()
                .any(|test| places.iter().all(|place| visited(test).contains(place))),
            None => places
                .iter()
                .all(|place| tests.iter().any(|test| visited(test).contains(place))),
        };
        let has_stood = |&outer: &StepId| {
            let mut counters = trace
                .pass(outer)
                .iterations
                .into_iter()
                .flat_map(|one| &trace.steps[one.start].writes);
            counters.any(|write| write.new.number() == places.first().copied())
        };
        let wheel = run.wheel().map(|wheel| wheel.variable);
        let is_unknown = self.scans_wheel(trace.site(test))
            || !trace
                .site(test)
                .uses
                .iter()
                .any(|one| trace.is_same(one.variable, wheel));
        match jump {
            Some(jump) if !has_met || is_unknown => Some(jump),
            _ => (!has_met && !is_unknown)
                .then(|| outer.filter(|outer| !has_stood(outer)).unwrap_or(head)),
        }
    }
}
