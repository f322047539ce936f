//! The problem in our own words, for a terminal, for LaTeX and as a page.

use askama::Template;

use super::page::{prose, render, with_code};
use super::style::{BOLD, paint, wrap};
use super::words::Lang;
use crate::engine::cases::{SAMPLES, literal};

pub fn text(lang: Lang) -> String {
    let heading = |text: String| format!("\n{}\n", paint(BOLD, &text));
    let mut text = format!("{}\n\n", paint(BOLD, &lang.problem_title()));
    text += &story(lang).map(|paragraph| wrap("", &paragraph)).join("\n");
    text += &(heading(lang.input_label()) + &wrap("", &lang.statement_input()));
    text += &(heading(lang.output_label()) + &wrap("", &lang.statement_output()));
    text.extend(rules(lang).map(|rule| wrap("- ", &rule)));
    text += &heading(lang.remarks_label());
    text.extend(remarks(lang).map(|remark| wrap("- ", &remark)));
    for (number, sample) in (1..).zip(SAMPLES) {
        text += &heading(lang.sample_label(number));
        let answer = literal(sample).answer();
        text += &format!("{sample}{}: {answer}\n", lang.answer_label());
    }
    format!("{text}\n{}", wrap("", &lang.credit()))
}

pub fn story(lang: Lang) -> [String; 2] {
    [lang.statement_wheel(), lang.statement_log()]
}

pub fn rules(lang: Lang) -> [String; 2] {
    [lang.statement_clash(), lang.statement_duplicate()]
}

pub fn remarks(lang: Lang) -> [String; 5] {
    [
        lang.remark_direction(),
        lang.remark_revisit(),
        lang.remark_unknowns(),
        lang.remark_turns(),
        lang.remark_any_wheel(),
    ]
}

/// The body of a package's statement. The package's tools add the samples.
pub fn latex(lang: Lang) -> String {
    let paragraph = |text: &str| with_code(text, "\\texttt{", "}").replace('≤', "$\\le$") + "\n\n";
    let section = |title: String| format!("\\subsection*{{{title}}}\n\n");
    let list = |items: &[String]| {
        let item = |item: &String| format!("\\item {}", paragraph(item));
        let items: String = items.iter().map(item).collect();
        format!("\\begin{{itemize}}\n{items}\\end{{itemize}}\n\n")
    };
    [
        format!("\\problemname{{{}}}\n\n", lang.problem_title()),
        story(lang).map(|text| paragraph(&text)).concat(),
        section(lang.input_label()),
        paragraph(&lang.statement_input()),
        section(lang.output_label()),
        paragraph(&lang.statement_output()),
        list(&rules(lang)),
        section(lang.remarks_label()),
        list(&remarks(lang)),
        paragraph(&lang.credit()),
    ]
    .concat()
}

#[derive(Template)]
#[template(path = "statement.html")]
struct StatementPage {
    languages: [Lang; 2],
}

/// Both languages and the samples on one page, for a judge that takes a single statement.
pub fn html() -> String {
    let languages = [Lang::En, Lang::Ko];
    render(&StatementPage { languages }) + "\n"
}
