//! How the program takes N, K, S and the letter.

use super::{Divergence, Seen, StatementKind, statements};
use crate::engine::diagnose::finding::Fact;
use crate::engine::trace::{
    End, Site, SiteKind, StepId, TracedRun, Value, VariableId, Write, roles_input,
};

/// Every step is as it was on another input.
///
/// ```text
/// Scanner in = new Scanner("3 3\n1 A\n2 B\n3 C\n");
/// ```
pub fn ignores_input(run: &TracedRun) -> Option<Divergence> {
    let trace = &run.trace;
    let is_same = trace.end == End::Finished
        && !trace.is_cut
        && run.cells() != roles_input().cells()
        && run.roles.digest == trace.digest();
    let reader = trace.all().find(|&step| trace.site(step).takes_input);
    let source = reader.and_then(|step| trace.steps[step].reads.first()?.from);
    let step = source.or(reader).or(trace
        .all()
        .find(|&step| trace.kind(step) != SiteKind::Entry))?;
    // What is read into no variable leaves no record.
    let is_seen = reader.is_none()
        || source.is_some()
            && trace
                .all()
                .all(|step| !trace.site(step).takes_input || !trace.steps[step].writes.is_empty());
    (is_same && is_seen).then(|| Seen::IgnoresInput.at(step))
}

/// ```text
/// int n, k;
/// vector<char> wheel(n, '?');
/// cin >> n >> k;
/// ```
pub fn used_before_read(run: &TracedRun) -> Option<Divergence> {
    let (trace, symbols, roles) = (&run.trace, &run.trace.symbols, &run.roles);
    let early = |variable: VariableId| {
        let takes = |site: &&Site| {
            site.takes_input
                && site
                    .uses
                    .iter()
                    .any(|one| one.variable == variable && (one.lends || one.assigns))
        };
        let read_on = symbols.sites.iter().find(takes)?.line;
        let seen = Seen::UsedBeforeRead {
            name: trace.name(variable),
            read_on,
        };
        let taken = trace.all().find(|&step| takes(&trace.site(step)));
        if let Some(made) = symbols
            .variables
            .iter()
            .position(|one| one.starts_from.contains(&variable))
        {
            let is_kept = symbols.sites.iter().all(|site| {
                site.uses
                    .iter()
                    .all(|one| one.variable != made || !one.rebinds)
            });
            let is_grown = trace
                .values(made)
                .any(|(_, value)| value.items().len() >= run.cells());
            let wanted = statements::declaration(run, made, Fact::Starts);
            return Some(seen.at(taken?).blaming(wanted)).filter(|_| is_kept && !is_grown);
        }
        let uses = |&step: &StepId| {
            let used = trace
                .site(step)
                .uses
                .iter()
                .find(|one| one.variable == variable);
            let calls_own = trace
                .site(step)
                .calls
                .iter()
                .any(|call| symbols.defines(&call.name));
            used.is_some_and(|one| one.reads) && !calls_own && trace.steps[step].printed.is_empty()
        };
        Some(
            seen.at((0..taken.unwrap_or(trace.steps.len())).find(uses)?)
                .about(&[variable]),
        )
    };
    [roles.cells, roles.spins, roles.clicks]
        .into_iter()
        .flatten()
        .find_map(early)
}

fn first_write(run: &TracedRun, variable: VariableId, value: usize) -> Option<StepId> {
    let mut values = run.trace.values(variable);
    Some(
        values
            .find(|(_, held)| **held == Value::Number(value as i64))?
            .0,
    )
}

/// ```text
/// scanf("%d %d", &k, &n);
/// ```
pub fn swapped(run: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&run.trace, &run.roles);
    let (first, second) = (roles.cells?, roles.spins?);
    let test = roles.reading?.pass(trace)?.iterations.first()?.start;
    let counts = |variable| trace.steps[test].touches(variable);
    let sizes = |step: StepId| {
        let makes_wheel = trace.steps[step]
            .writes
            .iter()
            .any(|write| run.is_wheel(write.variable));
        trace.steps[step].read(second).is_some()
            && (makes_wheel || trace.kind(step) == SiteKind::Loop)
    };
    let is_swapped = counts(first) && !counts(second) && (0..test).any(sizes);
    let seen = Seen::Swapped {
        first: trace.name(first),
        second: trace.name(second),
    };
    let step = first_write(run, first, run.cells())?;
    (is_swapped && run.cells() != trace.input.spins().len()).then(|| seen.at(step))
}

/// ```text
/// scanf("%d %d %d", &n, &k, &m);
/// ```
pub fn third_number(run: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&run.trace, &run.roles);
    let step = first_write(run, roles.spins?, trace.input.spins().len())?;
    let third = trace.steps[step].write(roles.clicks?)?;
    let is_clicks = third.new.number() == Some(trace.input.spins().first()?.clicks() as i64);
    let name = trace.name(third.variable);
    (is_clicks && trace.site(step).takes_input && roles.letter.is_none())
        .then(|| Seen::ThirdNumber { name }.at(step))
}

