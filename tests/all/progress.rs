//! What `kolo judge` has said before it is done, and what it keeps when it is stopped.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::time::Duration;

use kolo::engine::note::Note;
use kolo::engine::report::Phase;
use kolo::view::Lang;
use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};

use crate::judge::RIGHT_PYTHON;
use crate::support::{Folder, KOLO, Run, assert_has, eventually, kolo, needs, read};

struct Running {
    child: Child,
    stdout: BufReader<ChildStdout>,
    text: String,
}

impl Running {
    fn start(command: &mut Command) -> Self {
        command.stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        Self {
            stdout: BufReader::new(child.stdout.take().unwrap()),
            child,
            text: String::new(),
        }
    }

    fn until(mut self, part: &str) -> Self {
        // `--watch` never ends by itself, so without a deadline a missing `part` would hang the test.
        let (_waiting, has_come) = mpsc::channel::<()>();
        let pid = Pid::from_child(&self.child);
        std::thread::spawn(move || {
            if has_come.recv_timeout(Duration::from_secs(120)) == Err(Timeout) {
                _ = kill_process(pid, Signal::TERM);
            }
        });
        while !self.text.contains(part) {
            let count = self.stdout.read_line(&mut self.text).unwrap();
            assert!(count > 0, "no {part:?} in:\n{}", self.text);
        }
        self
    }

    /// Presses Ctrl-C, and returns all that was printed.
    fn stop(mut self) -> String {
        kill_process(Pid::from_child(&self.child), Signal::INT).unwrap();
        self.stdout.read_to_string(&mut self.text).unwrap();
        assert_eq!(self.child.wait().unwrap().code(), Some(130));
        self.text
    }
}

/// Judges a script that is wrong on sample 3 and on all of `wrong`. Once that sample has failed, it
/// marks its folder and stalls on all of `slow`. Both are patterns for an input on one line.
fn judge(folder: &Folder, flags: &str, wrong: &str, slow: &str) -> Command {
    let script = format!(
        r#"input=$(tr '\n' /)
           [ -e failed ] && case $input in {slow}) : >stalled; sleep 50;; esac
           case $input in "8 8/"*|{wrong}) : >failed; echo no;; *) echo "$input" | "$0";; esac"#
    );
    let mut judge = folder.kolo(&format!("judge -t 60 -j 1 --no-confine {flags} -- sh -c"));
    judge.args([&script, KOLO]);
    judge
}

#[test]
fn the_verdict_comes_before_shrinking_and_ctrl_c_keeps_the_best_input() {
    let folder = Folder::new();
    let mut command = judge(&folder, "--save bad.in --html a.html", "none", "*");
    let text = Running::start(&mut command).until(": WA ").stop();
    let sample = read("assets/samples/3.in");
    assert_has(&text, &sample);
    assert_eq!(folder.read("bad.in"), sample);
    let why = Lang::En.note(&Note::StoppedShrinking);
    assert_has(&text.split_whitespace().collect::<Vec<_>>().join(" "), &why);
    assert_has(&folder.read("a.html"), &why);
}

