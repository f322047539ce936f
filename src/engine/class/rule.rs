//! The rule that says whose a file is: platforms' names and patterns over its path, parted by `|`.

use regex_lite::{Regex, escape};
use unicode_normalization::UnicodeNormalization;

use super::kinds::PROBLEM_NUMBER;
use super::platforms::{CANVAS, PLATFORMS, Platform};

const STUDENT: &str = "{student}";
/// The rule that all the files are one student's.
const ONE: &str = "one";

/// Notepad makes `kim.py.txt`. A zip is entered like a folder.
const EXTENSION: &str = r"(?:(?:\.(?:c|cc|cpp|go|java|js|kt|py|rs)\.txt|\.[^./]*)$|\.zip/)";

#[derive(Clone)]
pub struct Rule {
    pub text: String,
    /// The first part that fits a path decides whose it is.
    parts: Vec<Part>,
}

#[derive(Clone)]
struct Part {
    regex: Regex,
    platform: Option<&'static Platform>,
    takes_whole_name: bool,
}

/// Whose a path is.
#[derive(Clone, Default)]
pub struct Owner<'a> {
    /// Empty under the rule [`ONE`].
    pub name: &'a str,
    /// What tells namesakes apart: a platform's id, or else the folder above `entry`.
    pub id: &'a str,
    /// The start of the path, to the end of the file or folder that bears the name.
    pub entry: &'a str,
    /// What follows the part of the path that the rule fits.
    pub rest: &'a str,
    pub platform: Option<&'static Platform>,
    /// Whether the student's name is the entry's whole name, but for its extension.
    pub is_whole_name: bool,
}

impl Rule {
    /// `None` unless each part is a platform, or a sound pattern with one `{student}`.
    pub fn new(text: &str) -> Option<Self> {
        let text: String = text.trim().replace('\\', "/").nfc().collect();
        let mut parts = Vec::new();
        for part in text.split('|').filter(|_| text != ONE) {
            let is_named = |platform: &&Platform| platform.name.eq_ignore_ascii_case(part.trim());
            let before = parts.len();
            for platform in PLATFORMS.iter().filter(is_named) {
                parts.push(Part {
                    regex: Regex::new(&format!("(?:^|/){}", platform.start)).ok()?,
                    platform: Some(platform),
                    takes_whole_name: false,
                });
            }
            if parts.len() == before {
                let pattern = part.trim().trim_start_matches("./").trim_matches('/');
                parts.push(Part {
                    regex: Regex::new(&regex_of(pattern)?).ok()?,
                    platform: None,
                    takes_whole_name: pattern.rsplit('/').next() == Some(STUDENT),
                });
            }
        }
        Some(Self { text, parts })
    }

    /// Translates the one dialect of `--student`, `--include` and `--exclude`: `*`, `**`, `?` and `[...]`.
    /// `slash` is the regex for a `/`. A brace is an error unless `has_plain_braces`.
    pub fn glob_to_regex(glob: &str, slash: &str, has_plain_braces: bool) -> Option<String> {
        let (mut regex, mut rest) = (String::new(), glob);
        while let Some(first) = rest.chars().next() {
            let (length, part) = match first {
                '{' | '}' if !has_plain_braces => return None,
                '/' => (1, slash.into()),
                '*' if rest.starts_with("**/") => (3, "(?:.*/)?".into()),
                '*' if rest.starts_with("**") => (2, ".*".into()),
                '*' => (1, "[^/]*".into()),
                '?' => (1, "[^/]".into()),
                '[' if rest.starts_with("[]]") => (3, one_of("[]]")),
                '[' => {
                    let brackets = &rest[..=rest.find(']')?];
                    (brackets.len(), one_of(brackets))
                }
                _ => (first.len_utf8(), escape(&first.to_string())),
            };
            regex += &part;
            rest = &rest[length..];
        }
        Some(regex)
    }

    /// The rule that each file, folder or zip in `folder` is a student.
    pub(super) fn entries_in(folder: &str) -> Self {
        // Many thousands of nested folders are too much for a regex.
        let rule = Self::new(&(literal(folder) + STUDENT)).or(Self::new(STUDENT));
        rule.expect("it is sound")
    }

    /// The rule that tries every platform.
    pub fn platforms() -> Self {
        let mut names: Vec<&str> = PLATFORMS.iter().map(|platform| platform.name).collect();
        names.dedup();
        Self::new(&names.join("|")).expect("the table is sound")
    }

    /// `None` if the path is nobody's. `path` must be in Unicode's form NFC, as the rule is.
    pub fn owner<'a>(&self, path: &'a str) -> Option<Owner<'a>> {
        if self.text == ONE {
            return Some(Owner::default());
        }
        self.parts.iter().find_map(|part| {
            let found = part.regex.captures(path)?;
            // In `kim_57_901_2840_a.py` the last number is part of the file's own name. A file's ID is
            // above its owner's, as Canvas has more files than users.
            let number = |group| found.name(group)?.as_str().parse::<u64>().ok();
            if found.name("file").is_some_and(|file| {
                file.as_str() == PROBLEM_NUMBER || number("file") < number("id")
            }) {
                return None;
            }
            let name = found.name("student")?;
            let above = path[..name.start()].rfind('/').map_or(0, |slash| slash + 1);
            let end =
                (path[name.end()..].find('/')).map_or(path.len(), |slash| name.end() + slash + 1);
            let trimmed = Some(name.as_str().trim()).filter(|it| !it.is_empty());
            Some(Owner {
                name: trimmed.unwrap_or(name.as_str()),
                id: match part.platform {
                    Some(_) => found.name("id").map_or("", |id| id.as_str()),
                    None => &path[..above],
                },
                entry: &path[..end],
                rest: &path[found.get(0)?.end()..],
                platform: part.platform,
                is_whole_name: part.takes_whole_name,
            })
        })
    }
}

