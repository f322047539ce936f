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
        "#pragma once\nstatic inline int _getch(void) { return 0; }\nstatic inline int _kbhit(void) { return 1; }\n\
         #define getch _getch\n#define getche _getch\n#define _getche _getch\n#define kbhit _kbhit\n",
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
            && let Some((_, text)) = HEADERS.iter().find(|it| it.0.eq_ignore_ascii_case(name))
        {
            source.headers.push((name.to_owned(), text));
            source.note(Note::VisualStudio(name.to_owned()));
        }
    }

    let words = lexer::bare_words(&code);
    if source.language == Language::C && words.windows(2).any(|pair| pair == ["void", "main"]) {
        source.note(Note::VoidMain);
    }
    let supplied = lexer::bare_words(SECURE);
    let is_own = |name: &str| words.windows(2).any(|pair| pair == ["define", name]);
    let is_secure = |name| supplied.contains(&name) && name.ends_with("_s") && !is_own(name);
    if let Some(call) = words.windows(2).find(|it| it[1] == "(" && is_secure(it[0])) {
        source.headers.push(("kolo_secure.h".into(), SECURE));
        source.prelude = Some("kolo_secure.h");
        source.note(Note::VisualStudio(call[0].to_owned()));
    }
}

#[test]
fn only_what_the_program_does_not_supply_is_noted() {
    let notes = |text| Source::new("", text, Language::C).notes;
    let noted = |name: &str| [Note::VisualStudio(name.into())];
    assert_eq!(notes("void main() {}"), [Note::VoidMain]);
    assert_eq!(notes("# include <Windows.h>"), noted("Windows.h"));
    assert_eq!(notes("f() { scanf_s(a); gets_s(b); }"), noted("scanf_s"));
    let own = "#define scanf_s scanf\nf() { scanf_s(a); my_s(b); }\n// #include <conio.h>";
    assert_eq!(notes(own), []);
}
