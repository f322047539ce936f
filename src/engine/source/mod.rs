//! Turns a source file as it was saved into a copy that builds, with every line where it was.

mod c;
pub mod encoding;
mod go;
mod guess;
mod java;
mod javascript;
pub mod language;
pub(crate) mod lexer;
mod literals;
mod markdown;
pub mod newer_java;
mod notebook;
mod python;
mod widen;

use encoding_rs::{EUC_KR, UTF_8};
pub use guess::guess_language;

use crate::engine::note::Note;
use language::Language;
use lexer::{PieceKind, Syntax};

const INPUT_FILE: &str = "input.txt";
/// The size of the largest source that is judged.
pub const MAX_MIB: u64 = 1;

#[derive(Clone)]
pub struct Source {
    pub language: Language,
    pub text: String,
    /// How many bytes of a traced copy are the tracer's own, before the learner's code.
    pub preamble: usize,
    /// The copy's file name. It is not the user's, which may be `random.py` or hold any character.
    pub name: String,
    pub users_name: String,
    /// What the JVM starts.
    pub class: String,
    /// Stand-ins for headers that the compiler may lack: each one's path and text.
    pub headers: Vec<(String, &'static str)>,
    /// The stand-in header that must be included before the first line, if any.
    pub prelude: Option<&'static str>,
    /// Relative paths in the code that look like the input's file.
    pub input_files: Vec<String>,
    /// Whether runs have shown that it cannot do without those files.
    pub needs_files: bool,
    /// Whether the code seems to write to a file by its absolute path.
    pub writes_elsewhere: bool,
    /// The first file that it opens to write, and that line.
    pub output_file: Option<(String, usize)>,
    /// The names of the files beside the user's, where the host knows them.
    pub neighbours: Vec<String>,
    /// What an online judge would have minded.
    pub notes: Vec<Note>,
}

/// A file named as a Jupyter notebook is not one, or its code is not Python.
#[derive(Debug, PartialEq)]
pub struct BadNotebook;

impl Source {
    /// All that a report depends on.
    pub fn identity(&self) -> String {
        let needed: Vec<_> = self.named_neighbours().collect();
        format!("{} {:?} {needed:?} {}", self.name, self.notes, self.text)
    }

    /// A copy with no name of the student's, whose report can be shared with one who has the same code.
    pub fn nameless(&self) -> Self {
        Self {
            users_name: self.name.clone(),
            ..self.clone()
        }
    }

    /// From a file as it was saved. A notebook may hold another language than Python.
    pub fn read(users_name: &str, bytes: &[u8], language: Language) -> Result<Self, BadNotebook> {
        let (text, notes) = unpack(users_name, bytes, language)?;
        let written = notes.iter().find_map(|note| match note {
            Note::NotebookFile(file) => Language::of_file(file.as_ref()),
            _ => None,
        });
        let mut source = Self::new(users_name, &text, written.unwrap_or(language));
        source.notes.splice(..0, notes);
        Ok(source)
    }

    pub fn new(users_name: &str, text: &str, language: Language) -> Self {
        let syntax = Syntax::of(language);
        let had_mark = text.starts_with('\u{feff}');
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\x1a');
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (text, fence) = match markdown::fenced(&text) {
            Some(fenced) => (fenced.text, Some(Note::Fenced(fenced.lines))),
            None => (text, None),
        };
        let odd_space = first_odd_space(&text, syntax).map(|line| Note::OddSpaces { line });
        let mut source = Self {
            language,
            text: text.chars().filter_map(plain).collect(),
            name: format!("solution.{}", language.extensions()[0]),
            users_name: users_name.to_owned(),
            class: String::new(),
            headers: Vec::new(),
            prelude: None,
            input_files: Vec::new(),
            needs_files: false,
            writes_elsewhere: false,
            output_file: None,
            preamble: 0,
            neighbours: Vec::new(),
            notes: fence.into_iter().chain(odd_space).collect(),
        };
        literals::adapt(&mut source, syntax);
        match language {
            Language::C | Language::Cpp => c::adapt(&mut source),
            Language::Python => python::adapt(&mut source),
            Language::Java => java::adapt(&mut source, had_mark),
            Language::JavaScript => javascript::adapt(&mut source),
            Language::Go => go::adapt(&mut source),
            Language::Rust | Language::Kotlin => {}
        }
        source
    }

    /// The text of a line, counted from 1, without its indentation.
    pub fn line(&self, number: usize) -> Option<&str> {
        self.text.lines().nth(number.checked_sub(1)?).map(str::trim)
    }

