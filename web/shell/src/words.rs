//! The messages that the script draws. Each is a typed method, so a missing one does not compile.

use kolo::view::Lang;
use wasm_bindgen::prelude::*;

use crate::lang;

#[wasm_bindgen]
pub struct Words(Lang);

#[wasm_bindgen]
impl Words {
    #[wasm_bindgen(constructor)]
    pub fn new(tag: &str) -> Self {
        Self(lang(tag))
    }
}

/// The tag of the language that the page has for a locale.
#[wasm_bindgen]
pub fn nearest_language(locale: &str) -> String {
    lang(locale).tag()
}

#[wasm_bindgen]
pub fn own_name(tag: &str) -> String {
    lang(tag).own_name()
}

/// Offers messages of `src/view/words/` to the script.
macro_rules! words {
    ($($name:ident($($arg:ident: $type:ty),*))*) => {
        #[wasm_bindgen]
        impl Words {$(
            pub fn $name(&self $(, $arg: $type)*) -> String {
                self.0.$name($($arg),*)
            }
        )*}
    };
}

words! {
    answer_label() brief_label() browser_is_old() changed_elsewhere(place: &str) class_tab() clear_question()
    clear_work() code_changed() code_pane() code_placeholder() copied() copy() copy_by_hand() copy_link()
    credit() dark_theme() download_failed() download_stalled() download_stopped() earlier_code()
    earlier_inputs() editor_keys() editorial_label() file_unreadable() get_command() getting_the_judge()
    hint_number(number: usize, count: usize) hints_label() hints_lead() history_lead() history_pane()
    home_sentence() host_forbids() input_label() input_pane() input_placeholder() is_not_right() is_right()
    judge_button() language_label() licences() link_copied() link_in_address_bar() manual_link() new_code()
    next_step(title: &str) none_yet() not_saved() now_write_it() open_file() own_input() own_input_label()
    page_broke() panes() path_label() problem_number() problem_pane() problem_tab() problem_title()
    puzzle_number(number: usize) puzzles_heading() puzzles_lead() puzzles_step(solved: usize, count: usize)
    random_input() replace_anyway() repository_link() result_pane() round_label(number: usize) run_button()
    sample_label(number: usize) save_file() screens() show_editorial() show_hint(number: usize) site_title()
    solution_tab() starters_lead() statement_step() stays_here() stop_button() text_is_kept(place: &str)
    to_class() to_problem() to_puzzles() to_solution() try_again() try_example() welcome_input()
    welcome_languages() welcome_mistake() welcome_verdict() wheel_heading() wheel_tab() works_offline()
    your_code()
}

words! {
    back_to_table() class_heading() class_how() discard_class() download_feedback() download_grades()
    download_lesson() download_page() drop_list() folder_is_one_person() folder_is_several() folder_question()
    grade_button() in_app_browser() list_how() open_list() open_zip() paste_list() resume_button() rule_how()
    rule_label() use_list() use_rule()
}