/// The variable for S or for the letter gets something else.
///
/// ```text
/// line = input()
/// s, c = int(line[0]), line[2]
/// ```
pub fn misread(run: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&run.trace, &run.roles);
    let loops = [roles.reading, roles.playing].into_iter().flatten();
    let mut iterations = loops.flat_map(|one| one.iterations(trace));
    iterations.find_map(|(spin, steps)| {
        let (given, writes) = (trace.input.spins()[spin], trace.writes(steps.clone()));
        let takes_input = steps.clone().any(|step| trace.site(step).takes_input);
        // A declaration's first value, or a sum, is not what was read.
        let is_taken = |&(step, write): &(StepId, &Write)| {
            let site = trace.site(step);
            let is_sum = site.uses.iter().any(|one| one.variable == write.variable && one.reads && one.assigns);
            (site.kind == SiteKind::Plain || site.takes_input) && !is_sum && !site.unsets(write.variable) && (site.takes_input || !trace.steps[step].reads.is_empty())
        };
        let first_to = |role| writes.clone().filter(is_taken).find(|(_, write)| Some(write.variable) == role);
        let clicks = first_to(roles.clicks).filter(|(_, write)| {
            let number = write.new.text().map_or(write.new.number(), |digits| digits.parse().ok());
            takes_input && matches!(number, Some(number @ 0..1000) if number % run.cells() as i64 != run.clicks(spin))
        });
        let is_text = |value: &Value, is_wanted: &dyn Fn(&str) -> bool| value.text().is_some_and(|text| is_wanted(&text));
        let mut taken = writes.clone().filter(is_taken);
        let letter = match writes.clone().any(|(_, write)| write.new.letter(65) == Some(given.letter())) {
            true => taken.find(|(_, write)| {
                let mut stored = writes.clone().filter(|(_, other)| run.is_wheel(other.variable));
                is_text(&write.new, &|text| text.len() > 1 && text.trim().len() == 1) && stored.any(|(_, wheel)| wheel.new.items().contains(&write.new))
            }),
            false => taken.find(|&(step, write)| match roles.letter {
                Some(role) => role == write.variable && is_text(&write.new, &|text| text.len() == 1 && !text.starts_with(|c: char| c.is_ascii_uppercase() || c == '?')),
                None => trace.site(step).takes_input && is_text(&write.new, &|text| text == " "),
            }),
        };
        let clicks = clicks.map(|found| (found, given.clicks().to_string()));
        let ((step, write), wanted) = clicks.or(letter.map(|found| (found, given.letter().into())))?;
        let (name, value) = (trace.name(write.variable), (*write.new).clone());
        let found = Seen::Misread { spin: spin + 1, name, value, wanted }.at(step);
        Some(if takes_input { found } else { found.blaming(StatementKind::Input) })
    })
}

/// The first spin's letter is never in any variable.
///
/// ```text
/// int s, letter;
/// cin >> s >> letter;
/// ```
pub fn letter_never_read(run: &TracedRun) -> Option<Divergence> {
    let (trace, roles) = (&run.trace, &run.roles);
    let (spin, steps) = roles.reading?.iterations(trace).next()?;
    let letter = trace.input.spins()[spin].letter();
    let step = steps.rev().find(|&step| trace.site(step).takes_input)?;
    let targets: Vec<VariableId> = trace
        .site(step)
        .uses
        .iter()
        .map(|one| one.variable)
        .collect();
    let is_plain = |&one: &VariableId| {
        trace
            .before(one, step + 1)
            .is_some_and(|value| value.items().first().unwrap_or(value).number().is_some())
    };
    let is_lost =
        !roles.holds_letters && targets.iter().all(is_plain) && trace.steps[step].has_ended;
    (is_lost && !targets.is_empty())
        .then(|| Seen::LetterNeverRead { letter }.at(step).about(&targets))
}

/// ```text
/// s, c = input().split()
/// wheel.append(c)
/// ```
pub fn clicks_unused(run: &TracedRun) -> Option<Divergence> {
    let (trace, clicks) = (&run.trace, run.roles.clicks?);
    let mut sites = trace.symbols.sites.iter().filter(|site| site.names(clicks));
    // To read it, or to make it a number, is no use of it.
    let only_takes = sites.all(|site| {
        let others = site
            .uses
            .iter()
            .filter(|one| one.variable != clicks && (one.assigns || one.lends));
        site.kind == SiteKind::Plain
            && (site.takes_input
                || site.assigns(clicks) && others.count() == 0
                || site.unsets(clicks))
            && site
                .uses
                .iter()
                .all(|one| !(one.reads && one.assigns) || one.variable == clicks)
    });
    let mut taken = trace
        .writes(trace.all())
        .filter(|&(step, write)| write.variable == clicks && !trace.site(step).unsets(clicks));
    let (step, name) = (taken.next()?.0, trace.name(clicks));
    (only_takes
        && run.roles.position.is_none()
        && run.wheel().is_none_or(|wheel| wheel.sign.is_none())
        && taken.next().is_some())
    .then(|| Seen::ClicksUnused { name }.at(step).about(&[clicks]))
}
