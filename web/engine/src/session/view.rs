//! How a session looks, in either language.

use askama::Template;
use kolo::engine::Plan;
use kolo::engine::report::Phase;
use kolo::engine::run::outcome::Verdict;
use kolo::engine::source::MAX_MIB;
use kolo::engine::trace::can_trace;
use kolo::view::page::{prose, render};
use kolo::view::report::html::{self, Code};
use kolo::view::{Lang, escape};
use wasm_bindgen::prelude::*;

use super::{Obstacle, Session};
use crate::host::Halt;
use crate::{caveats, lang};

/// What to put on the screen.
#[wasm_bindgen(getter_with_clone)]
pub struct View {
    pub html: String,
    /// What is being done now, or else the result in a sentence.
    pub status: String,
    /// The share of the cases that has passed, while they run.
    pub progress: Option<f64>,
    /// Such as `WA`.
    pub verdict: Option<String>,
}

#[derive(Template)]
#[template(path = "result.html")]
struct Page {
    lang: Lang,
    /// HTML.
    body: String,
    /// The number and the text of the line that a single run crashed on.
    crash: Option<(usize, String)>,
    trouble: Option<String>,
    offers_editorial: bool,
    is_traceable: bool,
    /// HTML.
    sample_run: Option<String>,
    offers_retry: bool,
    offers_command: bool,
    small_print: Vec<String>,
}

#[wasm_bindgen]
impl Session {
    pub fn view(&self, tag: &str) -> View {
        let (lang, state) = (lang(tag), self.state.borrow());
        let (report, tried, halt) = (&state.report, &state.tried, &state.halt);
        let obstacle = self.source.as_ref().err().copied();
        let trouble = obstacle.map(|obstacle| obstacle.words(lang)).or_else(|| {
            Some(match halt.as_ref()? {
                Halt::Stopped if report.verdict().is_some() => return None,
                Halt::Stopped => lang.stopped_early(report.cases),
                other => caveats::halt(lang, other),
            })
        });
        let verdict = tried.as_ref().map(|it| it.verdict).or(report.verdict());
        let body = match tried {
            Some(tried) => html::single_run(lang, tried, Code::InEditor),
            None if verdict.is_some() => html::body(lang, report, 3, Code::InEditor),
            None => String::new(),
        };
        let is_over = report.phase == Phase::Done || report.stopped;
        let status = match (&trouble, verdict) {
            (Some(trouble), _) => trouble.replace('`', ""),
            (None, Some(verdict)) if is_over => lang.verdict(verdict),
            _ => lang.phase(report.phase),
        };
        let judged = self.source.as_ref().ok().zip(verdict);
        let page = Page {
            lang,
            body,
            crash: (tried.as_ref().zip(self.source.as_ref().ok())).and_then(|(tried, source)| {
                let text = source.text.lines().nth(tried.line?.checked_sub(1)?)?;
                Some((tried.line?, escape::line(text.trim())))
            }),
            trouble,
            offers_editorial: report.verdict() == Some(Verdict::Accepted)
                && tried.is_none()
                && is_over,
            is_traceable: report.language.is_some_and(can_trace),
            sample_run: (state.sample_run.as_ref())
                .map(|run| html::single_run(lang, run, Code::InEditor)),
            offers_retry: matches!(
                halt,
                Some(Halt::Download | Halt::Stalled | Halt::Forbidden | Halt::Broken(_))
            ),
            offers_command: matches!(obstacle, Some(Obstacle::NeedsCommand(_)))
                || matches!(
                    halt,
                    Some(Halt::Unsupported(_) | Halt::Old | Halt::Broken(_))
                ),
            small_print: (judged.filter(|_| is_over && tried.is_none()))
                .map_or(Vec::new(), |(source, verdict)| {
                    caveats::small_print(lang, source.language, verdict)
                }),
        };
        View {
            html: render(&page),
            status,
            progress: (report.phase == Phase::Testing)
                .then(|| report.cases as f64 / Plan::default().total() as f64),
            verdict: verdict.map(|verdict| verdict.code().to_owned()),
        }
    }
}

impl Obstacle {
    fn words(self, lang: Lang) -> String {
        match self {
            Self::NoCode => lang.no_code(),
            Self::TooLarge => lang.too_large(&lang.your_code(), MAX_MIB),
            Self::NoLanguage => lang.choose_language(),
            Self::NeedsCommand(language) => lang.needs_command(language.name()),
        }
    }
}
