//! Finds what javac and java must be told about a file: its public class and its main class.

use std::ops::Range;

use super::Source;
use super::lexer::{self, Syntax, is_in_word, words};
use crate::engine::note::Note;

#[derive(Debug, Default, PartialEq)]
struct Classes {
    /// The package's name, and where its whole statement stands.
    package: Option<(String, Range<usize>)>,
    public_class: Option<String>,
    /// The binary name, such as `Outer$Inner`, of each class that has a `main`.
    main_classes: Vec<String>,
    /// Where a `main` stands outside any class, as in a compact source file.
    bare_main: Option<usize>,
}

pub fn adapt(source: &mut Source, had_mark: bool) {
    let code = lexer::code_only(&source.text, Syntax::Slashes);
    let found = classes(&code);
    let (main_classes, bare_main) = (found.main_classes, found.bare_main);
    if let Some(at) = bare_main {
        let line = code[..at].matches('\n').count() + 1;
        source.notes.push(Note::CompactJava { line });
    }
    // A compact file is one class, named after the file, with all the others inside it.
    let public_class = found.public_class.filter(|_| bare_main.is_none());

    // A helper class may have a `main` of its own, for trying it out.
    let preferred = [public_class.as_deref(), Some("Main")];
    let mut preferred = preferred.into_iter().flatten();
    let class = preferred
        .find(|&name| main_classes.iter().any(|class| class == name))
        .or(main_classes.first().map(String::as_str))
        .or(public_class.as_deref())
        .filter(|_| bare_main.is_none())
        .unwrap_or("Main");
    if class != "Main" {
        source.notes.push(Note::JavaClass(class.to_owned()));
    }
    source.name = format!("{}.java", public_class.as_deref().unwrap_or("Main"));
    source.class = class.to_owned();

    if let Some((name, statement)) = found.package {
        source.notes.push(Note::JavaPackage);
        if code[statement.end..].contains(&format!("{name}."))
            && name.split('.').next() != Some("java")
        {
            source.class = format!("{name}.{class}");
        } else {
            // Unless the code refers to it, a package can only get in the way: `java.*` is banned.
            let blank = lexer::blank(&source.text[statement.clone()]);
            source.text.replace_range(statement, &blank);
        }
    }
    if had_mark {
        source.notes.push(Note::JavaMark);
    }
}

fn classes(code: &str) -> Classes {
    let words = words(code);
    let word = |index: usize| words.get(index).map_or("", |&(_, word)| word);
    let is_balanced = code.matches('{').count() == code.matches('}').count();
    let mut classes = Classes::default();
    // For each open brace, the class that it opens, if any.
    let mut open: Vec<Option<&str>> = Vec::new();
    let (mut declared, mut public) = (None, false);
    for (index, &(at, this)) in words.iter().enumerate() {
        let next = word(index + 1);
        match this {
            "package" if index == 0 => {
                classes.package = code[at..].find(';').map(|length| {
                    let name = code[at + this.len()..at + length].split_whitespace();
                    (name.collect(), at..at + length + 1)
                });
            }
            "public" => public = true,
            "class" | "interface" | "enum" | "record"
                if next.starts_with(is_in_word) && word(index.wrapping_sub(1)) != "." =>
            {
                declared = Some(next);
                if public && open.is_empty() {
                    classes.public_class.get_or_insert(next.to_owned());
                }
            }
            "void" if next == "main" && word(index + 2) == "(" => {
                // After a brace too many, `main` is outside its class by mistake.
                if open.is_empty() && is_balanced {
                    classes.bare_main = Some(at);
                }
                let path: Option<Vec<&str>> = open.iter().take(8).copied().collect();
                let path = path.filter(|path| !path.is_empty());
                classes.main_classes.extend(path.map(|path| path.join("$")));
            }
            "{" => open.push(declared.take()),
            "}" => (_, public) = (open.pop(), false),
            ";" => (declared, public) = (None, false),
            _ => {}
        }
    }
    classes
}

#[cfg(test)]
mod tests {
    use super::Source;
    use crate::engine::source::language::Language;

    const MAIN: &str = "public static void main(String[] a) {}";

    fn adapted(text: &str) -> Source {
        Source::new("", &text.replace("MAIN", MAIN), Language::Java)
    }

    #[test]
    fn finds_the_file_name_and_the_main_class() {
        for (text, name, class) in [
            ("public class Main { MAIN }", "Main.java", "Main"),
            ("class Cell {} class Solve { MAIN }", "Main.java", "Solve"),
            (
                "public final class 행운의_바퀴{MAIN}",
                "행운의_바퀴.java",
                "행운의_바퀴",
            ),
            (
                "// public class A {\n/* class B { MAIN } */ public class C { MAIN }",
                "C.java",
                "C",
            ),
            (
                "class A { String s = \"} class X {\"; char c = '}'; MAIN }",
                "Main.java",
                "A",
            ),
            ("class Test { MAIN } public class B { MAIN }", "B.java", "B"),
            (
                "class Test { MAIN } class Main { MAIN }",
                "Main.java",
                "Main",
            ),
            (
                "public class Cell { public class In {} } class B { MAIN }",
                "Cell.java",
                "B",
            ),
            (
                "class A { public int x; } class B { static class In { MAIN } }",
                "Main.java",
                "B$In",
            ),
            (
                "class A { record P(int x) {} void f() { if (A.class instanceof X) {} } MAIN }",
                "Main.java",
                "A",
            ),
            ("public class B extends Base {}", "B.java", "B"),
            (
                "package javastudy; import javastudy.C.In; class C { MAIN }",
                "Main.java",
                "javastudy.C",
            ),
            ("void main() {}", "Main.java", "Main"),
            (
                "public class A { MAIN } void main() {}",
                "Main.java",
                "Main",
            ),
            (
                "package a.b; import a.b.C.In; public class C { MAIN }",
                "C.java",
                "a.b.C",
            ),
            (
                "package java.util; import java.util.List; class C { MAIN }",
                "Main.java",
                "C",
            ),
        ] {
            let source = adapted(text);
            assert_eq!((&*source.name, &*source.class), (name, class), "{text}");
        }
    }

    #[test]
    fn a_compact_file_is_told_from_a_brace_too_many() {
        let compact = super::Note::CompactJava { line: 2 };
        assert_eq!(adapted("int n;\nvoid main() {}").notes, [compact]);
        assert_eq!(adapted("class Main { void f() {}} MAIN }").notes, []);
    }
}
