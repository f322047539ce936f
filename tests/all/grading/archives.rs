//! Zips that are too much, or that point elsewhere.

use std::io::Cursor;

use insta::assert_snapshot;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Files, LISTED, files, grades, patch, right, zip};
use crate::support::{Folder, Run, needs};

fn named(count: usize, extension: &str) -> Files {
    let file = |number| (format!("{number}.{extension}"), "x".into());
    (0..count).map(file).collect()
}

/// Each entry claims to unpack to `size`.
fn claiming(files: &Files, size: u32) -> Vec<u8> {
    patch(zip(files), LISTED, |entry| {
        entry[24..28].copy_from_slice(&size.to_le_bytes())
    })
}

fn of_many_entries(count: usize) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let options = SimpleFileOptions::default();
    (0..count).for_each(|number| zip.add_directory(number.to_string(), options).unwrap());
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_past_a_limit_is_refused_and_nothing_is_written() {
    let zips = [
        of_many_entries(100_001),
        claiming(&named(33, "py"), 1 << 20),
        claiming(&named(5, "zip"), 1 << 30),
        "PK".into(),
    ];
    let said = zips.map(|bytes| {
        let folder = Folder::new();
        folder.write("a.zip", bytes);
        let ran = folder.run("judge a.zip --feedback out").exits(2);
        assert_eq!(folder.names(), ["a.zip"]);
        ran.stderr
    });
    assert_snapshot!(said.concat());
}

#[test]
fn one_students_bad_zip_costs_only_that_student() {
    needs!("python3");
    let folder = Folder::new();
    let nested = |depth| {
        (1..depth).fold(zip(&files([("a.py", right())])), |inner, _| {
            zip(&files([("in.zip", inner)]))
        })
    };
    let more_than_it_claims = claiming(&files([("a.py", vec![b' '; 1 << 22])]), 10);
    // A sound zip in a packing that kolo lacks must not be called damaged.
    const BZIP2: u8 = 12;
    let in_bzip2 = patch(nested(1), LISTED, |entry| entry[10] = BZIP2);
    let in_bzip2 = patch(in_bzip2, b"PK\x03\x04", |entry| entry[8] = BZIP2);
    let class = files([
        ("a.zip", nested(3)),
        ("b.zip", nested(4)),
        ("c.zip", of_many_entries(25_001)),
        ("d.zip", claiming(&named(9, "py"), 1 << 20)),
        ("e.zip", claiming(&named(1, "zip"), 3 << 30)),
        ("f.zip", claiming(&named(1, "py"), 3 << 30)),
        ("g.zip", more_than_it_claims),
        ("h.zip", in_bzip2),
    ]);
    folder.write("class.zip", zip(&class));
    folder.run("judge class.zip --cases 1 --feedback out");
    assert_eq!(grades(&folder, "out", "verdict").join("|"), "AC|||||||");
    assert_snapshot!(grades(&folder, "out", "student,reason").join("\n"));
}

#[test]
fn no_entry_is_written_or_followed_whatever_its_name_says() {
    needs!("python3");
    let folder = Folder::new();
    let secret = folder.write("secret.py", right());
    let absolute = folder.path("absolute.py").display().to_string();
    let packed = zip(&files([
        ("../up.py", right()),
        (&absolute, right()),
        ("..\\..\\back.py", right()),
    ]));
    let mut zip = ZipWriter::new_append(Cursor::new(packed)).unwrap();
    zip.add_symlink("link.py", secret.display(), SimpleFileOptions::default())
        .unwrap();
    folder.write("in/class.zip", zip.finish().unwrap().into_inner());
    std::fs::create_dir(folder.path("in/scratch")).unwrap();
    let mut judge = folder.kolo("judge class.zip --cases 1 --feedback out");
    judge.env("TMPDIR", folder.path("in/scratch"));
    judge.current_dir(folder.path("in")).run();
    let rows = grades(&folder, "in/out", "student,verdict");
    let is_judged = |row: &&String| row.ends_with("|AC");
    assert!(rows.contains(&"link|".into()), "{rows:?}");
    assert_eq!((rows.len(), rows.iter().filter(is_judged).count()), (4, 3));
    assert_eq!(folder.names(), ["in", "secret.py"]);
    assert_eq!(folder.path("in").read_dir().unwrap().count(), 3);
    assert_eq!(folder.path("in/scratch").read_dir().unwrap().count(), 0);
}
