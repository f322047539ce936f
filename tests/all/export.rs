//! `kolo export`. CI also gives the packages to the real checkers, in `.ci/packages`.

use std::collections::BTreeMap;
use std::path::Path;

use kolo::Puzzle;

use crate::support::{Folder, Run, assert_has, has_hangul, read};

fn contents(root: &Path) -> BTreeMap<String, String> {
    let files = walkdir::WalkDir::new(root).into_iter().map(Result::unwrap);
    let files = files.filter(|entry| entry.file_type().is_file());
    let name = |path: &Path| path.strip_prefix(root).unwrap().display().to_string();
    let entry = |path: &Path| (name(path).replace('\\', "/"), read(path));
    files.map(|file| entry(file.path())).collect()
}

#[test]
fn each_format_holds_the_judges_suite_and_the_same_bytes_every_time() {
    let folder = Folder::new();
    for format in ["tests", "kattis", "kattis-legacy", "domjudge"] {
        let extension = if format == "tests" { "out" } else { "ans" };
        let export = format!("export --format {format}");
        folder.run(&format!("{export} {format}/new")).exits(0);
        let empty = folder.path(&format!("{format}/empty"));
        std::fs::create_dir(&empty).unwrap();
        let mut again = folder.kolo(&format!("{export} --lang ko ."));
        again.current_dir(&empty).run().exits(0);
        let files = contents(&folder.path(&format!("{format}/new")));
        assert_eq!(files, contents(&empty));

        let inputs = files.keys().filter_map(|name| name.strip_suffix(".in"));
        assert_eq!(inputs.clone().count(), 125);
        for stem in inputs {
            let puzzle = Puzzle::validate(files[&format!("{stem}.in")].as_bytes()).unwrap();
            let answer = &files[&format!("{stem}.{extension}")];
            assert_eq!(*answer, puzzle.answer() + "\n");
        }
    }
}

/// The names are those that DOMjudge's importer reads, which are not the current Kattis format's.
#[test]
fn the_domjudge_package_keeps_letter_case_the_limits_and_the_statement() {
    let folder = Folder::new();
    let ran = folder.kolo("export --format domjudge My_Wheel").run();
    assert_eq!((ran.code, &*ran.stderr), (0, ""));
    let files = contents(&folder.path("My_Wheel"));
    let settings = &files["problem.yaml"];
    assert_has(settings, "\nvalidator_flags: case_sensitive\n");
    assert_has(settings, "\nlimits:\n  memory: 256\n");
    assert_eq!(files["domjudge-problem.ini"], "timelimit = 1\n");
    assert!(files.contains_key("submissions/wrong_answer/lower_case.py"));
    assert!(!files.keys().any(|name| name.contains("validator")));

    let page = &files["problem.html"];
    let (english, korean) = page.split_once("<article id=\"ko\"").unwrap();
    assert_has(english, "<meta charset=\"utf-8\">");
    assert!(has_hangul(korean));
    for statement in [english, korean] {
        assert_has(statement, "Adrian Satja Kurdija");
        for sample in 1..=3 {
            assert_has(statement, &files[&format!("data/sample/{sample}.in")]);
            let answer = files[&format!("data/sample/{sample}.ans")].trim();
            assert_has(statement, &format!("<code>{answer}</code>"));
        }
    }
}

/// People's judges hold copies of these cases, so they change only on purpose.
#[test]
fn the_suite_is_pinned() {
    let folder = Folder::new();
    folder.run("export --format tests .");
    let files = contents(&folder.path("")).into_iter();
    let text: String = files.map(|(name, text)| name + &text).collect();
    let hash = text.bytes().fold(0_u64, |hash, byte| {
        hash.wrapping_mul(257).wrapping_add(byte.into())
    });
    assert_eq!(hash, 7_690_154_505_753_613_206);
}

#[test]
fn a_folder_that_is_not_empty_is_left_alone() {
    let folder = Folder::with(&[(".hidden", "mine")]);
    for target in [".", ".hidden", ".hidden/inside"] {
        let export = format!("export --format kattis {target}");
        folder.run(&export).refusal();
        assert_eq!(folder.names(), [".hidden"]);
    }
    let warning = folder.run("export --format kattis My_Wheel").stderr;
    assert_has(&warning, "a-z");
}
