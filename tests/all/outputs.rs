//! `--save` and `--html`: what they may replace.

use crate::support::{Folder, Run, assert_has, needs, read};

#[test]
fn save_writes_the_counterexample_but_never_over_the_users_work() {
    // Without Python, each of these would be refused anyway.
    needs!("python3");
    let folder = Folder::with(&[("mine.txt", "print(1)"), ("other.cpp", "int main() {}")]);
    folder.run("judge --save bad.in -- echo A?").exits(1);
    assert_eq!(folder.read("bad.in"), "2 1\n1 B\n");

    std::fs::hard_link(folder.path("mine.txt"), folder.path("alias")).unwrap();
    for target in "mine.txt|alias|other.cpp|bad.in --tests .|nowhere/a.in|.".split('|') {
        let judge = format!("judge mine.txt --language python --save {target}");
        folder.run(&judge).refusal();
    }
    assert_eq!(folder.read("mine.txt"), "print(1)");
    assert_eq!(folder.names(), ["alias", "bad.in", "mine.txt", "other.cpp"]);
}

#[test]
fn outputs_lose_nothing() {
    let folder = Folder::with(&[("mine/1.in", "2 1\n1 A\n"), ("mine/1.out", "A?\n")]);
    folder.write("script", "echo A");
    for flags in [
        "--save a --html ./a",
        "--tests mine --html mine/1.out",
        "--save script",
    ] {
        let mut judge = folder.kolo(&format!("judge {flags} -- sh -c"));
        judge.arg("sh script").run().refusal();
    }

    let log = folder.write("log", "before\n");
    let appending = std::fs::File::options().append(true).open(&log).unwrap();
    let mut judge = folder.kolo("judge --save log -- echo A");
    judge.stdout(appending).run();
    assert!(read(&log).starts_with("before\necho A: WA") && read(&log).ends_with("\n2 1\n1 A\n"));

    std::os::unix::fs::symlink("not-yet", folder.path("link")).unwrap();
    folder.run("judge --save link -- echo A");
    assert_eq!(folder.read("not-yet"), "2 1\n1 A\n");
}

#[test]
fn a_page_never_replaces_its_input_or_a_good_page() {
    let folder = Folder::with(&[("a.txt", "2 1\n1 A\n")]);
    let explain = |page| folder.kolo(&format!("explain --html {page}"));
    explain("./a.txt").arg("a.txt").run().exits(2);
    let redirected = std::fs::File::open(folder.path("a.txt")).unwrap();
    explain("a.txt").stdin(redirected).run().exits(2);
    assert_eq!(folder.read("a.txt"), "2 1\n1 A\n");

    explain("old.html").run_on("3 1/1 B");
    let old = folder.read("old.html");
    explain("old.html").run_on("nonsense").exits(2);
    assert_eq!(folder.read("old.html"), old);
    explain("old.html").arg("a.txt").run().exits(0);
    assert_ne!(folder.read("old.html"), old);
    assert_eq!(folder.names(), ["a.txt", "old.html"]);
}

#[test]
fn only_an_empty_file_or_an_older_output_of_the_kind_is_replaced() {
    let input = "2 1\n1 B\n";
    let theirs = [
        ("mine.txt", input),
        ("other.rb", "puts 1"),
        ("site.html", "<!doctype html>\n<p>mine"),
    ];
    let folder = Folder::with(&theirs);
    for name in ["mine.txt", "other.rb", "site.html", "-", "dir/", "dir/."] {
        let mut explain = folder.kolo("explain --html");
        explain.arg(name).run_on(input).exits(2);
    }
    folder.run("judge --save other.rb -- echo A").exits(2);
    assert!(theirs.iter().all(|(name, text)| folder.read(name) == *text));
    assert_eq!(folder.names(), ["mine.txt", "other.rb", "site.html"]);

    // The start of a page of the first release.
    folder.write("old.html", read("tests/fixtures/stored/page-start.html"));
    folder.write("empty.in", "");
    for _ in 0..2 {
        let ran = folder.run("judge --save empty.in --html old.html -- echo A");
        assert_has(&ran.stderr, "empty.in");
        assert_has(&ran.exits(1).stderr, "old.html");
    }
    folder.run("judge --save old.html -- echo A").exits(2);
}
