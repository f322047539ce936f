//! The common errors, told from the words of a runtime, a sanitizer or a compiler.

use strum::VariantArray;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum CommonError {
    PastTheInput,
    WrongCount,
    NotANumber,
    TextAsNumber,
    FractionAsIndex,
    TextIsFixed,
    JoinsNonText,
    Null,
    NoSuchKey,
    UnknownName,
    LocalBeforeValue,
    NoSuchMethod,
    NoSuchModule,
    NoSuchFile,
    DivisionByZero,
    TooDeep,
    EmptyContainer,
    ChangedWhileLooping,
    Overflow,
    Freed,
    BadAddress,
    NoReturn,
    Semicolon,
    Brackets,
    Colon,
    Indentation,
    AssignsInTest,
    Quotes,
    StrayCharacter,
    Types,
    DeclaredTwice,
    Throws,
    NotStatic,
    MayHaveNoValue,
}

/// The first row that fits counts. A row fits if any of its phrases is there, in lower case; a
/// phrase with `*` needs each of its parts.
const PHRASES: [(CommonError, &[&str]); 34] = [
    (CommonError::PastTheInput, &["eoferror"]),
    (CommonError::WrongCount, &["values to unpack"]),
    (
        CommonError::NotANumber,
        &[
            "invalid literal for int",
            "numberformatexception",
            "inputmismatchexception",
        ],
    ),
    (
        CommonError::FractionAsIndex,
        &[
            "indices must be integers*not float",
            "'float' object cannot be interpreted",
            "slice indices must be",
        ],
    ),
    (
        CommonError::TextIsFixed,
        &["'str' object does not support item"],
    ),
    (CommonError::JoinsNonText, &["sequence item*expected str"]),
    (
        CommonError::Null,
        &[
            "nonetype",
            "nullpointerexception",
            "null pointer",
            "cannot read properties of",
        ],
    ),
    (
        CommonError::TextAsNumber,
        &[
            "unsupported operand*'str'",
            "'str' object cannot be interpreted",
            "indices must be integers*not str",
            "not supported between*'str'*'int'",
            "not all arguments converted",
            "can only concatenate str (not \"int\")",
            "multiply sequence by non-int of type 'str'",
        ],
    ),
    (CommonError::NoSuchKey, &["keyerror"]),
    (CommonError::LocalBeforeValue, &["unboundlocalerror"]),
    (
        CommonError::NoSuchMethod,
        &["attributeerror", "cannot find symbol*location: variable"],
    ),
    (
        CommonError::UnknownName,
        &[
            "nameerror",
            "cannot find symbol",
            "undeclared",
            "was not declared in this scope",
            "referenceerror*is not defined",
        ],
    ),
    (CommonError::NoSuchModule, &["modulenotfounderror"]),
    (CommonError::NoSuchFile, &["filenotfounde"]),
    (
        CommonError::DivisionByZero,
        &["by zero", "zerodivisionerror"],
    ),
    (
        CommonError::TooDeep,
        &[
            "recursionerror",
            "stackoverflowerror",
            "stack-overflow",
            "maximum call stack",
        ],
    ),
    (
        CommonError::EmptyContainer,
        &[
            "from an empty",
            "from empty",
            "called on an empty",
            "empty()' failed",
            "emptystackexception",
        ],
    ),
    (
        CommonError::ChangedWhileLooping,
        &[
            "concurrentmodification",
            "mutated during iteration",
            "changed size during iteration",
        ],
    ),
    (CommonError::Overflow, &["signed integer overflow"]),
    (CommonError::Freed, &["use-after-free", "double-free"]),
    (CommonError::BadAddress, &["segv"]),
    (
        CommonError::NoReturn,
        &["without returning a value", "missing return statement"],
    ),
    (
        CommonError::Semicolon,
        &["expected ';'", "';' expected", "expected ',' or ';'"],
    ),
    (CommonError::Colon, &["expected ':'"]),
    (
        CommonError::Brackets,
        &[
            "never closed",
            "unmatched",
            "does not match opening",
            "expected '}'",
            "expected ')'",
            "')' expected",
            "end of file while parsing",
            "at end of input",
            "extraneous closing brace",
        ],
    ),
    (CommonError::Indentation, &["indentationerror", "taberror"]),
    (CommonError::AssignsInTest, &["maybe you meant '=='"]),
    (
        CommonError::Quotes,
        &[
            "unterminated string",
            "missing terminating",
            "unclosed string",
            "unclosed character",
        ],
    ),
    (
        CommonError::StrayCharacter,
        &[
            "stray '",
            "invalid character",
            "illegal character",
            "extended character",
        ],
    ),
    (
        CommonError::Types,
        &[
            "incompatible types",
            "incomparable types",
            "bad operand type",
            "invalid conversion",
            "cannot convert",
            "invalid operands",
            "between pointer and integer",
        ],
    ),
    (
        CommonError::DeclaredTwice,
        &[
            "already defined",
            "redeclaration of",
            "redefinition of",
            "conflicting declaration",
        ],
    ),
    (CommonError::Throws, &["unreported exception"]),
    (CommonError::NotStatic, &["from a static context"]),
    (
        CommonError::MayHaveNoValue,
        &["might not have been initialized"],
    ),
];

impl CommonError {
    /// `said` is the one line that gives the error.
    pub fn of(said: &str) -> Option<Self> {
        let said = said.to_lowercase().replace(['‘', '’'], "'");
        let is_there = |phrase: &&str| phrase.split('*').all(|part| said.contains(part));
        let row = PHRASES
            .iter()
            .find(|(_, phrases)| phrases.iter().any(is_there));
        row.map(|&(fault, _)| fault)
    }

    /// Java throws one exception both for reading past the input and for an empty container. The calls that `stderr`
    /// lists tell them apart.
    pub fn of_run(cause: &str, stderr: &str) -> Option<Self> {
        let is_reading = ["Scanner", "StringTokenizer"]
            .iter()
            .any(|name| stderr.contains(name));
        match (cause.contains("NoSuchElementException"), is_reading) {
            (true, true) if stderr.contains("Scanner") => Some(Self::PastTheInput),
            (true, true) => Some(Self::WrongCount),
            (true, false) => Some(Self::EmptyContainer),
            _ => Self::of(cause),
        }
    }
}

#[test]
fn each_tool_is_understood_in_its_own_words() {
    use CommonError::*;
    for (said, fault) in [
        ("EOFError: EOF when reading a line", Some(PastTheInput)),
        (
            "TypeError: unsupported operand type(s) for -: 'int' and 'str'",
            Some(TextAsNumber),
        ),
        (
            "TypeError: unsupported operand type(s) for +: 'NoneType' and 'str'",
            Some(Null),
        ),
        (
            "TypeError: list indices must be integers or slices, not float",
            Some(FractionAsIndex),
        ),
        ("TypeError: f() takes 0 positional arguments", None),
        (
            "java.lang.ArithmeticException: / by zero",
            Some(DivisionByZero),
        ),
        (
            "a.c:3:9: error: expected ‘;’ before ‘}’ token",
            Some(Semicolon),
        ),
        (
            "Main.java:9: error: reached end of file while parsing",
            Some(Brackets),
        ),
        ("SyntaxError: expected ':'", Some(Colon)),
    ] {
        assert_eq!(CommonError::of(said), fault, "{said}");
    }
    let listed: Vec<CommonError> = PHRASES.iter().map(|&(fault, _)| fault).collect();
    assert!(
        CommonError::VARIANTS
            .iter()
            .all(|fault| listed.contains(fault))
    );
}