impl Owner<'_> {
    pub fn is_from_canvas(&self) -> bool {
        self.platform.is_some_and(|own| own.name == CANVAS)
    }

    /// `컴공_23_1000_김민수.py` has the usual shape of Canvas's names. Only Canvas writes the other shapes.
    pub fn is_surely_from_canvas(&self) -> bool {
        let is_marked = self.entry.contains("_LATE_") || self.entry.ends_with(".html");
        self.is_from_canvas() && (is_marked || self.id.is_empty())
    }

    pub fn is_receipt(&self) -> bool {
        self.platform.and_then(|platform| platform.receipt) == Some(self.rest)
    }

    /// As the platform's own sheet of grades has it, or empty.
    pub fn platform_id(&self) -> String {
        let prefix = self.platform.and_then(|platform| platform.id_prefix);
        let prefix = prefix.filter(|_| !self.id.is_empty());
        prefix.map_or(String::new(), |prefix| format!("{prefix}{}", self.id))
    }
}

fn regex_of(pattern: &str) -> Option<String> {
    let (before, after) = pattern.split_once(STUDENT)?;
    let (after, end) = match after.strip_suffix(".*") {
        Some(stem) => (stem, EXTENSION.to_owned()),
        None if after.is_empty() => (after, format!("(?:{EXTENSION}|/|$)")),
        None => (after, "(?:/|$)".to_owned()),
    };
    let [before, after] =
        [before, after].map(|glob| Rule::glob_to_regex(glob, r"(?:\.zip)?/", false));
    let (before, after) = (before?, after?);
    Some(format!("(?is)^{before}(?<student>[^/]+?){after}{end}"))
}

/// `[...]` fits one of its characters, and also itself, as many folders are named like `[2026-1] 과제`.
fn one_of(brackets: &str) -> String {
    let inside = &brackets[1..brackets.len() - 1];
    let negated = inside.strip_prefix('!');
    let (not, set) = negated.map_or(("", inside), |set| ("^/", set));
    let class = format!("[{not}{}]", escape(set).replace(r"\-", "-"));
    match Regex::new(&class) {
        Ok(_) => format!("(?:{}|{class})", escape(brackets)),
        Err(_) => escape(brackets),
    }
}

/// A pattern that fits `name`, and that any shell leaves alone between double quotes.
fn literal(name: &str) -> String {
    let is_plain = |c: char| c.is_alphanumeric() || " _-.,()+#@/".contains(c);
    let plain = name.replace(|c| !is_plain(c), "?");
    // `Rule::new` trims each part, which would lose a leading space.
    plain.replacen(' ', "?", usize::from(plain.starts_with(' ')))
}

#[test]
fn a_rule_finds_the_students_name() {
    for (rule, path, expected) in [
        ("hw3/{student}/*", "HW3/kim/src/a.py", Some("kim")),
        ("hw3/{student}/*", "hw3/kim.zip/a.py", Some("kim")),
        ("hw3/{student}/*", "old/hw3/kim/a.py", None),
        ("hw3/{student}/*", "hw3/kim.py", None),
        ("*/* - {student}.*", "a/try - 2 - J. Kim.py", Some("J. Kim")),
        ("{student}.*", "tests/1.in", None),
        ("[2026-1] [a-c]/{student}", "[2026-1] b/kim.c", Some("kim")),
        ("{student}", "j.kim.py.txt", Some("j.kim")),
        ("{student}", "j.kim/a.py", Some("j.kim")),
        (r".\**\{student}_*", "a/b/kim_1_2.py", Some("kim")),
        ("{student}[.(]*", "Ann Ash (1).py", Some("Ann Ash")),
        ("late/{student} | {student}", "late/kim.py", Some("kim")),
        (
            "moodle",
            "a/김 민수_41_assignsubmission_file_/a.py",
            Some("김 민수"),
        ),
        (
            "moodle",
            "Default group_assignsubmission_file/",
            Some("Default group"),
        ),
        ("canvas", "leejo_5521_90817_my_wheel-1.py", Some("leejo")),
        ("canvas", "leejo_LATE_5521_text.html", Some("leejo")),
        ("canvas", "LATE_anon_x7Kq2_90817_a.c", Some("anon_x7Kq2")),
        (
            "canvas",
            "lee_jo5521_question_7_90817_a.c",
            Some("lee_jo5521"),
        ),
        ("canvas", "team_1_503_9003_main.py", Some("team_1")),
        ("canvas", "team_1_503_link.html", Some("team_1")),
        ("canvas", "kim_57_901_2840_a.py", Some("kim")),
        ("canvas", "kim_57_901_1_a.py", Some("kim")),
        ("canvas", "kim_20231234.py", None),
        (
            "brightspace",
            "1-7 - Jo Ash-Lee - Oct 5, 2026 926 PM/a.c",
            Some("Jo Ash-Lee"),
        ),
        ("brightspace", "2026-1 - hw3 - 20231234.py", None),
    ] {
        let owner = Rule::new(rule).unwrap().owner(path);
        assert_eq!(owner.map(|owner| owner.name), expected, "{rule} {path}");
    }
    for bad in [
        "",
        "*.py",
        "{name}",
        "{student}/{student}",
        "{student}[",
        "moodle|",
    ] {
        assert!(Rule::new(bad).is_none(), "{bad}");
    }
    let odd = " $(x) [3]|{student}`\"";
    assert_eq!(literal(odd), "??(x) ?3???student???");
    let rule = Rule::new(&format!("{}/{STUDENT}", literal(odd))).unwrap();
    assert!(rule.owner(&format!("{odd}/kim.py")).is_some());
}
