//! Rewrites C and C++ for a compiler whose `long` and `size_t` have 32 bits, so that it means what it
//! does on a judge, where they have 64. Lines stay put.

use super::lexer::{self, Syntax};

const SEARCHES: [&str; 6] = [
    "find",
    "rfind",
    "find_first_of",
    "find_last_of",
    "find_first_not_of",
    "find_last_not_of",
];

/// Makes "not found" a number of 64 bits, and so too the types that hold it. The compiler must
/// supply `kolo_size` and `->*kolo_widened`, which leaves anything but such a number as it is.
pub fn widen_positions(text: &str) -> String {
    let code = lexer::code_only(text, Syntax::Slashes);
    let words = lexer::words(&code);
    let word = |index: usize| words.get(index).map_or("", |&(_, word)| word);
    let end = |index: usize| words[index].0 + words[index].1.len();
    let closing = |open: usize| {
        let mut depth = 0;
        (open..words.len()).find(|&index| {
            depth += i32::from(word(index) == "(") - i32::from(word(index) == ")");
            depth == 0
        })
    };
    let (mut positions, mut types) = (Vec::new(), Vec::new());
    for (index, &(_, this)) in words.iter().enumerate() {
        let before = word(index.wrapping_sub(1));
        let is_call = word(index + 1) == "(" && [".", ">"].contains(&before);
        match this {
            "npos" if [":", "."].contains(&before) => positions.push(index),
            "size_t" | "size_type" => types.push(index),
            // What is followed by `->` is an iterator, as from a map.
            _ if is_call && SEARCHES.contains(&this) => positions.extend(
                closing(index + 1).filter(|&last| (word(last + 1), word(last + 2)) != ("-", ">")),
            ),
            _ => {}
        }
    }
    let mut edits = Vec::new();
    for index in types.into_iter().filter(|_| !positions.is_empty()) {
        // The name is replaced with its qualifiers, as in `std::string::size_type`. A template's `size_type` is left
        // alone.
        let mut first = index;
        while first >= 3 && word(first - 1) == ":" && word(first - 2) == ":" {
            first -= 3;
        }
        if word(first) != ">" {
            edits.push((words[first].0..end(index), "kolo_size"));
        }
    }
    edits.extend((positions.iter()).map(|&last| (end(last)..end(last), "->*kolo_widened")));
    lexer::edited(text, edits)
}

/// Makes each `long` a `long long`: as a type, in a number, in a format and in a limit's name.
pub fn widen_long(text: &str) -> String {
    let code = lexer::code_only(text, Syntax::Slashes);
    let words = lexer::words(&code);
    let word = |index: usize| words.get(index).map_or("", |&(_, word)| word);
    let mut insertions = Vec::new();
    for (index, &(at, this)) in words.iter().enumerate() {
        let (before, after) = (word(index.wrapping_sub(1)), word(index + 1));
        let is_wide = ["long", "double"]
            .iter()
            .any(|it| [before, after].contains(it));
        let is_integer =
            this.starts_with(|c: char| c.is_ascii_digit()) && before != "." && after != ".";
        match this {
            "long" if !is_wide => insertions.push((at, "long ")),
            "labs" => insertions.push((at, "l")),
            "LONG_MAX" | "LONG_MIN" => insertions.push((at, "L")),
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
        let is_long = matches!(format.as_bytes(), [b'l', b'd' | b'i' | b'u' | b'x', ..]);
        if code.as_bytes()[at] == b' ' && is_long {
            insertions.push((text.len() - format.len(), "l"));
        }
    }
    let edits = insertions.into_iter().map(|(at, more)| (at..at, more));
    lexer::edited(text, edits.collect())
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
fn positions_are_widened_and_iterators_are_not() {
    let same = r#"size_t n = find(a, b, c) - a; m.find(n)->second = "s.find(c)";"#;
    assert_eq!(widen_positions(same), same);
    assert_eq!(
        widen_positions("std::string::size_type at = p->find(f(c)); if (at == s.npos) {}"),
        "kolo_size at = p->find(f(c))->*kolo_widened; if (at == s.npos->*kolo_widened) {}"
    );
}
