//! The common errors, told from the words of a runtime, a sanitizer or a compiler.

macro_rules! common_errors {
    ($($name:ident: $($phrase:literal),+;)*) => {
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub enum CommonError { $($name),* }

        const PHRASES: &[(CommonError, &[&str])] = &[$((CommonError::$name, &[$($phrase),+])),*];
    };
}

// The first row that fits counts. A row fits if any of its phrases is there, in lower case; a
// phrase with `*` needs each of its parts.
common_errors! {
    PastTheInput: "eoferror";
    WrongCount: "values to unpack";
    NotANumber: "invalid literal for int", "numberformatexception", "inputmismatchexception";
    FractionAsIndex: "indices must be integers*not float", "'float' object cannot be interpreted",
        "slice indices must be";
    TextIsFixed: "'str' object does not support item";
    JoinsNonText: "sequence item*expected str";
    Null: "nonetype", "nullpointerexception", "null pointer", "cannot read properties of";
    TextAsNumber: "unsupported operand*'str'", "'str' object cannot be interpreted",
        "indices must be integers*not str", "not supported between*'str'*'int'",
        "not all arguments converted", "can only concatenate str (not \"int\")",
        "multiply sequence by non-int of type 'str'";
    NoSuchKey: "keyerror";
    LocalBeforeValue: "unboundlocalerror";
    NoSuchMethod: "attributeerror", "cannot find symbol*location: variable";
    UnknownName: "nameerror", "cannot find symbol", "undeclared", "was not declared in this scope",
        "referenceerror*is not defined";
    NoSuchModule: "modulenotfounderror";
    NoSuchFile: "filenotfounde";
    DivisionByZero: "by zero", "zerodivisionerror";
    TooDeep: "recursionerror", "stackoverflowerror", "stack-overflow", "maximum call stack";
    EmptyContainer: "from an empty", "from empty", "called on an empty", "empty()' failed",
        "emptystackexception";
    ChangedWhileLooping: "concurrentmodification", "mutated during iteration",
        "changed size during iteration";
    Overflow: "signed integer overflow";
    Freed: "use-after-free", "double-free";
    BadAddress: "segv";
    NoReturn: "without returning a value", "missing return statement";
    Semicolon: "expected ';'", "';' expected", "expected ',' or ';'";
    Colon: "expected ':'";
    Brackets: "never closed", "unmatched", "does not match opening", "expected '}'", "expected ')'",
        "')' expected", "end of file while parsing", "at end of input", "extraneous closing brace";
    Indentation: "indentationerror", "taberror";
    AssignsInTest: "maybe you meant '=='";
    Quotes: "unterminated string", "missing terminating", "unclosed string", "unclosed character";
    StrayCharacter: "stray '", "invalid character", "illegal character", "extended character";
    Types: "incompatible types", "incomparable types", "bad operand type", "invalid conversion",
        "cannot convert", "invalid operands", "between pointer and integer";
    DeclaredTwice: "already defined", "redeclaration of", "redefinition of",
        "conflicting declaration";
    Throws: "unreported exception";
    NotStatic: "from a static context";
    MayHaveNoValue: "might not have been initialized";
}

impl CommonError {
    /// `said` is the one line that gives the error.
    pub fn of(said: &str) -> Option<Self> {
        let said = said.to_lowercase().replace(['‘', '’'], "'");
        let is_there = |phrase: &&str| phrase.split('*').all(|part| said.contains(part));
        let row = PHRASES.iter().find(|row| row.1.iter().any(is_there));
        row.map(|&(fault, _)| fault)
    }

    /// Java throws one exception both for reading past the input and for an empty container. The calls that `stderr`
    /// lists tell them apart.
    pub fn of_run(cause: &str, stderr: &str) -> Option<Self> {
        match cause.contains("NoSuchElementException") {
            true if stderr.contains("Scanner") => Some(Self::PastTheInput),
            true if stderr.contains("StringTokenizer") => Some(Self::WrongCount),
            true => Some(Self::EmptyContainer),
            false => Self::of(cause),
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
}
