//! A corpus program, and the truth that its `~` comments state. CONTRIBUTING.md has their form.

use std::collections::BTreeSet;

use kolo::engine::diagnose::Mistake;
use kolo::engine::source::Source;
use kolo::engine::source::language::Language;
use strum::EnumString;

/// What a mistake can be in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Part {
    Reading,
    Sizing,
    Turning,
    Storing,
    Clash,
    Duplicate,
    Printing,
    Unset,
}

/// A way in which a report falls short.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Miss {
    /// It says something false.
    False,
    /// Its first finding shows no line to change.
    Line,
}

#[derive(Clone)]
pub struct Fixture {
    /// Such as `wrong/goto.c`. It is also the name of its test.
    pub path: String,
    pub language: Language,
    /// Without its labels, so that they cannot sway the report.
    pub text: String,
    /// Empty if the program is right.
    pub mistakes: BTreeSet<Part>,
    /// The lines to change.
    pub lines: BTreeSet<usize>,
    /// Of the mistakes that blame no part, those that are true of the program.
    pub shows: BTreeSet<Mistake>,
    pub false_parts: BTreeSet<Part>,
    pub false_words: Vec<String>,
    /// Whether what it prints can depend on memory or the clock, and so on the machine.
    pub varies: bool,
    pub known: BTreeSet<Miss>,
}

impl Fixture {
    pub fn parse(path: &str, labelled: &str) -> Self {
        let mut fixture = Self {
            path: path.to_owned(),
            language: Language::of_file(path.as_ref()).expect(path),
            text: String::new(),
            mistakes: BTreeSet::new(),
            lines: BTreeSet::new(),
            shows: BTreeSet::new(),
            false_parts: BTreeSet::new(),
            false_words: Vec::new(),
            varies: false,
            known: BTreeSet::new(),
        };
        let (mut is_right, mut marked) = (false, BTreeSet::new());
        for (number, line) in (1..).zip(labelled.lines()) {
            let (code, label) = line.split_once(fixture.mark()).unwrap_or((line, ""));
            let (key, words) = label.split_once(':').unwrap_or((label, ""));
            if label.is_empty() || !code.is_empty() {
                fixture.text += &format!("{}\n", code.trim_end());
                fixture.lines.extend((!label.is_empty()).then_some(number));
                marked.extend(fixture.labels::<Part>(label));
                continue;
            }
            match key.trim() {
                "right" => is_right = true,
                "varies" => fixture.varies = true,
                "known" => fixture.known = fixture.labels(words),
                "shows" => fixture.shows = fixture.labels(words),
                "false" => {
                    let (parts, quoted) = words.split_once('"').unwrap_or((words, ""));
                    fixture.false_parts = fixture.labels(parts);
                    let quoted = quoted.split('"').step_by(2).filter(|one| !one.is_empty());
                    fixture.false_words = quoted.map(String::from).collect();
                }
                part => fixture.mistakes.extend(fixture.labels::<Part>(part)),
            }
        }
        assert!(
            is_right == fixture.mistakes.is_empty()
                && is_right == marked.is_empty()
                && fixture.false_parts.is_disjoint(&fixture.mistakes),
            "{}: it is right, or has mistakes with marked lines, which `false` does not list",
            fixture.path
        );
        fixture
    }

    fn mark(&self) -> &'static str {
        match self.language {
            Language::Python => "#~",
            _ => "//~",
        }
    }

    fn labels<T: std::str::FromStr + Ord>(&self, words: &str) -> BTreeSet<T> {
        let unknown = |word| panic!("{}: `{word}` is no label", self.path);
        let parse = |word| str::parse(word).unwrap_or_else(|_| unknown(word));
        words.split_whitespace().map(parse).collect()
    }

    pub fn source(&self) -> Source {
        self.source_with(&self.text)
    }

    pub fn source_with(&self, text: &str) -> Source {
        Source::new(self.name(), text, self.language)
    }

    pub fn name(&self) -> &str {
        self.path.rsplit('/').next().unwrap()
    }

    pub fn is_right(&self) -> bool {
        self.mistakes.is_empty()
    }

    /// Where its runs are committed, if they vary. Replayed, they give one report on every machine.
    pub fn recording(&self) -> Option<String> {
        (self.varies).then(|| format!("recordings/{}.json.gz", self.name()))
    }
}
