//! One program's file of the host's answers. A question that is asked twice has two answers, as a
//! program need not do the same twice.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::PathBuf;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

type Answers = BTreeMap<String, Vec<Value>>;

pub struct Store {
    path: PathBuf,
    fingerprint: String,
    answers: Answers,
    /// How many of each question's answers have been given.
    given: BTreeMap<String, usize>,
    is_changed: bool,
}

impl Store {
    /// Empty unless the file was saved with the same `fingerprint`.
    pub fn open(path: PathBuf, fingerprint: String) -> Self {
        let read = || -> Option<(String, Answers)> {
            let json = io::read_to_string(GzDecoder::new(File::open(&path).ok()?));
            serde_json::from_str(&json.ok()?).ok()
        };
        let saved = read().filter(|(saved, _)| *saved == fingerprint);
        Self {
            answers: saved.unwrap_or_default().1,
            path,
            fingerprint,
            given: BTreeMap::new(),
            is_changed: false,
        }
    }

    pub fn next<T: DeserializeOwned>(&mut self, question: &str) -> Option<T> {
        let given = self.given.entry(question.to_owned()).or_default();
        let answer = self.answers.get(question)?.get(*given)?;
        *given += 1;
        Some(T::deserialize(answer).unwrap())
    }

    /// The answer is added as one that has been given.
    pub fn add(&mut self, question: &str, answer: &impl Serialize) {
        let answers = self.answers.entry(question.to_owned()).or_default();
        answers.push(serde_json::to_value(answer).unwrap());
        self.given.insert(question.to_owned(), answers.len());
        self.is_changed = true;
    }

    /// Lets the answers that have been given serve again.
    pub fn rewind(&mut self) {
        self.given.values_mut().for_each(|given| *given = 0);
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if !self.is_changed {
            return;
        }
        // A test that was cut short may not have asked all that it needs.
        if !std::thread::panicking() {
            (self.answers).retain(|question, _| self.given.contains_key(question));
        }
        let json = serde_json::to_vec(&(&self.fingerprint, &self.answers)).unwrap();
        let mut packed = GzEncoder::new(Vec::new(), Compression::default());
        packed.write_all(&json).unwrap();
        fs::create_dir_all(self.path.parent().unwrap()).unwrap();
        fs::write(&self.path, packed.finish().unwrap()).unwrap();
    }
}
