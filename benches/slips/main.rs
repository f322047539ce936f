//! How often kolo points at the line of a single slip.
//!
//! `cargo bench --bench slips -- [SET] [EACH] [DIR]` makes EACH slips of each kind in each program of
//! `tests/corpus/SET`, and judges them. With DIR, it keeps them and their reports there.

mod slips;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use kolo::engine::cases::Dice;
use kolo::engine::source::language::Language;
use serde_json::Value;
use slips::{KINDS, slips};

#[derive(Default)]
struct Tally {
    failing: usize,
    first: usize,
    among_three: usize,
    with_lines: usize,
    named: usize,
}

fn main() {
    let words: Vec<String> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    let set = words.first().map_or("slips", String::as_str);
    let each = words.get(1).map_or(4, |each| each.parse().unwrap());
    let scratch = tempfile::tempdir().unwrap();
    let folder = words
        .get(2)
        .map_or(scratch.path().to_owned(), PathBuf::from);
    let made = make(&Path::new("tests/corpus").join(set), each, &folder);

    let judged = Command::new(env!("CARGO_BIN_EXE_kolo"))
        .args(["judge", "--lang", "en", "--format", "json"])
        .args(made.keys())
        .output()
        .unwrap();
    fs::write(folder.join("reports.jsonl"), &judged.stdout).unwrap();
    let mut tallies: BTreeMap<String, Tally> = BTreeMap::new();
    for line in String::from_utf8(judged.stdout).unwrap().lines() {
        let report: Value = serde_json::from_str(line).unwrap();
        if !matches!(report["verdict"].as_str().unwrap(), "AC" | "CE") {
            let (kind, lines) = &made[Path::new(report["file"].as_str().unwrap())];
            let language = report["language"].as_str().unwrap();
            for group in [
                "all".to_owned(),
                format!("language {language}"),
                format!("slip {kind}"),
            ] {
                tallies.entry(group).or_default().count(&report, lines);
            }
        }
    }
    println!(
        "{:16} failing  first  among three  right when given  named",
        ""
    );
    for (group, tally) in tallies {
        let share = |count: usize, of: usize| format!("{:.0}%", 100.0 * count as f64 / of as f64);
        println!(
            "{group:16} {:7} {:>6} {:>12} {:>17} {:>6}",
            tally.failing,
            share(tally.first, tally.failing),
            share(tally.among_three, tally.failing),
            share(tally.among_three, tally.with_lines),
            share(tally.named, tally.failing),
        );
    }
}

/// Writes the slips, and returns each file's kind of slip and its lines.
fn make(
    programs: &Path,
    each: usize,
    folder: &Path,
) -> BTreeMap<PathBuf, (&'static str, Vec<usize>)> {
    fs::create_dir_all(folder).unwrap();
    let mut made = BTreeMap::new();
    for entry in fs::read_dir(programs).unwrap() {
        let path = entry.unwrap().path();
        let text = fs::read_to_string(&path).unwrap();
        let code = text
            .lines()
            .filter(|line| !line.starts_with("#~") && !line.starts_with("//~"));
        let code: String = code.map(|line| format!("{line}\n")).collect();
        let mut all = slips(Language::of_file(&path).unwrap(), &code);
        // An order that nobody chose, and that is the same with every version of Rust.
        Dice::new(0).shuffle(&mut all);
        for kind in KINDS {
            for (index, slip) in all
                .iter()
                .filter(|slip| slip.kind == kind)
                .take(each)
                .enumerate()
            {
                let lines: Vec<String> = slip.lines.iter().map(usize::to_string).collect();
                let name = path.file_name().unwrap().to_str().unwrap();
                let file = folder.join(format!("{kind}-{index}.{}.{name}", lines.join("-")));
                fs::write(&file, &slip.text).unwrap();
                made.insert(file, (kind, slip.lines.clone()));
            }
        }
    }
    made
}

impl Tally {
    fn count(&mut self, report: &Value, right: &[usize]) {
        let findings = report["findings"].as_array().unwrap();
        let mut lines: Vec<usize> = Vec::new();
        for given in findings
            .iter()
            .flat_map(|finding| finding["lines"].as_array().unwrap())
        {
            let line = given["line"].as_u64().unwrap() as usize;
            lines.extend(Some(line).filter(|line| !lines.contains(line)));
        }
        let is_among = |count: usize| lines.iter().take(count).any(|line| right.contains(line));
        self.failing += 1;
        self.first += usize::from(is_among(1));
        self.among_three += usize::from(is_among(3));
        self.with_lines += usize::from(!lines.is_empty());
        self.named += usize::from(findings.iter().any(|finding| finding["id"] != "only-when"));
    }
}
