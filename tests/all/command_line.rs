//! Help, languages, misuse, and output that cannot be written.

use crate::support::{Run, assert_has, has_hangul, kolo, run};

const COMMANDS: &str = "solve judge explain statement mistakes export validate gen completions";

#[test]
fn every_command_has_help_with_examples_in_both_languages() {
    for command in COMMANDS.split(' ').chain(["--help"]) {
        let english = kolo([command, "--help"]).run().exits(0).stdout;
        let korean = kolo([command, "--help", "--lang=ko"]).run().stdout;
        assert!(english.contains(":\n  kolo ") && korean.contains(":\n  kolo "));
        assert!(!has_hangul(&english));
        for claps_word in "Usage Options Arguments Commands Print default possible".split(' ') {
            assert!(!korean.contains(claps_word), "{claps_word} in {korean}");
        }
    }
    let help = run("judge --help").stdout;
    let place = |name| help.find(&format!("\n  [{name}]")).unwrap();
    assert!(place("PATH") < place("COMMAND"), "{help}");
}

#[cfg(target_os = "linux")]
#[test]
fn the_locale_picks_the_language_unless_lang_does() {
    let speaks_korean = |locale: &str, args: &[&str]| {
        has_hangul(&kolo(args).env_clear().env("LANG", locale).run().stderr)
    };
    assert!(speaks_korean("ko_KR.UTF-8", &[]));
    assert!(!speaks_korean("kok_IN", &[]));
    assert!(!speaks_korean("ko_KR.UTF-8", &["--lang", "en"]));
    assert!(speaks_korean("C", &["--lang", "ko", "validate"]));
}

#[test]
fn misuse_is_explained_in_both_languages() {
    let misuses = [
        "gen --sed 1",
        "gen --kind round",
        "gen --seed",
        "gen -n 2 -n 3",
        "gen -n 26",
        "gen --kind full -n 5 -k 4",
        "gen --kind clash -k 1",
        "jugde a.py",
        "explain examples/solution.rs",
        "completions",
        "statement --hint 5",
        "judge a.py b.py --sample 1",
        "judge a.py --sample 1 --save b",
        "judge - --input -",
        "judge a.py --trace --format csv",
        "judge assets --brief",
        "judge assets --include a[",
        "judge a.py --exclude b",
        "judge assets --student {student}",
        "judge assets --list --student *.py",
    ];
    let said = misuses.map(|args| {
        let korean = run(&format!("--lang ko {args}")).refusal();
        assert!(korean.lines().all(has_hangul), "{korean}");
        format!("$ kolo {args}\n{}", run(args).refusal())
    });
    insta::assert_snapshot!(said.concat());
    assert_has(&run("mistakes revist").refusal(), "`revisit`");
    run("judge assets/editorial/Main.java --sample 4").refusal();
}

#[test]
fn completions_know_every_command() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = kolo(["completions", shell]).run().stdout;
        COMMANDS.split(' ').for_each(|it| assert_has(&script, it));
    }
}

const WRITERS: [&str; 4] = ["assets/samples/2.in", "gen", "--help", "completions zsh"];

#[test]
fn a_closed_pipe_is_silent() {
    for args in WRITERS {
        let (_, writer) = std::io::pipe().unwrap();
        let ran = kolo(args.split(' ')).stdout(writer).run();
        assert_eq!((ran.code, &*ran.stderr), (0, ""));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let said = WRITERS.map(|args| {
        let full = std::fs::File::options().write(true).open("/dev/full");
        kolo(args.split(' ')).stdout(full.unwrap()).run().refusal()
    });
    assert!(said.iter().all(|it| *it == said[0]), "{said:?}");
    insta::assert_snapshot!(said[0]);
}
