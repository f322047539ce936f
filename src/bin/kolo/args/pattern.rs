//! The globs of `--include` and `--exclude`.

use std::path::MAIN_SEPARATOR;

use kolo::engine::class::Rule;
use regex_lite::Regex;
use unicode_normalization::UnicodeNormalization;

#[derive(Clone)]
pub struct Pattern(Regex);

fn folded(text: &str) -> String {
    text.to_lowercase().nfc().collect()
}

impl Pattern {
    /// As in `.gitignore`, a glob may start at any folder, and covers all inside a folder that it fits.
    pub fn new(glob: &str) -> Option<Self> {
        let glob = folded(&glob.replace(MAIN_SEPARATOR, "/"));
        let glob = glob.trim_start_matches("./").trim_matches('/');
        // Elsewhere `!` negates and `{a,b}` chooses. Here they would fit nothing, and the user would not be told.
        let regex = Rule::glob_to_regex(glob, "/", !glob.contains(','))
            .filter(|_| !glob.starts_with('!'))?;
        Regex::new(&format!("(?s)(?:^|/){regex}(?:/|$)"))
            .ok()
            .map(Self)
    }

    pub fn fits(&self, path: &str) -> bool {
        self.0.is_match(&folded(path.trim_end_matches('/')))
    }
}

#[test]
fn a_pattern_fits_whole_names_in_any_case_and_form() {
    let decomposed: String = "김하나/a.py".nfd().collect();
    let fits = |glob, path| Pattern::new(glob).unwrap().fits(path);
    assert!(fits("*.cpp", "Kim/week3/A.CPP"));
    assert!(fits("./Week3/", "kim/week3/old/a.py"));
    assert!(fits("week3/**/*.py", "kim/week3/a.py"));
    assert!(fits("김??", &decomposed));
    assert!(fits("old/**", "kim/old/deep/a.py"));
    assert!(fits(".*", "kim/.idea/a.py"));
    assert!(fits("[2026-1] hw[1-3]", "[2026-1] hw2/a.py"));
    assert!(fits("[[]boj[]]*", "[BOJ] 2840.py"));
    assert!(fits("{old}", "kim/{old}/a.py"));
    assert!(!fits("week3/*.py", "kim/week3/old/a.py"));
    assert!(!fits("week", "kim/week3/a.py"));
    for bad in ["a[", "*.{py,cpp}", "!old"] {
        assert!(Pattern::new(bad).is_none(), "{bad}");
    }
}
