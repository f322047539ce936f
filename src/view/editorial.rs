//! Help with solving the problem: graded hints, and the editorial.

use super::Lang;
use super::style::{BOLD, paint, wrap};

/// Each solution's language, and its code without the comment that heads it.
pub fn solutions() -> [(&'static str, &'static str); 3] {
    let code = |file: &'static str| file.split_once('\n').map_or(file, |(_, code)| code.trim());
    let files = [
        ("Python", asset!("solutions/accepted/rotating_deque.py")),
        ("Java", asset!("editorial/Main.java")),
        ("C++", asset!("solutions/accepted/moving_index.cpp")),
    ];
    files.map(|(language, file)| (language, code(file)))
}

pub const HINTS: usize = 4;

/// The first gives nothing away.
pub fn hints(lang: Lang) -> [String; HINTS] {
    [
        lang.hint_draw(),
        lang.hint_state(),
        lang.hint_cases(),
        lang.hint_direction(),
    ]
}

/// Each section's title and paragraphs. More than one paragraph is a list.
pub fn sections(lang: Lang) -> [(String, Vec<String>); 6] {
    let cases = vec![
        lang.editorial_same(),
        lang.editorial_clash(),
        lang.editorial_duplicate(),
        lang.editorial_new(),
    ];
    [
        (lang.editorial_idea_title(), vec![lang.editorial_idea()]),
        (lang.editorial_index_title(), vec![lang.editorial_index()]),
        (
            lang.editorial_backwards_title(),
            vec![lang.editorial_backwards()],
        ),
        (lang.editorial_deque_title(), vec![lang.editorial_deque()]),
        (lang.editorial_cases_title(), cases),
        (lang.editorial_cost_title(), vec![lang.editorial_cost()]),
    ]
}

/// `number` counts from 1.
pub fn hint(lang: Lang, number: usize) -> String {
    let next = match number {
        HINTS => lang.after_the_hints(),
        _ => lang.next_hint(number + 1),
    };
    let title = paint(BOLD, &lang.hint_number(number, HINTS));
    format!("{title}\n{}\n{next}\n", wrap("", &hints(lang)[number - 1]))
}

pub fn text(lang: Lang) -> String {
    let section = |(title, paragraphs): (String, Vec<String>)| {
        let lead = if paragraphs.len() > 1 { "- " } else { "" };
        let body: String = paragraphs.iter().map(|one| wrap(lead, one)).collect();
        format!("{}\n{body}", paint(BOLD, &title))
    };
    let solution = |(language, code)| format!("{}\n{code}\n", paint(BOLD, language));
    [&sections(lang).map(section)[..], &solutions().map(solution)]
        .concat()
        .join("\n")
}
