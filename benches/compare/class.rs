//! A class: the time, and kolo's own memory.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, Instant};

use crate::measure::{kolo, project};

/// Mostly C and C++, like a real class, but with more of them wrong. A class repeats these.
const MIX: [&str; 10] = [
    "assets/solutions/accepted/moving_index.cpp",
    "assets/solutions/accepted/rotating_deque.py",
    "tests/corpus/right/deque.cpp",
    "tests/corpus/right/index.c",
    "tests/corpus/wrong/cell-clash.deque.cpp",
    "tests/corpus/wrong/direction.index.c",
    "tests/corpus/wrong/duplicate-letter.index-dead-check.java",
    "tests/corpus/wrong/large-spin.index-cubed-offset.cpp",
    "tests/corpus/wrong/output-after-contradiction.index.py",
    "tests/corpus/wrong/unknown-as-duplicate.index.cpp",
];

/// 300 files with `--html`.
pub fn compare(folder: &Path) {
    let page = folder.join("class.html");
    let [same, distinct] = [false, true].map(|differ| class(folder, 300, differ));
    judge("300 files, 10 different", &same, &["--html"], &page);
    judge("300 files, all different", &distinct, &["--html"], &page);
}

/// 30 and 300 students with `--feedback`, no two of them alike.
pub fn students(folder: &Path) {
    let [small, large] = [30, 300].map(|files| {
        let (class, out) = (
            class(folder, files, true),
            folder.join(format!("feedback-{files}")),
        );
        judge(&format!("{files} students"), &class, &["--feedback"], &out)
    });
    println!(
        "ten times the students take {:.1} times as long",
        large / small
    );
}

/// Up to 10,000 students, five to a folder. All hand in the same code, so the time is for all but the judging.
pub fn roster(folder: &Path) {
    let syllable = |number: usize| char::from_u32('가' as u32 + number as u32 * 28).unwrap();
    for count in [1_000, 2_500, 5_000, 10_000] {
        let (class, mut list) = (folder.join(format!("{count}")), String::from("학번,이름\n"));
        for number in 0..count {
            let name = format!("김{}{}", syllable(number / 100), syllable(number % 100));
            list += &format!("{},{name}\n", 20_230_000 + number);
            let section = class.join(format!("{}반", number / 5));
            fs::create_dir_all(&section).unwrap();
            fs::copy(project(MIX[1]), section.join(name + ".py")).unwrap();
        }
        // `judge` expects a class that is not all AC.
        fs::write(class.join("이서연.hwp"), "").unwrap();
        let roster = class.with_extension("csv");
        fs::write(&roster, list + "20240000,이서연\n").unwrap();
        let [listed, unlisted] = ["listed", "unlisted"].map(|name| class.with_extension(name));
        let with_list = format!("--roster={}", roster.display());
        for (title, flags, out) in [
            ("with the list", &[&*with_list, "--feedback"][..], &listed),
            ("again", &[&with_list, "--feedback"], &listed),
            ("with no list", &["--feedback"], &unlisted),
        ] {
            judge(&format!("{count} students, {title}"), &class, flags, out);
        }
    }
}

fn class(folder: &Path, files: usize, differ: bool) -> PathBuf {
    let class = folder.join(format!("{files}-{differ}"));
    fs::create_dir(&class).unwrap();
    for (number, source) in MIX.iter().cycle().take(files).enumerate() {
        let extension = source.rsplit('.').next().unwrap();
        let mut text = fs::read_to_string(project(source)).unwrap();
        if differ {
            text += &format!("{} {number}\n", if extension == "py" { "#" } else { "//" });
        }
        fs::write(class.join(format!("{number}.{extension}")), text).unwrap();
    }
    class
}

fn judge(title: &str, class: &Path, flags: &[&str], out: &Path) -> f64 {
    let start = Instant::now();
    let mut kolo = kolo();
    kolo.arg("judge").arg(class).args(flags).arg(out);
    let mut child = kolo.stdout(Stdio::null()).spawn().unwrap();
    let mut peak = 0.0;
    while child.try_wait().unwrap().is_none() {
        peak = own_peak_megabytes(child.id()).unwrap_or(peak);
        std::thread::sleep(Duration::from_millis(20));
    }
    assert_eq!(child.wait().unwrap().code(), Some(1));
    let seconds = start.elapsed().as_secs_f64();
    println!("{title}: {seconds:.1} s, kolo's own memory {peak:.0} MB");
    seconds
}

/// What `wait4` reports would be the peak of a compiler. Linux only.
fn own_peak_megabytes(pid: u32) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{pid}/status")).ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(peak.split_whitespace().next()?.parse::<f64>().ok()? * 1024.0 / 1e6)
}
