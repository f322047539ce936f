//! One run on an input of the user's, for a terminal and as JSON.

use serde_json::{Value, json};

use super::labelled::labelled_code;
use super::text::{block, painted};
use crate::engine::SingleRun;
use crate::engine::run::outcome::Verdict;
use crate::view::labels::{self, Line};
use crate::view::style::{GREEN, heading, paint, section, wrap};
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
    let (right, own) = (heading(lang.right_answer()), heading(lang.your_output()));
    text += &format!("\n{right} {}\n", tried.input.answer());
    text += &match tried.stdout.is_empty() {
        true => format!("{own} {}\n", lang.nothing()),
        false => format!("{own}\n{}", block(&escape::lines(&tried.stdout))),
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
        text += &section(lang.where_it_parts(), &labelled_code(&lines(lang, tried)));
    }
    if let Some(method) = shown.method(lang) {
        text += &section(lang.why_it_works(), &wrap("", &method));
    }
    text
}

pub fn json(lang: Lang, file: &str, tried: &SingleRun) -> String {
    let lines = lines(lang, tried);
    escape::json(&json!({
        "schema": 1,
        "file": file,
        "verdict": tried.verdict.code(),
        "input": tried.input.to_string(),
        "expected": tried.input.answer(),
        "stdout": String::from_utf8_lossy(&tried.stdout),
        "stderr": tried.stderr,
        "trace": shown(tried).map(trace::json),
        "parting": lines.iter().find_map(|line| line.wrong.as_ref()),
        "lines": Value::from_iter(lines.iter().map(Line::json)),
    })) + "\n"
}
