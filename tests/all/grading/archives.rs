//! Zips that are too much, or that point elsewhere.

use std::io::Cursor;

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::{Files, LISTED, files, grades, patch, right, zip};
use crate::support::{Folder, Run, assert_has, have};

fn named(count: usize, extension: &str) -> Files {
    (0..count)
        .map(|number| (format!("{number}.{extension}"), "x".into()))
        .collect()
}

/// Each entry claims to unpack to `size`.
fn claiming(files: &Files, size: u32) -> Vec<u8> {
    patch(zip(files), LISTED, |entry| {
        entry[24..28].copy_from_slice(&size.to_le_bytes())
    })
}

fn of_many_entries(count: usize) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for number in 0..count {
        zip.add_directory(number.to_string(), SimpleFileOptions::default())
            .unwrap();
    }
    zip.finish().unwrap().into_inner()
}

#[test]
fn a_zip_past_a_limit_is_refused_and_nothing_is_written() {
    for (bytes, why) in [
        (of_many_entries(100_001), "too many files"),
        (claiming(&named(33, "py"), 1 << 20), "too much code"),
        (claiming(&named(5, "zip"), 1 << 30), "too large"),
        ("PK".into(), "damaged"),
    ] {
        let folder = Folder::new();
        folder.write("a.zip", bytes);
        let ran = folder.kolo("judge a.zip --feedback out").run();
        assert_has(&ran.stderr, why);
        assert_eq!((ran.code, folder.names()), (2, vec!["a.zip".to_owned()]));
    }
}

#[test]
fn one_students_zip_past_a_limit_costs_only_that_student() {
    if !have("python3") {
        return;
    }
    let folder = Folder::new();
    let nested = |depth| {
        (1..depth).fold(zip(&files([("a.py", right())])), |inner, _| {
            zip(&files([("in.zip", inner)]))
        })
    };
    let class = files([
        ("a.zip", nested(3)),
        ("b.zip", nested(4)),
        ("c.zip", of_many_entries(25_001)),
        ("d.zip", claiming(&named(9, "py"), 1 << 20)),
        ("e.zip", claiming(&named(1, "zip"), 3 << 30)),
        ("f.zip", claiming(&named(1, "py"), 3 << 30)),
        // It unpacks to more than it claims.
        (
            "g.zip",
            claiming(&files([("a.py", vec![b' '; 1 << 22])]), 10),
        ),
    ]);
    folder.write("class.zip", zip(&class));
    folder
        .kolo("judge class.zip --cases 1 --feedback out")
        .run();
    let rows = grades(&folder, "out");
    assert_eq!((rows.len(), &*rows[0][1]), (7, "AC"));
    let reasons = [
        "4 deep",
        "too many files",
        "too much code",
        "too large",
        "larger than 1 MiB",
        "damaged",
    ];
    for (row, reason) in rows[1..].iter().zip(reasons) {
        assert_has(&row[6], reason);
    }
}

#[test]
fn a_sound_zip_in_a_packing_that_kolo_lacks_is_not_called_damaged() {
    const BZIP2: u8 = 12;
    let folder = Folder::new();
    let packed = zip(&files([("kim/a.py", right()), ("lee/a.py", right())]));
    let packed = patch(packed, LISTED, |entry| entry[10] = BZIP2);
    folder.write(
        "a.zip",
        patch(packed, b"PK\x03\x04", |entry| entry[8] = BZIP2),
    );
    folder.kolo("judge a.zip --feedback out").run();
    let rows = grades(&folder, "out");
    assert_eq!(rows.len(), 2);
    assert_has(&rows[0][6], "packed in a way that kolo cannot open");
}

#[test]
fn no_entry_is_written_or_followed_whatever_its_name_says() {
    if !have("python3") {
        return;
    }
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
    let ran = judge
        .current_dir(folder.path("in"))
        .env("TMPDIR", folder.path("in/scratch"))
        .run();
    assert_has(&ran.stdout, "Students: 4. AC 3, not judged 1.");
    assert_has(&ran.stdout, "link.py: a link");
    assert_eq!(folder.names(), ["in", "secret.py"]);
    assert_eq!(folder.path("in").read_dir().unwrap().count(), 3);
    assert_eq!(folder.path("in/scratch").read_dir().unwrap().count(), 0);
}
