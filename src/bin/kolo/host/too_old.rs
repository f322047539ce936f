//! Tells a toolchain that is too old for a file from a mistake in the file.

use kolo::engine::diagnose::crash_line;
use kolo::engine::source::language::Language;
use kolo::engine::source::{Source, newer_java};
use regex_lite::Regex;

use super::error::{Error, Result};
use super::toolchain::Toolchain;
use super::version::Version;

/// What each Python 3 added that a solution may use: its minor version, a pattern for an older
/// one's error, and one for the line that fails. Both must fit, as `list[0]` and a misspelt name
/// are mistakes in any version.
const PYTHON: [(u32, &str, &str); 15] = [
    (8, "SyntaxError", r"\(\s*\w+\s*:=|\b(if|while)\s+\w+\s*:="),
    (8, MISSING, r"\bmath\b.*\b(prod|comb|perm|isqrt)\b"),
    (9, "TypeError.* not subscriptable", GENERIC),
    (9, MISSING, r"\bfunctools\b.*\bcache\b|\bmath\b.*\blcm\b"),
    (9, "'str' object has no attribute 'remove(pre|suf)fix'", ""),
    (10, "SyntaxError", r"^match\s+[^=]+:\s*(#.*)?$"),
    (
        10,
        r"unsupported operand.* \|: '(type|types\.GenericAlias|GenericAlias|_GenericAlias|NoneType)'",
        UNION,
    ),
    (
        10,
        MISSING,
        r"\bitertools\b.*\bpairwise\b|\btyping\b.*\bTypeAlias\b",
    ),
    (10, "'int' object has no attribute 'bit_count'", ""),
    (
        10,
        "TypeError.*keyword argument",
        r"\bzip\(.*\bstrict\s*=|^@dataclass\(.*\b(slots|kw_only)\b",
    ),
    (
        11,
        MISSING,
        r"\btyping\b.*\b(Self|Never)\b|\benum\b.*\bStrEnum\b",
    ),
    (
        12,
        MISSING,
        r"\bitertools\b.*\bbatched\b|\btyping\b.*\boverride\b",
    ),
    (
        12,
        "SyntaxError",
        r"^type\s+\w+(\[.*\])?\s*=|^(def|class)\s+\w+\[[A-Z]\w*[\],:]",
    ),
    (12, "SyntaxError", QUOTES_IN_F_STRING),
    (
        12,
        "f-string expression part cannot include a backslash",
        r#"\{[^{}]*['"]\\"#,
    ),
];
const MISSING: &str = "ImportError: cannot import name|AttributeError: module";
const GENERIC: &str = r"\b(list|tuple|dict|set|frozenset|deque|defaultdict)\[\s*(int|str|bool|float|list|tuple|dict|set|Optional|Any)\b";
const UNION: &str =
    r"(\b(int|str|bool|float|None)|\])\s*\|\s*(int|str|bool|float|list|tuple|None)\b";
/// As in `f"{"".join(wheel)}"`.
const QUOTES_IN_F_STRING: &str =
    r#"\bf"[^"]*\{[^{}"]*("[^"]*"[^{}"]*)+\}[^"]*"|\bf'[^']*\{[^{}']*('[^']*'[^{}']*)+\}[^']*'"#;

/// Fails if what a build or a run `said` as it failed comes from the toolchain's age.
pub fn check(toolchain: &Toolchain, source: &Source, said: &str) -> Result<()> {
    for (line, needed) in needs(source, said) {
        if let Some(found) = toolchain
            .version(source.language)?
            .filter(|&found| found < needed)
        {
            return Err(Error::TooOld {
                language: source.language,
                found,
                needed,
                line: (line, source.line(line).unwrap_or_default().to_owned()),
            });
        }
    }
    Ok(())
}

/// Each line that may be the cause, with the version that it needs.
fn needs(source: &Source, said: &str) -> Vec<(usize, Version)> {
    let java = newer_java::features(source, said).into_iter();
    let mut needs: Vec<_> = java
        .map(|one| (one.line, Version(one.release, 0)))
        .collect();
    if source.language == Language::Python
        && let Some(line) = crash_line(said, source)
    {
        let error = said.lines().rfind(|text| text.contains("Error: "));
        let fits = |pattern, text: Option<&str>| {
            let pattern = Regex::new(pattern).expect("the pattern is valid");
            text.is_some_and(|text| pattern.is_match(text))
        };
        let rows = PYTHON.iter().rev();
        let rows = rows.filter(|(_, says, has)| fits(says, error) && fits(has, source.line(line)));
        needs.extend(rows.map(|&(minor, ..)| (line, Version(3, minor))));
    }
    needs
}

#[test]
fn a_mistake_that_looks_like_a_newer_feature_is_not_taken_for_one() {
    for (line, error) in [
        (
            "list[0] = 1",
            "TypeError: 'type' object is not subscriptable",
        ),
        ("def f(a: list[int])", "SyntaxError: invalid syntax"),
        ("n := 3", "SyntaxError: invalid syntax"),
        ("match = a[1:", "SyntaxError: invalid syntax"),
        (
            "print(f\"{a\", \"b\")",
            "SyntaxError: f-string: expecting '}'",
        ),
        ("print(f\"{a}\" \"b\" {c}\")", "SyntaxError: invalid syntax"),
        (
            "a = None | 1",
            "TypeError: unsupported operand type(s) for |: 'NoneType' and 'int'",
        ),
        (
            "from itertools import pairwize",
            "ImportError: cannot import name 'pairwize'",
        ),
    ] {
        let source = Source::new("", line, Language::Python);
        let said = format!("  File \"solution.py\", line 1\n{error}");
        assert_eq!(needs(&source, &said), [], "{line}");
    }
    for (_, says, has) in PYTHON {
        assert!(Regex::new(says).is_ok() && Regex::new(has).is_ok(), "{has}");
    }
}
