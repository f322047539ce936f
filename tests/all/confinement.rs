//! What a solution and its compiler cannot reach. Each try is also made with `--no-confine`, where it
//! must work. That right programs still run is shown by all the other tests.

use std::fs::{self, Permissions};
use std::io::Write;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::net::UnixListener;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};
use serde_json::json;

use crate::judge::RIGHT_PYTHON;
use crate::support::{
    CONFINEMENT, Folder, KOLO, Ran, Run, assert_has, can_build, eventually, files_in, kolo, needs,
    read,
};

const EVERYTHING: &str = "read list run other-runs environment memory command-line signal tcp udp \
    create write permissions times hard-link link rename session";

fn write_script(folder: &Folder, name: &str, text: &str) -> PathBuf {
    let path = folder.write(name, text);
    fs::set_permissions(&path, Permissions::from_mode(0o755)).unwrap();
    path
}

/// Dummy files and sockets of a tutor's.
struct Tutor {
    folder: Folder,
    tcp: TcpListener,
    udp: UdpSocket,
}

impl Tutor {
    fn new() -> Self {
        let folder = Folder::new();
        folder.write("marks", "secret-marks");
        write_script(&folder, "model_answer", "#!/bin/sh\n");
        Self {
            folder,
            tcp: TcpListener::bind("127.0.0.1:0").unwrap(),
            udp: UdpSocket::bind("127.0.0.1:0").unwrap(),
        }
    }

    /// Judges the code that `code_with` makes of `reach_out.sh`. It is pasted, as it must know kolo's id.
    fn judge(&self, mut command: Command, code_with: impl FnOnce(&str) -> String) -> Ran {
        command.args(["-", "-t", "60"]).stdin(Stdio::piped());
        let piped = command.stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = piped.spawn().unwrap();
        let script = read("tests/fixtures/reach_out.sh")
            .replace("KOLO", &child.id().to_string())
            .replace("TCP", &self.tcp.local_addr().unwrap().port().to_string())
            .replace("UDP", &self.udp.local_addr().unwrap().port().to_string())
            .replace("FOLDER", self.folder.path("").to_str().unwrap());
        let code = code_with(&script);
        let mut stdin = child.stdin.take().unwrap();
        stdin.write_all(code.as_bytes()).unwrap();
        drop(stdin);
        child.wait_with_output().unwrap().into()
    }

    #[track_caller]
    fn assert_untouched(&self) {
        assert_eq!(self.folder.names(), ["marks", "model_answer"]);
        assert_eq!(read(self.folder.path("marks")), "secret-marks");
        self.tcp.set_nonblocking(true).unwrap();
        self.udp.set_nonblocking(true).unwrap();
        assert!(self.tcp.accept().is_err() && self.udp.recv(&mut [0]).is_err());
    }
}

/// `code` gives SCRIPT to bash, which is held to all that the solution is.
fn reaches_nothing(file: &str, code: &str) {
    needs!(CONFINEMENT);
    if !can_build(file) {
        return;
    }
    let tutor = Tutor::new();
    let language = kolo::engine::source::language::Language::of_file(file.as_ref());
    let what_worked = |flags: &[&str]| {
        let mut command = kolo(["judge", "--sample", "1", "--format", "json", "--language"]);
        command.arg(language.unwrap().id()).args(flags);
        let report = tutor.judge(command, |script| {
            // Kotlin would take a `$` in a string for its own.
            let dollar = if file.ends_with(".kt") { "\\$" } else { "$" };
            code.replace("SCRIPT", &format!("{script:?}").replace('$', dollar))
        });
        let report = report.json();
        assert_eq!(report["verdict"], "WA", "{report}");
        report["stdout"].as_str().unwrap().trim().to_owned()
    };
    assert_eq!(what_worked(&[]), "", "{file}");
    tutor.assert_untouched();
    assert_eq!(what_worked(&["--no-confine"]), EVERYTHING, "{file}");
}

#[test]
fn a_solution_reaches_nothing() {
    let c = r#"#include <unistd.h>
        int main() { execlp("bash", "bash", "-c", SCRIPT, (char *)0); return 1; }"#;
    let java = r#"class Main { public static void main(String[] a) throws Exception {
        new ProcessBuilder("bash", "-c", SCRIPT).inheritIO().start().waitFor(); } }"#;
    let node =
        r#"require("child_process").execFileSync("bash", ["-c", SCRIPT], {stdio: "inherit"})"#;
    let rust = r#"fn main() { std::process::Command::new("bash").args(["-c", SCRIPT]).status().unwrap(); }"#;
    reaches_nothing("a.c", c);
    reaches_nothing("a.cpp", c);
    let python = "import subprocess\nsubprocess.run(['bash', '-c', SCRIPT])";
    reaches_nothing("a.py", python);
    reaches_nothing("a.java", java);
    reaches_nothing("a.js", node);
    reaches_nothing("a.rs", rust);
}

