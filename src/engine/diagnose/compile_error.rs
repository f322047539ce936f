//! Finds the first error in all that a compiler said.

use super::stderr::line_in;
use crate::engine::note::common_errors::CommonError;
use crate::engine::run::host::Refusal;
use crate::engine::source::Source;

/// The bytes kept, from the first error on.
const KEPT: usize = 10 << 10;
const CUT: &str = "\n[...]\n";

#[derive(Clone, Debug)]
pub struct CompileError {
    /// What the compiler said starts at its first error, and names the user's file.
    pub refusal: Refusal,
    /// The line of that error.
    pub line: Option<usize>,
    pub fault: Option<CommonError>,
}

impl CompileError {
    pub fn new(refusal: Refusal, source: &Source) -> Self {
        let Refusal::Said(said) = &refusal else {
            return Self {
                refusal,
                line: None,
                fault: None,
            };
        };
        let lines: Vec<&str> = said.split_inclusive('\n').collect();
        let error = lines.iter().position(|line| is_error(line)).unwrap_or(0);
        let before = lines[..error].iter().rev();
        let (context, after) = (before.take_while(|line| is_context(line)), &lines[error..]);
        // An error inside a template names the user's line before itself, and rustc names it just after.
        let mut near = (after.iter().take(1).chain(context)).chain(after.iter().take(4));
        let line = near.find_map(|text| line_in(text, &source.name));

        // Python gives its error last, after the line that it quotes.
        let python = after
            .iter()
            .find(|text| !text.starts_with(' ') && text.contains("Error: "));
        // javac says on a later line where it has looked for a name.
        let place = (after.iter().take(5)).find(|text| text.starts_with("  location: "));
        let fault = (python.or(after.first()))
            .and_then(|text| CommonError::of(&[text, *place.unwrap_or(&"")].concat()));
        let mut said = after.concat();
        if said.len() > KEPT {
            said.truncate(said.floor_char_boundary(KEPT - CUT.len()));
            said += CUT;
        }
        Self {
            refusal: Refusal::Said(said.replace(&source.name, &source.users_name)),
            line,
            fault,
        }
    }
}

/// Python, Node and Go print no warnings here, so their first line needs no mark.
fn is_error(line: &str) -> bool {
    // An indented line quotes the source.
    let marks = [
        ": error:",
        ": fatal error:",
        ": undefined reference to",
        "error[",
        "Undefined symbols",
    ];
    !line.starts_with(' ')
        && (line.starts_with("error:") || marks.iter().any(|mark| line.contains(mark)))
}

fn is_context(line: &str) -> bool {
    let phrases = ["required from", "In instantiation of", "included from"];
    phrases.iter().any(|phrase| line.contains(phrase))
}

#[cfg(test)]
fn error_of(said: &str) -> (CompileError, String) {
    let source = Source::new("mine.c", "", crate::engine::source::language::Language::C);
    let error = CompileError::new(Refusal::Said(said.into()), &source);
    let Refusal::Said(kept) = error.refusal.clone() else {
        panic!("it was said");
    };
    (error, kept)
}

#[test]
fn warnings_are_dropped_and_the_line_is_found_wherever_it_stands() {
    for (said, start) in [
        (
            "solution.c:1:1: warning: x\n    1 | a: error:\nsolution.c:2:3: error: y\n",
            "mine.c:2:3: error",
        ),
        (
            "solution.c:1:1: warning: x\nsolution.c:2:9:   required from here\nv.h:7:1: error: y\n",
            "v.h:7",
        ),
        (
            "warning: x\n --> solution.c:1:1\n\nerror[E0425]: y\n --> solution.c:2:1\n",
            "error[E0425]",
        ),
        ("Sorry: IndentationError: y (solution.c, line 2)", "Sorry"),
    ] {
        let (error, kept) = error_of(said);
        assert!(
            error.line == Some(2) && kept.starts_with(start),
            "{error:?}"
        );
    }
}

#[test]
fn javac_tells_a_missing_method_from_an_unknown_name() {
    let said = "Main.java:5: error: cannot find symbol\n  x\n  ^\n  symbol:   x\n  location: ";
    let fault = |place| error_of(&format!("{said}{place}\n")).0.fault;
    let of_variable = fault("variable wheel of type char[]");
    assert_eq!(of_variable, Some(CommonError::NoSuchMethod));
    assert_eq!(fault("class Main"), Some(CommonError::UnknownName));
}

#[test]
fn long_output_is_cut_between_characters_and_says_so() {
    let (_, kept) = error_of(&format!("error: {}", "가".repeat(KEPT)));
    assert!(kept.ends_with("가\n[...]\n") && (KEPT - 3..=KEPT).contains(&kept.len()));
}