#[test]
fn ctrl_c_during_the_diagnosis_keeps_the_counterexample() {
    let folder = Folder::new();
    // Only a probe asks for five spins on five cells.
    let mut command = judge(&folder, "--format json", r#""2 1/1 A/""#, r#""5 5/"*"#);
    let running = Running::start(&mut command);
    eventually(|| folder.path("stalled").exists());
    let report: serde_json::Value = serde_json::from_str(&running.stop()).unwrap();
    assert!(report["verdict"] == "WA" && report["incomplete"] == true);
    assert_eq!(report["counterexample"]["input"], "2 1\n1 A\n");
}

#[test]
fn a_watched_file_is_told_what_was_mended_and_what_is_back() {
    needs!("python3");
    let duplicates = read("assets/solutions/wrong_answer/no_duplicate_check.py");
    let anticlockwise = read("assets/solutions/wrong_answer/anticlockwise.py");
    let folder = Folder::with(&[("a.py", &duplicates)]);
    let mut running = Running::start(&mut folder.kolo("judge a.py --watch")).until("--ask");
    let mut told = String::new();
    let mut round = |mut running: Running, code: &str, end: &str| {
        running.text.clear();
        folder.write("a.py", code);
        running = running.until(end);
        // What has changed is said in the first two paragraphs, up to the mistake's title.
        let report = &running.text[running.text.find("a.py: ").unwrap()..];
        let (verdict, rest) = report.split_once("\n\n").unwrap();
        told += &format!("{verdict}\n{}\n", rest.lines().next().unwrap());
        running
    };

    // A compile error hides the mistake, and does not mend it.
    running = round(running, "if", "--ask");
    running = round(running, &duplicates, "--ask");

    // kolo ignores an Enter from before its offer, which comes on stderr.
    let mut keys = running.child.stdin.take().unwrap();
    std::thread::spawn(move || {
        while keys.write_all(b"\n").is_ok() {
            std::thread::sleep(Duration::from_millis(100));
        }
    });
    running = running.until(&Lang::En.what_to_do_label());

    running = round(running, &anticlockwise, "--ask");
    running = round(running, &duplicates, "--ask");
    folder.write("a.py", read(RIGHT_PYTHON));
    running.until("a.py: AC").stop();
    insta::assert_snapshot!(told);
}

#[test]
fn a_watched_input_is_read_again() {
    needs!("python3");
    let folder = Folder::with(&[("a.py", &read(RIGHT_PYTHON)), ("a.in", "2 1/1 A")]);
    let mut command = folder.kolo("judge a.py --watch --input a.in");
    let running = Running::start(&mut command).until("| A?");
    folder.write("a.in", "2 1/1 Q");
    running.until("| Q?").stop();
}

#[test]
fn a_stopped_class_keeps_its_finished_rows_summary_and_page() {
    needs!("python3");
    let (folder, marks) = (Folder::new(), Folder::new());
    for (stalling, right) in [("a", "b.py"), ("c", "d.py")] {
        let mark = marks.path(stalling);
        let text = format!("import time\nopen({mark:?}, 'w')\ntime.sleep(50)");
        folder.write(&format!("{stalling}.py"), text);
        folder.write(right, read(RIGHT_PYTHON));
    }
    let stopped = |flags: &str| {
        _ = std::fs::remove_file(marks.path("c"));
        let judge = format!("judge . --cases 2 -j 2 -t 30 --no-confine {flags}");
        let running = Running::start(&mut folder.kolo(&judge));
        // The second job has then finished b.py, whose row still waits for that of a.py.
        eventually(|| marks.path("c").exists());
        running.stop()
    };
    let incomplete = Lang::En.incomplete(3);
    let text = stopped("--html class.html");
    assert!(text.starts_with("AC   ./b.py\n\n"), "{text}");
    assert_has(&text, &incomplete);
    assert_has(&folder.read("class.html"), &incomplete);

    let json = stopped("--format json");
    assert!(json.lines().count() == 1 && json.contains("./b.py"));
    let csv = stopped("--format csv");
    let rows = csv.lines().skip(1);
    let verdicts: Vec<_> = rows.map(|row| row.split(',').nth(2).unwrap()).collect();
    assert_eq!(verdicts, ["", "AC", "", ""]);
}

#[test]
fn on_a_terminal_the_bar_names_each_phase() {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let main = pty::openpt(flags).unwrap();
    pty::unlockpt(&main).unwrap();
    let screen = pty::ioctl_tiocgptpeer(&main, flags).unwrap();
    let reader = std::thread::spawn(move || {
        let mut drawn = Vec::new();
        // It ends with an error, once nobody holds the other side.
        _ = File::from(main).read_to_end(&mut drawn);
        String::from_utf8(drawn).unwrap()
    });
    let mut judge = kolo(["judge", "--", "echo", "A?"]);
    judge.env("TERM", "xterm").stderr(screen).run().exits(1);
    drop(judge);
    let drawn = reader.join().unwrap();
    let places = [Phase::Testing, Phase::Shrinking, Phase::Diagnosing]
        .map(|phase| drawn.find(&Lang::En.phase(phase)));
    assert!(places[0].is_some() && places.is_sorted(), "{drawn:?}");
}
