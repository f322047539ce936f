//! The steps as a table, a spin at a time.

use unicode_width::UnicodeWidthStr;

use super::Shown;
use crate::view::style::{BOLD, RED, cut, heading, paint, wrap};
use crate::view::{Lang, escape};

const CODE_COLUMNS: usize = 36;

pub fn table(lang: Lang, shown: Shown) -> String {
    let (traced, trace) = (shown.traced, &shown.traced.trace);
    let roles = traced
        .roles
        .all()
        .into_iter()
        .filter_map(|(role, variable)| {
            Some(format!(
                "{} `{}`",
                lang.role(role),
                escape::line(&trace.name(variable?))
            ))
        });
    let roles = roles.collect::<Vec<_>>().join(", ");
    let mut text = match roles.is_empty() {
        true => String::new(),
        false => wrap("", &lang.roles_are(&roles)),
    };
    let lines: Vec<&str> = shown.code.lines().collect();

    for rows in shown
        .rows()
        .chunk_by(|one, next| shown.part(one.step) == shown.part(next.step))
    {
        let (iteration, last) = (traced.iteration_of(rows[0].step), rows[rows.len() - 1].step);
        text += &format!(
            "\n{}\n",
            heading(match iteration {
                Some(iteration) => lang.spin_heading(
                    iteration.spin + 1,
                    trace.input.spins()[iteration.spin].clicks(),
                    iteration.letter
                ),
                None if traced.iterations.is_empty() => lang.steps_label(),
                None if shown.part(last) == 0 => lang.before_the_spins(),
                None => lang.after_the_spins(),
            })
        );
        for &row in rows {
            let (line, mark) = (row.line, row.mark);
            let code = fitted(&escape::line(&lines[line - 1].trim().replace('\t', " ")));
            let row = format!("{line:>4}  {code}  {}", shown.effect(lang, row));
            text += &match mark {
                Some(slice) => {
                    let said = wrap("      ", &shown.wrong(lang, slice));
                    paint(RED, &format!(">{}\n{}", row.trim_end(), said.trim_end())) + "\n"
                }
                None => format!(" {}\n", row.trim_end()),
            };
        }
        if let Some(own) = iteration.and_then(|_| traced.drawn_wheel(last)?.text()) {
            let wheels = lang.both_wheels(&own, &shown.true_wheel(traced.spins_begun(last)));
            text += &format!("       {}\n", paint(BOLD, &wheels));
        }
    }
    if trace.is_cut {
        text += &format!("\n{}", wrap("", &lang.trace_cut(trace.steps.len())));
    }
    text
}

fn fitted(code: &str) -> String {
    let fitted = cut(code, CODE_COLUMNS);
    let gap = " ".repeat(CODE_COLUMNS.saturating_sub(fitted.width()));
    fitted + &gap
}
