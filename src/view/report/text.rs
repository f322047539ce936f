//! One solution's report, for a terminal.

use super::lines;
use crate::engine::diagnose::Finding;
use crate::engine::report::counts::{Count, Group};
use crate::engine::report::{Phase, Report};
use crate::engine::run::host::Refusal;
use crate::engine::run::outcome::{Counterexample, Verdict};
use crate::engine::source::language::Language;
use crate::view::style::{BOLD, GREEN, RED, YELLOW, heading, paint, wrap};
use crate::view::trace::{self, Shown};
use crate::view::{Lang, escape, wheel};

/// As much of the report as will not change any more. Each later text starts with this one, so it
/// can be printed a part at a time.
pub fn settled(lang: Lang, report: &Report) -> String {
    let Some(verdict) = report.verdict() else {
        return String::new();
    };
    let file = escape::name(&report.file);
    let mut text = format!("{file}: {} ({})\n", painted(verdict), lang.verdict(verdict));
    if report.phase >= Phase::Diagnosing || report.stopped {
        text += &failure(lang, report);
    }
    if report.phase == Phase::Done || report.stopped {
        text += &diagnosis(lang, report);
    }
    text
}

fn failure(lang: Lang, report: &Report) -> String {
    let mut text = wrap("", &summary(lang, report));
    if let Some(said) = compiler_output(lang, report) {
        text += &format!("\n{}", block(&first_lines(said.as_bytes(), 40)));
    }
    if let Some(found) = &report.counterexample {
        text += &counterexample(lang, found);
        if !report.is_brief {
            text += &details(lang, found);
        }
    }
    text
}

fn diagnosis(lang: Lang, report: &Report) -> String {
    let mut text = String::new();
    let findings = lines::shown_findings(report);
    let title = match report.verdict() {
        Some(Verdict::Accepted) => paint(YELLOW, &lang.warnings_label()),
        _ => heading(lang.fix_first()),
    };
    if let Some((first, others)) = findings.split_first() {
        text += &format!("\n{title}\n{}", finding(lang, report, 1, first));
        if !others.is_empty() {
            text += &format!("\n{}\n", heading(lang.also_found()));
        }
        for (number, other) in (2..).zip(others) {
            text += &match report.counts.is_empty() {
                true => wrap(&format!("{number}. "), &headline(lang, report, other)),
                false => format!(
                    "{}{}",
                    if number > 2 { "\n" } else { "" },
                    finding(lang, report, number, other)
                ),
            };
        }
        if !others.is_empty() && report.counts.is_empty() {
            text += &wrap("", &lang.see_all());
        }
    }
    if !report.notes.is_empty() {
        text += "\n";
    }
    for note in &report.notes {
        text += &wrap(
            &format!("{}: ", paint(BOLD, &lang.note_label())),
            &lang.note(note),
        );
    }
    text + &progress(lang, report)
}

/// The samples, the counts if there are any, and where to go from AC.
fn progress(lang: Lang, report: &Report) -> String {
    let Some(samples) = report.samples else {
        return String::new();
    };
    let mut text = format!("\n{}", wrap("", &lang.samples(samples)));
    if !report.counts.is_empty() {
        let total = report.counts.values().map(|count| count.total).sum();
        text += &format!("{}\n", paint(BOLD, &lang.passed_of(report.passed(), total)));
    }
    for (&group, count) in &report.counts {
        text += &format!(
            "  {:>3} / {:<3}  {}\n",
            count.passed,
            count.total,
            counted(lang, group, *count)
        );
    }
    if report.verdict() == Some(Verdict::Accepted) {
        text += &wrap("", &lang.after_acceptance());
    }
    text
}

pub fn counted(lang: Lang, group: Group, count: Count) -> String {
    match count.total - count.run {
        0 => lang.group(group),
        left => format!("{} ({})", lang.group(group), lang.not_run(left)),
    }
}

/// A finding in one line.
fn headline(lang: Lang, report: &Report, finding: &Finding) -> String {
    let line = lines::lines(lang, report, finding)
        .first()
        .map(|line| format!("{}: ", lang.line_label(line.line)));
    format!(
        "{}{} ({})",
        line.unwrap_or_default(),
        capital(&lang.title_of(finding)),
        finding.mistake().id()
    )
}

/// What `--trace` adds to a report of a failure.
pub fn steps(lang: Lang, report: &Report) -> String {
    let Some(shown) = Shown::of(report) else {
        return format!("\n{}", wrap("", &lang.no_trace()));
    };
    let input = shown
        .traced
        .trace
        .input
        .to_string()
        .trim_end()
        .replace('\n', " / ");
    let title = heading(lang.step_by_step());
    format!("\n{title} {input}\n{}", trace::table(lang, shown))
}

/// Why it did not build, if it did not.
pub fn compiler_output(lang: Lang, report: &Report) -> Option<String> {
    report.refusal.as_ref().map(|error| match &error.refusal {
        Refusal::Said(said) => said.clone(),
        Refusal::TooSlow(limit) => lang.build_too_slow(limit.as_secs()),
    })
}

pub fn painted(verdict: Verdict) -> String {
    paint(
        if verdict == Verdict::Accepted {
            GREEN
        } else {
            RED
        },
        verdict.code(),
    )
}

