//! A corpus program, and the truth that its `~` comments state. CONTRIBUTING.md has their form.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use kolo::engine::source::Source;
use kolo::engine::source::language::Language;
use strum::{EnumString, IntoStaticStr};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Miss {
    /// It says something false.
    False,
    /// Its first line is not one to change.
    First,
    /// Nor is any of its first three.
    Three,
    /// Nor does it blame a part that has a mistake.
    Nothing,
}

#[derive(Clone)]
pub struct Program {
    pub path: PathBuf,
    pub name: String,
    pub language: Language,
    /// Without its labels, so that they cannot sway the report.
    pub text: String,
    /// None if it is right.
    pub mistakes: BTreeSet<Part>,
    /// Those that may be named first.
    pub lines: BTreeSet<usize>,
    pub false_parts: BTreeSet<Part>,
    pub false_words: Vec<String>,
    /// Whether what it prints can depend on memory or the clock, and so on the machine.
    pub varies: bool,
    pub known: BTreeSet<Miss>,
}

impl Program {
    pub fn read(path: &Path) -> Self {
        let name = path.file_name().unwrap().to_str().unwrap().to_owned();
        let mut program = Self {
            path: path.to_owned(),
            language: Language::of_file(path).expect(&name),
            name,
            text: String::new(),
            mistakes: BTreeSet::new(),
            lines: BTreeSet::new(),
            false_parts: BTreeSet::new(),
            false_words: Vec::new(),
            varies: false,
            known: BTreeSet::new(),
        };
        let (mut is_right, mut marked) = (false, BTreeSet::new());
        for (number, line) in (1..).zip(fs::read_to_string(path).unwrap().lines()) {
            let (code, label) = line.split_once(program.mark()).unwrap_or((line, ""));
            let (key, words) = label.split_once(':').unwrap_or((label, ""));
            if label.is_empty() || !code.is_empty() {
                program.text += &format!("{}\n", code.trim_end());
                program.lines.extend((!label.is_empty()).then_some(number));
                marked.extend(program.parse::<Part>(label));
                continue;
            }
            match key.trim() {
                "right" => is_right = true,
                "varies" => program.varies = true,
                "known" => program.known = program.parse(words),
                "false" => {
                    let (parts, quoted) = words.split_once('"').unwrap_or((words, ""));
                    program.false_parts = program.parse(parts);
                    let quoted = quoted.split('"').step_by(2).filter(|one| !one.is_empty());
                    program.false_words = quoted.map(String::from).collect();
                }
                part => program.mistakes.extend(program.parse::<Part>(part)),
            }
        }
        assert!(
            is_right == program.mistakes.is_empty()
                && is_right == marked.is_empty()
                && program.false_parts.is_disjoint(&program.mistakes),
            "{}: it is right, or has mistakes with marked lines, which `false` does not list",
            program.name
        );
        program
    }

    fn mark(&self) -> &'static str {
        match self.language {
            Language::Python => "#~",
            _ => "//~",
        }
    }

    fn parse<T: std::str::FromStr + Ord>(&self, words: &str) -> BTreeSet<T> {
        let unknown = |word| panic!("{}: `{word}` is no label", self.name);
        let parse = |word| str::parse(word).unwrap_or_else(|_| unknown(word));
        words.split_whitespace().map(parse).collect()
    }

    pub fn source(&self) -> Source {
        Source::new(&self.name, &self.text, self.language)
    }

    /// Rewrites the file's `known` label.
    pub fn write_known(&self, misses: &BTreeSet<Miss>) {
        let (text, label) = (
            fs::read_to_string(&self.path).unwrap(),
            format!("{} known:", self.mark()),
        );
        let others = text.lines().filter(|line| !line.starts_with(&label));
        let mut text: String = others.map(|line| format!("{line}\n")).collect();
        if !misses.is_empty() {
            text += &format!("{label} {}\n", words(misses));
        }
        fs::write(&self.path, text).unwrap();
    }
}

pub fn words<'a>(misses: impl IntoIterator<Item = &'a Miss>) -> String {
    let words: Vec<&str> = misses.into_iter().map(Into::into).collect();
    words.join(" ")
}
