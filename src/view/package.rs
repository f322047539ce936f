//! The files of each kind of package.

use strum::{IntoStaticStr, VariantArray};

use super::statement;
use super::words::Lang;
use crate::engine::cases::suite;

#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Package {
    Tests,
    Kattis,
    KattisLegacy,
    Domjudge,
}

macro_rules! submissions {
    ($($path:literal,)*) => {
        [$((concat!("submissions/", $path), asset!("solutions/", $path))),*]
    };
}

const SUBMISSIONS: &[(&str, &str)] = &submissions![
    "accepted/moving_index.cpp",
    "accepted/rotating_deque.py",
    "wrong_answer/anticlockwise.py",
    "wrong_answer/lower_case.py",
    "wrong_answer/no_clash_check.py",
    "wrong_answer/no_duplicate_check.py",
    "wrong_answer/one_digit.py",
    "wrong_answer/revisit_rejected.py",
    "run_time_error/one_wrap.py",
];

impl Package {
    /// Each file's path and text. They depend on nothing but kolo's version.
    pub fn files(self) -> Vec<(String, String)> {
        let mut files = Vec::new();
        let mut add = |path: &str, text: &str| files.push((path.to_owned(), text.to_owned()));
        for (number, case) in (1..).zip(suite()) {
            // The number keeps the most telling cases first, in judges that go by name.
            let (stem, answer) = match (self, case.name.strip_prefix("sample-")) {
                (Self::Tests, _) => (format!("{number:03}-{}", case.name), "out"),
                (_, Some(sample)) => (format!("data/sample/{sample}"), "ans"),
                (_, None) => (format!("data/secret/{number:03}-{}", case.name), "ans"),
            };
            add(&format!("{stem}.in"), &case.puzzle.to_string());
            add(&format!("{stem}.{answer}"), &(case.puzzle.answer() + "\n"));
        }
        let [english, korean] = [Lang::En, Lang::Ko].map(statement::latex);
        match self {
            Self::Tests => return files,
            Self::Kattis => {
                add("problem.yaml", asset!("package/problem.yaml"));
                add("statement/problem.en.tex", &english);
                add("statement/problem.ko.tex", &korean);
                add("statement/lang/ko.tex", asset!("package/bapctools-ko.tex"));
                add("answer_validators/answer.ctd", asset!("package/answer.ctd"));
                for group in ["sample", "secret"] {
                    let settings = "output_validator_args: [case_sensitive]\n";
                    add(&format!("data/{group}/test_group.yaml"), settings);
                }
            }
            Self::KattisLegacy => {
                add("problem.yaml", asset!("package/problem-legacy.yaml"));
                add("problem_statement/problem.en.tex", &english);
                let korean = [asset!("package/problemtools-ko.tex"), &korean].concat();
                add("problem_statement/problem.ko.tex", &korean);
            }
            Self::Domjudge => {
                add("problem.yaml", asset!("package/problem-domjudge.yaml"));
                add("domjudge-problem.ini", "timelimit = 1\n");
                add("problem.html", &statement::html());
            }
        }
        // DOMjudge would store the grammar as a program.
        if self != Self::Domjudge {
            add("input_validators/input.ctd", asset!("package/input.ctd"));
        }
        SUBMISSIONS.iter().for_each(|(path, text)| add(path, text));
        files
    }
}
