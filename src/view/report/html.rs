//! Reports as pages. The templates escape everything that is not marked `safe`.

use askama::Template;

use super::class::{self, Group};
use super::{Entry, lines, single_run, text};
use crate::Puzzle;
use crate::engine::SingleRun;
use crate::engine::diagnose::Finding;
use crate::engine::report::Report;
use crate::engine::run::outcome::{Counterexample, Outcome, Verdict};
use crate::view::page::{input_box, is_tall, page, prose, render};
use crate::view::trace::{self, Shown};
use crate::view::wheel::{bare_player, still_wheel};
use crate::view::{Lang, escape};

#[derive(Template)]
#[template(path = "report.html")]
struct Body<'a> {
    lang: Lang,
    report: &'a Report,
    /// Of its headings.
    level: u8,
    accepted: bool,
    summary: String,
    /// HTML.
    findings: Vec<String>,
    compiler_output: String,
    comparison: Option<Comparison>,
    /// HTML.
    run: Option<String>,
}

#[derive(Template)]
#[template(path = "finding.html")]
struct Found<'a> {
    lang: Lang,
    report: &'a Report,
    finding: &'a Finding,
    /// Otherwise it is one line, until it is asked for.
    is_open: bool,
    /// Not if that stands just above, as the counterexample.
    shows_input: bool,
}

struct Comparison {
    /// HTML.
    input: String,
    sides: [Side; 2],
    stderr: String,
    player: String,
}

#[derive(Template)]
#[template(path = "side.html")]
struct Side {
    heading: String,
    /// SVG, or nothing where the text is not a wheel.
    wheel: String,
    text: String,
    /// Says that the text is not all there was, if so.
    cut: Option<String>,
}

#[derive(Template)]
#[template(path = "class.html")]
struct Class {
    lang: Lang,
    tally: String,
    rows: Vec<Row>,
    groups: Vec<Group>,
    left_out: String,
}

struct Row {
    file: String,
    verdict: &'static str,
    findings: String,
    body: String,
}

#[derive(Template)]
#[template(path = "single_run.html")]
struct Tried {
    lang: Lang,
    verdict: Verdict,
    /// How it ended, if that is its fault.
    ending: String,
    sides: Vec<Side>,
    /// HTML.
    run: Option<String>,
}

pub fn single(lang: Lang, report: &Report) -> String {
    page(lang, &escape::name(&report.file), &body(lang, report, 2))
}

/// `left_out` is HTML.
pub fn class(lang: Lang, entries: &[Entry], left_out: String) -> String {
    let row = |entry: &Entry| Row {
        file: escape::name(entry.file()),
        verdict: entry.verdict().map_or("--", Verdict::code),
        findings: entry.remark(lang),
        body: match entry {
            Entry::Judged(report) => body(lang, report, 3),
            Entry::Unjudged { error, .. } => format!("<p>{}</p>", prose(error.clone())),
        },
    };
    let (tally, groups) = (
        class::tally(lang, entries),
        class::groups(lang, entries.iter().map(Entry::report)),
    );
    let class = Class {
        lang,
        tally,
        rows: entries.iter().map(row).collect(),
        groups,
        left_out,
    };
    page(lang, &lang.class_title(), &render(&class))
}

/// A report without a page around it, whose headings are of `level`.
pub fn body(lang: Lang, report: &Report, level: u8) -> String {
    let said = text::compiler_output(lang, report).unwrap_or_default();
    render(&Body {
        lang,
        report,
        level,
        accepted: report.verdict() == Some(Verdict::Accepted),
        summary: text::summary(lang, report),
        findings: (lines::shown_findings(report).into_iter().enumerate())
            .map(|(index, finding)| {
                let is_open = index == 0 || !report.counts.is_empty();
                let is_above = report
                    .counterexample
                    .as_ref()
                    .is_some_and(|found| found.puzzle == finding.input);
                render(&Found {
                    shows_input: finding.has_evidence()
                        && (index > 0 || !is_above || finding.answer_part.is_some()),
                    lang,
                    report,
                    finding,
                    is_open,
                })
            })
            .collect(),
        compiler_output: whole(said.as_bytes()),
        comparison: report
            .counterexample
            .as_ref()
            .map(|found| comparison(lang, found)),
        run: Shown::of(report).and_then(|shown| trace::player(lang, shown)),
    })
}

