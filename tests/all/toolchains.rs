//! Toolchains that are missing or broken, or that have no room to work.

use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::Command;

use crate::judge::{RIGHT_C, RIGHT_PYTHON};
use crate::support::{Folder, Run, kolo, needs, read};

#[test]
fn a_missing_or_broken_toolchain_is_never_a_verdict() {
    let folder = Folder::new();
    for (tool, script) in [
        ("javac", ""),
        ("java", "echo no JVM >&2; exit 1"),
        ("gcc", "kill -9 $$"),
    ] {
        let path = folder.write(&format!("tools/{tool}"), format!("#!/bin/sh\n{script}\n"));
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let tools = folder.path("tools").display().to_string();
    let mut said = String::new();
    for (file, variable, value) in [
        ("a.py", "PATH", ""),
        ("a.py", "KOLO_PYTHON", "false"),
        ("a.kt", "PATH", ""),
        ("a.c", "CC", "no-such-compiler"),
        ("a.cpp", "CXX", "false"),
        ("a.rb", "CC", ""),
        ("a.java", "PATH", &tools),
        ("a.c", "PATH", &tools),
    ] {
        folder.write(
            file,
            "class Main { public static void main(String[] a) {} }",
        );
        let mut judge = folder.kolo(&format!("judge --no-confine {file}"));
        said += &judge.env_remove("CC").env(variable, value).run().refusal();
    }
    said += &folder.run("judge -- no-such-command").refusal();
    // Each system is told its own way to install a tool.
    if cfg!(target_os = "linux") {
        insta::assert_snapshot!(said.replace(&tools, "tools"));
    }
}

#[test]
fn an_interpreter_that_does_not_work_is_passed_over() {
    needs!("python3");
    let folder = Folder::new();
    let ask = ["-c", "import sys; print(sys.executable)"];
    let real = Command::new("python3").args(ask).run().stdout;
    symlink(which::which("false").unwrap(), folder.path("python3")).unwrap();
    symlink(real.trim(), folder.path("python")).unwrap();
    let mut judge = kolo(["judge", "--cases", "2", RIGHT_PYTHON]);
    judge.env("PATH", folder.path("")).run().exits(0);
}

#[test]
fn cc_may_carry_arguments_and_language_overrides_the_extension() {
    needs!("gcc");
    let folder = Folder::with(&[("answer.txt", &read(RIGHT_C).replace("puts(", "SAY("))]);
    let mut judge = folder.kolo("judge answer.txt --language C --cases 3");
    judge.env("CC", "gcc -DSAY=puts").run().exits(0);
}

/// The disk is a small one that only this test's processes can see.
#[cfg(target_os = "linux")]
#[test]
fn extra_tools_a_disk_that_is_nearly_full_is_never_a_verdict() {
    needs!("unshare", "gcc", "python3");
    // An empty program fits on both disks, and these two do not.
    let table = read(RIGHT_C) + "char table[3 << 20] = {1};";
    let log = "open('log', 'w').write('x' * 3_000_000)\n".to_owned() + &read(RIGHT_PYTHON);
    let folder = Folder::with(&[("disk/keep", ""), ("a.c", &table), ("a.py", &log)]);
    let with_disk = |kilobytes: u32, command: &str| {
        let script =
            format!("mount -t tmpfs -o size={kilobytes}k none disk && TMPDIR=$PWD/disk {command}");
        let mut unshare = Command::new("unshare");
        unshare.args(["-rm", "sh", "-c", &script, crate::support::KOLO]);
        unshare.env("LANGUAGE", "en");
        unshare.current_dir(folder.path("")).run()
    };
    let trial = with_disk(4, "true");
    if trial.code != 0 {
        return crate::support::skip(&format!("no small disk can be mounted: {}", trial.stderr));
    }
    for (kilobytes, file) in [(256, "a.c"), (2048, "a.c"), (256, "a.py")] {
        let ran = with_disk(kilobytes, &format!("\"$0\" judge --cases 2 {file}"));
        crate::support::assert_has(&ran.refusal().to_lowercase(), "no space left");
    }
}
