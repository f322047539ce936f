//! `kolo mistakes`.

use strum::VariantArray;

use super::style::{BOLD, capital, paint, wrap};
use super::wheel;
use super::words::Lang;
use crate::engine::diagnose::Mistake;

/// The entry for one mistake, or for all.
pub fn text(lang: Lang, only: Option<Mistake>) -> String {
    let chosen = only
        .as_ref()
        .map_or(Mistake::VARIANTS, std::slice::from_ref);
    Vec::from_iter(chosen.iter().map(|&mistake| entry(lang, mistake))).join("\n\n")
}

fn entry(lang: Lang, mistake: Mistake) -> String {
    let example = mistake.example();
    let title = paint(BOLD, &capital(&lang.title(mistake)));
    let what_to_do = format!("{}: {}", lang.what_to_do_label(), lang.what_to_do(mistake));
    [
        format!("{title} ({})\n", mistake.id()),
        wrap("", &lang.rule(mistake)),
        wrap(&format!("{}: ", lang.hint_label()), &lang.hint(mistake)),
        wrap("", &what_to_do),
        format!("\n{}:\n{example}", lang.smallest_example()),
        format!("{}: {}\n\n", lang.answer_label(), example.answer()),
        wheel::brief(lang, &example),
    ]
    .concat()
}