pub fn one_run(lang: Lang, file: &str, tried: &SingleRun) -> String {
    page(lang, &escape::name(file), &single_run(lang, tried))
}

/// One run with all its prints, without a page around it.
pub fn single_run(lang: Lang, tried: &SingleRun) -> String {
    // More would make a phone crawl.
    const MOST_LINES: usize = 10_000;
    let all = |heading, printed: &[u8]| {
        let lines: Vec<&[u8]> = printed.split_inclusive(|&byte| byte == b'\n').collect();
        let (shown, rest) = lines.split_at(lines.len().min(MOST_LINES));
        Side {
            cut: (!rest.is_empty()).then(|| lang.more_lines(rest.len())),
            ..side(lang, heading, &shown.concat())
        }
    };
    let mut sides = vec![
        all(lang.right_answer(), tried.input.answer().as_bytes()),
        all(lang.your_output(), &tried.stdout),
    ];
    if !tried.stderr.trim().is_empty() {
        sides.push(all(lang.whole_stderr(), tried.stderr.as_bytes()));
    }
    let ending = (tried.verdict == Verdict::RuntimeError).then(|| lang.ending(tried.ending));
    render(&Tried {
        lang,
        verdict: tried.verdict,
        ending: ending.unwrap_or_default(),
        sides,
        run: single_run::shown(tried).and_then(|shown| trace::player(lang, shown)),
    })
}

fn comparison(lang: Lang, found: &Counterexample) -> Comparison {
    let answer = found.puzzle.answer();
    let with_wheel = |heading, printed: &[u8]| Side {
        wheel: wheel_of(lang, &found.puzzle, printed).unwrap_or_default(),
        ..side(lang, heading, printed)
    };
    Comparison {
        input: input_box(lang, &lang.smallest_input(), &found.puzzle),
        sides: [
            with_wheel(lang.right_answer(), answer.as_bytes()),
            with_wheel(lang.your_output(), &found.outcome.stdout),
        ],
        stderr: whole(found.outcome.stderr.trim_end().as_bytes()),
        player: bare_player(lang, &found.puzzle),
    }
}

/// The right answer to a finding's input, and what the program printed.
fn evidence(lang: Lang, finding: &Finding) -> Vec<Side> {
    let answer = finding.input.answer();
    if let Some(part) = &finding.answer_part {
        let right = side(lang, lang.right_answer(), answer.as_bytes());
        return vec![right, side(lang, lang.answer_part(), part.as_bytes())];
    }
    // Undefined behaviour can come out right, which is no use to show.
    if finding.actual.trim_ascii() == answer.as_bytes() {
        return Vec::new();
    }
    let heading = match finding.has_crashed {
        true => lang.then_a_crash(&lang.your_output()),
        false => lang.your_output(),
    };
    vec![
        side(lang, lang.right_answer(), answer.as_bytes()),
        side(lang, heading, &finding.actual),
    ]
}

fn side(lang: Lang, heading: String, printed: &[u8]) -> Side {
    Side {
        heading,
        wheel: String::new(),
        text: match printed.trim_ascii() {
            [] => lang.nothing(),
            _ => whole(printed),
        },
        cut: (printed.len() >= Outcome::KEPT).then(|| lang.output_cut(printed.len())),
    }
}

fn wheel_of(lang: Lang, puzzle: &Puzzle, printed: &[u8]) -> Option<String> {
    let shown = String::from_utf8_lossy(printed);
    let shown = shown.trim_end_matches(['\r', '\n']);
    let is_wheel = shown.chars().count() == puzzle.cells() && !shown.contains('\n');
    is_wheel.then(|| still_wheel(lang, shown, &puzzle.answer()))
}

/// Escaped, but not cut as for a terminal: a page can scroll, and paper must have it all.
fn whole(bytes: &[u8]) -> String {
    escape::lines(bytes).join("\n")
}