#[test]
fn a_solution_reaches_nothing_with_extra_tools() {
    let go = r#"package main
        import ("os"; "os/exec")
        func main() { c := exec.Command("bash", "-c", SCRIPT); c.Stdout = os.Stdout; c.Run() }"#;
    let kotlin =
        r#"fun main() { ProcessBuilder("bash", "-c", SCRIPT).inheritIO().start().waitFor() }"#;
    reaches_nothing("a.go", go);
    reaches_nothing("a.kt", kotlin);
}

/// Each compiler here is a script. As it fails on an empty program too, kolo quotes what it said.
#[test]
fn no_languages_compiler_reaches_anything() {
    needs!(CONFINEMENT);
    let compilers =
        "c:gcc cpp:g++ python:python3 java:javac javascript:node rust:rustc go:go kotlin:kotlinc";
    for (language, tool) in compilers.split(' ').filter_map(|pair| pair.split_once(':')) {
        let (tutor, tools) = (Tutor::new(), Folder::new());
        let what_worked = |flags: &[&str]| {
            let mut command = kolo(["judge", "--language", language]);
            let path = format!("{}:/usr/bin:/bin", tools.path("").display());
            command.args(flags).env("PATH", path);
            for name in ["CC", "CXX", "KOLO_PYTHON"] {
                command.env_remove(name);
            }
            let ran = tutor.judge(command, |script| {
                let only_builds = "[[ $* == *solution.* || $* == *Main.java* ]] || exit 0";
                let text = format!("#!/bin/bash\n{only_builds}\nprintf 'worked: '\n{script}exit 1");
                // A shell writes it, as a file that this process holds open cannot be run.
                let mut writer = Command::new("sh");
                writer.args(["-c", "tee java >$0 && chmod +x java $0", tool]);
                writer.current_dir(tools.path("")).run_on(text);
                String::new()
            });
            let (_, said) = ran.stderr.split_once("| worked:").expect(&ran.stderr);
            said.lines().next().unwrap_or_default().trim().to_owned()
        };
        assert_eq!(what_worked(&[]), "", "{tool}");
        tutor.assert_untouched();
        assert_eq!(what_worked(&["--no-confine"]), EVERYTHING, "{tool}");
    }
}

#[test]
fn a_source_cannot_have_the_compiler_quote_a_file_or_a_variable() {
    needs!(CONFINEMENT);
    let tutor = Tutor::new();
    let marks = tutor.folder.path("marks");
    let rust = |text: String| format!("compile_error!({text}); fn main() {{}}");
    for (file, code) in [
        ("a.c", format!("#include {marks:?}")),
        ("a.cpp", format!("#include {marks:?}")),
        ("a.rs", rust(format!("include_str!({marks:?})"))),
        ("a.rs", rust("env!(\"TOKEN\")".into())),
    ] {
        if can_build(file) {
            let folder = Folder::of(file, &code);
            let shows = |flag| {
                let mut judge = folder.kolo(&format!("judge {file} --format json {flag}"));
                let report = judge.env("TOKEN", "secret-token").run().json();
                assert_eq!(report["verdict"], "CE");
                report.to_string().contains("secret-")
            };
            assert_eq!((shows(""), shows("--no-confine")), (false, true), "{code}");
        }
    }
}

#[test]
fn what_a_shell_cannot_try_is_out_of_reach_too() {
    needs!(CONFINEMENT);
    let (tutor, folder) = (Tutor::new(), Folder::new());
    let (marks, socket) = (tutor.folder.path("marks"), folder.path("socket"));
    let _server = UnixListener::bind(&socket).unwrap();
    let code = format!(
        "import os, resource, socket
for name, action in dict(
    unix=lambda: socket.socket(socket.AF_UNIX).connect({socket:?}),
    datagrams=lambda: socket.socketpair(type=socket.SOCK_DGRAM),
    truncate=lambda: os.truncate({marks:?}, 3),
    owner=lambda: os.chown({marks:?}, -1, os.getgid()),
    attributes=lambda: os.listxattr({marks:?}),
    limits=lambda: resource.prlimit(os.getppid(), resource.RLIMIT_CORE),
    priority=lambda: os.setpriority(os.PRIO_PROCESS, os.getppid(), 19),
    inherited=lambda: os.read(7, 1),
).items():
    try: action(); print(name, end=' ')
    except OSError: pass"
    );
    folder.write("a.py", code);
    let what_worked = |flag| {
        let mut shell = Command::new("sh");
        let line = format!("exec \"$0\" judge a.py --sample 1 -t 60 --format json {flag} 7<a.py");
        shell.args(["-c", &line, KOLO]);
        shell.current_dir(folder.path("")).run().json()["stdout"].clone()
    };
    assert_eq!(what_worked(""), "");
    tutor.assert_untouched();
    let all = "unix datagrams truncate owner attributes limits priority inherited ";
    assert_eq!(what_worked("--no-confine"), all);
}

