//! The names that course platforms give to what a student hands in.

pub struct Platform {
    /// What `--student` calls it.
    pub name: &'static str,
    /// How the name of a file or folder starts, as a regex. Files with one `student` and one `id` are one student's.
    pub start: &'static str,
    /// What goes before a numeric `id` in the platform's own sheet of grades.
    pub id_prefix: Option<&'static str>,
    /// How the name ends if the file is the platform's own receipt.
    pub receipt: Option<&'static str>,
}

/// Its names are only words and numbers, as a tutor's own may be.
pub const CANVAS: &str = "canvas";

const fn row(name: &'static str, start: &'static str, id_prefix: Option<&'static str>) -> Platform {
    Platform {
        name,
        start,
        id_prefix,
        receipt: None,
    }
}

/// The first row that fits counts, so the loosest is last.
pub const PLATFORMS: [Platform; 7] = [
    row(
        "moodle",
        r"(?<student>[^/]+?)(?:_(?<id>\d+))?_assignsubmission_",
        Some("Participant "),
    ),
    Platform {
        receipt: Some(".txt"),
        // A username may have `_` in it, so it takes all the words to tell two apart.
        ..row(
            "blackboard",
            r"(?<id>[^/]*_(?<student>[^_/]+))_attempt_\d{4}(?:-\d\d){5}",
            None,
        )
    },
    row(
        "brightspace",
        r"(?<id>\d+)-\d+ - (?<student>[^/]+?) ?- [^/]*20\d\d[^/]* \d{3,4}",
        None,
    ),
    // A quiz's download runs the name and the ID together.
    row(CANVAS, r"(?<student>[^/]*\d)_question_\d+_\d+_", None),
    row(
        CANVAS,
        r"(?:LATE_)?(?<student>anon_[[:alnum:]]+)_(?:\d+_|(?:text|link)\.html$)",
        None,
    ),
    // A name may end in a number, as the group `team_1` does. `Rule::owner` checks `file`.
    row(
        CANVAS,
        r"(?<student>[^/A-Z .]+?_\d\d?)_(?<id>\d{3,})_(?:(?<file>\d+)_|(?:text|link)\.html$)",
        Some(""),
    ),
    row(
        CANVAS,
        r"(?<student>[^/A-Z .]+?)_(?:LATE_)?(?<id>\d+)_(?:\d+_|(?:text|link)\.html$)",
        Some(""),
    ),
];
