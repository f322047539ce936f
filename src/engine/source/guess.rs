//! Tells the language of code that has no file name.

use super::lexer::{self, Syntax};
use super::markdown;
use crate::engine::source::language::Language;

/// Phrases that one language has and the others hardly do, with one space between words.
fn signs(language: Language) -> &'static [&'static str] {
    match language {
        Language::C => &[
            "# include",
            "scanf (",
            "scanf_s (",
            "int main (",
            "putchar (",
        ],
        Language::Cpp => &[
            "using namespace",
            "cin > >",
            "cout < <",
            "iostream",
            "stdc + +",
            "using std",
            "template <",
            "nullptr",
        ],
        Language::Python => &[
            "input ( )",
            "def",
            "elif",
            "in range (",
            "import sys",
            "sys . stdin",
            "print (",
            "from collections",
            "map ( int",
            "open ( 0",
        ],
        Language::Java => &[
            "static void main",
            "System . out",
            "System . in",
            "import java",
            "String [ ]",
            "public class",
            "new Scanner",
            "Integer . parseInt",
            "import module",
            "IO . readln",
            "IO . println",
            "IO . print",
        ],
        Language::JavaScript => &[
            "require (",
            "console . log",
            "readFileSync",
            "process . stdin",
            "process . stdout",
            "function",
            "= = =",
            "! = =",
            "createInterface",
        ],
        Language::Rust => &["fn main (", "let mut", "use std", "println !", "unwrap ("],
        Language::Go => &["func main (", "fmt .", "package main", "bufio ."],
        Language::Kotlin => &[
            "fun main (",
            "readLine ( ) ! !",
            "readln (",
            "toInt (",
            "CharArray (",
        ],
    }
}

pub fn guess_language(text: &str) -> Option<Language> {
    let Some(fenced) = markdown::fenced(text.trim_start_matches('\u{feff}')) else {
        return by_signs(text);
    };
    // A blog's fence often names the editor's default, so the code counts for more.
    match (by_signs(&fenced.text), fenced.language) {
        (Some(Language::C), named @ Some(Language::Cpp)) | (None, named) => named,
        (guess, _) => guess,
    }
}

fn by_signs(text: &str) -> Option<Language> {
    // Python would read these comments as a division, and the rest of the line as its own code.
    let plain: String = text
        .split_inclusive('\n')
        .filter(|line| !line.trim_start().starts_with("//"))
        .flat_map(str::chars)
        .filter_map(super::plain)
        .collect();
    let count = |language| {
        let code = lexer::code_only(&plain, Syntax::of(language));
        let spaced = format!(" {} ", lexer::bare_words(&code).join(" "));
        let is_there = |sign: &&&str| spaced.contains(&format!(" {sign} "));
        signs(language).iter().filter(is_there).count()
    };
    let mut counts = Language::ALL.map(count);
    // Only C++ has a header with no extension.
    let is_bare = |line: &str| {
        line.trim_start().starts_with("#include") && line.contains('>') && !line.contains(".h")
    };
    counts[Language::Cpp as usize] += usize::from(text.lines().any(is_bare));
    // Whatever speaks for C speaks for C++ too.
    if counts[Language::Cpp as usize] > 0 {
        counts[Language::Cpp as usize] += counts[Language::C as usize];
    }
    // Only Kotlin starts so, whatever it borrows from Java's library.
    if text.contains("fun main") && counts[Language::Kotlin as usize] > 0 {
        return Some(Language::Kotlin);
    }
    let most = counts.iter().max().copied().filter(|&most| most > 0)?;
    let mut best = Language::ALL
        .into_iter()
        .filter(|&it| counts[it as usize] == most);
    best.next().filter(|_| best.next().is_none())
}

#[test]
fn a_tie_is_no_guess() {
    assert_eq!(guess_language("3 2\n1 A\n1 B"), None);
    assert_eq!(guess_language("print(1); console.log(1)"), None);
}

#[test]
fn code_counts_and_comments_and_fences_do_not() {
    for (text, language) in [
        (
            "# include <stdio.h> is C\nn = input()\nprint(n)",
            Language::Python,
        ),
        ("// print(input())\nint main() {}", Language::C),
        ("#include <queue>\nint main() { scanf(a); }", Language::Cpp),
        ("```\nn = input()\n```", Language::Python),
        ("```java\r\nn = input()\r\n```", Language::Python),
        ("```js\nn = 1\n```", Language::JavaScript),
        ("```c++\nint main() {}\n```", Language::Cpp),
        ("void main() { IO.print(IO.readln()); }", Language::Java),
        ("void main() { scanf(a); }", Language::C),
    ] {
        assert_eq!(guess_language(text), Some(language), "{text}");
    }
}