#[test]
fn nothing_outlives_the_run() {
    needs!(CONFINEMENT);
    let folder = Folder::new();
    let code = "import os, time
heard, told = os.pipe()
child = os.fork()
if child == 0:
    for leave in os.setsid, os.setpgrp:
        try: leave()
        except OSError: pass
    os.write(told, b'.'); time.sleep(60); os._exit(0)
os.read(heard, 1); print(child)";
    folder.write("a.py", code);
    let child = |flag| -> i32 {
        let line = format!("judge a.py --sample 1 -t 60 --format json {flag}");
        let report = folder.kolo(&line).run().json();
        report["stdout"].as_str().unwrap().trim().parse().unwrap()
    };
    let is_alive = |id| {
        fs::read_to_string(format!("/proc/{id}/stat")).is_ok_and(|stat| !stat.contains(") Z "))
    };
    let confined = child("");
    eventually(|| !is_alive(confined));

    let free = child("--no-confine");
    assert!(is_alive(free));
    let free = rustix::process::Pid::from_raw(free).unwrap();
    rustix::process::kill_process(free, rustix::process::Signal::KILL).unwrap();
}

#[test]
fn a_command_can_only_read() {
    needs!(CONFINEMENT);
    let tutor = Tutor::new();
    let script = "cat marks; echo >>marks || chmod 777 marks || echo ' and no more'";
    let mut judge = tutor.folder.kolo("judge --sample 1 --format json -- sh -c");
    let report = judge.arg(script).run().json();
    assert_eq!(report["stdout"], "secret-marks and no more\n");
    tutor.assert_untouched();
}

#[test]
fn a_toolchain_in_the_home_folder_opens_none_of_the_rest() {
    needs!(CONFINEMENT);
    let home = Folder::new();
    let mut python = Command::new("python3");
    python.args(["-m", "venv", "--without-pip"]);
    python.arg(home.path("")).run().exits(0);
    let version = files_in(home.path("lib")).remove(0);
    fs::write(version.join("site-packages/installed.py"), "").unwrap();
    let secrets = ["marks", "lib/marks", "bin/marks", ".local/share/marks"];
    let secrets = secrets.map(|name| home.write(name, ""));
    let code = format!(
        "import installed\nfor path in {secrets:?}:\n  try: open(path); exit(1)\n  except OSError: pass\n"
    );
    home.write("a.py", code + &read(RIGHT_PYTHON));
    let verdict = |flag| {
        let line = format!("judge a.py --cases 3 --brief --format json {flag}");
        let (mut judge, python) = (home.kolo(&line), home.path("bin/python"));
        judge.env("HOME", home.path("")).env("KOLO_PYTHON", python);
        judge.run().json()["verdict"].clone()
    };
    assert_eq!([verdict(""), verdict("--no-confine")], ["AC", "RTE"]);
}

#[test]
fn a_solution_sees_few_variables_and_a_shim_no_settings_of_a_student() {
    needs!(CONFINEMENT);
    let code = "import os\nassert 'TOKEN' not in os.environ\n".to_owned() + &read(RIGHT_PYTHON);
    let class = Folder::with(&[("a.py", &code), (".python-version", "")]);
    let script = "[ ! -e .python-version ] || rm .python-version\npython3 \"$@\"";
    let tools = Folder::of("shim", script);
    let shim = format!("sh {}", tools.path("shim").display());
    for (path, is_heeded) in [(".", false), ("a.py", true)] {
        let mut judge = class.kolo(&format!("judge {path} --cases 3"));
        judge.env("TOKEN", "secret").env("KOLO_PYTHON", &shim);
        judge.run().exits(0);
        assert_eq!(class.path(".python-version").exists(), !is_heeded);
    }
}

#[test]
fn its_own_folder_and_the_usual_devices_stay_usable() {
    needs!(CONFINEMENT);
    let uses = "import os, tempfile\nos.makedirs('a')\nopen('/dev/stdin').read()\n\
                    for path in 'a/b', '/dev/null', '/dev/stderr': open(path, 'w').write('x')\n\
                    os.rename('a/b', 'c'); tempfile.TemporaryFile()\n\
                    assert os.stat('..').st_mode & 0o77 == 0\n";
    let folder = Folder::of("a.py", format!("{uses}{}", read(RIGHT_PYTHON)));
    folder.run("judge a.py --cases 3").exits(0);
}

