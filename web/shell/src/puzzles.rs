//! The puzzles under the statement. For a log, the solver says which choice is right.

use kolo::engine::cases::literal;
use kolo::view::Lang;
use kolo::view::wheel::{known_wheel, log_wheel};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(getter_with_clone)]
pub struct Exercise {
    pub question: String,
    /// Empty, for a question about a wheel whose letters show.
    pub input: String,
    pub input_in_words: String,
    /// HTML.
    pub wheel: String,
    pub choices: Vec<Choice>,
}

#[wasm_bindgen(getter_with_clone)]
#[derive(Clone)]
pub struct Choice {
    pub text: String,
    pub is_right: bool,
    /// Why it is right, or what to look at again.
    pub reply: String,
}

type Reply = fn(Lang) -> String;

fn choices(lang: Lang, right: &str, all: &[(&'static str, Reply)]) -> Vec<Choice> {
    let choice = |&(text, reply): &(&'static str, Reply)| Choice {
        text: text.to_owned(),
        is_right: text == right,
        reply: reply(lang),
    };
    all.iter().map(choice).collect()
}

fn of_log(lang: Lang, text: &str, all: &[(&'static str, Reply)]) -> Exercise {
    let puzzle = literal(text);
    Exercise {
        question: lang.which_output(),
        input: puzzle.to_string(),
        input_in_words: lang.log_in_words(puzzle.cells(), puzzle.spins().len()),
        wheel: log_wheel(lang, &puzzle),
        choices: choices(lang, &puzzle.answer(), all),
    }
}

#[wasm_bindgen]
pub fn exercises(tag: &str) -> Vec<Exercise> {
    let lang = crate::lang(tag);
    let wheel = "GAME";
    let direction = Exercise {
        question: lang.which_letter(),
        input: String::new(),
        input_in_words: String::new(),
        wheel: known_wheel(lang, wheel),
        choices: choices(
            lang,
            &wheel[wheel.len() - 1..],
            &[
                ("A", Lang::turn_and_watch),
                ("M", Lang::turn_and_watch),
                ("E", Lang::why_direction),
            ],
        ),
    };
    vec![
        direction,
        of_log(
            lang,
            "4 3\n1 A\n1 B\n3 A\n",
            &[
                ("AB??", Lang::read_clockwise),
                ("A??B", Lang::why_revisit),
                ("BA??", Lang::start_at_pointer),
                ("!", Lang::same_cell_same_letter),
            ],
        ),
        of_log(
            lang,
            "3 2\n1 A\n3 B\n",
            &[
                ("A??", Lang::where_spin_two_stops),
                ("B??", Lang::where_spin_two_stops),
                ("BA?", Lang::where_spin_two_stops),
                ("!", Lang::why_clash),
            ],
        ),
        of_log(
            lang,
            "3 2\n1 A\n1 A\n",
            &[
                ("!", Lang::why_duplicate),
                ("AA?", Lang::letters_all_differ),
                ("A?A", Lang::letters_all_differ),
            ],
        ),
    ]
}
