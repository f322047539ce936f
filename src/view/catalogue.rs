//! `kolo mistakes`.

use strum::VariantArray;

use super::style::{BOLD, capital, paint, wrap};
use super::wheel;
use super::words::Lang;
use crate::engine::diagnose::Mistake;

/// The entry for one mistake, or for all.
pub fn text(lang: Lang, only: Option<Mistake>) -> String {
    let all = Mistake::VARIANTS.iter().copied();
    let entries: Vec<String> = all
        .filter(|&one| only.is_none_or(|only| only == one))
        .map(|mistake| entry(lang, mistake))
        .collect();
    entries.join("\n\n")
}

fn entry(lang: Lang, mistake: Mistake) -> String {
    let example = mistake.example();
    [
        format!(
            "{} ({})\n",
            paint(BOLD, &capital(&lang.title(mistake))),
            mistake.id()
        ),
        wrap("", &lang.rule(mistake)),
        wrap(&format!("{}: ", lang.hint_label()), &lang.hint(mistake)),
        wrap(
            "",
            &format!("{}: {}", lang.what_to_do_label(), lang.what_to_do(mistake)),
        ),
        format!("\n{}:\n{example}", lang.smallest_example()),
        format!("{}: {}\n\n", lang.answer_label(), example.answer()),
        wheel::brief(lang, &example),
    ]
    .concat()
}