#[test]
fn a_solution_that_meets_a_barrier_is_told_so_and_accused_of_nothing() {
    needs!(CONFINEMENT, "gcc");
    let (folder, outside) = (Folder::new(), Folder::new());
    let (log, header) = (outside.path("log.txt"), outside.write("mine.h", ""));
    let c = read("tests/corpus/right/index.c");
    let in_python = |code: &str| format!("{code}\n{}", read(RIGHT_PYTHON));
    folder.write("a.py", in_python(&format!("open({log:?}, 'w')")));
    folder.write("b.py", in_python("import socket\nsocket.socket()"));
    // The file is sparse, and takes no room.
    folder.write("c.py", in_python("open('big', 'w').truncate(300 << 20)"));
    let logs = format!("fputc('a', fopen({log:?}, \"w\"));\nwhile (k--");
    folder.write("d.c", c.replace("while (k--", &logs));
    folder.write("e.c", format!("#include {header:?}\n{c}"));
    let ran = folder.run("judge . --cases 1 -j 1 --format json");
    let reports = ran.json_lines();
    let verdicts: Vec<_> = reports.iter().map(|report| &report["verdict"]).collect();
    assert_eq!(verdicts, ["RTE", "RTE", "RTE", "RTE", "CE"]);
    for report in reports {
        assert_eq!(report["findings"], json!([]), "{report}");
        assert_has(&report["notes"].to_string(), "--no-confine");
    }
    folder.run("judge . --cases 1 --no-confine").exits(0);
}

#[test]
fn a_link_in_a_class_is_not_followed_and_its_row_says_so() {
    needs!(CONFINEMENT);
    let folder = Folder::new();
    let right = folder.write("class/ann/main.py", read(RIGHT_PYTHON) + "# by-ann");
    fs::create_dir(folder.path("class/bob")).unwrap();
    symlink(&right, folder.path("class/bob/main.py")).unwrap();
    symlink(&right, folder.path("class/cat.py")).unwrap();
    symlink("ann", folder.path("class/dan")).unwrap();
    // The tutor's own link to the whole class is followed.
    symlink("class", folder.path("latest")).unwrap();
    for (paths, students) in [
        ("latest", 4),
        ("class/cat.py class/dan/ class/ann/", 3),
        ("class/dan/main.py class/ann/main.py", 2),
    ] {
        folder.run(&format!("judge {paths} --cases 1 --feedback out{students}"));
        let out = folder.path(&format!("out{students}"));
        let sheet = csv::Reader::from_path(out.join("grades.csv")).unwrap();
        let rows: Vec<_> = sheet.into_records().map(Result::unwrap).collect();
        let (judged, links): (Vec<_>, Vec<_>) = rows.iter().partition(|row| &row[1] == "AC");
        assert_eq!((judged.len(), rows.len()), (1, students), "{rows:?}");
        for row in links {
            assert!(row[1].is_empty() && row[6].contains("a link"), "{row:?}");
            assert!(!read(out.join(&row[8])).contains("by-ann"));
        }
    }
}

#[test]
fn without_landlock_a_class_is_judged_only_on_request() {
    needs!(CONFINEMENT);
    let folder = Folder::new();
    let mark = folder.path("has-run");
    let code = format!("open({mark:?}, 'w')\n{}", read(RIGHT_PYTHON));
    folder.write("class/a.py", &code);
    folder.write("class/b.py", &code);
    let mut zip = Command::new("python3");
    zip.args(["-m", "zipfile", "-c", "class.zip", "class"]);
    zip.current_dir(folder.path("")).run();
    let as_on_an_old_kernel = || {
        let calls = [(libc::SYS_landlock_create_ruleset, vec![])].into();
        let lack = SeccompAction::Errno(libc::ENOSYS as u32);
        let processor = std::env::consts::ARCH.try_into().unwrap();
        let filter = SeccompFilter::new(calls, SeccompAction::Allow, lack, processor);
        seccompiler::apply_filter(&BpfProgram::try_from(filter.unwrap()).unwrap()).unwrap();
        let judge = |what| folder.kolo(&format!("judge --cases 1 {what}")).run();
        for class in ["class", "class.zip", "class/a.py class --feedback out"] {
            let said = judge(class).refusal();
            assert!(said.contains("--no-confine") && said.contains("web page"));
        }
        assert_eq!(judge("class --list").code, 0);
        assert_eq!(folder.names(), ["class", "class.zip"]);
        for own in [
            "class --no-confine",
            "class/a.py class/b.py",
            "-- python3 class/a.py",
        ] {
            assert_eq!(judge(own).code, 0, "{own}");
        }
    };
    // The filter stays with the thread that it is applied to.
    std::thread::scope(|scope| _ = scope.spawn(as_on_an_old_kernel));
}
