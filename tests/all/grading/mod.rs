//! A class as it arrives, and `--feedback`.

mod archives;
mod attempts;
mod folder;
mod layouts;
mod random_classes;
mod regrading;
mod rosters;
mod students;

use std::io::{Cursor, Write};

use kolo::engine::class::{Choice, Class, Gathered, Roster, Rule, Rules, Zip, sort};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::judge::RIGHT_PYTHON;
use crate::support::{Folder, read};

type Files = Vec<(String, Vec<u8>)>;

fn right() -> Vec<u8> {
    read(RIGHT_PYTHON).into()
}

fn wrong(name: &str) -> Vec<u8> {
    crate::class::wrong(name).into()
}

fn files<const N: usize>(files: [(&str, Vec<u8>); N]) -> Files {
    files.map(|(name, bytes)| (name.to_owned(), bytes)).into()
}

/// Another problem's solution.
const SUM: &[u8] = b"print(sum(map(int, input().split())))\n";

/// A folder that has these files in its folder `class`.
fn with_class<T: Into<Vec<u8>>, const N: usize>(class: [(&str, T); N]) -> Folder {
    let (folder, class) = (Folder::new(), class.map(|(name, text)| (name, text.into())));
    unpack(&folder, "class", &files(class));
    folder
}

/// A folder with an empty file at each of `paths`, which are parted by spaces.
fn with_empty(paths: &str) -> Folder {
    Folder::with(&Vec::from_iter(paths.split(' ').map(|path| (path, ""))))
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

/// The students of `class.zip`, in which each file but a `.txt` holds an attempt, and then its own path.
fn sorted(paths: &[&str], rule: Option<&str>, list: Option<&str>) -> Class {
    let file = |path: &&str| {
        let text = format!("input(); print('?', '!')\n{path}");
        let is_empty = path.ends_with('/') || path.ends_with(".txt");
        let bytes = if is_empty { Vec::new() } else { text.into() };
        (path.to_string(), bytes)
    };
    let pattern = rule.map(|rule| Rule::new(rule).unwrap());
    let roster = list.map(|list| Roster::read(list.as_bytes()).unwrap());
    let rules = Rules {
        is_by_student: true,
        pattern: pattern.as_ref(),
        roster: roster.as_ref(),
        language: None,
        choose: &|_| Choice::Wanted,
        spool: || Ok(Box::new(Cursor::new(Vec::new()))),
    };
    let packed = zip(&paths.iter().map(file).collect());
    let mut zip = Zip::open(Cursor::new(packed)).unwrap();
    let gathered = Gathered::new(&mut zip, "class.zip", "class.zip/".into(), &rules);
    sort(vec![gathered.unwrap()], &rules)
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

/// For each row of a feedback folder's grades.csv, the cells of `columns`, parted by `|`.
fn grades(folder: &Folder, feedback: &str, columns: &str) -> Vec<String> {
    let text = folder.read(&format!("{feedback}/grades.csv"));
    let (head, _) = text.split_once("\r\n").unwrap();
    assert_eq!(head, format!("\u{feff}{COLUMNS}"));
    let place = |name| COLUMNS.split(',').position(|it| it == name).unwrap();
    let cells = |row: csv::StringRecord| {
        Vec::from_iter(columns.split(',').map(|name| &row[place(name)])).join("|")
    };
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    reader.records().map(Result::unwrap).map(cells).collect()
}

const COLUMNS: &str = "student,verdict,passed,total,file,mistakes,reason,other_attempts,page,platform_id,caveat,id,previous";
