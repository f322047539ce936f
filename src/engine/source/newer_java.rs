//! Tells whether javac refused a source only because it is written for a later Java.

use regex_lite::Regex;

use super::Source;
use super::language::Language;
use super::lexer::{self, Syntax};
use crate::engine::note::Note;

pub struct Feature {
    pub name: String,
    /// The first Java that has it.
    pub release: u32,
    pub line: usize,
}

/// Methods that were added after Java 17: the types that javac names when it misses one, and their names.
#[rustfmt::skip]
const METHODS: [(&str, &str, u32); 10] = [
    ("List|ArrayList|Vector|Stack|LinkedHashSet|(Tree|Sorted|Navigable)Set", "(get|add|remove)(First|Last)", 21),
    (r"\w*List|Vector|Stack|\w*Deque|(LinkedHash|Tree|Sorted|Navigable)(Set|Map)", "reversed", 21),
    ("(LinkedHash|Sorted)Map", r"(first|last|pollFirst|pollLast)Entry|put(First|Last)|sequenced\w+", 21),
    ("StringBu(ilder|ffer)", "repeat", 21),
    ("String", "splitWithDelimiters", 21),
    ("(Strict)?Math", "clamp", 21),
    ("(Strict)?Math", "ceil(Div|Mod|DivExact)|divideExact|floorDivExact", 18),
    ("(Linked)?Hash(Map|Set)", "new(Linked)?Hash(Map|Set)", 19),
    ("(Buffered|InputStream)?Reader", "readAll(Lines|AsString)", 25),
    ("Stream", "gather", 24),
];

/// Each needs both a form in the code and an error in javac's words.
#[rustfmt::skip]
const FORMS: [(&str, &str, &str, u32); 8] = [
    (r"\bswitch\b", "switch.*preview feature", "patterns in switch", 21),
    (r"\b(instanceof|case)\s+[A-Z][\w.]*\s*\(", "expected", "record patterns", 21),
    (r"\b_\b", "'_' (is a keyword|used as an identifier)|unnamed variables", "_ as a name", 22),
    (r"\bimport\s+module\s+\w", "expected", "import module", 25),
    (r"\bIO\s*\.\s*(print|println|readln)\b", r"symbol: +variable IO\b", "IO", 25),
    (r"\b(super|this)\s*\(", "must be first statement in constructor", "statements before super()", 25),
    (r"\bSequenced(Collection|Set|Map)\b", "symbol: +class Sequenced", "SequencedCollection", 21),
    (r"\bindexOf\b", r"no suitable method found for indexOf\((char|int|String),int,int\)", "indexOf in a range", 21),
];

/// `said` is all that javac printed as it failed. The likeliest cause is first.
pub fn features(source: &Source, said: &str) -> Vec<Feature> {
    if source.language != Language::Java {
        return Vec::new();
    }
    let compact = source.notes.iter().filter_map(|note| match *note {
        Note::CompactJava { line } => Some(("main outside a class".into(), 25, line)),
        _ => None,
    });
    let code = lexer::code_only(&source.text, Syntax::Slashes);
    let file = format!("{}:", source.name);
    let errors = said.split(&file).filter_map(|error| {
        let (line, error) = error.split_once(": error: ")?;
        let (name, release) = method_in(error).or_else(|| form_in(error, &code))?;
        Some((name, release, line.parse().ok()?))
    });
    let feature = |(name, release, line)| Feature {
        name,
        release,
        line,
    };
    compact.chain(errors).map(feature).collect()
}

fn method_in(error: &str) -> Option<(String, u32)> {
    let missing = regex(r"symbol: +method (\w+).*\s+location: .*?(?:type|class|interface) (\w+)");
    let (_, [name, owner]) = missing.captures(error)?.extract();
    let is = |pattern, text| regex(&format!("^({pattern})$")).is_match(text);
    let mut rows = METHODS.iter();
    let (.., release) = rows.find(|&&(owners, names, _)| is(owners, owner) && is(names, name))?;
    Some((format!("{owner}.{name}"), *release))
}

fn form_in(error: &str, code: &str) -> Option<(String, u32)> {
    let mut rows = FORMS.iter();
    let row =
        rows.find(|(form, words, ..)| regex(words).is_match(error) && regex(form).is_match(code));
    row.map(|&(.., name, release)| (name.into(), release))
}

fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

#[test]
fn a_newer_feature_is_told_from_a_mistake() {
    let found = |code: &str, error: &str| {
        let source = Source::new("", &format!("class Main {{ {code} }}"), Language::Java);
        let features = features(&source, &format!("Main.java:9: error: {error}\n1 error\n"));
        let told = |one: &Feature| format!("{} {} {}", one.line, one.name, one.release);
        features.first().map(told).unwrap_or_default()
    };
    let missing = |method, owner| {
        let error = format!("symbol:   method {method}()\n  location: variable a of type {owner}");
        found("", &error)
    };
    assert_eq!(missing("getFirst", "List<String>"), "9 List.getFirst 21");
    assert_eq!(missing("getFirst", "String"), "");
    assert_eq!(missing("getFrist", "List<String>"), "");
    let preview = "patterns in switch statements are a preview feature";
    assert_eq!(found("switch (a) {}", preview), "9 patterns in switch 21");
    assert_eq!(
        found("a instanceof P(int x)", "')' expected"),
        "9 record patterns 21"
    );
    assert_eq!(found("/* a instanceof P( */", "')' expected"), "");
    for (form, words, ..) in FORMS {
        _ = (regex(form), regex(words));
    }
}
