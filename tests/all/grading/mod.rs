//! A class as it arrives, and `--feedback`.

mod archives;
mod folder;
mod students;

use std::io::{Cursor, Write};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::judge::RIGHT_PYTHON;
use crate::support::{Folder, read};

type Files = Vec<(String, Vec<u8>)>;

fn right() -> Vec<u8> {
    read(RIGHT_PYTHON).into()
}

fn wrong(name: &str) -> Vec<u8> {
    read(format!("tests/corpus/wrong/{name}")).into()
}

fn files<const N: usize>(files: [(&str, Vec<u8>); N]) -> Files {
    files.map(|(name, bytes)| (name.to_owned(), bytes)).into()
}

/// A name that ends in `/` is a folder.
fn zip(files: &Files) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Calls `change` with the bytes from each place where `mark` starts.
fn patch(mut bytes: Vec<u8>, mark: &[u8], change: impl Fn(&mut [u8])) -> Vec<u8> {
    let places: Vec<usize> = (0..bytes.len())
        .filter(|&at| bytes[at..].starts_with(mark))
        .collect();
    assert!(!places.is_empty());
    places.into_iter().for_each(|at| change(&mut bytes[at..]));
    bytes
}

/// What starts each entry in a zip's list.
const LISTED: &[u8] = b"PK\x01\x02";

fn unpack(folder: &Folder, top: &str, files: &Files) {
    for (name, bytes) in files {
        match name.ends_with('/') {
            true => std::fs::create_dir_all(folder.path(&format!("{top}/{name}"))).unwrap(),
            false => _ = folder.write(&format!("{top}/{name}"), bytes),
        }
    }
}

fn grades(folder: &Folder, feedback: &str) -> Vec<Vec<String>> {
    let text = read(folder.path(&format!("{feedback}/grades.csv")));
    let head = "\u{feff}student,verdict,passed,total,file,mistakes,reason,other_attempts,page\r\n";
    assert!(text.starts_with(head), "{text}");
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let rows = reader
        .records()
        .map(|row| row.unwrap().iter().map(String::from).collect());
    rows.collect()
}
