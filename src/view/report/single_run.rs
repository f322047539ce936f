//! One run on an input of the user's, for a terminal and as JSON.

use serde::Serialize;

use super::labelled::labelled_code;
use super::text::{block, painted};
use crate::engine::SingleRun;
use crate::engine::run::outcome::Verdict;
use crate::view::labels::{self, Line, LineJson};
use crate::view::style::{GREEN, heading, paint, wrap};
use crate::view::trace::{self, Shown};
use crate::view::{Lang, escape};

pub fn shown(tried: &SingleRun) -> Option<Shown<'_>> {
    Some(Shown {
        traced: tried.traced.as_ref()?,
        code: &tried.code,
        slice: tried.slice.as_ref(),
    })
}

pub fn text(lang: Lang, file: &str, tried: &SingleRun) -> String {
    let verdict = match tried.verdict {
        // One right output does not earn the word AC.
        Verdict::Accepted => paint(GREEN, &lang.same_as_answer()),
        verdict => format!("{} ({})", painted(verdict), lang.verdict(verdict)),
    };
    let mut text = format!("{}: {verdict}\n", escape::name(file));
    if tried.verdict == Verdict::RuntimeError {
        text += &wrap("", &lang.ending(tried.ending));
    }
    text += &format!(
        "\n{} {}\n",
        heading(lang.right_answer()),
        tried.input.answer()
    );
    text += &match tried.stdout.is_empty() {
        true => format!("{} {}\n", heading(lang.your_output()), lang.nothing()),
        false => format!(
            "{}\n{}",
            heading(lang.your_output()),
            block(&escape::lines(&tried.stdout))
        ),
    };
    if !tried.stderr.is_empty() {
        let lines = escape::lines(tried.stderr.as_bytes());
        text += &format!("{}\n{}", heading(lang.whole_stderr()), block(&lines));
    }
    text
}

pub fn lines(lang: Lang, tried: &SingleRun) -> Vec<Line<'_>> {
    let slice = tried.slice.as_ref();
    slice.map_or(Vec::new(), |slice| {
        labels::of_slice(lang, &tried.code, slice, tried.input.cells())
    })
}

/// What `--trace` adds.
pub fn steps(lang: Lang, tried: &SingleRun) -> String {
    let Some(shown) = shown(tried) else {
        return format!("\n{}", wrap("", &lang.no_trace()));
    };
    let mut text = format!("\n{}", trace::table(lang, shown));
    if shown.slice.is_some() {
        text += &format!(
            "\n{}\n{}",
            heading(lang.where_it_parts()),
            labelled_code(&lines(lang, tried))
        );
    }
    if let Some(method) = shown.method(lang) {
        text += &format!("\n{}\n{}", heading(lang.why_it_works()), wrap("", &method));
    }
    text
}

#[derive(Serialize)]
struct SingleRunJson<'a> {
    schema: u32,
    file: &'a str,
    verdict: &'a str,
    input: String,
    expected: String,
    stdout: String,
    stderr: &'a str,
    trace: Option<trace::TraceJson>,
    parting: Option<String>,
    lines: Vec<LineJson<'a>>,
}

pub fn json(lang: Lang, file: &str, tried: &SingleRun) -> String {
    let lines = lines(lang, tried);
    escape::json(&SingleRunJson {
        schema: 1,
        file,
        verdict: tried.verdict.code(),
        input: tried.input.to_string(),
        expected: tried.input.answer(),
        stdout: String::from_utf8_lossy(&tried.stdout).into(),
        stderr: &tried.stderr,
        trace: shown(tried).map(trace::TraceJson::of),
        parting: lines.iter().find_map(|line| line.wrong.clone()),
        lines: lines.into_iter().map(Line::json).collect(),
    }) + "\n"
}