/// How far the solution got.
pub fn summary(lang: Lang, report: &Report) -> String {
    let limits = report.limits;
    let (seconds, megabytes) = (limits.cpu.as_secs_f64(), limits.megabytes);
    let is_interpreted = matches!(
        report.language,
        Some(Language::Python | Language::JavaScript)
    );
    let Some(found) = &report.counterexample else {
        return match report.refusal.as_ref().map(|error| error.line) {
            Some(Some(line)) if is_interpreted => lang.syntax_error_at(line),
            Some(Some(line)) => lang.first_error_at(line),
            Some(None) => lang.did_not_build(),
            None => lang.passed_all(
                report.cases,
                report.usage.cpu.as_millis(),
                report.usage.bytes.div_ceil(1 << 20),
            ),
        };
    };
    let cause = match found.outcome.verdict {
        Verdict::TimeLimit => Some(lang.time_limit_is(seconds)),
        Verdict::MemoryLimit => Some(lang.memory_limit_is(megabytes)),
        Verdict::OutputLimit => Some(lang.output_limit_is()),
        Verdict::RuntimeError => Some(lang.ending(found.outcome.ending)),
        _ => None,
    };
    let mut failed = lang.failed_after(report.cases - 1);
    // kolo's own names for its cases mean little once the input has been shrunk.
    if found.case.ends_with(".in") {
        failed += &format!(" {}", lang.failed_own_test(&found.case));
    }
    cause.map_or(failed.clone(), |cause| format!("{failed} {cause}"))
}

fn counterexample(lang: Lang, found: &Counterexample) -> String {
    let mut text = format!("\n{}\n{}\n", heading(lang.smallest_input()), found.puzzle);
    text += &format!(
        "{} {}\n",
        heading(lang.right_answer()),
        found.puzzle.answer()
    );
    text += &match &shown_output(lang, &found.outcome.stdout)[..] {
        // White space at either end would not be seen.
        [line] if line.trim() != line => format!("{} `{line}`\n", heading(lang.your_output())),
        [line] => format!("{} {line}\n", heading(lang.your_output())),
        lines => format!("{}\n{}", heading(lang.your_output()), block(lines)),
    };
    text
}

/// The end of stderr, and the table of spins.
fn details(lang: Lang, found: &Counterexample) -> String {
    let (mut text, stderr) = (String::new(), shown_stderr(&found.outcome.stderr));
    if !stderr.is_empty() {
        text += &format!("{}\n{}", heading(lang.end_of_stderr()), block(&stderr));
    }
    text + "\n" + &wheel::brief(lang, &found.puzzle) + &wrap("", &lang.tables_cells())
}

fn finding(lang: Lang, report: &Report, number: usize, finding: &Finding) -> String {
    let title = paint(BOLD, &capital(&lang.title_of(finding)));
    let mut text = format!("{number}. {title} ({})\n", finding.mistake().id());
    // It comes first, as the sentences speak of it, and it need not be the counterexample.
    if finding.has_evidence() {
        text += &wrap(
            &format!("   {}: ", lang.input_label()),
            &evidence(lang, finding),
        );
    }
    text += &wrap("   ", &lang.finding(finding));
    text.extend(lines::divergence(lang, finding).map(|location| wrap("   ", &location)));
    text += &pointed(lang, &lines::lines(lang, report, finding));
    text + &wrap(
        &format!("   {}: ", lang.hint_label()),
        &lang.hint_for(finding, report.language),
    )
}

/// Each line of code, over what it did.
pub fn pointed(lang: Lang, lines: &[lines::Line]) -> String {
    let quoted = |line: &lines::Line| {
        let label = paint(BOLD, &lang.line_label(line.line));
        let source = first_lines(line.source.as_bytes(), 1).concat();
        format!("   {label}: {source}\n{}", wrap("      ", &line.why))
    };
    lines.iter().map(quoted).collect()
}

/// A finding's input and both answers, on one line. kolo reads the slashes as line ends.
fn evidence(lang: Lang, finding: &Finding) -> String {
    let input = finding.input.to_string().trim_end().replace('\n', " / ");
    if let Some(part) = &finding.answer_part {
        let part = format!("`{}`", shorten(escape::line(part), 60));
        return lang.evidence_part(&input, &finding.input.answer(), &part);
    }
    let actual = match finding.actual.trim_ascii() {
        // Undefined behaviour can come out right, which is no use to show.
        right if right == finding.input.answer().as_bytes() => return input,
        [] => lang.nothing(),
        _ => format!(
            "`{}`",
            shorten(shown_output(lang, &finding.actual).join("\\n"), 40)
        ),
    };
    let evidence = lang.evidence(&input, &finding.input.answer(), &actual);
    match finding.has_crashed {
        true => lang.then_a_crash(&evidence),
        false => evidence,
    }
}

/// What a program printed, escaped and cut to a few lines.
fn shown_output(lang: Lang, stdout: &[u8]) -> Vec<String> {
    match stdout.trim_ascii() {
        [] => vec![lang.nothing()],
        _ => first_lines(stdout, 10),
    }
}

pub fn first_lines(bytes: &[u8], most: usize) -> Vec<String> {
    let mut lines = escape::lines(bytes);
    if lines.len() > most {
        lines.splice(most.., ["...".to_owned()]);
    }
    lines.into_iter().map(|line| shorten(line, 200)).collect()
}

/// The end of what a program said on stderr, escaped.
fn shown_stderr(stderr: &str) -> Vec<String> {
    const MOST: usize = 10;
    let mut lines = escape::lines(stderr.trim_end().as_bytes());
    if lines.len() > MOST {
        lines.splice(..lines.len() - MOST, ["...".to_owned()]);
    }
    lines.into_iter().map(|line| shorten(line, 200)).collect()
}

/// A title as the start of a line.
pub fn capital(title: &str) -> String {
    let first = title.chars().next().map_or(0, char::len_utf8);
    title[..first].to_uppercase() + &title[first..]
}

fn shorten(line: String, most: usize) -> String {
    match line.char_indices().nth(most) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line,
    }
}

pub fn block(lines: &[String]) -> String {
    lines
        .iter()
        .map(|line| format!("  | {line}").trim_end().to_owned() + "\n")
        .collect()
}
