//! The transcripts in the manual are run, so they cannot drift.

#[cfg(unix)]
#[test]
fn transcripts_are_what_kolo_prints() {
    use crate::support::{KOLO, files_in, needs, read};
    needs!("python3");
    let readers = ["learners", "tutors", "reference", "internals"];
    let mut pages = readers.map(|it| files_in(format!("docs/{it}"))).concat();
    pages.retain(|page| page.extension().is_some_and(|it| it == "md"));
    // trycmd passes over a command that it does not know, and a block of another language.
    for page in &pages {
        let mut fence = "";
        for line in read(page).lines() {
            fence = line.strip_prefix("```").unwrap_or(fence);
            let is_run = fence == "console" && line.starts_with("$ kolo ");
            assert!(is_run || !line.starts_with("$ "), "{page:?}: {line}");
        }
    }
    let cases = trycmd::TestCases::new();
    cases.register_bin("kolo", std::path::Path::new(KOLO));
    cases.env("LANGUAGE", "en");
    cases.case("docs/*/*.md").run();
}

/// A transcript would need trycmd's `? 1` line for the exit code, which a newcomer takes for kolo's output.
#[cfg(unix)]
#[test]
fn the_readmes_report_is_what_kolo_prints() {
    use crate::support::{needs, read, run};
    needs!("python3");
    for (readme, lang) in [("README.md", "en"), ("README.ko.md", "ko")] {
        let file = "assets/solutions/wrong_answer/no_duplicate_check.py";
        let report = run(&format!("judge {file} --lang {lang}")).stdout;
        let block = format!("```text\n{report}```");
        assert!(read(readme).contains(&block), "{readme} needs:\n{block}");
    }
}

/// Wording that the manual describes, and shows only in part or not at all.
#[cfg(unix)]
#[test]
fn the_wording_of_the_other_commands() {
    use crate::support::{needs, run};
    needs!("python3");
    let said = [
        "explain --sample 2",
        "validate tests/fixtures/inputs/accepted/lower-case.txt",
        "mistakes direction",
        "judge assets/solutions/wrong_answer/no_duplicate_check.py --trace",
    ]
    .map(run)
    .map(|ran| ran.stdout + &ran.stderr);
    insta::assert_snapshot!(said.join("\n"));
}
