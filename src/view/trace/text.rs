//! The steps as a table, a spin at a time.

use super::Shown;
use crate::view::style::{BOLD, RED, cut, pad, paint, section, wrap};
use crate::view::{Lang, escape};

const CODE_COLUMNS: usize = 36;

pub fn table(lang: Lang, shown: Shown) -> String {
    let run = shown.traced;
    let roles = run.roles.all().map(|(role, variable)| {
        format!(
            "{} `{}`",
            lang.role(role),
            escape::line(&run.name(variable))
        )
    });
    let mut text = match Vec::from_iter(roles).join(", ") {
        roles if roles.is_empty() => roles,
        roles => wrap("", &lang.roles_are(&roles)),
    };
    let (lines, all) = (
        Vec::from_iter(shown.code.lines()),
        Vec::from_iter(shown.steps()),
    );
    let row = |&step: &usize| {
        let line = run[step].line;
        let code = escape::line(&lines[line - 1].trim().replace('\t', " "));
        let code = pad(&cut(&code, CODE_COLUMNS), CODE_COLUMNS);
        let row = format!("{line:>4}  {code}  {}", shown.effect(lang, step));
        match shown.wrong(lang, step).map(|said| wrap("      ", &said)) {
            Some(said) => paint(RED, &format!(">{}\n{}", row.trim_end(), said.trim_end())) + "\n",
            None => format!(" {}\n", row.trim_end()),
        }
    };
    for steps in all.chunk_by(|&one, &next| shown.part(one) == shown.part(next)) {
        let (iteration, last) = (run.iteration_of(steps[0]), steps[steps.len() - 1]);
        let title = match iteration.map(|it| (it.spin + 1, run.input.spins()[it.spin])) {
            Some((number, spin)) => lang.spin_heading(number, spin.clicks(), spin.letter()),
            None if run.iterations.is_empty() => lang.steps_label(),
            None if shown.part(last) == 0 => lang.before_the_spins(),
            None => lang.after_the_spins(),
        };
        text += &section(title, &String::from_iter(steps.iter().map(row)));
        if let Some(own) = iteration.and_then(|_| run.drawn_wheel(last)?.text()) {
            let wheels = lang.both_wheels(&own, &shown.true_wheel(run.spins_begun(last)));
            text += &format!("       {}\n", paint(BOLD, &wheels));
        }
    }
    if run.is_cut {
        text += &format!("\n{}", wrap("", &lang.trace_cut(run.steps.len())));
    }
    text
}