    /// The relative paths at which a run finds its input, besides stdin. There are none unless the
    /// program needs them, or they are `on_trial`.
    pub fn supplied_files(&self, on_trial: bool) -> impl Iterator<Item = &str> {
        // A path may be put together from parts. Eclipse and IntelliJ keep the file in `src`.
        let usual = [INPUT_FILE, "src/input.txt"].into_iter();
        let all = usual.chain(self.input_files.iter().map(String::as_str));
        all.filter(move |_| self.needs_files || on_trial)
    }

    /// Whether the code, not a comment or a string, has this word.
    pub fn has_word(&self, wanted: &str) -> bool {
        let code = lexer::code_only(&self.text, Syntax::of(self.language));
        lexer::bare_words(&code).contains(&wanted)
    }

    /// The files beside it that it names, each with that name less its extension.
    pub fn named_neighbours(&self) -> impl Iterator<Item = (&String, &str)> {
        let stems = self.neighbours.iter().map(|file| (file, stem(file)));
        stems.filter(|(file, stem)| {
            let can_be_imported = stem.starts_with(|c: char| c.is_alphabetic() || c == '_');
            self.text.contains(*file) || can_be_imported && self.text.contains(stem)
        })
    }

    /// The headers in angle brackets that the code starts with, before anything but comments.
    pub fn first_headers(&self) -> Vec<String> {
        let code = lexer::code_only(&self.text, Syntax::of(self.language));
        let lines = code.lines().map(|line| line.split_whitespace().collect());
        let header = |line: String| Some(line.strip_prefix("#include<")?.strip_suffix('>')?.into());
        (lines.filter(|line: &String| !line.is_empty()))
            .map_while(header)
            .collect()
    }

    /// For a C or C++ compiler whose `long` and `size_t` have 32 bits, a text that means what this
    /// one does on a judge. `None` if that is this one.
    pub fn with_wide_types(&self) -> Option<String> {
        let (tracer, own) = self.text.split_at(self.preamble);
        let wide = match self.language {
            Language::C => widen::widen_long(own),
            Language::Cpp => widen::widen_long(&widen::widen_positions(own)),
            _ => return None,
        };
        (wide != own).then(|| tracer.to_owned() + &wide)
    }

    fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

/// The code in a file, and what stood in the way of reading it.
pub fn unpack(
    name: &str,
    bytes: &[u8],
    language: Language,
) -> Result<(String, Vec<Note>), BadNotebook> {
    let (text, encoding) = encoding::decode(bytes);
    let mut notes = Vec::new();
    if encoding != UTF_8 {
        let korean = (encoding == EUC_KR).then_some("CP949");
        notes.push(Note::NotUtf8(korean.unwrap_or(encoding.name())));
    }
    let name = name.to_ascii_lowercase();
    if name.ends_with(".txt") && Language::of_file(name.as_ref()).is_some() {
        notes.push(Note::SavedAsText);
    }
    match notebook::solution(&text).transpose()? {
        Some(solution) if [Language::Python, solution.language].contains(&language) => {
            notes.push(solution.file.map_or(Note::Notebook, Note::NotebookFile));
            Ok((solution.code, notes))
        }
        _ if name.ends_with(".ipynb") => Err(BadNotebook),
        _ => Ok((text.into(), notes)),
    }
}

/// A file's name without its extension, or the same of a whole path.
pub fn stem(path: &str) -> &str {
    let parts = path.rsplit_once('.').filter(|(_, end)| !end.contains('/'));
    parts.map_or(path, |(stem, _)| stem)
}

/// What a character looked like in the blog that it was pasted from.
fn plain(c: char) -> Option<char> {
    if c.is_whitespace() && !c.is_ascii() {
        Some(' ')
    } else {
        Some(c).filter(|&c| !encoding::is_invisible(c))
    }
}

/// The line of the first such character that is not in a comment.
fn first_odd_space(text: &str, syntax: Syntax) -> Option<usize> {
    let mut line = 1;
    for (piece, text) in lexer::pieces(text, syntax) {
        if piece != PieceKind::Comment && text.chars().any(|c| plain(c) != Some(c)) {
            return Some(line);
        }
        line += text.matches('\n').count();
    }
    None
}

#[test]
fn pasted_spaces_become_plain_and_matter_only_outside_comments() {
    let source = |text| Source::new("", text, Language::C);
    let pasted = source("\u{feff}// a\u{a0}b\r\n\rint\u{a0}x\u{200b};\r\n\x1a");
    assert_eq!(pasted.text, "// a b\n\nint x;\n");
    assert_eq!(pasted.notes, [Note::OddSpaces { line: 3 }]);
    assert!(source("/* \u{a0} */").notes.is_empty());
}
