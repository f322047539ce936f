//! Reports as pages. The templates escape everything that is not marked `safe`.

use askama::Template;

use super::listing::listing;
use super::outline::{Evidence, Outline, Told};
use super::question::question;
use super::{single_run, text};
use crate::engine::SingleRun;
use crate::engine::report::{Phase, Report};
use crate::engine::run::outcome::{Outcome, Verdict};
use crate::view::labels::Line;
use crate::view::page::{input_box, is_tall, page, prose, render};
use crate::view::trace::{self, Shown};
use crate::view::wheel::{bare_player, spin_table};
use crate::view::{Lang, escape};

/// Where the reader sees the code.
#[derive(Clone, Copy, PartialEq)]
pub enum Code {
    InEditor,
    Listed,
}

#[derive(Template)]
#[template(path = "report.html")]
struct ReportHtml<'a> {
    lang: Lang,
    report: &'a Report,
    outline: &'a Outline<'a>,
    /// The level of its headings.
    level: u8,
    accepted: bool,
    /// The heading and the HTML of the one player.
    player: Option<(String, String)>,
    is_player_open: bool,
    /// HTML.
    spin_table: Option<String>,
    stderr: String,
    question: Option<String>,
    /// The run in the player.
    shown: Option<Shown<'a>>,
}

#[derive(Template)]
#[template(path = "finding.html")]
struct FindingHtml<'a> {
    lang: Lang,
    label: &'a str,
    told: &'a Told<'a>,
    level: u8,
    /// The player's run, if it is this finding's.
    shown: Option<Shown<'a>>,
    /// HTML.
    ask: String,
}

#[derive(Template)]
#[template(path = "ask.html")]
struct Ask<'a> {
    lang: Lang,
    question: &'a str,
    is_open: bool,
}

#[derive(Template)]
#[template(path = "evidence.html")]
struct Compared<'a> {
    lang: Lang,
    evidence: &'a Evidence<'a>,
    sides: Vec<Side>,
}

#[derive(Template)]
#[template(path = "side.html")]
struct Side {
    heading: String,
    text: String,
    /// The answer, where each letter that differs from it is to be marked.
    answer: String,
    /// Says that the text is not all there was, if so.
    cut: Option<String>,
}

#[derive(Template)]
#[template(path = "single_run.html")]
struct Tried {
    lang: Lang,
    verdict: Verdict,
    /// How the run ended, if that is what is wrong with it.
    ending: String,
    input: String,
    sides: Vec<Side>,
    method: Option<String>,
    /// HTML.
    run: Option<String>,
    is_player_open: bool,
}

pub fn single(lang: Lang, report: &Report) -> String {
    let body = body(lang, report, 2, Code::Listed);
    page(lang, &escape::name(&report.file), &body)
}

/// A report without a page around it, whose headings are of `level`.
pub fn body(lang: Lang, report: &Report, level: u8, code: Code) -> String {
    let outline = &Outline::of(lang, report);
    let is_open = !report.is_brief && (report.stopped || report.phase == Phase::Done);
    let input = outline
        .shown_evidence()
        .filter(|_| is_open)
        .map(|it| it.input);
    let shown = Shown::of(report).filter(|_| is_open);
    let run = shown.and_then(|shown| player(lang, shown, code, Some(outline)));
    let found = report.counterexample.as_ref().filter(|_| is_open);
    render(&ReportHtml {
        lang,
        report,
        outline,
        level,
        accepted: report.verdict() == Some(Verdict::Accepted),
        spin_table: (input.filter(|_| run.is_some())).map(|input| spin_table(lang, input)),
        is_player_open: code == Code::Listed,
        question: question(lang, report, outline).filter(|_| is_open),
        shown,
        player: (run.map(|run| (lang.step_by_step(), run)))
            .or_else(|| Some((lang.on_the_wheel(), bare_player(lang, input?)))),
        stderr: whole(found.map_or(&[], |found| found.outcome.stderr.trim_end().as_bytes())),
    })
}

pub fn player(lang: Lang, shown: Shown, code: Code, outline: Option<&Outline>) -> Option<String> {
    let listing = (code == Code::Listed).then(|| listing(lang, shown.code, outline));
    trace::player(lang, shown, &listing.unwrap_or_default())
}

impl FindingHtml<'_> {
    fn state(&self, line: &Line) -> Option<usize> {
        self.shown?.state_of(line.step?)
    }
}

impl ReportHtml<'_> {
    /// The question comes after the stronger hint. With no steps to show, it stands in the open.
    fn ask(&self, is_after_hint: bool) -> String {
        let first = self.report.findings.first();
        match &self.question {
            Some(question) if is_after_hint == first.is_some_and(|it| it.slice.is_some()) => {
                render(&Ask {
                    lang: self.lang,
                    question,
                    is_open: self.outline.first.is_none(),
                })
            }
            _ => String::new(),
        }
    }

    fn found(&self, label: String, told: &Told, is_first: bool) -> String {
        render(&FindingHtml {
            lang: self.lang,
            label: &label,
            told,
            level: self.level,
            shown: self.shown.filter(|_| is_first),
            ask: String::from_iter(is_first.then(|| self.ask(true))),
        })
    }
}

pub fn one_run(lang: Lang, file: &str, tried: &SingleRun) -> String {
    let body = single_run(lang, tried, Code::Listed);
    page(lang, &escape::name(file), &body)
}

/// One run with all its prints, without a page around it.
pub fn single_run(lang: Lang, tried: &SingleRun, code: Code) -> String {
    // More lines would make a phone slow.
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
    // A right output is shown alone, as the answer is the same.
    sides.drain(..usize::from(tried.verdict == Verdict::Accepted));
    if !tried.stderr.trim().is_empty() {
        sides.push(all(lang.whole_stderr(), tried.stderr.as_bytes()));
    }
    let ending = (tried.verdict == Verdict::RuntimeError).then(|| lang.ending(tried.ending));
    render(&Tried {
        lang,
        verdict: tried.verdict,
        ending: ending.unwrap_or_default(),
        sides,
        input: text::one_line(&tried.input),
        method: single_run::shown(tried).and_then(|shown| shown.method(lang)),
        run: single_run::shown(tried).and_then(|shown| player(lang, shown, code, None)),
        is_player_open: code == Code::Listed,
    })
}

fn compared(lang: Lang, evidence: &Evidence) -> String {
    let answer = evidence.input.answer();
    let mut sides = vec![side(lang, lang.right_answer(), answer.as_bytes())];
    sides.extend(evidence.output.as_ref().map(|(heading, printed)| {
        let mut own = side(lang, heading.clone(), printed);
        if printed.is_empty() {
            own.text = evidence.nothing.clone();
        } else if own.text.len() == answer.len() {
            own.answer = answer.clone();
        }
        own
    }));
    render(&Compared {
        lang,
        evidence,
        sides,
    })
}

fn side(lang: Lang, heading: String, printed: &[u8]) -> Side {
    Side {
        heading,
        answer: String::new(),
        text: match printed.trim_ascii() {
            _ if printed.is_empty() => lang.nothing(),
            [] => format!("\"{}\"", escape::line(&String::from_utf8_lossy(printed))),
            _ => whole(printed),
        },
        cut: (printed.len() >= Outcome::KEPT).then(|| lang.output_cut(printed.len())),
    }
}

/// Escaped, but not cut as for a terminal: a page can scroll, and paper must have it all.
fn whole(bytes: &[u8]) -> String {
    escape::lines(bytes).join("\n")
}
