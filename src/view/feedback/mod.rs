//! A class's report: a row for each student or file, their own pages, the tutor's index and the lesson.

mod earlier;
mod grade;
mod gradebook;
mod index;
mod lesson;
mod roster;
mod row;
mod sheet;
mod skipped;
mod student;
mod summary;

pub use grade::{Grade, source};
pub use gradebook::{Gradebook, Update};
pub use index::{files_page, index};
pub use lesson::lesson_page;
pub use roster::{bad_roster, handed_in, list_summary, remarks, roster_text, warnings};
pub use row::{Row, name_width};
pub use sheet::grades_csv;
pub use skipped::{left_out, skipped_text, why};
pub use student::{student, student_page};
pub use summary::{changes, summary};

/// The names in a feedback folder, besides the students' pages.
pub const GRADES: &str = "grades.csv";
pub const INDEX: &str = "index.html";
pub const LESSON: &str = "lesson.html";
/// kolo's own copy of the grades, as the tutor may well edit [`GRADES`].
pub const GRADEBOOK: &str = ".kolo-grades.json";

/// Each file of a feedback folder but the students' pages: its name and its text.
pub fn class_files(
    lang: super::Lang,
    book: &Gradebook,
    class: &crate::engine::class::Class,
) -> [(&'static str, String); 4] {
    [
        (GRADES, grades_csv(&book.rows)),
        (INDEX, index::index_page(lang, book, class)),
        (LESSON, lesson_page(lang, &book.rows)),
        (GRADEBOOK, super::escape::json(book)),
    ]
}
