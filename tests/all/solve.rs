//! `kolo solve`, `kolo validate` and `kolo gen`.

use insta::assert_snapshot;

use crate::support::{Run, assert_has, files_in, has_hangul, kolo, run};

#[test]
fn bare_kolo_is_a_drop_in_answer() {
    for args in [&[][..], &["solve"], &["-"]] {
        let ran = kolo(args).run_on("2 2\n1 A\n1 A\n");
        assert_eq!((ran.code, &*ran.stdout, &*ran.stderr), (0, "!\n", ""));
    }
}

#[test]
fn several_files_are_named_and_one_refusal_stops_none() {
    let ran = run("assets/samples/1.in missing.in assets/samples/3.in").exits(2);
    let answers = "assets/samples/1.in: !\nassets/samples/3.in: HONITAVR\n";
    assert_eq!(ran.stdout, answers);
    assert_has(&ran.stderr, "missing.in");
}

#[test]
fn accepted_inputs_are_solved_but_are_not_valid() {
    for file in files_in("tests/fixtures/inputs/accepted") {
        let ran = kolo([&file]).run();
        assert_eq!((ran.code, &*ran.stdout), (0, "B?A?C\n"), "{file:?}");
        let name = file.file_name().unwrap().to_str().unwrap();
        let skips = name.starts_with("title") || name == "code-fence.txt";
        assert_eq!(ran.stderr.contains(":1: "), skips, "{name}");
        assert_eq!(ran.stderr.lines().count(), usize::from(skips), "{name}");

        let ran = kolo(["validate"]).arg(&file).run();
        assert_eq!((ran.code, &*ran.stdout), (1, ""), "{name}");
        assert_has(&ran.stderr, &format!("{name}:"));
    }
}

#[test]
fn refused_inputs_get_a_line_a_caret_and_the_cause() {
    let mut said = String::new();
    for file in files_in("tests/fixtures/inputs/refused") {
        let (folder, name) = (file.parent().unwrap(), file.file_name().unwrap());
        said += &kolo([name]).current_dir(folder).run().refusal();
        let korean = kolo(["--lang", "ko"]).arg(&file).run().refusal();
        assert!(has_hangul(korean.split(".txt").nth(1).unwrap()), "{korean}");
    }
    said += &kolo(["solve"]).run_on("5 1\n1\t\x1b[2J\n").refusal();
    assert!(!said.contains('\x1b'));
    assert_snapshot!(said);
}

#[test]
fn beyond_the_contest_it_answers_with_a_note() {
    let ran = kolo(["solve"]).run_on(format!("2 1000000\n{}", "102 A\n".repeat(1_000_000)));
    assert_eq!((ran.code, &*ran.stdout), (0, "A?\n"));
    assert_eq!(ran.stderr.lines().count(), 1);
}

#[test]
fn a_file_past_32_mib_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    file.as_file().set_len((32 << 20) + 1).unwrap();
    assert_has(&kolo([file.path()]).run().refusal(), "32 MiB");
}

#[test]
fn validate_tells_valid_from_invalid_from_unreadable() {
    let ran = run("validate assets/samples/2.in").exits(0);
    assert_has(&ran.stdout, "assets/samples/2.in: ");
    kolo(["validate"]).run_on("26 1\n1 A\n").exits(1);
    run("validate assets").refusal();
}

#[test]
fn a_seed_always_gives_the_same_input() {
    for (kind, input) in [
        ("wheel", "23 3\n11 Y\n5 B\n64 Y\n"),
        ("full", "3 3\n7 S\n7 P\n49 A\n"),
        ("clash", "23 3\n11 C\n5 B\n64 Y\n"),
        ("duplicate", "23 3\n62 Y\n69 Y\n87 Y\n"),
        ("random", "23 3\n80 A\n51 I\n18 E\n"),
    ] {
        let ran = kolo(["gen", "--seed", "7", "-k", "3", "--kind", kind]).run();
        assert_eq!(ran.stdout, input);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_terminal_it_answers_at_the_last_spin() {
    use std::io::Write;

    use rustix::pty::{self, OpenptFlags};

    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let mut keyboard = std::fs::File::from(pty::openpt(flags).unwrap());
    pty::unlockpt(&keyboard).unwrap();
    let terminal = pty::ioctl_tiocgptpeer(&keyboard, flags).unwrap();
    // The keyboard stays open, so there is no end of file to wait for.
    keyboard.write_all(b"3 2\n1 A\n1 B\n").unwrap();
    let ran = kolo([""; 0]).stdin(terminal).run();
    assert_eq!(ran.stdout, "BA?\n");
    assert_snapshot!(ran.stderr);
}
