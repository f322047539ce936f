//! What C and C++ written for another compiler need: above all, Visual Studio's habits.

use super::Source;
use super::lexer::{self, Syntax};
use crate::engine::note::Note;
use crate::engine::source::language::Language;

const SECURE: &str = include_str!("../../../assets/include/secure.h");
const PRECOMPILED: &str = "#include <stdio.h>\n#include <stdlib.h>\n#include <tchar.h>\n\
                           #ifdef __cplusplus\n#include <iostream>\n#endif\n";
const TCHAR: &str = "#define _tmain main\n#define _TCHAR char\n";

/// Visual Studio's headers, and as much of each as a solution uses.
const HEADERS: [(&str, &str); 5] = [
    ("stdafx.h", PRECOMPILED),
    ("pch.h", PRECOMPILED),
    ("tchar.h", TCHAR),
    (
        "conio.h",
        "static inline int _getch(void) { return 0; }\n#define getch _getch\n",
    ),
    (
        "windows.h",
        "#include <stdlib.h>\n#include <string.h>\n#define Sleep(time)\n",
    ),
];

pub fn adapt(source: &mut Source) {
    // Only GCC's library has this one.
    let everything = include_str!("../../../assets/include/stdc++.h");
    source.headers = vec![
        ("bits/stdc++.h".into(), everything),
        ("tchar.h".into(), TCHAR),
    ];

    let text = source.text.clone();
    let code = lexer::code_only(&text, Syntax::Slashes);
    for (line, code) in text.lines().zip(code.lines()) {
        let is_include = code.replace([' ', '\t'], "").starts_with("#include");
        if let Some(name) = line.split(['"', '<', '>']).nth(1).filter(|_| is_include)
            && let Some((_, text)) = HEADERS
                .iter()
                .find(|(known, _)| known.eq_ignore_ascii_case(name))
        {
            source.headers.push((name.to_owned(), text));
            source.note(Note::VisualStudio(name.to_owned()));
        }
    }

    let words: Vec<&str> = lexer::words(&code)
        .into_iter()
        .map(|(_, word)| word)
        .collect();
    if source.language == Language::C && words.windows(2).any(|pair| pair == ["void", "main"]) {
        source.note(Note::VoidMain);
    }
    let supplied = lexer::words(SECURE);
    let is_own = |name: &str| words.windows(2).any(|pair| pair == ["define", name]);
    let is_secure =
        |name: &str| name.ends_with("_s") && supplied.iter().any(|&(_, known)| known == name);
    if let Some(call) = words
        .windows(2)
        .find(|pair| pair[1] == "(" && is_secure(pair[0]) && !is_own(pair[0]))
    {
        source.headers.push(("kolo_secure.h".into(), SECURE));
        source.prelude = Some("kolo_secure.h");
        source.note(Note::VisualStudio(call[0].to_owned()));
    }
}

/// Makes each `long` a `long long`: as a type, in a number, in a format and in a limit's name.
pub fn widen_long(text: &str) -> String {
    let code = lexer::code_only(text, Syntax::Slashes);
    let words = lexer::words(&code);
    let word = |index: usize| words.get(index).map_or("", |&(_, word)| word);
    let mut insertions = Vec::new();
    for (index, &(at, this)) in words.iter().enumerate() {
        let (before, after) = (word(index.wrapping_sub(1)), word(index + 1));
        let is_wide = [before, after]
            .iter()
            .any(|word| ["long", "double"].contains(word));
        let is_integer =
            this.starts_with(|c: char| c.is_ascii_digit()) && before != "." && after != ".";
        match this {
            "long" if !is_wide => insertions.push((at, "long ")),
            "LONG_MAX" | "LONG_MIN" | "labs" => {
                insertions.push((at, if this == "labs" { "l" } else { "L" }))
            }
            "ULONG_MAX" => insertions.push((at + 1, "L")),
            _ if is_integer
                && let [(offset, suffix)] =
                    this.match_indices(['l', 'L']).collect::<Vec<_>>()[..] =>
            {
                insertions.push((at + offset, suffix));
            }
            _ => {}
        }
    }
    // With no `long` of its own, a `%ld` is for a size, which stays as it is.
    for (at, _) in text.match_indices('%').filter(|_| code.contains("long")) {
        let format = text[at + 1..].trim_start_matches(|c: char| c.is_ascii_digit() || c == '-');
        if code.as_bytes()[at] == b' '
            && ["ld", "li", "lu", "lx"]
                .iter()
                .any(|known| format.starts_with(known))
        {
            insertions.push((text.len() - format.len(), "l"));
        }
    }
    insertions.sort();
    let mut wide = text.to_owned();
    insertions
        .iter()
        .rev()
        .for_each(|&(at, more)| wide.insert_str(at, more));
    wide
}

#[test]
fn long_is_widened_once_and_only_where_it_is_an_integer() {
    let same = r#"long long a = 1LL; long double b = 1.5L; f("%lld %lf long", a %ld);"#;
    assert_eq!(widen_long(same), same);
    assert_eq!(
        widen_long(r#"unsigned long a = 5ul + LONG_MAX; scanf("%3ld", &a);"#),
        r#"unsigned long long a = 5ull + LLONG_MAX; scanf("%3lld", &a);"#
    );
}

#[test]
fn only_what_the_program_does_not_supply_is_noted() {
    let notes = |text| Source::new("", text, Language::C).notes;
    let noted = |name: &str| [Note::VisualStudio(name.into())];
    assert_eq!(notes("void main() {}"), [Note::VoidMain]);
    assert_eq!(notes("# include <Windows.h>"), noted("Windows.h"));
    assert_eq!(notes("f() { scanf_s(a); gets_s(b); }"), noted("scanf_s"));
    assert_eq!(
        notes("#define scanf_s scanf\nf() { scanf_s(a); my_s(b); }\n// #include <conio.h>"),
        []
    );
}
